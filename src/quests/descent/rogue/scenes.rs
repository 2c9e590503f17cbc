//! Each rule of position, in a passage that is set by hand.

use super::Delve;
use super::board::Board;
use super::dials::Dials;
use super::properties::on_floor;
use crate::engine::play::{Dice, Draw, Outcome, Probe};
use crate::engine::prompt::Memory;
use crate::quests::descent::state::Way;

struct Scene(Probe<Delve>);

/// The squares from the back, parted by commas. Each is empty, or has "you" or a monster; "^" adds spikes, and ">" the
/// stairs. A monster with "!" is ready. "drop" at the end makes that one a drop. No kit or twist counts, and the player has 12 hp.
fn scene(squares: &str) -> Scene {
    let mut game = on_floor(1, 1, 2);
    game.dials = Dials { health: 12, ..Dials::of(&Draw::default(), None) };
    game.equip();
    let squares: Vec<&str> = squares.split(',').map(str::trim).collect();
    let has_a_drop = squares.last() == Some(&"drop");
    let (length, start) = (squares.len() - usize::from(has_a_drop), squares.iter().position(|it| it.contains("you")));
    let hero = game.state.board.hero;
    let mut board = Board { length, drops: [has_a_drop, false], stairs: Some(0), torch: 20, hero, ..Board::default() };
    board.hero.square = start.unwrap();
    for (square, text) in squares.into_iter().enumerate().take(length) {
        board.spikes[square] = text.contains('^');
        board.stairs = text.contains('>').then_some(square).or(board.stairs);
        let name = text.trim_matches(['^', '>', '!']);
        if let Some(kind) = game.tables().cast.iter().position(|it| it.name == name) {
            let facing = Way::between(square, board.hero.square);
            let mut monster = game.monster(kind, facing, &game.dials, &mut Dice::new(0, &[]));
            monster.is_ready |= text.contains('!');
            board.monsters[square] = Some(monster);
            if game.tables().cast[kind].is_a_guardian {
                board.pattern = game.tables().cast[kind].manner.pattern();
            }
        }
    }
    game.state.board = board;
    Scene(Probe::new(game))
}

impl Scene {
    #[track_caller]
    fn does(&mut self, line: &str, words: &str) -> &mut Self {
        let reply = self.0.send(line, &mut Memory::default());
        assert!(!reply.refused && reply.text().contains(words), "`{line}`: {}", reply.text());
        self
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, words: &str) -> &mut Self {
        let (before, reply) = (self.0.state.clone(), self.0.send(line, &mut Memory::default()));
        assert!(reply.refused && reply.text().contains(words) && self.0.state == before, "`{line}`: {}", reply.text());
        self
    }

    /// The player's hit points and breath, and each monster's hit points from the back.
    fn figures(&self) -> (i64, i64, Vec<i64>) {
        let board = &self.0.state.board;
        (board.hero.hp, board.hero.breath, board.standing().map(|(_, it)| it.hp).collect())
    }
}

#[test]
fn an_attack_lands_on_whoever_is_in_the_way_after_the_players_move() {
    let passage = ", jelly, you, goblin!, ,";
    assert_eq!(scene(passage).does("forward", "clubs you, for 2").figures(), (10, 2, vec![5, 2]));
    assert_eq!(scene(passage).does("swap with the goblin", "clubs the jelly").figures(), (12, 1, vec![3, 4]));
    assert_eq!(scene(", , you, goblin!, ,").does("back", "You step back").figures(), (12, 2, vec![4]));
    assert_eq!(scene(", , you, kobold!, ,").does("back", "spoons you").figures(), (11, 2, vec![4]));
    assert_eq!(scene(", , you, jelly!, ,").does("swap", "stings you").figures(), (11, 1, vec![5]));
}

#[test]
fn a_shove_ends_at_spikes_a_wall_a_monster_or_a_drop() {
    assert_eq!(scene("you, goblin!, ^, ,").does("shove", "spikes").figures(), (12, 1, vec![1]));
    assert_eq!(scene("you, goblin!, ").does("push goblin", "the wall").figures(), (12, 1, vec![3]));
    assert_eq!(scene("you, goblin!, , jelly").does("shove", "crashes into the jelly").figures(), (12, 1, vec![3, 4]));
    let mut fall = scene("you, ogre!, , drop");
    assert_eq!(fall.does("shove the ogre off the edge", "(+60)").0.state.board.hero.outwitted, 1);
    scene("you, cave bear, , drop").refuses("shove", "too heavy");
}

#[test]
fn a_charge_that_meets_nobody_runs_off_the_edge() {
    let mut scene = scene(", goat!, you, , drop");
    assert_eq!(scene.does("swap", "charges at nobody").figures(), (12, 1, vec![]));
}

#[test]
fn a_thrust_that_falls_short_lets_the_player_close_in_unhurt() {
    let mut scene = scene(", , you, , kobold!, ,");
    scene.does("back", "lunges short");
    assert_eq!(scene.does("forward", "about to thrust").does("swap", "").figures().0, 12);
}

#[test]
fn breath_runs_out_and_a_wait_gets_one_back() {
    let mut scene = scene(", , , you, jelly, , ,");
    scene.does("swap", "").does("swap", "").refuses("shove", "out of breath").does("wait", "a breath back");
    assert_eq!(scene.figures().1, 1);
}

#[test]
fn the_doorman_is_beaten_from_behind_by_one_who_reads_its_pattern() {
    let mut scene = scene(", , , you, Doorman, , , >,");
    scene.refuses("descend", "while the Doorman stands").does("forward", "shield, for 1");
    scene.does("moves", "`swap forward`: you are unhurt").does("swap", "facing away, is about to rest");
    scene.does("back", "You hit the Doorman, for 2").does("forward", "about to step, or turn");
    assert_eq!(scene.does("back", "turns round").figures(), (12, 1, vec![9]));
}

#[test]
fn the_stairs_are_taken_only_by_a_walk_that_does_no_harm() {
    scene(", you, goblin, >").refuses("descend", "between you and the stairs");
    scene(">, , you, kobold!").refuses("descend", "would not reach the stairs unhurt");
    scene(">, , you, goblin!").does("descend", "Floor 3 of 16");
}

#[test]
fn a_fatal_move_is_refused_until_every_move_is_one() {
    let mut scene = scene("you, goblin!, ,");
    scene.0.state.board.stairs = Some(3);
    scene.0.state.board.hero.hp = 2;
    scene.refuses("forward", "That would kill you, and `shove forward` would not");
    scene.0.state.board.hero.breath = 0;
    assert_eq!(
        scene.does("view", "No move will save you").does("forward", "You die").0.state.fate,
        Some(Outcome::Died)
    );
}

#[test]
fn the_dark_ends_any_stalemate() {
    let mut scene = scene("you, , , , , , , , goblin");
    scene.0.state.board.torch = 1;
    assert_eq!(scene.does("wait", "torch is out").does("wait", "takes a bite").figures().0, 11);
}

#[test]
fn backing_away_from_a_monster_goes_away_from_it_on_either_side() {
    for (squares, end) in [(", , jelly, you, , , ,", 4), (", , , you, jelly, , ,", 2)] {
        for line in ["back away from the jelly", "step away from it"] {
            let mut scene = scene(squares);
            scene.does(line, "");
            assert_eq!(scene.0.state.board.hero.square, end, "`{line}` in {squares}");
        }
    }
}
