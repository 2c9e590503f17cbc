//! What comes after the verb of an order. Every word must have a part to play.

use super::vocabulary::{
    ASIDES, ASIDES_TO_A_THING, EPITHETS, LIGHT_VERBS, PHRASAL_VERBS, PREPOSITIONS_OR_PARTICLES, Part, REASONS, SPANS,
    SPENDING_TIME, UNITS, part,
};
use super::{Checker, Object, Stray};
use crate::engine::prompt::command::VerbId;
use crate::engine::prompt::function_words::{FunctionWord, function_word};
use crate::engine::prompt::grammar::Takes;
use crate::engine::prompt::quest::Sort;
use crate::engine::prompt::words::Words;

/// What the word before leaves the reader expecting.
#[derive(Clone, Copy, PartialEq)]
enum After {
    /// The verb, or something that is complete and is no noun.
    Anything,
    /// A determiner, a preposition or "and", at this word.
    WantingNoun(usize),
    Number,
    Name,
    /// A word that is not known here, but may be a noun by the time that its turn comes.
    Content,
}

/// Reads the words after one verb.
pub(super) struct Tail<'a> {
    checker: &'a Checker<'a>,
    words: &'a Words<'a>,
    verb: Option<VerbId>,
    /// The first word of the verb, in its plain form. Empty for a clause that is only a noun.
    verb_word: &'a str,
    takes: Takes,
    after: After,
    after_preposition: bool,
    /// A particle that is in order only if something is named: "chop it down".
    loose_particle: Option<usize>,
    pub(super) at: usize,
    /// The words that matter, as they were typed.
    pub(super) text: String,
    /// How much of `text` could stand alone.
    complete: usize,
    pub(super) object: Option<Object>,
    /// The first word that names nothing known.
    pub(super) unknown: Option<usize>,
}

impl<'a> Tail<'a> {
    pub(super) fn new(
        checker: &'a Checker<'a>,
        verb: Option<VerbId>,
        verb_word: &'a str,
        takes: Takes,
        at: usize,
    ) -> Self {
        Self {
            checker,
            words: checker.words,
            verb,
            verb_word,
            takes,
            after: After::Anything,
            after_preposition: false,
            loose_particle: None,
            at,
            text: String::new(),
            complete: 0,
            object: None,
            unknown: None,
        }
    }

    /// Reads to the end of the clause. After a stray word, `text` has what made sense before it.
    pub(super) fn read(&mut self) -> Result<(), Stray> {
        let start = self.at;
        while self.at < self.words.len() && !(self.words.gap_before(self.at).contains('!') && self.ends_at_a_cry(start))
        {
            let is_done = !self.name()? && !self.aside() && (self.reason()? || self.joint()?);
            if is_done {
                break;
            }
        }
        match (self.after, self.loose_particle) {
            (After::WantingNoun(at), _) => Err(Stray::word(at)),
            (_, Some(at)) if self.object.is_none() => Err(Stray::changing_the_sense(at)),
            _ => Ok(()),
        }
    }

    /// `text`, without any function words at its end that still wait for a noun.
    pub(super) fn complete_text(&self) -> &str {
        &self.text[..self.complete]
    }

    /// "Run! Go back!" is two clauses, but "wager 40! on the orc" is one.
    fn ends_at_a_cry(&self, start: usize) -> bool {
        self.at == start || !self.takes.is_raw() || self.checker.has_a_verb_at(self.at)
    }

