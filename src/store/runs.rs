//! Finds runs on disk, and opens them again.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::log::{self, Entry, TAIL};
use super::record::{Latest, Record};
use super::save::{LOG, STATE, Save, WORLD, lock};
use super::{Home, is_run_id};
use crate::content::{self, Loaded, shown};
use crate::engine::english::list;
use crate::engine::run::{Run, rules_of};
use crate::engine::text::{printable, quote};

#[derive(Default)]
pub(crate) struct Unfinished {
    /// The latest first.
    pub(crate) runs: Vec<Record>,
    /// A sentence for each save that can't be read.
    pub(crate) problems: Vec<String>,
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
    pub(crate) entries: Vec<Entry<'static>>,
}

impl Home {
    pub(super) fn runs(&self) -> PathBuf {
        self.root.join("runs")
    }

    pub(super) fn finished(&self) -> PathBuf {
        self.runs().join("finished")
    }

    /// Records any run that ended just as its game was killed, and gives the rest.
    pub(crate) fn settle_ended(&self) -> Unfinished {
        let mut found = Unfinished::default();
        for id in ids(&self.runs()) {
            match latest(&self.runs().join(&id)) {
                Ok(Latest { record, .. }) if record.outcome.is_some() => {
                    if let Ok(mut opened) = self.open(&id) {
                        opened.save.finish(&opened.run);
                    }
                }
                Ok(Latest { record, .. }) if record.snapshot.begun => found.runs.push(record),
                Ok(_) => {}
                // Another game may have finished it a moment ago.
                Err(_) if !self.runs().join(&id).exists() => {}
                Err(error) => found.problems.push(format!("{error:#}")),
            }
        }
        found
    }

    /// The runs that can be resumed, once those that have ended are settled.
    pub(crate) fn unfinished(&self) -> Unfinished {
        let mut found = self.settle_ended();
        // An ending may have reached the score file and not the save. It is final all the same.
        if !found.runs.is_empty() {
            let is_scored = self.scored();
            found.runs.retain(|record| !is_scored(&record.header.id));
        }
        found.runs.sort_by_key(|record| std::cmp::Reverse(record.played));
        found
    }

    /// The unfinished run whose id is or starts with `wanted`; by default, the latest.
    pub(crate) fn resume(&self, wanted: Option<&str>) -> anyhow::Result<Opened> {
        let unfinished = self.unfinished();
        let id = match (wanted, unfinished.runs.first()) {
            (None, Some(record)) => record.header.id.clone(),
            (None, None) if unfinished.problems.is_empty() => {
                bail!("there is no run to resume; `mini-adventure play` starts one")
            }
            (None, None) => bail!("{}", unfinished.problems.join("\n")),
            (Some(wanted), _) => match (choose(&self.runs(), wanted)?, choose(&self.finished(), wanted)) {
                (Some(id), _) => id,
                (None, Ok(Some(id))) => bail!("run {id} is over; `mini-adventure replay {id}` shows it again"),
                (None, _) => {
                    bail!("there is no unfinished run {}; `mini-adventure resume --list` shows them", quote(wanted))
                }
            },
        };
        let mut opened = self.open(&id)?;
        // Asked again now that the lock is held, because the run may just have ended in another window.
        if opened.run.quest().outcome().is_some() || self.scored()(&id) {
            bail!("run {id} has ended, and an ending is final");
        }
        let notices: Vec<String> = opened
            .notice
            .take()
            .into_iter()
            .chain(unfinished.problems.iter().map(|problem| format!("Note: {problem}.")))
            .collect();
        opened.notice = Some(notices.join(" ")).filter(|notice| !notice.is_empty());
        Ok(opened)
    }

