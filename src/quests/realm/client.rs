//! The player's side of the Realm: it sends each command to the hub or to the domain, and shows the reply.
//!
//! It is the same whether they are in this process or across a network.

use super::markup;
use super::naming::has_word;
use super::protocol::{Answer, ItemId, JOURNEY, Sight};
use super::verbs::{self, Verb};
use crate::engine::prompt::{Command, Grammar, is_small, key};
use crate::engine::prose::{Prose, Tone};
use crate::engine::quest::{Cost, Playing, Quest, Sort};
use crate::engine::reply::{Block, Reply};
use crate::engine::scene::{Facts, Panes, Scene};
use crate::engine::text::clip;
use crate::quests::compass;

pub(crate) const GOAL: &str = "Finish every domain. Each has mislaid things that only the others can give you, so when you \
    are stuck, `journey` on. Most things are hidden in two places, until you take one. Nobody dies here, and nothing that you do can spoil it.";

/// The most words of a name that the prompt looks for.
const LONGEST_NAME: usize = 5;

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
    /// What the domain would charge for these words.
    fn cost(&self, words: &[String]) -> Cost;
    /// Whether some domain has `word` for a verb.
    fn has_verb(&self, word: &str) -> bool;
    /// What `phrase` names in some domain.
    fn sort_of(&self, phrase: &str) -> Option<Sort>;
    /// What the hub calls a held thing that only a domain knows by this word: "it", or a nickname.
    fn held_as(&self, word: &str) -> Option<String>;
    /// Whether the domains are on servers.
    const IS_REMOTE: bool;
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
    let reply = Reply { refused: answer.refused, acted: answer.acted, ..Reply::of(blocks) };
    answer.offer.iter().fold(reply, Reply::offering_warily)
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

#[derive(PartialEq)]
enum To {
    Hub,
    Domain,
}

/// Who a command is for, and the line that they are sent.
fn route<L: Link>(link: &L, command: &Command<L>) -> (To, String) {
    let (typed, tail) = (command.words.trim_end_matches(['.', '!', '?']), key(&command.words));
    let has_target = [" in ", " into ", " on ", " onto "].iter().any(|word| tail.contains(word))
        && !tail.ends_with("floor")
        && !tail.ends_with("ground");
    let drop = |things: &str| {
        let things = things.strip_suffix(" down").unwrap_or(things);
        let name = link.held_as(key(things).trim_start_matches("the ").trim_start_matches("my "));
        (To::Hub, format!("drop {}", name.as_deref().unwrap_or(things)))
    };
    let holds_it = || link.standing().inventory.iter().any(|(name, _)| tail.ends_with(&key(name)));
    match command.verb {
        Verb::Hub("drop") if has_target => (To::Domain, format!("use {tail}")),
        Verb::Hub("drop") => drop(&typed.replace(',', " and ")),
        Verb::Hub(verb @ ("praise" | "report")) => (To::Hub, format!("{verb} {}", command.words)),
        Verb::Hub("journey") => (To::Hub, format!("journey {}", typed.replace(',', " and "))),
        Verb::Hub(verb) => (To::Hub, verb.to_owned()),
        Verb::Domain("hint") => (To::Domain, "hint".to_owned()),
        Verb::Domain(verb) => (To::Domain, format!("{verb} {typed}")),
        Verb::AsSaid(_)
            if command.said == "put"
                && let Some(things) = tail.strip_suffix(" down") =>
        {
            drop(things)
        }
        Verb::Head(_) if command.said == "leave" && (tail == "it" || holds_it()) => drop(&tail),
        Verb::Head("out") if tail.trim_start_matches("the ") == key(&link.standing().sight.place) => {
            (To::Domain, "go out".to_owned())
        }
        Verb::AsSaid(_) => (To::Domain, format!("{} {typed}", command.said)),
        Verb::Head(way) => (To::Domain, format!("go {way} {tail}")),
    }
}

/// `go` is for a place and `journey` for a domain. This gives the other, where the one was refused.
fn with_the_right_verb<L: Link>(standing: &Standing, command: &Command<L>) -> Option<String> {
    let words = key(&command.words);
    let meant: Vec<&str> = words.split(' ').filter(|word| !word.is_empty() && !is_small(word)).collect();
    let is_named = |name: &&String| !meant.is_empty() && meant.iter().all(|word| has_word(&key(name), word));
    match command.verb {
        Verb::Domain("go") => standing.others.iter().find(is_named).map(|name| format!("journey to {name}")),
        Verb::Hub("journey") => {
            standing.sight.exits.iter().map(|(_, to)| to).find(is_named).map(|name| format!("go to {name}"))
        }
        _ => None,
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
        LONGEST_NAME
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

    fn has_verb(&self, word: &str) -> bool {
        Link::has_verb(self, word)
    }

    fn is_remote(&self) -> bool {
        Self::IS_REMOTE
    }

    fn sort(&self, (): ()) -> Sort {
        Sort::Way
    }

    fn sort_of(&self, verb: Option<Verb>, phrase: &str) -> Option<Sort> {
        let is_going =
            matches!(verb, Some(Verb::Domain("go") | Verb::Hub("journey") | Verb::Head(_) | Verb::AsSaid("")));
        let is_a_way = (!phrase.contains(' ') && compass::direction(phrase).is_some())
            || (is_going
                && matches!(phrase, "up" | "down" | "in" | "out" | "inside" | "back" | "left" | "right" | "u"));
        is_a_way.then_some(Sort::Way).or_else(|| Link::sort_of(self, phrase))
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

    fn cost(&self, command: &Command<Self>) -> Cost {
        match route(self, command) {
            (To::Hub, _) if self.only_tells(command.verb) => Cost::Nothing,
            (To::Hub, _) => Cost::Real,
            (To::Domain, line) => Link::cost(self, &words_of(&line)),
        }
    }

    fn act(&mut self, command: &Command<Self>) -> Reply {
        let (to, line) = route(self, command);
        let mut reply = follow(self, to == To::Hub, words_of(&line));
        self.conclude(&mut reply);
        match command.verb {
            Verb::Domain("hint") if let Some(step) = reply.text().rsplit('`').nth(1) => {
                // The step after a nudge has a price.
                if step == "hint" { reply.offering_warily(step) } else { reply.offering(step) }
            }
            Verb::Head(_) if command.said == "exit" && reply.refused => {
                reply.blocks.push(Block::prose("To leave the game, `quit`."));
                reply
            }
            _ if reply.refused
                && let Some(meant) = with_the_right_verb(&self.standing(), command) =>
            {
                Reply::refuse(format!("For that, it is `{meant}`. Say `yes` to go.")).offering(meant)
            }
            _ => reply,
        }
    }

    fn ask_for_score(&mut self) -> Option<Reply> {
        Self::IS_REMOTE.then(|| self.act(&Command::bare(Verb::Hub("score"))))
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
