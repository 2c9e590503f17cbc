//! What the player can ask for free: the opening, the row, a monster, a treasure and the ranks.

use super::Gauntlet;
use super::deal::usual_hp;
use super::tricks::strength;
use super::words::Look;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, capital, list};
use crate::quests::contest::floor::Thing;
use crate::quests::contest::prose;
use crate::quests::contest::rules::LEVELS;
use crate::quests::council::tell_ranks;

pub(super) const GOAL: &str = "Beat five monsters on each of five floors, by staking hit points. Twice a monster is a sure \
    win that earns nothing, so you must gamble to keep up. Lose a stake of under one and a half times it, and you die.";

pub(super) const STAKES: &str = "A stake of twice a monster is a sure win that scores nothing. A smaller one scores, and may be lost. \
    Lose a stake of under one and a half times it, and you die.";
/// The floors have the names that they have on the other levels.
pub(super) const FLOORS: [&str; LEVELS] = [
    "Raked sand, and five stalls. The gallery is still finding its seats.",
    "Each monster has a broken pillar to lean on. A bookmaker has learnt your name.",
    "Five cages hang from the slanting beams. The pie-seller has stopped to watch.",
    "The sand is raked so fast here that you never see whose turn it was.",
    "The last five, and above them the Council, with one chair empty.",
];

impl Gauntlet {
    pub(super) fn floor(&self) -> usize {
        self.state.cleared.min(self.floors() - 1)
    }

    /// The floor whose name and scenery this one has.
    pub(super) fn hall(&self) -> usize {
        self.leg.map_or(self.floor(), |leg| leg.hall)
    }

    /// "on floor 2", or for a leg "in the Pit".
    pub(super) fn whereabouts(&self) -> String {
        match self.leg {
            Some(leg) => format!("in the {}", prose::FLOORS[leg.hall].0),
            None => format!("on floor {}", self.floor() + 1),
        }
    }

    pub(super) fn monster_name(&self, nth: usize) -> &str {
        self.contest.name_of(Thing::Monster(self.state.row[nth].kind))
    }

    pub(super) fn the_monster(&self, nth: usize) -> String {
        self.contest.the(Thing::Monster(self.state.row[nth].kind))
    }

    pub(super) fn treasure_names(&self) -> Vec<String> {
        self.state.hoard.iter().map(|&kind| self.contest.name_of(Thing::Treasure(kind)).to_owned()).collect()
    }

    pub(super) fn tell_opening(&self) -> Reply {
        if let Some(leg) = self.leg {
            return leg.tell_opening(self);
        }
        let mut blocks = vec![Block::prose(GOAL), Block::gap()];
        blocks.extend(self.draw.tell_deal(self.state.kit));
        match self.state.kit {
            Some(_) => blocks.extend([Block::gap()].into_iter().chain(self.tell_briefing())),
            None => blocks.push(Block::aside("(`view` shows the first five. `help` is free.)")),
        }
        Reply::of(blocks)
    }

    /// The first floor, and how to begin.
    pub(super) fn tell_briefing(&self) -> Vec<Block> {
        let (name, growth) = (self.monster_name(0), self.dials.growth);
        let mut blocks = self.tell_entrance();
        blocks.push(Block::prose(format!(
            "Take them in any order: each kill changes the rest by {growth:+}%. `odds {name}` is free. `bold {name}` \
             risks what you can survive, and `safe {name}` as little as it can."
        )));
        blocks
    }

    pub(super) fn tell_entrance(&self) -> Vec<Block> {
        let floor = self.hall();
        let the = if self.leg.is_some() { "The".to_owned() } else { format!("Floor {} of {LEVELS}: the", floor + 1) };
        let heading = format!("{the} {}.", Tone::Place.mark(prose::FLOORS[floor].0));
        vec![Block::prose(format!("{heading} {}", Tone::Scenery.mark(FLOORS[floor]))), self.tell_row()]
    }

    pub(super) fn tell_row(&self) -> Block {
        let line = |nth: usize| {
            let monster = &self.state.row[nth];
            let mut notes: Vec<String> = self.tricks_of(nth).into_iter().map(|trick| trick.phrase).collect();
            if self.state.champions.last() == Some(&monster.kind) {
                notes.insert(0, "champion".to_owned());
            }
            notes.extend(monster.holds.map(|kind| {
                format!("has {} ({})", self.contest.name_of(Thing::Treasure(kind)), self.power(kind).label())
            }));
            let name = format!("{} {}", Tone::Danger.mark(self.monster_name(nth)), strength(&self.known(monster)));
            (name, if notes.is_empty() { "no tricks".to_owned() } else { notes.join("; ") })
        };
        Block::list((0..self.state.row.len()).map(line))
    }

