//! The verbs that every quest has, and true answers to habits from other games.

use super::grammar::{Billing, Takes, Verb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shared {
    Help,
    Score,
    Scores,
    Again,
    Save,
    Quit,
    Abandon,
    Yes,
    No,
    /// Only a remark: the verb's `detail` is the whole reply.
    Remark,
    /// As `Remark`, for something that this game will not do.
    Decline,
}

impl Shared {
    pub(super) fn only_tells(self) -> bool {
        matches!(self, Self::Help | Self::Score | Self::Scores)
    }
}

const fn habit(id: Shared, name: &'static str, also: &'static str, detail: &'static str) -> (Shared, Verb) {
    (id, Verb { name, also, takes: Takes::Words, detail, ..Verb::UNLISTED })
}

pub(super) const VERBS: &[(Shared, Verb)] = &[
    (
        Shared::Again,
        Verb {
            name: "again",
            also: "g, repeat, redo, do it again, do that again, once more, same again",
            takes: Takes::Thing,
            billing: Billing::Mention,
            usage: "again",
            summary: "",
            detail: "Does the last command once more. To do several things, chain up to ten on one line with \"then\" or a full stop. A chain stops at a refusal or a surprise.",
        },
    ),
    (
        Shared::Score,
        Verb {
            name: "score",
            also: "points, my score, what is my score, whats my score, check score, check my score, how am i doing, can i still win, can i win, have i won, progress, status, stats, turns, time, what turn is it, how many turns",
            takes: Takes::Thing,
            billing: Billing::Mention,
            usage: "score",
            summary: "",
            detail: "Says all that the status bar shows, and how your score adds up.",
        },
    ),
    (
        Shared::Scores,
        Verb {
            name: "scores",
            also: "high scores, high score, highscores, highscore, hiscores, leaderboard, best scores, top scores, view scores, view high scores, see high scores",
            takes: Takes::Thing,
            billing: Billing::Mention,
            usage: "scores",
            summary: "",
            detail: "Lists the best finished runs of this world and level.",
        },
    ),
    (
        Shared::Help,
        Verb {
            name: "help",
            also: "h, f1, commands, verbs, instructions, manual, man, rules, controls, options, menu, info, about, tutorial, how, how to play, what can i do, what can i type, what can i say, what do i type, what commands, what are the commands, what are the rules, what are my options, what is this game, goal, objective, quest, mission, what is the goal, whats the goal, what is my goal, whats my goal, what is the objective, whats the objective, what is the point, whats the point, get help, dont understand, do not understand, dont get it, dont know, confused, never played, im new, i am new, new here, start, begin, play, start game, to type, huh, idk",
            takes: Takes::Words,
            billing: Billing::Mention,
            usage: "help [VERB]",
            summary: "",
            detail: "Lists the commands. With a verb, as in `help again`, it explains that one.",
        },
    ),
    (
        Shared::Quit,
        Verb {
            name: "quit",
            also: "q, quit game, quit the game, exit game, exit the game, leave game, leave the game, close game, close the game, stop playing, close this program, close the program, close this game, exit program, get out of this game, get out of the game, save and quit, save and exit, bye, goodbye, logout",
            takes: Takes::Thing,
            billing: Billing::Mention,
            usage: "quit",
            summary: "",
            detail: "Leaves the game. The run is saved after every command, and waits for you.",
        },
    ),
    (
        Shared::Abandon,
        Verb {
            name: "abandon",
            also: "give up, surrender, forfeit, resign, suicide, die, kill myself, kill self, end game, end the game",
            takes: Takes::Words,
            billing: Billing::Mention,
            usage: "abandon run",
            summary: "",
            detail: "`abandon run` ends this run for good and halves its score. To stop for now and keep it, `quit`.",
        },
    ),
    habit(Shared::Yes, "yes", "y, yeah, yep, yup, sure, ok, okay, do it", ""),
    habit(Shared::No, "no", "nope, nah, cancel, never mind, nevermind, stop, nothing", ""),
    habit(Shared::Save, "save", "", ""),
    habit(
        Shared::Decline,
        "load",
        "restore, reload",
        "There is one save, and you are in it. To go back to another run, `quit` and continue it from the title screen.",
    ),
    habit(
        Shared::Decline,
        "undo",
        "oops, rewind",
        "What is done is done: there is no undo. Looking and thinking are free, and `hint` will suggest a next step.",
    ),
    habit(
        Shared::Decline,
        "restart",
        "reset, new game, start over, start again, play again",
        "To start afresh, `quit` and choose a new game; this run will keep. `abandon run` ends it for good.",
    ),
    habit(
        Shared::Remark,
        "pause",
        "resume",
        "The game is under way, and it waits as long as you like. `hint` will suggest a next step.",
    ),
    habit(
        Shared::Remark,
        "xyzzy",
        "plugh, plover, abracadabra, open sesame",
        "A long way off, in a much larger cave, something stirs. Nothing happens here. `help` has words that work.",
    ),
    habit(
        Shared::Remark,
        "jump",
        "dance, sing, whistle, wave, sit, stand, crouch, kneel, lie down, pray, cry, laugh, scream, shout, yell",
        "It does you good, and changes nothing. `hint` has a more useful idea.",
    ),
    habit(
        Shared::Remark,
        "hello",
        "hi, hey, greetings, thanks, thank you",
        "Your own voice comes back, a little late. `help` lists what does get an answer.",
    ),
    habit(
        Shared::Decline,
        "talk",
        "speak, say, ask, greet, call, bargain, negotiate",
        "Nothing here is much of a talker. `hint` will suggest a next step.",
    ),
    habit(
        Shared::Remark,
        "health",
        "hp, diagnose, who am i, whoami",
        "You are alive, and have the one life. `score` says how the run stands.",
    ),
    habit(
        Shared::Decline,
        "clear",
        "cls, sudo, verbose, brief, settings",
        "This is an adventure, not a shell. `help` lists what works here.",
    ),
    habit(
        Shared::Remark,
        "keyboard",
        "keys, hotkeys, shortcuts",
        "Tab completes, Up recalls, PgUp and PgDn scroll, Esc clears the line, and Ctrl-C leaves with the run kept.",
    ),
    // Verbs that some quests have. Those that don't still know what is meant.
    habit(Shared::Decline, "exit", "", "To leave the game, `quit`. To find your way on, ask for a `hint`."),
    habit(
        Shared::Decline,
        "wait",
        "z, rest, sleep",
        "Waiting gains you nothing here: nothing stirs until you do. `hint` will suggest a next step.",
    ),
    habit(
        Shared::Decline,
        "fight",
        "attack, kill",
        "Nothing here can be settled by force. `hint` will suggest a next step.",
    ),
    habit(
        Shared::Decline,
        "retire",
        "",
        "There is no retiring from this quest. `quit` keeps the run for later, and `abandon run` ends it.",
    ),
];
