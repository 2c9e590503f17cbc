//! A puzzle: a domain that stands alone, and whose answers may differ by seed.
//!
//! Each `[[deal]]` gives some names one item each from a list. Wherever the file has `<name>`, that item is put in, and
//! the file is read again. An item may have parts, which are `<name>`, `<name.2>` and so on.

use std::sync::Arc;

use super::domain::{Domain, file};
use crate::engine::play::Dice;
use crate::engine::text::quote;
use crate::engine::worldfile::{Diagnostics, Field, Table, Template};

pub(super) const DEAL: &str = "deal";
/// `check` proves every one, so there may be no more.
const MOST_FILLINGS: usize = 5000;
const MOST_DEALS: usize = 8;
const MOST_PARTS: usize = 9;
/// No text grows past this while it is being filled in. The reader refuses it long before.
const LONGEST_TEXT: usize = 1 << 16;
const DEAL_DICE: u64 = 4;

struct Deal {
    names: Vec<String>,
    /// The parts of each item.
    items: Vec<Vec<String>>,
}

pub(super) struct Puzzle {
    deals: Vec<Deal>,
    template: Template,
    /// As it is with the first filling, which is the only one if it has no deals.
    pub(super) first: Arc<Domain>,
}

impl Deal {
    fn read(mut table: Table, faults: &mut Diagnostics) -> Option<Self> {
        let [names, from] = [("names", "[\"thief\"]"), ("from", "[\"cook\", \"vicar\"]")]
            .map(|(key, example)| table.need(key, example));
        table.finish(faults);
        let (names, from) = (names?, from?);
        let names: Vec<String> = names.items().iter().filter_map(|name| Some(name.name(faults)?.value)).collect();
        let mut parts =
            |item: &Field| item.items().iter().filter_map(|part| Some(part.paragraphs(faults)?.join(" "))).collect();
        let items: Vec<Vec<String>> = from.items().iter().map(&mut parts).collect();
        let fault = match items.first().map_or(0, Vec::len) {
            _ if items.len() < names.len().max(1) => {
                Some(("this deal has fewer items than names", "add some to `from`"))
            }
            parts if items.iter().any(|item| item.len() != parts) => {
                Some(("these items do not all have the same number of parts", "give each as many as the first"))
            }
            1..=MOST_PARTS => None,
            _ => Some(("an item has from 1 to 9 parts", "add or remove some")),
        };
        fault.inspect(|&(message, fix)| faults.error(&from.span(), message, fix));
        fault.is_none().then_some(Self { names, items })
    }

    /// The ways to deal it.
    fn count(&self) -> usize {
        (0..self.names.len()).fold(1, |ways, nth| ways.saturating_mul(self.items.len() - nth))
    }
}

fn count(deals: &[Deal]) -> usize {
    deals.iter().fold(1, |ways, deal| ways.saturating_mul(deal.count()))
}

/// Each blank and what goes in it, for one of the [`count`] fillings.
fn filling(deals: &[Deal], mut nth: usize) -> Vec<(String, &str)> {
    let mut blanks = Vec::new();
    for deal in deals {
        let mut left: Vec<&Vec<String>> = deal.items.iter().collect();
        for name in &deal.names {
            let choices = left.len();
            for (part, number) in left.remove(nth % choices).iter().zip(1..) {
                blanks.push((
                    if number == 1 { format!("<{name}>") } else { format!("<{name}.{number}>") },
                    part.as_str(),
                ));
            }
            nth /= choices;
        }
    }
    blanks
}

/// Blanks are filled in the file's order, so an item may have those of a later deal.
fn read_filling(deals: &[Deal], template: &Template, nth: usize, faults: &mut Diagnostics) -> Option<Domain> {
    let blanks = filling(deals, nth);
    let fill = |text: &str| {
        blanks.iter().fold(text.to_owned(), |text, (blank, item)| {
            if text.len() < LONGEST_TEXT && text.contains(blank) { text.replace(blank, item) } else { text }
        })
    };
    template.read(&fill, |table| file::read(table, faults))
}

impl Puzzle {
    /// Any domain's file. One with deals must stand alone.
    pub(super) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<Self> {
        let tables = file.each(DEAL, faults);
        let span = tables.first().map_or(0..0, |table| table.span.clone());
        let deals: Vec<Deal> = tables.into_iter().map(|table| Deal::read(table, faults)).collect::<Option<_>>()?;
        if deals.len() > MOST_DEALS || count(&deals) > MOST_FILLINGS {
            faults.error(
                &span,
                "there may be at most 8 deals, which come out in at most 5,000 ways",
                "shorten a `from`",
            );
            return None;
        }
        let template = Template::of(&mut file);
        let first = read_filling(&deals, &template, 0, faults)?;
        if !deals.is_empty() && !first.stands_alone() {
            faults.error(&span, "only a puzzle that stands alone can have deals", "remove each `depth` and `hiding`");
        }
        Some(Self { deals, template, first: Arc::new(first) })
    }

    pub(super) fn for_seed(&self, seed: u64) -> Result<Arc<Domain>, String> {
        let nth = Dice::new(seed, &[DEAL_DICE]).below(count(&self.deals));
        if nth == 0 {
            return Ok(Arc::clone(&self.first));
        }
        let faults = &mut Diagnostics::in_play();
        let domain = read_filling(&self.deals, &self.template, nth, faults);
        domain.map(Arc::new).ok_or_else(|| format!("{} has a fault, which `check` will show", quote(&self.first.name)))
    }

    /// Proves every filling, and says what was proved. It stops at the first that has a fault.
    pub(super) fn prove(&self, faults: &mut Diagnostics) -> Option<String> {
        let mut states = self.first.prove(faults)?.states;
        for nth in 1..count(&self.deals) {
            states = states.max(read_filling(&self.deals, &self.template, nth, faults)?.prove(faults)?.states);
        }
        Some(match count(&self.deals) {
            _ if !self.first.stands_alone() => {
                format!("Proved over {states} states: nobody can get stuck, and each depth is gated.")
            }
            1 => format!("It stands alone. Proved over {states} states: it can be finished, and nobody can get stuck."),
            deals => format!(
                "It stands alone. Proved for all {deals} deals: each can be finished, and nobody can get stuck."
            ),
        })
    }
}
