//! Jobs and trials, the links between them, and what the townspeople remember.

use super::{Context, ROWS, find, needed_text, traits};
use crate::engine::play::LegInfo;
use crate::engine::worldfile::{Diagnostics, Field, MOST_POINTS, Table};
use crate::quests::tour::tables::{Cue, Job, Link, Memory, OUTCOME_MARKS, Person};

/// Reads every `[[section]]`, whose rows have no names.
pub(super) fn each<T>(
    file: &mut Table,
    section: &'static str,
    faults: &mut Diagnostics,
    mut read: impl FnMut(&mut Table, &mut Diagnostics) -> Option<T>,
) -> Vec<T> {
    let tables = file.each(section, faults);
    if let Some(extra) = tables.get(ROWS.most) {
        faults.error(&extra.span, format!("there may be at most {} of these", ROWS.most), "remove some");
    }
    let row = |mut table: Table| {
        let row = read(&mut table, faults);
        table.finish(faults);
        row
    };
    tables.into_iter().take(ROWS.most).filter_map(row).collect()
}

fn find_job(field: &Field, jobs: &[Job], faults: &mut Diagnostics) -> Option<usize> {
    find(field, "job", jobs.iter().map(|job| job.name.as_str()), faults)
}

fn has_the_same_dials(one: &LegInfo, other: &LegInfo) -> bool {
    one.dials.iter().map(|dial| dial.name).eq(other.dials.iter().map(|dial| dial.name))
}

impl Context<'_> {
    fn info(&self, quest: usize) -> &LegInfo {
        &self.shelf.legs[self.quests[quest].world].info
    }

    fn find_quest(&self, field: &Field, faults: &mut Diagnostics) -> Option<usize> {
        find(field, "quest", self.quests.iter().map(|quest| quest.name.as_str()), faults)
    }

    pub(super) fn job(&self, table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Job> {
        let [text, twist, done] = ["text", "twist", "done"].map(|key| needed_text(table, key, faults));
        let points = table.number_or("points", 0..=MOST_POINTS, 0, faults);
        let (harm, fee) = (table.number_or("harm", -40..=40, 0, faults), table.number_or("fee", 0..=1000, 0, faults));
        let odds = table.number_or("odds", 0..=100, 50, faults);
        let (own_world, star) = (table.get("world"), table.get("star"));
        let Some(quest) = table.need("quest", "\"maze\"").and_then(|field| self.find_quest(&field, faults)) else {
            table.get("traits");
            return None;
        };
        let traits = traits(table, self.info(quest), faults);
        let world =
            own_world.as_ref().map_or(Some(self.quests[quest].world), |field| self.shelf.find(field, faults))?;
        let info = &self.shelf.legs[world].info;
        if let Some(field) = own_world.filter(|_| !has_the_same_dials(info, self.info(quest))) {
            faults.error(
                &field.span(),
                "this world is not of the same kind as its quest's",
                "name another world or quest",
            );
        }
        let star = star.and_then(|field| {
            if info.stars.is_empty() {
                faults.error(&field.span(), "a job of this quest can't have a `star`", "remove it");
                return None;
            }
            Some(info.stars[find(&field, "creature", info.stars.iter().map(String::as_str), faults)?].clone())
        });
        Some(Job { name, quest, world, text, twist, done, traits, star, points, harm, odds, fee })
    }

    /// `after` names a quest or a job.
    fn cue(&self, table: &mut Table, jobs: &[Job], faults: &mut Diagnostics) -> Option<Cue> {
        let (after, mark) = (table.need("after", "\"maze\""), table.get("if"));
        let names = self.quests.iter().map(|quest| quest.name.as_str()).chain(jobs.iter().map(|job| job.name.as_str()));
        let nth = find(&after?, "quest or job", names, faults)?;
        let job = nth.checked_sub(self.quests.len());
        let quest = job.map_or(nth, |job| jobs[job].quest);
        let marks: Vec<(&str, &str)> =
            OUTCOME_MARKS.iter().chain(&self.info(quest).marks).map(|&it| (it, it)).collect();
        let mark = mark.map_or(Some(OUTCOME_MARKS[0]), |field| Some(field.keyword(&marks, faults)?.value))?;
        Some(Cue { quest, job, mark: mark.to_owned() })
    }

    /// The first so many of the `jobs` are `trials`.
    pub(super) fn link(
        &self,
        table: &mut Table,
        jobs: &[Job],
        trials: usize,
        faults: &mut Diagnostics,
    ) -> Option<Link> {
        let (cue, says) = (self.cue(table, jobs, faults), needed_text(table, "says", faults));
        let field = table.need("job", "\"The Hatch\"")?;
        let job = find_job(&field, jobs, faults)?;
        if job < trials {
            faults.error(&field.span(), "a link can't lead to a trial", "name a [[job]]");
        }
        Some(Link { cue: cue?, job, says })
    }

    pub(super) fn memory(
        &self,
        table: &mut Table,
        jobs: &[Job],
        people: &[Person],
        faults: &mut Diagnostics,
    ) -> Option<Memory> {
        let (cue, says) = (self.cue(table, jobs, faults), needed_text(table, "says", faults));
        let who =
            find(&table.need("who", "\"innkeeper\"")?, "person", people.iter().map(|it| it.name.as_str()), faults);
        Some(Memory { cue: cue?, who: who?, says })
    }
}