    fn open(&self, id: &str) -> anyhow::Result<Opened> {
        let folder = self.runs().join(id);
        let lock = lock(&folder).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => {
                anyhow!("run {id} is open in another window; `quit` there, or start a new game here")
            }
            _ => anyhow!("can't write to {}, so the run could not be kept: {error}", shown(&folder)),
        })?;
        let Latest { mut record, fell_back } = latest(&folder)?;
        let world = own_world(&folder, &record)?;
        let run = Run::restore(&world.world, record.header.setup.clone(), &record.snapshot).map_err(|why| {
            anyhow!("the save {} is damaged, and has been left alone: {}", shown(&folder.join(STATE)), printable(&why))
        })?;
        record.header.rules.take_if(|rules| *rules != rules_of(world.world.as_ref()));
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
        let history = log::read(&folder.join(LOG), record.entries, TAIL).unwrap_or_default();
        let save = Save::reopened(self.clone(), &record, world.text, lock);
        Ok(Opened { run, record, save, history, notice })
    }

    /// The finished run whose id is or starts with `wanted`; by default, the last to end.
    pub(crate) fn recording(&self, wanted: Option<&str>) -> anyhow::Result<Recording> {
        let id = match wanted {
            Some(wanted) => choose(&self.finished(), wanted)?.ok_or_else(|| match choose(&self.runs(), wanted) {
                Ok(Some(id)) => anyhow!("run {id} is not over yet; `mini-adventure resume {id}` continues it"),
                _ => anyhow!("there is no finished run {}; `mini-adventure scores` gives their ids", quote(wanted)),
            })?,
            None => (self.scores().rows.into_iter().rev().map(|row| row.run))
                .find(|id| is_run_id(id) && self.finished().join(id).is_dir())
                .context("there is no finished run to replay")?,
        };
        let folder = self.finished().join(id);
        let record = latest(&folder)?.record;
        let entries = log::read(&folder.join(LOG), record.entries, u64::MAX)
            .with_context(|| format!("can't read {}", shown(&folder.join(LOG))))?;
        Ok(Recording { world: own_world(&folder, &record)?, record, entries })
    }
}

fn ids(folder: &Path) -> Vec<String> {
    let names =
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut ids: Vec<String> = names.filter(|name| is_run_id(name)).collect();
    ids.sort();
    ids
}

/// The one run in `folder` whose id, or the part after its date, starts with `wanted`.
fn choose(folder: &Path, wanted: &str) -> anyhow::Result<Option<String>> {
    let mut found = ids(folder);
    found.retain(|id| {
        !wanted.is_empty() && (id.starts_with(wanted) || id.split('-').any(|part| part.starts_with(wanted)))
    });
    if found.len() > 1 {
        found.truncate(5);
        bail!("{} could be {}; give more of the id", quote(wanted), list(&found, "or"));
    }
    Ok(found.pop())
}

fn latest(folder: &Path) -> anyhow::Result<Latest> {
    let path = folder.join(STATE);
    let bytes = fs::read(&path).with_context(|| format!("can't read the save {}", shown(&path)))?;
    let mut latest =
        Record::latest(&bytes).map_err(|why| anyhow!("the save {} {why}, and has been left alone", shown(&path)))?;
    if folder.file_name() != Some(latest.record.header.id.as_ref()) {
        bail!("the save {} belongs to run {}, and has been left alone", shown(&path), quote(&latest.record.header.id));
    }
    let Record { header, place, .. } = &mut latest.record;
    for text in [&mut header.world, &mut header.title, &mut header.setup.name, &mut header.setup.level, place] {
        *text = printable(text).into_owned();
    }
    Ok(latest)
}

fn own_world(folder: &Path, record: &Record) -> anyhow::Result<Loaded> {
    let path = folder.join(WORLD);
    let bytes = fs::read(&path).with_context(|| format!("can't read the run's world, {}", shown(&path)))?;
    if crc32fast::hash(&bytes) != record.header.world_crc {
        bail!("the run's world, {}, is damaged or changed, and has been left alone", shown(&path));
    }
    Ok(content::read_again(&record.header.world, &shown(&path), &bytes)?)
}
