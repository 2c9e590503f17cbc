//! What a command to travel means, and which walks say their cost first.

use super::{Intent, Look, Meaning, Refusal, is_meant};
use crate::engine::play::{Command, Vocabulary};
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::value_of;
use crate::quests::compass::COMPASS;
use crate::quests::wilds::land::{Ground, Line, STAGE, Square, nearest};
use crate::quests::wilds::rogue::Expedition;
use crate::quests::wilds::rogue::clues::Way;
use crate::quests::wilds::rogue::rules::{Action, Errand};
use crate::quests::wilds::rogue::state::Stage;
use crate::quests::wilds::rogue::travel::{DAY, Goal};
use crate::quests::wilds::rogue::verbs::Verb;
use crate::quests::wilds::rogue::vocabulary::Noun;
use crate::quests::wilds::words::legs::{BadWay, LONGEST_LEG, legs, words_of};
use crate::quests::wilds::words::nouns::Noun as Common;

/// A walk asks first if it brings a chance of snow where there was none, or adds this much to one.
const MUCH_RISK: i64 = 25;
/// So does a walk of more than this that has no goal: its distance may be a slip.
const LONG_STRIDE: i64 = 5 * DAY;

/// Without its small words.
fn bare(words: &str) -> String {
    let is_kept = |word: &&str| (!is_function_word(word) || value_of(word).is_some()) && *word != "back";
    words.split(' ').filter(is_kept).collect::<Vec<_>>().join(" ")
}

impl Expedition {
    /// `typed` is the walk as a command, for when it has to be confirmed.
    fn walking(&self, path: Vec<Square>, errand: Errand, meant: bool, typed: impl FnOnce() -> String) -> Meaning {
        let &end = path.last().ok_or(Refusal::AlreadyThere)?;
        if !meant {
            let hours = self.hours_for(&path);
            let (before, risk) = (self.risk(0, self.state.at), self.risk(hours, end));
            let has_a_stake = self.state.count(Stage::Carried) > 0 || !self.has_enough_home();
            let is_rash = has_a_stake && risk > before && (before == 0 || risk >= before + MUCH_RISK);
            let is_long = match errand {
                Errand::Hunt(_) => hours > DAY,
                Errand::Stride(_) | Errand::Along(_) => hours > LONG_STRIDE,
                _ => false,
            };
            if is_rash || is_long {
                return Err(Refusal::Costly { command: format!("{}!", typed()), hours, risk });
            }
        }
        Ok(Intent::Do(Action::Walk(path, errand)))
    }

    pub(super) fn going_home(&self) -> Meaning {
        self.walking(self.way_home(self.state.at).collect(), Errand::Home, true, String::new)
    }

    pub(super) fn going_back(&self, meant: bool) -> Meaning {
        self.walking(self.way_to(Goal::At(self.state.came_from)), Errand::Visit(None), meant, || "go back".to_owned())
    }

    pub(super) fn going(&self, command: &Command<Self>) -> Meaning {
        let head = if let Verb::Head(way) = command.verb { Some(way) } else { None };
        let (words, meant) = (words_of(command, head, |noun| self.name(noun)), is_meant(command));
        match self.nouns_for(&bare(&words))[..] {
            _ if words == "back" => return self.going_back(meant),
            [Noun::Common(Common::Direction(_))] => {}
            [noun] => return self.going_to(noun, meant),
            _ => {}
        }
        let legs = legs(&words).map_err(|fault| match fault {
            BadWay::NotAWay(..) if command.said == "to" || command.said == "visit" => {
                Refusal::UnknownPlace(bare(&words))
            }
            fault => Refusal::Way(fault),
        })?;
        let legs: Vec<(usize, usize)> = legs.into_iter().map(|(way, far)| (way, far.unwrap_or(1))).collect();
        let typed =
            || legs.iter().fold("go".to_owned(), |typed, &(way, far)| format!("{typed} {} {far}", COMPASS[way].0));
        match self.deal.country.stride(self.state.at, &legs) {
            (path, sea) if path.is_empty() => Err(Refusal::Way(sea.map_or(BadWay::WhichWay, BadWay::Sea))),
            (path, sea) => self.walking(path, Errand::Stride(sea), meant, typed),
        }
    }

