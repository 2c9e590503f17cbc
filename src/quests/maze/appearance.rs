//! What things seem to be: potions go by their colours until tried, and a hallucination renames everything.

use super::MazeGame;
use super::model::{Family, KindId, Trait};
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

impl MazeGame {
    /// The colour that one of the maze's own potions has in this game.
    pub(super) fn colour(&self, kind: KindId) -> Option<&'static str> {
        let kinds = &self.maze.kinds;
        let nth = kinds.own().filter(|&own| kinds[own].family == Family::Potion).position(|own| own == kind)?;
        let mut colours = COLOURS;
        Dice::new(self.seed, &[COLOUR_DICE]).shuffle(&mut colours);
        colours.get(nth).copied()
    }

    pub(super) fn is_untried(&self, kind: KindId) -> bool {
        self.colour(kind).is_some() && !self.state.tasted.contains(&kind)
    }

    /// Brings `self.kinds` up to date with what the player knows and sees.
    pub(super) fn refresh_names(&mut self) {
        if self.maze.kinds.own().is_empty() {
            return;
        }
        let mut kinds = self.maze.kinds.clone();
        let mut figments = FIGMENTS;
        Dice::new(self.seed, &[FIGMENT_DICE, u64::from(self.state.turn)]).shuffle(&mut figments);
        let raving = self.state.fate.is_none() && self.is_under(Trait::Hallucination);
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
        self.kinds = kinds;
    }
}
