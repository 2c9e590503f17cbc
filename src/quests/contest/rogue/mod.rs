//! The Contest's `rogue` level: five floors, each a row of five monsters that bend the bet.
//!
//! It has no walking, so it shares only the file, the wager and the verdict with the other levels. `ring` is the
//! arithmetic; `words` makes a command an action, `rules` makes that into events, and `prose` tells of them.

mod advice;
mod bot;
mod deal;
mod dials;
mod ending;
mod file;
mod leg;
mod looks;
mod odds;
#[cfg(test)]
mod properties;
mod prose;
mod ring;
mod rules;
mod state;
mod tricks;
mod verbs;
mod view;
mod vocabulary;
mod words;

use std::borrow::Cow;
use std::sync::Arc;

pub(super) use self::dials::DIALS;
use self::dials::Dials;
pub(super) use self::file::{Level, Power, Tricks};
use self::leg::Leg;
use self::rules::{Action, Event};
use self::state::{Fate, State};
use self::words::{Intent, Look, Refusal};
use super::floor::Thing;
use super::tables::Contest;
use crate::engine::play::{
    Command, Debrief, Deed, Dice, Draw, Ending, LevelInfo, Panes, Rules, Setup, Tally, View, World,
};
use crate::engine::prompt::Reply;
use crate::engine::text::Prose;
use crate::engine::worldfile::{Ladder, Prize};

const SUMMARY: &str = "25 monsters that bend the bet; new twists each deal";
const REVIEW_BUDGET: u64 = 150_000;

pub(super) fn add_levels(world: World, file: Arc<Contest>) -> World {
    let levels =
        file.rogue_levels.iter().map(|level| LevelInfo::rogue(&level.name, SUMMARY, &file.modifiers)).collect();
    world.with_legs(leg::legs(&file)).with_levels(levels, file, Gauntlet::new)
}

/// A `rogue` contest being played.
#[derive(Clone)]
struct Gauntlet {
    contest: Arc<Contest>,
    level: Arc<Level>,
    /// The file's ranks, at this level's prices.
    ranks: Arc<Ladder>,
    name: String,
    /// Deals the floors.
    seed: u64,
    /// Rolls the wagers. It is the seed, unless the game is a fork.
    luck: u64,
    draw: Draw,
    /// What the draw comes to, with the kit.
    dials: Dials,
    leg: Option<Leg>,
    state: State,
}

impl Gauntlet {
    fn new(contest: Arc<Contest>, setup: &Setup, saved: Option<State>) -> Result<Self, String> {
        setup.expect_no_counts()?;
        let level = setup.level_among(&contest.rogue_levels, |level| &level.name)?;
        let draw = Draw::new(&contest.modifiers, setup)?;
        Ok(Self { name: setup.name.clone(), ..Self::with_draw(contest, level, draw, setup.seed, None, saved)? })
    }

    fn with_draw(
        contest: Arc<Contest>,
        level: Level,
        draw: Draw,
        seed: u64,
        leg: Option<Leg>,
        saved: Option<State>,
    ) -> Result<Self, String> {
        if saved.as_ref().is_some_and(|state| !state.fits(&contest) || !draw.allows(state.kit)) {
            return Err("its state does not fit its contest".to_owned());
        }
        let priced = |rank: &Prize| Prize { name: rank.name.clone(), points: rank.points * level.ranks / 100 };
        let ranks = Arc::new(Ladder(contest.ranks.0.iter().map(priced).collect()));
        let (is_new, state) = (saved.is_none(), saved.unwrap_or_default());
        let (name, level, dials) = (String::new(), Arc::new(level), Dials::of(&draw, state.kit));
        let mut game = Self { contest, level, ranks, name, seed, luck: seed, draw, dials, leg, state };
        if is_new {
            game.state.hp = game.first_hp();
            game.deal_floor();
            game.draw.forced.into_iter().for_each(|kit| game.take_kit(kit));
        }
        Ok(game)
    }
}

impl Rules for Gauntlet {
    type State = State;
    type Look = Look;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Thing = view::Sighted;
    type Status = view::Status;
    type Bot = bot::GauntletBot;

