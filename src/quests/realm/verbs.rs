//! The Realm's verbs: the one list behind parsing, help, completion and the manual.
//!
//! Every one takes any words, because only the hub or the domain knows what they name.

use std::sync::LazyLock;

use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    /// Goes to the hub, under this name.
    Hub(&'static str),
    /// Goes to the domain, under this name.
    Domain(&'static str),
    /// Goes to the domain in the player's own words, which may be an item's own verb.
    AsSaid(&'static str),
    Head(&'static str),
}

pub(super) static TABLE: LazyLock<VerbTable<Verb>> = LazyLock::new(|| {
    VerbTable::new(VERBS, [Verb::Domain("look"), Verb::Domain("look"), Verb::Domain("go")], &[IDIOMS])
});

/// Whether a word would be taken by the prompt or the hub, so that no rule could have it for a verb.
pub(crate) fn never_reaches_a_domain(word: &str) -> bool {
    let is_taken = |(verb, entry): &(Verb, prompt::Verb)| {
        matches!(verb, Verb::Hub(_) | Verb::Head(_) | Verb::Domain("hint"))
            && (entry.name == word || entry.synonyms().any(|also| also == word))
    };
    VERBS.iter().any(is_taken) || ["help", "quit", "again", "abandon", "score", "scores", "yes", "no"].contains(&word)
}

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Domain("look"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "look", "examine, x, l, view, look at, look around, look in, inspect, describe, what is, whats, who is, where am i, what is here, exits, ways, where, where is", "look door", "or `look` for the whole place",
        "Describes where you are, or anything that a description mentions, or an item. Looking is how you find the clues. An empty line looks around.",
    ])),
    (Verb::Domain("go"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "go", "walk, go to, head, move to, moveTo, walk to, return to, head to", "go north", "or `n`, `u`, `go kitchen`",
        "Goes north, south, east, west, up or down, or by a named way. `go back` retraces a step, and you can go to any place that you have seen by its name.",
    ])),
    (Verb::Domain("take"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "take", "get, pick up, grab, collect, snatch, nab, snag, yoink, pocket, fetch, ill have", "take key", "or `take all`",
        "Picks up an item; there is no limit. Every item has a number, which tells it from others of the same name: `take 12`.",
    ])),
    (Verb::AsSaid("use"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "use", "put, give, apply, insert, show, offer", "use X on Y", "or any verb that fits",
        "Tries an item on something. This always works where a more exact verb would, so you never have to guess one.",
    ])),
    (Verb::AsSaid("open"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "open", "unlock", "open X", "or `pull`, `turn`, `light`...",
        "Opens something. Domains and their items have many other verbs: try what you would really do.",
    ])),
    (Verb::AsSaid("tell"), prompt::Verb::new(InHelp::Line, Takes::Speech, [
        "tell", "ask, say, talk, speak", "tell X WORDS", "or `talk to X`",
        "Speaks to someone, or says a word that they are waiting for.",
    ])),
    (Verb::Hub("journey"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "journey", "travel, j, journey to, travel to", "journey east", "to another domain, from anywhere",
        "Goes to another domain: north, south, east or west, or by its number or name. You come back to the place that you left.",
    ])),
    (Verb::Hub("region"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "region", "domains, neighbours, map, journal", "region", "this domain and its neighbours",
        "Says what this domain wants of you, and which domains lie around it.",
    ])),
    (Verb::Domain("hint"), prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "a nudge; again for the step",
        "Gives a nudge, which is free. Ask again for the next step itself, which costs 20 points, except online.",
    ])),
    (Verb::Hub("inventory"), prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "",
        "Lists what you carry, each with its number.",
    ])),
    (Verb::Hub("drop"), prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "drop", "put down, discard, dump, ditch, set down, get rid of, let go of", "drop X", "",
        "Leaves an item where you stand. It stays there until you come back for it.",
    ])),
    (Verb::AsSaid("read"), prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "read", "", "read X", "",
        "Reads what is written on something.",
    ])),
    (Verb::AsSaid("close"), prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "close", "shut, lock", "close X", "",
        "Closes something.",
    ])),
    (Verb::Hub("praise"), prompt::Verb::new(InHelp::Mention, Takes::Line, [
        "praise", "", "praise WORDS", "",
        "Keeps the rest of the line as praise for this domain's author.",
    ])),
    (Verb::Hub("report"), prompt::Verb::new(InHelp::Mention, Takes::Line, [
        "report", "", "report WORDS", "",
        "Keeps the rest of the line as a complaint, with your log. Reports are grouped by their first word, such as `broken`, `tiny` or `abuse`.",
    ])),
    // Named here so that a chain knows where each command starts.
    (Verb::AsSaid(""), prompt::Verb::unlisted(Takes::Words, "push", "pull, turn, press, light, cut, climb, enter, knock, ring, fill, pour, feed, wind, search")),
    (Verb::Head("north"), prompt::Verb::unlisted(Takes::Words, "north", "n")),
    (Verb::Head("south"), prompt::Verb::unlisted(Takes::Words, "south", "s")),
    (Verb::Head("east"), prompt::Verb::unlisted(Takes::Words, "east", "e")),
    (Verb::Head("west"), prompt::Verb::unlisted(Takes::Words, "west", "w")),
    (Verb::Head("up"), prompt::Verb::unlisted(Takes::Words, "up", "u, upstairs")),
    (Verb::Head("down"), prompt::Verb::unlisted(Takes::Words, "down", "d, downstairs")),
    (Verb::Head("back"), prompt::Verb::unlisted(Takes::Words, "back", "")),
    (Verb::Head("out"), prompt::Verb::unlisted(Takes::Words, "out", "leave, exit")),
    (Verb::Domain("go"), prompt::Verb::unlisted(Takes::Words, "go", "stroll, stride, wander, venture, hurry, proceed, make my way")),
];

const IDIOMS: &[Idiom] = &[
    ("answer|the_answer|my_answer is {thing}", "say {1}"),
    ("let {who} have {thing}", "give {2} to {1}"),
    ("go|head|walk|step|get|back back? outside|out_again", "go out"),
    ("go|head|walk|step|get back out", "go out"),
    ("leave|exit|get_out_of|walk_out_of|step_out_of {way}", "go out"),
    ("go|head|walk up tower|stairs|staircase|steps|ladder", "go up"),
    ("go|head|walk back? down tower|stairs|staircase|steps|ladder", "go down"),
    ("lure|bribe|tempt|distract|coax|entice {thing} off|away|down? with|using {thing}", "use {2} on {1}"),
    (
        "lure|tempt|coax|entice|get {thing} off|from|off_of|away_from|out_of {thing} with|using {thing}",
        "use {3} on {1}",
    ),
    (
        "journey|travel|go|head|move|set_off on|over? to|for next|other|another? domain|realm to|in|on? {way}",
        "journey {1}",
    ),
    ("journey|travel|go|head|move {way} to|into next|other|another domain|realm", "journey {1}"),
    ("journey|travel|go|head|move on|over? to eastern domain|realm", "journey east"),
    ("journey|travel|go|head|move on|over? to western domain|realm", "journey west"),
    ("journey|travel|go|head|move on|over? to northern domain|realm", "journey north"),
    ("journey|travel|go|head|move on|over? to southern domain|realm", "journey south"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../docs/realm.md"));
    }
}
