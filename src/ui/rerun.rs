//! Plays a finished run's commands again, to watch it or to check its score.

use crate::engine::english::figure;
use crate::engine::run::{Run, rules_of};
use crate::store::{Recording, Row};

/// The run as it was before its first command, or why its commands would not play the same now.
pub(crate) fn from_the_start(recording: &Recording) -> Result<Run, String> {
    let Recording { record, world, entries } = recording;
    if record.header.rules != Some(rules_of(world.world.as_ref())) {
        return Err("it was played under the rules of another version".to_owned());
    }
    if entries.len() as u64 != record.entries {
        return Err(format!(
            "its log is damaged, and lacks {}",
            figure(record.entries as usize - entries.len(), "line")
        ));
    }
    Run::start(&world.world, record.header.setup.clone())
}

/// Compares what the commands come to with the score table's `row`, and with the save.
/// Either way, the answer is a sentence.
pub(crate) fn verify(recording: &Recording, row: Option<&Row>) -> Result<String, String> {
    let (record, id) = (&recording.record, &recording.record.header.id);
    let mut run = match from_the_start(recording) {
        Ok(run) => run,
        Err(why) => return Err(format!("Run {id} can't be verified: {why}.")),
    };
    for typed in recording.entries.iter().filter_map(|entry| entry.typed) {
        run.send(&typed);
    }
    let quest = run.quest();
    let played = (quest.outcome(), quest.tally().total(), quest.turn());
    let told = |(outcome, score, turns): (Option<crate::Outcome>, i64, u32)| {
        let outcome = outcome.map_or("unfinished".to_owned(), |outcome| outcome.to_string());
        format!("{outcome}, with {score} points in {}", figure(turns as usize, "turn"))
    };
    let setup = &record.header.setup;
    if row.is_some_and(|row| {
        (&row.world, &row.level, &row.seed) != (&record.header.world, &setup.level, &setup.seed.to_string())
    }) {
        return Err(format!("Run {id} is not verified: the score table gives it another world, level or seed."));
    }
    let claims =
        [row.map(|row| (Some(row.outcome), row.score, row.turns)), Some((record.outcome, record.score, record.turn))];
    match claims.into_iter().flatten().find(|&claim| claim != played) {
        None => Ok(format!("Run {id} is verified, and its score is true: {}.", told(played))),
        Some(claim) => Err(format!(
            "Run {id} is not verified. It is recorded as {}; its commands give {}.",
            told(claim),
            told(played)
        )),
    }
}
