//! A leg: one puzzle that stands alone. It can't hurt, and each hint or wrong try takes something off its points.

use std::sync::Arc;

use super::Realm;
use super::client::Client;
use super::local::{LocalLink, State};
use super::puzzle::Puzzle;
use crate::engine::play::{Adventurer, Brief, Debrief, Dial, LegInfo, Legs, Mark, Outcome, Tally, marks_of};

/// Its points, and what a hint and a wrong try take off them.
const PRIZE: Dial = Dial::new("prize", 600, 0..=10_000);
const HINT: Dial = Dial::new("hint", 40, 0..=1000);
const SLIP: Dial = Dial::new("slip", 120, 0..=1000);
/// The health that comes back, and the coins that are earned, if it is solved.
const MEND: Dial = Dial::new("mend", 2, 0..=20);
const TIP: Dial = Dial::new("tip", 0, 0..=50);
const LEG_DIALS: &[Dial] = &[PRIZE, HINT, SLIP, MEND, TIP];
/// The points never fall below this share of the prize.
const LEAST_SHARE: i64 = 6;

const MARKS: &[Mark<LocalLink>] = &[
    ("unaided", |link| link.state.fate == Some(Outcome::Won) && link.hints_given() + link.wrong_tries() == 0),
    ("helped", |link| link.hints_given() > 0),
    ("blundered", |link| link.wrong_tries() > 0),
];

#[derive(Clone, Copy)]
pub(super) struct Leg {
    adventurer: Adventurer,
    prize: i64,
    pub(super) hint: i64,
    pub(super) slip: i64,
    mend: i64,
    tip: i64,
}

/// Nothing, for a domain that needs others.
pub(super) fn legs(puzzle: &Arc<Puzzle>) -> Option<Legs> {
    let idle_verbs = &["journey", "region", "praise", "report"];
    let info = LegInfo { idle_verbs, can_kill: false, ..LegInfo::new(LEG_DIALS, &[], &[], MARKS) };
    puzzle.first.stands_alone().then(|| Legs::new(info, Arc::clone(puzzle), deal))
}

fn deal(puzzle: Arc<Puzzle>, brief: &Brief, saved: Option<State>) -> Result<Client<LocalLink>, String> {
    let [prize, hint, slip, mend, tip] = [PRIZE, HINT, SLIP, MEND, TIP].map(|dial| brief.value(&dial));
    let leg = Leg { adventurer: brief.adventurer, prize, hint, slip, mend, tip };
    let realm = Realm::of_one(vec![puzzle.for_seed(brief.seed)?]);
    LocalLink::dealt(Arc::new(realm), brief.seed, Some(leg), saved).map(Client)
}

impl Leg {
    /// What solving it now would score.
    pub(super) fn points(&self, link: &LocalLink) -> i64 {
        (self.prize - self.hint * link.hints_given() - self.slip * link.wrong_tries()).max(self.prize / LEAST_SHARE)
    }

    pub(super) fn tally(&self, link: &LocalLink) -> Tally {
        Tally(Vec::from_iter((link.state.fate == Some(Outcome::Won)).then(|| ("Solved".to_owned(), self.points(link)))))
    }

    pub(super) fn debrief(&self, link: &LocalLink) -> Debrief {
        let (Adventurer { health, full_health, coins, .. }, is_solved) =
            (self.adventurer, link.state.fate == Some(Outcome::Won));
        let [mend, tip] = if is_solved { [self.mend, self.tip] } else { [0, 0] };
        Debrief { health: (health + mend).min(full_health), coins: coins + tip, risk: 0, marks: marks_of(MARKS, link) }
    }

    pub(super) fn tell_terms(&self) -> String {
        let mend = if self.mend > 0 { format!(" and mends {} health", self.mend) } else { String::new() };
        format!("It scores {}{mend}. A `hint` costs {}, and a wrong try {}.", self.prize, self.hint, self.slip)
    }
}