    fn word(&self) -> &'a str {
        self.words.word(self.at).unwrap_or_default()
    }

    fn wants_noun(&self) -> bool {
        matches!(self.after, After::WantingNoun(_))
    }

    fn keep(&mut self, length: usize, after: After) {
        let end = self.at + length;
        self.text += self.words.typed(self.at..end);
        self.text.extend(self.words.gap_before(end).chars().filter(|&mark| mark != '?'));
        (self.at, self.after) = (end, after);
        if !self.wants_noun() {
            self.complete = self.text.len();
        }
    }

    /// Somebody else's domain may have a use for any word, so it is sent them all.
    fn leave_out(&mut self, length: usize) {
        if self.checker.quest.is_remote() && self.takes.is_raw() {
            return self.keep(length, After::Anything);
        }
        self.at += length;
        self.after = After::Anything;
        self.text += if self.words.gap_before(self.at).contains('!') { "! " } else { " " };
    }

    fn found(&mut self, sort: Sort, length: usize) {
        self.object.get_or_insert(Object { sort, words: self.at..self.at + length });
        self.after_preposition = false;
    }

    /// Whether a noun, or something that leads to one, starts at word `at`.
    fn noun_follows(&self, at: usize) -> bool {
        let is_part_of_one =
            |word| matches!(part(word), Part::Determiner | Part::Pronoun | Part::Quantity | Part::Content);
        self.checker.name_at(self.verb, at).is_some()
            || (self.words.word(at).is_some_and(is_part_of_one) && ASIDES.longest_at(self.words, at).is_none())
    }

    /// Reads a name, if one is next.
    fn name(&mut self) -> Result<bool, Stray> {
        if self.after == After::Number && UNITS.has(self.word()) {
            self.leave_out(1);
            return Ok(true);
        }
        let Some((sort, length)) = self.checker.name_at(self.verb, self.at) else { return Ok(false) };
        // "a" is a door in "go a", but not in "take a potion".
        let is_function_word_here = length == 1
            && (self.checker.is_and(self.at)
                || part(self.word()) == Part::Determiner && self.noun_follows(self.at + 1));
        if is_function_word_here || self.aside_length().is_some_and(|aside| aside > length) {
            return Ok(false);
        }
        if self.takes == Takes::Nothing && sort != Sort::Way && !self.after_preposition {
            return Err(if sort == Sort::Character {
                Stray::address(self.at)
            } else {
                Stray::changing_the_sense(self.at)
            });
        }
        self.found(sort, length);
        self.keep(length, After::Name);
        Ok(true)
    }

    fn aside_length(&self) -> Option<usize> {
        let lists = [
            (&*ASIDES, true),
            (&*ASIDES_TO_A_THING, self.object.is_some()),
            (&*SPANS, SPENDING_TIME.has(self.verb_word)),
        ];
        let allowed = lists.into_iter().filter(|&(_, applies)| applies && !self.wants_noun());
        allowed.filter_map(|(phrases, _)| phrases.longest_at(self.words, self.at)).max()
    }

    /// Reads an aside, if one is next.
    fn aside(&mut self) -> bool {
        // "the axe and also the potion"
        let sequence = ["also", "after that"]
            .into_iter()
            .find(|&it| self.words.phrase(self.at..self.at + it.split(' ').count()) == it);
        if let Some(sequence) = sequence.filter(|_| self.wants_noun() && self.object.is_some()) {
            self.at += sequence.split(' ').count();
            return true;
        }
        // "help again" is about `again`.
        if self.verb.is_none()
            && self.takes.is_raw()
            && self.text.is_empty()
            && self.checker.quest.grammar().is_verb(self.word())
        {
            return false;
        }
        let length = self.aside_length().filter(|_| REASONS.longest_at(self.words, self.at).is_none());
        let Some(length) = length else { return false };
        // "put it on the floor" is "put it down".
        let phrase = self.words.phrase(self.at..self.at + length);
        let is_downward = (phrase.ends_with("floor") || phrase.ends_with("ground")) && phrase.starts_with("on");
        if is_downward && matches!(self.verb_word, "put" | "set" | "lay") && !self.checker.quest.is_remote() {
            self.text += " down";
        }
        self.leave_out(length);
        true
    }

    /// Passes over a reason, if one is next: "because it is sharp", "to find the gold".
    fn reason(&mut self) -> Result<bool, Stray> {
        let is_purpose = self.word() == "to"
            && self.object.is_some()
            && !matches!(self.takes, Takes::Means)
            && !self.takes.is_raw()
            && self.checker.quest.grammar().verb_at(self.words, self.at + 1).is_some()
            && self.checker.name_at(self.verb, self.at + 1).is_none();
        if self.wants_noun() || !(is_purpose || REASONS.longest_at(self.words, self.at).is_some()) {
            return Ok(false);
        }
        let end = self.checker.end_of_sentence(self.at);
        // Anything more than one plain clause may be a second thought, or another order.
        let is_more =
            |word: &str| matches!(word, "," | "then" | "but" | "or") || function_word(word) == Some(FunctionWord::Not);
        if (self.at..end).filter_map(|at| self.words.word(at)).any(is_more) {
            return Err(Stray::word(self.at));
        }
        self.at = end;
        Ok(true)
    }

    /// Reads one more word, and says whether the clause ends before it instead.
    fn joint(&mut self) -> Result<bool, Stray> {
        if function_word(self.word()) == Some(FunctionWord::Then) {
            return Ok(true);
        }
        if !self.checker.is_and(self.at) {
            return self.function_word_or_unknown().map(|()| false);
        }
        let next = self.checker.after_joints(self.at);
        let is_one_word = next == self.at + 1 || self.words.phrase(self.at..next) == ", and";
        if self.wants_noun() || next == self.words.len() || !is_one_word || !self.list_goes_on(next) {
            return Ok(true);
        }
        let is_called = self.word() == ","
            && self.checker.name_at(self.verb, next).is_some_and(|(sort, _)| sort == Sort::Character)
            && self.object.as_ref().is_none_or(|object| object.sort != Sort::Character);
        if is_called {
            return Err(Stray::address(next));
        }
        self.keep(next - self.at, After::WantingNoun(self.at));
        Ok(false)
    }

    /// Whether the words from `next`, after "and" or a comma, are more for this verb.
    fn list_goes_on(&self, next: usize) -> bool {
        let takes_a_list = matches!(self.takes, Takes::Things | Takes::Pair | Takes::Means) || self.takes.is_raw();
        let looks_at_each = self.takes.is_raw() && self.verb == Some(self.checker.quest.grammar().examine);
        if !takes_a_list || looks_at_each || self.object.is_none() {
            return false;
        }
        match self.checker.name_at(None, next) {
            Some((Sort::Way, length)) if self.checker.ends_at(next + length) => false,
            // "take the rope and keys", though `keys` is a command too.
            Some((Sort::Thing, length))
                if self.checker.ends_at(next + length) && self.words.phrase(next..next + length).len() > 1 =>
            {
                true
            }
            _ => !self.checker.has_a_verb_at(next),
        }
    }

    fn function_word_or_unknown(&mut self) -> Result<(), Stray> {
        let (word, at) = (self.word(), self.at);
        match part(word) {
            _ if word == "rest" && self.words.word(at.wrapping_sub(1)) == Some("the") => self.stand_in(After::Anything),
            Part::Determiner => self.keep(1, After::WantingNoun(at)),
            Part::Pronoun if self.takes == Takes::Nothing && !self.after_preposition => {
                return Err(Stray::changing_the_sense(at));
            }
            Part::Pronoun if matches!(word, "it" | "them" | "him") => self.stand_in(After::Name),
            Part::Quantity if matches!(function_word(word), Some(FunctionWord::Count(_))) && !self.is_a_time() => {
                self.stand_in(After::Number)
            }
            Part::Quantity if self.is_a_time() => return Err(Stray::word(at - 1)),
            Part::Pronoun | Part::Quantity => self.stand_in(After::Anything),
            Part::Particle => return self.particle(),
            Part::Preposition if PREPOSITIONS_OR_PARTICLES.has(word) && !self.noun_follows(at + 1) => {
                return self.particle();
            }
            Part::Preposition if self.wants_noun() && !matches!(word, "of" | "to") => return Err(Stray::word(at)),
            Part::Preposition => {
                self.after_preposition = true;
                self.keep(1, After::WantingNoun(at));
            }
            Part::Content => return self.content(),
            // "the watering can"
            Part::Alien if word == "can" && self.after == After::Content && !self.noun_follows(at + 1) => {
                return self.content();
            }
            Part::Alien if word == "again" && self.verb.is_none() && self.takes.is_raw() => {
                self.keep(1, After::Anything)
            }
            Part::Alien if matches!(word, "me" | "myself" | "yourself" | "past") => {
                return Err(Stray::changing_the_sense(at));
            }
            Part::Alien => return Err(Stray::word(at)),
        }
        Ok(())
    }

    /// "Back in five" says when, and not how far.
    fn is_a_time(&self) -> bool {
        self.words.word(self.at.wrapping_sub(1)) == Some("in") && !self.noun_follows(self.at + 1)
    }

    /// Keeps a word that can stand for a noun.
    fn stand_in(&mut self, after: After) {
        self.found(Sort::Thing, 1);
        self.keep(1, after);
    }

    fn content(&mut self) -> Result<(), Stray> {
        let (word, at) = (self.word(), self.at);
        if EPITHETS.has(word) && self.noun_follows(at + 1) && !self.checker.quest.is_remote() {
            self.leave_out(1);
            self.after = After::WantingNoun(at);
            return Ok(());
        }
        let is_left_over = self.after == After::Name && !self.takes.is_raw() && !self.noun_follows(at + 1);
        let is_participle = self.after == After::Anything && word.ends_with("ed") && !self.noun_follows(at + 1);
        if (is_left_over && function_word(word).is_none()) || (is_participle && !self.takes.is_raw()) {
            return Err(Stray::word(at));
        }
        // "troll go back"
        if self.verb_word.is_empty() && self.checker.verb_at(at).is_some() {
            return Err(Stray::word(at));
        }
        self.unknown.get_or_insert(at);
        if !self.noun_follows(at + 1) {
            self.found(Sort::Thing, 1);
        }
        self.keep(1, After::Content);
        Ok(())
    }

    fn particle(&mut self) -> Result<(), Stray> {
        let (word, at) = (self.word(), self.at);
        let pair = format!("{} {word}", self.verb_word);
        let leads_on = self.words.word(at + 1).is_some_and(|next| part(next) == Part::Preposition);
        let is_preposition = self.object.is_some() && (leads_on || self.noun_follows(at + 1));
        let is_own =
            self.checker.quest.grammar().is_verb(&pair) && (self.object.is_none() || matches!(word, "up" | "down"));
        // "put it on" has lost its noun, where "put on the kettle" has not.
        let is_cut_short = matches!(pair.as_str(), "put in" | "put on") && !self.takes.is_raw();
        let is_phrasal = PHRASAL_VERBS.longest_at(&Words::new(&pair), 0) == Some(2) && !is_cut_short;
        let turns_any_verb = matches!(word, "away" | "aside" | "back");
        match () {
            () if self.wants_noun() && !self.after_preposition => return Err(Stray::word(at)),
            () if is_own => self.keep(1, After::Anything),
            () if self.verb_word.is_empty() => return Err(Stray::word(at)),
            () if is_phrasal || (is_preposition && word != "away") => self.keep_if_known(),
            () if turns_any_verb || LIGHT_VERBS.has(self.verb_word) => return Err(Stray::changing_the_sense(at)),
            () => {
                self.loose_particle = Some(at);
                self.keep_if_known();
            }
        }
        Ok(())
    }

    /// Keeps a particle, unless the parser would stumble on it.
    fn keep_if_known(&mut self) {
        if function_word(self.word()).is_some() { self.keep(1, After::Anything) } else { self.leave_out(1) }
    }
}
