//! What `status` adds on a `rogue` level. All of it is in the status bar, the journal or the opening too.

use serde::Serialize;

use crate::engine::play::Terms;
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Bar, Dials, GOLD, Habit, KindId, PlaceId, Trait};

#[derive(Clone, Serialize)]
pub(crate) struct RogueStatus {
    #[serde(flatten)]
    pub(crate) terms: Terms,
    pub(crate) quota: usize,
    /// Turns until the next room is lost, and until a thief could be at home.
    next_flood: Option<u32>,
    pub(crate) thief: Option<u32>,
    /// How many pieces at home are safe from it.
    pub(crate) guarded: usize,
    /// The pieces that the next bribe takes.
    pub(crate) bribe: usize,
    /// Whether the next kill leaves the axe whole.
    pub(crate) edge: bool,
    /// Whether waiting would begin a stand-off.
    pub(crate) stalked: bool,
    /// The door that `back` takes, and the troll of a stand-off.
    pub(crate) back: Option<String>,
    pub(crate) foe: Option<String>,
    pub(crate) worth_held: i64,
    pub(crate) worth_home: i64,
    /// The pieces that the ledger places, and those that it does not.
    pub(crate) gold_listed: usize,
    pub(crate) gold_unlisted: usize,
    /// How many trolls are in the maze, and those of them that are known.
    pub(crate) trolls_left: usize,
    pub(crate) trolls: Vec<KnownTroll>,
    /// Only in the reply to `journal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) journal: Option<Box<Journal>>,
}

#[derive(Clone, Serialize)]
pub(crate) struct KnownTroll {
    pub(crate) name: String,
    pub(crate) habit: Habit,
    /// For a round, the end that comes first in the file, so as not to tell which way it is walking.
    pub(crate) lair: String,
    pub(crate) asleep: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Journal {
    pub(crate) traits: Dials,
    /// What they would come to with each of `kits`.
    pub(crate) kit_traits: Vec<Dials>,
    /// Home first, and then every dry place.
    pub(crate) places: Vec<JournalPlace>,
}

#[derive(Clone, Serialize)]
pub(crate) struct JournalPlace {
    pub(crate) name: String,
    pub(crate) corridor: bool,
    /// The turn from which it is lost. Home has none.
    pub(crate) floods: Option<u32>,
    /// False for a room that may have gold which is not listed.
    pub(crate) seen: bool,
    /// What a piece found there is likely to be worth, and the worth of each that is known of.
    pub(crate) worth: i64,
    pub(crate) gold: Vec<i64>,
    /// The thing to carry, if it is dark.
    pub(crate) needs: Option<String>,
    pub(crate) doors: Vec<JournalDoor>,
}

#[derive(Clone, Serialize)]
pub(crate) struct JournalDoor {
    pub(crate) label: String,
    pub(crate) to: String,
    /// The thing that opens it, if it is stuck or locked.
    pub(crate) needs: Option<String>,
}

pub(super) fn status(game: &MazeGame) -> RogueStatus {
    let name = |place: PlaceId| game.maze.places[place].name.clone();
    let known =
        game.living_trolls().map(|(id, _)| (game.troll(id), game.character(id))).filter(|(troll, _)| troll.is_known);
    let held = game.state.hands.iter().filter(|item| item.kind == GOLD);
    RogueStatus {
        terms: game.draw.terms(game.state.rogue.kit),
        quota: game.quota(),
        next_flood: game.next_flood().map(|(_, turns)| turns),
        thief: game.nearest_thief().map(|(_, turns)| turns),
        guarded: game.guarded_pieces(),
        bribe: game.bribe(),
        edge: game.has_an_edge(),
        stalked: game.would_be_challenged(None),
        back: game.state.came_by.map(|exit| game.maze.label(exit).to_owned()),
        foe: game.standoff_troll().map(|id| game.character(id).name.clone()),
        worth_held: held.map(|piece| game.worth(piece.tier)).sum(),
        worth_home: game.rogue_points().gold,
        gold_listed: game.state.rogue.ledger.values().map(Vec::len).sum(),
        gold_unlisted: game.unlisted_gold(),
        trolls_left: game.living_trolls().count(),
        trolls: known
            .map(|(troll, character)| KnownTroll {
                name: character.name.clone(),
                habit: character.habit,
                lair: name(troll.lair.min(troll.other_end)),
                asleep: troll.is_asleep,
            })
            .collect(),
        journal: game.is_journal_open.then(|| Box::new(journal(game))),
    }
}

fn journal(game: &MazeGame) -> Journal {
    let tool = |quality: Trait| {
        let kind: Option<KindId> = game.kinds.ids().find(|&kind| game.kinds[kind].has(quality));
        kind.map_or_else(|| "nothing".to_owned(), |kind| game.kinds[kind].name.clone())
    };
    let rooms: Vec<PlaceId> = game.maze.rooms().filter(|room| game.state.rogue.floods.contains_key(room)).collect();
    let place = |id: PlaceId| {
        let place = &game.maze.places[id];
        let exits = place.exits.iter().copied().filter(|&exit| game.state.bar(exit) != Some(Bar::Flooded));
        JournalPlace {
            name: place.name.clone(),
            corridor: place.corridor,
            floods: game.state.rogue.floods.get(&id).copied(),
            seen: !game.is_unexplored(id) && !game.state.seen.get(&id).is_some_and(|seen| seen.unlit),
            worth: game.worth(game.tier_among(id, &rooms)),
            gold: game.state.rogue.ledger.get(&id).into_iter().flatten().map(|&tier| game.worth(tier)).collect(),
            needs: game.room_is(id, Trait::Dark).then(|| tool(Trait::Lights)),
            doors: exits
                .map(|exit| JournalDoor {
                    label: game.maze.label(exit).to_owned(),
                    to: game.maze.places[game.maze.beyond(exit).place].name.clone(),
                    needs: game.state.bar(exit).and_then(Bar::tool).map(tool),
                })
                .collect(),
        }
    };
    let dry = game.state.rogue.floods.keys().copied().filter(|&id| game.turns_until_flood(id) > 0);
    let offered = game.draw.offered.iter().filter(|_| game.needs_a_kit());
    Journal {
        traits: game.dials,
        kit_traits: offered.map(|&kit| game.dials_with(Some(kit))).collect(),
        places: [game.maze.home].into_iter().chain(dry).map(place).collect(),
    }
}
