//! A turn: the player arrives, every creature moves, piles are touched, and an ambush may follow.

use std::collections::{BTreeMap, BTreeSet};

use super::Position;
use super::movement::{Moment, Step, is_lured};
use crate::quests::maze::model::{
    Creature, Event, Exit, GOLD, Item, KindId, Lying, PlaceId, Spot, Square, Target, Trait,
};

impl Position {
    /// The player goes `through` a door, or else waits.
    pub(super) fn pass_turn(&mut self, through: Option<Exit>, events: &mut Vec<Event>) {
        if self.is_rogue() {
            return self.pass_rogue_turn(through, events);
        }
        self.move_player_and_creatures(through, events);
        if through.is_some() && !self.whisk_away(events) {
            self.ambush(events);
        }
        self.wear_off(events);
    }

    /// Moves all but the named trolls, which have habits of their own.
    pub(super) fn move_player_and_creatures(&mut self, through: Option<Exit>, events: &mut Vec<Event>) {
        // A noisy companion counts from before the player moves.
        let din = self.is_din(through.map_or(self.state.player, |exit| self.maze.beyond(exit)).place);
        events.push(through.map_or(Event::Waited, |exit| self.go_through(exit)));

        let lures = self.lures();
        let cornered = through.is_none() && self.is_cornered();
        let moment = Moment { used: through.map(Exit::door), din, cornered, ..self.moment(&lures) };
        let steps: Vec<Step> = self
            .state
            .creatures
            .iter()
            .take_while(|creature| creature.named().is_none())
            .map(|creature| moment.plan_step(creature))
            .collect();
        self.state.turn = self.state.turn.saturating_add(1);

        let before = (self.state.vanished, self.armed_creatures());
        self.move_creatures(&steps, &lures, through.is_none(), events);
        if before != (self.state.vanished, self.armed_creatures()) {
            self.count_stranded(events);
        }
    }

    /// The world as it stands, with no noise and no door just used.
    pub(super) fn moment<'a>(&'a self, lures: &'a BTreeSet<PlaceId>) -> Moment<'a> {
        let Self { maze, state, luck, .. } = self;
        let is_invisible = self.is_under(Trait::Invisibility);
        Moment {
            maze,
            state,
            luck: *luck,
            player: state.player,
            is_invisible,
            used: None,
            lures,
            din: false,
            cornered: false,
        }
    }

    fn go_through(&mut self, exit: Exit) -> Event {
        self.state.player = self.maze.beyond(exit);
        (self.state.at_door, self.state.came_by) = (Some(exit.far_side()), Some(exit.far_side()));
        self.state.tried.insert(exit.door());
        Event::Arrived { first_time: !self.state.seen.contains_key(&self.state.player.place) }
    }

    fn is_cornered(&self) -> bool {
        let is_a_way_out = |&exit: &Exit| self.can_open(exit) && self.blocker(Target::Door(exit)).is_none();
        self.here().corridor && !self.here().exits.iter().any(is_a_way_out)
    }

    fn armed_creatures(&self) -> usize {
        self.state.creatures.iter().filter(|creature| creature.weapon.is_some()).count()
    }

    /// Only a player who `is_waiting` sees creatures come and go.
    fn move_creatures(&mut self, steps: &[Step], lures: &BTreeSet<PlaceId>, is_waiting: bool, events: &mut Vec<Event>) {
        let here = self.state.player.place;
        let (mut left, mut entered, mut startled) = (BTreeMap::<usize, Vec<KindId>>::new(), Vec::new(), Vec::new());
        for (index, &step) in steps.iter().enumerate() {
            let (creature, place) = (self.state.creatures[index], step.to.place);
            if is_lured(&self.maze, &creature) && lures.contains(&place) && place != here {
                let pieces = self.spoil(place);
                events.extend((pieces > 0).then_some(Event::PileVanished { place, pieces, by: creature.kind }));
            }
            self.take_step(index, step);
            match step.by.filter(|_| is_waiting) {
                Some(Exit(by)) if creature.spot.place == here => left.entry(by).or_default().push(creature.kind),
                Some(_) if place == here => entered.push(self.state.creatures[index]),
                _ => {}
            }
            self.pilfer(index, step, &mut startled);
        }
        events.extend(left.into_iter().map(|(by, kinds)| Event::Left { kinds, by: Exit(by) }));
        events.extend((!entered.is_empty()).then_some(Event::Entered(entered)));
        events.extend(startled);
    }

    /// The places that have an unguarded pile.
    pub(super) fn lures(&self) -> BTreeSet<PlaceId> {
        let crowded = self.state.floor.iter().filter(|(_, floor)| floor.len() >= 2);
        crowded.map(|(&place, _)| place).filter(|&place| self.has_unguarded_pile(place)).collect()
    }

    /// Moves a creature. If that takes it into a room, it arms itself, and may drop stolen gold.
    pub(super) fn take_step(&mut self, index: usize, step: Step) {
        let mut creature = self.state.creatures[index];
        let room = &self.maze.places[step.to.place];
        if creature.spot.place != step.to.place && !room.corridor {
            if let Some(weapon) = self.weapon_for(&creature, step.to.place) {
                self.state.lift(step.to.place, weapon);
                creature.weapon = Some(weapon.item.kind);
            }
            if step.fumble.is_some_and(|first| creature.gold > 0 && self.let_fall(step.to.place, first)) {
                creature.gold -= 1;
            }
        }
        self.state.creatures[index] = Creature { spot: step.to, ..creature };
    }

    /// Puts a piece on the first free square from the `first`. Says whether there was one.
    pub(super) fn let_fall(&mut self, place: PlaceId, first: usize) -> bool {
        let taken: BTreeSet<Square> = self.state.lying(place).iter().map(|lying| lying.square).collect();
        let room = &self.maze.places[place];
        let free = (first..first + room.area()).map(|index| room.square(index)).find(|square| !taken.contains(square));
        free.map(|square| self.state.put(Spot { place, square }, Item::new(GOLD))).is_some()
    }

    /// What `creature` would pick up on entering `room`.
    pub(super) fn weapon_for(&self, creature: &Creature, room: PlaceId) -> Option<Lying> {
        let wants = creature.weapon.is_none() && self.maze.kinds[creature.kind].has(Trait::Wields);
        self.state.lying(room).iter().copied().find(|lying| wants && self.maze.kinds[lying.item.kind].has(Trait::Kills))
    }

    /// A thief runs one move at once, through any open door. Gives the door, if it had one.
    pub(super) fn flee(&mut self, index: usize) -> Option<Exit> {
        let mut dice = self.fresh_dice();
        let step = self.moment(&BTreeSet::new()).flight(self.state.creatures[index].spot, &mut dice)?;
        self.take_step(index, step);
        step.by
    }
}
