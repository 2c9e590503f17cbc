//! What the player can ask for free: the opening, the passage, a thing, and what each move would come to.

use std::fmt::Write;

use super::Delve;
use super::board::{Hero, Monster, Potion, Rank, Step, WAYS};
use super::event::{Cause, Event};
use super::monsters::RANGE;
use super::moves::Move;
use super::view::Seen;
use super::words::{Look, Noun};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, a, capital, count, figure, list};
use crate::quests::descent::state::Way;

pub(super) const GOAL: &str = "The amulet of Yendor lies sixteen floors down. There are no dice: every attack is shown a \
    turn before it lands, on whoever is then in the way.";
/// A stray is announced this many turns before it walks in, and the dark before it falls.
const STRAY_WARNING: i64 = 2;
const TORCH_WARNING: i64 = 6;

impl Delve {
    pub(super) fn tell_opening(&self) -> Reply {
        if let Some(leg) = self.leg {
            return leg.tell_opening(self);
        }
        let mut blocks = vec![Block::prose(GOAL), Block::gap()];
        blocks.extend(self.draw.tell_deal(self.state.kit));
        match self.state.kit {
            Some(_) => blocks.extend([Block::gap()].into_iter().chain(self.tell_briefing())),
            None => blocks.push(Block::aside("(`view` shows the first floor. `help` is free.)")),
        }
        Reply::of(blocks)
    }

    /// The verbs, and the first floor.
    pub(super) fn tell_briefing(&self) -> Vec<Block> {
        let verbs = Block::prose(
            "`forward` and `back` step or strike. `swap` and `shove` cost a breath. Kills by walls, spikes, drops and other \
             monsters score more. Dawdle, and strays come and the torch dies. `moves` shows, free, what each move would do.",
        );
        [verbs].into_iter().chain(self.tell_floor()).collect()
    }

    pub(super) fn floor_scenery(&self) -> Option<&String> {
        self.descent.scenery.get(self.state.floor as usize - 1)
    }

    /// Its name, how each of its monsters fights, and the passage.
    pub(super) fn tell_floor(&self) -> Vec<Block> {
        let board = &self.state.board;
        let scene = match board.guardian() {
            Some((_, it)) => {
                let stake = if board.stairs.is_some() { "has the key of the stairs" } else { "is wearing the amulet" };
                format!(
                    "{} {stake}. {}",
                    capital(&self.the(it.kind)),
                    Tone::Scenery.mark(&self.tables().cast[it.kind].description)
                )
            }
            None => self.floor_scenery().map(|line| Tone::Scenery.mark(line)).unwrap_or_default(),
        };
        let mut roster: Vec<(String, String)> = Vec::new();
        for (_, monster) in board.standing() {
            let row = (Tone::Danger.mark(self.name_of(monster.kind)), self.manner_of(monster));
            roster.extend((!roster.contains(&row)).then_some(row));
        }
        let heading = Block::prose(format!("{}. {scene}", Tone::Place.mark(self.floor_name())).trim_end());
        let roster = (!roster.is_empty()).then(|| Block::list(roster));
        [heading].into_iter().chain(roster).chain(self.tell_passage(true)).collect()
    }

