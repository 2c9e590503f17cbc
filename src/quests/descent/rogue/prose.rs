//! What happened, in words.

use super::Delve;
use super::board::{Loot, Potion, Rank, Step};
use super::event::{Cause, Event};
use crate::engine::play::Outcome;
use crate::engine::prompt::Reply;
use crate::engine::text::{Tone, a, agree, capital};
use crate::quests::descent::state::Way;

/// `{}` is the monster.
const KILLS: [&str; 5] = [
    "You cut {} down.",
    "You finish {}.",
    "That is one blow too many for {}.",
    "You fell {}.",
    "That is the end of {}.",
];
const SWAPS: [&str; 4] =
    ["You duck past {}.", "You and {} change places.", "You slip round {}, with an apology.", "You roll under {}."];
const SHOVES: [&str; 3] = ["You shove {}.", "You put your shoulder into {}.", "You give {} the sole of your boot."];
const FALLS: [&str; 3] =
    ["{} goes over the edge. You don't hear it land.", "{} runs out of floor.", "{} takes the short way down."];
const MISSES: [&str; 4] = [
    "{} savages an empty square.",
    "{} hits only air.",
    "{} misses, with great force.",
    "{} does the floor an injury.",
];
const CLEARS: [&str; 4] = [
    "The floor is yours.",
    "Nothing else is moving.",
    "It is suddenly very quiet.",
    "You have the passage to yourself.",
];

pub(super) fn from(end: Way) -> &'static str {
    if end == Way::Forward { "from ahead" } else { "from behind" }
}

impl Delve {
    /// One of `lines`, about the monster of this kind.
    fn vary(&self, lines: &[&str], kind: usize) -> String {
        capital(&lines[(self.state.board.hero.turns as usize + kind) % lines.len()].replace("{}", &self.the(kind)))
    }

    pub(super) fn tell_events(&self, events: &[Event]) -> Reply {
        let has = |is_wanted: fn(&Event) -> bool| events.iter().any(is_wanted);
        let has_climbed_out = self.leg.is_some() && has(|event| matches!(event, Event::Ended(Outcome::Won)));
        let has_descended = has_climbed_out || has(|event| matches!(event, Event::Descended { .. }));
        // The walk to the stairs is one act.
        let told =
            events.iter().filter(|event| !(has_descended && matches!(event, Event::Stepped(_) | Event::Missed { .. })));
        let sentences: Vec<String> =
            told.map(|&event| self.sentence(event, events)).filter(|it| !it.is_empty()).collect();
        let mut reply = Reply { acted: true, ..Reply::say(sentences.join(" ")) };
        match () {
            () if self.state.fate.is_some() => {}
            () if has(|event| matches!(event, Event::TookKit(_))) => reply.blocks.extend(self.tell_briefing()),
            () if has_descended => reply.blocks.extend(self.tell_floor()),
            () => reply.blocks.extend(self.tell_passage(false)),
        }
        // Whatever else happens in a turn could be foreseen.
        reply.surprise = has_descended || has(|event| matches!(event, Event::Suffered { .. } | Event::Arrived { .. }));
        reply
    }

