//! What "it", "them" and "the rest" stand for.

use super::Prompt;
use super::command::{NounId, Nouns};
use super::grammar::{Act, Takes};
use super::words::{Words, key};

impl Prompt<'_> {
    /// Notes what a command named. Once time has passed, "it" would be another door or another troll.
    pub(super) fn remember_nouns(&mut self, nouns: &Nouns<NounId>, names: Vec<String>, has_time_passed: bool) {
        if has_time_passed || !names.is_empty() || !nouns.objects.is_empty() {
            let names = if has_time_passed { Vec::new() } else { names };
            self.memory.it = names.last().cloned();
            self.memory.them = if names.len() > 1 { names } else { Vec::new() };
        }
    }

    /// The names of what a command acts on, or failing that of its target.
    pub(super) fn names_in(&self, nouns: &Nouns<NounId>) -> Vec<String> {
        let objects = || nouns.objects.iter().filter_map(|phrase| phrase.noun);
        let target = nouns.target.and_then(|phrase| phrase.noun).filter(|_| objects().next().is_none());
        objects().chain(target).map(|noun| self.quest.name(noun)).collect()
    }

    /// The command with a pronoun spelled out, where it stands for more than the one noun that the parser can supply.
    pub(super) fn with_pronouns_spelled(&self, words: &Words) -> Option<String> {
        let ((act, verb), verb_length) = self.quest.grammar().verb_at(words, 0)?;
        let Act::Quest(id) = act else { return None };
        if matches!(verb.takes, Takes::Speech | Takes::Line) || self.quest.is_remote() {
            return None;
        }
        let stands_alone = |at: usize| words.word(at).is_none_or(|next| super::is_function_word(next) && next != "of");
        let it = self.memory.it.as_deref();
        let meaning = |at: usize| match words.phrase(at..at + 2) {
            // After `drop 2 gold` it is the rest of the gold, if there is any.
            "the rest" => {
                match it.filter(|it| stands_alone(at + 2) && self.quest.completions(id).iter().any(|name| name == it)) {
                    Some(it) => Some((2, format!("all {it}"))),
                    None => Some((2, "all".to_owned())),
                }
            }
            _ if !stands_alone(at + 1) => None,
            _ => match words.word(at)? {
                "them" | "those" | "these" if !self.memory.them.is_empty() && verb.takes == Takes::Things => {
                    Some((1, format!("all {}", self.memory.them.join(" and all "))))
                }
                // Scenery, or a word that was not understood.
                "it" | "that" | "this" | "them" | "him" | "her" => {
                    it.filter(|it| self.quest.nouns(Some(id), &key(it)).is_empty()).map(|it| (1, it.to_owned()))
                }
                _ => None,
            },
        };
        let (at, (length, meaning)) = (verb_length..words.len()).find_map(|at| Some((at, meaning(at)?)))?;
        Some(
            format!("{} {meaning} {}", words.typed(0..at), words.typed(at + length..words.len())).trim_end().to_owned(),
        )
    }
}
