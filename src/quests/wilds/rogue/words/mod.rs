//! From a parsed command to what the player means by it. Nothing here changes the game.

mod going;

use super::Expedition;
use super::rules::{Action, CLIMB_SIGHT};
use super::state::Rumour;
use super::verbs::Verb;
use super::vocabulary::Noun;
use crate::engine::play::{Command, KitId, KitRefusal};
use crate::engine::prompt::Amount;
use crate::quests::wager::{Bet, Call, Declined, Wager};
use crate::quests::wilds::land::Ground;
use crate::quests::wilds::words::Manner;
use crate::quests::wilds::words::legs::BadWay;
use crate::quests::wilds::words::nouns::Noun as Common;

pub(super) type Intent = crate::engine::play::Intent<Look, Action>;
type Meaning = Result<Intent, Refusal>;

/// A beast is given by its place among the deal's keepers, unless it is a `kind`.
#[derive(Clone, Copy)]
pub(super) enum Look {
    View,
    Maps,
    Map(usize, Manner),
    Compare(usize, Manner),
    /// What is left to try in a map's part.
    Search(usize),
    Scan,
    Survey,
    Legend,
    Beasts,
    Beast {
        kind: usize,
    },
    Treasure {
        kind: usize,
    },
    Ground(Ground),
    Place(usize),
    /// The hamlets that have a rumour of one map, or of any.
    Hamlets(Option<usize>),
    Town,
    Odds(usize),
    Stake(usize, Wager),
    Hint,
    Terms,
    Kit(KitId),
}

pub(super) enum Refusal {
    Kit(KitRefusal),
    NoMap,
    /// With the command that needs to know, as a pattern.
    WhichMap(String, Vec<usize>),
    /// By its mark.
    NotHeld(usize),
    Way(BadWay),
    /// As it was typed.
    UnknownPlace(String),
    AlreadyThere,
    NotInSight(String),
    FollowWhat,
    NotInPart,
    /// None of this map's part is unseen that way.
    NothingThatWay(usize),
    NothingToSee,
    /// A walk that says its cost first: its command, its hours, and the chance of snow on the way home from its end.
    Costly {
        command: String,
        hours: i64,
        risk: i64,
    },
    NoSuchBeast {
        kind: usize,
    },
    NoFoe,
    Stake(usize, Declined),
    NoRumour(usize),
    TooPoor,
    Unhurt,
    NotHome,
    TooSoon,
    Idle,
}

fn nouns_of(command: &Command<Expedition>) -> Vec<Noun> {
    let phrases = command.nouns.objects.iter().chain(&command.nouns.target);
    phrases.filter_map(|phrase| phrase.noun).chain(command.nouns.tool).collect()
}

/// Whether a command has the mark that confirms it.
fn is_meant(command: &Command<Expedition>) -> bool {
    command.words.contains('!')
}

impl Expedition {
    pub(super) fn meaning(&self, command: &Command<Self>) -> Meaning {
        match self.meaning_with_a_kit(command) {
            kit @ (Ok(Intent::Look(_) | Intent::Do(Action::TakeKit(_)))
            | Err(Refusal::Kit(_) | Refusal::WhichMap(..))) => kit,
            _ if self.state.kit.is_none() => Err(Refusal::Kit(KitRefusal::NotYet)),
            meaning => meaning,
        }
    }

