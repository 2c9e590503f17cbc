//! The score, and an ending that explains itself.

use crate::engine::play::{Ending, Tally};
use crate::engine::text::{a, agree, count, figure, list};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Bar, Fate, GOLD, Hearing, PlaceId};
use crate::quests::maze::rules::{Points, points};

/// The most places that one line of secrets names.
const NAMED: usize = 6;

impl MazeGame {
    pub(crate) fn tell_score(&self) -> Tally {
        let part = |(points, worth): (Points, i64)| {
            let reason = match points {
                Points::Kills(0) => return None,
                Points::Gold(pieces) => format!("{pieces} gold at home"),
                Points::Kills(kills) if super::creatures_dealt(&self.maze, &self.level).count() > 1 => {
                    format!("{} killed", figure(kills, "creature"))
                }
                Points::Kills(kills) => {
                    format!("{kills} {} killed", agree(kills, &self.ambusher().one, &self.ambusher().many))
                }
                Points::Victory => "Every piece home".to_owned(),
                Points::Speed(turns) => format!("Done in {}", figure(turns as usize, "turn")),
                Points::Halved if self.state.fate == Some(Fate::Abandoned) => "Halved for giving up".to_owned(),
                Points::Halved => "Halved for dying".to_owned(),
            };
            Some((reason, worth))
        };
        Tally(points(&self.state, self.maze.home).into_iter().filter_map(part).collect())
    }

    pub(super) fn cause(&self, fate: Fate) -> String {
        let here = &self.here().name;
        match fate {
            Fate::Won => "brought all the gold home".to_owned(),
            Fate::Retired => format!("retired with {} of {} gold", self.gold_home(), self.state.gold),
            Fate::Abandoned => format!("gave up in {here}"),
            Fate::Caught => format!("{} in {here}", self.peril().cause),
            Fate::Killed { by, with, .. } => {
                format!("killed by {}'s {} in {here}", self.one(by), self.kinds[with].name)
            }
        }
    }

    pub(crate) fn tell_ending(&self, fate: Fate) -> Ending {
        Ending {
            outcome: fate.outcome(),
            cause: self.cause(fate),
            killer: if let Fate::Killed { by, .. } = fate { Some(self.kinds[by].name.clone()) } else { None },
            lesson: self.lesson(fate),
            tally: self.tell_score(),
            secrets: self.secrets(),
            art: "",
            terms: None,
        }
    }

    pub(super) fn lesson(&self, fate: Fate) -> String {
        let ears = match self.level.hearing {
            Hearing::Keen => " `listen` never misses one on this level.",
            Hearing::Dull => " `listen` catches three in four on this level.",
            Hearing::None => "",
        };
        match fate {
            Fate::Won => "Each turn costs five points of the bonus, so a shorter round scores higher.".to_owned(),
            Fate::Killed { by, in_standoff: true, .. } => format!(
                "In a stand-off, only `throw axe at {0}` is quicker than the {0}. Its axe kills one time in two.",
                self.kinds[by].name
            ),
            Fate::Killed { by, .. } => format!(
                "An armed {} throws at whoever walks in holding gold, and kills one time in two. \
                 A potion in hand would have saved you, and an axe would have let you throw first.{ears}",
                self.kinds[by].one
            ),
            Fate::Retired if self.state.vanished > 0 => format!(
                "Two pieces together are a pile, and {}'s touch destroys a pile. A potion dropped on it would have guarded it.",
                a(&self.spoiler().one)
            ),
            Fate::Retired if self.state.stranded > 0 && self.state.bars.values().any(|&bar| bar == Bar::Stuck) => {
                format!(
                    "An axe thrown at {} is destroyed. Force the stuck doors before you throw the last one.",
                    a(&self.ambusher().one)
                )
            }
            Fate::Retired => "Retiring keeps all that is home. Only a win earns the bonus.".to_owned(),
            Fate::Caught => {
                "A place gives three turns of warning, and the way home is never cut. Leave before the count runs out."
                    .to_owned()
            }
            Fate::Abandoned => "Giving up halves the score. `retire`, at home, would have kept it all.".to_owned(),
        }
    }

    fn secrets(&self) -> Vec<String> {
        let names = |places: &[PlaceId]| {
            let mut names: Vec<String> =
                places.iter().take(NAMED).map(|&place| self.maze.places[place].name.clone()).collect();
            names.extend((places.len() > NAMED).then(|| figure(places.len() - NAMED, "other place")));
            list(&names, "and")
        };
        let all = || 0..self.maze.places.len();
        let golden: Vec<PlaceId> =
            all().filter(|&place| place != self.maze.home && self.state.gold_in(place) > 0).collect();
        let unseen: Vec<PlaceId> = all().filter(|place| !self.state.seen.contains_key(place)).collect();
        let thieves: Vec<usize> =
            self.state.creatures.iter().map(|creature| creature.gold).filter(|&gold| gold > 0).collect();
        let stolen = count(thieves.iter().sum(), &self.kinds[GOLD].one, &self.kinds[GOLD].many);
        let secrets = [
            (!golden.is_empty()).then(|| format!("Gold still lay in {}.", names(&golden))),
            (!thieves.is_empty())
                .then(|| format!("{} still had {stolen}.", agree(thieves.len(), "A thief", "Thieves"))),
            (!unseen.is_empty()).then(|| format!("You never found {}.", names(&unseen))),
        ];
        secrets.into_iter().flatten().collect()
    }
}
