//! The player's side of the Realm: it sends each command to the hub or to the domain, and shows the reply.
//!
//! It is the same whether they are in this process or across a network.

use super::markup;
use super::naming::alike;
use super::protocol::{Answer, ItemId, JOURNEY, Sight};
use super::verbs::{self, Verb};
use crate::engine::prompt::{Command, Grammar, key};
use crate::engine::prose::{Prose, Tone};
use crate::engine::quest::{Playing, Quest};
use crate::engine::reply::{Block, Reply};
use crate::engine::scene::{Facts, Panes, Scene};
use crate::engine::text::clip;

pub(crate) const GOAL: &str = "Finish every domain. Each has mislaid things that only the others can give you, so when you \
    are stuck, `journey` on. Most things are hidden in two places, until you take one. Nobody dies here, and nothing that you do can spoil it.";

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
    /// The names of those that can be journeyed to, if they are known.
    pub(crate) others: Vec<String>,
}

/// The way to a hub and its domains.
pub(crate) trait Link: Playing + Send + Sized + 'static {
    fn ask_hub(&mut self, words: &[String]) -> Answer;
    fn ask_domain(&mut self, words: &[String]) -> Answer;
    /// Whether the domain should be given a line that the prompt can make nothing of.
    fn understands(&self, words: &[String]) -> bool;
    fn standing(&self) -> Standing;
    /// Whether `hint` would now cost points.
    fn hint_has_a_price(&self) -> bool;
    /// Whether it is the hub that answers `score`.
    const HUB_KEEPS_SCORE: bool;
    /// Sees each reply before the player does.
    fn conclude(&mut self, reply: &mut Reply);
    fn give_up(&mut self) -> Reply;
}

fn words_of(line: &str) -> Vec<String> {
    line.split_whitespace().map(str::to_owned).collect()
}

pub(crate) fn reply_of(answer: &Answer) -> Reply {
    let mut blocks = markup::read(&answer.markup);
    blocks.extend(blocks.is_empty().then(|| Block::aside("(There is no reply.)")));
    Reply { refused: answer.refused, acted: answer.acted, ..Reply::of(blocks) }
}

/// Follows any `$journey`, and looks round on arriving.
fn follow(link: &mut impl Link, mut to_hub: bool, mut words: Vec<String>) -> Reply {
    const MOST_JOURNEYS: usize = 3;
    let (mut reply, mut journeys) = (Reply::default(), 0);
    loop {
        let answer = if to_hub { link.ask_hub(&words) } else { link.ask_domain(&words) };
        match answer.markup.strip_prefix(JOURNEY).filter(|_| !to_hub) {
            Some(_) if journeys == MOST_JOURNEYS => {
                reply.append(Reply::refuse(
                    "The domains keep passing you on, so you stop here. You can `journey` away.",
                ));
                return reply;
            }
            Some(whither) => {
                (to_hub, words, journeys) = (true, words_of(&format!("journey {}", key(whither))), journeys + 1)
            }
            None => {
                reply.append(reply_of(&answer));
                if !to_hub || answer.refused || words[0] != "journey" {
                    return reply;
                }
                reply.blocks.push(Block::gap());
                (to_hub, words) = (false, words_of("look"));
            }
        }
    }
}

impl<L: Link> Quest for L {
    type Verb = Verb;
    /// The prompt knows only one noun here: that "n" is a way, and not short for "and".
    type Noun = ();

    const VIEW: Verb = Verb::Domain("look");
    const EXAMINE: Verb = Verb::Domain("look");
    const APPROACH: Verb = Verb::Domain("go");

