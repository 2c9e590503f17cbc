//! Writes a new maze file: wings of touching rooms, joined by corridors into loops.

mod names;

use std::fmt::Write;
use std::ops::RangeInclusive;

use self::names::{CORRIDORS, EPITHETS, Namer, ROOMS, TITLES};
use crate::engine::play::Dice;

pub(crate) const SIZES: RangeInclusive<usize> = 5..=3000;
/// The size of `classic`.
pub(crate) const USUAL_SIZE: usize = 14;

const TALLEST: usize = 8;
/// More doors than this are hard to keep in mind.
const MOST_DOORS: usize = 4;
/// A loop joins rooms that were laid out at most this far apart, so a large maze stays large.
const NEIGHBOURHOOD: usize = 12;

struct Draft {
    dice: Dice,
    rooms: Vec<String>,
    neighbours: Vec<Vec<usize>>,
    corridors: Namer,
    places: String,
    /// The two ends of each door, and whether it may be stuck.
    doors: Vec<(String, String, bool)>,
}

/// The same size and seed always give the same text. `rooms` is held within [`SIZES`].
pub(crate) fn generate(rooms: usize, seed: u64) -> String {
    let rooms = rooms.clamp(*SIZES.start(), *SIZES.end());
    let mut dice = Dice::new(seed, &[]);
    let [(epithet, _), (title, intro)] = [&EPITHETS[..], &TITLES[..]].map(|words| words[dice.below(words.len())]);
    let (mut namer, corridors) = (Namer::new(&ROOMS, &mut dice), Namer::new(&CORRIDORS, &mut dice));
    let mut draft =
        Draft { dice, rooms: Vec::new(), neighbours: Vec::new(), corridors, places: String::new(), doors: Vec::new() };
    while draft.rooms.len() < rooms {
        let size = (2 + draft.dice.below(3)).min(rooms - draft.rooms.len()).min(rooms - 2);
        draft.add_wing(size, &mut namer);
    }
    for nth in 0..rooms.div_ceil(8) {
        draft.add_loop(nth);
    }
    let mut text = format!(
        "# mini-adventure generate --rooms {rooms} --seed {seed}\nformat = 1\nkind = \"maze\"\nname = \"The {epithet} {title}\"\n\
         intro = \"{intro}\"\nhome = \"{}\"\nborrow = \"classic\"\n{}",
        draft.rooms[0], draft.places
    );
    let mut stuck: Vec<usize> = (0..draft.doors.len()).filter(|&door| draft.doors[door].2).collect();
    draft.dice.shuffle(&mut stuck);
    stuck.truncate(rooms.div_ceil(7));
    stuck.sort_unstable();
    for (door, (one, other, _)) in draft.doors.iter().enumerate() {
        let stuck = if stuck.binary_search(&door).is_ok() { "stuck = true\n" } else { "" };
        let _ = write!(text, "\n[[door]]\nbetween = [\"{one}\", \"{other}\"]\n{stuck}");
    }
    text + &levels(rooms) + &rogue_level(rooms)
}

impl Draft {
    /// A row of rooms with a door between each and the next, and a corridor back to the rest.
    fn add_wing(&mut self, size: usize, namer: &mut Namer) {
        let (first, mut across) = (self.rooms.len(), 0);
        for room in first..first + size {
            let (name, description) = namer.next();
            let (width, height) = (3 + self.dice.below(7), 3 + self.dice.below(TALLEST - 2));
            let at = [across, first * TALLEST];
            let _ = write!(
                self.places,
                "\n[[room]]\nname = \"{name}\"\nsize = [{width}, {height}]\nat = {at:?}\ndescription = \"{description}\"\n"
            );
            across += width;
            self.rooms.push(name);
            self.neighbours.push(Vec::new());
            if room > first {
                self.link(room - 1, room);
                self.doors.push((self.rooms[room - 1].clone(), self.rooms[room].clone(), room > 1));
            }
        }
        if first > 0 {
            // Any room in the later part of the maze so far: it branches, without one hub for everything.
            let start = first / 3 + self.dice.below(first - first / 3);
            let parent = (start..first).chain(0..start).find(|&room| self.has_room(room)).unwrap_or(start);
            let entrance = first + self.dice.below(size);
            self.add_corridor(parent, entrance);
        }
    }

    /// Never from home, so that some place is always far enough from it for a troll.
    fn add_loop(&mut self, nth: usize) {
        let count = self.rooms.len();
        let start = nth * 8 + self.dice.below(8);
        let from = (0..count).map(|step| 1 + (start + step) % (count - 1));
        let offset = self.dice.below(NEIGHBOURHOOD);
        let mut pairs =
            from.flat_map(|one| (0..NEIGHBOURHOOD).map(move |step| (one, one + 2 + (offset + step) % NEIGHBOURHOOD)));
        let fits = |&(one, other): &(usize, usize)| {
            other < count && self.has_room(one) && self.has_room(other) && !self.neighbours[one].contains(&other)
        };
        if let Some((one, other)) = pairs.find(fits) {
            self.add_corridor(one, other);
        }
    }

    fn has_room(&self, room: usize) -> bool {
        self.neighbours[room].len() < MOST_DOORS
    }

    fn link(&mut self, one: usize, other: usize) {
        self.neighbours[one].push(other);
        self.neighbours[other].push(one);
    }

    fn add_corridor(&mut self, one: usize, other: usize) {
        let ((name, description), length) = (self.corridors.next(), 3 + self.dice.below(9));
        let _ = write!(
            self.places,
            "\n[[corridor]]\nname = \"{name}\"\nlength = {length}\ndescription = \"{description}\"\n"
        );
        self.link(one, other);
        self.doors.extend([(self.rooms[one].clone(), name.clone(), false), (name, self.rooms[other].clone(), one > 0)]);
    }
}

/// Trolls keep pace with the size of the maze. The gold stops growing, or no one would finish.
fn levels(rooms: usize) -> String {
    let mut text = String::new();
    // For fourteen rooms: gold, potions, axes, trolls, armed.
    for (name, hearing, counts) in
        [("easy", "keen", [6, 4, 3, 2, 0]), ("normal", "dull", [10, 3, 2, 7, 6]), ("hard", "none", [12, 2, 3, 7, 7])]
    {
        let scaled = |count: usize, rooms: usize| (count * rooms).div_ceil(USUAL_SIZE);
        let [gold, potions, axes, trolls, armed] = counts;
        let _ = write!(
            text,
            "\n[level.{name}]\ngold = {}\npotions = {}\naxes = {}\ntrolls = {}\narmed = {}\nhearing = \"{hearing}\"\n",
            scaled(gold, rooms.min(60)),
            scaled(potions, rooms).max(2),
            scaled(axes, rooms),
            scaled(trolls, rooms),
            scaled(armed, rooms)
        );
    }
    text
}

/// The flood leaves at most forty rooms dry at the start, so a larger maze gets no more.
fn rogue_level(rooms: usize) -> String {
    let rooms = rooms.min(40);
    let (gold, trolls, last) = (11 + rooms * 3 / 4, (2 + rooms / 4).min(7), 17 + rooms * 5 / 2);
    let (quota, spares) = (4 + rooms / 7, rooms.div_ceil(USUAL_SIZE));
    format!(
        "\n[level.rogue]\nquota = {quota}\nflood = [11, {last}]\ngold = {gold}\npotions = {spares}\naxes = {spares}\ntrolls = {trolls}\n"
    )
}
