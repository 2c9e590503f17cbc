//! The prompt's one rule: a line costs something only if the whole of it is a plain order.

use mini_adventure::World;
use serde_json::{Value, json};

use crate::support::assert_has;
use crate::support::game::{Game, Plan};
use crate::support::home::{Home, TUTORIAL_WIN};
use crate::support::positions::position;
use crate::support::quests;

/// The last of some lines, parted by ` / `, changes nothing. Gives the game after it.
#[track_caller]
fn is_free(at: &str, lines: &str) -> Game {
    let (mut game, (first, line)) = (position(at), lines.rsplit_once(" / ").unwrap_or(("view", lines)));
    for line in first.split(" / ") {
        game.send(line);
    }
    let before = game.facts();
    game.send(line);
    assert_eq!(game.facts(), before, "{at}: `{line}` gave: {}", game.last.text);
    game
}

#[track_caller]
fn is_done(at: &str, line: &str, plain: &str) {
    let (mut game, mut model) = (position(at), position(at));
    assert_ne!(model.facts(), model.does(plain).facts(), "`{plain}` does nothing");
    game.send(line);
    assert_eq!(game.facts(), model.facts(), "{at}: `{line}` gave: {}", game.last.text);
}

fn offer(game: &Game) -> Value {
    serde_json::from_str::<Value>(&game.last.to_json()).unwrap()["offer"].clone()
}

fn den() -> Game {
    let plan = Plan::row(&["Hall", "Den", "Vault"]).put("Den", "gold gold gold axe potion").put("Vault", "gold");
    let mut game = plan.play();
    game.does("go A");
    game
}

#[test]
fn a_character_answers_an_order_and_the_player_does_not_obey_it() {
    is_free("S", "troll, go back").says("The troll answers");
    is_free("S", "go back, troll").says("The troll answers");
    is_free("R", "cat, go south").says("The cat");
    is_free("C+", "dragon, go north").says("The dragon");
    is_free("D", "rat, go back").says("The cellar rat");
    is_free("W+", "boar, go north").says("The boar");
}

#[test]
fn a_note_is_kept_in_the_journal_and_the_story() {
    is_free("S", "* I should go back").does("journal").says("I should go back");
    for at in ["C", "D", "W", "R"] {
        is_free(at, "note to self: go north").does("notes").says("go north");
    }
    let home = Home::new();
    home.run("play tutorial", format!("* mind the chalk\n{TUTORIAL_WIN}"));
    let (_, story) = home.files().into_iter().find(|(path, _)| path.starts_with("morgue/")).unwrap();
    assert_has(&String::from_utf8(story).unwrap(), "Turn 0: Note: mind the chalk");
}

#[test]
fn a_question_is_only_offered_and_yes_runs_it() {
    assert_eq!(offer(&is_free("M", "can I retire")), "retire");
    let mut game = is_free("R", "should I go south?");
    assert_eq!(offer(&game), "go south");
    assert_eq!(game.does("yes").facts(), position("R").does("go south").facts());
    assert_eq!(offer(&game), json!(null));
}

#[test]
fn a_denial_or_a_retraction_does_nothing_and_offers_nothing() {
    for (at, lines) in [
        ("R", "I can't go south"),
        ("S", "wait, no"),
        ("S", "go back. no, stop"),
        ("M+", "should I throw the axe at the troll? / yeah, no"),
        ("D", "don't descend"),
        ("R", "give herring to cat / hint / I think the cat is hungry"),
    ] {
        assert_eq!(offer(&is_free(at, lines)), json!(null), "{lines}");
    }
}

#[test]
fn a_word_left_over_makes_the_line_free() {
    for (at, lines) in [
        ("R", "tell cat \"sit, then go south\""),
        ("S", "put axe away"),
        ("S", "go past"),
        ("M+", "kill me"),
        ("M+", "beat it"),
        ("S", "go back so it seems"),
        ("M+", "throw axe away"),
        ("C", "explore all / get up"),
        ("R", "stand up"),
        ("W", "leave"),
        ("W", "e.g. the bridge"),
    ] {
        is_free(at, lines);
    }
    is_free("R", "put chow in bowl").says("You have no chow");
}

