//! The score, and how the run ended.

use super::Expedition;
use super::deal::MAPS_IN_HAND;
use super::dials::Dials;
use super::part::whereabouts;
use super::prose::duration;
use super::state::{Fate, Stage};
use crate::engine::play::{Ending, Outcome, Tally};
use crate::engine::text::{a, capital, count, count_or_none, figure, number};
use crate::quests::wager::Wager;

/// The points for each treasure at home beyond the first three.
pub(super) fn extras(treasures: usize, dials: &Dials) -> i64 {
    (1..=treasures.saturating_sub(MAPS_IN_HAND) as i64).sum::<i64>() * dials.extra
}

impl Expedition {
    pub(super) fn treasure_name(&self, map: usize) -> &str {
        &self.wilds.treasures[self.deal.maps[map].treasure].name
    }

    pub(super) fn worth(&self, map: usize) -> i64 {
        let map = &self.deal.maps[map];
        let remoteness = self.dials.remote * i64::from(map.part.ring() - 1);
        (self.wilds.treasures[map.treasure].points + remoteness) * self.dials.worth / 100
    }

    /// The hit points of the beasts that have been beaten.
    pub(super) fn hp_beaten(&self) -> i64 {
        self.deal.keepers.iter().filter(|keeper| self.state.maps[keeper.map] != Stage::Kept).map(|it| it.hp).sum()
    }

    fn has_won(&self) -> bool {
        matches!(self.state.fate, Some(Fate::Retired | Fate::Snowed)) && self.has_enough_home()
    }

    pub(super) fn days_left(&self) -> i64 {
        (self.state.season - self.day()).max(0)
    }

    pub(super) fn tell_score(&self) -> Tally {
        let (state, dials) = (&self.state, &self.dials);
        let home = state.maps_that_are(Stage::Home).map(|map| (capital(self.treasure_name(map)), self.worth(map)));
        let salvaged = state.maps_that_are(Stage::Carried).filter(|_| state.fate == Some(Fate::Snowed)).map(|map| {
            (format!("{}, after the thaw", capital(self.treasure_name(map))), self.worth(map) * dials.salvage / 100)
        });
        let mut parts: Vec<(String, i64)> = home.chain(salvaged).collect();
        let mut bonuses = vec![("Bounties".to_owned(), self.hp_beaten() * dials.bounty)];
        if self.has_won() {
            // A leg's coins are carried home, and score there.
            let (treasures, coins) = (state.count(Stage::Home), if self.leg.is_some() { 0 } else { self.coins() });
            bonuses.extend([
                ("The quota met".to_owned(), dials.prize),
                (format!("A haul of {}", number(treasures)), extras(treasures, dials)),
                (format!("{} to spare", figure(self.days_left() as usize, "day")), self.days_left() * dials.early),
                (format!("{} kept", figure(coins as usize, "coin")), coins * dials.coin),
            ]);
        }
        parts.extend(bonuses.into_iter().filter(|&(_, points)| points > 0));
        self.draw.graded(Tally(parts).halved_if(state.fate == Some(Fate::Abandoned)))
    }

    /// For going straight home and retiring, if that is sure to win.
    pub(super) fn score_for_stopping(&self) -> Option<i64> {
        let mut game = self.clone();
        game.state.hours += self.hours_home(self.state.at);
        game.state.maps.iter_mut().filter(|stage| **stage == Stage::Carried).for_each(|stage| *stage = Stage::Home);
        game.state.fate = Some(Fate::Retired);
        (game.has_won() && self.risk(0, self.state.at) == 0).then(|| game.tell_score().total())
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (day, home) = (self.day(), count_or_none(self.state.count(Stage::Home), "treasure", "treasures"));
        let won_or_not = if self.has_won() { Outcome::Won } else { Outcome::Retired };
        let mut killer = None;
        let (outcome, cause, lesson) = match fate {
            Fate::Snowed if !self.is_home() => {
                let days = duration(self.hours_home(self.state.at));
                let lesson =
                    format!("The snow caught you {days} from Moonhaven. Only treasure at home counts towards a win.");
                (won_or_not, format!("snowed in on day {day}, with {home} home"), lesson)
            }
            Fate::Retired | Fate::Snowed if self.has_won() => {
                (Outcome::Won, format!("brought {home} home by day {day}"), self.winners_lesson())
            }
            Fate::Retired | Fate::Snowed => {
                (Outcome::Retired, format!("retired with {home}"), format!("It took {} to win.", number(self.quota())))
            }
            Fate::Abandoned => {
                let lesson = "Giving up halves the score. Retiring in Moonhaven does not.";
                (Outcome::Abandoned, format!("gave up on day {day}"), lesson.to_owned())
            }
            Fate::Killed { by, stake, hp } => {
                let keeper = &self.deal.keepers[by];
                let beast = &self.wilds.beasts[keeper.kind];
                killer = Some(beast.name.clone());
                let cause = format!("{} by {} on day {day}", beast.fate, a(&beast.name));
                (Outcome::Died, cause, Wager { stake, monster: keeper.hp, hp }.post_mortem())
            }
        };
        let (secrets, terms) =
            (self.held().map(|map| self.tell_secret(map)).collect(), self.draw.terms(self.state.kit));
        Ending { outcome, cause, killer, lesson, tally: self.tell_score(), secrets, art: "", terms: Some(terms) }
    }

    fn winners_lesson(&self) -> String {
        const TIME_FOR_A_MAP: i64 = 10;
        let pays_to_go_on = TIME_FOR_A_MAP * self.dials.early < self.dials.extra && self.hp_beaten() == 0;
        match self.state.wrong_digs as usize {
            _ if self.days_left() >= TIME_FOR_A_MAP && pays_to_go_on && self.keepers().next().is_some() => format!(
                "You had {} in hand. Beasts have richer maps, and each extra treasure scores more than the last.",
                figure(self.days_left() as usize, "day")
            ),
            0 => "Not one empty hole.".to_owned(),
            holes => format!("You dug {}. Comparing is free.", count(holes, "empty hole", "empty holes")),
        }
    }

    pub(super) fn tell_secret(&self, map: usize) -> String {
        let landmark = self.deal.landmark(map);
        format!("The {} showed {}, {}.", self.map_name(map), landmark.name, whereabouts(self.deal.maps[map].spot))
    }
}
