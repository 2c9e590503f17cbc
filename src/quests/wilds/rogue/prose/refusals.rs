//! Why something can't be done, and what can.

use super::duration;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, capital, count, count_or_none, list, number, quote, resembling, the_list};
use crate::quests::wilds::land::MARKS;
use crate::quests::wilds::rogue::Expedition;
use crate::quests::wilds::rogue::state::Stage;
use crate::quests::wilds::rogue::verbs::Verb;
use crate::quests::wilds::rogue::words::Refusal;

/// So many known places are named in place of one that is not.
const PLACES_TOLD: usize = 4;

impl Expedition {
    /// A walk's time, and the chance of snow on the way home from its end.
    pub(in crate::quests::wilds::rogue) fn tell_cost(hours: i64, risk: i64) -> String {
        let snow = match risk {
            0 => return format!("That is a walk of {}.", duration(hours)),
            100 => "From there you could not get home before the snow.".to_owned(),
            _ => format!("Turn for home there, and the chance that the snow catches you is {risk}%."),
        };
        format!("That is a walk of {}. {}", duration(hours), Tone::Danger.mark(snow))
    }

    fn tell_unknown(&self, name: &str) -> Reply {
        let known = self.nearest_first(self.held().flat_map(|map| self.suspects(map)).chain(self.hamlets()));
        let fault = format!("You know of no place called {}.", quote(name));
        let words = known.iter().map(|&place| self.deal.places[place].word.as_str());
        if let Some(word) = resembling(name.split(' ').next().unwrap_or(name), words).first() {
            let meant = format!("go to {}", capital(word));
            return Reply::refuse(format!("{fault} Did you mean `{meant}`? Say `yes` if so.")).offering(meant);
        }
        let near = known.iter().take(PLACES_TOLD).map(|&place| self.marked_place(place));
        let near: Vec<String> = near.chain([Tone::Place.mark("Moonhaven")]).collect();
        Reply::refuse(format!("{fault} You could go to {}. {}", list(&near, "or"), self.try_this()))
    }

    pub(in crate::quests::wilds::rogue) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let anyway = |why: &str| Reply::refuse(format!("{why} {}", self.try_this()));
        let followed_by = |why: &str, blocks: Vec<Block>| Reply {
            refused: true,
            ..Reply::of([vec![Block::prose(why)], blocks].concat())
        };
        match refusal {
            Refusal::Kit(refusal) => self.draw.refuse_kit(refusal, &self.try_this()),
            Refusal::NoMap => Reply::refuse("You have no map left. Try `beasts`, or `go home`."),
            Refusal::WhichMap(pattern, maps) => {
                let marks: Vec<String> = maps.into_iter().map(|map| self.mark(map).to_owned()).collect();
                Reply::ask(&format!("Which map: {}?", the_list(&marks, "or")), pattern, marks)
            }
            Refusal::NotHeld(mark) => Reply::refuse(format!("You have no {} map. `maps` lists yours.", MARKS[mark])),
            Refusal::Way(fault) => fault.tell(&self.try_this()),
            Refusal::UnknownPlace(name) => self.tell_unknown(&name),
            Refusal::AlreadyThere => anyway("You are there already."),
            Refusal::NotInSight(name) => anyway(&format!("You have sighted no {name} to go to.")),
            Refusal::FollowWhat => {
                match self.completions(Verb::Follow).iter().map(|line| format!("`follow {line}`")).collect::<Vec<_>>() {
                    commands if commands.is_empty() => anyway("No road, river or coast is in sight to follow."),
                    commands => Reply::refuse(format!("Follow what? Try {}.", list(&commands, "or"))),
                }
            }
            Refusal::NotInPart => {
                anyway("None of your maps shows this part of the country, so there is nothing to seek in it.")
            }
            Refusal::NothingThatWay(map) => {
                followed_by("There is nothing more to find that way.", self.tell_search(map))
            }
            Refusal::NothingToSee => anyway("A climb here would show nothing new of any map's part of the country."),
            Refusal::Costly { command, hours, risk } => {
                let cost = Self::tell_cost(hours, risk);
                Reply::refuse(format!("{cost} Say `yes`, or `{command}`, to go.")).offering_warily(command)
            }
            Refusal::NoSuchBeast { kind } => Reply::refuse(format!(
                "No {} has a map now. `beasts` lists those that have.",
                self.wilds.beasts[kind].name
            )),
            Refusal::NoFoe => Reply::refuse("No beast is next to you. `beasts` says where they are."),
            Refusal::Stake(keeper, why) => self.bout(keeper).decline(why, |wager| self.winnings(wager)),
            Refusal::NoRumour(map) => followed_by(
                &format!("Nobody here can tell you more of the {}.", self.marked_map(map)),
                self.tell_hamlets(Some(map)),
            ),
            Refusal::TooPoor => anyway(&format!(
                "A rumour costs {}, and you have {}.",
                count(self.dials.price as usize, "coin", "coins"),
                count_or_none(self.coins() as usize, "coin", "coins")
            )),
            Refusal::Unhurt => anyway("You are as fit as rest can make you, and the season is short."),
            Refusal::NotHome => Reply::refuse("You can retire only in Moonhaven. Try `go home`."),
            Refusal::TooSoon => Reply::refuse(format!(
                "You have {} at home, and it takes {} to win. To stop even so, `retire!`.",
                count_or_none(self.state.count(Stage::Home), "treasure", "treasures"),
                number(self.quota())
            )),
            Refusal::Idle => anyway("That won't help you here. What you dig up, you carry until you are home."),
        }
    }
}
