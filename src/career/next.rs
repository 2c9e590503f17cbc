//! What to try next: the next step up in the world last played, today's challenge, a new quest and a feat.

use std::path::Path;

use serde::Serialize;

use super::feats::Feats;
use super::{Calendar, Career, quest_name};
use crate::content::Catalogue;
use crate::engine::play::{GRADES, Outcome};
use crate::engine::sort::SortOn;
use crate::quests::{MAIN_GAME, QUESTS, TUTORIAL, quest_of};
use crate::store::Row;

/// After this many tries with no win, an easier level is suggested, if one is still to be won.
const MANY_TRIES: usize = 3;
/// This many of the easiest feats left take turns, one after each run.
const FEATS_IN_TURN: usize = 5;

/// A game to start.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Game {
    pub(crate) world: String,
    /// Empty for the world's default.
    pub(crate) level: String,
    pub(crate) grade: Option<usize>,
    pub(crate) daily: bool,
}

impl Game {
    /// The arguments that start it.
    fn command(&self) -> String {
        if self.daily {
            return "daily".to_owned();
        }
        let level = (!self.level.is_empty()).then(|| format!(" --level {}", self.level));
        let grade = self.grade.filter(|&grade| grade > 1).map(|grade| format!(" --grade {grade}"));
        format!("play {}{}{}", self.world, level.unwrap_or_default(), grade.unwrap_or_default())
    }
}

#[derive(Serialize)]
pub(crate) struct Suggestion {
    pub(super) text: String,
    pub(super) command: Option<String>,
    #[serde(skip)]
    pub(crate) game: Option<Game>,
}

impl Suggestion {
    fn to_play(game: Game, text: String) -> Self {
        Self { text, command: Some(game.command()), game: Some(game) }
    }
}

impl Career<'_> {
    pub(super) fn suggestions(&self, catalogue: &Catalogue, calendar: &Calendar, feats: &Feats) -> Vec<Suggestion> {
        if self.runs.is_empty() {
            let tutorial = Game { world: TUTORIAL.to_owned(), ..Game::default() };
            return vec![Suggestion::to_play(tutorial, "The tutorial. It takes five minutes.".to_owned())];
        }
        let last = self.runs.iter().rfind(|row| row.fingerprint.is_none() && quest_of(&row.world).is_some());
        let daily = calendar.challenge.clone().filter(|_| !calendar.played);
        let daily = daily.map(|game| Suggestion::to_play(game, "Today's challenge is waiting.".to_owned()));
        let unplayed = QUESTS.iter().skip(1).find(|quest| self.runs.iter().all(|row| row.world != quest.name()));
        let unplayed = unplayed.map(|quest| {
            let game = Game { world: quest.name().to_owned(), ..Game::default() };
            Suggestion::to_play(game, format!("A quest that you have not tried: {}.", quest.name()))
        });
        let quest = last.map_or(MAIN_GAME, |row| quest_name(row));
        let mut unearned: Vec<_> = feats.list.iter().filter(|feat| feat.run.is_none()).collect();
        unearned.sort_on(|feat| feat.quest != Some(quest));
        let feat = unearned.get(self.runs.len() % FEATS_IN_TURN).or(unearned.first());
        let feat = feat.map(|feat| Suggestion {
            text: format!("The feat {}: {}", feat.name, feat.condition),
            command: None,
            game: None,
        });
        [self.next_step(catalogue, last.copied()), daily.or(unplayed), feat].into_iter().flatten().collect()
    }

    fn next_step(&self, catalogue: &Catalogue, last: Option<&Row>) -> Option<Suggestion> {
        let last = last.filter(|row| row.world != TUTORIAL);
        let loaded = last.and_then(|row| catalogue.find(Path::new(row.world.as_str())).ok());
        let loaded = loaded.or_else(|| catalogue.find(Path::new(MAIN_GAME)).ok())?;
        let (world, levels) = (loaded.name.as_str(), &loaded.world.levels);
        let tries = |nth: usize| {
            let is_of_it = move |row: &&&Row| row.world == world && row.level == levels[nth].name && !row.practice;
            self.runs.iter().filter(is_of_it).filter(|row| row.fingerprint.is_none())
        };
        let is_unwon = |&nth: &usize| tries(nth).all(|row| row.outcome != Outcome::Won);
        let current = levels.iter().position(|level| last.is_some_and(|row| row.level == level.name)).unwrap_or(0);
        let easier = (0..current).find(is_unwon).filter(|_| tries(current).count() >= MANY_TRIES);
        let graded = levels.iter().position(|level| level.modifiers.is_some());
        let (nth, why) = match (easier, (current..levels.len()).find(is_unwon)) {
            (Some(easier), _) if is_unwon(&current) => (easier, "It is gentler, and you have yet to win it."),
            (_, Some(unwon)) if unwon == current => (unwon, "You have no ranked win there yet."),
            (_, Some(unwon)) => (unwon, "It is the next step up."),
            (_, None) => (graded?, "Each grade adds a problem, and a tenth to the score."),
        };
        let level = levels[nth].name.clone();
        let grade =
            levels[nth].modifiers.as_ref().map(|_| self.scores.best_grade(world, &level, self.name).saturating_add(1));
        if grade > Some(GRADES) {
            return None;
        }
        let at = grade.filter(|&grade| grade > 1).map(|grade| format!(", at grade {grade}")).unwrap_or_default();
        let text = format!("Play {world} on {level}{at}. {why}");
        Some(Suggestion::to_play(Game { world: world.to_owned(), level, grade, daily: false }, text))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::career::samples::scores;

    fn next(rows: &[Value]) -> Option<String> {
        let (scores, catalogue) = (scores(rows), Catalogue { folder: "none".into(), takes_paths: true });
        let career = Career::of(&scores, "Wren");
        career.next_step(&catalogue, career.last_run())?.command
    }

    #[test]
    fn the_next_step_is_up_after_a_win_and_down_after_three_losses() {
        let (lost, rogue) = (json!({"outcome": "died"}), |grade| json!({"level": "rogue", "grade": grade}));
        assert_eq!(next(&[json!({"world": "tutorial"})]).unwrap(), "play classic --level easy");
        assert_eq!(next(&[json!({})]).unwrap(), "play classic --level hard");
        assert_eq!(next(&[lost.clone(), lost.clone()]).unwrap(), "play classic --level normal");
        assert_eq!(next(&[lost.clone(), lost.clone(), lost]).unwrap(), "play classic --level easy");
        assert_eq!(next(&[rogue(3)]).unwrap(), "play classic --level rogue --grade 4");
        assert_eq!(next(&[rogue(10)]), None);
    }
}
