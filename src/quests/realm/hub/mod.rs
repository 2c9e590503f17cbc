//! The hub's rules: who owns each item, where it is for each player, and what lies beside what.
//!
//! The hub is the only record of where an item is, so an item can't be in two places. These rules
//! make no calls: whoever uses them tells the domains.

mod commands;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::commands::{Note, Order, Remark};
use super::protocol::{Arrival, Call, Denial, FINISHED, INVENTORY, Item, ItemId, Query, Registration};
use crate::engine::play::Dice;

/// How many other domains hide each item, where there are that many.
pub(crate) const COPIES: usize = 2;
/// The ways to journey, each with its step across and down.
pub(crate) const WAYS: [(&str, isize, isize); 4] = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];

/// A domain as the hub knows it. Its number is one more than its place in the list.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    /// Markup, as is the description.
    pub(crate) name: String,
    pub(crate) description: String,
}

#[derive(Clone, Debug)]
struct Stock {
    item: Item,
    owner: usize,
    depth: Option<i64>,
    /// The domains that hide it.
    hiders: Vec<usize>,
}

/// What is the same for every player.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hub {
    pub(crate) members: Vec<Member>,
    /// An item's id is one more than its place here, because some domains take 0 for no item.
    stock: Vec<Stock>,
    /// The domains, along the rows of a square that may have empty cells at its end.
    pub(crate) grid: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Spot {
    Held,
    Lying(usize, Value),
}

/// One player's own copy of the realm.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Traveller {
    pub(crate) domain: usize,
    /// Only the items that have been touched, in the order last moved.
    items: Vec<(ItemId, Spot)>,
    /// Copies of hidden items that a domain has put in a room, each with the domain and the room. They are still
    /// untouched, and all of them go when one is taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    laid_out: Vec<(ItemId, usize, Value)>,
    /// For each domain visited.
    pub(crate) scores: BTreeMap<usize, u32>,
}

impl Traveller {
    fn spot(&self, item: ItemId) -> Option<&Spot> {
        self.items.iter().find(|(id, _)| *id == item).map(|(_, spot)| spot)
    }

    fn put(&mut self, item: ItemId, spot: Spot) {
        self.items.retain(|(id, _)| *id != item);
        self.laid_out.retain(|&(id, ..)| id != item);
        self.items.push((item, spot));
    }

    fn has_laid_out(&self, item: ItemId, domain: usize) -> bool {
        self.laid_out.iter().any(|&(id, host, _)| (id, host) == (item, domain))
    }

    /// All that lies in the rooms of one domain.
    fn lying_in(&self, domain: usize) -> impl Iterator<Item = (ItemId, &Value)> {
        let moved = self.items.iter().filter_map(|(id, spot)| match spot {
            Spot::Lying(host, place) => Some((*id, *host, place)),
            Spot::Held => None,
        });
        let copies = self.laid_out.iter().map(|(id, host, place)| (*id, *host, place));
        moved.chain(copies).filter(move |&(_, host, _)| host == domain).map(|(id, _, place)| (id, place))
    }

    pub(crate) fn held(&self) -> impl Iterator<Item = ItemId> {
        self.items.iter().filter(|(_, spot)| *spot == Spot::Held).map(|&(id, _)| id)
    }

    /// Records a drop, at the place that the domain named, unless the domain has moved the item meanwhile.
    pub(crate) fn drop_at(&mut self, item: ItemId, location: Value) {
        if self.spot(item) == Some(&Spot::Held) {
            self.put(item, Spot::Lying(self.domain, location));
        }
    }

    pub(crate) fn total(&self) -> u32 {
        self.scores.values().sum()
    }

    pub(crate) fn finished(&self) -> usize {
        self.scores.values().filter(|&&score| score >= FINISHED).count()
    }
}

