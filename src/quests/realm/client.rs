//! The player's side of the Realm: it sends each command to the hub or to the domain, and shows the reply.
//!
//! It is the same whether they are in this process or across a network.

use std::borrow::Cow;
use std::convert::Infallible;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bot::HintFollower;
use super::markup;
use super::naming::has_word;
use super::protocol::{Answer, JOURNEY};
use super::verbs::Verb;
use super::view::{Sighted, Standing, Status};
use crate::engine::play::{Command, Debrief, Deed, Ending, Intent, Panes, Rules, Tally, View};
use crate::engine::prompt::{Cost, Question, Reply, Sort, is_function_word, key};
use crate::engine::text::Block;

pub(crate) const GOAL: &str = "Finish every domain. Each has mislaid things that only the others can give you, so when you \
    are stuck, `journey` on. Most things are hidden in two places, until you take one. Nobody dies here, and nothing that you do can spoil it.";

/// The way to a hub and its domains.
pub(crate) trait Link: Send + Sized + 'static {
    type State: Serialize + DeserializeOwned;

    fn ask_hub(&mut self, words: &[String]) -> Answer;
    fn ask_domain(&mut self, words: &[String]) -> Answer;
    /// Whether the domain should be given a line that the prompt can make nothing of.
    fn understands(&self, words: &[String]) -> bool;
    fn standing(&self) -> Standing;
    /// What the domain would charge for these words.
    fn cost(&self, words: &[String]) -> Cost;
    /// Whether some domain has `word` for a verb.
    fn has_verb(&self, word: &str) -> bool;
    /// See [`crate::engine::play::Vocabulary::shares`].
    fn shares(&self, _word: &str) -> bool {
        false
    }
    /// What `phrase` names in some domain.
    fn sort_of(&self, phrase: &str) -> Option<Sort>;
    /// What the hub calls a held thing that only a domain knows by this word: "it", or a nickname.
    fn held_as(&self, word: &str) -> Option<String>;
    /// Whether the domains are on servers.
    const IS_REMOTE: bool;
    /// Sees each reply before the player does, and gives the command's deeds.
    fn conclude(&mut self, reply: &mut Reply) -> Vec<Deed>;

    // As in `Rules`.
    fn state(&self) -> &Self::State;
    fn fork(&self) -> Option<Self>;
    fn goal(&self) -> String {
        GOAL.to_owned()
    }
    fn debrief(&self) -> Option<Debrief> {
        None
    }
    fn give_up(&mut self) -> Reply;
    fn opening(&self) -> Reply;
    fn recap(&self) -> Reply;
    fn turn(&self) -> u32;
    fn tally(&self) -> Tally;
    fn ending(&self) -> Option<Ending>;
}

/// A realm being played, over either kind of link.
pub(crate) struct Client<L>(pub(crate) L);

/// A line for the hub or the domain.
pub(crate) struct Message {
    to: To,
    words: Vec<String>,
}

pub(crate) enum Event {
    Answered(Reply),
    Did(Deed),
}

