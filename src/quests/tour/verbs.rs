//! The verbs of Moonhaven: the one list behind parsing, help, completion and the manual.

use std::sync::LazyLock;

use crate::engine::play::KIT_VERB;
use crate::engine::prompt::{self, Idiom, InHelp, Takes, VerbTable, synonyms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    View,
    Jobs,
    Take,
    Shop,
    Buy,
    Sell,
    Rest,
    Rumour,
    Relics,
    Seals,
    Examine,
    Hint,
    Leave,
    Retire,
    Ranks,
    Kit,
    /// Walking, which the town has no need of.
    Go,
}

pub(super) static TABLE: LazyLock<VerbTable<Verb>> =
    LazyLock::new(|| VerbTable::new(VERBS, [Verb::View, Verb::Examine, Verb::Go], &[IDIOMS]));

/// Every leg has these too, but for any that its quest has a verb of the same name for.
pub(super) const IN_A_LEG: &[&str] = &["leave job", "retire", "relics", "jobs"];

#[rustfmt::skip]
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::Take, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "take", "accept, choose, begin, start, do, attempt, set out on, take on, go on, play, select, be",
        "take job 2",
        "set out on a leg",
        "Sets out on one of the board's jobs, by its number, its name or its quest. After five legs, `take trial` begins the last.",
    ])),
    (Verb::Examine, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "examine", synonyms::EXAMINE,
        "examine X",
        "a job, a relic, or the trial",
        "Tells all about a job and its relic, a thing in the shop, the trial, or one of the townspeople. A job's number alone does the same.",
    ])),
    (Verb::Shop, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "shop", "shops, goods, market, prices, store, browse, wares, stall",
        "shop",
        "what coins can buy here",
        "Lists what is for sale, and the prices of a rest and a rumour. A coin that you keep scores at the end.",
    ])),
    (Verb::Buy, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "buy", "purchase, pay for",
        "buy X",
        "a relic, or goods for one leg",
        "Buys something from the shop. Goods are used up by the next leg that they help in.",
    ])),
    (Verb::Rest, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "rest", "sleep, heal, recover, mend",
        "rest",
        "health, for coins",
        "Takes a room at the inn, and mends some health. Each rest costs more than the last.",
    ])),
    (Verb::Rumour, prompt::Verb::new(InHelp::Line, Takes::Nothing, [
        "rumour", "rumor, rumours, rumors, gossip",
        "rumour",
        "a fourth job, for coins",
        "Pays for word of a fourth job, from a quest that is not on the board. It comes with a relic.",
    ])),
    (Verb::Sell, prompt::Verb::new(InHelp::Line, Takes::Thing, [
        "sell", "drop, pawn, discard, get rid of",
        "sell X",
        "part with a relic",
        "Sells a relic for a part of its price. You can't set out with more than you can carry.",
    ])),
    (Verb::Jobs, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "jobs", "board, job board, notice board, noticeboard",
        "jobs",
        "",
        "In Moonhaven, lists the board. In a leg, it repeats the job, its pay and the trial to come.",
    ])),
    (Verb::Relics, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "relics", "my relics, purse",
        "relics",
        "",
        "Gives your health, coins and seals, and what each relic that you carry does.",
    ])),
    (Verb::Seals, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "seals", "my seals",
        "seals",
        "",
        "Lists your seals. The first job that you do in each quest earns one, and each scores more than the last.",
    ])),
    (Verb::Leave, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "leave job", "abandon job, quit job, give up the job, leave the job, leave this job, quit the job, abandon the job, give up job, leave leg, leave trial, leave the trial",
        "leave job",
        "",
        "Gives a leg up alive, at any moment. It scores and pays nothing, and it counts as one of the five. To leave the trial is to end the tour.",
    ])),
    (Verb::Retire, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "retire", "call it a day",
        "retire",
        "",
        "In a leg, ends only that leg. In Moonhaven, `retire!` ends the tour with the score that you have.",
    ])),
    (Verb::Hint, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "hint", synonyms::HINT,
        "hint",
        "",
        "Suggests a step that is likely to keep you alive. It is not the way to a high rank.",
    ])),
    (Verb::Ranks, prompt::Verb::new(InHelp::Mention, Takes::Words, [
        "ranks", "rank, titles",
        "ranks",
        "",
        "Lists the Council's ranks and the score that each needs.",
    ])),
    (Verb::Kit, KIT_VERB),

    (Verb::View, prompt::Verb::unlisted(Takes::Thing, "view", synonyms::VIEW)),
    (Verb::View, prompt::Verb::unlisted(Takes::Thing, "map", "journal, exits, list")),
    (Verb::Relics, prompt::Verb::unlisted(Takes::Words, "inventory", synonyms::INVENTORY)),
    (Verb::Relics, prompt::Verb::unlisted(Takes::Words, "health", "hp, coins")),
    (Verb::Take, prompt::Verb::unlisted(Takes::Thing, "take", synonyms::TAKE)),
    (Verb::Examine, prompt::Verb::unlisted(Takes::Thing, "where", synonyms::WHERE)),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "moveTo", synonyms::MOVE_TO)),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "go", synonyms::GO)),
    (Verb::Go, prompt::Verb::unlisted(Takes::Thing, "visit", "enter, back, north, n, south, s, east, e, west, w")),
];

const IDIOMS: &[Idiom] = &[
    ("buy|get|take|have|hear|ask_for|pay_for rumour|rumor|gossip", "rumour"),
    ("buy|get|take|have|pay_for rest|room|bed|nap", "rest"),
    ("rest|sleep|stay at|in inn", "rest"),
    ("sign me? up for {thing}", "take {1}"),
    ("tell me? more about {thing}", "examine {1}"),
    // By itself, "do" starts a question.
    ("do {thing}", "take {1}"),
];
