//! What a domain does with a player's command: its own rules first, then what every domain does.

use super::said::{Said, canonical, direction, respelt};
use super::visit::{GONE, Spot, Thing, Visit, What};
use super::{Host, Rule, Tool, bit};
use crate::engine::english::{capital, the_list};
use crate::engine::prompt::key;
use crate::engine::text::resembling;
use crate::quests::realm::markup::{escape, quoted, tagged, written};
use crate::quests::realm::naming::{has_word, which};
use crate::quests::realm::protocol::{Answer, Call, FINISHED, INVENTORY, Item};

/// What to say when a common verb meets something that has no rule for it.
fn shrug(verb: &str, thing: &str) -> String {
    match canonical(verb) {
        "open" | "close" => format!("You find no way to {verb} {thing}."),
        "tell" => format!("You get nothing out of {thing}."),
        "smell" | "listen" | "touch" => format!("You learn nothing new about {thing} that way."),
        "eat" => format!("You think better of putting {thing} in your mouth."),
        "hit" | "break" | "cut" | "light" => format!("You are a guest here, and leave {thing} in one piece."),
        "use" => format!("You see no use for {thing} here."),
        _ => format!("You try that with {thing}, and nothing comes of it."),
    }
}

impl Host {
    /// Whether a line starts with something that this domain knows, though no prompt would.
    pub(crate) fn understands(&self, visit: &Visit, words: &[String]) -> bool {
        let said = self.parse(visit, words);
        let knows_noun = !(said.items.is_empty() && said.scenery.is_empty());
        let is_a_slip = || {
            said.words
                .first()
                .is_some_and(|first| respelt(first).is_some() || !resembling(first, ["drop", "journey"]).is_empty())
        };
        !said.verb.is_empty()
            || knows_noun && (said.strays.is_empty() || !is_a_slip())
            || self.way_for(visit, &said).is_some()
    }

