//! `hint`: a safe step towards a win. It is chosen from the view, so it knows only what the player does.

use super::Expedition;
use super::search::Step;
use super::verbs::Verb;
use super::view::{Clue, Sighted, Status};
use super::words::Refusal;
use crate::engine::play::{Command, View};
use crate::engine::prompt::Reply;
use crate::engine::text::Tone;
use crate::quests::wager::{Stake, Wager};
use crate::quests::wilds::land::REACH;

/// The map to work on: one whose landmark has been found close by, or else the one whose part is nearest.
pub(super) fn nearest_clue(status: &Status) -> Option<&Clue> {
    let here = status.part.middle();
    let is_begun = |clue: &Clue| clue.matched().is_some_and(|place| place.lie.distance <= REACH);
    let from_home = |clue: &Clue| if status.hours_home == 0 { clue.prize.part.ring() } else { 0 };
    status.clues.iter().min_by_key(|clue| (!is_begun(clue), from_home(clue), here.span(clue.prize.part.middle())))
}

/// Why, and the command.
fn advice(View { here, status, .. }: &View<Sighted, Status>) -> (String, String) {
    let fixed = |why: &str, command: &str| (why.to_owned(), command.to_owned());
    let beast = here.iter().filter(|thing| status.can_fight(thing)).min_by_key(|beast| beast.lie.distance);
    let goes_on = !status.has_enough() && status.snow < 100;
    match (status.terms.kits.first(), nearest_clue(status), beast) {
        (Some(kit), ..) => fixed("Any kit can win, so the first will do", &format!("kit {kit}")),
        (_, Some(clue), _) if goes_on => {
            let step = clue.plain_step(status);
            (reason(clue, step), clue.command(step))
        }
        (_, _, Some(beast)) if goes_on => hunting(beast, status),
        _ => match (status.has_enough(), status.hours_home == 0) {
            (true, true) => fixed("You have enough at home to win", "retire"),
            (true, false) => fixed("You have enough to win, if it gets there before the snow", "go home"),
            (false, true) => fixed("No safe way to another map is left", "retire!"),
            (false, false) => fixed("No safe way to a win is left", "go home"),
        },
    }
}

fn reason(clue: &Clue, step: Step) -> String {
    let map = Tone::Noun.mark(format!("{} map", clue.map));
    match step {
        Step::SetOut => format!("The {map} is the nearest"),
        Step::Climb => format!("No place that you have sighted suits the {map}, and a height would show more"),
        Step::Search(way) => {
            format!("No place that you have sighted suits the {map}, and there is unseen ground to the {}", way.name())
        }
        Step::Try(place) => format!("{} is the nearest place that could be the {map}'s", place.name),
        Step::Return(place) => format!("What you saw around {} is just what the {map} shows", place.name),
        Step::Pace(place, ..) => {
            format!("The land around {} is just what the {map} shows. Now for the cross", place.name)
        }
        Step::Dig => format!("You are standing on the {map}'s cross"),
    }
}

fn hunting(beast: &Sighted, status: &Status) -> (String, String) {
    let monster = beast.hp.unwrap_or(1);
    let safest =
        Wager::new(Stake::SURE, monster, status.hp).or(Wager::new(Stake::Points(status.hp - 1), monster, status.hp));
    let (why, command) = match safest.filter(|wager| !wager.could_kill()) {
        _ if beast.lie.distance > 1 => (
            "You need another map, and this is the nearest beast that need not kill you",
            format!("hunt {}", beast.name),
        ),
        Some(wager) => ("This is your best chance that can't kill you", format!("wager {}", wager.stake)),
        None => ("You are too hurt to fight safely", "rest".to_owned()),
    };
    (why.to_owned(), command)
}

impl Expedition {
    /// A walk that would say its cost first has it said here instead.
    pub(super) fn tell_hint(&self) -> Reply {
        let (why, command) = advice(&self.seen());
        let walk =
            [("go ", Verb::Go), ("seek ", Verb::Seek), ("hunt ", Verb::Hunt)].into_iter().find_map(|(name, verb)| {
                Some(Command::<Self> { words: command.strip_prefix(name)?.to_owned(), ..Command::<Self>::bare(verb) })
            });
        match walk.map(|walk| self.meaning(&walk)) {
            Some(Err(Refusal::Costly { command, hours, risk })) => {
                Reply::say(format!("{why}. {} Even so: `{command}`.", Self::tell_cost(hours, risk))).offering(command)
            }
            _ => Reply::say(format!("{why}: `{command}`.")).offering(command),
        }
    }
}
