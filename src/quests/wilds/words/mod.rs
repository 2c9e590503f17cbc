//! From a parsed command to what the player means by it. Nothing here changes the game.

mod going;
pub(super) mod legs;
pub(super) mod nouns;
pub(super) mod verbs;

use crate::engine::play::Command;
use crate::engine::prompt::Amount;
use crate::quests::wager::{Bet, Call, Declined, Wager};
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{Ground, Lair, Map, Square};
use crate::quests::wilds::rules::{Action, Errand};
use crate::quests::wilds::state::Item;
use crate::quests::wilds::words::legs::BadWay;
use crate::quests::wilds::words::nouns::Noun;
use crate::quests::wilds::words::verbs::Verb;

pub(crate) type Intent = crate::engine::play::Intent<Look, Action>;
pub(crate) type Meaning = Result<Intent, Refusal>;

/// How a map is to be given.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Manner {
    /// Drawn on the full screen, and in words in line mode.
    Either,
    Aloud,
    Drawn,
}

#[derive(Clone, Copy)]
pub(crate) enum Look {
    View,
    Map(Map, Manner),
    Compare(Map, Manner),
    Scan,
    Survey,
    Legend,
    Beasts,
    Beast(usize),
    Treasure(usize),
    Ground(Ground),
    Town,
    Spade,
    Odds(Lair),
    Terms(Lair, Wager),
    Inventory,
    Hint,
}

pub(crate) enum Refusal {
    NoMap,
    /// With the command that needs to know, as a pattern.
    WhichMap(String),
    NotHeld(Noun),
    NotHere(Noun),
    NothingHere,
    DropWhat,
    /// A bare "leave" may be a wish to set out.
    LeaveWhat,
    AllSpared,
    NoRoom(Item),
    Way(BadWay),
    NoFooting(Square),
    AlreadyThere,
    NotInSight(String),
    FollowWhat,
    NoQuarry(Option<usize>),
    NoFoe,
    Stake(Lair, Declined),
    Unhurt,
    NotHome,
    Idle,
}

/// Every noun of a command, whatever its role.
pub(crate) fn nouns_of(command: &Command<WildsGame>) -> Vec<Noun> {
    let phrases = command.nouns.objects.iter().chain(&command.nouns.target);
    phrases.filter_map(|phrase| phrase.noun).chain(command.nouns.tool).collect()
}

pub(crate) fn amount_of(command: &Command<WildsGame>) -> Option<Amount> {
    command.nouns.objects.iter().chain(&command.nouns.target).find_map(|phrase| phrase.amount)
}

impl WildsGame {
    pub(crate) fn meaning(&self, command: &Command<Self>) -> Meaning {
        let (look, act) = (|look| Ok(Intent::Look(look)), |action| Ok(Intent::Do(action)));
        let nouns = nouns_of(command);
        let subject = nouns.iter().copied().find(|noun| !matches!(noun, Noun::Aloud | Noun::Picture | Noun::Land));
        let asked = |noun, manner| nouns.contains(&noun).then_some(manner);
        let manner = asked(Noun::Aloud, Manner::Aloud).or(asked(Noun::Picture, Manner::Drawn));
        let tail = manner.map_or("", |manner| if manner == Manner::Aloud { " aloud" } else { " picture" });
        match (command.verb, subject) {
            (Verb::Take | Verb::Drop, Some(Noun::Spade)) => look(Look::Spade),
            (Verb::Take, Some(Noun::AnyTreasure | Noun::Treasure(_))) if nouns.contains(&Noun::Home) => {
                self.going_to(Noun::Home)
            }
            (Verb::Read, None) | (Verb::Read | Verb::Examine | Verb::View, Some(Noun::AnyMap | Noun::Map(_))) => {
                look(Look::Map(self.map_meant(command, &format!("read {{}}{tail}"))?, manner.unwrap_or(Manner::Either)))
            }
            (Verb::Compare, _) => look(Look::Compare(
                self.map_meant(command, &format!("compare {{}}{tail}"))?,
                manner.unwrap_or(Manner::Either),
            )),
            (Verb::Scan, _) if manner != Some(Manner::Aloud) => look(Look::Scan),
            (Verb::Scan | Verb::Survey, _) | (Verb::View | Verb::Examine, Some(Noun::Direction(_))) => {
                look(Look::Survey)
            }
            (Verb::Read | Verb::Examine | Verb::View, _) => look(match subject {
                Some(Noun::Beast(kind)) => Look::Beast(kind),
                Some(Noun::AnyBeast) => Look::Beasts,
                Some(Noun::Treasure(kind)) => Look::Treasure(kind),
                Some(Noun::AnyTreasure) => Look::Inventory,
                Some(Noun::Ground(ground)) => Look::Ground(ground),
                Some(Noun::Coast) => Look::Ground(Ground::Shallows),
                Some(Noun::Home) => Look::Town,
                Some(Noun::Spade) => Look::Spade,
                _ => Look::View,
            }),
            (Verb::Legend, _) => look(Look::Legend),
            (Verb::Inventory, _) => look(Look::Inventory),
            (Verb::Hint, _) => look(Look::Hint),
            (Verb::Odds | Verb::Wager | Verb::AllIn, _) => self.betting(command),

            (Verb::Go | Verb::GoTo | Verb::Head(_), _) => self.going(command),
            (Verb::Back, _) => self.walk_to(self.state.came_from, Errand::Place),
            (Verb::Home, _) => self.going_to(Noun::Home),
            (Verb::Follow | Verb::Seek | Verb::Hunt, Some(noun @ (Noun::AnyBeast | Noun::Beast(_)))) => {
                self.going_to(noun)
            }
            (Verb::Seek, None | Some(Noun::AnyTreasure))
            | (Verb::Follow | Verb::Seek | Verb::Hunt, Some(Noun::AnyMap | Noun::Map(_))) => {
                self.seeking(self.map_meant(command, "seek {}")?)
            }
            (Verb::Seek, Some(Noun::Direction(_))) => self.going(command),
            (Verb::Seek, Some(noun)) => self.going_to(noun),
            (Verb::Follow, _) => self.following(command),
            (Verb::Hunt, _) => self.going_to(Noun::AnyBeast),

            (Verb::Dig, _) if self.state.maps().next().is_none() => Err(Refusal::NoMap),
            (Verb::Dig, _) => act(Action::Dig),
            (Verb::Take, _) => self.taking(command),
            (Verb::Drop, None) if command.said == "leave" && amount_of(command).is_none() => Err(Refusal::LeaveWhat),
            (Verb::Drop, _) => self.dropping(command),
            (Verb::Rest, _) if self.state.hp >= self.level.hp && self.quarry(None).is_some() => Err(Refusal::Unhurt),
            (Verb::Rest, _) => act(Action::Rest),
            (Verb::Retire, _) if self.is_home() => act(Action::Retire),
            (Verb::Retire, _) => Err(Refusal::NotHome),
            (Verb::Idle, _) => Err(Refusal::Idle),
        }
    }

