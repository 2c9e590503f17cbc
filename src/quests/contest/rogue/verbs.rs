//! The verbs of a `rogue` Contest: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::play::KIT_VERB;
use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};
use crate::quests::wager;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    View,
    Bold,
    Safe,
    Wager,
    AllIn,
    Odds,
    Face,
    Next,
    Use,
    Double,
    Examine,
    Inventory,
    Hint,
    Ranks,
    Kit,
    Take,
    /// Turning down a toss, which needs no command.
    Decline,
    /// Something from the other levels, or from other games.
    Idle,
}

pub(super) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::Face], &[IDIOMS, wager::IDIOMS]));

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::View, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "view", synonyms::VIEW, "view", "the row, and each one's tricks",
        "Lists the monsters in the order that they stand, with their strength, their tricks and what they hold. An empty line does the same.",
    ])),
    (Verb::Odds, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "odds", "chances, chance, stakes, what are my odds, what are the odds, what are my chances", "odds orc", "its stakes, and what a kill does",
        "Shows what a few stakes would win or cost against a monster, and what its death would do to the rest. `odds 40 on orc` shows one stake. It is free, and turns you to face that monster.",
    ])),
    (Verb::Bold, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "bold", "b, boldly", "bold orc", "the least stake you can survive",
        "Stakes the least that a loss can be survived at: one and a half times the monster, unless it has a trick. With insurance, it stakes for a chance of 50%.",
    ])),
    (Verb::Safe, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "safe", "s, safely", "safe orc", "the best chance that you can buy",
        "Stakes twice the monster, which is a sure win that earns nothing. If you can't, it stakes as much as you can.",
    ])),
    (Verb::Wager, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "wager", "bet, stake, risk, gamble", "wager 40 on orc", "any stake; or `85%`, or `1.7x`",
        "Stakes hit points on a monster. With no name, the stake goes to the one that you face, which has the arrow. The less you stake, the more a win gives. A stake that could kill needs a mark after it: `wager 40!`.",
    ])),
    (Verb::Use, prompt::Verb::new(InHelp::Line, Takes::Pair, [
        "use", "spend, play, give, offer, throw, apply, activate, wear", "use ruby", "spend a treasure, and its points",
        "Spends a treasure for its one use. Some work on your next wager, and some on a monster: `use ruby on orc`. A treasure that you keep is scored at the end.",
    ])),
    (Verb::Double, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "double", "double or nothing, double it, double down, toss, flip, accept", "double", "take up double or nothing",
        "Some monsters offer this as they fall. Win the toss, and you get that fight's winnings again. Lose it, and you give them back. It can't kill. Any other move turns it down.",
    ])),
    (Verb::Inventory, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "what each treasure would do",
        "Lists your treasures, with the use of each and the points that it scores if you keep it.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "one safe next step",
        "Suggests a step that is likely to keep you alive. It is not the way to a high rank.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "examine", synonyms::EXAMINE, "examine X", "",
        "Describes a monster and each of its tricks in full, or a treasure.",
    ])),
    (Verb::Next, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "next", "n", "next", "",
        "Turns you to the next monster in the row, and shows its odds.",
    ])),
    (Verb::Ranks, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "ranks", "rank, council, titles", "ranks", "",
        "Lists the Council's ranks and the score that each needs. The Council judges the dead too.",
    ])),
    (Verb::Kit, KIT_VERB),
    (Verb::Face, prompt::Verb::unlisted(Takes::Thing, "face", synonyms::FIGHT)),
    (Verb::Face, prompt::Verb::unlisted(Takes::Thing, "moveTo", synonyms::MOVE_TO)),
    (Verb::Face, prompt::Verb::unlisted(Takes::Thing, "fight", "finish")),
    (Verb::Use, prompt::Verb::unlisted(Takes::Pair, "tame", "halve, swell, insure")),
    (Verb::AllIn, prompt::Verb::unlisted(Takes::Words, "all in", "go all in, im all in")),
    (Verb::Examine, prompt::Verb::unlisted(Takes::Thing, "where", synonyms::WHERE)),
    (Verb::View, prompt::Verb::unlisted(Takes::Words, "row", "map, journal, monsters, hp, health, hit points")),
    (Verb::Inventory, prompt::Verb::unlisted(Takes::Words, "treasures", "")),
    (Verb::Take, prompt::Verb::unlisted(Takes::Thing, "take", synonyms::TAKE)),
    (Verb::Take, prompt::Verb::unlisted(Takes::Thing, "choose", "select, be")),
    (Verb::Decline, prompt::Verb::unlisted(Takes::Words, "decline", "pass, keep, refuse, stick")),
    (Verb::Idle, prompt::Verb::unlisted(Takes::Words, "explore", "sweep, go, walk, drop, heal, drink, flee, run away, listen, open, back, rest")),
];

const IDIOMS: &[Idiom] = &[
    ("go|play|be|bet it? bold|boldly on|against|with {who}", "bold {1}"),
    ("go|play|bet it? safe|safely on|against|with {who}", "safe {1}"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../../docs/contest-rogue.md"));
    }
}
