//! What the player can know, as JSON fields and as the full screen's panes.

use serde::Serialize;

use super::protocol::{ItemId, Sight};
use crate::engine::play::{Panes, View};
use crate::engine::text::{Prose, Tone, clip};

/// How things stand, in plain text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub(crate) domain: String,
    pub(crate) sight: Sight,
    pub(crate) inventory: Vec<(String, ItemId)>,
    /// This domain's score, in thousandths.
    pub(crate) score: u32,
    pub(crate) finished: usize,
    pub(crate) domains: usize,
    /// In a leg, what solving it now would score.
    pub(crate) points: Option<i64>,
    /// The names of those that can be journeyed to, if they are known.
    pub(crate) others: Vec<String>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Sighted {
    #[serde(flatten)]
    pub(super) kind: Kind,
    name: String,
    distance: u32,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Kind {
    Item { id: ItemId },
    Scenery,
    Exit { to: Option<String> },
}

#[derive(Clone, Serialize)]
pub(crate) struct Status {
    domain: String,
    progress: f64,
    finished: usize,
    domains: usize,
}

impl Standing {
    pub(super) fn view(self) -> View<Sighted, Status> {
        let Self { domain, sight, inventory, score, finished, domains, .. } = self;
        let items = sight.items.into_iter().map(|(name, id)| (name, Kind::Item { id }));
        let scenery = sight.scenery.into_iter().map(|name| (name, Kind::Scenery));
        let exits =
            sight.exits.into_iter().map(|(way, to)| (way, Kind::Exit { to: Some(to).filter(|to| !to.is_empty()) }));
        View {
            inventory: inventory.into_iter().map(|(name, _)| name).collect(),
            here: items.chain(scenery).chain(exits).map(|(name, kind)| Sighted { kind, name, distance: 0 }).collect(),
            status: Status { domain, progress: f64::from(score) / 1000.0, finished, domains },
        }
    }

    pub(crate) fn panes(&self) -> Panes {
        let numbered = |(name, id): &(String, ItemId)| format!("{} ({id})", Tone::Noun.mark(name));
        let items = self.sight.items.iter().map(|item| (numbered(item), String::new()));
        let exits = self.sight.exits.iter().map(|(way, to)| (Tone::Noun.mark(way), to.clone()));
        // Other people's servers tell less, and what is not known is not shown.
        let unknown = self.sight.place.is_empty().then(|| (Tone::Aside.mark("type `look` to see"), String::new()));
        let status = [
            format!("{} {}%", clip(&self.domain, 24), self.score / 10),
            Tone::Gold.mark(match self.points {
                Some(points) => format!("worth {points}"),
                None => format!("done {}/{}", self.finished, self.domains),
            }),
        ];
        Panes {
            inventory_title: "Inventory".to_owned(),
            inventory: self.inventory.iter().map(|item| numbered(item).into()).collect(),
            here: items
                .chain(exits)
                .chain(unknown)
                .map(|(thing, note)| (Prose::from(thing), Prose::from(note)))
                .collect(),
            status: status.into_iter().filter(|_| self.domains > 0).map(Prose::from).collect(),
            ..Panes::default()
        }
    }
}
