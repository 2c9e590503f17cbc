//! The score, and how the player is remembered.

use super::DescentGame;
use super::floors::RESTLESS_TURNS;
use super::state::Fate;
use super::tables::Descent;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{Tone, a, figure};

/// A turn costs a point, which is more than the kills and gold that walk in are worth.
const FLOOR_POINTS: i64 = 100;
const KILL_POINTS: i64 = 10;
pub(super) const AMULET_POINTS: i64 = 2000;
pub(super) const GIVING_UP_COSTS: &str = "Giving up halves the score. Dying does not.";

const CAIRN: &str = r"
        |
      --+--
        |
      (___)
    (__)(___)
  (___)(_)(___)
 ~~~~~~~~~~~~~~~";
const AMULET: &str = r"
  o           o
   o         o
     o  o  o
       /^\
  --  < * >  --
       \_/
     /  |  \";

/// `killer` has its article.
pub(super) fn cause(outcome: Outcome, floor: u32, killer: &str) -> String {
    match outcome {
        Outcome::Won => "took the amulet of Yendor".to_owned(),
        Outcome::Died => format!("killed by {killer} on floor {floor}"),
        Outcome::Abandoned | Outcome::Retired => format!("gave up on floor {floor}"),
    }
}

pub(super) fn art(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Won { &AMULET[1..] } else { &CAIRN[1..] }
}

impl Fate {
    fn outcome(self) -> Outcome {
        match self {
            Self::Won => Outcome::Won,
            Self::Abandoned => Outcome::Abandoned,
            Self::Killed { .. } => Outcome::Died,
        }
    }
}

impl Descent {
    pub(super) fn title(&self, score: i64) -> String {
        self.titles.earned(score).map_or("nobody at all".to_owned(), |title| Tone::Gold.mark(&title.name))
    }
}

impl DescentGame {
    pub(super) fn tell_score(&self) -> Tally {
        let state = &self.state;
        let mut parts = vec![
            (format!("Floor {}", state.floor), FLOOR_POINTS * i64::from(state.floor)),
            (figure(state.kills as usize, "kill"), KILL_POINTS * state.kills),
            ("Gold".to_owned(), state.gold),
        ];
        parts.extend((state.fate == Some(Fate::Won)).then(|| ("The amulet".to_owned(), AMULET_POINTS)));
        parts.push((figure(state.turn as usize, "turn"), -i64::from(state.turn)));
        Tally(parts).halved_if(state.fate == Some(Fate::Abandoned))
    }

    pub(super) fn cause(&self, fate: Fate) -> String {
        let killer = if let Fate::Killed { by } = fate { a(&self.descent.monsters[by].name) } else { String::new() };
        cause(fate.outcome(), self.state.floor, &killer)
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (state, tally) = (&self.state, self.tell_score());
        let (title, outcome) = (self.descent.title(tally.total()), fate.outcome());
        let rule = match fate {
            Fate::Won => "Each turn cost a point.",
            Fate::Abandoned => GIVING_UP_COSTS,
            Fate::Killed { .. } if state.turn - state.arrived >= 3 * RESTLESS_TURNS => {
                "The longer you stay on a floor, the stronger the monsters that walk in."
            }
            Fate::Killed { .. } if !state.potions.is_empty() => {
                "You died with potions in your pack. Even a bad one is worth throwing."
            }
            Fate::Killed { .. } => "`examine` gives the odds of a fight, and no monster can outrun you to the stairs.",
        };
        let untried = self.pack().into_iter().filter(|(kind, _)| !state.known.contains(kind));
        let secrets = untried
            .map(|(kind, _)| format!("The {} potion was {}.", self.colour(kind), a(&self.descent.potions[kind].name)))
            .collect();
        let lesson = format!(
            "With {} and {} gold, you are remembered as {title}. {rule}",
            figure(state.kills as usize, "kill"),
            state.gold
        );
        Ending {
            outcome,
            cause: self.cause(fate),
            killer: if let Fate::Killed { by } = fate { Some(self.descent.monsters[by].name.clone()) } else { None },
            lesson,
            tally,
            secrets,
            art: art(outcome),
            terms: None,
        }
    }
}
