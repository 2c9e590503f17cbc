//! The ledger, the order of the flood, and the question of one more trip.

use crate::engine::prompt::Reply;
use crate::engine::sort::SortOn;
use crate::engine::text::{Block, Tone, a, capital, count, figure, list};
use crate::quests::maze::MazeGame;
use crate::quests::maze::advice::Suggestion;
use crate::quests::maze::model::{Fate, GOLD, Habit, PlaceId, Trait};
use crate::quests::maze::rules::Reached;

/// The most rooms that one sentence names.
const ROOMS_TOLD: usize = 16;

impl MazeGame {
    /// The places with known gold that can still be got to, in the order that they will be lost.
    fn listed_places(&self) -> Vec<PlaceId> {
        let in_time = self.ways_with_any_tool().into_iter().map(|way| way.place);
        let mut places: Vec<PlaceId> = in_time.filter(|place| self.state.rogue.ledger.contains_key(place)).collect();
        places.sort_on(|&place| self.floods_on(place));
        places
    }

    /// "3 away, floods in 9; stuck door"
    fn prospect(&self, place: PlaceId, ways: &[Reached]) -> String {
        let clock = format!("{} in {}", self.peril().verb, self.turns_until_flood(place));
        let (way, tool) = (ways.iter().find(|way| way.place == place), self.tool_needed_for(place));
        let any_way = self.ways_with_any_tool().into_iter().find(|way| way.place == place);
        let mut notes = vec![match (way.or(any_way.as_ref()), tool) {
            (None, _) => format!("{clock}: too late"),
            (Some(way), _) if way.turns == 0 => format!("here, {clock}"),
            (Some(way), Some(tool)) => {
                format!("{} away, {clock}; needs {}", way.turns, a(&self.kinds[self.tool_for(tool)].one))
            }
            (Some(way), None) if way.shut > 0 && self.dials.picks == 0 => {
                format!("{} away, {clock}; shut door", way.turns)
            }
            (Some(way), None) => format!("{} away, {clock}", way.turns),
        }];
        let on_the_way = self.route_among(ways, place).into_iter().flatten().map(|exit| self.maze.beyond(exit).place);
        let mut on_the_way = on_the_way.filter(|other| *other != place && self.state.rogue.ledger.contains_key(other));
        notes.extend(on_the_way.next_back().map(|other| format!("past {}", self.maze.places[other].name)));
        notes.extend(self.room_is(place, Trait::Dark).then(|| "dark".to_owned()));
        let keepers = self.living_trolls().map(|(id, _)| id);
        let keepers = keepers.filter(|&id| self.troll(id).lair == place && self.character(id).habit != Habit::Round);
        let is_listed = self.state.rogue.ledger.contains_key(&place);
        notes.extend(keepers.filter_map(|id| match self.troll(id).is_known {
            true => Some(self.troll_name(id)),
            false => is_listed.then(|| Tone::Danger.mark("troll")),
        }));
        notes.dedup();
        notes.join("; ")
    }

    pub(crate) fn tell_ledger(&self) -> Vec<Block> {
        let ways = self.dry_ways();
        let line = |place: PlaceId| {
            let tiers = &self.state.rogue.ledger[&place];
            let gold = Tone::Gold.mark(format!("{} at {}", tiers.len(), self.worths(tiers)));
            Block::prose(format!("{}: {gold}, {}", self.place_name(place), self.prospect(place, &ways)))
        };
        let lines: Vec<Block> = self.listed_places().into_iter().map(line).collect();
        let heading = if lines.is_empty() { "The ledger has no gold within reach." } else { "The ledger has gold in:" };
        let unseen = self.unseen_rooms().len();
        let unlisted = match self.unlisted_gold() {
            0 => None,
            pieces if unseen == 0 || self.dials.ledger == 100 => {
                Some(format!("Trolls have made off with {}.", count(pieces, "piece", "pieces")))
            }
            pieces => Some(format!(
                "{} unlisted, and {} unseen.",
                capital(&count(pieces, "piece is", "pieces are")),
                count(unseen, "room", "rooms")
            )),
        };
        let laden = self.living_trolls().filter(|&(id, body)| body.gold > 0 && self.troll(id).is_known);
        let purses: Vec<String> =
            laden.map(|(id, body)| format!("{} has {}", self.troll_name(id), body.gold)).collect();
        let purses = (!purses.is_empty()).then(|| format!("{}.", list(&purses, "and")));
        let rest =
            Some(purses.into_iter().chain(unlisted).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty());
        [Block::prose(heading)].into_iter().chain(lines).chain(rest.map(Block::prose)).collect()
    }

    /// The dry rooms that the player knows nothing of, in the order that they will be lost.
    fn unseen_rooms(&self) -> Vec<PlaceId> {
        let was_dark = |room: PlaceId| {
            self.state.seen.get(&room).is_some_and(|seen| seen.unlit) && !self.state.rogue.ledger.contains_key(&room)
        };
        self.rooms_to_flood().into_iter().filter(|&room| self.is_unexplored(room) || was_dark(room)).collect()
    }

