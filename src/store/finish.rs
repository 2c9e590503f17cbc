//! Ends a run: its state, its score row, its morgue file, and its move. Each can be done again after a crash.

use super::finale::Finale;
use super::log;
use super::save::{LOG, Save};
use super::scores::Row;
use crate::engine::run::Run;

impl Save {
    /// Does as much as the disk allows. A run whose score is not recorded stays where the next launch will try again.
    pub(crate) fn finish(&mut self, run: &Run) -> Option<Finale> {
        let mut finale = Finale::of(&self.header, run)?;
        let synced = self.sync(run);
        let scores = match self.home.add_score(&self.header, Row::new(&self.header, &finale.ending, finale.turns)) {
            Ok(scores) => scores,
            Err(error) => {
                finale.problems.push(format!("This score could not be recorded in {}: {error}.", self.location()));
                return Some(finale);
            }
        };
        if let Some(board) = scores.rows.iter().rfind(|row| row.run == self.header.id).map(Row::board) {
            let ranked = scores.ranked(&board);
            let place = ranked.iter().position(|row| row.run == self.header.id);
            finale.rank = place.map(|place| (place + 1, ranked.len(), board));
        }
        let entries = log::read(&self.folder().join(LOG), self.entries(), u64::MAX).unwrap_or_default();
        let kept = self.home.write_morgue(&finale, &entries).and(synced).and_then(|()| self.move_to_finished());
        finale.problems.extend(scores.problem);
        // Another game may have moved it first.
        if let Some(error) = kept.err().filter(|_| !self.home.finished().join(&self.header.id).is_dir()) {
            finale.problems.push(format!(
                "The score is recorded, but the run's story could not be kept in {}: {error}.",
                self.location()
            ));
        }
        Some(finale)
    }
}
