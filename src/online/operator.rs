//! What an operator does to a server that is running: back it up, and invite a domain.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::RESULT_HEADER;
use super::database::read_only;
use super::launch::{HUB_FILE, domain_file, token};
use super::peer::{Peers, TIMEOUT};
use crate::content::shown;
use crate::engine::text::{clip, printable};
use crate::quests::realm::markup::plain;
use crate::store::files::{private_file, rename};

const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";

/// Copies the hub's database, or a domain's, as it stood at one moment. `to` is replaced only by a whole copy.
pub(crate) fn back_up(folder: &Path, domain: Option<&str>, to: &Path) -> anyhow::Result<String> {
    let from = folder.join(domain.map_or(HUB_FILE.to_owned(), domain_file));
    if !from.exists() {
        bail!("there is nothing to back up: there is no {}", shown(&from));
    }
    let failure = || format!("can't write a backup to {}", shown(to));
    let (Some(name), false) = (to.file_name(), to.is_dir()) else { bail!("{}: give a file's name", failure()) };
    let place = to.with_file_name(".").canonicalize().with_context(failure)?;
    if folder.canonicalize().is_ok_and(|own| own == place) {
        bail!("{}: that folder is the servers' own; choose another", failure());
    }
    let is_a_database = || {
        let mut start = [0; SQLITE_HEADER.len()];
        fs::File::open(to).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *SQLITE_HEADER
    };
    if fs::metadata(to).is_ok_and(|old| old.len() > 0) && !is_a_database() {
        bail!("{}: that file is there already, and is not an earlier backup", failure());
    }
    // Ctrl-C would leave the draft behind, so the copy is finished first.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGINT, std::sync::Arc::default())?;
    let (db, draft) = (read_only(&from)?, place.join(format!(".{}.{}", name.display(), std::process::id())));
    let copy = || {
        // SQLite writes into an empty file that is there already, and so keeps its permissions.
        let file = private_file(&draft)?;
        db.execute("VACUUM INTO ?", [draft.to_str().context("its path is not in UTF-8")?])?;
        file.sync_all()?;
        drop(file);
        anyhow::Ok(rename(&draft, to)?)
    };
    copy().inspect_err(|_| drop(fs::remove_file(&draft))).with_context(failure)?;
    Ok(format!("{} is copied to {}, which only you can read.", shown(&from), shown(to)))
}

/// Has the `hub` invite the domain at `url`: as the member with that `number`, if one is given.
pub(crate) fn invite(folder: &Path, hub: &str, url: &str, number: Option<usize>) -> anyhow::Result<String> {
    let (peers, route) =
        (Peers::new()?, number.map_or("/domain".to_owned(), |number| format!("/domain?number={number}")));
    let call = peers.to(hub, &route).header("authorization", &format!("Bearer {}", token(folder)?)).within(2 * TIMEOUT);
    let response = tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(call.post_text(url));
    let response = response.map_err(|failure| anyhow!("the hub at {hub} {failure}; --hub gives its address"))?;
    let said = response.error().unwrap_or_else(|| plain(&response.text()));
    let said = clip(&printable(&said), 600).into_owned();
    match response.status {
        403 => bail!("the hub did not accept this token; give its own in MINI_ADVENTURE_TOKEN, or use its data folder"),
        _ if response.header(RESULT_HEADER) == Some("acted") => Ok(format!("{url}: {said}")),
        _ => Err(anyhow!(said)),
    }
}