    /// The map that is named, or numbered as in the pack; else the one in hand.
    fn map_meant(&self, command: &Command<Self>, pattern: &str) -> Result<Map, Refusal> {
        let named = nouns_of(command).into_iter().find(|noun| matches!(noun, Noun::Map(_)));
        let which = || Refusal::WhichMap(pattern.to_owned());
        match (named, amount_of(command)) {
            (Some(noun), _) => self.state.maps().find(|&map| noun.covers(Item::Map(map))).ok_or(Refusal::NotHeld(noun)),
            _ if self.state.maps().next().is_none() => Err(Refusal::NoMap),
            (_, Some(Amount::Count(nth))) => self.state.maps().nth(nth.wrapping_sub(1)).ok_or_else(which),
            _ => self.state.map_in_hand().ok_or_else(which),
        }
    }

    /// Those of `items` that a command names. With no noun, all of them.
    fn chosen(command: &Command<Self>, items: Vec<Item>) -> Result<Vec<Item>, Noun> {
        let (nouns, spared) = (nouns_of(command), &command.nouns.except);
        if let Some(&missing) = nouns.iter().find(|noun| !items.iter().any(|&item| noun.covers(item))) {
            return Err(missing);
        }
        let has_all =
            command.nouns.objects.iter().any(|phrase| phrase.noun.is_none() && phrase.amount == Some(Amount::All));
        let wanted = |&item: &Item| {
            (nouns.is_empty() || has_all || nouns.iter().any(|noun| noun.covers(item)))
                && !spared.iter().filter_map(|phrase| phrase.noun).any(|noun| noun.covers(item))
        };
        Ok(items.into_iter().filter(wanted).collect())
    }

    fn taking(&self, command: &Command<Self>) -> Meaning {
        let items = Self::chosen(command, self.lying_here()).map_err(Refusal::NotHere)?;
        match items.first() {
            None => Err(Refusal::NothingHere),
            Some(&item) if !items.iter().any(|&item| self.has_room_for(item)) => Err(Refusal::NoRoom(item)),
            Some(_) => Ok(Intent::Do(Action::Take(items))),
        }
    }

    fn dropping(&self, command: &Command<Self>) -> Meaning {
        let items = Self::chosen(command, self.state.pack.clone()).map_err(Refusal::NotHeld)?;
        let nouns = nouns_of(command);
        let vague = nouns.is_empty() || nouns.iter().any(|noun| matches!(noun, Noun::AnyMap | Noun::AnyTreasure));
        if items.is_empty() && !self.state.pack.is_empty() {
            return Err(Refusal::AllSpared);
        }
        // "all but one map" does not say which.
        let spares_a_number = command.nouns.except.iter().any(|phrase| matches!(phrase.amount, Some(Amount::Count(_))));
        let has_all = command.nouns.objects.iter().any(|phrase| phrase.amount == Some(Amount::All));
        if items.is_empty() || spares_a_number || vague && items.len() > 1 && !has_all {
            return Err(Refusal::DropWhat);
        }
        Ok(Intent::Do(Action::Drop(items)))
    }

    fn betting(&self, command: &Command<Self>) -> Meaning {
        let (bet, foe) = (Bet::of(&command.words, command.verb == Verb::AllIn), self.foe().ok_or(Refusal::NoFoe)?);
        let is_foe = |noun: &Noun| [Noun::AnyBeast, Noun::Beast(foe.kind)].contains(noun);
        if !bet.name.is_empty() && !self.nouns_for(&bet.name).iter().any(is_foe) {
            return Err(Refusal::Stake(foe, Declined::BadStake(bet.typed)));
        }
        match bet.against(&self.bout(foe), command.verb == Verb::Odds).map_err(|why| Refusal::Stake(foe, why))? {
            Call::Odds => Ok(Intent::Look(Look::Odds(foe))),
            Call::Terms(wager) => Ok(Intent::Look(Look::Terms(foe, wager))),
            Call::Fight(wager) => Ok(Intent::Do(Action::Fight(foe, wager))),
        }
    }
}
