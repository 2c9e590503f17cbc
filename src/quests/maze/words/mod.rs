//! From a parsed command to what the player means by it, or to the reason that it can't be done.
//!
//! Nothing here changes the game, so a guess can be weighed before it is run.

mod chores;
mod completions;
mod handling;
mod moving;
mod nouns;
mod rogue;
mod verbs;

pub(super) use self::nouns::{LONGEST_LABEL, Lexicon, Noun, is_reserved};
pub(super) use self::verbs::{TABLE, Verb};
use super::MazeGame;
use super::model::{Action, Exit, GOLD, Hazard, KindId, PlaceId, Target, TrollId};
use crate::engine::play::{Command, KitId, KitRefusal};
use crate::engine::prompt::{Amount, Nouns, Phrase, Pick};
use crate::engine::sort::SortOn;

pub(super) type Intent = crate::engine::play::Intent<Look, Action>;

/// A question about the game. It is free, and rolls no dice.
#[derive(Clone, Copy)]
pub(super) enum Look {
    View,
    Kind(KindId),
    Door(Exit),
    Doors,
    Place(PlaceId),
    Whereabouts(KindId),
    Listen(Option<Exit>),
    Inventory,
    Journal,
    Hint,
    /// The player is counting steps.
    Pacing,
    /// The grade, the twists and the kit.
    Terms,
    Kit(KitId),
    Troll(TrollId),
    Trolls,
    Flood,
}

pub(super) enum Refusal {
    /// Half a command: `pattern` has `{}` where one of `choices` belongs.
    Which {
        pattern: String,
        choices: Vec<Noun>,
    },
    NothingToTake,
    /// All that lies here is the gold at home, and its guard.
    OnlyTheHoard,
    EmptyHanded,
    NotHere(KindId),
    NotHeld(KindId),
    /// What was asked for is in this creature's grip.
    HeldBy(KindId),
    TooFar(KindId, usize),
    HandsFull(KindId),
    NotPortable(Noun),
    Blocked(KindId),
    Compass,
    NoSuchDoor(char),
    NotADoor(Noun),
    NotAtDoor,
    Shut(Exit),
    AlreadyOpen(Exit),
    NeedsTool(Exit),
    NeedsPotion(Exit),
    DeadEnd,
    NoWayBack,
    AlreadyThere,
    NoKnownWay(PlaceId),
    Hazard(Exit, Hazard),
    /// The command belongs in another place.
    Elsewhere(PlaceId),
    NoTarget,
    NoFoe,
    Unarmed(KindId),
    /// The thing has its uses, but this is not one.
    NoUse(KindId),
    NotDrinkable,
    TooDark,
    NothingToScout,
    NothingToHaul,
    AlreadyClear,
    /// Kits and bribes belong to a `rogue` level.
    NoKits,
    NoBribes,
    Rogue(RogueRefusal),
}

pub(super) enum RogueRefusal {
    Kit(KitRefusal),
    /// A stand-off has to be answered first.
    InStandoff,
    NobodyToPay,
    OnlyGoldBribes,
    /// Another troll was named, but this one would be met first.
    ComesFirst(TrollId),
    TrollElsewhere(TrollId),
    /// The place is lost, or would be by the time that the player got there.
    TooLate(PlaceId),
    /// The only way in time needs a tool for this door.
    ShutOff(PlaceId, Exit),
    WaitingIsNoUse,
}

impl From<RogueRefusal> for Refusal {
    fn from(refusal: RogueRefusal) -> Self {
        Self::Rogue(refusal)
    }
}

type Meaning = Result<Intent, Refusal>;

fn which<T>(pattern: impl Into<String>, choices: impl IntoIterator<Item = Noun>) -> Result<T, Refusal> {
    Err(Refusal::Which { pattern: pattern.into(), choices: choices.into_iter().collect() })
}

