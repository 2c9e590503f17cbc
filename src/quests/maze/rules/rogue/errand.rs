//! A journey that a troll may hold up. The player chooses how to get past, in one command, and the journey goes on.

use std::cmp::Reverse;

use crate::engine::sort::SortOn;
use crate::quests::maze::model::{
    Errand, Event, Exit, GOLD, Hazard, KindId, Lying, PlaceId, RogueEvent, Shortfall, Target, Trait, TrollId,
};
use crate::quests::maze::rules::Position;

/// How many turns ahead the player can tell whether a door will be clear.
const FORESIGHT: u32 = 6;

impl Position {
    /// Scouting has none.
    pub(crate) fn goal_of(&self, errand: Errand) -> Option<PlaceId> {
        match errand {
            Errand::Go(place) | Errand::Loot(place) => Some(place),
            Errand::Haul => Some(self.maze.home),
            Errand::Scout => None,
        }
    }

    pub(crate) fn first_door_of(&self, errand: Errand) -> Option<Exit> {
        match self.goal_of(errand) {
            Some(goal) => self.dry_route(goal)?.first().copied(),
            None => self.scouting_door(),
        }
    }

    /// The next door of the errand, if a troll would stop the player beyond it.
    pub(crate) fn door_held_up_at(&self) -> Option<Exit> {
        let exit = self.first_door_of(self.state.rogue.errand?)?;
        (self.hazard(exit) == Some(Hazard::Heard) && self.state.standoff.is_none()).then_some(exit)
    }

    /// The troll that stands over the gold which the player has come to loot.
    pub(crate) fn guard_of_the_loot(&self) -> Option<TrollId> {
        let has_arrived = self.state.rogue.errand == Some(Errand::Loot(self.state.player.place));
        self.challenger().filter(|_| has_arrived && !self.targets(GOLD).is_empty())
    }

    /// Whether a troll or a shut door is waiting for the player's choice. Otherwise the errand is over.
    pub(super) fn is_errand_held_up(&self) -> bool {
        let door = self.state.rogue.errand.and_then(|errand| self.first_door_of(errand));
        self.state.standoff.is_some()
            || self.guard_of_the_loot().is_some()
            || door.is_some_and(|exit| self.hazard(exit).is_some())
    }

    pub(crate) fn run_errand(&mut self, errand: Errand, events: &mut Vec<Event>) {
        self.state.rogue.errand = Some(errand);
        if let Some(halt) = self.first_door_of(errand).and_then(|exit| Some((exit, self.hazard(exit)?))) {
            return events.push(Event::Halted(Some(halt)));
        }
        let route = self.goal_of(errand).and_then(|goal| self.dry_route(goal)).unwrap_or_default();
        match errand {
            Errand::Go(_) | Errand::Loot(_) => self.travel(&route, events),
            Errand::Haul => self.haul(&route, events),
            Errand::Scout => self.scout(events),
        }
        if self.state.standoff.is_some() || self.state.fate.is_some() {
            return;
        }
        if self.guard_of_the_loot().is_some() {
            events.push(Event::Rogue(RogueEvent::LootIsGuarded));
        } else if errand == Errand::Loot(self.state.player.place) {
            self.take_the_dearest(events);
        } else if !matches!(events.last(), Some(Event::Halted(Some(_)))) {
            self.state.rogue.errand = None;
        }
    }

    fn take_the_dearest(&mut self, events: &mut Vec<Event>) {
        let mut gold: Vec<Lying> = self.floor().iter().copied().filter(|lying| lying.item.kind == GOLD).collect();
        gold.sort_on(|lying| Reverse(lying.item.tier));
        let no_room = vec![GOLD; gold.split_off(self.free_hands().min(gold.len())).len()];
        if !gold.is_empty() {
            self.take(&gold, true, Shortfall { no_room, lacking: Vec::new() }, events);
        }
    }

    /// Fills the hands in passing, unless a troll stands over the gold.
    pub(crate) fn scoop(&mut self, events: &mut Vec<Event>) {
        if !self.is_home() && self.challenger().is_none() {
            let held = self.state.held(GOLD);
            self.take_the_dearest(&mut Vec::new());
            let (place, pieces) = (self.state.player.place, self.state.held(GOLD) - held);
            events.extend((pieces > 0).then_some(Event::Rogue(RogueEvent::Scooped { place, pieces })));
            self.remember();
        }
    }