    /// What lies each way and what is about to happen; or, on a cleared floor, the way down.
    pub(super) fn tell_passage(&self, with_loot: bool) -> Vec<Block> {
        let board = &self.state.board;
        if board.is_clear() {
            return self.tell_way_down();
        }
        let add_entry = |mut text: String, (paces, seen): (usize, Seen)| {
            text.extend([if text.is_empty() { "" } else { ", " }, &self.marked(seen)]);
            let _ = match seen {
                Seen::Monster(it) => write!(text, " ({} hp) at {paces}", it.hp),
                _ if paces == 0 => write!(text, " underfoot"),
                _ => write!(text, " at {paces}"),
            };
            text
        };
        let side = |way: Way| {
            let seen = board.sight(way).filter(|(_, seen)| with_loot || !matches!(seen, Seen::Loot(_)));
            (capital(way.name()), seen.fold(String::with_capacity(128), add_entry))
        };
        let mut warnings: Vec<String> = board
            .standing()
            .filter(|(_, it)| it.is_ready)
            .map(|(square, it)| self.threat(board.way_to(square), it))
            .collect();
        if let Some(stray) = board.stray.filter(|stray| stray.due <= STRAY_WARNING) {
            let when = if stray.due <= 1 {
                "next".to_owned()
            } else {
                format!("in {}", count(stray.due as usize, "turn", "turns"))
            };
            let monster = capital(&a(self.name_of(stray.monster.kind)));
            warnings.push(format!("{monster} is coming {}, {when}.", super::prose::from(stray.end)));
        }
        match board.torch {
            0 => warnings.push(Tone::Danger.mark("Your torch is out: each turn costs 1 hp.")),
            1..=TORCH_WARNING => {
                warnings.push(format!("Your torch has {} left.", count(board.torch as usize, "turn", "turns")))
            }
            _ => {}
        }
        if board.way_out(&self.dials).is_none() {
            warnings.push(Tone::Danger.mark("No move will save you."));
        }
        let warnings = (!warnings.is_empty()).then(|| Block::prose(warnings.join(" ")));
        [Block::list([Way::Back, Way::Forward].map(side))].into_iter().chain(warnings).collect()
    }

    /// `way` leads from the player to the monster.
    fn threat(&self, way: Way, monster: &Monster) -> String {
        let harm = if monster.step.is_an_attack() { format!(", for {}", monster.blow) } else { String::new() };
        let (the, threat) = (capital(&self.the(monster.kind)), monster.step.threat());
        if monster.rank != Rank::Guardian {
            let is_one_sided = !matches!(monster.step, Step::Sweep | Step::Burst);
            let away = if is_one_sided && monster.facing == way { " the wrong way" } else { "" };
            return Tone::Danger.mark(format!("{the} is about to {threat}{away}{harm}."));
        }
        let stance = if monster.facing == way { "facing away" } else { "facing you" };
        let mut then: Vec<&str> = self.state.board.pattern.iter().flatten().map(|step| step.name()).collect();
        then.truncate((then.len().max(2) - 1).min(3));
        format!(
            "{} Then: {}.",
            Tone::Danger.mark(format!("{the}, {stance}, is about to {threat}{harm}.")),
            then.join(", ")
        )
    }

    pub(super) fn tell_way_down(&self) -> Vec<Block> {
        let Some(fork) = self.state.fork else { return vec![Block::aside("(`descend`, when you are ready.)")] };
        let hero = &self.state.board.hero;
        let row = |nth: usize| {
            (
                format!("`descend {}`", self.tables().stairs[nth].name),
                self.tables().stairs[nth].sign(self.leg.is_some()),
            )
        };
        let heading = format!("There are two stairs, and you have {} of {} hp.", hero.hp, hero.full_hp);
        vec![Block::prose(heading), Block::list(fork.map(row))]
    }

    pub(super) fn tell_view(&self) -> Reply {
        let mut blocks = self.tell_floor();
        blocks.insert(1, Block::prose(self.tell_self()));
        Reply::of(blocks)
    }

    fn tell_self(&self) -> String {
        let hero = &self.state.board.hero;
        format!(
            "You have {} of {} hp, {} of {}, a blow of {} and {} gold.",
            hero.hp,
            hero.full_hp,
            hero.breath,
            figure(hero.full_breath as usize, "breath"),
            hero.strength(),
            hero.gold
        )
    }

    pub(super) fn tell_situation(&self) -> String {
        let board = &self.state.board;
        let neighbours: Vec<String> =
            WAYS.into_iter().filter_map(|way| Some(self.the(board.beside(way)?.kind))).collect();
        let beside =
            if neighbours.is_empty() { String::new() } else { format!(", beside {}", list(&neighbours, "and")) };
        match self.state.kit {
            None => "choosing a kit".to_owned(),
            Some(_) => format!("on floor {} with {} hp{beside}", self.floor_number(), board.hero.hp),
        }
    }

