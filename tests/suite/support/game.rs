//! Small mazes made to order, and a game played through the library.

use std::fmt::Write;

use mini_adventure::{Reply, Run, World};
use serde_json::Value;

use super::assert_has;

/// A maze file in the making. Rooms are seven squares a side, and the first is home.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) text: String,
}

impl Plan {
    /// Rooms side by side, with a door between each and the next. A `!` before a name sticks its door.
    pub(crate) fn row(rooms: &[&str]) -> Self {
        let mut plan =
            Self { text: format!("format = 1\nkind = \"maze\"\nname = \"Test\"\nhome = \"{}\"\n", rooms[0]) };
        for (nth, room) in rooms.iter().enumerate() {
            let name = room.trim_start_matches('!');
            plan = plan.with(&format!("[[room]]\nname = \"{name}\"\nsize = [7, 7]\nat = [{}, 0]", 7 * nth));
            if nth > 0 {
                plan = plan.door(rooms[nth - 1].trim_start_matches('!'), room);
            }
        }
        plan
    }

    pub(crate) fn with(mut self, toml: &str) -> Self {
        writeln!(self.text, "\n{toml}").unwrap();
        self
    }

    pub(crate) fn door(self, from: &str, to: &str) -> Self {
        self.with(&format!(
            "[[door]]\nbetween = [\"{from}\", \"{}\"]\nstuck = {}",
            to.trim_start_matches('!'),
            to.starts_with('!')
        ))
    }

    /// A corridor of eight squares from an old room to a new one.
    pub(crate) fn corridor(self, from: &str, name: &str, to: &str) -> Self {
        let places = format!(
            "[[corridor]]\nname = \"{name}\"\nlength = 8\n[[room]]\nname = \"{}\"\nsize = [7, 7]",
            to.trim_start_matches('!')
        );
        self.with(&places).door(from, name).door(name, to)
    }

    /// Things by their kinds, parted by spaces.
    pub(crate) fn put(self, place: &str, kinds: &str) -> Self {
        kinds
            .split(' ')
            .fold(self, |plan, kind| plan.with(&format!("[[thing]]\nkind = \"{kind}\"\nplace = \"{place}\"")))
    }

    /// Of the last thing put.
    pub(crate) fn at(self, across: usize, down: usize) -> Self {
        self.with(&format!("at = [{across}, {down}]"))
    }

    pub(crate) fn troll_holding(self, place: &str, kind: &str) -> Self {
        self.put(place, "troll").with(&format!("holding = [\"{kind}\"]"))
    }

    pub(crate) fn world(&self) -> World {
        World::parse(&self.text).unwrap_or_else(|error| panic!("{error}"))
    }

    pub(crate) fn play(&self) -> Game {
        Game::new(&self.world(), "normal", 1)
    }

    pub(crate) fn games(&self, count: u64) -> impl Iterator<Item = Game> + use<> {
        let world = self.world();
        (0..count).map(move |seed| Game::new(&world, "normal", seed))
    }

    /// The percentage of 1,000 seeds for which `trial` holds.
    pub(crate) fn percent(&self, trial: impl Fn(&mut Game) -> bool) -> usize {
        self.games(1000).map(|mut game| usize::from(trial(&mut game))).sum::<usize>() / 10
    }
}

pub(crate) struct Game {
    run: Run,
    pub(crate) last: Reply,
}

impl Game {
    pub(crate) fn new(world: &World, level: &str, seed: u64) -> Self {
        let run = world.start(level, seed).unwrap();
        Self { last: run.opening().clone(), run }
    }

    pub(crate) fn send(&mut self, line: &str) -> &Reply {
        self.last = self.run.send(line);
        &self.last
    }

    /// Sends each of some lines, parted by ` / `. None may be refused.
    #[track_caller]
    pub(crate) fn does(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(" / ") {
            assert!(self.send(line).ok, "`{line}` was refused: {}", self.last.text);
        }
        self
    }

    /// The line is refused in these words, and changes nothing.
    #[track_caller]
    pub(crate) fn refuses(&mut self, line: &str, words: &str) -> &mut Self {
        let before = self.facts();
        assert!(!self.send(line).ok, "`{line}` was not refused: {}", self.last.text);
        assert_eq!(self.facts(), before, "`{line}` cost something");
        self.says(words)
    }

    #[track_caller]
    pub(crate) fn says(&mut self, words: &str) -> &mut Self {
        assert_has(&self.last.text, words);
        self
    }

    /// All that the last reply tells of the game, apart from its words.
    pub(crate) fn facts(&self) -> Value {
        let mut facts: Value = serde_json::from_str(&self.last.to_json()).unwrap();
        facts.as_object_mut().unwrap().retain(|key, _| !matches!(key.as_str(), "text" | "ok" | "offer"));
        facts
    }

    pub(crate) fn sight(&self, kind: &str) -> Vec<Value> {
        self.facts()["here"].as_array().unwrap().iter().filter(|thing| thing["kind"] == kind).cloned().collect()
    }

    pub(crate) fn count(&self, kind: &str) -> usize {
        self.sight(kind).len()
    }

    pub(crate) fn distances(&self, kind: &str) -> Vec<u64> {
        self.sight(kind).iter().map(|thing| thing["distance"].as_u64().unwrap()).collect()
    }

    pub(crate) fn door(&self, label: &str) -> Value {
        self.sight("door").into_iter().find(|door| door["label"] == label).unwrap()
    }

    pub(crate) fn status(&self, name: &str) -> Value {
        self.facts()["status"][name].clone()
    }

    /// Sorted, and parted by spaces.
    pub(crate) fn held(&self) -> String {
        let mut held = self.last.inventory.clone();
        held.sort();
        held.join(" ")
    }

    pub(crate) fn place(&self) -> &str {
        &self.last.place
    }

    /// The commands that the last reply names.
    pub(crate) fn offers(&self) -> Vec<String> {
        self.last.text.split('`').skip(1).step_by(2).map(str::to_owned).collect()
    }
}
