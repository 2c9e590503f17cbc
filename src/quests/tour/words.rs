//! What a command means in Moonhaven, or in a leg if it is one of the tour's own. Nothing here changes the game.

use super::Town;
use super::rules::Action;
use super::state::{Posting, Ware};
use super::verbs::{TABLE, Verb};
use super::vocabulary::is_a_place;
use crate::engine::play::{self, Command, KitId, KitRefusal};
use crate::engine::prompt::{Amount, key};

pub(super) type Intent = play::Intent<Look, Action>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    /// By its number, which may not be on the board.
    Job(usize),
    /// A job or a quest that is not on the board.
    Unposted,
    AnyJob,
    Board,
    Trial,
    Ware(Ware),
    AnyRelic,
    Seals,
    Shop,
    Inn,
    Rumour,
    Person(usize),
    Kit(KitId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Board,
    /// By its place on the board.
    Job(usize),
    /// The leg that is being played.
    Taken(Posting),
    Trial,
    Shop,
    Ware(Ware),
    Relics,
    Seals,
    Person(usize),
    Ranks,
    Hint,
    Terms,
    Kit(KitId),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Refusal {
    Kit(KitRefusal),
    WhichJob,
    NoSuchJob,
    TrialIsLater,
    Overloaded,
    BuyWhat,
    NotForSale(Ware),
    /// What it is called, and its price.
    TooDear(String, i64),
    SellWhat,
    NotHeld(Ware),
    Unhurt,
    NoRumour,
    NoLeg,
    /// Ending the tour needs this command, with its mark.
    Unconfirmed(&'static str),
    /// Words after a verb that takes none.
    Extra(&'static str),
    NoWalking,
}

pub(super) fn is_reserved(phrase: &str) -> bool {
    TABLE.grammar.is_verb(phrase) || is_a_place(phrase)
}

impl Town {
    pub(super) fn meaning(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        let subject = command.nouns.subject();
        let amount = if let Some(Amount::Count(nth)) = subject.amount { Some(nth) } else { None };
        let number = amount.or(command.words.trim().parse().ok()).map(Noun::Job);
        let noun = subject.noun.filter(|&noun| noun != Noun::AnyJob || number.is_none()).or(number);
        let look = |look| Ok(Intent::Look(look));
        let action = match (command.verb, noun) {
            (Verb::Kit, _) => match self.draw.kit_asked_for(&command.words, self.state.kit).map_err(Refusal::Kit)? {
                Some(kit) => return Ok(Intent::Do(Action::TakeKit(kit))),
                None => return look(Look::Terms),
            },
            (Verb::Take, Some(Noun::Kit(kit))) => return Ok(Intent::Do(Action::TakeKit(kit))),
            (Verb::Jobs, _) => return look(self.state.taken.map_or(Look::Board, Look::Taken)),
            (Verb::Relics, _) => return look(Look::Relics),
            (Verb::Seals, _) => return look(Look::Seals),
            (Verb::Ranks, _) => return look(Look::Ranks),
            (Verb::Hint, _) => return look(Look::Hint),
            (Verb::Shop, _) => return look(Look::Shop),
            (Verb::Go, None) => return Err(Refusal::NoWalking),
            (Verb::View | Verb::Examine | Verb::Go, _) => return self.looking(noun).map(Intent::Look),
            _ if self.state.kit.is_none() => return Err(Refusal::Kit(KitRefusal::NotYet)),
            (Verb::Leave | Verb::Retire, _) => self.stopping(command)?,
            (Verb::Rest, _) | (Verb::Buy, Some(Noun::Inn)) => self.resting()?,
            (Verb::Rumour, _) | (Verb::Buy, Some(Noun::Rumour)) => {
                let posting = self.state.rumour.ok_or(Refusal::NoRumour)?;
                self.paying("A rumour", self.dials.rumour, Action::Rumour(posting))?
            }
            (Verb::Buy, Some(Noun::Ware(ware))) if self.state.shop.contains(&ware) => self.buying(ware)?,
            // Coins change hands only when the player says so.
            (Verb::Take, Some(Noun::Ware(ware))) if self.state.shop.contains(&ware) => return look(Look::Ware(ware)),
            (Verb::Buy | Verb::Take, Some(Noun::Ware(ware))) => return Err(Refusal::NotForSale(ware)),
            (Verb::Buy, _) => return Err(Refusal::BuyWhat),
            (Verb::Sell, Some(Noun::Ware(Ware::Relic(relic)))) if self.state.relics.contains(&relic) => {
                Action::Sell(relic)
            }
            (Verb::Sell, Some(Noun::Ware(ware))) => return Err(Refusal::NotHeld(ware)),
            (Verb::Sell, _) => return Err(Refusal::SellWhat),
            (Verb::Take, _) => self.setting_out(noun)?,
        };
        Ok(Intent::Do(action))
    }

    /// The place on the board of the job with this number.
    fn posted(&self, number: usize) -> Result<usize, Refusal> {
        number.checked_sub(1).filter(|&nth| nth < self.state.board.len()).ok_or(Refusal::NoSuchJob)
    }

    fn looking(&self, noun: Option<Noun>) -> Result<Look, Refusal> {
        Ok(match noun {
            None | Some(Noun::AnyJob | Noun::Board) => Look::Board,
            Some(Noun::Job(number)) => Look::Job(self.posted(number)?),
            Some(Noun::Unposted) => return Err(Refusal::NoSuchJob),
            Some(Noun::Trial) => Look::Trial,
            Some(Noun::Ware(ware)) => Look::Ware(ware),
            Some(Noun::AnyRelic) => Look::Relics,
            Some(Noun::Seals) => Look::Seals,
            Some(Noun::Shop | Noun::Inn | Noun::Rumour) => Look::Shop,
            Some(Noun::Person(who)) => Look::Person(who),
            Some(Noun::Kit(kit)) => Look::Kit(kit),
        })
    }

    fn setting_out(&self, noun: Option<Noun>) -> Result<Action, Refusal> {
        let nth = match noun {
            Some(Noun::Job(number)) => self.posted(number)?,
            Some(Noun::Unposted) => return Err(Refusal::NoSuchJob),
            Some(Noun::Trial | Noun::AnyJob) if self.is_the_trial_next() => 0,
            Some(Noun::Trial) => return Err(Refusal::TrialIsLater),
            _ => return Err(Refusal::WhichJob),
        };
        if self.is_overloaded() { Err(Refusal::Overloaded) } else { Ok(Action::TakeJob(self.state.board[nth])) }
    }

    fn paying(&self, what: &str, price: i64, action: Action) -> Result<Action, Refusal> {
        if price > self.state.coins { Err(Refusal::TooDear(what.to_owned(), price)) } else { Ok(action) }
    }

    fn buying(&self, ware: Ware) -> Result<Action, Refusal> {
        if matches!(ware, Ware::Relic(_)) && self.is_overloaded() {
            return Err(Refusal::Overloaded);
        }
        self.paying(&format!("The {}", self.gear(ware).name), self.price(ware), Action::Buy(ware))
    }

    fn resting(&self) -> Result<Action, Refusal> {
        if self.rest_gain() == 0 {
            Err(Refusal::Unhurt)
        } else {
            self.paying("A rest", self.price_of_rest(), Action::Rest)
        }
    }

    /// What would end the whole tour has to be said with a mark.
    fn stopping(&self, command: &Command<Self>) -> Result<Action, Refusal> {
        let (plain, marked) =
            if command.verb == Verb::Leave { ("leave job", "leave job!") } else { ("retire", "retire!") };
        let is_meant = command.words.ends_with('!');
        match self.state.taken {
            _ if !matches!(key(&command.words).as_str(), "" | "now") => Err(Refusal::Extra(plain)),
            None if command.verb == Verb::Leave => Err(Refusal::NoLeg),
            Some(posting) if is_meant || !self.tour.is_a_trial(posting.job) => Ok(Action::Leave),
            None if is_meant => Ok(Action::Retire),
            _ => Err(Refusal::Unconfirmed(marked)),
        }
    }
}
