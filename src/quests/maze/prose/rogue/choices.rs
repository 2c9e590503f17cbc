//! The ways past a troll, each with its price: before its door, and in a stand-off.

use crate::engine::sort::SortOn;
use crate::engine::text::{Block, count};
use crate::quests::maze::MazeGame;
use crate::quests::maze::advice::Suggestion;
use crate::quests::maze::model::{Exit, GOLD, KindId, POTION, Trait, TrollId};
use crate::quests::maze::rules::{DAZE, Detour};

/// A command, and what it would come to.
type Choice = (String, String);

impl MazeGame {
    pub(crate) fn troll_in_the_way(&self, exit: Exit) -> String {
        let (trolls, place) = (self.threats(Some(exit)), self.place_name(self.maze.beyond(exit).place));
        let each = if trolls.len() > 1 { " Each wants an answer." } else { "" };
        format!("{} would stop you in {place}, through {}.{each} To go on:", self.names(&trolls), self.door(exit))
    }

    pub(crate) fn tell_ways_past(&self, exit: Exit) -> Vec<Block> {
        let mut choices = self.threats(Some(exit)).first().map(|&id| self.sure_answers(id)).unwrap_or_default();
        let turns = |turns: usize| count(turns, "turn", "turns");
        choices.extend(
            self.turns_until_clear(&[exit])
                .map(|wait| ("`wait it out`".to_owned(), format!("clear in {}", turns(wait as usize)))),
        );
        let goal = self.state.rogue.errand.and_then(|errand| self.goal_of(errand));
        let detour = goal.and_then(|goal| self.detour(exit, goal)).map(|Detour { via, extra_turns }| {
            let cost = if extra_turns == 0 { "no".to_owned() } else { turns(extra_turns) };
            format!("Or go round, by `{}`: it is {cost} longer.", self.command_for(Suggestion::Travel(via)))
        });
        [Block::list(choices)].into_iter().chain(detour.map(Block::prose)).collect()
    }

    pub(crate) fn tell_ways_to_the_loot(&self) -> Vec<Block> {
        let Some(id) = self.guard_of_the_loot() else { return Vec::new() };
        let run = ("`take gold`".to_owned(), "and then you could run".to_owned());
        vec![Block::list(self.sure_answers(id).into_iter().chain(self.answers_on_the_floor()).chain([run]))]
    }

    /// Every answer to the stand-off. Nothing, if there is none.
    pub(crate) fn tell_answers(&self) -> Vec<Block> {
        let Some(id) = self.standoff_troll().filter(|_| self.state.fate.is_none()) else { return Vec::new() };
        let is_open = |exit: &Exit| self.is_clear(*exit) && self.turns_until_flood(self.maze.beyond(*exit).place) > 1;
        let mut exits: Vec<Exit> = self.here().exits.iter().copied().filter(is_open).collect();
        exits.sort_on(|&exit| Some(exit) != self.state.came_by);
        let running = exits.into_iter().map(|exit| self.running(exit));
        let choices = self.sure_answers(id).into_iter().chain(self.answers_on_the_floor()).chain(running);
        let others: Vec<TrollId> = self.challengers().filter(|&other| other != id).collect();
        let next =
            (!others.is_empty()).then(|| format!("Unless you run, {} will want an answer too.", self.names(&others)));
        [Block::list(choices)].into_iter().chain(next.map(Block::prose)).collect()
    }

    /// Killing, banishing and paying.
    fn sure_answers(&self, id: TrollId) -> Vec<Choice> {
        let throw = |kind: KindId| format!("`throw {}`", self.kinds[kind].name);
        let kill = self.held_with(Trait::Kills).map(|axe| {
            let purse = Some(self.troll(id).purse.len()).filter(|&pieces| pieces > 0);
            let purse = purse.map(|pieces| format!(" and {pieces} gold")).unwrap_or_default();
            let price = if self.has_an_edge() { "you keep it" } else { "it breaks" };
            (throw(axe), format!("kills, for {} points{purse}; {price}", self.draw.with_bonus(self.dials.bounty)))
        });
        let banish = self.weakest_potion().map(|potion| (throw(potion), format!("banishes, for {DAZE} turns")));
        let met_in = self.door_held_up_at().map_or(self.state.player.place, |exit| self.maze.beyond(exit).place);
        let is_by_gold = self.state.rogue.ledger.contains_key(&met_in);
        let price = match self.bribe() {
            0 => "nothing".to_owned(),
            pieces if pieces >= self.state.held(GOLD) && !is_by_gold => "all your gold".to_owned(),
            pieces => count(pieces, "piece", "pieces"),
        };
        let next = Some(self.bribe() + self.dials.inflation as usize).filter(|&next| next > self.bribe());
        let next = next.map(|next| format!(" (next bribe: {next})")).unwrap_or_default();
        let pay = ("`pay`".to_owned(), format!("{price}; it ignores you for {} turns{next}", self.dials.peace));
        kill.into_iter().chain(banish).chain([pay]).collect()
    }

    /// A weapon and a potion that lie here, if the player holds none and has room for one.
    fn answers_on_the_floor(&self) -> impl Iterator<Item = Choice> {
        let lying = |is_wanted: &dyn Fn(KindId) -> bool| {
            let lacks_one = self.free_hands() > 0 && !self.state.hands.iter().any(|item| is_wanted(item.kind));
            self.floor().iter().map(|lying| lying.item.kind).find(|&kind| lacks_one && is_wanted(kind))
        };
        let kinds = [lying(&|kind| self.kinds[kind].has(Trait::Kills)), lying(&|kind| kind == POTION)];
        let choice =
            |kind: KindId| (format!("`take {}`", self.kinds[kind].name), "and then you could throw it".to_owned());
        kinds.into_iter().flatten().map(choice)
    }

    /// The command that runs by a door, and its risk.
    fn running(&self, exit: Exit) -> Choice {
        let command = if Some(exit) == self.state.came_by {
            "`back`".to_owned()
        } else {
            format!("`go {}`", self.maze.label(exit))
        };
        let miss = 1.0 - 1.0 / self.odds_of_a_throw(exit) as f64;
        let chance = 100.0 * (1.0 - self.challengers().map(|_| miss).product::<f64>());
        let risk = match self.weakest_potion() {
            Some(_) => format!("{chance:.0}% potion lost"),
            None => format!("{0:.0}% death, {0:.0}% robbed", chance / 2.0),
        };
        let place = self.place_name(self.maze.beyond(exit).place);
        let another = if self.would_be_challenged(Some(exit)) {
            format!(", and {}", self.names(&self.threats(Some(exit))))
        } else {
            String::new()
        };
        (command, format!("{risk}; to {place}{another}"))
    }
}
