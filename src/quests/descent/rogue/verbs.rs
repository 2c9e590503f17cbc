//! The verbs of a `rogue` Descent: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::play::KIT_VERB;
use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};
use crate::quests::descent::verbs as shared;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Forward,
    Back,
    Shove,
    Swap,
    Wait,
    Moves,
    Descend,
    Drink,
    Examine,
    Hint,
    Fight,
    View,
    Inventory,
    Kit,
    /// One step towards something.
    Approach,
    Rest,
    Throw,
    /// Something from other games.
    Idle,
}

pub(super) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::Approach], &[IDIOMS, shared::IDIOMS]));

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Forward, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "forward", shared::FORWARD, "forward", "a step, or a blow (Right key)",
        "Takes one step forward, or strikes a monster that is in the way. A blow never misses.",
    ])),
    (Verb::Back, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "back", shared::BACK, "back", "the same, backwards (Left key)",
        "Takes one step back, or strikes a monster that is in the way.",
    ])),
    (Verb::Swap, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "swap", "s, switch, dodge, swap places, change places, trade places, duck past, slip past, get past, get behind, vault", "swap", "change places; one breath",
        "Changes places with the monster next to you, for one breath. Its attack then lands on whoever is in its way. If you stood among spikes, it lands on them. With one on each side, name it, or say `swap back`.",
    ])),
    (Verb::Shove, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "shove", "p, push, kick, barge, knock, bash", "shove", "push it away; one breath",
        "Pushes the monster next to you two squares away, for one breath. Spikes, a wall or another monster stop it, and hurt. A drop kills it. It still makes its attack, from where it ends up.",
    ])),
    (Verb::Wait, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "wait", shared::WAIT, "wait", "get a breath back",
        "Lets one turn pass, and gets one breath back. You start each floor with all of them.",
    ])),
    (Verb::Moves, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "moves", "m, odds, options, choices, what if", "moves", "what each move would do",
        "Lists every move that you can make, with what it would cost you and the monsters this turn. It is free. The full screen also shows this as you type a move.",
    ])),
    (Verb::Descend, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "descend", shared::DESCEND, "descend", "go down, if you can unhurt",
        "Walks to the stairs and goes down, if nothing would hurt you on the way. Whatever you leave is lost. Where there are two stairs, name one: `descend mossy`.",
    ])),
    (Verb::Drink, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "drink", synonyms::DRINK, "drink haste", "the monsters do not move",
        "Drinks a potion. The monsters do not move while you do.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "examine", synonyms::EXAMINE, "examine X", "a monster, or the stairs",
        "Describes a monster and how it fights, a guardian's pattern, a potion, spikes, a wall or a drop. `examine stairs` reads their signs.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "one safe next step",
        "Suggests the move that costs the least over the next two turns, on the way to the stairs. It never thinks of points.",
    ])),
    (Verb::Fight, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "fight", shared::FIGHT, "fight", "", "Takes one step towards the nearest monster, or one that you name, or strikes it.",
    ])),
    (Verb::View, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "view", synonyms::VIEW, "view", "", "Tells how each monster fights, and what lies each way. An empty line does the same.",
    ])),
    (Verb::Inventory, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "", "Gives your health, breath, blow and gold, and what each of your potions does.",
    ])),
    (Verb::Kit, KIT_VERB),
    (Verb::Fight, prompt::Verb::unlisted(Takes::Thing, "fight", synonyms::FIGHT)),
    (Verb::Approach, prompt::Verb::unlisted(Takes::Thing, "moveTo", synonyms::MOVE_TO)),
    (Verb::Approach, prompt::Verb::unlisted(Takes::Thing, "go", synonyms::GO)),
    (Verb::Approach, prompt::Verb::unlisted(Takes::Thing, "take", synonyms::TAKE)),
    (Verb::Approach, prompt::Verb::unlisted(Takes::Thing, "choose", "select, be")),
    (Verb::Drink, prompt::Verb::unlisted(Takes::Thing, "use", "")),
    (Verb::View, prompt::Verb::unlisted(Takes::Words, "map", "journal, exits, where, where is, find, listen")),
    (Verb::Inventory, prompt::Verb::unlisted(Takes::Words, "hp", "health, potions, breath")),
    (Verb::Rest, prompt::Verb::unlisted(Takes::Words, "rest", "r, sleep, heal")),
    (Verb::Throw, prompt::Verb::unlisted(Takes::Words, "throw", "toss, hurl, fling, lob")),
    (Verb::Idle, prompt::Verb::unlisted(Takes::Words, "north", "south, east, west, n, e, w, up, go up, ascend, open, explore")),
];

const IDIOMS: &[Idiom] = &[
    ("shove|push|kick|knock {who} into|onto|off|over|down|against spikes|wall|drop|edge", "shove {1}"),
    ("catch|get|take breath back?", "wait"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../../docs/descent-rogue.md"));
    }
}
