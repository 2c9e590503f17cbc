//! What a bot carries besides gold, and when it drinks or throws it.

use super::Turn;
use crate::quests::maze::model::Trait;

/// The hands that are kept for gold, once there is gold to carry.
const GOLD_HANDS: usize = 2;
/// A thing that is worth this much is needed for a known door, darkness or pile, and is kept even when gold waits.
const NEEDED: usize = 6;
/// A thing is swapped only for one that is better by more than this, or two near equals would be swapped for ever.
const MARGIN: usize = 1;

impl Turn<'_> {
    pub(super) fn held_that(&self, quality: Trait) -> Option<&String> {
        self.sight.inventory.iter().find(|kind| self.notes.does(kind, quality))
    }

    fn count_held(&self, is: impl Fn(&str) -> bool) -> usize {
        self.sight.inventory.iter().filter(|kind| is(kind)).count()
    }

    pub(super) fn potions(&self) -> usize {
        self.count_held(|kind| self.notes.is_potion(kind))
    }

    pub(super) fn has_guard(&self) -> bool {
        self.notes.places[self.home].things.iter().any(|kind| self.notes.is_potion(kind))
    }

    /// How much the `nth` thing of this sort is worth a hand, from 0 for not at all.
    fn worth(&self, kind: &str, nth: usize) -> usize {
        let (notes, does) = (self.notes, |quality| self.notes.does(kind, quality));
        let dark_work = |place: &super::notes::Place| {
            place.unlit || (place.is(Trait::Dark) && (place.has("gold") || self.searching))
        };
        let exploring = self.careful && !self.explored;
        match nth {
            0 if does(Trait::Lights) && notes.places.iter().any(dark_work) => 9,
            0 if does(Trait::Unlocks) && notes.has_door("locked") => 8,
            0 if does(Trait::Chops) && notes.has_door("stuck") => 7,
            _ if !self.careful => 0,
            0 if does(Trait::Holds) => 14,
            0 if notes.is_potion(kind) && !self.has_guard() => 12,
            0 if (does(Trait::Lights) || does(Trait::Unlocks)) && exploring => 5,
            0 if does(Trait::Kills) || (does(Trait::Chops) && exploring) => 5,
            0 if notes.is_potion(kind) => 4,
            // An axe left lying arms a troll.
            _ if does(Trait::Kills) => 3,
            1 if notes.is_potion(kind) && !self.hauling => 2,
            _ => 0,
        }
    }

    /// How many things of the same sort as `kind` are held.
    fn alike(&self, kind: &str) -> usize {
        self.count_held(|held| held == kind || (self.notes.is_potion(held) && self.notes.is_potion(kind)))
    }

    /// The held thing that would be missed least, and its worth. A careful bot keeps its weapons unless told not to.
    fn least(&self, weapons_too: bool) -> Option<(usize, &String)> {
        let spare =
            |kind: &&String| *kind != "gold" && (weapons_too || !self.careful || !self.notes.does(kind, Trait::Kills));
        self.sight.inventory.iter().filter(spare).map(|kind| (self.worth(kind, self.alike(kind) - 1), kind)).min()
    }

    fn kit_is_full(&self) -> bool {
        let kept = if self.hauling { GOLD_HANDS.max(self.sight.held("gold")) } else { self.sight.held("gold") };
        self.count_held(|kind| kind != "gold") + kept >= self.sight.status.hands
    }

    pub(super) fn wants(&self, kind: &str, place: usize) -> bool {
        let on_guard = place == self.home
            && self.notes.is_potion(kind)
            && self.notes.places[place].things.iter().filter(|it| self.notes.is_potion(it)).count() == 1;
        let worth = if on_guard { 0 } else { self.worth(kind, self.alike(kind)) };
        worth > 0 && (!self.kit_is_full() || self.least(false).is_some_and(|(least, _)| least + MARGIN < worth))
    }

    pub(super) fn rearrange(&self) -> Option<String> {
        if self.sight.is_dark() {
            return None;
        }
        let wanted = self.sight.things().filter(|thing| thing.reachable && self.wants(&thing.kind, self.here));
        let wanted = wanted.max_by_key(|thing| self.worth(&thing.kind, self.alike(&thing.kind)));
        let cramped = self.hauling && self.count_held(|kind| kind != "gold") + GOLD_HANDS > self.sight.status.hands;
        // Trolls pick up nothing in a corridor, so that is the place for a spare axe.
        match (wanted, self.least(cramped && self.sight.status.corridor)) {
            (Some(thing), _) if !self.kit_is_full() => Some(format!("take {}", thing.kind)),
            (_, Some((worth, kind))) if wanted.is_some() || worth == 0 || (cramped && worth < NEEDED) => {
                Some(format!("drop {kind}"))
            }
            _ => None,
        }
    }

    /// One axe is worth more in the hand, for a stand-off. A second is worth a dead troll.
    pub(super) fn attack(&self) -> Option<String> {
        let weapon = self.held_that(Trait::Kills)?;
        let spare = self.careful && self.count_held(|kind| self.notes.does(kind, Trait::Kills)) > 1;
        let foes = || self.sight.things().filter(|thing| thing.reachable);
        let foe = foes().find(|thing| thing.is_armed())?;
        // The command aims at the nearest of a kind, which has to be the armed one.
        let aimed = foes().find(|thing| thing.kind == foe.kind).is_some_and(|nearest| nearest.is_armed());
        (self.sight.status.standoff || (spare && aimed)).then(|| format!("throw {weapon} at {}", foe.kind))
    }

    pub(super) fn clear_the_way(&self) -> Option<String> {
        let potion = self.sight.inventory.iter().find(|kind| self.notes.is_potion(kind));
        let missile = potion.or(self.held_that(Trait::Kills)).filter(|_| self.sight.within_reach("troll"))?;
        Some(format!("throw {missile} at troll"))
    }

    pub(super) fn drink(&self, quality: Trait) -> Option<String> {
        self.held_that(quality).filter(|_| self.careful && self.has_guard()).map(|potion| format!("drink {potion}"))
    }

    /// An unknown potion is worth trying only if another is left to guard, and another to rescue.
    pub(super) fn taste(&self) -> Option<String> {
        let seen =
            self.notes.places.iter().flat_map(|place| &place.things).filter(|kind| self.notes.is_potion(kind)).count();
        let untried = self.sight.inventory.iter().find(|kind| self.notes.is_untried(kind))?;
        (self.careful && !self.hauling && seen + self.potions() > 4).then(|| format!("drink {untried}"))
    }
}
