//! The Descent's bots. Both type commands and see only JSON mode.
//!
//! The reckless one always goes forward, and drinks everything. The careful one strikes first,
//! rests while that is cheap, tries potions in safety, keeps them for need, and runs when it should.

use super::view::{Judged, Kind, Sighted, Status};
use crate::engine::play::{Bot, Observation};

/// It does not rest on a floor where it has already spent this long.
const LONGEST_STAY: i64 = 70;

type Sight = Observation<Sighted, Status>;

#[derive(Clone)]
pub(super) struct DescentBot {
    careful: bool,
}

impl Bot<Sighted, Status> for DescentBot {
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        Self { careful: style == "careful" }
    }

    fn choose(&mut self, sight: &Sight) -> String {
        match sight.inventory.first() {
            _ if self.careful => sight.in_a_fight().or_else(|| sight.at_leisure()).unwrap_or_else(|| sight.onward()),
            Some(potion) => format!("drink {potion}"),
            None => sight.onward(),
        }
    }
}

impl Sighted {
    fn judged(&self) -> Judged {
        self.monster.unwrap_or_default()
    }

    /// One step towards it. The only thing that can be underfoot is the stairs.
    fn step(&self) -> &str {
        self.direction.unwrap_or("descend")
    }

    /// A monster that can't be made out is taken to be hunting.
    fn is(&self, mood: &str) -> bool {
        self.judged().mood.unwrap_or("hunting") == mood
    }
}

impl Sight {
    fn goal(&self) -> Option<&Sighted> {
        self.here.iter().find(|thing| thing.kind == Kind::Stairs || thing.kind == Kind::Amulet)
    }

    fn monsters(&self) -> impl Iterator<Item = &Sighted> {
        self.here.iter().filter(|thing| thing.kind == Kind::Monster)
    }

    fn before(&self, goal: &Sighted) -> impl Iterator<Item = &Sighted> {
        self.monsters().filter(move |it| it.direction == goal.direction && it.distance <= goal.distance)
    }

    /// The first potion held that is known to have one of these effects; with none given, an untried one.
    fn potion(&self, effects: &[&str]) -> Option<&String> {
        let held = |wanted: Option<&str>| self.status.effects.iter().position(|&effect| effect == wanted);
        self.inventory.get(if effects.is_empty() {
            held(None)
        } else {
            effects.iter().find_map(|&effect| held(Some(effect)))
        }?)
    }

    /// What killing a monster would probably cost, with a margin for bad luck. One that can't be judged is taken as usual.
    fn cost(&self, monster: &Sighted) -> i64 {
        let (hp, blow) = (
            monster.judged().hp.unwrap_or(5 + self.status.floor),
            monster.judged().blow.unwrap_or(3 + self.status.floor / 2),
        );
        (hp * 10 / (self.status.blow * 6) + 1) * blow * 7 / 10
    }

    fn in_a_fight(&self) -> Option<String> {
        let hunters: Vec<&Sighted> = self.monsters().filter(|it| it.is("hunting")).collect();
        let foe = self
            .monsters()
            .filter(|it| it.distance == 1 && !it.is("idle"))
            .min_by_key(|it| (!it.is("hunting"), it.judged().hp))
            .or(hunters.first().copied())?;
        let (hp, cost) = (self.status.hp, hunters.iter().map(|it| self.cost(it)).sum::<i64>());
        let next_turn: i64 = hunters
            .iter()
            .filter(|it| it.distance == 1)
            .map(|it| it.judged().blow.unwrap_or(3 + self.status.floor / 2))
            .sum();
        let escape = self.goal().filter(|goal| self.before(goal).next().is_none());
        // Running is free, but the next floor has to be met with whatever health is left.
        if let Some(goal) = escape.filter(|goal| {
            goal.kind == Kind::Amulet
                || cost >= hp
                || (hp - cost) * 2 < hp.min(self.status.full_hp)
                || hp * 10 >= self.status.full_hp * 8
        }) {
            return Some(goal.step().to_owned());
        }
        let drink = |effects: &[&str]| self.potion(effects).map(|potion| format!("drink {potion}"));
        let throw = || {
            self.potion(&["sleep", "blindness", "hallucination", "poison"])
                .map(|potion| format!("throw {potion} at {}", foe.step()))
        };
        let desperate =
            || drink(&["healing", "falling", "thunder"]).or_else(|| drink(&[]).filter(|_| self.cost(foe) >= 2 * hp));
        let in_front = self.before(foe).count() == 1;
        let plan = match () {
            () if next_turn >= hp => desperate(),
            () if cost * 4 >= hp * 3 && foe.distance <= 3 && foe.is("hunting") && in_front => drink(&["thunder"])
                .or_else(throw)
                .or_else(|| drink(&["haste"]).filter(|_| self.status.ailments.hasted == 0)),
            () => None,
        };
        plan.or_else(|| Some(if foe.distance == 1 { foe.step() } else { "wait" }.to_owned()).filter(|_| in_front))
    }

    fn at_leisure(&self) -> Option<String> {
        let status = &self.status;
        let quiet = self.monsters().all(|it| it.distance > 7);
        let potion =
            self.potion(&["might", "vigour"]).or(self.potion(&[]).filter(|_| quiet && status.hp * 2 > status.full_hp));
        if let Some(potion) = potion {
            return Some(format!("drink {potion}"));
        }
        let worthwhile = |thing: &&Sighted| {
            thing.kind == Kind::Potion
                || (thing.kind == Kind::Gold && thing.distance <= 4 && status.lingered < LONGEST_STAY / 2)
        };
        let loot = self
            .here
            .iter()
            .filter(worthwhile)
            .find(|thing| self.before(thing).next().is_none() && status.lingered < LONGEST_STAY);
        let blocked = self.goal().is_some_and(|goal| self.before(goal).next().is_some());
        let hurt = status.hp * 10 < status.full_hp * 9 && status.lingered < LONGEST_STAY;
        match (loot, self.goal()) {
            _ if status.ailments.blind > 0 => Some("wait".to_owned()),
            (Some(loot), _) if !hurt || !blocked => Some(loot.step().to_owned()),
            // The safest place to rest is on the stairs.
            (_, Some(goal)) if hurt && (blocked || goal.distance == 0) => Some("wait".to_owned()),
            _ => None,
        }
    }

    fn onward(&self) -> String {
        self.goal().map_or("wait", Sighted::step).to_owned()
    }
}
