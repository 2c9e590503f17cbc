//! The daily challenge's calendar, and its streak.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::{Career, Game};
use crate::engine::play::Outcome;
use crate::engine::sort::SortOn;
use crate::engine::text::{Block, Tone, figure};
use crate::store::{Daily, Row};

pub(crate) fn local_date(moment: Timestamp) -> Date {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
    ZONE.to_datetime(moment).date()
}

/// The date whose challenge a run was the one try at.
pub(super) fn date_of_daily(row: &Row) -> Option<Date> {
    row.daily.as_ref().filter(|_| !row.practice)?.parse().ok()
}

#[derive(Serialize)]
pub(crate) struct Calendar {
    pub(crate) today: Date,
    /// Today's challenge, and whether this data folder's try at it has ended.
    pub(crate) challenge: Option<Game>,
    pub(crate) played: bool,
    /// Days in a row with a try, up to today or yesterday.
    streak: usize,
    best_streak: usize,
    /// The best try of each date.
    days: BTreeMap<Date, Day>,
}

#[derive(Serialize)]
struct Day {
    run: String,
    outcome: Outcome,
    score: i64,
    hints: Option<u32>,
}

impl Career<'_> {
    pub(crate) fn calendar(&self, today: Date) -> Calendar {
        let mut tries: Vec<(Date, &Row)> =
            self.runs.iter().filter_map(|&row| Some((date_of_daily(row)?, row))).collect();
        tries.retain(|&(date, _)| date <= today);
        tries.sort_on(|(date, row)| (*date, row.outcome != Outcome::Won, row.standing()));
        tries.dedup_by_key(|(date, _)| *date);
        let streaks = || tries.chunk_by(|one, next| one.0.tomorrow().is_ok_and(|date| date == next.0));
        let is_alive = |streak: &&[(Date, &Row)]| streak.last().map(|(date, _)| *date) >= today.yesterday().ok();
        let day = |&(date, row): &(Date, &Row)| {
            (date, Day { run: row.run.to_string(), outcome: row.outcome, score: row.score, hints: row.hints })
        };
        let rota = Daily::rota(today);
        let seed = rota.as_ref().map(|(world, level)| Daily::of(today, world, level).seed.to_string());
        Calendar {
            today,
            challenge: rota.map(|(world, level)| Game { world: world.name, level, grade: Some(1), daily: true }),
            played: seed.is_some_and(|seed| self.scores.has_daily(&today.to_string(), &seed)),
            streak: streaks().next_back().filter(is_alive).map_or(0, <[_]>::len),
            best_streak: streaks().map(<[_]>::len).max().unwrap_or(0),
            days: tries.iter().map(day).collect(),
        }
    }
}

impl Calendar {
    /// `month` is any date in the month to show. `start` is how the player begins today's challenge.
    pub(crate) fn paragraphs(&self, month: Date, start: &str) -> Vec<Vec<Block>> {
        let today = self.challenge.iter().map(|Game { world, level, .. }| {
            let state = match self.days.get(&self.today) {
                _ if !self.played => format!("Everyone gets the same deal, and you get one try. {start} begins it."),
                Some(day) => format!("You {} with {}. {start} plays it as practice.", day.outcome.as_done(), day.score),
                None => format!("Its one try has been used, under another name. {start} plays it as practice."),
            };
            Block::prose(format!("{} {world}, {level}. {state}", Tone::Place.mark("Today:")))
        });
        let streak = match self.best_streak {
            0 => "Each day that you play is marked here, and days in a row make a streak.".to_owned(),
            best => format!("Streak: {}. Longest: {}.", figure(self.streak, "day"), figure(best, "day")),
        };
        vec![today.collect(), vec![Block::prose(streak)], self.grid(month)]
    }

    fn grid(&self, month: Date) -> Vec<Block> {
        let cell = |date: Date| {
            let (mark, tone) = match self.days.get(&date).map(|day| day.outcome) {
                Some(Outcome::Won) => ("W", Some(Tone::Gold)),
                Some(_) => ("x", Some(Tone::Danger)),
                None if date == self.today => ("<", Some(Tone::Place)),
                None => (" ", None),
            };
            let text = format!("{:>3}{mark}", date.day());
            tone.map_or_else(|| text.clone(), |tone| tone.mark(&text))
        };
        let first = month.first_of_month();
        let before = vec!["    ".to_owned(); first.weekday().to_monday_zero_offset() as usize];
        let dates = first.series(jiff::Span::new().days(1)).take(first.days_in_month() as usize);
        let cells: Vec<String> = before.into_iter().chain(dates.map(cell)).collect();
        let heading =
            [Tone::Place.mark(first.strftime("%B %Y").to_string()), " Mo   Tu   We   Th   Fr   Sa   Su".to_owned()];
        let weeks = cells.chunks(7).map(|week| week.join(" ").trim_end().to_owned());
        let legend = "W won, x played and not won, < today. Days begin at midnight UTC.";
        heading.into_iter().chain(weeks).map(Block::prose).chain([Block::aside(legend)]).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::career::samples::scores;
    use crate::engine::text::plain_text;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let on =
            |day: u32| json!({"daily": format!("2026-02-{day:02}"), "outcome": if day == 3 { "won" } else { "died" }});
        let scores = scores(&[1, 2, 3, 6, 7, 7].map(on));
        let calendar = |day| Career::of(&scores, "Wren").calendar(Date::constant(2026, 2, day));
        assert_eq!([7, 8, 9].map(|day| (calendar(day).streak, calendar(day).best_streak)), [(2, 3), (2, 3), (0, 3)]);
        let grid = plain_text(&calendar(8).grid(calendar(8).today));
        assert_eq!(grid.lines().nth(3), Some("  2x   3W   4    5    6x   7x   8<"));
    }
}
