//! `watch`: who is playing over SSH, or one guest's game as it goes.

use std::process::ExitCode;

use clap::Args;

use super::{Face, full_screen, print};
use crate::engine::text::plain_text;
use crate::store::{Follower, Home, News, Player};
use crate::ui::stdin::Lines;
use crate::ui::tui::Start;
use crate::ui::{lines, table};

#[derive(Args)]
pub(super) struct Watch {
    /// Whose game to follow [default: list who is playing]
    #[arg(value_name = "NAME")]
    pub(super) name: Vec<String>,
    /// Plain lines (automatic when not on a terminal)
    #[arg(long)]
    pub(super) plain: bool,
}

impl Watch {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        self.show(home, Face { plain: self.plain, json: false }.style(home).is_none())
    }

    pub(super) fn show(&self, home: &Home, on_the_full_screen: bool) -> anyhow::Result<ExitCode> {
        if self.name.is_empty() {
            let line = |player: &Player| format!("{}: {}", player.name, table::activity(home, player));
            let lines: Vec<String> = home.others_playing().iter().map(line).collect();
            let last = if lines.is_empty() { table::NOBODY_PLAYING } else { "`watch NAME` follows a game." };
            return print(lines.into_iter().chain([last.to_owned()]));
        }
        let player = home.player_called(&self.name.join(" "))?;
        if on_the_full_screen { full_screen(home, Start::Watch(player)) } else { in_lines(Follower::new(home, player)) }
    }
}

/// Until the player logs out, or a line is entered. The end of input does not stop it.
fn in_lines(mut follower: Follower) -> anyhow::Result<ExitCode> {
    use std::io::Write;
    let (mut input, mut output) = (Some(Lines::open()), std::io::stdout());
    writeln!(output, "You are watching {}. Press Enter to stop.", follower.player.name)?;
    loop {
        for news in follower.news() {
            match news {
                News::Entry(entry) => {
                    writeln!(output, "{}", lines::exchange(entry.typed.as_deref(), &plain_text(&entry.shown)))
                }
                News::Notice(blocks) => writeln!(output, "\n{}", plain_text(&blocks)),
            }?;
        }
        match &mut input {
            _ if follower.is_logged_in == Some(false) => return Ok(ExitCode::SUCCESS),
            Some(lines) if !lines.wait(Follower::INTERVAL) => {}
            Some(lines) => match lines.read()? {
                Some(_) => return Ok(ExitCode::SUCCESS),
                None => input = None,
            },
            None => std::thread::sleep(Follower::INTERVAL),
        }
    }
}
