//! What the player can know, as JSON fields and as the full screen's panes.

use std::borrow::Cow;

use serde::Serialize;

use super::Delve;
use super::board::{Board, Loot, Monster, WAYS};
use super::dials::Dials;
use super::file::Stair;
use crate::engine::play::{Panes, Terms, View};
use crate::engine::text::{Prose, Tone, last_word};
use crate::quests::descent::passage::{self, Entry};
use crate::quests::descent::state::{Square, Way};

/// The letters of a monster's name that the narrowest Here pane holds.
const PANE_NAME: usize = 12;

/// Something on a square, or at an end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seen {
    Monster(Monster),
    Loot(Loot),
    Spikes,
    Stairs,
    Wall,
    Drop,
}

#[derive(Clone, Serialize)]
pub(super) struct Sighted {
    kind: &'static str,
    name: Cow<'static, str>,
    distance: usize,
    /// Nothing, for what is underfoot.
    direction: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hp: Option<i64>,
}

#[derive(Clone, Serialize)]
pub(super) struct Status {
    hp: i64,
    full_hp: i64,
    blow: i64,
    breath: i64,
    pub(super) floor: u32,
    gold: i64,
    kills: i64,
    /// The signs, on a floor with two stairs.
    pub(super) stairs: Vec<Stair>,
    /// The facts of `here`, by square.
    pub(super) passage: Board,
    #[serde(flatten)]
    pub(super) terms: Terms,
    /// They don't change once a kit is taken, so JSON has them only until the first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    traits: Option<Dials>,
    /// The same, which a bot may remember.
    #[serde(skip)]
    pub(super) dials: Dials,
    /// What `traits` would be with each kit on offer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) kit_traits: Vec<Dials>,
}

impl Board {
    fn on(&self, square: Square) -> impl Iterator<Item = Seen> {
        let fixture =
            if self.stairs == Some(square) { Some(Seen::Stairs) } else { self.spikes[square].then_some(Seen::Spikes) };
        [self.monsters[square].map(Seen::Monster), fixture, self.loot[square].map(Seen::Loot)].into_iter().flatten()
    }

    /// All that lies one way, with its distance, nearest first. What is underfoot goes with what is ahead.
    pub(super) fn sight(&self, way: Way) -> impl Iterator<Item = (usize, Seen)> {
        let to_the_end = self.distance(self.last_square(way)) + 1;
        let squares =
            (usize::from(way == Way::Back)..to_the_end).filter_map(move |pace| self.along(self.hero.square, way, pace));
        let things = squares.flat_map(move |square| self.on(square).map(move |seen| (self.distance(square), seen)));
        things.chain([(to_the_end, if self.has_a_drop(way) { Seen::Drop } else { Seen::Wall })])
    }
}

/// Its last word, if the whole would not fit the pane.
fn short_name(name: &str) -> &str {
    if name.chars().count() > PANE_NAME { last_word(name) } else { name }
}

impl Seen {
    fn kind(self) -> &'static str {
        match self {
            Self::Monster(_) => "monster",
            Self::Loot(Loot::Gold(_)) => "gold",
            Self::Loot(Loot::Potion(_)) => "potion",
            Self::Spikes => "spikes",
            Self::Stairs => "stairs",
            Self::Wall => "wall",
            Self::Drop => "drop",
        }
    }
}

impl Delve {
    /// As the log and the pane call it.
    pub(super) fn marked(&self, seen: Seen) -> String {
        match seen {
            Seen::Monster(monster) => Tone::Danger.mark(self.name_of(monster.kind)),
            Seen::Loot(Loot::Gold(gold)) => Tone::Gold.mark(format!("{gold} gold")),
            Seen::Loot(Loot::Potion(potion)) => Tone::Noun.mark(potion.name()),
            Seen::Wall => seen.kind().to_owned(),
            _ => Tone::Noun.mark(seen.kind()),
        }
    }

    pub(super) fn seen(&self) -> View<Sighted, Status> {
        let (state, board, hero) = (&self.state, self.state.board, self.state.board.hero);
        let sighted = |way: Way, (distance, seen): (usize, Seen)| Sighted {
            kind: seen.kind(),
            name: match seen {
                Seen::Monster(monster) => self.name_of(monster.kind).to_owned().into(),
                Seen::Loot(Loot::Potion(potion)) => potion.name().into(),
                _ => seen.kind().into(),
            },
            distance,
            direction: (distance > 0).then(|| way.name()),
            hp: if let Seen::Monster(monster) = seen { Some(monster.hp) } else { None },
        };
        let here = WAYS.into_iter().flat_map(|way| board.sight(way).map(move |it| sighted(way, it))).collect();
        let status = Status {
            hp: hero.hp,
            full_hp: hero.full_hp,
            blow: hero.strength(),
            breath: hero.breath,
            floor: state.floor,
            gold: hero.gold,
            kills: hero.kills,
            stairs: state.fork.iter().flatten().map(|&nth| self.tables().stairs[nth].clone()).collect(),
            passage: board,
            terms: self.draw.terms(state.kit),
            traits: (hero.turns == 0).then_some(self.dials),
            dials: self.dials,
            kit_traits: self.draw.on_offer(state.kit).iter().map(|&kit| Dials::of(&self.draw, Some(kit))).collect(),
        };
        let inventory = hero.held().flat_map(|potion| vec![potion.name(); hero.potions[potion as usize] as usize]);
        View { inventory: inventory.collect(), here, status }
    }

    pub(super) fn tell_panes(&self) -> Panes {
        let (board, hero) = (&self.state.board, &self.state.board.hero);
        let entry = |(paces, seen): (usize, Seen)| Entry {
            paces,
            name: match seen {
                Seen::Loot(Loot::Potion(potion)) => Tone::Noun.mark(potion.word()),
                Seen::Monster(monster) => Tone::Danger.mark(short_name(self.name_of(monster.kind))),
                _ => self.marked(seen),
            },
            note: match seen {
                Seen::Monster(it) if it.is_ready && it.step.is_an_attack() => {
                    Tone::Danger.mark(format!("{} hp!", it.hp))
                }
                Seen::Monster(it) => format!("{} hp", it.hp),
                _ => String::new(),
            },
        };
        let status = [
            passage::health(hero.hp, hero.full_hp),
            format!("breath {}/{}", hero.breath, hero.full_breath),
            format!("torch {}", board.torch),
        ];
        let haste = (hero.haste > 0).then(|| Tone::Gold.mark(format!("haste {}", hero.haste)));
        Panes {
            inventory_title: format!("Blow {}, {} gold", hero.strength(), hero.gold),
            inventory: hero.held().map(|potion| Prose::from(self.tell_held(potion))).collect(),
            status: status.into_iter().chain(haste).map(Prose::from).collect(),
            ..passage::here_pane(WAYS.map(|way| board.sight(way).map(entry).collect()))
        }
    }
}
