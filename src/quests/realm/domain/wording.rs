//! Text that follows the flags: "A winch with {wound: its crank on | a bare spindle}."

use super::{Bits, Domain, bit};
use crate::engine::prompt::key;

/// The first choice in `text`: what is before it, its flag, its two wordings, and what is after it.
fn choice(text: &str) -> Option<(&str, &str, [&str; 2], &str)> {
    let (before, rest) = text.split_once('{')?;
    let (inside, after) = rest.split_once('}')?;
    let (flag, wordings) = inside.split_once(':')?;
    let (set, unset) = wordings.split_once('|').unwrap_or((wordings, ""));
    Some((before, flag, [unset.trim(), set.trim()], after))
}

pub(super) fn flags_in(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(choice(text), |&(.., after)| choice(after)).map(|(_, flag, ..)| flag)
}

impl Domain {
    pub(super) fn worded(&self, mut text: &str, flags: Bits) -> String {
        let mut worded = String::new();
        while let Some((before, flag, wordings, after)) = choice(text) {
            let is_set = self.flags.iter().position(|name| *name == key(flag)).is_some_and(|nth| flags & bit(nth) != 0);
            let wording = wordings[usize::from(is_set)];
            worded.extend([if wording.is_empty() { before.trim_end_matches(' ') } else { before }, wording]);
            text = after;
        }
        worded + text
    }
}
