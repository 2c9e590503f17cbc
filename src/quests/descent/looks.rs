//! What the player can ask for free: the view, a thing, and the forecast of a fight.

use super::DescentGame;
use super::floors::RESTLESS_TURNS;
use super::forecast::{Forecast, forecast};
use super::rules::THUNDER_REACH;
use super::sight::Seen;
use super::state::{Loot, Monster, Mood, Square, Way};
use super::tables::{Effect, Trick};
use super::words::{Look, Noun};

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, capital, count, figure, list};

pub(super) const GOAL: &str = "The amulet of Yendor lies sixteen floors down. Each floor is one passage, and nothing in it \
    can pass anything else. You have one life.";

impl DescentGame {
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
            Look::Hint => self.tell_advice(),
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
        let ailments: Vec<&str> = state.ailments.suffered().collect();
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
                Tone::Place.mark(super::sight::floor_name(self.state.floor)),
                state.hp,
                state.full_hp
            )),
            Block::list([Way::Forward, Way::Back].map(side)),
        ])
    }

    /// After `take all`, which walks only to the nearest: the rest of `noun`, or of all the loot.
    pub(super) fn tell_what_is_left(&self, noun: Option<Noun>) -> Option<Block> {
        let is_meant = |seen: Seen| match (noun, seen) {
            (None, Seen::Loot(_)) | (Some(Noun::Gold), Seen::Loot(Loot::Gold(_))) => true,
            (Some(noun), Seen::Loot(Loot::Potion(_))) => noun != Noun::Gold,
            _ => false,
        };
        let told = |(square, seen): (Square, Seen)| {
            format!(
                "{} {} {}",
                self.seen_name(square, seen),
                figure(self.state.distance(square), "pace"),
                self.side(square)
            )
        };
        let left: Vec<String> = self.in_sight().into_iter().filter(|&(_, seen)| is_meant(seen)).map(told).collect();
        (!left.is_empty() && self.state.fate.is_none())
            .then(|| Block::aside(&format!("(Not taken: {}. `again` goes for the nearest.)", list(&left, "and"))))
    }

    pub(super) fn forecast(&self, monster: Monster) -> Forecast {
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
                        format!(
                            "It hurts every monster within {} by {power}% of your full health.",
                            count(THUNDER_REACH, "pace", "paces")
                        )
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
            Noun::Figment(_) => "Its colour won't keep still. You would know it by touch, once it was in your pack.",
            Noun::Gold => "Each piece is a point, and each turn spent fetching it costs one.",
            Noun::Stairs => "They go only down, and nothing follows you. Each floor adds a little to your health.",
            Noun::Amulet => "It lies on the last floor. Step onto it, and you have won.",
            Noun::Monster(_) | Noun::AnyMonster | Noun::Way(_) => {
                return format!("You see no {} here.", self.name_of(noun));
            }
        };
        words.to_owned()
    }
}
