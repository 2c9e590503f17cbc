//! What the player can know, as JSON fields and as the full screen's panes.

use super::Game;
use super::sight::Seen;
use super::state::{Loot, Mood, Square, Way};
use super::tables::{EFFECTS, TRICKS};
use crate::engine::prose::{Prose, Tone};
use crate::engine::scene::{Facts, Panes, Scene};

impl Game {
    pub(super) fn tell_scene(&self) -> Scene {
        let state = &self.state;
        let entry = |(square, seen): (Square, Seen)| {
            let kind = match seen {
                Seen::Monster(_) => "monster",
                Seen::Loot(Loot::Gold(_)) => "gold",
                Seen::Loot(Loot::Potion(_)) => "potion",
                Seen::Loot(Loot::Amulet) => "amulet",
                Seen::Stairs => "stairs",
            };
            let facts = Facts::default()
                .with("kind", kind)
                .with("name", self.seen_name(square, seen))
                .with("distance", state.distance(square));
            let facts =
                facts.with("direction", (square != state.player).then(|| Way::between(state.player, square).name()));
            let Seen::Monster(monster) = seen else { return facts };
            let judged = Some(monster).filter(|_| self.sees_truly());
            let trick = judged
                .and_then(|it| TRICKS.iter().find(|&&(_, trick)| Some(trick) == self.descent.monsters[it.kind].trick));
            let facts = facts.with("hp", judged.map(|it| it.hp)).with("blow", judged.map(|it| it.blow));
            facts.with("mood", judged.map(Self::mood_name)).with("trick", trick.map(|&(name, _)| name))
        };
        let effect = |&kind: &usize| {
            let known = EFFECTS
                .iter()
                .find(|&&(_, effect)| effect == self.descent.potions[kind].effect && state.known.contains(&kind));
            known.map(|&(name, _)| name)
        };
        let status = Facts::default()
            .with("hp", state.hp)
            .with("full_hp", state.full_hp)
            .with("blow", state.blow())
            .with("floor", state.floor)
            .with("gold", state.gold)
            .with("kills", state.kills)
            .with("lingered", state.turn - state.arrived)
            .with("effects", state.potions.iter().map(effect).collect::<Vec<_>>());
        Scene {
            inventory: state.potions.iter().map(|&kind| self.potion_name(kind)).collect(),
            here: self.in_sight().into_iter().map(entry).collect(),
            status: state
                .ailments
                .each()
                .into_iter()
                .fold(status, |status, (ailment, turns)| status.with(ailment.name(), turns)),
        }
    }

    pub(super) fn tell_panes(&self) -> Panes {
        let state = &self.state;
        let held = |(kind, count)| {
            Tone::Noun.mark(if count == 1 {
                self.potion_name(kind)
            } else {
                format!("{} x{count}", self.potion_name(kind))
            })
        };
        let mut here: Vec<(String, String)> = Vec::new();
        for (heading, way) in [("Paces forward", Way::Forward), ("Paces back", Way::Back)] {
            here.push((Tone::Place.mark(heading), String::new()));
            // What is underfoot goes with what is ahead.
            for (square, seen) in
                self.in_sight().into_iter().filter(|&(square, _)| Way::between(state.player, square) == way)
            {
                let name = Self::tone(seen).mark(self.seen_name(square, seen).trim_start_matches("potion of "));
                let note = match seen {
                    Seen::Monster(it) if self.sees_truly() && it.mood == Mood::Hunting => {
                        Tone::Danger.mark(format!("{} hp!", it.hp))
                    }
                    Seen::Monster(it) if self.sees_truly() => format!("{} hp", it.hp),
                    _ if square == state.player => "here".to_owned(),
                    _ => String::new(),
                };
                here.push((format!("{:>2} {name}", state.distance(square)), note));
            }
            here.extend(self.paces_to_wall(way).map(|paces| (format!("{paces:>2} wall"), String::new())));
        }
        let health = format!("{}/{} hp", state.hp, state.full_hp);
        let health =
            if 3 * state.hp <= state.full_hp { Tone::Danger.mark(health + "!") } else { Tone::Place.mark(health) };
        let ailments = state.ailments.suffered().map(|name| Tone::Danger.mark(name));
        Panes {
            inventory_title: format!("Potions {}", state.potions.len()),
            inventory: self.pack().into_iter().map(held).map(Prose::from).collect(),
            here: here.into_iter().map(|(name, note)| (name.into(), note.into())).collect(),
            status: [health]
                .into_iter()
                .chain(ailments)
                .chain([Tone::Gold.mark(format!("gold {}", state.gold))])
                .map(Prose::from)
                .collect(),
        }
    }
}
