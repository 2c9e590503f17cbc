//! The nouns of a clause so far, each sorted into its role as it is read.

use super::command::{Amount, Nouns, Phrase};
use super::grammar::Takes;
use super::small::Small;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Object,
    Target,
    Tool,
    Except,
}

pub(super) struct Found<N> {
    pub(super) nouns: Nouns<N>,
    /// The amount and pick that wait for their noun.
    pub(super) next: Phrase<N>,
    role: Role,
}

impl<N: Copy + PartialEq> Found<N> {
    pub(super) fn new() -> Self {
        Self { nouns: Nouns::default(), next: Phrase::default(), role: Role::Object }
    }

    pub(super) fn any(&self) -> bool {
        !self.nouns.objects.is_empty()
    }

    pub(super) fn note(&mut self, meaning: Small, takes: Takes) {
        let aimed = matches!(takes, Takes::Pair | Takes::Means);
        match meaning {
            Small::All => self.next.amount = self.next.amount.or(Some(Amount::All)),
            Small::Count(n) => self.next.amount = Some(Amount::Count(n)),
            Small::Pick(pick) => self.next.pick = Some(pick),
            Small::Except => self.turn_to(Role::Except),
            Small::With => self.turn_to(Role::Tool),
            Small::At if aimed || self.any() || self.next.amount.is_some() => self.turn_to(Role::Target),
            Small::In if self.any() && self.next.amount.is_none() => self.turn_to(Role::Target),
            _ => {}
        }
    }

    fn turn_to(&mut self, role: Role) {
        self.close();
        self.role = role;
    }

    /// Settles an amount or pick that no noun followed: "take all", "moveTo gold far".
    pub(super) fn close(&mut self) {
        let next = std::mem::take(&mut self.next);
        let last = if self.role == Role::Target { self.nouns.target.as_mut() } else { self.nouns.objects.last_mut() };
        match last {
            Some(last) => (last.amount, last.pick) = (last.amount.or(next.amount), last.pick.or(next.pick)),
            None if self.role == Role::Object && next != Phrase::default() => self.nouns.objects.push(next),
            None => {}
        }
    }

    /// False if the verb has no use for another noun.
    pub(super) fn add(&mut self, noun: N, takes: Takes) -> bool {
        let phrase = Phrase { noun: Some(noun), ..std::mem::take(&mut self.next) };
        let nouns = &mut self.nouns;
        let repeats = |last: Option<&Phrase<N>>| last.is_some_and(|last| last.noun == phrase.noun);
        match self.role {
            Role::Except => nouns.except.push(phrase),
            Role::Tool if nouns.tool.is_none() => (nouns.tool, self.role) = (Some(noun), Role::Object),
            Role::Tool => return false,
            Role::Target if nouns.target.is_none() => nouns.target = Some(phrase),
            Role::Target => return repeats(nouns.target.as_ref()),
            // "gold coins"
            Role::Object if repeats(nouns.objects.last()) && phrase.amount.is_none() => {}
            Role::Object if nouns.objects.is_empty() || takes == Takes::Things => nouns.objects.push(phrase),
            Role::Object if takes != Takes::Thing && nouns.target.is_none() => nouns.target = Some(phrase),
            Role::Object => return false,
        }
        true
    }
}
