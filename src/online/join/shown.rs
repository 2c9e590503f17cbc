//! The items that another's domain has shown. Many know no `take all`, and no name of two words, but all show ids.

use super::foreign::pared;
use crate::quests::realm::markup::plain;
use crate::quests::realm::protocol::ItemId;

const MOST_ITEMS: usize = 30;
const LONGEST_NAME: usize = 6;

/// Each id, with the words that came before it. The last few of those are its name.
#[derive(Default)]
pub(super) struct Shown(Vec<(Vec<String>, ItemId)>);

fn last_words(text: &str) -> Vec<String> {
    let words = pared(&text.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
    words[words.len().saturating_sub(LONGEST_NAME)..].to_vec()
}

impl Shown {
    /// Takes in each `NAME <sub>ID</sub>` of a reply.
    pub(super) fn note(&mut self, markup: &str) {
        for (before, id) in markup.split("</sub>").filter_map(|part| part.rsplit_once("<sub>")).take(MOST_ITEMS) {
            if let Ok(id) = id.trim_matches(|c: char| !c.is_ascii_digit()).parse() {
                self.0.retain(|&(_, other)| other != id);
                self.0.push((last_words(&plain(&before.replace("<li>", " "))), id));
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_ITEMS));
    }

    /// Each one's id, and the last word of its name.
    pub(super) fn items(&self) -> Vec<(ItemId, String)> {
        self.0.iter().map(|(words, id)| (*id, words.last().cloned().unwrap_or_default())).collect()
    }

    /// A command, with an id in place of each name of several words that only one thing in sight or `held` has.
    pub(super) fn with_ids(&self, words: &[String], held: &[(String, ItemId)]) -> Vec<String> {
        let known: Vec<_> =
            held.iter().map(|(name, id)| (last_words(name), *id)).chain(self.0.iter().cloned()).collect();
        let only_one_called = |name: &[String]| {
            let mut ids = known.iter().filter(|(words, _)| words.ends_with(name)).map(|&(_, id)| id);
            ids.next().filter(|&id| ids.all(|other| other == id))
        };
        let (verb, mut rest) = words.split_at(words.len().min(1));
        let mut command = verb.to_vec();
        while let Some(word) = rest.first() {
            let mut lengths = (2..=rest.len().min(LONGEST_NAME)).rev();
            let named = lengths.find_map(|length| Some((only_one_called(&rest[..length])?.to_string(), length)));
            let (word, length) = named.unwrap_or((word.clone(), 1));
            command.push(word);
            rest = &rest[length..];
        }
        command
    }
}
