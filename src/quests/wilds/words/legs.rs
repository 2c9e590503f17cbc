//! Ways and distances as they are typed, and what is said of those that can't be walked.

use crate::engine::prompt::{Amount, Command, Reply, is_function_word, key};
use crate::engine::text::{clip, list, number, quote, resembling, value_of};
use crate::quests::compass::{COMPASS, direction, pointing};
use crate::quests::wilds::land::{Line, RADIUS};

/// No walk in one straight line could be longer.
pub(crate) const LONGEST_LEG: usize = 2 * RADIUS as usize;
const MOST_LEGS: usize = 10;

pub(crate) enum BadWay {
    WhichWay,
    /// The word that is neither a way nor a distance, and the words that it is among.
    NotAWay(String, String),
    TooFar,
    TooManyLegs,
    Sea(usize),
    /// The bearings that it does run on.
    NoBranch(Line, Vec<&'static str>),
}

/// All that a command to travel says of its way. `head` is the point of the compass that was its verb.
pub(crate) fn words_of<V, N: Copy>(command: &Command<V, N>, head: Option<usize>, name: impl Fn(N) -> String) -> String {
    let mut words = key(&command.words);
    // With no verb, as in "3 north", the prompt has read the words as nouns.
    for phrase in &command.nouns.objects {
        let far = if let Some(Amount::Count(far)) = phrase.amount { far } else { 1 };
        words += &format!(" {far} {}", phrase.noun.map(&name).unwrap_or_default());
    }
    match head.filter(|_| command.nouns.objects.is_empty()) {
        Some(way) => format!("{} , {words}", COMPASS[way].0),
        None => words,
    }
}

/// Ways, each with its distance if one was given: "3 north 2 east", "n3 e2", "north east 4".
pub(crate) fn legs(words: &str) -> Result<Vec<(usize, Option<usize>)>, BadWay> {
    let mut parts: Vec<&str> = Vec::new();
    for word in words.split(' ').filter(|word| !word.is_empty()) {
        let seam = word.find(|c: char| c.is_ascii_digit() != word.starts_with(|first: char| first.is_ascii_digit()));
        parts.extend(match seam.map(|at| word.split_at(at)) {
            Some((one, other)) if direction(one).or(direction(other)).is_some() => vec![one, other],
            _ => vec![word],
        });
    }
    // Whichever of a way and a distance comes first, the other follows it.
    let (mut legs, mut waiting, mut distance_first) = (Vec::<(usize, Option<usize>)>::new(), None, None);
    let mut parts = parts.into_iter().peekable();
    while let Some(part) = parts.next() {
        let joined = parts.peek().filter(|_| part.len() > 2).and_then(|next| direction(&format!("{part} {next}")));
        if joined.is_some() {
            parts.next();
        }
        // "twenty one"
        let compound = parts.peek().and_then(|next| value_of(&format!("{part} {next}")));
        if compound.is_some() {
            parts.next();
        }
        let stray = || BadWay::NotAWay(part.to_owned(), words.to_owned());
        match (joined.or(direction(part)).or(pointing(part)), compound.or(value_of(part))) {
            (Some(way), _) => {
                distance_first.get_or_insert(false);
                legs.push((way, waiting.take()));
            }
            (_, Some(far)) if far > LONGEST_LEG => return Err(BadWay::TooFar),
            (_, Some(far)) => match legs.last_mut() {
                Some((_, slot @ None)) if distance_first == Some(false) => *slot = Some(far),
                _ if waiting.replace(far).is_some() => return Err(stray()),
                _ => drop(distance_first.get_or_insert(true)),
            },
            _ if matches!(part, "not" | "dont" | "never") => return Err(stray()),
            _ if is_function_word(part)
                || matches!(part, "squares" | "square" | "steps" | "step" | "due" | "direction" | "moonhaven") => {}
            _ => return Err(stray()),
        }
    }
    match () {
        () if legs.len() > MOST_LEGS => Err(BadWay::TooManyLegs),
        () if legs.is_empty() || waiting.is_some() => Err(BadWay::WhichWay),
        () => Ok(legs),
    }
}

/// Whether a phrase that is no noun is still a way: "n3", or after a verb of going, "left" and "back".
pub(crate) fn is_a_way(phrase: &str, is_going: bool) -> bool {
    let is_a_leg = !phrase.contains(' ') && phrase.contains(|c: char| c.is_ascii_digit()) && legs(phrase).is_ok();
    is_a_leg || (is_going && (pointing(phrase).is_some() || phrase == "back"))
}

impl BadWay {
    pub(crate) fn tell(self, try_this: &str) -> Reply {
        match self {
            Self::WhichWay => {
                Reply::refuse("Which way, and how far? Try `go north 5`, `go 3 south 2 west` or `go home`.")
            }
            Self::NotAWay(word, words) => {
                let fault = format!("{} is not a way to go, or a distance.", quote(&word));
                match resembling(&word, COMPASS.iter().map(|&(name, ..)| name).chain(["home"]))
                    .first()
                    .filter(|&&way| way != word)
                {
                    Some(way) => {
                        let meant = format!("go {}", clip(&words.replace(&word, way).replace(" , ", " "), 60));
                        Reply::refuse(format!("{fault} Did you mean `{meant}`? Say `yes` if so.")).offering(meant)
                    }
                    None => Reply::refuse(format!("{fault} Try `go north 5`.")),
                }
            }
            Self::TooFar => Reply::refuse(format!(
                "That is too far: the whole country is {LONGEST_LEG} squares across. Try `go north 12`."
            )),
            Self::TooManyLegs => {
                Reply::refuse(format!("One walk can have at most {} legs. Try `n 3 e 2`.", number(MOST_LEGS)))
            }
            Self::Sea(way) => {
                Reply::refuse(format!("To the {} is the sea, and you can't swim. Try `follow coast`.", COMPASS[way].0))
            }
            Self::NoBranch(line, ways) => match ways.first() {
                Some(way) => Reply::refuse(format!(
                    "From here the {0} runs only {1}. Try `follow {0} {way}`.",
                    line.name(),
                    list(&ways, "and")
                )),
                None => Reply::refuse(format!("There is too little {} here to follow. {try_this}", line.name())),
            },
        }
    }
}
