//! The eight points of the compass, for the quests that are walked by them.

use std::borrow::Cow;

/// Clockwise from north, with each one's step across and down.
pub(crate) const COMPASS: [(&str, isize, isize); 8] = [
    ("north", 0, -1),
    ("northeast", 1, -1),
    ("east", 1, 0),
    ("southeast", 1, 1),
    ("south", 0, 1),
    ("southwest", -1, 1),
    ("west", -1, 0),
    ("northwest", -1, -1),
];
const SHORT: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/// "northeast", "north east", "northeastwards" or "ne".
pub(crate) fn direction(phrase: &str) -> Option<usize> {
    let joined: Cow<str> = if phrase.contains(' ') { phrase.replace(' ', "").into() } else { phrase.into() };
    let joined = joined.strip_suffix("wards").or(joined.strip_suffix("ward")).unwrap_or(&joined);
    COMPASS.iter().position(|&(name, ..)| name == joined).or(SHORT.iter().position(|&short| short == phrase))
}

/// A direction as someone looking at a screen would give it.
pub(crate) fn pointing(word: &str) -> Option<usize> {
    ["up", "right", "down", "left"].iter().position(|&way| way == word).map(|nth| 2 * nth)
}

/// The nearest point. Nothing, for no distance at all.
pub(crate) fn bearing(across: isize, down: isize) -> Option<&'static str> {
    let lean = |along: isize, other: isize| if 5 * along.abs() > 2 * other.abs() { along.signum() } else { 0 };
    COMPASS.iter().find(|&&(_, x, y)| (x, y) == (lean(across, down), lean(down, across))).map(|&(name, ..)| name)
}
