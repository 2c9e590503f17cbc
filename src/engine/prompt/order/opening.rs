//! What comes before the verb of an order: interjections, then one frame, then softeners.
//!
//! In "ok, could you just open it", those are "ok", "could you" and "just".

use super::vocabulary::{
    ANSWERS, DETERMINERS, INTENTIONS, INTERJECTIONS, Phrases, REQUESTS, SHOWINGS, SOFTENERS, SUBJECTS, UNDER_WAY,
    WISHES,
};
use crate::engine::prompt::words::Words;
use crate::engine::sort::SortOn;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Frame {
    /// "take it"
    Bare,
    /// "I take it"
    Subject,
    /// "I want to take it", "let's take it"
    Intention,
    /// "could you take it?"
    Request,
    /// "I'm taking it"
    UnderWay,
    /// "show me the score"
    Showing,
}

/// One way to read the start of a clause.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) frame: Frame,
    /// Where the verb would be.
    pub(super) end: usize,
}

/// Every way to read the words from `start` as an opening, longest first. The last is no opening at all.
pub(super) fn openings(words: &Words, start: usize) -> Vec<Opening> {
    // One word is the whole order, or no order.
    if start + 1 >= words.len() {
        return vec![Opening { frame: Frame::Bare, end: start }];
    }
    let mut found = Vec::new();
    for at in interjections(words, start) {
        found.push(Opening { frame: Frame::Bare, end: at });
        softened(words, Frame::Bare, at, &mut found);
        for (frame, end) in frames(words, at) {
            found.push(Opening { frame, end });
            softened(words, frame, end, &mut found);
        }
    }
    found.sort_on(|opening| std::cmp::Reverse(opening.end));
    found
}

/// `start`, and where each of a run of interjections ends.
pub(super) fn interjections(words: &Words, start: usize) -> Vec<usize> {
    let mut ends = vec![start];
    let mut at = start;
    loop {
        let answer = ANSWERS.lengths_at(words, at).find(|length| words.word(at + length) == Some(","));
        let Some(length) = answer.or(INTERJECTIONS.longest_at(words, at)) else { return ends };
        at += length;
        // A single full stop would end the clause: "ok. go north" says yes first.
        let dots = (at..).take_while(|&at| words.word(at) == Some(".")).count();
        at += if dots > 1 { dots } else { usize::from(words.word(at) == Some(",")) };
        ends.push(at);
    }
}

fn frames(words: &Words, at: usize) -> Vec<(Frame, usize)> {
    let mut found = Vec::new();
    let mut add = |phrases: &Phrases, frame: Frame, at: usize| {
        found.extend(phrases.lengths_at(words, at).map(|length| (frame, at + length)));
    };
    add(&INTENTIONS, Frame::Intention, at);
    add(&WISHES, Frame::Intention, at);
    add(&REQUESTS, Frame::Request, at);
    add(&UNDER_WAY, Frame::UnderWay, at);
    if SUBJECTS.longest_at(words, at).is_some() {
        add(&SUBJECTS, Frame::Subject, at);
        let stress = usize::from(matches!(words.word(at + 1), Some("just" | "really" | "also")));
        add(&WISHES, Frame::Intention, at + 1 + stress);
    }
    for end in SHOWINGS.lengths_at(words, at).map(|length| at + length) {
        let determiner = words.word(end).is_some_and(|word| DETERMINERS.has(word) || word == "some");
        found.push((Frame::Showing, end + usize::from(determiner)));
    }
    found
}

fn softened(words: &Words, frame: Frame, mut at: usize, found: &mut Vec<Opening>) {
    while let Some(length) = SOFTENERS.longest_at(words, at) {
        at += length;
        found.push(Opening { frame, end: at });
    }
}
