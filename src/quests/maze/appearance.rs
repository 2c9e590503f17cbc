//! What things seem to be: potions go by their colours until tried, and a hallucination renames everything.

use super::MazeGame;
use super::model::{Family, KindId, Kinds, Trait};
use crate::engine::play::Dice;
use crate::engine::text::{a, capital};

/// So a maze can have this many potions of its own.
pub(super) const COLOURS: [&str; 12] =
    ["red", "green", "blue", "amber", "violet", "black", "white", "pink", "silver", "brown", "orange", "grey"];

const FIGMENTS: [[&str; 2]; 12] = [
    ["kipper", "kippers"],
    ["bishop", "bishops"],
    ["teapot", "teapots"],
    ["accordion", "accordions"],
    ["goose", "geese"],
    ["trifle", "trifles"],
    ["aunt", "aunts"],
    ["umbrella", "umbrellas"],
    ["marrow", "marrows"],
    ["wardrobe", "wardrobes"],
    ["slipper", "slippers"],
    ["tuba", "tubas"],
];

/// Dice keys of their own, so that appearances never disturb play.
const COLOUR_DICE: u64 = 10;
const FIGMENT_DICE: u64 = 11;

/// The colour that each of a maze's own potions has in one game.
pub(super) fn deal_colours(kinds: &Kinds, seed: u64) -> Vec<(KindId, &'static str)> {
    let mut colours = COLOURS;
    Dice::new(seed, &[COLOUR_DICE]).shuffle(&mut colours);
    kinds.own().filter(|&own| kinds[own].family == Family::Potion).zip(colours).collect()
}

impl MazeGame {
    pub(super) fn colour(&self, kind: KindId) -> Option<&'static str> {
        self.colours.iter().find(|&&(potion, _)| potion == kind).map(|&(_, colour)| colour)
    }

    /// The untried potions keep their colours, and exchange what they do.
    pub(super) fn redeal_potions(&mut self, luck: u64) {
        let untried: Vec<KindId> = self.kinds.own().filter(|&kind| self.is_untried(kind)).collect();
        let mut shuffled = untried.clone();
        Dice::new(luck, &[COLOUR_DICE]).shuffle(&mut shuffled);
        let new_kind = |kind: KindId| untried.iter().position(|&old| old == kind).map_or(kind, |nth| shuffled[nth]);
        self.position.exchange_kinds(new_kind);
        self.colours.iter_mut().for_each(|(kind, _)| *kind = new_kind(*kind));
        self.rename_kinds();
    }

    pub(super) fn is_untried(&self, kind: KindId) -> bool {
        self.colour(kind).is_some() && !self.state.tasted.contains(&kind)
    }

    /// Brings `self.kinds` up to date with what the player knows and sees.
    pub(super) fn refresh_names(&mut self) {
        if self.named_for != Some((self.state.tasted.len(), self.raving_on())) {
            self.rename_kinds();
        }
    }

    /// The turn, if the player is seeing things.
    fn raving_on(&self) -> Option<u32> {
        (self.state.fate.is_none() && self.is_under(Trait::Hallucination)).then_some(self.state.turn)
    }

    fn rename_kinds(&mut self) {
        self.named_for = Some((self.state.tasted.len(), self.raving_on()));
        if self.maze.kinds.own().is_empty() {
            return;
        }
        let mut kinds = self.maze.kinds.clone();
        let mut figments = FIGMENTS;
        Dice::new(self.seed, &[FIGMENT_DICE, u64::from(self.state.turn)]).shuffle(&mut figments);
        let raving = self.raving_on().is_some();
        for (id, kind) in kinds.0.iter_mut().enumerate() {
            if let Some(colour) = self.colour(id).filter(|_| self.is_untried(id)) {
                kind.name = format!("{colour} potion");
                (kind.label, kind.one, kind.many) = (kind.name.clone(), kind.name.clone(), format!("{colour} potions"));
                kind.description = capital(&format!(
                    "{} flask, with no label. `drink {colour}` is the only way to find out.",
                    a(colour)
                ));
            }
            if raving && kind.family != Family::Room {
                let [one, many] = figments[id % figments.len()];
                (kind.label, kind.one, kind.many) = (one.to_owned(), one.to_owned(), many.to_owned());
            }
        }
        self.kinds = kinds.into();
    }
}
