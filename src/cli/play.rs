//! `play` and `daily`: a new run, unless a daily try or a `rogue` deal is still open.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::Face;
use crate::engine::play::GRADES;
use crate::quests::MAIN_GAME;
use crate::store::{Choices, Home};
use crate::ui::session::Session;

const OF_A_NEW_DEAL: [&str; 6] = ["world", "level", "seed", "daily", "Counts", "Rogue"];

#[derive(Args, Default)]
pub(super) struct Play {
    /// A name from `list`, or a file [default: classic]
    world: Option<PathBuf>,
    /// One of the world's levels [default: normal]
    #[arg(long)]
    level: Option<String>,
    /// Choose the deal; the run is then ranked as practice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Your name in the score table [default: the last one used]
    #[arg(long)]
    name: Option<String>,
    /// Today's challenge: the same deal for everyone, and only the first try counts
    #[arg(long, conflicts_with_all = ["seed", "Counts", "Rogue"])]
    daily: bool,
    /// Write nothing: no save, no score. A daily challenge is then yesterday's
    #[arg(long)]
    no_save: bool,
    /// A finished run's deal again, as practice [default: the last to finish]
    #[arg(long, value_name = "RUN", conflicts_with_all = OF_A_NEW_DEAL)]
    again: Option<Option<String>>,
    /// Play on from a turn of a finished run, as practice
    #[arg(long, value_name = "RUN", requires = "turn", conflicts_with = "again", conflicts_with_all = OF_A_NEW_DEAL)]
    from: Option<String>,
    /// The turn to play on from
    #[arg(long, value_name = "N", requires = "from")]
    turn: Option<u32>,
    #[command(flatten)]
    face: Face,
    #[command(flatten)]
    rogue: Rogue,
    #[command(flatten)]
    counts: Counts,
}

#[derive(Args, Default)]
#[command(next_help_heading = "For a rogue level")]
pub(super) struct Rogue {
    /// From 1 to 10; each adds a problem, and a tenth to the score [default: 1]
    #[arg(long, value_name = "N", value_parser = grade, allow_negative_numbers = true)]
    pub(super) grade: Option<usize>,
    /// Force a kit; a run is then practice
    #[arg(long, value_name = "NAME")]
    pub(super) kit: Option<String>,
    /// Force a twist, and again for another; a run is then practice
    #[arg(long = "twist", value_name = "NAME")]
    pub(super) twists: Vec<String>,
}

fn grade(text: &str) -> Result<usize, String> {
    let grade = text.parse().ok().filter(|grade| (1..=GRADES).contains(grade));
    grade.ok_or_else(|| format!("the grades are 1 to {GRADES}"))
}

#[derive(Args, Default)]
#[command(next_help_heading = "Counts that replace a maze level's own")]
pub(super) struct Counts {
    /// Pieces of gold
    #[arg(long, value_name = "N")]
    gold: Option<usize>,
    /// Magic potions
    #[arg(long, value_name = "N")]
    potions: Option<usize>,
    /// Axes lying about
    #[arg(long, value_name = "N")]
    axes: Option<usize>,
    /// Trolls
    #[arg(long, value_name = "N")]
    trolls: Option<usize>,
    /// How many of the trolls start with an axe
    #[arg(long, value_name = "N")]
    armed: Option<usize>,
}

impl Counts {
    pub(super) fn given(&self) -> std::collections::BTreeMap<String, usize> {
        let all = [
            ("gold", self.gold),
            ("potions", self.potions),
            ("axes", self.axes),
            ("trolls", self.trolls),
            ("armed", self.armed),
        ];
        all.into_iter().filter_map(|(key, count)| Some((key.to_owned(), count?))).collect()
    }
}

impl Play {
    pub(super) fn main_game(face: Face) -> Self {
        Self { face, ..Self::default() }
    }

    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        let Self { world, level, seed, name, daily, no_save, again, from, turn, face, rogue, counts } = self;
        let (Rogue { grade, kit, twists }, counts) = (rogue, counts.given());
        let choices = Choices { level, seed, name, daily, counts, grade, kit, twists, no_save, rival: None };
        let session = match (again, from.zip(turn)) {
            (Some(run), _) => Session::again(home, &home.recording(run.as_deref())?, choices),
            (_, Some((run, turn))) => Session::from_turn(home, &home.recording(Some(&run))?, turn, choices),
            _ => {
                Session::start(home, &home.catalogue().find(world.as_deref().unwrap_or(Path::new(MAIN_GAME)))?, choices)
            }
        };
        face.show(home, session?)
    }
}

// The options of a run whose deal is not the player's to choose. A doc comment would become the command's help.
#[derive(Args)]
pub(super) struct Player {
    /// Your name in the score table [default: the last one used]
    #[arg(long)]
    name: Option<String>,
    /// Write nothing: no save, no score
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    pub(super) face: Face,
}

impl Player {
    pub(super) fn choices(&self) -> Choices {
        Choices { name: self.name.clone(), no_save: self.no_save, ..Choices::default() }
    }
}

#[derive(Args)]
pub(super) struct Daily {
    #[command(flatten)]
    player: Player,
}

impl Daily {
    pub(super) fn run(self, home: &Home) -> anyhow::Result<ExitCode> {
        self.player.face.show(home, Session::daily(home, self.player.choices())?)
    }
}
