//! Spells out a player's own words.

use std::collections::BTreeMap;

use crate::engine::play::LONGEST_LINE;
use crate::engine::prompt::note_in;
use crate::store::alias_key;

type Aliases = BTreeMap<String, String>;

const JOINTS: [char; 2] = ['.', ';'];

pub(super) fn is_one(word: &str, aliases: &Aliases) -> bool {
    aliases.contains_key(&alias_key(word))
}

/// `line`, with an alias spelt out wherever one begins a command; or nothing, if it has none.
///
/// With `k` for `take axe`, "k then go k" is "take axe then go k". An alias is not looked for inside another, so none can loop.
/// Notes, quoted speech and the making of an alias are left as they are.
pub(crate) fn expand(line: &str, aliases: &Aliases) -> Option<String> {
    if aliases.is_empty() || note_in(line).is_some() {
        return None;
    }
    let (mut meant, mut begins_a_command, mut is_verbatim, mut has_changed) = (String::new(), true, false, false);
    for piece in line.split_inclusive([' ', JOINTS[0], JOINTS[1]]) {
        let word = piece.trim_end_matches([' ', JOINTS[0], JOINTS[1]]);
        let is_first = begins_a_command && !is_verbatim && meant.len() <= 4 * LONGEST_LINE;
        let meaning = is_first.then(|| aliases.get(&alias_key(word))).flatten().filter(|_| !word.is_empty());
        meant.extend([meaning.map_or(word, String::as_str), &piece[word.len()..]]);
        has_changed |= meaning.is_some();
        is_verbatim |= word.contains(['"', '“']) || (is_first && word.eq_ignore_ascii_case("alias"));
        begins_a_command =
            piece.ends_with(JOINTS) || word.eq_ignore_ascii_case("then") || (begins_a_command && word.is_empty());
    }
    has_changed.then_some(meant)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_first_word_of_a_command_is_spelt_out() {
        let aliases = [("k", "take axe"), ("t", "take"), ("loop", "loop k")].map(|(a, b)| (a.to_owned(), b.to_owned()));
        for (line, meant) in [
            ("K", Some("take axe")),
            ("  t gold", Some("  take gold")),
            ("k then go k", Some("take axe then go k")),
            ("go A.k; t all", Some("go A.take axe; take all")),
            ("loop", Some("loop k")),
            ("go k", None),
            ("keep", None),
            ("* a note. k", None),
            ("say \"sit. k\"", None),
            ("alias x go A. k", None),
        ] {
            assert_eq!(super::expand(line, &aliases.clone().into()).as_deref(), meant, "{line}");
        }
    }
}
