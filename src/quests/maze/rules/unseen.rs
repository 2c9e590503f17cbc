//! Deals again whatever the player has not seen, so that a move can be judged on what could be known.
//!
//! The layout stays as it is. So do the named trolls that the player knows, whose habits say where they will be.

use std::collections::BTreeMap;

use super::Position;
use super::luck::Luck;
use crate::engine::play::Dice;
use crate::quests::maze::model::{Exit, GOLD, KindId, Lying, PlaceId, Sound, Spot, Square, Trait, TrollId};

const UNSEEN_DICE: u64 = 30;
/// Creatures are placed at random this often at most, until they sound as the real ones do.
const MOST_PLACINGS: usize = 150;
/// The same, for the unseen places.
const MOST_SWAPS: usize = 30;

#[derive(PartialEq)]
struct Heard {
    /// At each open door: what `listen` gives, and whether gold chinks.
    doors: Vec<(Sound, bool)>,
    /// The named trolls that would be met beyond each of those, and by waiting.
    trolls: Vec<Vec<TrollId>>,
    /// The turns until a thief could be at home.
    thief: Option<u32>,
}

impl Position {
    pub(crate) fn redeal_unseen(&self, luck: u64) -> Self {
        let (mut dice, heard) = (Dice::new(luck, &[UNSEEN_DICE]), self.heard());
        let attempt = |_| {
            let mut other = self.fork(luck);
            if !self.is_under(Trait::Sight) {
                other.swap_unseen_places(&mut dice);
            }
            // The real creatures are as likely as any others, so they stay if no placing sounds right.
            let moved = other.clone().with_creatures_moved(&heard, &mut dice);
            moved.or_else(|| (other.heard() == heard).then_some(other))
        };
        (0..MOST_SWAPS).find_map(attempt).unwrap_or_else(|| self.fork(luck))
    }

    fn heard(&self) -> Heard {
        let sounds = self.sounds();
        let ways = sounds.iter().map(|&(exit, _)| Some(exit)).chain([None]).filter(|_| self.is_rogue());
        Heard {
            doors: sounds.iter().map(|&(exit, sound)| (sound, self.chinks(exit))).collect(),
            trolls: ways.map(|through| self.trolls_met(through)).collect(),
            thief: self.nearest_thief().map(|(_, turns)| turns),
        }
    }

    /// Places that the player can't tell apart exchange their contents. Only those on the same side of the shut
    /// doors do, so that the game can still be won.
    fn swap_unseen_places(&mut self, dice: &mut Dice) {
        let (open, mut alike) = (self.homeward(), BTreeMap::<_, Vec<PlaceId>>::new());
        for (id, place) in self.maze.places.iter().enumerate() {
            let (is_unseen, known_kind) = match self.is_rogue() {
                true => (self.is_unexplored(id) && self.turns_until_flood(id) > 0, self.room_kind(id)),
                false => (!self.state.seen.contains_key(&id), place.kind),
            };
            if is_unseen {
                alike.entry((place.corridor, open[id], known_kind)).or_default().push(id);
            }
        }
        let mut moves = BTreeMap::new();
        for places in alike.into_values() {
            let mut shuffled = places.clone();
            dice.shuffle(&mut shuffled);
            moves.extend(places.into_iter().zip(shuffled));
        }
        let moved = |place: PlaceId| moves.get(&place).copied().unwrap_or(place);
        self.state.rooms = std::mem::take(&mut self.state.rooms).into_iter().map(|(at, it)| (moved(at), it)).collect();
        self.state.rogue.hoards.iter_mut().for_each(|hoard| *hoard = moved(*hoard));
        let floors: Vec<_> =
            moves.iter().filter_map(|(from, &to)| Some((to, self.state.floor.remove(from)?))).collect();
        floors.into_iter().for_each(|(place, floor)| self.lay_floor(place, &floor, dice));
        for id in self.unknown_trolls() {
            let troll = &mut self.state.rogue.trolls[id];
            (troll.lair, troll.other_end) = (moved(troll.lair), moved(troll.other_end));
            if let Some(body) = self.body_of(id) {
                self.put_troll(id, moved(body.spot.place));
            }
        }
    }

    /// Things that shared a square still do, and gold is worth what it would be in that room.
    fn lay_floor(&mut self, place: PlaceId, floor: &[Lying], dice: &mut Dice) {
        let (first, mut squares) = (dice.below(self.maze.places[place].area()), BTreeMap::<Square, usize>::new());
        for &Lying { mut item, square } in floor {
            let nth = squares.len();
            let square = self.maze.places[place].square(first + *squares.entry(square).or_insert(nth));
            if item.kind == GOLD && self.is_rogue() {
                item.tier = self.tier_among(place, &self.state.rogue.hoards);
            }
            self.state.put(Spot { place, square }, item);
        }
    }

    fn unknown_trolls(&self) -> Vec<TrollId> {
        self.living_trolls().map(|(id, _)| id).filter(|&id| !self.troll(id).is_known).collect()
    }

    /// Each creature that wanders, out of sight, is put anywhere that it could have walked to.
    fn with_creatures_moved(mut self, heard: &Heard, dice: &mut Dice) -> Option<Self> {
        let (here, mut ranges) = (self.state.player.place, Vec::<Vec<PlaceId>>::new());
        let mut wanderers = Vec::new();
        for (index, creature) in self.state.creatures.iter().enumerate() {
            let at = creature.spot.place;
            if creature.named().is_some() || at == here || self.maze.kinds[creature.kind].has(Trait::Follows) {
                continue;
            }
            let known = ranges.iter().position(|range| range.contains(&at));
            ranges.extend(known.is_none().then(|| self.range_from(at)));
            wanderers.push((index, known.unwrap_or(ranges.len() - 1)));
        }
        for _ in 0..if wanderers.is_empty() { 1 } else { MOST_PLACINGS } {
            for &(index, range) in &wanderers {
                let place = *dice.pick(&ranges[range])?;
                let square = self.maze.places[place].square(dice.below(self.maze.places[place].area()));
                self.state.creatures[index].spot = Spot { place, square };
            }
            self.luck = Luck::new(dice.seed());
            if self.heard() == *heard {
                return Some(self);
            }
        }
        None
    }

    /// Where a creature could get to from `start`, apart from the player's own place.
    fn range_from(&self, start: PlaceId) -> Vec<PlaceId> {
        let is_passable = |exit: Exit| {
            self.state.bar(exit).is_none() && !self.room_is(self.maze.beyond(exit).place, Trait::Sanctuary)
        };
        let places = self.maze.spread(start, is_passable).into_iter().map(|(place, _)| place);
        places.filter(|&place| place != self.state.player.place).collect()
    }

    /// Makes every thing of one kind into another, in the maze and in the player's memory of it.
    pub(crate) fn exchange_kinds(&mut self, new_kind: impl Fn(KindId) -> KindId) {
        let lying = self.state.floor.values_mut().flatten().map(|lying| &mut lying.item.kind);
        let held = self.state.hands.iter_mut().map(|item| &mut item.kind);
        let recalled = self.state.seen.values_mut().flat_map(|seen| &mut seen.items).map(|(kind, _)| kind);
        lying.chain(held).chain(recalled).for_each(|kind| *kind = new_kind(*kind));
    }
}
