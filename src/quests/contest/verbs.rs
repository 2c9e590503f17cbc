//! The Contest's verbs: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::prompt::{self, Billing, Grammar, Takes, common};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    View,
    Explore,
    MoveTo,
    Next,
    Take,
    Odds,
    Wager,
    Sweep,
    Examine,
    Ranks,
    Hint,
    Go,
    Inventory,
    Begin,
    Reveal,
    Sobriquet,
    Fight,
    Where,
    /// Something from other games that has no place in this one.
    Idle,
}

pub(super) fn grammar() -> &'static Grammar<Verb> {
    static GRAMMAR: LazyLock<Grammar<Verb>> = LazyLock::new(|| Grammar::new(VERBS));
    &GRAMMAR
}

const fn verb(
    id: Verb,
    billing: Billing,
    takes: Takes,
    [name, also, usage, summary, detail]: [&'static str; 5],
) -> (Verb, prompt::Verb) {
    (id, prompt::Verb { name, also, takes, billing, usage, summary, detail })
}

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    verb(Verb::Explore, Billing::Line, Takes::Thing, [
        "explore", "scout, wander, roam, o", "explore", "find something; or `explore all`",
        "Walks until you see something new. `explore all` goes on until there is nothing more to see without a fight. Monsters never move, so walking is always safe.",
    ]),
    verb(Verb::View, Billing::Line, Takes::Thing, [
        "view", common::VIEW, "view", "all that you know of this level",
        "Lists the monsters and treasures that you have seen, with bearing, distance and strength. An empty line does the same.",
    ]),
    verb(Verb::Take, Billing::Line, Takes::Thing, [
        "take", common::TAKE, "take all", "fetch the treasure you have seen",
        "Walks to a treasure and takes it: the nearest, one that you name, or with `take all` every one that you can reach.",
    ]),
    verb(Verb::MoveTo, Billing::Line, Takes::Thing, [
        "moveTo", common::MOVE_TO, "moveTo orc", "walk up to it, and see the odds",
        "Walks up to a monster or a treasure that you have seen. A monster becomes your foe. `moveTo strongest`, `weakest` and `nearest` work too.",
    ]),
    verb(Verb::Next, Billing::Line, Takes::Thing, [
        "next", "", "next", "the same, for the fiercest left",
        "Walks up to the monster in reach that will grow the most if it is left.",
    ]),
    verb(Verb::Wager, Billing::Line, Takes::Words, [
        "wager", "bet, stake, risk, gamble", "wager 40", "stake hp; or `75%`, or `1.5x`",
        "Stakes hit points on your foe, or walks to one that you name: `wager 75% on dragon`. Twice its hit points is a sure win that earns nothing. Less earns more, in hit points and score. A loss costs the stake, but under one and a half times its hit points a loss is death. A stake that could kill needs a mark after it: `wager 40!`.",
    ]),
    verb(Verb::Odds, Billing::Line, Takes::Words, [
        "odds", "chances, chance, stakes", "odds", "what each stake would win or cost",
        "Shows the chance, the gain and the cost of a few stakes against your foe. `odds 40` shows one, and `odds dragon` another monster's. It is free.",
    ]),
    verb(Verb::Sweep, Billing::Line, Takes::Thing, [
        "sweep", "mop up, clear up", "sweep", "all treasure and all sure wins",
        "Takes every treasure that you can reach, and beats every monster that you can afford a sure win on, the fiercest first. Sure wins earn nothing.",
    ]),
    verb(Verb::Examine, Billing::Line, Takes::Thing, [
        "examine", common::EXAMINE, "examine X", "a monster, and how it will grow",
        "Describes a monster or a treasure. Every monster grows as the others on its level fall.",
    ]),
    verb(Verb::Ranks, Billing::Line, Takes::Words, [
        "ranks", "rank, council, titles", "ranks", "what the Council gives for a score",
        "Lists the Council's ranks and the score that each needs. The Council judges the dead too.",
    ]),
    verb(Verb::Hint, Billing::Line, Takes::Words, [
        "hint", common::HINT, "hint", "one safe next step",
        "Suggests the next step that is likeliest to keep you alive. It is not the way to a high rank.",
    ]),
    verb(Verb::Go, Billing::Mention, Takes::Thing, [
        "go", "walk, step, move, head, run", "go north", "one step",
        "Takes a step to any of the eight points of the compass, or several: `go 5 east`. `n`, `ne` and the rest do the same. You see the eight squares around you.",
    ]),
    verb(Verb::Inventory, Billing::Mention, Takes::Words, [
        "inventory", common::INVENTORY, "inventory", "your treasure",
        "Gives your name, your hit points and the treasure that you have taken.",
    ]),
    verb(Verb::Begin, Billing::Mention, Takes::Words, [
        "begin", "start on, start at, begin on, begin at", "begin 3", "start on a later level",
        "Before your first move, starts you on a later level's floor. The last floor then repeats until you have cleared five. Monsters grow with the levels that you clear, whatever the floor.",
    ]),
    verb(Verb::Reveal, Billing::Mention, Takes::Words, [
        "reveal", "", "reveal", "what the last level held",
        "Tells what you never saw of the level that you last cleared. After a death, the ending reveals what was left.",
    ]),
    verb(Verb::Sobriquet, Billing::Mention, Takes::Words, [
        "sobriquet", "call me, nickname", "sobriquet the Bold", "change what you are called",
        "Changes the words that the heralds put after your name.",
    ]),
    verb(Verb::Fight, Billing::None, Takes::Thing, ["fight", "attack, kill, hit, slay, challenge, battle, engage", "", "", ""]),
    verb(Verb::Where, Billing::None, Takes::Thing, ["where", common::WHERE, "", "", ""]),
    verb(Verb::View, Billing::None, Takes::Words, ["map", "journal, exits, monsters, hp, health, hit points", "", "", ""]),
    verb(Verb::Idle, Billing::None, Takes::Words, ["wait", "rest, sleep, heal, drop, throw, use, drink, flee, run away, listen, open, retire", "", "", ""]),
];

#[cfg(test)]
mod tests {
    use super::*;

    /// On failure, paste the table that it prints into the manual.
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        let table = prompt::help::manual_table(grammar());
        assert!(include_str!("../../../docs/contest.md").contains(&format!("\n{table}\n")), "\n{table}");
    }
}
