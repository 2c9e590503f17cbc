//! One player's copy of a domain, and what the hub tells it: arrive, depart and dropped.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Bits, Host, Origin, bit};
use crate::engine::play::is_default;
use crate::quests::realm::protocol::{Arrival, Call, INVENTORY, Item, ItemId};

/// Where the hub is asked to put an item that is used up.
pub(super) const GONE: &str = "gone";
/// More than any honest hub sends.
const MOST_THINGS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Spot {
    Held,
    Lying(usize),
    /// In the hiding place of this depth.
    Hidden(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum What {
    Own(usize),
    Foreign(Item),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Thing {
    pub(super) what: What,
    pub(super) spot: Spot,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visit {
    pub(crate) present: bool,
    pub(super) at: usize,
    pub(super) came_from: Option<usize>,
    pub(super) flags: Bits,
    /// The locations that have been entered.
    pub(super) seen: Bits,
    /// The domain's own items that have left where they began.
    pub(super) moved: Bits,
    pub(super) things: Vec<Thing>,
    pub(super) score: u32,
    /// What the hub has still to be told, in order.
    pub(crate) owed: Vec<Call>,
    /// Dropped, if the hub lived to record it. See [`Host::confirm`].
    doubted: Vec<ItemId>,
    /// What "it" stands for.
    pub(super) it: String,
    /// The verb of a command that had to ask what was meant.
    pub(super) asked: Option<String>,
    /// The step that `hint` has nudged towards, and whether it has given it away.
    pub(super) nudged: Option<(String, bool)>,
    pub(crate) steps_given: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) nudges_given: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) wrong_tries: u32,
}

impl Visit {
    /// Whether the hub should be asked for the inventory before the next command.
    pub(crate) fn is_in_doubt(&self) -> bool {
        !self.doubted.is_empty()
    }

    /// What was last named: an item's id, or the name of some scenery.
    pub(crate) fn it(&self) -> Option<&str> {
        Some(self.it.as_str()).filter(|it| !it.is_empty())
    }

    pub(crate) fn depart(&mut self) {
        self.present = false;
    }

    fn owes(&self, id: ItemId) -> bool {
        self.owed.iter().any(|call| matches!(call, Call::Transfer { item, .. } if *item == id))
    }
}

impl Host {
    pub(super) fn item<'a>(&'a self, thing: &'a Thing) -> &'a Item {
        match &thing.what {
            What::Own(prop) => &self.items[*prop],
            What::Foreign(item) => item,
        }
    }

    pub(super) fn id(&self, thing: &Thing) -> ItemId {
        self.item(thing).id.unwrap_or_default()
    }

    fn put(&self, visit: &mut Visit, item: Item, spot: Spot) {
        let own = self.items.iter().position(|own| own.id == item.id);
        visit.things.retain(|thing| self.item(thing).id != item.id);
        visit.moved |= own.map_or(0, bit);
        if item.id.is_some() && visit.things.len() < MOST_THINGS {
            let what = own.map_or(What::Foreign(Item { depth: None, location: None, ..item }), What::Own);
            visit.things.push(Thing { what, spot });
        }
    }

    /// The hub's word on where things are replaces the domain's. The player is where they left off.
    pub(crate) fn arrive(&self, visit: &mut Visit, arrival: Arrival) {
        let owed: Vec<Thing> = visit.things.iter().filter(|thing| visit.owes(self.id(thing))).cloned().collect();
        let untouched = |(prop, own): (usize, &super::Prop)| match own.origin {
            Origin::At(at) if visit.moved & bit(prop) == 0 => {
                Some(Thing { what: What::Own(prop), spot: Spot::Lying(at) })
            }
            _ => None,
        };
        visit.things = self.domain.props.iter().enumerate().filter_map(untouched).chain(owed).collect();
        (visit.present, visit.seen, visit.doubted) = (true, visit.seen | bit(visit.at), Vec::new());
        let lying =
            arrival.dropped.into_iter().filter(|item| item.location.as_ref().is_none_or(|place| place != GONE)).map(
                |item| {
                    let at = self
                        .domain
                        .locations
                        .iter()
                        .position(|at| item.location.as_ref().is_some_and(|place| *place == at.name));
                    (item, Spot::Lying(at.unwrap_or(0)))
                },
            );
        let hidden = arrival.prize.into_iter().map(|item| {
            let depth = item.depth.unwrap_or(0).clamp(0, 2) as usize;
            (item, self.domain.hidings[depth].as_ref().map_or(Spot::Lying(0), |_| Spot::Hidden(depth)))
        });
        let held = arrival.owned.into_iter().chain(arrival.carried).map(|item| (item, Spot::Held));
        for (item, spot) in hidden.chain(lying).chain(held) {
            if !visit.owes(item.id.unwrap_or_default()) {
                self.put(visit, item, spot);
            }
        }
    }

    /// Gives the name of the place where it fell.
    pub(crate) fn dropped(&self, visit: &mut Visit, item: Item) -> Value {
        let id = item.id.unwrap_or_default();
        // It was used up while the hub was not listening.
        if visit.owed.contains(&Call::Transfer { item: id, to: GONE.into() }) {
            return GONE.into();
        }
        visit.owed.retain(|call| *call != Call::Transfer { item: id, to: INVENTORY.into() });
        visit.doubted.retain(|&other| other != id);
        visit.doubted.push(id);
        self.put(visit, item, Spot::Lying(visit.at));
        self.domain.locations[visit.at].name.as_str().into()
    }

    /// Takes back any drop that the hub never recorded.
    pub(crate) fn confirm(&self, visit: &mut Visit, inventory: &[ItemId]) {
        let undone: Vec<ItemId> = visit.doubted.drain(..).filter(|id| inventory.contains(id)).collect();
        visit
            .things
            .iter_mut()
            .filter(|thing| undone.contains(&self.id(thing)))
            .for_each(|thing| thing.spot = Spot::Held);
    }

    /// The hub would not make a transfer. An item that it won't hand over is not here after all, and
    /// one that it won't take back stays in hand.
    pub(crate) fn denied(&self, visit: &mut Visit, call: &Call) {
        let Call::Transfer { item, to } = call else { return };
        visit.things.retain(|thing| self.id(thing) != *item);
        if let Some(own) = self.items.iter().find(|own| own.id == Some(*item) && to == GONE) {
            self.put(visit, own.clone(), Spot::Held);
        }
    }

    /// Whether a visit from a save is safe to play.
    pub(crate) fn knows(&self, visit: &Visit) -> bool {
        let real = |at: usize| at < self.domain.locations.len();
        let fits = |thing: &Thing| {
            !matches!(thing.what, What::Own(prop) if prop >= self.items.len())
                && match thing.spot {
                    Spot::Held => true,
                    Spot::Lying(at) => real(at),
                    Spot::Hidden(depth) => depth < 3,
                }
        };
        real(visit.at) && visit.came_from.is_none_or(real) && visit.things.iter().all(fits)
    }
}
