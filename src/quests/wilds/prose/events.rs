//! What happened, and why something can't.

use crate::engine::play::{Dice, Vocabulary};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Prose, Tone, a, capital, figure, number, the_list};
use crate::quests::compass::COMPASS;
use crate::quests::wilds::land::{MARKS, SIGHT, Square};
use crate::quests::wilds::prose::looks::whereabouts;
use crate::quests::wilds::prose::pictures::weight;
use crate::quests::wilds::rules::{Errand, Event};
use crate::quests::wilds::state::{DAY, Fate, Item, TREASURES_TO_WIN};
use crate::quests::wilds::words::nouns::Noun;
use crate::quests::wilds::words::verbs::Verb;
use crate::quests::wilds::words::{Manner, Refusal};
use crate::quests::wilds::{WildsGame, dice};

pub(crate) const EMPTY_HOLES: [&str; 6] = [
    "a great many roots",
    "a worm, who was here first",
    "a stone shaped very like a chest",
    "half a horseshoe",
    "water",
    "the bottom of someone else's hole",
];

/// "5 hours", "a day", "3 days"
fn duration(hours: u32) -> String {
    match (hours + DAY / 2) / DAY {
        _ if hours < DAY => figure(hours as usize, "hour"),
        1 => "a day".to_owned(),
        days => figure(days as usize, "day"),
    }
}

impl WildsGame {
    pub(crate) fn marked(&self, item: Item) -> String {
        if item.map().is_some() { Tone::Noun } else { Tone::Gold }.mark(item.name(&self.wilds))
    }

    pub(crate) fn each(&self, items: &[Item]) -> String {
        the_list(&items.iter().map(|&item| self.marked(item)).collect::<Vec<_>>(), "and")
    }

    pub(crate) fn tell_events(&self, events: &[Event]) -> Reply {
        let sentences: Vec<String> = events.iter().filter_map(|event| self.sentence(event)).collect();
        let mut reply = Reply { acted: true, ..Reply::say(sentences.join(" ")) };
        // The rest of a chain was planned from somewhere that the player did not get to, or for more hit points.
        let upset = |event: &Event| {
            matches!(event, Event::Lost(..) | Event::Walked { errand: Errand::Stride(Some(_)) | Errand::Stopped, .. })
        };
        reply.surprise = events.iter().any(upset);
        let near = |at: Square| {
            let mut maps = self.state.map_in_hand().into_iter().chain(self.state.maps());
            maps.find(|map| (at - map.district.middle).length() <= map.district.slack + 2)
        };
        let searching = near(self.state.at);
        match (events, searching) {
            _ if self.state.fate.is_some() => {}
            ([Event::Walked { errand: Errand::Hunt, .. }, ..] | [Event::Lost(..)], _) => {
                self.foe().into_iter().for_each(|lair| reply.append(self.tell_odds(lair)))
            }
            ([Event::Walked { .. }] | [Event::Walked { .. }, Event::Faced(_)], Some(map)) => {
                reply.blocks.extend(self.tell_lying().map(Block::prose));
                reply.blocks.extend(self.tell_comparison(map, Manner::Either));
            }
            ([Event::Walked { .. }, ..], _) if !self.is_home() => {
                let strayed = near(self.state.came_from).filter(|_| searching.is_none());
                let news = [
                    strayed.map(|map| format!("You have left the {}'s district.", map.name())),
                    self.tell_landmarks("Nearest to you", self.state.at, SIGHT),
                    self.tell_lairs(),
                    self.tell_lying(),
                ];
                reply.blocks.extend(news.into_iter().flatten().map(Block::prose));
            }
            ([Event::Won(..) | Event::DugUp(..), ..] | [_, Event::Banked(_), ..], _) => {
                reply.blocks.push(Block::aside(Prose::from(self.tell_advice(self.advice())).text()))
            }
            _ => {}
        }
        reply
    }

