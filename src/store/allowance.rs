//! What one guest may use of a server. Each limit is well above what a keen player needs. docs/guests.md lists them.

use std::fs;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::bail;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::runs::ids;
use super::{Home, Row, files, is_run_id};
use crate::engine::text::{agree, figure};

const MOST_OPEN_RUNS: usize = 10;
const MOST_RUNS_A_DAY: usize = 200;
pub(super) const MOST_COMMANDS: u64 = 10_000;
pub(super) const LARGEST_LOG: u64 = 8 << 20;
const MOST_MIB_OF_REPLAYS: u64 = 100;
const MOST_LOGINS_AN_HOUR: u64 = 120;
const MOST_REVIEWS_AN_HOUR: u64 = 30;
const MOST_PROCESSOR_MINUTES_AN_HOUR: u64 = 5;
const HOUR: i64 = 3600;

pub(super) const RUN_IS_FULL: &str = "This run has had all that this server keeps of one: 10,000 commands, or 8 MiB of \
    replies. It can go no further. `abandon run` scores it, or you can `quit`.";

#[derive(Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code, reason = "there are guests only on Unix"))]
pub(crate) enum Spending {
    Login,
    Review,
    Processor(Duration),
}

/// `usage.json`: what has been spent in one hour of the clock. A file that can't be read counts as none.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Usage {
    /// Since 1970.
    hour: i64,
    logins: u64,
    reviews: u64,
    processor_ms: u64,
}

impl Usage {
    fn add(path: &Path, hour: i64, spending: Spending) -> io::Result<Self> {
        let mut file = files::private_file(path)?;
        let _ = file.lock();
        let usage = serde_json::from_reader(io::BufReader::new(&file)).ok().filter(|usage: &Self| usage.hour == hour);
        let mut usage = usage.unwrap_or(Self { hour, ..Self::default() });
        let (count, more) = match spending {
            Spending::Login => (&mut usage.logins, 1),
            Spending::Review => (&mut usage.reviews, 1),
            Spending::Processor(time) => (&mut usage.processor_ms, time.as_millis() as u64),
        };
        *count = count.saturating_add(more);
        file.rewind()?;
        file.set_len(0)?;
        files::append(&mut file, &serde_json::to_vec(&usage)?).map(|()| usage)
    }
}

/// For a guest, the folder that is locked while they have a bot play a game.
static QUEUE: OnceLock<PathBuf> = OnceLock::new();

/// Guests' bots take turns, so that a core is always left for their commands. A low priority is not enough, because Linux
/// shares the processor equally between logins. Whoever is no guest never waits.
pub(crate) fn wait_for_a_bots_turn() -> Option<Lock> {
    Lock::wait_for(QUEUE.get()?)
}

fn size_of_folder(folder: &Path) -> u64 {
    fs::read_dir(folder).into_iter().flatten().filter_map(|entry| Some(entry.ok()?.metadata().ok()?.len())).sum()
}

impl Home {
    /// There is one queue for each core but one.
    #[cfg(unix)]
    pub(crate) fn join_a_queue_for_bots(&self) {
        let queues = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let folder = self.root.join("queues").join((std::process::id() as usize % queues).to_string());
        let _ = fs::create_dir_all(&folder).map(|()| QUEUE.set(folder));
    }

    /// The error says which limit has been passed. Nothing is counted but for a guest, nor on a disk that refuses.
    pub(crate) fn spend(&self, spending: Spending) -> anyhow::Result<()> {
        let (Some(guest), now) = (&self.guest, Timestamp::now().as_second()) else { return Ok(()) };
        let Ok(usage) = Usage::add(&guest.folder.join("usage.json"), now / HOUR, spending) else { return Ok(()) };
        let limit = match spending {
            _ if usage.processor_ms > MOST_PROCESSOR_MINUTES_AN_HOUR * 60_000 => {
                format!("{MOST_PROCESSOR_MINUTES_AN_HOUR} minutes of its processor")
            }
            Spending::Login if usage.logins > MOST_LOGINS_AN_HOUR => format!("{MOST_LOGINS_AN_HOUR} logins"),
            Spending::Review if usage.reviews > MOST_REVIEWS_AN_HOUR => format!("{MOST_REVIEWS_AN_HOUR} new reviews"),
            _ => return Ok(()),
        };
        let wait = figure(((HOUR - now % HOUR) as usize).div_ceil(60), "minute");
        bail!("this server gives each guest {limit} an hour, and you have had yours; try again in {wait}")
    }

    /// Refuses a guest's new run if they have too many. Gives a sentence if old replays had to go.
    pub(crate) fn make_room_for_a_run(&self) -> anyhow::Result<Option<String>> {
        if self.guest.is_none() {
            return Ok(None);
        }
        if ids(&self.runs()).len() >= MOST_OPEN_RUNS {
            bail!(
                "this server keeps {MOST_OPEN_RUNS} unfinished runs for each guest; go back to one, and finish it or `abandon run`"
            );
        }
        let (scores, day_ago) = (self.scores(), Timestamp::now() - SignedDuration::from_hours(24));
        let latest_first: Vec<&Row> = scores.own().rev().filter(|row| is_run_id(&row.run)).collect();
        if latest_first.iter().filter(|row| row.date > day_ago).count() >= MOST_RUNS_A_DAY {
            bail!(
                "this server lets each guest finish {MOST_RUNS_A_DAY} runs in 24 hours, and you have; come back later"
            );
        }
        let (mut kept, mut removed) = (0, 0);
        for Row { run, .. } in latest_first {
            let folder = self.finished().join(run);
            kept += size_of_folder(&folder);
            if kept > MOST_MIB_OF_REPLAYS << 20 && fs::remove_dir_all(folder).is_ok() {
                let _ = [self.morgue_file(run), self.cache_file(&Self::review_cache(run))].map(fs::remove_file);
                removed += 1;
            }
        }
        Ok((removed > 0).then(|| {
            let gone = agree(removed, "run has", "runs have");
            format!(
                "This server keeps {MOST_MIB_OF_REPLAYS} MiB of your replays, so your oldest {gone} only a score now."
            )
        }))
    }
}