    fn state(&self) -> &State {
        &self.state
    }

    fn fork(&self, luck: u64) -> Option<Self> {
        Some(Self { luck, ..self.clone() })
    }

    fn redeal_unseen(&self, luck: u64) -> Option<Self> {
        let (mut game, mut dice) = (Self { seed: luck, luck, ..self.clone() }, Dice::new(luck, &[]));
        game.state.row.iter_mut().for_each(|monster| monster.offset = deal::within(monster.veil, &mut dice));
        Some(game)
    }

    fn review_budget(&self) -> u64 {
        REVIEW_BUDGET
    }

    fn situation(&self) -> String {
        if self.state.kit.is_none() {
            return "choosing a kit".to_owned();
        }
        let strongest = (0..self.state.row.len()).max_by_key(|&nth| self.state.row[nth].hp);
        let foe = strongest
            .map(|nth| format!(", and the {} at {}", self.monster_name(nth), tricks::strength(&self.row()[nth])));
        format!("{} with {} hp{}", self.whereabouts(), self.state.hp, foe.unwrap_or_default())
    }

    fn truth(&self) -> Option<String> {
        self.tell_truth()
    }

    fn debrief(&self) -> Option<Debrief> {
        self.leg.map(|leg| leg.debrief(self))
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        self.meaning(command)
    }

    fn perform(&mut self, action: Action) -> Vec<Event> {
        self.apply(action)
    }

    fn give_up(&mut self) -> Vec<Event> {
        (self.state.fate, self.state.toss) = (Some(Fate::Abandoned), None);
        vec![Event::Ended(Fate::Abandoned)]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        Some(match *event {
            Event::TookKit(kit) => self.draw.kit_deed(kit),
            Event::Fought { kind, stakes, won, .. } => Deed::Wagered {
                foe: self.contest.name_of(Thing::Monster(kind)).to_owned(),
                stake: stakes.stake,
                chance: stakes.chance,
                won,
                could_kill: stakes.could_kill(),
            },
            Event::Used { treasure, .. } => {
                Deed::Spent { treasure: self.contest.name_of(Thing::Treasure(treasure)).to_owned() }
            }
            Event::Tossed { toss, won } => Deed::Tossed { points: toss.points, won },
            Event::Cleared if self.leg.is_none() => {
                Deed::ClearedLevel { level: self.state.cleared, score: self.tell_score().total() }
            }
            _ => return None,
        })
    }

    fn narrate(&self, events: &[Event], _: &Command<Self>) -> Reply {
        self.tell_events(events)
    }

    fn look(&mut self, look: Look) -> Reply {
        self.tell_look(look)
    }

    fn refuse(&self, refusal: Refusal) -> Reply {
        self.tell_refusal(refusal)
    }

    fn preview(&self, command: &Command<Self>) -> Option<Prose> {
        match self.meaning(command) {
            Ok(Intent::Do(Action::Stake { nth, stake }) | Intent::Look(Look::Stake { nth, stake }))
            | Err(Refusal::CouldKill { nth, stake }) => Some(self.tell_stake(nth, stake).into()),
            _ => None,
        }
    }

    fn opening(&self) -> Reply {
        self.tell_opening()
    }

    fn recap(&self) -> Reply {
        if self.state.turn == 0 {
            return self.tell_opening();
        }
        let mut reply = Reply::of(self.draw.tell_twists());
        reply.append(self.tell_view());
        reply
    }

    fn place(&self) -> Cow<'_, str> {
        super::prose::FLOORS[self.hall()].0.into()
    }

    fn turn(&self) -> u32 {
        self.state.turn
    }

    fn tally(&self) -> Tally {
        self.tell_score()
    }

    fn ending(&self) -> Option<Ending> {
        self.state.fate.map(|fate| self.tell_ending(fate))
    }

    fn view(&self) -> View<view::Sighted, view::Status> {
        self.seen()
    }

    fn panes(&self) -> Panes {
        self.tell_panes()
    }
}