    fn walked(&self, from: Square, path: &[Square], errand: Errand, hours: u32) -> String {
        let (way, time, over) = (self.state.at - from, duration(hours), self.wilds.crossed(&self.country, path));
        let moved = if way == Square::HOME { "in a circle".to_owned() } else { way.told() };
        match errand {
            Errand::Stride(None) => format!("You walk {moved}, over {over}, in {time}."),
            Errand::Stride(Some(sea)) => {
                format!("You walk {moved}, and there the sea bars the way {}.", COMPASS[sea].0)
            }
            Errand::Along(line) => format!("You follow the {} for {time}, and come {moved}.", line.name()),
            Errand::Place => format!("You make your way {moved}, in {time}."),
            Errand::Home => format!("After {time} of {over}, you are in {}.", Tone::Place.mark("Moonhaven")),
            Errand::Stopped => format!(
                "After {time}, your way runs through {}, and nobody carries treasure past its gate.",
                Tone::Place.mark("Moonhaven")
            ),
            Errand::Seek(map) => {
                format!("After {time}, you are in the right district. The spot is within {}.", {
                    let off = (self.state.at - map.district.middle).length();
                    figure((map.district.slack + off) as usize, "square")
                })
            }
            Errand::Hunt => format!("You follow tracks {moved}, over {over}, for {time}."),
        }
    }

    fn sentence(&self, event: &Event) -> Option<String> {
        let the = |kind: usize| format!("the {}", Tone::Danger.mark(&self.wilds.beasts[kind].name));
        Some(match event {
            Event::Walked { from, path, errand, hours } => self.walked(*from, path, *errand, *hours),
            Event::Faced(lair) if lair.at == self.state.at => {
                format!("You find {}. {}", the(lair.kind), self.wilds.beasts[lair.kind].description)
                    .trim_end()
                    .to_owned()
            }
            Event::Faced(lair) => {
                format!("{} watches you.", capital(&Tone::Danger.mark(a(&self.wilds.beasts[lair.kind].name))))
            }
            Event::Banked(finds) => {
                let items: Vec<Item> = finds.iter().copied().map(Item::Treasure).collect();
                let points =
                    Tone::Gold.mark(figure(finds.iter().map(|&find| self.worth(find) as usize).sum(), "point"));
                let so_far = match self.state.home.len() {
                    home if home < TREASURES_TO_WIN => {
                        format!(" That makes {} of {}.", number(home), number(TREASURES_TO_WIN))
                    }
                    _ => String::new(),
                };
                format!("The assayer weighs {}: {points}.{so_far}", self.each(&items))
            }
            Event::Mended(hp) => format!("A bath and a bed bring you back to {hp} hp."),
            Event::Rested(0) => "You let a day go by.".to_owned(),
            Event::Rested(gain) => format!("You lie up for a day, and gain {gain} hp."),
            Event::DugNothing => {
                let found = Dice::new(self.luck, &[dice::HOLE, self.state.wrong_digs.into()]).pick(&EMPTY_HOLES)?;
                format!(
                    "You dig for half a day, and find {found}. This is not the square: somewhere, map and land differ."
                )
            }
            Event::DugUp(map, find) => format!(
                "The spade rings. Under the {}'s cross you find {}! {} That is {}, once you are home.",
                map.name(),
                self.each(&[Item::Treasure(*find)]),
                self.wilds.treasures[find.kind].description,
                Tone::Gold.mark(figure(self.worth(*find) as usize, "point"))
            ),
            Event::Won(kind, wager) if wager.growth() == 0 => format!("You see {} off.", the(*kind)),
            Event::Won(kind, wager) if wager.growth() < 0 => {
                format!(
                    "You flatten {}. Staking more than twice its hit points strains you: {} hp.",
                    the(*kind),
                    wager.growth()
                )
            }
            Event::Won(kind, wager) => {
                format!("You beat {}: {:+} hp, which makes {}.", the(*kind), wager.growth(), self.state.hp)
            }
            Event::Lost(kind, _) if self.state.fate.is_some() => {
                format!("You lose, and are {} by {}.", self.wilds.beasts[*kind].fate, the(*kind))
            }
            Event::Lost(kind, wager) => {
                format!(
                    "{} has the better of you. You lose {} hp, and have {} left.",
                    capital(&the(*kind)),
                    wager.stake,
                    self.state.hp
                )
            }
            Event::Looted(Some(map)) => format!(
                "In its lair is {}, of difficulty {}, for somewhere about {}.",
                Tone::Noun.mark(a(&map.name())),
                map.rating,
                whereabouts(map.district.middle)
            ),
            Event::Looted(None) => "It leaves no map.".to_owned(),
            Event::TooManyMaps => {
                format!("It has a map, but the {} you have found are all that you can tell apart.", number(MARKS.len()))
            }
            Event::Took(items) => format!("You take {}.", self.each(items)),
            Event::TooHeavy(items) => format!("Your pack has no room for {}; you can come back.", self.each(items)),
            Event::Dropped(items) => format!("You leave {} here.", self.each(items)),
            Event::Ended(Fate::Won) => {
                format!(
                    "That makes {}. Moonhaven rings its one bell until the rope comes off.",
                    number(self.state.home.len())
                )
            }
            Event::Ended(Fate::Retired) => {
                "You hang the spade over the fireplace, and start improving the story.".to_owned()
            }
            Event::Ended(Fate::Abandoned) => "You fold your last map into a hat, and walk away under it.".to_owned(),
            Event::Ended(Fate::Killed { .. }) => Tone::Danger.mark("You are dead."),
        })
    }

