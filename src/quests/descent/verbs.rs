//! The Descent's verbs: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Forward,
    Back,
    Fight,
    Descend,
    MoveTo,
    Rest,
    Drink,
    Throw,
    Examine,
    View,
    Hint,
    Wait,
    Inventory,
    Take,
    Go,
    Use,
    /// A way that other quests have.
    Compass,
    /// Something from other games that has no place in this one.
    Idle,
}

pub(super) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::MoveTo], &[IDIOMS]));

// Other ways to say the verbs that `rogue` has too.
pub(super) const FORWARD: &str = "f, right, ahead, forwards, onward, advance, go on, keep going, \
    press on, carry on, continue, move on, proceed";
pub(super) const BACK: &str = "b, left, retreat, backward, backwards, behind, back away, back off, back up, fall back";
pub(super) const FIGHT: &str = "attack, kill, hit, a, slay, strike, finish, finish off, chase";
pub(super) const DESCEND: &str = "down, d, go down, >, climb down, go downstairs, downstairs, leave, flee, run away";
pub(super) const WAIT: &str = "z, stay, pass, do nothing, stay put, hold still, \
    stand still, stay still, skip turn, skip a turn";

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Forward, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "forward", FORWARD, "forward", "a step, or a blow (Right key)",
        "Takes one step forward, or strikes one blow at a monster that is in the way. You pick up whatever you step on. `forward 3` walks three.",
    ])),
    (Verb::Back, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "back", BACK, "back", "the same, backwards (Left key)",
        "Takes one step back, or strikes one blow at a monster that is in the way. No monster is faster than you.",
    ])),
    (Verb::Fight, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "fight", FIGHT, "fight", "close in, and trade blows",
        "Fights the nearest monster, or one that you name, until something changes. It lets the monster close the last square, so that you strike first, and it stops well before you could die.",
    ])),
    (Verb::Descend, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "descend", DESCEND, "descend", "walk to the stairs, and go down",
        "Walks to the stairs and goes down, unless something happens on the way. No monster follows, and there is no way up.",
    ])),
    (Verb::Take, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "take", synonyms::TAKE, "take gold", "walk over and pick it up",
        "Walks to gold, a potion or the amulet: the nearest, unless you name one.",
    ])),
    (Verb::Rest, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "rest", "r, sleep, heal, recover", "rest", "mend, until something comes",
        "Waits until you are well or something comes. Fifty turns mend any wound, but the longer you stay on a floor, the stronger are the monsters that walk in.",
    ])),
    (Verb::Drink, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "drink", synonyms::DRINK, "drink red", "find out what it is",
        "Drinks a potion, which takes a turn. You know a potion only by its colour until you have drunk or thrown one.",
    ])),
    (Verb::Throw, prompt::Verb::new(InHelp::Line, Takes::Pair, [
        "throw", "toss, hurl, fling, lob, chuck, yeet, launch", "throw red", "let a monster find out",
        "Throws a potion at the nearest monster, or at one that you name. What is bad for you is bad for it, and what is good is good.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "examine", synonyms::EXAMINE, "examine X", "how a fight would probably go",
        "Describes a monster, with its trick and how a fight would probably go, or a potion. It is free.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "one good next step", "Suggests one next step, from what you can see. It is free.",
    ])),
    (Verb::View, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "view", synonyms::VIEW, "view", "", "Tells what lies each way, nearest first. An empty line does the same.",
    ])),
    (Verb::MoveTo, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "moveTo", synonyms::MOVE_TO, "moveTo X", "", "Walks to the stairs, a thing or a monster, until something changes.",
    ])),
    (Verb::Wait, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "wait", WAIT, "wait", "", "Lets one turn pass.",
    ])),
    (Verb::Inventory, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "", "Gives your health, your blow, your gold and your potions.",
    ])),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "go", "walk, move, step, run, head, explore, take a step, take one step, march")),
    (Verb::View, prompt::Verb::unlisted(Takes::Words, "map", "journal, exits, where, where is, find, listen")),
    (Verb::Inventory, prompt::Verb::unlisted(Takes::Words, "hp", "health, potions")),
    (Verb::Use, prompt::Verb::unlisted(Takes::Thing, "use", "")),
    (Verb::Compass, prompt::Verb::unlisted(Takes::Words, "north", "south, east, west, n, s, e, w, up, go up, ascend, go north, go south, go east, go west")),
    (Verb::Idle, prompt::Verb::unlisted(Takes::Words, "drop", "open")),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "go", synonyms::GO)),
    (Verb::Fight, prompt::Verb::unlisted(Takes::Thing, "fight", synonyms::FIGHT)),
];

pub(super) const IDIOMS: &[Idiom] = &[
    (
        "go|head|move|climb|get|walk|proceed|continue|take_me|on on|down? down? to|for? next|lower floor|level",
        "descend",
    ),
    ("go|head|move|climb|walk|run|get down|downstairs|deeper one|a? stairs|staircase|steps|floor|level?", "descend"),
    ("take {figure} forward|forwards|ahead", "forward {1}"),
    ("take {figure} back|backward|backwards", "back {1}"),
    ("try|test|drink|down {thing} potion|one", "drink {1}"),
    ("step|move|back|get|walk away from {who}", "back from {1}"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../docs/descent.md"));
    }
}
