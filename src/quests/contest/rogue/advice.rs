//! The hint: a step that is likely to keep the player alive. It gambles only for the hit points that later floors need.

use super::Gauntlet;
use super::deal::usual_hp;
use super::ring::{CERTAIN, Fight};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::quests::contest::floor::Thing;
use crate::quests::contest::rules::LEVELS;
use crate::quests::wager::percent;

/// The last champion may need this many times an ordinary monster of its floor.
const ENOUGH: i64 = 6;

impl Gauntlet {
    pub(super) fn tell_advice(&self) -> Reply {
        let (why, command) = match self.state.kit {
            None => ("Any kit can win.".to_owned(), self.suggestion()),
            Some(_) => self.advice(),
        };
        let reply = Reply::say(format!("{why} Try `{command}`."));
        // A stake that could kill has to be typed.
        if command.ends_with('!') { reply } else { reply.offering(command) }
    }

    fn advice(&self) -> (String, String) {
        let hp = self.state.hp;
        let fights: Vec<(usize, Fight)> = (0..self.state.row.len()).map(|nth| (nth, self.fight(nth))).collect();
        let stake = |nth, fight: &Fight, stake| fight.command(stake, hp, self.monster_name(nth));
        let safest = |fight: &Fight| fight.at_worst(fight.safest(hp), hp);
        let is_short = self.leg.is_none() && hp < ENOUGH * usual_hp(self.level.monster, LEVELS - 1, &self.dials);
        let is_a_good_bet = |fight: &Fight| {
            let bold = fight.at_worst(fight.boldest(), hp);
            fight.pays > fight.bite && bold.stake <= fight.most(hp) && bold.left >= fight.share(200)
        };
        let strongest = |wanted: &dyn Fn(&Fight) -> bool| {
            fights.iter().filter(|(_, fight)| wanted(fight)).max_by_key(|(_, fight)| fight.foe.hp)
        };

        let sure = strongest(&|fight| safest(fight).chance == CERTAIN && !(is_short && is_a_good_bet(fight)));
        let good_bet = strongest(&is_a_good_bet).filter(|_| is_short);
        if let Some((nth, fight)) = sure.filter(|(_, sure)| good_bet.is_none() || 3 * sure.foe.high() > hp) {
            return (
                "This stake can't lose. Only a smaller one earns anything.".to_owned(),
                stake(*nth, fight, fight.safest(hp)),
            );
        }
        if let Some((nth, fight)) = good_bet {
            let why = format!(
                "You will need more hp. A bet on {} is in your favour, and you can afford to lose it.",
                self.the_monster(*nth)
            );
            return (why, stake(*nth, fight, fight.boldest()));
        }
        let Some((nth, fight)) =
            fights.iter().max_by_key(|(_, fight)| (!safest(fight).could_kill(), safest(fight).chance))
        else {
            return (String::new(), "view".to_owned());
        };
        match self.state.hoard.iter().find(|&&kind| self.could_rescue(kind)).filter(|_| safest(fight).could_kill()) {
            Some(&kind) => {
                let on = if self.power(kind).needs_a_monster() {
                    format!(" on {}", self.monster_name(*nth))
                } else {
                    String::new()
                };
                (
                    "Any stake could kill you, so this is the time for a treasure.".to_owned(),
                    format!("use {}{on}", self.contest.name_of(Thing::Treasure(kind))),
                )
            }
            None => (
                format!("No win is sure. The best that you can buy is {}.", percent(safest(fight).chance)),
                stake(*nth, fight, fight.safest(hp)),
            ),
        }
    }
}
