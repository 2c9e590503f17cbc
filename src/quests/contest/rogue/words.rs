//! From a parsed command to what the player means by it. Nothing here changes the game.

use super::Gauntlet;
use super::file::Power;
use super::rules::Action;
use super::state::Monster;
use super::verbs::Verb;
use crate::engine::play::{Command, KitId, KitRefusal};
use crate::engine::prompt::key;
use crate::quests::contest::floor::Thing;
use crate::quests::wager::{Bet, Stake};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    Thing(Thing),
    AnyTreasure,
    Kit(KitId),
}

pub(super) type Intent = crate::engine::play::Intent<Look, Action>;

/// A monster is given by its place in the row.
#[derive(Clone, Copy)]
pub(super) enum Look {
    View,
    Monster(usize),
    Treasure(usize),
    Odds(usize),
    Stake { nth: usize, stake: i64 },
    Inventory,
    Ranks,
    Hint,
    Terms,
    Kit(KitId),
    TossStands,
}

pub(super) enum Refusal {
    Kit(KitRefusal),
    /// Not on this floor, or not in hand.
    Absent(Thing),
    /// As it was typed. Empty, if there was none.
    BadStake {
        nth: usize,
        typed: String,
    },
    OutOfRange {
        nth: usize,
        stake: i64,
    },
    CouldKill {
        nth: usize,
        stake: i64,
    },
    WhichTreasure,
    OnWhom(usize),
    /// That power is at work already.
    Wasted(usize),
    NoToss,
    NothingLiesAbout,
    Idle,
}

type Meaning = Result<Intent, Refusal>;

/// The stakes that have a name.
#[derive(Clone, Copy)]
enum Style {
    Bold,
    Safe,
}

fn style_of(word: &str) -> Option<Style> {
    match key(word).as_str() {
        "bold" | "boldly" | "least" | "min" => Some(Style::Bold),
        "safe" | "safely" | "safest" => Some(Style::Safe),
        _ => None,
    }
}

impl Gauntlet {
    pub(super) fn nouns_for(&self, phrase: &str) -> Vec<Noun> {
        let monster = |nth: usize| self.state.row.get(nth).map(|it| Noun::Thing(Thing::Monster(it.kind)));
        let by_strength = self.state.row.iter().zip(0..).map(|(it, nth)| (it.hp, nth));
        Vec::from_iter(match phrase.strip_suffix(" monster").unwrap_or(phrase) {
            _ if let Some(kit) = self.draw.kit_named(phrase, self.state.kit) => Some(Noun::Kit(kit)),
            "monster" | "foe" | "enemy" => monster(self.faced()),
            "treasure" | "treasures" => Some(Noun::AnyTreasure),
            "strongest" | "biggest" | "champion" => by_strength.max().and_then(|(_, nth)| monster(nth)),
            "weakest" | "smallest" => by_strength.min().and_then(|(_, nth)| monster(nth)),
            _ => {
                return self
                    .contest
                    .things_named(phrase, |it| self.is_at_hand(it))
                    .into_iter()
                    .map(Noun::Thing)
                    .collect();
            }
        })
    }

    fn is_at_hand(&self, thing: Thing) -> bool {
        match thing {
            Thing::Monster(kind) => self.place_of(kind).is_some(),
            Thing::Treasure(kind) => self.state.hoard.contains(&kind),
        }
    }

    fn standing(&self, kind: usize) -> Result<usize, Refusal> {
        self.place_of(kind).ok_or(Refusal::Absent(Thing::Monster(kind)))
    }

    pub(super) fn meaning(&self, command: &Command<Self>) -> Meaning {
        match self.meaning_with_a_kit(command) {
            kit @ (Ok(Intent::Look(_) | Intent::Do(Action::TakeKit(_))) | Err(Refusal::Kit(_))) => kit,
            _ if self.state.kit.is_none() => Err(Refusal::Kit(KitRefusal::NotYet)),
            meaning => meaning,
        }
    }

