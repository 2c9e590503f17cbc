//! Which item a player means. Names are not unique, so an id always works.

use super::markup::{escape, plain, tagged};
use super::protocol::Item;
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::{clip, resembling};

/// "match" and "matches" are the same word here.
pub(super) fn alike(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    long.strip_prefix(short).is_some_and(|end| end.is_empty() || short.len() > 2 && matches!(end, "s" | "es"))
}

pub(super) fn has_word(text: &str, word: &str) -> bool {
    text.split(' ').any(|part| alike(part, word))
}

/// The items that `phrase` could be: by id, by whole name, or by part of a name. A word from its
/// description tells one namesake from another: "iron key".
pub(super) fn among<'a>(items: &[&'a Item], phrase: &str) -> Vec<&'a Item> {
    let all = |fits: &dyn Fn(&Item) -> bool| items.iter().copied().filter(|item| fits(item)).collect::<Vec<&Item>>();
    let words: Vec<&str> = phrase.split(' ').map(|word| word.trim_start_matches('#')).collect();
    let meant: Vec<&str> = words.iter().copied().filter(|word| !is_function_word(word)).collect();
    let is_id = |item: &Item| words.iter().any(|word| word.parse().ok().is_some_and(|id| item.id == Some(id)));
    let fits = |item: &Item, slips: bool| {
        let name = key(&item.name);
        let in_name = |word: &&str| has_word(&name, word) || slips && !resembling(word, name.split(' ')).is_empty();
        (meant.iter().any(in_name) || is_id(item))
            && meant
                .iter()
                .all(|word| in_name(word) || word.starts_with('#') || has_word(&key(&plain(&item.description)), word))
    };
    let tries: [&dyn Fn(&Item) -> bool; 4] = [
        &|item| is_id(item) && fits(item, false),
        &|item| key(&item.name) == phrase,
        &|item| fits(item, false),
        &|item| fits(item, true),
    ];
    let is_numbered = words.iter().any(|word| word.parse::<i64>().is_ok());
    tries.into_iter().take(if is_numbered { 2 } else { 4 }).map(all).find(|found| !found.is_empty()).unwrap_or_default()
}

/// An item's name with its id, as markup.
pub(super) fn numbered(item: &Item) -> String {
    tagged(&item.name, item.id.unwrap_or_default())
}

/// Asks which of some namesakes is meant.
pub(super) fn which(verb: &str, items: &[&Item]) -> String {
    let row = |item: &&Item| {
        let description = plain(&item.description);
        let gist = description.split_inclusive(". ").next().unwrap_or_default().trim_end();
        format!("<li>{}: {}</li>", numbered(item), escape(&clip(gist, 90)))
    };
    let example = items.first().and_then(|item| item.id).unwrap_or_default();
    let rows: String = items.iter().map(row).collect();
    format!("Which one? Give its number, as in <code>{} {example}</code>.<ul>{rows}</ul>", escape(verb))
}