    pub(crate) fn tell_rogue_journal(&self) -> Reply {
        let mut blocks = self.tell_ledger();
        let ways = self.ways_with_any_tool();
        let unseen = self.unseen_rooms().into_iter().filter_map(|room| {
            let away = ways.iter().find(|way| way.place == room)?.turns;
            Some(format!("{} {away}/{}", self.place_name(room), self.turns_until_flood(room)))
        });
        let unseen: Vec<String> = unseen.take(ROOMS_TOLD).collect();
        blocks.extend(
            (!unseen.is_empty())
                .then(|| Block::prose(format!("Unseen (turns away/turns left): {}.", unseen.join(", ")))),
        );
        let things = self.state.seen.keys().filter_map(|&place| {
            let things: Vec<_> = self.left_in(place).iter().copied().filter(|&(kind, _)| kind != GOLD).collect();
            (!things.is_empty()).then(|| format!("{} in {}", self.counted(&things), self.place_name(place)))
        });
        let things: Vec<String> = things.collect();
        blocks.extend((!things.is_empty()).then(|| Block::prose(format!("You left {}.", things.join("; ")))));
        blocks.push(Block::gap());
        blocks.extend(self.troll_entries());
        Reply::of(blocks)
    }

    pub(crate) fn tell_flood(&self) -> Reply {
        let when = |room: PlaceId| format!("{} in {}", self.place_name(room), self.turns_until_flood(room));
        let rooms: Vec<String> = self.rooms_to_flood().into_iter().take(ROOMS_TOLD).map(when).collect();
        Reply::say(format!(
            "The {} takes {}. A corridor goes a turn after the first of its rooms. The way home is never cut, \
             and the run ends in {}, when only home is left.",
            self.peril().noun,
            if rooms.is_empty() { "no more rooms".to_owned() } else { list(&rooms, "and") },
            figure(self.turns_to_spare() as usize, "turn")
        ))
    }

    pub(crate) fn tell_rogue_place(&self, place: PlaceId) -> Reply {
        let (name, ways) = (self.place_name(place), self.dry_ways());
        if self.turns_until_flood(place) == 0 {
            return Reply::say(format!("{name} is {}.", self.peril().state));
        }
        let route = self
            .route_among(&ways, place)
            .or_else(|| self.route_among(&self.ways_with_any_tool(), place))
            .unwrap_or_default();
        let stops: Vec<String> =
            route.iter().rev().skip(1).rev().map(|&exit| self.place_name(self.maze.beyond(exit).place)).collect();
        let mut facts = vec![match self.state.rogue.ledger.get(&place) {
            _ if place == self.maze.home => format!(
                "{name} is {} away, and has {}.",
                figure(route.len(), "turn"),
                Tone::Gold.mark(format!("{} gold", self.gold_home()))
            ),
            Some(tiers) => {
                format!("{name}: {} at {}, {}.", tiers.len(), self.worths(tiers), self.prospect(place, &ways))
            }
            None => format!("{name}: {}.", self.prospect(place, &ways)),
        }];
        facts.extend((!stops.is_empty()).then(|| format!("The way is by {}.", list(&stops, "and"))));
        let command = self.command_for(Suggestion::Travel(place));
        if self.route_to(place).is_none() {
            return Reply::say(facts.join(" "));
        }
        Reply::say(format!("{} `{command}` takes you there.", facts.join(" "))).offering(command)
    }

    /// After gold has come home: what stopping would give, what going on would risk, and what is left.
    pub(crate) fn tell_prospects(&self) -> Vec<Block> {
        let mut notes = Vec::new();
        if self.gold_home() >= self.quota() {
            let next = self.draw.with_bonus(self.dials.greed * (self.surplus() as i64 + 1));
            let time = if self.dials.haste > 0 {
                format!(", and each turn costs {}", self.draw.with_bonus(self.dials.haste))
            } else {
                String::new()
            };
            let score = Tone::Gold.mark(self.tell_rogue_score(Some(Fate::Won)).total().to_string());
            notes.push(format!(
                "`retire` now wins with {score}. One more piece would add {next} beyond its worth{time}."
            ));
        }
        let exposed = self.exposed_pieces(self.maze.home);
        notes.extend(self.nearest_thief().filter(|_| exposed > 0).map(|(id, turns)| {
            format!(
                "{} unguarded. If you are away more than {}, {} will take {}.",
                capital(&count(exposed, "piece is", "pieces are")),
                count(turns as usize, "turn", "turns"),
                if self.troll(id).is_known { self.troll_name(id) } else { Tone::Danger.mark("a thief") },
                match exposed.min(self.dials.bite as usize) {
                    1 => "your dearest".to_owned(),
                    pieces => format!("your {}", count(pieces, "dearest", "dearest")),
                }
            )
        }));
        let notes = (!notes.is_empty()).then(|| Block::prose(notes.join(" ")));
        let ledger =
            if self.gold_home() + self.state.lost() < self.state.gold { self.tell_ledger() } else { Vec::new() };
        ledger.into_iter().chain(notes).collect()
    }

    /// The known gold and then the unseen rooms, each with the turns that it has left.
    pub(crate) fn ledger_pane(&self) -> (String, Vec<(String, String)>) {
        let name = |place: PlaceId| self.maze.places[place].name.clone();
        let ways = self.ways_with_any_tool();
        let is_in_time = |place: &PlaceId| ways.iter().any(|way| way.place == *place);
        let listed = self.listed_places().into_iter().map(|place| {
            let tiers = &self.state.rogue.ledger[&place];
            let (least, is_mixed) = (tiers.last().copied().unwrap_or(0), tiers.first() != tiers.last());
            let gold =
                Tone::Gold.mark(format!("{}x{}{}", tiers.len(), self.worth(least), if is_mixed { "+" } else { "" }));
            (name(place), format!("{gold} {:>2}", self.turns_until_flood(place)))
        });
        let unseen = self.unseen_rooms().into_iter().filter(|room| self.unlisted_gold() > 0 && is_in_time(room));
        let unseen = unseen.map(|room| (name(room), format!("? {:>2}", self.turns_until_flood(room))));
        let title = format!("Gold; {} in", self.peril().verb);
        (title, listed.chain(unseen).collect())
    }
}
