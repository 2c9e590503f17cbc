//! What the player can know right now: as data for JSON mode and bots, and as panes for the full screen.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::engine::text::Prose;

pub(crate) struct View<Thing, Status> {
    pub(crate) inventory: Vec<String>,
    /// One entry for each thing in sight.
    pub(crate) here: Vec<Thing>,
    pub(crate) status: Status,
}

/// For leaving a field out of a view or a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A view of any quest.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct JsonView {
    pub(crate) inventory: Vec<String>,
    here: Json,
    status: Json,
    /// How a game that is made of legs stands as a whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    tour: Option<Json>,
}

impl JsonView {
    pub(crate) fn within(self, tour: &impl Serialize) -> Self {
        Self { tour: to_raw_value(tour).ok().map(Json), ..self }
    }
}

#[derive(Clone, Debug, Serialize)]
struct Json(Box<RawValue>);

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

impl<Thing: Serialize, Status: Serialize> View<Thing, Status> {
    pub(super) fn into_json(self) -> JsonView {
        let [here, status] =
            [to_raw_value(&self.here), to_raw_value(&self.status)].map(|json| Json(json.unwrap_or_default()));
        JsonView { inventory: self.inventory, here, status, tour: None }
    }
}

#[derive(Default)]
pub(crate) struct Panes {
    pub(crate) inventory_title: String,
    pub(crate) inventory: Vec<Prose>,
    /// A thing, and a word about it.
    pub(crate) here: Vec<(Prose, Prose)>,
    /// The row of `here` that must stay in sight in a short window.
    pub(crate) here_anchor: usize,
    /// The quest's own figures for the status bar, most urgent first.
    pub(crate) status: Vec<Prose>,
    pub(crate) journal_title: String,
    /// A place and a word about it, for any rows that the window has to spare. The most useful come first.
    pub(crate) journal: Vec<(Prose, Prose)>,
}
