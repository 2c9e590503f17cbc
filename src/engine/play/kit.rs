//! The `kit` command, which is the same on every `rogue` level.

use super::deed::Deed;
use super::draw::{Draw, KitId};
use crate::engine::prompt::{InHelp, Reply, Takes, Verb, key};
use crate::engine::text::quote;

pub(crate) const KIT_VERB: Verb = Verb::new(
    InHelp::Mention,
    Takes::Words,
    [
        "kit",
        "kits, twists, twist, grade",
        "kit NAME",
        "",
        "On `rogue`, takes one of the three kits on offer. By itself, `kit` repeats your grade, twists and kit.",
    ],
);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum KitRefusal {
    /// Something else was tried first.
    NotYet,
    NotOffered(String),
    AlreadyChosen,
}

impl Draw {
    /// The kit that the words after `kit` ask for. Nothing, if there are none.
    pub(crate) fn kit_asked_for(&self, words: &str, chosen: Option<KitId>) -> Result<Option<KitId>, KitRefusal> {
        let typed = key(words);
        let name = typed.trim_start_matches("the ").trim_end_matches(" kit");
        match self.offered_as(name).or_else(|| self.offered_as(name.strip_suffix('s')?)) {
            _ if typed.is_empty() => Ok(None),
            _ if chosen.is_some() => Err(KitRefusal::AlreadyChosen),
            Some(kit) => Ok(Some(kit)),
            None => Err(KitRefusal::NotOffered(words.to_owned())),
        }
    }

    /// The kit that a noun names, while there is still a choice.
    pub(crate) fn kit_named(&self, phrase: &str, chosen: Option<KitId>) -> Option<KitId> {
        let is_a_name = chosen.is_none() && phrase.starts_with(char::is_alphabetic);
        is_a_name.then(|| self.offered_as(phrase.trim_end_matches(" kit")))?
    }

    /// None, once one is chosen.
    pub(crate) fn on_offer(&self, chosen: Option<KitId>) -> &[KitId] {
        if chosen.is_none() { &self.offered } else { &[] }
    }

    pub(crate) fn kit_names(&self) -> Vec<String> {
        self.offered.iter().map(|&kit| self.kit(kit).name.clone()).collect()
    }

    pub(crate) fn kit_command(&self, kit: KitId) -> String {
        format!("kit {}", self.kit(kit).name)
    }

    pub(crate) fn kit_deed(&self, kit: KitId) -> Deed {
        Deed::TookKit { kit: self.kit(kit).name.clone() }
    }

    /// Whether a saved game could have this kit.
    pub(crate) fn allows(&self, kit: Option<KitId>) -> bool {
        kit.is_none_or(|kit| self.offered.contains(&kit))
    }

    /// The reply to `examine` on a kit.
    pub(crate) fn show_kit(&self, kit: KitId) -> Reply {
        Reply::of(vec![self.tell_kit(kit)]).offering(self.kit_command(kit))
    }

    pub(crate) fn refuse_kit(&self, refusal: KitRefusal, try_this: &str) -> Reply {
        let mut reply = Reply::refuse(match refusal {
            KitRefusal::NotYet => "You need a kit first.".to_owned(),
            KitRefusal::NotOffered(name) => format!("No kit called {} is on offer.", quote(&name)),
            KitRefusal::AlreadyChosen => {
                return Reply::refuse(format!("You have your kit, and it is yours for the run. {try_this}"));
            }
        });
        reply.blocks.extend(self.tell_offer());
        reply
    }
}