    /// `events` are all those of the turn.
    fn sentence(&self, event: Event, events: &[Event]) -> String {
        let the = |kind| capital(&self.the(kind));
        match event {
            Event::TookKit(kit) => format!("You take the {}'s kit.", self.draw.kit(kit).name),
            Event::Stepped(way) => format!("You step {}.", way.name()),
            Event::Waited { breath: 0 } => "You stand your ground.".to_owned(),
            Event::Waited { .. } => "You get a breath back.".to_owned(),
            Event::Shoved(kind) => self.vary(&SHOVES, kind),
            Event::Collided { kind, with } => {
                format!("{} crashes into {}.", the(kind), with.map_or("the wall".to_owned(), |other| self.the(other)))
            }
            Event::Swapped(kind) => self.vary(&SWAPS, kind),
            Event::Drank { potion, mended } => match potion {
                Potion::Healing => format!("It tastes of soup, and mends {mended} hp."),
                Potion::Might => {
                    format!("Your sleeves grow tight. Your blow is {} on this floor.", self.state.board.hero.strength())
                }
                Potion::Haste => "The drips hang in the air. So does everything else.".to_owned(),
                Potion::Thunder => "You drink, and belch thunder.".to_owned(),
                Potion::Falling => String::new(),
            },
            Event::Found(Loot::Gold(gold)) => format!("You pocket {}.", Tone::Gold.mark(format!("{gold} gold"))),
            Event::Found(Loot::Potion(potion)) => {
                format!("You have {}, which {}.", Tone::Noun.mark(a(&potion.name())), potion.effect())
            }
            Event::Hurt { kind, harm, cause } => self.wound(kind, harm, cause),
            Event::Killed { kind, rank, cause } => {
                let is_worth_telling = rank != Rank::Stray && cause.is_by_position();
                let points = is_worth_telling.then(|| Tone::Gold.mark(format!(" (+{})", self.points_for(cause))));
                format!("{}{}", self.death(kind, cause), points.unwrap_or_default())
            }
            Event::Suffered { harm, cause } => Tone::Danger.mark(match cause {
                Cause::Attack { step: Step::Burst, .. } => format!("You lose {harm}."),
                Cause::Attack { by, step } => format!("{} {} you, for {harm}.", the(by), self.verb_of(by, step)),
                Cause::Dark => format!("Something in the dark takes a bite, for {harm}."),
                Cause::Spikes => format!("You sit on the spikes, for {harm}."),
                Cause::Drop => format!("You hang over the drop by your nails, for {harm}."),
                _ => format!("You have nowhere to fall, which costs {harm} more."),
            }),
            Event::Missed { kind, step: Step::Charge } => format!("{} charges at nobody.", the(kind)),
            Event::Missed { kind, step: Step::Flame } => format!("{} scorches an empty passage.", the(kind)),
            Event::Missed { kind, .. } => self.vary(&MISSES, kind),
            Event::Lunged(kind) => format!("{} lunges short, and gains a square.", the(kind)),
            Event::Burst(kind) => format!("{} bursts.", the(kind)),
            Event::KnockedBack => "You are knocked a square along.".to_owned(),
            Event::Robbed { gold, .. } => format!("Your purse is {gold} lighter."),
            Event::Recovered(gold) => format!("You relieve it of {}.", Tone::Gold.mark(format!("{gold} gold"))),
            Event::Winded => "It knocks a breath out of you.".to_owned(),
            Event::Turned(kind) => format!("{} turns round.", the(kind)),
            Event::Arrived { kind, end } => {
                let monster = self.state.board.stray.filter(|stray| stray.monster.kind == kind);
                let manner = monster.map(|stray| format!(" ({})", self.manner_of(&stray.monster))).unwrap_or_default();
                let comes = if self.state.board.has_a_drop(end) { "climbs up" } else { "squeezes in" };
                format!("{} {comes} {}{manner}.", capital(&a(self.name_of(kind))), from(end))
            }
            Event::Scattered(count) => agree(count, "The last one runs for it.", "The rest run for it.").to_owned(),
            Event::Cleared { .. } if self.state.fate.is_some() => String::new(),
            Event::Cleared { mended: 0 } => CLEARS[self.state.floor as usize % CLEARS.len()].to_owned(),
            Event::Cleared { mended } => {
                format!("{} You bind a wound, for {mended} hp.", CLEARS[self.state.floor as usize % CLEARS.len()])
            }
            Event::Descended { stair: Some(nth) } => format!("You take the {} stair.", self.tables().stairs[nth].name),
            Event::Descended { .. } if matches!(events[0], Event::Drank { .. }) => {
                "You drink, and the floor declines to hold you.".to_owned()
            }
            Event::Descended { .. } => "You go down.".to_owned(),
            Event::Ended(Outcome::Won) if self.leg.is_some() => {
                Tone::Gold.mark("At the foot of the stair is a rope, and somebody hauls you up.")
            }
            Event::Ended(Outcome::Won) => Tone::Gold.mark("You pick up the amulet of Yendor. It is still warm."),
            Event::Ended(Outcome::Abandoned) => {
                "You sit down in the passage, and decide that it is far enough.".to_owned()
            }
            Event::Ended(_) => Tone::Danger.mark("You die."),
        }
    }

    fn wound(&self, kind: usize, harm: i64, cause: Cause) -> String {
        let the = self.the(kind);
        capital(&match cause {
            Cause::Blow => format!("you hit {the}, for {harm}."),
            Cause::Shield => format!("your blow rings on {the}'s shield, for {harm}."),
            Cause::Graze => format!("you nick {the}, for {harm}."),
            Cause::Spikes => format!("{the} lands on the spikes, for {harm}."),
            Cause::Slam | Cause::Thunder | Cause::Drop | Cause::Dark | Cause::Attack { step: Step::Burst, .. } => {
                format!("{the} loses {harm}.")
            }
            Cause::Attack { by, step } => format!("{} {} {the}, for {harm}.", self.the(by), self.verb_of(by, step)),
        })
    }

    fn death(&self, kind: usize, cause: Cause) -> String {
        let the = self.the(kind);
        capital(&match cause {
            Cause::Blow | Cause::Shield => self.vary(&KILLS, kind),
            Cause::Graze => format!("a nick is enough for {the}."),
            Cause::Slam | Cause::Dark => format!("{the} does not get up."),
            Cause::Spikes => format!("{the} lands on the spikes, and stays there."),
            Cause::Drop => self.vary(&FALLS, kind),
            Cause::Thunder | Cause::Attack { step: Step::Burst, .. } => format!("{the} does not survive the blast."),
            Cause::Attack { by, step } => format!("{} {} {the}, and kills it.", self.the(by), self.verb_of(by, step)),
        })
    }
}
