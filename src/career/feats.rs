//! Who has earned which feat, and the rank that they come to. Each quest lists its own; these span several runs.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::civil::Date;
use serde::Serialize;

use super::Career;
use super::calendar::{date_of_daily, local_date};
use crate::engine::play::{Finished, Outcome};
use crate::engine::text::{Block, Tone};
use crate::quests::{QUESTS, TUTORIAL, quest_of, single_quests};
use crate::store::{Row, Scores};

/// Each with the feats that it takes.
const RANKS: [(usize, &str); 9] = [
    (0, "Stranger"),
    (1, "Trespasser"),
    (3, "Errand Runner"),
    (6, "Porter"),
    (10, "Pathfinder"),
    (15, "Troll Dodger"),
    (22, "Keeper of the Keys"),
    (30, "Old Hand"),
    (40, "Legend"),
];

/// A career as it stood when one of its runs had just ended. The tutorial and practice add nothing to it.
#[derive(Default)]
struct SoFar<'a> {
    streak: usize,
    /// The losses in a row that the latest win ended.
    losses_ended: usize,
    losses: usize,
    quests_won: BTreeSet<usize>,
    killers: BTreeSet<&'a str>,
    last_daily: Option<Date>,
    daily_streak: usize,
    /// The best friend's score in each challenge, and the seeds of those that have not been played yet.
    challenges: HashMap<&'a str, i64>,
    unplayed_seeds: HashSet<&'a str>,
    has_beaten_a_friend: bool,
}

type CareerFeat = (&'static str, &'static str, fn(&SoFar, &Row) -> bool);

#[rustfmt::skip]
const CAREER_FEATS: &[CareerFeat] = &[
    ("Out of School", "Win the tutorial.", |_, row| row.outcome == Outcome::Won && row.world == TUTORIAL),
    ("No Help Wanted", "Win any quest with no hint.", |_, row| is_a_win(row) && row.hints == Some(0)),
    ("Second Wind", "Win straight after three losses.", |so_far, _| so_far.losses_ended >= 3),
    ("Hat Trick", "Win three runs in a row.", |so_far, _| so_far.streak >= 3),
    ("Today's News", "Win a daily challenge.", |_, row| is_a_win(row) && row.daily.is_some()),
    ("A Regular", "Play the daily on seven days in a row.", |so_far, _| so_far.daily_streak >= 7),
    ("Well Acquainted", "Be killed by five different things.", |so_far, _| so_far.killers.len() >= 5),
    ("Anything You Can Do", "Beat a friend's challenge at the first try.", |so_far, _| so_far.has_beaten_a_friend),
    ("The Full Set", "Win every single quest.", |so_far, _| so_far.quests_won.len() == single_quests().count()),
];

/// The quest of a run that can earn its feats: a ranked one, in a shipped world.
fn ranked_quest(row: &Row) -> Option<usize> {
    (!row.practice && row.fingerprint.is_none()).then(|| quest_of(&row.world)).flatten()
}

fn is_a_win(row: &Row) -> bool {
    row.outcome == Outcome::Won && row.world != TUTORIAL && ranked_quest(row).is_some()
}

impl<'a> SoFar<'a> {
    fn new(scores: &'a Scores) -> Self {
        let mut so_far = Self::default();
        for (deal, friend) in
            scores.rows.iter().filter(|row| row.shared).filter_map(|row| Some((row.challenge.as_ref()?, row)))
        {
            let best = so_far.challenges.entry(deal).or_insert(friend.score);
            *best = friend.score.max(*best);
            so_far.unplayed_seeds.insert(&friend.seed);
        }
        so_far
    }

    fn take_in(&mut self, row: &'a Row) {
        let to_beat = row.challenge.as_deref().and_then(|deal| self.challenges.get(deal));
        self.has_beaten_a_friend =
            self.unplayed_seeds.remove(row.seed.as_str()) && to_beat.is_some_and(|&it| row.score > it);
        let Some(quest) = ranked_quest(row).filter(|_| row.world != TUTORIAL) else { return };
        if row.outcome == Outcome::Won {
            (self.streak, self.losses_ended, self.losses) = (self.streak + 1, self.losses, 0);
            self.quests_won.extend((!QUESTS[quest].is_a_tour).then_some(quest));
        } else {
            // Giving up breaks a streak, but is too easy to count as a loss.
            (self.streak, self.losses) = (0, self.losses + usize::from(row.outcome != Outcome::Abandoned));
        }
        self.killers.extend(row.killer.as_deref());
        if let Some(date) = date_of_daily(row).filter(|&date| Some(date) > self.last_daily) {
            self.daily_streak = if date.yesterday().ok() == self.last_daily { self.daily_streak + 1 } else { 1 };
            self.last_daily = Some(date);
        }
    }
}

#[derive(Serialize)]
pub(crate) struct FeatRecord<'a> {
    pub(super) name: &'static str,
    pub(super) condition: &'static str,
    /// Nothing, for a feat of the whole career.
    pub(super) quest: Option<&'static str>,
    /// The date and the id of the run that earned it.
    earned: Option<Date>,
    pub(super) run: Option<&'a str>,
}

#[derive(Serialize)]
pub(crate) struct Feats<'a> {
    #[serde(rename = "feats")]
    pub(super) list: Vec<FeatRecord<'a>>,
}

