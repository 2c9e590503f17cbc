//! What the maze's nouns name: kinds of thing, doors, and the places that the player has seen.

use foldhash::HashMap;

use super::{TABLE, Verb};
use crate::engine::play::KitId;
use crate::engine::prompt::{is_function_word, key};
use crate::engine::text::last_word;
use crate::quests::compass::direction;
use crate::quests::maze::MazeGame;
use crate::quests::maze::appearance::COLOURS;
use crate::quests::maze::model::{AXE, Bar, Exit, GOLD, Kind, KindId, Maze, POTION, PlaceId, TROLL, TrollId};

pub(crate) const LONGEST_LABEL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Noun {
    Kind(KindId),
    Door(Exit),
    AnyDoor,
    /// A letter that no door here has.
    NoDoor(char),
    Place(PlaceId),
    Compass,
    /// The bag that players assume they have.
    Pack,
    /// These four are only on a `rogue` level.
    Troll(TrollId),
    Kit(KitId),
    Ledger,
    Flood,
}

const NICKNAMES: [(KindId, &str); 4] = [
    (GOLD, "coin, coins, gold piece, gold pieces, piece, pieces, treasure, money, pile, pile of gold, golds, nugget"),
    (POTION, "potions, flask, bottle, vial, elixir"),
    (AXE, "ax, hatchet, weapon"),
    (TROLL, "monster, monsters, enemy, enemies, creature, beast, thief, ogre, brute, foe"),
];
/// The nicknames that mean all of a kind.
const PLURAL_NICKNAMES: [&str; 7] = ["coins", "gold pieces", "pieces", "pile", "pile of gold", "golds", "potions"];
const DOOR_WORDS: [&str; 9] = ["door", "doors", "doorway", "gate", "exit", "exits", "corridor", "passage", "tunnel"];
const NAMING_WORDS: [&str; 6] = ["labelled", "labeled", "marked", "called", "named", "letter"];
const UP_AND_DOWN: [&str; 4] = ["u", "d", "upstairs", "downstairs"];
/// Directions only when something is to be done in them; otherwise they are padding.
const BEARINGS: [&str; 4] = ["left", "right", "up", "down"];
const ONWARD: [&str; 6] = ["forward", "forwards", "ahead", "onward", "onwards", "deeper"];
/// Room for "door labelled B".
const LONGEST_DOOR: usize = 3;

fn is_compass(word: &str) -> bool {
    UP_AND_DOWN.contains(&word) || (!word.contains(' ') && direction(word).is_some())
}

/// Whether a phrase could not be a kind's name, because it means something in every maze.
pub(crate) fn is_reserved(phrase: &str) -> bool {
    let chained = phrase.split(' ').any(|word| matches!(word, "." | ";" | ","));
    phrase.len() < 2
        || chained
        || is_function_word(phrase)
        || DOOR_WORDS.contains(&phrase)
        || COLOURS.contains(&phrase.trim_end_matches('s').trim_end_matches(" potion"))
        || matches!(phrase, "gold" | "potion" | "axe" | "troll" | "home" | "armed" | "hearing")
}

/// The phrases of one maze, in the form that the prompt asks about.
#[derive(Debug, Default)]
pub(crate) struct Lexicon {
    kinds: HashMap<String, Vec<KindId>>,
    names: HashMap<String, Vec<PlaceId>>,
    /// Single words that stand for a whole name: "lodge".
    keywords: HashMap<String, Vec<PlaceId>>,
    /// Each place's name, as a key.
    keys: Vec<String>,
    /// The same for each troll of the cast.
    cast: Vec<String>,
    longest: usize,
}

