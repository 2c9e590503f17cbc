//! What one deal of a `rogue` level has drawn: its grade, its twists, and the kits on offer.

use std::sync::Arc;

use serde::Serialize;

use super::dials::Dial;
use super::dice::Dice;
use super::ending::Tally;
use super::leg::{Brief, Effect};
use super::modifiers::{GRADES, KITS_OFFERED, Modifier, Modifiers, find, position};
use super::world::Setup;
use crate::engine::text::{Block, Tone, capital, list, value_of};

/// Dice keys that no quest uses.
const TWIST_DICE: u64 = 1001;
const KIT_DICE: u64 = 1002;

/// A kit, by its place in the world's list.
pub(crate) type KitId = usize;

#[derive(Clone, Debug, Default)]
pub(crate) struct Draw {
    modifiers: Arc<Modifiers>,
    pub(crate) grade: usize,
    twists: Vec<usize>,
    pub(crate) offered: Vec<KitId>,
    /// The kit that `--kit` named. It is taken with no choice.
    pub(crate) forced: Option<KitId>,
}

/// A draw by its names, for JSON mode and the score file.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Terms {
    pub(crate) grade: usize,
    pub(crate) twists: Vec<String>,
    pub(crate) kit: Option<String>,
    /// Those on offer, until one is chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) kits: Vec<String>,
}

impl Draw {
    /// Refuses a grade, kit or twist that there is not, with the allowed values.
    pub(crate) fn new(modifiers: &Arc<Modifiers>, setup: &Setup) -> Result<Self, String> {
        let grade = setup.grade.unwrap_or(1);
        if !(1..=GRADES).contains(&grade) {
            return Err(format!("there is no grade {grade}; the grades are 1 to {GRADES}"));
        }
        let forced = setup.kit.as_ref().map(|name| find(&modifiers.kits, "kit", name)).transpose()?;
        let mut offered = shuffled(modifiers.kits.len(), setup.seed, KIT_DICE);
        offered.truncate(KITS_OFFERED);
        let offered = forced.map_or(offered, |kit| vec![kit]);
        Ok(Self { modifiers: Arc::clone(modifiers), grade, twists: twists(modifiers, setup)?, offered, forced })
    }

    /// A leg's effects are its twists. Its kit is forced, and its grade adds nothing, because the longer run does that.
    pub(crate) fn of_leg(brief: &Brief, dials: &[Dial]) -> Self {
        let on_a_dial = |&(name, amount): &(&str, i64)| Some((dials.iter().position(|it| it.name == name)?, amount));
        let twist = |effect: &Effect| Modifier {
            traits: effect.traits.iter().filter_map(on_a_dial).collect(),
            ..Modifier::named(&effect.name, &effect.text)
        };
        let (kits, twists) = (vec![Modifier::named(&brief.kit[0], &brief.kit[1])], brief.effects.iter().map(twist));
        Self {
            modifiers: Arc::new(Modifiers { kits, twists: twists.collect(), ..Modifiers::default() }),
            grade: brief.grade,
            twists: (0..brief.effects.len()).collect(),
            offered: vec![0],
            forced: Some(0),
        }
    }

    /// By its place in the world's list.
    pub(crate) fn first_twist(&self) -> usize {
        self.twists.first().copied().unwrap_or_default()
    }

    pub(crate) fn kit(&self, kit: KitId) -> &Modifier {
        &self.modifiers.kits[kit]
    }

    /// The kit on offer that has this name, or this number from 1.
    pub(super) fn offered_as(&self, words: &str) -> Option<KitId> {
        let by_number = || self.offered.get(value_of(words)?.checked_sub(1)?).copied();
        position(&self.modifiers.kits, words).filter(|kit| self.offered.contains(kit)).or_else(by_number)
    }

    fn twists(&self) -> impl Iterator<Item = &Modifier> {
        self.twists.iter().map(|&twist| &self.modifiers.twists[twist])
    }

    fn told_twists(&self) -> impl Iterator<Item = &Modifier> {
        self.twists().filter(|twist| !twist.text.is_empty())
    }

    /// How many tenths the grade adds to a score.
    fn tenths(&self) -> i64 {
        self.problems().skip(1).count() as i64
    }

    /// Each grade has the problems of those below it.
    fn problems(&self) -> impl Iterator<Item = &Modifier> {
        self.modifiers.grades.iter().take(self.grade)
    }

    /// The value of each of a quest's dials.
    pub(crate) fn values(&self, dials: &[Dial], kit: Option<KitId>) -> Vec<i64> {
        let mut sums: Vec<i64> = dials.iter().map(|dial| dial.usual).collect();
        for modifier in self.problems().chain(self.twists()).chain(kit.map(|kit| self.kit(kit))) {
            modifier.traits.iter().for_each(|&(dial, amount)| sums[dial] += amount);
        }
        sums.into_iter().zip(dials).map(|(sum, dial)| sum.clamp(*dial.range.start(), *dial.range.end())).collect()
    }

