//! What must hold of every quest in the table.

use std::sync::Arc;

use crate::content;
use crate::engine::play::{Deed, Dice, Outcome, Run, Setup, World, play_on, play_out};
use crate::engine::text::Block;
use crate::quests::{QUESTS, shipped};

fn world(text: &str) -> Arc<World> {
    content::read("test", "test", text.as_bytes()).unwrap_or_else(|faults| panic!("{faults}")).0.world
}

fn start(world: &World, seed: u64) -> Run {
    Run::start(world, Setup { seed, ..Setup::default() }).unwrap()
}

/// The first world of each quest that has a bot.
fn with_bots() -> impl Iterator<Item = (&'static str, Arc<World>)> {
    let worlds = QUESTS.iter().map(|quest| (quest.name(), world(quest.worlds[0].1)));
    worlds.filter(|(_, world)| start(world, 1).add_bot("careful").is_ok())
}

/// A run after some moves by the careful bot.
fn begun(world: &World, seed: u64, moves: usize) -> Run {
    let mut run = start(world, seed);
    run.add_bot("careful").unwrap();
    for _ in 0..moves {
        let line = run.ask_bot().unwrap();
        run.send(&line);
    }
    run
}

fn result(mut run: Run) -> (Option<Outcome>, i64, u32) {
    let trial = play_on(&mut run, 5000, &mut |_, _| {});
    (trial.outcome, trial.score, trial.turns)
}

#[test]
fn the_table_has_each_quests_own_summary() {
    for quest in QUESTS {
        assert_eq!(quest.summary, world(quest.worlds[0].1).summary);
    }
}

#[test]
fn a_bot_takes_over_from_a_player_whether_or_not_it_watched() {
    for (name, world) in with_bots() {
        for (seed, has_watched) in [(1, true), (2, false), (3, true), (4, false)] {
            let mut run = start(&world, seed);
            if has_watched {
                run.add_bot("careful").unwrap();
            }
            for _ in 0..8 {
                // Its advice is asked, and then not taken.
                run.ask_bot();
                run.send("hint. yes");
            }
            if !has_watched {
                run.add_bot("careful").unwrap();
            }
            assert!(run.game().turn() > 0 && result(run).0.is_some(), "{name}, seed {seed}");
        }
    }
}

#[test]
fn a_fork_shows_the_same_game_and_leaves_the_original_alone() {
    for (name, world) in with_bots() {
        let run = begun(&world, 5, 12);
        let fork = run.fork(99).unwrap();
        assert_eq!(fork.game().view(), run.game().view(), "{name}");
        assert_eq!(result(fork), result(run.fork(99).unwrap()), "{name}");
        assert_eq!(result(run), result(begun(&world, 5, 12)), "{name}");
    }
}

#[test]
fn forks_come_out_differently_wherever_dice_are_rolled() {
    for (name, world) in with_bots() {
        let mut run = start(&world, 5);
        run.add_bot("reckless").unwrap();
        let first = result(run.fork(0).unwrap());
        assert_eq!((1..8).any(|luck| result(run.fork(luck).unwrap()) != first), name != "realm", "{name}");
    }
}

#[test]
fn a_game_without_its_prose_is_the_same_game() {
    for (name, world) in shipped().filter(|(name, _)| *name != "wilds").map(|&(name, text)| (name, world(text))) {
        for (level, seed) in world.levels.iter().zip(1..) {
            let deal = || Run::start(&world, Setup { level: level.name.clone(), seed, ..Setup::default() }).unwrap();
            for style in deal().game().bots() {
                let [mut told, mut silent] = [deal(), deal()];
                [&mut told, &mut silent].into_iter().for_each(|run| run.add_bot(style).unwrap());
                let trials = [play_on(&mut told, 300, &mut |_, _| {}), play_out(silent, 300, &|| true)];
                let [told, silent] = trials.map(|trial| (trial.outcome, trial.score, trial.turns, trial.commands));
                assert_eq!(told, silent, "{name}, {}, {style}", level.name);
            }
        }
    }
}

