//! The same words mean the same in all five quests.

use mini_adventure::{Outcome, World};

use crate::support::assert_has;
use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::quests;

fn each_quest() -> impl Iterator<Item = (&'static str, Game)> {
    let deal = |name| (name, Game::new(&World::shipped(name).unwrap(), "normal", 1));
    quests().into_iter().map(deal)
}

#[test]
fn looking_is_understood_and_free() {
    let lines =
        "look|l|view||x door|examine|where|inventory|i|map|journal|score|status|scroe|hint|help|help score|?|keys";
    for (quest, mut game) in each_quest() {
        let before = game.facts();
        for line in lines.split('|') {
            let reply = game.send(line).clone();
            assert!(reply.ok || line == "x door", "{quest}: {line}: {}", reply.text);
            assert_eq!(game.facts(), before, "{quest}: {line}");
        }
        game.does("score").says("Turn 0. ").says("  Score: ");
        game.does("help score").says("how your score adds up");
    }
}

/// A word that is in no quest shows what not being known looks like.
#[test]
fn a_verb_of_one_quest_is_known_to_all() {
    for quest in quests() {
        let world = World::shipped(quest).unwrap();
        let reply_to = |line: &str| Game::new(&world, "normal", 1).send(line).text.clone();
        let unknown = reply_to("frobnicate");
        assert_has(&unknown, "\"frobnicate\"");
        for line in "wait|z|rest|back|go back|exit|fight|attack|retire|take|drop|north|n|undo|save|give up".split('|') {
            let (text, verb) = (reply_to(line), line.split(' ').next().unwrap());
            // A word that is not known is quoted back, or else mended into another.
            assert!(!text.contains(&format!("\"{verb}\"")) && !text.contains("I tried"), "{quest}: {line}: {text}");
            assert!(text != unknown.replace("frobnicate", verb) && text != reply_to("help"), "{quest}: {line}: {text}");
        }
    }
}

#[test]
fn exit_costs_nothing_at_the_start_and_points_to_quit() {
    for (_, mut game) in each_quest() {
        game.refuses("exit", "`quit`");
    }
}

#[test]
fn yes_follows_a_hint() {
    for (quest, mut game) in each_quest() {
        game.does("hint / yes / hint / yes");
        assert!(game.last.turn > 0, "{quest}");
    }
}

#[test]
fn n_after_an_offer_is_no_and_a_second_one_is_north() {
    for (quest, mut game) in each_quest() {
        assert_eq!(game.does("hint / n").last.turn, 0, "{quest}");
        let has_north = !matches!(quest, "classic" | "descent" | "tour");
        assert_eq!(game.send("n").turn, u32::from(has_north), "{quest}");
    }
}

#[test]
fn only_the_whole_phrase_abandons_and_it_halves_the_score() {
    for (quest, mut game) in each_quest() {
        let watched = Home::new().run(&format!("simulate {quest} --seed 1 --watch"), "").out;
        let mut lines = watched.lines().filter_map(|line| line.strip_prefix("Player> "));
        while game.last.score < 100 {
            game.send(lines.next().unwrap());
        }
        let before = game.last.score;
        game.does("abandon").send("yes");
        assert_eq!(game.last.outcome, None, "{quest}");
        let last = &game.does("abandon run").last;
        assert_eq!((last.outcome, last.score), (Some(Outcome::Abandoned), before / 2), "{quest}");
    }
}
