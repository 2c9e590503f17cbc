//! Line mode and JSON mode: they only ever append, and share one loop.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::session::Session;
use super::stdin::Lines;
use crate::engine::play::{Outcome, Run, as_heard};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, PLAYER, plain_text};
use crate::store::{Entries, rerun};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Plain,
    Json,
}

const RESPONSE: &str = "Response> ";
pub(super) const TRUTH: &str = "Truth> ";
/// Par can take minutes in a very large maze, so the program ends without it.
const LONGEST_AFTERWORD: Duration = Duration::from_secs(5);
/// Piped commands are saved, and then shown, in batches of about this much output.
const BATCH: usize = 256 << 10;

pub(crate) fn play(mut session: Session, style: Style) -> io::Result<()> {
    let result = converse(&mut session, style);
    session.leave().into_iter().for_each(warn);
    result.and_then(|()| if style == Style::Plain { tell_afterword(&session) } else { Ok(()) })
}

/// The ending has been saved and shown by now. Whoever gives up is not kept waiting.
fn tell_afterword(session: &Session) -> io::Result<()> {
    let is_played_out = session.run.game().outcome() != Some(Outcome::Abandoned);
    let Some(mut task) = is_played_out.then(|| session.afterword()).flatten() else { return Ok(()) };
    let mut lines = Vec::new();
    if let Some(afterword) = task.wait(LONGEST_AFTERWORD) {
        lines.extend([plain_text(&afterword.news), afterword.for_a_chat()]);
    }
    lines.push(
        "`mini-adventure review` goes over this run, and `mini-adventure play --again` deals it again.".to_owned(),
    );
    writeln!(io::stdout(), "{}", lines.join("\n").trim_start())
}

fn converse(session: &mut Session, style: Style) -> io::Result<()> {
    // A terminal shows what is typed. Anywhere else, the transcript needs it written.
    let echo = style == Style::Plain && !(io::stdin().is_terminal() && io::stdout().is_terminal());
    let (mut input, mut output) = (Lines::open(), Vec::new());
    let mut reply = std::mem::take(&mut session.greeting);
    loop {
        reply.blocks.extend(session.finale.iter().flat_map(|finale| finale.blocks()));
        write_reply(&mut output, session, &reply, style)?;
        if session.finale.is_some() || reply.quits() {
            return show(session, &mut output);
        }
        if style == Style::Plain {
            append(&mut output, &["\n", PLAYER]);
        }
        let was_waiting = input.is_ready();
        if output.len() > BATCH || !was_waiting {
            show(session, &mut output)?;
        }
        let Some(typed) = &input.read()? else {
            output.extend((style == Style::Plain).then_some(b'\n'));
            return show(session, &mut output);
        };
        // `ssh host plain` has a terminal at its far end, which has shown any line that came by itself.
        if echo && (!session.is_a_guests() || was_waiting || input.is_ready()) {
            append(&mut output, &[&as_heard(typed), "\n"]);
        }
        let before = session.pace().map(|(_, score)| score);
        reply = if style == Style::Plain { session.enter(typed) } else { session.send(typed) };
        let pace = session.pace().filter(|&(_, score)| Some(score) != before);
        reply.blocks.extend(pace.map(|(name, score)| Block::aside(&format!("({name} had {score} by this turn.)"))));
    }
}

pub(super) fn write_reply(output: &mut Vec<u8>, session: &Session, reply: &Reply, style: Style) -> io::Result<()> {
    match style {
        Style::Plain => append(output, &[RESPONSE, &reply.text()]),
        Style::Json => serde_json::to_writer(&mut *output, &session.run.report(reply))?,
    }
    output.push(b'\n');
    Ok(())
}

fn append(output: &mut Vec<u8>, texts: &[&str]) {
    texts.iter().for_each(|text| output.extend_from_slice(text.as_bytes()));
}

/// The one way out for a reply, so nothing is shown before it is saved.
fn show(session: &mut Session, output: &mut Vec<u8>) -> io::Result<()> {
    session.commit().into_iter().for_each(warn);
    let mut stdout = io::stdout().lock();
    stdout.write_all(output)?;
    output.clear();
    stdout.flush()
}

/// A line and its reply, as line mode shows them.
pub(crate) fn exchange(typed: Option<&str>, text: &str) -> String {
    format!("{}{RESPONSE}{text}", typed.map(|typed| format!("\n{PLAYER}{typed}\n")).unwrap_or_default())
}

/// Prints a finished run as line mode showed it.
///
/// With a `run` that has not begun, it is played along, and what the player could not see is told whenever it changes.
pub(crate) fn transcript(entries: &Entries, mut run: Option<Run>) -> io::Result<()> {
    let (mut output, mut told) = (io::BufWriter::new(io::stdout().lock()), None);
    for entry in entries.iter() {
        writeln!(output, "{}", exchange(entry.typed.as_deref(), &plain_text(&entry.shown)))?;
        let Some(run) = &mut run else { continue };
        rerun::play_entry(run, &entry);
        if let Some(truth) = run.game().truth().filter(|truth| told.as_ref() != Some(truth)) {
            writeln!(output, "{TRUTH}{}", told.insert(truth))?;
        }
    }
    output.flush()
}

/// Says something on standard error, which may itself be closed.
pub(crate) fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
