//! Ends a run: state, score row, morgue file, shelf. Each step can be done again after a crash.

use super::log;
use super::record::Header;
use super::save::{LOG, Save};
use super::scores::{Board, Row};
use crate::engine::ending::Ending;
use crate::engine::english::{capital, figure, ordinal};
use crate::engine::prose::Tone;
use crate::engine::reply::Block;
use crate::engine::run::Run;

/// All that there is to say when a run is over.
#[derive(Clone, Debug)]
pub(crate) struct Finale {
    pub(crate) ending: Ending,
    pub(crate) header: Header,
    pub(crate) turns: u32,
    /// Its place, out of how many, in which table.
    pub(crate) rank: Option<(usize, usize, Board)>,
    /// Anything that could not be written or read.
    pub(crate) problems: Vec<String>,
}

impl Finale {
    /// The ending of a run that has one, before anything is recorded.
    pub(crate) fn of(header: &Header, run: &Run) -> Option<Self> {
        let (ending, turns) = (run.quest().ending()?, run.quest().turn());
        Some(Self { ending, header: header.clone(), turns, rank: None, problems: Vec::new() })
    }

    pub(crate) fn blocks(&self) -> Vec<Block> {
        let Self { ending, header, turns, .. } = self;
        let mut blocks = vec![
            Block::prose(Tone::Place.mark(format!(
                "{}, after {}.",
                capital(&ending.cause),
                figure(*turns as usize, "turn")
            ))),
            Block::prose(ending.lesson.as_str()),
            ending.tally.block(),
        ];
        blocks.extend(self.rank.as_ref().map(|(place, of, board)| match (place, of) {
            (_, 1) => Block::prose(format!("The first run in the table for {}.", board.title())),
            (1, _) => Block::prose(format!(
                "{} 1st of {of} in the table for {}.",
                Tone::Gold.mark("A new best:"),
                board.title()
            )),
            _ => Block::prose(format!("{} of {of} in the table for {}.", ordinal(*place), board.title())),
        }));
        blocks.extend((!ending.secrets.is_empty()).then(|| Block::prose(ending.secrets.join(" "))));
        blocks.push(Block::aside(&format!("Level {}, seed {}.", header.setup.level, header.setup.seed)));
        blocks.extend(self.problems.iter().map(|problem| Block::prose(Tone::Danger.mark(problem))));
        blocks
    }
}

impl Save {
    /// Does as much as the disk allows. A run whose score is not recorded stays where the next launch will try again.
    pub(crate) fn finish(&mut self, run: &Run) -> Option<Finale> {
        let mut finale = Finale::of(&self.header, run)?;
        let sealed = self.seal(run);
        let scores = match self.home.record(&self.header, Row::new(&self.header, &finale.ending, finale.turns)) {
            Ok(scores) => scores,
            Err(error) => {
                finale.problems.push(format!("This score could not be recorded in {}: {error}.", self.location()));
                return Some(finale);
            }
        };
        if let Some(board) = scores.rows.iter().rfind(|row| row.run == self.header.id).map(Row::board) {
            let ranked = scores.ranked(&board);
            let place = ranked.iter().position(|row| row.run == self.header.id);
            finale.rank = place.map(|place| (place + 1, ranked.len(), board));
        }
        let entries = log::read(&self.folder().join(LOG), self.entries(), u64::MAX).unwrap_or_default();
        let kept = self.home.write_morgue(&finale, &entries).and(sealed).and_then(|_| self.shelve());
        finale.problems.extend(scores.problem);
        // Another game may have shelved it first.
        if let Some(error) = kept.err().filter(|_| !self.home.finished().join(&self.header.id).is_dir()) {
            finale.problems.push(format!(
                "The score is recorded, but the run's story could not be kept in {}: {error}.",
                self.location()
            ));
        }
        Some(finale)
    }
}
