//! What the player can ask for free: the view, a forecast, a hint; and the ending.

use super::Game;
use super::event::Action;
use super::floors::RESTLESS_TURNS;
use super::forecast::{Forecast, forecast};
use super::sight::Seen;
use super::state::{Fate, Loot, Monster, Mood, Square, Way};
use super::tables::{Effect, Trick};
use super::words::{Look, Noun};
use crate::engine::ending::{Ending, Outcome, Tally};
use crate::engine::english::{a, capital, figure, list};
use crate::engine::prose::Tone;
use crate::engine::reply::{Block, Reply};

pub(super) const GOAL: &str = "The amulet of Yendor lies sixteen floors down. Each floor is one passage, and nothing in it \
    can pass anything else. You have one life.";

/// A turn costs a point, which is more than the kills and gold that walk in are worth.
const FLOOR_POINTS: i64 = 100;
const KILL_POINTS: i64 = 10;
const AMULET_POINTS: i64 = 2000;

const CAIRN: &str = r"
        |
      --+--
        |
      (___)
    (__)(___)
  (___)(_)(___)
 ~~~~~~~~~~~~~~~";
const AMULET: &str = r"
  o           o
   o         o
     o  o  o
       /^\
  --  < * >  --
       \_/
     /  |  \";

impl Game {
    pub(super) fn tell_opening(&self) -> Reply {
        let intro = self.descent.intro.iter().map(|text| Block::prose(text.as_str()));
        let mut blocks: Vec<Block> =
            intro.chain([Block::prose(GOAL), Block::gap()]).chain(self.tell_view().blocks).collect();
        blocks.push(Block::aside("Type `forward`, `fight`, `descend` or `help`."));
        Reply::of(blocks)
    }

    pub(super) fn floor_scenery(&self) -> Option<&String> {
        self.descent.scenery.get(self.state.floor as usize - 1)
    }

    pub(super) fn tell_look(&self, look: Look) -> Reply {
        let state = &self.state;
        match look {
            Look::View => self.tell_view(),
            Look::Monster(monster) => self.tell_monster(monster),
            Look::Thing(noun) => Reply::say(self.tell_thing(noun)),
            Look::Inventory => {
                let potions: Vec<String> =
                    state.potions.iter().map(|&kind| self.loot_name(Loot::Potion(kind))).collect();
                let potions = if potions.is_empty() { "no potions".to_owned() } else { list(&potions, "and") };
                Reply::say(format!(
                    "You have {} of {} hp, and hit for up to {}. You carry {} gold, and {potions}.",
                    state.hp,
                    state.full_hp,
                    state.blow(),
                    state.gold
                ))
            }
            Look::Hint => {
                let (reason, command) = self.advice();
                Reply::say(format!("{reason} Try `{command}`.")).offering(command)
            }
        }
    }

    pub(super) fn tell_view(&self) -> Reply {
        let state = &self.state;
        let entry = |(square, seen): (Square, Seen)| {
            let name = Self::tone(seen).mark(self.seen_name(square, seen));
            let detail = match seen {
                Seen::Monster(it) if self.sees_truly() => format!(" ({} hp, {})", it.hp, Self::mood_name(it)),
                _ => String::new(),
            };
            if square == state.player {
                format!("{name} underfoot")
            } else {
                format!("{name}{detail} at {}", state.distance(square))
            }
        };
        let side = |way: Way| {
            let seen =
                self.in_sight().into_iter().filter(|&(square, _)| Way::between(state.player, square) == way).map(entry);
            let wall = self.paces_to_wall(way).map_or("darkness".to_owned(), |paces| format!("wall at {paces}"));
            (capital(way.name()), seen.chain([wall]).collect::<Vec<_>>().join(", "))
        };
        let ailments: Vec<&str> =
            state.ailments.each().into_iter().filter(|&(_, turns)| turns > 0).map(|(name, _)| name).collect();
        let ailing = if ailments.is_empty() {
            String::new()
        } else {
            format!(", and are {}", Tone::Danger.mark(list(&ailments, "and")))
        };
        let restless = if state.turn - state.arrived >= 2 * RESTLESS_TURNS {
            " The floor has noticed you, and is sending worse things."
        } else {
            ""
        };
        Reply::of(vec![
            Block::prose(format!(
                "{}. You have {} of {} hp{ailing}.{restless}",
                Tone::Place.mark(self.floor_name()),
                state.hp,
                state.full_hp
            )),
            Block::list([Way::Forward, Way::Back].map(side)),
        ])
    }

    fn forecast(&self, monster: Monster) -> Forecast {
        forecast([self.state.hp, self.state.blow()], [monster.hp, monster.blow])
    }

