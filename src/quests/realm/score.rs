//! The score of a realm that is played alone, and how it ended.

use std::collections::BTreeMap;

use super::client::Link;
use super::local::LocalLink;
use super::protocol::{progress_in, secrets_in};
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{count, figure, list, printable};

const SECRET_POINTS: i64 = 100;
pub(super) const STEP_COST: i64 = 20;

impl LocalLink {
    fn secrets_found(&self) -> usize {
        (0..self.hosts.len()).map(|domain| secrets_in(self.score_in(domain)) as usize).sum()
    }

    pub(super) fn tell_score(&self) -> Tally {
        let domain = |nth: usize| (self.hosts[nth].domain.name.clone(), i64::from(progress_in(self.score_in(nth))));
        let mut tally = Tally((0..self.realm.to_finish).map(domain).collect());
        let (secrets, steps) =
            (self.secrets_found(), self.state.visits.iter().map(|visit| visit.steps_given as usize).sum::<usize>());
        tally.0.extend((secrets > 0).then(|| (figure(secrets, "secret"), SECRET_POINTS * secrets as i64)));
        let cost = (STEP_COST * steps as i64).min(tally.total());
        tally.0.extend((steps > 0).then(|| (format!("{} given by hints", figure(steps, "step")), -cost)));
        tally.halved_if(self.state.fate == Some(Outcome::Abandoned))
    }

    fn cause(&self, outcome: Outcome) -> String {
        match (outcome, self.secrets_found()) {
            (Outcome::Won, 0) if self.realm.is_one_puzzle() => "solved the puzzle".to_owned(),
            (Outcome::Won, 0) => "finished every domain".to_owned(),
            (Outcome::Won, found) => format!("finished every domain, and found {}", count(found, "secret", "secrets")),
            _ => format!("gave up in {}", self.hub.title(self.state.traveller.domain)),
        }
    }

    fn tell_notes(&self) -> impl Iterator<Item = String> {
        let mut groups = BTreeMap::<String, Vec<String>>::new();
        for note in &self.state.notes {
            groups
                .entry(note.group(&self.hub.title(note.domain)))
                .or_default()
                .push(printable(&note.text).into_owned());
        }
        groups.into_iter().map(|(heading, texts)| format!("{heading}: {}.", texts.join(" / ").trim_end_matches('.')))
    }

    pub(super) fn tell_ending(&self, outcome: Outcome) -> Ending {
        let keeps = |&nth: &usize| self.hosts[nth].domain.secret_count() > secrets_in(self.score_in(nth));
        let keepers: Vec<String> = (0..self.hosts.len()).filter(keeps).map(|nth| self.hub.title(nth)).collect();
        let missed = (!keepers.is_empty()).then(|| format!("Still keeping a secret: {}.", list(&keepers, "and")));
        let lesson = match outcome {
            Outcome::Won => {
                &format!("A nudge is free, a step costs {STEP_COST}, and a secret is worth {SECRET_POINTS}.")
            }
            _ => "Giving up halves the score. Nobody can get stuck here: `hint` always has a way on.",
        };
        Ending {
            outcome,
            cause: self.cause(outcome),
            killer: None,
            lesson: lesson.to_owned(),
            tally: self.tally(),
            secrets: missed.into_iter().chain(self.tell_notes()).collect(),
            art: "",
            terms: None,
        }
    }
}
