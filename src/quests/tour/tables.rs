//! A tour as its file gives it.

use std::sync::Arc;

use crate::engine::play::{Legs, Modifiers};
use crate::engine::worldfile::Ladder;

/// The legs before the trial, and the jobs on a board.
pub(super) const STOPS: usize = 5;
pub(super) const POSTINGS: usize = 3;

/// A dial of a quest's legs, and what is added to it.
pub(super) type Traits = Vec<(&'static str, i64)>;

pub(super) struct Quest {
    pub(super) name: String,
    /// The world of a job that names none, by its place in [`Tour::worlds`].
    pub(super) world: usize,
    /// Every leg of it has these.
    pub(super) traits: Traits,
}

/// What something does in one quest.
pub(super) struct Boon {
    pub(super) text: String,
    pub(super) traits: Traits,
    /// For the board's estimates: the points that it usually adds, and the health that it saves.
    pub(super) points: i64,
    pub(super) spares: i64,
    /// What it adds to the chance of passing that quest's trial, in hundredths.
    pub(super) odds: i64,
}

/// A relic, one of the shop's goods, or anything else that does something in some quests.
pub(super) struct Gear {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) price: i64,
    /// One for each of [`Tour::quests`].
    pub(super) boons: Vec<Option<Boon>>,
}

/// Two relics that do more together.
pub(super) struct Pair {
    pub(super) relics: [usize; 2],
    pub(super) gear: Gear,
}

pub(super) struct Job {
    pub(super) name: String,
    pub(super) quest: usize,
    pub(super) world: usize,
    /// Who wants it done and why; what is different about it; and what is said when it is done.
    pub(super) text: String,
    pub(super) twist: String,
    pub(super) done: String,
    pub(super) traits: Traits,
    pub(super) star: Option<String>,
    /// What it usually scores, and the health that it usually costs.
    pub(super) points: i64,
    pub(super) harm: i64,
    /// For a trial: the chance of passing it with no help, in hundredths.
    pub(super) odds: i64,
    pub(super) fee: i64,
}

/// Something about how a leg went.
pub(super) struct Cue {
    pub(super) quest: usize,
    /// Any of the quest's, if there is none.
    pub(super) job: Option<usize>,
    /// One of [`OUTCOME_MARKS`], or of the quest's own.
    pub(super) mark: String,
}

/// For a leg that was won, one that ended short of its goal, and one that was given up.
pub(super) const OUTCOME_MARKS: [&str; 3] = ["done", "failed", "left"];

/// A job that is on the next board if a leg went some way, and on no other.
pub(super) struct Link {
    pub(super) cue: Cue,
    pub(super) job: usize,
    pub(super) says: String,
}

pub(super) struct Person {
    pub(super) name: String,
    pub(super) text: String,
    /// Never empty.
    pub(super) says: Vec<String>,
}

/// What somebody says of a leg.
pub(super) struct Memory {
    pub(super) cue: Cue,
    pub(super) who: usize,
    pub(super) says: String,
}

pub(super) struct Tour {
    pub(super) name: String,
    pub(super) summary: String,
    pub(super) intro: String,
    pub(super) worlds: Vec<Legs>,
    pub(super) quests: Vec<Quest>,
    /// The trials come first, in the order of the modifiers' twists.
    pub(super) jobs: Vec<Job>,
    pub(super) relics: Vec<Gear>,
    pub(super) pairs: Vec<Pair>,
    pub(super) goods: Vec<Gear>,
    pub(super) links: Vec<Link>,
    pub(super) people: Vec<Person>,
    pub(super) memories: Vec<Memory>,
    pub(super) ranks: Ladder,
    pub(super) modifiers: Arc<Modifiers>,
    /// What each of the modifiers' kits and grades does in the legs.
    pub(super) kits: Vec<Gear>,
    pub(super) grades: Vec<Gear>,
    pub(super) proved: Option<String>,
}

impl Tour {
    pub(super) fn is_a_trial(&self, job: usize) -> bool {
        job < self.modifiers.twists.len()
    }

    pub(super) fn is_a_lead(&self, job: usize) -> bool {
        self.links.iter().any(|link| link.job == job)
    }

    /// The jobs of a quest that any board may have.
    pub(super) fn ordinary_jobs(&self, quest: usize) -> impl Iterator<Item = usize> {
        (0..self.jobs.len())
            .filter(move |&job| self.jobs[job].quest == quest && !self.is_a_trial(job) && !self.is_a_lead(job))
    }

    pub(super) fn quest_of(&self, job: usize) -> &str {
        &self.quests[self.jobs[job].quest].name
    }

    pub(super) fn legs_of(&self, job: usize) -> &Legs {
        &self.worlds[self.jobs[job].world]
    }

    /// Each quest that `gear` matters in, with what it does there.
    pub(super) fn boons_of<'a>(&'a self, gear: &'a Gear) -> impl Iterator<Item = (&'a str, &'a Boon)> {
        self.quests.iter().zip(&gear.boons).filter_map(|(quest, boon)| Some((quest.name.as_str(), boon.as_ref()?)))
    }
}
