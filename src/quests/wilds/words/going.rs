//! What a command to travel means: legs, a place counted from Moonhaven, or something named.

use crate::engine::play::Command;
use crate::engine::prompt::{Amount, is_function_word, key};
use crate::engine::text::value_of;
use crate::quests::compass::{COMPASS, direction, pointing};
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{Ground, Map, RADIUS, Square};
use crate::quests::wilds::rules::travel::{Line, STAGE};
use crate::quests::wilds::rules::{Action, Errand};
use crate::quests::wilds::words::nouns::Noun;
use crate::quests::wilds::words::verbs::Verb;
use crate::quests::wilds::words::{Intent, Look, Meaning, Refusal, amount_of, nouns_of};

/// No walk in one straight line could be longer.
pub(crate) const LONGEST_LEG: usize = 2 * RADIUS as usize;
pub(crate) const MOST_LEGS: usize = 10;

/// Ways, each with its distance if one was given: "3 north 2 east", "n3 e2", "north east 4".
pub(crate) fn legs(words: &str) -> Result<Vec<(usize, Option<usize>)>, Refusal> {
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
        let stray = || Refusal::NotAWay(part.to_owned(), words.to_owned());
        match (joined.or(direction(part)).or(pointing(part)), compound.or(value_of(part))) {
            (Some(way), _) => {
                distance_first.get_or_insert(false);
                legs.push((way, waiting.take()));
            }
            (_, Some(far)) if far > LONGEST_LEG => return Err(Refusal::TooFar),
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
        () if legs.len() > MOST_LEGS => Err(Refusal::TooManyLegs),
        () if legs.is_empty() || waiting.is_some() => Err(Refusal::WhichWay),
        () => Ok(legs),
    }
}

impl WildsGame {
    pub(crate) fn going(&self, command: &Command<Self>) -> Meaning {
        let mut words = key(&command.words);
        // With no verb, as in "3 north", the prompt has read the words as nouns.
        for phrase in &command.nouns.objects {
            let far = if let Some(Amount::Count(far)) = phrase.amount { far } else { 1 };
            words += &format!(" {far} {}", phrase.noun.map(|noun| self.name_of(noun)).unwrap_or_default());
        }
        if let (Verb::Head(way), true) = (command.verb, command.nouns.objects.is_empty()) {
            words = format!("{} , {words}", COMPASS[way].0);
        }
        let plain: Vec<&str> = words.split(' ').filter(|&word| !is_function_word(word) && word != "back").collect();
        match self.nouns_for(&plain.join(" "))[..] {
            _ if words == "back" => return self.walk_to(self.state.came_from, Errand::Place),
            [Noun::Direction(_)] => {}
            [noun] => return self.going_to(noun),
            _ => {}
        }
        let legs = legs(&words)?;
        if command.verb == Verb::GoTo && legs.iter().all(|(_, far)| far.is_some()) {
            let step =
                |at: Square, &(way, far): &(usize, Option<usize>)| at + Square::step(way) * far.unwrap_or(0) as i32;
            let goal = legs.iter().fold(Square::HOME, step);
            return if self.country.mainland[goal] {
                self.walk_to(goal, Errand::Place)
            } else {
                Err(Refusal::NoFooting(goal))
            };
        }
        let legs: Vec<(usize, usize)> = legs.into_iter().map(|(way, far)| (way, far.unwrap_or(1))).collect();
        match self.stride(&legs) {
            (path, sea) if path.is_empty() => Err(sea.map_or(Refusal::WhichWay, Refusal::Sea)),
            (path, sea) => Ok(Intent::Do(Action::Walk(path, Errand::Stride(sea)))),
        }
    }

    pub(crate) fn walk_to(&self, goal: Square, errand: Errand) -> Meaning {
        if goal == self.state.at {
            return Err(Refusal::AlreadyThere);
        }
        Ok(Intent::Do(Action::Walk(self.way_to(goal), errand)))
    }

    pub(crate) fn seeking(&self, map: Map) -> Meaning {
        self.walk_to(self.landfall(map.district), Errand::Seek(map))
    }

