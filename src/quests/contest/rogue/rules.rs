//! What the player can do, and what comes of it. Nothing here builds a sentence.

use super::Gauntlet;
use super::dials::Dials;
use super::file::Power;
use super::ring::{CERTAIN, Fight, Foe, Stakes, TOSS_STEP, grown, hp_after_kill};
use super::state::{Fate, LARGEST, Monster, Toss};
use crate::engine::play::{Dice, KitId};
use crate::quests::contest::rules::LEVELS;

const ROLL_DICE: u64 = 3;
/// A toss is not offered again at a worse chance than this, in hundredths.
const LAST_TOSS: i64 = 40;
/// Fewer points than this are not worth a question.
const LEAST_TOSSED: i64 = 50;

/// An act that has been checked. A monster is given by its place in the row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    TakeKit(KitId),
    Stake { nth: usize, stake: i64 },
    Use { treasure: usize, on: Option<usize> },
    Double(Toss),
}

/// A monster is given by its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    TookKit(KitId),
    /// `hidden` is its strength, if that was not known before.
    Fought {
        kind: usize,
        stakes: Stakes,
        won: bool,
        hidden: Option<i64>,
    },
    /// By more than a kill always changes it.
    Changed {
        kind: usize,
        from: i64,
        to: i64,
    },
    Took(usize),
    Used {
        treasure: usize,
        on: Option<usize>,
    },
    Tossed {
        toss: Toss,
        won: bool,
    },
    Cleared,
    Ended(Fate),
}

impl Monster {
    pub(super) fn true_hp(&self) -> i64 {
        grown(self.hp, self.offset)
    }

    fn unveil(&mut self) {
        (self.hp, self.veil, self.offset) = (self.true_hp(), 0, 0);
    }
}

impl Gauntlet {
    pub(super) fn known(&self, monster: &Monster) -> Foe {
        let tricks = self.contest.monsters[monster.kind].tricks;
        let tricks = if monster.is_tame { tricks.tamed() } else { tricks };
        let tricks = (0..monster.wins).fold(tricks, |tricks, _| tricks.in_a_rematch(&self.dials));
        Foe { hp: monster.hp, veil: monster.veil, tricks }
    }

    pub(super) fn row(&self) -> Vec<Foe> {
        self.state.row.iter().map(|monster| self.known(monster)).collect()
    }

    pub(super) fn fight(&self, nth: usize) -> Fight {
        Fight::new(&self.row(), nth, &self.dials, &self.state.charms)
    }

    pub(super) fn place_of(&self, kind: usize) -> Option<usize> {
        self.state.row.iter().position(|monster| monster.kind == kind)
    }

    /// The monster that a stake with no name goes to.
    pub(super) fn faced(&self) -> usize {
        self.state.facing.and_then(|kind| self.place_of(kind)).unwrap_or(0)
    }

    /// Every treasure that is dealt has one.
    pub(super) fn power(&self, treasure: usize) -> Power {
        self.contest.powers[treasure].unwrap_or(Power::Luck)
    }

    pub(super) fn see_through_veils(&mut self) {
        if self.dials.sight > 0 {
            self.state.row.iter_mut().for_each(Monster::unveil);
        }
    }

    pub(super) fn take_kit(&mut self, kit: KitId) {
        (self.state.kit, self.dials) = (Some(kit), Dials::of(&self.draw, Some(kit)));
        self.state.hp = self.first_hp();
        self.deal_purse();
        self.see_through_veils();
    }

    pub(super) fn first_hp(&self) -> i64 {
        self.leg.map_or(grown(self.contest.hp, self.dials.health - 100), |leg| leg.first_hp())
    }

    /// How many must be cleared.
    pub(super) fn floors(&self) -> usize {
        if self.leg.is_some() { 1 } else { LEVELS }
    }

    /// Whether spending a treasure now would make a fight less likely to kill.
    pub(super) fn could_rescue(&self, treasure: usize) -> bool {
        let power = self.power(treasure);
        power.is_a_rescue() && !self.state.charms.contains(&power)
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        self.state.toss = None;
        self.state.turn = self.state.turn.saturating_add(u32::from(!matches!(action, Action::TakeKit(_))));
        match action {
            Action::TakeKit(kit) => {
                self.take_kit(kit);
                vec![Event::TookKit(kit)]
            }
            Action::Stake { nth, stake } => self.stake(nth, stake),
            Action::Use { treasure, on } => self.spend(treasure, on),
            Action::Double(toss) => self.double(toss),
        }
    }

