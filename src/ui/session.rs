//! A run together with its save. Every face sends a line, commits, and only then shows the reply.

use super::table;
use super::task::Task;
use crate::career::Afterword;
use crate::engine::play::{Run, as_heard};
use crate::engine::prompt::{Reply, Request, key};
use crate::engine::text::Block;
use crate::store::{Board, Entry, Finale, Habits, Header, Home, Opened, Save, Scores, clean_name};

pub(crate) struct Session {
    pub(crate) run: Run,
    pub(crate) header: Header,
    /// What to show before the first command.
    pub(crate) greeting: Reply,
    /// The end of the log, if the run was resumed.
    pub(crate) history: Vec<Entry<'static>>,
    /// Set, and recorded, by the command that ends the run.
    pub(crate) finale: Option<Finale>,
    /// For a run that a hub keeps, its address. Replies may then be slow.
    pub(crate) hub: Option<String>,
    pub(crate) habits: Habits,
    pub(super) home: Home,
    pub(super) save: Option<Save>,
    /// Whether the last attempt to save failed.
    failing: bool,
    /// Whether the player has been told that the file system has no locks.
    told_of_locks: bool,
}

/// The name that was given, or else the last one used.
pub(crate) fn name_or_last(home: &Home, given: Option<&str>) -> anyhow::Result<String> {
    given.map_or_else(|| Ok(home.player_name()), clean_name)
}

/// With the details of one table's old rows, if the game may write to the cache.
pub(super) fn scores_for(home: &Home, board: &Board, may_write: bool) -> Scores {
    let mut scores = home.scores();
    home.add_details(&mut scores, |row| may_write && board.holds(row));
    scores
}

impl Session {
    pub(super) fn new(home: &Home, run: Run, header: Header, greeting: Reply, save: Option<Save>) -> Self {
        #[cfg(unix)]
        home.note_playing(save.as_ref().map(|_| header.id.as_str()));
        let home = home.clone();
        Self {
            run,
            header,
            greeting,
            history: Vec::new(),
            finale: None,
            hub: None,
            habits: home.habits(),
            home,
            save,
            failing: false,
            told_of_locks: false,
        }
    }

    pub(crate) fn resume(home: &Home, wanted: Option<&str>) -> anyhow::Result<Self> {
        let Opened { run, record, save, history, notice } = home.resume(wanted)?;
        let mut greeting = run.game().recap();
        let welcome = format!(
            "Welcome back, {}. {}, {}, turn {}.",
            record.header.setup.name, record.header.title, record.header.setup.level, record.turn
        );
        greeting.blocks.splice(0..0, [welcome].into_iter().chain(notice).map(|note| Block::aside(&note)));
        Ok(Self { history, ..Self::new(home, run, record.header, greeting, Some(save)) })
    }

    /// A game that is played, and kept, somewhere else.
    #[cfg(feature = "online")]
    pub(crate) fn remote(
        home: &Home,
        game: Box<dyn crate::engine::play::Game>,
        title: &str,
        name: String,
        hub: &str,
    ) -> Self {
        let mut header = Header { title: title.to_owned(), ..Header::default() };
        (header.setup.name, header.setup.level) = (name, game.level().to_owned());
        let (greeting, run) = (game.opening(), Run::of(header.setup.clone(), game));
        Self { hub: Some(hub.to_owned()), ..Self::new(home, run, header, greeting, None) }
    }

    /// The reply must not be shown until [`Session::commit`] has been called.
    pub(crate) fn send(&mut self, line: &str) -> Reply {
        if let Some(why) = self.save.as_ref().and_then(Save::why_full) {
            match key(line).as_str() {
                "abandon run" => {}
                // It is not logged, or the run could go on growing.
                "quit" | "q" => {
                    let mut reply = Reply::after(Request::Quit, Vec::new());
                    reply.grant(|request| self.answer(request));
                    return reply;
                }
                _ => return Reply::refuse(why),
            }
        }
        let mut reply = self.run.send(line);
        reply.grant(|request| self.answer(request));
        if self.finale.is_some() {
            return reply;
        }
        if reply.note.is_some() && self.is_a_guests() {
            reply.blocks.push(Block::aside("(Anyone who watches or replays this run can read it.)"));
        }
        if let Some(save) = &mut self.save {
            save.note(Some(&as_heard(line)), &reply, self.run.deeds(), self.run.game().turn());
        }
        if self.run.game().outcome().is_some() {
            self.finish();
        }
        reply
    }