    fn meaning_with_a_kit(&self, command: &Command<Self>) -> Meaning {
        let (look, act) = (|look| Ok(Intent::Look(look)), |action| Ok(Intent::Do(action)));
        let nouns = nouns_of(command);
        let has = |noun: Common| nouns.contains(&Noun::Common(noun));
        let is_an_aside = |noun: &Noun| matches!(noun, Noun::Common(Common::Aloud | Common::Picture | Common::Land));
        let subject = nouns.iter().copied().find(|noun| !is_an_aside(noun));
        let (manner, tail) = match () {
            () if has(Common::Aloud) => (Manner::Aloud, " aloud"),
            () if has(Common::Picture) => (Manner::Drawn, " picture"),
            () => (Manner::Either, ""),
        };
        let map = |verb: &str| self.map_meant(command, &format!("{verb} {{}}{tail}"));
        match (command.verb, subject) {
            (Verb::View | Verb::Examine | Verb::Read, Some(Noun::Kit(kit))) => look(Look::Kit(kit)),
            (_, Some(Noun::Kit(kit))) => act(Action::TakeKit(kit)),
            (Verb::Kit, _) => match self.draw.kit_asked_for(&command.words, self.state.kit).map_err(Refusal::Kit)? {
                Some(kit) => act(Action::TakeKit(kit)),
                None => look(Look::Terms),
            },
            (Verb::Read, None)
            | (Verb::Read | Verb::Examine | Verb::View, Some(Noun::Common(Common::AnyMap | Common::Map(_)))) => {
                look(Look::Map(map("read")?, manner))
            }
            (Verb::Compare, _) => look(Look::Compare(map("compare")?, manner)),
            (Verb::Scan, _) if manner != Manner::Aloud => look(Look::Scan),
            (Verb::Scan | Verb::Survey, _) => look(Look::Survey),
            (Verb::Read | Verb::Examine | Verb::View, _) => look(subject.map_or(Look::View, examined)),
            (Verb::Legend, _) => look(Look::Legend),
            (Verb::Maps, _) => look(Look::Maps),
            (Verb::Hint, _) => look(Look::Hint),
            (Verb::Odds | Verb::Wager | Verb::AllIn, _) => self.betting(command),
            (Verb::Hamlets, _) => look(Look::Hamlets(None)),
            (Verb::Ask, _) => self.asking(command),

            (Verb::Go | Verb::Head(_), _) => self.going(command),
            (Verb::Back, _) => self.going_back(false),
            (Verb::Home, _) => self.going_home(),
            (Verb::Take, _) if has(Common::Home) => self.going_home(),
            (Verb::Seek, _) => self.seeking(command),
            (Verb::Follow, _) => self.following(command),
            (Verb::Hunt, _) => self.hunting(command),

            (Verb::Climb, _) if self.is_all_in_sight() => Err(Refusal::NothingToSee),
            (Verb::Climb, _) => act(Action::Climb),
            (Verb::Dig, _) if self.held().next().is_none() => Err(Refusal::NoMap),
            (Verb::Dig, _) => act(Action::Dig),
            (Verb::Rest, _) if self.state.hp >= self.full_hp(&self.dials) => Err(Refusal::Unhurt),
            (Verb::Rest, _) => act(Action::Rest),
            (Verb::Retire, _) if !self.is_home() => Err(Refusal::NotHome),
            (Verb::Retire, _) if !self.has_enough_home() && !is_meant(command) => Err(Refusal::TooSoon),
            (Verb::Retire, _) => act(Action::Retire),
            (Verb::Take | Verb::Idle, _) => Err(Refusal::Idle),
        }
    }

    /// Whether a climb could show nothing that is still unseen of any map's part.
    pub(super) fn is_all_in_sight(&self) -> bool {
        let reach = (CLIMB_SIGHT * self.dials.sight).pow(2) as i32;
        let is_new = |plot| !self.state.seen.has(plot) && self.state.at.span(plot) <= reach;
        !self.held().any(|map| self.deal.maps[map].part.plots().any(is_new))
    }

    fn held_as(&self, mark: usize) -> Result<usize, Refusal> {
        self.held().find(|&map| self.deal.maps[map].mark == mark).ok_or(Refusal::NotHeld(mark))
    }

