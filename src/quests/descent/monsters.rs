//! What happens each turn after the player: monsters act, wounds mend, and things walk in.

use super::DescentGame;
use super::event::Event;
use super::rules::damage;
use super::state::{Fate, Loot, Monster, Mood, Way};
use super::tables::Trick;
use crate::engine::play::Dice;

/// The turns that it takes to mend from nothing to full health.
const MENDING_TURNS: i64 = 50;
/// A monster farther off than this takes no interest.
const NOTICE: usize = 7;
/// After this long on a floor everything hunts, or an idle monster at each end would keep all others out.
const LONGEST_PEACE: u32 = 100;
/// Gold appears on one turn in this many.
const GOLD_RARITY: usize = 30;
/// How long a monster's poison, blindness or madness lasts.
const AILMENT_TURNS: i64 = 6;

impl DescentGame {
    pub(super) fn pass_time(&mut self, events: &mut Vec<Event>) {
        // The step on to the amulet takes its turn, and then nothing more happens.
        if matches!(self.state.fate, None | Some(Fate::Won)) {
            self.state.turn = self.state.turn.saturating_add(1);
        }
        if self.state.fate.is_some() {
            return;
        }
        let mut dice = self.dice();
        self.mend(events);
        if self.state.ailments.hasted % 2 == 0 {
            // Nearest first, so that a file of them can advance together.
            let mut order: Vec<(usize, u64)> =
                self.state.monsters.iter().map(|it| (self.state.distance(it.square), it.id)).collect();
            order.sort_unstable();
            let stood = self.state.player;
            for (_, id) in order {
                // A player who has been thrown about is not struck again on landing.
                if let Some(index) = self
                    .state
                    .monsters
                    .iter()
                    .position(|it| it.id == id)
                    .filter(|_| self.state.fate.is_none() && self.state.player == stood)
                {
                    self.act_monster(index, &mut dice, events);
                }
            }
        }
        if self.state.fate.is_none() {
            self.let_things_in(&mut dice, events);
        }
    }

    fn let_things_in(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        let (end, spot) = (dice.below(2) * (self.state.length - 1), dice.below(self.state.length));
        if dice.one_in(self.difficulty.calm) && self.state.is_free(end) {
            let monster = Monster { mood: Mood::Hunting, ..self.spawn(end, dice) };
            // One that never attacks unprovoked only stands in the doorway.
            let monster = if self.descent.monsters[monster.kind].aggression == 0 {
                Monster { mood: Mood::Idle, ..monster }
            } else {
                monster
            };
            self.state.monsters.push(monster);
            events.push(Event::WalkedIn(monster));
        }
        if dice.one_in(GOLD_RARITY)
            && spot != self.state.player
            && self.state.loot.iter().all(|&(square, _)| square != spot)
        {
            self.state.loot.push((spot, Loot::Gold(2 + dice.below(7) as i64)));
            events.push(Event::GoldAppeared);
        }
    }

    /// Poison stops wounds from mending, and takes all but the last hit point.
    fn mend(&mut self, events: &mut Vec<Event>) {
        let state = &mut self.state;
        if state.ailments.poisoned > 0 {
            state.hp = (state.hp - 1).max(1);
        } else {
            state.mending += state.full_hp;
            state.hp = (state.hp + state.mending / MENDING_TURNS).min(state.full_hp);
            state.mending %= MENDING_TURNS;
        }
        events.extend(
            state
                .ailments
                .each()
                .into_iter()
                .filter(|&(_, turns)| turns == 1)
                .map(|(ailment, _)| Event::Recovered(ailment)),
        );
        let ailments = &mut state.ailments;
        for turns in [&mut ailments.poisoned, &mut ailments.blind, &mut ailments.hallucinating, &mut ailments.hasted] {
            *turns = (*turns - 1).max(0);
        }
    }

