//! Ends a run: its score row, its morgue file, and its move. Each can be done again after a crash or a full disk.

use std::io::{self, ErrorKind};

use anyhow::{Context, bail};

use super::Home;
use super::finale::Finale;
use super::folder::{Folder, LOG};
use super::log::Entries;
use super::reserve::KeptEnding;
use super::row::Row;
use super::runs::{latest, restore};
use super::score_file::ScoreFile;
use crate::content::shown;

impl Home {
    pub(super) fn is_finished(&self, id: &str) -> bool {
        self.finished().join(id).is_dir()
    }

    /// `saved` is how the writing of the last state went. The folder is moved only when all else is done, so
    /// that until then every launch tries again.
    pub(super) fn record_ending(
        &self,
        mut finale: Finale,
        folder: &mut Folder,
        entries: u64,
        saved: io::Result<()>,
        score_file: &mut ScoreFile,
    ) -> Finale {
        let (id, location) = (finale.header.id.clone(), shown(&self.root));
        let scores = match score_file.add(Row::new(&finale)) {
            Ok(scores) => scores,
            Err(error) => {
                finale.unrecorded = Some(format!("This score could not be recorded in {location}: {error}."));
                return finale;
            }
        };
        finale.rank = scores.rank_of(&id);
        // Another game may have done the rest, or may do it meanwhile.
        if !self.is_finished(&id) {
            let story = self.write_morgue(&finale, || Entries::open(&folder.path.join(LOG), entries).ok());
            let moved = story.and(saved).and_then(|()| folder.move_to(&self.finished().join(&id)));
            finale.unrecorded = moved.err().filter(|_| !self.is_finished(&id)).map(|error| {
                format!("The score is recorded, but the run's story could not be kept in {location}: {error}.")
            });
        }
        finale.problems.extend(scores.problem.clone());
        finale
    }

    /// Puts a friend's run in its challenge's table, unless it is there already.
    pub(crate) fn add_shared_score(&self, finale: &Finale) -> anyhow::Result<()> {
        let added = self.score_file().add(Row::shared(finale)).map(drop);
        added.with_context(|| format!("your friend's score could not be recorded in {}", shown(&self.root)))
    }

    /// Records a run whose game ended before it could. A game that is still running is left to do so itself.
    pub(super) fn finish_ended(&self, id: &str, score_file: &mut ScoreFile) -> anyhow::Result<()> {
        let mut folder = Folder::at(self.runs().join(id));
        match folder.hold() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
            held => held.with_context(|| format!("can't write to {}", shown(&folder.path)))?,
        }
        let mut record = latest(&folder.path)?.record;
        let (mut saved, mut kept_ending) = (Ok(()), None);
        if let Some(mut kept) = KeptEnding::read(&folder.path, &record) {
            if record.outcome.is_none() {
                record = kept.record;
                let line = record.line()?;
                saved = folder.append(&mut kept.log, &line).and_then(|()| folder.sync(&line));
            }
            kept_ending = Some(kept.ending);
        }
        let restored = restore(&folder.path, &record).map(|(_, run)| Finale::of(&record.header, &run));
        let finale = match (restored, kept_ending) {
            (Ok(Some(finale)), _) => finale,
            (_, Some(ending)) => Finale::new(record.header, ending, record.turn),
            (Ok(None), None) => bail!("its save does not say how"),
            (Err(error), None) => return Err(error),
        };
        match self.record_ending(finale, &mut folder, record.entries, saved, score_file).unrecorded {
            Some(why) => bail!("{}", why.trim_end_matches('.')),
            None => Ok(()),
        }
    }
}