    fn tell_monster(&self, monster: Monster) -> Reply {
        if !self.sees_truly() {
            return Reply::say(format!(
                "You can't tell what {} really is, or how a fight would go.",
                self.the(monster)
            ));
        }
        let (species, Forecast { blows, cost, death }) = (&self.descent.monsters[monster.kind], self.forecast(monster));
        let trick = species.trick.map_or("", |trick| match trick {
            Trick::StealsGold => " It steals gold, and runs.",
            Trick::StealsPotions => " It steals potions, and runs.",
            Trick::Shoves => " Its blows can knock you back.",
            Trick::Teleports => " Its touch can send you anywhere on the floor.",
            Trick::Blinds => " It can blind you.",
            Trick::Poisons => " It is venomous.",
            Trick::Maddens => " Its breath makes you see things.",
            Trick::Flees => " It runs when it is hurt.",
            Trick::Splits => " A blow that does not kill it splits it in two.",
        });
        let temper =
            if species.aggression == 0 && monster.mood == Mood::Idle { " It won't start anything." } else { "" };
        let risk = match (100.0 * death).round() as i64 {
            0 => "You would hardly ever lose.".to_owned(),
            percent => Tone::Danger.mark(format!("You would die {} in a hundred.", figure(percent as usize, "time"))),
        };
        Reply::of(vec![
            Block::prose(
                format!(
                    "{} It has {} hp, and hits for up to {}.{trick}{temper}",
                    species.description, monster.hp, monster.blow
                )
                .trim_start(),
            ),
            Block::prose(format!(
                "Striking first, you would need about {} and lose about {cost:.0} hp. {risk}",
                figure(blows.round() as usize, "blow")
            )),
        ])
    }

    fn tell_thing(&self, noun: Noun) -> String {
        let words = match noun {
            Noun::Potion(kind) if self.state.known.contains(&kind) => {
                let power = self.descent.potions[kind].power;
                return match self.descent.potions[kind].effect {
                    Effect::Healing => format!("It mends {power}% of your health, and cures poison."),
                    Effect::Might => format!("It adds {power} to your blow, for good."),
                    Effect::Vigour => format!("It adds {power} to your health, for good."),
                    Effect::Haste => {
                        format!("For {}, monsters act only on every other one.", figure(power as usize, "turn"))
                    }
                    Effect::Thunder => {
                        format!("It hurts every monster within four paces by {power}% of your full health.")
                    }
                    Effect::Falling => "It drops you to the next floor. Thrown, it drops a monster instead.".to_owned(),
                    Effect::Poison => "Don't drink it. Thrown, it takes two thirds of a monster's health.".to_owned(),
                    Effect::Blindness | Effect::Hallucination | Effect::Sleep => format!(
                        "Don't drink it. Thrown, it dazes a monster for {}.",
                        figure((power as usize).div_ceil(2), "turn")
                    ),
                };
            }
            Noun::Potion(_) | Noun::AnyPotion => {
                "There is no telling what a colour does until you drink or throw one. None kills outright, so try them when nothing is near."
            }
            Noun::Gold => "Each piece is a point, and each turn spent fetching it costs one.",
            Noun::Stairs => "They go only down, and nothing follows you. Each floor adds a little to your health.",
            Noun::Amulet => "It lies on the last floor. Step onto it, and you have won.",
            Noun::Monster(_) | Noun::AnyMonster | Noun::Way(_) => {
                return format!("You see no {} here.", self.name_of(noun));
            }
        };
        words.to_owned()
    }

