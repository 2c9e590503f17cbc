//! Guests, who play over SSH. They share one data folder for scores and finished runs, and each has a folder in it for
//! the rest. Their daily challenge has a secret seed, which is hidden from each until their own try has ended.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use jiff::civil::Date;

use super::header::random;
use super::runs::ids;
use super::{Daily, Home, Scores, files};
use crate::content::shown;

pub(super) const HIDDEN: &str = "that is a daily challenge, which is hidden until your own try has ended";

#[derive(Debug)]
pub(super) struct Guest {
    pub(super) name: String,
    pub(super) folder: PathBuf,
    /// The ordinary data folder, whose worlds are offered to guests too.
    pub(super) operators_folder: PathBuf,
}

#[cfg(unix)]
impl Home {
    /// The folder that guests share.
    pub(super) fn of_guests(&self) -> Self {
        if self.guest.is_some() { self.clone() } else { Self { root: self.root.join("guests"), guest: None } }
    }

    pub(super) fn players(&self) -> PathBuf {
        self.root.join("players")
    }

    /// Any name will do. Its folder is called by its plain letters, and a digest of the whole.
    pub(crate) fn for_guest(&self, name: &str) -> anyhow::Result<Self> {
        let (name, shared) = (super::clean_name(name)?, self.of_guests());
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let folder = shared.players().join(format!("{letters}_{:016x}", crate::engine::play::digest(&name)));
        Ok(Self { guest: Some(Guest { name, folder, operators_folder: self.root.clone() }.into()), ..shared })
    }
}

impl Home {
    pub(crate) fn guest_name(&self) -> Option<&str> {
        Some(&self.guest.as_ref()?.name)
    }

    fn seed_file(&self, date: Date) -> PathBuf {
        self.root.join("dailies").join(date.to_string())
    }

    /// Nothing, until some guest has asked for that date's challenge.
    pub(super) fn secret_seed(&self, date: Date) -> Option<u64> {
        fs::read_to_string(self.seed_file(date)).ok()?.trim().parse().ok()
    }

    /// Each date's is drawn afresh, so that no day's tells anything of the next.
    pub(super) fn draw_secret_seed(&self, date: Date) -> anyhow::Result<u64> {
        let path = self.seed_file(date);
        let draw = || {
            let (mut file, mut text) = (files::private_file(&path)?, String::new());
            let _ = file.lock();
            if file.read_to_string(&mut text)? == 0 {
                text = format!("{}\n", random()?);
                file.write_all(text.as_bytes())?;
                file.sync_all()?;
                path.parent().map(files::sync_folder);
            }
            anyhow::Ok(text.trim().parse()?)
        };
        draw().with_context(|| format!("the challenge's seed can't be read or kept in {}", shown(&path)))
    }

    /// Those of today's challenge, unless this guest `has_tried` it, and of any try of theirs that is still open.
    fn hidden_seeds(&self, has_tried: impl FnOnce(&str, u64) -> bool) -> Vec<u64> {
        let (today, runs) = (Daily::today(), ids(&self.runs()).into_iter().filter_map(|id| self.find(&id).ok()));
        let open = runs.filter(|found| found.record.header.is_daily_try() && !found.has_ended);
        let untried = self.secret_seed(today).filter(|&seed| !has_tried(&today.to_string(), seed));
        open.map(|found| found.record.header.setup.seed).chain(untried).collect()
    }

    /// Refuses to let a guest see a deal that they could still be ranked on.
    pub(super) fn check_may_see(&self, seed: u64) -> anyhow::Result<()> {
        let has_tried = |date: &str, todays: u64| todays != seed || self.scores().has_daily(date, &seed.to_string());
        if self.guest.is_some() && self.hidden_seeds(has_tried).contains(&seed) {
            bail!(HIDDEN);
        }
        Ok(())
    }

    /// For a guest, blanks all that would give away a hidden deal.
    pub(super) fn as_seen_here(&self, mut scores: Scores) -> Scores {
        if self.guest.is_none() {
            return scores;
        }
        let seeds = self.hidden_seeds(|date, seed| scores.has_daily(date, &seed.to_string()));
        let is_hidden = |seed: &str| seed.parse().is_ok_and(|seed| seeds.contains(&seed));
        scores.rows.iter_mut().filter(|row| is_hidden(&row.seed)).for_each(super::Row::conceal);
        scores
    }
}
