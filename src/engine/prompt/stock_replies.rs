//! Verbs that people bring from other games, each with a reply that fits. A quest that has the verb itself is asked first.
//! A word that was released here is pinned, so no quest can take it now.

use super::builtins::Builtin;
use super::grammar::{Takes, Verb};

const fn stock(id: Builtin, name: &'static str, also: &'static str, detail: &'static str) -> (Builtin, Verb) {
    (id, Verb { name, also, takes: Takes::Words, detail, ..Verb::UNLISTED })
}

const fn remark(name: &'static str, also: &'static str, detail: &'static str) -> (Builtin, Verb) {
    stock(Builtin::Remark, name, also, detail)
}

const fn decline(name: &'static str, also: &'static str, detail: &'static str) -> (Builtin, Verb) {
    stock(Builtin::Decline, name, also, detail)
}

#[rustfmt::skip]
pub(super) const STOCK_REPLIES: &[(Builtin, Verb)] = &[
    stock(Builtin::Yes, "yes", "y, yeah, yep, yup, sure, ok, okay, do it, go for it, do so, aye", ""),
    stock(Builtin::No, "no", "nope, nah, cancel, never mind, nevermind, stop, nothing, nvm, forget it, skip it, scratch that, hold on, hang on", ""),
    stock(Builtin::Save, "save", "", ""),
    stock(Builtin::Notes, "notes", "diary", ""),
    stock(Builtin::Undo, "undo", "oops, rewind",
        "What is done is done: there is no undo. Looking and thinking are free, and `hint` will suggest a next step."),
    stock(Builtin::Greet, "hello", "hi, hey, greetings, thanks, thank you",
        "Your own voice comes back, a little late. `help` lists what does get an answer."),
    (Builtin::Talk, Verb {
        name: "talk",
        also: "speak, say, ask, greet, call, bargain, negotiate, tell, whisper, beg, plead, order, answer, reply, chat",
        takes: Takes::Speech,
        detail: "Nothing here is much of a talker. `hint` will suggest a next step.",
        ..Verb::UNLISTED
    }),
    stock(Builtin::Swap, "swap", "trade, exchange, switch, barter",
        "Nobody here will make you an offer. `inventory` lists what you have."),
    stock(Builtin::Way, "upward", "up, down, in, out, inside, outside, left, right, upwards, downward, downwards", ""),

    decline("load", "restore, reload",
        "There is one save, and you are in it. To go back to another run, `quit` and continue it from the title screen."),
    decline("restart", "reset, new game, start over, start again, play again",
        "To start afresh, `quit` and choose a new game; this run will keep. `abandon run` ends it for good."),
    remark("pause", "resume", "The game is under way, and it waits as long as you like. `hint` will suggest a next step."),
    remark("xyzzy", "plugh, plover, abracadabra, open sesame",
        "A long way off, in a much larger cave, something stirs. Nothing happens here. `help` has words that work."),
    remark("jump",
        "dance, sing, whistle, wave, sit, stand, crouch, kneel, lie down, pray, cry, laugh, scream, shout, yell, get up, \
         get down, stretch, yawn, sigh, smile, grin, nod, shrug, wink, blink, bow, clap, hum, hop, leap, breathe, relax, \
         meditate, panic, cheer, groan, cough, sneeze",
        "It does you good, and changes nothing. `hint` has a more useful idea."),
    remark("health", "hp, diagnose, who am i, whoami", "You are alive, and have the one life. `score` says how the run stands."),
    decline("clear", "cls, sudo, verbose, brief, settings",
        "That does nothing here. `help` lists what does. A setting needs a line of its own, on the full screen or in line mode."),
    remark("keyboard", "keys, hotkeys, shortcuts",
        "Tab completes, Up recalls, PgUp and PgDn scroll, Esc clears the line, and Ctrl-C leaves with the run kept."),
    remark("apologise", "apologize, sorry", "No harm done. `hint` will suggest a next step."),

    decline("hug", "kiss, cuddle, embrace, pet, pat, stroke, tickle, love, marry, befriend, tame, comfort, flirt",
        "It is a kind thought, and it is not returned. `hint` has a more useful one."),
    decline("insult", "taunt, mock, threaten, scare, frighten, intimidate, curse, swear, shoo, hate, spit, provoke",
        "You have been ruder to better effect. `hint` will suggest a next step."),
    decline("bribe", "buy, sell, pay, haggle, shop, spend, lend, borrow",
        "Nobody here keeps a shop. `hint` will suggest a next step."),
    decline("chase", "pursue, trail, shadow, tail, race",
        "There is no chasing here: you go where you choose, and meet what is there. `look` shows what that is."),
    decline("dig", "bury, excavate, burrow, delve", "You would only blunt your fingers. `hint` will suggest a next step."),
    decline("eat", "bite, chew, lick, nibble, devour, munch",
        "You are not that hungry yet. What can be swallowed here is drunk: `inventory` lists what you have."),
    decline("swim", "dive, wade, bathe, fly, float, paddle, fish, ride, drive",
        "You will have to do it on foot. `look` shows the ways."),
    decline("climb", "scale, clamber, mount", "There is nothing here that is worth the climb. `look` shows the ways."),
    decline("wear", "don, doff, undress, dress, try on, take off, remove",
        "You are dressed for the job already. `inventory` lists what you carry."),
    decline("burn", "ignite, kindle, extinguish, douse, cook, bake, boil, melt, roast",
        "You have no fire to spare, and nothing here wants cooking. `hint` will suggest a next step."),
    decline("craft", "make, build, fix, mend, repair, sharpen, forge, combine, mix, brew, tie, untie, bind, weave, carve",
        "You are no hand at making things, and need not be. `hint` will suggest a next step."),
    stock(Builtin::Handle, "rub", "polish, shake, squeeze, twist, turn, spin, poke, prod, tap, tug, shove, drag, push, pull, bend, \
        stir, blow, scratch, wash, wipe, clean, fill, empty, spill, juggle, flip, roll, kick, break, smash, cut, wake",
        "You give it a try, and nothing comes of it. `hint` will suggest a next step."),
    decline("write", "draw, paint, mark, engrave, scribble, sketch",
        "To keep a note, start a line with a star. `notes` reads them back."),
    decline("hide", "sneak, dodge, duck, parry, block, defend",
        "There is no cover here, and no way to be quieter. `hint` will suggest a next step."),
    decline("sniff", "smell, listen, hear", "You notice nothing that you had not already. `look` goes over it."),
    decline("enchant", "zap, cast, conjure, summon, teleport, wish, cheat, win",
        "You know no spells, and it will have to be done the long way. `hint` will suggest a next step."),

    // Verbs that some quests have. Those that don't still know what is meant.
    decline("exit", "", "To leave the game, `quit`. To find your way on, ask for a `hint`."),
    decline("wait", "z, rest, sleep",
        "Waiting gains you nothing here: nothing stirs until you do. `hint` will suggest a next step."),
    decline("fight", "attack, kill", "Nothing here can be settled by force. `hint` will suggest a next step."),
    decline("retire", "",
        "There is no retiring from this quest. `quit` keeps the run for later, and `abandon run` ends it."),
];