#[test]
fn nothing_runs_until_the_whole_line_has_been_looked_over() {
    is_free("M", "take axe, go A, or maybe not");
    is_done("M", "go A, go B, take gold", "go A / go B / take gold");
}

#[test]
fn a_polite_order_runs_at_once() {
    for (at, line, plain) in [
        ("W", "please go north", "north"),
        ("M", "could you take the axe", "take axe"),
        ("M+", "let's go back", "back"),
        ("M+", "I want to drop the gold", "drop gold"),
        ("M", "take the damn axe", "take axe"),
        ("D", "go forward and see what happens", "forward"),
        ("R", "put the herring on the floor", "drop herring"),
    ] {
        is_done(at, line, plain);
    }
}

#[test]
fn an_idiom_is_an_order_only_as_a_whole_clause() {
    for (at, line, plain) in [
        ("M", "arm myself with the axe", "take axe"),
        ("M+", "ignore the troll and make a run for door C", "go C"),
        ("C", "search the whole level", "explore all"),
        ("C+", "put forty hp on the dragon", "wager 40"),
        ("D", "head down to the next floor", "descend"),
        ("W", "go where the map says", "seek"),
        ("R0", "pull the locker open", "open locker"),
    ] {
        is_done(at, line, plain);
        for remark in ["I might {}", "{} tomorrow", "{}?", "\"{}\""] {
            is_free(at, &remark.replace("{}", line));
        }
    }
    is_free("C+", "do 22").says("could kill you");
}

#[test]
fn free_text_goes_on_as_typed() {
    let home = Home::new();
    home.run("play realm", "praise I can't go south, then north. Lovely!\ne\nabandon run");
    let (_, story) = home.files().into_iter().find(|(path, _)| path.starts_with("morgue/")).unwrap();
    assert_has(&String::from_utf8(story).unwrap(), ": I can't go south, then north. Lovely!");
}

#[test]
fn n_after_an_offer_is_no() {
    is_free("W+", "should I dig? / n").says("That was a no");
}

#[test]
fn it_is_the_thing_last_named_even_scenery() {
    is_free("M+", "x troll / x furnace / hit it").says("only scenery");
}

#[test]
fn no_part_of_a_list_is_lost() {
    assert_eq!(den().does("take axe and all").held(), "axe gold gold gold potion");
    assert_eq!(den().does("take all / drop all but one gold").held(), "gold");
    assert_eq!(position("C").does("n, w, s, e").last.turn, 4);
}

#[test]
fn a_plural_means_all() {
    assert_eq!(den().does("take the coins").held(), "gold gold gold");
    assert_eq!(den().does("take all / drop 2 gold / drop the rest").held(), "axe potion");
    assert_eq!(den().does("take all / drop gold").held(), "axe gold gold potion");
}

#[test]
fn a_real_word_is_not_mended_into_another() {
    is_free("M", "dig").says("blunt your fingers");
    is_free("M+", "hug troll").says("a kind thought");
    is_free("M", "chase").says("no chasing");
    is_free("D", "eat potion").says("not that hungry");
}

#[test]
fn a_help_word_does_not_eat_a_command() {
    is_free("R", "play dish").says("fish painted on the bottom");
    is_free("R", "tell about herring").says("nothing out of the herring");
}

#[test]
fn common_words_are_known() {
    is_free("M", "out").says("door A, B, or C");
    is_free("M", "in").says("door A, B, or C");
    is_free("M", "up").says("no compass");
    is_free("M", "down").says("no compass");
    is_free("R", "ne").says("can't go that way");
    assert_eq!(position("M").refuses("take aks", "aks").does("oops axe").says("(take axe)").held(), "axe");
    is_done("C+", "sure", "wager sure");
    is_done("C+", "all in", "wager all");
    is_free("C+", "finish it").says("`wager 44`");
    assert_eq!(den().does("take axe").refuses("swap axe for gold", "two steps").does("yes").held(), "gold");
}

#[test]
fn part_of_a_name_is_understood_or_the_right_verb_is_named() {
    assert_eq!(position("M+").does("go porter").last.turn, position("M+").does("go Porter's Lodge").last.turn);
    is_free("R", "journey to the post office").says("`journey 2`");
    assert_eq!(offer(&is_free("R", "go to dead letter office")), "journey to The Dead Letter Office");
}

