//! The verbs of the `rogue` Wilds: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::play::KIT_VERB;
use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};
use crate::quests::wager;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Maps,
    Read,
    Seek,
    Go,
    /// A point of the compass, used as a verb.
    Head(usize),
    Home,
    Back,
    Follow,
    Climb,
    Compare,
    Dig,
    Ask,
    Hamlets,
    Hunt,
    Wager,
    AllIn,
    Odds,
    Scan,
    Survey,
    Legend,
    View,
    Examine,
    Rest,
    Retire,
    Hint,
    Kit,
    Take,
    /// Something from the other levels, or from other games.
    Idle,
}

pub(super) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::Go], &[IDIOMS, wager::IDIOMS]));

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Maps, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "maps", synonyms::INVENTORY, "maps", "what each is worth, and how far",
        "Lists your maps, with what each leads to and how long the walk to its part would take. Then come your treasure, your coins and the days that are left.",
    ])),
    (Verb::Read, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "read", "r, study, unfold, consult, use", "read torn", "one map; or `read torn aloud`",
        "Shows a map, with its spot under the cross. `read torn aloud` gives it in words, as line mode does anyway; `read torn picture` always draws. The map that you named last is the one that other commands mean.",
    ])),
    (Verb::Seek, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "seek", "set out, set off, explore, travel", "seek torn", "set off the way it points",
        "Takes the quickest way a little way into the part of the country that a map names. Once you are there, `seek north` walks towards the ground on that side that you have not seen, and stops when another likely place comes into sight.",
    ])),
    (Verb::Climb, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "climb", "look out, lookout, spy, scout", "climb", "spend hours to see twice as far",
        "Finds a height nearby, and shows the places within twice your usual sight. You end where you began. From afar, a place shows only the first of its signs, such as a road or hills. If the map has no such thing, it is the wrong place.",
    ])),
    (Verb::Go, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "go", "walk, move, head, visit, step, run, hike, trek, march, take a step, take one step", "go to Crook", "or `go ne 4`, or `go home`",
        "Takes the quickest way to a place that you know of, by the first word of its name. `go ne 4` walks straight on, and so does `n 3 e 2`. `go back` undoes your last walk, and `go home` always works. A walk that adds much to the chance of being caught by the snow says so first, and needs a `!` after it or a `yes`.",
    ])),
    (Verb::Compare, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "compare", "c, match, cmp, am i there, am i there yet, are we there yet, am i close, is this it", "compare", "your map beside where you stand",
        "Draws your map beside the land around you. When the two are alike in every square, dig. `compare aloud` gives both in words, as line mode does anyway; `compare picture` always draws. Every walk that ends at a likely place, or near one that you have visited, ends with this.",
    ])),
    (Verb::Dig, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "dig", "d, excavate, dig up, unearth", "dig", "slow work, right or wrong",
        "Digs where you stand. You strike treasure only on the very square, and only if you hold its map. Treasure slows you until it is home.",
    ])),
    (Verb::Ask, prompt::Verb::new(InHelp::Line, Takes::Several, [
        "ask", "buy, enquire, inquire, pay", "ask torn", "buy a rumour, in a hamlet",
        "In a hamlet, buys a rumour of a map. It names the few places that the map could show, and is always true. Each further rumour, from another hamlet, rules out one more. A hamlet knows its own part of the country and those around it. `rumours` lists the hamlets that could help, and is free.",
    ])),
    (Verb::Hunt, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hunt", "beasts, track, fight, attack, kill, stalk, chase, hunt for, hunt down, track down, go after", "hunt", "list the beasts that have maps",
        "Lists the beasts, with where each lairs and where its map leads. `hunt wolf` goes to one. A hunt of more than a day says its cost first, and needs a `!` after it or a `yes`. No beast attacks first.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "one safe next step",
        "Suggests a step towards enough treasures and home. It knows no more than you do, and is not the way to a high score.",
    ])),
    (Verb::Wager, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "wager", "bet, stake, risk, gamble", "wager 40", "",
        "Stakes hit points on the beast next to you; `75%` and `1.5x` are stakes too. Any win gets its map. Twice its hit points is a sure win, but the surer the stake, the longer the stalk. A smaller stake may lose, but a win then adds to your hit points. A loss costs the stake, and under one and a half times its hit points a loss is death. A stake that could kill needs a mark: `wager 20!`.",
    ])),
    (Verb::Odds, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "odds", "chances, chance, stakes", "odds", "",
        "Shows the chance, the time and the cost of a few stakes against the beast next to you. `odds 40` shows one, and `odds wolf` those of a beast that is far off.",
    ])),
    (Verb::View, prompt::Verb::new(InHelp::Mention, Takes::Several, [
        "view", synonyms::VIEW, "view", "",
        "Says which part of the country you are in, what is left to try there, and how far it is to home. An empty line does the same.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Mention, Takes::Several, [
        "examine", synonyms::EXAMINE, "examine X", "",
        "Describes a beast, a treasure or a kind of terrain. Of a place, it gives the way and the time, and what you saw if you have been there.",
    ])),
    (Verb::Follow, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "follow", "go along, walk along, trace, keep to, stay on", "follow river", "",
        "Joins the nearest road, river or coast in sight and follows it for 12 squares, the way you were going. You may give a way and a distance: `follow river north 20`.",
    ])),
    (Verb::Scan, prompt::Verb::new(InHelp::Mention, Takes::Several, [
        "scan", "sc, look far, overview", "scan", "",
        "Draws the land as far as you can see, with you as the cross. A small window shows as much as fits.",
    ])),
    (Verb::Survey, prompt::Verb::new(InHelp::Mention, Takes::Several, [
        "survey", "bearings, take bearings", "survey", "",
        "Says what is underfoot, and on each of eight bearings the first change within eight squares.",
    ])),
    (Verb::Legend, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "legend", "key, symbols, terrain, map key, map legend, symbol, mean, means", "legend", "",
        "Lists each terrain's symbol, and the hours that a square of it takes you to cross.",
    ])),
    (Verb::Rest, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "rest", "camp, sleep, heal, wait, z", "rest", "",
        "Spends a day to win back a quarter of the hit points that you started with, and no more than you started with. Moonhaven restores them at once.",
    ])),
    (Verb::Retire, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "retire", "settle down", "retire", "",
        "In Moonhaven, ends the run. With enough treasures at home, that is a win.",
    ])),
    (Verb::Kit, KIT_VERB),
    (Verb::AllIn, prompt::Verb::unlisted(Takes::Words, "all in", "go all in, im all in")),
    (Verb::Back, prompt::Verb::unlisted(Takes::Nothing, "back", "")),
    (Verb::Home, prompt::Verb::unlisted(Takes::Nothing, "home", "return home, head home")),
    (Verb::Maps, prompt::Verb::unlisted(Takes::Words, "inventory", "pack, journal, plan, coins, season, weight, hp, health, hit points")),
    (Verb::View, prompt::Verb::unlisted(Takes::Words, "places", "")),
    (Verb::Hamlets, prompt::Verb::unlisted(Takes::Words, "rumours", "hamlets, rumour, rumors, rumor, gossip, talk, talk to, chat")),
    (Verb::Examine, prompt::Verb::unlisted(Takes::Several, "where", synonyms::WHERE)),
    (Verb::Take, prompt::Verb::unlisted(Takes::Thing, "take", synonyms::TAKE)),
    (Verb::Take, prompt::Verb::unlisted(Takes::Thing, "choose", "select, be")),
    (Verb::Idle, prompt::Verb::unlisted(Takes::Words, "swim", "sail, drop, sell, throw, drink, eat, open, listen, flee")),
    (Verb::Go, prompt::Verb::unlisted(Takes::Words, "moveTo", synonyms::MOVE_TO)),
    (Verb::Go, prompt::Verb::unlisted(Takes::Words, "go", synonyms::GO)),
    (Verb::Head(0), prompt::Verb::unlisted(Takes::Words, "north", "n")),
    (Verb::Head(1), prompt::Verb::unlisted(Takes::Words, "northeast", "ne, north east")),
    (Verb::Head(2), prompt::Verb::unlisted(Takes::Words, "east", "e")),
    (Verb::Head(3), prompt::Verb::unlisted(Takes::Words, "southeast", "se, south east")),
    (Verb::Head(4), prompt::Verb::unlisted(Takes::Words, "south", "s")),
    (Verb::Head(5), prompt::Verb::unlisted(Takes::Words, "southwest", "sw, south west")),
    (Verb::Head(6), prompt::Verb::unlisted(Takes::Words, "west", "w")),
    (Verb::Head(7), prompt::Verb::unlisted(Takes::Words, "northwest", "nw, north west")),
];

const IDIOMS: &[Idiom] = &[
    ("take|use road", "follow road"),
    ("use|swing spade|shovel to_dig? hole?", "dig"),
    ("make|dig hole", "dig"),
    ("climb up? tree|hill", "climb"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../../docs/wilds-rogue.md"));
    }
}