    /// `chance` is in thousandths.
    fn roll(&mut self, chance: i64) -> bool {
        self.state.rolls = self.state.rolls.wrapping_add(1);
        (Dice::new(self.luck, &[ROLL_DICE, self.state.rolls]).below(CERTAIN as usize) as i64) < chance
    }

    fn gain(&mut self, hp: i64, points: i64) {
        self.state.hp = (self.state.hp + hp).min(LARGEST);
        self.state.wager_points = (self.state.wager_points + points).clamp(-LARGEST, LARGEST);
    }

    fn stake(&mut self, nth: usize, stake: i64) -> Vec<Event> {
        let (fight, monster) = (self.fight(nth), self.state.row[nth]);
        let (kind, strength) = (monster.kind, monster.true_hp());
        let stakes = fight.stakes(stake, strength, self.state.hp);
        let won = self.roll(stakes.chance);
        let mut events = vec![Event::Fought { kind, stakes, won, hidden: (monster.veil > 0).then_some(strength) }];
        self.state.charms.clear();
        self.state.facing = (!won).then_some(kind);
        if won {
            self.gain(stakes.growth, stakes.points);
            self.kill(nth, &mut events);
            let toss =
                Toss { chance: fight.foe.tricks.toss_under(&self.dials), hp: stakes.growth, points: stakes.points };
            self.offer(toss, 1);
        } else if stakes.left == 0 {
            let line = (fight.line * strength + 99) / 100;
            let fate = Fate::Killed { by: kind, stake, chance: stakes.chance, line: (stake < line).then_some(line) };
            (self.state.hp, self.state.fate) = (0, Some(fate));
            events.push(Event::Ended(fate));
        } else {
            self.state.hp = stakes.left;
            let winner = &mut self.state.row[nth];
            winner.unveil();
            winner.wins = winner.wins.saturating_add(1);
            winner.hp = grown(strength, self.dials.grudge);
            events.extend((winner.hp != strength).then_some(Event::Changed { kind, from: strength, to: winner.hp }));
        }
        events
    }

    fn kill(&mut self, nth: usize, events: &mut Vec<Event>) {
        let row = self.row();
        for (other, monster) in self.state.row.iter_mut().enumerate().filter(|&(other, _)| other != nth) {
            let (from, to) = (monster.hp, hp_after_kill(&row, nth, other, &self.dials));
            monster.hp = to;
            events.extend((to != grown(from, self.dials.growth)).then_some(Event::Changed {
                kind: monster.kind,
                from,
                to,
            }));
        }
        if let Some(treasure) = self.state.row.remove(nth).holds {
            self.state.hoard.push(treasure);
            events.push(Event::Took(treasure));
        }
        if self.state.row.is_empty() {
            self.state.cleared += 1;
            events.push(Event::Cleared);
            if self.state.cleared >= self.floors() {
                self.state.fate = Some(Fate::Won);
                events.push(Event::Ended(Fate::Won));
            } else {
                self.deal_floor();
            }
        }
    }

    /// Only if there is something to double, and the chance is at least `least`.
    fn offer(&mut self, toss: Toss, least: i64) {
        let is_worth_making =
            toss.chance >= least && toss.points >= LEAST_TOSSED && (0..self.state.hp).contains(&toss.hp);
        self.state.toss = (is_worth_making && self.state.fate.is_none()).then_some(toss);
    }

    fn double(&mut self, toss: Toss) -> Vec<Event> {
        let won = self.roll(10 * toss.chance);
        let sign = if won { 1 } else { -1 };
        self.gain(sign * toss.hp, sign * toss.points);
        if won {
            self.offer(Toss { chance: toss.chance - TOSS_STEP, hp: 2 * toss.hp, points: 2 * toss.points }, LAST_TOSS);
        }
        vec![Event::Tossed { toss, won }]
    }

    fn spend(&mut self, treasure: usize, on: Option<usize>) -> Vec<Event> {
        let power = self.power(treasure);
        if let Some(at) = self.state.hoard.iter().position(|&kind| kind == treasure) {
            self.state.hoard.remove(at);
        }
        let Some(nth) = on else {
            self.state.charms.push(power);
            return vec![Event::Used { treasure, on: None }];
        };
        let changed = self.known(&self.state.row[nth]).after(power);
        let monster = &mut self.state.row[nth];
        monster.hp = changed.hp;
        if power == Power::Tame {
            monster.unveil();
            (monster.is_tame, monster.wins) = (true, 0);
        }
        self.state.facing = Some(monster.kind);
        vec![Event::Used { treasure, on: Some(monster.kind) }]
    }
}