    /// A reason, and a command, from what the player can see.
    pub(super) fn advice(&self) -> (&'static str, String) {
        let state = &self.state;
        let held = |effect: Effect| {
            state
                .potions
                .iter()
                .find(|&kind| state.known.contains(kind) && self.descent.potions[*kind].effect == effect)
        };
        let drink = |reason, kind: &usize| (reason, format!("drink {}", self.potion_name(*kind)));
        let foes: Vec<Monster> = state.neighbours().filter(|it| self.can_see(it.square)).collect();
        let threat = foes.iter().filter(|it| it.mood == Mood::Hunting).min_by_key(|it| state.distance(it.square));
        let clear_to = |square: Square| {
            foes.iter().all(|it| !(square.min(state.player)..=square.max(state.player)).contains(&it.square))
        };
        let goal = self
            .in_sight()
            .into_iter()
            .find(|&(_, seen)| matches!(seen, Seen::Stairs | Seen::Loot(Loot::Amulet)))
            .map(|(square, _)| square);
        let strike = |it: &Monster| {
            let way = Way::between(state.player, it.square).name();
            if self.is_in_peril() { way.to_owned() } else { format!("fight {way}") }
        };
        let onward = |goal: Square| match () {
            () if self.is_in_peril() && goal != state.player => Way::between(state.player, goal).name().to_owned(),
            () if state.stairs.is_some() => "descend".to_owned(),
            () => "take amulet".to_owned(),
        };
        if let Some(foe) = threat {
            let grave = self.is_in_peril() || (self.sees_truly() && self.forecast(*foe).death > 0.1);
            let rescue = [Effect::Healing, Effect::Thunder, Effect::Falling]
                .into_iter()
                .find_map(held)
                .filter(|_| grave && state.distance(foe.square) <= 2);
            return match (goal.filter(|&goal| grave && clear_to(goal)), rescue) {
                (Some(goal), _) => ("That fight could kill you, and the way is clear.", onward(goal)),
                (_, Some(kind)) => drink("This is what you were keeping it for.", kind),
                _ => ("It is coming anyway, so meet it.", strike(foe)),
            };
        }
        let untried = state.potions.iter().find(|&kind| !state.known.contains(kind)).filter(|_| foes.is_empty());
        let loot = self
            .in_sight()
            .into_iter()
            .find(|&(square, seen)| matches!(seen, Seen::Loot(Loot::Potion(_))) && clear_to(square));
        match (held(Effect::Might).or(held(Effect::Vigour)), untried, loot, goal) {
            (.., Some(goal)) if state.stairs.is_none() && clear_to(goal) => {
                ("Nothing is between you and the amulet.", onward(goal))
            }
            (Some(kind), ..) => drink("That potion's gift is permanent, so there is no use in keeping it.", kind),
            _ if self.is_in_peril() => ("Let your wounds mend.", "wait".to_owned()),
            _ if self.is_blind() => (
                "You can't see, so let it pass.",
                if self.next_step(Action::Rest, None, false).is_some() { "rest" } else { "wait" }.to_owned(),
            ),
            (_, Some(kind), ..) => drink("Nothing is near, so it is a good time to find out.", kind),
            (_, _, Some(loot), _) if self.find(Noun::AnyPotion, None) == Some(loot) => {
                ("A potion may save your life.", "take potion".to_owned())
            }
            (_, _, Some((square, _)), _) => (
                "A potion may save your life.",
                format!("go {} {}", state.distance(square), Way::between(state.player, square).name()),
            ),
            _ if 5 * state.hp < 4 * state.full_hp && state.turn - state.arrived < 4 * RESTLESS_TURNS => {
                ("You are hurt, and it is quiet.", "rest".to_owned())
            }
            (.., None) => ("Let it pass.", "wait".to_owned()),
            (.., Some(goal)) => match foes
                .iter()
                .find(|it| !clear_to(goal) && Way::between(state.player, it.square) == Way::between(state.player, goal))
            {
                Some(foe) => ("It is between you and the way on.", strike(foe)),
                None => ("Staying only brings stronger monsters.", onward(goal)),
            },
        }
    }

    pub(super) fn tell_score(&self) -> Tally {
        let state = &self.state;
        let mut parts = vec![
            (format!("Floor {}", state.floor), FLOOR_POINTS * i64::from(state.floor)),
            (figure(state.kills as usize, "kill"), KILL_POINTS * state.kills),
            ("Gold".to_owned(), state.gold),
        ];
        parts.extend((state.fate == Some(Fate::Won)).then(|| ("The amulet".to_owned(), AMULET_POINTS)));
        parts.push((figure(state.turn as usize, "turn"), -i64::from(state.turn)));
        Tally(parts).halved_if(state.fate == Some(Fate::Abandoned))
    }

    pub(super) fn cause(&self, fate: Fate) -> String {
        match fate {
            Fate::Won => "took the amulet of Yendor".to_owned(),
            Fate::Abandoned => format!("gave up on floor {}", self.state.floor),
            Fate::Killed { by } => {
                format!("killed by {} on floor {}", a(&self.descent.monsters[by].name), self.state.floor)
            }
        }
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (state, tally) = (&self.state, self.tell_score());
        let title = self
            .descent
            .titles
            .earned(tally.total())
            .map_or("nobody at all".to_owned(), |title| Tone::Gold.mark(&title.name));
        let (outcome, art, rule) = match fate {
            Fate::Won => (Outcome::Won, AMULET, "Each turn cost a point."),
            Fate::Abandoned => (Outcome::Abandoned, CAIRN, "Giving up halves the score. Dying does not."),
            Fate::Killed { .. } if state.turn - state.arrived >= 3 * RESTLESS_TURNS => {
                (Outcome::Died, CAIRN, "The longer you stay on a floor, the stronger the monsters that walk in.")
            }
            Fate::Killed { .. } if !state.potions.is_empty() => {
                (Outcome::Died, CAIRN, "You died with potions in your pack. Even a bad one is worth throwing.")
            }
            Fate::Killed { .. } => (
                Outcome::Died,
                CAIRN,
                "`examine` gives the odds of a fight, and no monster can outrun you to the stairs.",
            ),
        };
        let untried = self.pack().into_iter().filter(|(kind, _)| !state.known.contains(kind));
        let secrets = untried
            .map(|(kind, _)| format!("The {} potion was {}.", self.colour(kind), a(&self.descent.potions[kind].name)))
            .collect();
        let lesson = format!(
            "With {} and {} gold, you are remembered as {title}. {rule}",
            figure(state.kills as usize, "kill"),
            state.gold
        );
        Ending {
            outcome,
            cause: self.cause(fate),
            killer: if let Fate::Killed { by } = fate { Some(self.descent.monsters[by].name.clone()) } else { None },
            lesson,
            tally,
            secrets,
            art: &art[1..],
        }
    }
}