impl Lexicon {
    fn new(Maze { kinds, places, cast, .. }: &Maze) -> Self {
        fn add(to: &mut HashMap<String, Vec<usize>>, phrase: &str, id: usize) {
            let ids = to.entry(phrase.to_owned()).or_default();
            if ids.last() != Some(&id) {
                ids.push(id);
            }
        }
        let mut lexicon = Self::default();
        for id in kinds.ids() {
            for phrase in [&kinds[id].name, &kinds[id].one, &kinds[id].many] {
                add(&mut lexicon.kinds, &key(phrase), id);
            }
        }
        // "lamp" will do for "brass lamp", and "sight" for "potion of sight".
        for id in kinds.own() {
            for word in key(&kinds[id].name).split(' ').filter(|word| !is_reserved(word)) {
                add(&mut lexicon.kinds, word, id);
            }
        }
        for (id, nicknames) in NICKNAMES {
            for nickname in nicknames.split(", ") {
                lexicon.kinds.entry(nickname.to_owned()).or_insert(vec![id]);
            }
        }
        for (id, place) in places.iter().enumerate() {
            let name = key(&place.name);
            add(&mut lexicon.names, &name, id);
            if let Some(bare) = name.strip_prefix("the ") {
                add(&mut lexicon.names, bare, id);
            }
            // "porter" will do for "Porter's Lodge", and "stair" for "Back Stairs".
            for word in name.split(' ').flat_map(|word| [word, word.strip_suffix('s').unwrap_or(word)]) {
                if word.len() > 2 && !is_function_word(word) {
                    add(&mut lexicon.keywords, word, id);
                }
            }
            lexicon.keys.push(name);
        }
        lexicon.cast = cast.iter().map(|troll| key(&troll.name)).collect();
        let lengths =
            lexicon.kinds.keys().chain(&lexicon.keys).chain(&lexicon.cast).map(|phrase| phrase.split(' ').count());
        lexicon.longest = lengths.fold(LONGEST_DOOR, usize::max);
        lexicon
    }

    /// By its whole name, or the last word of it.
    pub(super) fn character(&self, phrase: &str) -> Option<usize> {
        let by_last_word = || self.cast.iter().position(|name| last_word(name) == phrase);
        self.cast.iter().position(|name| name == phrase).or_else(by_last_word)
    }

    pub(crate) fn longest(&self) -> usize {
        self.longest
    }
}

impl MazeGame {
    pub(crate) fn lexicon(&self) -> &Lexicon {
        self.maze.lexicon.get_or_init(|| Lexicon::new(&self.maze))
    }

    pub(crate) fn nouns_for(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let lexicon = self.lexicon();
        let seen = |index: &HashMap<String, Vec<PlaceId>>| -> Vec<Noun> {
            let places = index.get(phrase).into_iter().flatten().copied();
            places
                .filter(|place| self.state.seen.contains_key(place) || self.state.rogue.floods.contains_key(place))
                .map(Noun::Place)
                .collect()
        };
        let kinds = || self.kinds_called(verb, phrase);
        let moving = matches!(verb, Some(Verb::Go | Verb::Onward | Verb::Back | Verb::Leave | Verb::Exit | Verb::Flee));
        let others = || match phrase {
            "home" | "base" | "starting room" => vec![Noun::Place(self.maze.home)],
            "bag" | "backpack" | "pack" | "pocket" | "pockets" | "inventory" | "hands" => vec![Noun::Pack],
            "next room" | "another room" | "other room" | "new room" | "any door" => self.doors_that_are("other"),
            "start" if verb.is_some() => vec![Noun::Place(self.maze.home)],
            _ if moving && ONWARD.contains(&phrase) => self.doors_that_are("other"),
            _ if verb == Some(Verb::Go) && BEARINGS.contains(&phrase) => vec![Noun::Compass],
            _ if is_compass(phrase) => vec![Noun::Compass],
            _ => Vec::new(),
        };
        let stray_letter = || match phrase.as_bytes() {
            &[letter]
                if letter.is_ascii_lowercase()
                    && !is_function_word(phrase)
                    && (moving || !TABLE.grammar.is_verb(phrase)) =>
            {
                vec![Noun::NoDoor(char::from(letter.to_ascii_uppercase()))]
            }
            _ => Vec::new(),
        };
        // A room may be called "Axe": going and taking then mean different things by the word.
        let sources: [&dyn Fn() -> Vec<Noun>; 8] = [
            &|| if moving { seen(&lexicon.names) } else { Vec::new() },
            &|| self.rogue_nouns(phrase),
            &kinds,
            &|| self.doors_called(verb, phrase),
            &|| seen(&lexicon.names),
            &others,
            // In the Mushroom Beds, "mushroom" is for eating.
            &|| {
                // "crawl" is a verb, except in "go crawl".
                let is_a_verb = !moving
                    && !matches!(verb, Some(Verb::MoveTo | Verb::Loot | Verb::Where))
                    && TABLE.grammar.is_verb(phrase);
                seen(&lexicon.keywords)
                    .into_iter()
                    .filter(|_| !is_a_verb)
                    .filter(|&noun| moving || noun != Noun::Place(self.state.player.place) || !self.is_scenery(phrase))
                    .collect()
            },
            &stray_letter,
        ];
        sources.iter().map(|source| source()).find(|nouns| !nouns.is_empty()).unwrap_or_default()
    }

