//! The maze in words. This file has the phrases that the others share.

mod ending;
mod events;
mod hindsight;
mod memory;
mod oddities;
mod refusals;
mod rogue;
mod things;
mod view;

use super::MazeGame;
use super::model::{Bar, Exit, Family, GOLD, Hearing, Kind, KindId, Level, Maze, PlaceId, TROLL, Trait, tally};
use super::words::Look;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Reply, help};
use crate::engine::text::{Block, Tone, a, agree, count, list, some};

pub(super) fn maze_summary(maze: &Maze) -> String {
    maze.summary.clone().unwrap_or_else(|| format!("A maze of {}.", count(maze.rooms().count(), "room", "rooms")))
}

pub(super) fn guide() -> Vec<Block> {
    let [gold, potion, axe] = [Tone::Gold.mark("gold"), Tone::Noun.mark("potion"), Tone::Noun.mark("axe")];
    let troll = Tone::Danger.mark("troll");
    let rules = format!(
        "Find all the {gold} and drop it at home. You can hold five things, and you have one life. \
         Only doors take time: each one moves every {troll}. A troll destroys any pile of two or more pieces, \
         unless a {potion} lies on it. An armed troll throws at whoever walks in holding gold: \
         hold an {axe} to throw first, or a potion to escape."
    );
    help::overview(rules, &super::words::TABLE.grammar)
}

/// How many of a kind a level starts with.
fn dealt(maze: &Maze, level: &Level, kind: KindId) -> usize {
    level.counts[kind] + maze.fixtures.iter().filter(|fixture| fixture.kind == kind).count()
}

fn creatures_dealt(maze: &Maze, level: &Level) -> impl Iterator<Item = KindId> {
    maze.kinds.ids().filter(|&kind| maze.kinds[kind].family == Family::Creature && dealt(maze, level, kind) > 0)
}

/// The first kind on a level that has `quality`, else the first creature. With none, it is the troll.
fn leading_kind(maze: &Maze, level: &Level, quality: Trait) -> KindId {
    let present = || creatures_dealt(maze, level);
    present().find(|&kind| maze.kinds[kind].has(quality)).or_else(|| present().next()).unwrap_or(TROLL)
}

pub(super) fn level_summary(maze: &Maze, level: &Level) -> String {
    if let Some(rogue) = level.rogue {
        return rogue::level_summary(rogue);
    }
    let total = |kind: KindId| dealt(maze, level, kind);
    let gold = total(GOLD) + maze.fixtures.iter().map(|fixture| fixture.gold).sum::<usize>();
    let armed = match level.armed + maze.fixtures.iter().filter(|fixture| fixture.weapon.is_some()).count() {
        0 => String::new(),
        armed => format!(" ({armed} armed)"),
    };
    let ears = match level.hearing {
        Hearing::Keen => "you hear them all",
        Hearing::Dull => "you hear most",
        Hearing::None => "you hear nothing",
    };
    let foe = leading_kind(maze, level, Trait::Wields);
    let Kind { one, many, .. } = &maze.kinds[foe];
    match total(foe) {
        0 => format!("{gold} gold, no {many}"),
        foes => format!("{gold} gold, {foes} {}{armed}; {ears}", agree(foes, one, many)),
    }
}

impl MazeGame {
    pub(super) fn tell_look(&self, look: Look) -> Reply {
        match look {
            Look::View => self.tell_view(),
            Look::Kind(kind) => self.tell_kind(kind),
            Look::Door(exit) => self.tell_door(exit),
            Look::Doors => self.tell_doors(),
            Look::Place(place) if self.is_rogue() => self.tell_rogue_place(place),
            Look::Place(place) => self.tell_place(place),
            Look::Whereabouts(GOLD) if self.is_rogue() && self.glints().is_empty() => Reply::of(self.tell_ledger()),
            Look::Whereabouts(kind) => self.tell_whereabouts(kind),
            Look::Listen(exit) => self.tell_sounds(exit),
            Look::Inventory => self.tell_inventory(),
            Look::Journal if self.is_rogue() => self.tell_rogue_journal(),
            Look::Journal => self.tell_journal(),
            Look::Terms => Reply::of(self.draw.tell_all(self.state.rogue.kit)),
            Look::Kit(kit) => self.draw.show_kit(kit),
            Look::Troll(id) => self.tell_troll(id),
            Look::Trolls => self.tell_trolls(),
            Look::Flood => self.tell_flood(),
            Look::Pacing => Reply::say(format!(
                "There is no need to count paces: name a thing, and you walk to it. {}",
                self.try_this()
            )),
            Look::Hint => self.tell_hint(),
        }
    }

