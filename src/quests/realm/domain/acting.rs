//! A command from end to end, and the rules that change a visit. No sentence is built here.

use super::event::{Action, Event, Intent};
use super::visit::{GONE, Spot, Thing, Visit, What};
use super::{Host, Rule, bit};

use crate::quests::realm::protocol::{Answer, Call, FINISHED, INVENTORY, Item, progress_in, secrets_in};

impl Host {
    pub(crate) fn command(&self, visit: &mut Visit, words: &[String]) -> Answer {
        let asked = visit.asked.take();
        let said = self.hear(visit, words, asked);
        if let Some(it) = self.subject_of(visit, &said) {
            visit.it = it;
        }
        match self.intent(visit, &said) {
            Ok(Intent::Hint) => self.hint(visit).answer(),
            Ok(Intent::Look(look)) => Answer::say(self.tell_look(visit, look)),
            Ok(Intent::Do(action)) => {
                let acted = !matches!(action, Action::Obey(rule) if !rule.has_effect());
                let events = self.perform(visit, action);
                Answer { acted, ..Answer::say(self.tell_events(visit, &events)) }
            }
            Err(refusal) => {
                visit.asked = refusal.awaits();
                Answer { offer: refusal.offer(), ..Answer::refuse(self.tell_refusal(visit, refusal)) }
            }
        }
    }

    fn perform<'a>(&'a self, visit: &mut Visit, action: Action<'a>) -> Vec<Event<'a>> {
        let mut events = match action {
            Action::Obey(rule) => self.obey(visit, rule),
            Action::Go(to) => vec![Self::enter(visit, to)],
            Action::Take(items) => {
                items.iter().for_each(|item| self.pick_up(visit, item));
                vec![Event::Took(items)]
            }
        };
        events.extend(self.rescore(visit));
        events
    }

    fn obey<'a>(&'a self, visit: &mut Visit, rule: &'a Rule) -> Vec<Event<'a>> {
        let in_sight = self.in_reach(visit).filter_map(|(item, _)| item.id).collect();
        let mut events = vec![Event::Obeyed(rule)];
        visit.flags = rule.flags_after(visit.flags);
        visit.wrong_tries = visit.wrong_tries.saturating_add(rule.is_wrong.into());
        if let Some(tool) = rule.with.filter(|_| rule.spends) {
            visit.things.retain(|thing| thing.what != What::Own(tool.prop));
            visit.owed.extend(self.items[tool.prop].id.map(|item| Call::Transfer { item, to: GONE.into() }));
        }
        let gifts = rule.gives & !visit.moved;
        for (prop, item) in self.items.iter().enumerate().filter(|&(prop, _)| gifts & bit(prop) != 0) {
            visit.things.push(Thing { what: What::Own(prop), spot: Spot::Lying(visit.at) });
            self.pick_up(visit, item);
            events.push(Event::Given(item));
        }
        events.push(rule.moves.map_or(Event::Changed(in_sight), |to| Self::enter(visit, to)));
        events
    }

    fn enter(visit: &mut Visit, to: usize) -> Event<'static> {
        (visit.came_from, visit.at, visit.seen) = (Some(visit.at), to, visit.seen | bit(to));
        Event::Entered
    }

    fn rescore(&self, visit: &mut Visit) -> Option<Event<'static>> {
        let old = visit.score;
        // A score never goes down, though a flag may be cleared.
        let progress = self.domain.score(visit.flags).max(progress_in(old));
        let secrets = (visit.seen & self.domain.secrets()).count_ones();
        visit.score = progress + secrets;
        visit.owed.extend((visit.score > old).then_some(Call::Score(visit.score)));
        match () {
            () if progress == FINISHED && old < FINISHED => Some(Event::Finished),
            () if secrets > secrets_in(old) => Some(Event::FoundSecret),
            () => None,
        }
    }

    fn pick_up(&self, visit: &mut Visit, item: &Item) {
        let id = item.id.unwrap_or_default();
        for thing in visit.things.iter_mut().filter(|thing| self.id(thing) == id) {
            thing.spot = Spot::Held;
            visit.moved |= if let What::Own(prop) = thing.what { bit(prop) } else { 0 };
        }
        visit.owed.push(Call::Transfer { item: id, to: INVENTORY.into() });
    }
}
