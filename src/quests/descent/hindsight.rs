//! What the review and the replay need: a position in words, its secrets, and those secrets dealt again.

use super::DescentGame;
use super::state::{Loot, Mood, Way};
use crate::engine::play::Dice;
use crate::engine::sort::SortOn;
use crate::engine::text::{a, capital, count_or_none, list};

const POTION_DICE: u64 = 12;

impl DescentGame {
    pub(super) fn tell_situation(&self) -> String {
        let state = &self.state;
        let hunters = state.neighbours().filter(|it| it.mood == Mood::Hunting && self.can_see(it.square));
        let hunters: Vec<String> = hunters.map(|it| a(&self.descent.monsters[it.kind].name)).collect();
        let hunted = if hunters.is_empty() { String::new() } else { format!(", hunted by {}", list(&hunters, "and")) };
        let potions = count_or_none(state.potions.len(), "potion", "potions");
        let ailments: String = state.ailments.suffered().map(|ailment| format!("{ailment}, ")).collect();
        format!("{ailments}on floor {} with {} of {} hp and {potions}{hunted}", state.floor, state.hp, state.full_hp)
    }

    pub(super) fn tell_truth(&self) -> Option<String> {
        let mut untried = self.untried_in_view();
        untried.sort_unstable();
        untried.dedup();
        let told =
            |&kind: &usize| format!("the {} potion is {}", self.colour(kind), a(&self.descent.potions[kind].name));
        let beasts = self.state.neighbours().filter(|_| !self.sees_truly());
        let beasts = beasts.map(|it| {
            let way = Way::between(self.state.player, it.square).name();
            format!("the nearest thing {way} is {}", a(&self.descent.monsters[it.kind].name))
        });
        let all: Vec<String> = untried.iter().map(told).chain(beasts).collect();
        (!all.is_empty()).then(|| capital(&list(&all, "and")) + ".")
    }

    /// One for each potion that is held or lying here, and is known only by its colour.
    fn untried_in_view(&self) -> Vec<usize> {
        let lying =
            self.state.loot.iter().filter_map(|(_, loot)| if let Loot::Potion(it) = loot { Some(it) } else { None });
        self.state.potions.iter().chain(lying).copied().filter(|kind| !self.state.known.contains(kind)).collect()
    }

    /// The untried potions keep their colours, and exchange what they do. One in view is likelier to be a common sort.
    pub(super) fn with_potions_redealt(mut self, luck: u64) -> Self {
        let (mut dice, in_view) = (Dice::new(luck, &[POTION_DICE]), self.untried_in_view());
        let mut new_kind: Vec<usize> = (0..self.descent.potions.len()).collect();
        let mut left: Vec<usize> = new_kind.iter().copied().filter(|kind| !self.state.known.contains(kind)).collect();
        let mut untried = left.clone();
        untried.sort_on(|kind| !in_view.contains(kind));
        for kind in untried {
            let weight = |other: usize| if in_view.contains(&kind) { self.descent.potions[other].weight } else { 1 };
            let weighted: Vec<usize> = (0..left.len()).flat_map(|nth| vec![nth; weight(left[nth])]).collect();
            new_kind[kind] = left.swap_remove(dice.pick(&weighted).copied().unwrap_or(0));
        }
        let state = &mut self.state;
        let carried = state.monsters.iter_mut().filter_map(|monster| monster.loot.as_mut());
        let loot = state.loot.iter_mut().map(|(_, loot)| loot).chain(carried);
        let loose = loot.filter_map(|loot| if let Loot::Potion(kind) = loot { Some(kind) } else { None });
        state.potions.iter_mut().chain(loose).for_each(|kind| *kind = new_kind[*kind]);
        let colours = self.colours.clone();
        new_kind.iter().zip(colours).for_each(|(&kind, colour)| self.colours[kind] = colour);
        self
    }
}