impl<'a> Career<'a> {
    pub(crate) fn feats(&self) -> Feats<'a> {
        let own = QUESTS.iter().enumerate().flat_map(|(nth, quest)| quest.feats.iter().map(move |feat| (nth, feat)));
        let mut of_quests: Vec<_> = own.map(|(quest, feat)| (quest, feat, None)).collect();
        let mut of_career: Vec<_> = CAREER_FEATS.iter().map(|feat| (feat, None)).collect();
        let mut so_far = SoFar::new(self.scores);
        for &row in &self.runs {
            so_far.take_in(row);
            for ((.., is_earned), earner) in of_career.iter_mut().filter(|(_, earner)| earner.is_none()) {
                *earner = is_earned(&so_far, row).then_some(row);
            }
            let (Some(played), run) = (ranked_quest(row), finished(row)) else { continue };
            for (_, feat, earner) in
                of_quests.iter_mut().filter(|(quest, _, earner)| *quest == played && earner.is_none())
            {
                *earner = (feat.is_earned_by)(&run).then_some(row);
            }
        }
        let record = |name, condition, quest, earner: Option<&'a Row>| FeatRecord {
            name,
            condition,
            quest,
            earned: earner.map(|row| local_date(row.date)),
            run: earner.map(|row| row.run.as_str()),
        };
        let of_career =
            of_career.into_iter().map(|(&(name, condition, _), earner)| record(name, condition, None, earner));
        let of_quests = (of_quests.into_iter())
            .map(|(quest, feat, earner)| record(feat.name, feat.condition, Some(QUESTS[quest].name()), earner));
        Feats { list: of_career.chain(of_quests).collect() }
    }
}

fn finished(row: &Row) -> Finished<'_> {
    let &Row { outcome, score, turns, hints, .. } = row;
    let (grade, counts) = (row.grade.unwrap_or(0), row.deeds.as_ref());
    Finished { world: &row.world, level: &row.level, outcome, score, turns, grade, hints, counts }
}

pub(super) fn rank(feats: usize) -> &'static str {
    RANKS.iter().rfind(|&&(least, _)| least <= feats).map_or("", |&(_, name)| name)
}

/// With the feats that are still needed for it.
pub(super) fn next_rank(feats: usize) -> Option<(usize, &'static str)> {
    RANKS.iter().find(|&&(least, _)| least > feats).map(|&(least, name)| (least - feats, name))
}

impl Feats<'_> {
    pub(super) fn earned(&self) -> usize {
        self.list.iter().filter(|feat| feat.earned.is_some()).count()
    }

    pub(crate) fn paragraphs(&self) -> Vec<Vec<Block>> {
        let summary = format!(
            "{} of {} earned. A feat shows its date once it is yours. Practice does not count towards one, apart from the tutorial and a friend's challenge.",
            self.earned(),
            self.list.len()
        );
        let row = |feat: &FeatRecord| match feat.earned {
            Some(date) => (Tone::Gold.mark(format!("[x] {}", feat.name)), format!("{} {date}", feat.condition)),
            None => (format!("[ ] {}", feat.name), feat.condition.to_owned()),
        };
        let groups = self.list.chunk_by(|one, next| one.quest == next.quest).map(|feats| {
            let heading = feats[0].quest.map_or("Any quest".to_owned(), |quest| format!("Quest: {quest}"));
            vec![Block::prose(Tone::Place.mark(heading)), Block::list(feats.iter().map(row))]
        });
        [vec![Block::prose(summary)]].into_iter().chain(groups).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::career::samples::scores;

    /// Each feat earned, with the day of January that earned it.
    fn earned(rows: &[Value]) -> Vec<(&'static str, u32)> {
        let scores = scores(rows);
        let day = |run: &str| u32::from_str_radix(&run[9..], 16).unwrap() + 1;
        Career::of(&scores, "Wren").feats().list.iter().filter_map(|feat| Some((feat.name, day(feat.run?)))).collect()
    }

    #[test]
    fn there_are_thirty_with_names_of_their_own_and_the_top_rank_can_be_reached() {
        let scores = scores(&[]);
        let names: Vec<&str> = Career::of(&scores, "Wren").feats().list.iter().map(|feat| feat.name).collect();
        assert!(names.len() >= 30 && next_rank(names.len()).is_none());
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
    }

    #[test]
    fn a_win_with_no_kill_needs_a_log_to_say_so() {
        let rows = [
            json!({}),
            json!({"hints": 2, "deeds": {"kills": 1, "ambushes": 1}}),
            json!({"hints": 0, "deeds": {"ambushes": 1}}),
        ];
        assert_eq!(earned(&rows), [("No Help Wanted", 3), ("Hat Trick", 3), ("Paid in Full", 1), ("Clean Hands", 3)]);
    }

    #[test]
    fn practice_a_friend_an_edited_world_and_another_name_earn_nothing() {
        let changes =
            [json!({"practice": true}), json!({"shared": true}), json!({"fingerprint": "ab"}), json!({"name": "Al"})];
        assert_eq!(earned(&changes), []);
    }

    #[test]
    fn a_week_of_dailies_must_have_no_gap() {
        let on = |day: u32| json!({"daily": format!("2026-02-{day:02}"), "outcome": "retired"});
        assert_eq!(earned(&[1, 2, 3, 5, 6, 7, 8, 8, 9, 10].map(on)), []);
        assert_eq!(earned(&[1, 3, 4, 5, 6, 7, 8, 9].map(on)), [("A Regular", 8)]);
    }

    #[test]
    fn a_challenge_is_beaten_only_at_the_first_try() {
        let run = |score: i64, shared: bool| json!({"practice": true, "challenge": "a", "seed": "7", "score": score, "shared": shared});
        assert_eq!(earned(&[run(900, true), run(901, false)]), [("Anything You Can Do", 2)]);
        assert_eq!(earned(&[run(900, true), run(900, false), run(901, false)]), []);
    }
}
