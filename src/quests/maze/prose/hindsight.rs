//! What is said of a position once the run is over: in the review, and in a replay that tells the truth.

use crate::engine::text::{a, capital, count_or_none, list};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Creature, GOLD, Trait};

/// Any more are only counted.
const MOST_TOLD: usize = 12;

impl MazeGame {
    pub(crate) fn tell_situation(&self) -> String {
        if self.needs_a_kit() {
            return "choosing a kit".to_owned();
        }
        let (gold, here) = (self.state.held(GOLD), &self.here().name);
        if self.is_home() && gold == 0 {
            let wanted = if self.is_rogue() { self.quota() } else { self.state.gold };
            return format!("in {here} with {} of {wanted} gold home", self.gold_home());
        }
        let has_potion = self.state.hands.iter().any(|item| self.is_potion(item.kind));
        let defence = match (self.held_with(Trait::Kills).is_some(), has_potion) {
            (true, true) => "a weapon and a potion",
            (true, false) => "a weapon but no potion",
            (false, true) => "a potion but no weapon",
            (false, false) => "no weapon or potion",
        };
        let place = if self.state.standoff.is_some() { "in a stand-off in" } else { "in" };
        format!("{place} {here} with {}, and {defence}", count_or_none(gold, "piece", "pieces"))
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
        let mut all: Vec<String> = self.state.creatures.iter().take(MOST_TOLD).map(told).collect();
        let more = self.state.creatures.len() - all.len();
        all.extend((more > 0).then(|| format!("{more} more")));
        Some(if all.is_empty() { "No troll is left.".to_owned() } else { capital(&list(&all, "and")) + "." })
    }
}
