//! What happened, and why something can't.

use super::ContestGame;
use super::event::Event;
use super::floor::{COMPASS, SHAPES, Thing};
use super::odds::prize;
use super::rules::LEVELS;
use super::state::Fate;
use super::words::{LONGEST_SOBRIQUET, Refusal};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, a, capital, count, figure, list, number, the_list};
use crate::quests::wager::{Wager, fault_in, stake_range};

/// Each shape's name and description.
pub(super) const FLOORS: [(&str, &str); SHAPES] = [
    ("Threshing Floor", "Raked sand, and not a wall in it. You can see the whole of this one before you fight."),
    ("Stump Forest", "Broken pillars stand about like guests who arrived too early."),
    ("Lattice", "Narrow ways cross on the slant, and some of them are occupied. Not every fight here can be put off."),
    ("Trackless Hall", "The floor closes over your footprints. There is no telling how much of it you have seen."),
    ("Labyrinth", "Corridors, and small rooms with nothing to recommend them. Overhead, someone coughs."),
];

/// More things than this are counted, not named.
const NAMED: usize = 4;

pub(super) const GIVING_UP: &str = "You throw in your glove. The Council writes something down.";

pub(super) fn last_gong(levels: &str) -> String {
    Tone::Gold.mark(format!("The last gong. All {} {levels} are clear, and the Council rises.", number(LEVELS)))
}

impl ContestGame {
    pub(super) fn the(&self, thing: Thing) -> String {
        self.contest.the(thing)
    }

    fn each(&self, things: impl IntoIterator<Item = Thing>) -> String {
        list(&things.into_iter().map(|thing| self.the(thing)).collect::<Vec<_>>(), "and")
    }

    pub(super) fn tell_events(&self, events: &[Event]) -> Reply {
        let mut reply = Reply { acted: true, ..Reply::default() };
        let (told, after) = events.split_at(
            events
                .iter()
                .position(|event| matches!(event, Event::Cleared { .. } | Event::Entered | Event::Ended(_)))
                .unwrap_or(events.len()),
        );
        let fighting = told.iter().any(|event| matches!(event, Event::Won(..) | Event::Lost(..)));
        let sentences: Vec<String> = told
            .iter()
            .filter(|event| !(fighting && matches!(event, Event::Walked { .. })))
            .filter_map(|event| self.sentence(event))
            .collect();
        reply.blocks.extend((!sentences.is_empty()).then(|| Block::prose(sentences.join(" "))));
        reply.blocks.extend(after.iter().filter_map(|event| self.sentence(event)).map(Block::prose));
        for event in events {
            match *event {
                Event::Beside(Thing::Monster(kind)) | Event::Lost(kind, _) if self.state.fate.is_none() => {
                    reply.append(self.tell_odds(kind))
                }
                Event::Won(..) | Event::Swept(_) if after.is_empty() => {
                    reply.blocks.extend(self.next_up().map(Block::prose))
                }
                Event::Entered => reply.blocks.extend(self.entrance()),
                _ => {}
            }
            // A chain of wagers was planned for hit points that the player no longer has.
            reply.surprise |= matches!(event, Event::Lost(..) | Event::Cleared { .. });
        }
        reply
    }

    /// After a win, the rest have grown. Name the one that matters most.
    fn next_up(&self) -> Option<String> {
        let &kind = self.monsters_in_reach().first()?;
        Some(format!("Type `next` for {}, which has {} hp.", self.the(Thing::Monster(kind)), self.monster_hp(kind)))
    }

    fn sentence(&self, event: &Event) -> Option<String> {
        Some(match event {
            Event::Entered => return None,
            Event::Walked { paces, direction } => {
                format!(
                    "You walk {}{}.",
                    figure(*paces, "pace"),
                    direction.map(|way| format!(" {}", COMPASS[way].0)).unwrap_or_default()
                )
            }

            Event::Spotted(things) if things.len() > NAMED => {
                let monsters = things.iter().filter(|thing| matches!(thing, Thing::Monster(_))).count();
                let found = [(monsters, "monster", "monsters"), (things.len() - monsters, "treasure", "treasures")];
                let found: Vec<String> =
                    found.into_iter().filter(|&(n, ..)| n > 0).map(|(n, one, many)| count(n, one, many)).collect();
                format!("You find {}; `view` lists them.", list(&found, "and"))
            }
            Event::Spotted(things) => {
                let seen = |&thing: &Thing| match thing {
                    Thing::Monster(kind) => {
                        format!("{} ({} hp)", Tone::Danger.mark(a(self.name_of(thing))), self.monster_hp(kind))
                    }
                    Thing::Treasure(_) => Tone::Gold.mark(a(self.name_of(thing))),
                };
                format!("You see {}.", list(&things.iter().map(seen).collect::<Vec<_>>(), "and"))
            }
            Event::Explored if self.state.floor.known().count() == self.state.floor.things.len() => {
                format!("There is nothing more to find. {}", self.try_this())
            }
            Event::Explored => format!("The rest lies beyond a monster. {}", self.try_this()),
            Event::Beside(thing @ Thing::Monster(kind)) => {
                format!("You face {}. {}", self.the(*thing), self.contest.monsters[*kind].description)
                    .trim_end()
                    .to_owned()
            }
            Event::Beside(thing) => format!("You stand by {}. `take` it.", self.the(*thing)),

            Event::Took(kinds) => {
                let what = if kinds.len() > NAMED {
                    count(kinds.len(), "treasure", "treasures")
                } else {
                    self.each(kinds.iter().copied().map(Thing::Treasure))
                };
                format!(
                    "You take {what}: {}.",
                    Tone::Gold.mark(format!("{:+} points", kinds.iter().map(|&kind| self.worth(kind)).sum::<i64>()))
                )
            }
            Event::Swept(kinds) => {
                let what = if kinds.len() > NAMED {
                    count(kinds.len(), "monster", "monsters")
                } else {
                    self.each(kinds.iter().copied().map(Thing::Monster))
                };
                format!("You put down {what} at no risk. In the gallery, somebody yawns.")
            }
            Event::Won(kind, wager) => self.victory(*kind, *wager),
            Event::Lost(kind, wager) => {
                let bet = format!(
                    "You stake {} against {}, at {}, and {}",
                    wager.stake,
                    self.the(Thing::Monster(*kind)),
                    wager.percent(),
                    Tone::Danger.mark("lose.")
                );
                if self.state.hp == 0 {
                    bet
                } else {
                    format!("{bet} It takes the stake out of your hide, and lets you crawl off.")
                }
            }
            Event::Cleared { bonus: 0 } => Tone::Gold.mark(format!("A gong: level {} is clear.", self.state.cleared)),
            Event::Cleared { bonus } => format!(
                "{} The Council's surgeon makes you {bonus} hp better than new.",
                Tone::Gold.mark(format!("A gong: level {} is clear.", self.state.cleared))
            ),
            Event::Renamed => format!("The heralds confer, and cry you as {}.", self.full_name()),
            Event::Ended(Fate::Won) => last_gong("levels"),
            Event::Ended(Fate::Abandoned) => GIVING_UP.to_owned(),
            Event::Ended(Fate::Killed { by, .. }) => {
                Tone::Danger.mark(format!("You are {}.", self.contest.monsters[*by].fate))
            }
        })
    }

