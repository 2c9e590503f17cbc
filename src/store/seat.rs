//! Which guests are logged in, and what they are playing.
//!
//! A seat is a file with a POSIX lock on it. Unlike the locks on runs, anyone can ask who holds one without taking it.
//! Closing any descriptor of the file lets it go, so a process never opens its own seat twice.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use rustix::fs::{FlockOperation, fcntl_lock};
use rustix::io::Errno;
use rustix::process::{Flock, FlockType, Pid, Signal, fcntl_getlk, kill_process};
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::runs::{ids, latest};
use super::{Home, Record, files, is_run_id};
use crate::content::shown;
use crate::engine::sort::SortOn;
use crate::engine::text::{list, printable, quote};

const PLAYING: &str = "playing.json";
/// An old login is asked to end. If it is stuck for this long, as on a connection that hangs, it is killed. No run
/// loses anything by that.
const GRACE: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const GLANCE: Duration = Duration::from_millis(5);

/// A guest has one login for each.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Play,
    Watch,
}

impl Purpose {
    fn seat_in(self, folder: &Path) -> PathBuf {
        folder.join(match self {
            Self::Play => "seat",
            Self::Watch => "seat-to-watch",
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Playing {
    name: String,
    /// The last run that they opened, unless they have logged out properly since.
    run: Option<String>,
}

fn playing_in(folder: &Path) -> Option<Playing> {
    let Playing { name, run } = serde_json::from_slice(&fs::read(folder.join(PLAYING)).ok()?).ok()?;
    Some(Playing { name: printable(&name).into_owned(), run: run.filter(|id| is_run_id(id)) })
}

/// Nothing, if the seat is free. Its holder may have no id that this process can see.
fn holder(seat: &File) -> Option<Option<Pid>> {
    Some(fcntl_getlk(seat, &Flock::from(FlockType::WriteLock)).ok()??.pid)
}

/// A guest who is logged in to play.
#[derive(Clone)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(super) folder: PathBuf,
}

impl Player {
    pub(super) fn is_logged_in(&self) -> bool {
        File::open(Purpose::Play.seat_in(&self.folder)).is_ok_and(|seat| holder(&seat).is_some())
    }

    pub(super) fn run(&self) -> Option<String> {
        playing_in(&self.folder)?.run
    }

    /// Nothing, between games.
    pub(super) fn record(&self) -> Option<Record> {
        Some(latest(&self.folder.join("runs").join(self.run()?)).ok()?.record)
    }
}

impl Home {
    /// Ends any earlier login of this guest's for the same purpose. The seat is theirs until the file is dropped.
    pub(crate) fn take_seat(&self, purpose: Purpose) -> anyhow::Result<File> {
        let (folder, began, mut asked) = (self.own_folder(), Instant::now(), None);
        let seat = files::private_file(&purpose.seat_in(folder))
            .with_context(|| format!("can't write to {}", shown(folder)))?;
        // Any other error means that the file system has no locks.
        while matches!(fcntl_lock(&seat, FlockOperation::NonBlockingLockExclusive), Err(Errno::AGAIN | Errno::ACCESS)) {
            match holder(&seat).flatten() {
                _ if began.elapsed() > LONGEST_WAIT => bail!("your earlier login will not end; try again in a moment"),
                Some(old) if asked.replace(old) != Some(old) => drop(kill_process(old, Signal::USR1)),
                Some(old) if began.elapsed() > GRACE => drop(kill_process(old, Signal::KILL)),
                _ => {}
            }
            std::thread::sleep(GLANCE);
        }
        if let Purpose::Play = purpose {
            self.clear_up_after_a_login(began);
            self.note_playing(self.interrupted_run().as_deref());
        }
        Ok(seat)
    }

    /// A process that is ending may let go of its seat just before its run. A run in which nothing happened may be left too.
    fn clear_up_after_a_login(&self, began: Instant) {
        for id in ids(&self.runs()) {
            let folder = self.runs().join(&id);
            while Lock::on_run(&folder).is_err_and(|it| it.kind() == std::io::ErrorKind::WouldBlock)
                && began.elapsed() < LONGEST_WAIT
            {
                std::thread::sleep(GLANCE);
            }
            if self.find(&id).is_ok_and(|it| !it.has_ended && !it.record.header.is_kept(it.record.snapshot.begun)) {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }

    /// The run that this guest was in when their last login was cut off.
    pub(crate) fn interrupted_run(&self) -> Option<String> {
        playing_in(self.own_folder())?.run.filter(|id| self.find(id).is_ok_and(|found| !found.has_ended))
    }

    /// It is only a pointer, so it is not synced, and a failure is passed over.
    pub(crate) fn note_playing(&self, run: Option<&str>) {
        if let Some(guest) = &self.guest
            && let Ok(json) = serde_json::to_vec(&Playing { name: guest.name.clone(), run: run.map(str::to_owned) })
        {
            let _ = fs::write(guest.folder.join(PLAYING), json);
        }
    }

    /// Every guest who is logged in to play, but for this one, by name.
    pub(crate) fn others_playing(&self) -> Vec<Player> {
        let folders =
            fs::read_dir(self.of_guests().players()).into_iter().flatten().flatten().map(|entry| entry.path());
        let player = |folder: PathBuf| Some(Player { name: playing_in(&folder)?.name, folder });
        let others = folders.filter(|folder| folder != self.own_folder()).filter_map(player);
        let mut players: Vec<Player> = others.filter(Player::is_logged_in).collect();
        players.sort_on(|player| player.name.to_lowercase());
        players
    }

    /// Letter case is ignored if nobody has exactly this name.
    pub(crate) fn player_called(&self, name: &str) -> anyhow::Result<Player> {
        let mut players = self.others_playing();
        let alike = || players.iter().position(|player| player.name.to_lowercase() == name.to_lowercase());
        match players.iter().position(|player| player.name == name).or_else(alike) {
            Some(found) => Ok(players.swap_remove(found)),
            None if self.guest_name().is_some_and(|own| own.to_lowercase() == name.to_lowercase()) => {
                bail!("{} is you; `watch` shows who else is playing", quote(name))
            }
            None if players.is_empty() => bail!("{} is not playing just now, and nor is anyone else", quote(name)),
            None => {
                let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
                bail!("{} is not playing just now; you can watch {}", quote(name), list(&names, "or"))
            }
        }
    }
}