    fn going_to(&self, noun: Noun, meant: bool) -> Meaning {
        let unseen = || Refusal::NotInSight(self.name(noun));
        let (at, place) = match noun {
            Noun::Place(place) => (self.deal.places[place].at, Some(place)),
            Noun::Common(Common::Home | Common::Ground(Ground::Town)) => return self.going_home(),
            Noun::Common(Common::Map(mark)) => return self.setting_out(self.held_as(mark)?, meant),
            Noun::Common(Common::AnyMap | Common::AnyTreasure) => return self.setting_out_for_any(meant),
            Noun::Common(Common::Treasure(kind)) => {
                let map = self.held().find(|&map| self.deal.maps[map].treasure == kind);
                return map.map_or(Ok(Intent::Look(Look::Treasure { kind })), |map| self.setting_out(map, meant));
            }
            Noun::Common(Common::Beast(kind)) => return self.hunting_for(kind, meant),
            Noun::Rumour => return Ok(Intent::Look(Look::Hamlets(None))),
            Noun::Common(Common::AnyBeast) => return Ok(Intent::Look(Look::Beasts)),
            Noun::Common(Common::Coast | Common::Ground(Ground::Ocean | Ground::Shallows)) => {
                (self.nearest_on(Line::Coast).ok_or_else(unseen)?, None)
            }
            Noun::Common(Common::Ground(ground)) if ground >= Ground::Bridge && ground != Ground::Wall => {
                return self.going_to(Noun::Place(self.next_place(ground).ok_or_else(unseen)?), meant);
            }
            Noun::Common(Common::Ground(ground)) => {
                let country = &self.deal.country;
                let is_wanted = |square: Square| country.at(square) == ground && country.mainland[square];
                (nearest(self.state.at, self.dials.sight as i32, is_wanted).ok_or_else(unseen)?, None)
            }
            _ => return Err(Refusal::Way(BadWay::WhichWay)),
        };
        self.walking(self.way_to(Goal::At(at)), Errand::Visit(place), meant, || format!("go to {}", self.name(noun)))
    }

    /// The nearest known place of a kind. One that could still be of use comes before any other.
    fn next_place(&self, ground: Ground) -> Option<usize> {
        let known =
            (0..self.deal.places.len()).filter(|&place| self.deal.places[place].ground == ground && self.knows(place));
        let is_of_use = |place: usize| match ground {
            Ground::Hamlet => self.held().any(|map| self.has_rumour(place, map)),
            _ => !self.has_visited(place) && self.held().any(|map| self.places_left(map).contains(&place)),
        };
        self.nearest_first(known).into_iter().min_by_key(|&place| !is_of_use(place))
    }

    pub(super) fn seeking(&self, command: &Command<Self>) -> Meaning {
        let (words, meant) = (bare(&key(&command.words)), is_meant(command));
        match self.nouns_for(&words)[..] {
            _ if words.is_empty() => self.setting_out_for_any(meant),
            [Noun::Common(Common::Direction(way))] => self.searching(Way(way), meant),
            [noun] => self.going_to(noun, meant),
            _ if let Some(nth) = value_of(&words) => self
                .held()
                .nth(nth.wrapping_sub(1))
                .map_or(Ok(Intent::Look(Look::Maps)), |map| self.setting_out(map, meant)),
            _ if legs(&words).is_ok() => self.going(command),
            _ => Err(Refusal::UnknownPlace(words)),
        }
    }

    fn setting_out_for_any(&self, meant: bool) -> Meaning {
        match self.map_in_hand() {
            Some(map) => self.setting_out(map, meant),
            None if self.held().next().is_none() => Err(Refusal::NoMap),
            None => Ok(Intent::Look(Look::Maps)),
        }
    }

