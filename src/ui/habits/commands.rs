//! The commands that show and change a player's habits, with their help and completions.

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, list, quote};
use crate::store::{Colours, Descriptions, Habits, alias_key};

const MOST_ALIASES: usize = 100;
const LONGEST_ALIAS: usize = 20;
const LONGEST_MEANING: usize = 200;
/// Without these, a player could not get help, answer, leave or undo an alias.
const KEPT_WORDS: [&str; 6] = ["help", "quit", "yes", "no", "then", "abandon"];

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Settings,
    Alias,
    Unalias,
    Describe(Descriptions),
    Colours,
}

/// Each with its words, and its help.
const VERBS: [(Verb, &[&str], &str); 6] = [
    (
        Verb::Settings,
        &["settings"],
        "`settings` shows your aliases, descriptions and colours. They are kept for every game.",
    ),
    (
        Verb::Alias,
        &["alias", "aliases"],
        "`alias k throw axe at troll` makes `k` stand for that command. Whatever you type after it is added, so \
         `alias t take` makes `t gold` work. `alias` lists yours.",
    ),
    (Verb::Unalias, &["unalias"], "`unalias k` removes an alias."),
    (
        Verb::Describe(Descriptions::Brief),
        &["brief"],
        "`brief` leaves out the description when you arrive, unless it is part of a puzzle. `look` still gives it. \
         `brief off` goes back to the usual.",
    ),
    (
        Verb::Describe(Descriptions::Verbose),
        &["verbose"],
        "`verbose` describes a place each time you arrive, not just the first. `verbose off` goes back to the usual.",
    ),
    (
        Verb::Colours,
        &["colours", "colors", "colour", "color"],
        "`colours` lists the sets of colours, and `colours light` chooses one.",
    ),
];

const SETS: [(Colours, &str, &str); 4] = [
    (Colours::Usual, "usual", "your terminal's own"),
    (Colours::Light, "light", "darker, for a light background"),
    (Colours::ColourBlind, "colour-blind", "no red against green; danger is underlined"),
    (Colours::None, "none", "only bold and italics"),
];

pub(crate) enum Change {
    /// With no meaning, the alias is removed.
    Alias(String, Option<String>),
    Descriptions(Descriptions),
    Colours(Colours),
}

impl Change {
    pub(crate) fn apply(&self, habits: &mut Habits) {
        match self {
            Self::Alias(word, Some(meaning)) => drop(habits.aliases.insert(word.clone(), meaning.clone())),
            Self::Alias(word, None) => drop(habits.aliases.remove(word)),
            Self::Descriptions(descriptions) => habits.descriptions = *descriptions,
            Self::Colours(colours) => habits.colours = *colours,
        }
    }
}

pub(crate) struct Answer {
    pub(crate) reply: Reply,
    pub(crate) change: Option<Change>,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self { reply, change: None }
    }
}

fn changing(change: Change, text: impl Into<String>) -> Answer {
    Answer { reply: Reply::say(text.into()), change: Some(change) }
}

fn verb_called(word: &str) -> Option<(Verb, &'static str)> {
    let found = VERBS.iter().find(|(_, words, _)| words.iter().any(|own| own.eq_ignore_ascii_case(word)));
    found.map(|&(verb, _, help)| (verb, help))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once([' ', '=']).map_or((text, ""), |(word, rest)| (word, rest.trim_start_matches([' ', '='])))
}

/// Nothing, if the line is for the game. A world that has one of these words as a verb keeps it.
pub(crate) fn answer(line: &str, habits: &Habits, world_has_verb: impl Fn(&str) -> bool) -> Option<Answer> {
    let (word, rest) = first_word(line);
    let is_help = word.eq_ignore_ascii_case("help");
    let word = if is_help { rest } else { word };
    let (verb, help) = verb_called(word).filter(|_| !world_has_verb(&word.to_lowercase()))?;
    Some(match (verb, rest.to_lowercase().as_str()) {
        _ if is_help => Reply::say(help).into(),
        (Verb::Settings, "") => tell_settings(habits).into(),
        (Verb::Alias, "") => tell_aliases(habits, help).into(),
        (Verb::Alias, _) => alias(rest, habits),
        (Verb::Unalias, "") => Reply::refuse(help).into(),
        (Verb::Unalias, _) if habits.aliases.contains_key(&alias_key(rest)) => {
            changing(Change::Alias(alias_key(rest), None), format!("{} is no longer an alias.", quote(rest)))
        }
        (Verb::Unalias, _) => no_such_alias(rest),
        (Verb::Describe(wanted), "" | "on") => describe(wanted),
        (Verb::Describe(_), "off") => describe(Descriptions::Usual),
        (Verb::Colours, "") => tell_colours(habits).into(),
        (Verb::Colours, name) if let Some((colours, name)) = set_called(name) => changing(
            Change::Colours(colours),
            format!(
                "The full screen's colours are now {name}: {}, {}, {} and a `command`.",
                Tone::Gold.mark("gold"),
                Tone::Danger.mark("danger"),
                Tone::Noun.mark("a thing")
            ),
        ),
        (Verb::Colours, name) if word.ends_with(['s', 'S']) => {
            let sets = list(&SETS.map(|(_, name, _)| format!("`colours {name}`")), "and");
            Reply::refuse(format!("There is no set of colours called {}. There are {sets}.", quote(name))).into()
        }
        _ => return None,
    })
}

