//! The bots that follow a rule of one line. They show how much planning is worth.

use std::cmp::Reverse;

use super::chart::{AXE, HOME};
use super::outlook::{Outlook, through};
use super::{RogueBot, Style};

/// How often in a row they wait for a troll to move.
const LONGEST_WAIT: u32 = 2;

impl RogueBot {
    pub(super) fn by_rule_of_thumb(&mut self, outlook: &Outlook) -> String {
        let Outlook { sight, status, here, .. } = *outlook;
        let has_axe = outlook.tools() & AXE > 0;
        let is_looking = self.style == Style::Lazy && outlook.gold() == 0 && nearest_unseen(outlook).is_some();
        let has_room = sight.free_hands() > 0 && !is_looking;
        let command = match status.terms.kits.first() {
            Some(kit) => return format!("kit {kit}"),
            None if sight.status.standoff && has_axe => "throw axe at troll",
            None if sight.status.standoff && self.style != Style::Reckless => "pay",
            None if sight.status.standoff => return self.walk_towards(outlook, HOME),
            None if here == HOME && outlook.gold() > 0 => "drop all gold",
            None if here == HOME && !has_axe && outlook.lying("axe") > 0 && sight.free_hands() > 1 => "take axe",
            None if here != HOME && has_room && outlook.lying("gold") > 0 => "take all gold",
            None => match self.next_stop(outlook, is_looking).filter(|_| sight.free_hands() > 0) {
                None if here == HOME => "retire",
                stop => return self.walk_towards(outlook, stop.unwrap_or(HOME)),
            },
        };
        command.to_owned()
    }

    fn next_stop(&self, outlook: &Outlook, is_looking: bool) -> Option<usize> {
        let (places, ways) = (&outlook.chart.places, outlook.ways());
        let open = (1..places.len()).filter(|&id| id != outlook.here && places[id].needs == 0);
        let listed = open.filter(|&id| !places[id].gold.is_empty()).filter_map(|id| Some((ways[id]?.turns, id)));
        let unseen = nearest_unseen(outlook).filter(|_| outlook.status.gold_unlisted > 0 || is_looking);
        let stop = match self.style {
            _ if is_looking => unseen,
            Style::Richest => listed.min_by_key(|&(turns, id)| (Reverse(places[id].gold[0]), turns)).or(unseen),
            _ => listed.chain(unseen).min(),
        };
        stop.map(|(_, id)| id)
    }

    fn walk_towards(&mut self, outlook: &Outlook, goal: usize) -> String {
        let Some((door, _)) = outlook.ways()[goal].and_then(|way| outlook.door(way.first)) else {
            return "hint. yes".to_owned();
        };
        if outlook.sight.status.standoff && door.state != "open" {
            return "pay".to_owned();
        }
        let waits = self.style != Style::Reckless
            && self.dodges < LONGEST_WAIT
            && outlook.is_dangerous(door)
            && outlook.can_wait_at(door);
        self.dodges = if waits { self.dodges + 1 } else { 0 };
        if waits { "wait".to_owned() } else { through(door) }
    }
}

/// With the turns that it is away.
pub(super) fn nearest_unseen(outlook: &Outlook) -> Option<(u32, usize)> {
    let (places, ways) = (&outlook.chart.places, outlook.ways());
    let unseen = (1..places.len()).filter(|&id| places[id].is_room && !places[id].is_seen && places[id].needs == 0);
    unseen.filter(|&id| places[id].gold.is_empty()).filter_map(|id| Some((ways[id]?.turns, id))).min()
}
