//! A leg: a new maze of a few rooms, under the rules of `rogue`, with this file's named trolls.

use std::sync::Arc;

use toml::de::DeTable;

use super::generate::generate;
use super::model::{DIALS, Dials, GOLD, Level, Maze, PERILS, RogueLevel, State, TROLL};
use super::{MazeGame, file};
use crate::engine::play::{Adventurer, Brief, Debrief, Dial, Dice, Draw, Effect, LegInfo, Legs, Mark, marks_of};
use crate::engine::prompt::Reply;
use crate::engine::sort::SortOn;
use crate::engine::text::{Block, Tone, count, figure, number};
use crate::engine::worldfile::{Diagnostics, Table};

const ROOMS: Dial = Dial::new("rooms", 7, 6..=8);
/// The place in [`PERILS`] of what takes the rooms.
const PERIL: Dial = Dial::new("peril", 0, 0..=2);
/// The turns that cost one health, and the lost health that costs one hand.
const STAMINA: Dial = Dial::new("stamina", 8, 2..=99);
const GRIP: Dial = Dial::new("grip", 4, 2..=99);
/// The coins that each piece beyond the quota earns.
const SHARE: Dial = Dial::new("share", 1, 0..=20);
const LEG_DIALS: &[Dial] = &[ROOMS, PERIL, STAMINA, GRIP, SHARE];

/// Before any dial is turned.
const PIECES: usize = 12;
const TROLLS: usize = 2;
const QUOTA: usize = 5;
const FLOOD: [u32; 2] = [8, 28];
const CAST_DICE: u64 = 21;

const MARKS: &[Mark<MazeGame>] = &[
    ("killed a troll", |game| game.state.kills > 0),
    ("paid a troll", |game| game.state.rogue.bribes > 0),
    ("robbed", |game| game.state.rogue.stolen > 0),
    ("greedy", |game| game.surplus() >= 3),
];

#[derive(Clone, Copy)]
pub(super) struct Leg {
    adventurer: Adventurer,
    stamina: i64,
    share: i64,
    hands_lost: i64,
}

/// Nothing, for a maze with no named trolls.
pub(super) fn legs(maze: &Arc<Maze>) -> Option<Legs> {
    let stars: Vec<String> = maze.cast.iter().map(|troll| troll.name.clone()).collect();
    let info = LegInfo { stars, ..LegInfo::new(LEG_DIALS, DIALS, &[], MARKS) };
    (!maze.cast.is_empty()).then(|| Legs::new(info, Arc::clone(maze), deal))
}

fn new_maze(brief: &Brief) -> Option<Maze> {
    let text = generate(brief.value(&ROOMS) as usize, brief.seed);
    let tree = DeTable::parse(&text).ok()?;
    let mut table = Table::new("", tree.get_ref(), 0..0);
    // The trolls come from the lender, and the level is made here.
    for unused in ["format", "kind", "borrow", "level"] {
        while table.get(unused).is_some() {}
    }
    file::read(table, &mut Diagnostics::in_play())
}

fn deal(lender: Arc<Maze>, brief: &Brief, saved: Option<State>) -> Result<MazeGame, String> {
    let (adventurer, mut brief) = (brief.adventurer, brief.clone());
    let hands_lost = adventurer.wounds() / brief.value(&GRIP);
    brief.effects.push(Effect { traits: vec![("hands", -hands_lost)], ..Effect::default() });
    let draw = Draw::of_leg(&brief, DIALS);

    let mut cast = lender.cast.clone();
    if let Some(star) = &brief.star {
        // With no more in the cast than are dealt, the star is sure of a part.
        Dice::new(brief.seed, &[CAST_DICE]).shuffle(&mut cast);
        cast.sort_on(|troll| troll.name != *star);
        cast.truncate(TROLLS.saturating_add_signed(Dials::of(&draw, None).trolls as isize));
    }
    let maze = Maze { cast, ..new_maze(&brief).ok_or("its maze can't be made")? };
    let rogue = RogueLevel { quota: QUOTA, flood: FLOOD, peril: PERILS[brief.value(&PERIL) as usize].1 };
    let counts = vec![0; maze.kinds.0.len()];
    let mut level = Level { name: brief.level.clone(), counts, rogue: Some(rogue), ..Level::default() };
    (level.counts[GOLD], level.counts[TROLL]) = (PIECES, TROLLS);

    let leg = Leg { adventurer, stamina: brief.value(&STAMINA), share: brief.value(&SHARE), hands_lost };
    Ok(MazeGame { leg: Some(leg), ..MazeGame::with_draw(Arc::new(maze), level, draw, brief.seed, saved)? })
}

impl Leg {
    pub(super) fn debrief(&self, game: &MazeGame) -> Debrief {
        Debrief {
            health: self.adventurer.tired_by(i64::from(game.state.turn) / self.stamina),
            coins: self.adventurer.coins + self.share * game.surplus() as i64,
            risk: 0,
            marks: marks_of(MARKS, game),
        }
    }

    /// How health and coins count here.
    pub(super) fn tell_terms(&self) -> String {
        let wounds = match self.hands_lost as usize {
            0 => String::new(),
            hands => format!(" Your wounds cost you {}.", count(hands, "hand", "hands")),
        };
        let share = match self.share as usize {
            0 => String::new(),
            coins => format!(" Each piece over the quota earns {}.", figure(coins, "coin")),
        };
        format!("Every {} turns cost 1 health.{share}{wounds}", self.stamina)
    }

    pub(super) fn tell_opening(&self, game: &MazeGame) -> Reply {
        let gold = Tone::Gold.mark(format!("{} gold", game.quota()));
        let goal = format!(
            "Bring {gold} back here, and `retire`. You can hold {} things. {}",
            number(game.capacity()),
            self.tell_terms()
        );
        Reply::of([vec![Block::prose(goal)], game.tell_ledger(), vec![Block::prose(game.tell_first_steps())]].concat())
    }
}