    fn setting_out(&self, map: usize, meant: bool) -> Meaning {
        let part = self.deal.maps[map].part;
        if part.contains(self.state.at) && !self.is_home() {
            return Ok(Intent::Look(Look::Search(map)));
        }
        self.walking(self.way_to(Goal::In(part)), Errand::Seek(map), meant, || format!("seek {}", self.mark(map)))
    }

    /// Towards the unseen ground that lies that way, or else one point to either side of it.
    fn searching(&self, way: Way, meant: bool) -> Meaning {
        let map = self.local_map().ok_or(Refusal::NotInPart)?;
        let turn = |other: Way| (other.0 + 8 - way.0) % 8;
        let sides = self.unseen_sides(map).into_iter().filter(|side| matches!(turn(side.way), 0 | 1 | 7));
        let side = sides.min_by_key(|side| side.way != way).ok_or(Refusal::NothingThatWay(map))?;
        let typed = || format!("seek {}", way.name());
        self.walking(self.way_to(Goal::At(side.middle)), Errand::Search(map, side.way), meant, typed)
    }

    pub(super) fn hunting(&self, command: &Command<Self>) -> Meaning {
        let words = bare(&key(&command.words));
        match (&self.nouns_for(&words)[..], self.foe()) {
            (&[Noun::Common(Common::Beast(kind))], _) => self.hunting_for(kind, is_meant(command)),
            (_, Some(foe)) if !matches!(command.said.as_str(), "hunt" | "beasts") => Ok(Intent::Look(Look::Odds(foe))),
            _ => Ok(Intent::Look(Look::Beasts)),
        }
    }

    fn hunting_for(&self, kind: usize, meant: bool) -> Meaning {
        let keeper =
            self.keepers().find(|&nth| self.deal.keepers[nth].kind == kind).ok_or(Refusal::NoSuchBeast { kind })?;
        if self.foe() == Some(keeper) {
            return Ok(Intent::Look(Look::Odds(keeper)));
        }
        let path = self.way_to(Goal::At(self.deal.keepers[keeper].at));
        self.walking(path, Errand::Hunt(keeper), meant, || format!("hunt {}", self.beast_name(keeper)))
    }

    pub(in crate::quests::wilds::rogue) fn nearest_on(&self, line: Line) -> Option<Square> {
        self.deal.country.nearest_on(line, self.state.at, self.dials.sight as i32)
    }

    /// "follow river north 20". Any of its parts may be left out.
    pub(super) fn following(&self, command: &Command<Self>) -> Meaning {
        let words = bare(&key(&command.words));
        let line_of = |word: &str| match self.nouns_for(word)[..] {
            [Noun::Common(noun)] => noun.line(),
            _ => None,
        };
        let underfoot = || Line::ALL.into_iter().find(|&line| self.nearest_on(line) == Some(self.state.at));
        let line = words.split(' ').find_map(line_of).or_else(underfoot).ok_or(Refusal::FollowWhat)?;
        let start = self.nearest_on(line).ok_or_else(|| Refusal::NotInSight(line.name().to_owned()))?;
        let rest = words.split(' ').filter(|word| line_of(word).is_none()).collect::<Vec<_>>().join(" ");
        let (asked, squares) = match value_of(&rest) {
            _ if rest.is_empty() => (None, None),
            _ if self.nouns_for(&rest) == [Noun::Common(Common::Home)] => (Some(Square::HOME - start), None),
            Some(far) if far > LONGEST_LEG => return Err(Refusal::Way(BadWay::TooFar)),
            Some(far) => (None, Some(far)),
            None => match legs(&rest).map_err(Refusal::Way)?[..] {
                [(way, far)] => (Some(Square::step(way)), far),
                _ => return Err(Refusal::Way(BadWay::WhichWay)),
            },
        };
        let branch = self.deal.country.follow(line, start, squares.unwrap_or(STAGE), asked, self.state.heading);
        let branch = branch.map_err(|ways| Refusal::Way(BadWay::NoBranch(line, ways)))?;
        let typed = || format!("follow {} {rest}", line.name()).trim_end().to_owned();
        self.walking([self.way_to(Goal::At(start)), branch].concat(), Errand::Along(line), is_meant(command), typed)
    }
}
