//! The named trolls: what is seen and heard of them, and what is known of their habits.

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, agree, count, list};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Creature, Exit, GOLD, Habit, Sound, TROLL, TrollId};

impl MazeGame {
    pub(crate) fn troll_name(&self, id: TrollId) -> String {
        Tone::Danger.mark(&self.character(id).name)
    }

    /// A word or two on whether it is a danger now.
    pub(crate) fn mood(&self, id: TrollId) -> String {
        let (troll, turn) = (self.troll(id), self.state.turn);
        match () {
            () if turn < troll.dazed_until => "dazed".to_owned(),
            () if self.is_resting(id, turn) => "asleep".to_owned(),
            () if turn < troll.paid_until => format!("paid {}", troll.paid_until - turn),
            () => Tone::Danger.mark("ARMED"),
        }
    }

    pub(crate) fn troll_note(&self, id: TrollId) -> String {
        let purse = self.troll(id).purse.len();
        let purse = if purse > 0 { format!(", clutching {}", self.some(GOLD, purse)) } else { String::new() };
        let paid = self.troll(id).paid_until.saturating_sub(self.state.turn) as usize;
        let mood = match () {
            () if self.is_resting(id, self.state.turn) => "asleep".to_owned(),
            () if paid > 0 => format!("paid off for {}", count(paid, "more turn", "more turns")),
            () => Tone::Danger.mark("armed"),
        };
        mood + &purse
    }

    /// What the journal has of a troll, as the rest of a sentence that starts with its name.
    pub(super) fn habit(&self, id: TrollId) -> String {
        let troll = self.troll(id);
        let [lair, far] =
            [troll.lair.min(troll.other_end), troll.lair.max(troll.other_end)].map(|it| self.place_name(it));
        match self.character(id).habit {
            _ if troll.was_killed => "is dead".to_owned(),
            _ if self.body_of(id).is_none() => format!("was lost to the {}", self.peril().noun),
            Habit::Round if lair != far => format!("walks between {lair} and {far}"),
            Habit::Post | Habit::Round => format!("keeps a post in {lair}"),
            Habit::Hoarder => format!("drags nearby gold to a den in {lair}"),
            Habit::Sleeper if troll.is_asleep => format!("sleeps in {lair} until a door is forced"),
            Habit::Tracker | Habit::Sleeper => {
                format!(
                    "lurks in {lair}, and follows gold from {} off",
                    count(self.dials.scent as usize, "door", "doors")
                )
            }
            Habit::Thief => format!("steals from your home, for a den in {lair}"),
        }
    }

    fn last_noticed(&self, id: TrollId) -> Option<String> {
        let roams = self.body_of(id).is_some() && self.character(id).habit != Habit::Post && !self.troll(id).is_asleep;
        let (place, turn) = self.troll(id).noticed.filter(|_| roams)?;
        let heading = (self.troll(id).lair != self.troll(id).other_end)
            .then(|| format!(", making for {}", self.place_name(self.troll(id).lair)));
        Some(match self.state.turn.saturating_sub(turn) {
            0 => format!(" Now in {}{}.", self.place_name(place), heading.unwrap_or_default()),
            turns => format!(" In {} {} ago.", self.place_name(place), count(turns as usize, "turn", "turns")),
        })
    }

    fn troll_entry(&self, id: TrollId) -> Block {
        Block::prose(format!(
            "{} {}.{}",
            self.troll_name(id),
            self.habit(id),
            self.last_noticed(id).unwrap_or_default()
        ))
    }

    pub(super) fn troll_entries(&self) -> Vec<Block> {
        let known = (0..self.state.rogue.trolls.len()).filter(|&id| self.troll(id).is_known);
        let strangers = self.living_trolls().filter(|&(id, _)| !self.troll(id).is_known).count();
        let strangers =
            (strangers > 0).then(|| format!("You have yet to hear {}.", count(strangers, "troll", "trolls")));
        known
            .map(|id| self.troll_entry(id))
            .chain(strangers.into_iter().chain(self.shift_note()).map(Block::prose))
            .collect()
    }

    /// Where the trolls work in shifts: what they do next, and in how many turns.
    pub(crate) fn next_shift(&self) -> Option<(&'static str, u32)> {
        let shift = self.dials.shift as u32;
        Some((
            if self.is_off_shift(self.state.turn) { "wake" } else { "sleep" },
            shift - self.state.turn.checked_rem(shift)?,
        ))
    }

    fn shift_note(&self) -> Option<String> {
        self.next_shift()
            .map(|(change, turns)| format!("The trolls {change} in {}.", count(turns as usize, "turn", "turns")))
    }

    pub(crate) fn tell_troll(&self, id: TrollId) -> Reply {
        let looks = self.body_of(id).map(|_| Block::prose(Tone::Scenery.mark(&self.character(id).description)));
        Reply::of(looks.into_iter().chain([self.troll_entry(id)]).collect())
    }

    /// The one that is here, if there is just one.
    pub(crate) fn tell_trolls(&self) -> Reply {
        match self.company().filter_map(Creature::named).collect::<Vec<_>>()[..] {
            [id] => self.tell_troll(id),
            _ => Reply::of([self.troll_entries(), vec![Block::prose(self.rule(TROLL))]].concat()),
        }
    }

