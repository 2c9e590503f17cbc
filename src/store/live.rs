//! Follows a guest's game from its save. It only reads, and takes no lock, so the player can't be changed or slowed.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::folder::{LOG, STATE};
use super::runs::{latest, own_world};
use super::{Daily, Entries, Entry, Finale, Header, Home, Player, Record};
use crate::content::Loaded;
use crate::engine::play::Run;
use crate::engine::text::Block;

/// Someone who starts to watch in the middle of a run is shown this many entries.
const CATCH_UP: u64 = 20;

pub(crate) enum News {
    Entry(Entry<'static>),
    Notice(Vec<Block>),
}

fn notice(text: String) -> News {
    News::Notice(vec![Block::aside(&text)])
}

/// One run that is being followed.
#[derive(Default)]
struct Followed {
    id: String,
    /// The length and time of its state file, when that was last read.
    stamp: Option<(u64, SystemTime)>,
    /// How many of its entries have been passed on.
    told: u64,
    world: Option<Loaded>,
    /// It has ended, or is hidden.
    is_closed: bool,
}

pub(crate) struct Follower {
    home: Home,
    pub(crate) player: Player,
    followed: Option<Followed>,
    /// As it stands, for the panes.
    pub(crate) run: Option<Run>,
    /// Nothing, before the first look.
    pub(crate) is_logged_in: Option<bool>,
}

impl Home {
    /// Whoever is no guest has had no try, and so sees no challenge that may still be ranked.
    fn may_watch(&self, header: &Header) -> bool {
        match self.guest {
            Some(_) => self.check_may_see(header.setup.seed).is_ok(),
            None => !header.is_daily_try() && self.of_guests().secret_seed(Daily::today()) != Some(header.setup.seed),
        }
    }

    /// What a player is in the middle of, or else in words why that can't be told.
    pub(crate) fn game_of(&self, player: &Player) -> Result<Record, &'static str> {
        let record = player.record().ok_or("between games")?;
        if self.may_watch(&record.header) {
            Ok(record)
        } else {
            Err("the daily challenge, hidden until your own try has ended")
        }
    }
}

impl Follower {
    /// How often it is worth asking for news.
    pub(crate) const INTERVAL: Duration = Duration::from_millis(200);

    pub(crate) fn new(home: &Home, player: Player) -> Self {
        Self { home: home.clone(), player, followed: None, run: None, is_logged_in: None }
    }

    /// All that has happened since it was last asked.
    pub(crate) fn news(&mut self) -> Vec<News> {
        let (is_logged_in, id, mut news) = (self.player.is_logged_in(), self.player.run(), Vec::new());
        // The end of one run comes before the start of the next.
        self.read_on(&mut news);
        if let Some(id) = id.filter(|id| self.followed.as_ref().is_none_or(|followed| followed.id != *id)) {
            (self.followed, self.run) = (Some(Followed { id, ..Followed::default() }), None);
            self.read_on(&mut news);
        }
        let name = &self.player.name;
        news.extend(match (self.is_logged_in.replace(is_logged_in), is_logged_in) {
            (None | Some(true), false) => Some(notice(format!("{name} has logged out."))),
            (Some(false), true) => Some(notice(format!("{name} is back."))),
            (None, true) if news.is_empty() => Some(notice(format!("{name} has yet to make a move."))),
            _ => None,
        });
        news
    }

    /// A file that can't be read just now, as when the run's folder is being moved, is tried again next time.
    fn read_on(&mut self, news: &mut Vec<News>) -> Option<()> {
        let id = &self.followed.as_ref().filter(|followed| !followed.is_closed)?.id;
        let folders = [self.player.folder.join("runs").join(id), self.home.of_guests().finished().join(id)];
        let (folder, state) =
            folders.iter().find_map(|folder| Some((folder, fs::metadata(folder.join(STATE)).ok()?)))?;
        let stamp = Some((state.len(), state.modified().ok()?));
        if self.followed.as_ref()?.stamp != stamp {
            self.read_folder(folder, news)?;
            self.followed.as_mut()?.stamp = stamp;
        }
        Some(())
    }

    fn read_folder(&mut self, folder: &Path, news: &mut Vec<News>) -> Option<()> {
        let (followed, record, name) = (self.followed.as_mut()?, latest(folder).ok()?.record, &self.player.name);
        let header = &record.header;
        if followed.world.is_none() {
            if !self.home.may_watch(header) {
                news.push(notice(format!(
                    "{name} is playing the daily challenge, which is hidden until your own try has ended."
                )));
                followed.is_closed = true;
                return Some(());
            }
            (followed.world, followed.told) =
                (Some(own_world(folder, &record).ok()?), record.entries.saturating_sub(CATCH_UP));
            news.push(notice(format!("{name} is playing {}, {}.", header.title, header.setup.level)));
        }
        let entries = Entries::open_tail(&folder.join(LOG), record.entries).ok()?;
        let unread = entries.len().saturating_sub(record.entries.saturating_sub(followed.told) as usize);
        news.extend(entries.starting_at(unread).filter(|entry| entry.n >= followed.told).map(News::Entry));
        followed.told = record.entries;
        self.run = Run::restore(&followed.world.as_ref()?.world, header.setup.clone(), &record.snapshot).ok();
        if let Some(finale) = Finale::of(header, self.run.as_ref()?) {
            news.push(News::Notice(finale.blocks()));
            followed.is_closed = true;
        }
        Some(())
    }
}
