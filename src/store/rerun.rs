//! Plays a finished run's commands again, to watch it, to study it or to check its score.

use super::{Entry, Recording, Row};
use crate::engine::play::{Outcome, Run};
use crate::engine::text::figure;

/// The run as it was before its first command, or why it can't be played again.
pub(crate) fn from_the_start(recording: &Recording) -> Result<Run, String> {
    let Recording { record, world, entries } = recording;
    if entries.len() as u64 != record.entries {
        let lost = figure(record.entries as usize - entries.len(), "line");
        return Err(format!("its log is damaged, and lacks {lost}"));
    }
    Run::start(&world.world, record.header.setup.clone())
}

/// Plays the plain commands of an entry, or what was typed if the log is too old to have them. Gives those commands.
pub(crate) fn play_entry(run: &mut Run, entry: &Entry) -> Vec<String> {
    match (&entry.plain, &entry.typed) {
        (Some(commands), _) => commands.iter().inspect(|command| drop(run.repeat(command))).cloned().collect(),
        (None, Some(typed)) => run.send(typed).plain,
        (None, None) => Vec::new(),
    }
}

/// Plays the whole run, and gives it as it ended. `each` hears every entry with its plain commands, and stops the
/// playing by giving false. The error says why the run did not come to its recorded end.
pub(crate) fn to_the_end(
    recording: &Recording,
    each: &mut dyn FnMut(&Entry, Vec<String>) -> bool,
) -> Result<Run, String> {
    let mut run = from_the_start(recording)?;
    let is_whole = recording.entries.iter().all(|entry| each(&entry, play_entry(&mut run, &entry)));
    match is_whole && Account::of(&run) == Account::saved(recording) {
        true => Ok(run),
        false => Err("its commands do not come to the same end in this version".to_owned()),
    }
}

/// How a run ended, by one account.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Account {
    pub(crate) outcome: Option<Outcome>,
    pub(crate) score: i64,
    pub(crate) turns: u32,
}

impl Account {
    pub(crate) fn of(run: &Run) -> Self {
        let game = run.game();
        Self { outcome: game.outcome(), score: game.tally().total(), turns: game.turn() }
    }

    pub(crate) fn saved(Recording { record, .. }: &Recording) -> Self {
        Self { outcome: record.outcome, score: record.score, turns: record.turn }
    }
}

impl std::fmt::Display for Account {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let outcome = self.outcome.map_or("unfinished".to_owned(), |outcome| outcome.to_string());
        write!(f, "{outcome}, with {} points in {}", self.score, figure(self.turns as usize, "turn"))
    }
}

/// Compares what the commands come to with the save, and with the score table's `row`.
/// Either way, the answer is a sentence.
pub(crate) fn verify(recording: &Recording, row: Option<&Row>) -> Result<String, String> {
    let Recording { record, world, entries } = recording;
    let (header, id) = (&record.header, &record.header.id);
    let mut run = from_the_start(recording).map_err(|why| format!("Run {id} can't be verified: {why}."))?;
    let mut is_from_another_version = header.rules.is_none_or(|[_, quest]| quest != world.world.rules);
    for entry in entries.iter() {
        is_from_another_version |= entry.typed.is_some() && entry.plain.is_none();
        play_entry(&mut run, &entry);
    }
    let (played, saved) = (Account::of(&run), Account::saved(recording));
    if saved != played && is_from_another_version {
        return Err(format!(
            "Run {id} can't be verified: it was played in another version, and comes out differently in this one. \
             It is recorded as {saved}; its commands now give {played}."
        ));
    }
    let deal = [header.world.as_str(), &header.setup.level, &header.setup.seed.to_string()];
    if row.is_some_and(|row| [&row.world, &row.level, &row.seed] != deal) {
        return Err(format!("Run {id} is not verified: the score table gives it another world, level or seed."));
    }
    let listed = row.map(|row| Account { outcome: Some(row.outcome), score: row.score, turns: row.turns });
    match listed.into_iter().chain([saved]).find(|claim| *claim != played) {
        None => Ok(format!("Run {id} is verified, and its score is true: {played}.")),
        Some(claim) => Err(format!("Run {id} is not verified. It is recorded as {claim}; its commands give {played}.")),
    }
}
