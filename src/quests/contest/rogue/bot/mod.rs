//! The bots of a `rogue` Contest. They type commands and see only JSON mode.
//!
//! `careful` plans each floor for score. The others keep to a rule of one line, or do as `hint` says.

mod plan;

use self::plan::{Move, Planner};
use super::file::Power;
use super::ring::{Fight, Foe};
use super::view::{Sighted, Status};
use crate::engine::play::{Bot, Observation};

type Seen = Observation<Sighted, Status>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum GauntletBot {
    Careful,
    /// Bold, from left to right.
    Reckless,
    /// Bold, from left to right, but safe against one that has won, or if a loss would kill.
    Blind,
    /// Safe, the strongest first: what `sweep` does on the other levels.
    Timid,
    /// Plans its order and its treasures as `careful` does, but always buys the best chance.
    Sure,
    /// The strongest first; bold if a loss would leave a sure win, and else safe.
    Cushion,
    /// Those that pay first, and boldly; then the rest, as `cushion` does. In danger, it spends a treasure.
    Marks,
    Hint,
}

impl Bot<Sighted, Status> for GauntletBot {
    const STYLES: &'static [&'static str] =
        &["careful", "reckless", "blind", "timid", "sure", "cushion", "marks", "hint"];
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        match style {
            "reckless" => Self::Reckless,
            "blind" => Self::Blind,
            "timid" => Self::Timid,
            "sure" => Self::Sure,
            "cushion" => Self::Cushion,
            "marks" => Self::Marks,
            "hint" => Self::Hint,
            _ => Self::Careful,
        }
    }

    fn choose(&mut self, seen: &Seen) -> String {
        let status = &seen.status;
        let row: Vec<Foe> = seen.here.iter().map(|it| it.foe).collect();
        let is_a_planner = matches!(self, Self::Careful | Self::Sure);
        let chosen = match status.terms.kits.first() {
            _ if *self == Self::Hint => return seen.following_hints(),
            Some(_) if is_a_planner => return format!("kit {}", status.terms.kits[plan::best_kit(status, &row)]),
            Some(kit) => return format!("kit {kit}"),
            None if row.is_empty() => return "view".to_owned(),
            None if is_a_planner => Planner::new(status, status.traits, *self == Self::Careful).best_move(status, &row),
            None => self.by_rule_of_thumb(status, &row, seen.here[0].wins > 0),
        };
        match chosen {
            Move::Double => "double".to_owned(),
            Move::Use { treasure, on } if status.treasures[treasure].power.needs_a_monster() => {
                format!("use {} on {}", status.treasures[treasure].name, seen.here[on].name)
            }
            Move::Use { treasure, .. } => format!("use {}", status.treasures[treasure].name),
            Move::Stake { nth, stake } => {
                Fight::new(&row, nth, &status.traits, &status.charms).command(stake, status.hp, &seen.here[nth].name)
            }
        }
    }
}

impl GauntletBot {
    /// `has_won` says whether the first in the row has beaten the player.
    fn by_rule_of_thumb(self, status: &Status, row: &[Foe], has_won: bool) -> Move {
        let (hp, fight) = (status.hp, |nth| Fight::new(row, nth, &status.traits, &status.charms));
        let is_a_mark = |nth: usize| self == Self::Marks && fight(nth).pays > fight(nth).bite;
        let nth = (0..row.len()).max_by_key(|&nth| (is_a_mark(nth), row[nth].hp));
        let nth = nth.filter(|_| !matches!(self, Self::Reckless | Self::Blind)).unwrap_or(0);
        let (fight, is_a_mark) = (fight(nth), is_a_mark(nth));
        let left = fight.at_worst(fight.boldest(), hp).left;
        let is_bold = match self {
            Self::Reckless => true,
            Self::Blind => !has_won && left > 0,
            Self::Timid => false,
            _ => left >= if is_a_mark { 1 } else { fight.share(200) },
        };
        let stake = if is_bold { fight.boldest().min(fight.most(hp)) } else { fight.safest(hp) };
        let helps = |power: Power| power.is_a_rescue() && !status.charms.contains(&power);
        let rescue = status.treasures.iter().position(|it| helps(it.power));
        match rescue.filter(|_| self == Self::Marks && fight.at_worst(stake, hp).could_kill()) {
            Some(treasure) => Move::Use { treasure, on: nth },
            None => Move::Stake { nth, stake },
        }
    }
}
