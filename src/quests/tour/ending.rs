//! The score, and the Council's verdict on the whole tour.

use super::Town;
use super::prose::coins;
use super::state::{LastWord, Record};
use super::tables::Boon;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{count, figure, list, the_list};

/// A relic that was let go is worth a mention if it would have added this much, in points, with each health
/// counted as [`HEALTH`]; or to a trial, in hundredths of a chance.
const REGRET: [i64; 2] = [150, 8];
const HEALTH: i64 = 100;

impl Town {
    /// Without the leg that is being played, and before any halving or bonus.
    fn banked(&self) -> Tally {
        let (state, seals) = (&self.state, self.seals().len());
        let legs = state.legs.iter().filter(|leg| leg.points > 0);
        let mut parts: Vec<(String, i64)> =
            legs.map(|leg| (self.tour.jobs[leg.job].name.clone(), leg.points)).collect();
        parts.extend((seals > 0).then(|| (figure(seals, "seal"), self.dials.seal * (1..=seals as i64).sum::<i64>())));
        // Coins score only for someone who has done some work.
        parts.extend((seals > 0).then(|| (coins(state.coins), state.coins * self.dials.coin)));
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
                    format!(
                        "You can now try grade {}, which is harder, and scores a tenth more. {}",
                        self.draw.grade + 1,
                        next.text
                    )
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

    /// The legs, with one sentence for each stretch that went the same way.
    fn tell_story(&self) -> Option<String> {
        let verb = |leg: &Record| match leg.outcome {
            Outcome::Won if self.tour.is_a_trial(leg.job) => "passed",
            Outcome::Won if self.tour.is_a_lead(leg.job) => "followed that up with",
            Outcome::Won => "did",
            Outcome::Retired => "fell short in",
            Outcome::Abandoned => "walked out of",
            Outcome::Died => "died in",
        };
        let told = |(nth, legs): (usize, &[Record])| {
            let names: Vec<&str> = legs.iter().map(|leg| self.tour.jobs[leg.job].name.as_str()).collect();
            let start = if nth == 0 { "You" } else { ["Then you", "You", "Next you"][nth % 3] };
            format!("{start} {} {}.", verb(&legs[0]), list(&names, "and"))
        };
        let relics: Vec<&str> = self.state.relics.iter().map(|&relic| self.tour.relics[relic].name.as_str()).collect();
        let relics = if relics.is_empty() {
            String::new()
        } else {
            format!(" At the end you had {}.", the_list(&relics, "and"))
        };
        let alike = self.state.legs.chunk_by(|one, next| verb(one) == verb(next));
        let sentences: Vec<String> = alike.enumerate().map(told).collect();
        (!sentences.is_empty()).then(|| sentences.join(" ") + &relics)
    }

    /// The relic, of those let go, that would have done most in the last leg.
    fn tell_regret(&self) -> Option<String> {
        let last = self.state.legs.last()?;
        let (job, is_a_failed_trial) =
            (&self.tour.jobs[last.job], self.tour.is_a_trial(last.job) && last.outcome != Outcome::Won);
        let passed = self.state.passed.iter().filter(|relic| !self.state.relics.contains(relic));
        let boons = passed
            .filter_map(|&relic| Some((&self.tour.relics[relic], self.tour.relics[relic].boons[job.quest].as_ref()?)));
        let worth = |boon: &Boon| if is_a_failed_trial { boon.odds } else { boon.points + HEALTH * boon.spares };
        let worths = boons.map(|(relic, boon)| (worth(boon), relic, boon));
        let (_, relic, boon) = worths
            .filter(|&(worth, ..)| worth >= REGRET[usize::from(is_a_failed_trial)])
            .max_by_key(|&(worth, ..)| worth)?;
        Some(format!("You did without the {}. In {} it would have meant this: {}", relic.name, job.name, boon.text))
    }
}
