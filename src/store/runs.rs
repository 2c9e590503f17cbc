//! Finds runs on disk, and opens them again.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use rayon::prelude::*;

use super::folder::{Folder, LOG, STATE, WORLD};
use super::log::{Entries, Entry};
use super::record::{Latest, Record};
use super::save::Save;
use super::{Home, files, is_run_id, reserve};
use crate::content::{self, Loaded, shown};
use crate::engine::play::{Run, rules_of};
use crate::engine::sort::SortOn;
use crate::engine::text::{list, printable, quote};

/// Fewer runs than this are not worth starting threads for.
const MANY_RUNS: usize = 200;
/// The last line of a state is nearly always within this many bytes of its end.
const USUAL_TAIL: u64 = 16 << 10;
/// No state file that the game wrote is larger.
const LONGEST_TAIL: u64 = 64 << 20;

#[derive(Default)]
pub(crate) struct Unfinished {
    /// The latest first.
    pub(crate) runs: Vec<Record>,
    /// A sentence for each save that can't be read.
    damaged: Vec<String>,
    /// A sentence for each run that has ended, and can't be recorded yet.
    pub(crate) unrecorded: Vec<String>,
}

impl Unfinished {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &String> {
        self.damaged.iter().chain(&self.unrecorded)
    }
}

/// A run that has not been moved to the finished ones.
pub(super) struct Found {
    pub(super) record: Record,
    /// In its state, or in its reserve.
    pub(super) has_ended: bool,
}

/// A run that is ready to go on, and is this process's alone.
pub(crate) struct Opened {
    pub(crate) run: Run,
    pub(crate) record: Record,
    pub(crate) save: Save,
    /// The end of its log.
    pub(crate) history: Vec<Entry<'static>>,
    pub(crate) notice: Option<String>,
}

/// A finished run, read and not touched.
pub(crate) struct Recording {
    pub(crate) record: Record,
    pub(crate) world: Loaded,
    pub(crate) entries: Entries,
}

impl Home {
    pub(super) fn runs(&self) -> PathBuf {
        self.own_folder().join("runs")
    }

    pub(super) fn finished(&self) -> PathBuf {
        self.root.join("runs").join("finished")
    }

    pub(super) fn find(&self, id: &str) -> anyhow::Result<Found> {
        let folder = self.runs().join(id);
        let record = latest(&folder)?.record;
        let has_ended = record.outcome.is_some() || reserve::ending_file(&folder).is_some();
        Ok(Found { record, has_ended })
    }

    /// Records any run that ended as its game was killed or its disk was full, and gives the rest.
    pub(crate) fn settle_ended(&self) -> Unfinished {
        let ids = ids(&self.runs());
        let all: Vec<anyhow::Result<Found>> = if ids.len() < MANY_RUNS {
            ids.iter().map(|id| self.find(id)).collect()
        } else {
            ids.par_iter().map(|id| self.find(id)).collect()
        };
        let (mut unfinished, mut score_file) = (Unfinished::default(), self.score_file());
        for (id, found) in ids.iter().zip(all) {
            // Another game may have finished it a moment ago.
            let is_there = || self.runs().join(id).exists();
            match found {
                Ok(Found { has_ended: true, .. }) => {
                    let error = self.finish_ended(id, &mut score_file).err().filter(|_| is_there());
                    let problem = error.map(|error| format!("run {id} has ended, and is not yet put away ({error:#})"));
                    unfinished.unrecorded.extend(problem);
                }
                Ok(Found { record, .. }) if record.header.is_kept(record.snapshot.begun) => {
                    unfinished.runs.push(record)
                }
                Ok(_) => {}
                Err(error) => unfinished.damaged.extend(is_there().then(|| format!("{error:#}"))),
            }
        }
        unfinished
    }

    /// The runs that can be resumed, once those that have ended are settled.
    pub(crate) fn unfinished(&self) -> Unfinished {
        let mut found = self.settle_ended();
        // An ending may have reached the score file and not the save. It is final all the same.
        if !found.runs.is_empty() {
            let scored = self.score_file().run_ids();
            found.runs.retain(|record| !scored.contains(&record.header.id));
        }
        found.runs.sort_on(|record| std::cmp::Reverse(record.played));
        found
    }

