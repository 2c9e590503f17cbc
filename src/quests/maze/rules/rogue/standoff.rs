//! A stand-off: whoever holds gold beside a hostile troll must kill it, banish it, pay it, or run.

use crate::quests::maze::model::{
    AXE, Creature, Event, Exit, FIRST_NAMED, Fate, GOLD, Item, RogueEvent, TROLL, Trait, TrollId,
};
use crate::quests::maze::rules::Position;

/// Each troll throws one time in this many at a player who goes back, and at one who takes any other door.
pub(crate) const BACK_ODDS: usize = 10;
pub(crate) const DASH_ODDS: usize = 3;
/// The turns for which a banished troll lies still.
pub(crate) const DAZE: u32 = 15;

impl Position {
    /// The trolls here that would stop someone with gold.
    pub(crate) fn challengers(&self) -> impl Iterator<Item = TrollId> {
        self.company().filter_map(Creature::named).filter(|&id| !self.is_home() && self.is_hostile(id, self.state.turn))
    }

    pub(crate) fn challenger(&self) -> Option<TrollId> {
        self.challengers().next()
    }

    pub(crate) fn standoff_troll(&self) -> Option<TrollId> {
        self.standoff_foe().and_then(Creature::named)
    }

    pub(super) fn update_standoff(&mut self, events: &mut Vec<Event>) {
        let foe = self.challenger().filter(|_| self.state.held(GOLD) > 0);
        events.extend(foe.filter(|_| foe != self.standoff_troll()).map(|id| Event::Rogue(RogueEvent::Challenged(id))));
        self.state.standoff = foe.map(|id| FIRST_NAMED + id);
    }

    /// The pieces that the next bribe takes. What the player's hands lack comes from the floor, and the rest is forgiven.
    pub(crate) fn bribe(&self) -> usize {
        (self.dials.bribe + self.dials.inflation * self.state.rogue.bribes as i64) as usize
    }

    pub(crate) fn pay(&mut self, id: TrollId, events: &mut Vec<Event>) {
        let pieces: Vec<Item> =
            (0..self.bribe()).map_while(|_| self.release(GOLD).or_else(|| self.lift_a_piece())).collect();
        events.push(Event::Rogue(RogueEvent::Paid { to: id, pieces: pieces.len() }));
        self.fill_purse(id, pieces);
        self.state.rogue.bribes += 1;
        self.state.rogue.trolls[id].paid_until = self.state.turn.saturating_add(self.dials.peace as u32);
    }

    fn lift_a_piece(&mut self) -> Option<Item> {
        let cheapest =
            self.floor().iter().copied().filter(|lying| lying.item.kind == GOLD).min_by_key(|it| it.item.tier)?;
        self.state.lift(self.state.player.place, cheapest);
        Some(cheapest.item)
    }

    /// Whether the next kill leaves the weapon whole.
    pub(crate) fn has_an_edge(&self) -> bool {
        (self.state.kills as i64) < self.dials.edge
    }

    pub(crate) fn kill_troll(&mut self, id: TrollId, weapon: Item, events: &mut Vec<Event>) {
        let (pieces, is_axe_whole) = (self.empty_purse(id, self.state.player.place), self.has_an_edge());
        self.state.hands.extend(is_axe_whole.then_some(weapon));
        self.state.creatures.retain(|creature| creature.named() != Some(id));
        self.state.rogue.trolls[id].was_killed = true;
        self.state.kills += 1;
        events.push(Event::Rogue(RogueEvent::Killed {
            troll: id,
            place: self.state.player.place,
            pieces,
            is_axe_whole,
        }));
    }

    /// To the farthest dry room, if there is another.
    pub(crate) fn banish_troll(&mut self, id: TrollId, events: &mut Vec<Event>) {
        let suits = |&place: &usize| {
            place != self.maze.home && !self.maze.places[place].corridor && !self.room_is(place, Trait::Sanctuary)
        };
        if let Some(room) = self.ways_with_any_tool().into_iter().map(|way| way.place).rfind(suits) {
            self.put_troll(id, room);
        }
        self.state.rogue.trolls[id].dazed_until = self.state.turn.saturating_add(DAZE);
        self.state.rogue.trolls[id].noticed = None;
        events.push(Event::Rogue(RogueEvent::Banished(id, self.state.player.place)));
    }

    pub(crate) fn odds_of_a_throw(&self, exit: Exit) -> usize {
        if Some(exit) == self.state.came_by { BACK_ODDS } else { DASH_ODDS }
    }

    /// Says whether the player gets to the door. A potion in hand takes a throw; otherwise it kills or stuns.
    pub(super) fn leave_standoff(&mut self, exit: Exit, events: &mut Vec<Event>) -> bool {
        let Some(id) = self.standoff_troll() else { return true };
        let (trolls, odds) = (self.challengers().count(), self.odds_of_a_throw(exit));
        let (event, gets_away) = if !(0..trolls).any(|_| self.fresh_dice().one_in(odds)) {
            (RogueEvent::Slipped(id), true)
        } else if let Some(potion) = self.weakest_potion() {
            self.release(potion);
            (RogueEvent::Shielded(id), true)
        } else if self.fresh_dice().one_in(2) {
            // The stand-off is left as it is, to name the killer.
            self.state.fate = Some(Fate::Killed { by: TROLL, with: AXE, in_standoff: true });
            return false;
        } else {
            let gold: Vec<Item> = std::iter::from_fn(|| self.release(GOLD)).collect();
            let pieces = gold.len();
            self.fill_purse(id, gold);
            (RogueEvent::Robbed { by: id, pieces }, false)
        };
        events.push(Event::Rogue(event));
        self.state.rogue.errand = None;
        self.state.standoff = None;
        gets_away
    }
}
