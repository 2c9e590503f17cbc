//! Turns an ordinary deal into a `rogue` one: the order of the flood, the hoards, the stores at home, and the trolls.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::ways::Reached;
use crate::engine::play::Dice;
use crate::quests::maze::model::{
    AXE, Bar, Creature, Exit, FIRST_NAMED, GOLD, Habit, Item, KindId, LAST_TURN, POTION, PlaceId, Spot, State, TROLL,
    Trait, Troll,
};
use crate::quests::maze::rules::Position;

/// The fewest rooms that a maze needs for such a level, and the most that are dry at the start, home included.
pub(crate) const SMALLEST_ROGUE: usize = 4;
const MOST_DRY_ROOMS: usize = 40;
const LAYOUT_DICE: u64 = 20;
/// A layout is made again, this often at most, until this many pieces beyond the quota can be shown to be fetchable.
const MOST_LAYOUTS: u64 = 12;
const MARGIN: usize = 2;

impl Position {
    pub(crate) fn deal_rogue(&mut self, seed: u64) {
        let (plain, mut best) = (self.state.clone(), (0, State::default()));
        for nth in 0..MOST_LAYOUTS {
            self.state = plain.clone();
            self.lay_out(&mut Dice::new(seed, &[LAYOUT_DICE, nth]));
            let pieces = self.proven_haul().pieces;
            if nth == 0 || pieces > best.0 {
                best = (pieces, self.state.clone());
            }
            if pieces >= self.state.gold.min(self.wanted_quota() + MARGIN) {
                break;
            }
        }
        self.state = best.1;
        self.state.rogue.quota = self.wanted_quota().min(best.0).max(1);
        self.apply_foreknowledge();
        if let Some(kit) = self.draw.forced {
            self.take_kit(kit, &mut Vec::new());
        }
    }

    pub(super) fn wanted_quota(&self) -> usize {
        self.level.rogue.unwrap_or_default().quota.saturating_add_signed(self.dials.quota as isize)
    }

    fn lay_out(&mut self, dice: &mut Dice) {
        let floor = std::mem::take(&mut self.state.floor);
        let things = floor.into_values().flatten().map(|lying| lying.item.kind).filter(|&kind| kind != GOLD).collect();
        let in_play = self.places_in_play();
        self.stick_doors(&in_play, dice);
        self.order_the_flood(&in_play, dice);
        self.spread_things(things, dice);
        self.spread_gold(dice);
        self.settle_creatures(dice);
        self.cast_trolls(dice);
        self.state.gold = self.state.gold_accounted_for();
    }

    /// The rooms nearest home, and the corridors between them.
    fn places_in_play(&self) -> Vec<PlaceId> {
        let is_room = |place: &PlaceId| !self.maze.places[*place].corridor;
        let nearest = self.maze.spread(self.maze.home, |_| true).into_iter().map(|(place, _)| place);
        let rooms: Vec<PlaceId> = nearest.clone().filter(is_room).take(MOST_DRY_ROOMS).collect();
        let joins_two = |place: &PlaceId| {
            self.maze.places[*place].exits.iter().all(|&exit| rooms.contains(&self.maze.beyond(exit).place))
        };
        let corridors: Vec<PlaceId> = nearest.filter(|place| !is_room(place) && joins_two(place)).collect();
        [rooms, corridors].concat()
    }

    /// Never a door of home's.
    fn stick_doors(&mut self, in_play: &[PlaceId], dice: &mut Dice) {
        let exits = in_play[1..].iter().flat_map(|&place| self.maze.places[place].exits.iter().copied());
        let suits = |exit: &Exit| exit.0 < exit.far_side().0 && in_play[1..].contains(&self.maze.beyond(*exit).place);
        let mut open: Vec<Exit> = exits.filter(suits).filter(|&exit| self.state.bar(exit).is_none()).collect();
        dice.shuffle(&mut open);
        self.state.bars.extend(open.iter().take(self.dials.stuck as usize).map(|exit| (exit.door(), Bar::Stuck)));
    }

