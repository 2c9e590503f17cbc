//! A career at a glance: its totals, its rank, what to try next, and the record on each level.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::Serialize;

use super::feats::{Feats, next_rank, rank};
use super::next::Suggestion;
use super::{Career, HINT_LEGEND, hint_mark, names};
use crate::content::Catalogue;
use crate::engine::play::Outcome;
use crate::engine::text::{Block, Tone, capital, figure, list, number, pad};
use crate::quests::shipped;
use crate::store::{Board, Row};

const WIDEST_TITLE: usize = 40;
const MOST_OTHERS: usize = 5;

#[derive(Serialize)]
pub(crate) struct Overview<'a> {
    name: &'a str,
    /// These three count practice too.
    runs: usize,
    wins: usize,
    deaths: usize,
    practice: usize,
    rank: &'static str,
    pub(crate) next: Vec<Suggestion>,
    levels: Vec<LevelRecord<'a>>,
    #[serde(flatten)]
    feats: Feats<'a>,
    /// The other names that have careers.
    others: Vec<&'a str>,
}

/// Daily tries count with the ordinary runs of their level, and practice has a record of its own.
#[derive(Serialize)]
struct LevelRecord<'a> {
    world: &'a str,
    level: &'a str,
    practice: bool,
    runs: usize,
    wins: usize,
    /// The highest that has been won.
    grade: Option<usize>,
    best: &'a Row,
    #[serde(skip)]
    board: Board,
}

impl<'a> Career<'a> {
    pub(crate) fn overview(&self, catalogue: &Catalogue, today: Date) -> Overview<'a> {
        let count = |outcome: Outcome| self.runs.iter().filter(|row| row.outcome == outcome).count();
        let feats = self.feats();
        Overview {
            name: self.name,
            runs: self.runs.len(),
            wins: count(Outcome::Won),
            deaths: count(Outcome::Died),
            practice: self.runs.iter().filter(|row| row.practice).count(),
            rank: rank(feats.earned()),
            next: self.suggestions(catalogue, &self.calendar(today), &feats),
            levels: self.levels(),
            feats,
            others: names(self.scores).into_iter().filter(|&name| name != self.name).collect(),
        }
    }

    /// The ranked ones first, in the order of the picker.
    fn levels(&self) -> Vec<LevelRecord<'a>> {
        let mut records = HashMap::<Board, LevelRecord>::new();
        for &row in &self.runs {
            let record = records.entry(row.board().without_occasion()).or_insert_with_key(|board| LevelRecord {
                world: &row.world,
                level: &row.level,
                practice: row.practice,
                runs: 0,
                wins: 0,
                grade: None,
                best: row,
                board: board.clone(),
            });
            let has_won = row.outcome == Outcome::Won;
            (record.runs, record.wins) = (record.runs + 1, record.wins + usize::from(has_won));
            record.grade = record.grade.max(row.grade.filter(|_| has_won));
            record.best = std::cmp::min_by_key(record.best, row, |row| row.standing());
        }
        let mut records: Vec<LevelRecord> = records.into_values().collect();
        let place = |world: &str| shipped().position(|&(name, _)| name == world).unwrap_or(usize::MAX);
        records.sort_by_cached_key(|record| (record.practice, place(record.world), record.board.order()));
        records
    }
}

impl Overview<'_> {
    /// A suggestion has its command only if `with_commands`.
    pub(crate) fn paragraphs(&self, with_commands: bool) -> Vec<Vec<Block>> {
        let suggestion = |Suggestion { text, command, .. }: &Suggestion| {
            let command = command.iter().filter(|_| with_commands).map(|it| format!(" `mini-adventure {it}`"));
            Block::prose(format!("- {text}{}", command.collect::<String>()))
        };
        let next = [Block::prose(Tone::Place.mark("Try next"))].into_iter().chain(self.next.iter().map(suggestion));
        let others = &self.others[..self.others.len().min(MOST_OTHERS)];
        let others = (!others.is_empty()).then(|| Block::aside(&format!("Also here: {}.", list(others, "and"))));
        vec![self.standing(), next.collect(), self.table().into_iter().chain(others).collect()]
    }

    fn standing(&self) -> Vec<Block> {
        let earned = self.feats.earned();
        let next = next_rank(earned).map(|(more, name)| format!(" {} more for {name}.", capital(&number(more))));
        let rank = format!(
            "{} ranks as {}, with {earned} of {} feats.{}",
            self.name,
            Tone::Gold.mark(self.rank),
            self.feats.list.len(),
            next.unwrap_or_default()
        );
        let practice = if self.practice > 0 { format!(" ({} as practice)", self.practice) } else { String::new() };
        let [runs, wins, deaths] =
            [(self.runs, "run"), (self.wins, "win"), (self.deaths, "death")].map(|(count, noun)| figure(count, noun));
        let totals = (self.runs > 0).then(|| format!("{runs}{practice}: {wins}, {deaths}."));
        [rank].into_iter().chain(totals).map(Block::prose).collect()
    }

    fn table(&self) -> Vec<Block> {
        let titles: Vec<String> = self.levels.iter().map(|record| record.board.title()).collect();
        let Some(width) = titles.iter().map(|title| title.chars().count().clamp(12, WIDEST_TITLE)).max() else {
            return vec![Block::prose(
                "Your best score on each level appears here, with your wins and your highest grade.",
            )];
        };
        let heading = Tone::Place.mark(format!("{}  {:>6}   Wins", pad("Your best", width), "Score"));
        let line = |(title, record): (&String, &LevelRecord)| {
            let grade = record.grade.map(|grade| format!(", up to grade {grade}")).unwrap_or_default();
            let LevelRecord { best, wins, runs, .. } = record;
            format!("{}  {:>6}{}  {wins} of {runs}{grade}", pad(title, width), best.score, hint_mark(best))
        };
        let legend = self.levels.iter().any(|record| record.best.used_hints()).then(|| Block::aside(HINT_LEGEND));
        [heading].into_iter().chain(titles.iter().zip(&self.levels).map(line)).map(Block::prose).chain(legend).collect()
    }
}