impl MazeGame {
    pub(super) fn meaning(&self, command: &Command<Self>) -> Meaning {
        let nouns = &command.nouns;
        let named = || nouns.objects.iter().chain(&nouns.target).filter_map(|phrase| phrase.noun);
        match named().find(|noun| matches!(noun, Noun::Compass | Noun::NoDoor(_))) {
            Some(Noun::NoDoor(label)) => return Err(Refusal::NoSuchDoor(label)),
            Some(_) => return Err(Refusal::Compass),
            None => {}
        }
        let subject = self.subject(nouns);
        let pocketing = nouns.target.is_some_and(|target| target.noun == Some(Noun::Pack));
        let only = |phrase| Nouns { objects: vec![phrase], ..nouns.clone() };
        let look = |look| Ok(Intent::Look(look));
        match (command.verb, subject.noun) {
            (_, Some(Noun::Pack)) => look(Look::Inventory),
            // "put the gold in my bag"
            (Verb::Drop, _) if pocketing => self.take_intent(nouns, true),
            (Verb::View | Verb::Examine | Verb::Where, None) => look(Look::View),
            (Verb::Where, Some(Noun::Kind(kind))) => look(Look::Whereabouts(kind)),
            (Verb::View | Verb::Examine | Verb::Where | Verb::Journal | Verb::Exits, Some(noun)) => {
                look(self.look_at(noun))
            }
            (Verb::Listen, Some(Noun::Door(exit))) => look(Look::Listen(Some(exit))),
            // "sniff the potion"
            (Verb::Listen, Some(Noun::Kind(kind))) if self.kinds[kind].is_portable() => look(Look::Kind(kind)),
            (Verb::Listen, _) => look(Look::Listen(None)),
            (Verb::Inventory, _) => look(Look::Inventory),
            (Verb::Journal, _) => look(Look::Journal),
            (Verb::Exits, _) => look(Look::Doors),
            (Verb::Hint, _) => look(Look::Hint),
            // "hide the gold"
            (Verb::Wait, Some(Noun::Kind(kind))) if self.kinds[kind].is_portable() => Err(Refusal::NoUse(kind)),
            (Verb::Wait, _) => Ok(Intent::Do(Action::Wait)),
            (Verb::WaitUntilClear, noun) => self.wait_until_clear_intent(noun),
            (Verb::Scout, None | Some(Noun::AnyDoor | Noun::Kind(_))) => self.scout_intent(),
            (Verb::Scout, _) => self.go(subject),
            (Verb::Haul, _) => self.haul_intent(),
            (Verb::Kit, _) => Err(Refusal::NoKits),
            (Verb::Pay, _) => Err(Refusal::NoBribes),
            (Verb::Retire, _) if self.is_home() => Ok(Intent::Do(Action::Retire)),
            (Verb::Retire, _) => Err(Refusal::Elsewhere(self.maze.home)),

            (Verb::MoveTo, _) => self.move_to(subject),
            (Verb::Exit, None | Some(Noun::AnyDoor | Noun::Kind(_))) => self.exit(),
            // "leave it", where nothing has been named.
            (Verb::Leave, None) if nouns.is_only_it() => Err(Refusal::NoTarget),
            (Verb::Leave, None) if !nouns.objects.is_empty() => self.drop_intent(nouns),
            (Verb::Leave, Some(Noun::Kind(_))) | (Verb::Drop, _) => self.drop_intent(nouns),
            (Verb::Leave | Verb::Exit, Some(Noun::Place(place))) if place == self.state.player.place => {
                self.go(Phrase::default())
            }
            (Verb::Back, None | Some(Noun::AnyDoor)) => self.back(),
            (Verb::Flee, None | Some(Noun::Kind(_))) => self.back(),
            (Verb::Onward, None) => self.onward(),
            (Verb::Go | Verb::Onward | Verb::Leave | Verb::Exit | Verb::Back | Verb::Flee, _) => self.go(subject),
            // "take the gold home", with all of it in hand, or as much as can be.
            (Verb::Take, Some(Noun::Kind(kind)))
                if let Some(home @ Noun::Place(_)) = named().next_back()
                    && self.state.held(kind) > 0
                    && (self.targets(kind).is_empty() || self.free_hands() == 0) =>
            {
                match self.is_rogue() && kind == GOLD && home == Noun::Place(self.maze.home) {
                    true => self.haul_intent(),
                    false => self.go(Phrase { noun: Some(home), ..Phrase::default() }),
                }
            }
            (Verb::Take | Verb::Use, Some(Noun::Door(_) | Noun::AnyDoor)) => self.go(subject),
            (Verb::Open, _) => self.open_intent(subject),
            (Verb::Close, _) => self.close_intent(subject, self.potion_named(nouns)?),

            (Verb::Loot, Some(Noun::Place(place))) if place == self.state.player.place && self.is_rogue() => {
                self.take_intent(&only(Phrase { noun: Some(Noun::Kind(GOLD)), ..subject }), true)
            }
            (Verb::Take | Verb::Loot, Some(_)) if nouns.objects.is_empty() => self.take_intent(&only(subject), true),
            (Verb::Loot, None) => self.take_intent(&only(Phrase { amount: Some(Amount::All), ..subject }), true),
            (Verb::Take | Verb::Loot, _) => self.take_intent(nouns, true),
            (Verb::PickUp, _) => self.take_intent(nouns, false),
            (Verb::Throw, _) => self.throw_intent(nouns),
            (Verb::Kill, _) => self.attack(nouns),
            (Verb::Use, _) => self.use_intent(nouns),
            (Verb::Guard, _) => self.guard(self.potion_named(nouns)?),
            (Verb::Drink, _) => self.drink_intent(subject.noun),
        }
    }