    fn victory(&self, kind: usize, wager: Wager) -> String {
        let manner = match wager.chance() {
            1000 => "It never had a chance.",
            850.. => ["It goes down, grumbling.", "It is over in three blows."][self.state.wagers as usize % 2],
            750.. => ["It is a near thing, and the gallery leans forward.", "You finish it from one knee."]
                [self.state.wagers as usize % 2],
            500.. => "You win by a hair, and somebody drops a goblet.",
            _ => "You have no business winning, and the gallery is on its feet.",
        };
        let gain = match wager.growth() {
            0 => "You gain nothing.".to_owned(),
            growth => format!("{growth:+} hp, {}.", Tone::Gold.mark(format!("{:+} points", wager.points()))),
        };
        format!("You stake {} against {}, and win. {manner} {gain}", wager.stake, self.the(Thing::Monster(kind)))
    }

    pub(super) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let anyway = |why: &str| Reply::refuse(format!("{why} {}", self.try_this()));
        let range = stake_range(self.state.hp);
        match refusal {
            Refusal::WhichWay => anyway("Give a point of the compass, or let your feet decide."),
            Refusal::Wall(way) => anyway(&format!("There is a wall to the {}.", COMPASS[way].0)),
            Refusal::InTheWay(kind) => {
                let foe = Thing::Monster(kind);
                Reply::refuse(format!("{} is in the way. Try `odds {}`.", capital(&self.the(foe)), self.name_of(foe)))
            }
            Refusal::NothingToExplore => anyway("You have seen all that you can get to."),
            Refusal::NoTreasure => anyway("You know of no treasure that you can reach."),
            Refusal::NothingToSweep => anyway("You know of no treasure to take, and no win that is sure."),
            Refusal::SweepsEverything => anyway("`sweep` takes every treasure and every sure win, and can't be aimed."),
            Refusal::NoMonster => anyway("You know of no monster that you can reach."),
            Refusal::Absent(thing) if self.state.floor.things.iter().any(|&(_, left)| left == thing) => {
                anyway(&format!("You have not found {} yet.", self.the(thing)))
            }
            Refusal::Absent(thing) => anyway(&format!("You have dealt with {} on this level.", self.the(thing))),
            Refusal::NotTreasure(kind) => {
                let foe = Thing::Monster(kind);
                Reply::refuse(format!(
                    "{} is not for taking. Try `moveTo {}`.",
                    capital(&self.the(foe)),
                    self.name_of(foe)
                ))
            }
            Refusal::WhichFoe(kinds) => {
                let names: Vec<String> =
                    kinds.iter().map(|&kind| self.name_of(Thing::Monster(kind)).to_owned()).collect();
                Reply::ask(&format!("Which will you face: {}?", the_list(&names, "or")), "moveTo {}".to_owned(), names)
            }
            Refusal::NoFoe(Some(command)) => {
                Reply::refuse(format!("No monster is next to you. Shall it be `{command}`?")).offering_warily(command)
            }
            Refusal::NoFoe(None) => anyway(&format!("No monster is next to you. {range}, once one is.")),
            Refusal::Stake(kind, why) => self.bout(kind).decline(why, prize),
            Refusal::StrayStake(stake) => anyway(&format!("{} {range}, on a monster next to you.", fault_in(&stake))),
            Refusal::TooLateToBegin => anyway("You can choose a floor only before your first move."),
            Refusal::NoSuchFloor => {
                Reply::refuse(format!("You can begin on any floor from 1 to {SHAPES}, as in `begin 3`."))
            }
            Refusal::NothingToReveal => anyway("The Council reveals a level only once it is over."),
            Refusal::BadSobriquet => Reply::refuse(format!(
                "A sobriquet has from 1 to {LONGEST_SOBRIQUET} characters, as in `sobriquet the Bold`."
            )),
            Refusal::Idle => anyway("That won't help you in the Contest, which is all walking, treasure and wagers."),
        }
    }
}