    /// What one move would come to, in a few words: "you lose 1; the rat dies".
    pub(super) fn tell_outcome(&self, intended: Move) -> String {
        let (mut after, mut lost, mut mishaps, mut parts) = (self.state.board, 0, Vec::new(), Vec::new());
        let mut harmed: Vec<(usize, Option<i64>)> = Vec::new();
        after.play(intended, &self.dials, |event| {
            let (kind, harm) = match event {
                Event::Hurt { kind, harm, .. } => (kind, Some(harm)),
                Event::Killed { kind, .. } | Event::Burst(kind) => (kind, None),
                Event::Suffered { harm, .. } => return lost += harm,
                Event::Robbed { gold, .. } => return mishaps.push(format!("{gold} gold is stolen")),
                Event::KnockedBack => return mishaps.push("you are knocked back".to_owned()),
                _ => return,
            };
            match harmed.iter_mut().find(|(other, so_far)| *other == kind && so_far.is_some()) {
                Some((_, so_far)) => *so_far = so_far.zip(harm).map(|(so_far, harm)| so_far + harm),
                None => harmed.push((kind, harm)),
            }
        });
        parts.push(match intended {
            _ if after.hero.hp == 0 => Tone::Danger.mark("you die"),
            Move::Drink(potion) => format!("it {}", potion.effect()),
            Move::Leave => "you get down unhurt".to_owned(),
            _ if lost > 0 => Tone::Danger.mark(format!("you lose {lost}")),
            _ => "you are unhurt".to_owned(),
        });
        parts.extend(mishaps);
        parts.extend(harmed.into_iter().map(|(kind, harm)| match harm {
            Some(harm) => format!("{} loses {harm}", self.the(kind)),
            None => Tone::Gold.mark(format!("{} dies", self.the(kind))),
        }));
        let for_kills = |hero: &Hero| hero.points(&self.dials)[..2].iter().sum::<i64>();
        let points = for_kills(&after.hero) - for_kills(&self.state.board.hero);
        parts.extend((points > 0 && after.hero.hp > 0).then(|| Tone::Gold.mark(format!("+{points}"))));
        parts.join("; ")
    }

    pub(super) fn tell_look(&self, look: Look) -> Reply {
        let (board, dials) = (&self.state.board, &self.dials);
        match look {
            Look::View => self.tell_view(),
            Look::Moves if board.is_clear() => Reply::of(self.tell_way_down()),
            Look::Moves => {
                let row = |intended: Move| (format!("`{}`", intended.command()), self.tell_outcome(intended));
                let (drinks, rest): (Vec<Move>, Vec<Move>) =
                    board.moves(dials).partition(|it| matches!(it, Move::Drink(_)));
                let drinks: Vec<String> = drinks.into_iter().map(|it| format!("`{}`", it.command())).collect();
                let drinks =
                    (!drinks.is_empty()).then(|| Block::aside(&format!("(Or first {}.)", list(&drinks, "or"))));
                Reply::of([Block::list(rest.into_iter().map(row))].into_iter().chain(drinks).collect())
            }
            Look::Monster(monster) => Reply::say(self.tell_monster(&monster)),
            Look::Thing(Noun::Stairs | Noun::Stair(_)) if self.state.fork.is_some() => Reply::of(self.tell_way_down()),
            Look::Thing(noun) => Reply::say(self.tell_thing(noun)),
            Look::Inventory => {
                let potions: Vec<_> = board.hero.held().map(|it| (self.tell_held(it), it.effect())).collect();
                let note = format!("(A drink takes no time. A potion that you keep scores {}.)", dials.potion_points());
                let potions = (!potions.is_empty()).then(|| [Block::list(potions), Block::aside(&note)]);
                Reply::of([Block::prose(self.tell_self())].into_iter().chain(potions.into_iter().flatten()).collect())
            }
            Look::Hint => self.tell_advice(),
            Look::Terms => Reply::of(self.draw.tell_all(self.state.kit)),
            Look::Kit(kit) => self.draw.show_kit(kit),
        }
    }

