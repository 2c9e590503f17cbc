//! What can be named in the Wilds, and how a half-typed command could end.

use crate::engine::prompt::{Sort, is_function_word, key};
use crate::quests::compass::{COMPASS, direction};
use crate::quests::wager::Stake;
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{GROUNDS, Ground, Line, MARKS};
use crate::quests::wilds::state::Item;
use crate::quests::wilds::tables::Wilds;
use crate::quests::wilds::words::verbs::Verb;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Noun {
    /// By its mark.
    Map(usize),
    AnyMap,
    Treasure(usize),
    AnyTreasure,
    Beast(usize),
    AnyBeast,
    Ground(Ground),
    Coast,
    Direction(usize),
    Home,
    Aloud,
    Picture,
    Spade,
    /// "squares", "the land": words that may be said and change nothing.
    Land,
}

const FIXED: [(Noun, &[&str]); 9] = [
    (Noun::AnyMap, &["map", "maps", "treasure map", "chart", "spot", "cross"]),
    (Noun::AnyTreasure, &["treasure", "treasures", "loot", "chest", "gold"]),
    (Noun::AnyBeast, &["beasts", "beast", "monster", "monsters", "lair", "tracks", "foe", "bestiary"]),
    (Noun::Coast, &["coast", "shore", "coastline", "sea"]),
    (Noun::Home, &["moonhaven", "home", "town"]),
    (Noun::Aloud, &["aloud", "loud", "words", "text"]),
    (Noun::Picture, &["picture", "drawing", "drawn"]),
    (Noun::Land, &["land", "squares", "square", "steps", "scan", "country", "surroundings", "hole"]),
    (Noun::Spade, &["spade", "shovel"]),
];

fn fixed(phrase: &str) -> Option<Noun> {
    let mark = MARKS.iter().position(|&mark| mark == phrase.strip_suffix(" map").unwrap_or(phrase));
    let word = FIXED.iter().find(|(_, words)| words.contains(&phrase)).map(|&(noun, _)| noun);
    word.or(mark.map(Noun::Map)).or(direction(phrase).map(Noun::Direction))
}

/// Whether a phrase could not be a thing's name, because it means something in every country.
pub(crate) fn is_reserved(phrase: &str) -> bool {
    fixed(phrase).is_some() || Stake::read(phrase).is_some()
}

impl Noun {
    pub(crate) fn name(self, wilds: &Wilds) -> String {
        match self {
            Self::Map(mark) => format!("{} map", MARKS[mark]),
            Self::Treasure(kind) => wilds.treasures[kind].name.clone(),
            Self::Beast(kind) => wilds.beasts[kind].name.clone(),
            Self::Ground(ground) => wilds.terrain(ground).name.clone(),
            Self::Direction(way) => COMPASS[way].0.to_owned(),
            _ => FIXED.iter().find(|&&(fixed, _)| fixed == self).map_or("", |(_, words)| words[0]).to_owned(),
        }
    }

    pub(crate) fn sort(self) -> Sort {
        match self {
            Self::Direction(_) | Self::Home => Sort::Way,
            Self::Beast(_) | Self::AnyBeast => Sort::Character,
            _ => Sort::Thing,
        }
    }

    pub(crate) fn covers(self, item: Item) -> bool {
        match (self, item) {
            (Self::AnyMap, Item::Map(_)) | (Self::AnyTreasure, Item::Treasure(_)) => true,
            (Self::Map(mark), Item::Map(map)) => map.mark == mark,
            (Self::Treasure(kind), Item::Treasure(find)) => find.kind == kind,
            _ => false,
        }
    }

    pub(crate) fn line(self) -> Option<Line> {
        match self {
            Self::Ground(Ground::Road | Ground::Bridge) => Some(Line::Road),
            Self::Ground(Ground::River) => Some(Line::River),
            Self::Coast | Self::Ground(Ground::Beach | Ground::Shallows | Ground::Ocean) => Some(Line::Coast),
            _ => None,
        }
    }
}

