//! What is said when a run is over, on the screen and in its morgue file.

use super::{Board, Header};
use crate::engine::play::{Counts, Ending, Run};
use crate::engine::text::{Block, Tone, capital, figure, list, ordinal};

#[derive(Clone, Debug)]
pub(crate) struct Finale {
    pub(crate) ending: Ending,
    pub(crate) header: Header,
    pub(crate) turns: u32,
    /// Either may be unknown, in a run that an earlier release began.
    pub(super) hints: Option<u32>,
    pub(super) counts: Option<Counts>,
    /// Its place, out of how many, in which table.
    pub(crate) rank: Option<(usize, usize, Board)>,
    /// What could not be written, and so is still to be tried again.
    pub(crate) unrecorded: Option<String>,
    /// Anything else that the player should know of the files.
    pub(crate) problems: Vec<String>,
}

impl Finale {
    pub(super) fn new(header: Header, ending: Ending, turns: u32) -> Self {
        Self { ending, header, turns, hints: None, counts: None, rank: None, unrecorded: None, problems: Vec::new() }
    }

    /// The ending of a run that has one, before anything is recorded.
    pub(crate) fn of(header: &Header, run: &Run) -> Option<Self> {
        let (hints, counts) = (run.hints(), run.counts().cloned());
        Some(Self { hints, counts, ..Self::new(header.clone(), run.game().ending()?, run.game().turn()) })
    }

    /// "2 hints", if any were used.
    pub(crate) fn hints(&self) -> Option<String> {
        self.hints.filter(|&hints| hints > 0).map(|hints| figure(hints as usize, "hint"))
    }

    fn tell_rank(&self) -> Option<String> {
        let (place, of, board) = self.rank.as_ref()?;
        let standing = match (place, of) {
            (_, 1) => "The first run".to_owned(),
            (1, _) => format!("{} 1st of {of}", Tone::Gold.mark("A new best:")),
            _ => format!("{} of {of}", ordinal(*place)),
        };
        let mark = self.hints().map(|hints| format!(" It is marked * for {hints}.")).unwrap_or_default();
        Some(format!("{standing} in the table for {}.{mark}", board.title()))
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
        blocks.extend(self.tell_rank().map(Block::prose));
        blocks.extend((!ending.secrets.is_empty()).then(|| Block::prose(ending.secrets.join(" "))));
        // A run that a hub keeps has neither an id nor a seed.
        if !header.id.is_empty() {
            let terms = ending.terms.as_ref().map(|terms| {
                let kit = terms.kit.as_ref().map(|kit| format!(", as the {kit}")).unwrap_or_default();
                format!(" at grade {}{kit}, under {}", terms.grade, list(&terms.twists, "and"))
            });
            let (level, terms, seed) = (&header.setup.level, terms.unwrap_or_default(), header.setup.seed);
            blocks.push(Block::aside(&format!("Played on {level}{terms}, with seed {seed}.")));
        }
        let problems = self.problems.iter().chain(&self.unrecorded);
        blocks.extend(problems.map(|problem| Block::prose(Tone::Danger.mark(problem))));
        blocks
    }
}
