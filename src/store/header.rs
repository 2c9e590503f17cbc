//! What is settled when a run starts: its id, its seed, and whether it ranks.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow};
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use super::Daily;
use crate::content::Loaded;
use crate::engine::play::{Setup, rules_of};

/// What the player has asked for. Whatever is left out has a default.
#[derive(Clone, Default)]
pub(crate) struct Choices {
    pub(crate) level: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) name: Option<String>,
    pub(crate) daily: bool,
    pub(crate) counts: BTreeMap<String, usize>,
    pub(crate) grade: Option<usize>,
    pub(crate) kit: Option<String>,
    pub(crate) twists: Vec<String>,
    pub(crate) no_save: bool,
    pub(crate) rival: Option<Rival>,
}

/// A friend whose challenge has been taken up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub(crate) name: String,
    /// Names the table that the challenge's runs are ranked in.
    pub(crate) deal: String,
    /// Turns, in order, each with the friend's score from then on.
    pub(crate) pace: Vec<(u32, i64)>,
}

impl Rival {
    pub(crate) fn score_on(&self, turn: u32) -> i64 {
        self.pace.iter().rfind(|&&(from, _)| from <= turn).map_or(0, |&(_, score)| score)
    }
}

/// Where a new run's seed comes from.
#[derive(Clone, Copy)]
pub(crate) enum Deal {
    /// The seed that was chosen, or else a random one.
    Ordinary,
    /// For a guest. A short seed could be found at home, by trying them all against the first rooms.
    Unguessable,
    DailyTry(Daily),
    DailyPractice(Daily),
}

impl Choices {
    /// Those that give the same deal as `setup`, as practice.
    pub(crate) fn repeating(setup: &Setup) -> Self {
        let Setup { level, seed, counts, grade, kit, twists, .. } = setup.clone();
        Self { level: Some(level), seed: Some(seed), counts, grade, kit, twists, ..Self::default() }
    }

    /// Whether the player has had a say in the deal, which makes the run practice.
    fn shape_the_deal(&self) -> bool {
        self.seed.is_some() || !self.counts.is_empty() || self.kit.is_some() || !self.twists.is_empty()
    }

    /// The world's own spelling of the level.
    pub(crate) fn level_in(&self, world: &Loaded) -> anyhow::Result<String> {
        world.world.level_named(self.level.as_deref().unwrap_or_default()).map_err(|why| anyhow!(why))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    pub(crate) id: String,
    pub(crate) world: String,
    pub(crate) title: String,
    /// See [`crate::content::Loaded::fingerprint`].
    pub(crate) fingerprint: Option<String>,
    /// See [`crate::content::Loaded::identity`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) identity: Option<String>,
    /// The checksum of the run's copy of the world.
    pub(crate) world_crc: u32,
    pub(crate) setup: Setup,
    pub(crate) practice: bool,
    /// The UTC date whose challenge this is.
    pub(crate) daily: Option<String>,
    /// The prompt's rules and the quest's, if the whole run was played under the same ones.
    pub(crate) rules: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rival: Option<Rival>,
}

impl Header {
    pub(crate) fn new(world: &Loaded, choices: &Choices, name: String, deal: Deal) -> anyhow::Result<Self> {
        let (daily, practice) = match deal {
            Deal::Ordinary | Deal::Unguessable => (None, choices.shape_the_deal()),
            Deal::DailyTry(daily) => (Some(daily), false),
            Deal::DailyPractice(daily) => (Some(daily), true),
        };
        let draw = if matches!(deal, Deal::Unguessable) { random } else { random_seed };
        let seed = daily.map(|daily| daily.seed).or(choices.seed).map_or_else(draw, Ok)?;
        let Choices { level, counts, grade, kit, twists, .. } = choices.clone();
        let setup = Setup { name, level: level.unwrap_or_default(), seed, counts, grade, kit, twists };
        // A try is found by the date in its id, so that must not be tomorrow's if midnight has just passed.
        let date = daily.filter(|_| !practice).map_or_else(Daily::today, |daily| daily.date);
        Ok(Self {
            id: format!("{}-{:08x}", date.strftime("%Y%m%d"), random()? as u32),
            world: world.name.clone(),
            title: world.world.title.to_owned(),
            fingerprint: world.fingerprint.clone(),
            identity: world.identity.clone(),
            world_crc: crc32fast::hash(world.text.as_bytes()),
            setup: world.world.settle(setup).map_err(|why| anyhow!(why))?,
            practice,
            daily: daily.map(|daily| daily.date.to_string()),
            rules: Some(rules_of(world.world.as_ref())),
            rival: choices.rival.clone(),
        })
    }

    /// Whether this is the one try at a daily challenge that counts.
    pub(crate) fn is_daily_try(&self) -> bool {
        self.daily.is_some() && !self.practice
    }

    /// Whether this is a ranked deal of a `rogue` level. It stands until it ends, so nobody can shop for twists.
    pub(crate) fn is_standing_deal(&self) -> bool {
        self.setup.grade.is_some() && !self.practice && self.daily.is_none()
    }

    /// A run is kept once something has happened in it. A daily try or a standing deal is kept from its first screen.
    pub(crate) fn is_kept(&self, has_begun: bool) -> bool {
        has_begun || self.is_daily_try() || self.is_standing_deal()
    }
}

/// From the system's generator.
pub(crate) fn random() -> anyhow::Result<u64> {
    SysRng.try_next_u64().context("the system has no random numbers to give")
}

/// Short enough to read out to a friend.
pub(crate) fn random_seed() -> anyhow::Result<u64> {
    Ok(random()? % 1_000_000_000)
}
