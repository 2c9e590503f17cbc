//! What the player means by taking, dropping, throwing and using things.

use std::cmp::Reverse;

use super::{Intent, Meaning, Noun, Refusal, which};
use crate::engine::prompt::{Amount, Nouns, Phrase, Pick};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{
    Action, Bar, Exit, GOLD, KindId, Lying, POTION, Shortfall, TROLL, Target, Trait, tally,
};

/// So many of a kind.
struct Order {
    kind: KindId,
    amount: Amount,
    pick: Option<Pick>,
    /// How many are to be left out of all of them: "all but one".
    spared: usize,
    /// The kind has an order of its own too, as the axe has in "the axe and all", so there may be none left.
    is_the_remainder: bool,
}

impl Order {
    /// How many of those that are `available` it comes to. Notes it if there are too few.
    fn fill(&self, available: usize, shortfall: &mut Shortfall) -> usize {
        let wanted = match self.amount {
            Amount::Count(count) => count,
            Amount::All if self.spared > 0 || self.is_the_remainder => available.saturating_sub(self.spared),
            Amount::All => available.max(1),
        };
        if wanted > available {
            shortfall.lacking.push(self.kind);
        }
        wanted.min(available)
    }
}

impl MazeGame {
    /// Spells out "all but the axe" and "2 gold and a potion", given the kinds that `all` stands for.
    fn orders(&self, nouns: &Nouns<Noun>, all: &[KindId], verb: &str) -> Result<Vec<Order>, Refusal> {
        // With no number, an exception spares them all. With no noun, it is of the one kind that was named.
        let spared = |kind: KindId| {
            let phrase = nouns.except.iter().find(|phrase| phrase.noun.is_none_or(|noun| noun == Noun::Kind(kind)));
            phrase.map_or(0, |phrase| if let Some(Amount::Count(count)) = phrase.amount { count } else { usize::MAX })
        };
        let ask = |amount: &str| which(format!("{verb} {amount}{{}}"), all.iter().copied().map(Noun::Kind));
        let mut orders = Vec::new();
        for &Phrase { noun, amount, pick } in &nouns.objects {
            match (noun, amount) {
                (_, Some(Amount::Count(0))) => {}
                (Some(Noun::Kind(kind)), _) if self.kinds[kind].is_portable() => {
                    orders.push(Order {
                        kind,
                        amount: amount.unwrap_or(self.usual_amount(kind, verb)),
                        pick,
                        spared: spared(kind),
                        is_the_remainder: false,
                    });
                }
                (Some(noun), _) => return Err(Refusal::NotPortable(noun)),
                (None, Some(Amount::All))
                    if all.len() > 1 && nouns.except.iter().any(|phrase| phrase.noun.is_none()) =>
                {
                    let count = spared(all[0]);
                    return ask(&if count == usize::MAX { "all but ".to_owned() } else { format!("all but {count} ") });
                }
                (None, Some(Amount::All)) => {
                    let is_named =
                        |kind: KindId| nouns.objects.iter().any(|phrase| phrase.noun == Some(Noun::Kind(kind)));
                    let order = |&kind: &KindId| Order {
                        kind,
                        amount: Amount::All,
                        pick,
                        spared: spared(kind),
                        is_the_remainder: is_named(kind),
                    };
                    orders.extend(all.iter().map(order));
                }
                (None, Some(Amount::Count(count))) if !all.is_empty() => return ask(&format!("{count} ")),
                (None, _) if !all.is_empty() => return ask(if pick == Some(Pick::Far) { "far " } else { "" }),
                (None, _) => {}
            }
        }
        if nouns.objects.is_empty() && !all.is_empty() { ask("") } else { Ok(orders) }
    }

    /// One. On a `rogue` level "gold" means all of it, except in taking it back out of home.
    fn usual_amount(&self, kind: KindId, verb: &str) -> Amount {
        if self.is_rogue() && kind == GOLD && (verb == "drop" || !self.is_home()) {
            Amount::All
        } else {
            Amount::Count(1)
        }
    }

