//! Runs that begin from a finished one: the same deal again, a position in it, or a friend's challenge. None is ranked.

use anyhow::{anyhow, bail};

use super::session::Session;
use crate::career::challenge::Challenge;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, figure};
use crate::store::{Choices, Entry, Home, Recording, rerun};

/// A run that is played on from a position shows this many of the entries before it.
const SCROLLBACK: usize = 100;

impl Session {
    pub(crate) fn again(home: &Home, recording: &Recording, own: Choices) -> anyhow::Result<Self> {
        let header = &recording.record.header;
        let own = Choices { rival: header.rival.clone(), ..own };
        Self::repeat(home, &recording.world, &header.setup, own, "The same deal again, as practice.")
    }

    /// From where the run stood when `turn` began, or just before if one command took it past that turn.
    pub(crate) fn from_turn(home: &Home, recording: &Recording, turn: u32, own: Choices) -> anyhow::Result<Self> {
        let Recording { record, entries, .. } = recording;
        if turn > record.turn {
            bail!("run {} ended on turn {}, so it has no turn {turn}", record.header.id, record.turn);
        }
        let reached = entries.iter().find(|entry| entry.turn >= turn);
        let count = reached.map_or(usize::MAX, |entry| entry.n as usize + usize::from(entry.turn == turn));
        Self::from_entry(home, recording, count, own)
    }

    /// From where the run stood after `count` entries of its log, or else just before its ending.
    pub(crate) fn from_entry(home: &Home, recording: &Recording, count: usize, own: Choices) -> anyhow::Result<Self> {
        let Recording { record, world, entries } = recording;
        let cannot = |why: String| anyhow!("run {} can't be played on: {why}", record.header.id);
        rerun::to_the_end(recording, &mut |_, _| true).map_err(cannot)?;
        let mut session = Self::repeat(home, world, &record.header.setup, own, "Practice, from an earlier run.")?;
        let count = count.min(entries.len().saturating_sub(1));
        for entry in entries.iter().take(count).filter(|entry| entry.typed.is_some()) {
            session.copy(&entry);
        }
        session.history = entries.starting_at(count.saturating_sub(SCROLLBACK)).take(count.min(SCROLLBACK)).collect();
        let turn = session.run.game().turn();
        let note =
            format!("You play on from turn {turn}, as practice. The run that this comes from stays as it ended.");
        session.greeting = session.run.game().recap().prefaced(&note);
        Ok(session)
    }

    /// Plays an entry of another run's log, and logs it with the words that were shown then.
    fn copy(&mut self, entry: &Entry) {
        let reply = Reply { plain: rerun::play_entry(&mut self.run, entry), ..Reply::of(entry.shown.to_vec()) };
        // A log that is too old to have its deeds has just had its line played whole.
        let deeds = if entry.plain.is_some() { entry.deeds.to_vec() } else { self.run.deeds().to_vec() };
        if let Some(save) = &mut self.save {
            save.note(entry.typed.as_deref(), &reply, &deeds, entry.turn);
        }
    }

    pub(crate) fn challenge(home: &Home, Challenge { world, finale }: Challenge, own: Choices) -> anyhow::Result<Self> {
        let (header, ending, no_save) = (&finale.header, &finale.ending, own.no_save);
        let note = format!(
            "{}'s challenge is true: {} with {} in {}{}. Here is the same deal.",
            header.setup.name,
            ending.outcome.as_done(),
            ending.tally.total(),
            figure(finale.turns as usize, "turn"),
            finale.hints().map(|hints| format!(", using {hints}")).unwrap_or_default()
        );
        let own = Choices { rival: header.rival.clone(), ..own };
        let mut session = Self::repeat(home, &world, &header.setup, own, &note)?;
        let error = (!no_save).then(|| home.add_shared_score(&finale).err()).flatten();
        session.greeting.blocks.extend(error.map(|error| Block::aside(&format!("(Note: {error:#}.)"))));
        Ok(session)
    }
}
