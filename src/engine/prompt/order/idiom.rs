//! Idioms: whole clauses that are plain orders, though they are not a verb and its nouns.
//!
//! An idiom is a pattern and the command that it means. A pattern is a row of tokens:
//!
//! | Token | Matches |
//! |---|---|
//! | `run\|make_off` | any one of these; `_` joins the words of a phrase |
//! | `back?` | the same, or nothing |
//! | `{thing}`, `{who}`, `{way}` | a name: any, a character's, or a way's. "It" will do for the first two |
//! | `{unheld}` | the name of a thing that the player does not hold |
//! | `{figure}` | a stake or a count, as the quest reads one |
//!
//! Articles are passed over. In the command, `{1}` and `{2}` are what the first and second braces matched.
//! So `("pull {thing} open", "open {1}")` reads "pull the locker open" as `open locker`.

use super::Checker;
use super::vocabulary::{DETERMINERS, EPITHETS};
use crate::engine::prompt::grammar::Act;
use crate::engine::prompt::quest::Sort;
use crate::engine::text::value_of;

/// A pattern, and the command that it means. With no command, it is a preface to the order after it.
pub(crate) type Idiom = (&'static str, &'static str);

/// The idioms of every quest. A quest's own come first.
const COMMON: &[Idiom] = &[
    ("take|lead|bring|get|walk|return|move me|us back|over|out? to|onto|near {thing}", "go to {1}"),
    ("take|lead|bring|get|walk me|us back? home", "go home"),
    ("take|lead me|us back", "go back"),
    ("get|make_my_way|make_our_way|find_my_way back|over? to|onto {thing}", "go to {1}"),
    ("get|make_my_way|make_our_way|find_my_way back? home", "go home"),
    ("make|head|aim|set_off|set_out|run|bolt for {thing}", "go {1}"),
    ("make run|dash|break|bolt|beeline for|through|to {thing}", "go {1}"),
    ("walk|run|go|sneak|slip|dash|get past|around|round {who} and_go? through|into {way}", "go {2}"),
    ("walk|run|go|sneak|slip|dash|get past|around|round {who} to|toward|towards {thing}", "go to {2}"),
    ("go|head|flee|run|leave|walk|retreat|return|back back|out? back|out? same? way i|we came in?", "go back"),
    ("go|head|walk|return back? to? where i|we came_from|was|were|just_was", "go back"),
    ("{way} it is", "go {1}"),
    ("arm|equip myself|ourselves|me with {thing}", "take {1}"),
    ("bring|take|carry {thing} along|with_me|with_us|along_with_me", "take {1}"),
    ("bring along? {thing}", "take {1}"),
    (
        "take|get|grab|pick_up|collect whatever|whatevers|what|whats is? lying? here|there|around|i_can|isnt_nailed_down",
        "take all",
    ),
    ("leave {thing} here|behind|there|on_the_floor|on_the_ground", "drop {1}"),
    ("pull|push|get|lift|swing|yank|pry|prise|force|throw|pop|flip|kick|crack {thing} open", "open {1}"),
    ("pull|yank|pry|prise|pop|flip|lift|crack open {thing}", "open {1}"),
    ("have|take|try sip|swig|drink|gulp|taste of|from {thing}", "drink {1}"),
    ("fetch|get|bring|grab|hand|pass me {thing}", "take {1}"),
    ("let me have {thing}", "take {1}"),
    ("go|head|walk|run|retreat|return|flee back? to last|previous room|place", "go back"),
    ("set|lay|put|place {thing} down? on|onto floor|ground", "drop {1}"),
    ("take {who} out|down with {thing}", "kill {1} with {2}"),
    ("may|can|could i have {thing}", "take {1}"),
    ("slip|put|tuck|stick|stuff|pop {thing} in|into coat|pocket|bag|pack|backpack|inventory", "take {1}"),
    ("empty hands|pockets|bag|pack|inventory", "drop all"),
    ("check|search|test|examine|inspect {thing} for traps|danger|clues", "examine {1}"),
    ("ignore|forget|forget_about|skip|leave|never_mind|avoid {who} alone|be|behind? for_now?", ""),
    ("ignore|forget|forget_about|skip|leave|never_mind {unheld} alone|be|there|where_it_is? for_now?", ""),
    ("play it? safe", ""),
    ("stand my|our ground", "wait"),
];

/// What may follow a figure and add nothing.
const FIGURE_UNITS: &str = "hp|hit_points|hitpoints|points|health|squares|steps|paces";

/// An idiom, with what rules it out quickly. Most lines are none.
#[derive(Clone)]
pub(in crate::engine::prompt) struct Pattern {
    idiom: Idiom,
    fewest_words: usize,
    /// What it can start with. Empty, if that is not a fixed word.
    first_words: Vec<&'static str>,
}

/// A quest's own idioms, and then the common ones.
pub(in crate::engine::prompt) fn patterns(own: &[&[Idiom]]) -> Vec<Pattern> {
    let pattern = |&idiom: &Idiom| {
        let first = idiom.0.split(' ').next().filter(|token| !token.starts_with('{') && !token.ends_with('?'));
        let phrases = first.into_iter().flat_map(|token| token.split('|'));
        let fewest_words = idiom.0.split(' ').filter(|token| !token.ends_with('?')).count();
        Pattern { idiom, fewest_words, first_words: phrases.filter_map(|phrase| phrase.split('_').next()).collect() }
    };
    own.iter().copied().flatten().chain(COMMON).map(pattern).collect()
}