    pub(crate) fn going_to(&self, noun: Noun) -> Meaning {
        let unseen = || Refusal::NotInSight(self.name_of(noun));
        let held = self
            .state
            .map_in_hand()
            .into_iter()
            .chain(self.state.maps())
            .find(|&map| noun.covers(crate::quests::wilds::state::Item::Map(map)));
        let dropped = self.state.lying.iter().filter(|&&(_, item)| noun.covers(item));
        if let Some(map) = held {
            return self.seeking(map);
        }
        if let Some(goal) = dropped.map(|&(at, _)| at).min_by_key(|&at| self.state.at.span(at)) {
            return self.walk_to(goal, Errand::Place);
        }
        match noun {
            Noun::Home | Noun::Ground(Ground::Town) => self.walk_to(Square::HOME, Errand::Home),
            Noun::AnyBeast | Noun::Beast(_) => {
                let kind = if let Noun::Beast(kind) = noun { Some(kind) } else { None };
                let lair = self.quarry(kind).ok_or(Refusal::NoQuarry(kind))?;
                match self.foe() {
                    Some(foe) if foe == lair => Ok(Intent::Look(Look::Odds(lair))),
                    _ => self.walk_to(lair.at, Errand::Hunt),
                }
            }
            Noun::Coast | Noun::Ground(Ground::Ocean | Ground::Shallows) => {
                self.walk_to(self.nearest_on(Line::Coast).ok_or_else(unseen)?, Errand::Place)
            }
            Noun::Ground(ground) => self.walk_to(self.nearest_ground(ground).ok_or_else(unseen)?, Errand::Place),
            Noun::AnyMap | Noun::AnyTreasure if self.state.maps().next().is_none() => Err(Refusal::NoMap),
            Noun::AnyTreasure => self.going_to(Noun::AnyMap),
            Noun::Map(_) | Noun::Treasure(_) => Err(Refusal::NotHere(noun)),
            _ => Err(Refusal::WhichWay),
        }
    }

    pub(crate) fn following(&self, command: &Command<Self>) -> Meaning {
        let nouns = nouns_of(command);
        let underfoot = || Line::ALL.into_iter().find(|&line| self.nearest_on(line) == Some(self.state.at));
        let named = nouns.iter().find_map(|noun| noun.line());
        let is_way = |noun: &Noun| matches!(noun, Noun::Direction(_) | Noun::Land);
        let line = named.or_else(|| underfoot().filter(|_| nouns.iter().all(is_way))).ok_or(Refusal::FollowWhat)?;
        let start = self.nearest_on(line).ok_or_else(|| Refusal::NotInSight(line.name().to_owned()))?;
        let squares = match amount_of(command) {
            Some(Amount::Count(far)) if far > LONGEST_LEG => return Err(Refusal::TooFar),
            Some(Amount::Count(0)) => return Err(Refusal::AlreadyThere),
            Some(Amount::Count(far)) => far,
            Some(Amount::All) => LONGEST_LEG,
            None => STAGE,
        };
        let asked = nouns.iter().find_map(|&noun| match noun {
            Noun::Direction(way) => Some(Square::step(way)),
            Noun::Home => Some(Square::HOME - start),
            _ => None,
        });
        let branches = self.branches(line, start, squares);
        let way_of = |branch: &Vec<Square>| branch.last().map_or(Square::HOME, |&end| end - start);
        let wanted = asked.unwrap_or(self.state.heading);
        let best = branches.iter().rev().max_by_key(|branch| (way_of(branch).dot(wanted), branch.len()));
        match best.filter(|branch| asked.is_none() || way_of(branch).dot(wanted) > 0) {
            Some(branch) => {
                Ok(Intent::Do(Action::Walk([self.way_to(start), branch.clone()].concat(), Errand::Along(line))))
            }
            None => {
                let runs = |&name: &&str| branches.iter().any(|branch| way_of(branch).bearing() == Some(name));
                Err(Refusal::NoBranch(line, COMPASS.iter().map(|&(name, ..)| name).filter(runs).collect()))
            }
        }
    }
}