    pub(super) fn take_intent(&self, nouns: &Nouns<Noun>, walking: bool) -> Meaning {
        if self.is_unlit() {
            return Err(Refusal::TooDark);
        }
        let holder = nouns.target.and_then(|phrase| phrase.noun);
        if let Some(Noun::Kind(holder)) = holder
            && self.is_creature(holder)
        {
            return Err(self.targets(holder).first().map_or(Refusal::NotHere(holder), |_| Refusal::HeldBy(holder)));
        }
        let is_named = |kind: KindId| nouns.objects.iter().any(|phrase| phrase.noun == Some(Noun::Kind(kind)));
        let loose = self.floor().iter().filter(|&&lying| !self.is_hoard(lying)).map(|lying| lying.item.kind);
        let all: Vec<KindId> = tally(loose).into_iter().map(|(kind, _)| kind).collect();
        let orders = self.orders(nouns, &all, if walking { "take" } else { "pickUp" })?;
        let (mut things, mut shortfall, mut obstacle) = (Vec::<Lying>::new(), Shortfall::default(), None);
        for order in &orders {
            let mut found: Vec<Lying> =
                self.floor().iter().copied().filter(|lying| lying.item.kind == order.kind).collect();
            for chosen in &things {
                if let Some(at) = found.iter().position(|lying| lying == chosen) {
                    found.remove(at);
                }
            }
            found.retain(|&lying| is_named(order.kind) || !self.is_hoard(lying));
            found.sort_by_cached_key(|&lying| {
                let paces = self.distance(Target::Item(lying));
                let guard = order.pick.is_none() && self.is_guard(lying);
                (
                    guard,
                    Reverse(lying.item.tier),
                    if order.pick == Some(Pick::Far) { usize::MAX - paces } else { paces },
                    lying.item.spent,
                )
            });
            found.retain(|&lying| {
                let paces = self.distance(Target::Item(lying));
                let too_far = (!walking && paces > 1).then_some(Refusal::TooFar(order.kind, paces));
                let Some(refusal) = self.within_reach(Target::Item(lying)).err().or(too_far) else { return true };
                obstacle.get_or_insert(refusal);
                false
            });
            for &lying in &found[..order.fill(found.len(), &mut shortfall)] {
                if things.len() < self.free_hands() { things.push(lying) } else { shortfall.no_room.push(order.kind) }
            }
        }
        if !things.is_empty() {
            return Ok(Intent::Do(Action::Take { things, walking, shortfall }));
        }
        Err(match (shortfall.no_room.first(), obstacle, shortfall.lacking.first()) {
            (Some(&kind), ..) => Refusal::HandsFull(kind),
            (_, Some(obstacle), _) => obstacle,
            (.., Some(&kind))
                if kind == GOLD
                    && let Some(thief) = self.company().find(|it| it.gold > 0) =>
            {
                Refusal::HeldBy(thief.kind)
            }
            (.., Some(&kind)) => Refusal::NotHere(kind),
            _ if all.is_empty() && !self.floor().is_empty() => Refusal::OnlyTheHoard,
            _ => Refusal::NothingToTake,
        })
    }

    pub(super) fn drop_intent(&self, nouns: &Nouns<Noun>) -> Meaning {
        let (places, objects): (Vec<Phrase<Noun>>, _) =
            nouns.objects.iter().partition(|phrase| matches!(phrase.noun, Some(Noun::Place(_))));
        for phrase in places.iter().chain(&nouns.target) {
            if let Some(Noun::Place(place)) = phrase.noun
                && place != self.state.player.place
            {
                return Err(Refusal::Elsewhere(place));
            }
        }
        let (mut kinds, mut shortfall) = (Vec::new(), Shortfall::default());
        for order in self.orders(&Nouns { objects, ..nouns.clone() }, &self.kinds_held(), "drop")? {
            let left = self.state.held(order.kind) - kinds.iter().filter(|&&kind| kind == order.kind).count();
            kinds.extend(std::iter::repeat_n(order.kind, order.fill(left, &mut shortfall)));
        }
        match shortfall.lacking.first() {
            _ if !kinds.is_empty() => Ok(Intent::Do(Action::Drop { kinds, shortfall })),
            Some(&kind) => Err(Refusal::NotHeld(kind)),
            None => Err(Refusal::EmptyHanded),
        }
    }

