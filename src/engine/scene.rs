//! What the player can know right now: as data for JSON mode, and as panes for the full screen.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::prose::Prose;

/// Named values, written as a JSON object in this order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Facts(Vec<(&'static str, Value)>);

impl Facts {
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.push((name, value.into()));
        self
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        for (name, value) in &self.0 {
            map.serialize_entry(name, value)?;
        }
        map.end()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Scene {
    pub(crate) inventory: Vec<String>,
    /// One entry for each thing in sight, each with at least `kind` and `distance`.
    pub(crate) here: Vec<Facts>,
    pub(crate) status: Facts,
}

pub(crate) struct Panes {
    pub(crate) inventory_title: String,
    pub(crate) inventory: Vec<Prose>,
    /// A thing, and a word about it.
    pub(crate) here: Vec<(Prose, Prose)>,
    /// The quest's own figures for the status bar, most urgent first.
    pub(crate) status: Vec<Prose>,
}