    pub(crate) fn tell_trolls_answer(&self, id: TrollId) -> String {
        let (name, character) = (self.troll_name(id), self.character(id));
        match () {
            () if !self.company().any(|it| it.named() == Some(id)) => format!("{name} is not here to hear you."),
            () if self.is_resting(id, self.state.turn) => format!("{name} snores."),
            () if self.standoff_troll() == Some(id) => format!("\"{}\"", self.vary(&character.threats)),
            () => format!("{name} {}, and takes no notice.", character.sound),
        }
    }

    /// On arriving: what the gold is worth, and who is here.
    pub(crate) fn rogue_notes(&self) -> Vec<String> {
        let gold = self.state.rogue.ledger.get(&self.state.player.place).filter(|_| !self.is_unlit());
        let worth = gold.map(|tiers| {
            format!(
                "{} worth {}.",
                agree(tiers.len(), "The piece is", "Each piece is"),
                Tone::Gold.mark(self.worths(tiers))
            )
        });
        let here = || self.company().filter_map(Creature::named);
        let is_a_guard = |id: &TrollId| gold.is_some() && self.is_hostile(*id, self.state.turn);
        let note = |id: TrollId| {
            let (name, purse) = (self.troll_name(id), self.troll(id).purse.len());
            let clutching = if purse > 0 { format!(", clutching {}", self.some(GOLD, purse)) } else { String::new() };
            let manner = match () {
                () if self.is_resting(id, self.state.turn) => "lies snoring",
                () if !self.is_hostile(id, self.state.turn) || self.is_home() => "lets you be",
                () => self.vary(&[
                    "sniffs your hands, and loses interest",
                    "looks you over for gold",
                    "makes a little room for you",
                ]),
            };
            format!("{name} {manner}{clutching}.")
        };
        if self.standoff_troll().is_some() {
            return Vec::from_iter(worth);
        }
        let guards: Vec<TrollId> = here().filter(is_a_guard).collect();
        let guarded = (!guards.is_empty()).then(|| {
            format!(
                "{} {} over it: `take gold` means a stand-off.",
                self.names(&guards),
                agree(guards.len(), "stands", "stand")
            )
        });
        worth.into_iter().chain(guarded).chain(here().filter(|id| !is_a_guard(id)).map(note)).collect()
    }

    /// Those that would stop the player after a door, or after waiting.
    pub(crate) fn threats(&self, through: Option<Exit>) -> Vec<TrollId> {
        self.trolls_met(through)
            .into_iter()
            .filter(|&id| self.is_hostile(id, self.state.turn.saturating_add(1)))
            .collect()
    }

    /// Who would be met beyond the doors that are `heard`.
    pub(crate) fn troll_noises(&self, heard: &[(Exit, Sound)]) -> Vec<String> {
        let doors = heard.iter().filter(|&&(_, sound)| sound != Sound::Nothing).map(|&(exit, _)| exit);
        doors.map(|exit| self.noise(exit, &self.trolls_met(Some(exit)))).collect()
    }

    fn noise(&self, exit: Exit, trolls: &[TrollId]) -> String {
        let each: Vec<String> =
            trolls.iter().map(|&id| format!("{} {}", self.troll_name(id), self.sound(id))).collect();
        format!("Beyond {}, {}.", self.door(exit), list(&each, "and"))
    }

    fn sound(&self, id: TrollId) -> &str {
        if self.is_resting(id, self.state.turn.saturating_add(1)) { "snores" } else { &self.character(id).sound }
    }

    /// Told unasked, of the trolls that would stop the player next turn. One that was just left behind is no news.
    pub(crate) fn troll_warnings(&self) -> Vec<String> {
        let mut heard = self.warnings();
        let told = [self.state.came_by, self.door_held_up_at()];
        heard.retain(|&(exit, sound)| sound == Sound::ArmedTroll && !told.contains(&Some(exit)));
        let stalker = self
            .would_be_challenged(None)
            .then(|| format!("Wait here, and {} will be on you.", self.names(&self.threats(None))));
        let noises = heard.into_iter().map(|(exit, _)| self.noise(exit, &self.threats(Some(exit))));
        noises.chain(stalker).collect()
    }

    /// The first sound of a troll, and its habit.
    pub(super) fn introduction(&self, id: TrollId) -> String {
        let is_heard = self.troll(id).noticed.is_some_and(|(place, _)| place != self.state.player.place);
        let first = match self.troll(id).noticed {
            _ if is_heard => format!("Somebody {}, close by:", self.sound(id)),
            None if self.character(id).habit == Habit::Hoarder => "Far off, a sack is being filled:".to_owned(),
            _ => Tone::Aside.mark("For the journal:"),
        };
        format!("{first} {} {}.", self.troll_name(id), self.habit(id))
    }

    pub(super) fn names(&self, trolls: &[TrollId]) -> String {
        list(&trolls.iter().map(|&id| self.troll_name(id)).collect::<Vec<_>>(), "and")
    }
}
