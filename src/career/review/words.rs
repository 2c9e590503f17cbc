//! A review in sentences.

use super::legs::LegReport;
use super::{Findings, Kind, Moment, Review, Slide};
use crate::career::par::tell_par;
use crate::engine::play::Outcome;
use crate::engine::text::{clip, figure, printable};

const LONGEST_COMMAND: usize = 60;
/// A smaller fall in the chance is not worth a mention, in percentage points.
const SMALLEST_FALL: u32 = 5;

/// To two figures, which is all that the trials can tell.
fn about(points: i64) -> i64 {
    let unit = 10_i64.pow(points.unsigned_abs().checked_ilog10().unwrap_or(0).saturating_sub(1));
    points.saturating_add(points.signum() * unit / 2) / unit * unit
}

/// Between backticks, with none of its own.
fn command(text: &str) -> String {
    format!("`{}`", clip(text.trim(), LONGEST_COMMAND).replace('`', "'"))
}

impl Moment {
    pub(crate) fn label(&self) -> &'static str {
        match self.kind {
            Kind::Mistake => "Mistake",
            Kind::BadLuck => "Bad luck",
            Kind::GoodLuck => "Good luck",
        }
    }

    /// All but its turn and its label.
    pub(crate) fn story(&self) -> String {
        let Self { before, after, situation, .. } = self;
        let change =
            format!("Your chance {} from {before} to {after} %.", if after < before { "fell" } else { "rose" });
        let aim = self.aim.as_ref().map(|aim| format!(", {aim},")).unwrap_or_default();
        let (better, points) = (command(self.better.as_deref().unwrap_or_default()), about(self.points));
        let result = self.result.as_ref().map(|result| format!(" ({result})")).unwrap_or_default();
        let verdict = match self.kind {
            Kind::Mistake if before.saturating_sub(*after) >= SMALLEST_FALL => {
                let luck = if self.then + SMALLEST_FALL >= *before { " You got away with it." } else { "" };
                format!("{change} Choosing {better}{aim} would have kept it, and about {points} points.{luck}")
            }
            Kind::Mistake => format!("Choosing {better}{aim} was worth about {points} points more."),
            Kind::BadLuck => format!("It was no clear mistake, and it turned out badly{result}. {change}"),
            Kind::GoodLuck => format!("It turned out well{result}. {change}"),
        };
        printable(&format!("You were {situation}, and chose {}. {verdict}", command(&self.command))).into_owned()
    }

    pub(crate) fn told(&self) -> String {
        format!("Turn {}. {}. {}", self.turn, self.label(), self.story())
    }
}

impl LegReport {
    pub(crate) fn label(&self) -> String {
        printable(&format!("Leg {}: {} ({}).", self.leg, self.job, self.quest)).into_owned()
    }

    /// "Done, with 1200 points; health 12 to 9. Par is 1350, and 10 health."
    pub(crate) fn story(&self) -> String {
        let result = match self.outcome {
            Outcome::Won => "Done",
            Outcome::Retired => "Fell short",
            Outcome::Abandoned => "Left",
            Outcome::Died => "Died",
        };
        let [before, after] = self.health;
        let par =
            self.par.zip(self.par_health).map(|(points, health)| format!(" Par is {points}, and {health} health."));
        format!("{result}, with {} points; health {before} to {after}.{}", self.points, par.unwrap_or_default())
    }
}

impl Findings {
    /// What each chance is the chance of.
    pub(crate) fn goal(&self) -> &'static str {
        if self.legs.is_empty() { "to win" } else { "in each leg" }
    }
}

impl Review {
    /// "You won with 2435 in 96 turns."
    pub(crate) fn result(&self) -> String {
        let done = self.account.outcome.map_or("stopped".to_owned(), |outcome| outcome.as_done());
        format!("You {done} with {} in {}.", self.account.score, figure(self.account.turns as usize, "turn"))
    }

    pub(crate) fn par(&self) -> Option<String> {
        self.findings.par.map(|par| format!("Par is {}", tell_par(self.account.score, par)))
    }

    /// What a complete review has to say besides its turning points.
    pub(crate) fn verdict(&self) -> Option<String> {
        let Findings { legs, chance, moments, slide, unjudged, is_complete, .. } = &self.findings;
        let slide = slide.map(|Slide { turns: [from, to], scores }| {
            let [was, became] = scores.map(about);
            format!("Points slipped away from turn {from} to {to}: the score to expect fell from {was} to {became}.")
        });
        let verdict = match unjudged {
            _ if !is_complete => return None,
            _ if moments.iter().any(|moment| moment.kind == Kind::Mistake) => return slide,
            Some(why) => &format!("No move can be judged: {}.", printable(why)),
            None if chance.is_empty() && !legs.is_empty() => "The moves of these legs are not judged.",
            None if chance.is_empty() => "The moves of this run are not judged, so it has only par and its timeline.",
            None if moments.is_empty() => {
                "There was no turning point: no one move, and no one stroke of luck, stands out."
            }
            None => "No move was a clear mistake.",
        };
        Some(slide.map_or(verdict.to_owned(), |slide| format!("{verdict} {slide}")))
    }
}

#[test]
fn points_are_given_to_two_figures() {
    assert_eq!([0, 7, 94, 149, 951, 12_499, -1250].map(about), [0, 7, 94, 150, 950, 12_000, -1300]);
}
