//! Decides what of a run is written, and when. Whatever the disk refuses is tried again at the next call.

use std::io;
use std::sync::Arc;

use super::allowance::{LARGEST_LOG, MOST_COMMANDS, RUN_IS_FULL};
use super::finale::Finale;
use super::folder::{Folder, LOG};
use super::header::Header;
use super::log::Entry;
use super::record::Record;
use super::score_file::ScoreFile;
use super::{Home, reserve};
use crate::content::shown;
use crate::engine::play::{Deed, Ending, Run};
use crate::engine::prompt::Reply;

/// A run that has not begun waits in memory, up to this much log.
const LARGEST_PRELUDE: usize = 1 << 20;
/// While the disk refuses, this much log waits for it. Past that the log has a gap; the state never does.
const LARGEST_BACKLOG: usize = 8 << 20;

pub(crate) struct Save {
    home: Home,
    header: Header,
    world: Arc<str>,
    folder: Folder,
    entries: u64,
    log_size: u64,
    /// Log lines that are not on disk yet.
    backlog: Vec<u8>,
    /// How many entries the state on disk counts. Nothing, until the run has been written.
    saved: Option<u64>,
    /// How many entries there were at the last sync.
    synced: Option<u64>,
    score_file: ScoreFile,
}

impl Save {
    /// Touches nothing until [`Save::commit`] has something worth keeping.
    pub(crate) fn new(home: Home, header: Header, world: Arc<str>) -> Self {
        let (folder, score_file) = (Folder::at(home.runs().join(&header.id)), home.score_file());
        Self {
            home,
            header,
            world,
            folder,
            entries: 0,
            log_size: 0,
            backlog: Vec::new(),
            saved: None,
            synced: None,
            score_file,
        }
    }

    pub(super) fn reopened(home: Home, record: &Record, world: Arc<str>, folder: Folder) -> Self {
        let (entries, log_size) = (record.entries, std::fs::metadata(folder.path.join(LOG)).map_or(0, |log| log.len()));
        Self { entries, log_size, saved: Some(entries), folder, ..Self::new(home, record.header.clone(), world) }
    }

    pub(crate) fn location(&self) -> String {
        shown(&self.home.root)
    }

    /// Whether the run is on a file system with no locks, where a second window can't be detected.
    pub(crate) fn lacks_locks(&self) -> bool {
        self.folder.lacks_locks
    }

    /// Why a guest's run can take no more commands, if it can't.
    pub(crate) fn why_full(&self) -> Option<&'static str> {
        (self.home.guest.is_some() && (self.entries > MOST_COMMANDS || self.log_size > LARGEST_LOG))
            .then_some(RUN_IS_FULL)
    }

    pub(crate) fn note(&mut self, typed: Option<&str>, reply: &Reply, deeds: &[Deed], turn: u32) {
        let (shown, milestones) = (reply.blocks.as_slice().into(), deeds.iter().filter_map(Deed::timeline).collect());
        let plain = typed.map(|_| reply.plain.as_slice().into());
        let entry = Entry {
            n: self.entries,
            turn,
            typed: typed.map(Into::into),
            plain,
            shown,
            deeds: deeds.into(),
            milestones,
        };
        if self.backlog.len() > LARGEST_BACKLOG {
            self.backlog.clear();
        }
        let before = self.backlog.len();
        entry.write(&mut self.backlog);
        self.log_size += (self.backlog.len() - before) as u64;
        self.entries += 1;
    }

    /// Puts all that has been noted on disk, and writes the whole run again if its files have gone.
    pub(crate) fn commit(&mut self, run: &Run) -> io::Result<()> {
        let is_written = self.saved.is_some();
        if !is_written && !self.header.is_kept(run.has_begun()) && self.backlog.len() < LARGEST_PRELUDE {
            return Ok(());
        }
        let is_in_place = is_written && self.folder.is_in_place();
        if is_in_place && self.saved == Some(self.entries) {
            return Ok(());
        }
        let line = self.record(run)?.line()?;
        if is_in_place {
            self.folder.append(&mut self.backlog, &line)?;
        } else {
            self.folder.write_whole(&self.world, &mut self.backlog, &line)?;
        }
        self.saved = Some(self.entries);
        Ok(())
    }

    /// Syncs the run to disk with only its latest state.
    pub(crate) fn sync(&mut self, run: &Run) -> io::Result<()> {
        self.commit(run)?;
        if self.saved.is_none() || self.synced == Some(self.entries) {
            return Ok(());
        }
        if !self.header.is_kept(run.has_begun()) {
            self.saved = None;
            return self.folder.remove();
        }
        let line = self.record(run)?.line()?;
        self.folder.sync(&line)?;
        self.synced = Some(self.entries);
        Ok(())
    }

    /// Records as much of an ending as the disk allows. Call it again while [`Finale::unrecorded`] is set.
    pub(crate) fn finish(&mut self, run: &Run) -> Option<Finale> {
        let finale = Finale::of(&self.header, run)?;
        let saved = if self.home.is_finished(&self.header.id) { Ok(()) } else { self.sync(run) };
        let stands = self.saved == Some(self.entries) || self.keep_in_reserve(run, &finale.ending).is_ok();
        let mut finale = self.home.record_ending(finale, &mut self.folder, self.entries, saved, &mut self.score_file);
        if stands && finale.rank.is_none() {
            finale.problems.push("The ending is kept, and will be scored as soon as it can be.".to_owned());
        }
        Some(finale)
    }

    fn keep_in_reserve(&self, run: &Run, ending: &Ending) -> io::Result<()> {
        if reserve::ending_file(&self.folder.path).is_some() {
            return Ok(());
        }
        reserve::keep_ending(&self.folder.path, &self.record(run)?, ending, &self.backlog)
    }

    fn record(&self, run: &Run) -> io::Result<Record> {
        Record::of(&self.header, self.entries, run)
    }
}
