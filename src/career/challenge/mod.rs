//! A challenge: one finished run, as a small file that proves its score and deals a friend the same game.
//!
//! The file is a stranger's, so it has limits of size and of time. It shows that the score follows from the commands,
//! and not that they were a first try.

mod file;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};

#[cfg(any(fuzzing, test))]
pub(crate) use self::file::with_true_check;
use self::file::{Claim, LARGEST_FILE, MOST_COMMANDS};
use crate::content::{self, Loaded, built_in, shown};
use crate::engine::play::{Run, Setup, digest};
use crate::engine::text::{clip, quote};
use crate::quests::{parts, shipped};
use crate::store::rerun::{self, Account};
use crate::store::{Finale, Header, Recording, Rival, clean_name};

/// An honest challenge is proved in a small part of this.
const LONGEST_PROOF: Duration = Duration::from_secs(3);
/// Every save of the run has the friend's pace, so it is thinned to about this many changes of score.
const MOST_PACE: usize = 200;
const WIDEST_WORLD_NAME: usize = 40;

/// One that has been proved.
pub(crate) struct Challenge {
    pub(crate) world: Loaded,
    /// The friend's run, as it ended. Its header has the [`Rival`].
    pub(crate) finale: Finale,
}

/// The file for a finished run.
pub(crate) fn share(recording: &Recording) -> anyhow::Result<String> {
    let Recording { record, world, .. } = recording;
    let mut commands = Vec::new();
    let played = rerun::to_the_end(recording, &mut |_, plain| {
        commands.extend(plain);
        commands.len() <= MOST_COMMANDS
    });
    check_length(&commands)?;
    played.map_err(|why| anyhow!(why))?;
    let is_shipped = world.fingerprint.is_none() && shipped_text(&world.name).is_some();
    let file = (!is_shipped).then(|| world.text.as_bytes().to_vec());
    let (setup, account) = (record.header.setup.clone(), Account::saved(recording));
    let text = Claim { world: world.name.clone(), file, setup, account, commands }.write();
    // Nobody is sent a file that would be refused.
    Challenge::from_bytes(text.as_bytes()).map(|_| text)
}

fn shipped_text(name: &str) -> Option<&'static str> {
    built_in(shipped().chain(parts()), name).map(|(_, text)| text)
}

fn check_length(commands: &[String]) -> anyhow::Result<()> {
    if commands.len() > MOST_COMMANDS {
        bail!("it has more than 20,000 commands, which is the most that a challenge may have");
    }
    Ok(())
}

impl Challenge {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let (origin, mut bytes) = (shown(path), Vec::new());
        let read = File::open(path).and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("can't read {origin}"))?;
        Self::from_bytes(&bytes).with_context(|| format!("{origin} is refused"))
    }

    /// One command can take any time in a stranger's world, so the proof has a thread that can be left behind.
    pub(crate) fn from_bytes(bytes: &[u8]) -> anyhow::Result<Self> {
        if bytes.len() > LARGEST_FILE {
            bail!("it is larger than 1 MiB, which is the most that a challenge may be");
        }
        let claim = Claim::read(&content::text_of(bytes).map_err(|why| anyhow!(why))?)?;
        check_length(&claim.commands)?;
        let (sender, proof) = mpsc::channel();
        std::thread::Builder::new().spawn(move || sender.send(prove(claim)).is_ok())?;
        proof.recv_timeout(LONGEST_PROOF).context("its commands take more than 3 seconds to play")?
    }
}

/// Backticks would make a stranger's words look like a command that the game suggests.
fn unmarked(name: &str) -> String {
    name.replace('`', "'")
}

fn world_of(Claim { world: name, file, .. }: &Claim) -> anyhow::Result<Loaded> {
    let read = match (file, shipped_text(name)) {
        (Some(file), _) => {
            content::read(&unmarked(&clip(name, WIDEST_WORLD_NAME)), "its world", file).map(|(loaded, _)| loaded)
        }
        (None, Some(text)) => content::read_again(name, name, text.as_bytes()),
        (None, None) => bail!("its world, {}, is not in this release; it may be from a newer one", quote(name)),
    };
    read.map_err(|faults| anyhow!("its world can't be played: {}", faults.summary()))
}

fn prove(claim: Claim) -> anyhow::Result<Challenge> {
    let (world, name) = (world_of(&claim)?, clean_name(&unmarked(&claim.setup.name))?);
    let mut run = Run::start(&world.world, Setup { name: name.clone(), ..claim.setup.clone() })
        .map_err(|why| anyhow!("its game can't be dealt: {why}"))?;
    let mut pace = vec![(0, run.game().tally().total())];
    for command in &claim.commands {
        run.repeat(command);
        pace.push((run.game().turn(), run.game().tally().total()));
    }
    if Account::of(&run) != claim.account {
        bail!("its score is not true: it claims {}, and its commands give {}", claim.account, Account::of(&run));
    }
    pace.dedup_by_key(|&mut (_, score)| score);
    let step = pace.len().div_ceil(MOST_PACE);
    let pace = pace.rchunks(step).rev().filter_map(|changes| changes.last().copied()).collect();

    let deal = serde_json::to_string(&(
        &world.name,
        &world.fingerprint,
        Setup { name: String::new(), ..run.setup().clone() },
    ))?;
    let header = Header {
        id: format!("shared-{:016x}", digest(&claim.write().replace(|c: char| !c.is_alphanumeric(), ""))),
        world: world.name.clone(),
        fingerprint: world.fingerprint.clone(),
        identity: world.identity.clone(),
        setup: run.setup().clone(),
        practice: true,
        rival: Some(Rival { name, deal: format!("{:016x}", digest(&deal)), pace }),
        ..Header::default()
    };
    Ok(Challenge { finale: Finale::of(&header, &run).context("its commands do not finish the game")?, world })
}