    /// "healing", or "healing x2".
    pub(super) fn tell_held(&self, potion: Potion) -> String {
        match self.state.board.hero.potions[potion as usize] {
            1 => Tone::Noun.mark(potion.word()),
            count => Tone::Noun.mark(format!("{} x{count}", potion.word())),
        }
    }

    fn tell_monster(&self, monster: &Monster) -> String {
        let creature = &self.tables().cast[monster.kind];
        let mut sentences = vec![creature.description.clone(), format!("It has {} hp.", monster.hp)];
        if creature.is_a_guardian {
            let step = |&step: &Step| match step {
                Step::Advance => "advance (a step towards you, or a turn round)".to_owned(),
                Step::Rest => "rest".to_owned(),
                _ => format!("{} ({} to {})", step.name(), monster.blow, step.shape()),
            };
            let steps: Vec<String> = creature.manner.steps.iter().map(step).collect();
            sentences.push(format!("Wherever you stand, it goes round one pattern: {}.", steps.join(", ")));
            sentences.push("A guardian can't be shoved. When one falls, the rest run.".to_owned());
        } else {
            sentences.push(format!("It does {} to {}.", monster.blow, monster.step.shape()));
            sentences.extend(
                (monster.step == Step::Thrust).then(|| {
                    "Step out of reach and it lunges after you, which gives you a turn to close in.".to_owned()
                }),
            );
        }
        sentences.extend(creature.manner.steps.contains(&Step::Charge).then(|| {
            format!(
                "A charge knocks its victim back a square. It runs for {RANGE} squares, so one that begins nearer than \
                 that to the end, and meets nobody, finds the wall or the drop."
            )
        }));
        sentences.extend(monster.quirk.map(|quirk| quirk.sentence()));
        sentences.extend((monster.holds > 0).then(|| format!("It carries {} gold.", monster.holds)));
        sentences.push(match monster.rank {
            Rank::Stray => "It is a stray, and scores nothing.".to_owned(),
            _ => {
                format!("It scores {}, or {} by position.", self.points_for(Cause::Blow), self.points_for(Cause::Slam))
            }
        });
        sentences.join(" ").trim().to_owned()
    }

    pub(super) fn points_for(&self, cause: Cause) -> i64 {
        self.dials.kill_points() + if cause.is_by_position() { self.dials.position_points() } else { 0 }
    }

    fn tell_thing(&self, noun: Noun) -> String {
        let (board, dials) = (&self.state.board, &self.dials);
        match noun {
            Noun::Potion(potion) => format!("The {} {}. A drink takes no time.", potion.name(), potion.effect()),
            Noun::Gold => "Step on gold, or clear the floor, and it is yours.".to_owned(),
            Noun::Spikes => format!(
                "Anyone can pick a way through spikes. Whoever is shoved, swapped or knocked onto them loses {}.",
                dials.spike
            ),
            Noun::Drop => format!(
                "A monster that is shoved past the last square is gone. You would hang on, and lose {}.",
                dials.spike
            ),
            Noun::Wall => format!("A monster that is shoved into a wall, or into another, loses {}.", dials.slam),
            Noun::Torch => format!(
                "It has {} left. After that, each turn costs 1 hp. You light a new one on every floor.",
                figure(board.torch as usize, "turn")
            ),
            Noun::Amulet if self.leg.is_some() => "It is a long way down, and somebody else's job.".to_owned(),
            Noun::Amulet if board.stairs.is_none() => "It is very near, and still being worn.".to_owned(),
            Noun::Amulet => "It is on the sixteenth floor, and somebody is wearing it.".to_owned(),
            Noun::Stairs | Noun::Stair(_) if board.stairs.is_none() => "There are none. This is the bottom.".to_owned(),
            Noun::Stairs | Noun::Stair(_) => "One plain stair. Whatever you leave behind is lost.".to_owned(),
            Noun::Monster(kind) => match board.stray.filter(|stray| stray.monster.kind == kind && !board.is_clear()) {
                Some(stray) => self.tell_monster(&stray.monster),
                None => format!("You see no {} here.", self.name_of(kind)),
            },
            _ => "Nothing is left standing.".to_owned(),
        }
    }
}
