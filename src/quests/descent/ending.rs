//! The score, and how the player is remembered.

use super::DescentGame;
use super::floors::RESTLESS_TURNS;
use super::state::Fate;
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{Tone, a, figure};

/// A turn costs a point, which is more than the kills and gold that walk in are worth.
const FLOOR_POINTS: i64 = 100;
const KILL_POINTS: i64 = 10;
const AMULET_POINTS: i64 = 2000;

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
        match fate {
            Fate::Won => "took the amulet of Yendor".to_owned(),
            Fate::Abandoned => format!("gave up on floor {}", self.state.floor),
            Fate::Killed { by } => {
                format!("killed by {} on floor {}", a(&self.descent.monsters[by].name), self.state.floor)
            }
        }
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (state, tally) = (&self.state, self.tell_score());
        let title = self
            .descent
            .titles
            .earned(tally.total())
            .map_or("nobody at all".to_owned(), |title| Tone::Gold.mark(&title.name));
        let (outcome, art, rule) = match fate {
            Fate::Won => (Outcome::Won, AMULET, "Each turn cost a point."),
            Fate::Abandoned => (Outcome::Abandoned, CAIRN, "Giving up halves the score. Dying does not."),
            Fate::Killed { .. } if state.turn - state.arrived >= 3 * RESTLESS_TURNS => {
                (Outcome::Died, CAIRN, "The longer you stay on a floor, the stronger the monsters that walk in.")
            }
            Fate::Killed { .. } if !state.potions.is_empty() => {
                (Outcome::Died, CAIRN, "You died with potions in your pack. Even a bad one is worth throwing.")
            }
            Fate::Killed { .. } => (
                Outcome::Died,
                CAIRN,
                "`examine` gives the odds of a fight, and no monster can outrun you to the stairs.",
            ),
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
            art: &art[1..],
            terms: None,
        }
    }
}
