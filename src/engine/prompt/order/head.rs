//! The verb of an order.

use compact_str::CompactString;

use super::Checker;
use super::opening::{Frame, Opening, openings};
use super::vocabulary::{Part, STATES, part};
use crate::engine::prompt::builtins::Builtin;
use crate::engine::prompt::command::VerbId;
use crate::engine::prompt::grammar::{Act, Entry, Takes};
use crate::engine::prompt::parse::Parser;

/// A verb where a clause needs one.
pub(super) struct Head {
    /// Nothing, for a verb that only the world knows.
    pub(super) entry: Option<Entry>,
    /// In its plain form: "pick up", for "picking up".
    pub(super) phrase: CompactString,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) is_gerund: bool,
}

impl Head {
    pub(super) fn takes(&self) -> Takes {
        self.entry.map_or(Takes::Words, |(_, verb)| verb.takes)
    }

    pub(super) fn first_word(&self) -> &str {
        self.phrase.split(' ').next().unwrap_or_default()
    }

    pub(super) fn quest_verb(&self) -> Option<VerbId> {
        self.entry.and_then(|(act, _)| if let Act::Quest(verb) = act { Some(verb) } else { None })
    }

    pub(super) fn builtin(&self) -> Option<Builtin> {
        self.entry.and_then(|(act, _)| if let Act::Builtin(builtin) = act { Some(builtin) } else { None })
    }
}

impl Checker<'_> {
    /// The verb after `opening`, if there is one and its form suits the frame.
    pub(super) fn head(&self, Opening { frame, end: at }: Opening) -> Option<Head> {
        let head = self.verb_at(at)?;
        // "go get it", "go exploring"
        let inner = (head.phrase == "go")
            .then(|| self.verb_at(at + 1).filter(|inner| inner.quest_verb().is_some()))
            .flatten()
            .filter(|_| self.name_at(head.quest_verb(), at + 1).is_none())
            .map(|inner| Head { is_gerund: head.is_gerund, ..inner });
        let head = inner.filter(|inner| part(inner.first_word()) == Part::Content).unwrap_or(head);
        let suits = match frame {
            Frame::Bare => true,
            Frame::UnderWay => head.is_gerund && !STATES.has(head.first_word()),
            Frame::Subject => !head.is_gerund && !STATES.has(head.first_word()),
            Frame::Intention | Frame::Request => !head.is_gerund,
            Frame::Showing => self.only_tells(&head),
        };
        // Only a word that is a verb in English can follow a subject: "I left" is no order to go left.
        let needs_a_true_verb = matches!(frame, Frame::Subject) && part(head.first_word()) != Part::Content;
        (suits && (!needs_a_true_verb || head.phrase == "rest")).then_some(head)
    }

    pub(super) fn verb_at(&self, at: usize) -> Option<Head> {
        let word = self.words.word(at)?;
        let parser = Parser::new(self.quest, self.words, None);
        let known = parser.verb_before_name(at).filter(|&(_, length)| !parser.is_name_not_verb(at, length));
        // The world's own verbs come before the prompt's stock remarks: "sit on the chair", "play the harp".
        let is_stock = |(act, _): Entry| match act {
            Act::Builtin(Builtin::Help) => Builtin::is_also_a_deed(word) && !self.ends_at(at + 1),
            Act::Builtin(builtin) => builtin.is_stock(),
            Act::Quest(_) => false,
        };
        match known {
            // "I wonder" is no call for the inventory.
            Some((_, 1)) if word == "i" && !self.ends_at(at + 1) => None,
            Some((entry, length)) if !(length == 1 && is_stock(entry) && self.quest.has_verb(word)) => {
                let stem = self.quest.grammar().stem_of(word);
                let rest = &self.words.phrase(at..at + length)[word.len()..];
                let phrase = CompactString::from(stem.as_deref().unwrap_or(word)) + rest;
                Some(Head { entry: Some(entry), phrase, start: at, end: at + length, is_gerund: stem.is_some() })
            }
            _ if part(word) == Part::Content && self.quest.has_verb(word) => Some(Head {
                entry: None,
                phrase: self.words.typed(at..at + 1).into(),
                start: at,
                end: at + 1,
                is_gerund: false,
            }),
            _ => None,
        }
    }

    pub(super) fn only_tells(&self, head: &Head) -> bool {
        head.quest_verb().is_some_and(|verb| self.quest.only_tells(verb))
            || head.builtin().is_some_and(Builtin::only_tells)
    }

    pub(super) fn has_a_verb_at(&self, at: usize) -> bool {
        openings(self.words, at).into_iter().filter_map(|opening| self.head(opening)).any(|head| {
            // To a server that may know any word, only the prompt's own verbs start a new command.
            head.entry.is_some() || !self.quest.is_remote()
        })
    }
}