/// The review judges a move on what the player could know, so its games must look just like the real one.
#[test]
fn a_game_with_the_unseen_dealt_again_looks_the_same_and_is_another() {
    let mut judged = 0;
    for (name, world) in shipped().map(|&(name, text)| (name, world(text))) {
        for (level, seed) in world.levels.iter().zip(1..) {
            let setup = Setup { level: level.name.clone(), seed, ..Setup::default() };
            let mut run = Run::start(&world, setup.clone()).unwrap();
            if run.redeal_unseen(0).is_none() {
                continue;
            }
            run.add_bot("careful").unwrap();
            let mut truths = std::collections::BTreeSet::new();
            for luck in 0..60 {
                if run.game().is_over() {
                    break;
                }
                let other = run.redeal_unseen(luck).unwrap();
                let is_raving = serde_json::json!(run.game().view())["status"]["hallucinating"].as_i64() > Some(0);
                if !is_raving {
                    assert_eq!(other.game().view(), run.game().view(), "{name}, {}, move {luck}", level.name);
                }
                assert!(Run::restore(&world, setup.clone(), &other.snapshot().unwrap()).is_ok(), "{name}, move {luck}");
                let words = run.game().situation() + &run.game().truth().unwrap_or_default();
                assert_eq!(fault_in(&words), None, "{words:?}");
                truths.insert(other.game().truth() != run.game().truth());
                let line = run.ask_bot().unwrap();
                run.send(&line);
            }
            assert!(name != "classic" || truths.contains(&true), "{name}, {}", level.name);
            judged += 1;
        }
    }
    assert!(judged >= 15, "{judged}");
}

#[test]
fn the_last_deed_of_a_run_is_its_ending_and_every_deed_survives_the_log() {
    for (name, world) in with_bots() {
        let (mut run, mut deeds) = (begun(&world, 2, 0), Vec::new());
        while !run.game().is_over() {
            let line = run.ask_bot().unwrap();
            run.send(&line);
            deeds.extend_from_slice(run.deeds());
        }
        assert!(deeds.len() > 3, "{name}");
        assert_eq!(deeds.last(), run.game().ending().map(Deed::from).as_ref(), "{name}");
        assert_eq!(serde_json::from_str::<Vec<Deed>>(&serde_json::to_string(&deeds).unwrap()).unwrap(), deeds);
    }
}

/// The first fault in one paragraph. Commands, and the player's words in quotes, are not prose.
fn fault_in(text: &str) -> Option<&'static str> {
    let outside = |text: &str, mark: char| text.split(mark).step_by(2).collect::<Vec<_>>().join("X");
    let prose = outside(&outside(text, '`'), '"');
    let words: Vec<&str> = prose.split(' ').collect();
    let any_pair = |is_wrong: fn(&str, &str) -> bool| words.windows(2).any(|pair| is_wrong(pair[0], pair[1]));
    let faults = [
        (any_pair(|one, next| one == "a" && has_a_vowel_sound(next)), "`a` before a vowel"),
        (any_pair(|one, next| one == "an" && next.starts_with(char::is_lowercase) && !has_a_vowel_sound(next)), "`an`"),
        (any_pair(|one, next| matches!(one, "1" | "one") && is_a_counted_plural(next)), "one of a plural"),
        (prose.contains("  ") || prose.contains(" ,") || prose.contains(" ."), "a stray space"),
        (text.matches('`').count() % 2 == 1 || prose.contains(['<', '{', '}']), "stray markup"),
        (prose.contains(char::is_control) || prose.contains("&amp"), "stray markup"),
    ];
    faults.into_iter().find_map(|(is_found, fault)| is_found.then_some(fault))
}

fn has_a_vowel_sound(word: &str) -> bool {
    let sounds_like_y = ["uni", "use", "one", "eu"].iter().any(|start| word.starts_with(start));
    (word.starts_with(['a', 'e', 'i', 'o', 'u']) && !sounds_like_y)
        || word.starts_with("hour")
        || word.starts_with("honest")
}

