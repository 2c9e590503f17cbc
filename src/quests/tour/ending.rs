//! The score, and the Council's verdict on the whole tour.

use super::Town;
use super::prose::coins;
use super::state::{LastWord, Record};
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{count, figure, list, the_list};

/// A relic that was let go is worth a mention if it would have added this much, counting each health as [`HEALTH`].
const REGRET: i64 = 150;
const HEALTH: i64 = 100;

impl Town {
    /// Without the leg that is being played, and before any halving or bonus.
    fn banked(&self) -> Tally {
        let (state, seals) = (&self.state, self.seals().len());
        let legs = state.legs.iter().filter(|leg| leg.points > 0);
        let mut parts: Vec<(String, i64)> =
            legs.map(|leg| (self.tour.jobs[leg.job].name.clone(), leg.points)).collect();
        parts.extend((seals > 0).then(|| (figure(seals, "seal"), self.dials.seal * (1..=seals as i64).sum::<i64>())));
        // Coins that were never put at risk score nothing.
        parts.extend((!state.legs.is_empty()).then(|| (coins(state.coins), state.coins * self.dials.coin)));
        parts.extend((state.fate == Some(Outcome::Won)).then(|| ("The Council's prize".to_owned(), self.dials.prize)));
        Tally(parts)
    }

    pub(super) fn score_for_stopping(&self) -> i64 {
        self.draw.with_bonus(self.banked().total())
    }

    pub(super) fn tell_score(&self) -> Tally {
        let (mut tally, fate) = (self.banked(), self.state.fate);
        tally.0.extend(self.leg.as_ref().map(|leg| ("This leg, so far".to_owned(), leg.tally().total().max(0))));
        let earned = tally.total();
        tally.0.extend((fate == Some(Outcome::Died)).then(|| ("Halved for dying".to_owned(), earned / 2 - earned)));
        self.draw.graded(tally.halved_if(fate == Some(Outcome::Abandoned)))
    }

    pub(super) fn tell_ending(&self, outcome: Outcome) -> Ending {
        let (tally, LastWord { cause, killer, lesson }) =
            (self.tell_score(), self.state.last_word.clone().unwrap_or_default());
        let last = self.state.legs.last().map(|leg| (leg.job, self.tour.jobs[leg.job].name.as_str()));
        let legs = count(self.stop(), "leg", "legs");
        let (cause, rule) = match (outcome, last) {
            (Outcome::Won, _) => {
                let rank = self.tour.ranks.earned(tally.total());
                let next = self.tour.modifiers.grades.get(self.draw.grade);
                let next = next.map(|next| {
                    format!("Grade {} scores a tenth more, and adds this: {}", self.draw.grade + 1, next.text)
                });
                (
                    rank.map_or("passed the trial".to_owned(), |rank| format!("made {}", rank.name)),
                    next.unwrap_or_default(),
                )
            }
            (Outcome::Died, Some((_, job))) => (
                format!("{cause}, on {job}"),
                format!("{lesson} `leave job` is always open, and dying halves the score."),
            ),
            (Outcome::Retired, Some((job, name))) if self.tour.is_a_trial(job) => {
                let rule = format!(
                    "The trial is told at the start: bring health, and relics for the {}.",
                    self.tour.quest_of(job)
                );
                (format!("failed {name}"), rule)
            }
            (Outcome::Retired, _) => {
                (format!("retired after {legs}"), format!("Passing the trial scores {}.", self.dials.prize))
            }
            _ => (
                format!("gave up after {legs}"),
                "Giving up halves the score. `retire!`, in Moonhaven, does not.".to_owned(),
            ),
        };
        Ending {
            outcome,
            cause,
            killer,
            lesson: format!("{} {rule}", self.verdict()).trim_end().to_owned(),
            tally,
            secrets: [self.tell_story(), self.tell_regret()].into_iter().flatten().collect(),
            art: "",
            terms: Some(self.draw.terms(self.state.kit)),
        }
    }

    /// The legs, in one sentence.
    fn tell_story(&self) -> Option<String> {
        let told = |leg: &Record| {
            let verb = match leg.outcome {
                Outcome::Won if self.tour.is_a_trial(leg.job) => "passed",
                Outcome::Won if self.tour.is_a_lead(leg.job) => "followed that up with",
                Outcome::Won => "did",
                Outcome::Retired => "fell short in",
                Outcome::Abandoned => "walked out of",
                Outcome::Died => "died in",
            };
            format!("{verb} {}", self.tour.jobs[leg.job].name)
        };
        let relics: Vec<&str> = self.state.relics.iter().map(|&relic| self.tour.relics[relic].name.as_str()).collect();
        let relics = if relics.is_empty() {
            String::new()
        } else {
            format!(" At the end you had {}.", the_list(&relics, "and"))
        };
        let legs: Vec<String> = self.state.legs.iter().map(told).collect();
        (!legs.is_empty()).then(|| format!("You {}.{relics}", list(&legs, "and")))
    }

    /// The relic, of those let go, that would have done most in the last leg.
    fn tell_regret(&self) -> Option<String> {
        let job = &self.tour.jobs[self.state.legs.last()?.job];
        let passed = self.state.passed.iter().filter(|relic| !self.state.relics.contains(relic));
        let boons = passed
            .filter_map(|&relic| Some((&self.tour.relics[relic], self.tour.relics[relic].boons[job.quest].as_ref()?)));
        let worths = boons.map(|(relic, boon)| (boon.points + HEALTH * boon.spares, relic, boon));
        let (_, relic, boon) = worths.filter(|&(worth, ..)| worth >= REGRET).max_by_key(|&(worth, ..)| worth)?;
        Some(format!("You let the {} go. In {} it would have meant this: {}", relic.name, job.name, boon.text))
    }
}
