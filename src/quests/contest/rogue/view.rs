//! What the player can know, as JSON fields and as the full screen's panes.

use serde::Serialize;

use super::Gauntlet;
use super::deal::usual_hp;
use super::dials::Dials;
use super::file::Power;
use super::leg::Leg;
use super::ring::Foe;
use super::state::Toss;
use super::tricks::strength;
use crate::engine::play::{Panes, Terms, View};
use crate::engine::text::{Prose, Tone, last_word};
use crate::quests::contest::floor::Thing;
use crate::quests::contest::rules::LEVELS;

#[derive(Clone, Serialize)]
pub(super) struct Sighted {
    kind: &'static str,
    pub(super) name: String,
    /// Its place in the row, from 1.
    distance: usize,
    #[serde(flatten)]
    pub(super) foe: Foe,
    /// The times that it has beaten the player. `tricks` counts them.
    pub(super) wins: u8,
    pub(super) holds: Option<Treasure>,
}

#[derive(Clone, Serialize)]
pub(super) struct Treasure {
    pub(super) name: String,
    pub(super) power: Power,
    pub(super) points: i64,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    pub(super) hp: i64,
    pub(super) level: usize,
    monsters: usize,
    /// An ordinary monster's hit points on this floor.
    pub(super) usual_hp: i64,
    pub(super) treasures: Vec<Treasure>,
    pub(super) charms: Vec<Power>,
    pub(super) toss: Option<Toss>,
    #[serde(flatten)]
    pub(super) terms: Terms,
    pub(super) traits: Dials,
    /// What `traits` would be with each kit on offer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) kit_traits: Vec<Dials>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) leg: Option<Leg>,
}

impl Gauntlet {
    pub(super) fn seen(&self) -> View<Sighted, Status> {
        let state = &self.state;
        let treasure = |kind: usize| Treasure {
            name: self.contest.name_of(Thing::Treasure(kind)).to_owned(),
            power: self.power(kind),
            points: self.worth(kind),
        };
        let sighted = |nth: usize| Sighted {
            kind: "monster",
            name: self.monster_name(nth).to_owned(),
            distance: nth + 1,
            foe: self.known(&state.row[nth]),
            wins: state.row[nth].wins,
            holds: state.row[nth].holds.map(treasure),
        };
        let status = Status {
            hp: state.hp,
            level: self.floor() + 1,
            monsters: state.row.len(),
            usual_hp: usual_hp(self.level.monster, self.floor(), &self.dials),
            treasures: state.hoard.iter().copied().map(treasure).collect(),
            charms: state.charms.clone(),
            toss: state.toss,
            terms: self.draw.terms(state.kit),
            traits: self.dials,
            leg: self.leg,
            kit_traits: self.draw.on_offer(state.kit).iter().map(|&kit| Dials::of(&self.draw, Some(kit))).collect(),
        };
        View { inventory: self.treasure_names(), here: (0..state.row.len()).map(sighted).collect(), status }
    }

    pub(super) fn tell_panes(&self) -> Panes {
        let state = &self.state;
        let treasure = |&kind: &usize| {
            let name = self.contest.name_of(Thing::Treasure(kind));
            // The last word is enough to name it.
            let name = last_word(name);
            Prose::from(format!("{} {}", Tone::Gold.mark(name), Tone::Aside.mark(self.power(kind).label())))
        };
        let monster = |nth: usize| {
            let (arrow, foe) = (if nth == self.faced() { "> " } else { "" }, self.known(&state.row[nth]));
            let hp = strength(&foe);
            (Prose::from(Tone::Danger.mark(format!("{arrow}{}", self.monster_name(nth)))), Prose::from(hp))
        };
        let bold = |nth: usize| {
            let (fight, name) = (self.fight(nth), self.monster_name(nth));
            let terms = match fight.on_average(fight.boldest(), state.hp) {
                bold if bold.stake > fight.most(state.hp) => Tone::Danger.mark("can't afford"),
                bold if bold.could_kill() => Tone::Danger.mark("could kill"),
                bold => format!("{}% {:>3} {:>4}", bold.chance / 10, bold.growth, bold.points),
            };
            (Prose::from(last_word(name).to_owned()), Prose::from(terms))
        };
        let floor = self.leg.is_none().then(|| format!("floor {}/{LEVELS}", self.floor() + 1));
        let status = [Tone::Place.mark(format!("{} hp", state.hp))].into_iter().chain(floor);
        let charms = state.charms.iter().map(|power| Tone::Gold.mark(power.label()));
        Panes {
            inventory_title: "Treasure".to_owned(),
            inventory: state.hoard.iter().map(treasure).collect(),
            here: (0..state.row.len()).map(monster).collect(),
            status: status.chain(charms).map(Prose::from).collect(),
            here_anchor: 0,
            journal_title: "Bold: odds, +hp, +pts".to_owned(),
            journal: (0..state.row.len()).map(bold).collect(),
        }
    }
}