fn is_a_counted_plural(word: &str) -> bool {
    const PLURALS: &str = "pieces paces turns axes potions doors trolls monsters treasures kills squares days hours \
        maps blows times rooms places uses steps secrets domains holes";
    PLURALS.split(' ').any(|plural| plural == word.trim_end_matches(['.', ',', ';', ':']))
}

#[test]
fn the_prose_check_finds_each_kind_of_fault() {
    for text in ["You see a axe.", "an troll", "1 pieces.", "two  spaces", "a <b>tag", "Try `go", "go {}"] {
        assert!(fault_in(text).is_some(), "{text}");
    }
    assert_eq!(fault_in("An hour with a unicorn. Try `take a axe`."), None);
}

fn check_prose(blocks: &[Block], line: &str) {
    for block in blocks {
        let texts = match block {
            Block::Prose(prose) => vec![prose.text()],
            Block::List(rows) => rows.iter().map(|(_, meaning)| meaning.text()).collect(),
            Block::Picture(picture) => return check_prose(&picture.words, line),
        };
        for text in texts {
            assert_eq!(fault_in(text), None, "`{line}` gave: {text}");
        }
    }
}

/// Any verb, with some of the words that complete any verb just now.
fn random_line(run: &Run, dice: &mut Dice) -> String {
    const EXTRAS: [&str; 16] = [
        "all", "it", "2", "far", "north", "back", "home", "door", "gold", "potion", "monster", "40", "75%", "map",
        "9999", "wombat",
    ];
    let verbs = run.game().grammar().names();
    let verb = dice.pick(&verbs).copied().unwrap_or_default();
    let mut noun = |of: &str| {
        let lines = run.complete(&format!("{of} "));
        let known = dice.pick(&lines).map(|line| line[of.len()..].trim().to_owned());
        known.filter(|_| !dice.one_in(4)).unwrap_or_else(|| EXTRAS[dice.below(EXTRAS.len())].to_owned())
    };
    let [own, seen, other] = [verb, "examine", "examine"].map(&mut noun);
    match dice.below(8) {
        0 => verb.to_owned(),
        1..4 => format!("{verb} {own}"),
        4..6 => format!("{verb} {seen}"),
        6 => format!("{verb} {seen} {} {other}", ["at", "on", "with", "and"][dice.below(4)]),
        _ => ["yes", "again", "hint", "score", &seen][dice.below(5)].to_owned(),
    }
}

/// A bot keeps each game moving, so that the random lines are tried in many places.
#[test]
fn random_play_is_answered_in_good_english() {
    let odd_worlds = [include_str!("../tests/mazes/menagerie.toml"), include_str!("../tests/mazes/circus.toml")];
    for world in shipped().map(|&(_, text)| text).chain(odd_worlds).map(world) {
        for (seed, level) in (0..16).zip(world.levels.iter().cycle()) {
            let mut run = Run::start(&world, Setup { seed, level: level.name.clone(), ..Setup::default() }).unwrap();
            let (mut dice, _) = (Dice::new(seed, &[]), run.add_bot(["careful", "reckless"][seed as usize % 2]));
            check_prose(&run.game().opening().blocks, "the opening");
            for _ in 0..250 {
                let line = run.ask_bot().filter(|_| dice.one_in(3)).unwrap_or_else(|| random_line(&run, &mut dice));
                let reply = run.send(&line);
                assert!(!reply.text().trim().is_empty() || !reply.requests.is_empty(), "`{line}` had no reply");
                check_prose(&reply.blocks, &line);
                if run.game().is_over() {
                    break;
                }
            }
            run.send("abandon run");
            let ending = run.game().ending().unwrap();
            let told = [ending.cause, ending.lesson].into_iter().chain(ending.secrets).map(Block::prose);
            check_prose(&Vec::from_iter(told), "the ending");
        }
    }
}