impl Hub {
    /// Gives the ids of the domain's items, in order.
    pub(crate) fn register(&mut self, Registration { name, description, items }: Registration) -> Vec<ItemId> {
        let owner = self.members.len();
        self.members.push(Member { name, description });
        let stock = |Item { name, description, verb, depth, .. }: Item| {
            let id = self.stock.len() as ItemId + 1;
            let or = |text: String, usual: &str| if text.trim().is_empty() { usual.to_owned() } else { text };
            let (name, description) = (or(name, "thing"), or(description, "It defies description."));
            let item = Item { name, description, verb, id: Some(id), ..Item::default() };
            // No domain has a hiding place deeper than 2.
            self.stock.push(Stock { item, owner, depth: depth.map(|depth| depth.clamp(0, 2)), hiders: Vec::new() });
            id
        };
        items.into_iter().map(stock).collect()
    }

    /// Lays out the grid and hides the items. For each depth the domains stand in a ring, and each
    /// hides its items with the next two, so that all have the same share. Saves depend on this deal.
    pub(crate) fn deal(&mut self, seed: u64) {
        let count = self.members.len();
        let shuffled = |key: u64| {
            let mut domains: Vec<usize> = (0..count).collect();
            Dice::new(seed, &[key]).shuffle(&mut domains);
            domains
        };
        let rings = [0, 1, 2].map(shuffled);
        self.grid = shuffled(3);
        for stock in &mut self.stock {
            let ring = stock.depth.map_or(&[][..], |depth| &rings[depth as usize]);
            let after = ring.iter().cycle().take(2 * ring.len()).skip_while(|&&domain| domain != stock.owner).skip(1);
            stock.hiders = after.take(COPIES.min(count - 1)).copied().collect();
        }
    }

    pub(crate) fn columns(&self) -> usize {
        (1..).find(|side| side * side >= self.grid.len()).unwrap_or(1)
    }

    /// The next domain that way, past any empty cell and round the edge. A domain that is alone in
    /// its row or column leads on to the next in reading order, so that every journey goes somewhere.
    pub(crate) fn neighbour(&self, domain: usize, way: usize) -> usize {
        let (side, (_, across, down)) = (self.columns() as isize, WAYS[way]);
        let cell = self.grid.iter().position(|&other| other == domain).unwrap_or(0) as isize;
        let at = |far: isize| {
            (cell / side + down * far).rem_euclid(side) * side + (cell % side + across * far).rem_euclid(side)
        };
        let next = (cell + across + down).rem_euclid(self.grid.len().max(1) as isize);
        (1..side).map(at).chain([next]).find_map(|cell| self.grid.get(cell as usize)).copied().unwrap_or(domain)
    }

    fn stock(&self, item: ItemId) -> Option<&Stock> {
        self.stock.get(usize::try_from(item).ok()?.checked_sub(1)?)
    }

    pub(crate) fn item(&self, item: ItemId) -> Option<&Item> {
        self.stock(item).map(|stock| &stock.item)
    }

    #[cfg(feature = "online")]
    pub(crate) fn items_of(&self, domain: usize) -> Vec<ItemId> {
        self.stock.iter().filter(|stock| stock.owner == domain).filter_map(|stock| stock.item.id).collect()
    }

    fn prizes<'a>(&'a self, traveller: &'a Traveller, domain: usize) -> impl Iterator<Item = &'a Stock> {
        let is_hidden = move |id| traveller.spot(id).is_none() && !traveller.has_laid_out(id, domain);
        let untouched = move |stock: &&Stock| stock.item.id.is_some_and(is_hidden);
        self.stock.iter().filter(move |stock| stock.hiders.contains(&domain)).filter(untouched)
    }

