//! `examine` and `inventory`: a thing, and the rule that matters.

use crate::engine::english::{agree, capital, count, number};
use crate::engine::reply::{Block, Reply};
use crate::quests::maze::Game;
use crate::quests::maze::kinds::{Family, KindId, Trait};

impl Game {
    pub(super) fn tell_kind(&self, kind: KindId) -> Reply {
        let (held, here) = (self.state.held(kind), self.targets(kind).len());
        let mut facts = Vec::new();
        if held + here == 0 {
            facts.push(format!("There is no {} here.", self.maze.kinds[kind].name));
        } else {
            facts.push(self.maze.kinds[kind].description.clone());
        }
        if self.is_creature(kind) {
            let these = self.company().filter(|creature| creature.kind == kind);
            facts.extend(these.map(|creature| format!("{} is {}.", agree(here, "It", "One"), self.bearing(creature))));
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
        Reply::of(vec![Block::prose(facts.join(" ")), Block::prose(self.rule(kind))])
    }

    /// What a kind does, from its family and traits.
    pub(super) fn rule(&self, kind: KindId) -> String {
        let name = &self.maze.kinds[kind].name;
        let family = match self.maze.kinds[kind].family {
            Family::Gold => Some(format!(
                "Gold counts once you drop it in {}. Two pieces together are a pile: trolls come for a pile and destroy it, \
                 unless a potion lies on it.",
                self.place_name(self.maze.home)
            )),
            Family::Potion => Some(
                "In your hand, a potion saves you from one thrown axe. Dropped on gold, it guards the pile. \
                 It can also seal a door, twice, or be thrown to send a troll far away."
                    .to_owned(),
            ),
            Family::Item | Family::Creature => None,
        };
        let traits = self.maze.kinds[kind].traits.iter().map(|&quality| match quality {
            Trait::Chops => "Hold it to force any number of stuck doors.".to_owned(),
            Trait::Kills => {
                "Throw it to kill one troll, and it is gone. Left lying in a room, it arms the next troll to come by."
                    .to_owned()
            }
            Trait::Spoils => {
                format!("{} destroys any unguarded pile that it reaches.", capital(&crate::engine::english::a(name)))
            }
            Trait::Wields => "It attacks only if it has an axe, and you walk into its room holding gold.".to_owned(),
            Trait::Blocks => "You can't pass it in a corridor.".to_owned(),
        });
        family.into_iter().chain(traits).collect::<Vec<_>>().join(" ")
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
