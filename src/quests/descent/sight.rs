//! What the player sees, which blindness and hallucination change, and what it seems to be called.

use super::DescentGame;
use super::state::{Ailments, Loot, Monster, Mood, Square, Way};
use super::tables::{Descent, FLOORS};
use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
use crate::engine::text::Tone;

/// Dice keys of their own, so that appearances never disturb play.
const COLOUR_DICE: u64 = 10;
const FIGMENT_DICE: u64 = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seen {
    Monster(Monster),
    Loot(Loot),
    Stairs,
}

pub(super) fn deal_colours(descent: &Descent, seed: u64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..descent.colours.len()).collect();
    Dice::new(seed, &[COLOUR_DICE]).shuffle(&mut order);
    order
}

pub(super) fn floor_name(floor: u32) -> String {
    floor_among(floor, FLOORS)
}

pub(super) fn floor_among(floor: u32, floors: u32) -> String {
    format!("Floor {floor} of {floors}")
}

impl DescentGame {
    /// The game as a command's events are told from: what struck the player blind or mad was still seen for what it was.
    pub(super) fn as_witnessed(&self, before: Ailments) -> Self {
        let mut game = self.clone();
        let now = &mut game.state.ailments;
        (now.blind, now.hallucinating) = (now.blind.min(before.blind), now.hallucinating.min(before.hallucinating));
        game
    }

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
        seen.sort_on(|&(square, _)| state.distance(square));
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
        &self.descent.colours[self.colours[kind]]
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
}
