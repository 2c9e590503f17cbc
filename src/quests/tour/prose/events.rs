//! What happened, in words.

use super::{coins, the};
use crate::engine::play::Outcome;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, list};
use crate::quests::tour::Town;
use crate::quests::tour::rules::Event;
use crate::quests::tour::state::Ware;
use crate::quests::tour::tables::Memory;

const RESTS: [&str; 4] = [
    "The bed is short, and you sleep like a dropped anchor.",
    "There is soup, and a hot brick, and nobody tries to kill you.",
    "You sleep through the bell, the market and a small fire.",
    "The innkeeper sews you up with the good thread.",
];
const LEAVINGS: [&str; 3] = [
    "You back out, and walk home by the quiet streets.",
    "You remember an appointment, and keep it.",
    "You leave it for somebody with less to live for.",
];

impl Town {
    /// What could be said of one leg, in the file's order.
    pub(super) fn memories_of(&self, leg: usize) -> impl Iterator<Item = &Memory> {
        self.tour.memories.iter().filter(move |memory| self.state.legs[leg].fits(&memory.cue, &self.tour))
    }

    /// The first that was not said after an earlier leg.
    fn latest_memory(&self) -> Option<&Memory> {
        let mut said: Vec<Option<&Memory>> = Vec::new();
        for leg in 0..self.stop() {
            let is_new = |memory: &&Memory| said.iter().flatten().all(|old| !std::ptr::eq(*old, *memory));
            said.push(self.memories_of(leg).find(is_new));
        }
        said.pop()?
    }

    pub(crate) fn tell_events(&self, events: &[Event]) -> Reply {
        if let [Event::CalledOff(why)] = events {
            return Reply { acted: true, ..Reply::say(format!("That job is off, because {why}. Try another.")) };
        }
        let is_given_up = events.last() == Some(&Event::Ended(Outcome::Abandoned));
        let told = events.iter().filter(|event| !(is_given_up && matches!(event, Event::Returned { .. })));
        let blocks = told.flat_map(|event| self.tell_event(event)).collect();
        let mut reply = Reply { acted: true, ..Reply::of(blocks) };
        match (events.first(), &self.leg) {
            (Some(Event::SetOut(_)), Some(leg)) => reply.append(leg.opening()),
            _ if self.state.fate.is_some() => {}
            (Some(Event::TookKit(_)), _) => reply.blocks.extend(self.tell_board()),
            _ if self.is_overloaded() => reply.blocks.push(Block::prose(self.tell_overload())),
            (Some(Event::Returned { .. }), _) => reply.blocks.push(Block::aside("(Enter shows the board.)")),
            _ => {}
        }
        // The next clause would be read in another game's words.
        reply.surprise = matches!(events.first(), Some(Event::SetOut(_) | Event::Returned { .. }));
        reply
    }

