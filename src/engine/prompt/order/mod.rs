//! The grammar of a plain order. Only a line that fits it from end to end may cost anything.
//!
//! ```text
//! line   = clause, then any more after "then", "and", a comma or a full stop
//! clause = opening idiom | opening verb tail | opening tail
//! ```
//!
//! `opening` and `tail` say what each may hold. A clause that fits is pared down to its verb and
//! nouns, for the parser. A word in a noun's place is let through even if it names nothing yet,
//! because an earlier clause may bring it into sight.

mod head;
pub(super) mod idiom;
mod joints;
mod mentioned;
mod opening;
mod tail;
pub(super) mod vocabulary;

use std::ops::Range;

use compact_str::CompactString;

use self::head::Head;
use self::opening::{Frame, Opening, interjections, openings};
use self::tail::Tail;
use self::vocabulary::{INTERJECTIONS, Part, is_padding, part};
use super::builtins::Builtin;
use super::function_words::is_question_word;
use super::grammar::Takes;
use super::words::Words;
use crate::engine::prompt::command::VerbId;
use crate::engine::prompt::quest::{Cost, Quest, Sort};
use crate::engine::sort::SortOn;

/// One clause that fits.
pub(super) struct Order {
    /// Its verb and nouns.
    pub(super) text: String,
    /// Where the next clause may start.
    pub(super) end: usize,
    /// The most that it may cost. Less than `Real` for a form that is seldom an order, such as "taking the axe".
    pub(super) allowed: Cost,
    verb: Option<Said>,
    object: Option<Object>,
    frame: Frame,
}

/// A verb, for a later clause to borrow: "take the potion, then the axe".
#[derive(Clone)]
struct Said {
    phrase: CompactString,
    takes: Takes,
}

/// The first thing that a clause names.
#[derive(Clone)]
struct Object {
    sort: Sort,
    words: Range<usize>,
}

/// The first word that keeps a line from being an order.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    pub(super) at: usize,
    pub(super) kind: StrayKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum StrayKind {
    /// Without it, the rest may be what was meant.
    Word,
    /// Without it, the rest would mean something else: "put the axe away".
    ChangesTheSense,
    /// It names somebody who is being spoken to.
    Address,
}

impl Stray {
    fn word(at: usize) -> Self {
        Self { at, kind: StrayKind::Word }
    }

    fn changing_the_sense(at: usize) -> Self {
        Self { at, kind: StrayKind::ChangesTheSense }
    }

    fn address(at: usize) -> Self {
        Self { at, kind: StrayKind::Address }
    }
}

pub(super) struct Checker<'a> {
    pub(super) quest: &'a dyn Quest,
    pub(super) words: &'a Words<'a>,
}

