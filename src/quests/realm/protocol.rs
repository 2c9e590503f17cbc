//! What a hub and a domain say to each other, whether in one process or over HTTP.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub(crate) type ItemId = i64;

/// A finished domain's score. Scores are kept in thousandths, and each secret adds one.
pub(crate) const FINISHED: u32 = 1000;
pub(crate) const MOST_SECRETS: u32 = 5;
/// The place that is the player's hands.
pub(crate) const INVENTORY: &str = "inventory";
/// A reply that starts so asks the client to send the rest to the hub.
pub(crate) const JOURNEY: &str = "$journey ";

/// A score without its secrets. All else is earned in hundredths, so the last digit is theirs alone.
pub(crate) fn progress_in(score: u32) -> u32 {
    score - secrets_in(score)
}

pub(crate) fn secrets_in(score: u32) -> u32 {
    score % 10
}

/// The description and the verbs' replies are markup.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Item {
    #[serde(deserialize_with = "text")]
    pub(crate) name: String,
    #[serde(deserialize_with = "text")]
    pub(crate) description: String,
    #[serde(deserialize_with = "verbs")]
    pub(crate) verb: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "whole")]
    pub(crate) id: Option<ItemId>,
    /// Present for an item that other domains hide.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "whole")]
    pub(crate) depth: Option<i64>,
    /// A domain's own label for a place.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub(crate) location: Option<Value>,
}

// Other people's servers check no types, so a field of the wrong one is read as missing.

fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(Value::deserialize(from)?.as_str().unwrap_or_default().to_owned())
}

fn verbs<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    let value = Value::deserialize(from)?;
    let entries = value.as_object().into_iter().flatten();
    Ok(entries.filter_map(|(verb, reply)| Some((verb.clone(), reply.as_str()?.to_owned()))).collect())
}

fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<Option<i64>, D::Error> {
    Ok(Value::deserialize(from)?.as_i64())
}

/// Here `null` is a value like any other.
fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

/// What a domain tells the hub of itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Registration {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) items: Vec<Item>,
}

/// What the hub tells a domain of a player who arrives.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Arrival {
    /// The side entered by, `login` or `direct`.
    #[serde(deserialize_with = "text")]
    pub(crate) from: String,
    /// In hand, and this domain's own.
    pub(crate) owned: Vec<Item>,
    /// In hand, and another's.
    pub(crate) carried: Vec<Item>,
    pub(crate) dropped: Vec<Item>,
    /// Hidden here for others, and not yet taken anywhere.
    pub(crate) prize: Vec<Item>,
}

/// What a domain asks the hub to record. Making one twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Call {
    Transfer { item: ItemId, to: Value },
    Score(u32),
}

pub(crate) enum Query {
    Location(Value),
    #[cfg_attr(not(any(test, feature = "online")), expect(dead_code, reason = "only other people's domains ask"))]
    Depth(i64),
}

/// Why the hub will not record something.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Denial {
    #[error("there is no such item")]
    NoSuchItem,
    #[error("that item is not this domain's to move")]
    NotYours,
    #[error("that item is already in the inventory")]
    AlreadyHeld,
    #[error("a score can't go down")]
    Lower,
}

/// A reply to a player's command.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answer {
    pub(crate) markup: String,
    pub(crate) refused: bool,
    /// Something happened, so a turn has passed.
    pub(crate) acted: bool,
    /// A command that was probably meant.
    pub(crate) offer: Option<String>,
}

impl Answer {
    pub(crate) fn say(markup: impl Into<String>) -> Self {
        Self { markup: markup.into(), ..Self::default() }
    }

    pub(crate) fn refuse(markup: impl Into<String>) -> Self {
        Self { refused: true, ..Self::say(markup) }
    }

    pub(crate) fn offering(self, command: impl Into<String>) -> Self {
        Self { offer: Some(command.into()), ..self }
    }

    pub(crate) fn done(markup: impl Into<String>) -> Self {
        Self { acted: true, ..Self::say(markup) }
    }
}

/// What a player can see in a domain, for the panes and for completion. It is plain text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sight {
    pub(crate) place: String,
    pub(crate) items: Vec<(String, ItemId)>,
    /// Only what the description names.
    pub(crate) scenery: Vec<String>,
    /// Each way, and where it leads if that is known.
    pub(crate) exits: Vec<(String, String)>,
}
