//! `hint`: a safe step towards three treasures and home. It is chosen from the view, so it knows only what the player does.

use super::Expedition;
use super::search::Step;
use super::state::TREASURES_TO_WIN;
use super::view::{Clue, Status};
use crate::engine::prompt::Reply;
use crate::engine::text::Tone;

/// The map to work on: the one whose part the player is in, or else the one whose part is nearest to theirs.
pub(super) fn nearest_clue(status: &Status) -> Option<&Clue> {
    let here = status.part.middle();
    let is_begun = |clue: &Clue| clue.matched().is_some_and(|place| place.lie.distance <= 8);
    let home_first = |clue: &Clue| if status.hours_home == 0 { clue.prize.part.ring() } else { 0 };
    status.clues.iter().min_by_key(|clue| (!is_begun(clue), home_first(clue), here.span(clue.prize.part.middle())))
}

impl Expedition {
    pub(super) fn tell_hint(&self) -> Reply {
        let status = self.seen().status;
        let (why, command) = match (status.terms.kits.first(), nearest_clue(&status)) {
            (Some(kit), _) => ("Any kit can win. The first will do".to_owned(), format!("kit {kit}")),
            _ if status.treasures >= TREASURES_TO_WIN && status.hours_home == 0 => {
                ("You have enough at home to win".to_owned(), "retire".to_owned())
            }
            (_, Some(clue)) if status.treasures + status.carried < TREASURES_TO_WIN && status.snow < 100 => {
                let step = clue.plain_step(&status);
                (reason(clue, step), self.confirmed(clue.command(step), step))
            }
            _ if status.hours_home == 0 => ("There is no more to be done this year".to_owned(), "retire!".to_owned()),
            _ if status.snow == 100 => ("It is too late to beat the snow".to_owned(), "go home".to_owned()),
            _ => ("You have enough to win, if it gets there before the snow".to_owned(), "go home".to_owned()),
        };
        Reply::say(format!("{why}: `{command}`.")).offering(command)
    }

    /// Without three treasures there is no safer course than going on, so a walk that would ask first has its mark.
    fn confirmed(&self, command: String, step: Step) -> String {
        const LONG_WALK: i64 = 14 * super::travel::DAY;
        let may_ask = !matches!(step, Step::Dig | Step::Climb) && self.risk(LONG_WALK, self.state.at) > 0;
        if may_ask { command + "!" } else { command }
    }
}

fn reason(clue: &Clue, step: Step) -> String {
    let map = Tone::Noun.mark(format!("{} map", clue.map));
    match step {
        Step::SetOut => format!("The {map} is the nearest"),
        Step::Climb => format!("You know of nowhere else to try for the {map}, and a height would show more"),
        Step::Search(way) => {
            format!("You know of nowhere else to try for the {map}, and there is unseen ground to the {}", way.name())
        }
        Step::Try(place) => format!("{} is the nearest place that the {map} could show", place.name),
        Step::Return(place) => format!("What you saw around {} is just what the {map} shows", place.name),
        Step::Pace(place, ..) => {
            format!("The land around {} is just what the {map} shows. Now for the cross", place.name)
        }
        Step::Dig => format!("You are standing on the {map}'s cross"),
    }
}
