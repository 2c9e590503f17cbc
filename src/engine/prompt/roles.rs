//! The nouns of a clause so far, each sorted into its role as it is read.

use super::command::{Amount, Nouns, Phrase};
use super::function_words::FunctionWord;
use super::grammar::Takes;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Object,
    Target,
    Tool,
    Except,
}

pub(super) struct Roles<N> {
    pub(super) nouns: Nouns<N>,
    /// The amount and pick that wait for their noun.
    pub(super) next: Phrase<N>,
    role: Role,
    /// Whether "and" has come since the last noun.
    is_joined: bool,
}

impl<N: Copy + PartialEq> Roles<N> {
    pub(super) fn new() -> Self {
        Self { nouns: Nouns::default(), next: Phrase::default(), role: Role::Object, is_joined: false }
    }

    pub(super) fn any(&self) -> bool {
        !self.nouns.objects.is_empty()
    }

    pub(super) fn note(&mut self, meaning: FunctionWord, takes: Takes) {
        let aimed = matches!(takes, Takes::Pair | Takes::Means);
        match meaning {
            FunctionWord::All => self.next.amount = self.next.amount.or(Some(Amount::All)),
            FunctionWord::Count(n) => self.next.amount = Some(Amount::Count(n)),
            FunctionWord::Pick(pick) => self.next.pick = Some(pick),
            FunctionWord::And => {
                self.close();
                self.is_joined = true;
            }
            FunctionWord::Except => self.turn_to(Role::Except),
            FunctionWord::With => self.turn_to(Role::Tool),
            FunctionWord::At if aimed || self.any() || self.next.amount.is_some() => self.turn_to(Role::Target),
            FunctionWord::In if self.any() && self.next.amount.is_none() => self.turn_to(Role::Target),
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
        let last = match self.role {
            _ if next == Phrase::default() => return,
            // "all the gold but one"
            Role::Except => return self.nouns.except.push(next),
            // "the axe and all"
            Role::Object if self.is_joined || self.nouns.objects.is_empty() => return self.nouns.objects.push(next),
            // "west for ten"
            Role::Target => self.nouns.target.as_mut().or(self.nouns.objects.last_mut()),
            Role::Object | Role::Tool => self.nouns.objects.last_mut(),
        };
        if let Some(last) = last {
            (last.amount, last.pick) = (last.amount.or(next.amount), last.pick.or(next.pick));
        }
    }

    /// For a pronoun that stands for nothing.
    pub(super) fn add_unnamed(&mut self) {
        if self.role == Role::Object && self.nouns.objects.is_empty() {
            self.nouns.objects.push(std::mem::take(&mut self.next));
        }
    }

    /// False if the verb has no use for another noun.
    pub(super) fn add(&mut self, noun: N, takes: Takes) -> bool {
        let phrase = Phrase { noun: Some(noun), ..std::mem::take(&mut self.next) };
        let (nouns, is_joined) = (&mut self.nouns, std::mem::take(&mut self.is_joined));
        let repeats = |last: Option<&Phrase<N>>| last.is_some_and(|last| last.noun == phrase.noun);
        match self.role {
            Role::Except if takes == Takes::Things => nouns.except.push(phrase),
            Role::Except => return false,
            Role::Tool if nouns.tool.is_none() => (nouns.tool, self.role) = (Some(noun), Role::Object),
            Role::Tool => return false,
            Role::Target if nouns.target.is_none() => nouns.target = Some(phrase),
            // "throw at the troll my axe"
            Role::Target if nouns.objects.is_empty() && !repeats(nouns.target.as_ref()) => nouns.objects.push(phrase),
            Role::Target => return repeats(nouns.target.as_ref()),
            // "gold coins"
            Role::Object if !is_joined && repeats(nouns.objects.last()) => {
                if let Some(last) = nouns.objects.last_mut() {
                    last.amount = last.amount.or(phrase.amount);
                }
            }
            Role::Object if nouns.objects.is_empty() || matches!(takes, Takes::Things | Takes::Several) => {
                nouns.objects.push(phrase)
            }
            Role::Object if matches!(takes, Takes::Pair | Takes::Means) && nouns.target.is_none() && !is_joined => {
                nouns.target = Some(phrase)
            }
            Role::Object => return false,
        }
        true
    }
}