    /// The thing and its target, in whichever order they came: "give troll gold", "hit troll with axe".
    fn thing_and_target(&self, nouns: &Nouns<Noun>) -> (Option<KindId>, Option<Phrase<Noun>>) {
        let portable = |noun: Option<Noun>| match noun {
            Some(Noun::Kind(kind)) if self.kinds[kind].is_portable() => Some(kind),
            _ => None,
        };
        let first = Some(nouns.first()).filter(|phrase| phrase.noun.is_some());
        match (portable(nouns.tool), portable(nouns.first().noun)) {
            (Some(tool), _) => (Some(tool), first.or(nouns.target)),
            (None, Some(thing)) => (Some(thing), nouns.target),
            (None, None) if first.is_some() => (portable(nouns.target.and_then(|phrase| phrase.noun)), first),
            (None, None) => (None, nouns.target),
        }
    }

    pub(super) fn throw_intent(&self, nouns: &Nouns<Noun>) -> Meaning {
        match self.thing_and_target(nouns) {
            (Some(kind), target) => self.throw_at(kind, target),
            (None, _) if self.state.hands.is_empty() => Err(Refusal::EmptyHanded),
            (None, target) => {
                let at = target.and_then(|phrase| phrase.noun).map(|noun| format!(" at {}", self.name_of(noun)));
                which(format!("throw {{}}{}", at.unwrap_or_default()), self.kinds_held().into_iter().map(Noun::Kind))
            }
        }
    }

    fn throw_at(&self, kind: KindId, target: Option<Phrase<Noun>>) -> Meaning {
        if self.state.held(kind) == 0 {
            return Err(Refusal::NotHeld(kind));
        }
        let is_facing_a_troll = self.standoff_troll().or(self.guard_of_the_loot()).is_some();
        let obvious = is_facing_a_troll.then(|| Phrase { noun: Some(Noun::Kind(TROLL)), ..Phrase::default() });
        let Some(phrase) = target.or(obvious) else {
            let foes = self.foes();
            let choices = if foes.is_empty() { self.in_sight() } else { foes };
            return which(format!("throw {} at {{}}", self.kinds[kind].name), choices);
        };
        let thrower = self.standoff_foe().or_else(|| self.body_of(self.guard_of_the_loot()?));
        let target = match (self.target(phrase)?, thrower) {
            (Target::Creature(aimed_at), Some(&thrower)) if aimed_at.kind == thrower.kind => Target::Creature(thrower),
            (target, _) => target,
        };
        Ok(Intent::Do(Action::Throw(kind, target)))
    }

    /// "Destroy the gold", or "kill it" after `take gold`. Neither is an order to throw the gold.
    pub(super) fn is_an_attack_on_a_thing(&self, nouns: &Nouns<Noun>) -> bool {
        let is_no_weapon = |kind: KindId| self.kinds[kind].is_portable() && !self.kinds[kind].has(Trait::Kills);
        nouns.target.is_none() && matches!(nouns.first().noun, Some(Noun::Kind(kind)) if is_no_weapon(kind))
    }

    pub(super) fn attack(&self, nouns: &Nouns<Noun>) -> Meaning {
        if self.is_an_attack_on_a_thing(nouns) {
            return Err(Refusal::NoFoe);
        }
        let (weapon, target) = self.thing_and_target(nouns);
        let phrase = target.unwrap_or(Phrase { noun: self.foes().first().copied(), ..Phrase::default() });
        match phrase.noun {
            Some(Noun::Door(exit)) if self.state.bar(exit).is_none() => Err(Refusal::AlreadyOpen(exit)),
            Some(Noun::Door(_) | Noun::AnyDoor) => self.open_intent(phrase),
            Some(Noun::Kind(foe)) if self.is_creature(foe) => {
                self.target(phrase)?;
                self.throw_at(weapon.or(self.held_with(Trait::Kills)).ok_or(Refusal::Unarmed(foe))?, Some(phrase))
            }
            _ => Err(Refusal::NoFoe),
        }
    }