    /// The unfinished run whose id is or starts with `wanted`; by default, the latest.
    pub(crate) fn resume(&self, wanted: Option<&str>) -> anyhow::Result<Opened> {
        let unfinished = self.unfinished();
        let id = match (wanted, unfinished.runs.first()) {
            (None, Some(record)) => record.header.id.clone(),
            (None, None) => {
                let none = "there is no run to resume; `mini-adventure play` starts one".to_owned();
                let none = unfinished.damaged.is_empty().then_some(none);
                bail!("{}", none.into_iter().chain(unfinished.problems().cloned()).collect::<Vec<_>>().join("\n"))
            }
            (Some(wanted), _) => match (choose(&self.runs(), wanted)?, choose(&self.finished(), wanted)) {
                (Some(id), _) => id,
                (None, Ok(Some(id))) => bail!("run {id} is over; `mini-adventure replay {id}` shows it again"),
                (None, _) => {
                    bail!("there is no unfinished run {}; `mini-adventure resume --list` shows them", quote(wanted))
                }
            },
        };
        let mut opened = self.open(&id)?;
        let notices: Vec<String> = opened
            .notice
            .take()
            .into_iter()
            .chain(unfinished.problems().map(|problem| format!("Note: {problem}.")))
            .collect();
        opened.notice = Some(notices.join(" ")).filter(|notice| !notice.is_empty());
        Ok(opened)
    }

    fn open(&self, id: &str) -> anyhow::Result<Opened> {
        let folder = self.runs().join(id);
        let mut held = Folder::at(folder.clone());
        held.hold().map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => {
                anyhow!("run {id} is open in another window; `quit` there, or start a new game here")
            }
            _ => anyhow!("can't write to {}, so the run could not be kept: {error}", shown(&folder)),
        })?;
        let Latest { mut record, fell_back } = latest(&folder)?;
        let (world, run) = restore(&folder, &record)?;
        // Asked now that the lock is held, because the run may just have ended in another window.
        let has_ended =
            record.outcome.is_some() || run.game().outcome().is_some() || reserve::ending_file(&folder).is_some();
        if has_ended || self.score_file().run_ids().contains(id) {
            bail!("run {id} has ended, and an ending is final");
        }
        record.header.rules.take_if(|rules| *rules != rules_of(world.world.as_ref()));
        record.header.identity = world.identity.filter(|_| record.header.fingerprint.is_some());
        let mut notice = None;
        if fell_back {
            let copy = (1..)
                .map(|nth| folder.join(format!("state-damaged-{nth}")))
                .find(|copy| !copy.exists())
                .unwrap_or_default();
            fs::copy(folder.join(STATE), &copy)
                .with_context(|| format!("can't keep a copy of the damaged save in {}", shown(&folder)))?;
            notice = Some(format!(
                "The end of this save was damaged, so the run goes on from turn {}. The damaged file is kept as {}.",
                record.turn,
                shown(&copy)
            ));
        }
        // The log is only for show here, so the run goes on without it.
        let history = Entries::open_tail(&folder.join(LOG), record.entries);
        let history = history.map(|entries| entries.iter().collect()).unwrap_or_default();
        let _ = held.open_log();
        let save = Save::reopened(self.clone(), &record, world.text, held);
        Ok(Opened { run, record, save, history, notice })
    }

    /// The finished run whose id is or starts with `wanted`; by default, the last to end.
    pub(crate) fn recording(&self, wanted: Option<&str>) -> anyhow::Result<Recording> {
        let id = match wanted {
            Some(wanted) => choose(&self.finished(), wanted)?.ok_or_else(|| match choose(&self.runs(), wanted) {
                Ok(Some(id)) => anyhow!("run {id} is not over yet; `mini-adventure resume {id}` continues it"),
                _ => anyhow!("there is no finished run {}; `mini-adventure scores` gives their ids", quote(wanted)),
            })?,
            None => (self.scores().own().rev().map(|row| row.run.to_string()))
                .find(|id| is_run_id(id) && self.finished().join(id).is_dir())
                .context("there is no finished run yet; `mini-adventure play` starts one")?,
        };
        self.recording_of(&id)
    }

    /// The finished run that has this whole id.
    pub(crate) fn recording_of(&self, id: &str) -> anyhow::Result<Recording> {
        let folder = self.finished().join(id);
        if !is_run_id(id) || !folder.is_dir() {
            bail!("only the score of run {} is here, and not its log", quote(id));
        }
        let record = latest(&folder)?.record;
        self.check_may_see(record.header.setup.seed)?;
        let entries = Entries::open(&folder.join(LOG), record.entries)
            .with_context(|| format!("can't read {}", shown(&folder.join(LOG))))?;
        // A shipped world is still that world when a later release has reworded its file.
        let (name, fingerprint) = (record.header.world.clone(), record.header.fingerprint.clone());
        let world = own_world(&folder, &record)?;
        let identity = world.identity.clone().filter(|_| fingerprint.is_some());
        Ok(Recording { world: Loaded { name, fingerprint, identity, ..world }, record, entries })
    }
}