    /// Whether a phrase is the plural of something that can be carried.
    pub(crate) fn names_several(&self, phrase: &str) -> bool {
        let is_plural_of = |kind: &Kind| {
            // Most phrases are ruled out by their last letter, which is far quicker than making a key.
            let may_match = kind.many.ends_with(|c: char| !c.is_ascii_lowercase() || phrase.ends_with(c));
            may_match && kind.is_portable() && kind.one != kind.many && kind.name != phrase && key(&kind.many) == phrase
        };
        PLURAL_NICKNAMES.contains(&phrase) || (phrase.len() > 2 && self.kinds.0.iter().any(is_plural_of))
    }

    fn is_scenery(&self, word: &str) -> bool {
        self.here().scenery.iter().any(|(names, _)| key(names).split(' ').any(|name| name == word))
    }

    /// Of several kinds that the phrase could mean, those that are at hand for this verb.
    fn kinds_called(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let mut kinds = self.lexicon().kinds.get(phrase).cloned().unwrap_or_default();
        if !self.kinds.own().is_empty() {
            // An untried potion does not answer to its true name; it does to its colour, and to "potion".
            let any_potion = kinds.contains(&POTION) && !phrase.starts_with("magic");
            kinds.retain(|&kind| !self.is_untried(kind));
            let bare = phrase
                .strip_suffix(" potions")
                .or(phrase.strip_suffix(" potion"))
                .or(phrase.strip_suffix(" flask"))
                .unwrap_or(phrase);
            let seems = |&kind: &KindId| {
                let raving = self.kinds[kind].label != self.kinds[kind].name
                    && (self.kinds[kind].one == phrase || self.kinds[kind].many == phrase);
                raving || self.colour(kind).is_some_and(|colour| any_potion || colour == bare)
            };
            kinds.extend(self.kinds.ids().filter(seems));
            kinds.sort_unstable();
            kinds.dedup();
        }
        if kinds.len() < 2 {
            return kinds.into_iter().map(Noun::Kind).collect();
        }
        let (held, lying) = (|kind: KindId| self.state.held(kind) > 0, |kind: KindId| !self.targets(kind).is_empty());
        let taking = matches!(verb, Some(Verb::Take | Verb::PickUp | Verb::Loot | Verb::MoveTo));
        let drinking = |kind: KindId| held(kind) && self.colour(kind).is_some();
        let tests: [&dyn Fn(KindId) -> bool; 4] =
            [&|kind| verb == Some(Verb::Drink) && drinking(kind), &|kind| taking && lying(kind), &held, &lying];
        let at_hand = tests.iter().map(|test| kinds.iter().copied().filter(|&kind| test(kind)).collect::<Vec<_>>());
        // "Potion" is the plain one's own name, wherever that is among them.
        let found = at_hand
            .into_iter()
            .find(|found| !found.is_empty())
            .map(|found| if found.contains(&POTION) { vec![POTION] } else { found });
        found.unwrap_or_else(|| kinds.into_iter().take(1).collect()).into_iter().map(Noun::Kind).collect()
    }

    /// "b", "door b", "b door", "door marked b", "stuck door", "door".
    fn doors_called(&self, verb: Option<Verb>, phrase: &str) -> Vec<Noun> {
        let labelled = |word: &str| {
            self.here().exits.iter().copied().find(|&exit| self.maze.label(exit).eq_ignore_ascii_case(word))
        };
        let is_door = |word: &str| DOOR_WORDS.contains(&word);
        if !phrase.contains(' ') {
            return match phrase {
                word if is_door(word) => vec![Noun::AnyDoor],
                // "take a" is more likely half of "take a potion" than a wish to leave.
                "a" if matches!(verb, Some(Verb::Take | Verb::PickUp | Verb::Use)) => Vec::new(),
                word => Vec::from_iter(labelled(word.strip_prefix("door").unwrap_or(word)).map(Noun::Door)),
            };
        }
        let words: Vec<&str> = phrase.splitn(LONGEST_DOOR + 1, ' ').collect();
        let word = match words[..] {
            [word, "doors" | "exits"] if !self.doors_that_are(word).is_empty() && !TABLE.grammar.is_verb(word) => {
                return vec![Noun::AnyDoor];
            }
            ["option" | "choice", word] if labelled(word).is_some() => word,
            [door, naming, word] if is_door(door) && NAMING_WORDS.contains(&naming) => word,
            [door, word] if is_door(door) && (labelled(word).is_some() || word.len() == 1) => word,
            // The "open" of "open door" is a verb, unless one has been given that leads through doors.
            [word, door] if is_door(door) && (labelled(word).is_some() || !TABLE.grammar.is_verb(word)) => word,
            [word, door] if is_door(door) && verb.is_some_and(|verb| word != "open" || verb != Verb::Use) => word,
            _ => return Vec::new(),
        };
        match (labelled(word), word.as_bytes()) {
            (Some(exit), _) => vec![Noun::Door(exit)],
            (None, &[letter]) if letter.is_ascii_lowercase() => {
                vec![Noun::NoDoor(char::from(letter.to_ascii_uppercase()))]
            }
            _ => self.doors_that_are(word),
        }
    }

