//! One score row, and the board that it is ranked on.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

use compact_str::{CompactString, ToCompactString};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Finale, Header};
use crate::engine::play::{Counts, Outcome};
use crate::engine::text::{is_control, printable};

const FORMAT: u32 = 1;

/// Its texts are kept in the row itself where they are short, because there may be 100,000 rows in memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    format: u32,
    pub(crate) run: CompactString,
    pub(crate) name: CompactString,
    pub(crate) world: CompactString,
    pub(crate) level: CompactString,
    pub(crate) seed: CompactString,
    pub(crate) score: i64,
    pub(crate) outcome: Outcome,
    pub(crate) cause: CompactString,
    pub(crate) turns: u32,
    pub(crate) date: Timestamp,
    pub(crate) version: CompactString,
    pub(crate) practice: bool,
    #[serde(default)]
    pub(crate) daily: Option<CompactString>,
    #[serde(default)]
    pub(crate) fingerprint: Option<CompactString>,
    /// See [`crate::content::Loaded::identity`]. An earlier release's row has none, until `recognise` finds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) identity: Option<CompactString>,
    /// For such a row, if its file has turned out to be a copy of this shipped world.
    #[serde(skip)]
    pub(super) copy_of: Option<&'static str>,
    #[serde(default)]
    pub(crate) killer: Option<CompactString>,
    #[serde(default)]
    pub(crate) grade: Option<usize>,
    #[serde(default)]
    kit: Option<CompactString>,
    #[serde(default)]
    twists: Box<[CompactString]>,
    /// Neither is in an earlier release's row. See [`super::Home::add_details`].
    #[serde(default)]
    pub(crate) hints: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deeds: Option<Counts>,
    /// See [`super::Rival::deal`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) challenge: Option<CompactString>,
    /// A friend's run, from a challenge. It is in nobody's career.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) shared: bool,
}

/// The runs that may be ranked against each other.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    /// For a world from a file, only one of the names that it has had.
    pub(crate) world: CompactString,
    /// What such a world is known by.
    file: Option<CompactString>,
    class: Class,
    pub(crate) level: CompactString,
}

/// What tells one board from another: the world, whether it is from a file, the class and the level.
pub(super) type BoardKey<'a> = (&'a str, bool, Class, &'a str);

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Class {
    Ranked,
    Daily,
    Practice,
    Challenge(CompactString),
}

impl Class {
    fn of(practice: bool, is_daily: bool, challenge: Option<&str>) -> Self {
        match (challenge, practice, is_daily) {
            (Some(deal), ..) => Self::Challenge(deal.into()),
            (_, true, _) => Self::Practice,
            (_, false, true) => Self::Daily,
            (_, false, false) => Self::Ranked,
        }
    }
}

impl Board {
    pub(crate) fn of(header: &Header) -> Self {
        let challenge = header.rival.as_ref().map(|rival| rival.deal.as_str());
        Self {
            world: header.world.as_str().into(),
            file: header.identity.as_deref().or(header.fingerprint.as_deref()).map(Into::into),
            class: Class::of(header.practice, header.daily.is_some(), challenge),
            level: header.setup.level.as_str().into(),
        }
    }

    fn key(&self) -> BoardKey<'_> {
        (self.file.as_ref().unwrap_or(&self.world), self.file.is_some(), self.class.clone(), &self.level)
    }

    /// Boards are listed in this order.
    pub(crate) fn order(&self) -> impl Ord + use<> {
        (self.world.clone(), self.file.clone(), self.class.clone(), self.level.clone())
    }

    pub(crate) fn holds(&self, row: &Row) -> bool {
        self.key() == row.board_key()
    }

    /// The same world and level, as an ordinary run of it or else as practice.
    pub(crate) fn without_occasion(self) -> Self {
        let is_ranked = matches!(self.class, Class::Ranked | Class::Daily);
        Self { class: if is_ranked { Class::Ranked } else { Class::Practice }, ..self }
    }

    /// "classic, normal", "classic (file 9f3ac1), hard, practice"
    pub(crate) fn title(&self) -> String {
        let short = |text: &str| printable(text).chars().take(6).collect::<String>();
        let file = self.file.as_ref().map(|print| format!(" (file {})", short(print)));
        let class = match &self.class {
            Class::Ranked => "",
            Class::Daily => ", daily",
            Class::Practice => ", practice",
            Class::Challenge(deal) => &format!(", challenge {}", short(deal)),
        };
        format!("{}{}, {}{class}", self.world, file.unwrap_or_default(), self.level)
    }
}