    fn grammar() -> &'static Grammar<Verb> {
        verbs::grammar()
    }

    fn goal(&self) -> String {
        GOAL.to_owned()
    }

    fn nouns(&self, _verb: Option<Verb>, phrase: &str) -> Vec<()> {
        vec![(); usize::from(phrase == "n")]
    }

    fn longest_noun(&self) -> usize {
        1
    }

    fn name(&self, (): ()) -> String {
        "north".to_owned()
    }

    fn vocabulary(&self) -> Vec<&str> {
        Vec::new()
    }

    fn scenery(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    fn verb_for(&self, (): ()) -> Verb {
        Verb::Head("north")
    }

    fn adopts(&self, clause: &str) -> Option<Verb> {
        self.understands(&words_of(clause)).then_some(Verb::AsSaid(""))
    }

    fn has_item(&self, word: &str) -> bool {
        let Standing { sight, inventory, .. } = self.standing();
        sight.items.iter().chain(&inventory).any(|(name, _)| alike(&key(name), word))
    }

    /// Only what is in plain sight, and the same for every verb, so that no puzzle is given away.
    fn completions(&self, verb: Verb) -> Vec<String> {
        let Standing { sight, inventory, others, .. } = self.standing();
        let names = |items: &[(String, ItemId)]| items.iter().map(|(name, _)| name.clone()).collect::<Vec<String>>();
        let (held, loose) = (names(&inventory), names(&sight.items));
        match verb {
            Verb::Domain("go") => sight.exits.into_iter().map(|(way, _)| way).collect(),
            Verb::Domain("take") => loose,
            Verb::Hub("drop") => held,
            Verb::Hub("journey") => super::hub::WAYS.iter().map(|(way, ..)| (*way).to_owned()).chain(others).collect(),
            Verb::AsSaid("use") => {
                let pairs =
                    held.iter().flat_map(|item| sight.scenery.iter().map(move |target| format!("{item} on {target}")));
                held.iter().cloned().chain(pairs).collect()
            }
            Verb::Domain("look") | Verb::AsSaid(_) => [sight.scenery, loose, held].concat(),
            _ => Vec::new(),
        }
    }

    fn suggestion(&self) -> String {
        "look".to_owned()
    }

    fn only_tells(&self, verb: Verb) -> bool {
        matches!(verb, Verb::Hub("inventory" | "region") | Verb::Domain("look"))
    }

    /// Nothing here can lose the game, and turns are free, so handling things does no harm.
    fn harmless(&self, command: &Command<Self>) -> bool {
        match command.verb {
            Verb::Domain("hint") => !self.hint_has_a_price(),
            Verb::Hub(_) => self.only_tells(command.verb),
            Verb::Domain(_) | Verb::AsSaid(_) | Verb::Head(_) => true,
        }
    }

    fn act(&mut self, command: &Command<Self>) -> Reply {
        let (typed, tail) = (command.words.trim_end_matches(['.', '!', '?']), key(&command.words));
        let has_target = [" in ", " into ", " on ", " onto "].iter().any(|word| tail.contains(word))
            && !tail.ends_with("floor")
            && !tail.ends_with("ground");
        let (to_hub, line) = match command.verb {
            Verb::Hub("drop") if has_target => (false, format!("use {tail}")),
            Verb::Hub(verb @ ("praise" | "report")) => (true, format!("{verb} {}", command.words)),
            Verb::Hub(verb @ ("journey" | "drop")) => (true, format!("{verb} {}", typed.replace(',', " and "))),
            Verb::Hub(verb) => (true, verb.to_owned()),
            Verb::Domain("hint") => (false, "hint".to_owned()),
            Verb::Domain(verb) => (false, format!("{verb} {typed}")),
            Verb::AsSaid(_)
                if command.said == "put"
                    && let Some(item) = tail.strip_suffix(" down") =>
            {
                (true, format!("drop {item}"))
            }
            Verb::Head(_)
                if command.said == "leave"
                    && self.standing().inventory.iter().any(|(name, _)| tail.ends_with(&key(name))) =>
            {
                (true, format!("drop {tail}"))
            }
            Verb::AsSaid(_) => (false, format!("{} {typed}", command.said)),
            Verb::Head(way) => (false, format!("go {way} {tail}")),
        };
        let mut reply = follow(self, to_hub, words_of(&line));
        self.conclude(&mut reply);
        match command.verb {
            Verb::Domain("hint") if let Some(step) = reply.text().rsplit('`').nth(1) => reply.offering(step),
            Verb::Head(_) if command.said == "exit" && reply.refused => {
                reply.blocks.push(Block::prose("To leave the game, `quit`."));
                reply
            }
            _ => reply,
        }
    }

    fn ask_for_score(&mut self) -> Option<Reply> {
        Self::HUB_KEEPS_SCORE.then(|| self.act(&Command::bare(Verb::Hub("score"))))
    }

    fn abandon(&mut self) -> Reply {
        self.give_up()
    }
}

impl Standing {
    pub(crate) fn scene(&self) -> Scene {
        let thing = |kind: &str, name: &str| Facts::default().with("kind", kind).with("name", name).with("distance", 0);
        let items = self.sight.items.iter().map(|(name, id)| thing("item", name).with("id", *id));
        let scenery = self.sight.scenery.iter().map(|name| thing("scenery", name));
        let exits = self
            .sight
            .exits
            .iter()
            .map(|(way, to)| thing("exit", way).with("to", Some(to.as_str()).filter(|to| !to.is_empty())));
        let status = Facts::default()
            .with("domain", self.domain.as_str())
            .with("progress", f64::from(self.score) / 1000.0)
            .with("finished", self.finished)
            .with("domains", self.domains);
        Scene {
            inventory: self.inventory.iter().map(|(name, _)| name.clone()).collect(),
            here: items.chain(scenery).chain(exits).collect(),
            status,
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
            Tone::Gold.mark(format!("done {}/{}", self.finished, self.domains)),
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
        }
    }
}
