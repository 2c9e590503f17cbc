//! A guest's line mode: a game, and then a menu of those subcommands that are a player's.
//!
//! They are the same ones as at a shell, so whatever the game suggests can be typed here. It is the guest's `Home` that
//! keeps each to the guest's own name, and to worlds that have names.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use crate::cli::{Face, career, challenge, list, play, print, replay, resume, review, scores, watch};
use crate::engine::text::{Block, printable, quote};
use crate::quests::MAIN_GAME;
use crate::store::{Choices, Home};
use crate::ui::lines::warn;
use crate::ui::session::Session;
use crate::ui::stdin::Lines;

const MENU: &str = "Try `play tutorial`, `list`, `daily`, `scores` or `watch`. \
    `help` has the rest, and `quit` logs you out.";

#[derive(Parser)]
#[command(multicall = true, about = None, help_template = "{subcommands}")]
enum Command {
    /// Start a new run, as in: play classic --level rogue
    Play(Box<play::Play>),
    /// Go on with an unfinished run; `resume --list` has them all
    Resume(resume::Resume),
    /// Play today's challenge
    Daily(play::Daily),
    /// Show the worlds, and their levels
    List(list::List),
    /// Show the high scores of all guests
    Scores(scores::Scores),
    /// Show your career
    Career(career::Career),
    /// Show where a finished run was won or lost
    Review(review::Review),
    /// Print a finished run's story
    Story(review::Story),
    /// Print a finished run again
    Replay(replay::Replay),
    /// Print a finished run as a challenge for a friend
    Share(challenge::Share),
    /// Show who is playing, or follow one's game
    Watch(watch::Watch),
    /// Log out
    #[command(aliases = ["q", "exit", "logout"])]
    Quit,
}

/// The run that they were last in, or else the main game.
fn first_game(home: &Home) -> anyhow::Result<ExitCode> {
    let latest = || Some(home.unfinished().runs.first()?.header.id.clone());
    let mut session = match home.interrupted_run().or_else(latest) {
        Some(id) => Session::resume(home, Some(&id))?,
        None => Session::start(home, &home.catalogue().find(MAIN_GAME.as_ref())?, Choices::default())?,
    };
    session
        .greeting
        .blocks
        .push(Block::aside("(`quit` leads to the menu: the tutorial, other quests, the daily, scores and watching.)"));
    Face::default().show(home, session)
}

/// Nothing, once they have logged out.
fn obey(home: &Home, line: &str) -> Option<anyhow::Result<ExitCode>> {
    let line = printable(line);
    let words: Vec<&str> = line.split_whitespace().skip_while(|&word| word == "mini-adventure").collect();
    let command = match Command::try_parse_from(&words) {
        // clap would take the last part of a path for a command.
        _ if words.first().is_none_or(|word| !word.chars().all(char::is_alphabetic)) => {
            return Some(print([MENU.to_owned()]));
        }
        Err(error) if error.kind() == ErrorKind::InvalidSubcommand => {
            return Some(print([format!("{} is not on the menu. {MENU}", quote(&line))]));
        }
        Err(error) => return Some(print([error.to_string().trim_end().to_owned()])),
        Ok(command) => command,
    };
    Some(match command {
        Command::Play(play) => play.run(home),
        Command::Resume(resume) => resume.run(home),
        Command::Daily(daily) => daily.run(home),
        Command::List(list) => list.run(home),
        Command::Scores(scores) => scores.run(home),
        Command::Career(career) => career.run(home),
        Command::Review(review) => review.run(home),
        Command::Story(story) => story.run(home),
        Command::Replay(replay) => replay.run(home),
        Command::Share(share) => share.run(home),
        Command::Watch(watch) => watch.run(home),
        Command::Quit => return None,
    })
}

pub(super) fn play(home: &Home) -> anyhow::Result<ExitCode> {
    let (mut result, mut output) = (Some(first_game(home)), io::stdout());
    let mut prompt = format!("\nThis is the menu. {MENU}\nMenu> ");
    while let Some(last) = result {
        last.err().inspect(|error| warn(format!("error: {error:#}")));
        write!(output, "{}", std::mem::replace(&mut prompt, "\nMenu> ".to_owned()))?;
        output.flush()?;
        let line = Lines::open().read()?;
        result = line.and_then(|line| obey(home, &line));
    }
    print(["Goodbye.".to_owned()])
}
