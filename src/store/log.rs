//! The log: one JSON line for each command, with what was shown. It is read a part at a time, never whole.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::engine::play::Deed;
use crate::engine::text::{Block, printable};

/// Enough for some hundreds of commands.
const TAIL: u64 = 128 << 10;
/// A longer line is damage, and is passed over.
const LONGEST_LINE: u64 = 8 << 20;
/// A span ends once it has this many bytes.
const SPAN_BYTES: u64 = 64 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry<'a> {
    /// Counts from 0, which is the opening.
    pub(crate) n: u64,
    pub(crate) turn: u32,
    pub(crate) typed: Option<Cow<'a, str>>,
    /// The commands that `typed` came to. The first release did not log them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) plain: Option<Cow<'a, [String]>>,
    pub(crate) shown: Cow<'a, [Block]>,
    #[serde(default, skip_serializing_if = "<[Deed]>::is_empty")]
    pub(crate) deeds: Cow<'a, [Deed]>,
    /// The deeds' lines in the timeline. The first release logged only these.
    #[serde(default, skip_serializing_if = "<[String]>::is_empty")]
    pub(crate) milestones: Cow<'a, [String]>,
}

impl Entry<'_> {
    /// Safe to show. Nothing, for a damaged line.
    pub(super) fn read(line: &[u8]) -> Option<Entry<'static>> {
        let mut entry: Entry = serde_json::from_slice(line).ok()?;
        entry.typed = entry.typed.map(|typed| printable(&typed).into_owned().into());
        entry.shown.to_mut().iter_mut().for_each(Block::disinfect);
        Some(entry)
    }

    pub(super) fn write(&self, lines: &mut Vec<u8>) {
        // Strings and numbers can't fail to go into memory.
        let _ = serde_json::to_writer(&mut *lines, self);
        lines.push(b'\n');
    }
}

/// Enough of an entry to index it.
#[derive(Deserialize)]
struct Outline {
    n: u64,
    #[serde(rename = "shown")]
    _shown: IgnoredAny,
    milestones: Option<IgnoredAny>,
}

/// Adjacent lines of the file, whose entries have consecutive numbers.
struct Span {
    bytes: std::ops::Range<u64>,
    first: u64,
    count: u64,
    has_milestones: bool,
}

/// The entries that happened, as an index into the log file.
///
/// The log is written before the state, so a crash can leave entries that never happened. They are
/// past the state's count, or a later line has the same number.
pub(crate) struct Entries {
    file: File,
    spans: Vec<Span>,
}

impl Entries {
    /// The first `count` entries.
    pub(super) fn open(path: &Path, count: u64) -> io::Result<Self> {
        Self::index(File::open(path)?, count, 0)
    }

    /// Those of the first `count` entries that are near the end of the file.
    pub(super) fn open_tail(path: &Path, count: u64) -> io::Result<Self> {
        let file = File::open(path)?;
        let start = file.metadata()?.len().saturating_sub(TAIL);
        Self::index(file, count, start)
    }

    fn index(mut file: File, count: u64, start: u64) -> io::Result<Self> {
        file.seek(SeekFrom::Start(start))?;
        let mut reader = BufReader::with_capacity(SPAN_BYTES as usize, &file);
        let (mut spans, mut line, mut end) = (Vec::new(), Vec::new(), start);
        loop {
            line.clear();
            let length = (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
            if length == 0 {
                return Ok(Self { file, spans });
            }
            let bytes = end..end + length;
            end = bytes.end;
            if let Some(Outline { n, milestones, .. }) = serde_json::from_slice(&line).ok()
                && n < count
            {
                add_line(&mut spans, Span { bytes, first: n, count: 1, has_milestones: milestones.is_some() });
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.spans.iter().map(|span| span.count as usize).sum()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Entry<'static>> {
        self.starting_at(0)
    }

    /// All but the first `position` entries.
    pub(crate) fn starting_at(&self, position: usize) -> impl Iterator<Item = Entry<'static>> {
        let mut to_skip = position;
        self.spans.iter().flat_map(move |span| {
            let skipped = to_skip.min(span.count as usize);
            to_skip -= skipped;
            self.read(span, skipped)
        })
    }

    pub(crate) fn with_milestones(&self) -> impl Iterator<Item = Entry<'static>> {
        let spans = self.spans.iter().filter(|span| span.has_milestones);
        spans.flat_map(|span| self.read(span, 0)).filter(|entry| !entry.milestones.is_empty())
    }

    /// A span that can no longer be read has no entries.
    fn read(&self, span: &Span, skipped: usize) -> Vec<Entry<'static>> {
        if skipped == span.count as usize {
            return Vec::new();
        }
        let (mut file, mut bytes) = (&self.file, vec![0; (span.bytes.end - span.bytes.start) as usize]);
        if file.seek(SeekFrom::Start(span.bytes.start)).and_then(|_| file.read_exact(&mut bytes)).is_err() {
            return Vec::new();
        }
        bytes.split(|&byte| byte == b'\n').take(span.count as usize).skip(skipped).filter_map(Entry::read).collect()
    }
}

/// A line replaces every earlier one that has its number or a higher one.
fn add_line(spans: &mut Vec<Span>, line: Span) {
    while spans.last().is_some_and(|last| last.first >= line.first) {
        spans.pop();
    }
    if let Some(last) = spans.last_mut() {
        let follows = last.bytes.end == line.bytes.start && last.first + last.count == line.first;
        if follows && last.bytes.end - last.bytes.start < SPAN_BYTES {
            last.bytes.end = line.bytes.end;
            last.count += 1;
            last.has_milestones |= line.has_milestones;
            return;
        }
        last.count = last.count.min(line.first - last.first);
    }
    spans.push(line);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        /// Each step writes the next entry, or junk, or goes back some entries as a crash does.
        #[test]
        fn the_index_gives_the_entries_that_happened(steps in prop::collection::vec(0..40_u64, 0..200), from in 0..99_usize) {
            let (mut text, mut happened) = (String::new(), Vec::new());
            for (turn, step) in (0_u32..).zip(steps) {
                match step {
                    0 => text += "{\"n\":0,\"tu\n",
                    1..4 => happened.truncate(happened.len().saturating_sub(step.pow(2) as usize)),
                    _ => {
                        let (n, typed) = (happened.len(), "x".repeat(200 * step as usize));
                        text += &format!("{{\"n\":{n},\"turn\":{turn},\"typed\":\"{typed}\",\"shown\":[]}}\n");
                        happened.push(turn);
                    }
                }
            }
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(file.path(), text).unwrap();
            let entries = Entries::open(file.path(), happened.len() as u64).unwrap();
            prop_assert_eq!(entries.len(), happened.len());
            prop_assert!(entries.starting_at(from).map(|entry| entry.turn).eq(happened.into_iter().skip(from)));
        }
    }
}
