//! The names of a contest's monsters and treasures, as they are told and as they are typed.

use super::floor::Thing;
use super::tables::Contest;
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::Tone;

pub(super) fn tone(thing: Thing) -> Tone {
    if matches!(thing, Thing::Monster(_)) { Tone::Danger } else { Tone::Gold }
}

impl Contest {
    pub(super) fn with_keys(self) -> Self {
        let things = (0..self.monsters.len()).map(Thing::Monster).chain((0..self.treasures.len()).map(Thing::Treasure));
        Self { keys: things.map(|thing| (thing, key(self.name_of(thing)))).collect(), ..self }
    }

    pub(super) fn name_of(&self, thing: Thing) -> &str {
        match thing {
            Thing::Monster(kind) => &self.monsters[kind].name,
            Thing::Treasure(kind) => &self.treasures[kind].name,
        }
    }

    pub(super) fn the(&self, thing: Thing) -> String {
        format!("the {}", tone(thing).mark(self.name_of(thing)))
    }

    /// In words.
    pub(super) fn longest_name(&self) -> usize {
        self.keys.iter().map(|(_, name)| name.split(' ').count()).fold(2, usize::max)
    }

    /// The words that a slip of the fingers might have meant.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().flat_map(|(_, name)| name.split(' ')).chain(["monster", "treasure", "strongest", "weakest"])
    }

    /// What has this name, or else this word in its name. If any of those is at hand, the rest are left out.
    pub(super) fn things_named(&self, phrase: &str, is_at_hand: impl Fn(Thing) -> bool) -> Vec<Thing> {
        let named = |fits: &dyn Fn(&str) -> bool| -> Vec<Thing> {
            self.keys.iter().filter(|(_, name)| fits(name)).map(|&(thing, _)| thing).collect()
        };
        let mut things = named(&|name| name == phrase);
        if things.is_empty() && !is_function_word(phrase) {
            things = named(&|name| name.split(' ').any(|word| word == phrase));
        }
        if things.iter().any(|&thing| is_at_hand(thing)) {
            things.retain(|&thing| is_at_hand(thing));
        }
        things
    }
}
