//! Turns an ordinary deal into a `rogue` one: the stuck doors, the hoards and the stores at home.

mod cast;
mod flood_order;

use super::ways::Reached;
use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
use crate::quests::maze::model::{AXE, Bar, Exit, GOLD, Item, KindId, POTION, PlaceId, Spot, State, Trait};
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

    /// The tier of the gold in a room: dearest if it is in the first third of these `rooms` to be lost.
    pub(crate) fn tier_among(&self, room: PlaceId, rooms: &[PlaceId]) -> u8 {
        let earlier = rooms.iter().filter(|&&other| self.floods_on(other) < self.floods_on(room)).count();
        let third = (3 * earlier / rooms.len().max(1)).min(2) as u8;
        if self.dials.reversed > 0 { third } else { 2 - third }
    }

    /// Half of them can be reached with no tool. In two deals of three, one is sure to need a tool.
    fn choose_hoards(&self, count: usize, dice: &mut Dice) -> Vec<PlaceId> {
        let is_passable = |exit: Exit| self.state.bar(exit) != Some(Bar::Locked) || self.home_has(Trait::Unlocks);
        let [mut open, mut any] = [self.open_rooms(), self.rooms_by(&is_passable)].map(|ways| {
            let rooms = ways.into_iter().map(|way| way.place);
            rooms.filter(|&room| !self.room_is(room, Trait::Trapdoor)).collect::<Vec<_>>()
        });
        open.retain(|&room| !self.room_is(room, Trait::Dark));
        dice.shuffle(&mut open);
        dice.shuffle(&mut any);
        let shut = any.iter().find(|room| !open.contains(room)).filter(|_| !dice.one_in(3));
        let mut hoards = Vec::new();
        for &room in open.iter().take(count.div_ceil(2)).chain(shut).chain(&any) {
            hoards.extend((hoards.len() < count && !hoards.contains(&room)).then_some(room));
        }
        hoards.extend(self.rooms_to_flood().last().filter(|_| hoards.is_empty()));
        dice.shuffle(&mut hoards);
        hoards
    }

    fn spread_gold(&mut self, dice: &mut Dice) {
        let pieces = self.level.counts[GOLD].saturating_add_signed(self.dials.gold as isize).max(1);
        let rooms = self.choose_hoards((pieces * self.dials.scatter as usize / 100).max(1), dice);
        let mut sizes = vec![1; rooms.len()];
        let mut growing: Vec<usize> = (0..rooms.len()).collect();
        if self.dials.thin > 0 {
            growing.sort_on(|&nth| self.floods_on(rooms[nth]));
            growing.drain(..rooms.len() / 2);
        }
        for _ in rooms.len()..pieces {
            sizes[growing[dice.below(growing.len())]] += 1;
        }
        for (&room, size) in rooms.iter().zip(sizes) {
            self.put_somewhere_in(
                room,
                vec![Item { tier: self.tier_among(room, &rooms), ..Item::new(GOLD) }; size],
                dice,
            );
        }
        self.state.rogue.hoards = rooms;
    }
}
