//! Scores and unfinished runs in words, the same on every face.

use jiff::Timestamp;

use crate::career::{HINT_LEGEND, hint_mark, local_date, share_of_par};
use crate::engine::text::{Block, figure, ordinal, pad, printable};
use crate::store::{Board, Record, Row, Scores, Table, Totals};

const NAME_WIDTH: usize = 12;
const GAME_WIDTH: usize = 25;
const BEST_TOLD: usize = 5;
pub(crate) const NO_TABLES: &str = "No run has finished yet. Each world and level gets a table of its best runs here.";

pub(crate) fn heading() -> String {
    format!("{:>3} {:>6}  {} {:>5}  {:10}  How it ended", "#", "Score", pad("Name", NAME_WIDTH), "Turns", "Date")
}

/// `rank` counts from 1.
pub(crate) fn line(rank: usize, row: &Row) -> String {
    let date = row.daily.as_deref().map_or_else(|| day(row.date), |date| pad(&printable(date), 10));
    let (score, mark, name) = (row.score, hint_mark(row), pad(&row.name, NAME_WIDTH));
    format!("{rank:>3} {score:>6}{mark} {name} {:>5}  {date}  {}", row.turns, row.cause)
}

/// For under some rows, if any of them has the mark.
pub(crate) fn legend<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<String> {
    rows.into_iter().any(Row::used_hints).then(|| HINT_LEGEND.to_owned())
}

/// Over [`history_line`]s.
pub(crate) fn history_heading(with_names: bool) -> String {
    let name = if with_names { pad("Name", NAME_WIDTH + 1) } else { String::new() };
    format!("{:10} {:>6}  {:>6}  {name}{}  Ending", "Date", "Score", "Of par", pad("Game", GAME_WIDTH))
}

pub(crate) fn history_line(row: &Row, par: Option<i64>, with_name: bool) -> String {
    let name = if with_name { pad(&row.name, NAME_WIDTH) + " " } else { String::new() };
    let share = par.and_then(|par| share_of_par(row.score, par)).map(|share| format!("{share} %")).unwrap_or_default();
    let (date, game) = (day(row.date), pad(&row.board().title(), GAME_WIDTH));
    format!("{date} {:>6}{} {share:>6}  {name}{game}  {}", row.score, hint_mark(row), row.cause)
}

/// "Wren", or "Wren with hints".
fn player(row: &Row) -> String {
    format!("{}{}", row.name, if row.used_hints() { " with hints" } else { "" })
}

pub(crate) fn day(moment: Timestamp) -> String {
    local_date(moment).to_string()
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
    let rows = ranked.iter().take(3).map(|row| (row.score.to_string(), format!("{}, {}", player(row), row.cause)));
    vec![Block::prose("The scores to beat:"), Block::list(rows), Block::gap()]
}

/// The reply to `scores` during a game.
pub(crate) fn best_of(scores: &Scores, board: &Board) -> Vec<Block> {
    let table = scores.table(board);
    let ranked = table.ranked();
    let row =
        |(index, row): (usize, &&Row)| (ordinal(index + 1), format!("{}, {}, {}", row.score, player(row), row.cause));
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

/// "12 runs; best 2435 by Wren"
pub(crate) fn summary(table: &Table) -> String {
    let best = table.best().map(|best| format!("; best {} by {}", best.score, player(best)));
    figure(table.len(), "run") + &best.unwrap_or_default()
}

/// "classic, normal: turn 17, in Spooky"
pub(crate) fn progress(record: &Record) -> String {
    format!("{}: turn {}, in {}", Board::of(&record.header).title(), record.turn, record.place)
}

#[cfg(unix)]
pub(crate) const NOBODY_PLAYING: &str = "There is nobody to watch just now.";

/// What a guest is doing, as far as `home` may know.
#[cfg(unix)]
pub(crate) fn activity(home: &crate::store::Home, player: &crate::store::Player) -> String {
    home.game_of(player).map_or_else(str::to_owned, |record| progress(&record))
}
