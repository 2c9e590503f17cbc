//! A small puzzle for an author to start from. The seed chooses its setting.

use crate::engine::play::Dice;

const TEMPLATE: &str = include_str!("starter.toml");
const STARTER_DICE: u64 = 1;

const BLANKS: [&str; 8] = ["TITLE", "PRIZE", "OUTSIDE", "STORE", "INSIDE", "TOOL", "OBSTACLE", "GUARD"];
const SETTINGS: [[&str; 8]; 3] = [
    ["The Mayor's Trombone", "trombone", "Market Square", "Cart Shed", "Town Hall", "crowbar", "shutter", "clerk"],
    ["The Prize Marrow", "marrow", "Allotment", "Potting Shed", "Show Tent", "trowel", "gate", "judge"],
    ["The Captain's Teapot", "teapot", "Quay", "Net Loft", "Cabin", "boathook", "hatch", "parrot"],
];

pub(crate) fn starter(seed: u64) -> String {
    let setting = SETTINGS[Dice::new(seed, &[STARTER_DICE]).below(SETTINGS.len())];
    BLANKS.iter().zip(setting).fold(TEMPLATE.to_owned(), |text, (blank, word)| text.replace(blank, word))
}