    pub(crate) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let anyway = |why: &str| Reply::refuse(format!("{why} {}", self.try_this()));
        match refusal {
            Refusal::NoMap => anyway("You have no map, and without one the Wilds are just ground."),
            Refusal::WhichMap(pattern) => {
                let names: Vec<String> = self.state.maps().map(|map| map.name()).collect();
                Reply::ask(&format!("Which map: {}?", the_list(&names, "or")), pattern, names)
            }
            Refusal::NotHeld(noun) => {
                Reply::refuse(format!("You have no {}. `inventory` lists your pack.", self.name_of(noun)))
            }
            Refusal::NotHere(noun) if self.state.pack.iter().any(|&item| noun.covers(item)) => {
                anyway(&format!("You have the {} already.", self.name_of(noun)))
            }
            Refusal::NotHere(noun @ (Noun::Map(_) | Noun::AnyMap | Noun::Treasure(_) | Noun::AnyTreasure)) => {
                anyway(&format!("No {} is lying here.", self.name_of(noun)))
            }
            Refusal::NotHere(_) => anyway("Only maps and treasure go in your pack."),
            Refusal::NothingHere => anyway("Nothing is lying here."),
            Refusal::DropWhat if self.state.pack.is_empty() => anyway("You have nothing to drop."),
            Refusal::LeaveWhat => anyway("To set out, `seek`, or `go` some way. To leave a thing behind, `drop` it."),
            Refusal::AllSpared => anyway("That leaves nothing to drop."),
            Refusal::DropWhat => Reply::ask("Drop what?", "drop {}".to_owned(), self.completions_for(Verb::Drop)),
            Refusal::NoRoom(item) => Reply::refuse(format!(
                "{} would add {} to a pack that holds {} of {}. `drop` something, or `go home` and come back.",
                capital(&self.each(&[item])),
                weight(item.weight(&self.wilds)),
                weight(self.load()),
                weight(self.level.pack)
            )),
            Refusal::Way(fault) => fault.tell(&self.try_this()),
            Refusal::NoFooting(goal) => {
                anyway(&format!("You can't walk to {}: the sea is in the way.", whereabouts(goal)))
            }
            Refusal::AlreadyThere => anyway("You are there already."),
            Refusal::NotInSight(name) => anyway(&format!("You can see no {name} within {SIGHT} squares.")),
            Refusal::FollowWhat => match self.completions_for(Verb::Follow) {
                lines if lines.is_empty() => anyway("No road, river or coast is in sight to follow."),
                lines if lines.len() == 1 => {
                    Reply::refuse(format!("Only the {0} can be followed here. Try `follow {0}`.", lines[0]))
                }
                lines => {
                    Reply::ask(&format!("Follow what: {}?", the_list(&lines, "or")), "follow {}".to_owned(), lines)
                }
            },
            Refusal::NoQuarry(Some(kind)) => {
                anyway(&format!("You find no trace of any {}.", self.wilds.beasts[kind].name))
            }
            Refusal::NoQuarry(None) => anyway("You find no tracks at all."),
            Refusal::NoFoe => Reply::refuse("No beast is next to you. `hunt` finds one."),
            Refusal::Stake(lair, why) => self.bout(lair).decline(why, |wager| self.prize(lair, wager)),
            Refusal::Unhurt => anyway("You are as fit as rest can make you, and days cost score."),
            Refusal::NotHome => Reply::refuse("You can retire only in Moonhaven. Try `go home`."),
            Refusal::Idle => anyway("That won't help you in the Wilds, which are all walking, wagers and digging."),
        }
    }
}
