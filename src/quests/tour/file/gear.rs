//! Relics, pairs and goods, and what any row does in each quest.

use super::{Context, find, needed_text, traits};
use crate::engine::worldfile::{Diagnostics, MOST_POINTS, Table};
use crate::quests::tour::tables::{Boon, Gear, Pair};

const MOST_COINS: i64 = 1000;

pub(super) fn unpriced(name: &str, text: &str, boons: Vec<Option<Boon>>) -> Gear {
    Gear { name: name.to_owned(), text: text.to_owned(), price: 0, boons }
}

impl Context<'_> {
    /// Each is a table under its quest's name.
    pub(super) fn boons(&self, row: &mut Table, faults: &mut Diagnostics) -> Vec<Option<Boon>> {
        let mut boon = |name: &str, world: usize| {
            let example = "{ text = \"One more hand.\", traits = { hands = 1 } }";
            let mut table = row.get(name)?.table("this effect", example, faults)?;
            let boon = Boon {
                text: needed_text(&mut table, "text", faults),
                traits: traits(&mut table, &self.shelf.legs[world].info, faults),
                points: table.number_or("points", -MOST_POINTS..=MOST_POINTS, 0, faults),
                spares: table.number_or("spares", -40..=40, 0, faults),
                odds: table.number_or("odds", -100..=100, 0, faults),
            };
            table.finish(faults);
            Some(boon)
        };
        self.quests.iter().map(|quest| boon(&quest.name, quest.world)).collect()
    }

    pub(super) fn ware(&self, table: &mut Table, name: String, faults: &mut Diagnostics) -> Gear {
        let price = table.need("price", "8").and_then(|field| field.integer(1..=MOST_COINS, faults));
        let text = needed_text(table, "text", faults);
        Gear { name, text, price: price.map_or(1, |price| price.value), boons: self.boons(table, faults) }
    }

    pub(super) fn relic(&self, table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Gear> {
        let relic = self.ware(table, name, faults);
        if relic.boons.iter().flatten().filter(|boon| !boon.traits.is_empty()).count() < 2 {
            faults.error(&table.span, "a relic must matter in at least two quests", "give it `traits` in another");
        }
        Some(relic)
    }

    pub(super) fn pair(
        &self,
        table: &mut Table,
        name: String,
        relics: &[Gear],
        faults: &mut Diagnostics,
    ) -> Option<Pair> {
        let (example, boons) = ("[\"lamp\", \"bell\"]", self.boons(table, faults));
        let names = || relics.iter().map(|relic| relic.name.as_str());
        let field = table.need("relics", example)?;
        let relics = field.pair(example, faults, |field, faults| find(field, "relic", names(), faults))?;
        if relics[0] == relics[1] {
            faults.error(&field.span(), "a pair is two different relics", "name another");
        }
        Some(Pair { relics, gear: unpriced(&name, "", boons) })
    }
}
