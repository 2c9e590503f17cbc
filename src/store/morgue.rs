//! The morgue file: a run's story as plain text. The summary, a timeline, then the last messages.

use std::{fs, io};

use super::files::replace;
use super::finale::Finale;
use super::log::Entry;
use super::{Home, is_run_id};
use crate::engine::reply::{PLAYER, plain_text};
use crate::engine::text::printable;

const FORMAT: u32 = 1;
const LAST_MESSAGES: usize = 8;

impl Home {
    pub(super) fn write_morgue(&self, finale: &Finale, entries: &[Entry]) -> io::Result<()> {
        let header = &finale.header;
        let mut lines =
            vec![format!("{} in {}: {}", header.setup.name, header.title, finale.ending.outcome), String::new()];
        lines.extend([plain_text(&finale.blocks()), String::new(), "Timeline".to_owned()]);
        for entry in entries {
            lines.extend(
                entry.milestones.iter().map(|milestone| format!("  Turn {}: {}", entry.turn, printable(milestone))),
            );
        }
        lines.extend([String::new(), "Last messages".to_owned()]);
        for entry in &entries[entries.len().saturating_sub(LAST_MESSAGES)..] {
            lines.extend(entry.typed.as_ref().map(|typed| format!("{PLAYER}{typed}")));
            lines.extend([plain_text(&entry.shown), String::new()]);
        }
        let (version, today) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M UTC"));
        lines.push(format!("Run {}, ended {today}. Mini Adventure {version}, morgue format {FORMAT}.\n", header.id));
        let folder = self.root.join("morgue");
        fs::create_dir_all(&folder)?;
        replace(&folder.join(format!("{}.txt", header.id)), lines.join("\n").as_bytes())
    }

    /// The lines of a run's morgue file, safe to show.
    pub(crate) fn story(&self, id: &str) -> io::Result<Vec<String>> {
        if !is_run_id(id) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let bytes = fs::read(self.root.join("morgue").join(format!("{id}.txt")))?;
        Ok(String::from_utf8_lossy(&bytes).lines().map(|line| printable(line).into_owned()).collect())
    }
}