    /// The one thing that a command is about. "The door to Spooky" is a door, if the way is known.
    fn subject(&self, nouns: &Nouns<Noun>) -> Phrase<Noun> {
        let first = nouns.first();
        match (first.noun, nouns.target.and_then(|target| target.noun)) {
            (Some(Noun::AnyDoor), Some(Noun::Place(place))) => {
                let exit = self.route_to(place).and_then(|route| route.first().copied());
                Phrase { noun: exit.map(Noun::Door).or(first.noun), ..first }
            }
            (None, Some(_)) => nouns.target.unwrap_or(first),
            (None, None) => Phrase { noun: nouns.tool, ..first },
            _ => first,
        }
    }

    fn look_at(&self, noun: Noun) -> Look {
        match noun {
            Noun::Kind(kind) => Look::Kind(kind),
            Noun::Door(exit) => Look::Door(exit),
            Noun::Place(place) if place == self.state.player.place => Look::View,
            Noun::Place(place) => Look::Place(place),
            Noun::AnyDoor | Noun::NoDoor(_) | Noun::Compass => Look::Doors,
            Noun::Pack => Look::Inventory,
            Noun::Troll(id) => Look::Troll(id),
            Noun::Kit(kit) => Look::Kit(kit),
            Noun::Ledger => Look::Whereabouts(GOLD),
            Noun::Flood => Look::Flood,
        }
    }

    /// What a phrase points at in this place: the nearest, unless it says "far".
    fn target(&self, phrase: Phrase<Noun>) -> Result<Target, Refusal> {
        let (mut targets, missing) = match phrase.noun {
            Some(Noun::Kind(kind)) => (self.targets(kind), Refusal::NotHere(kind)),
            Some(Noun::Door(exit)) => (vec![Target::Door(exit)], Refusal::NoTarget),
            Some(Noun::AnyDoor) => {
                (self.doors_by_distance().into_iter().map(Target::Door).collect(), Refusal::NoTarget)
            }
            _ => (Vec::new(), Refusal::NoTarget),
        };
        if phrase.pick == Some(Pick::Far) {
            targets.reverse();
        } else if phrase.pick.is_none() {
            targets.sort_on(|&target| self.blocker(target).is_some());
        }
        self.within_reach(*targets.first().ok_or(missing)?)
    }

    fn within_reach(&self, target: Target) -> Result<Target, Refusal> {
        self.blocker(target).map_or(Ok(target), |kind| Err(Refusal::Blocked(kind)))
    }
}
