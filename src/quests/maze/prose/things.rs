//! `examine` and `inventory`: a thing, and the rule that matters.

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, a, agree, capital, count, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Family, KindId};

impl MazeGame {
    pub(super) fn tell_kind(&self, kind: KindId) -> Reply {
        let (held, here) = (self.state.held(kind), self.targets(kind).len());
        let mut facts = Vec::new();
        if held + here == 0 && self.room_kind(self.state.player.place) != Some(kind) {
            facts.push(format!("There is no {} here.", self.kinds[kind].name));
        } else {
            facts.push(self.kinds[kind].description.clone());
        }
        if self.is_creature(kind) {
            let these = self.company().filter(|creature| creature.kind == kind);
            facts.extend(
                these.map(|creature| format!("{} is {}.", agree(here, "It", "One"), self.creature_note(creature))),
            );
        } else if here > 0 {
            facts.push(capital(&format!(
                "{} {} {}.",
                self.some(kind, here),
                agree(here, "lies", "lie"),
                self.lie(kind)
            )));
        }
        facts.extend((held > 0).then(|| format!("You hold {}.", number(held))));
        facts.retain(|fact| !fact.is_empty());
        Reply::of(
            [facts.join(" "), self.rule(kind)].into_iter().filter(|text| !text.is_empty()).map(Block::prose).collect(),
        )
    }

    /// What a kind does, from its family and traits.
    pub(super) fn rule(&self, kind: KindId) -> String {
        if let Some(rule) = self.is_rogue().then(|| self.rogue_rule(kind)).flatten() {
            return rule;
        }
        let family = match self.kinds[kind].family {
            Family::Gold => Some(format!(
                "Gold counts once you drop it in {}. Two pieces together are a pile: {} come for a pile and destroy it, \
                 unless a potion lies on it.",
                self.place_name(self.maze.home),
                self.spoiler().many
            )),
            Family::Potion => Some(format!(
                "In your hand, a potion saves you from one thrown axe. Dropped on gold, it guards the pile. \
                 It can also seal a door, twice, or be thrown to send {} far away.",
                a(&self.ambusher().one)
            )),
            Family::Item | Family::Creature | Family::Room => None,
        };
        let known = self.kinds[kind].traits.iter().filter(|_| !self.is_untried(kind));
        let traits = known.map(|&quality| self.trait_rule(kind, quality));
        let rules: Vec<String> = traits.chain(family).collect();
        if rules.is_empty() { "It does nothing in particular.".to_owned() } else { rules.join(" ") }
    }

    pub(super) fn tell_inventory(&self) -> Reply {
        if self.state.hands.is_empty() {
            return Reply::say(format!("You hold nothing. You have room for {} things.", number(self.capacity())));
        }
        let used = match self.state.hands.iter().filter(|item| item.spent > 0).count() {
            0 => String::new(),
            n => format!(
                " {} one seal left in {}.",
                capital(&count(n, "potion has", "potions have")),
                agree(n, "it", "each")
            ),
        };
        let room = match self.free_hands() {
            0 => "Your hands are full.".to_owned(),
            free => format!("You have room for {} more.", number(free)),
        };
        Reply::say(format!("You hold {}.{used} {room}", self.several(self.state.hands.iter().map(|item| item.kind))))
    }
}
