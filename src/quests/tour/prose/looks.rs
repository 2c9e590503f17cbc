//! What the player can ask for free: the opening, the board, a job, the shop and what they carry.

use super::{coins, the};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, capital, count, list, number};
use crate::quests::council::{tell_ranks, verdict};
use crate::quests::tour::Town;
use crate::quests::tour::state::{Posting, Ware};
use crate::quests::tour::tables::{Gear, STOPS};
use crate::quests::tour::words::Look;

const SEALS: &str = "The first job done in each quest earns a seal, and each seal scores more than the last.";

impl Town {
    pub(crate) fn tell_goal(&self) -> String {
        format!(
            "Do {} jobs from the board, and then pass the Council's trial. Health, coins and relics go with you. \
             {SEALS}",
            number(STOPS)
        )
    }

    pub(crate) fn tell_opening(&self) -> Reply {
        let intro = if self.tour.intro.is_empty() { self.tell_goal() } else { self.tour.intro.clone() };
        let mut blocks = vec![Block::prose(intro), Block::prose(self.tell_trial_ahead())];
        blocks.extend(self.draw.tell_grade());
        blocks.push(Block::gap());
        blocks.extend(if self.state.kit.is_some() { self.tell_board() } else { self.draw.tell_offer() });
        Reply::of(blocks)
    }

    pub(crate) fn tell_recap(&self) -> Reply {
        match (&self.leg, self.state.taken) {
            (Some(leg), Some(posting)) => {
                let mut reply = Reply::say(format!("{}: {}.", self.leg_name(), self.title_of(posting.job)));
                reply.append(leg.recap());
                reply
            }
            _ if self.state.kit.is_none() => self.tell_opening(),
            _ => Reply::of(self.tell_board()),
        }
    }

    fn tell_trial_ahead(&self) -> String {
        format!("The trial will be {}. {}", self.title_of(self.trial()), self.tour.jobs[self.trial()].twist)
    }

    pub(crate) fn tell_look(&self, look: Look) -> Reply {
        Reply::of(match look {
            Look::Board => self.tell_board(),
            Look::Job(nth) => return self.tell_job(nth),
            Look::Taken(posting) => self.tell_taken(posting),
            Look::Trial if self.is_the_trial_next() => return self.tell_job(0),
            Look::Trial => self.tell_posting_in_full(Posting { job: self.trial(), relic: None }),
            Look::Shop => self.tell_shop(),
            Look::Ware(ware) => return self.tell_ware(ware),
            Look::Relics => self.tell_relics(),
            Look::Seals => vec![Block::prose(format!("{SEALS}{}", self.tell_seals()))],
            Look::Person(who) => {
                vec![Block::prose(self.tour.people[who].text.as_str()), Block::prose(self.tell_talk(who))]
            }
            Look::Ranks => vec![tell_ranks(&self.tour.ranks), Block::prose(self.verdict())],
            Look::Hint => return self.tell_advice(),
            Look::Terms => self.draw.tell_all(self.state.kit),
            Look::Kit(kit) => return self.draw.show_kit(kit),
        })
    }

    pub(crate) fn verdict(&self) -> String {
        let name = if self.name.is_empty() { "you".to_owned() } else { Tone::Place.mark(&self.name) };
        verdict(&self.tour.ranks, &name, self.tell_score().total(), self.state.fate.is_some())
    }

    /// Its number, its name and its seal; then its twist, its danger and its pay.
    pub(super) fn tell_posting(&self, nth: usize) -> [Block; 2] {
        let posting @ Posting { job, .. } = self.state.board[nth];
        let seal = Some(self.seal_for(job)).filter(|&points| points > 0);
        let seal = seal.map(|points| format!(", {}", Tone::Gold.mark(format!("seal +{points}")))).unwrap_or_default();
        [
            Block::prose(format!("{} {}{seal}", Tone::Noun.mark(format!("{}.", nth + 1)), self.title_of(job))),
            Block::prose(format!(
                "{} {} {}",
                self.tour.jobs[job].twist,
                self.tell_estimate(job),
                self.tell_pay(posting)
            )),
        ]
    }

    pub(super) fn tell_board(&self) -> Vec<Block> {
        if self.is_the_trial_next() {
            let mut blocks = self.tell_posting_in_full(self.state.board[0]);
            blocks.push(Block::prose(format!("{} `shop` first, or `take trial`.", self.tell_purse())));
            return blocks;
        }
        let postings = (0..self.state.board.len()).flat_map(|nth| self.tell_posting(nth));
        let heading = Block::prose(format!("{}. The board has:", self.leg_name()));
        let next = Block::aside("(`1` tells more, `take job 1` sets out. Or `shop`.)");
        [heading].into_iter().chain(postings).chain([next]).collect()
    }

    /// The names of what is carried that would matter in a job.
    pub(super) fn tell_help_in(&self, job: usize) -> Option<String> {
        let helps = |gear: &&Gear| gear.boons[self.tour.jobs[job].quest].is_some();
        let names: Vec<String> = self.gear_carried().filter(helps).map(|gear| Tone::Noun.mark(&gear.name)).collect();
        (!names.is_empty()).then(|| format!("In your favour: {}.", list(&names, "and")))
    }

    fn tell_posting_in_full(&self, posting: Posting) -> Vec<Block> {
        let job = &self.tour.jobs[posting.job];
        let help = self.tell_help_in(posting.job).map(|help| format!(" {help}")).unwrap_or_default();
        let terms = format!("{} {}{help} {}", job.twist, self.tell_estimate(posting.job), self.tell_pay(posting));
        let mut blocks = vec![
            Block::prose(format!("{}. {}", self.title_of(posting.job), Tone::Scenery.mark(&job.text))),
            Block::prose(terms),
        ];
        blocks.extend(posting.relic.into_iter().flat_map(|relic| self.tell_powers(relic)));
        blocks
    }