    /// The dry rooms grow out from home, away from a breach, and are lost in the reverse order.
    fn order_the_flood(&mut self, in_play: &[PlaceId], dice: &mut Dice) {
        let (maze, home) = (&*self.maze, self.maze.home);
        let rooms: Vec<PlaceId> = in_play.iter().copied().filter(|&place| !maze.places[place].corridor).collect();
        let breach = dice.pick(&rooms[rooms.len() / 2..]).copied().unwrap_or(home);
        let [from_breach, from_home] = [breach, home].map(|from| self.distances(from, in_play));
        let height = |room: &PlaceId| 2 * from_breach[room] as i64 - 3 * from_home[room] as i64 + dice.below(6) as i64;
        let heights: BTreeMap<PlaceId, i64> = rooms.iter().copied().zip(rooms.iter().map(height)).collect();

        let (mut grown, mut uphill) = (vec![home], BTreeMap::new());
        while let Some((room, door)) = self.next_to_grow(&grown, &heights) {
            grown.push(room);
            uphill.insert(room, door);
        }
        let [first, last] = self.level.rogue.unwrap_or_default().flood;
        let (span, steps) = ((last - first) * self.dials.pace as u32 / 100, grown.len().max(3) as u32 - 2);
        let (mut floods, mut before) = (BTreeMap::new(), 0);
        for (nth, &room) in (0..).zip(grown[1..].iter().rev()) {
            // Two turns apart at least, which leaves a turn for a corridor between them.
            before = (first + span * nth / steps).max(before + 2).min(LAST_TURN);
            floods.insert(room, before);
        }
        for &corridor in &in_play[rooms.len()..] {
            let time = |exit: &Exit| floods.get(&maze.beyond(*exit).place).copied().unwrap_or(u32::MAX);
            let exits = || maze.places[corridor].exits.iter().copied();
            let lower = exits().map(|exit| time(&exit)).min().filter(|&turn| turn < u32::MAX).unwrap_or(first);
            uphill.extend(exits().max_by_key(time).map(|exit| (corridor, exit)));
            floods.insert(corridor, lower + 1);
        }
        (self.state.rogue.floods, self.state.rogue.uphill) = (floods, uphill);
        self.delay_the_flood(self.dials.delay);
        let edges = in_play.iter().flat_map(|&place| self.maze.places[place].exits.iter().copied());
        let lost: Vec<Exit> = edges.filter(|&exit| !in_play.contains(&self.maze.beyond(exit).place)).collect();
        self.state.bars.extend(lost.into_iter().map(|exit| (exit.door(), Bar::Flooded)));
    }

    /// The highest room that is next to a `grown` one, with its door towards that. Open ways come before any that is
    /// shut, unless no open way could ever reach the room.
    fn next_to_grow(&self, grown: &[PlaceId], heights: &BTreeMap<PlaceId, i64>) -> Option<(PlaceId, Exit)> {
        let exits = grown.iter().flat_map(|&room| self.maze.places[room].exits.iter().copied());
        let ways = exits.map(|out| (out, self.maze.onward(out).unwrap_or(out)));
        let is_open = |&(out, last): &(Exit, Exit)| self.state.bar(out).is_none() && self.state.bar(last).is_none();
        let has_an_open_way = |room: PlaceId| {
            self.maze.places[room].exits.iter().any(|&out| is_open(&(out, self.maze.onward(out).unwrap_or(out))))
        };
        let candidates = ways.map(|way| (self.maze.beyond(way.1).place, way));
        let candidates = candidates.filter(|(room, _)| heights.contains_key(room) && !grown.contains(room));
        let best = candidates.max_by_key(|(room, way)| (is_open(way) || !has_an_open_way(*room), heights[room]));
        best.map(|(room, (_, last))| (room, last.far_side()))
    }