    /// How strong the player will need to be.
    pub(super) fn tell_outlook(&self) -> String {
        let mut floors = vec![self.state.cleared + 2, LEVELS];
        floors.dedup();
        let usual =
            |&floor: &usize| format!("{} on floor {floor}", usual_hp(self.level.monster, floor - 1, &self.dials));
        let ahead = (floors[0] <= self.floors()).then(|| {
            format!(" A middling monster has {}.", list(&floors.iter().map(usual).collect::<Vec<_>>(), "and"))
        });
        format!("You have {} hp.{}", self.state.hp, ahead.unwrap_or_default())
    }

    pub(super) fn tell_view(&self) -> Reply {
        let mut blocks = self.tell_entrance();
        blocks.push(Block::prose(self.tell_outlook()));
        blocks.extend(self.tell_charms().into_iter().chain(self.tell_toss()));
        Reply::of(blocks)
    }

    fn tell_charms(&self) -> Option<Block> {
        let effects: Vec<&str> = self.state.charms.iter().map(|power| power.effect()).collect();
        (!effects.is_empty()).then(|| Block::prose(format!("What you have spent {}.", list(&effects, "and"))))
    }

    pub(super) fn tell_toss(&self) -> Option<Block> {
        let toss = self.state.toss?;
        Some(Block::prose(format!(
            "{} `double` is {}% to win another {} hp and {} points, or give them back. Any other move keeps them.",
            Tone::Gold.mark("Double or nothing?"),
            toss.chance,
            toss.hp,
            toss.points
        )))
    }

    pub(super) fn tell_look(&mut self, look: Look) -> Reply {
        if let Look::Monster(nth) | Look::Odds(nth) | Look::Stake { nth, .. } = look {
            self.state.facing = Some(self.state.row[nth].kind);
        }
        match look {
            Look::View => self.tell_view(),
            Look::Monster(nth) => self.tell_monster(nth),
            Look::Treasure(kind) => self.tell_treasure(kind),
            Look::Odds(nth) => self.tell_odds(nth),
            Look::Stake { nth, stake } => Reply::say(format!("A stake of {}.", self.tell_stake(nth, stake))),
            Look::Inventory => self.tell_inventory(),
            Look::Ranks if self.leg.is_some() => Reply::say("The Council gives its rank when the last leg is over."),
            Look::Ranks => Reply::of(vec![tell_ranks(&self.ranks), Block::prose(self.verdict())]),
            Look::Hint => self.tell_advice(),
            Look::Terms => Reply::of(self.draw.tell_all(self.state.kit)),
            Look::Kit(kit) => self.draw.show_kit(kit),
            Look::TossStands => Reply::say("Then just make your next move, and the winnings are yours."),
        }
    }

    fn tell_monster(&self, nth: usize) -> Reply {
        let monster = &self.state.row[nth];
        let mut sentences = vec![self.contest.monsters[monster.kind].description.clone()];
        sentences.extend((monster.veil > 0).then(|| {
            "Any strength in its range is as likely as another. A stake of over twice the truth wins, but costs hp and points.".to_owned()
        }));
        sentences.extend(self.tricks_of(nth).into_iter().map(|trick| trick.sentence));
        sentences.extend(monster.holds.map(|kind| {
            format!("It has {}, which {}.", self.contest.the(Thing::Treasure(kind)), self.power(kind).effect())
        }));
        let mut reply = Reply::say(sentences.join(" ").trim());
        reply.append(self.tell_odds(nth));
        reply
    }

    fn tell_treasure(&self, kind: usize) -> Reply {
        let the = capital(&self.contest.the(Thing::Treasure(kind)));
        Reply::say(match self.contest.powers[kind] {
            Some(power) => format!("{the} {}. Kept to the end, it scores {}.", power.effect(), self.worth(kind)),
            None => format!("{the} is not among the prizes on this level."),
        })
    }

    fn tell_inventory(&self) -> Reply {
        let row = |&kind: &usize| {
            let name = Tone::Gold.mark(self.contest.name_of(Thing::Treasure(kind)));
            (name, format!("{}; or {} points", self.power(kind).effect(), self.worth(kind)))
        };
        let hoard = if self.state.hoard.is_empty() {
            Block::prose("You have no treasure. Kill a monster that has one, and it is yours.")
        } else {
            Block::list(self.state.hoard.iter().map(row))
        };
        Reply::of([hoard].into_iter().chain(self.tell_charms()).collect())
    }
}
