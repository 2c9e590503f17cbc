//! `[[kinds]]`: a maze's own rooms, potions, creatures and items, each made of traits.

use crate::engine::prompt::key;
use crate::engine::sort::SortOn;
use crate::engine::text::{plural, quote};
use crate::engine::worldfile::{Diagnostics, Field, Span, Table};
use crate::quests::maze::appearance::COLOURS;
use crate::quests::maze::model::{FAMILIES, Family, Kind, KindId, Kinds, TRAITS, Trait};
use crate::quests::maze::words::is_reserved;

const MOST_KINDS: usize = 100;
const USUAL_TURNS: usize = 15;
const USUAL_HANDS: usize = 3;

/// The built-in kinds and the maze's own, with where each of its own was written.
pub(super) fn read(file: &mut Table, faults: &mut Diagnostics) -> (Kinds, Vec<Span>) {
    let (mut kinds, mut spans) = (Kinds::built_in(), Vec::new());
    for mut table in file.each("kinds", faults) {
        if spans.len() == MOST_KINDS {
            faults.error(&table.span, "this maze has more than 100 kinds", "remove some");
            break;
        }
        let kind = one(&mut table, faults);
        table.finish(faults);
        let Some((kind, span)) = kind else { continue };
        let clash = |word: &String| {
            (!faults.in_play && is_reserved(&key(word)))
                || kinds
                    .0
                    .iter()
                    .any(|other| [&other.name, &other.one, &other.many].map(|name| key(name)).contains(&key(word)))
        };
        let potions = kinds.own().filter(|&own| kinds[own].family == Family::Potion).count();
        if let Some(word) = [&kind.name, &kind.many].into_iter().find(|word| clash(word)) {
            faults.error(
                &span,
                format!("{} already means something at the prompt", quote(word)),
                "give this kind a name of its own",
            );
        } else if kind.family == Family::Potion && potions == COLOURS.len() {
            faults.error(&span, format!("there are colours for only {} potions", COLOURS.len()), "remove one");
        } else {
            kinds.0.push(kind);
            spans.push(span);
        }
    }
    (kinds, spans)
}

fn one(table: &mut Table, faults: &mut Diagnostics) -> Option<(Kind, Span)> {
    let name = table.need("name", "\"magpie\"").and_then(|field| field.name(faults));
    let many = table.get("plural").and_then(|field| field.name(faults));
    let family = table
        .need("family", "\"creature\"")
        .and_then(|field| field.keyword(&FAMILIES, faults))
        .map(|family| family.value);
    let options: Vec<(&str, Trait)> = TRAITS
        .iter()
        .filter(|(.., of)| family.is_none_or(|family| family == *of))
        .map(|&(name, it, _)| (name, it))
        .collect();
    let listed = table.need("traits", "[\"pilfers\"]");
    let mut traits: Vec<Trait> =
        listed.iter().flat_map(Field::items).filter_map(|item| Some(item.keyword(&options, faults)?.value)).collect();
    traits.sort_on(|&it| it as u8);
    traits.dedup();
    let description = table.text("description", faults).join(" ");
    let mut strength = 0;
    for (key, usual, most, applies, user) in [
        ("turns", USUAL_TURNS, 1000, family == Some(Family::Potion), "a potion"),
        ("hands", USUAL_HANDS, 20, traits.contains(&Trait::Holds), "an item with the trait \"holds\""),
    ] {
        match table.get(key) {
            Some(field) if applies => {
                strength = field.integer(1..=most, faults).map_or(usual, |given| given.value as usize)
            }
            Some(field) if family.is_some() => {
                faults.error(&field.key.span, format!("only {user} has `{key}`"), "remove this line")
            }
            None if applies => strength = usual,
            _ => {}
        }
    }
    let name = name?;
    let many = many.map_or_else(|| plural(&name.value), |many| many.value);
    // With no family, the name is still worth having, so that its uses are not errors too.
    let kind = Kind::new([&name.value, &name.value, &many], family.unwrap_or(Family::Item), &traits, &description);
    Some((Kind { strength, ..kind }, name.span))
}

/// The names by which a file refers to the kinds that `keep` allows.
pub(super) fn names(kinds: &Kinds, keep: impl Fn(&Kind) -> bool) -> Vec<(&str, KindId)> {
    let mut names: Vec<(&str, KindId)> = Vec::new();
    for kind in kinds.ids().filter(|&kind| keep(&kinds[kind])) {
        names.extend([(kinds[kind].name.as_str(), kind), (kinds[kind].one.as_str(), kind)]);
    }
    names.dedup();
    names
}
