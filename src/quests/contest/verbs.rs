//! The Contest's verbs: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};
use crate::quests::wager;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    View,
    Explore,
    MoveTo,
    Next,
    Take,
    Odds,
    Wager,
    AllIn,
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

pub(super) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::MoveTo], &[IDIOMS, wager::IDIOMS]));

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Explore, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "explore", "scout, wander, roam, o", "explore", "find something; or `explore all`",
        "Walks until you see something new. `explore all` goes on until there is nothing more to see without a fight. Monsters never move, so walking is always safe.",
    ])),
    (Verb::View, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "view", synonyms::VIEW, "view", "all that you know of this level",
        "Lists the monsters and treasures that you have seen, with bearing, distance and strength. An empty line does the same.",
    ])),
    (Verb::Take, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "take", synonyms::TAKE, "take all", "fetch the treasure you have seen",
        "Walks to a treasure and takes it: the nearest, one that you name, or with `take all` every one that you can reach.",
    ])),
    (Verb::MoveTo, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "moveTo", synonyms::MOVE_TO, "moveTo orc", "walk up to it, and see the odds",
        "Walks up to a monster or a treasure that you have seen. A monster becomes your foe. `moveTo strongest`, `weakest` and `nearest` work too.",
    ])),
    (Verb::Next, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "next", "", "next", "the same, for the fiercest left",
        "Walks up to the monster in reach that will grow the most if it is left.",
    ])),
    (Verb::Wager, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "wager", "bet, stake, risk, gamble", "wager 40", "stake hp; or `75%`, or `1.5x`",
        "Stakes hit points on your foe, or walks to one that you name: `wager 75% on dragon`. Twice its hit points is a sure win that earns nothing. Less earns more, in hit points and score. A loss costs the stake, but under one and a half times its hit points a loss is death. A stake that could kill needs a mark after it: `wager 40!`.",
    ])),
    (Verb::Odds, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "odds", "chances, chance, stakes, what are my odds, what are the odds, what are my chances", "odds", "what each stake would win or cost",
        "Shows the chance, the gain and the cost of a few stakes against your foe. `odds 40` shows one, and `odds dragon` another monster's. It is free.",
    ])),
    (Verb::Sweep, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "sweep", "mop up, clear up", "sweep", "every sure win; the rest grow",
        "Takes every treasure that you can reach, and beats every monster that you can afford a sure win on, the fiercest first. Sure wins earn nothing, and whatever is left grows.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "examine", synonyms::EXAMINE, "examine X", "a monster, and how it will grow",
        "Describes a monster or a treasure. Every monster grows as the others on its level fall.",
    ])),
    (Verb::Ranks, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "ranks", "rank, council, titles", "ranks", "what the Council gives for a score",
        "Lists the Council's ranks and the score that each needs. The Council judges the dead too.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "one safe next step",
        "Suggests the next step that is likeliest to keep you alive. It is not the way to a high rank.",
    ])),
    (Verb::Go, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "go", "walk, step, move, head, run, take a step, take one step", "go north", "",
        "Takes a step to any of the eight points of the compass, or several: `go 5 east`. `n`, `ne` and the rest do the same. You see the eight squares around you.",
    ])),
    (Verb::Inventory, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "",
        "Gives your name, your hit points and the treasure that you have taken.",
    ])),
    (Verb::Begin, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "begin", "start on, start at, begin on, begin at", "begin 3", "",
        "Before your first move, starts you on a later one of the five floors. The last then repeats until you have cleared five levels. Monsters grow with the levels that you clear, whatever the floor.",
    ])),
    (Verb::Reveal, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "reveal", "", "reveal", "",
        "Tells what you never saw of the level that you last cleared. After a death, the ending reveals what was left.",
    ])),
    (Verb::Sobriquet, prompt::Verb::new(InHelp::Mention, Takes::Speech, [
        "sobriquet", "call me, nickname", "sobriquet the Bold", "",
        "Changes the words that the heralds put after your name.",
    ])),
    (Verb::Fight, prompt::Verb::unlisted(Takes::Thing, "fight", "attack, kill, hit, slay, challenge, battle, engage, finish, finish off, take on, face")),
    (Verb::AllIn, prompt::Verb::unlisted(Takes::Words, "all in", "go all in, im all in")),
    (Verb::Where, prompt::Verb::unlisted(Takes::Thing, "where", synonyms::WHERE)),
    (Verb::View, prompt::Verb::unlisted(Takes::Words, "map", "journal, exits, monsters, hp, health, hit points")),
    (Verb::Idle, prompt::Verb::unlisted(Takes::Words, "drop", "heal, throw, use, drink, flee, run away, listen, open, back, go back")),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "go", synonyms::GO)),
    (Verb::Fight, prompt::Verb::unlisted(Takes::Thing, "fight", synonyms::FIGHT)),
];

const IDIOMS: &[Idiom] = &[
    (
        "explore|search|scout|map|uncover|discover|cover|walk|check|wander|roam|survey|look out|around|round|through|over? \
         whole|entire|full|rest_of|all_of|all floor|level|place|arena|map|area|thing|room|dungeon|it",
        "explore all",
    ),
    (
        "explore|search|scout|map|uncover|discover|wander|walk|roam out|around? everywhere|everything|it_all",
        "explore all",
    ),
    ("map|scout|uncover out? floor|level|place|arena|area", "explore all"),
    (
        "find|uncover|discover all|every monsters|monster|treasure|treasures and_treasure|and_treasures|and_monsters?",
        "explore all",
    ),
    ("go? find|look_for|search_for me? something|anything to_fight|to_kill|to_do?", "explore"),
    (
        "explore|wander|walk|roam|keep_walking|keep_going|keep_exploring around? until|till i|we|you find|see|meet|hit something|anything|monster",
        "explore",
    ),
    ("walk|wander|roam|scout|poke|explore around|about", "explore"),
    (
        "clear|mop|take|kill|clean|sweep|finish|do out|up|off? all_of|all|every? sure|easy|safe|guaranteed wins|ones|fights|kills",
        "sweep",
    ),
    ("go find|look_for|search_for some? monster|monsters|treasure|loot", "explore"),
    (
        "explore|wander|walk|roam|keep_walking|keep_going|keep_exploring around? until|till ive|i_have|weve seen|found it? all|everything",
        "explore all",
    ),
    ("loot all|everything", "take all"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../docs/contest.md"));
    }
}
