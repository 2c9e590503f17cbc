//! What each action does. A rule gives events, never sentences.

mod travel;

use crate::engine::play::Dice;
use crate::quests::wager::Wager;
use crate::quests::wilds::land::{Lair, Line, MARKS, Map, Order, Square, TOWN};
use crate::quests::wilds::state::{DAY, Fate, Find, Item, TREASURES_TO_WIN};
use crate::quests::wilds::{WildsGame, dice};

const DIG_HOURS: u32 = DAY / 2;
const FIGHT_HOURS: u32 = 2;
const DAYS_EMPTY: u32 = 40;
/// A treasure is worth this much more for each point of its map's difficulty.
const POINTS_PER_RATING: i64 = 3;

/// Why a walk is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Errand {
    /// With the way that the sea lies, if it cut the walk short.
    Stride(Option<usize>),
    Along(Line),
    Place,
    Home,
    /// To somewhere else, but stopped at the town gate.
    Stopped,
    Seek(Map),
    Hunt,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Walk(Vec<Square>, Errand),
    Dig,
    Fight(Lair, Wager),
    Take(Vec<Item>),
    Drop(Vec<Item>),
    Rest,
    Retire,
}

pub(crate) enum Event {
    Walked {
        from: Square,
        path: Vec<Square>,
        errand: Errand,
        hours: u32,
    },
    Faced(Lair),
    Banked(Vec<Find>),
    Mended(i64),
    Rested(i64),
    DugNothing,
    DugUp(Map, Find),
    Won(usize, Wager),
    Lost(usize, Wager),
    /// The map that a beaten beast had.
    Looted(Option<Map>),
    TooManyMaps,
    Took(Vec<Item>),
    TooHeavy(Vec<Item>),
    Dropped(Vec<Item>),
    Ended(Fate),
}

impl WildsGame {
    pub(crate) fn days(&self) -> usize {
        (self.state.hours / DAY) as usize
    }

    /// The map that other commands now mean. It costs nothing, so even a look may change it.
    pub(crate) fn unfold(&mut self, map: Map) {
        self.state.reading = Some(map.mark);
    }

    pub(crate) fn load(&self) -> i64 {
        self.state.pack.iter().map(|item| item.weight(&self.wilds)).sum()
    }

    pub(crate) fn has_room_for(&self, item: Item) -> bool {
        self.load() + item.weight(&self.wilds) <= self.level.pack
    }

    pub(crate) fn worth(&self, find: Find) -> i64 {
        self.wilds.treasures[find.kind].points + POINTS_PER_RATING * find.rating
    }

    pub(crate) fn lying_here(&self) -> Vec<Item> {
        self.state.lying.iter().filter(|&&(at, _)| at == self.state.at).map(|&(_, item)| item).collect()
    }

    /// In percent. A sure win has the beast's own chance; a stake of one and a half times, or less, is certain.
    pub(crate) fn map_chance(&self, kind: usize, wager: Wager) -> i64 {
        let least = self.wilds.beasts[kind].maps;
        let bold = (wager.monster / 2).max(1);
        least + (100 - least) * wager.growth().clamp(0, bold) / bold
    }

    pub(crate) fn apply(&mut self, action: Action) -> Vec<Event> {
        let mut events = Vec::new();
        match action {
            Action::Walk(path, errand) => self.walk(path, errand, &mut events),
            Action::Dig => self.dig(&mut events),
            Action::Fight(lair, wager) => self.fight(lair, wager, &mut events),
            Action::Take(items) => self.take(&items, &mut events),
            Action::Drop(items) => {
                for &item in &items {
                    remove(&mut self.state.pack, item);
                    self.state.lying.push((self.state.at, item));
                }
                events.push(Event::Dropped(items));
            }
            Action::Rest => {
                let gain = (self.level.hp - self.state.hp).clamp(0, self.level.hp / 4 + 1);
                self.state.hp += gain;
                self.pass(DAY);
                events.push(Event::Rested(gain));
            }
            Action::Retire => {
                self.state.fate = Some(Fate::Retired);
                return vec![Event::Ended(Fate::Retired)];
            }
        }
        self.state.turn = self.state.turn.saturating_add(1);
        events.extend(self.state.fate.map(Event::Ended));
        events
    }

    fn pass(&mut self, hours: u32) {
        let now = self.state.hours.saturating_add(hours);
        self.state.hours = now;
        self.state.beaten.retain(|&(_, until)| until > now);
    }

