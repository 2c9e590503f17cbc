//! An earlier release's score row has no hints, deeds or killer. They are found by playing its run again.

use std::collections::{HashMap, HashSet};

use compact_str::CompactString;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::runs::ids;
use super::{Home, Row, Scores, rerun};
use crate::engine::play::Counts;

const CACHE: &str = "details";

#[derive(Serialize, Deserialize)]
struct Details {
    run: CompactString,
    hints: Option<u32>,
    deeds: Counts,
    killer: Option<CompactString>,
}

impl Home {
    /// As [`Home::scores`], with every row as full as its run's log can make it.
    pub(crate) fn detailed_scores(&self) -> Scores {
        let mut scores = self.scores();
        self.add_details(&mut scores, |_| true);
        scores
    }

    /// Fills in the rows that are `wanted`.
    pub(crate) fn add_details(&self, scores: &mut Scores, wanted: impl Fn(&Row) -> bool) {
        let mut lacking: Vec<&mut Row> =
            scores.rows.iter_mut().filter(|row| row.deeds.is_none() && wanted(row)).collect();
        if lacking.is_empty() {
            return;
        }
        let with_id = |details: Details| (details.run.clone(), details);
        let mut known: HashMap<CompactString, Details> = self.cached(CACHE).into_iter().map(with_id).collect();
        let logged: HashSet<String> = ids(&self.finished()).into_iter().collect();
        let is_new = |run: &&CompactString| logged.contains(run.as_str()) && !known.contains_key(*run);
        let new: Vec<&CompactString> = lacking.iter().map(|row| &row.run).filter(is_new).collect();
        if !new.is_empty() {
            let found: Vec<Details> = new.into_par_iter().filter_map(|run| self.details_of(run)).collect();
            self.add_to_cache(CACHE, &found);
            known.extend(found.into_iter().map(with_id));
        }
        for row in &mut lacking {
            if let Some(Details { hints, deeds, killer, .. }) = known.remove(&row.run) {
                (row.hints, row.deeds, row.killer) = (hints, Some(deeds), row.killer.take().or(killer));
                row.disinfect();
            }
        }
    }

    /// A run that is damaged, or no longer plays as it did, has none.
    fn details_of(&self, id: &str) -> Option<Details> {
        let run = rerun::to_the_end(&self.recording_of(id).ok()?, &mut |_, _| true).ok()?;
        let killer = run.game().ending()?.killer.map(Into::into);
        Some(Details { run: id.into(), hints: run.hints(), deeds: run.counts()?.clone(), killer })
    }
}