    /// Gold here that the ledger does not have yet, and the tier of the dearest.
    fn unlisted_gold_here(&self) -> Option<(usize, u8)> {
        let gold = || self.floor().iter().filter(|lying| lying.item.kind == GOLD).map(|lying| lying.item.tier);
        let listed = self.state.rogue.ledger.get(&self.state.player.place).map_or(0, Vec::len);
        Some((gold().count(), gold().max()?)).filter(|&(pieces, _)| pieces > listed && !self.is_home())
    }

    /// A journey stops for a troll with gold to kill for, for a sort of thing that is new and not in hand, and for
    /// new gold. Gold that is cheaper than what the player has set out to loot is only noted.
    pub(crate) fn look_in_passing(&mut self, events: &mut Vec<Event>) -> bool {
        if self.state.rogue.errand == Some(Errand::Haul) {
            self.scoop(events);
        }
        let place = self.state.player.place;
        let is_new = |kind: KindId| kind != GOLD && self.state.held(kind) == 0 && !self.state.seen.contains_key(&place);
        let wanted = match self.state.rogue.errand {
            Some(Errand::Loot(goal)) => self.state.rogue.ledger.get(&goal).and_then(|tiers| tiers.first().copied()),
            _ => None,
        };
        let gold = self.unlisted_gold_here();
        let is_a_find = self.floor().iter().any(|lying| is_new(lying.item.kind))
            || gold.is_some_and(|(_, tier)| Some(tier) >= wanted);
        let has_quarry = self.held_with(Trait::Kills).is_some() && self.company().any(|creature| creature.gold > 0);
        let stops = has_quarry || (is_a_find && self.free_hands() > 0);
        events.extend(gold.filter(|_| !stops).map(|(pieces, _)| Event::Rogue(RogueEvent::Spotted { place, pieces })));
        stops
    }

    /// Once no troll here wants an answer, the player's hands are filled again and any errand goes on.
    pub(crate) fn resume_errand(&mut self, was_in_a_standoff: bool, events: &mut Vec<Event>) {
        self.update_standoff(events);
        if self.state.standoff.is_some() || self.state.fate.is_some() {
            return;
        }
        if was_in_a_standoff {
            self.scoop(events);
        }
        self.remember();
        if let Some(errand) = self.state.rogue.errand {
            self.run_errand(errand, events);
        }
    }

    pub(crate) fn confront(&mut self, exit: Exit, missile: Option<KindId>, events: &mut Vec<Event>) {
        self.pass_turn(Some(exit), events);
        let (Some(id), Some(&foe)) = (self.standoff_troll(), self.standoff_foe()) else { return };
        let is_arrival = |event: &Event| matches!(event, Event::Arrived { .. } | Event::Landed { .. });
        let arrival = events.iter().rposition(is_arrival).map(|at| events.remove(at));
        events.retain(|event| !matches!(event, Event::Rogue(RogueEvent::Challenged(_))));
        events.push(Event::Rogue(RogueEvent::WalkedInOn(id, self.state.player.place)));
        match missile {
            Some(kind) => self.throw(kind, Target::Creature(foe), events),
            None => self.pay(id, events),
        }
        let (answered, turn) = (events.len(), self.state.turn);
        self.resume_errand(true, events);
        // A place is told of as it is in the end, so only if the player is still there.
        if let Some(arrival) = arrival.filter(|_| self.state.turn == turn) {
            events.insert(answered, arrival);
        }
    }

    /// How long the player would have to wait for these doors to be clear. Nothing, if that is long or is not safe.
    pub(crate) fn turns_until_clear(&self, exits: &[Exit]) -> Option<u32> {
        let (mut future, mut unseen) = (self.clone(), Vec::new());
        for turns in 1..=FORESIGHT {
            if future.is_unsafe_to_wait() {
                break;
            }
            future.pass_turn(None, &mut unseen);
            let is_open = |&exit: &Exit| future.turns_until_flood(future.maze.beyond(exit).place) > 1;
            if !future.unclear_doors().iter().any(|exit| exits.contains(exit)) {
                return exits.iter().all(is_open).then_some(turns);
            }
        }
        None
    }
}
