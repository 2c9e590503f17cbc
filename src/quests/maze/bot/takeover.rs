//! What the careful bot does about a position that it would not have got into by itself.

use super::Turn;
use crate::quests::maze::model::Trait;

impl Turn<'_> {
    /// Only a player whom it has taken over from has gold before the bot would. It takes up a pile that lies open at
    /// home. Unless it can bank the gold safely, it leaves the pieces one to a place, where no troll wants them.
    pub(super) fn put_right(&self, done: bool) -> Option<String> {
        let (sight, is_laden) = (self.sight, self.sight.held("gold") > 0);
        let potion = sight.inventory.iter().find(|kind| self.notes.is_potion(kind));
        let command =
            match potion.filter(|_| sight.is_home() && (sight.status.unguarded || is_laden) && !self.has_guard()) {
                _ if self.hauling || done => return None,
                Some(potion) => return Some(format!("drop {potion}")),
                None if sight.is_home() && sight.status.unguarded && sight.free_hands() > 0 => "take gold",
                None if is_laden && sight.is_home() && self.has_guard() => "drop all gold",
                None if is_laden && !self.can_bank_safely() && !sight.is_dark() && !sight.sees("gold") => "drop gold",
                None => return None,
            };
        Some(command.to_owned())
    }

    pub(super) fn can_bank_safely(&self) -> bool {
        self.has_guard() && self.held_that(Trait::Kills).is_some()
    }
}