pub(super) fn words_of(line: &str) -> Vec<String> {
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
fn route<L: Link>(link: &L, command: &Command<Client<L>>) -> (To, String) {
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
fn with_the_right_verb<L: Link>(standing: &Standing, command: &Command<Client<L>>) -> Option<String> {
    let words = key(&command.words);
    let meant: Vec<&str> = words.split(' ').filter(|word| !word.is_empty() && !is_function_word(word)).collect();
    let is_named = |name: &&String| !meant.is_empty() && meant.iter().all(|word| has_word(&key(name), word));
    match command.verb {
        Verb::Domain("go") => standing.others.iter().find(is_named).map(|name| format!("journey to {name}")),
        Verb::Hub("journey") => {
            standing.sight.exits.iter().map(|(_, to)| to).find(is_named).map(|name| format!("go to {name}"))
        }
        _ => None,
    }
}

impl<L: Link> Client<L> {
    fn exchange(&mut self, Message { to, words }: Message) -> (Reply, Vec<Deed>) {
        let mut reply = follow(&mut self.0, to == To::Hub, words);
        let deeds = self.0.conclude(&mut reply);
        (reply, deeds)
    }
}

/// The hub and the domains have the rules, and make their own refusals. This only decides who is asked.
impl<L: Link> Rules for Client<L> {
    type State = L::State;
    type Look = Message;
    type Action = Message;
    type Refusal = Infallible;
    type Event = Event;
    type Thing = Sighted;
    type Status = Status;
    type Bot = HintFollower;

    fn state(&self) -> &L::State {
        self.0.state()
    }

    /// Nothing is rolled once a realm is dealt.
    fn fork(&self, _luck: u64) -> Option<Self> {
        self.0.fork().map(Self)
    }

    fn debrief(&self) -> Option<Debrief> {
        self.0.debrief()
    }

    fn intent(&self, command: &Command<Self>) -> Result<Intent<Message, Message>, Infallible> {
        let (to, line) = route(&self.0, command);
        let message = Message { to, words: words_of(&line) };
        let only_tells = match command.verb {
            Verb::Hub("inventory" | "region") => true,
            // A rule may make something of a look.
            Verb::Domain("look") => self.cost(&message) == Cost::Nothing,
            _ => false,
        };
        Ok(if only_tells { Intent::Look(message) } else { Intent::Do(message) })
    }

    fn cost(&self, message: &Message) -> Cost {
        if message.to == To::Hub { Cost::Real } else { self.0.cost(&message.words) }
    }

    fn perform(&mut self, message: Message) -> Vec<Event> {
        let (reply, deeds) = self.exchange(message);
        deeds.into_iter().map(Event::Did).chain([Event::Answered(reply)]).collect()
    }

    fn give_up(&mut self) -> Vec<Event> {
        vec![Event::Answered(self.0.give_up())]
    }

    fn deed(&self, event: &Event) -> Option<Deed> {
        if let Event::Did(deed) = event { Some(deed.clone()) } else { None }
    }

    fn narrate(&self, events: &[Event], command: &Command<Self>) -> Reply {
        let mut reply = if let Some(Event::Answered(reply)) = events.last() { reply.clone() } else { Reply::default() };
        match command.verb {
            // Only the step after a nudge has a price.
            Verb::Domain("hint") => {
                reply.needs_a_clear_yes = reply.question == Some(Question::Offer("hint".to_owned()))
            }
            Verb::Head(_) if command.said == "exit" && reply.refused => {
                reply.blocks.push(Block::prose("To leave the game, `quit`."));
            }
            _ if reply.refused
                && let Some(meant) = with_the_right_verb::<L>(&self.0.standing(), command) =>
            {
                reply = Reply::refuse(format!("For that, it is `{meant}`. Say `yes` to go.")).offering(meant);
            }
            _ => {}
        }
        reply
    }

    fn look(&mut self, message: Message) -> Reply {
        self.exchange(message).0
    }

    fn refuse(&self, refusal: Infallible) -> Reply {
        match refusal {}
    }

    fn remote_score(&mut self) -> Option<Reply> {
        L::IS_REMOTE.then(|| self.look(Message { to: To::Hub, words: words_of("score") }))
    }

    fn opening(&self) -> Reply {
        self.0.opening()
    }

    fn recap(&self) -> Reply {
        self.0.recap()
    }

    /// Other people's domains do not say where the player is.
    fn place(&self) -> Cow<'_, str> {
        let Standing { sight, domain, .. } = self.0.standing();
        if sight.place.is_empty() { domain } else { sight.place }.into()
    }

    fn turn(&self) -> u32 {
        self.0.turn()
    }

    fn tally(&self) -> Tally {
        self.0.tally()
    }

    fn ending(&self) -> Option<Ending> {
        self.0.ending()
    }

    fn view(&self) -> View<Sighted, Status> {
        self.0.standing().view()
    }

    fn panes(&self) -> Panes {
        self.0.standing().panes()
    }
}