    fn walk(&mut self, mut path: Vec<Square>, mut errand: Errand, events: &mut Vec<Event>) {
        let (from, foe) = (self.state.at, self.foe());
        // Nobody carries treasure through Moonhaven and out the other side.
        let gate = path.iter().position(|square| square.length() <= TOWN);
        if let Some(gate) = gate.filter(|_| self.state.carried().next().is_some() && errand != Errand::Home) {
            errand = if path.last().is_some_and(|end| end.length() <= TOWN) { Errand::Home } else { Errand::Stopped };
            path.truncate(gate + 1);
        }
        let hours = path.iter().filter_map(|&square| self.hours_for(square)).sum();
        (self.state.came_from, self.state.at) = (from, path.last().copied().unwrap_or(from));
        self.state.heading = self.state.at - path.iter().rev().nth(4).copied().unwrap_or(from);
        self.pass(hours);
        events.push(Event::Walked { from, path, errand, hours });
        if self.is_home() {
            self.come_home(events);
        }
        events.extend(self.foe().filter(|&lair| Some(lair) != foe || errand == Errand::Hunt).map(Event::Faced));
    }

    fn come_home(&mut self, events: &mut Vec<Event>) {
        let finds: Vec<Find> = self.state.carried().collect();
        if !finds.is_empty() {
            self.state.pack.retain(|item| item.find().is_none());
            self.state.home.extend(&finds);
            events.push(Event::Banked(finds));
        }
        if self.state.home.len() >= TREASURES_TO_WIN {
            self.state.fate = Some(Fate::Won);
        } else if self.state.hp < self.level.hp {
            self.state.hp = self.level.hp;
            events.push(Event::Mended(self.level.hp));
        }
    }

    fn dig(&mut self, events: &mut Vec<Event>) {
        self.pass(DIG_HOURS);
        let Some(map) = self.state.maps().find(|map| map.spot == self.state.at) else {
            self.state.wrong_digs = self.state.wrong_digs.saturating_add(1);
            return events.push(Event::DugNothing);
        };
        remove(&mut self.state.pack, Item::Map(map));
        // The treasure that best suits the map, of those that have not turned up yet.
        let found: Vec<Find> = self.state.items().filter_map(Item::find).chain(self.state.home.clone()).collect();
        let fit = |&kind: &usize| {
            (found.iter().any(|find| find.kind == kind), (self.wilds.treasures[kind].difficulty - map.rating).abs())
        };
        let find = Find { kind: (0..self.wilds.treasures.len()).min_by_key(fit).unwrap_or(0), rating: map.rating };
        events.push(Event::DugUp(map, find));
        self.receive(Item::Treasure(find), events);
    }

    /// Into the pack if it fits, and otherwise on to the ground.
    fn receive(&mut self, item: Item, events: &mut Vec<Event>) {
        if self.has_room_for(item) {
            self.state.pack.push(item);
        } else {
            self.state.lying.push((self.state.at, item));
            events.push(Event::TooHeavy(vec![item]));
        }
    }

    fn take(&mut self, items: &[Item], events: &mut Vec<Event>) {
        let (mut taken, mut left) = (Vec::new(), Vec::new());
        for &item in items {
            if self.has_room_for(item) {
                remove(&mut self.state.lying, (self.state.at, item));
                self.state.pack.push(item);
                taken.push(item);
            } else {
                left.push(item);
            }
        }
        events.push(Event::Took(taken));
        events.extend((!left.is_empty()).then_some(Event::TooHeavy(left)));
    }

    fn fight(&mut self, lair: Lair, wager: Wager, events: &mut Vec<Event>) {
        let dice = &mut Dice::new(self.luck, &[dice::WAGER, self.state.wagers.into()]);
        self.state.wagers = self.state.wagers.saturating_add(1);
        self.pass(FIGHT_HOURS);
        if !wager.is_won(dice) {
            self.state.hp = wager.after_loss();
            let killed = Fate::Killed { by: lair.kind, stake: wager.stake, hp: wager.hp };
            self.state.fate = (self.state.hp == 0).then_some(killed);
            return events.push(Event::Lost(lair.kind, wager));
        }
        self.state.hp = (self.state.hp + wager.growth()).max(1);
        self.state.beaten.push((lair.at, self.state.hours.saturating_add(DAYS_EMPTY * DAY)));
        events.push(Event::Won(lair.kind, wager));
        if dice.below(100) as i64 >= self.map_chance(lair.kind, wager) {
            return events.push(Event::Looted(None));
        }
        // Marks go round in turn, so that a new map is not taken for the one just used.
        let is_free = |&mark: &usize| self.state.items().filter_map(Item::map).all(|map| map.mark != mark);
        let mut marks = (0..MARKS.len()).map(|nth| (nth + self.state.wagers as usize) % MARKS.len());
        let Some(mark) = marks.find(is_free) else { return events.push(Event::TooManyMaps) };
        let order = Order::loot(mark, self.wilds.beasts[lair.kind].difficulty, self.level.slack);
        let map = Map::draw(&self.country, &order, self.state.at, dice);
        events.push(Event::Looted(map));
        // With a new map to choose from, `read map` has to ask again.
        self.state.reading.take_if(|_| map.is_some());
        map.into_iter().for_each(|map| self.receive(Item::Map(map), events));
    }
}

fn remove<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if let Some(at) = items.iter().position(|other| *other == item) {
        items.remove(at);
    }
}