    fn doors_that_are(&self, quality: &str) -> Vec<Noun> {
        let exits = &self.here().exits;
        let only = |keep: &dyn Fn(Exit) -> bool| -> Vec<Noun> {
            let found: Vec<Noun> = exits.iter().copied().filter(|&exit| keep(exit)).map(Noun::Door).collect();
            if found.is_empty() { vec![Noun::AnyDoor] } else { found }
        };
        let nth = |nth: usize| only(&|exit| exits.get(nth) == Some(&exit));
        match quality {
            "first" | "1" => nth(0),
            "second" | "2" => nth(1),
            "third" | "3" => nth(2),
            "fourth" | "4" => nth(3),
            "middle" | "center" | "centre" if exits.len() % 2 == 1 => nth(exits.len() / 2),
            "random" | "middle" => vec![Noun::AnyDoor],
            "last" => nth(exits.len().saturating_sub(1)),
            "other" | "next" | "opposite" => only(&|exit| Some(exit) != self.state.came_by),
            "new" | "unexplored" | "untried" => only(&|exit| !self.state.tried.contains(&exit.door())),
            "open" => only(&|exit| self.state.bar(exit).is_none()),
            "stuck" | "jammed" | "locked" => only(&|exit| self.state.bar(exit).and_then(Bar::tool).is_some()),
            "sealed" | "closed" | "shut" => only(&|exit| self.state.bar(exit).is_some()),
            _ if BEARINGS.contains(&quality) || is_compass(quality) => vec![Noun::Compass],
            _ => Vec::new(),
        }
    }

    pub(crate) fn name_of(&self, noun: Noun) -> String {
        match noun {
            Noun::Kind(kind) => self.kinds[kind].name.clone(),
            Noun::Door(exit) => format!("door {}", self.maze.label(exit)),
            Noun::AnyDoor => "door".to_owned(),
            Noun::NoDoor(letter) => format!("door {letter}"),
            Noun::Place(place) if place == self.maze.home => "home".to_owned(),
            Noun::Place(place) => self.maze.places[place].name.clone(),
            Noun::Compass => "north".to_owned(),
            Noun::Pack => "inventory".to_owned(),
            Noun::Troll(id) => self.character(id).name.clone(),
            Noun::Kit(kit) => self.draw.kit(kit).name.clone(),
            Noun::Ledger => "ledger".to_owned(),
            Noun::Flood => self.peril().noun.to_owned(),
        }
    }

    pub(crate) fn known_words(&self) -> Vec<&str> {
        let kinds = self.kinds.0.iter().flat_map(|kind| kind.name.split(' '));
        let places =
            self.state.seen.keys().chain(self.state.rogue.floods.keys()).map(|&place| &self.lexicon().keys[place]);
        let trolls =
            self.state.rogue.trolls.iter().filter(|it| it.is_known).map(|it| &self.lexicon().cast[it.character]);
        let places = places.chain(trolls).flat_map(|name| name.split(' '));
        kinds.chain(["door", "home", "magic", "coins", "north", "south", "east", "west"]).chain(places).collect()
    }

    /// A door or "home" on its own is an order to go; anything else is only looked at.
    pub(crate) fn plain_verb(&self, noun: Noun) -> Verb {
        match noun {
            Noun::Door(_) => Verb::Go,
            Noun::Kit(_) => Verb::Kit,
            Noun::Place(place) if place == self.maze.home && !self.is_home() => Verb::Go,
            _ => Verb::Examine,
        }
    }
}