fn set_called(name: &str) -> Option<(Colours, &'static str)> {
    let plain = |name: &str| name.replace(['-', ' '], "").replace("color", "colour");
    let name = match plain(name).as_str() {
        "blind" => "colourblind".to_owned(),
        "off" => "none".to_owned(),
        "on" | "default" | "normal" | "dark" => "usual".to_owned(),
        other => other.to_owned(),
    };
    SETS.iter().find(|(_, own, _)| plain(own) == name).map(|&(colours, name, _)| (colours, name))
}

fn describe(descriptions: Descriptions) -> Answer {
    let text = match descriptions {
        Descriptions::Usual => "Places are described as usual: when they are new, and when you `look`.",
        Descriptions::Brief => {
            "Just the facts, from now on. `look` still describes a place, and `brief off` undoes this."
        }
        Descriptions::Verbose => "Every place is described each time you arrive. `verbose off` undoes this.",
    };
    changing(Change::Descriptions(descriptions), text)
}

fn no_such_alias(word: &str) -> Answer {
    Reply::refuse(format!("You have no alias called {}. `alias` lists yours, and says how to make one.", quote(word)))
        .into()
}

fn alias(words: &str, habits: &Habits) -> Answer {
    let (typed, meaning) = first_word(words);
    let unquoted = |marks: [char; 2]| meaning.strip_prefix(marks[0])?.strip_suffix(marks[1]);
    let meaning = [['"'; 2], ['\''; 2], ['`'; 2], ['“', '”']].into_iter().find_map(unquoted).unwrap_or(meaning).trim();
    let (word, known) = (alias_key(typed), habits.aliases.get(&alias_key(typed)));
    let refusal = match known {
        Some(meaning_now) if meaning.is_empty() => return Reply::say(format!("`{word}` is `{meaning_now}`.")).into(),
        None if meaning.is_empty() => return no_such_alias(typed),
        _ if !word.starts_with(char::is_alphabetic) || !word.chars().all(char::is_alphanumeric) => {
            format!("An alias is one word that starts with a letter, and {} is not.", quote(typed))
        }
        _ if word.chars().count() > LONGEST_ALIAS || meaning.chars().count() > LONGEST_MEANING => {
            format!("An alias may have {LONGEST_ALIAS} letters, and stand for {LONGEST_MEANING} characters.")
        }
        _ if KEPT_WORDS.contains(&word.as_str()) || verb_called(&word).is_some() => {
            format!("You will need `{word}` as it is. Choose another word.")
        }
        None if habits.aliases.len() >= MOST_ALIASES => {
            format!("You have {MOST_ALIASES} aliases, which is the most. `unalias` removes one.")
        }
        _ => {
            let text = format!("From now on, `{word}` is `{meaning}`. `unalias {word}` undoes this.");
            return changing(Change::Alias(word, Some(meaning.to_owned())), text);
        }
    };
    Reply::refuse(refusal).into()
}

fn tell_aliases(habits: &Habits, help: &str) -> Reply {
    if habits.aliases.is_empty() {
        return Reply::say(format!("You have no aliases yet. {}", help.trim_end_matches(" `alias` lists yours.")));
    }
    let rows = habits.aliases.iter().map(|(word, meaning)| (format!("`{word}`"), meaning.clone()));
    Reply::of(vec![Block::prose("Your aliases:"), Block::list(rows)])
}

fn tell_colours(habits: &Habits) -> Reply {
    let row = |(colours, name, about): (Colours, &str, &str)| {
        (format!("`colours {name}`"), format!("{about}{}", if colours == habits.colours { " (in use)" } else { "" }))
    };
    Reply::of(vec![Block::prose("The full screen has four sets of colours."), Block::list(SETS.map(row))])
}

fn tell_settings(habits: &Habits) -> Reply {
    let descriptions = match habits.descriptions {
        Descriptions::Usual => "neither: new places are described",
        Descriptions::Brief => "brief",
        Descriptions::Verbose => "verbose",
    };
    let colours = SETS.iter().find(|(own, ..)| *own == habits.colours).map_or("", |(_, name, _)| name);
    let words: Vec<String> = habits.aliases.iter().map(|(word, meaning)| format!("{word} ({meaning})")).collect();
    let aliases = if words.is_empty() { "none".to_owned() } else { list(&words, "and") };
    let rows = [("`alias`", aliases.as_str()), ("`brief`, `verbose`", descriptions), ("`colours`", colours)];
    Reply::of(vec![
        Block::prose("These are kept for every game. `help` explains each, as in `help alias`."),
        Block::list(rows.map(|(verb, now)| (verb.to_owned(), now.to_owned()))),
    ])
}

/// The lines that begin with `line`, once it has two letters.
pub(super) fn complete(line: &str, habits: &Habits) -> impl Iterator<Item = String> {
    let names = VERBS.iter().map(|(_, words, _)| words[0]);
    let lines = (names.clone().map(str::to_owned))
        .chain(habits.aliases.keys().cloned())
        .chain(names.map(|name| format!("help {name}")))
        .chain(SETS.iter().map(|(_, name, _)| format!("colours {name}")))
        .chain(habits.aliases.keys().map(|word| format!("unalias {word}")));
    let is_begun = move |whole: &String| whole.starts_with(line) && whole.contains(' ') == line.contains(' ');
    lines.filter(move |whole| line.len() > 1 && is_begun(whole))
}
