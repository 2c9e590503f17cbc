//! The verbs of the Wilds: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};
use crate::quests::wager;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Read,
    Seek,
    Scan,
    Compare,
    Survey,
    Go,
    /// A point of the compass, used as a verb.
    Head(usize),
    GoTo,
    Home,
    Back,
    Follow,
    Dig,
    Hunt,
    Wager,
    AllIn,
    Odds,
    Legend,
    View,
    Examine,
    Inventory,
    Take,
    Drop,
    Rest,
    Retire,
    Hint,
    /// Something from other games that has no place in this one.
    Idle,
}

pub(crate) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::GoTo], &[IDIOMS, wager::IDIOMS]));

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Read, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "read", "r, study, unfold, consult, use", "read map", "the spot; or `read map aloud`",
        "Shows a map, with its spot under the cross, and says roughly where it is from Moonhaven. `read map aloud` gives it in words, as line mode does anyway; `read map picture` always draws. The map that you read last is the one that other commands mean.",
    ])),
    (Verb::Seek, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "seek", "set out, set off, explore, travel", "seek", "go where the map's words point",
        "Takes the quickest way to the middle of the district that your map names. The spot is somewhere in it; finding it is up to you.",
    ])),
    (Verb::Scan, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "scan", "sc, look far, overview", "scan", "the land around you, drawn",
        "Draws the land for 18 squares on every side, with you as the cross. A small window shows as much as fits.",
    ])),
    (Verb::Compare, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "compare", "c, match, cmp, am i there, am i there yet, are we there yet, am i close, is this it", "compare", "your map beside where you stand",
        "Draws your map beside the land around you, at the same size. When the two are alike in every square, dig. `compare aloud` gives both in words, as line mode does anyway; `compare picture` always draws. Inside the map's district, every walk ends with this.",
    ])),
    (Verb::Survey, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "survey", "bearings, take bearings", "survey", "the land around you, in words",
        "Says what is underfoot, and on each of eight bearings the first change within eight squares. On a map's spot, and nowhere else in its district, this is just what `read map aloud` says.",
    ])),
    (Verb::Go, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "go", "walk, move, head, step, run, hike, trek, march, take a step, take one step", "go north 12", "or `n 3 e 2`, or `go home`",
        "Walks straight on to any of the eight points of the compass, and stops at the sea. One command may have several legs, and `go` may be left out: `n 3 e 2`, or `3N 2E`. `go back` retraces your last walk. `go home` takes the quickest way to Moonhaven, from anywhere.",
    ])),
    (Verb::Follow, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "follow", "go along, walk along, trace", "follow road", "or `river`, or `coast`",
        "Joins the nearest road, river or coast in sight and follows it for 12 squares, the way you were going. You may give a way and a distance: `follow coast north 20`.",
    ])),
    (Verb::Dig, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "dig", "d, excavate, dig up, unearth", "dig", "half a day, right or wrong",
        "Digs where you stand, which takes half a day. You strike treasure only on the very square, and only if you hold its map.",
    ])),
    (Verb::Hunt, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "hunt", "track, fight, attack, kill, stalk, chase, finish", "hunt", "find a beast; they have the maps",
        "Follows tracks to the nearest beast that you are sure to beat, or to one that you name: `hunt bear`. Stronger beasts have harder maps, which pay more. No beast attacks first.",
    ])),
    (Verb::Wager, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "wager", "bet, stake, risk, gamble", "wager 40", "fight it; `odds` shows stakes",
        "Stakes hit points on the beast next to you; `75%` and `1.5x` are stakes too. Twice its hit points is a sure win, but may not get its map. Less wins hit points and is likelier to get the map. A loss costs the stake, and under one and a half times its hit points a loss is death. A stake that could kill needs a mark: `wager 20!`.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "what to do, or what to look for",
        "Suggests a next step, or a landmark on your map to look for. It knows no more than you do.",
    ])),
    (Verb::Legend, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "legend", "key, symbols, terrain, map key, map legend, symbol, mean, means", "legend", "",
        "Lists each terrain's symbol, and the hours that a square of it takes to cross.",
    ])),
    (Verb::GoTo, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "moveTo", synonyms::MOVE_TO, "moveTo bridge", "",
        "Takes the quickest way to the nearest terrain of a kind in sight, to something that you dropped, or to a place counted from Moonhaven: `go to 40 north 15 west`.",
    ])),
    (Verb::View, prompt::Verb::new(InHelp::Mention, Takes::Several, [
        "view", synonyms::VIEW, "view", "",
        "Says where you are from Moonhaven, and the way to each landmark and lair in sight. An empty line does the same.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Mention, Takes::Several, [
        "examine", synonyms::EXAMINE, "examine X", "",
        "Describes a beast, a treasure or a kind of terrain. `beasts` lists every beast.",
    ])),
    (Verb::Odds, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "odds", "chances, chance, stakes", "odds", "",
        "Shows the chance, the gain and the cost of a few stakes against the beast next to you. `odds 40` shows one.",
    ])),
    (Verb::Inventory, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "",
        "Lists your maps and treasure with their weights, what you have left lying, and what is safe at home.",
    ])),
    (Verb::Take, prompt::Verb::new(InHelp::Mention, Takes::Things, [
        "take", synonyms::TAKE, "take X", "",
        "Picks up what lies on your square, if your pack has room for it.",
    ])),
    (Verb::Drop, prompt::Verb::new(InHelp::Mention, Takes::Things, [
        "drop", "put down, discard, throw away, leave, get rid of, ditch", "drop X", "",
        "Leaves a map or a treasure on your square. It stays there, and `inventory` remembers where.",
    ])),
    (Verb::Rest, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "rest", "camp, sleep, heal, wait, z", "rest", "",
        "Spends a day to win back a quarter of the hit points that you started with, and no more than you started with. Coming home restores them at once.",
    ])),
    (Verb::Retire, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "retire", "settle down", "retire", "",
        "In Moonhaven, ends the run with the treasure that you have brought home.",
    ])),
    (Verb::AllIn, prompt::Verb::unlisted(Takes::Words, "all in", "go all in, im all in")),
    (Verb::Back, prompt::Verb::unlisted(Takes::Nothing, "back", "")),
    (Verb::Home, prompt::Verb::unlisted(Takes::Nothing, "home", "return home, head home")),
    (Verb::Inventory, prompt::Verb::unlisted(Takes::Words, "maps", "pack, journal, weight, hp, health, hit points")),
    (Verb::Examine, prompt::Verb::unlisted(Takes::Several, "where", synonyms::WHERE)),
    (Verb::Idle, prompt::Verb::unlisted(Takes::Words, "swim", "sail, climb, buy, sell, throw, drink, eat, open, listen, flee")),
    (Verb::Head(0), prompt::Verb::unlisted(Takes::Words, "north", "n")),
    (Verb::Head(1), prompt::Verb::unlisted(Takes::Words, "northeast", "ne, north east")),
    (Verb::Head(2), prompt::Verb::unlisted(Takes::Words, "east", "e")),
    (Verb::Head(3), prompt::Verb::unlisted(Takes::Words, "southeast", "se, south east")),
    (Verb::Head(4), prompt::Verb::unlisted(Takes::Words, "south", "s")),
    (Verb::Head(5), prompt::Verb::unlisted(Takes::Words, "southwest", "sw, south west")),
    (Verb::Head(6), prompt::Verb::unlisted(Takes::Words, "west", "w")),
    (Verb::Head(7), prompt::Verb::unlisted(Takes::Words, "northwest", "nw, north west")),
    (Verb::Go, prompt::Verb::unlisted(Takes::Words, "go", synonyms::GO)),
    (Verb::Follow, prompt::Verb::unlisted(Takes::Several, "follow", "travel along, head along, move along, continue along, hike along, stick to, keep to, stay on")),
    (Verb::Hunt, prompt::Verb::unlisted(Takes::Thing, "hunt", "hunt for, hunt down, track down, go after")),
];

const IDIOMS: &[Idiom] = &[
    (
        "go|head|walk|travel|take_me|set_off|set_out over? to|for? area|place|spot? where|wherever uncles? faded? map \
         says|points|shows|leads|is_pointing to?",
        "seek",
    ),
    (
        "go|head|walk|travel|take_me|set_off|set_out to|for|toward|towards maps|treasure|marked? area|district|region|zone|location|spot on|of|from|in? map?",
        "seek",
    ),
    ("take|use road", "follow road"),
    ("use|swing spade|shovel to_dig? hole?", "dig"),
    ("go find|get|look_for|search_for treasure|gold|loot", "seek"),
    ("go|head|walk|travel|take_me|set_off to|for area|district|place|spot uncle meant|marked|drew", "seek"),
    ("go|head|walk|travel|take_me|set_off to|for uncles area|district|place|spot|treasure", "seek"),
    ("make|dig hole", "dig"),
    ("go? find|look_for|search_for me? beast|monster|animal|creature|something to_fight|to_hunt|to_kill", "hunt"),
    ("go_find|find_me me? beast|monster|animal|creature", "hunt"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../../docs/wilds.md"));
    }
}
