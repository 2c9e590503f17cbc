//! A `rogue` level in words. This file has the opening, and the rule that `examine` gives for each thing.

mod choices;
mod ending;
mod events;
mod journal;
mod peril;
mod refusals;
mod trolls;

use self::peril::words_for;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, capital, count, list, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{AXE, GOLD, KindId, POTION, RogueLevel, TROLL};
use crate::quests::maze::rules::{DAZE, SPARE_GUARD};

pub(super) fn level_summary(level: RogueLevel) -> String {
    format!("A quota, {}, named trolls; new twists each deal", words_for(level.peril).summary)
}

impl MazeGame {
    fn aim(&self) -> String {
        format!(
            "Bring {} to {}, and `retire` to win. Each piece beyond that scores more than the last.",
            Tone::Gold.mark(format!("{} gold", self.quota())),
            self.place_name(self.maze.home)
        )
    }

    pub(super) fn tell_rogue_goal(&self) -> String {
        let terms = self.leg.map(|leg| format!(" {}", leg.tell_terms())).unwrap_or_default();
        format!("{} `loot PLACE`, `scout` and `haul` do the walking, and `journal` has the ledger.{terms}", self.aim())
    }

    pub(crate) fn tell_rogue_opening(&self) -> Reply {
        if let Some(leg) = self.leg {
            return leg.tell_opening(self);
        }
        let mut blocks =
            vec![Block::prose(format!("{} {}", self.vary(self.peril().openings), self.aim())), Block::gap()];
        blocks.extend(self.draw.tell_deal(self.state.rogue.kit));
        match self.state.rogue.kit {
            Some(_) => blocks.extend([Block::gap()].into_iter().chain(self.tell_briefing())),
            None => blocks.push(Block::aside("(`ledger` shows the gold first. `help` is free.)")),
        }
        Reply::of(blocks)
    }

    pub(crate) fn tell_rogue_recap(&self) -> Reply {
        if self.state.turn == 0 {
            return self.tell_rogue_opening();
        }
        let mut reply = Reply::of([self.draw.tell_twists(), self.tell_ledger(), vec![Block::gap()]].concat());
        reply.append(self.tell_view());
        reply
    }

    /// What a player needs before the first door.
    pub(super) fn tell_briefing(&self) -> Vec<Block> {
        let axe =
            if self.state.held(AXE) > 0 { ", and one is an axe: it forces stuck doors, or kills a troll" } else { "" };
        let mut gear = vec![format!("You can hold {} things{axe}.", number(self.capacity()))];
        gear.push(match self.guarded_pieces() {
            0 => "Nothing guards your gold from thieves.".to_owned(),
            _ => format!("The potion here guards {} from thieves.", self.guard_limit()),
        });
        let mut stores = self.items_in_sight();
        stores.retain(|&(kind, _)| kind != POTION);
        gear.extend((!stores.is_empty()).then(|| format!("You could also take {}.", self.counted(&stores))));
        let trolls = self.living_trolls().count();
        let known = if self.dials.lore > 0 { " `trolls` has their habits." } else { "" };
        gear.extend((trolls > 0).then(|| {
            capital(&format!(
                "{} about, and will stop you only if you hold gold.{known}",
                count(trolls, "troll is", "trolls are")
            ))
        }));
        let start = Block::prose(self.tell_first_steps());
        [vec![Block::prose(gear.join(" ")), Block::gap()], self.tell_ledger(), vec![Block::gap(), start]].concat()
    }

    pub(crate) fn tell_first_steps(&self) -> String {
        let example = self.dry_ways().into_iter().find(|way| self.state.rogue.ledger.contains_key(&way.place));
        let loot = example.map(|way| format!("`loot {}`", self.maze.places[way.place].name));
        let scout = (self.unlisted_gold() > 0 || loot.is_none()).then(|| "`scout` for unlisted gold".to_owned());
        let ways: Vec<String> = loot.into_iter().chain(scout).collect();
        format!("Each door takes a turn. Try {}. `haul` brings it home.", ways.join(", or "))
    }

    /// "the quota", "6 pieces", "every piece"
    fn guard_limit(&self) -> String {
        match self.quota().saturating_add_signed(self.dials.guard as isize) {
            limit if limit == self.quota() => "the quota".to_owned(),
            limit if limit >= self.state.gold => "every piece".to_owned(),
            limit => count(limit, "piece", "pieces"),
        }
    }

    /// "250", "250 or 100"
    pub(crate) fn worths(&self, tiers: &[u8]) -> String {
        let mut worths: Vec<String> = tiers.iter().map(|&tier| self.worth(tier).to_string()).collect();
        worths.dedup();
        list(&worths, "or")
    }

    /// Nothing, for a kind whose rule is the same as on any level.
    pub(super) fn rogue_rule(&self, kind: KindId) -> Option<String> {
        Some(match kind {
            GOLD => format!(
                "A piece is worth {}, by where it was found. The first beyond the quota adds {}, the second {}, and so on. \
                 Wherever you leave it, a thief will smell it and come.",
                self.worths(&[2, 1, 0]),
                self.dials.greed,
                2 * self.dials.greed
            ),
            POTION => format!(
                "Left at home, a potion guards {}, and each further one {SPARE_GUARD} more. In your hand, it takes one thrown axe for you. Thrown at a troll, \
                 it sends it far away for {DAZE} turns. It can also seal a door against trolls, twice.",
                self.guard_limit()
            ),
            AXE => format!(
                "Hold it to force any stuck door, though the noise wakes a sleeping troll. Throw it to kill one troll, for {} points{}.",
                self.dials.bounty,
                if self.has_an_edge() { "" } else { ", and it is gone" }
            ),
            TROLL => {
                "A troll stops whoever holds gold, anywhere but at home. Each has a habit, which the journal keeps."
                    .to_owned()
            }
            _ => return None,
        })
    }
}