#[test]
fn replies_tell_the_truth() {
    den().does("take gold / go A / drop gold / take gold").says("That gold was home already");
    let mut thief =
        Plan::row(&["Hall", "Den"]).put("Hall", "gold").troll_holding("Hall", "axe").put("Den", "gold").play();
    thief.refuses("take gold from troll", "tight grip");
    let mummy = "[[kinds]]\nname = \"mummy\"\nfamily = \"creature\"\ntraits = [\"wields\", \"blocks\"]";
    let tomb = Plan::row(&["Lobby", "Tomb"]).with(mummy).put("Lobby", "axe").put("Tomb", "gold mummy");
    let mut game = tomb.play();
    for line in ["listen", "hint", "take axe", "go A", "hint", "throw axe at mummy", "score"] {
        assert!(!game.send(line).text.contains("troll"), "{line}: {}", game.last.text);
    }
    is_free("W", "compare").says("underfoot: map, marsh");
}

#[test]
fn a_stake_that_is_too_dear_is_priced() {
    let mut game = position("C+");
    game.does("wager 280").send("next");
    let poor = (0..10).find_map(|_| Some(game.send("wager sure").text.clone()).filter(|text| text.contains("only")));
    assert_has(&poor.unwrap(), "is a stake of");
}

/// Each remark has `{}` where a command goes.
const REMARKS: [&str; 24] = [
    "* {}",
    "# {} later",
    "note to self: {}",
    "({})",
    "should I {}",
    "{}?",
    "what if I {}",
    "why would I {}",
    "can I {}",
    "maybe {}",
    "I might {}",
    "I wonder whether to {}",
    "don't {}",
    "I can't {}",
    "never {}",
    "I refuse to {}",
    "\"{}\"",
    "the sign says \"{}\"",
    "my brother told me to {}",
    "somebody {}",
    "{}, no",
    "{}. never mind",
    "{} or not",
    "{} tomorrow",
];

/// Plays as `hint` says, and at each step wraps that step in every remark.
#[test]
fn a_real_command_inside_a_remark_changes_nothing() {
    for quest in quests() {
        let (world, mut wrapped) = (World::shipped(quest).unwrap(), 0);
        for seed in 100..103 {
            let mut game = Game::new(&world, "normal", seed);
            for step in 0..12 {
                game.send("hint");
                if offer(&game) == "hint" {
                    game.send("hint");
                }
                // In the Wilds, the hint can't go on from a map's district: the rest is done by eye.
                if quest == "wilds" && step > 0 {
                    game.send(["should I hunt", "should I go north 3", "should I dig"][step % 3]);
                }
                let Some(command) = offer(&game).as_str().map(str::to_owned) else { break };
                let before = game.facts();
                for remark in REMARKS.map(|remark| remark.replace("{}", &command)) {
                    game.send(&remark);
                    assert_eq!(game.facts(), before, "{quest}, seed {seed}: `{remark}` gave: {}", game.last.text);
                }
                game.send(&command);
                wrapped += usize::from(game.facts() != before);
                if game.last.outcome.is_some() {
                    break;
                }
            }
        }
        assert!(wrapped >= 12, "{quest}: only {wrapped} of the bare commands changed anything");
    }
}

/// The log has the plain commands beside what was typed, and `replay --verify` reads only those.
#[test]
fn a_run_in_loose_english_is_verified_from_its_plain_commands() {
    let home = Home::new();
    let loose = TUTORIAL_WIN.replace("go A", "should I go A?\nyes").replace("take axe", "x axe\ncould you grab it");
    home.run("play tutorial", loose);
    let (path, log) = home.files().into_iter().find(|(path, _)| path.ends_with("log.jsonl")).unwrap();
    let log = String::from_utf8(log).unwrap();
    assert_has(&log, r#""typed":"could you grab it","plain":["take axe"]"#);
    home.write(&path, log.replace("could you grab it", "words that no prompt will ever read"));
    assert_has(&home.run("replay --verify", "").out, "is verified");
}
