//! The maze's verbs: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::play::KIT_VERB;
use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    View,
    Examine,
    MoveTo,
    Exit,
    Go,
    Back,
    PickUp,
    Take,
    Drop,
    Throw,
    Open,
    Close,
    Wait,
    Listen,
    Retire,
    Inventory,
    Journal,
    Exits,
    Where,
    Hint,
    Onward,
    Leave,
    Loot,
    Kill,
    Use,
    Drink,
    Guard,
    Flee,
    Scout,
    Haul,
    WaitUntilClear,
    Kit,
    Pay,
}

pub(crate) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::MoveTo], &[IDIOMS]));

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::View, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "view", synonyms::VIEW, "view", "look around",
        "Describes this place: what is in it, how far off, and where the doors that you know lead. An empty line does the same.",
    ])),
    (Verb::Go, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "go", "enter, walk, go through, move, run, head, step, travel, climb, \
            crawl, stride, stroll, march, wander, dash, creep, tiptoe, sneak, follow, pass, choose, visit, venture, cd, go to inside, go to room, go to the room, charge, rush, move to room, select", "go A", "through door A; or `go home`",
        "Walks to a door and goes through it, which takes a turn. Given a place that you have seen, as in `go home`, it follows the way you know, a turn for each door, and stops before danger or at anything new.",
    ])),
    (Verb::Take, prompt::Verb::new(InHelp::Line, Takes::Things, [
        "take", synonyms::TAKE, "take gold", "walk over and pick it up",
        "Walks to a thing and picks it up. You can hold five things, and each piece of gold is one. Amounts work: `take all`, `take 2 gold`, `take axe and potion`.",
    ])),
    (Verb::Drop, prompt::Verb::new(InHelp::Line, Takes::Things, [
        "drop", "put down, put, deposit, set down, place, discard, lay, lay down, store, stash, bank, release, dump, \
            unload, let go of, get rid of, ditch", "drop gold", "put it down; or `drop all`",
        "Puts down one thing, or more with `drop all gold`. Gold joins the gold already there, and a potion goes on top to guard it. Two pieces are a pile, and a troll that touches an unguarded pile destroys it. On `rogue`, `drop gold` means all of it, and trolls steal instead.",
    ])),
    (Verb::Throw, prompt::Verb::new(InHelp::Line, Takes::Pair, [
        "throw", "toss, hurl, fling, give, chuck, lob, offer, feed, yeet, launch", "throw X at Y", "as in `throw axe at troll`",
        "An axe kills a troll and is destroyed, or bursts a stuck door. A potion sends a troll far away, seals a door, or guards gold. A troll will snatch thrown gold and run. Anything else lands where you aimed.",
    ])),
    (Verb::Open, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "open", "force, chop, break, unseal, unlock, smash, bash, pry, push, pull, kick, cut, hack, unstick, burst, \
            kick open, push open, pull open, force open, break open, chop open, pry open, swing open", "open A", "force a stuck door with an axe",
        "Forces a stuck door if you hold an axe, or unlocks a locked one if you hold a key. You keep the tool. It also breaks a potion's seal, and gives the potion back if it has a use left.",
    ])),
    (Verb::Close, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "close", "seal, shut, lock, bar, block, barricade", "close A", "seal a door with a potion",
        "Seals a door against trolls with a potion, which stays in the door until you `open` it. One potion can seal twice.",
    ])),
    (Verb::Listen, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "listen", "hear, my ear, sniff, smell, eavesdrop, is it safe, what do i hear, knock", "listen", "hear what waits beyond each door",
        "Tells what you would meet beyond each open door if you went through now. It is free. Keen ears are never wrong; dull ones miss one troll in four, and can't tell who is armed.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "examine", synonyms::EXAMINE, "examine X", "a thing, and the rule about it",
        "Describes gold, a potion, an axe, a troll, a door or a place, with the rule that matters.",
    ])),
    (Verb::Journal, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "journal", "map, notes, j, m, diary, log, history, places, rooms, where have i been, view map, look at map, \
            look at the map, check map, open map, draw map, read journal, open journal, check journal, view journal", "journal", "places seen, doors untried",
        "Lists the places that you have seen, nearest first, with what you left there and the doors that you have not tried. There is no map.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Line, Takes::Words, [
        "hint", synonyms::HINT, "hint", "one good next step",
        "Suggests one next step, from nothing but what you know. It is free.",
    ])),
    (Verb::MoveTo, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "moveTo", synonyms::MOVE_TO, "moveTo X", "",
        "Walks to a thing in this place, the nearest unless you say `moveTo far gold` or `moveTo B door`. Walking within a place takes no turn.",
    ])),
    (Verb::PickUp, prompt::Verb::new(InHelp::Mention, Takes::Things, [
        "pickUp", "", "pickUp X", "",
        "Picks up a thing that is next to you. `take` walks there first.",
    ])),
    (Verb::Exit, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "exit", "", "exit", "",
        "Goes through the door that you are standing at, which takes a turn. To leave the game, `quit`.",
    ])),
    (Verb::Back, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "back", "go back, return, retreat, turn back, head back, walk back, run back, get back, come back, backtrack, \
            turn around, previous, the way i came, go back the way i came, retrace steps, retrace my steps", "back", "",
        "Goes back through the door that you came in by, which takes a turn.",
    ])),
    (Verb::Wait, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "wait", "z, rest, stay, sleep, hide, do nothing, skip, stand still, stay put, end turn, hold still, stay still, sit tight", "wait", "",
        "Lets a turn pass, so that the trolls move. No troll ambushes a player who waits, except on `rogue`.",
    ])),
    (Verb::WaitUntilClear, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "wait until clear", "wait until safe, wait it out, wait till clear, wait until it is clear, wait until its clear, \
            wait until it is safe, wait until its safe, wait for quiet", "wait until clear", "",
        "Waits until no armed troll is heard beyond the doors, or blocks one. With gold in hand, the way home counts first. It stops at anything new, or after twenty turns. On `rogue` it waits only if that will work, and then your journey goes on.",
    ])),
    (Verb::Scout, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "scout", "scout ahead, scout around, reconnoitre, recon", "scout", "",
        "Takes the nearest untried door, again and again, until something is worth stopping for. On `rogue` it makes for the nearest room that you have not seen.",
    ])),
    (Verb::Loot, prompt::Verb::new(InHelp::Mention, Takes::Things, [
        "loot", "ransack, plunder, scavenge", "loot PLACE", "",
        "On `rogue`, goes to a place and takes as much of its gold as you can hold. By itself, `loot` takes everything here.",
    ])),
    (Verb::Haul, prompt::Verb::new(InHelp::Mention, Takes::Things, [
        "haul", "", "haul", "",
        "Goes home, puts your gold down, and guards it with a potion if you hold one and it needs one. It stops before danger.",
    ])),
    (Verb::Kit, KIT_VERB),
    (Verb::Pay, prompt::Verb::new(InHelp::Mention, Takes::Pair, [
        "pay", "bribe, pay off, buy off", "pay", "",
        "On `rogue`, buys a few turns of peace from the troll that has stopped you, or is in your way. It takes your cheapest pieces, and the price rises each time.",
    ])),
    (Verb::Inventory, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "inventory", synonyms::INVENTORY, "inventory", "",
        "Lists what you hold.",
    ])),
    (Verb::Exits, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "exits", "doors, ways, directions, where can i go", "exits", "",
        "Lists the doors here, and where the ones that you know lead.",
    ])),
    (Verb::Where, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "where", synonyms::WHERE, "where is X", "",
        "Says where you last saw a thing, as in `where is the axe`, or the way to a place.",
    ])),
    (Verb::Drink, prompt::Verb::new(InHelp::Mention, Takes::Thing, [
        "drink", "quaff, sip, swallow, taste, eat, consume, chug, gulp, gulp down, swig, guzzle, take a sip of", "drink X", "",
        "Drinks a coloured potion, in the mazes that have them. Its colour is all you know until you have tried one. The plain magic potion is not for drinking.",
    ])),
    (Verb::Retire, prompt::Verb::new(InHelp::Mention, Takes::Nothing, [
        "retire", "cash out, call it a day", "retire", "",
        "At home, ends the run alive, with full marks for the gold that is there. On `rogue` that is a win, if the quota is met.",
    ])),
    (Verb::Onward, prompt::Verb::unlisted(Takes::Nothing, "explore", "go on, keep going, carry on, press on, move on, continue, proceed, advance, onward")),
    (Verb::Leave, prompt::Verb::unlisted(Takes::Things, "leave", "get out, go out, walk out, depart")),
    (Verb::Kill, prompt::Verb::unlisted(Takes::Pair, "kill", "attack, fight, hit, slay, strike, punch, stab, murder, shoot, defeat, finish, finish off, take out, chop up, destroy")),
    (Verb::Use, prompt::Verb::unlisted(Takes::Means, "use", "swing, apply, light, pour, splash, cast")),
    (Verb::Guard, prompt::Verb::unlisted(Takes::Thing, "guard", "protect, secure, defend, ward")),
    (Verb::Flee, prompt::Verb::unlisted(Takes::Thing, "flee", "run away, escape, get away, dodge, duck")),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "go", synonyms::GO)),
    (Verb::Kill, prompt::Verb::unlisted(Takes::Pair, "kill", "take down, deal with, smack, whack, slash, swing at, strike down")),
];

const IDIOMS: &[Idiom] = &[
    ("arm myself|ourselves", "take axe"),
    ("let {who} have it with {thing}", "throw {2} at {1}"),
    ("axe {who}", "throw axe at {1}"),
    ("bring|carry|lug it|them|it_all|gold|all_gold|all_the_gold|loot back? home", "take gold home"),
    ("let {thing} fly", "throw {1}"),
    ("throw|chuck|hurl|toss|fling|lob {thing} at|in|into its|his? head|face|skull|chest", "throw {1} at monster"),
    ("go|walk|head|step|move back|on? through|out? other|next|far side", "go other door"),
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_the_same_commands_as_the_game() {
        super::prompt::help::assert_in_manual(&super::TABLE.grammar, include_str!("../../../../docs/commands.md"));
    }
}
