//! Moments from each quest, named as in `tests/meant-or-not/`.

use mini_adventure::World;

use super::game::Game;

const LADEN: &str = "take potion / take axe / go A / go B / take gold / go B / go B";
const STAND_OFF: &str = "take axe / go A / take gold / go B / go B / go B";
const BY_THE_CAT: &str = "e / take boathook / w / use boathook on creel / n";

/// Each name, with its world, level, seed and the commands that lead there.
const POSITIONS: [(&str, &str, &str, u64, &str); 10] = [
    ("M", "classic", "easy", 5, "view"),
    ("M+", "classic", "easy", 5, LADEN),
    ("S", "classic", "normal", 23, STAND_OFF),
    ("C", "contest", "normal", 1, "view"),
    ("C+", "contest", "normal", 1, "explore all / next"),
    ("D", "descent", "normal", 7, "take potion"),
    ("W", "wilds", "normal", 1, "view"),
    ("W+", "wilds", "normal", 1, "hunt"),
    ("R0", "realm", "normal", 1, "e"),
    ("R", "realm", "normal", 1, BY_THE_CAT),
];

pub(crate) fn position(name: &str) -> Game {
    static WORLDS: std::sync::LazyLock<Vec<World>> =
        std::sync::LazyLock::new(|| POSITIONS.iter().map(|position| World::shipped(position.1).unwrap()).collect());
    let nth = POSITIONS.iter().position(|position| position.0 == name).unwrap();
    let (_, _, level, seed, commands) = POSITIONS[nth];
    let mut game = Game::new(&WORLDS[nth], level, seed);
    game.does(commands);
    game
}
