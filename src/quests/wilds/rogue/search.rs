//! The next step in finding one map's spot, worked out from the words of the view alone. `hint` and the bots share it.

use super::clues::{Way, glimpse};
use super::dials::Dials;
use super::rules::CLIMB_SIGHT;
use super::travel::DAY;
use super::view::{Clue, Status, Suspect};

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    /// To the map's part.
    SetOut,
    Climb,
    Search(Way),
    /// To a place that has not been tried.
    Try(&'a Suspect),
    /// To the place whose signs are the map's.
    Return(&'a Suspect),
    /// From that place to its cross.
    Pace(&'a Suspect, Way, i32),
    Dig,
}

impl Clue {
    /// The place that has been seen to have this map's signs.
    pub(super) fn matched(&self) -> Option<&Suspect> {
        self.suspects.iter().find(|suspect| suspect.signs.as_ref() == Some(&self.signs))
    }

    /// The places that have not been visited, but for those that show something from afar that the map lacks.
    pub(super) fn untried(&self) -> impl Iterator<Item = &Suspect> {
        let wanted = glimpse(self.landmark, &self.signs);
        self.suspects.iter().filter(move |it| it.signs.is_none() && (it.near.is_none() || it.near == wanted))
    }

    /// The step towards the cross of `place`, if it were the map's.
    pub(super) fn line_up<'a>(&self, place: &'a Suspect) -> Step<'a> {
        let (way, lie) = (self.cross.way, place.lie);
        let steps = place.line.and_then(|line| self.cross.steps(&line)).unwrap_or(1);
        match lie.distance {
            0 => Step::Pace(place, way, steps),
            far if far == steps && lie.due && lie.bearing == Some(way.opposite()) => Step::Dig,
            _ => Step::Return(place),
        }
    }

    /// The step towards a place that has not been sighted.
    pub(super) fn look_about(&self, dials: &Dials, may_climb: bool) -> Step<'_> {
        let is_in_reach = |distance: i32| i64::from(distance) < CLIMB_SIGHT * dials.sight;
        let widest = self.unseen.iter().max_by_key(|side| 100 * side.plots as i32 / (side.distance + 10));
        match widest {
            Some(side) if may_climb && is_in_reach(side.distance) => Step::Climb,
            Some(side) => Step::Search(side.way),
            None => Step::SetOut,
        }
    }

    /// The nearest place first, and a look about only when there is none.
    pub(super) fn plain_step(&self, status: &Status) -> Step<'_> {
        let may_climb = status.traits.climb <= DAY;
        let untried = || self.untried().next().map(Step::Try);
        self.matched()
            .map(|place| self.line_up(place))
            .or_else(untried)
            .unwrap_or_else(|| self.look_about(&status.traits, may_climb))
    }

    /// With no mark after it.
    pub(super) fn command(&self, step: Step) -> String {
        match step {
            Step::SetOut => format!("seek {}", self.map),
            Step::Climb => "climb".to_owned(),
            Step::Search(way) => format!("seek {}", way.name()),
            Step::Try(place) | Step::Return(place) => format!("go to {}", place.name),
            Step::Pace(_, way, steps) => format!("go {} {steps}", way.name()),
            Step::Dig => "dig".to_owned(),
        }
    }
}
