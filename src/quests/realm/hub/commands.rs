//! The commands that go to the hub, and its replies.

use serde::{Deserialize, Serialize};

use super::{Hub, Traveller, WAYS};
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::{clip, list, number, printable, resembling, the_list};
use crate::quests::realm::markup::{escape, plain, quoted, tagged};
use crate::quests::realm::naming::{among, which};
use crate::quests::realm::protocol::{Answer, FINISHED, ItemId};

const LONGEST_NOTE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Remark {
    Praise,
    Report,
}

/// What a player had to say about a domain. It is plain text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub(crate) kind: Remark,
    pub(crate) domain: usize,
    pub(crate) text: String,
}

impl Note {
    /// What it is listed under: praise by its `domain`, and a report by its first word.
    pub(crate) fn group(&self, domain: &str) -> String {
        match self.kind {
            Remark::Praise => format!("Praise for {domain}"),
            Remark::Report => format!("Reports under \"{}\"", self.heading()),
        }
    }

    fn heading(&self) -> String {
        clip(key(&self.text).split(' ').next().unwrap_or_default(), 30).into_owned()
    }

    pub(crate) fn thanks(&self) -> Answer {
        Answer::done(match self.kind {
            Remark::Praise => "Your praise is kept for whoever made this domain.".to_owned(),
            Remark::Report => {
                format!("Your report is filed under {}, with what you have been doing.", quoted(&self.heading()))
            }
        })
    }
}

/// What a command comes to. All but the first leave something for the caller to do.
pub(crate) enum Order {
    Reply(Answer),

    /// Tell the old domain, [`Hub::journey_to`], and tell the new one, which is entered `from` a side.
    Journey {
        to: usize,
        from: &'static str,
    },
    /// Ask the domain where each fell, and record it.
    Drop(Vec<ItemId>),
    Keep(Note),
}

impl Hub {
    pub(crate) fn command(&self, traveller: &Traveller, words: &[String]) -> Order {
        let (verb, rest) = words.split_first().map_or(("", String::new()), |(verb, rest)| (verb, rest.join(" ")));
        let note = |kind, example: &str| match clip(printable(&rest).trim(), LONGEST_NOTE).into_owned() {
            text if key(&text).is_empty() => {
                Order::Reply(Answer::refuse(format!("Say a little more, as in <code>{example}</code>.")))
            }
            text => Order::Keep(Note { kind, domain: traveller.domain, text }),
        };
        match verb {
            "journey" => self.journey(traveller, &rest),
            "drop" => self.dropping(traveller, &rest).map_or_else(Order::Reply, Order::Drop),
            "inventory" => Order::Reply(Answer::say(self.inventory(traveller))),
            "region" => Order::Reply(Answer::say(self.region(traveller))),
            "score" => Order::Reply(Answer::say(self.standing(traveller))),
            "praise" => note(Remark::Praise, "praise the cat"),
            "report" => note(Remark::Report, "report broken the door will not open"),
            _ => Order::Reply(Answer::refuse(format!(
                "The hub does not know {}. It knows journey, region, inventory, drop, score, praise and report.",
                quoted(verb)
            ))),
        }
    }

    /// Another's markup is not trusted to close its tags.
    pub(crate) fn title(&self, domain: usize) -> String {
        clip(&plain(&self.members[domain].name), 60).into_owned()
    }

    fn numbered(&self, domain: usize) -> String {
        tagged(&self.title(domain), domain as ItemId + 1)
    }

