//! Chooses the turn on which each place is lost, so that the dry ones always have a way home.

use std::collections::{BTreeMap, VecDeque};

use crate::engine::play::Dice;
use crate::quests::maze::model::{Bar, Exit, LAST_TURN, PlaceId};
use crate::quests::maze::rules::Position;

impl Position {
    /// The dry rooms grow out from home, away from a breach, and are lost in the reverse order.
    pub(super) fn order_the_flood(&mut self, in_play: &[PlaceId], dice: &mut Dice) {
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
}
