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

pub(super) mod idiom;
mod opening;
mod tail;
pub(super) mod vocabulary;

use std::ops::Range;

use self::opening::{Frame, Opening, interjections, openings};
use self::tail::Tail;
use self::vocabulary::{ASIDES, CURIOSITY, HOPES, INTERJECTIONS, Part, STATES, is_padding, part};
use super::grammar::{Act, Entry, Takes};
use super::parse::{Parser, n_is_a_way};
use super::shared::Shared;
use super::small::{Small, is_question_word, small};
use super::words::Words;
use crate::engine::quest::{Cost, Quest, Sort};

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
    phrase: String,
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

/// A verb where a clause needs one.
struct Head<V> {
    /// Nothing, for a verb that only the world knows.
    entry: Option<Entry<V>>,
    /// In its plain form: "pick up", for "picking up".
    phrase: String,
    end: usize,
    is_gerund: bool,
}

impl<V: Copy> Head<V> {
    fn takes(&self) -> Takes {
        self.entry.map_or(Takes::Words, |(_, verb)| verb.takes)
    }

    fn first_word(&self) -> &str {
        self.phrase.split(' ').next().unwrap_or_default()
    }

    fn quest_verb(&self) -> Option<V> {
        self.entry.and_then(|(act, _)| if let Act::Quest(verb) = act { Some(verb) } else { None })
    }

    fn shared(&self) -> Option<Shared> {
        self.entry.and_then(|(act, _)| if let Act::Shared(shared) = act { Some(shared) } else { None })
    }
}

pub(super) struct Checker<'a, Q: Quest> {
    pub(super) quest: &'a Q,
    pub(super) words: &'a Words<'a>,
}

