//! What must hold of every deal of a `rogue` level, whatever is typed.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::MazeGame;
use super::generate::generate;
use super::model::{Fate, Maze, Sound, Trait};
use super::properties::parse;
use crate::engine::play::{GRADES, Probe, Setup};
use crate::engine::prompt::Memory;
use crate::quests::shipped;

/// A game of some maze at some grade, with one of its kits taken.
fn games() -> impl Strategy<Value = (Arc<Maze>, Setup, usize)> {
    let shipped = shipped().filter(|(_, text)| text.contains("kind = \"maze\"") && text.contains("[level.rogue]"));
    let shipped = prop::sample::select(shipped.map(|(_, text)| parse(text)).collect::<Vec<_>>());
    let generated = (5..70usize, any::<u64>()).prop_map(|(rooms, seed)| parse(&generate(rooms, seed)));
    (prop_oneof![2 => shipped, 1 => generated], 1..=GRADES, any::<u64>(), 1..=3usize).prop_map(
        |(maze, grade, seed, kit)| {
            (maze, Setup { level: "rogue".to_owned(), seed, grade: Some(grade), ..Setup::default() }, kit)
        },
    )
}

fn start((maze, setup, kit): (Arc<Maze>, Setup, usize)) -> Probe<MazeGame> {
    let mut game = Probe::new(MazeGame::new(maze, &setup, None).unwrap());
    send(&mut game, &format!("kit {kit}"));
    game
}

fn send(game: &mut Probe<MazeGame>, line: &str) -> String {
    game.send(line, &mut Memory::default()).text()
}

/// A player who wanders, dawdles, and throws things away. `?` stands for some dry room.
fn lines() -> impl Strategy<Value = Vec<(&'static str, prop::sample::Index)>> {
    let play = "go a,go b,go c,go ?,go ?,loot ?,loot ?,scout,scout,take all,take all,take gold,pay,pay,back,haul,drop axe,drop all,wait,wait,\
                wait. wait. wait. wait,wait until clear,open door,close a,throw axe at troll,throw potion at troll,drink potion";
    prop::collection::vec(
        (prop::sample::select(play.split(',').collect::<Vec<_>>()), any::<prop::sample::Index>()),
        150,
    )
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 10, ..Config::default() })]

    /// The proof's trips are typed as commands, so that the real rules judge them.
    #[test]
    fn with_no_creature_in_the_way_the_quota_can_be_brought_home(game in games()) {
        let mut game = start(game);
        send(&mut game, "drop all");
        let haul = game.proven_haul();
        game.position.state.creatures.clear();
        game.position.state.sprung = (0..game.maze.places.len()).collect();
        for &tool in &haul.tools {
            let line = format!("take {}", game.kinds[tool].name);
            send(&mut game, &line);
        }
        for (place, pieces) in haul.stops {
            let line = format!("go {}", game.maze.places[place].name);
            while game.state.player.place != place {
                let turn = game.state.turn;
                let reply = send(&mut game, &line);
                prop_assert!(game.state.turn > turn, "`{}` gave: {}", line, reply);
            }
            if game.state.fate.is_none() {
                send(&mut game, &if pieces > 0 { format!("take {pieces} gold") } else { "drop all gold".to_owned() });
            }
        }
        if game.state.fate.is_none() {
            send(&mut game, "retire");
        }
        prop_assert_eq!(game.state.fate, Some(Fate::Won));
    }

    #[test]
    fn the_way_home_is_never_cut_nobody_drowns_unwarned_and_every_troll_is_heard(game in games(), lines in lines()) {
        let (mut game, mut last_turns_reply) = (start(game), String::new());
        for (line, room) in lines {
            let rooms = [vec![game.maze.home], game.rooms_to_flood()].concat();
            let line = line.replace('?', &game.maze.places[*room.get(&rooms)].name);
            let (before, sounds) = (game.state.clone(), game.sounds());
            let reply = send(&mut game, &line);
            if game.state.fate == Some(Fate::Caught) {
                prop_assert!(line.starts_with("wait") && game.state.turn == before.turn + 1, "`{}` drowned", line);
                prop_assert!(last_turns_reply.contains("Leave now, or die"), "{}", last_turns_reply);
            }
            if game.state.fate.is_some() {
                break;
            }
            prop_assert!(game.route_to(game.maze.home).is_some(), "after `{}`: {}", line, reply);
            prop_assert!(game.state.fits(&game.maze));
            // Only a maze's own creatures can take gold that the ledger lists without its being crossed out.
            let is_overstated = |(&place, tiers): (&usize, &Vec<u8>)| tiers.len() > game.state.gold_in(place);
            prop_assert!(!game.maze.kinds.own().is_empty() || !game.state.rogue.ledger.iter().any(is_overstated), "`{}`: {}", line, reply);
            let door = game.state.came_by.filter(|_| line.len() == "go a".len() && line.starts_with("go") && game.state.turn > before.turn);
            if let Some(&(_, sound)) = sounds.iter().find(|(exit, _)| Some(exit.far_side()) == door) && !game.is_under(Trait::Invisibility) {
                prop_assert_eq!(sound == Sound::ArmedTroll, game.challenger().is_some(), "`{}`: {}", line, reply);
            }
            if game.state.turn > before.turn {
                last_turns_reply = reply;
            }
        }
    }
}
