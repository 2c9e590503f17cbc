//! What the player can know, as JSON fields and as the full screen's panes.

use serde::Serialize;

use super::DescentGame;
use super::passage::{self, Entry};
use super::sight::Seen;
use super::state::{Ailments, Loot, Monster, Mood, Square, Way};
use super::tables::{EFFECTS, TRICKS};
use crate::engine::play::{Panes, View};
use crate::engine::text::{Prose, Tone};

#[derive(Clone, Serialize)]
pub(super) struct Sighted {
    pub(super) kind: Kind,
    name: String,
    pub(super) distance: i64,
    /// Nothing, for what is underfoot.
    pub(super) direction: Option<&'static str>,
    #[serde(flatten)]
    pub(super) monster: Option<Judged>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Monster,
    Gold,
    Potion,
    Amulet,
    Stairs,
}

/// What can be told of a monster: nothing, while the player can't see truly.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Judged {
    pub(super) hp: Option<i64>,
    pub(super) blow: Option<i64>,
    pub(super) mood: Option<&'static str>,
    trick: Option<&'static str>,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) hp: i64,
    pub(super) full_hp: i64,
    pub(super) blow: i64,
    pub(super) floor: i64,
    gold: i64,
    kills: i64,
    pub(super) lingered: i64,
    /// Of each potion held, if it is known.
    pub(super) effects: Vec<Option<&'static str>>,
    #[serde(flatten)]
    pub(super) ailments: Ailments,
}

impl DescentGame {
    pub(super) fn tell_facts(&self) -> View<Sighted, Status> {
        let state = &self.state;
        let sighted = |(square, seen): (Square, Seen)| Sighted {
            kind: match seen {
                Seen::Monster(_) => Kind::Monster,
                Seen::Loot(Loot::Gold(_)) => Kind::Gold,
                Seen::Loot(Loot::Potion(_)) => Kind::Potion,
                Seen::Loot(Loot::Amulet) => Kind::Amulet,
                Seen::Stairs => Kind::Stairs,
            },
            name: self.seen_name(square, seen),
            distance: state.distance(square) as i64,
            direction: (square != state.player).then(|| Way::between(state.player, square).name()),
            monster: if let Seen::Monster(monster) = seen { Some(self.judge(monster)) } else { None },
        };
        let effect = |kind: &usize| {
            let known = EFFECTS.iter().find(|&&(_, effect)| effect == self.descent.potions[*kind].effect);
            known.filter(|_| state.known.contains(kind)).map(|&(name, _)| name)
        };
        let status = Status {
            hp: state.hp,
            full_hp: state.full_hp,
            blow: state.blow(),
            floor: state.floor.into(),
            gold: state.gold,
            kills: state.kills,
            lingered: (state.turn - state.arrived).into(),
            effects: state.potions.iter().map(effect).collect(),
            ailments: state.ailments,
        };
        let inventory = state.potions.iter().map(|&kind| self.potion_name(kind)).collect();
        View { inventory, here: self.in_sight().into_iter().map(sighted).collect(), status }
    }

    fn judge(&self, monster: Monster) -> Judged {
        if !self.sees_truly() {
            return Judged::default();
        }
        let trick = TRICKS.iter().find(|&&(_, trick)| Some(trick) == self.descent.monsters[monster.kind].trick);
        let mood = Some(Self::mood_name(monster));
        Judged { hp: Some(monster.hp), blow: Some(monster.blow), mood, trick: trick.map(|&(name, _)| name) }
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
        let entry = |(square, seen): (Square, Seen)| Entry {
            paces: state.distance(square),
            name: Self::tone(seen).mark(self.seen_name(square, seen).trim_start_matches("potion of ")),
            note: match seen {
                Seen::Monster(it) if self.sees_truly() && it.mood == Mood::Hunting => {
                    Tone::Danger.mark(format!("{} hp!", it.hp))
                }
                Seen::Monster(it) if self.sees_truly() => format!("{} hp", it.hp),
                _ => String::new(),
            },
        };
        let side = |way| {
            let things = self.in_sight().into_iter().filter(|&(square, _)| Way::between(state.player, square) == way);
            let wall =
                self.paces_to_wall(way).map(|paces| Entry { paces, name: "wall".to_owned(), note: String::new() });
            things.map(entry).chain(wall).collect()
        };
        let ailments = state.ailments.suffered().map(|name| Tone::Danger.mark(name));
        Panes {
            inventory_title: format!("Potions {}", state.potions.len()),
            inventory: self.pack().into_iter().map(held).map(Prose::from).collect(),
            status: [passage::health(state.hp, state.full_hp)]
                .into_iter()
                .chain(ailments)
                .chain([Tone::Gold.mark(format!("gold {}", state.gold))])
                .map(Prose::from)
                .collect(),
            ..passage::here_pane([Way::Forward, Way::Back].map(side))
        }
    }
}