    fn act_monster(&mut self, index: usize, dice: &mut Dice, events: &mut Vec<Event>) {
        let monster = self.state.monsters[index];
        let (distance, away) = (self.state.distance(monster.square), Way::between(self.state.player, monster.square));
        match monster.mood {
            _ if monster.dazed > 0 => self.state.monsters[index].dazed -= 1,
            Mood::Idle => {
                let notices =
                    distance <= NOTICE && (dice.below(100) as i64) < self.descent.monsters[monster.kind].aggression;
                if notices || self.state.turn - self.state.arrived > LONGEST_PEACE {
                    self.state.monsters[index].mood = Mood::Hunting;
                    events.push(Event::Stirred(monster));
                }
            }
            Mood::Hunting if distance == 1 => self.attack(index, dice, events),
            // A thief stumbles one turn in three, so it can be caught.
            Mood::Fleeing if dice.one_in(3) => {}
            Mood::Hunting | Mood::Fleeing => match self
                .state
                .beside(monster.square, if monster.mood == Mood::Fleeing { away } else { away.turned() })
            {
                Some(next) if self.state.is_free(next) => self.state.monsters[index].square = next,
                // With its way out blocked it turns and fights, or it would shield the player for ever.
                Some(_) => self.state.monsters[index].mood = Mood::Hunting,
                None => events.push(Event::Escaped(self.state.monsters.remove(index))),
            },
        }
    }

    fn attack(&mut self, index: usize, dice: &mut Dice, events: &mut Vec<Event>) {
        let monster = self.state.monsters[index];
        let damage = damage(monster.blow, dice);
        self.state.hp = (self.state.hp - damage).max(0);
        events.push(Event::Hurt(monster, damage));
        if self.state.hp == 0 {
            self.state.fate = Some(Fate::Killed { by: monster.kind });
        } else if let Some(trick) = self.descent.monsters[monster.kind].trick.filter(|_| damage > 0 && dice.one_in(2)) {
            self.play_trick(index, trick, dice, events);
        }
    }

    fn play_trick(&mut self, index: usize, trick: Trick, dice: &mut Dice, events: &mut Vec<Event>) {
        let state = &mut self.state;
        let monster = state.monsters[index];
        let (mut stolen, mut landing) = (None, None);
        match trick {
            Trick::StealsGold if state.gold > 0 => {
                let pieces = (state.gold + 2) / 3;
                state.gold -= pieces;
                stolen = Some(Loot::Gold(pieces));
            }
            Trick::StealsPotions if !state.potions.is_empty() => {
                stolen = Some(Loot::Potion(state.potions.remove(dice.below(state.potions.len()))))
            }
            Trick::Shoves | Trick::Teleports => {
                let back = Way::between(monster.square, state.player);
                let slide =
                    std::iter::successors(state.beside(state.player, back), |&square| state.beside(square, back));
                let anywhere: Vec<usize> = (0..state.length).filter(|&square| state.is_free(square)).collect();
                landing = if trick == Trick::Shoves {
                    slide.take_while(|&square| state.is_free(square)).take(3).last()
                } else {
                    dice.pick(&anywhere).copied()
                };
                if landing.is_none() {
                    return;
                }
            }
            Trick::Blinds => state.ailments.blind = state.ailments.blind.max(AILMENT_TURNS),
            Trick::Poisons => state.ailments.poisoned = state.ailments.poisoned.max(AILMENT_TURNS),
            Trick::Maddens => state.ailments.hallucinating = state.ailments.hallucinating.max(2 * AILMENT_TURNS),
            _ => return,
        }
        if stolen.is_some() {
            // It lets go of whatever it had, to carry this.
            state.loot.extend(monster.loot.map(|loot| (monster.square, loot)));
            (state.monsters[index].loot, state.monsters[index].mood) = (stolen, Mood::Fleeing);
        }
        events.push(Event::Tricked(state.monsters[index], trick));
        landing.into_iter().for_each(|square| self.arrive(square, events));
    }
}
