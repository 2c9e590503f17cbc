//! Where one clause ends and the next begins.

use std::ops::Range;

use super::head::Head;
use super::vocabulary::{ASIDES, CURIOSITY, HOPES, Part, part};
use super::{Checker, Stray};
use crate::engine::prompt::builtins::Builtin;
use crate::engine::prompt::function_words::{FunctionWord, function_word};
use crate::engine::prompt::grammar::Act;
use crate::engine::prompt::parse::n_is_a_way;

impl Checker<'_> {
    /// "n" is "and", except where it is a way to go or all that is left.
    pub(super) fn is_and(&self, at: usize) -> bool {
        match self.words.word(at) {
            Some("n") => at + 1 < self.words.len() && !n_is_a_way(self.quest),
            word => word.and_then(function_word) == Some(FunctionWord::And),
        }
    }

    pub(super) fn is_joint(&self, at: usize) -> bool {
        match self.words.word(at).and_then(function_word) {
            Some(FunctionWord::And) => self.is_and(at),
            meaning => meaning == Some(FunctionWord::Then),
        }
    }

    /// Whether a clause could end before word `at`.
    pub(super) fn ends_at(&self, at: usize) -> bool {
        at >= self.words.len() || self.is_joint(at)
    }

    /// The first word from `at` that does more than join clauses or thank the game.
    pub(super) fn after_joints(&self, mut at: usize) -> usize {
        while self.is_joint(at) {
            at += 1;
            let ends_the_line = |length: &usize| (at + length..self.words.len()).all(|at| self.is_joint(at));
            if at > 1 && (HOPES.longest_at(self.words, at).filter(ends_the_line).is_some() || self.is_curious(at)) {
                return self.words.len();
            }
            let is_a_command = |length: &usize| self.quest.grammar().is_verb(self.words.phrase(at..at + length));
            let aside = ASIDES.longest_at(self.words, at).filter(|length| self.ends_at(at + length));
            at += aside
                .filter(|length| !is_a_command(length) || self.words.phrase(at..at + 1).starts_with("thank"))
                .unwrap_or(0);
        }
        at
    }

    /// Whether the rest of the line only looks forward to the result: "see what he does".
    pub(super) fn is_curious(&self, at: usize) -> bool {
        CURIOSITY.longest_at(self.words, at).is_some() && (at..self.words.len() - 1).all(|at| !self.is_joint(at))
    }

    /// Where the clause after word `from` starts, if there is one.
    pub(in crate::engine::prompt) fn next_clause(&self, from: usize) -> Option<usize> {
        Some(self.after_joints(from)).filter(|&at| at < self.words.len())
    }

    pub(super) fn end_of_sentence(&self, from: usize) -> usize {
        let is_end = |&at: &usize| matches!(self.words.word(at), Some("." | ";")) && !self.words.is_quoted(at);
        (from..self.words.len()).find(is_end).unwrap_or(self.words.len())
    }

    pub(super) fn is_after_comma(&self, at: usize) -> bool {
        self.words.word(at.wrapping_sub(1)) == Some(",")
    }

    /// Whether `mark` stands among these words or just after them.
    pub(super) fn has_mark(&self, words: Range<usize>, mark: char) -> bool {
        let end = self.after_joints(words.end);
        (words.start + 1..=end).any(|at| self.words.gap_before(at).contains(mark))
    }

    /// "go back..."
    pub(super) fn trails_off(&self, end: usize) -> bool {
        self.words.phrase(end..end + 2) == ". ."
    }

    /// "yes please" and "ok, do it" agree. "ok so" and "yeah right" may not.
    pub(super) fn end_of_yes(&self, mut at: usize) -> Result<usize, Stray> {
        loop {
            let next = at + usize::from(self.words.word(at) == Some(","));
            let agreement = self
                .quest
                .grammar()
                .verb_at(self.words, next)
                .filter(|((act, _), _)| *act == Act::Builtin(Builtin::Yes));
            let courtesy = ["please", "pls", "thanks", "thank you", "go ahead", "go on", "do", "do that"]
                .into_iter()
                .filter(|phrase| self.words.phrase(next..next + phrase.split(' ').count()) == *phrase)
                .map(|phrase| phrase.split(' ').count());
            match agreement.map(|(_, length)| length).or(courtesy.max()) {
                Some(length) => at = next + length,
                None if self.ends_at(at) => return Ok(at),
                None => return Err(Stray::word(at)),
            }
        }
    }

    /// Speech ends with its sentence. It ends sooner at "then" or "and", unless it is in quotes or has
    /// a verb of its own: "tell the cat to sit and then go" is all for the cat.
    pub(super) fn end_of_speech(&self, head: &Head) -> usize {
        let end = self.end_of_sentence(head.end);
        let mut has_words_of_its_own = !matches!(head.first_word(), "talk" | "speak");
        for at in (head.end..end).filter(|&at| !self.words.is_quoted(at)) {
            let next = self.after_joints(at);
            let is_mere_comma = self.words.phrase(at..next) == "," && !self.words.is_quoted(at - 1);
            if at > head.end && next > at && self.has_a_verb_at(next) && !(is_mere_comma && has_words_of_its_own) {
                return at;
            }
            let word = self.words.word(at).unwrap_or_default();
            has_words_of_its_own &= word != "about";
            let is_an_order = part(word) == Part::Content
                && self.name_at(None, at).is_none()
                && self.verb_at(at).is_some_and(|verb| verb.builtin() != Some(Builtin::Greet));
            if is_an_order || self.words.gap_before(at).contains(':') {
                return end;
            }
        }
        end
    }
}