    /// The map that is named, or numbered as in the pack.
    fn map_named(&self, command: &Command<Self>) -> Result<Option<usize>, Refusal> {
        let mark = |noun| if let Noun::Common(Common::Map(mark)) = noun { Some(mark) } else { None };
        match (nouns_of(command).into_iter().find_map(mark), command.nouns.subject().amount) {
            (Some(mark), _) => self.held_as(mark).map(Some),
            _ if self.held().next().is_none() => Err(Refusal::NoMap),
            (_, Some(Amount::Count(nth))) => match self.held().nth(nth.wrapping_sub(1)) {
                None => Err(Refusal::WhichMap("read {}".to_owned(), self.held().collect())),
                map => Ok(map),
            },
            _ => Ok(None),
        }
    }

    fn map_meant(&self, command: &Command<Self>, pattern: &str) -> Result<usize, Refusal> {
        let which = || Refusal::WhichMap(pattern.to_owned(), self.held().collect());
        self.map_named(command)?.or_else(|| self.map_in_hand()).ok_or_else(which)
    }

    /// A rumour is bought only if its map is named, or is the only one that the hamlet knows of.
    fn asking(&self, command: &Command<Self>) -> Meaning {
        let named = self.map_named(command)?;
        let Some(hamlet) = self.hamlet_here() else { return Ok(Intent::Look(Look::Hamlets(named))) };
        let on_sale: Vec<usize> = self.held().filter(|&map| self.has_rumour(hamlet, map)).collect();
        let map = match (named, &on_sale[..]) {
            (Some(map), _) if !on_sale.contains(&map) => return Err(Refusal::NoRumour(map)),
            (Some(map), _) | (None, &[map]) => map,
            (None, []) => return Ok(Intent::Look(Look::Hamlets(None))),
            (None, _) => return Err(Refusal::WhichMap("ask {}".to_owned(), on_sale)),
        };
        if self.coins() < self.dials.price {
            return Err(Refusal::TooPoor);
        }
        Ok(Intent::Do(Action::Ask(Rumour { map, hamlet })))
    }

    fn betting(&self, command: &Command<Self>) -> Meaning {
        let bet = Bet::of(&command.words, command.verb == Verb::AllIn);
        let is_named = |&keeper: &usize| {
            self.nouns_for(&bet.name) == [Noun::Common(Common::Beast(self.deal.keepers[keeper].kind))]
        };
        let asked_about = self.keepers().find(is_named).filter(|_| command.verb == Verb::Odds);
        if let Some(keeper) = asked_about.filter(|&keeper| self.foe() != Some(keeper)) {
            return Ok(Intent::Look(Look::Odds(keeper)));
        }
        let foe = self.foe().ok_or(Refusal::NoFoe)?;
        let names = [Common::AnyBeast, Common::Beast(self.deal.keepers[foe].kind)].map(Noun::Common);
        if !bet.name.is_empty() && !self.nouns_for(&bet.name).iter().any(|noun| names.contains(noun)) {
            return Err(Refusal::Stake(foe, Declined::BadStake(bet.typed)));
        }
        let call = bet.against(&self.bout(foe), command.verb == Verb::Odds);
        Ok(match call.map_err(|why| Refusal::Stake(foe, why))? {
            Call::Odds => Intent::Look(Look::Odds(foe)),
            Call::Terms(wager) => Intent::Look(Look::Stake(foe, wager)),
            Call::Fight(wager) => Intent::Do(Action::Fight(foe, wager)),
        })
    }
}

fn examined(noun: Noun) -> Look {
    match noun {
        Noun::Place(place) => Look::Place(place),
        Noun::Common(Common::Beast(kind)) => Look::Beast { kind },
        Noun::Common(Common::AnyBeast) => Look::Beasts,
        Noun::Common(Common::Treasure(kind)) => Look::Treasure { kind },
        Noun::Common(Common::AnyTreasure) => Look::Maps,
        Noun::Rumour | Noun::Common(Common::Ground(Ground::Hamlet)) => Look::Hamlets(None),
        Noun::Common(Common::Ground(ground)) => Look::Ground(ground),
        Noun::Common(Common::Coast) => Look::Ground(Ground::Shallows),
        Noun::Common(Common::Direction(_)) => Look::Survey,
        Noun::Common(Common::Home) => Look::Town,
        _ => Look::View,
    }
}
