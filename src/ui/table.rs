//! Scores and unfinished runs in words, the same on every face.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::engine::text::{Block, figure, ordinal, pad, printable};
use crate::store::{Board, Record, Row, Scores, Totals};

const NAME_WIDTH: usize = 12;
const BEST_TOLD: usize = 5;

pub(crate) fn heading() -> String {
    format!("{:>3} {:>6}  {} {:>5}  {:10}  How it ended", "#", "Score", pad("Name", NAME_WIDTH), "Turns", "Date")
}

/// `rank` counts from 1.
pub(crate) fn line(rank: usize, row: &Row) -> String {
    let date = row.daily.as_deref().map_or_else(|| day(row.date), |date| pad(&printable(date), 10));
    format!("{rank:>3} {:>6}  {} {:>5}  {date}  {}", row.score, pad(&row.name, NAME_WIDTH), row.turns, row.cause)
}

pub(crate) fn day(moment: Timestamp) -> String {
    static ZONE: LazyLock<TimeZone> = LazyLock::new(TimeZone::system);
    ZONE.to_datetime(moment).date().to_string()
}

pub(crate) fn totals(totals: &Totals) -> String {
    let Totals { runs, wins, best_streak, commonest_death } = totals;
    // A streak, or a commonest death, is shown only from two up.
    let streak = (*best_streak > 1).then(|| format!(", best streak {best_streak}"));
    let death = commonest_death.iter().filter(|(_, times)| *times > 1);
    let death: String = death.map(|(cause, times)| format!(" Commonest death: {cause} ({times} times).")).collect();
    format!("{}, {}{}.{death}", figure(*runs, "run"), figure(*wins, "win"), streak.unwrap_or_default())
}

/// The best few, if there are any, for the start of a run.
pub(crate) fn to_beat(scores: &Scores, board: &Board) -> Vec<Block> {
    let ranked = scores.table(board).ranked();
    if ranked.is_empty() {
        return Vec::new();
    }
    let rows = ranked.iter().take(3).map(|row| (row.score.to_string(), format!("{}, {}", row.name, row.cause)));
    vec![Block::prose("The scores to beat:"), Block::list(rows), Block::gap()]
}

/// The reply to `scores` during a game.
pub(crate) fn best_of(scores: &Scores, board: &Board) -> Vec<Block> {
    let table = scores.table(board);
    let ranked = table.ranked();
    let row =
        |(index, row): (usize, &&Row)| (ordinal(index + 1), format!("{}, {}, {}", row.score, row.name, row.cause));
    let mut blocks = match ranked.len() {
        0 => vec![Block::prose(format!("No run has finished yet in the table for {}.", board.title()))],
        _ => vec![
            Block::prose(format!("The best for {}:", board.title())),
            Block::list(ranked.iter().take(BEST_TOLD).enumerate().map(row)),
            Block::prose(totals(&table.totals())),
        ],
    };
    blocks.extend(scores.problem.as_deref().map(Block::aside));
    blocks
}

/// "classic, normal: turn 17, in Spooky"
pub(crate) fn progress(record: &Record) -> String {
    format!("{}: turn {}, in {}", Board::of(&record.header).title(), record.turn, record.place)
}
