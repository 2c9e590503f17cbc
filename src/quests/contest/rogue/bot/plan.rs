//! How `careful` plans a floor.
//!
//! It ranks the orders of killing by a rough sum, and then works out the expected score of the best few, stake by stake.
//! The floors to come are valued by a curve of the hit points that it would bring to them.

use crate::quests::contest::rogue::dials::Dials;
use crate::quests::contest::rogue::file::Power;
use crate::quests::contest::rogue::leg::Leg;
use crate::quests::contest::rogue::ring::{CERTAIN, Fight, Foe, ROW, Stakes, grown, hp_after_kill};
use crate::quests::contest::rogue::view::{Status, Treasure};
use crate::quests::contest::rules::LEVELS;

/// The hit points, in ordinary monsters of the next floor, with which half of what is to come is won.
const HALFWAY: f64 = 2.5;
/// The share of the fights to come that it expects to be bold in.
const BOLDNESS: f64 = 0.9;
/// What it thinks of having a treasure for later, as a share of what is to come.
const LATER: f64 = 0.025;
/// A treasure's usual points.
const TREASURE: f64 = 200.0;
/// In a leg: what living through it is worth in points, and each point of health that is left for the next.
const LEG_STAKE: f64 = 4000.0;
const HEALTH: f64 = 110.0;

#[derive(Clone, Copy)]
pub(super) enum Move {
    Stake {
        nth: usize,
        stake: i64,
    },
    /// A treasure, by its place among those in hand.
    Use {
        treasure: usize,
        on: usize,
    },
    Double,
}

/// One fight of a plan.
#[derive(Clone, Copy)]
struct Step {
    fight: Fight,
    /// The same, with the charms spent.
    again: Fight,
}

/// Each kill, by its place in what is then left of the row.
type Order = Vec<usize>;

pub(super) struct Planner {
    dials: Dials,
    takes_risks: bool,
    is_the_last_floor: bool,
    /// The points that lie beyond this floor, and the hit points that get half of them.
    to_come: f64,
    halfway: f64,
    leg: Option<Leg>,
}

/// The kit that would do best if every floor were like the first.
pub(super) fn best_kit(status: &Status, row: &[Foe]) -> usize {
    let value = |dials: Dials| {
        let planner = Planner::new(status, dials, true);
        let row: Vec<Foe> =
            row.iter().map(|&foe| Foe { veil: if dials.sight > 0 { 0 } else { foe.veil }, ..foe }).collect();
        let hp = status.hp * dials.health / status.traits.health;
        let plans = planner
            .orders(&row, hp)
            .into_iter()
            .map(|order| planner.expected(&planner.steps(&row, &order, &[], None), hp).0);
        let floor = plans.fold(f64::MIN, f64::max) - planner.beyond(grown(hp, dials.rise - 100));
        LEVELS as f64 * floor + planner.beyond(hp) + dials.purse as f64 * TREASURE
    };
    let values = status.kit_traits.iter().map(|&dials| value(dials)).enumerate();
    values.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(nth, _)| nth)
}

fn after_kill(row: &[Foe], killed: usize, dials: &Dials) -> Vec<Foe> {
    let others = (0..row.len()).filter(|&other| other != killed);
    others.map(|other| Foe { hp: hp_after_kill(row, killed, other, dials), ..row[other] }).collect()
}

fn share(chance: i64) -> f64 {
    chance as f64 / CERTAIN as f64
}

impl Planner {
    pub(super) fn new(status: &Status, dials: Dials, takes_risks: bool) -> Self {
        let floors = (LEVELS - status.level) as f64;
        let hundredths = |dial: i64| dial as f64 / 100.0;
        let fights = BOLDNESS * ROW as f64 * 5.0 * (65 - dials.line) as f64 * hundredths(dials.fame);
        let treasures = dials.finds as f64 * TREASURE * hundredths(dials.keep);
        Self {
            dials,
            takes_risks,
            leg: status.leg,
            is_the_last_floor: status.level == LEVELS || status.leg.is_some(),
            to_come: floors * (fights + treasures + dials.floor as f64) + dials.seat as f64,
            halfway: HALFWAY * grown(status.usual_hp, dials.rise - 100) as f64,
        }
    }

