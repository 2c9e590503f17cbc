//! The score, and how the run ended.

use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{a, capital, count, figure, number};
use crate::quests::wager::Wager;
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::Map;
use crate::quests::wilds::prose::looks::whereabouts;
use crate::quests::wilds::state::{Fate, Item, TREASURES_TO_WIN};

const WINNING_BONUS: i64 = 1000;

impl WildsGame {
    pub(crate) fn tell_score(&self) -> Tally {
        let treasure = |&find| (capital(&Item::Treasure(find).name(&self.wilds)), self.worth(find));
        let mut tally = Tally(self.state.home.iter().map(treasure).collect());
        tally.0.extend((self.state.fate == Some(Fate::Won)).then(|| ("All five home".to_owned(), WINNING_BONUS)));
        let (cost, earned) = (self.days() as i64 * self.level.day, tally.total());
        let floor = if cost > earned { ", down to 0" } else { "" };
        tally.0.push((format!("{} on the road{floor}", figure(self.days(), "day")), -cost.min(earned)));
        tally.halved_if(self.state.fate == Some(Fate::Abandoned))
    }

    pub(crate) fn cause(&self, fate: Fate) -> String {
        let (treasures, days) = (count(self.state.home.len(), "treasure", "treasures"), figure(self.days(), "day"));
        match fate {
            Fate::Won => format!("brought {treasures} home in {days}"),
            Fate::Retired if self.state.home.is_empty() => "retired with nothing".to_owned(),
            Fate::Retired => format!("retired with {treasures}"),
            Fate::Abandoned => format!("gave up on day {}", self.days() + 1),
            Fate::Killed { by, .. } => {
                format!(
                    "{} by {} on day {}",
                    self.wilds.beasts[by].fate,
                    a(&self.wilds.beasts[by].name),
                    self.days() + 1
                )
            }
        }
    }

    pub(crate) fn tell_ending(&self, fate: Fate) -> Ending {
        let (outcome, lesson) = match fate {
            Fate::Won if self.state.wrong_digs == 0 => (
                Outcome::Won,
                "Not one empty hole. Stronger beasts have harder maps, and harder maps pay more.".to_owned(),
            ),
            Fate::Won => {
                let holes = count(self.state.wrong_digs as usize, "empty hole", "empty holes");
                (Outcome::Won, format!("You dug {holes}, at half a day each. Looking is free."))
            }
            Fate::Retired => {
                (Outcome::Retired, format!("{} treasures would have won.", capital(&number(TREASURES_TO_WIN))))
            }
            Fate::Abandoned => {
                (Outcome::Abandoned, "Giving up halves the score. Retiring in Moonhaven does not.".to_owned())
            }
            Fate::Killed { by, stake, hp } => {
                (Outcome::Died, Wager { stake, monster: self.wilds.beasts[by].hp, hp }.post_mortem())
            }
        };
        let secret = |map: Map| format!("The {}'s spot was {}.", map.name(), whereabouts(map.spot));
        Ending {
            outcome,
            cause: self.cause(fate),
            killer: if let Fate::Killed { by, .. } = fate { Some(self.wilds.beasts[by].name.clone()) } else { None },
            lesson,
            tally: self.tell_score(),
            secrets: self.state.items().filter_map(Item::map).map(secret).collect(),
            art: "",
            terms: None,
        }
    }
}
