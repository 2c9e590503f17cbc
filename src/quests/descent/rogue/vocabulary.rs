//! What the prompt is told of this level's verbs and nouns.

use super::Delve;
use super::board::{POTIONS, WAYS};
use super::looks::GOAL;
use super::verbs::{TABLE, Verb};
use super::words::Noun;
use crate::engine::play::Vocabulary;
use crate::engine::prompt::{Sort, VerbTable};
use crate::engine::text::capital;

impl Vocabulary for Delve {
    type Verb = Verb;
    type Noun = Noun;

    fn verbs() -> &'static VerbTable<Verb> {
        &TABLE
    }

    fn goal(&self) -> String {
        self.leg.map_or(GOAL.to_owned(), |leg| leg.tell_goal())
    }

    fn nouns(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        // On their own, the ways are verbs.
        let mut nouns = self.nouns_for(phrase);
        nouns.retain(|noun| verb.is_some() || !matches!(noun, Noun::Way(_)));
        nouns
    }

    fn longest_noun(&self) -> usize {
        let names = self.tables().cast.iter().map(|it| &it.key).chain(self.tables().stairs.iter().map(|it| &it.name));
        names.map(|name| name.split([' ', '-']).count() + 1).fold(3, usize::max)
    }

    fn name(&self, noun: Noun) -> String {
        match noun {
            Noun::Monster(kind) => self.name_of(kind),
            Noun::AnyMonster => "monster",
            Noun::Potion(potion) => return potion.name(),
            Noun::AnyPotion => "potion",
            Noun::Gold => "gold",
            Noun::Stairs => "stairs",
            Noun::Stair(nth) => &self.tables().stairs[nth].name,
            Noun::Amulet => "amulet",
            Noun::Spikes => "spikes",
            Noun::Wall => "wall",
            Noun::Torch => "torch",
            Noun::Drop => "drop",
            Noun::Way(way) => way.name(),
            Noun::Kit(kit) => &self.draw.kit(kit).name,
        }
        .to_owned()
    }

    fn vocabulary(&self) -> Vec<&str> {
        let monsters = self.state.board.standing().flat_map(|(_, it)| self.tables().cast[it.kind].key.split(' '));
        let stairs = self.state.fork.iter().flatten().map(|&nth| self.tables().stairs[nth].name.as_str());
        let fixed = ["monster", "potion", "gold", "stairs", "spikes", "forward", "back"];
        monsters.chain(stairs).chain(POTIONS.map(|potion| potion.word())).chain(fixed).collect()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        self.floor_scenery().map(|line| (line.clone(), line.clone())).into_iter().collect()
    }

    fn verb_for(&self, noun: Noun) -> Verb {
        if matches!(noun, Noun::Stair(_)) { Verb::Descend } else { Verb::Examine }
    }

    fn sort(&self, noun: Noun) -> Sort {
        match noun {
            Noun::Way(_) | Noun::Stairs | Noun::Stair(_) => Sort::Way,
            Noun::Monster(_) | Noun::AnyMonster => Sort::Character,
            _ => Sort::Thing,
        }
    }

    fn answer(&self, character: Noun) -> Option<String> {
        let (_, monster) =
            self.state.board.nearest(|it| [Noun::AnyMonster, Noun::Monster(it.kind)].contains(&character))?;
        Some(format!("{} has already made its intentions clear.", capital(&self.the(monster.kind))))
    }

    fn completions(&self, verb: Verb) -> Vec<String> {
        let board = &self.state.board;
        let monsters = || board.standing().map(|(_, it)| self.name_of(it.kind).to_owned());
        let potions = || board.hero.held().map(|potion| potion.word().to_owned());
        match verb {
            Verb::Kit if self.state.kit.is_none() => self.draw.kit_names(),
            Verb::Shove | Verb::Swap => {
                WAYS.into_iter().filter_map(|way| Some(self.name_of(board.beside(way)?.kind).to_owned())).collect()
            }
            Verb::Fight => monsters().collect(),
            Verb::Drink => potions().collect(),
            Verb::Descend => self.state.fork.iter().flatten().map(|&nth| self.name(Noun::Stair(nth))).collect(),
            Verb::Examine => monsters().chain(potions()).chain(["stairs".to_owned()]).collect(),
            _ => Vec::new(),
        }
    }

    /// A refusal never makes the player's move for them.
    fn suggestion(&self) -> String {
        match self.draw.on_offer(self.state.kit).first() {
            Some(&kit) => self.draw.kit_command(kit),
            None if self.state.board.is_clear() && self.state.fork.is_none() => "descend".to_owned(),
            None => "moves".to_owned(),
        }
    }
}
