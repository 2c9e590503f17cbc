//! What happened, and why something can't, as markup.

use super::Host;
use super::event::{Event, Look, Refusal};
use super::said::canonical;
use super::visit::Visit;
use crate::engine::text::{capital, clip, list, the_list};
use crate::quests::realm::hub::WAYS;
use crate::quests::realm::markup::{escape, quoted, written};
use crate::quests::realm::naming::{numbered, which};
use crate::quests::realm::protocol::JOURNEY;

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
    pub(super) fn tell_look(&self, visit: &Visit, look: Look) -> String {
        match look {
            Look::Place => self.look(visit),
            Look::Help => {
                "Try go, look, take, use, open, close, read, tell and hint, or any verb that seems to fit.".to_owned()
            }
            Look::Journey(way) => format!("{JOURNEY}{}", WAYS[way].0),
            Look::Item(markup) => markup,
            Look::Text(text) => written(&text),
            Look::NothingNew => "You notice nothing that you had not already.".to_owned(),
        }
    }

    pub(super) fn tell_events(&self, visit: &Visit, events: &[Event]) -> String {
        let tell = |(nth, event): (usize, &Event)| match event {
            Event::Obeyed(rule) => written(&rule.says),
            Event::Given(item) => format!("\nYou now have the {}.", numbered(item)),
            Event::Took(items) => {
                format!("You take {}.", the_list(&items.iter().map(numbered).collect::<Vec<_>>(), "and"))
            }
            Event::Entered => format!("{}{}", if nth > 0 { "\n" } else { "" }, self.look(visit)),
            Event::Changed(seen) => self.tell_items(visit, seen),
            Event::Finished => format!("\n<mark>You have finished {}.</mark>", escape(&self.domain.name)),
            Event::FoundSecret => "\n<mark>You have found a secret.</mark>".to_owned(),
        };
        events.iter().enumerate().map(tell).collect()
    }

    fn ways(&self, visit: &Visit) -> String {
        let ways: Vec<String> = self.exits(visit).map(|exit| exit.names[0].clone()).collect();
        format!(
            "From here you can go {}.",
            if ways.is_empty() { "nowhere".to_owned() } else { escape(&list(&ways, "or")) }
        )
    }

    pub(super) fn tell_refusal(&self, visit: &Visit, refusal: Refusal) -> String {
        let the = |name: &str| format!("the {}", escape(name));
        let words = match refusal {
            Refusal::Silence => "Say something: <code>look</code> is a start.",
            Refusal::UnknownVerb(word) => {
                &format!("I don't know how to {} here. Try <code>look</code>, or <code>hint</code>.", quoted(&word))
            }
            Refusal::UnknownVerbOn(word, item) => &format!(
                "I don't know the verb {}. <code>use {}</code> works wherever a better one would.",
                quoted(&word),
                escape(&item)
            ),
            Refusal::UnknownVerbAt(word, text) => {
                &format!("I don't know how to {} that. {}", quoted(&word), written(&text))
            }
            Refusal::What(verb) => &format!("{} what?", escape(&capital(&verb))),
            Refusal::Which(verb, items) => &which(&verb, &items.iter().collect::<Vec<_>>()),
            Refusal::Done => "You have done that already.",
            Refusal::NotInHand(item) => &format!("You would have to take the {} first.", numbered(&item)),
            Refusal::Namesake(own, rule) => {
                &format!("Right idea, wrong {}. {}", escape(&own.name), written(&rule.lacking))
            }
            Refusal::Lacking(rule) if rule.lacking.is_empty() => "You have nothing to do that with.",
            Refusal::Lacking(rule) | Refusal::NearMiss(None, rule) => &written(&rule.lacking),
            Refusal::NearMiss(Some(item), rule) => {
                &format!("You get nowhere with {}. {}", the(&item), written(&rule.lacking))
            }
            Refusal::Barred(why) => &written(why),
            Refusal::WhichWay => &format!("Which way? {}", self.ways(visit)),
            Refusal::NoWay => &format!("You can't go that way. {}", self.ways(visit)),
            Refusal::NoWayBack => &format!("You have not taken a step here yet. {}", self.ways(visit)),
            Refusal::AlreadyThere => "You are there now.",
            Refusal::TakeWhat => &format!("Take what?{}", self.tell_items(visit, &[])),
            Refusal::AlreadyHeld(item) => &format!("You have {} already.", the(&item)),
            Refusal::NothingToTake => "There is nothing here to take.",
            Refusal::Fixed => "That belongs here, and stays. You can look at it, or try something on it.",
            Refusal::PartedWith(text) => &format!("That is out of your hands now. {}", written(&text)),
            Refusal::NotHereToTake(words) => &format!("There is no {} here to take.", quoted(&words)),
            Refusal::NoUse(verb, thing, text) => {
                &format!("{} {}", shrug(&verb, &the(&thing)), written(&text.unwrap_or_default()))
            }
            Refusal::NoUseOn(item, target) => {
                &format!("You try {} on {}, and nothing comes of it.", the(&item), the(&target))
            }
            Refusal::NotHeld(words) => &format!("You have no {}.", escape(&clip(&words, 40))),
            Refusal::NotInSight(words) => &format!("You see no {} here.", quoted(&words)),
            Refusal::OnlyMentioned => "Nothing comes of that. Try <code>look</code>, to see how things stand.",
            Refusal::LeftOver(word, meant) => &format!(
                "I don't know what {} means there, so nothing was done. Did you mean <code>{}</code>?",
                quoted(&word),
                escape(&clip(&meant, 120))
            ),
            Refusal::OneAtATime => "One thing at a time: none of that was done.",
            Refusal::Unheard => "Nobody answers to that.",
        };
        words.trim_end().to_owned()
    }
}
