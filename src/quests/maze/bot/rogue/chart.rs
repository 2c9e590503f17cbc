//! What a bot keeps of the journal, and the ways that it works out from that.

use crate::quests::maze::model::Dials;
use crate::quests::maze::view::rogue::Journal;

pub(super) const HOME: usize = 0;
/// A set of tools, as a bit for each of [`Chart::tools`]. The axe is always the first.
pub(super) type Tools = u8;
pub(super) const AXE: Tools = 1;
/// How many turns of walking it is worth to keep out of a troll's post with gold in hand.
const TURNS_PER_POST: u32 = 3;

#[derive(Clone)]
pub(super) struct Door {
    pub(super) label: String,
    pub(super) to: usize,
    pub(super) needs: Tools,
}

#[derive(Clone)]
pub(super) struct Place {
    pub(super) name: String,
    pub(super) is_room: bool,
    pub(super) floods: u32,
    pub(super) is_seen: bool,
    /// Of a piece that might be found there.
    pub(super) worth: i64,
    pub(super) gold: Vec<i64>,
    pub(super) needs: Tools,
    /// A bit of its own, if a troll keeps a post there.
    pub(super) post: u8,
    pub(super) doors: Vec<Door>,
}

#[derive(Clone)]
pub(super) struct Chart {
    pub(super) places: Vec<Place>,
    pub(super) tools: Vec<String>,
    pub(super) dials: Dials,
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) turns: u32,
    /// The first door, by its place among those of the start.
    pub(super) first: usize,
    /// The posts that it passes through or ends in.
    pub(super) posts: u8,
    /// The last turn on which it can be set out on.
    pub(super) deadline: u32,
}

impl Chart {
    pub(super) fn new(journal: &Journal) -> Self {
        let mut tools = vec!["axe".to_owned()];
        let mut bit = |needs: &Option<String>| {
            let Some(name) = needs else { return 0 };
            tools.extend((!tools.contains(name)).then(|| name.clone()));
            1 << tools.iter().position(|tool| tool == name).unwrap_or_default()
        };
        let id = |name: &str| journal.places.iter().position(|place| place.name == name);
        let places = journal.places.iter().map(|place| Place {
            name: place.name.clone(),
            is_room: !place.corridor,
            floods: place.floods.unwrap_or(u32::MAX),
            is_seen: place.seen,
            worth: place.worth,
            gold: place.gold.clone(),
            needs: bit(&place.needs),
            post: 0,
            doors: (place.doors.iter())
                .filter_map(|door| Some(Door { label: door.label.clone(), to: id(&door.to)?, needs: bit(&door.needs) }))
                .collect(),
        });
        Self { places: places.collect(), tools, dials: journal.traits }
    }

    /// The same maze, under another kit.
    pub(super) fn with_dials(&self, dials: Dials) -> Self {
        let mut chart = Self { dials, ..self.clone() };
        for place in &mut chart.places[1..] {
            place.floods = place.floods.saturating_add_signed((dials.delay - self.dials.delay) as i32);
            let worths = place.gold.iter_mut().chain([&mut place.worth]);
            worths.for_each(|worth| *worth = *worth * dials.worth / self.dials.worth);
        }
        chart
    }

    pub(super) fn id(&self, name: &str) -> Option<usize> {
        self.places.iter().position(|place| place.name == name)
    }

    pub(super) fn tools_among<'a>(&self, names: impl Iterator<Item = &'a String>) -> Tools {
        names.filter_map(|name| self.tools.iter().position(|tool| tool == name)).fold(0, |tools, nth| tools | 1 << nth)
    }

    /// The turn on which the run ends.
    pub(super) fn closing(&self) -> u32 {
        self.places[1..].iter().map(|place| place.floods).max().unwrap_or(0)
    }

    pub(super) fn can_pass(&self, door: &Door, tools: Tools) -> bool {
        self.dials.picks > 0 || door.needs & !tools == 0
    }

    /// The best way to each place, for one who sets out on `turn`. One who `is_laden` goes round a post if that is cheap.
    pub(super) fn ways(&self, from: usize, turn: u32, tools: Tools, is_laden: bool) -> Vec<Option<Way>> {
        let cost = |way: &Way| way.turns + TURNS_PER_POST * way.posts.count_ones();
        let mut ways = vec![None; self.places.len()];
        ways[from] = Some(Way { turns: 0, first: 0, posts: 0, deadline: u32::MAX });
        let (mut queue, mut next) = (vec![from], 0);
        while let Some(&at) = queue.get(next) {
            next += 1;
            let Some(way) = ways[at] else { continue };
            for (nth, door) in self.places[at].doors.iter().enumerate().filter(|(_, door)| self.can_pass(door, tools)) {
                let (place, turns) = (&self.places[door.to], way.turns + 1);
                let onward = Way {
                    turns,
                    first: if at == from { nth } else { way.first },
                    posts: way.posts | if is_laden { place.post } else { 0 },
                    deadline: way.deadline.min(place.floods.saturating_sub(turns + 1)),
                };
                if turn + turns < place.floods && ways[door.to].is_none_or(|old: Way| cost(&onward) < cost(&old)) {
                    ways[door.to] = Some(onward);
                    queue.push(door.to);
                }
            }
        }
        ways
    }
}
