//! The named trolls: what is seen and heard of them, what is known of their habits, and the choices in a stand-off.

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, agree, capital, count, list};
use crate::quests::maze::MazeGame;
use crate::quests::maze::advice::Suggestion;
use crate::quests::maze::model::{Creature, Detour, Exit, GOLD, Habit, Sound, TROLL, Trait, TrollId};
use crate::quests::maze::rules::{BACK_ODDS, DASH_ODDS, DAZE};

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
            () if turn < troll.paid_until => format!("paid, {} left", troll.paid_until - turn),
            () => Tone::Danger.mark("ARMED"),
        }
    }

    pub(crate) fn troll_note(&self, id: TrollId) -> String {
        let purse = self.troll(id).purse.len();
        let purse = if purse > 0 { format!(", clutching {}", self.some(GOLD, purse)) } else { String::new() };
        self.mood(id).replace("ARMED", "armed") + &purse
    }

    /// What the journal has of a troll, as the rest of a sentence that starts with its name.
    pub(super) fn habit(&self, id: TrollId) -> String {
        let troll = self.troll(id);
        let [lair, far] =
            [troll.lair.min(troll.other_end), troll.lair.max(troll.other_end)].map(|it| self.place_name(it));
        match self.character(id).habit {
            _ if troll.was_killed => "is dead".to_owned(),
            _ if self.body_of(id).is_none() => format!("was lost to the {}", self.peril().noun),
            Habit::Round if lair != far => format!("walks from {lair} to {far} and back, a door a turn"),
            Habit::Post | Habit::Round => format!("keeps a post in {lair}, and never leaves it"),
            Habit::Hoarder => format!("carries any gold nearby to a den in {lair}"),
            Habit::Sleeper if troll.is_asleep => format!("sleeps in {lair}, until a door is forced"),
            Habit::Tracker | Habit::Sleeper => format!(
                "smells your gold from {} off and follows a step behind, or else waits in {lair}",
                count(self.dials.scent as usize, "door", "doors")
            ),
            Habit::Thief => format!(
                "steals {} of yours at a time, for a den in {lair}",
                count(self.dials.bite as usize, "piece", "pieces")
            ),
        }
    }

    fn last_noticed(&self, id: TrollId) -> Option<String> {
        let roams = self.body_of(id).is_some() && self.character(id).habit != Habit::Post && !self.troll(id).is_asleep;
        let (place, turn) = self.troll(id).noticed.filter(|_| roams)?;
        Some(match self.state.turn.saturating_sub(turn) {
            0 => format!(" Now in {}.", self.place_name(place)),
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

    pub(super) fn shift_note(&self) -> Option<String> {
        let shift = self.dials.shift as u32;
        let left = count((shift - self.state.turn.checked_rem(shift)?) as usize, "turn", "turns");
        Some(format!(
            "The trolls {} in {left}.",
            if self.is_off_shift(self.state.turn) { "wake" } else { "go to sleep" }
        ))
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
        let note = |id: TrollId| {
            let (name, purse) = (self.troll_name(id), self.troll(id).purse.len());
            let clutching = if purse > 0 { format!(", clutching {}", self.some(GOLD, purse)) } else { String::new() };
            match () {
                () if self.is_resting(id, self.state.turn) => format!("{name} lies snoring{clutching}."),
                () if self.challenger() != Some(id) => format!("{name} lets you be{clutching}."),
                () if gold.is_some() => format!("{name} stands over it{clutching}: `take gold` means a stand-off."),
                () => format!(
                    "{name} {}{clutching}.",
                    self.vary(&[
                        "sniffs your hands, and loses interest",
                        "looks you over for gold",
                        "makes a little room for you"
                    ])
                ),
            }
        };
        let trolls = self.company().filter_map(Creature::named).filter(|&id| self.standoff_troll() != Some(id));
        worth.into_iter().chain(trolls.map(note)).collect()
    }

    /// Who would be met beyond the doors that are `heard`.
    pub(crate) fn troll_noises(&self, heard: &[(Exit, Sound)]) -> Vec<String> {
        let noise = |exit: Exit, id: TrollId| {
            format!("Beyond {}, {} {}.", self.door(exit), self.troll_name(id), self.sound(id))
        };
        let doors = heard.iter().filter(|&&(_, sound)| sound != Sound::Nothing).map(|&(exit, _)| exit);
        doors.flat_map(|exit| self.trolls_met(Some(exit)).into_iter().map(move |id| noise(exit, id))).collect()
    }

    fn sound(&self, id: TrollId) -> &str {
        if self.is_resting(id, self.state.turn.saturating_add(1)) { "snores" } else { &self.character(id).sound }
    }

    /// Told unasked, of the trolls that would stop the player next turn. One that was just left behind is no news.
    pub(crate) fn troll_warnings(&self) -> Vec<String> {
        let mut heard = self.warnings();
        heard.retain(|&(exit, sound)| sound == Sound::ArmedTroll && Some(exit) != self.state.came_by);
        let stalker = self
            .would_be_challenged(None)
            .then(|| format!("Wait here, and {} will be on you.", self.names(&self.trolls_met(None))));
        self.troll_noises(&heard).into_iter().chain(stalker).collect()
    }

    /// The first sight or sound of a troll, and its habit.
    pub(super) fn introduction(&self, id: TrollId) -> String {
        let name = self.troll_name(id);
        let first = match self.troll(id).noticed {
            Some((place, _)) if place == self.state.player.place => {
                Tone::Scenery.mark(&self.character(id).description) + " "
            }
            Some(_) => format!("Close by, somebody {}. ", self.sound(id)),
            None => String::new(),
        };
        format!("{first}{name} {}.", self.habit(id))
    }

    fn names(&self, trolls: &[TrollId]) -> String {
        list(&trolls.iter().map(|&id| self.troll_name(id)).collect::<Vec<_>>(), "and")
    }

    pub(crate) fn troll_in_the_way(&self, exit: Exit) -> String {
        let (trolls, label) = (self.trolls_met(Some(exit)), self.maze.label(exit));
        let may_move = trolls.iter().all(|&id| self.character(id).habit != Habit::Post) && !self.is_unsafe_to_wait();
        let wait = if may_move { ", or you can `wait`" } else { "" };
        format!(
            "The way lies through {}, and {} would stop you there. `go {label}` faces that{wait}.",
            self.door(exit),
            self.names(&trolls)
        )
    }

    pub(crate) fn detour_note(&self, Detour { via, extra_turns }: Detour) -> String {
        let cost = if extra_turns == 0 { "no".to_owned() } else { count(extra_turns, "turn", "turns") };
        format!("The way round, by `{}`, is {cost} longer.", self.command_for(Suggestion::Travel(via)))
    }

    /// Every answer to the stand-off, with its price. Nothing, if there is none.
    pub(crate) fn tell_answers(&self) -> Vec<Block> {
        let Some(id) = self.standoff_troll().filter(|_| self.state.fate.is_none()) else { return Vec::new() };
        let throw = |kind| format!("`throw {}`", self.kinds[kind].name);
        let mut answers = Vec::new();
        answers.extend(self.held_with(Trait::Kills).map(|axe| {
            let loot = Some(self.troll(id).purse.len())
                .filter(|&pieces| pieces > 0)
                .map(|pieces| format!(" and {pieces} gold"));
            let price = if self.has_an_edge() { "you keep it" } else { "it breaks" };
            (throw(axe), format!("kills, for {} points{}; {price}", self.dials.bounty, loot.unwrap_or_default()))
        }));
        answers.extend(self.weakest_potion().map(|potion| (throw(potion), format!("banishes, for {DAZE} turns"))));
        let price = match self.bribe() {
            0 => "nothing".to_owned(),
            pieces if pieces >= self.state.held(GOLD) => "all your gold".to_owned(),
            pieces => count(pieces, "piece", "pieces"),
        };
        answers.push(("`pay`".to_owned(), format!("{price}, for {} turns' peace", self.dials.peace)));
        let is_open = |exit: &Exit| self.is_clear(*exit) && self.turns_until_flood(self.maze.beyond(*exit).place) > 1;
        let (back, onward): (Vec<Exit>, Vec<Exit>) =
            self.here().exits.iter().copied().filter(is_open).partition(|&exit| Some(exit) == self.state.came_by);
        let run = |exit: Exit, odds: usize| {
            let another = if self.would_be_challenged(Some(exit)) { ", and a troll there" } else { "" };
            format!("to {}; 1 in {odds} of a throw{another}", self.place_name(self.maze.beyond(exit).place))
        };
        answers.extend(back.iter().map(|&exit| ("`back`".to_owned(), run(exit, BACK_ODDS))));
        answers.extend(onward.iter().map(|&exit| (format!("`go {}`", self.maze.label(exit)), run(exit, DASH_ODDS))));
        let risk = match self.weakest_potion() {
            Some(_) => "a throw would only cost your potion.",
            None => "half of all throws kill you, and the rest cost the gold in hand.",
        };
        let risk = (back.len() + onward.len() > 0).then(|| Block::aside(&capital(risk)));
        [Block::list(answers)].into_iter().chain(risk).collect()
    }
}
