//! What happened, and why something can't.

use super::Gauntlet;
use super::file::Power;
use super::ring::{BOOED, Stakes};
use super::rules::Event;
use super::state::Fate;
use super::tricks::strength;
use super::words::Refusal;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Question, Reply};
use crate::engine::text::{Block, Tone, capital, the_list};
use crate::quests::contest::floor::Thing;
use crate::quests::contest::prose::{GIVING_UP, last_gong};
use crate::quests::wager::{fault_in, percent};

const SURE_WINS: [&str; 4] = [
    "It never had a chance.",
    "In the gallery, somebody yawns.",
    "It is less a fight than a formality.",
    "The bookmakers don't look up.",
];
const EASY_WINS: [&str; 3] =
    ["It goes down, grumbling.", "It is over in three blows.", "You are hardly out of breath."];
const NEAR_WINS: [&str; 7] = [
    "The gallery leans forward, and then roars.",
    "You finish it from one knee.",
    "It slips on the sand, and you don't.",
    "A bookmaker tears up a ticket.",
    "It costs you a sleeve.",
    "Somebody throws a rose, and somebody a turnip.",
    "It looks surprised, and stays that way.",
];
const LONG_WINS: [&str; 3] = [
    "You win by a hair, and somebody drops a goblet.",
    "You have no business winning, and the gallery is on its feet.",
    "A Councillor wakes up, and asks who you are.",
];
const LOSSES: [&str; 5] = [
    "It takes the stake out of your hide.",
    "You count your ribs, and get a new answer.",
    "It lets you crawl off, for now.",
    "You learn what the sand tastes of.",
    "The gallery winces, and pays up.",
];