    pub(crate) fn terms(&self, kit: Option<KitId>) -> Terms {
        let name = |kit: KitId| self.kit(kit).name.clone();
        Terms {
            grade: self.grade,
            twists: self.told_twists().map(|twist| twist.name.clone()).collect(),
            kit: kit.map(name),
            kits: self.offered.iter().copied().filter(|_| kit.is_none()).map(name).collect(),
        }
    }

    /// Some points, with a tenth added for each grade above the first.
    pub(crate) fn with_bonus(&self, points: i64) -> i64 {
        points + points.max(0) * self.tenths() / 10
    }

    /// Adds that bonus as the last part of a score.
    pub(crate) fn graded(&self, mut tally: Tally) -> Tally {
        let tenths = self.tenths();
        let bonus = self.with_bonus(tally.total()) - tally.total();
        tally.0.extend((tenths > 0).then(|| (format!("Grade {}, {} % more", self.grade, 10 * tenths), bonus)));
        tally
    }

    /// The twists, each in its sentence.
    pub(crate) fn tell_twists(&self) -> Vec<Block> {
        self.told_twists().map(|twist| told(Tone::Danger, &capital(&twist.name), &twist.text)).collect()
    }

    /// The problem that this grade adds. Grade 1 has nothing to tell.
    pub(crate) fn tell_grade(&self) -> Option<Block> {
        let newest = self.problems().skip(1).last()?;
        let rest = if self.grade > 2 { " (Type `kit` for the lower grades.)" } else { "" };
        Some(told(Tone::Danger, &format!("Grade {}", self.grade), &format!("{}{rest}", newest.text)))
    }

    /// The grade, the twists, and the kit or the offer, for the first screen.
    pub(crate) fn tell_deal(&self, kit: Option<KitId>) -> Vec<Block> {
        let kits = kit.map_or_else(|| self.tell_offer(), |kit| vec![self.tell_kit(kit)]);
        self.tell_grade().into_iter().chain(self.tell_twists()).chain([Block::gap()]).chain(kits).collect()
    }

    /// The kits on offer, and how to take one.
    pub(crate) fn tell_offer(&self) -> Vec<Block> {
        let commands: Vec<String> = self.offered.iter().map(|&kit| format!("`{}`", self.kit_command(kit))).collect();
        let kits = self.offered.iter().map(|&kit| self.tell_kit(kit));
        kits.chain([Block::prose(format!("Choose {}.", list(&commands, "or")))]).collect()
    }

    pub(crate) fn tell_kit(&self, kit: KitId) -> Block {
        told(Tone::Noun, &capital(&self.kit(kit).name), &self.kit(kit).text)
    }

    /// Everything that bears on this deal: every problem, the twists, and the kit or the offer.
    pub(crate) fn tell_all(&self, kit: Option<KitId>) -> Vec<Block> {
        let problems =
            self.problems().zip(1..).map(|(grade, nth)| told(Tone::Place, &format!("Grade {nth}"), &grade.text));
        let kits = kit.map_or_else(|| self.tell_offer(), |kit| vec![self.tell_kit(kit)]);
        problems.chain(self.tell_twists()).chain(kits).collect()
    }
}

fn told(tone: Tone, name: &str, text: &str) -> Block {
    Block::prose(format!("{}: {text}", tone.mark(name)))
}

fn shuffled(count: usize, seed: u64, key: u64) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    Dice::new(seed, &[key]).shuffle(&mut order);
    order
}

/// Those that were forced, made up to two. Two that turn the same dial might cancel out, so they are drawn together
/// only if no other is left.
fn twists(modifiers: &Modifiers, setup: &Setup) -> Result<Vec<usize>, String> {
    let (all, mut drawn) = (&modifiers.twists, Vec::new());
    for name in &setup.twists {
        let twist = find(all, "twist", name)?;
        drawn.extend((!drawn.contains(&twist)).then_some(twist));
    }
    if modifiers.has_one_twist && drawn.len() > 1 {
        return Err("a game of this world has only one twist".to_owned());
    }
    let order = shuffled(all.len(), setup.seed, TWIST_DICE);
    while drawn.len() < modifiers.twists_dealt() {
        let clashes = |&twist: &usize| drawn.iter().any(|&other: &usize| all[other].shares_a_dial_with(&all[twist]));
        let Some(next) = order.iter().copied().filter(|twist| !drawn.contains(twist)).min_by_key(clashes) else {
            break;
        };
        drawn.push(next);
    }
    Ok(drawn)
}
