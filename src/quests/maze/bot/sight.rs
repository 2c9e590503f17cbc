//! One object of JSON mode, read back. It is all that a bot is given.

use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Sight {
    pub(super) turn: u32,
    pub(super) place: String,
    pub(super) inventory: Vec<String>,
    pub(super) here: Vec<Thing>,
    pub(super) status: Status,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Thing {
    pub(super) kind: String,
    pub(super) reachable: bool,
    pub(super) armed: bool,
    pub(super) family: Option<String>,
    /// Nothing, for a potion that has not been tried.
    pub(super) traits: Option<Vec<String>>,
    pub(super) label: String,
    pub(super) state: String,
    pub(super) sound: Option<String>,
    pub(super) to: Option<String>,
    pub(super) glints: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Status {
    pub(super) gold_home: usize,
    pub(super) gold_total: usize,
    pub(super) gold_lost: usize,
    pub(super) standoff: bool,
    pub(super) hands: usize,
    pub(super) hearing: String,
    pub(super) home: String,
    pub(super) corridor: bool,
    pub(super) dark: bool,
    pub(super) room: Vec<String>,
    pub(super) invisible: u32,
}

impl Sight {
    pub(super) fn held(&self, kind: &str) -> usize {
        self.inventory.iter().filter(|held| *held == kind).count()
    }

    pub(super) fn free_hands(&self) -> usize {
        self.status.hands.saturating_sub(self.inventory.len())
    }

    pub(super) fn is_home(&self) -> bool {
        self.place == self.status.home
    }

    /// The pieces that are neither home, lost nor in hand.
    pub(super) fn gold_at_large(&self) -> usize {
        self.status.gold_total.saturating_sub(self.status.gold_home + self.status.gold_lost + self.held("gold"))
    }

    pub(super) fn doors(&self) -> impl Iterator<Item = &Thing> {
        self.here.iter().filter(|thing| thing.kind == "door")
    }

    pub(super) fn within_reach(&self, kind: &str) -> bool {
        self.here.iter().any(|thing| thing.kind == kind && thing.reachable)
    }
}
