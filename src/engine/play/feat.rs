//! A feat is something that one run did. Each quest lists its own, and the career finds who has earned them.

use super::counts::{Count, Counts};
use super::ending::Outcome;

pub(crate) struct Feat {
    pub(crate) name: &'static str,
    /// As an order: "Win without a kill."
    pub(crate) condition: &'static str,
    pub(crate) is_earned_by: fn(&Finished) -> bool,
}

impl Feat {
    pub(crate) const fn new(name: &'static str, condition: &'static str, is_earned_by: fn(&Finished) -> bool) -> Self {
        Self { name, condition, is_earned_by }
    }
}

/// What is known of a finished run.
pub(crate) struct Finished<'a> {
    pub(crate) world: &'a str,
    pub(crate) level: &'a str,
    pub(crate) outcome: Outcome,
    pub(crate) score: i64,
    pub(crate) turns: u32,
    /// 0, on a level that has no grades.
    pub(crate) grade: usize,
    /// Neither is known if the run's log is lost. It then has neither some nor none of anything.
    pub(crate) hints: Option<u32>,
    pub(crate) counts: Option<&'a Counts>,
}

impl Finished<'_> {
    pub(crate) fn won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub(crate) fn won_on(&self, levels: &[&str]) -> bool {
        self.won() && levels.contains(&self.level)
    }

    pub(crate) fn has(&self, least: u32, count: Count) -> bool {
        self.counts.is_some_and(|counts| counts.of(count) >= least)
    }

    pub(crate) fn has_no(&self, count: Count) -> bool {
        self.counts.is_some_and(|counts| counts.of(count) == 0)
    }
}
