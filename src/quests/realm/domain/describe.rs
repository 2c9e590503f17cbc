//! What a player sees of a domain.

use super::visit::{Spot, Visit};
use super::{Exit, Host, Leads, bit};
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::list;
use crate::quests::realm::markup::{escape, written};
use crate::quests::realm::naming::{has_word, numbered};
use crate::quests::realm::protocol::Sight;

impl Host {
    /// The location's own words, as things stand.
    fn scene(&self, visit: &Visit) -> String {
        let location = &self.domain.locations[visit.at];
        let details = location.details.iter().filter(|(when, _)| when.holds(visit.flags));
        details.fold(self.domain.worded(&location.description, visit.flags), |text, (_, detail)| text + " " + detail)
    }

    pub(super) fn exits<'a>(&'a self, visit: &Visit) -> impl Iterator<Item = &'a Exit> + use<'a> {
        let flags = visit.flags;
        self.domain.locations[visit.at]
            .exits
            .iter()
            .filter(move |exit| exit.when.holds(flags) || !exit.barred.is_empty())
    }

    fn whither(&self, visit: &Visit, exit: &Exit) -> &str {
        match exit.leads {
            _ if !exit.when.holds(visit.flags) => "barred",
            Leads::Journey(_) => "a journey",
            Leads::To(to) if visit.seen & bit(to) != 0 => &self.domain.locations[to].name,
            Leads::To(_) => "",
        }
    }

    /// A line for each place here that has items, but for those in `except`.
    pub(super) fn tell_items(&self, visit: &Visit, except: &[i64]) -> String {
        let mut lines = String::new();
        for spot in [Spot::Lying(visit.at), Spot::Hidden(0), Spot::Hidden(1), Spot::Hidden(2)] {
            let items = self
                .in_reach(visit)
                .filter(|&(item, at)| at == spot && item.id.is_some_and(|id| !except.contains(&id)));
            let names: Vec<String> = items.map(|(item, _)| numbered(item)).collect();
            let place = match spot {
                _ if names.is_empty() => continue,
                Spot::Hidden(depth) => self.domain.hidings[depth].as_ref().map_or("", |hiding| &hiding.place),
                _ => "You can take",
            };
            lines += &format!("\n{}: {}.", escape(place), names.join(", "));
        }
        lines
    }

    pub(super) fn look(&self, visit: &Visit) -> String {
        let exit = |exit: &Exit| match self.whither(visit, exit) {
            "" => exit.names[0].clone(),
            whither => format!("{} ({whither})", exit.names[0]),
        };
        let exits: Vec<String> = self.exits(visit).map(exit).collect();
        format!(
            "<strong>{}</strong>\n{}{}\n<em>{}</em>",
            escape(&self.domain.locations[visit.at].name),
            written(&self.scene(visit)),
            self.tell_items(visit, &[]),
            if exits.is_empty() {
                "There is no way out.".to_owned()
            } else {
                escape(&format!("Ways: {}.", list(&exits, "and")))
            }
        )
    }

    /// The sentence here that mentions a word, so that nothing described is denied.
    pub(super) fn mention(&self, visit: &Visit, word: &str) -> Option<String> {
        let scenery = self.domain.locations[visit.at]
            .scenery
            .iter()
            .map(|scenery| self.domain.worded(&scenery.text, visit.flags));
        let texts: Vec<String> = [self.scene(visit)].into_iter().chain(scenery).collect();
        let mut sentences = texts.iter().flat_map(|text| text.split_inclusive(['.', '!', '?']));
        sentences
            .find(|sentence| word.len() > 2 && !is_function_word(word) && has_word(&key(sentence), word))
            .map(|found| found.trim().to_owned())
    }

    pub(crate) fn sight(&self, visit: &Visit) -> Sight {
        let (location, scene) = (&self.domain.locations[visit.at], format!(" {} ", key(&self.scene(visit))));
        let shown =
            |scenery: &super::Scenery| scenery.names.iter().find(|name| scene.contains(&format!(" {name} "))).cloned();
        let loose = self.in_reach(visit).filter(|&(_, spot)| spot != Spot::Held);
        Sight {
            place: location.name.clone(),
            items: loose.map(|(item, _)| (item.name.clone(), item.id.unwrap_or_default())).collect(),
            scenery: location.scenery.iter().filter_map(shown).collect(),
            exits: self
                .exits(visit)
                .map(|exit| (exit.names[0].clone(), self.whither(visit, exit).to_owned()))
                .collect(),
        }
    }
}
