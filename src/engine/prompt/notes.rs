//! Notes that the player writes to themselves. They are kept in the journal and in the run's story.

use super::Memory;
use super::reply::Reply;
use crate::engine::text::{Block, clip};

/// The log and the story keep every note whole. The save keeps this many, this wide.
const NOTES_KEPT: usize = 30;
const WIDEST_NOTE: usize = 200;

/// The text of a line that is marked as a note: "* text", "# text", "(text)" or "note to self: text".
pub(crate) fn note_in(line: &str) -> Option<&str> {
    let line = line.trim();
    let marked = ["*", "//", "-- ", ";"].iter().any(|mark| line.starts_with(mark))
        // "#12" is an item of the Realm.
        || line.strip_prefix('#').is_some_and(|rest| rest.parse::<u64>().is_err());
    let bracketed =
        [('(', ')'), ('[', ']')].iter().find_map(|&(open, close)| line.strip_prefix(open)?.strip_suffix(close));
    let labelled = [
        "note to self",
        "note:",
        "note ",
        "nb:",
        "nb ",
        "todo",
        "to do:",
        "memo:",
        "reminder",
        "remember to ",
        "remember:",
    ]
    .iter()
    .find_map(|label| line.split_at_checked(label.len()).filter(|(head, _)| head.eq_ignore_ascii_case(label)))
    .map(|(_, text)| text);
    let text = marked.then_some(line).or(bracketed).or(labelled)?;
    let text = text.trim_start_matches(['*', '#', '/', '-', ';', ':', ',', ' ']).trim_end_matches(['*', ' ']);
    (!text.is_empty()).then_some(text)
}

impl Memory {
    pub(super) fn keep_note(&mut self, text: &str, turn: u32) -> Reply {
        self.notes.drain(..self.notes.len().saturating_sub(NOTES_KEPT - 1));
        self.notes.push((turn, clip(text, WIDEST_NOTE).into_owned()));
        let reply = Reply::of(vec![Block::aside("(Noted. `journal` has your notes.)")]);
        Reply { acted: true, note: Some(text.to_owned()), ..reply }
    }

    /// Nothing, if there are none.
    pub(super) fn tell_notes(&self) -> Vec<Block> {
        if self.notes.is_empty() {
            return Vec::new();
        }
        let row =
            |(turn, text): &(u32, String)| (format!("Turn {turn}"), crate::engine::text::printable(text).into_owned());
        vec![Block::prose("Your notes:"), Block::list(self.notes.iter().map(row))]
    }
}