    /// Puts the player in a domain. Gives what they found on the road: with no other domain to hide
    /// things in, each journey hands over one depth of them.
    pub(crate) fn travel(&self, traveller: &mut Traveller, domain: usize) -> Vec<ItemId> {
        let is_journey = !traveller.scores.is_empty();
        traveller.domain = domain;
        traveller.scores.entry(domain).or_default();
        let homeless = self.stock.iter().filter(|stock| is_journey && stock.hiders.is_empty());
        let homeless = homeless.filter_map(|stock| Some((stock.depth?, stock.item.id?)));
        let homeless: Vec<(i64, ItemId)> = homeless.filter(|&(_, id)| traveller.spot(id).is_none()).collect();
        let shallowest = homeless.iter().map(|&(depth, _)| depth).min();
        let found: Vec<ItemId> =
            homeless.iter().filter(|&&(depth, _)| Some(depth) == shallowest).map(|&(_, id)| id).collect();
        found.iter().for_each(|&id| traveller.put(id, Spot::Held));
        found
    }

    pub(crate) fn arrival(&self, traveller: &Traveller, from: &str) -> Arrival {
        let prize =
            self.prizes(traveller, traveller.domain).map(|stock| Item { depth: stock.depth, ..stock.item.clone() });
        let mut arrival = Arrival { from: from.to_owned(), prize: prize.collect(), ..Arrival::default() };
        for stock in traveller.held().filter_map(|id| self.stock(id)) {
            let list = if stock.owner == traveller.domain { &mut arrival.owned } else { &mut arrival.carried };
            list.push(stock.item.clone());
        }
        let lying =
            |(id, place): (ItemId, &Value)| Some(Item { location: Some(place.clone()), ..self.item(id)?.clone() });
        Arrival { dropped: traveller.lying_in(traveller.domain).filter_map(lying).collect(), ..arrival }
    }

    pub(crate) fn record(&self, traveller: &mut Traveller, caller: usize, call: Call) -> Result<(), Denial> {
        let (item, to) = match call {
            Call::Transfer { item, to } => (item, to),
            Call::Score(score) if traveller.scores.get(&caller).is_some_and(|&old| score < old) => {
                return Err(Denial::Lower);
            }
            Call::Score(score) => {
                traveller.scores.insert(caller, score);
                return Ok(());
            }
        };
        let (stock, to_hand) = (self.stock(item).ok_or(Denial::NoSuchItem)?, to == INVENTORY);
        let owns = stock.owner == caller;
        let allowed = match traveller.spot(item) {
            Some(Spot::Held) if to_hand => return Err(Denial::AlreadyHeld),
            Some(Spot::Held) => owns,
            Some(Spot::Lying(domain, _)) => *domain == caller && (owns || to_hand),
            None if traveller.has_laid_out(item, caller) => owns || to_hand,
            None => owns || stock.hiders.contains(&caller),
        };
        match () {
            () if !allowed => return Err(Denial::NotYours),
            () if to_hand => traveller.put(item, Spot::Held),
            () if traveller.spot(item).is_none() && !stock.hiders.is_empty() => {
                traveller.laid_out.retain(|&(id, host, _)| (id, host) != (item, caller));
                traveller.laid_out.push((item, caller, to));
            }
            () => traveller.put(item, Spot::Lying(caller, to)),
        }
        Ok(())
    }

    pub(crate) fn query(&self, traveller: &Traveller, caller: usize, query: Query) -> Vec<ItemId> {
        match query {
            Query::Location(place) if place == INVENTORY => traveller.held().collect(),
            Query::Location(place) => {
                traveller.lying_in(caller).filter(|&(_, at)| *at == place).map(|(id, _)| id).collect()
            }
            Query::Depth(depth) => self
                .prizes(traveller, caller)
                .filter(|stock| stock.depth == Some(depth))
                .filter_map(|stock| stock.item.id)
                .collect(),
        }
    }

    /// Whether a player from a save is safe to play.
    pub(crate) fn knows(&self, traveller: &Traveller) -> bool {
        traveller.scores.keys().chain([&traveller.domain]).all(|&domain| domain < self.members.len())
            && traveller.scores.values().all(|&score| score <= 2 * FINISHED)
    }
}
