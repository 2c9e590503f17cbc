//! What the player means: a domain's own rules first, then what every domain does. Nothing here changes the game.

use super::event::{Action, Intent, Look, Meaning, Refusal};
use super::said::{Said, canonical, direction, respelt};
use super::visit::{Spot, Visit};
use super::{Host, Rule, Scenery, Tool};
use crate::engine::prompt::{Cost, key};
use crate::engine::text::resembling;
use crate::quests::realm::naming::has_word;
use crate::quests::realm::protocol::Item;

impl Host {
    /// Whether a line starts with something that this domain knows, though no prompt would.
    pub(crate) fn understands(&self, visit: &Visit, words: &[String]) -> bool {
        let said = self.parse(visit, words);
        let is_slip = |first: &String| respelt(first).is_some() || !resembling(first, ["drop", "journey"]).is_empty();
        let starts_with_a_slip = || said.words.first().is_some_and(is_slip);
        let is_exact = said.strays.is_empty() && said.slip.is_none();
        let names_a_thing = said.has_noun() && (is_exact || !starts_with_a_slip());
        let names_a_way = || self.is_an_order_to_go(visit, &said) && (said.words.len() == 1 || !starts_with_a_slip());
        let is_a_direction = matches!(&said.words[..], [word] if direction(word).is_some());
        !said.verb.is_empty() || is_a_direction || names_a_thing || names_a_way()
    }

    /// For a line with no verb.
    fn is_an_order_to_go(&self, visit: &Visit, said: &Said) -> bool {
        // "stand up" has a way in it, but only as a particle.
        let is_a_particle =
            matches!(&said.words[..], [_, last] if matches!(last.as_str(), "up" | "down" | "in" | "out"));
        !is_a_particle && self.way_for(visit, said).is_some()
    }

    /// Reads a line, and supplies any verb that was mistyped, was `asked` about, or goes without saying.
    pub(super) fn hear(&self, visit: &Visit, words: &[String], asked: Option<String>) -> Said {
        let mut said = self.parse(visit, words);
        let starts_astray =
            said.verb.is_empty() && !said.strays.is_empty() && said.strays.first() == said.words.first();
        if starts_astray
            && self.way_for(visit, &said).is_none()
            && let Some(verb) = respelt(&said.words[0])
        {
            said = self.parse(visit, &[&[verb.to_owned()], &said.words[1..]].concat());
        }
        if said.verb.is_empty() && said.strays.is_empty() {
            said.verb = asked.or(said.has_noun().then(|| "look".to_owned())).unwrap_or_default();
        }
        if let Some(on) = self.scenery_for_left(visit, &said) {
            said.scenery = vec![on];
        }
        said
    }

    /// What "it" will stand for on the next line.
    pub(super) fn subject_of(&self, visit: &Visit, said: &Said) -> Option<String> {
        let item = said.items.first().and_then(|items| if let [only] = &items[..] { only.id } else { None });
        let item = item.or_else(|| self.items[self.left_in(visit, said)?.prop].id);
        item.map(|id| id.to_string()).or_else(|| Some(self.scenery_in(visit, said)?.names[0].clone()))
    }

    fn scenery_in(&self, visit: &Visit, said: &Said) -> Option<&Scenery> {
        said.scenery.first().map(|&nth| &self.domain.locations[visit.at].scenery[nth])
    }

