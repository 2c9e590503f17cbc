//! Reads a rule: this command, with these conditions, has these effects and says this.

use super::{Names, each_name, find, needed_text, places, text};
use crate::engine::prompt::key;
use crate::engine::text::quote;
use crate::engine::worldfile::{At, Diagnostics, Table};
use crate::quests::realm::domain::said::canonical;
use crate::quests::realm::domain::{Exit, Leads, Location, Origin, Prop, Rule, Tool, When, bit};
use crate::quests::realm::naming::has_word;
use crate::quests::realm::verbs::never_reaches_a_domain;

const MOST_RULES: usize = 100;

pub(super) fn verb(At { value, span }: &At<String>, faults: &mut Diagnostics) -> String {
    let verb = key(value);
    if verb.is_empty() || verb.contains(' ') {
        faults.error(
            span,
            format!("{} is not one word", quote(value)),
            if value.contains(',') {
                "several verbs go in a list: [\"fish\", \"dip\"]"
            } else {
                "give only the verb: small words after it are passed over"
            },
        );
    } else if !faults.in_play && never_reaches_a_domain(&verb) {
        faults.error(span, format!("{} already means something at the prompt", quote(value)), "choose another verb");
    }
    verb
}

pub(super) fn each(
    table: &mut Table,
    location: Option<(usize, &Location)>,
    props: &[Prop],
    names: &mut Names,
    faults: &mut Diagnostics,
) -> Vec<Rule> {
    let tables = table.each("rule", faults);
    if let Some(extra) = tables.get(MOST_RULES) {
        faults.error(&extra.span, format!("there may be at most {MOST_RULES} rules in one place"), "remove some");
    }
    tables.into_iter().take(MOST_RULES).map(|table| rule(table, location, props, names, faults)).collect()
}

fn rule(
    mut table: Table,
    location: Option<(usize, &Location)>,
    props: &[Prop],
    names: &mut Names,
    faults: &mut Diagnostics,
) -> Rule {
    let verbs: Vec<String> = each_name(table.get("verbs"), faults).iter().map(|name| verb(name, faults)).collect();
    let on = places::on(&mut table, location.map_or(&[], |(_, location)| &location.scenery), faults);
    let with = table.get("with");
    if with.is_none() && verbs.is_empty() {
        faults.error(&table.span, "no command sets this rule off", "give it `verbs`, or an item to use it `with`");
    }
    let with = with.and_then(|field| field.name(faults)).and_then(|At { value, span }| {
        let any = key(&value).strip_prefix("any ").map(str::to_owned);
        Some(Tool {
            any: any.is_some(),
            prop: find(&names.items, "item", &At { value: any.unwrap_or(value), span }, faults)?,
        })
    });
    let words = each_name(table.get("words"), faults).iter().map(|word| key(&word.value)).collect();
    let when = names.when(&mut table, faults);
    let mut flags = |name: &str, sets: bool| {
        each_name(table.get(name), faults)
            .iter()
            .fold(0, |all, flag| all | names.flag(&flag.value, &flag.span, sets, faults))
    };
    let then = When { set: flags("set", true), clear: flags("clear", false) };
    let mut gives = 0;
    for name in each_name(table.get("give"), faults) {
        match find(&names.items, "item", &name, faults) {
            Some(prop) if props[prop].origin == Origin::Given => gives |= bit(prop),
            Some(_) => faults.error(&name.span, "this item is found some other way", "remove its `at` or `depth`"),
            None => {}
        }
    }
    let spend = table.get("spend").filter(|field| field.flag(faults) == Some(true));
    if let Some(field) = spend.as_ref().filter(|_| with.is_none_or(|tool| tool.any)) {
        faults.error(
            &field.span(),
            "only one exact item of this domain can be used up",
            "name it in `with`, without \"any\"",
        );
    }
    let rule = Rule {
        at: location.map(|(at, _)| at),
        verbs,
        on,
        with,
        words,
        when,
        then,
        gives,
        spends: spend.is_some(),
        moves: names.location(table.get("move"), faults),
        is_wrong: table.get("wrong").and_then(|field| field.flag(faults)).unwrap_or(false),
        says: needed_text(&mut table, "says", faults),
        lacking: text(&mut table, "lacking", faults),
        nudge: text(&mut table, "nudge", faults),
    };
    // An open exit comes before any rule, so this one might never be obeyed.
    let names_an_exit = |(on, (_, location)): (usize, (usize, &Location))| {
        let leads_to =
            |exit: &Exit| if let Leads::To(to) = exit.leads { key(&names.locations[to]) } else { String::new() };
        let is_named = |name: &String| {
            location.exits.iter().any(|exit| exit.names.contains(name) || has_word(&leads_to(exit), name))
        };
        location.scenery[on].names.iter().any(is_named)
    };
    if !faults.in_play
        && rule.has_effect()
        && rule.verbs.iter().any(|verb| canonical(verb) == "go")
        && on.zip(location).is_none_or(names_an_exit)
    {
        faults.error(
            &table.span,
            "this rule has a verb of going, and could be taken for an exit",
            "put it `on` scenery that is no exit's name, or choose another verb",
        );
    }
    table.finish(faults);
    rule
}