impl Checker<'_> {
    /// The command that an idiom at word `at` means, and where the idiom ends. `may_end` says where it can.
    pub(super) fn idiom_at(&self, at: usize, may_end: &dyn Fn(usize) -> bool) -> Option<(String, usize)> {
        // Other people's domains have their own use for any words.
        if self.quest.is_remote() || self.ends_at(at + 1) {
            return None;
        }
        let (first, words_left) = (self.words.word(at)?, self.words.len() - at);
        let could_match = |pattern: &&Pattern| {
            pattern.fewest_words <= words_left
                && (pattern.first_words.is_empty() || pattern.first_words.contains(&first))
        };
        self.quest.grammar().idioms.iter().filter(could_match).find_map(
            |&Pattern { idiom: (pattern, meaning), .. }| {
                let mut names = Vec::new();
                let end = self.match_pattern(pattern, at, &mut names, may_end)?;
                let fill =
                    |command: String, (nth, name): (usize, &String)| command.replace(&format!("{{{nth}}}"), name);
                Some(((1..).zip(&names).fold(meaning.to_owned(), fill), end))
            },
        )
    }

    /// Where `pattern` ends, if it matches from word `at`. What its braces matched is added to `names`.
    fn match_pattern(
        &self,
        pattern: &str,
        at: usize,
        names: &mut Vec<String>,
        may_end: &dyn Fn(usize) -> bool,
    ) -> Option<usize> {
        if pattern.is_empty() {
            return may_end(at).then_some(at);
        }
        let (token, rest) = pattern.split_once(' ').unwrap_or((pattern, ""));
        let (token, is_optional) = token.strip_suffix('?').map_or((token, false), |token| (token, true));
        let known = names.len();
        for start in self.starts_of_a_noun(at) {
            for end in self.token_ends(token, start) {
                names.extend(token.starts_with('{').then(|| self.name_between(start, end)));
                if let Some(end) = self.match_pattern(rest, end, names, may_end) {
                    return Some(end);
                }
                names.truncate(known);
            }
        }
        is_optional.then(|| self.match_pattern(rest, at, names, may_end)).flatten()
    }

    /// `at`, and each word after it that has only articles and epithets before it. The last comes first.
    fn starts_of_a_noun(&self, at: usize) -> impl Iterator<Item = usize> {
        let is_padding = |word: &str| DETERMINERS.has(word) || EPITHETS.has(word) || matches!(word, "this" | "that");
        let padding = (at..).take_while(|&at| self.words.word(at).is_some_and(is_padding)).count();
        (at..=at + padding).rev()
    }

    /// Where one token could end, if it starts at word `at`.
    fn token_ends(&self, token: &str, at: usize) -> Vec<usize> {
        let name = || self.name_at(None, at);
        let pronoun = matches!(self.words.word(at), Some("it" | "him" | "her" | "them")).then_some(1);
        let length = match token {
            "{thing}" => name().map(|(_, length)| length).or(pronoun),
            "{who}" => name().filter(|&(sort, _)| sort == Sort::Character).map(|(_, length)| length).or(pronoun),
            "{unheld}" => name()
                .filter(|&(sort, length)| sort == Sort::Thing && !self.is_held(at, length))
                .map(|(_, length)| length),
            "{way}" => name().filter(|&(sort, _)| sort == Sort::Way).map(|(_, length)| length),
            "{figure}" if self.is_a_figure(at) => {
                return [self.token_ends(FIGURE_UNITS, at + 1), vec![at + 1]].concat();
            }
            "{figure}" => None,
            _ => return token.split('|').filter_map(|phrase| self.end_of_phrase(phrase, at)).collect(),
        };
        length.map(|length| at + length).into_iter().collect()
    }

    fn is_held(&self, at: usize, length: usize) -> bool {
        let Some((Act::Quest(drop), _)) = self.quest.grammar().named("drop") else { return false };
        let (held, phrase) = (self.quest.completions(drop), self.words.phrase(at..at + length));
        let nouns = self.quest.nouns(Some(drop), phrase);
        // A quest that reads names for itself can't be asked, so it may be.
        nouns.is_empty() || nouns.into_iter().any(|noun| held.contains(&self.quest.name(noun)))
    }

    fn end_of_phrase(&self, phrase: &str, at: usize) -> Option<usize> {
        phrase.split('_').try_fold(at, |at, word| (self.words.word(at) == Some(word)).then_some(at + 1))
    }

    /// "All" is a stake too, but "take all" is no bet.
    fn is_a_figure(&self, at: usize) -> bool {
        let is_a_stake = |word| !matches!(word, "all" | "everything") && self.quest.is_a_figure(word);
        self.words.word(at).is_some_and(|word| value_of(word).is_some() || is_a_stake(word))
    }

    /// A figure keeps the `!` that says that a deadly stake is meant, and loses its unit.
    fn name_between(&self, start: usize, end: usize) -> String {
        if !self.is_a_figure(start) || self.name_at(None, start).is_some() {
            return self.words.typed(start..end).to_owned();
        }
        let mark = if self.words.gap_before(start + 1).contains('!') { "!" } else { "" };
        format!("{}{mark}", self.words.typed(start..start + 1))
    }
}
