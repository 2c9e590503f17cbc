//! A finished run as a row of positions, each with the move that the player made there.

use std::sync::Mutex;

use crate::career::Progress;
use crate::engine::play::{CAREFUL, Deed, Run};
use crate::store::Recording;
use crate::store::rerun::{self, Account};

/// Of a longer run, only this many lines are kept: half of them from its end, and the rest evenly spread.
const MOST_LINES: usize = 800;

pub(super) struct Move {
    /// As it stood before the move, with a careful bot that has seen all that the player had.
    run: Mutex<Run>,
    pub(super) turn: u32,
    pub(super) command: String,
    /// The line, if the command was all of it.
    pub(super) typed: String,
    pub(super) entry: usize,
    /// The last thing that it put in the timeline.
    pub(super) result: Option<String>,
    /// False if moves were left out between this one and the next.
    pub(super) leads_to_next: bool,
}

impl Move {
    /// `deeds` are those that came of it.
    pub(super) fn new(before: Run, turn: u32, [command, typed]: [&str; 2], entry: usize, deeds: &[Deed]) -> Self {
        let (run, command, typed) = (Mutex::new(before), command.to_owned(), typed.to_owned());
        let result = deeds.iter().rev().find_map(Deed::timeline);
        Self { run, turn, command, typed, entry, result, leads_to_next: true }
    }

    pub(super) fn read<T>(&self, read: impl FnOnce(&Run) -> Option<T>) -> Option<T> {
        read(&*self.run.lock().ok()?)
    }
}

/// Looking and asking are no moves.
pub(super) struct Moves {
    pub(super) list: Vec<Move>,
    pub(super) end: Account,
    /// See [`crate::engine::play::Rules::review_budget`].
    pub(super) budget: u64,
}

/// Makes [`Moves`] from a run's commands, one at a time.
pub(super) struct Recorder {
    pub(super) run: Run,
    list: Vec<Move>,
}

impl Recorder {
    /// `run` has not begun. Nothing, if its quest is not judged.
    pub(super) fn new(mut run: Run) -> Option<Self> {
        run.redeal_unseen(0)?;
        run.add_bot(CAREFUL).ok()?;
        Some(Self { run, list: Vec::new() })
    }

    /// A move with no `entry` is played, and not kept.
    pub(super) fn play(&mut self, command: &str, typed: &str, entry: Option<usize>) {
        let (turn, before) = (self.run.game().turn(), entry.and_then(|entry| Some((entry, self.run.fork(0)?))));
        match (self.run.repeat(command).acted, before, self.list.last_mut()) {
            (true, Some((entry, run)), _) => {
                self.list.push(Move::new(run, turn, [command, typed], entry, self.run.deeds()))
            }
            (true, None, Some(last)) => last.leads_to_next = false,
            _ => {}
        }
    }

    pub(super) fn finish(self) -> Option<Moves> {
        let budget = self.list.first()?.read(|run| Some(run.game().review_budget()))?;
        Some(Moves { list: self.list, end: Account::of(&self.run), budget })
    }
}

impl Moves {
    /// Nothing, if the run's quest is not judged or no move was made. The error says why the run can't be played again.
    pub(super) fn of(recording: &Recording, progress: &Progress) -> Result<Option<Self>, String> {
        let Some(mut moves) = Recorder::new(rerun::from_the_start(recording)?) else { return Ok(None) };
        let (entries, half) = (recording.entries.len(), MOST_LINES / 2);
        let is_kept = |nth: usize| entries <= MOST_LINES || nth + half >= entries || nth % entries.div_ceil(half) == 1;
        rerun::to_the_end(recording, &mut |entry, commands| {
            let (nth, typed) = (entry.n as usize, entry.typed.as_deref().filter(|_| commands.len() == 1));
            commands
                .iter()
                .for_each(|command| moves.play(command, typed.unwrap_or(command), is_kept(nth).then_some(nth)));
            progress.go_on().is_some()
        })?;
        Ok(moves.finish())
    }
}
