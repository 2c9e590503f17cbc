//! What the player sees, which blindness and hallucination change; as names, JSON fields and panes.

use super::Game;
use super::state::{Loot, Monster, Mood, Square, Way};
use super::tables::{EFFECTS, FLOORS, TRICKS};
use crate::engine::dice::Dice;
use crate::engine::prose::{Prose, Tone};
use crate::engine::scene::{Facts, Panes, Scene};

/// Dice keys of their own, so that appearances never disturb play.
const COLOUR_DICE: u64 = 10;
const FIGMENT_DICE: u64 = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seen {
    Monster(Monster),
    Loot(Loot),
    Stairs,
}

impl Game {
    pub(super) fn is_raving(&self) -> bool {
        self.state.ailments.hallucinating > 0 && self.state.fate.is_none()
    }

    pub(super) fn is_blind(&self) -> bool {
        self.state.ailments.blind > 0 && self.state.fate.is_none()
    }

    /// Whether a monster's strength and habits can be judged.
    pub(super) fn sees_truly(&self) -> bool {
        !self.is_raving() && !self.is_blind()
    }

    /// One of `count`, different each turn.
    fn figment(&self, of: u64, count: usize) -> usize {
        Dice::new(self.seed, &[FIGMENT_DICE, self.state.turn.into(), of]).below(count)
    }

    /// Nearest first. A blind player knows only what is within arm's reach.
    pub(super) fn in_sight(&self) -> Vec<(Square, Seen)> {
        let state = &self.state;
        let monsters = state.monsters.iter().map(|&monster| (monster.square, Seen::Monster(monster)));
        let loot = state.loot.iter().map(|&(square, loot)| (square, Seen::Loot(loot)));
        let mut seen: Vec<(Square, Seen)> =
            monsters.chain(loot).chain(state.stairs.map(|square| (square, Seen::Stairs))).collect();
        seen.retain(|&(square, _)| self.can_see(square));
        seen.sort_by_key(|&(square, _)| state.distance(square));
        seen
    }

    pub(super) fn can_see(&self, square: Square) -> bool {
        !self.is_blind() || self.state.distance(square) <= 1
    }

    /// Nothing, if the player can't see that far.
    pub(super) fn paces_to_wall(&self, way: Way) -> Option<usize> {
        let paces = if way == Way::Forward { self.state.length - self.state.player } else { self.state.player + 1 };
        (paces == 1 || !self.is_blind()).then_some(paces)
    }

    pub(super) fn monster_name(&self, monster: Monster) -> &str {
        match () {
            () if self.is_blind() => "shape",
            () if self.is_raving() => {
                &self.descent.monsters[self.figment(monster.id, self.descent.monsters.len())].name
            }
            () => &self.descent.monsters[monster.kind].name,
        }
    }

    pub(super) fn colour(&self, kind: usize) -> &str {
        let mut order: Vec<usize> = (0..self.descent.colours.len()).collect();
        Dice::new(self.seed, &[COLOUR_DICE]).shuffle(&mut order);
        &self.descent.colours[order[kind]]
    }

    /// The player knows their own pack by touch, whatever they seem to see.
    pub(super) fn potion_name(&self, kind: usize) -> String {
        if self.state.known.contains(&kind) {
            self.descent.potions[kind].name.clone()
        } else {
            format!("{} potion", self.colour(kind))
        }
    }

    pub(super) fn seen_name(&self, square: Square, seen: Seen) -> String {
        match seen {
            Seen::Monster(monster) => self.monster_name(monster).to_owned(),
            Seen::Loot(Loot::Potion(_)) if self.is_blind() => "potion".to_owned(),
            Seen::Loot(Loot::Potion(_)) if self.is_raving() => {
                format!("{} potion", self.descent.colours[self.figment(square as u64, self.descent.colours.len())])
            }
            Seen::Loot(Loot::Potion(kind)) => self.potion_name(kind),
            Seen::Loot(Loot::Gold(_)) => "gold".to_owned(),
            Seen::Loot(Loot::Amulet) => "amulet of Yendor".to_owned(),
            Seen::Stairs => "stairs".to_owned(),
        }
    }

    pub(super) fn tone(seen: Seen) -> Tone {
        match seen {
            Seen::Monster(_) => Tone::Danger,
            Seen::Loot(Loot::Gold(_) | Loot::Amulet) => Tone::Gold,
            Seen::Loot(Loot::Potion(_)) | Seen::Stairs => Tone::Noun,
        }
    }

    pub(super) fn mood_name(monster: Monster) -> &'static str {
        match monster.mood {
            _ if monster.dazed > 0 => "dazed",
            Mood::Idle => "idle",
            Mood::Hunting => "hunting",
            Mood::Fleeing => "fleeing",
        }
    }

    /// Each kind held, and how many.
    pub(super) fn pack(&self) -> Vec<(usize, usize)> {
        let mut pack: Vec<(usize, usize)> = Vec::new();
        for &kind in &self.state.potions {
            match pack.iter_mut().find(|(held, _)| *held == kind) {
                Some((_, count)) => *count += 1,
                None => pack.push((kind, 1)),
            }
        }
        pack
    }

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
            facts.with("mood", Self::mood_name(monster)).with("trick", trick.map(|&(name, _)| name))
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
            status: state.ailments.each().into_iter().fold(status, |status, (name, turns)| status.with(name, turns)),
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
        let health = format!("hp {}/{}", state.hp, state.full_hp);
        let health = if 3 * state.hp <= state.full_hp { Tone::Danger.mark(health + "!") } else { health };
        let ailments =
            state.ailments.each().into_iter().filter(|&(_, turns)| turns > 0).map(|(name, _)| Tone::Danger.mark(name));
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

    pub(super) fn floor_name(&self) -> String {
        format!("Floor {} of {FLOORS}", self.state.floor)
    }
}