    fn tell_job(&self, nth: usize) -> Reply {
        let command = if self.is_the_trial_next() { "take trial".to_owned() } else { format!("take job {}", nth + 1) };
        let mut blocks = self.tell_posting_in_full(self.state.board[nth]);
        blocks.push(Block::aside(&format!("(`{command}`, or `yes`, sets out.)")));
        Reply::of(blocks).offering_warily(command)
    }

    fn tell_taken(&self, posting: Posting) -> Vec<Block> {
        let mut blocks = self.tell_posting_in_full(posting);
        blocks.extend(self.leg.iter().map(|leg| Block::prose(leg.goal())));
        blocks.extend((!self.is_the_trial_next()).then(|| Block::prose(self.tell_trial_ahead())));
        blocks
    }

    /// What a relic does, alone and with others.
    pub(super) fn tell_powers(&self, relic: usize) -> Vec<Block> {
        let mut blocks = vec![self.tell_boons(&self.tour.relics[relic])];
        for pair in self.tour.pairs.iter().filter(|pair| pair.relics.contains(&relic)) {
            let other = pair.relics[usize::from(pair.relics[0] == relic)];
            let partner = the(&self.tour.relics[other]);
            if self.state.relics.contains(&other) {
                blocks.extend([Block::prose(format!("With {partner}, which you have:")), self.tell_boons(&pair.gear)]);
            } else {
                blocks.push(Block::prose(format!("It does more with {partner}.")));
            }
        }
        blocks
    }

    fn tell_ware(&self, ware: Ware) -> Reply {
        let gear = self.gear(ware);
        let mut reply = Reply::say(format!("{}. {}", capital(&the(gear)), Tone::Scenery.mark(&gear.text)));
        match ware {
            Ware::Relic(relic) => reply.blocks.extend(self.tell_powers(relic)),
            Ware::Good(_) => reply.blocks.extend([self.tell_boons(gear), Block::prose("It lasts for one leg.")]),
        }
        if !self.state.shop.contains(&ware) {
            return reply;
        }
        let command = format!("buy {}", gear.name);
        reply.blocks.push(Block::prose(format!("It costs {}: `{command}`.", coins(self.price(ware)))));
        reply.offering_warily(command)
    }

    pub(super) fn tell_shop(&self) -> Vec<Block> {
        let priced = |command: &str, price: i64, what: String| {
            Block::prose(format!("`{command}`, {}: {what}", Tone::Gold.mark(price.to_string())))
        };
        let mut blocks = vec![Block::prose(format!("{} A kept coin scores {}.", self.tell_purse(), self.dials.coin))];
        if self.rest_gain() > 0 {
            let what = format!("{:+} health. The next costs {} more.", self.rest_gain(), self.dials.dearer);
            blocks.push(priced("rest", self.price_of_rest(), what));
        }
        blocks.extend(
            self.state.rumour.map(|_| priced("rumour", self.dials.rumour, "a fourth job, with a relic.".to_owned())),
        );
        for &ware in &self.state.shop {
            let (gear, kind) =
                (self.gear(ware), if matches!(ware, Ware::Relic(_)) { "a relic." } else { "for one leg." });
            blocks.extend([
                priced(&format!("buy {}", gear.name), self.price(ware), kind.to_owned()),
                self.tell_boons(gear),
            ]);
        }
        blocks
    }

    /// In a leg, only what bears on it.
    pub(super) fn tell_gear(&self) -> Vec<Block> {
        let quest = self.state.taken.map(|posting| self.tour.jobs[posting.job].quest);
        let in_a_leg = |quest: usize| {
            let text =
                move |gear: &Gear| gear.boons[quest].as_ref().map_or("Of no use here.", |it| &it.text).to_owned();
            self.gear_carried()
                .map(|gear| Block::prose(format!("{}: {}", Tone::Noun.mark(capital(&gear.name)), text(gear))))
                .collect()
        };
        let in_town = |gear: &Gear| [Block::prose(Tone::Noun.mark(capital(&gear.name))), self.tell_boons(gear)];
        quest.map_or_else(|| self.gear_carried().flat_map(in_town).collect(), in_a_leg)
    }

    fn tell_seals(&self) -> String {
        let seals: Vec<&str> = self.seals().into_iter().map(|quest| self.tour.quests[quest].name.as_str()).collect();
        if seals.is_empty() { String::new() } else { format!(" Seals: {}.", list(&seals, "and")) }
    }

    fn tell_relics(&self) -> Vec<Block> {
        let seals = self.tell_seals();
        let room = match self.state.relics.len() {
            0 => format!(" You have no relic, and room for {}.", number(self.dials.slots as usize)),
            _ => format!(" You can carry {}.", count(self.dials.slots as usize, "relic", "relics")),
        };
        [Block::prose(format!("{}{seals}{room}", self.tell_purse()))].into_iter().chain(self.tell_gear()).collect()
    }

    /// What they remember of the latest leg that they have a word for, or else small talk.
    pub(crate) fn tell_talk(&self, who: usize) -> String {
        let remembered = (0..self.stop()).rev().find_map(|leg| self.memories_of(leg).find(|memory| memory.who == who));
        let idle = &self.tour.people[who].says;
        self.speech(who, remembered.map_or(&idle[self.stop() % idle.len()], |memory| &memory.says))
    }
}
