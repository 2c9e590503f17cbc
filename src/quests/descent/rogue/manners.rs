//! Attacks, potions, signs and moves, in words.

use super::Delve;
use super::board::{Monster, Potion, Quirk, Step};
use super::file::{STEPS, Stair};
use super::monsters::{RANGE, THEFT};
use super::moves::{HASTE, HEALING, MIGHT, Move, THUNDER, THUNDER_REACH};
use crate::engine::text::{count, number};

impl Step {
    pub(super) fn name(self) -> &'static str {
        STEPS[self as usize].0
    }

    pub(super) fn is_an_attack(self) -> bool {
        !matches!(self, Self::Advance | Self::Rest)
    }

    /// Where it lands, to follow "hits".
    pub(super) fn shape(self) -> String {
        match self {
            Self::Hit => "the next square".to_owned(),
            Self::Thrust => "the next two squares".to_owned(),
            Self::Sweep => "both sides".to_owned(),
            Self::Burst => "both sides, and dies".to_owned(),
            Self::Shot => format!("the first body within {RANGE}"),
            Self::Charge => format!("the first body within {RANGE}, at a run"),
            Self::Flame => "everything in front".to_owned(),
            Self::Tail => "the two squares behind".to_owned(),
            Self::Advance | Self::Rest => "nothing".to_owned(),
        }
    }

    /// To follow "is about to".
    pub(super) fn threat(self) -> &'static str {
        match self {
            Self::Hit => "strike",
            Self::Thrust => "thrust two squares",
            Self::Sweep => "sweep both sides",
            Self::Shot => "shoot",
            Self::Charge => "charge",
            Self::Burst => "burst",
            Self::Flame => "scorch everything in front",
            Self::Tail => "lash the two squares behind",
            Self::Advance => "step, or turn, towards you",
            Self::Rest => "rest",
        }
    }

    /// What it does to a victim, unless the file has a better word.
    fn verb(self) -> &'static str {
        match self {
            Self::Thrust => "spears",
            Self::Sweep => "clouts",
            Self::Shot => "pelts",
            Self::Charge => "tramples",
            Self::Flame => "scorches",
            Self::Tail => "lashes",
            Self::Hit | Self::Burst | Self::Advance | Self::Rest => "hits",
        }
    }
}

impl Quirk {
    pub(super) fn phrase(self) -> &'static str {
        match self {
            Self::Shield => "has a shield",
            Self::Heavy => "can't be shoved",
            Self::Steals => "steals gold",
            Self::Winds => "takes a breath from you",
        }
    }

    pub(super) fn sentence(self) -> String {
        match self {
            Self::Shield => "A blow from in front does only 1, and turning round takes it a turn.".to_owned(),
            Self::Heavy => "It can't be shoved, but you can swap with it.".to_owned(),
            Self::Steals => format!("Each hit takes up to {THEFT} gold. Kill it to get that back, but not by a drop."),
            Self::Winds => "Each hit also takes a breath.".to_owned(),
        }
    }
}

impl Potion {
    pub(super) fn word(self) -> &'static str {
        ["healing", "might", "haste", "thunder", "falling"][self as usize]
    }

    pub(super) fn name(self) -> String {
        format!("potion of {}", self.word())
    }

    pub(super) fn effect(self) -> String {
        match self {
            Self::Healing => format!("mends {HEALING} hp"),
            Self::Might => format!("adds {MIGHT} to your blow on this floor"),
            Self::Haste => format!("gives {} moves that nothing answers", number(HASTE as usize)),
            Self::Thunder => format!("does {THUNDER} to every monster within {THUNDER_REACH}"),
            Self::Falling => "drops you a floor, unless a guardian stands".to_owned(),
        }
    }
}

impl Stair {
    pub(super) fn sign(&self, is_a_leg: bool) -> String {
        let lasting = [("blow", self.blow), ("breath", self.breath), ("health", self.health)];
        let lasting: Vec<String> =
            lasting.iter().filter(|it| it.1 != 0).map(|(what, by)| format!("{what} {by:+}")).collect();
        let parts = [
            (self.mend > 0).then(|| format!("mends up to {} hp", self.mend)),
            (!lasting.is_empty())
                .then(|| format!("{}, for {}", lasting.join(" and "), if is_a_leg { "this job" } else { "good" })),
            (self.potions > 0).then(|| count(self.potions as usize, "potion", "potions")),
            (self.gold > 0).then(|| format!("{} gold lies below", self.gold)),
            (self.monsters != 0).then(|| format!("one monster {}", if self.monsters > 0 { "more" } else { "fewer" })),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        if parts.is_empty() { "nothing but steps".to_owned() } else { parts.join("; ") }
    }
}

impl Move {
    pub(super) fn command(self) -> String {
        match self {
            Self::Go(way) => way.name().to_owned(),
            Self::Shove(way) => format!("shove {}", way.name()),
            Self::Swap(way) => format!("swap {}", way.name()),
            Self::Wait => "wait".to_owned(),
            Self::Drink(potion) => format!("drink {}", potion.word()),
            Self::Leave => "descend".to_owned(),
        }
    }
}

impl Delve {
    pub(super) fn name_of(&self, kind: usize) -> &str {
        &self.tables().cast[kind].name
    }

    pub(super) fn the(&self, kind: usize) -> String {
        format!("the {}", self.name_of(kind))
    }

    pub(super) fn verb_of(&self, kind: usize, step: Step) -> &str {
        let manner = &self.tables().cast[kind].manner;
        manner.verb.as_deref().filter(|_| manner.steps == [step]).unwrap_or(step.verb())
    }

    /// "2 to both sides; can't be shoved", or a guardian's pattern.
    pub(super) fn manner_of(&self, monster: &Monster) -> String {
        let creature = &self.tables().cast[monster.kind];
        let steps: Vec<&str> = creature.manner.steps.iter().map(|step| step.name()).collect();
        let attack = match creature.is_a_guardian {
            true => format!("does {}; goes round {}", monster.blow, steps.join(", ")),
            false => format!("{} to {}", monster.blow, monster.step.shape()),
        };
        [attack].into_iter().chain(monster.quirk.map(|quirk| quirk.phrase().to_owned())).collect::<Vec<_>>().join("; ")
    }
}
