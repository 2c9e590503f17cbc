//! The score of a `rogue` run, and an ending that says what would have bettered it.

use crate::engine::play::{Ending, Tally};
use crate::engine::text::{count, figure, list};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::Fate;
use crate::quests::maze::rules::{BACK_ODDS, DASH_ODDS, RoguePoints, VICTORY};

impl MazeGame {
    /// The score, were the run to have this fate.
    pub(crate) fn tell_rogue_score(&self, fate: Option<Fate>) -> Tally {
        let RoguePoints { gold, greed, bounty, haste } = self.rogue_points();
        let mut parts = vec![(format!("{} gold at home", self.gold_home()), gold)];
        parts.extend((greed > 0).then(|| (format!("{} beyond the quota", self.surplus()), greed)));
        parts.extend((self.state.kills > 0).then(|| (format!("{} killed", figure(self.state.kills, "troll")), bounty)));
        let earned = gold + greed + bounty;
        match fate {
            Some(Fate::Won) => {
                parts.push(("Quota met".to_owned(), VICTORY));
                parts.extend(
                    (haste > 0)
                        .then(|| (format!("{} to spare", figure(self.turns_to_spare() as usize, "turn")), haste)),
                );
            }
            Some(Fate::Killed { .. } | Fate::Caught) => {
                parts.push(("Halved for dying".to_owned(), earned / 2 - earned))
            }
            Some(Fate::Retired | Fate::Abandoned) | None => {}
        }
        self.draw.graded(Tally(parts).halved_if(fate == Some(Fate::Abandoned)))
    }

    pub(crate) fn tell_rogue_ending(&self, fate: Fate) -> Ending {
        let killer = match fate {
            Fate::Killed { .. } => self.standoff_troll().map(|id| self.character(id).name.clone()),
            Fate::Caught => Some(self.peril().noun.to_owned()),
            Fate::Won | Fate::Retired | Fate::Abandoned => None,
        };
        let (home, quota, grade) = (self.gold_home(), self.quota(), self.draw.grade);
        let cause = match (fate, &killer) {
            (Fate::Won, _) => format!("won grade {grade} with {home} gold"),
            (Fate::Retired, _) => format!("fell short at grade {grade}, with {home} of {quota} gold"),
            (Fate::Killed { .. }, Some(name)) => format!("killed by {name} in {}", self.here().name),
            _ => self.cause(fate),
        };
        Ending {
            outcome: fate.outcome(),
            cause,
            killer,
            lesson: self.rogue_lesson(fate),
            tally: self.tell_rogue_score(Some(fate)),
            secrets: self.rogue_secrets(),
            art: "",
            terms: Some(self.draw.terms(self.state.rogue.kit)),
        }
    }

    fn rogue_lesson(&self, fate: Fate) -> String {
        match fate {
            Fate::Won => match self.maze.modifiers.grades.get(self.draw.grade) {
                Some(next) => {
                    format!("Grade {} scores a tenth more, and adds this: {}", self.draw.grade + 1, next.text)
                }
                None => "There is no higher grade. There is always a higher score.".to_owned(),
            },
            Fate::Killed { .. } => format!(
                "A troll throws one time in {BACK_ODDS} if you run back, and one in {DASH_ODDS} if you run on. \
                 A potion in hand would have taken the blow, and `pay` is always safe."
            ),
            Fate::Retired if self.state.rogue.stolen > 0 && !self.has_potion_at_home() => {
                "A potion left at home would have kept the thief off the quota.".to_owned()
            }
            Fate::Retired => format!(
                "Fetch first from the rooms that the {} takes first, and come home with full hands.",
                self.peril().noun
            ),
            Fate::Abandoned | Fate::Caught => self.lesson(fate),
        }
    }

    fn rogue_secrets(&self) -> Vec<String> {
        let golden = self.rooms_to_flood().into_iter().filter(|&room| self.state.gold_in(room) > 0);
        let golden: Vec<String> =
            golden.map(|room| format!("{} in {}", self.state.gold_in(room), self.maze.places[room].name)).collect();
        let strangers = (0..self.state.rogue.trolls.len()).filter(|&id| !self.troll(id).is_known);
        let strangers: Vec<&str> = strangers.map(|id| self.character(id).name.as_str()).collect();
        let pieces = |pieces: usize| count(pieces, "piece", "pieces");
        let secrets = [
            (self.state.vanished > 0)
                .then(|| format!("The {} took {}.", self.peril().noun, pieces(self.state.vanished))),
            (self.state.rogue.stolen > 0)
                .then(|| format!("A thief took {} from home.", pieces(self.state.rogue.stolen))),
            (!golden.is_empty()).then(|| format!("Gold was still to be had: {}.", list(&golden, "and"))),
            (!strangers.is_empty()).then(|| format!("You never heard {}.", list(&strangers, "or"))),
        ];
        secrets.into_iter().flatten().collect()
    }
}