/// The things that a world's file names, each with its name as the prompt asks about it.
pub(crate) fn named_things(wilds: &Wilds) -> Vec<(Noun, String)> {
    let beasts = (0..wilds.beasts.len()).map(Noun::Beast);
    let treasures = (0..wilds.treasures.len()).map(Noun::Treasure);
    let all = GROUNDS.iter().map(|&(_, ground)| Noun::Ground(ground)).chain(beasts).chain(treasures);
    all.map(|noun| (noun, key(&noun.name(wilds)))).collect()
}

/// What a phrase could mean, of the fixed nouns and of `things`.
pub(crate) fn named(things: &[(Noun, String)], phrase: &str) -> Vec<Noun> {
    let named = |fits: &dyn Fn(&str) -> bool| -> Vec<Noun> {
        things.iter().filter(|(_, name)| fits(name)).map(|&(noun, _)| noun).collect()
    };
    let alike =
        |name: &str| name == phrase || name.strip_suffix('s') == Some(phrase) || phrase.strip_suffix('s') == Some(name);
    let nouns = fixed(phrase).map_or_else(|| named(&alike), |noun| vec![noun]);
    if nouns.is_empty() && !is_function_word(phrase) { named(&|name| name.split(' ').any(alike)) } else { nouns }
}

/// The words of every country that a slip may be mended into, but for the marks of maps.
pub(crate) fn fixed_words<'a>() -> impl Iterator<Item = &'a str> {
    FIXED.iter().map(|(_, words)| words[0]).chain(COMPASS.map(|(name, ..)| name))
}

impl WildsGame {
    pub(crate) fn name_of(&self, noun: Noun) -> String {
        noun.name(&self.wilds)
    }

    pub(crate) fn nouns_for(&self, phrase: &str) -> Vec<Noun> {
        let mut nouns = named(&self.keys, phrase);
        // Of several treasures, the player means one that they have seen.
        let seen = |noun: &Noun| self.state.items().any(|item| noun.covers(item));
        if nouns.iter().any(seen) {
            nouns.retain(seen);
        }
        nouns
    }

    pub(crate) fn all_words(&self) -> Vec<&str> {
        let fixed = fixed_words().chain(MARKS);
        // A slip is never mended into a treasure that the player has not heard of.
        let is_known =
            |noun: Noun| !matches!(noun, Noun::Treasure(_)) || self.state.items().any(|item| noun.covers(item));
        fixed
            .chain(self.keys.iter().filter(|(noun, _)| is_known(*noun)).flat_map(|(_, name)| name.split(' ')))
            .collect()
    }

    pub(crate) fn completions_for(&self, verb: Verb) -> Vec<String> {
        let names = |items: Vec<Item>| items.into_iter().map(|item| item.name(&self.wilds)).collect::<Vec<String>>();
        let maps = || names(self.state.maps().map(Item::Map).collect());
        let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<String>>();
        let beasts = || self.wilds.beasts.iter().map(|beast| beast.name.clone()).collect::<Vec<String>>();
        let landmarks = || {
            self.landmarks(self.state.at, crate::quests::wilds::land::SIGHT)
                .into_iter()
                .map(|(ground, _)| self.name_of(Noun::Ground(ground)))
        };
        match verb {
            Verb::Read if maps().is_empty() => Vec::new(),
            Verb::Read => [words(&["map", "map aloud", "map picture"]), maps()].concat(),
            Verb::Compare => [words(&["aloud", "picture"]), maps()].concat(),
            Verb::Seek => maps(),
            Verb::Go => [words(&["home"]), words(&COMPASS.map(|(name, ..)| name))].concat(),
            Verb::GoTo => landmarks().chain(names(self.state.lying.iter().map(|&(_, item)| item).collect())).collect(),
            Verb::Follow => Line::ALL
                .into_iter()
                .filter(|&line| self.nearest_on(line).is_some())
                .map(|line| line.name().to_owned())
                .collect(),
            Verb::Hunt => beasts(),
            Verb::Examine => [names(self.state.pack.clone()), beasts(), landmarks().collect()].concat(),
            Verb::Take => names(self.lying_here()),
            Verb::Drop => names(self.state.pack.clone()),
            _ => Vec::new(),
        }
    }
}