impl Row {
    pub(super) fn new(Finale { header, ending, turns, hints, counts, .. }: &Finale) -> Self {
        let text = |text: &String| CompactString::new(text);
        Self {
            format: FORMAT,
            run: text(&header.id),
            name: text(&header.setup.name),
            world: text(&header.world),
            level: text(&header.setup.level),
            seed: header.setup.seed.to_compact_string(),
            score: ending.tally.total(),
            outcome: ending.outcome,
            cause: text(&ending.cause),
            turns: *turns,
            date: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            version: env!("CARGO_PKG_VERSION").into(),
            practice: header.practice,
            daily: header.daily.as_ref().map(text),
            fingerprint: header.fingerprint.as_ref().map(text),
            identity: header.identity.as_ref().map(text),
            copy_of: None,
            killer: ending.killer.as_ref().map(text),
            grade: header.setup.grade,
            kit: ending.terms.as_ref().and_then(|terms| terms.kit.as_ref()).map(text),
            twists: ending.terms.iter().flat_map(|terms| &terms.twists).map(text).collect(),
            hints: *hints,
            deeds: counts.clone(),
            challenge: header.rival.as_ref().map(|rival| text(&rival.deal)),
            shared: false,
        }
    }

    pub(super) fn shared(finale: &Finale) -> Self {
        Self { shared: true, ..Self::new(finale) }
    }

    /// Nothing, for a line that is damaged or newer.
    pub(super) fn read(line: &[u8]) -> Option<Self> {
        let mut row =
            serde_json::from_str::<Self>(str::from_utf8(line).ok()?).ok().filter(|row| row.format <= FORMAT)?;
        row.disinfect();
        Some(row)
    }

    pub(super) fn disinfect(&mut self) {
        let Self { run, name, world, level, seed, cause, killer, .. } = self;
        for text in [run, name, world, level, seed, cause].into_iter().chain(killer) {
            if text.contains(is_control) {
                *text = printable(text).into_owned().into();
            }
        }
    }

    /// Leaves nothing that tells of its deal.
    pub(super) fn conceal(&mut self) {
        (self.seed, self.cause) = ("hidden".into(), "hidden until your try".into());
        (self.killer, self.kit, self.twists) = (None, None, Box::default());
    }

    pub(crate) fn used_hints(&self) -> bool {
        self.hints.is_some_and(|hints| hints > 0)
    }

    fn class(&self) -> Class {
        Class::of(self.practice, self.daily.is_some(), self.challenge.as_deref())
    }

    /// Lower is better: the higher score, and of two alike, the quicker.
    pub(crate) fn standing(&self) -> (Reverse<i64>, u32) {
        (Reverse(self.score), self.turns)
    }

    /// What its world is known by, if that is from a file.
    pub(crate) fn file(&self) -> Option<&str> {
        self.identity.as_deref().or(self.fingerprint.as_deref()).filter(|_| self.copy_of.is_none())
    }

    /// The name of its world in a table.
    pub(crate) fn known_as(&self) -> &str {
        self.copy_of.unwrap_or(&self.world)
    }

    pub(super) fn board_key(&self) -> BoardKey<'_> {
        (self.file().unwrap_or(self.known_as()), self.file().is_some(), self.class(), &self.level)
    }

    pub(crate) fn board(&self) -> Board {
        let (world, file) = (self.known_as().into(), self.file().map(Into::into));
        Board { world, file, class: self.class(), level: self.level.clone() }
    }
}
