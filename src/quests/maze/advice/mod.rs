//! One good next step, from nothing but what the player knows. It backs `hint` and every "try this".

mod rogue;

use super::MazeGame;
use super::model::{Bar, Exit, GOLD, Hazard, Hearing, KindId, PlaceId, Target, Trait};
use super::words::Noun;
use crate::engine::play::{Dice, KitId};
use crate::engine::sort::SortOn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Suggestion {
    Throw(KindId, KindId),
    Take(KindId),
    Drop(KindId),
    DropAll(KindId),
    Go(Exit),
    Open(Exit),
    Travel(PlaceId),
    Wait,
    Retire,
    Kit(KitId),
    Pay,
    Scout,
    Loot(PlaceId),
    Haul,
    WaitUntilClear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Why {
    Standoff,
    GuardPile,
    BreakPile,
    Bank,
    Want(KindId),
    MakeRoom,
    Homeward,
    Remembered(KindId, PlaceId),
    Explore(PlaceId),
    Unlit(PlaceId),
    /// Something has to be put down first.
    Spare,
    Danger(Exit),
    Blocked,
    /// A thief may have dropped some.
    Search,
    /// Only stuck or locked doors are left, and nothing is known that opens them.
    NoAxe,
    Finished,
    /// The rest are only on a `rogue` level.
    NoKit,
    SafeAnswer,
    QuotaMet,
    Listed(PlaceId),
    Unlisted,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Advice {
    pub(super) step: Suggestion,
    pub(super) why: Why,
}

fn advise(step: Suggestion, why: Why) -> Option<Advice> {
    Some(Advice { step, why })
}

impl MazeGame {
    pub(super) fn advice(&self) -> Advice {
        if self.is_rogue() {
            return self.rogue_advice();
        }
        let advice = self.urgent().or_else(|| self.clutter()).or_else(|| self.worth_taking()).or_else(|| self.errand());
        advice.unwrap_or(Advice { step: Suggestion::Wait, why: Why::Search })
    }

    pub(super) fn command_for(&self, step: Suggestion) -> String {
        let name = |kind: KindId| &self.kinds[kind].name;
        match step {
            Suggestion::Throw(kind, at) => format!("throw {} at {}", name(kind), name(at)),
            Suggestion::Take(kind) => format!("take {}", name(kind)),
            Suggestion::Drop(kind) => format!("drop {}", name(kind)),
            Suggestion::DropAll(kind) if self.state.held(kind) == 1 => format!("drop {}", name(kind)),
            Suggestion::DropAll(kind) => format!("drop all {}", name(kind)),
            Suggestion::Go(exit) => format!("go {}", self.maze.label(exit)),
            Suggestion::Open(exit) => format!("open {}", self.maze.label(exit)),
            Suggestion::Travel(place) if place == self.maze.home => "go home".to_owned(),
            Suggestion::Travel(place) => format!("go {}", self.name_of(Noun::Place(place))),
            Suggestion::Wait => "wait".to_owned(),
            Suggestion::Retire => "retire".to_owned(),
            Suggestion::Kit(kit) => self.draw.kit_command(kit),
            Suggestion::Pay => "pay".to_owned(),
            Suggestion::Scout => "scout".to_owned(),
            Suggestion::WaitUntilClear => "wait until clear".to_owned(),
            Suggestion::Loot(place) => format!("loot {}", self.maze.places[place].name),
            Suggestion::Haul => "haul".to_owned(),
        }
    }

    /// Whether the gold in hand is all that is still to come.
    fn holds_the_last(&self) -> bool {
        self.gold_home() + self.state.held(GOLD) + self.state.lost() >= self.state.gold
    }

    /// Whether an ambush could come unheard, and find the player with no answer.
    pub(super) fn is_exposed(&self) -> bool {
        let unprotected = self.held_with(Trait::Kills).is_none() && self.weakest_potion().is_none();
        unprotected && self.level.armed > 0 && self.level.hearing != Hearing::Keen
    }

    fn has_more_to_see(&self) -> bool {
        self.state.seen.keys().any(|&place| self.explore(place).is_some())
    }

    fn has_guard(&self) -> bool {
        let at_home = self.state.seen.get(&self.maze.home).into_iter().flat_map(|seen| &seen.items);
        self.weakest_potion().is_some() || at_home.into_iter().any(|&(kind, _)| self.is_potion(kind))
    }

    fn urgent(&self) -> Option<Advice> {
        if let Some(foe) = self.standoff_foe() {
            return advise(Suggestion::Throw(self.held_with(Trait::Kills)?, foe.kind), Why::Standoff);
        }
        let carrying = self.state.held(GOLD) > 0;
        if self.is_home() && self.state.lost() > 0 && self.holds_the_last() {
            return advise(Suggestion::Retire, Why::Finished);
        }
        if self.is_home() && carrying && (self.has_guard() || self.holds_the_last()) {
            return advise(Suggestion::DropAll(GOLD), Why::Bank);
        }
        if self.is_home() && carrying && self.gold_home() == 0 {
            return advise(Suggestion::Drop(GOLD), Why::Bank);
        }
        if !self.is_home() || !self.has_unguarded_pile(self.maze.home) {
            return None;
        }
        match self.weakest_potion() {
            Some(potion) => advise(Suggestion::Drop(potion), Why::GuardPile),
            None => self.worth_taking().or_else(|| {
                // Only while the whole pile can be broken up, and there is still somewhere to look for a potion.
                let hopeful = self.has_more_to_see();
                advise(Suggestion::Take(GOLD), Why::BreakPile)
                    .filter(|_| hopeful && self.gold_home() <= self.free_hands())
            }),
        }
    }

    /// Whether to pick up `kind`. One hand is kept for a potion until there is one to guard the pile.
    fn wants(&self, kind: KindId) -> bool {
        let spare = self.free_hands() > usize::from(!self.has_guard());
        match kind {
            GOLD => spare && !(self.is_exposed() && self.state.held(GOLD) == 0 && self.has_more_to_see()),
            _ if self.is_potion(kind) => self.weakest_potion().is_none() && self.free_hands() > 0,
            _ if self.is_needed(kind) => self.state.held(kind) == 0 && self.free_hands() > 0,
            _ => spare && self.state.held(kind) == 0 && self.state.hands.len() - self.state.held(GOLD) < 2,
        }
    }

    /// Whether the player knows of a door or a darkness that only such a thing would deal with.
    fn is_needed(&self, kind: KindId) -> bool {
        let shut = |bar: Bar| {
            self.state.seen.keys().any(|&place| self.untried(place).any(|exit| self.state.bar(exit) == Some(bar)))
        };
        let sole =
            |quality: Trait| self.kinds[kind].has(quality) && self.held_with(quality).is_none_or(|held| held == kind);
        (sole(Trait::Lights) && self.state.seen.keys().any(|&place| self.room_is(place, Trait::Dark)))
            || (sole(Trait::Unlocks) && shut(Bar::Locked))
            || (sole(Trait::Chops) && shut(Bar::Stuck))
    }

    /// Hands that are full of other things can't carry gold.
    fn clutter(&self) -> Option<Advice> {
        let kit: Vec<KindId> = self.state.hands.iter().map(|item| item.kind).filter(|&kind| kind != GOLD).collect();
        let spare = |&&kind: &&KindId| {
            let twice = self.state.held(kind) > 1 || (self.is_potion(kind) && self.weakest_potion() != Some(kind));
            twice || !(self.is_needed(kind) || self.is_potion(kind) || self.kinds[kind].has(Trait::Holds))
        };
        let crowded = kit.len() + 1 + usize::from(!self.has_guard()) > self.capacity();
        advise(Suggestion::Drop(*kit.iter().find(spare).filter(|_| crowded && !self.is_unlit())?), Why::Spare)
    }

    fn worth_taking(&self) -> Option<Advice> {
        let mut loose: Vec<KindId> = (self.floor().iter().copied())
            .filter(|&lying| !self.is_home() || (lying.item.kind != GOLD && !self.is_guard(lying)))
            .filter(|&lying| self.blocker(Target::Item(lying)).is_none())
            .map(|lying| lying.item.kind)
            .collect();
        loose.sort_on(|&kind| kind == GOLD);
        let kind = loose.into_iter().find(|&kind| self.wants(kind))?;
        advise(Suggestion::Take(kind), Why::Want(kind))
    }

    fn errand(&self) -> Option<Advice> {
        let home = self.maze.home;
        let known: Vec<PlaceId> = self.known_places().into_iter().map(|(place, _)| place).collect();
        let recall = |wanted: &dyn Fn(KindId) -> bool| {
            let mut away = known.iter().filter(|&&place| place != home && place != self.state.player.place);
            away.find_map(|&place| {
                let &(kind, _) =
                    self.state.seen.get(&place)?.items.iter().find(|&&(kind, _)| wanted(kind) && self.wants(kind))?;
                if self.room_is(place, Trait::Dark)
                    && self.held_with(Trait::Lights).is_none()
                    && !self.kinds[kind].has(Trait::Lights)
                {
                    return None;
                }
                self.head_for(place, Why::Remembered(kind, place))
            })
        };
        let carrying = self.state.held(GOLD) > 0;
        let homeward = || self.head_for(home, Why::Homeward);
        let laden = carrying && !self.wants(GOLD) && (self.has_guard() || self.gold_home() == 0);
        let first = if laden || self.holds_the_last() { homeward() } else { None };
        let step = first
            .or_else(|| recall(&|kind| self.is_potion(kind) && !self.has_guard()))
            .or_else(|| self.blocked_from_gold())
            .or_else(|| recall(&|kind| kind == GOLD))
            .or_else(|| known.iter().find_map(|&place| self.explore(place)))
            .or_else(|| recall(&|kind| self.is_needed(kind)));
        if step.is_some() {
            return step;
        }
        if carrying {
            return homeward().or(advise(Suggestion::DropAll(GOLD), Why::MakeRoom));
        }
        if known.iter().any(|&place| self.untried(place).next().is_some()) {
            return self.head_for(home, Why::NoAxe).or(advise(Suggestion::Retire, Why::NoAxe));
        }
        let oldest = known.iter().skip(1).min_by_key(|place| self.state.seen.get(place).map(|seen| seen.turn))?;
        self.head_for(*oldest, Why::Search)
    }

    fn blocked_from_gold(&self) -> Option<Advice> {
        let foe =
            self.targets(GOLD).into_iter().find_map(|target| self.blocker(target)).filter(|_| self.wants(GOLD))?;
        self.get_past(foe)
    }

    /// Advice has no memory, so it is the turn that says when to stop waiting and try something else.
    fn is_restless(&self) -> bool {
        Dice::new(0, &[u64::from(self.state.turn)]).one_in(5)
    }

    /// A troll that is shut in never leaves, so waiting alone would not always do.
    fn get_past(&self, foe: KindId) -> Option<Advice> {
        let open = |exit: &&Exit| self.state.bar(**exit).is_none();
        let (clear, behind): (Vec<Exit>, Vec<Exit>) =
            self.here().exits.iter().filter(open).partition(|&&exit| self.blocker(Target::Door(exit)).is_none());
        match clear.first() {
            _ if !behind.is_empty() && !self.is_restless() => advise(Suggestion::Wait, Why::Blocked),
            Some(&exit) => advise(Suggestion::Go(exit), Why::Blocked),
            None => {
                let missile = self
                    .held_with(Trait::Kills)
                    .or(self.weakest_potion())
                    .or(self.kinds_held().into_iter().find(|&kind| kind == GOLD));
                advise(missile.map_or(Suggestion::Wait, |missile| Suggestion::Throw(missile, foe)), Why::Blocked)
            }
        }
    }

    pub(super) fn untried(&self, place: PlaceId) -> impl Iterator<Item = Exit> {
        self.maze.places[place].exits.iter().copied().filter(|exit| !self.state.tried.contains(&exit.door()))
    }

    fn explore(&self, place: PlaceId) -> Option<Advice> {
        if self.state.seen.get(&place).is_some_and(|seen| seen.unlit) && self.held_with(Trait::Lights).is_some() {
            return self.head_for(place, Why::Unlit(place));
        }
        let exit = self.untried(place).find(|&exit| self.can_open(exit))?;
        if place == self.state.player.place {
            self.step_through(exit, Suggestion::Go(exit), Why::Explore(place))
        } else {
            self.head_for(place, Why::Explore(place))
        }
    }

    fn head_for(&self, place: PlaceId, why: Why) -> Option<Advice> {
        self.step_through(*self.route_to(place)?.first()?, Suggestion::Travel(place), why)
    }

    /// `step`, unless something about its first door has to be dealt with first.
    fn step_through(&self, exit: Exit, step: Suggestion, why: Why) -> Option<Advice> {
        // A troll that was shut in a corridor by the player needs a turn in which to come out.
        let beyond = self.known_beyond(exit).filter(|&place| self.maze.places[place].corridor);
        let just_left = |&(place, turn): &(PlaceId, u32)| Some(place) == beyond && turn + 1 == self.state.turn;
        match self.hazard(exit) {
            None if self.state.met.values().any(just_left) && !self.is_restless() => {
                advise(Suggestion::Wait, Why::Blocked)
            }
            Some(Hazard::Blocked) => self.get_past(self.blocker(Target::Door(exit))?),
            Some(Hazard::Shut) => advise(Suggestion::Open(exit), why),
            Some(Hazard::Heard) if self.held_with(Trait::Kills).is_none() => {
                // A troll in a dead end can't come out past a player who fills the corridor, so now and then step out.
                let aside = self
                    .here()
                    .exits
                    .iter()
                    .copied()
                    .find(|&other| self.here().corridor && self.hazard(other).is_none());
                advise(aside.filter(|_| self.is_restless()).map_or(Suggestion::Wait, Suggestion::Go), Why::Danger(exit))
            }
            Some(_) => advise(Suggestion::Go(exit), why),
            None => advise(step, why),
        }
    }
}