    /// What it expects to score after this floor, if it ends it with `hp`.
    fn beyond(&self, hp: i64) -> f64 {
        if let Some(leg) = self.leg {
            let health = (hp as f64 / leg.vigour as f64).min(leg.adventurer.full_health as f64);
            return LEG_STAKE + if leg.adventurer.is_last { 0.0 } else { HEALTH * health };
        }
        let ratio = (hp as f64 / self.halfway).powi(2);
        let chance = if self.is_the_last_floor { 1.0 } else { ratio / (1.0 + ratio) };
        chance * (self.to_come + self.dials.points_for_hp(hp) as f64)
    }

    /// The stakes that are worth thinking about. A hidden strength is taken to be the middle of its range.
    fn options(&self, fight: &Fight, hp: i64) -> impl Iterator<Item = Stakes> {
        let safest = fight.safest(hp);
        let bold = Some(fight.boldest()).filter(|&bold| self.takes_risks && bold < safest);
        let unbooed = Some(fight.foe.hp * 9 / 5)
            .filter(|&stake| self.dials.boos > 0 && bold.is_some_and(|bold| bold < stake) && stake < safest);
        [Some(safest), bold, unbooed].into_iter().flatten().map(move |stake| {
            let stakes = fight.stakes(stake, fight.foe.hp, hp);
            if fight.foe.veil == 0 {
                return stakes;
            }
            let [weak, strong] =
                [-1, 1].map(|side| fight.stakes(stake, grown(fight.foe.hp, side * fight.foe.veil / 2), hp));
            Stakes {
                chance: (weak.chance + strong.chance) / 2,
                points: (weak.points + strong.points) / 2,
                left: strong.left,
                ..stakes
            }
        })
    }

    /// For each monster, the order that begins with it and seems best.
    fn orders(&self, row: &[Foe], hp: i64) -> Vec<Order> {
        (0..row.len()).map(|first| self.roughly(row, first, hp as f64).1).collect()
    }

    /// Carries the average hit points from fight to fight, and takes something off for the risk of each.
    fn roughly(&self, row: &[Foe], first: usize, hp: f64) -> (f64, Order) {
        let fight = Fight::new(row, first, &self.dials, &[]);
        let whole = hp as i64;
        let outcome = |stakes: Stakes| {
            let (chance, won) = (share(stakes.chance), (whole + stakes.growth) as f64);
            if stakes.could_kill() {
                return (chance, stakes.points as f64, won);
            }
            let lost = (1.0 - chance) / chance * (whole - stakes.left) as f64;
            (1.0, stakes.points as f64, (won - lost * (1.0 + (whole - stakes.left) as f64 / hp)).max(1.0))
        };
        let worth = |&(alive, points, hp): &(f64, f64, f64)| alive * (points + self.beyond(hp as i64));
        let best = self.options(&fight, whole).map(outcome).max_by(|one, other| worth(one).total_cmp(&worth(other)));
        let (alive, points, hp) = best.unwrap_or((0.0, 0.0, 1.0));
        let rest = after_kill(row, first, &self.dials);
        let plans = (0..rest.len()).map(|next| self.roughly(&rest, next, hp));
        let (value, mut order) = plans
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .unwrap_or_else(|| (self.beyond(hp as i64), Vec::new()));
        order.insert(0, first);
        (alive * (points + value), order)
    }

    /// `aid` is a power, and the fight that it is spent just before.
    fn steps(&self, row: &[Foe], order: &[usize], charms: &[Power], aid: Option<(Power, usize)>) -> Vec<Step> {
        let mut row = row.to_vec();
        let step = |(at, &nth): (usize, &usize)| {
            let mut charms = if at == 0 { charms.to_vec() } else { Vec::new() };
            if let Some((power, _)) = aid.filter(|&(_, before)| before == at) {
                row[nth] = row[nth].after(power);
                charms.push(power);
            }
            let step = Step {
                fight: Fight::new(&row, nth, &self.dials, &charms),
                again: Fight::new(&row, nth, &self.dials, &[]),
            };
            row = after_kill(&row, nth, &self.dials);
            step
        };
        order.iter().enumerate().map(step).collect()
    }

