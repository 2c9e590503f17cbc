//! The daily challenge: its seed, its one try, and the rule that its deal stays hidden until that try has ended.

use std::collections::BTreeSet;

use anyhow::bail;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::lock::Lock;
use super::runs::{Found, ids};
use super::{Home, files};
use crate::content::{self, Loaded};
use crate::engine::play::digest;
use crate::quests::{parts, shipped, single_quests};

/// One day's deal of one world and level.
#[derive(Clone, Copy)]
pub(crate) struct Daily {
    pub(crate) date: Date,
    pub(crate) seed: u64,
}

/// What has become of the one try that counts.
#[derive(PartialEq)]
pub(crate) enum Try {
    NotBegun,
    /// With its run's id.
    Open(String),
    Ended,
}

impl Daily {
    pub(crate) fn today() -> Date {
        TimeZone::UTC.to_datetime(Timestamp::now()).date()
    }

    /// The world and level of a date's one challenge. The single quests that have a `rogue` level take turns.
    pub(crate) fn rota(date: Date) -> Option<(Loaded, String)> {
        let with_level = |(name, text): (&str, &str)| {
            let loaded = content::read_again(name, name, text.as_bytes()).ok()?;
            let level = loaded.world.levels.iter().find(|level| level.modifiers.is_some())?.name.clone();
            Some((loaded, level))
        };
        let quests: Vec<_> = single_quests().filter_map(|quest| with_level(quest.worlds[0])).collect();
        let day = date.since(Date::ZERO).ok()?.get_days().unsigned_abs() as usize;
        quests.get(day.checked_rem(quests.len())?).cloned()
    }

    pub(crate) fn of(date: Date, world: &Loaded, level: &str) -> Self {
        Self::named(date, identity(world), level)
    }

    fn named(date: Date, world: &str, level: &str) -> Self {
        Self { date, seed: digest(&format!("{date} {world} {level}")) }
    }
}

/// A file is known by what it says, so a copy under another name has the same deal, and the same one try.
fn identity(world: &Loaded) -> &str {
    world.identity.as_ref().unwrap_or(&world.name)
}

/// A run's id starts with its date, and a try's date is that of its deal.
fn date_of(id: &str) -> Option<Date> {
    Date::strptime("%Y%m%d", id.get(..8)?).ok()
}

impl Home {
    /// The deal that this data folder has for a date. Guests have only the one on the rota, with a seed of their own.
    pub(crate) fn daily(&self, date: Date, world: &Loaded, level: &str) -> anyhow::Result<Daily> {
        if self.guest.is_none() {
            return Ok(Daily::of(date, world, level));
        }
        if Daily::rota(Daily::today())
            .is_none_or(|(todays, its_level)| identity(&todays) != identity(world) || its_level != level)
        {
            bail!("this server has one challenge a day, in one world and level; `daily` starts it");
        }
        Ok(Daily { date, seed: self.draw_secret_seed(date)? })
    }

    /// Held from looking for a try until it is saved, so that two windows can't both begin it.
    pub(crate) fn lock_tries(&self) -> Option<Lock> {
        files::make_folder(&self.runs()).ok()?;
        Lock::wait_for(&self.runs())
    }

    /// Writes nothing.
    pub(crate) fn try_at(&self, daily: Daily) -> Try {
        // Runs are read before scores, because an ending writes its score before it moves its run.
        let is_try = |found: &Found| found.record.header.is_daily_try() && found.record.header.setup.seed == daily.seed;
        let that_day = ids(&self.runs()).into_iter().filter(|id| date_of(id) == Some(daily.date));
        let begun = that_day.filter_map(|id| self.find(&id).ok()).find(is_try);
        match begun {
            _ if self.scores().has_daily(&daily.date.to_string(), &daily.seed.to_string()) => Try::Ended,
            Some(found) if found.has_ended => Try::Ended,
            Some(found) => Try::Open(found.record.header.id),
            None => Try::NotBegun,
        }
    }

    /// The latest deal before `date` that gives nothing away: yesterday's, unless its try is still open.
    pub(crate) fn past_daily(&self, date: Date, world: &Loaded, level: &str) -> anyhow::Result<Daily> {
        let mut daily = self.daily(date.yesterday()?, world, level)?;
        while matches!(self.try_at(daily), Try::Open(_)) {
            daily = self.daily(daily.date.yesterday()?, world, level)?;
        }
        Ok(daily)
    }

    /// Refuses `count` seeds from `first` if one of them deals a challenge that could still be ranked.
    ///
    /// One seed deals much the same on every level, and in an edited copy of a shipped world, so those count too.
    pub(crate) fn check_seeds(&self, world: &Loaded, first: u64, count: u64) -> anyhow::Result<()> {
        if self.guest.is_some() {
            return self.check_may_see(first);
        }
        let today = Daily::today();
        let dates: BTreeSet<Date> = ids(&self.runs()).iter().filter_map(|id| date_of(id)).chain([today]).collect();
        let shipped = shipped().chain(parts()).map(|&(name, _)| name);
        let levels = &world.world.levels;
        for name in shipped.chain([identity(world)]) {
            let deals = dates
                .iter()
                .flat_map(|&date| levels.iter().map(move |at| (Daily::named(date, name, &at.name), &at.name)));
            for (daily, level) in deals.filter(|(daily, _)| daily.seed.wrapping_sub(first) < count) {
                let name = if name == identity(world) { &world.name } else { name };
                match self.try_at(daily) {
                    Try::NotBegun if daily.date == today => bail!(
                        "that would show today's challenge, which is hidden until your try has ended; \
                         `mini-adventure play {name} --level {level} --daily` starts it"
                    ),
                    Try::Open(id) => bail!(
                        "that would show a daily challenge, which is hidden until your try has ended; \
                         `mini-adventure resume {id}` continues it"
                    ),
                    Try::NotBegun | Try::Ended => {}
                }
            }
        }
        Ok(())
    }
}