    /// In doors, whatever their state.
    fn distances(&self, from: PlaceId, within: &[PlaceId]) -> BTreeMap<PlaceId, usize> {
        let (mut distances, mut queue) = (BTreeMap::from([(from, 0)]), VecDeque::from([(from, 0)]));
        while let Some((place, distance)) = queue.pop_front() {
            for next in self.maze.places[place].exits.iter().map(|&exit| self.maze.beyond(exit).place) {
                if within.contains(&next) && !distances.contains_key(&next) {
                    distances.insert(next, distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The rooms, other than home, that can be got to in time by the doors that are passable. Those two doors or more
    /// from home, if there are any.
    fn rooms_by(&self, is_passable: &dyn Fn(Exit) -> bool) -> Vec<Reached> {
        let mut ways = self.search((self.maze.home, 0), is_passable, &|_| false);
        ways.retain(|way| way.turns > 0 && !self.maze.places[way.place].corridor);
        if ways.iter().any(|way| way.turns > 1) {
            ways.retain(|way| way.turns > 1);
        }
        ways
    }

    fn open_rooms(&self) -> Vec<Reached> {
        self.rooms_by(&|exit| self.state.bar(exit).is_none())
    }

    fn put_somewhere_in(&mut self, place: PlaceId, items: impl IntoIterator<Item = Item>, dice: &mut Dice) {
        let square = self.maze.places[place].square(dice.below(self.maze.places[place].area()));
        items.into_iter().for_each(|item| self.state.put(Spot { place, square }, item));
    }

    /// Brings the number of a kind that lies at home to `count`.
    pub(super) fn stock_home(&mut self, kind: KindId, count: i64) {
        let spot = Spot { place: self.maze.home, square: self.maze.places[self.maze.home].square(kind) };
        self.state.floor.entry(spot.place).or_default().retain(|lying| lying.item.kind != kind);
        (0..count).for_each(|_| self.state.put(spot, Item::new(kind)));
    }

    /// One lamp and one key start at home, since a hoard may need them.
    fn spread_things(&mut self, things: Vec<KindId>, dice: &mut Dice) {
        self.stock_home(AXE, self.dials.axes);
        self.stock_home(POTION, self.dials.potions);
        let rooms = self.open_rooms();
        for kind in things {
            let is_first = |quality: Trait| self.maze.kinds[kind].has(quality) && !self.home_has(quality);
            let room = dice.pick(&rooms).filter(|_| !is_first(Trait::Lights) && !is_first(Trait::Unlocks));
            self.put_somewhere_in(room.map_or(self.maze.home, |way| way.place), [Item::new(kind)], dice);
        }
    }

    fn home_has(&self, quality: Trait) -> bool {
        self.state.lying(self.maze.home).iter().any(|lying| self.maze.kinds[lying.item.kind].has(quality))
    }

    /// The tier of the gold in a room: dearest in the first third of the rooms to be lost.
    pub(crate) fn tier_in(&self, room: PlaceId) -> u8 {
        let rooms = self.state.rogue.floods.iter().filter(|&(&place, _)| !self.maze.places[place].corridor);
        let earlier = rooms.clone().filter(|&(_, &turn)| turn < self.floods_on(room)).count();
        let third = (3 * earlier / rooms.count().max(1)).min(2) as u8;
        if self.dials.reversed > 0 { third } else { 2 - third }
    }

    fn spread_gold(&mut self, dice: &mut Dice) {
        let is_passable = |exit: Exit| self.state.bar(exit) != Some(Bar::Locked) || self.home_has(Trait::Unlocks);
        let mut rooms: Vec<PlaceId> = self.rooms_by(&is_passable).into_iter().map(|way| way.place).collect();
        rooms.retain(|&room| !self.room_is(room, Trait::Trapdoor));
        let pieces = self.level.counts[GOLD].saturating_add_signed(self.dials.gold as isize).max(1);
        dice.shuffle(&mut rooms);
        rooms.truncate((pieces * self.dials.scatter as usize / 100).max(1));
        if rooms.is_empty() {
            rooms.extend(self.rooms_to_flood().last());
        }
        let mut sizes = vec![1; rooms.len()];
        for _ in rooms.len()..pieces {
            sizes[dice.below(rooms.len())] += 1;
        }
        for (&room, size) in rooms.iter().zip(sizes) {
            self.put_somewhere_in(room, vec![Item { tier: self.tier_in(room), ..Item::new(GOLD) }; size], dice);
        }
        self.state.rogue.hoards = rooms;
    }

    /// Leaves out any creature that would do a troll's work, and moves the others into the dry rooms.
    fn settle_creatures(&mut self, dice: &mut Dice) {
        let (rooms, kinds) = (self.lairs(), &self.maze.kinds);
        self.state.creatures.retain_mut(|creature| {
            let Some(room) = dice.pick(&rooms) else { return false };
            creature.spot = Spot { place: room.place, square: self.maze.places[room.place].middle() };
            !kinds[creature.kind].has(Trait::Wields) && !kinds[creature.kind].has(Trait::Spoils)
        });
    }

    fn lairs(&self) -> Vec<Reached> {
        self.open_rooms().into_iter().filter(|way| !self.room_is(way.place, Trait::Sanctuary)).collect()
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
        ranked.sort_by_key(|&nth| rank(nth));
        let count = self.level.counts[TROLL].saturating_add_signed(self.dials.trolls as isize);
        ranked.into_iter().take(count).map(|nth| order[nth]).collect()
    }

    fn cast_trolls(&mut self, dice: &mut Dice) {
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
        self.lairs().into_iter().map(|way| way.place).max_by_key(|&room| traffic(room))
    }

    /// A room of its own, if one is free. A post is at the richest hoard, and a den where the flood comes late.
    fn choose_lair(&self, habit: Habit, dice: &mut Dice) -> Option<PlaceId> {
        let mut rooms = self.lairs();
        dice.shuffle(&mut rooms);
        let gate = self.gate().filter(|_| habit == Habit::Post);
        let appeal = |way: &Reached| match habit {
            Habit::Post if Some(way.place) == gate => i64::MAX,
            Habit::Post => self.state.gold_in(way.place) as i64 * self.worth(self.tier_in(way.place)),
            Habit::Thief => i64::from(self.floods_on(way.place)) - 15 * i64::from(way.turns.abs_diff(3)),
            Habit::Hoarder => i64::from(way.turns > 2 && self.tier_in(way.place) == 1),
            Habit::Round => -i64::from(way.turns),
            Habit::Tracker | Habit::Sleeper => 0,
        };
        let is_free = |way: &Reached| {
            let is_a_lair = self.state.rogue.trolls.iter().any(|troll| troll.other_end == way.place);
            Some(way.place) == gate || (!is_a_lair && Some(way.place) != self.gate())
        };
        let has_keeper = |way: &Reached| {
            let mut posts = self.living_trolls().filter(|&(id, _)| self.character(id).habit == Habit::Post);
            posts.any(|(id, _)| self.troll(id).lair == way.place)
        };
        rooms.iter().max_by_key(|way| (Reverse(has_keeper(way)), is_free(way), appeal(way))).map(|way| way.place)
    }
}
