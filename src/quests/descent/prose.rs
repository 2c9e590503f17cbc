//! What happened, and why something can't.

use super::DescentGame;
use super::event::Event;
use super::state::{Fate, Loot, Monster, Way};
use super::tables::{Effect, FLOORS, Trick};
use super::words::{Noun, Refusal};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, a, capital, count, the_list, times};

impl DescentGame {
    pub(super) fn the(&self, monster: Monster) -> String {
        format!("the {}", Tone::Danger.mark(self.monster_name(monster)))
    }

    pub(super) fn side(&self, square: usize) -> &'static str {
        if Way::between(self.state.player, square) == Way::Forward { "ahead" } else { "behind" }
    }

    pub(super) fn loot_name(&self, loot: Loot) -> String {
        match loot {
            Loot::Gold(pieces) => Tone::Gold.mark(format!("{pieces} gold")),
            Loot::Potion(kind) => Tone::Noun.mark(a(&self.potion_name(kind))),
            Loot::Amulet => Tone::Gold.mark("the amulet of Yendor"),
        }
    }

    /// As `loot_name`, for a thing that is not in the pack yet. Only true sight tells one potion from another.
    fn seen_loot_name(&self, loot: Loot) -> String {
        if matches!(loot, Loot::Potion(_)) && !self.sees_truly() {
            Tone::Noun.mark("a potion")
        } else {
            self.loot_name(loot)
        }
    }

    pub(super) fn tell_events(&self, events: &[Event]) -> Reply {
        let mut sentences: Vec<String> = Vec::new();
        for (nth, &event) in events.iter().enumerate() {
            // Steps, waits and one monster's blows are each told once, where the first of them fell.
            let same = |other: &Event| match (event, *other) {
                (Event::Struck(one, _) | Event::Hurt(one, _), Event::Struck(another, _) | Event::Hurt(another, _)) => {
                    one.id == another.id
                }
                (Event::Moved(_) | Event::Waited | Event::GoldAppeared, other) => event == other,
                _ => false,
            };
            if !events[..nth].iter().any(same) {
                sentences.extend(
                    self.sentence(event, &events[nth..].iter().copied().filter(same).collect::<Vec<_>>(), events)
                        .map(|text| capital(&text)),
                );
            }
        }
        let mut reply = Reply { acted: true, ..Reply::say(sentences.join(" ")) };
        if events.contains(&Event::Descended) {
            reply.blocks.extend(self.floor_scenery().map(|line| Block::prose(Tone::Scenery.mark(line))));
            reply.blocks.extend(self.tell_view().blocks);
        }
        reply.surprise = events.iter().any(|event| {
            !event.is_routine() && !matches!(event, Event::Killed(_) | Event::Hurt(..) | Event::Stirred(_))
        }) || self.is_near_death();
        reply
    }

    /// `alike` is those of `all` the events that are told together with this one.
    fn sentence(&self, event: Event, alike: &[Event], all: &[Event]) -> Option<String> {
        Some(match event {
            Event::Moved(way) if alike.len() == 1 => format!("you step {}.", way.name()),
            Event::Moved(way) => format!("you walk {} {}.", count(alike.len(), "pace", "paces"), way.name()),
            Event::Waited if alike.len() == 1 && all.iter().any(|event| matches!(event, Event::Struck(..))) => {
                "you let it come.".to_owned()
            }
            Event::Waited if alike.len() == 1 => "you wait.".to_owned(),
            Event::Waited if self.state.hp == self.state.full_hp && !self.is_blind() => {
                format!("you rest for {}, and are well.", count(alike.len(), "turn", "turns"))
            }
            Event::Waited => format!("you rest for {}.", count(alike.len(), "turn", "turns")),
            Event::Struck(monster, _) | Event::Hurt(monster, _) => {
                let is_twin = |event: &Event| {
                    matches!(*event, Event::Struck(other, _) | Event::Hurt(other, _)
                        if self.side(other.square) != self.side(monster.square) && self.the(other) == self.the(monster))
                };
                let side = if all.iter().any(is_twin) { self.side(monster.square) } else { "" };
                Self::exchange(format!("{} {side}", self.the(monster)).trim_end(), alike)
            }
            Event::Killed(monster) => {
                let dies = ["falls", "folds up", "goes down for good"][monster.id as usize % 3];
                format!(
                    "{} {dies}{}.",
                    self.the(monster),
                    monster.loot.map(|loot| format!(", and drops {}", self.seen_loot_name(loot))).unwrap_or_default()
                )
            }
            Event::Found(loot) => format!("you pick up {}.", self.seen_loot_name(loot)),
            Event::Tricked(monster, trick) => format!("{} {}", self.the(monster), self.trick_words(monster, trick)),
            Event::Stirred(monster) if self.can_see(monster.square) => {
                format!(
                    "{} {} {}.",
                    self.the(monster),
                    self.side(monster.square),
                    ["takes an interest", "has seen you", "starts towards you", "looks up"][monster.id as usize % 4]
                )
            }
            Event::WalkedIn(monster) if self.can_see(monster.square) => {
                format!(
                    "{} walks in {} you.",
                    Tone::Danger.mark(a(self.monster_name(monster))),
                    if self.side(monster.square) == "ahead" { "ahead of" } else { "behind" }
                )
            }
            Event::Stirred(_) | Event::WalkedIn(_) => "something moves in the dark.".to_owned(),
            Event::Escaped(monster) => format!(
                "{} gets away{}.",
                self.the(monster),
                if self.descent.monsters[monster.kind].trick == Some(Trick::Flees) { "" } else { " with the goods" }
            ),
            Event::GoldAppeared => {
                ["coins trickle out of the roof.", "somewhere, gold drops and rolls.", "a crack in the wall pays out."]
                    [self.state.turn as usize % 3]
                    .to_owned()
            }
            Event::Recovered(ailment) => format!("you are no longer {}.", ailment.name()),
            Event::Drank { kind, learnt } => {
                let (name, feeling) = (
                    Tone::Noun.mark(&self.descent.potions[kind].name),
                    self.feeling(self.descent.potions[kind].effect),
                );
                if learnt {
                    format!("you drink the {} one, and know it for the {name}. {feeling}", self.colour(kind))
                } else {
                    format!("you drink the {name}. {feeling}")
                }
            }
            Event::Splashed { kind, at } => {
                let result = match self.descent.potions[kind].effect {
                    Effect::Healing | Effect::Vigour | Effect::Haste => "which looks much the better for it",
                    Effect::Might => "which swells",
                    Effect::Blindness | Effect::Hallucination | Effect::Sleep => "which stands there, dazed",
                    Effect::Falling => "which drops through the floor",
                    Effect::Poison => "which smokes",
                    Effect::Thunder => "with a bang",
                };
                format!(
                    "the {} bursts on {}, {result}.",
                    Tone::Noun.mark(&self.descent.potions[kind].name),
                    self.the(at)
                )
            }
            Event::Descended if self.state.floor == FLOORS => {
                "you go down. There are no more stairs, and something glitters.".to_owned()
            }
            Event::Descended => "you go down.".to_owned(),
            Event::Barred(monster) => format!("{} bars the way.", self.the(monster)),
            Event::Alarmed => format!(
                "{} Two bad turns could kill you.",
                Tone::Danger.mark(format!("You stop, at {} hp.", self.state.hp))
            ),
            Event::Ended(Fate::Won) => {
                Tone::Gold.mark("It is warm, and weighs nothing, and knows the way up. You have won.")
            }
            Event::Ended(Fate::Abandoned) => "you sit down against the wall, and decide to live here.".to_owned(),
            Event::Ended(Fate::Killed { .. }) => Tone::Danger.mark("You die."),
        })
    }

    fn exchange(the: &str, blows: &[Event]) -> String {
        let dealt: Vec<i64> = blows
            .iter()
            .filter_map(|event| if let Event::Struck(_, damage) = event { Some(*damage) } else { None })
            .collect();
        let taken: Vec<i64> = blows
            .iter()
            .filter_map(|event| if let Event::Hurt(_, damage) = event { Some(*damage) } else { None })
            .collect();
        let harm = |damage: i64| Tone::Danger.mark(damage.to_string());
        let answer = |who: &str| match taken.iter().sum() {
            0 => format!("{who} misses you."),
            damage => format!("{who} hits you for {}.", harm(damage)),
        };
        match (&dealt[..], taken.len()) {
            ([], _) => answer(the),
            ([0], 0) => format!("you miss {the}."),
            ([damage], 0) => format!("you hit {the} for {damage}."),
            ([0], _) => format!("you miss {the}. {}", answer("It")),
            ([damage], _) => format!("you hit {the} for {damage}. {}", answer("It")),
            _ => {
                let took = Some(taken.iter().sum()).filter(|&damage| damage > 0).map_or("none".to_owned(), harm);
                format!(
                    "you swing {} at {the}, dealing {} and taking {took}.",
                    times(dealt.len()),
                    dealt.iter().sum::<i64>()
                )
            }
        }
    }

    fn trick_words(&self, monster: Monster, trick: Trick) -> String {
        let words = match trick {
            Trick::StealsGold | Trick::StealsPotions => {
                return format!(
                    "lifts {} from you, and runs.",
                    monster.loot.map(|loot| self.loot_name(loot)).unwrap_or_default()
                );
            }
            Trick::Shoves => "sends you skidding down the passage.",
            Trick::Teleports => "winks, and you are somewhere else.",
            Trick::Blinds => "gets you in the eyes: you are blind.",
            Trick::Poisons => "leaves something in the wound: you are poisoned.",
            Trick::Maddens => "breathes on you, and nothing looks like itself.",
            Trick::Flees => "has had enough, and turns tail.",
            Trick::Splits => "comes apart, and both halves get up.",
        };
        words.to_owned()
    }

    fn feeling(&self, effect: Effect) -> String {
        let words = match effect {
            Effect::Healing => "Your wounds button themselves up.",
            Effect::Might => {
                return format!("Your sleeves are too tight: you now hit for up to {}.", self.state.blow());
            }
            Effect::Vigour => {
                return format!("There is more of you than there was: {} hp, at your best.", self.state.full_hp);
            }
            Effect::Haste => "Everything else slows to half speed.",
            Effect::Thunder => "You belch, and the roof cracks.",
            Effect::Falling if self.state.arrived != self.state.turn => "There is nowhere left to fall.",
            Effect::Falling => "The floor loses its grip on you.",
            Effect::Poison => "You should have thrown it.",
            Effect::Blindness => "Somebody puts out the light.",
            Effect::Hallucination => "The walls are delighted to see you.",
            Effect::Sleep => "You wake some time later, with the floor printed on your face.",
        };
        words.to_owned()
    }

    pub(super) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let anyway = |why: &str| Reply::refuse(format!("{} {}", capital(why), self.try_this()));
        match refusal {
            Refusal::WhichPotion(pattern) => {
                let names: Vec<String> = self.pack().into_iter().map(|(kind, _)| self.potion_name(kind)).collect();
                Reply::ask(&format!("Which: {}?", the_list(&names, "or")), pattern.to_owned(), names)
            }
            Refusal::WhichWay => Reply::ask(
                "Which way: forward or back?",
                "go {}".to_owned(),
                vec!["forward".to_owned(), "back".to_owned()],
            ),
            Refusal::NotInSight(_) if self.is_blind() => {
                anyway("you are blind, and can find only what is next to you.")
            }
            Refusal::NotInSight(noun) => anyway(&format!("you see no {} here.", self.name_of(noun))),
            Refusal::NotHeld(Noun::AnyPotion) => anyway("you have no potion."),
            Refusal::NotHeld(noun) => anyway(&format!("you have no {}.", self.name_of(noun))),
            Refusal::Wall(Way::Forward) => anyway("the passage ends here."),
            Refusal::Wall(Way::Back) => anyway("your back is to the wall."),
            Refusal::InTheWay(monster) => anyway(&format!("{} is in the way.", self.the(monster))),
            Refusal::AlreadyThere => anyway("you are there already."),
            Refusal::NoStairs => anyway("this is the bottom, and the amulet is here."),
            Refusal::Well => anyway("you are as well as you can be."),
            Refusal::NoPeace => anyway("you can't rest with something about to bite you."),
            Refusal::TooHurt => Reply {
                blocks: vec![Block::prose(format!(
                    "{} From here, take it one move at a time: `forward`, `back` or `drink`, or ask for a `hint`.",
                    Tone::Danger.mark("One bad turn could kill you.")
                ))],
                ..anyway("")
            },
            Refusal::NotForThat => anyway("that would do no good."),
            Refusal::NoCompass => anyway("down here there is only forward, back and down."),
        }
    }
}