pub(super) fn ids(folder: &Path) -> Vec<String> {
    let names =
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut ids: Vec<String> = names.filter(|name| is_run_id(name)).collect();
    ids.sort();
    ids
}

/// The one run in `folder` whose id, or the part after its date, starts with `wanted`.
fn choose(folder: &Path, wanted: &str) -> anyhow::Result<Option<String>> {
    choose_among(ids(folder), wanted)
}

pub(super) fn choose_among(mut found: Vec<String>, wanted: &str) -> anyhow::Result<Option<String>> {
    found.retain(|id| {
        !wanted.is_empty() && (id.starts_with(wanted) || id.split('-').any(|part| part.starts_with(wanted)))
    });
    if found.len() > 1 {
        found.truncate(5);
        bail!("{} could be {}; give more of the id", quote(wanted), list(&found, "or"));
    }
    Ok(found.pop())
}

pub(super) fn latest(folder: &Path) -> anyhow::Result<Latest> {
    let path = folder.join(STATE);
    let read = |bytes| {
        let tail = files::read_tail(&path, bytes).with_context(|| format!("can't read the save {}", shown(&path)))?;
        Record::latest(&tail).map_err(|why| anyhow!("the save {} {why}, and has been left alone", shown(&path)))
    };
    let mut latest = read(USUAL_TAIL).or_else(|_| read(LONGEST_TAIL))?;
    if folder.file_name() != Some(latest.record.header.id.as_ref()) {
        bail!("the save {} belongs to run {}, and has been left alone", shown(&path), quote(&latest.record.header.id));
    }
    let Record { header, place, .. } = &mut latest.record;
    let own = [&mut header.world, &mut header.title, &mut header.setup.name, &mut header.setup.level, place];
    for text in own.into_iter().chain(header.rival.iter_mut().flat_map(|rival| [&mut rival.name, &mut rival.deal])) {
        *text = printable(text).into_owned();
    }
    Ok(latest)
}

/// The run's own world, and the run as `record` has it.
pub(super) fn restore(folder: &Path, record: &Record) -> anyhow::Result<(Loaded, Run)> {
    let world = own_world(folder, record)?;
    let run = Run::restore(&world.world, record.header.setup.clone(), &record.snapshot).map_err(|why| {
        anyhow!("the save {} is damaged, and has been left alone: {}", shown(&folder.join(STATE)), printable(&why))
    })?;
    Ok((world, run))
}

pub(super) fn own_world(folder: &Path, record: &Record) -> anyhow::Result<Loaded> {
    let path = folder.join(WORLD);
    let bytes = fs::read(&path).with_context(|| format!("can't read the run's world, {}", shown(&path)))?;
    if crc32fast::hash(&bytes) != record.header.world_crc {
        bail!("the run's world, {}, is damaged or changed, and has been left alone", shown(&path));
    }
    Ok(content::read_again(&record.header.world, &shown(&path), &bytes)?)
}