    pub(super) fn intent(&self, visit: &Visit, said: &Said) -> Meaning<'_> {
        let intent = self.likeliest_intent(visit, said)?;
        self.objection(visit, said, &intent).map_or(Ok(intent), Err)
    }

    /// What some words would cost the player.
    pub(crate) fn cost(&self, visit: &Visit, words: &[String]) -> Cost {
        match self.intent(visit, &self.hear(visit, words, visit.asked.clone())) {
            Ok(Intent::Hint) if self.would_give_a_step(visit) => Cost::Real,
            Ok(Intent::Do(Action::Obey(rule))) if !rule.has_effect() => Cost::Nothing,
            Ok(Intent::Do(Action::Take(_))) => Cost::Slight,
            Ok(Intent::Do(_) | Intent::Look(Look::Journey(_))) => Cost::Real,
            Ok(Intent::Hint | Intent::Look(_)) | Err(_) => Cost::Nothing,
        }
    }

    /// What the verb and the nouns come to, whatever else was said.
    fn likeliest_intent(&self, visit: &Visit, said: &Said) -> Meaning<'_> {
        if let Some(meaning) = self.handling_left(visit, said) {
            return meaning;
        }
        if !self.is_a_right(visit, said)
            && let Some(meaning) = self.by_rule(visit, said)
        {
            return meaning;
        }
        let is_direction = matches!(&said.words[..], [word] if direction(word).is_some());
        match canonical(&said.verb) {
            "hint" => Ok(Intent::Hint),
            "help" => Ok(Intent::Look(Look::Help)),
            "go" => self.going(visit, said),
            "take" => self.taking(visit, said),
            "" if is_direction || self.is_an_order_to_go(visit, said) => self.going(visit, said),
            "" => {
                let word = said.words.first().ok_or(Refusal::Silence)?.clone();
                Err(match (said.items.first(), self.scenery_in(visit, said)) {
                    (Some(items), _) => Refusal::UnknownVerbOn(word, items[0].name.clone()),
                    (_, Some(scenery)) => Refusal::UnknownVerbAt(word, self.domain.worded(&scenery.text, visit.flags)),
                    _ => Refusal::UnknownVerb(word),
                })
            }
            _ => self.handling(visit, said),
        }
    }

    /// The proof counts on it that no rule can stop a player taking a loose item, or an open way.
    fn is_a_right(&self, visit: &Visit, said: &Said) -> bool {
        let is_loose =
            |item: &Item| self.in_reach(visit).any(|(other, spot)| other.id == item.id && spot != Spot::Held);
        match canonical(&said.verb) {
            "take" => said.scenery.is_empty() && said.items.iter().flatten().any(is_loose),
            "go" => self.way_for(visit, said).is_some_and(|exit| exit.when.holds(visit.flags)),
            _ => false,
        }
    }

    fn holds(&self, visit: &Visit, tool: Tool, named: &[Vec<Item>]) -> bool {
        let own = &self.items[tool.prop];
        let is_namesake = |item: &Item| key(&item.name) == key(&own.name);
        // A namesake that was picked out by its id is the one that gets tried.
        let meant = |item: &Item| {
            named.iter().flatten().all(|other| !is_namesake(other))
                || named.iter().flatten().any(|other| other.id == item.id)
        };
        self.in_reach(visit).any(|(item, spot)| {
            spot == Spot::Held && meant(item) && (item.id == own.id || tool.any && is_namesake(item))
        })
    }

    pub(super) fn by_rule(&self, visit: &Visit, said: &Said) -> Option<Meaning<'_>> {
        let is_here = |rule: &&Rule| rule.at.is_none_or(|at| at == visit.at);
        let asked_for = || self.domain.rules.iter().filter(is_here).filter(|rule| said.asks_for(rule, &self.domain));
        // Naming every answer at once is no answer.
        if said.scenery.len() > 1 && asked_for().any(|rule| rule.is_wrong && rule.is_live(visit.at, visit.flags)) {
            return Some(Err(Refusal::OneAtATime));
        }
        let Some(rule) = asked_for().find(|rule| rule.is_live(visit.at, visit.flags)) else {
            let is_done = !said.means("look") && asked_for().any(|rule| rule.is_done(visit.flags));
            return if is_done { Some(Refusal::Done) } else { self.near_miss(visit, said) }.map(Err);
        };
        let Some(tool) = rule.with.filter(|&tool| !self.holds(visit, tool, &said.items)) else {
            return Some(Ok(Intent::Do(Action::Obey(rule))));
        };
        let own = &self.items[tool.prop];
        let namesakes: Vec<_> = self.in_reach(visit).filter(|(item, _)| key(&item.name) == key(&own.name)).collect();
        Some(Err(match namesakes.iter().find(|(item, spot)| *spot != Spot::Held && (tool.any || item.id == own.id)) {
            Some(&(item, _)) => Refusal::NotInHand(Box::new(item.clone())),
            None if namesakes.is_empty() => Refusal::Lacking(rule),
            None => Refusal::Namesake(own, rule),
        }))
    }

    fn near_miss(&self, visit: &Visit, said: &Said) -> Option<Refusal<'_>> {
        let is_near = |rule: &&Rule| {
            rule.is_live(visit.at, visit.flags)
                && rule.on.is_some_and(|on| said.scenery.contains(&on))
                && !rule.lacking.is_empty()
                && (said.means("use") || rule.verbs.iter().any(|verb| said.means(verb)))
        };
        let rule = self.domain.rules.iter().find(is_near)?;
        Some(Refusal::NearMiss(said.items.first().map(|items| items[0].name.clone()), rule))
    }

    fn taking(&self, visit: &Visit, said: &Said) -> Meaning<'_> {
        let loose: Vec<Item> =
            self.in_reach(visit).filter(|&(_, spot)| spot != Spot::Held).map(|(item, _)| item.clone()).collect();
        let (is_vague, all) =
            (!said.has_noun() && said.strays.is_empty(), said.has_any(&["all", "everything", "both"]));
        let mut wanted: Vec<Item> = Vec::new();
        for items in &said.items {
            let mut found: Vec<Item> = loose.iter().filter(|item| items.contains(item)).cloned().collect();
            match found.len() {
                0 => return Err(Refusal::AlreadyHeld(items[0].name.clone())),
                2.. if !all => return Err(Refusal::Which("take".to_owned(), found)),
                _ => found.retain(|item| !wanted.contains(item)),
            }
            wanted.extend(found);
        }
        let rest: Vec<Item> = loose.iter().filter(|item| !wanted.contains(item)).cloned().collect();
        let means_the_rest = all && said.strays.is_empty() && (wanted.is_empty() || said.has_any(&["but", "except"]));
        let ends_in_all =
            said.is_a_list() && said.words.last().is_some_and(|word| word == "all" || word == "everything");
        if means_the_rest || (is_vague && loose.len() == 1) {
            wanted = rest;
        } else if ends_in_all {
            wanted.extend(rest);
        } else if said.is_a_list() && !said.scenery.is_empty() {
            return Err(Refusal::OneAtATime);
        }
        let is_mentioned = || said.strays.iter().any(|word| self.mention(visit, word).is_some());
        Err(match () {
            () if !wanted.is_empty() => return Ok(Intent::Do(Action::Take(wanted))),
            () if loose.is_empty() && (is_vague || all) => Refusal::NothingToTake,
            () if is_vague => Refusal::TakeWhat,
            () if !said.scenery.is_empty() || is_mentioned() => Refusal::Fixed,
            () => Refusal::NotHereToTake(said.strays.join(" ")),
        })
    }

    /// Any verb but going and taking, where no rule has spoken.
    pub(super) fn handling(&self, visit: &Visit, said: &Said) -> Meaning<'_> {
        let (verb, looks) = (said.verb.clone(), said.looks());
        let (look, strays) = (|look| Ok(Intent::Look(look)), said.strays.join(" "));
        let text = |scenery: &Scenery| self.domain.worded(&scenery.text, visit.flags);
        let as_typed = |scenery: &Scenery| {
            scenery.names.iter().find(|name| has_word(&said.words.join(" "), name)).unwrap_or(&scenery.names[0]).clone()
        };
        let way = self.way_for(visit, said);
        match (said.items.first().map(Vec::as_slice), self.scenery_in(visit, said)) {
            (Some([item]), scenery) => {
                let own = |fits: &dyn Fn(&str) -> bool| item.verb.iter().find(|(own, _)| fits(&key(own)));
                let own = own(&|own| own == verb).or_else(|| own(&|own| said.means(own)));
                match (own, scenery.map(as_typed).or(said.items.get(1).map(|other| other[0].name.clone()))) {
                    (Some((_, reply)), None) => look(Look::Item(reply.clone())),
                    _ if looks => look(Look::Item(item.description.clone())),
                    (_, Some(target)) => Err(Refusal::NoUseOn(item.name.clone(), target)),
                    _ => Err(Refusal::NoUse(verb, item.name.clone(), None)),
                }
            }
            (Some(several), _) => Err(Refusal::Which(verb, several.to_vec())),
            (_, Some(scenery)) if looks => look(Look::Text(text(scenery))),
            (_, Some(_)) if said.means("use") && !strays.is_empty() => Err(Refusal::NotHeld(strays)),
            (_, Some(scenery)) => Err(Refusal::NoUse(verb, as_typed(scenery), Some(text(scenery)))),
            _ if looks && let Some(exit) = way.filter(|exit| !exit.when.holds(visit.flags)) => {
                look(Look::Text(exit.barred.clone()))
            }
            _ if looks && (strays.is_empty() || way.is_some()) => look(Look::Place),
            _ if let Some(sentence) = said.strays.iter().rev().find_map(|word| self.mention(visit, word)) => {
                if looks {
                    look(Look::Text(sentence))
                } else {
                    Err(Refusal::OnlyMentioned)
                }
            }
            _ if said.means("tell") => Err(Refusal::Unheard),
            _ if !strays.is_empty() => Err(Refusal::NotInSight(strays)),
            _ if said.means("listen") || said.means("smell") => look(Look::NothingNew),
            _ => Err(Refusal::What(verb)),
        }
    }
}
