//! Items that a rule has used up, and that can still be named where they were left.

use super::event::{Intent, Look, Meaning, Refusal};
use super::said::{Said, canonical};
use super::visit::Visit;
use super::{Host, Left};

impl Host {
    /// Those in the player's location, each with its number there.
    pub(super) fn left_here<'a>(&'a self, visit: &Visit) -> impl Iterator<Item = (usize, &'a Left)> + use<'a> {
        let flags = visit.flags;
        self.domain.locations[visit.at].left.iter().enumerate().filter(move |(_, left)| left.when.holds(flags))
    }

    pub(super) fn left_in(&self, visit: &Visit, said: &Said) -> Option<&Left> {
        said.left.map(|nth| &self.domain.locations[visit.at].left[nth])
    }

    /// The scenery that such an item stands for in a command: "light the paper" is "light the boiler".
    pub(super) fn scenery_for_left(&self, visit: &Visit, said: &Said) -> Option<usize> {
        let on = self.left_in(visit, said)?.on?;
        (!said.looks() && !said.means("take") && said.scenery.iter().all(|&named| named == on)).then_some(on)
    }

    /// What a command that names such an item means. Nothing, if it is only mentioned in passing.
    pub(super) fn handling_left(&self, visit: &Visit, said: &Said) -> Option<Meaning<'_>> {
        let left = self.left_in(visit, said)?;
        let text = self.domain.worded(&left.text, visit.flags);
        match canonical(&said.verb) {
            "" | "go" | "tell" | "hint" | "help" => None,
            "take" if said.has_any(&["but", "except"]) => None,
            _ if said.looks() => Some(Ok(Intent::Look(Look::Text(text)))),
            _ => self
                .scenery_for_left(visit, said)
                .and_then(|_| self.by_rule(visit, said))
                .or(Some(Err(Refusal::PartedWith(text)))),
        }
    }
}