impl Gauntlet {
    fn vary(&self, lines: &[&'static str]) -> &'static str {
        lines[(self.state.rolls % lines.len() as u64) as usize]
    }

    pub(super) fn tell_events(&self, events: &[Event]) -> Reply {
        let is_a_break = |event: &Event| matches!(event, Event::Cleared | Event::Ended(_));
        let (first, rest) = events.split_at(events.iter().position(is_a_break).unwrap_or(events.len()));
        let mut reply = Reply { acted: true, ..Reply::default() };
        for part in [first, rest].into_iter().filter(|part| !part.is_empty()) {
            let sentences: Vec<String> = part.iter().map(|event| self.sentence(event)).collect();
            reply.blocks.push(Block::prose(sentences.join(" ").trim()));
        }
        match events.first() {
            _ if self.state.fate.is_some() => {}
            Some(Event::TookKit(_)) => reply.blocks.extend(self.tell_briefing()),
            _ if !rest.is_empty() => reply.blocks.extend(self.tell_entrance()),
            Some(Event::Fought { won: false, .. } | Event::Used { on: Some(_), .. }) => {
                reply.append(self.tell_odds(self.faced()))
            }
            Some(Event::Fought { .. }) => reply.blocks.push(self.tell_row()),
            _ => {}
        }
        reply.blocks.extend(self.tell_toss());
        // A chain of wagers was planned for hit points that the player no longer has, or for another floor.
        reply.surprise = self.state.toss.is_some()
            || events.iter().any(|it| {
                matches!(it, Event::Fought { won: false, .. } | Event::Tossed { won: false, .. } | Event::Cleared)
            });
        if self.state.toss.is_some() { reply.offering_warily("double") } else { reply }
    }

    fn sentence(&self, event: &Event) -> String {
        let monster = |kind| self.contest.the(Thing::Monster(kind));
        match *event {
            Event::TookKit(kit) => {
                let names = self.treasure_names();
                let purse = if names.is_empty() {
                    String::new()
                } else {
                    format!(" It comes with {}.", the_list(&names, "and"))
                };
                format!("You take the {}'s kit.{purse} {}", self.draw.kit(kit).name, self.tell_outlook())
            }
            Event::Fought { kind, stakes, won, hidden } => {
                let truth = hidden.map(|hp| format!(", which proves to have {hp}")).unwrap_or_default();
                let bet = format!("You stake {} on {}{truth}", stakes.stake, monster(kind));
                if won {
                    format!("{bet}, and win. {}", self.victory(stakes))
                } else {
                    format!("{bet}, {}", self.defeat(stakes))
                }
            }
            Event::Changed { kind, from, to } => {
                let now = self.place_of(kind).map_or(to.to_string(), |nth| strength(&self.known(&self.state.row[nth])));
                format!("{} {} to {now}.", capital(&monster(kind)), if to > from { "swells" } else { "shrinks" })
            }
            Event::Took(kind) => {
                let (the, effect) = (self.contest.the(Thing::Treasure(kind)), self.power(kind).effect());
                format!("You take {the}. Kept, it scores {}; spent, it {effect}.", self.worth(kind))
            }
            Event::Used { treasure, on } => self.spending(treasure, on.map(monster).unwrap_or_default()),
            Event::Tossed { toss, won: true } => {
                format!(
                    "The coin comes down your way. {:+} hp, {}.",
                    toss.hp,
                    Tone::Gold.mark(format!("{:+} points", toss.points))
                )
            }
            Event::Tossed { toss, won: false } => format!(
                "The coin rolls a long way to come down {} You give back {} hp and {} points.",
                Tone::Danger.mark("wrong."),
                toss.hp,
                toss.points
            ),
            Event::Cleared if self.state.fate.is_some() => String::new(),
            Event::Cleared => format!(
                "{} {}",
                Tone::Gold.mark(format!("A gong: floor {} is clear.", self.state.cleared)),
                self.tell_outlook()
            ),
            Event::Ended(Fate::Won) if self.leg.is_some() => Tone::Gold.mark("A gong: the row is clear."),
            Event::Ended(Fate::Won) => last_gong("floors"),
            Event::Ended(Fate::Abandoned) => GIVING_UP.to_owned(),
            Event::Ended(Fate::Killed { by, .. }) => {
                Tone::Danger.mark(format!("You are {}.", self.contest.monsters[by].fate))
            }
        }
    }

    fn victory(&self, stakes: Stakes) -> String {
        let manner = match stakes.chance {
            chance if chance > BOOED && self.dials.boos > 0 => "The gallery boos.",
            1000 => self.vary(&SURE_WINS),
            850.. => self.vary(&EASY_WINS),
            550.. => self.vary(&NEAR_WINS),
            _ => self.vary(&LONG_WINS),
        };
        match (stakes.growth, stakes.points) {
            (0, 0) => manner.to_owned(),
            (growth, points) => format!("{manner} {growth:+} hp, {}.", Tone::Gold.mark(format!("{points:+} points"))),
        }
    }

    fn defeat(&self, stakes: Stakes) -> String {
        let after = match () {
            () if stakes.left == 0 => "",
            () if stakes.was_insured => "The Council's underwriter sighs, and you are not even bruised.",
            () => self.vary(&LOSSES),
        };
        let rematch = match self.dials.rematch {
            _ if stakes.left == 0 => String::new(),
            100 => String::new(),
            50 => " A rematch wins half as much.".to_owned(),
            share => format!(" A rematch wins {share}% as much."),
        };
        format!("at {}, and {} {after}{rematch}", percent(stakes.chance), Tone::Danger.mark("lose."))
    }

    /// `monster` is empty for a charm.
    fn spending(&self, treasure: usize, monster: String) -> String {
        let the = self.contest.the(Thing::Treasure(treasure));
        match self.power(treasure) {
            Power::Halve => format!("You slip {the} to a steward, and {monster} misses its dinner."),
            Power::Swell => format!("You toss {the} to {monster}, which swells with pride."),
            Power::Tame => format!("You make {monster} a present of {the}. It is touched, and will fight fair."),
            Power::Treble => format!("You pledge {the} to the surgeon. Your next wager wins three times the hp."),
            Power::Glory => format!("You hand {the} to the heralds. Your next wager wins three times the points."),
            Power::Insure => {
                format!("You pay {the} as a premium. If you lose your next wager, it costs nothing, at any stake.")
            }
            Power::Luck => {
                format!("You drop {the} in the referee's pocket. If your next wager loses, he will roll again.")
            }
        }
    }

    pub(super) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let anyway = |why: &str| Reply::refuse(format!("{why} {}", self.try_this()));
        let the_treasure = |kind| self.contest.the(Thing::Treasure(kind));
        match refusal {
            Refusal::Kit(why) => self.draw.refuse_kit(why, &self.try_this()),
            Refusal::Absent(thing @ Thing::Monster(_)) => {
                let names: Vec<&str> = (0..self.state.row.len()).map(|nth| self.monster_name(nth)).collect();
                anyway(&format!(
                    "{} is not in the row, which has {}.",
                    capital(&self.contest.the(thing)),
                    the_list(&names, "and")
                ))
            }
            Refusal::Absent(Thing::Treasure(kind)) => match self.state.row.iter().position(|it| it.holds == Some(kind))
            {
                Some(nth) => {
                    anyway(&format!("You must take {} from {} first.", the_treasure(kind), self.the_monster(nth)))
                }
                None => Reply::refuse(format!("You don't have {}. Try `inventory`.", the_treasure(kind))),
            },
            Refusal::BadStake { nth, typed } => self.refuse_stake(nth, &fault_in(&typed)),
            Refusal::OutOfRange { nth, stake } if stake > self.state.hp => {
                self.refuse_stake(nth, &format!("That is more than the {} hp that you have.", self.state.hp))
            }
            Refusal::OutOfRange { nth, stake: 1.. } => self.refuse_stake(nth, "That is over its limit."),
            Refusal::OutOfRange { nth, .. } => self.refuse_stake(nth, "You must stake something."),
            Refusal::CouldKill { nth, stake } => Reply::refuse(format!(
                "A stake of {}. That could kill you. Type `{}` if you mean it.",
                self.tell_stake(nth, stake),
                self.fight(nth).command(stake, self.state.hp, self.monster_name(nth))
            )),
            Refusal::WhichTreasure if self.state.hoard.is_empty() => anyway("You have no treasure to spend."),
            Refusal::WhichTreasure => {
                let names = self.treasure_names();
                Reply::refuse(format!("You can spend {}, as in `use {}`.", the_list(&names, "or"), names[0]))
            }
            Refusal::OnWhom(kind) => {
                let names: Vec<String> =
                    (0..self.state.row.len()).map(|nth| self.monster_name(nth).to_owned()).collect();
                let pattern = format!("use {} on {{}}", self.contest.name_of(Thing::Treasure(kind)));
                Reply::ask(&format!("On which: {}?", the_list(&names, "or")), pattern, names)
            }
            Refusal::Wasted(kind) => {
                anyway(&format!("That is done already, so {} would be wasted.", the_treasure(kind)))
            }
            Refusal::NoToss => anyway("Nobody is offering double or nothing."),
            Refusal::NothingLiesAbout => anyway("A treasure is yours when you kill the monster that has it."),
            Refusal::Idle => {
                anyway("There is no walking or resting here, and no short cut: only the row, and your stakes.")
            }
        }
    }

    /// A bare stake on the next line answers it.
    fn refuse_stake(&self, nth: usize, why: &str) -> Reply {
        let name = self.monster_name(nth);
        let reply = Reply::refuse(format!(
            "{why} Against {} a stake is from 1 to {} hp, or a chance such as 85%, or `bold`, or `safe`. Try `odds {name}`.",
            self.the_monster(nth),
            self.fight(nth).most(self.state.hp)
        ));
        Reply { question: Some(Question::Which(format!("wager {{}} on {name}"))), ..reply }
    }
}
