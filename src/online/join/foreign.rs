//! Makes sense of replies, and words commands, for servers that may be anyone's.

use percent_encoding::percent_decode_str;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::engine::text::{Block, clip, printable};
use crate::online::peer::PeerResponse;
use crate::online::{PANES_HEADER, RESULT_HEADER};
use crate::quests::realm::markup::{self, escape};
use crate::quests::realm::protocol::{Answer, ItemId};

/// The protocol's usual client leaves these out, and other people's domains count on it.
const UNSAID: &str = "a an the about at by for from in inside into of off on onto through to under upon using with";

pub(super) fn panes_of<T: DeserializeOwned>(response: &PeerResponse) -> Option<T> {
    serde_json::from_slice(&percent_decode_str(response.header(PANES_HEADER)?).collect::<Vec<u8>>()).ok()
}

/// One short line, from anyone.
pub(super) fn tame(text: &str) -> String {
    clip(&printable(text), 60).into_owned()
}

/// A reply of any shape, as markup.
pub(super) fn answer_of(who: &str, response: &PeerResponse) -> Answer {
    let markup = match response.json() {
        _ if response.status >= 500 || (300..400).contains(&response.status) => {
            format!(
                "The {who} failed on that command (status {}). You have all your things, and can try something else.",
                response.status
            )
        }
        _ if let Some(error) = response.error() => format!("The {who} says: {}", escape(&error)),
        Some(Value::String(text)) => text,
        Some(Value::Object(fields)) if fields.values().any(Value::is_string) => {
            fields.values().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
        }
        _ => response.text(),
    };
    let result = response.header(RESULT_HEADER);
    Answer {
        markup,
        refused: !response.is_ok() || matches!(result, Some("refused" | "absent")),
        acted: result.is_none_or(|result| result == "acted") && response.is_ok(),
        offer: None,
    }
}

/// The protocol has no field for an offer, so a hint's step is the last command that its markup marks.
pub(super) fn last_command_in(markup: &str) -> Option<String> {
    let (_, code) = markup.rsplit_once("<code>")?;
    Some(markup::plain(code.split("</code>").next()?))
}

/// The rows of an `inventory`: "- key (12)".
pub(super) fn items_in(markup: &str) -> Vec<(String, ItemId)> {
    let item = |block: &Block| {
        let Block::Prose(row) = block else { return None };
        let (name, id) = row.text().strip_prefix("- ")?.rsplit_once(" (")?;
        Some((tame(name), id.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?))
    };
    markup::read(markup).iter().filter_map(item).collect()
}

/// Whether the words after the verb are not the names of things.
pub(super) fn is_speech(words: &[String]) -> bool {
    words.first().is_some_and(|verb| matches!(verb.as_str(), "tell" | "say" | "ask" | "type"))
}

/// Words as the protocol's usual client would send them, but for `type …` and `tell about …`, which need every word.
pub(super) fn pared(words: &[String]) -> Vec<String> {
    let plain = words
        .iter()
        .map(|word| word.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_'), ""));
    let plain: Vec<String> = plain.filter(|word| !word.is_empty()).collect();
    let pared: Vec<String> =
        plain.iter().filter(|word| !UNSAID.split(' ').any(|unsaid| unsaid == *word)).cloned().collect();
    let needs_every_word = match &plain[..] {
        [verb, next, ..] => verb == "type" || (is_speech(&plain) && next == "about"),
        _ => false,
    };
    if needs_every_word || pared.is_empty() || pared == ["go"] { plain } else { pared }
}