impl Checker<'_> {
    /// Every clause of the line, if all of them fit.
    pub(super) fn line(&self) -> Result<Vec<Order>, Stray> {
        if let Some(at) = self.abbreviation() {
            return Err(Stray::word(at));
        }
        let mut orders: Vec<Order> = Vec::new();
        let mut start = self.next_clause(0);
        while let Some(at) = start {
            let order = self.clause(at, orders.last())?;
            start = self.next_clause(order.end);
            let is_alone = orders.is_empty() && start.is_none();
            // "go north and where am I" only asks at the end. "How do I open it and go on" asks throughout.
            let asks_last = order.allowed == Cost::Nothing && start.is_none() && !self.is_after_comma(at);
            if order.allowed < Cost::Real && !is_alone && !asks_last {
                return Err(Stray::word(at));
            }
            orders.push(order);
        }
        Ok(orders)
    }

    /// Where the line has "e.g." or its like, which would otherwise be read as `east` and `again`.
    fn abbreviation(&self) -> Option<usize> {
        let is_one = |text: &str| ["e.g", "i.e", "n.b", "p.s"].iter().any(|known| text.eq_ignore_ascii_case(known));
        (0..self.words.len()).find(|&at| is_one(self.words.typed(at..at + 3)))
    }

    /// The clause at `start`, which comes after `previous` on the same line.
    pub(super) fn clause(&self, start: usize, previous: Option<&Order>) -> Result<Order, Stray> {
        let mut openings = openings(self.words, start);
        // In "next room" and "first door", the first word is no interjection.
        let name_end = || self.name_at(None, start).map_or(start, |(_, length)| start + length);
        openings.retain(|opening| opening.end == start || opening.end >= name_end());
        if let Some(order) = openings.iter().find_map(|&opening| self.idiom(start, opening, previous)) {
            return order;
        }
        // The verb that ends last, and of those the longest: "keep going" is one verb, and not "keep" and "going".
        let mut heads: Vec<_> = openings.iter().filter_map(|&opening| Some((opening, self.head(opening)?))).collect();
        heads.sort_on(|(opening, head)| (std::cmp::Reverse(head.end), opening.end));
        let mut stray = None;
        for (opening, head) in &heads {
            match self.with_verb(start, opening.frame, head, previous) {
                Ok(order) => return Ok(order),
                Err(found) => stray = stray.or(Some(found)),
            }
        }
        for opening in &openings {
            // "let's try A", but not "I want to a potion".
            let suits = |order: &Order| match opening.frame {
                Frame::Bare => true,
                Frame::Intention | Frame::UnderWay => {
                    order.object.as_ref().is_some_and(|object| object.sort == Sort::Way)
                        && self.words.word(opening.end - 1) == Some("try")
                }
                _ => false,
            };
            match self.without_verb(opening.end, previous) {
                Ok(order) if !suits(&order) => {}
                Err(_) if opening.frame != Frame::Bare => {}
                Ok(order) if stray.is_none() => return Ok(order),
                Ok(_) => {}
                Err(found) => stray = stray.or(Some(found)),
            }
        }
        Err(stray.unwrap_or(Stray::word(start)))
    }

    /// The clause, if an idiom follows `opening` and only asides follow that.
    fn idiom(&self, start: usize, opening: Opening, previous: Option<&Order>) -> Option<Result<Order, Stray>> {
        let is_told_of = opening.frame == Frame::Subject && previous.is_some_and(|it| it.frame == Frame::Bare);
        if is_told_of || opening.frame == Frame::Showing || self.words.is_quoted(opening.end) {
            return None;
        }
        let after_asides = |at: usize| {
            let mut tail = Tail::new(self, None, "", Takes::Nothing, at);
            (tail.read().is_ok() && tail.text.trim_matches([' ', '!']).is_empty()).then_some(tail.at)
        };
        let (text, end) = self.idiom_at(opening.end, &|at| after_asides(at).is_some())?;
        let end = after_asides(end)?;
        if (self.has_mark(start..end, '?') && opening.frame != Frame::Request) || self.trails_off(end) {
            return Some(Err(Stray::word(opening.end)));
        }
        if text.is_empty() {
            // "forget it" takes back what came before it.
            let is_a_preface = self.words.phrase(opening.end..end) != "forget it";
            return self.next_clause(end).filter(|_| is_a_preface).map(|next| self.clause(next, previous));
        }
        Some(Ok(Order { text, end, allowed: Cost::Real, verb: None, object: None, frame: opening.frame }))
    }

    fn with_verb(&self, start: usize, frame: Frame, head: &Head, previous: Option<&Order>) -> Result<Order, Stray> {
        let (tail, end, object) = self.tail_of(head)?;
        let is_alone = previous.is_none() && self.next_clause(end).is_none();
        let is_doubtful = self.words.is_quoted(head.start)
            // "go back and I die"
            || (frame == Frame::Subject && previous.is_some_and(|previous| previous.frame == Frame::Bare))
            // "right then"
            || (self.words.word(end) == Some("then") && is_alone && INTERJECTIONS.has(&head.phrase))
            || (!is_alone && self.is_a_second_thought(head, &tail))
            // To a server that may know any word, "cat, go south" would start with a verb.
            || (head.entry.is_none() && self.quest.is_remote() && self.words.word(head.end) == Some(","))
            // "think about it. go north": a verb that takes any words may have swallowed a remark.
            || (!is_alone && head.takes().is_raw() && self.only_tells(head) && self.has_strangers(head, end))
            || self.is_a_call_for_time(start, head, end);
        if is_doubtful {
            return Err(Stray::word(head.start));
        }
        let is_free_text = matches!(head.takes(), Takes::Speech | Takes::Line);
        let marked = start..if is_free_text { head.end - 1 } else { end };
        let has_question_mark = self.has_mark(marked, '?') && frame != Frame::Request;
        if (has_question_mark && !self.only_tells(head)) || (!is_free_text && self.trails_off(end)) {
            return Err(Stray::word(head.start));
        }
        let allowed = match () {
            () if has_question_mark || is_asking_or_telling(head.first_word(), &head.phrase) => Cost::Nothing,
            () if head.is_gerund && frame == Frame::Bare => Cost::Slight,
            () => Cost::Real,
        };
        let gap: CompactString = self.words.gap_before(head.end).chars().filter(|&mark| mark != '?').collect();
        let mut text = [head.phrase.as_str(), if gap.is_empty() { " " } else { &gap }, &tail].concat();
        text.truncate(text.trim_end().len());
        Ok(Order {
            text,
            end,
            allowed,
            verb: Some(Said { phrase: head.phrase.clone(), takes: head.takes() }),
            object,
            frame,
        })
    }

    /// Whether the words after a verb, up to `end`, are more than `look` or a name could account for.
    fn has_strangers(&self, head: &Head, end: usize) -> bool {
        let is_strange = |at: usize| self.name_at(None, at).is_none() && !is_padding(self.words.phrase(at..at + 1));
        head.quest_verb().is_some_and(|verb| verb != self.quest.grammar().examine)
            && (head.end..end).any(|at| is_strange(at) && !self.quest.is_a_figure(self.words.phrase(at..at + 1)))
    }

    /// The words after a verb that matter, where they end, and what they name.
    fn tail_of(&self, head: &Head) -> Result<(String, usize, Option<Object>), Stray> {
        let end = match (head.takes(), head.builtin()) {
            (Takes::Line, _) => self.words.len(),
            (Takes::Speech, _) => self.end_of_speech(head),
            (_, Some(Builtin::Yes)) => return self.end_of_yes(head.end).map(|end| (String::new(), end, None)),
            _ => {
                let mut tail = Tail::new(self, head.quest_verb(), head.first_word(), head.takes(), head.end);
                return tail.read().map(|()| (tail.text, tail.at, tail.object));
            }
        };
        let spoken = self.words.verbatim(head.end..end);
        let marks_before = self.words.gap_before(head.end).trim_start();
        Ok((spoken.strip_prefix(marks_before).unwrap_or(spoken).to_owned(), end, None))
    }

    /// Whether a clause takes back the rest of its line, or makes a joke of it: "go back, no", "go back and die".
    fn is_a_second_thought(&self, head: &Head, tail: &str) -> bool {
        match head.builtin() {
            Some(Builtin::No | Builtin::Undo) => true,
            Some(Builtin::Abandon) => !Builtin::confirms_abandoning(&super::key(tail)),
            // "shout go back and run"
            Some(builtin) if builtin.is_stock() => !tail.trim().is_empty(),
            _ => false,
        }
    }

    /// "Wait, let me look" and "no, wait" ask for a moment to think, and not for a turn to pass.
    fn is_a_call_for_time(&self, start: usize, head: &Head, end: usize) -> bool {
        if head.phrase != "wait" || end != head.end {
            return false;
        }
        let is_cried = self.words.gap_before(end).contains('!') || self.words.word(end) == Some(",");
        let goes_on = self.next_clause(end).is_some_and(|next| matches!(self.words.phrase(end..next), "" | ","));
        let is_startled = |at| matches!(self.words.word(at), Some("no" | "nope" | "nah" | "oh" | "hey" | "actually"));
        let is_afterthought = self.is_after_comma(start) && self.next_clause(end).is_none();
        (is_cried && goes_on) || is_afterthought || (start..head.end).any(is_startled)
    }

    fn without_verb(&self, start: usize, previous: Option<&Order>) -> Result<Order, Stray> {
        let mut tail = Tail::new(self, None, "", Takes::Thing, start);
        let read = tail.read();
        let (end, stray) = (tail.at, Stray::word(tail.unknown.unwrap_or(start)));
        if let Err(stray) = read {
            let is_called = |object: &&Object| object.sort == Sort::Character && object.words.start == start;
            let called = tail.object.as_ref().filter(is_called).filter(|object| self.has_a_verb_at(object.words.end));
            return Err(called.map_or(stray, |object| Stray::address(object.words.start)));
        }
        let object = tail.object.clone().ok_or(stray)?;
        if self.has_mark(start..end, '?') || self.trails_off(end) || self.words.is_quoted(start) {
            return Err(stray);
        }
        let order = |text: &str, verb| Order {
            text: text.trim().to_owned(),
            end,
            allowed: Cost::Real,
            verb,
            object: Some(object.clone()),
            frame: previous.map_or(Frame::Bare, |previous| previous.frame),
        };
        // "through B" is an order to go, and "at home" is not.
        let first = self.words.word(start).unwrap_or_default();
        let leads_there = matches!(first, "to" | "toward" | "towards" | "through" | "into" | "at" | "on");
        if object.sort == Sort::Way
            && part(first) == Part::Preposition
            && (!leads_there || self.words.phrase(start..end) == "at home")
        {
            return Err(Stray::word(start));
        }
        let next = self.next_clause(end);
        if previous.is_none() && next.is_none() {
            return Ok(order(&tail.text, None));
        }
        // In a chain, a word that names nothing is likelier to be a remark than a noun.
        let is_figure = first.starts_with(|c: char| c.is_ascii_digit());
        if tail.unknown.is_some() && !is_figure {
            return Err(stray);
        }
        if let Some(verb) = previous.and_then(|previous| self.verb_to_borrow(previous, &object)) {
            return Ok(order(&format!("{} {}", verb.phrase, tail.text), Some(verb.clone())));
        }
        let is_set_off_by_comma = self.is_after_comma(start) || next.is_some_and(|next| self.is_after_comma(next));
        match object.sort {
            Sort::Way => Ok(order(&tail.text, None)),
            Sort::Character => Err(Stray::address(object.words.start)),
            Sort::Thing if is_set_off_by_comma && !is_figure => Err(stray),
            Sort::Thing => Ok(order(&tail.text, None)),
        }
    }

    /// "Open A and B" opens both. "Open A. B" and "open A, A" open a door and then go through one.
    fn verb_to_borrow<'o>(&self, previous: &'o Order, object: &Object) -> Option<&'o Said> {
        let (verb, earlier) = (previous.verb.as_ref()?, previous.object.as_ref()?);
        let nouns = |object: &Object| self.quest.nouns(None, self.words.phrase(object.words.clone()));
        let is_new_sentence = self.end_of_sentence(previous.end) < object.words.start;
        let is_the_same_way = object.sort == Sort::Way && !nouns(object).is_empty() && nouns(object) == nouns(earlier);
        let is_alike = earlier.sort == object.sort && !is_the_same_way;
        let carries_over = !is_new_sentence || (verb.takes == Takes::Things && object.sort == Sort::Thing);
        (is_alike && carries_over).then_some(verb)
    }

    /// Where the words start that are more than interjections.
    pub(super) fn after_interjections(&self) -> usize {
        interjections(self.words, 0).last().copied().unwrap_or(0)
    }

    pub(super) fn name_at(&self, verb: Option<VerbId>, at: usize) -> Option<(Sort, usize)> {
        self.words.longest(at, self.quest.longest_noun(), |phrase| self.quest.sort_of(verb, phrase))
    }
}

/// Whether a way of saying a verb is a question or a statement in itself: "what now", "I'm stuck".
fn is_asking_or_telling(first_word: &str, phrase: &str) -> bool {
    let is_question =
        is_question_word(first_word) && !matches!(phrase, "do it" | "do nothing" | "do it again" | "do that again");
    let is_statement = matches!(first_word, "im" | "i") && phrase.contains(' ');
    is_question
        || is_statement
        || matches!(phrase, "stuck" | "lost" | "think" | "now what" | "to do")
        || (first_word == "where" && phrase != "where")
}
