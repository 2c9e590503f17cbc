//! The morgue file: a run's story as plain text. The summary, a timeline, then the last messages.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::finale::Finale;
use super::log::Entries;
use super::{Home, files, is_run_id};
use crate::engine::text::{PLAYER, plain_text, printable};

const FORMAT: u32 = 1;
const LAST_MESSAGES: usize = 8;

impl Home {
    pub(super) fn morgue_file(&self, id: &str) -> PathBuf {
        self.root.join("morgue").join(format!("{id}.txt"))
    }

    /// The log may be long, so it is opened only once the file has been made. A story can do without it.
    pub(super) fn write_morgue(&self, finale: &Finale, open_log: impl Fn() -> Option<Entries>) -> io::Result<()> {
        let path = self.morgue_file(&finale.header.id);
        path.parent().map(files::make_folder).transpose()?;
        files::replace_by(&path, &mut |file| {
            let mut story = BufWriter::new(file);
            write_summary(&mut story, finale)?;
            story.flush()?;
            write_events(&mut story, open_log().as_ref())?;
            let (version, today) = (env!("CARGO_PKG_VERSION"), jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M UTC"));
            let id = &finale.header.id;
            writeln!(story, "Run {id}, ended {today}. Mini Adventure {version}, morgue format {FORMAT}.")?;
            story.flush()
        })
    }

    /// The lines of a run's morgue file, safe to show.
    pub(crate) fn story(&self, id: &str) -> io::Result<Vec<String>> {
        if !is_run_id(id) {
            return Err(io::ErrorKind::NotFound.into());
        }
        // A guest may read the story of any run that they may replay.
        if self.guest.is_some() {
            self.recording_of(id).map_err(|error| io::Error::other(format!("{error:#}")))?;
        }
        let bytes = fs::read(self.morgue_file(id))?;
        Ok(String::from_utf8_lossy(&bytes).lines().map(|line| printable(line).into_owned()).collect())
    }
}

fn write_summary(story: &mut impl Write, finale: &Finale) -> io::Result<()> {
    let header = &finale.header;
    writeln!(story, "{} in {}: {}\n", header.setup.name, header.title, finale.ending.outcome)?;
    writeln!(story, "{}\n", plain_text(&finale.blocks()))
}

fn write_events(story: &mut impl Write, log: Option<&Entries>) -> io::Result<()> {
    writeln!(story, "Timeline")?;
    for entry in log.into_iter().flat_map(Entries::with_milestones) {
        for milestone in entry.milestones.iter() {
            writeln!(story, "  Turn {}: {}", entry.turn, printable(milestone))?;
        }
    }
    writeln!(story, "\nLast messages")?;
    for entry in log.into_iter().flat_map(|log| log.starting_at(log.len().saturating_sub(LAST_MESSAGES))) {
        if let Some(typed) = &entry.typed {
            writeln!(story, "{PLAYER}{typed}")?;
        }
        writeln!(story, "{}\n", plain_text(&entry.shown))?;
    }
    Ok(())
}