    pub(super) fn tone(&self, kind: KindId) -> Tone {
        match self.kinds[kind].family {
            Family::Gold => Tone::Gold,
            Family::Creature => Tone::Danger,
            Family::Potion | Family::Item | Family::Room => Tone::Noun,
        }
    }

    pub(super) fn door_state(&self, exit: Exit) -> &'static str {
        match self.state.bar(exit) {
            None => "open",
            Some(Bar::Stuck) => "stuck",
            Some(Bar::Locked) => "locked",
            Some(Bar::Sealed(_)) => "sealed",
            Some(Bar::Flooded) => self.peril().state,
        }
    }

    /// What the doors are that can shut gold away in this game, and what opens them.
    fn bars_and_tools(&self) -> (&'static str, &'static str) {
        let any = |wanted: Bar| self.state.bars.values().any(|&bar| bar == wanted);
        match (any(Bar::Stuck), any(Bar::Locked)) {
            (true, true) => ("stuck or locked", "axe or key"),
            (false, true) => ("locked", "key"),
            (_, false) => ("stuck", "axe"),
        }
    }

    /// The kind that prose speaks of as lying in wait.
    pub(super) fn ambusher(&self) -> &Kind {
        &self.maze.kinds[leading_kind(&self.maze, &self.level, Trait::Wields)]
    }

    /// The kind that prose speaks of as coming for a pile.
    fn spoiler(&self) -> &Kind {
        &self.maze.kinds[leading_kind(&self.maze, &self.level, Trait::Spoils)]
    }

    /// One of several ways to say a thing. It changes with the turn, and is the same in a replay.
    fn vary<'a, S: AsRef<str>>(&self, lines: &'a [S]) -> &'a str {
        let nth = (self.seed % 1000) as usize + self.state.turn as usize;
        lines.get(nth % lines.len().max(1)).map_or("", AsRef::as_ref)
    }

    /// "the troll"
    fn the(&self, kind: KindId) -> String {
        format!("the {}", self.tone(kind).mark(&self.kinds[kind].label))
    }

    /// "a piece of gold", "two axes"
    fn some(&self, kind: KindId, n: usize) -> String {
        self.tone(kind).mark(some(n, &self.kinds[kind].one, &self.kinds[kind].many))
    }

    /// "two pieces of gold and an axe"
    fn several(&self, kinds: impl IntoIterator<Item = KindId>) -> String {
        self.counted(&tally(kinds))
    }

    fn counted(&self, counts: &[(KindId, usize)]) -> String {
        list(&counts.iter().map(|&(kind, n)| self.some(kind, n)).collect::<Vec<_>>(), "and")
    }

    /// "an axe", unmarked, for use inside other marks.
    fn one(&self, kind: KindId) -> String {
        a(&self.kinds[kind].one)
    }

    fn door(&self, exit: Exit) -> String {
        Tone::Noun.mark(["door ", self.maze.label(exit)].concat())
    }

    /// "door A", "doors A and B"
    fn doors(&self, exits: &[Exit], conjunction: &str) -> String {
        let labels: Vec<String> = exits.iter().map(|&exit| Tone::Noun.mark(self.maze.label(exit))).collect();
        let plural = conjunction == "and" && exits.len() > 1;
        format!("{} {}", agree(if plural { 2 } else { 1 }, "door", "doors"), list(&labels, conjunction))
    }

    fn place_name(&self, place: PlaceId) -> String {
        Tone::Place.mark(&self.maze.places[place].name)
    }
}
