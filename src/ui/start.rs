//! Starting a run. A daily challenge may instead go on with its try, or be practice, and a `rogue` deal stands until it ends.

use anyhow::{Context, anyhow, bail};

use super::session::{Session, name_or_last, scores_for};
use super::table;
use crate::content::Loaded;
use crate::engine::play::{Run, Setup};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, capital};
use crate::store::{Board, Choices, Daily, Deal, Header, Home, Save, Try};

impl Session {
    pub(crate) fn start(home: &Home, world: &Loaded, choices: Choices) -> anyhow::Result<Self> {
        let start = Start { home, world, name: name_for(home, &choices)?, choices };
        if start.choices.daily {
            return start.daily();
        }
        if let Some(seed) = start.choices.seed {
            home.check_seeds(world, seed, 1)?;
        }
        start.ordinary()
    }

    /// The one challenge of the day. Only the name and `no_save` of `choices` count.
    pub(crate) fn daily(home: &Home, choices: Choices) -> anyhow::Result<Self> {
        let (world, level) = Daily::rota(Daily::today()).context("no quest has a level for the daily challenge")?;
        Self::start(home, &world, Choices { level: Some(level), daily: true, ..choices })
    }

    /// A deal that has been played before, as practice. Only the name, `no_save` and `rival` of `own` count.
    pub(super) fn repeat(home: &Home, world: &Loaded, setup: &Setup, own: Choices, note: &str) -> anyhow::Result<Self> {
        home.check_seeds(world, setup.seed, 1)?;
        let choices = Choices { name: own.name, no_save: own.no_save, rival: own.rival, ..Choices::repeating(setup) };
        let start = Start { home, world, name: name_for(home, &choices)?, choices };
        Ok(start.deal(Deal::Ordinary, Some(note))?.into_session(home))
    }
}

fn name_for(home: &Home, choices: &Choices) -> anyhow::Result<String> {
    if let Some(own) = home.guest_name().filter(|_| choices.name.is_some()) {
        bail!("on this server you always play as {own}");
    }
    name_or_last(home, choices.name.as_deref())
}

struct Start<'a> {
    home: &'a Home,
    world: &'a Loaded,
    choices: Choices,
    name: String,
}

/// A new run, of which nothing has been shown or saved.
struct Dealt {
    run: Run,
    header: Header,
    greeting: Reply,
    save: Option<Save>,
}

impl Dealt {
    fn into_session(self, home: &Home) -> Session {
        Session::new(home, self.run, self.header, self.greeting, self.save)
    }
}

impl Start<'_> {
    fn ordinary(&self) -> anyhow::Result<Session> {
        let deal = if self.home.guest_name().is_some() { Deal::Unguessable } else { Deal::Ordinary };
        let mut dealt = self.deal(deal, None)?;
        let Some(save) = dealt.save.as_mut().filter(|_| dealt.header.is_standing_deal()) else {
            return Ok(dealt.into_session(self.home));
        };
        let _one_at_a_time = self.home.lock_tries();
        let seat = |header: &Header| (Board::of(header), header.setup.grade, header.setup.name.clone());
        if let Some(open) = self.home.unfinished().runs.iter().find(|open| seat(&open.header) == seat(&dealt.header)) {
            let mut session = Session::resume(self.home, Some(&open.header.id))?;
            let note = "This deal stands until it ends. For a new one, `abandon run`.";
            session.greeting.blocks.insert(1, Block::aside(note));
            return Ok(session);
        }
        // If this fails, the session's first commit tries again and tells the player.
        let _ = save.commit(&dealt.run);
        Ok(dealt.into_session(self.home))
    }

    /// Today's deal is shown only in a try that has been saved, or once that try has ended.
    fn daily(&self) -> anyhow::Result<Session> {
        let (home, level) = (self.home, self.choices.level_in(self.world)?);
        let today = home.daily(Daily::today(), self.world, &level)?;
        let _one_at_a_time = (!self.choices.no_save).then(|| home.lock_tries());
        let why_not_today = match home.try_at(today) {
            Try::Ended => {
                let note = "You have had today's try, so this one is practice.";
                return Ok(self.deal(Deal::DailyPractice(today), Some(note))?.into_session(home));
            }
            _ if self.choices.no_save => "Today's challenge can't be played with --no-save".to_owned(),
            Try::Open(id) => {
                let mut session = Session::resume(home, Some(&id))?;
                session.greeting.blocks.insert(0, Block::aside("You have begun today's challenge, so it goes on."));
                return Ok(session);
            }
            Try::NotBegun => {
                let mut dealt =
                    self.deal(Deal::DailyTry(today), Some("Today's challenge: only this first try counts."))?;
                match dealt.save.as_mut().map(|save| save.commit(&dealt.run)) {
                    Some(Err(error)) => format!("Today's try can't be saved ({error})"),
                    _ => return Ok(dealt.into_session(home)),
                }
            }
        };
        let past = home.past_daily(today.date, self.world, &level)?;
        let which = if today.date.yesterday()? == past.date { "yesterday's" } else { "an earlier day's" };
        let note = format!("{why_not_today}, so this is {which} ({}), as practice.", past.date);
        Ok(self.deal(Deal::DailyPractice(past), Some(&note))?.into_session(home))
    }

    fn deal(&self, deal: Deal, note: Option<&str>) -> anyhow::Result<Dealt> {
        let Self { home, world, choices, name } = self;
        let cleared = if choices.no_save { None } else { home.make_room_for_a_run()? };
        let header = Header::new(world, choices, name.clone(), deal)?;
        let run =
            Run::start(&world.world, header.setup.clone()).map_err(|why| anyhow!("this game can't be dealt: {why}"))?;
        let mut greeting = run.game().opening();
        let board = Board::of(&header);
        greeting.grant(|_| table::to_beat(&scores_for(home, &board, !choices.no_save), &board));
        if let Some(note) = note {
            greeting = greeting.prefaced(note);
        }
        let mut save = (!choices.no_save).then(|| Save::new((*home).clone(), header.clone(), world.text.clone()));
        if let Some(save) = &mut save {
            save.note(None, &greeting, &[], 0);
        }
        greeting
            .blocks
            .extend(self.keep_name().into_iter().chain(cleared).map(|problem| Block::aside(&format!("({problem})"))));
        Ok(Dealt { run, header, greeting, save })
    }

    /// Remembers a name that was given. Gives a sentence if it could not be kept, or the last one could not be read.
    fn keep_name(&self) -> Option<String> {
        match self.choices.name {
            None => self.home.settings_problem(),
            Some(_) if self.choices.no_save => None,
            Some(_) => self.home.remember_name(&self.name).err().map(|error| capital(&format!("{error:#}."))),
        }
    }
}