    pub(super) fn use_intent(&self, nouns: &Nouns<Noun>) -> Meaning {
        let (kind, target) = match self.thing_and_target(nouns) {
            (Some(kind), _) if self.state.held(kind) == 0 => return Err(Refusal::NotHeld(kind)),
            (Some(kind), target) => (kind, target),
            (None, _) if self.state.hands.is_empty() => return Err(Refusal::EmptyHanded),
            (None, _) => return which("use {}", self.kinds_held().into_iter().map(Noun::Kind)),
        };
        let fits =
            |exit: &Exit| self.state.bar(*exit).and_then(Bar::tool).is_some_and(|tool| self.kinds[kind].has(tool));
        let (opens, kills) = (
            [Trait::Chops, Trait::Unlocks].into_iter().any(|tool| self.kinds[kind].has(tool)),
            self.kinds[kind].has(Trait::Kills),
        );
        match target.map(|phrase| (phrase, phrase.noun)) {
            Some((phrase, Some(Noun::Door(_) | Noun::AnyDoor))) if opens => self.open_intent(phrase),
            Some((phrase, Some(Noun::Door(_) | Noun::AnyDoor))) if self.is_potion(kind) => {
                self.close_intent(phrase, Some(kind))
            }
            Some((_, Some(Noun::Kind(GOLD)))) if self.is_potion(kind) => self.guard(Some(kind)),
            Some((phrase, Some(Noun::Kind(foe)))) if self.is_creature(foe) => self.throw_at(kind, Some(phrase)),
            None if opens || kills => {
                let doors = self.here().exits.iter().copied().filter(fits).map(Noun::Door);
                match self.foes().into_iter().filter(|_| kills).chain(doors).collect::<Vec<_>>() {
                    choices if choices.is_empty() => Err(Refusal::NoUse(kind)),
                    choices => which(format!("use {} on {{}}", self.kinds[kind].name), choices),
                }
            }
            _ => Err(Refusal::NoUse(kind)),
        }
    }

    /// Only a maze's own potions are for drinking.
    pub(super) fn drink_intent(&self, noun: Option<Noun>) -> Meaning {
        let drinkable = |&kind: &KindId| self.colour(kind).is_some();
        let held: Vec<KindId> = self.kinds_held().into_iter().filter(drinkable).collect();
        match noun {
            Some(Noun::Kind(kind)) if held.contains(&kind) => Ok(Intent::Do(Action::Drink(kind))),
            Some(Noun::Kind(kind)) if drinkable(&kind) => Err(Refusal::NotHeld(kind)),
            None if !held.is_empty() => which("drink {}", held.into_iter().map(Noun::Kind)),
            None if self.weakest_potion().is_none() => Err(Refusal::NotHeld(POTION)),
            _ => Err(Refusal::NotDrinkable),
        }
    }

    /// The potion of "with the red potion", else the one that would be missed least.
    pub(super) fn potion_named(&self, nouns: &Nouns<Noun>) -> Result<Option<KindId>, Refusal> {
        match nouns.tool {
            Some(Noun::Kind(kind)) if kind != POTION && self.is_potion(kind) => {
                if self.state.held(kind) > 0 {
                    Ok(Some(kind))
                } else {
                    Err(Refusal::NotHeld(kind))
                }
            }
            _ => Ok(self.weakest_potion()),
        }
    }

    pub(super) fn guard(&self, potion: Option<KindId>) -> Meaning {
        if self.targets(GOLD).is_empty() {
            return Err(Refusal::NoUse(POTION));
        }
        let potion = potion.ok_or(Refusal::NotHeld(POTION))?;
        Ok(Intent::Do(Action::Drop { kinds: vec![potion], shortfall: Shortfall::default() }))
    }
}