    /// Records the ending, or as much of it as is still to be recorded.
    fn finish(&mut self) {
        self.finale = match &mut self.save {
            Some(save) => save.finish(&self.run),
            None => Finale::of(&self.header, &self.run),
        };
        self.failing = self.finale.as_ref().is_some_and(|finale| finale.unrecorded.is_some());
    }

    /// Begins to work out what follows an ending, if that has been recorded.
    pub(crate) fn afterword(&self) -> Option<Task<Afterword>> {
        self.finale.as_ref()?.rank.as_ref()?;
        let (home, run) = (self.home.clone(), self.header.id.clone());
        Some(Task::start(move |progress, report| Afterword::of(&home, &run, progress).into_iter().for_each(report)))
    }

    pub(crate) fn is_a_guests(&self) -> bool {
        self.home.guest_name().is_some()
    }

    /// In a challenge, the friend's name and their score on this turn.
    pub(crate) fn pace(&self) -> Option<(&str, i64)> {
        self.header.rival.as_ref().map(|rival| (rival.name.as_str(), rival.score_on(self.run.game().turn())))
    }

    /// Whether something that has been shown is not on disk. [`Session::commit`] tries again.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.failing
    }

    fn answer(&mut self, request: Request) -> Vec<Block> {
        let sentence = match request {
            Request::Scores if let Some(hub) = &self.hub => format!("The scoreboard is at {hub}/."),
            Request::Scores => {
                let board = Board::of(&self.header);
                return table::best_of(&scores_for(&self.home, &board, self.save.is_some()), &board);
            }
            // Saved first, so that the answer is true.
            Request::Save => match self.save.as_mut().map(|save| save.commit(&self.run)) {
                _ if self.hub.is_some() => "There is no need: the hub keeps your game as you go.",
                Some(Err(_)) => "This run can't be saved just now. Every command tries again.",
                Some(Ok(())) => {
                    "There is no need: every command is saved as you go. `quit` when you like, and the run will wait."
                }
                None => "This run was started with --no-save, so nothing of it is kept.",
            }
            .to_owned(),
            // Saved first, so that the farewell is true.
            Request::Quit => self.leave().unwrap_or_else(|| self.farewell()),
        };
        vec![Block::prose(sentence)]
    }

    /// Saves all that has been sent. Gives a sentence for anything about saving that is news to the player.
    pub(crate) fn commit(&mut self) -> Vec<String> {
        let news = if self.finale.is_some() { self.retry_ending() } else { self.commit_turns() };
        news.into_iter().chain(self.notice_of_locks()).collect()
    }

    fn retry_ending(&mut self) -> Option<String> {
        if !self.failing {
            return None;
        }
        self.finish();
        (!self.failing).then(|| "Saving works again: the ending is recorded.".to_owned())
    }

    fn notice_of_locks(&mut self) -> Option<String> {
        let save = self.save.as_ref().filter(|save| save.lacks_locks() && !self.told_of_locks)?;
        self.told_of_locks = true;
        Some(format!(
            "The file system of {} has no locks, so a second window on this run can't be detected. Everything is kept.",
            save.location()
        ))
    }

    fn commit_turns(&mut self) -> Option<String> {
        let save = self.save.as_mut()?;
        let result = save.commit(&self.run);
        match (std::mem::replace(&mut self.failing, result.is_err()), result) {
            (false, Err(error)) => Some(format!(
                "Can't save in {}: {error}. You can play on, but this run is not being kept.",
                save.location()
            )),
            (true, Ok(())) => Some("Saving works again: the run is being kept.".to_owned()),
            _ => None,
        }
    }

    /// Syncs the run to disk. Gives a sentence if that failed, or if it has recorded an ending at last.
    pub(crate) fn leave(&mut self) -> Option<String> {
        if self.finale.is_some() {
            return self.retry_ending();
        }
        let save = self.save.as_mut()?;
        let error = save.sync(&self.run).err();
        self.failing = error.is_some();
        error
            .map(|error| format!("Can't save in {}: {error}. The last turns of this run may be lost.", save.location()))
    }

    pub(crate) fn farewell(&self) -> String {
        match self.save {
            _ if let Some(hub) = &self.hub => {
                return format!("The hub keeps your game. `mini-adventure join {hub}` goes on with it.");
            }
            Some(_) if !self.header.is_kept(self.run.has_begun()) => {
                "Goodbye. Nothing has happened yet, so there is no run to keep."
            }
            Some(_) if !self.failing && self.is_a_guests() => "Your run is saved, and will be waiting for you.",
            Some(_) if !self.failing => "Your run is saved. `mini-adventure resume` picks it up again.",
            _ => "Goodbye. This run was not saved.",
        }
        .to_owned()
    }
}