    fn meaning_with_a_kit(&self, command: &Command<Self>) -> Meaning {
        let look = |look| Ok(Intent::Look(look));
        match (command.verb, command.nouns.subject().noun) {
            (Verb::View | Verb::Examine, Some(Noun::Kit(kit))) => look(Look::Kit(kit)),
            (_, Some(Noun::Kit(kit))) => Ok(Intent::Do(Action::TakeKit(kit))),
            (Verb::Kit, _) => match self.draw.kit_asked_for(&command.words, self.state.kit).map_err(Refusal::Kit)? {
                Some(kit) => Ok(Intent::Do(Action::TakeKit(kit))),
                None => look(Look::Terms),
            },
            (Verb::View | Verb::Examine, Some(Noun::Thing(Thing::Monster(kind)))) => {
                look(Look::Monster(self.standing(kind)?))
            }
            (Verb::View | Verb::Examine | Verb::Face, Some(Noun::Thing(Thing::Treasure(kind)))) => {
                look(Look::Treasure(kind))
            }
            (Verb::Inventory, _) | (Verb::View | Verb::Examine, Some(Noun::AnyTreasure)) => look(Look::Inventory),
            (Verb::View | Verb::Examine, _) => look(Look::View),
            (Verb::Face, Some(Noun::Thing(Thing::Monster(kind)))) => look(Look::Odds(self.standing(kind)?)),
            (Verb::Face, _) => look(Look::Odds(self.faced())),
            (Verb::Next, _) if self.state.facing.is_none() => look(Look::Odds(0)),
            (Verb::Next, _) => look(Look::Odds((self.faced() + 1) % self.state.row.len().max(1))),
            (Verb::Ranks, _) => look(Look::Ranks),
            (Verb::Hint, _) => look(Look::Hint),
            (Verb::Odds | Verb::Wager | Verb::AllIn | Verb::Bold | Verb::Safe, _) => self.betting(command),
            (Verb::Use, _) => self.using(command),
            (Verb::Double, _) => Ok(Intent::Do(Action::Double(self.state.toss.ok_or(Refusal::NoToss)?))),
            (Verb::Decline, _) if self.state.toss.is_some() => look(Look::TossStands),
            (Verb::Take, _) => Err(Refusal::NothingLiesAbout),
            (Verb::Decline | Verb::Idle, _) => Err(Refusal::Idle),
        }
    }

    /// "bold orc", "wager 85% on the dragon!", "odds 40".
    fn betting(&self, command: &Command<Self>) -> Meaning {
        let words = command.words.replace('!', " ! ");
        let (named_stakes, rest): (Vec<&str>, Vec<&str>) =
            words.split_whitespace().partition(|word| style_of(word).is_some());
        let mut styles: Vec<Style> = named_stakes.into_iter().filter_map(style_of).collect();
        styles.extend(match command.verb {
            Verb::Bold => Some(Style::Bold),
            Verb::Safe => Some(Style::Safe),
            _ => None,
        });
        let bet = Bet::of(&rest.join(" "), command.verb == Verb::AllIn);
        let bad_stake = |nth| Refusal::BadStake { nth, typed: command.words.replace('!', "").trim().to_owned() };
        let nth = match self.nouns_for(&bet.name)[..] {
            [Noun::Thing(Thing::Monster(kind))] => self.standing(kind)?,
            _ if bet.name.is_empty() => self.faced(),
            _ => return Err(bad_stake(self.faced())),
        };
        let (fight, hp, is_asking) = (self.fight(nth), self.state.hp, command.verb == Verb::Odds);
        let stake = match (&styles[..], bet.stake().map_err(|_| bad_stake(nth))?) {
            ([], None) if is_asking => return Ok(Intent::Look(Look::Odds(nth))),
            ([], None) => return Err(Refusal::BadStake { nth, typed: String::new() }),
            ([], Some(Stake::Everything)) => fight.most(hp),
            ([], Some(stake)) => stake.against(fight.foe.high(), hp),
            ([Style::Bold], None) => fight.boldest(),
            ([Style::Safe], None) => fight.safest(hp),
            _ => return Err(bad_stake(nth)),
        };
        match () {
            () if !(1..=fight.most(hp)).contains(&stake) => Err(Refusal::OutOfRange { nth, stake }),
            () if is_asking => Ok(Intent::Look(Look::Stake { nth, stake })),
            () if fight.at_worst(stake, hp).could_kill() && !bet.meant => Err(Refusal::CouldKill { nth, stake }),
            () => Ok(Intent::Do(Action::Stake { nth, stake })),
        }
    }

    fn using(&self, command: &Command<Self>) -> Meaning {
        let nouns = &command.nouns;
        let (mut treasure, mut on) = (None, None);
        for noun in nouns.objects.iter().chain(&nouns.target).filter_map(|phrase| phrase.noun).chain(nouns.tool) {
            match noun {
                Noun::Thing(thing) if !self.is_at_hand(thing) => return Err(Refusal::Absent(thing)),
                Noun::Thing(Thing::Treasure(kind)) => treasure = Some(kind),
                Noun::Thing(Thing::Monster(kind)) => on = self.place_of(kind),
                Noun::AnyTreasure | Noun::Kit(_) => {}
            }
        }
        // "tame the orc" needs no treasure named.
        let by_power = || self.state.hoard.iter().copied().find(|&kind| self.power(kind).name() == command.said);
        let treasure = treasure.or_else(by_power).ok_or(Refusal::WhichTreasure)?;
        let power = self.power(treasure);
        let on = match on.or((self.state.row.len() == 1).then_some(0)) {
            _ if !power.needs_a_monster() => None,
            None => return Err(Refusal::OnWhom(treasure)),
            on => on,
        };
        let is_still_tame = |monster: &Monster| monster.is_tame && monster.wins == 0;
        if self.state.charms.contains(&power)
            || on.is_some_and(|nth| power == Power::Tame && is_still_tame(&self.state.row[nth]))
        {
            return Err(Refusal::Wasted(treasure));
        }
        Ok(Intent::Do(Action::Use { treasure, on }))
    }
}
