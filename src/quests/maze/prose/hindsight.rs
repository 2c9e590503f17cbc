//! What is said of a position once the run is over: in the review, and in a replay that tells the truth.

use crate::engine::text::{a, agree, capital, count, list, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Creature, GOLD, Trait};

/// Any more are only counted.
const MOST_TOLD: usize = 12;

impl MazeGame {
    pub(crate) fn tell_situation(&self) -> String {
        if self.needs_a_kit() {
            return "choosing a kit".to_owned();
        }
        let place = if self.state.standoff.is_some() { "in a stand-off in" } else { "in" };
        let pile = self.has_unguarded_pile(self.state.player.place).then_some(", beside an unguarded pile,");
        let doors = self.warnings().into_iter().filter(|&(exit, sound)| self.is_ominous(exit, sound));
        let doors: Vec<&str> = doors.map(|(exit, _)| self.maze.label(exit)).collect();
        let heard = (!doors.is_empty()).then(|| {
            format!(", hearing {} {}", agree(doors.len(), "a troll at door", "trolls at doors"), list(&doors, "and"))
        });
        let (pile, heard) = (pile.unwrap_or_default(), heard.unwrap_or_default());
        format!("{place} {}{pile} with {}{heard}", self.here().name, self.tell_means())
    }

    /// At home with empty hands, the gold there. Otherwise the gold in hand, and what could defend it.
    fn tell_means(&self) -> String {
        let gold = self.state.held(GOLD);
        if self.is_home() && gold == 0 {
            let wanted = if self.is_rogue() { self.quota() } else { self.state.gold };
            return format!("{} of {wanted} gold home", self.gold_home());
        }
        let has_potion = self.state.hands.iter().any(|item| self.is_potion(item.kind));
        let defence = match (self.held_with(Trait::Kills).is_some(), has_potion) {
            (true, true) => ", a weapon and a potion",
            (true, false) => ", a weapon and no potion",
            (false, true) => ", a potion and no weapon",
            (false, false) => " and no weapon or potion",
        };
        format!("{}{defence}", if gold == 0 { "no gold".to_owned() } else { count(gold, "piece", "pieces") })
    }

    pub(crate) fn tell_truth(&self) -> Option<String> {
        let told = |creature: &Creature| {
            let kind = &self.maze.kinds[creature.kind].one;
            let who = match creature.named() {
                Some(id) if self.troll(id).is_asleep => format!("{}, asleep,", self.character(id).name),
                Some(id) => self.character(id).name.clone(),
                None if creature.weapon.is_some() => format!("an armed {kind}"),
                None => a(kind),
            };
            let gold = if creature.gold > 0 { format!(" with {} gold", creature.gold) } else { String::new() };
            format!("{who} in {}{gold}", self.maze.places[creature.spot.place].name)
        };
        let mut each: Vec<String> = self.state.creatures.iter().take(MOST_TOLD).map(told).collect();
        each.sort();
        let together = |alike: &[String]| match alike.len() {
            1 => alike[0].clone(),
            count => format!("{} ({} of them)", alike[0], number(count)),
        };
        let mut all: Vec<String> = each.chunk_by(String::eq).map(together).collect();
        let more = self.state.creatures.len() - each.len();
        all.extend((more > 0).then(|| format!("{more} more")));
        Some(if all.is_empty() { "No troll is left.".to_owned() } else { capital(&list(&all, "and")) + "." })
    }
}
