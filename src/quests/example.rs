//! The Orchard: the smallest whole quest. It is built only for the tests, and `docs/architecture.md` teaches from it.
//!
//! Each `shake` of the tree brings down an apple, or one time in six the wasps. Enough apples win.

use std::borrow::Cow;
use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::engine::play::{
    Command, Dice, Ending, Intent, LevelInfo, NoBot, Outcome, Rules, Setup, Tally, View, Vocabulary, World,
};
use crate::engine::prompt::{self, InHelp, Reply, Takes, VerbTable, synonyms};
use crate::engine::worldfile::{Diagnostics, Table};

pub(super) const SUMMARY: &str = "A minute. Shake down three apples.";
pub(super) const FILE: &str = "format = 1\nkind = \"orchard\"\napples = 3\n";

pub(super) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<World> {
    let apples = file.number_or("apples", 1..=99, 3, faults);
    file.finish(faults);
    let levels = vec![LevelInfo::new("normal", format!("{apples} apples"))];
    let deal = |wanted: Arc<i64>, setup: &Setup, saved: Option<State>| {
        Ok(Orchard { wanted: *wanted, luck: setup.seed, state: saved.unwrap_or_default() })
    };
    Some(World::new("The Orchard".to_owned(), SUMMARY.to_owned(), levels, Arc::new(apples), deal))
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct State {
    turn: u32,
    apples: u16,
    fate: Option<Outcome>,
}

#[derive(Clone)]
struct Orchard {
    wanted: i64,
    luck: u64,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    View,
    Shake,
}

/// Each has its name, its synonyms, its usage, a summary for `help`, and the detail for `help VERB`.
const VERBS: &[(Verb, prompt::Verb)] = &[
    (Verb::View, prompt::Verb::new(InHelp::Line, Takes::Thing, ["view", synonyms::VIEW, "view", "look", "Looks."])),
    (Verb::Shake, prompt::Verb::new(InHelp::Line, Takes::Thing, ["shake", "kick", "shake", "the tree", "Shakes it."])),
];

#[rustfmt::skip]
impl Vocabulary for Orchard {
    type Verb = Verb;
    type Noun = ();

    fn verbs() -> &'static VerbTable<Verb> {
        // Viewing, examining and walking up to a thing are all one verb here.
        static TABLE: LazyLock<VerbTable<Verb>> = LazyLock::new(|| VerbTable::new(VERBS, [Verb::View; 3], &[]));
        &TABLE
    }
    fn goal(&self) -> String { "Shake down the apples.".to_owned() }
    fn nouns(&self, _: Option<Verb>, phrase: &str) -> Vec<()> { vec![(); usize::from(phrase == "tree")] }
    fn name(&self, (): ()) -> String { "tree".to_owned() }
    fn suggestion(&self) -> String { "shake tree".to_owned() }
}

#[rustfmt::skip]
impl Rules for Orchard {
    type State = State;
    type Look = ();
    type Action = ();
    type Refusal = Infallible;
    /// How the run ended, if it did.
    type Event = Option<Outcome>;
    type Thing = ();
    type Status = State;
    /// Only for a test. `quests/contest/bot.rs` is the shortest real one.
    type Bot = NoBot;

    fn state(&self) -> &State { &self.state }
    fn fork(&self, luck: u64) -> Option<Self> { Some(Self { luck, ..self.clone() }) }
    fn intent(&self, command: &Command<Self>) -> Result<Intent<(), ()>, Infallible> {
        Ok(if command.verb == Verb::Shake { Intent::Do(()) } else { Intent::Look(()) })
    }
    fn perform(&mut self, (): ()) -> Vec<Option<Outcome>> {
        let is_stung = Dice::new(self.luck, &[self.state.turn.into()]).one_in(6);
        self.state.turn = self.state.turn.saturating_add(1);
        self.state.apples = self.state.apples.saturating_add(u16::from(!is_stung));
        let has_enough = i64::from(self.state.apples) >= self.wanted;
        self.state.fate = if is_stung { Some(Outcome::Died) } else { has_enough.then_some(Outcome::Won) };
        vec![self.state.fate]
    }
    fn give_up(&mut self) -> Vec<Option<Outcome>> { vec![Some(*self.state.fate.insert(Outcome::Abandoned))] }
    fn narrate(&self, events: &[Option<Outcome>], _: &Command<Self>) -> Reply {
        let words = match events {
            [Some(Outcome::Died)] => "The wasps come down instead.",
            [Some(Outcome::Abandoned)] => "You leave the rest to the wasps.",
            _ => "An apple thumps into the grass.",
        };
        // `acted` says that the run is now worth saving.
        Reply { acted: true, ..Reply::say(words) }
    }
    fn look(&mut self, (): ()) -> Reply { self.opening() }
    fn refuse(&self, refusal: Infallible) -> Reply { match refusal {} }
    fn opening(&self) -> Reply { Reply::say("An apple tree hums in the sun.") }
    fn place(&self) -> Cow<'_, str> { "Under the Tree".into() }
    fn turn(&self) -> u32 { self.state.turn }
    fn tally(&self) -> Tally { Tally(vec![("Apples".to_owned(), 10 * i64::from(self.state.apples))]) }
    fn ending(&self) -> Option<Ending> { Some(Ending::plain(self.state.fate?, "left the orchard", self.tally())) }
    fn view(&self) -> View<(), State> {
        View { inventory: vec!["apple".to_owned(); self.state.apples.into()], here: Vec::new(), status: self.state.clone() }
    }
}
