//! Text that follows the flags: "A winch with {wound: its crank on | a bare spindle}."

use super::{Bits, Domain, bit};
use crate::engine::prompt::key;
use crate::engine::text::clip;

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

/// What people put between two wordings when they have forgotten the bar.
const NOT_BARS: [&str; 7] = [" or ", " else ", "/", "\\", ";", ":", "¦"];

/// The first choice in `text` that is probably not what its author meant: what a player would read, and how to write it.
pub(super) fn slip_in(text: &str) -> Option<(String, String)> {
    text.match_indices('{').find_map(|(at, _)| {
        let (before, rest) = (&text[..at], &text[at + 1..]);
        let (inside, after) = rest.split_once('}').unwrap_or((rest, ""));
        // Only the choice's own sentence is shown.
        let before = before.rsplit(['.', '!', '?', '}', '\n']).next().unwrap_or_default().trim_start();
        let after = after.split_inclusive(['.', '!', '?']).next().filter(|it| !it.contains('{')).unwrap_or_default();
        let reads = |wording: &str| format!("\"{}\"", clip(join(before, wording.trim(), after).trim(), 100));
        let as_it_stands = || format!("players will read {}, braces and all", reads(&format!("{{{inside}}}")));
        let rewritten = |flag: &str, set: &str, unset: &str| {
            let [flag, set, unset] = [flag, set, unset].map(str::trim);
            format!(
                "write {{{flag}: {set} | {unset}}}, for {} when \"{flag}\" is set and {} when not",
                reads(set),
                reads(unset)
            )
        };
        match (inside.split_once(':'), inside.split_once('|')) {
            _ if !rest.contains('}') || inside.contains('{') => inside
                .contains([':', '|'])
                .then(|| ("this choice of wordings is never closed".to_owned(), "end it with }".to_owned())),
            (None, Some((first, unset))) => {
                let (flag, set) = first.trim().split_once(' ').unwrap_or(("FLAG", first));
                Some((format!("this choice has no colon, so {}", as_it_stands()), rewritten(flag, set, unset)))
            }
            (Some((flag, only)), None) => {
                let comma = (!only.trim_end().ends_with(['.', '!', '?'])).then_some(",");
                let (set, unset) = NOT_BARS.into_iter().chain(comma).find_map(|mark| only.split_once(mark))?;
                let told =
                    format!("this choice has no bar, so players will read {} or else {}", reads(only), reads(""));
                Some((told, rewritten(flag, set, unset) + "; if one wording is meant, end it with |}"))
            }
            (Some(_), Some((_, unset))) if unset.contains('|') => Some((
                format!("this choice has more than two wordings, so players may read {}", reads(unset)),
                "keep one for when the flag is set, and one for when it is not".to_owned(),
            )),
            _ => None,
        }
    })
}

/// A wording that is empty takes the space before it too.
fn join(before: &str, wording: &str, after: &str) -> String {
    [if wording.is_empty() { before.trim_end_matches(' ') } else { before }, wording, after].concat()
}

impl Domain {
    pub(super) fn worded(&self, mut text: &str, flags: Bits) -> String {
        let mut worded = String::new();
        while let Some((before, flag, wordings, after)) = choice(text) {
            let is_set = self.flags.iter().position(|name| *name == key(flag)).is_some_and(|nth| flags & bit(nth) != 0);
            worded += &join(before, wordings[usize::from(is_set)], "");
            text = after;
        }
        worded + text
    }
}