    pub(crate) fn command(&self, visit: &mut Visit, words: &[String]) -> Answer {
        let mut said = self.parse(visit, words);
        if let Some(verb) = said
            .strays
            .first()
            .filter(|&first| {
                said.verb.is_empty() && Some(first) == said.words.first() && self.way_for(visit, &said).is_none()
            })
            .and_then(|first| respelt(first))
        {
            said = self.parse(visit, &[&[verb.to_owned()], &said.words[1..]].concat());
        }
        if let Some(verb) = visit.asked.take().filter(|_| said.verb.is_empty() && said.strays.is_empty()) {
            said.verb = verb;
        }
        let location = &self.domain.locations[visit.at];
        let item = said.items.first().and_then(|items| if let [only] = &items[..] { only.id } else { None });
        if let Some(it) =
            item.map(|id| id.to_string()).or(said.scenery.first().map(|&nth| location.scenery[nth].names[0].clone()))
        {
            visit.it = it;
        }
        let is_way = self.way_for(visit, &said).is_some();
        if said.verb.is_empty() && said.strays.is_empty() && !(said.items.is_empty() && said.scenery.is_empty()) {
            said.verb = "look".to_owned();
        }
        // The proof counts on it that no rule can stop a player taking a loose item, or an open way.
        let is_loose =
            |item: &Item| self.in_reach(visit).any(|(other, spot)| other.id == item.id && spot != Spot::Held);
        let is_a_right = said.means("take") && said.scenery.is_empty() && said.items.iter().flatten().any(is_loose)
            || said.means("go") && self.way_for(visit, &said).is_some_and(|exit| exit.when.holds(visit.flags));
        if let Some(answer) = (!is_a_right).then(|| self.by_rule(visit, &said)).flatten() {
            return answer;
        }
        match canonical(&said.verb) {
            "hint" => self.hint(visit),
            "help" => {
                Answer::say("Try go, look, take, use, open, close, read, tell and hint, or any verb that seems to fit.")
            }
            "go" => self.go(visit, &said),
            "" if is_way || said.words.len() == 1 && direction(&said.words[0]).is_some() => self.go(visit, &said),
            "" if let Some(items) = said.items.first() => Answer::refuse(format!(
                "I don't know the verb {}. <code>use {}</code> works wherever a better one would.",
                quoted(&said.words[0]),
                escape(&items[0].name)
            )),
            "" if let Some(&nth) = said.scenery.first() => {
                let text = self.domain.worded(&location.scenery[nth].text, visit.flags);
                Answer::refuse(format!("I don't know how to {} that. {}", quoted(&said.words[0]), written(&text)))
            }
            "" => match said.words.first() {
                Some(word) => Answer::refuse(format!(
                    "I don't know how to {} here. Try <code>look</code>, or <code>hint</code>.",
                    quoted(word)
                )),
                None => Answer::refuse("Say something: <code>look</code> is a start."),
            },
            "take" => self.take(visit, &said),
            _ => self.handle(visit, &said),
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

    fn by_rule(&self, visit: &mut Visit, said: &Said) -> Option<Answer> {
        let (rules, domain) = (&self.domain.rules, &self.domain);
        let Some(rule) = rules.iter().find(|rule| rule.is_live(visit.at, visit.flags) && said.asks_for(rule, domain))
        else {
            let is_here = |rule: &&Rule| rule.at.is_none_or(|at| at == visit.at);
            if rules.iter().filter(is_here).any(|rule| rule.is_done(visit.flags) && said.asks_for(rule, domain))
                && !said.means("look")
            {
                return Some(Answer::refuse("You have done that already."));
            }
            return self.near_miss(visit, said);
        };
        match rule.with.filter(|&tool| !self.holds(visit, tool, &said.items)) {
            None => Some(self.obey(visit, rule)),
            Some(tool) => {
                let own = &self.items[tool.prop];
                let namesakes: Vec<_> =
                    self.in_reach(visit).filter(|(item, _)| key(&item.name) == key(&own.name)).collect();
                let why = match namesakes
                    .iter()
                    .find(|(item, spot)| *spot != Spot::Held && (tool.any || item.id == own.id))
                {
                    Some((item, _)) => {
                        return Some(Answer::refuse(format!(
                            "You would have to take the {} first.",
                            tagged(&item.name, item.id?)
                        )));
                    }
                    None if !namesakes.is_empty() => {
                        format!("Right idea, wrong {}: another of that name would do it.", escape(&own.name))
                    }
                    None if rule.lacking.is_empty() => "You have nothing to do that with.".to_owned(),
                    None => String::new(),
                };
                Some(Answer::refuse(format!("{why} {}", written(&rule.lacking)).trim()))
            }
        }
    }

    /// The right thing to work on, with the wrong item or none.
    fn near_miss(&self, visit: &Visit, said: &Said) -> Option<Answer> {
        let is_near = |rule: &&Rule| {
            rule.is_live(visit.at, visit.flags)
                && rule.on.is_some_and(|on| said.scenery.contains(&on))
                && !rule.lacking.is_empty()
                && (said.means("use") || rule.verbs.iter().any(|verb| said.means(verb)))
        };
        let rule = self.domain.rules.iter().find(is_near)?;
        let tried = said.items.first().map(|items| format!("You get nowhere with the {}. ", escape(&items[0].name)));
        Some(Answer::refuse(tried.unwrap_or_default() + &written(&rule.lacking)))
    }

    fn obey(&self, visit: &mut Visit, rule: &Rule) -> Answer {
        let in_sight: Vec<i64> = self.in_reach(visit).filter_map(|(item, _)| item.id).collect();
        let mut text = written(&rule.says);
        visit.flags = rule.flags_after(visit.flags);
        if let Some(tool) = rule.with.filter(|_| rule.spends) {
            visit.things.retain(|thing| thing.what != What::Own(tool.prop));
            visit.owed.extend(self.items[tool.prop].id.map(|item| Call::Transfer { item, to: GONE.into() }));
        }
        for prop in (0..self.items.len()).filter(|&prop| rule.gives & !visit.moved & bit(prop) != 0).collect::<Vec<_>>()
        {
            visit.things.push(Thing { what: What::Own(prop), spot: Spot::Lying(visit.at) });
            text += &format!("\nYou now have the {}.", self.pick_up(visit, &self.items[prop]));
        }
        text += &match rule.moves {
            Some(to) => format!("\n{}", self.enter(visit, to)),
            None => self.tell_items(visit, &in_sight),
        };
        Answer { acted: rule.has_effect(), ..Answer::say(text + &self.rescore(visit)) }
    }

    /// Says so, if the score has gone up.
    pub(super) fn rescore(&self, visit: &mut Visit) -> String {
        let (old, secrets) = (visit.score, (visit.seen & self.domain.secrets()).count_ones());
        // A score never goes down, though a flag may be cleared.
        let (was, now) = (old / 10 * 10, self.domain.score(visit.flags).max(old / 10 * 10));
        visit.score = now + secrets;
        visit.owed.extend((visit.score > old).then_some(Call::Score(visit.score)));
        match () {
            () if now > was && now == FINISHED => {
                format!("\n<mark>You have finished {}.</mark>", escape(&self.domain.name))
            }
            () if secrets > old - was => "\n<mark>You have found a secret.</mark>".to_owned(),
            () => String::new(),
        }
    }

    fn pick_up(&self, visit: &mut Visit, item: &Item) -> String {
        let id = item.id.unwrap_or_default();
        for thing in visit.things.iter_mut().filter(|thing| self.id(thing) == id) {
            thing.spot = Spot::Held;
            visit.moved |= if let What::Own(prop) = thing.what { bit(prop) } else { 0 };
        }
        visit.owed.push(Call::Transfer { item: id, to: INVENTORY.into() });
        tagged(&item.name, id)
    }

    fn take(&self, visit: &mut Visit, said: &Said) -> Answer {
        let loose: Vec<Item> =
            self.in_reach(visit).filter(|&(_, spot)| spot != Spot::Held).map(|(item, _)| item.clone()).collect();
        let is_vague = said.items.is_empty() && said.scenery.is_empty() && said.strays.is_empty();
        let all = said.words.iter().any(|word| matches!(word.as_str(), "all" | "everything" | "both"));
        let mut wanted: Vec<&Item> = Vec::new();
        for items in &said.items {
            match loose.iter().filter(|item| items.contains(item)).collect::<Vec<_>>() {
                found if found.is_empty() => {
                    return Answer::refuse(format!("You have the {} already.", escape(&items[0].name)));
                }
                found if found.len() > 1 && !all => return self.ask(visit, which("take", &found), "take"),
                found => wanted.extend(found.into_iter().filter(|item| !wanted.contains(item)).collect::<Vec<_>>()),
            }
        }
        let is_sparing = said.words.iter().any(|word| matches!(word.as_str(), "but" | "except"));
        if all && (wanted.is_empty() || is_sparing) && said.strays.is_empty() || is_vague && loose.len() == 1 {
            wanted = loose.iter().filter(|item| !wanted.contains(item)).collect();
        }
        match () {
            () if !wanted.is_empty() => {
                let names: Vec<String> = wanted.iter().map(|item| self.pick_up(visit, item)).collect();
                Answer::done(format!("You take {}.", the_list(&names, "and")))
            }
            () if loose.is_empty() && (is_vague || all) => Answer::refuse("There is nothing here to take."),
            () if is_vague => {
                self.ask(visit, Answer::refuse(format!("Take what?{}", self.tell_items(visit, &[]))), "take")
            }
            () if !said.scenery.is_empty() || said.strays.iter().any(|word| self.mention(visit, word).is_some()) => {
                Answer::refuse("That belongs here, and stays. You can look at it, or try something on it.")
            }
            () => Answer::refuse(format!("There is no {} here to take.", quoted(&said.strays.join(" ")))),
        }
    }

    fn ask(&self, visit: &mut Visit, question: Answer, verb: &str) -> Answer {
        visit.asked = Some(verb.to_owned());
        question
    }

    /// Any verb but going and taking, where no rule has spoken.
    pub(super) fn handle(&self, visit: &mut Visit, said: &Said) -> Answer {
        let (verb, looks) = (said.verb.as_str(), said.means("look") || said.verb == "read");
        let scenery = said.scenery.first().map(|&nth| &self.domain.locations[visit.at].scenery[nth]);
        let named = |scenery: &super::Scenery| {
            let typed = scenery.names.iter().find(|name| has_word(&said.words.join(" "), name));
            format!("the {}", escape(typed.unwrap_or(&scenery.names[0])))
        };
        match (said.items.first().map(Vec::as_slice), scenery) {
            (Some([item]), _) => {
                let own = item
                    .verb
                    .iter()
                    .find(|(own, _)| key(own) == verb)
                    .or(item.verb.iter().find(|(own, _)| said.means(&key(own))));
                let name = format!("the {}", escape(&item.name));
                match (
                    own,
                    scenery.map(named).or(said.items.get(1).map(|other| format!("the {}", escape(&other[0].name)))),
                ) {
                    (Some((_, reply)), None) => Answer::say(reply),
                    _ if looks => Answer::say(&item.description),
                    (_, Some(target)) => {
                        Answer::refuse(format!("You try {name} on {target}, and nothing comes of it."))
                    }
                    _ => Answer::refuse(shrug(verb, &name)),
                }
            }
            (Some(several), _) => self.ask(visit, which(verb, &several.iter().collect::<Vec<_>>()), verb),
            (_, Some(scenery)) if looks => Answer::say(written(&self.domain.worded(&scenery.text, visit.flags))),
            (_, Some(_)) if said.means("use") && !said.strays.is_empty() => {
                Answer::refuse(format!("You have no {}.", quoted(&said.strays.join(" "))))
            }
            (_, Some(scenery)) => Answer::refuse(format!(
                "{} {}",
                shrug(verb, &named(scenery)),
                written(&self.domain.worded(&scenery.text, visit.flags))
            )),
            _ if looks && let Some(exit) = self.way_for(visit, said).filter(|exit| !exit.when.holds(visit.flags)) => {
                Answer::say(written(&exit.barred))
            }
            _ if looks && (said.strays.is_empty() || self.way_for(visit, said).is_some()) => {
                Answer::say(self.look(visit))
            }
            _ if let Some(sentence) = said.strays.iter().rev().find_map(|word| self.mention(visit, word)) => {
                if looks {
                    Answer::say(written(&sentence))
                } else {
                    Answer::refuse("Nothing comes of that. Try <code>look</code>, to see how things stand.")
                }
            }
            _ if said.means("tell") => Answer::refuse("Nobody answers to that."),
            _ if !said.strays.is_empty() => {
                Answer::refuse(format!("You see no {} here.", quoted(&said.strays.join(" "))))
            }
            _ if said.means("listen") || said.means("smell") => {
                Answer::say("You notice nothing that you had not already.")
            }
            _ => self.ask(visit, Answer::refuse(format!("{} what?", escape(&capital(verb)))), verb),
        }
    }
}