    fn tell_event(&self, event: &Event) -> Vec<Block> {
        let tour = &self.tour;
        let sentence = match *event {
            Event::TookKit(kit) => format!("You take the {}'s kit.", self.draw.kit(kit).name),
            Event::SetOut(job) => {
                let help = self.tell_help_in(job).map(|help| format!(" {help}")).unwrap_or_default();
                format!("{}. {}{help}", self.title_of(job), tour.jobs[job].twist)
            }
            Event::CalledOff(_) => return Vec::new(),
            Event::Returned { health } => return self.tell_return(health),
            Event::Paid { fee, seal } => {
                let quest = self.state.legs.last().map_or("", |leg| tour.quest_of(leg.job));
                let seal = (seal > 0).then(|| format!("the {quest} seal ({})", Tone::Gold.mark(format!("+{seal}"))));
                let pay: Vec<String> = [Tone::Gold.mark(coins(fee))].into_iter().chain(seal).collect();
                let is_the_first = pay.len() > 1 && self.seals().len() == 1;
                let note = format!(" From now on, each coin that you keep scores {}.", self.dials.coin);
                format!("You are paid {}.{}", list(&pay, "and"), if is_the_first { &note } else { "" })
            }
            Event::Gained(relic) => {
                let gear = &tour.relics[relic];
                let pairs = self.pairs_in(&self.state.relics).filter(|pair| pair.relics.contains(&relic));
                let pairs: String =
                    pairs.map(|pair| format!(" It makes a pair: {}.", Tone::Gold.mark(&pair.gear.name))).collect();
                format!("You now have {} ({}).{pairs}", the(gear), self.uses_of(gear))
            }
            Event::Bought(Ware::Relic(_), price) => format!("You count out {}.", coins(price)),
            Event::Bought(ware, price) => {
                format!("You buy {}, for {}. {}", the(self.gear(ware)), coins(price), self.tell_purse())
            }
            Event::Sold(relic) => {
                format!(
                    "You part with {}, for {}. {}",
                    the(&tour.relics[relic]),
                    coins(self.resale(relic)),
                    self.tell_purse()
                )
            }
            Event::Rested(price) => {
                format!(
                    "You pay {}. {} {}",
                    coins(price),
                    RESTS[self.state.rests as usize % RESTS.len()],
                    self.tell_purse()
                )
            }
            Event::Heard(_) => {
                let whisper = Block::prose("Somebody at the pump has a word in your ear.");
                return [whisper].into_iter().chain(self.tell_posting(self.state.board.len() - 1)).collect();
            }
            Event::Arrived => return self.tell_arrival(),
            Event::Ended(Outcome::Won) => {
                Tone::Gold.mark("The Council stands up, one at a time. You have made the Grand Tour.")
            }
            Event::Ended(Outcome::Retired) if self.state.legs.len() > self.stops_before_the_trial() => {
                "The Council thanks you for your interest.".to_owned()
            }
            Event::Ended(Outcome::Retired) => "You hang up your boots, and take a house with no cellar.".to_owned(),
            Event::Ended(Outcome::Abandoned) => {
                "You take the road out of Moonhaven, and do not look at the board.".to_owned()
            }
            Event::Ended(_) => "In Moonhaven, somebody unpins your name from the board.".to_owned(),
        };
        vec![Block::prose(sentence)]
    }

    fn stops_before_the_trial(&self) -> usize {
        self.state.legs.iter().filter(|leg| !self.tour.is_a_trial(leg.job)).count()
    }

    /// `health` is what the leg began with.
    fn tell_return(&self, health: i64) -> Vec<Block> {
        let Some(leg) = self.state.legs.last().filter(|leg| leg.outcome != Outcome::Died) else { return Vec::new() };
        let job = &self.tour.jobs[leg.job];
        let points = Tone::Gold.mark(format!("{} points", leg.points));
        let result = match leg.outcome {
            Outcome::Won => format!("{} That is {points}.", job.done),
            Outcome::Abandoned => format!("{} There is no pay.", LEAVINGS[self.stop() % LEAVINGS.len()]),
            _ if leg.points > 0 => format!("The job is not done. It scores {points}, and there is no pay."),
            _ => "The job is not done, and there is no pay.".to_owned(),
        };
        let change = match self.state.health - health {
            _ if self.state.fate.is_some() => String::new(),
            0 => String::new(),
            lost @ ..0 => format!(" It cost you {}.", Tone::Danger.mark(format!("{} health", -lost))),
            gained => format!(" You are {gained} health the better for it."),
        };
        vec![Block::prose(result + &change)]
    }

    fn tell_arrival(&self) -> Vec<Block> {
        let memory = self.latest_memory().map(|memory| self.speech(memory.who, &memory.says));
        let news = match self.open_link() {
            Some(link) => Some(Tone::Place.mark(&link.says)),
            None => self.is_the_trial_next().then(|| Tone::Place.mark("The bell rings. The Council is ready for you.")),
        };
        let lines = memory.map(|line| Tone::Scenery.mark(line)).into_iter().chain(news).chain([self.tell_purse()]);
        [Block::gap()].into_iter().chain(lines.map(Block::prose)).collect()
    }

    pub(super) fn tell_overload(&self) -> String {
        let commands: Vec<String> =
            self.state.relics.iter().map(|&it| format!("`sell {}`", self.tour.relics[it].name)).collect();
        format!(
            "That is one relic too many: {}. `relics` compares them, and `jobs` has the board.",
            list(&commands, "or")
        )
    }
}
