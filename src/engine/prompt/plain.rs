//! Spells a command out in its plainest form, for the log.
//!
//! A replay reads these and not what was typed, so a prompt that reads more, or less, changes no old run.

use super::Prompt;
use super::command::{Amount, NounId, Nouns, Phrase, Pick};
use super::function_words::is_function_word;
use super::grammar::{Act, Entry};
use super::parse::{Clause, Parser};
use super::words::Words;

impl Prompt<'_> {
    /// A line that means `clause`, with no synonym, pronoun or padding.
    pub(super) fn plain(&self, (act, verb): Entry, clause: &Clause, words: &Words) -> String {
        let as_typed = || words.verbatim(clause.head..clause.tail.end).trim_end_matches('?').to_owned();
        let has_own_name =
            clause.verb.is_some() && words.phrase(clause.head..clause.tail.start).eq_ignore_ascii_case(verb.name);
        let tail = words.phrase(clause.tail.clone());
        let is_plain_already = has_own_name && clause.tail.len() == 1 && (tail.len() == 1 || !is_function_word(tail));
        if verb.takes.is_raw() || is_plain_already {
            return as_typed();
        }
        if clause.nouns == Nouns::default() {
            return verb.name.to_owned();
        }
        // An author's names can be such that the plain form would mean something else.
        let spelled = format!("{} {}", verb.name, self.spell(&clause.nouns));
        let means_the_same =
            |again: Clause| again.verb.is_some_and(|entry| entry.0 == act) && again.nouns == clause.nouns;
        let again = Parser::exact(&*self.quest, &Words::new(&spelled), None).clause(0);
        if matches!(act, Act::Quest(_)) && again.is_ok_and(means_the_same) { spelled } else { as_typed() }
    }

    fn spell(&self, nouns: &Nouns<NounId>) -> String {
        let list = |phrases: &[Phrase<NounId>]| {
            phrases.iter().map(|&phrase| self.spell_phrase(phrase)).collect::<Vec<_>>().join(" and ")
        };
        let parts = [
            (!nouns.objects.is_empty()).then(|| list(&nouns.objects)),
            (!nouns.except.is_empty()).then(|| format!("except {}", list(&nouns.except))),
            nouns.target.map(|target| format!("at {}", self.spell_phrase(target))),
            nouns.tool.map(|tool| format!("with {}", self.quest.name(tool))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn spell_phrase(&self, Phrase { noun, amount, pick }: Phrase<NounId>) -> String {
        let amount = amount.map(|amount| match amount {
            Amount::Count(count) => count.to_string(),
            Amount::All => "all".to_owned(),
        });
        let pick = pick.map(|pick| if pick == Pick::Near { "near" } else { "far" }.to_owned());
        [amount, pick, noun.map(|noun| self.quest.name(noun))].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
