//! Line mode and JSON mode: they only ever append, and share one loop.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::time::Duration;

use super::escapes::without_escapes;
use super::session::Session;
use crate::engine::play::{LONGEST_LINE, Outcome, Run, as_heard};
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
/// More bytes than the longest line can have. The rest of such a line is skipped.
const LINE_BYTES: usize = 4 * (LONGEST_LINE + 2);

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
    let mut input = BufReader::with_capacity(64 << 10, io::stdin().lock());
    let (mut output, mut line) = (Vec::new(), Vec::new());
    let mut reply = std::mem::take(&mut session.greeting);
    loop {
        reply.blocks.extend(session.finale.iter().flat_map(|finale| finale.blocks()));
        write_reply(&mut output, session, &reply, style)?;
        if session.finale.is_some() || reply.quits() {
            return show(session, &mut output);
        }
        if style == Style::Plain {
            write!(output, "\n{PLAYER}")?;
        }
        if output.len() > BATCH || !input.buffer().contains(&b'\n') {
            show(session, &mut output)?;
        }
        if !read_line(&mut input, &mut line)? {
            output.extend((style == Style::Plain).then_some(b'\n'));
            return show(session, &mut output);
        }
        let typed = String::from_utf8_lossy(&line);
        let typed = &*without_escapes(typed.trim_end_matches(['\n', '\r']));
        if echo {
            writeln!(output, "{}", as_heard(typed))?;
        }
        let before = session.pace().map(|(_, score)| score);
        reply = session.send(typed);
        let pace = session.pace().filter(|&(_, score)| Some(score) != before);
        reply.blocks.extend(pace.map(|(name, score)| Block::aside(&format!("({name} had {score} by this turn.)"))));
    }
}

pub(super) fn write_reply(output: &mut Vec<u8>, session: &Session, reply: &Reply, style: Style) -> io::Result<()> {
    match style {
        Style::Plain => write!(output, "{RESPONSE}{}", reply.text())?,
        Style::Json => serde_json::to_writer(&mut *output, &session.run.report(reply))?,
    }
    writeln!(output)
}

/// The one way out for a reply, so nothing is shown before it is saved.
fn show(session: &mut Session, output: &mut Vec<u8>) -> io::Result<()> {
    session.commit().into_iter().for_each(warn);
    let mut stdout = io::stdout().lock();
    stdout.write_all(output)?;
    output.clear();
    stdout.flush()
}

/// False at the end of input.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    if input.take(LINE_BYTES as u64).read_until(b'\n', line)? == LINE_BYTES && line.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
    }
    Ok(!line.is_empty())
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
