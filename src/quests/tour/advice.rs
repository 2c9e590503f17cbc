//! The hint in Moonhaven: rest when hurt, and take the job that does the least harm. It never thinks of points.

use super::Town;
use crate::engine::play::{Rules, View, Vocabulary};
use crate::engine::prompt::Reply;

impl Town {
    pub(super) fn tell_advice(&self) -> Reply {
        let (why, command) = self.advice();
        Reply::say(format!("{why} Try `{command}`.")).offering(command)
    }

    fn advice(&self) -> (&'static str, String) {
        let View { here, status, .. } = self.view();
        let is_hurt = self.rest_gain() == self.dials.rest || self.is_the_trial_next();
        let spare = status.relics.iter().min_by_key(|relic| relic.odds);
        let safest = here.iter().min_by_key(|job| (job.can_kill, job.harm));
        match (spare.filter(|_| self.is_overloaded()), safest) {
            _ if self.state.kit.is_none() => ("Any kit can win.", self.suggestion()),
            (Some(relic), _) => {
                ("One has to go, and the trial would miss this one least.", format!("sell {}", relic.name))
            }
            _ if is_hurt && status.rest.is_some_and(|price| price <= status.coins) => {
                ("You are hurt.", "rest".to_owned())
            }
            (_, Some(job)) if !self.is_the_trial_next() => {
                ("This job is the safest.", format!("take job {}", job.distance))
            }
            _ => ("You are as ready as you will be.", "take trial".to_owned()),
        }
    }
}
