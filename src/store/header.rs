//! What is settled when a run starts: its id, its seed, and whether it ranks.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow};
use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

use super::{Board, Home};
use crate::content::Loaded;
use crate::engine::dice::digest;
use crate::engine::run::{Setup, level_named, rules_of};

/// What the player has asked for. Whatever is left out has a default.
#[derive(Clone, Default)]
pub(crate) struct Choices {
    pub(crate) level: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) name: Option<String>,
    pub(crate) daily: bool,
    pub(crate) counts: BTreeMap<String, usize>,
    pub(crate) no_save: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Header {
    pub(crate) id: String,
    pub(crate) world: String,
    pub(crate) title: String,
    /// See [`crate::content::Loaded::fingerprint`].
    pub(crate) fingerprint: Option<String>,
    /// The checksum of the run's copy of the world.
    pub(crate) world_crc: u32,
    pub(crate) setup: Setup,
    pub(crate) practice: bool,
    /// The UTC date whose challenge this is.
    pub(crate) daily: Option<String>,
    /// The prompt's rules and the quest's, if the whole run was played under the same ones.
    pub(crate) rules: Option<[u32; 2]>,
}

impl Header {
    pub(crate) fn new(world: &Loaded, name: String, choices: &Choices) -> anyhow::Result<Self> {
        let level = level_named(world.world.as_ref(), choices.level.as_deref().unwrap_or_default())
            .map_err(|why| anyhow!(why))?;
        let now = Timestamp::now();
        let daily = choices.daily.then(|| now.strftime("%Y-%m-%d").to_string());
        let seed = match (&daily, choices.seed) {
            (Some(date), _) => digest(&format!("{date} {} {level}", world.fingerprint.as_ref().unwrap_or(&world.name))),
            (None, Some(seed)) => seed,
            (None, None) => random_seed()?,
        };
        Ok(Self {
            id: format!("{}-{:08x}", now.strftime("%Y%m%d"), random()? as u32),
            world: world.name.clone(),
            title: world.world.title().to_owned(),
            fingerprint: world.fingerprint.clone(),
            world_crc: crc32fast::hash(world.text.as_bytes()),
            setup: Setup { name, level, seed, counts: choices.counts.clone() },
            practice: choices.seed.is_some() || !choices.counts.is_empty(),
            daily,
            rules: Some(rules_of(world.world.as_ref())),
        })
    }
}

impl Home {
    /// Whether this day's challenge has been begun before. Two tries begun at once are told apart when they end.
    pub(crate) fn has_tried(&self, header: &Header) -> bool {
        let same = |other: &Header| other.daily == header.daily && Board::of(other) == Board::of(header);
        self.unfinished().runs.iter().any(|record| same(&record.header)) || self.scores().has_daily(header)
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
