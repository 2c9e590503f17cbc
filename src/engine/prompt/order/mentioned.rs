//! The orders that a remark is about, so that they can be offered.

use super::head::Head;
use super::tail::Tail;
use super::vocabulary::{Part, part};
use super::{Checker, StrayKind};
use crate::engine::prompt::builtins::Builtin;
use crate::engine::prompt::grammar::Takes;

impl Checker<'_> {
    /// The orders that a line seems to be about, from word `from` on, though it does not give them.
    pub(in crate::engine::prompt) fn orders_within(&self, from: usize) -> Vec<String> {
        let (mut found, mut at) = (Vec::new(), from);
        while at < self.words.len() {
            let head = self.verb_at(at).filter(|head| self.could_be_meant(head, at));
            let Some(head) = head else {
                at += 1;
                continue;
            };
            let mut tail = Tail::new(self, head.quest_verb(), head.first_word(), head.takes(), head.end);
            if tail.read().is_err_and(|stray| stray.kind != StrayKind::Word) {
                return Vec::new();
            }
            found.push(format!("{} {}", head.phrase, tail.complete_text()).trim().to_owned());
            match self.next_clause(tail.at).filter(|&next| next > tail.at) {
                Some(next) if self.has_a_verb_at(next) => at = next,
                _ => break,
            }
        }
        found
    }

    /// Whether a verb in the middle of a remark is likely to be a verb there, and one that does something.
    pub(super) fn could_be_meant(&self, head: &Head, at: usize) -> bool {
        let does_something = match head.builtin() {
            Some(builtin) => matches!(builtin, Builtin::Quit | Builtin::Abandon),
            None => !self.only_tells(head) && !matches!(head.takes(), Takes::Speech | Takes::Line),
        };
        let is_auxiliary = matches!(head.first_word(), "have" | "want" | "need" | "would" | "id" | "think");
        let is_everyday = part(head.first_word()) != Part::Content || head.phrase.len() == 1;
        let is_a_noun_here = self.words.word(at.wrapping_sub(1)).is_some_and(|word| part(word) == Part::Determiner);
        let is_unknown = head.entry.is_none() && self.quest.is_remote();
        does_something && !is_auxiliary && !is_a_noun_here && !is_unknown && (!is_everyday || self.ends_at(head.end))
    }
}
