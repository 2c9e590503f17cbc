//! How well the review judges. The long measures are not run with the tests; `docs/career.md` has their command.
//!
//! `SEED` is the first seed, `GAMES` the number of games of each level, and `ONLY` keeps the levels that contain it.

use std::path::Path;

use serde_json::Value;

use super::moves::{Moves, Recorder};
use super::trials::{Start, Trials};
use super::{Findings, Kind, judge_moves};
use crate::career::Progress;
use crate::career::par::par_of;
use crate::content::Catalogue;
use crate::engine::play::{CAREFUL, Dice, MOST_TURNS, Outcome, Run, Setup};

/// Given JSON mode's object and the line that the bot means to type: some commands, the last of which is a blunder.
type Blunder = fn(&Value, &str) -> Option<Vec<String>>;

/// A world and a level, about how many moves a game has, and the blunders that are planted in it by turns.
struct Level(&'static str, &'static str, usize, &'static [Blunder]);

const LEVELS: [Level; 6] = [
    Level("classic", "normal", 120, &[retire_early, walk_in_unarmed]),
    Level("classic", "rogue", 40, &[retire_early, run_past_a_troll]),
    Level("contest", "normal", 130, &[stake_a_life_at_evens]),
    Level("descent", "normal", 380, &[wait_to_be_killed]),
    Level("contest", "rogue", 40, &[stake_a_life_on_the_first]),
    Level("descent", "rogue", 150, &[wait_for_a_heavy_blow]),
];

fn here(seen: &Value) -> impl Iterator<Item = &Value> {
    seen["here"].as_array().unwrap().iter()
}

fn holds(seen: &Value, kind: &str) -> bool {
    seen["inventory"].as_array().unwrap().iter().any(|held| held == kind)
}

fn retire_early(seen: &Value, line: &str) -> Option<Vec<String>> {
    let status = &seen["status"];
    let wanted = status["quota"].as_u64().or(status["gold_total"].as_u64())?;
    let is_home = seen["place"] == status["home"] && seen["turn"] != 0 && !holds(seen, "gold");
    (is_home && line != "retire" && status["gold_home"].as_u64()? < wanted).then(|| vec!["retire".to_owned()])
}

/// Puts down every axe and potion, and carries gold through a door where a troll is heard.
fn walk_in_unarmed(seen: &Value, _: &str) -> Option<Vec<String>> {
    let is_a_corridor = seen["status"]["corridor"] == true;
    let door = here(seen).find(|it| it["sound"] == "troll" && it["reachable"] == true && is_a_corridor)?;
    let drops = ["axe", "potion"].into_iter().filter(|kind| holds(seen, kind)).map(|kind| format!("drop all {kind}"));
    holds(seen, "gold").then(|| drops.chain([format!("go door {}", door["label"].as_str().unwrap())]).collect())
}

/// In a stand-off, with an axe in hand and no potion, takes a door that is not the way back.
fn run_past_a_troll(seen: &Value, line: &str) -> Option<Vec<String>> {
    let door = here(seen).find(|it| it["state"] == "open" && it["label"] != seen["status"]["back"])?;
    let is_plain = seen["status"]["standoff"] == true && line.starts_with("throw") && !holds(seen, "potion");
    is_plain.then(|| vec![format!("go door {}", door["label"].as_str().unwrap())])
}

/// Where the bot would stake enough to survive a loss.
fn stake_a_life_at_evens(_: &Value, line: &str) -> Option<Vec<String>> {
    Some(vec![format!("wager 50%! on {}", line.strip_prefix("wager")?.split_once(" on ")?.1)])
}

/// Beside a hunter whose next blow could kill, where the bot would run or drink.
fn wait_to_be_killed(seen: &Value, line: &str) -> Option<Vec<String>> {
    let mut beside = here(seen).filter(|it| it["mood"] == "hunting" && it["distance"] == 1);
    let killer = beside.find(|it| it["blow"].as_i64() >= seen["status"]["hp"].as_i64())?;
    (killer["direction"] != line && line != "wait").then(|| vec!["wait".to_owned()])
}

/// Where the bot would stake enough to survive a loss, and has no treasure at work.
fn stake_a_life_on_the_first(seen: &Value, line: &str) -> Option<Vec<String>> {
    let is_plain = seen["status"]["charms"].as_array().unwrap().is_empty() && !line.ends_with('!');
    let name = line.strip_prefix("bold ").filter(|_| is_plain)?;
    Some(vec![format!("wager 40%! on {name}")])
}

/// Beside a monster that is about to take half of the player's hit points, but not all, where the bot would dodge.
fn wait_for_a_heavy_blow(seen: &Value, line: &str) -> Option<Vec<String>> {
    let hp = seen["status"]["hp"].as_i64()?;
    let passage = &seen["status"]["passage"];
    let squares = passage["monsters"].as_array()?.iter().zip(0_i64..);
    let [(only, square)] = squares.filter(|(it, _)| it["is_ready"] == true).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (blow, step) = (only["blow"].as_i64()?, if only["facing"] == "forward" { 1 } else { -1 });
    let is_heavy = passage["hero"]["square"] == square + step && blow < hp && 2 * blow >= hp;
    (is_heavy && only["rank"] != "guardian" && line.starts_with('s')).then(|| vec!["wait".to_owned()])
}

fn number(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

fn chosen_levels() -> impl Iterator<Item = &'static Level> {
    let only = std::env::var("ONLY").unwrap_or_default();
    LEVELS.iter().filter(move |Level(world, level, ..)| format!("{world} {level}").contains(&only))
}

impl Level {
    fn deal(&self, seed: u64) -> Run {
        let world = Catalogue { folder: "none".into(), takes_paths: true }.find(Path::new(self.0)).unwrap().world;
        Run::start(&world, Setup { level: self.1.to_owned(), seed, ..Setup::default() }).unwrap()
    }

    /// A game by the careful bot. A blunder is planted at its first chance after a random move; the number is its entry.
    fn game(&self, seed: u64, blunder: Option<Blunder>) -> (Moves, Option<usize>) {
        let (mut run, mut recorder) = (self.deal(seed), Recorder::new(self.deal(seed)).unwrap());
        run.add_bot(CAREFUL).unwrap();
        let (earliest, mut entry, mut planted) = (Dice::new(seed, &[]).below(self.2 * 3 / 4), 0, None);
        while !run.game().is_over() && run.game().turn() < MOST_TURNS {
            let line = run.ask_bot().unwrap();
            let blunder = blunder.filter(|_| entry >= earliest && planted.is_none());
            let lines = blunder.and_then(|blunder| blunder(&serde_json::json!(run.report(&Default::default())), &line));
            planted = planted.or(lines.as_ref().map(|lines| entry + lines.len()));
            for line in lines.unwrap_or(vec![line]) {
                entry += 1;
                run.send(&line).plain.iter().for_each(|command| recorder.play(command, command, Some(entry)));
            }
        }
        (recorder.finish().unwrap(), planted)
    }

    /// The entries that are blamed.
    fn mistakes(&self, seed: u64, moves: &Moves) -> Vec<usize> {
        let progress = Progress::default();
        let mut findings = Findings { par: par_of(&self.deal(seed), &progress), ..Findings::default() };
        judge_moves(moves, &mut findings, &progress, &|_| {}).unwrap();
        findings.moments.iter().filter(|moment| moment.kind == Kind::Mistake).map(|moment| moment.entry).collect()
    }

    /// The games from `seed` on in which the `nth` blunder could be planted.
    fn planted(&self, nth: usize, seed: u64) -> impl Iterator<Item = (u64, Moves, usize)> {
        (seed..).filter_map(move |seed| {
            let (moves, entry) = self.game(seed, Some(self.3[nth]));
            // The rules may have refused it.
            let entry = entry.filter(|&entry| moves.list.iter().any(|own| own.entry == entry))?;
            Some((seed, moves, entry))
        })
    }
}

/// What a move costs in many trials, alone and with the player's next moves.
fn true_cost(moves: &Moves, entry: usize) -> String {
    let at = moves.list.iter().position(|own| own.entry == entry).unwrap();
    let starts = [0, 1, 3, 8].map(|own_moves| Start { at, own_moves });
    let results = Trials::new(moves, &Progress::default()).play(&starts, 0..400).unwrap();
    let told = results.iter().map(|it| format!("{} % and {:.0}", it.percent(), it.score().mean));
    told.collect::<Vec<_>>().join(" > ")
}

#[test]
fn a_stake_that_throws_a_contest_away_is_blamed_and_nothing_else_is() {
    let level = &LEVELS[2];
    let (seed, mut moves, entry) = level.planted(0, 1).find(|(.., entry)| *entry < 40).unwrap();
    moves.budget /= 20;
    assert_eq!(level.mistakes(seed, &moves), [entry]);
}

/// Every so many moves of each game are rated. A fixed step says nothing of how the game will end, as a share of its
/// length would.
#[test]
#[ignore = "a measure: it takes minutes"]
fn calibration() {
    const TRIALS: u64 = 40;
    let (first, progress) = (number("SEED", 1), Progress::default());
    for level in chosen_levels() {
        // For each fifth of the range: the positions, the sum of their ratings, and those whose games were won.
        let mut fifths = [(0, 0, 0); 5];
        let (mut expected, mut scored) = (0.0, 0.0);
        for seed in first..first + number("GAMES", 200) {
            let (moves, step) = (level.game(seed, None).0, level.2 / 5);
            let starts: Vec<Start> =
                (seed as usize % step..moves.list.len()).step_by(step).map(Start::before).collect();
            for results in Trials::new(&moves, &progress).play(&starts, 0..TRIALS).unwrap() {
                let rating = results.percent();
                (expected, scored) = (expected + results.score().mean, scored + moves.end.score as f64);
                let (count, sum, won) = &mut fifths[(rating as usize / 20).min(4)];
                (*count, *sum) = (*count + 1, *sum + rating);
                *won += u32::from(moves.end.outcome == Some(Outcome::Won));
            }
        }
        let told = |(count, sum, won): (u32, u32, u32)| {
            let [rated, won] = [sum, 100 * won].map(|total| f64::from(total) / f64::from(count));
            if count == 0 { "none".to_owned() } else { format!("rated {rated:.0}, won {won:.0} ({count})") }
        };
        let (fifths, share) = (fifths.map(told).join(" | "), 100.0 * scored / expected);
        println!("{} {}: {fifths}; scored {share:.0} % of what was expected", level.0, level.1);
    }
}

#[test]
#[ignore = "a measure: it takes minutes"]
fn planted_blunders() {
    for level in chosen_levels() {
        let games = number("GAMES", 20) as usize / level.3.len();
        for nth in 0..level.3.len() {
            let missed = level.planted(nth, number("SEED", 1)).take(games);
            let missed = missed.filter(|(seed, moves, entry)| !level.mistakes(*seed, moves).contains(entry));
            let missed: Vec<String> =
                missed.map(|(seed, moves, entry)| format!("seed {seed}: {}", true_cost(&moves, entry))).collect();
            println!(
                "{} {}, blunder {nth}: found {} of {games}; missed {missed:#?}",
                level.0,
                level.1,
                games - missed.len()
            );
        }
    }
}

#[test]
#[ignore = "a measure: it takes minutes"]
fn careful_games() {
    let (first, games) = (number("SEED", 1), number("GAMES", 20));
    for level in chosen_levels() {
        let is_blamed = |&seed: &u64| {
            let moves = level.game(seed, None).0;
            // With no move in doubt there is nothing to blame, so the trials can be spared.
            !super::judge::doubts(&moves, &Progress::default()).unwrap().is_empty()
                && !level.mistakes(seed, &moves).is_empty()
        };
        let blamed: Vec<u64> = (first..first + games).filter(is_blamed).collect();
        println!("{} {}: blamed {} of {games}: {blamed:?}", level.0, level.1, blamed.len());
    }
}