impl<Q: Quest> Checker<'_, Q> {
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
        let name_end = self.name_at(None, start).map_or(start, |(_, length)| start + length);
        openings.retain(|opening| opening.end == start || opening.end >= name_end);
        if let Some(order) = openings.iter().find_map(|&opening| self.idiom(start, opening, previous)) {
            return order;
        }
        // The verb that ends last, and of those the longest: "keep going" is one verb, and not "keep" and "going".
        let mut heads: Vec<_> = openings.iter().filter_map(|&opening| Some((opening, self.head(opening)?))).collect();
        heads.sort_by_key(|(opening, head)| (std::cmp::Reverse(head.end), opening.end));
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

    /// The verb after `opening`, if there is one and its form suits the frame.
    fn head(&self, Opening { frame, end: at }: Opening) -> Option<Head<Q::Verb>> {
        let head = self.verb_at(at)?;
        // "go get it", "go exploring"
        let inner = (head.phrase == "go" && self.name_at(head.quest_verb(), at + 1).is_none())
            .then(|| self.verb_at(at + 1).filter(|inner| inner.quest_verb().is_some()))
            .flatten()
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

    fn verb_at(&self, at: usize) -> Option<Head<Q::Verb>> {
        let word = self.words.word(at)?;
        let parser = Parser::new(self.quest, self.words, None);
        let known = parser.verb_before_name(at).filter(|&(_, length)| !parser.is_name_not_verb(at, length));
        // The world's own verbs come before the prompt's stock remarks: "sit on the chair", "play the harp".
        let is_stock = |(act, _): Entry<Q::Verb>| match act {
            Act::Shared(Shared::Help) => Shared::is_also_a_deed(word) && !self.ends_at(at + 1),
            Act::Shared(shared) => shared.is_stock(),
            Act::Quest(_) => false,
        };
        match known {
            // "I wonder" is no call for the inventory.
            Some((_, 1)) if word == "i" && !self.ends_at(at + 1) => None,
            Some((entry, length)) if !(length == 1 && is_stock(entry) && self.quest.has_verb(word)) => {
                let stem = Q::grammar().stem_of(word);
                let rest = &self.words.phrase(at..at + length)[word.len()..];
                let phrase = [stem.as_deref().unwrap_or(word), rest].concat();
                Some(Head { entry: Some(entry), phrase, end: at + length, is_gerund: stem.is_some() })
            }
            _ if part(word) == Part::Content && self.quest.has_verb(word) => Some(Head {
                entry: None,
                phrase: self.words.typed(at..at + 1).to_owned(),
                end: at + 1,
                is_gerund: false,
            }),
            _ => None,
        }
    }

    fn only_tells(&self, head: &Head<Q::Verb>) -> bool {
        head.quest_verb().is_some_and(|verb| self.quest.only_tells(verb))
            || head.shared().is_some_and(Shared::only_tells)
    }

    fn with_verb(
        &self,
        start: usize,
        frame: Frame,
        head: &Head<Q::Verb>,
        previous: Option<&Order>,
    ) -> Result<Order, Stray> {
        let (tail, end, object) = self.tail_of(head)?;
        let verb_start = head.end - head.phrase.split(' ').count();
        let is_alone = previous.is_none() && self.next_clause(end).is_none();
        let is_doubtful = self.words.is_quoted(verb_start)
            // "go back and I die"
            || (frame == Frame::Subject && previous.is_some_and(|previous| previous.frame == Frame::Bare))
            // "right then"
            || (INTERJECTIONS.has(&head.phrase) && self.words.word(end) == Some("then") && is_alone)
            || (!is_alone && self.is_a_second_thought(head, &tail))
            // To a server that may know any word, "cat, go south" would start with a verb.
            || (head.entry.is_none() && self.quest.is_remote() && self.words.word(head.end) == Some(","))
            // "think about it. go north": a verb that takes any words may have swallowed a remark.
            || (!is_alone && head.takes().is_raw() && self.only_tells(head) && self.has_strangers(head, end))
            || self.is_a_call_for_time(start, head, end);
        if is_doubtful {
            return Err(Stray::word(verb_start));
        }
        let is_free_text = matches!(head.takes(), Takes::Speech | Takes::Line);
        let marked = start..if is_free_text { head.end - 1 } else { end };
        let has_question_mark = self.has_mark(marked, '?') && frame != Frame::Request;
        if (has_question_mark && !self.only_tells(head)) || (!is_free_text && self.trails_off(end)) {
            return Err(Stray::word(verb_start));
        }
        let allowed = match () {
            () if has_question_mark || is_asking_or_telling(head.first_word(), &head.phrase) => Cost::Nothing,
            () if head.is_gerund && frame == Frame::Bare => Cost::Slight,
            () => Cost::Real,
        };
        let gap = self.words.gap_before(head.end).replace('?', "");
        Ok(Order {
            text: [head.phrase.as_str(), if gap.is_empty() { " " } else { &gap }, &tail].concat().trim().to_owned(),
            end,
            allowed,
            verb: Some(Said { phrase: head.phrase.clone(), takes: head.takes() }),
            object,
            frame,
        })
    }

    /// Whether the words after a verb, up to `end`, are more than `look` or a name could account for.
    fn has_strangers(&self, head: &Head<Q::Verb>, end: usize) -> bool {
        let is_strange = |at: usize| self.name_at(None, at).is_none() && !is_padding(self.words.phrase(at..at + 1));
        head.quest_verb().is_some_and(|verb| verb != Q::EXAMINE)
            && (head.end..end).any(|at| is_strange(at) && !self.quest.is_a_figure(self.words.phrase(at..at + 1)))
    }

    /// The words after a verb that matter, where they end, and what they name.
    fn tail_of(&self, head: &Head<Q::Verb>) -> Result<(String, usize, Option<Object>), Stray> {
        let end = match (head.takes(), head.shared()) {
            (Takes::Line, _) => self.words.len(),
            (Takes::Speech, _) => self.end_of_speech(head),
            (_, Some(Shared::Yes)) => return self.end_of_yes(head.end).map(|end| (String::new(), end, None)),
            _ => {
                let mut tail = Tail::new(self, head.quest_verb(), head.first_word(), head.takes(), head.end);
                return tail.read().map(|()| (tail.text, tail.at, tail.object));
            }
        };
        let spoken = self.words.verbatim(head.end..end);
        let marks_before = self.words.gap_before(head.end).trim_start();
        Ok((spoken.strip_prefix(marks_before).unwrap_or(spoken).to_owned(), end, None))
    }

    /// "yes please" and "ok, do it" agree. "ok so" and "yeah right" may not.
    fn end_of_yes(&self, mut at: usize) -> Result<usize, Stray> {
        loop {
            let next = at + usize::from(self.words.word(at) == Some(","));
            let agreement =
                Q::grammar().verb_at(self.words, next).filter(|((act, _), _)| *act == Act::Shared(Shared::Yes));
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
    fn end_of_speech(&self, head: &Head<Q::Verb>) -> usize {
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
                && self.verb_at(at).is_some_and(|verb| verb.shared() != Some(Shared::Greet));
            if is_an_order || self.words.gap_before(at).contains(':') {
                return end;
            }
        }
        end
    }

    /// Whether a clause takes back the rest of its line, or makes a joke of it: "go back, no", "go back and die".
    fn is_a_second_thought(&self, head: &Head<Q::Verb>, tail: &str) -> bool {
        match head.shared() {
            Some(Shared::No | Shared::Undo) => true,
            Some(Shared::Abandon) => !Shared::confirms_abandoning(&super::key(tail)),
            // "shout go back and run"
            Some(shared) if shared.is_stock() => !tail.trim().is_empty(),
            _ => false,
        }
    }

    /// "Wait, let me look" and "no, wait" ask for a moment to think, and not for a turn to pass.
    fn is_a_call_for_time(&self, start: usize, head: &Head<Q::Verb>, end: usize) -> bool {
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

    /// The orders that a line seems to be about, from word `from` on, though it does not give them.
    pub(super) fn orders_within(&self, from: usize) -> Vec<String> {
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
    fn could_be_meant(&self, head: &Head<Q::Verb>, at: usize) -> bool {
        let does_something = match head.shared() {
            Some(shared) => matches!(shared, Shared::Quit | Shared::Abandon),
            None => !self.only_tells(head) && !matches!(head.takes(), Takes::Speech | Takes::Line),
        };
        let is_auxiliary = matches!(head.first_word(), "have" | "want" | "need" | "would" | "id" | "think");
        let is_everyday = part(head.first_word()) != Part::Content || head.phrase.len() == 1;
        let is_a_noun_here = self.words.word(at.wrapping_sub(1)).is_some_and(|word| part(word) == Part::Determiner);
        let is_unknown = head.entry.is_none() && self.quest.is_remote();
        does_something && !is_auxiliary && !is_a_noun_here && !is_unknown && (!is_everyday || self.ends_at(head.end))
    }

    /// Where the words start that are more than interjections.
    pub(super) fn after_interjections(&self) -> usize {
        interjections(self.words, 0).last().copied().unwrap_or(0)
    }

    pub(super) fn name_at(&self, verb: Option<Q::Verb>, at: usize) -> Option<(Sort, usize)> {
        self.words.longest(at, self.quest.longest_noun(), |phrase| self.quest.sort_of(verb, phrase))
    }

    fn has_a_verb_at(&self, at: usize) -> bool {
        openings(self.words, at).into_iter().filter_map(|opening| self.head(opening)).any(|head| {
            // To a server that may know any word, only the prompt's own verbs start a new command.
            head.entry.is_some() || !self.quest.is_remote()
        })
    }

    /// "n" is "and", except where it is a way to go or all that is left.
    fn is_and(&self, at: usize) -> bool {
        match self.words.word(at) {
            Some("n") => at + 1 < self.words.len() && !n_is_a_way(self.quest),
            word => word.and_then(small) == Some(Small::And),
        }
    }

    fn is_joint(&self, at: usize) -> bool {
        self.is_and(at) || self.words.word(at).and_then(small) == Some(Small::Then)
    }

    /// Whether a clause could end before word `at`.
    fn ends_at(&self, at: usize) -> bool {
        at >= self.words.len() || self.is_joint(at)
    }

    /// The first word from `at` that does more than join clauses or thank the game.
    fn after_joints(&self, mut at: usize) -> usize {
        while self.is_joint(at) {
            at += 1;
            let ends_the_line = |length: &usize| (at + length..self.words.len()).all(|at| self.is_joint(at));
            if at > 1 && (HOPES.longest_at(self.words, at).filter(ends_the_line).is_some() || self.is_curious(at)) {
                return self.words.len();
            }
            let is_a_command = |length: &usize| Q::grammar().is_verb(self.words.phrase(at..at + length));
            let aside = ASIDES.longest_at(self.words, at).filter(|length| self.ends_at(at + length));
            at += aside
                .filter(|length| !is_a_command(length) || self.words.phrase(at..at + 1).starts_with("thank"))
                .unwrap_or(0);
        }
        at
    }

    /// Whether the rest of the line only looks forward to the result: "see what he does".
    fn is_curious(&self, at: usize) -> bool {
        CURIOSITY.longest_at(self.words, at).is_some() && (at..self.words.len() - 1).all(|at| !self.is_joint(at))
    }

    /// Where the clause after word `from` starts, if there is one.
    pub(super) fn next_clause(&self, from: usize) -> Option<usize> {
        Some(self.after_joints(from)).filter(|&at| at < self.words.len())
    }

    fn end_of_sentence(&self, from: usize) -> usize {
        let is_end = |&at: &usize| matches!(self.words.word(at), Some("." | ";")) && !self.words.is_quoted(at);
        (from..self.words.len()).find(is_end).unwrap_or(self.words.len())
    }

    fn is_after_comma(&self, at: usize) -> bool {
        self.words.word(at.wrapping_sub(1)) == Some(",")
    }

    /// Whether `mark` stands among these words or just after them.
    fn has_mark(&self, words: Range<usize>, mark: char) -> bool {
        let end = self.after_joints(words.end);
        (words.start + 1..=end).any(|at| self.words.gap_before(at).contains(mark))
    }

    /// "go back..."
    fn trails_off(&self, end: usize) -> bool {
        self.words.phrase(end..end + 2) == ". ."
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
