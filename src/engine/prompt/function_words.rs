//! The function words of English that mean the same in every quest.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::command::Pick;
use crate::engine::text::{number_words, value_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FunctionWord {
    Filler,
    /// Ends a command.
    Then,
    /// Joins two nouns, or two commands.
    And,
    /// What follows is a target.
    At,
    /// What follows is a target, unless it is the first noun: "look in the sack".
    In,
    With,
    Except,
    All,
    Count(usize),
    Pick(Pick),
    It,
    Them,
    /// Turns a sentence round, so nothing near it may be guessed at.
    Not,
    /// What follows is the player's own reason.
    Because,
}

const TABLE: [(FunctionWord, &str); 14] = [
    (FunctionWord::Because, "because cos since case"),
    (FunctionWord::Then, ". ; then afterwards"),
    (FunctionWord::And, ", & and n plus"),
    (FunctionWord::At, "at to toward towards against onto on upon"),
    (FunctionWord::In, "in into inside from off by beside behind beyond through thru via under for of about past"),
    (FunctionWord::With, "with using"),
    (FunctionWord::Except, "but except besides"),
    (FunctionWord::All, "all everything every both each stuff things items lot"),
    (FunctionWord::Pick(Pick::Near), "near nearest nearer nearby closest closer"),
    (FunctionWord::Pick(Pick::Far), "far farthest furthest farther further distant"),
    (FunctionWord::It, "it that this him her"),
    (FunctionWord::Them, "them those these"),
    (FunctionWord::Not, "not dont never no cant wont without if unless"),
    (
        FunctionWord::Filler,
        "the a an some any my your our its please pls plz thanks thank you now first next also too again \
         just up down over out around round away here there me myself i im is are am be do does can have has got \
         so very more another else bit moment while second turn room area place floor ground way \
         little small big old shiny wooden heavy magic magical labelled labeled marked called named \
         lying left what whats which something anything thing item quick fast right straight current pace paces who why ive \
         rest remaining still should we lets supposed meant guess really maybe",
    ),
];

static FUNCTION_WORDS: LazyLock<HashMap<&str, FunctionWord>> = LazyLock::new(|| {
    let counts = number_words().map(|(word, value)| (word, FunctionWord::Count(value)));
    counts.chain(TABLE.iter().flat_map(|&(meaning, words)| words.split(' ').map(move |word| (word, meaning)))).collect()
});

/// What people say before they get to the verb.
const LEAD_INS: &str = "please, pls, plz, kindly, ok, okay, well, so, now, just, then, and, first, next, also, um, hmm, hey, yo, oh, uh, er, erm, right, yes please, tell, \
    alright, maybe, player, command, type, i, ill, im, we, you, lets, let me, let us, time to, try, try to, try and, \
    attempt to, want to, wanna, need to, would like to, id like to, will, am, going to, gonna, lemme, imma, wish to, \
    think ill, think i will, guess ill, can i, can you, can we, could i, could you, may i, would you, will you, \
    go and, go ahead and, go over and, walk over and, show, show me, tell me, give me, display, list, \
    want, need, have, gimme, would like, id like";

static LEADS: LazyLock<Vec<&str>> = LazyLock::new(|| LEAD_INS.split(", ").collect());

pub(super) const LONGEST_LEAD_IN: usize = 3;

pub(super) fn function_word(word: &str) -> Option<FunctionWord> {
    // Every word of every line comes here. Only a figure, or a number of two words, is not in the table.
    let may_be_a_count = || word.bytes().any(|byte| byte == b' ' || byte.is_ascii_digit());
    FUNCTION_WORDS.get(word).copied().or_else(|| may_be_a_count().then(|| value_of(word))?.map(FunctionWord::Count))
}

/// "Carefully" and "quietly" change nothing in a game of turns.
pub(super) fn is_adverb(word: &str) -> bool {
    word.len() > 5 && word.ends_with("ly")
}

/// Whether a sentence could not stop at this word.
pub(super) fn awaits_noun(word: &str) -> bool {
    matches!(word, "the" | "my")
        || matches!(
            function_word(word),
            Some(FunctionWord::At | FunctionWord::In | FunctionWord::With | FunctionWord::Except | FunctionWord::And)
        )
}

pub(super) fn is_question_word(word: &str) -> bool {
    matches!(
        word,
        "what" | "whats" | "who" | "why" | "how" | "which" | "is" | "are" | "does" | "should" | "can" | "do" | "will"
    )
}

pub(super) fn is_lead_in(phrase: &str) -> bool {
    LEADS.contains(&phrase)
}

/// The function words worth mending a slip into.
pub(super) fn spellings() -> impl Iterator<Item = &'static str> {
    const WORDS: &str = "the then and all everything near far nearest farthest through around with please except want";
    WORDS.split(' ')
}

/// Whether a word is too common to stand for a name that contains it.
pub(crate) fn is_function_word(word: &str) -> bool {
    function_word(word).is_some()
}
