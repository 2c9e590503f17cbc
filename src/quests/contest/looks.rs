//! What the player can ask for free: the view, a thing, the ranks and what they hold.

use std::cmp::Reverse;

use super::ContestGame;
use super::floor::{Square, Thing, bearing, distance};
use super::names::tone;
use super::odds::prize;
use super::prose::FLOORS;
use super::rules::LEVELS;
use super::words::Look;
use crate::engine::sort::SortOn;
use crate::engine::text::{Block, Tone, a, agree, capital, count_or_none, figure, list};

use crate::engine::prompt::Reply;

pub(super) const GOAL: &str = "Beat every monster and take every treasure, on five levels. You fight by staking hit points: \
    the less you stake, the more you win, if you win.";

impl ContestGame {
    pub(super) fn full_name(&self) -> String {
        Tone::Place.mark(format!("{} {}", self.name, self.state.sobriquet).trim())
    }

    pub(super) fn tell_opening(&self) -> Reply {
        let mut blocks: Vec<Block> = self.contest.intro.iter().map(|text| Block::prose(text.as_str())).collect();
        blocks.extend([
            Block::prose(format!("The heralds cry you as {}.", self.full_name())),
            Block::gap(),
            Block::prose(GOAL),
            Block::gap(),
        ]);
        blocks.extend(self.entrance());
        blocks.push(Block::aside("Type `explore all`, or `help`."));
        Reply::of(blocks)
    }

    pub(super) fn entrance(&self) -> Vec<Block> {
        let (name, description) = FLOORS[self.state.floor.shape];
        let heading = format!(
            "Level {} of {LEVELS}: the {}. You have {} hp.",
            self.level_number(),
            Tone::Place.mark(name),
            self.state.hp
        );
        let beside: Vec<String> =
            self.state.floor.known().map(|(_, thing)| tone(thing).mark(a(self.name_of(thing)))).collect();
        let beside = (!beside.is_empty()).then(|| {
            Block::prose(format!("Beside you {} {}.", agree(beside.len(), "is", "are"), list(&beside, "and")))
        });
        [Block::prose(heading), Block::prose(Tone::Scenery.mark(description))].into_iter().chain(beside).collect()
    }

    pub(super) fn tell_look(&self, look: Look) -> Reply {
        match look {
            Look::View => self.tell_view(),
            Look::Thing(thing) => self.tell_thing(thing),
            Look::Odds(kind) => self.tell_odds(kind),
            Look::Terms(kind, wager) => self.bout(kind).terms(wager, &prize(wager)),
            Look::Ranks => Reply::of(vec![
                Block::list(self.contest.ranks.0.iter().rev().map(|rank| (rank.points.to_string(), rank.name.clone()))),
                Block::prose(format!("You have {} points. {}", self.score(), self.standing())),
            ]),
            Look::Hint => self.tell_advice(),
            Look::Inventory => {
                let worth: i64 = self.state.hoard.iter().map(|&kind| self.worth(kind)).sum();
                let names: Vec<String> = self
                    .taken_here()
                    .iter()
                    .map(|&kind| Tone::Gold.mark(a(self.name_of(Thing::Treasure(kind)))))
                    .collect();
                let here = if names.is_empty() {
                    String::new()
                } else {
                    format!(" From this level: {}.", list(&names, "and"))
                };
                Reply::say(format!(
                    "You are {}, with {} hp and {}, worth {worth} points.{here}",
                    self.full_name(),
                    self.state.hp,
                    figure(self.state.hoard.len(), "treasure")
                ))
            }
            Look::Reveal((shape, squares, unseen)) => {
                let unseen = if unseen == 0 {
                    "You saw every one".to_owned()
                } else {
                    format!("You never saw {unseen} of them")
                };
                Reply::say(format!(
                    "The {} had {squares} squares of floor. {unseen}, and you left no monster and no treasure behind.",
                    FLOORS[shape].0
                ))
            }
        }
    }

    pub(super) fn taken_here(&self) -> &[usize] {
        self.state.hoard.get((self.level_number() - 1) * self.contest.treasures.len()..).unwrap_or_default()
    }

    /// "7 paces northeast"
    pub(super) fn whereabouts(&self, square: Square) -> String {
        let player = self.state.floor.player;
        bearing(player, square)
            .map_or("at your feet".to_owned(), |way| format!("{} {way}", figure(distance(player, square), "pace")))
    }

    /// The known monsters, strongest first, and then the treasures, nearest first.
    pub(super) fn in_order(&self) -> Vec<(Square, Thing)> {
        let mut things: Vec<(Square, Thing)> = self.state.floor.known().collect();
        things.sort_on(|&(square, thing)| match thing {
            Thing::Monster(kind) => (Reverse(self.monster_hp(kind)), kind),
            Thing::Treasure(_) => (Reverse(0), distance(square, self.state.floor.player)),
        });
        things
    }

    pub(super) fn tell_view(&self) -> Reply {
        let floor = &self.state.floor;
        let (monsters, things) = (floor.monsters_left(), floor.things.len());
        let row = |(square, thing): (Square, Thing)| {
            let strength = match thing {
                Thing::Monster(kind) => format!("{} hp", self.monster_hp(kind)),
                Thing::Treasure(kind) => format!("{} pts", self.worth(kind)),
            };

            (tone(thing).mark(self.name_of(thing)), format!("{strength}, {}", self.whereabouts(square)))
        };
        let unexplored = floor
            .unexplored()
            .filter(|&percent| percent > 0)
            .map(|percent| format!(", and {percent}% is unexplored"))
            .unwrap_or_default();
        let summary = format!(
            "Level {} of {LEVELS}, the {}. You have {} hp. {} and {} remain{unexplored}.",
            self.level_number(),
            Tone::Place.mark(FLOORS[floor.shape].0),
            self.state.hp,
            capital(&count_or_none(monsters, "monster", "monsters")),
            count_or_none(things - monsters, "treasure", "treasures")
        );
        // A long list scrolls off the top, so what matters most comes last.
        let rows: Vec<(String, String)> = self.in_order().into_iter().rev().map(row).collect();
        Reply::of((!rows.is_empty()).then(|| Block::list(rows)).into_iter().chain([Block::prose(summary)]).collect())
    }

    fn tell_thing(&self, thing: Thing) -> Reply {
        let place = match self.state.floor.square_of(thing) {
            Some(square) => format!("It is {}.", self.whereabouts(square)),
            None if self.state.floor.things.iter().any(|&(_, left)| left == thing) => {
                "You have not found it yet.".to_owned()
            }
            None => {
                return Reply::say(format!(
                    "You have dealt with {} on this level. Each level has one.",
                    self.the(thing)
                ));
            }
        };
        Reply::say(match thing {
            Thing::Treasure(kind) => {
                format!("{} is worth {} points, at no risk. {place}", capital(&self.the(thing)), self.worth(kind))
            }
            Thing::Monster(kind) => {
                let (description, last) =
                    (&self.contest.monsters[kind].description, self.contest.monster_hp(kind, self.state.cleared, 1));
                let growth = format!(" Monsters grow as the others fall: left until last, it would have {last}.");
                let growth = if self.state.floor.monsters_left() > 1 { growth.as_str() } else { "" };
                format!("{description} {place} It has {} hp.{growth}", self.monster_hp(kind)).trim_start().to_owned()
            }
        })
    }
}