    fn journey(&self, traveller: &Traveller, words: &str) -> Order {
        let whole = key(words);
        let meant: Vec<&str> = whole
            .split(' ')
            .filter(|word| !word.is_empty() && (!is_function_word(word) || word.parse::<usize>().is_ok()))
            .collect();
        let way = WAYS
            .iter()
            .position(|(name, ..)| meant == [*name] || meant == [&name[..1]] || whole == "n" && *name == "north");
        if let Some(way) = way {
            return Order::Journey { to: self.neighbour(traveller.domain, way), from: WAYS[(way + 2) % 4].0 };
        }
        let names: Vec<String> = (0..self.members.len()).map(|domain| key(&self.title(domain))).collect();
        let named =
            |fits: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&domain| fits(domain)).collect::<Vec<usize>>();
        let mut found = named(&|domain| whole.parse() == Ok(domain + 1));
        if found.is_empty() {
            found = named(&|domain| !whole.is_empty() && names[domain] == whole);
        }
        if found.is_empty() && !meant.is_empty() {
            let has = |domain: usize, word: &str| {
                names[domain].split(' ').any(|part| part == word) || word.parse() == Ok(domain + 1)
            };
            found = named(&|domain| {
                meant.iter().all(|word| has(domain, word) || !resembling(word, names[domain].split(' ')).is_empty())
            });
        }
        match found[..] {
            [to] => Order::Journey { to, from: "direct" },
            [] if whole.is_empty() => {
                Order::Reply(Answer::refuse(format!("Journey where? {}", self.neighbours(traveller))))
            }
            // "the post office", for the Dead Letter Office.
            [] if let [to] =
                named(&|domain| meant.iter().any(|word| names[domain].split(' ').any(|part| part == *word)))[..] =>
            {
                let question = format!("Do you mean {}? That is <code>journey {}</code>.", self.numbered(to), to + 1);
                Order::Reply(Answer { offer: Some(format!("journey {}", to + 1)), ..Answer::refuse(question) })
            }
            [] => Order::Reply(Answer::refuse(format!(
                "{} is not north, south, east or west, nor a domain's number or name. Try <code>region</code>.",
                quoted(words)
            ))),
            _ => {
                let choices: Vec<String> = found.iter().take(10).map(|&domain| self.numbered(domain)).collect();
                Order::Reply(Answer::refuse(format!("That could be {}. Journey by its number.", list(&choices, "or"))))
            }
        }
    }

    /// Moves the player, and tells of it.
    pub(crate) fn journey_to(&self, traveller: &mut Traveller, to: usize) -> String {
        let name = escape(&self.title(to));
        let told = match () {
            () if to == traveller.domain => {
                format!("The road bends, and bends, and brings you back to <strong>{name}</strong>.")
            }
            () if traveller.scores.contains_key(&to) => format!("You journey back to <strong>{name}</strong>."),
            () => format!("You journey to <strong>{name}</strong>. {}", self.members[to].description),
        };
        match &self.travel(traveller, to)[..] {
            [] => told,
            found => format!("{told} On the road you find {}.", self.each(found)),
        }
    }

    pub(crate) fn tell_dropped(&self, items: &[ItemId]) -> String {
        if items.is_empty() { String::new() } else { format!("You drop {}.", self.each(items)) }
    }

    /// "the key (3) and the oar (4)"
    pub(crate) fn each(&self, items: &[ItemId]) -> String {
        let names: Vec<String> = items.iter().filter_map(|&id| Some(tagged(&self.item(id)?.name, id))).collect();
        the_list(&names, "and")
    }

    fn dropping(&self, traveller: &Traveller, words: &str) -> Result<Vec<ItemId>, Answer> {
        let held: Vec<_> = traveller.held().filter_map(|id| self.item(id)).collect();
        let phrase = key(words);
        match phrase.as_str() {
            _ if held.is_empty() => return Err(Answer::refuse("You are carrying nothing.")),
            "them" if held.len() == 1 => return Ok(traveller.held().collect()),
            "" | "them" => {
                return Err(Answer::refuse("Drop what? Give a name, or a number from <code>inventory</code>."));
            }
            "all" | "everything" => return Ok(traveller.held().collect()),
            "it" => return Ok(traveller.held().last().into_iter().collect()),
            _ => {}
        }
        let named = |phrase: &str| match among(&held, phrase)[..] {
            _ if matches!(phrase, "all" | "everything") => Ok(traveller.held().collect()),
            [] => Err(Answer::refuse(format!("You are carrying no {}.", quoted(phrase.trim_start_matches("the "))))),
            [item] => Ok(Vec::from_iter(item.id)),
            ref several => Err(Answer::refuse(which("drop", several))),
        };
        // A name may have "and" in it.
        let listed = |list: &str| match held.iter().any(|item| key(&item.name) == list) {
            true => named(list),
            false => list
                .replace(" , ", " and ")
                .split(" and ")
                .map(named)
                .collect::<Result<Vec<_>, _>>()
                .map(|ids| ids.concat()),
        };
        let exception = [" but ", " except for ", " except "].into_iter().find_map(|word| phrase.split_once(word));
        let (mut items, spared) = match exception {
            Some((wanted, spared)) => (listed(wanted)?, listed(spared)?),
            None => (listed(&phrase)?, Vec::new()),
        };
        items.retain(|item| !spared.contains(item));
        items.sort_unstable();
        items.dedup();
        if items.is_empty() { Err(Answer::refuse("That leaves nothing to drop.")) } else { Ok(items) }
    }

    fn inventory(&self, traveller: &Traveller) -> String {
        let rows: String =
            traveller.held().filter_map(|id| Some(format!("<li>{}</li>", tagged(&self.item(id)?.name, id)))).collect();
        if rows.is_empty() {
            "You are carrying nothing.".to_owned()
        } else {
            format!("You are carrying:<ul>{rows}</ul>")
        }
    }

    fn neighbours(&self, traveller: &Traveller) -> String {
        let mut sides = Vec::<(usize, Vec<&str>)>::new();
        for (way, (name, ..)) in WAYS.iter().enumerate() {
            let to = self.neighbour(traveller.domain, way);
            match sides.iter_mut().find(|(other, _)| *other == to) {
                Some((_, ways)) => ways.push(name),
                None => sides.push((to, vec![name])),
            }
        }
        sides.retain(|&(to, _)| to != traveller.domain);
        let mut told: Vec<String> =
            sides.iter().map(|(to, ways)| format!("To the {} is {}.", list(ways, "or"), self.numbered(*to))).collect();
        let beyond: Vec<usize> = (0..self.members.len())
            .filter(|&other| other != traveller.domain && sides.iter().all(|&(to, _)| to != other))
            .collect();
        told.push(match beyond[..] {
            [] if sides.is_empty() => return "Every road leads back here.".to_owned(),
            [] => String::new(),
            [other] => format!("Farther off is {}.", self.numbered(other)),
            _ => {
                format!("Farther off are {} more domains, numbered up to {}.", number(beyond.len()), self.members.len())
            }
        });
        let example = sides.first().map_or(1, |&(to, _)| to + 1);
        format!("{} Give a way, a name or a number: <code>journey {example}</code>.", told.join(" ").trim_end())
    }

    fn region(&self, traveller: &Traveller) -> String {
        let (domain, name) = (traveller.domain, escape(&self.title(traveller.domain)));
        format!(
            "<strong>{name}</strong> <sub>{}</sub>. {}<br>{}",
            domain + 1,
            self.members[domain].description,
            self.neighbours(traveller)
        )
    }

    fn standing(&self, traveller: &Traveller) -> String {
        let decimal = |score: u32| format!("{}", f64::from(score) / f64::from(FINISHED));
        let row = |(&domain, &score): (&usize, &u32)| {
            format!(
                "<li>{}: {}{}</li>",
                self.numbered(domain),
                decimal(score),
                if score >= FINISHED { ", finished" } else { "" }
            )
        };
        let (rows, total) = (traveller.scores.iter().map(row).collect::<String>(), traveller.total());
        let won = if traveller.finished() == self.members.len() {
            " <mark>Every domain is finished: you have won.</mark>"
        } else {
            ""
        };
        format!(
            "Your score in each domain, where 1 is finished and a secret adds 0.001:<ul>{rows}</ul>Total: {} of {}.{won}",
            decimal(total),
            self.members.len()
        )
    }
}