    /// The score to be expected from here on, and the first stake.
    fn expected(&self, steps: &[Step], hp: i64) -> (f64, i64) {
        let Some((step, rest)) = steps.split_first() else { return (self.beyond(hp), 0) };
        let value = |stakes: Stakes| {
            let mut value = share(stakes.chance) * self.won(step, rest, stakes, hp);
            if stakes.chance < CERTAIN && stakes.left > 0 {
                value += (1.0 - share(stakes.chance)) * self.second_try(step, rest, stakes.left);
            }
            (value, stakes.stake)
        };
        self.options(&step.fight, hp).map(value).max_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default()
    }

    fn won(&self, step: &Step, rest: &[Step], stakes: Stakes, hp: i64) -> f64 {
        let edge = (2 * step.fight.foe.tricks.toss_under(&self.dials) - 100).max(0);
        (stakes.points + stakes.points.max(0) * edge / 100) as f64 + self.expected(rest, hp + stakes.growth).0
    }

    /// After a loss. To keep the search small, a second loss is followed by the safest stake, and the rest of the floor
    /// is valued as after the first.
    fn second_try(&self, step: &Step, rest: &[Step], hp: i64) -> f64 {
        let fight = step.again.rematch(&self.dials);
        let onward = self.expected(rest, hp).0;
        let scaled = |to: i64| onward * self.beyond(to) / self.beyond(hp).max(f64::EPSILON);
        let last_try = |hp: i64| {
            let stakes = fight.at_worst(fight.safest(hp), hp);
            share(stakes.chance) * (stakes.points as f64 + scaled(hp + stakes.growth))
        };
        let value = |stakes: Stakes| {
            let lost = if stakes.left > 0 && stakes.chance < CERTAIN { last_try(stakes.left) } else { 0.0 };
            share(stakes.chance) * (stakes.points as f64 + scaled(hp + stakes.growth))
                + (1.0 - share(stakes.chance)) * lost
        };
        self.options(&fight, hp).map(value).fold(0.0, f64::max)
    }

    pub(super) fn best_move(&self, status: &Status, row: &[Foe]) -> Move {
        let (hp, orders) = (status.hp, self.orders(row, status.hp));
        let rate = |order: &Order, aid, hp| self.expected(&self.steps(row, order, &status.charms, aid), hp);
        let plans = orders.iter().map(|order| (rate(order, None, hp), order));
        let Some(((plain, stake), order)) = plans.max_by(|one, other| one.0.0.total_cmp(&other.0.0)) else {
            return Move::Double;
        };

        if let Some(toss) = status.toss.filter(|_| self.takes_risks) {
            let [won, lost] =
                [1, -1].map(|sign| (sign * toss.points) as f64 + rate(order, None, hp + sign * toss.hp).0);
            if toss.chance as f64 * won + (100 - toss.chance) as f64 * lost > 100.0 * plain {
                return Move::Double;
            }
        }

        let mut best = (plain, Move::Stake { nth: order[0], stake });
        let later = if self.is_the_last_floor { 0.0 } else { LATER * self.to_come };
        for (treasure, held) in status.treasures.iter().enumerate() {
            let is_no_cheaper = |other: &Treasure| other.power != held.power || other.points >= held.points;
            if status.charms.contains(&held.power) || !status.treasures.iter().all(is_no_cheaper) {
                continue;
            }
            let value = |order, before| rate(order, Some((held.power, before)), hp).0 - held.points as f64 - later;
            let changes_something =
                |order: &&Order| !held.power.needs_a_monster() || row[order[0]].after(held.power) != row[order[0]];
            let uses = orders.iter().filter(changes_something).map(|order| (value(order, 0), order[0]));
            let Some((now, on)) = uses.max_by(|one, other| one.0.total_cmp(&other.0)) else { continue };
            if now > best.0 && (1..row.len()).all(|before| value(order, before) < now) {
                best = (now, Move::Use { treasure, on });
            }
        }
        best.1
    }
}
