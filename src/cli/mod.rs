//! The command line: a file for each subcommand.

mod career;
mod challenge;
mod check;
mod generate;
mod groups;
#[cfg(unix)]
mod guest;
mod list;
mod manual;
#[cfg(feature = "online")]
mod online;
mod play;
mod replay;
mod resume;
mod review;
mod scores;
mod simulate;
#[cfg(unix)]
mod watch;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::content::Faults;
use crate::store::Home;
use crate::ui::lines::{self, Style, warn};
use crate::ui::session::Session;
use crate::ui::tui::{self, Start};

/// A terminal roguelike played by typing: bring the gold home past the trolls.
///
/// With no command, it opens the title screen. Saves and scores are kept in the platform's data
/// folder, or in MINI_ADVENTURE_HOME if that is set.
#[derive(Parser)]
#[command(name = "mini-adventure", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    face: Face,
}

// In the order of `groups`. Deferred, so that only the chosen subcommand has its arguments built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Start a new run
    Play(play::Play),
    /// Go on with an unfinished run
    Resume(resume::Resume),
    /// Play today's challenge: the same deal for everyone, and one try
    Daily(play::Daily),
    /// Show the worlds, and their levels
    List(list::List),
    /// Show the high scores
    Scores(scores::Scores),
    /// Show your career: bests, history, trend, feats and dailies
    Career(career::Career),
    /// Show where a finished run was won or lost
    Review(review::Review),
    /// Watch a finished run again, or verify its score
    Replay(replay::Replay),
    /// Print a finished run's story
    Story(review::Story),
    /// Print a finished run as a challenge for a friend
    Share(challenge::Share),
    /// Prove a friend's score, and play the same deal
    Challenge(challenge::Challenge),
    /// Show which guests are playing, or follow one's game
    #[cfg(unix)]
    Watch(watch::Watch),
    /// Play the Realm on a hub
    #[cfg(feature = "online")]
    Join(online::Join),
    /// Print a new maze, or a small puzzle to start from
    Generate(generate::Generate),
    /// Look for faults in world files
    Check(check::Check),
    /// Have bots play a world, to see how hard it is
    Simulate(simulate::Simulate),
    /// Let a friend play over SSH: the forced command for their key
    #[cfg(unix)]
    Guest(guest::Guest),
    /// Host the Realm for other players
    #[cfg(feature = "online")]
    Hub(online::Hub),
    /// Serve one domain of the Realm, under a hub
    #[cfg(feature = "online")]
    Domain(online::Domain),
    /// Print a script that completes these commands in your shell
    Completions(manual::Completions),
    /// Print the manual page
    Man,
}

#[derive(Args, Default)]
struct Face {
    /// Plain lines, for screen readers and pipes (automatic when not on a terminal)
    #[arg(long)]
    plain: bool,
    /// One JSON object for each line of input
    #[arg(long, conflicts_with = "plain")]
    json: bool,
}

impl Face {
    /// Nothing, for the full screen. A guest who types subcommands has chosen line mode.
    fn style(&self, home: &Home) -> Option<Style> {
        let is_plain = self.plain || home.guest_name().is_some() || !has_a_full_screen();
        if self.json { Some(Style::Json) } else { is_plain.then_some(Style::Plain) }
    }

    fn show(&self, home: &Home, session: Session) -> anyhow::Result<ExitCode> {
        match self.style(home) {
            Some(style) => lines::play(session, style)?,
            None => return full_screen(home, Start::Play(Box::new(session))),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn has_a_full_screen() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb && tui::has_a_size()
}

fn full_screen(home: &Home, start: Start) -> anyhow::Result<ExitCode> {
    print(tui::run(home, start)?)
}

/// Records any run that ended as its game was killed, so that it can be shown.
fn settle(home: &Home) {
    home.settle_ended().unrecorded.iter().for_each(|problem| warn(format!("warning: {problem}")));
}

/// A row of `#` for a share of the whole, as a chart in words has.
fn bar(part: i64, whole: i64) -> String {
    const LONGEST: i64 = 40;
    "#".repeat((part.clamp(0, whole) * LONGEST / whole.max(1)) as usize)
}

/// A closed pipe is no failure, and must not hide one that the caller has yet to report.
fn print(lines: impl IntoIterator<Item = String>) -> anyhow::Result<ExitCode> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    match lines.into_iter().try_for_each(|line| writeln!(output, "{line}")).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// A write past `ulimit -f` then fails as it would on a full disk, where the signal would have killed the game.
#[cfg(unix)]
fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

pub(crate) fn main() -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limit();
    let arguments = groups::with_grouped_help(Cli::command()).get_matches();
    let Cli { command, face } = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit());
    let home = Home::locate();
    let result = match command {
        None if face.style(&home).is_none() => full_screen(&home, Start::Title),
        None => play::Play::main_game(face).run(&home),
        Some(Command::Play(play)) => play.run(&home),
        Some(Command::Resume(resume)) => resume.run(&home),
        Some(Command::Daily(daily)) => daily.run(&home),
        Some(Command::Career(career)) => career.run(&home),
        Some(Command::Review(review)) => review.run(&home),
        Some(Command::Story(story)) => story.run(&home),
        Some(Command::Share(share)) => share.run(&home),
        Some(Command::Challenge(challenge)) => challenge.run(&home),
        Some(Command::Scores(scores)) => scores.run(&home),
        Some(Command::List(list)) => list.run(&home),
        Some(Command::Check(check)) => check.run(&home),
        Some(Command::Replay(replay)) => replay.run(&home),
        Some(Command::Generate(generate)) => generate.run(),
        Some(Command::Simulate(simulate)) => simulate.run(&home),
        #[cfg(unix)]
        Some(Command::Guest(guest)) => guest.run(&home),
        #[cfg(unix)]
        Some(Command::Watch(watch)) => watch.run(&home),
        #[cfg(feature = "online")]
        Some(Command::Hub(hub)) => hub.run(&home),
        #[cfg(feature = "online")]
        Some(Command::Domain(domain)) => domain.run(&home),
        #[cfg(feature = "online")]
        Some(Command::Join(join)) => join.run(&home),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man) => manual::man(),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        warn(if error.is::<Faults>() { error.to_string() } else { format!("error: {error:#}") });
        ExitCode::FAILURE
    })
}
