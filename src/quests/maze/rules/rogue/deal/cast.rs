//! Chooses a deal's trolls, and a lair for each.

use std::cmp::Reverse;

use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
use crate::quests::maze::model::{AXE, Creature, FIRST_NAMED, Habit, PlaceId, Spot, TROLL, Trait, Troll};
use crate::quests::maze::rules::{Position, Reached};

impl Position {
    /// Leaves out any creature that would do a troll's work, and moves the others into the dry rooms.
    pub(super) fn settle_creatures(&mut self, dice: &mut Dice) {
        let (rooms, kinds) = (self.lairs(), &self.maze.kinds);
        self.state.creatures.retain_mut(|creature| {
            let Some(room) = dice.pick(&rooms) else { return false };
            creature.spot = Spot { place: room.place, square: self.maze.places[room.place].middle() };
            !kinds[creature.kind].has(Trait::Wields) && !kinds[creature.kind].has(Trait::Spoils)
        });
    }

    /// The rooms that are open to home. If shut doors cut off most of the maze, any room, so that trolls are not crowded.
    fn lairs(&self) -> Vec<Reached> {
        let (open, all) = (self.open_rooms(), self.rooms_by(&|_| true));
        let rooms = if 2 * open.len() < all.len() { all } else { open };
        rooms.into_iter().filter(|way| !self.room_is(way.place, Trait::Sanctuary)).collect()
    }

    /// A thief, and then one of each other habit before a second of any. With a gate, a keeper of posts comes next.
    fn choose_cast(&self, dice: &mut Dice) -> Vec<usize> {
        let cast = &self.maze.cast;
        let mut order: Vec<usize> = (0..cast.len()).collect();
        dice.shuffle(&mut order);
        let rank = |nth: usize| {
            let habit = cast[order[nth]].habit;
            let earlier = order[..nth].iter().filter(|&&other| cast[other].habit == habit).count();
            match habit {
                Habit::Thief if earlier > 0 => (usize::MAX, 0),
                Habit::Thief => (0, 0),
                Habit::Post if self.dials.gate > 0 => (earlier, 1),
                _ => (earlier, 2),
            }
        };
        let mut ranked: Vec<usize> = (0..order.len()).collect();
        ranked.sort_on(|&nth| rank(nth));
        let count = self.level.counts[TROLL].saturating_add_signed(self.dials.trolls as isize);
        ranked.into_iter().take(count).map(|nth| order[nth]).collect()
    }

    pub(super) fn cast_trolls(&mut self, dice: &mut Dice) {
        for character in self.choose_cast(dice) {
            let habit = self.maze.cast[character].habit;
            let Some(lair) = self.choose_lair(habit, dice) else { continue };
            let id = self.state.rogue.trolls.len();
            let is_gatekeeper = habit == Habit::Post && Some(lair) == self.gate();
            let is_asleep = habit == Habit::Sleeper;
            let troll =
                Troll { character, lair, other_end: lair, is_asleep, is_known: is_gatekeeper, ..Troll::default() };
            self.state.rogue.trolls.push(troll);
            let spot = Spot { place: lair, square: self.maze.places[lair].middle() };
            self.state.creatures.push(Creature { id: FIRST_NAMED + id, kind: TROLL, spot, weapon: Some(AXE), gold: 0 });
            if habit == Habit::Round {
                let mut rooms = self.lairs();
                dice.shuffle(&mut rooms);
                let misfit = |way: &Reached| {
                    self.troll_way(id, lair, &|place| place == way.place).map_or(u32::MAX, |way| way.turns.abs_diff(4))
                };
                self.state.rogue.trolls[id].lair = rooms.into_iter().min_by_key(misfit).map_or(lair, |way| way.place);
            }
        }
    }

    /// The room that the most gold has to be carried through, if the dials put a troll there.
    fn gate(&self) -> Option<PlaceId> {
        let ways = (self.dials.gate > 0).then(|| self.search((self.maze.home, 0), &|_| true, &|_| false))?;
        let traffic = |room: PlaceId| -> usize {
            let passes = |&&hoard: &&PlaceId| {
                self.route_among(&ways, hoard).into_iter().flatten().any(|exit| self.maze.beyond(exit).place == room)
            };
            self.state.rogue.hoards.iter().filter(passes).map(|&hoard| self.state.gold_in(hoard)).sum()
        };
        self.lairs().into_iter().max_by_key(|way| (traffic(way.place), Reverse(way.turns))).map(|way| way.place)
    }

    /// A room of its own, if one is free. A post is at the richest hoard, a den where the flood comes late, and no
    /// other waking troll sits on gold if it can be helped.
    fn choose_lair(&self, habit: Habit, dice: &mut Dice) -> Option<PlaceId> {
        let mut rooms = self.lairs();
        dice.shuffle(&mut rooms);
        let gate = self.gate().filter(|_| habit == Habit::Post);
        let tier = |room: PlaceId| self.tier_among(room, &self.state.rogue.hoards);
        let appeal = |way: &Reached| match habit {
            Habit::Post if Some(way.place) == gate => i64::MAX,
            Habit::Post => self.state.gold_in(way.place) as i64 * self.worth(tier(way.place)),
            Habit::Thief => i64::from(self.floods_on(way.place)) - 15 * i64::from(way.turns.abs_diff(3)),
            Habit::Hoarder => i64::from(way.turns > 2 && tier(way.place) == 1),
            Habit::Round => -i64::from(way.turns),
            Habit::Tracker | Habit::Sleeper => 0,
        };
        let is_free = |way: &Reached| {
            let is_a_lair = self.state.rogue.trolls.iter().any(|troll| troll.other_end == way.place);
            Some(way.place) == gate || (!is_a_lair && Some(way.place) != self.gate())
        };
        let suits = |way: &Reached| matches!(habit, Habit::Post | Habit::Sleeper) || self.state.gold_in(way.place) == 0;
        let has_keeper = |way: &Reached| {
            let mut posts = self.living_trolls().filter(|&(id, _)| self.character(id).habit == Habit::Post);
            posts.any(|(id, _)| self.troll(id).lair == way.place)
        };
        rooms
            .iter()
            .max_by_key(|way| (Reverse(has_keeper(way)), is_free(way), suits(way), appeal(way)))
            .map(|way| way.place)
    }
}
