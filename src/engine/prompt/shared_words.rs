//! Clauses that begin with a word of the prompt's, in a world that may need that word too: "stop clock", "type 1234".

use std::ops::Range;

use super::builtins::Builtin;
use super::command::VerbId;
use super::reply::Reply;
use super::words::Words;
use super::{Prompt, help, is_function_word};

impl Prompt<'_> {
    /// Nothing, for a line that has no such clause. Its other clauses are each read as a line.
    pub(super) fn with_shared_words(&mut self, words: &Words) -> Option<Reply> {
        let next = |clause: &Range<usize>| Some(self.clause_from(words, self.checker(words).next_clause(clause.end)?));
        let first = self.quest.is_remote().then(|| next(&(0..0)))?;
        std::iter::successors(first, next).find_map(|clause| self.sharer(words, clause))?;
        Some(self.chain(words, |prompt, start| {
            let clause = prompt.clause_from(words, start);
            let (typed, end) = (words.typed(clause.clone()), clause.end);
            match prompt.sharer(words, clause) {
                Some(verb) => (prompt.hand_over(verb, typed), end),
                None => (prompt.deeper(typed, Self::line), end),
            }
        }))
    }

    /// A verb that takes the rest of the line has all of it.
    fn clause_from(&self, words: &Words, start: usize) -> Range<usize> {
        let parser = self.parser(words);
        let takes_the_line =
            self.quest.grammar().verb_at(words, start).is_some_and(|((_, verb), _)| verb.takes == super::Takes::Line);
        start..if takes_the_line { words.len() } else { parser.end_of_clause(start + 1) }
    }

    /// The world's verb for a clause, unless the whole of it means something to the prompt.
    fn sharer(&self, words: &Words, clause: Range<usize>) -> Option<VerbId> {
        let (grammar, word, rest) =
            (self.quest.grammar(), words.word(clause.start)?, words.phrase(clause.start + 1..clause.end));
        let is_the_prompts = rest.split(' ').all(|word| {
            word.is_empty() || word == "please" || (is_function_word(word) && word.parse::<u64>().is_err())
        }) || grammar.is_verb(words.phrase(clause.clone()))
            || (word == "help" && help::names_a_verb(grammar, rest))
            || (word == "abandon" && Builtin::confirms_abandoning(rest))
            || words.verbatim(clause.start..words.len()).ends_with('?');
        self.quest.shares(word).filter(|_| !is_the_prompts)
    }
}
