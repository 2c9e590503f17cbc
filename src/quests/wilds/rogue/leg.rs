//! A leg: one map, a few days, and no beasts. It ends when the treasure is home.

use std::sync::Arc;

use super::Expedition;
use super::deal::Deal;
use super::dials::{DIALS, Dials};
use super::file::Level;
use super::state::{Fate, State};
use super::travel::DAY;
use crate::engine::play::{Adventurer, Brief, Debrief, Dial, Dice, Draw, Effect, LegInfo, Legs, Mark, marks_of};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, count, figure};
use crate::quests::wilds::tables::Wilds;

/// The `difficulty` of the treasure.
const RARITY: Dial = Dial::new("rarity", 30, 0..=100);
/// The days that cost one health, and the health that being snowed in costs.
const STAMINA: Dial = Dial::new("stamina", 4, 1..=99);
const CHILL: Dial = Dial::new("chill", 3, 0..=20);
/// What each point of lost health adds to the time of a walk, in hundredths.
const LIMP: Dial = Dial::new("limp", 4, 0..=30);
const LEG_DIALS: &[Dial] = &[RARITY, STAMINA, CHILL, LIMP];
const UNUSED: &[&str] = &["health", "stalk", "coins", "bounty", "extra", "quota", "first", "lairs", "beasts"];

/// The season is this many days longer than an ordinary walker would need who knew the spot. `days` adds to it.
const SLACK: i64 = 4;
/// A country with no room for the map is made again, this often at most.
const COUNTRIES: u64 = 20;
const COUNTRY_DICE: u64 = 1003;

const MARKS: &[Mark<Expedition>] = &[
    ("dug in vain", |game| game.state.wrong_digs > 0),
    ("snowed in", |game| game.state.fate == Some(Fate::Snowed)),
    ("gossiped", |game| !game.state.rumours.is_empty()),
    ("early", |game| game.has_enough_home() && game.days_left() >= 4),
];

#[derive(Clone, Copy)]
pub(super) struct Leg {
    adventurer: Adventurer,
    stamina: i64,
    chill: i64,
    slowness: i64,
}

pub(super) fn legs(wilds: &Arc<Wilds>) -> Legs {
    let idle_verbs = &["beasts", "hunt", "odds", "wager", "rest"];
    let info = LegInfo { idle_verbs, can_kill: false, ..LegInfo::new(LEG_DIALS, DIALS, UNUSED, MARKS) };
    Legs::new(info, Arc::clone(wilds), deal)
}

fn deal(wilds: Arc<Wilds>, brief: &Brief, saved: Option<State>) -> Result<Expedition, String> {
    let (adventurer, mut brief) = (brief.adventurer, brief.clone());
    let slowness = adventurer.wounds() * brief.value(&LIMP);
    let usual_coins = Dials::of(&Draw::default(), None).coins;
    let traits = vec![("pace", slowness), ("coins", adventurer.coins - usual_coins)];
    brief.effects.push(Effect { traits, ..Effect::default() });
    let draw = Draw::of_leg(&brief, DIALS);
    let (dials, rarity) = (Dials::of(&draw, None), brief.value(&RARITY));
    let mut seeds = (0..COUNTRIES).map(|nth| Dice::new(brief.seed, &[COUNTRY_DICE, nth]).seed());
    let deal = seeds.find_map(|seed| Deal::of_one_map(&wilds, &dials, rarity, seed)).ok_or("its map can't be drawn")?;
    let leg = Leg { adventurer, stamina: brief.value(&STAMINA), chill: brief.value(&CHILL), slowness };
    let (deal, mut level) = (Arc::new(deal), Level { name: brief.level.clone(), hp: adventurer.health, season: 1 });
    // A saved game has its season.
    if saved.is_none() {
        let ordinary =
            Expedition::with_deal(Arc::clone(&wilds), level.clone(), Draw::default(), Arc::clone(&deal), 0, None)?;
        level.season = ordinary.shortest_season() + SLACK;
    }
    Ok(Expedition { leg: Some(leg), ..Expedition::with_deal(wilds, level, draw, deal, brief.seed, saved)? })
}

impl Leg {
    pub(super) fn debrief(&self, game: &Expedition) -> Debrief {
        let chill = if game.state.fate == Some(Fate::Snowed) && !game.is_home() { self.chill } else { 0 };
        Debrief {
            health: self.adventurer.tired_by(game.state.hours / (DAY * self.stamina) + chill),
            coins: self.adventurer.coins - (game.dials.coins - game.coins()),
            risk: 0,
            marks: marks_of(MARKS, game),
        }
    }

    pub(super) fn tell_goal(&self, game: &Expedition) -> String {
        let wounds = match self.slowness {
            0 => String::new(),
            slowness => format!(" Your wounds slow you by {slowness}%."),
        };
        let rumours = match game.dials.price {
            0 => "are free".to_owned(),
            price => format!("cost {}", figure(price as usize, "coin")),
        };
        format!(
            "Find the landmark on your map among others like it, dig at the cross, and `go home` before the snow. \
             You lose 1 health in {}, and {} if you are snowed in.{wounds} In a hamlet, `rumours` {rumours}.",
            count(self.stamina as usize, "day", "days"),
            self.chill
        )
    }

    pub(super) fn tell_opening(&self, game: &Expedition) -> Reply {
        let verbs = "`seek` sets you off, `go to` a place compares it with the map, and `dig` digs. \
            In a picture, xx is the cross on the map, and you on the land.";
        let goal = format!("{} {}", self.tell_goal(game), game.tell_snow());
        Reply::of(vec![Block::prose(goal), game.list_maps(), Block::prose(verbs)])
    }
}
