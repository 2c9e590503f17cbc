//! What happened, in order.

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, agree, capital, count, list, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::advice::Suggestion;
use crate::quests::maze::model::{
    AXE, Event, Exit, Fate, GOLD, Hazard, KindId, Landing, POTION_USES, Recovery, RogueEvent, Shortfall, TROLL, Target,
    Trait, tally,
};

impl MazeGame {
    pub(crate) fn tell_events(&self, events: &[Event]) -> Reply {
        let mut reply = Reply { acted: true, ..Reply::default() };
        // What was in a room before an axe flew is no longer there to be described.
        let overtaken = events.iter().any(|event| {
            matches!(
                event,
                Event::Landed { .. } | Event::Rescued { .. } | Event::Robbed { .. } | Event::Ended(Fate::Killed { .. })
            )
        });
        let is_handling = |event: &Event| match *event {
            Event::Rogue(RogueEvent::Scooped { place, .. }) => place == self.state.player.place,
            _ => matches!(event, Event::Took { .. } | Event::Dropped { .. }),
        };
        let has_handled = !overtaken && events.iter().any(is_handling);
        let mut paragraph: Vec<String> = Vec::new();
        let flush = |paragraph: &mut Vec<String>, blocks: &mut Vec<Block>| {
            blocks.extend((!paragraph.is_empty()).then(|| Block::prose(std::mem::take(paragraph).join(" "))));
        };
        let last_loss = events.iter().rfind(|event| matches!(event, Event::Rogue(RogueEvent::Flooded { .. })));
        // Of several rooms that are lost in one journey, the empty ones are not all told of.
        let is_told = |event: &&Event| {
            !matches!(event, Event::Rogue(RogueEvent::Flooded { pieces: 0, .. })) || Some(*event) == last_loss
        };
        for event in events.iter().filter(is_told) {
            if self.opens_paragraph(event) {
                flush(&mut paragraph, &mut reply.blocks);
            }
            paragraph.extend(
                self.is_rogue()
                    .then(|| self.rogue_sentence(event))
                    .flatten()
                    .or_else(|| self.sentence(event))
                    .filter(|text| !text.is_empty()),
            );
            let after = match *event {
                Event::Arrived { first_time } if has_handled => self.arrival_on_an_errand(first_time),
                Event::Arrived { first_time } if !overtaken => self.arrival(first_time),
                Event::Landed { first_time } => self.arrival(first_time),
                Event::Drank { kind, .. } if self.kinds[kind].has(Trait::Sight) => {
                    self.glint_list().into_iter().collect()
                }
                Event::Standoff => vec![self.standoff_choice()],
                Event::Rogue(RogueEvent::Challenged(_)) => self.tell_answers(),
                Event::Halted(Some((exit, Hazard::Heard))) if self.is_rogue() => self.tell_ways_past(exit),
                Event::Rogue(RogueEvent::LootIsGuarded) => self.tell_ways_to_the_loot(),
                Event::Rogue(RogueEvent::TookKit) => self.tell_briefing(),
                Event::Banked if self.is_rogue() => self.tell_prospects(),
                _ => Vec::new(),
            };
            if !after.is_empty() || matches!(event, Event::Rogue(RogueEvent::Learnt(_))) {
                flush(&mut paragraph, &mut reply.blocks);
                reply.blocks.extend(after);
            }
            reply.surprise |= self.is_surprise(event);
        }
        let losses = events.iter().map(|event| match *event {
            Event::PileVanished { pieces, .. } | Event::Stranded(pieces) => pieces,
            _ => 0,
        });
        let first_loss = self.state.lost() > 0 && losses.sum::<usize>() == self.state.lost();
        paragraph.extend(
            (first_loss && self.state.fate.is_none() && !self.nothing_left_to_fetch()).then(|| self.tell_goal()),
        );
        flush(&mut paragraph, &mut reply.blocks);
        let listens = |event: &Event| {
            matches!(
                event,
                Event::Laden
                    | Event::Waited
                    | Event::WaitedFor { is_clear: false, .. }
                    | Event::Picked(_)
                    | Event::Unlocked { .. }
                    | Event::Forced { .. }
                    | Event::Unsealed { .. }
            )
        };
        // An arrival has told of the sounds already.
        let since_arriving = events.iter().rev().take_while(|event| !matches!(event, Event::Arrived { .. }));
        if self.state.fate.is_none() && self.door_held_up_at().is_none() && since_arriving.into_iter().any(listens) {
            reply.blocks.extend(self.unasked());
            reply.surprise |= self.hears_danger();
        }
        match events {
            [Event::Walked { to: Target::Door(exit), .. }] if self.state.bar(*exit).is_none() => reply.offering("exit"),
            _ => reply,
        }
    }

    fn hears_danger(&self) -> bool {
        self.warnings().into_iter().any(|(exit, sound)| self.is_ominous(exit, sound))
    }

    fn opens_paragraph(&self, event: &Event) -> bool {
        matches!(
            event,
            Event::Ambushed { .. }
                | Event::Passed(_)
                | Event::PileVanished { .. }
                | Event::Stranded(_)
                | Event::WoreOff(_)
                | Event::Rogue(
                    RogueEvent::Learnt(_)
                        | RogueEvent::Flooded { .. }
                        | RogueEvent::WalkedInOn(..)
                        | RogueEvent::Challenged(_)
                        | RogueEvent::Rising(_)
                        | RogueEvent::QuotaLost
                        | RogueEvent::Stolen { .. }
                )
                | Event::Ended(_)
        )
    }

    /// Whether the rest of a chain should wait until the player has read this.
    fn is_surprise(&self, event: &Event) -> bool {
        match event {
            Event::Arrived { .. } if self.is_rogue() => self.challenger().is_some() || self.hears_danger(),
            Event::FellShort(shortfall) if self.is_rogue() => !shortfall.lacking.is_empty(),
            Event::Rogue(event) => matches!(
                event,
                RogueEvent::LootIsGuarded
                    | RogueEvent::Challenged(_)
                    | RogueEvent::Rising(..=2)
                    | RogueEvent::Robbed { .. }
                    | RogueEvent::QuotaLost
                    | RogueEvent::Came(_)
            ),
            Event::WaitedFor { is_clear, .. } => !is_clear,
            Event::Arrived { .. } => self.has_unwelcome_company() || self.hears_danger(),
            Event::FellShort(_)
            | Event::Halted(_)
            | Event::Landed { .. }
            | Event::WoreOff(_)
            | Event::Spilled(_)
            | Event::Drank { discovered: true, .. }
            | Event::Entered(_)
            | Event::PileVanished { .. }
            | Event::Stranded(_)
            | Event::Ambushed { .. }
            | Event::Hesitated { .. } => true,
            _ => false,
        }
    }

    fn sentence(&self, event: &Event) -> Option<String> {
        Some(match event {
            Event::Walked { to, paces } => self.walking(*to, *paces),
            Event::Took { kinds, paces, from_hoard: 0 } => self.taking(kinds, *paces),
            Event::Took { kinds, paces, .. } => format!(
                "{} That gold was home already, and your hoard is down to {}.",
                self.taking(kinds, *paces),
                Tone::Gold.mark(format!("{} of {}", self.gold_home(), self.state.gold))
            ),
            Event::Dropped { kinds, on } => self.dropping(kinds, *on),
            Event::FellShort(shortfall) => self.falling_short(shortfall),
            Event::Threw { kind, at, on } => self.landing(*kind, *at, *on),
            Event::Banked => format!("That makes {} home.", Tone::Gold.mark(format!("{} of {}", self.gold_home(), self.state.gold))),
            Event::PileUnguarded if !self.spoiler().has(Trait::Spoils) => "Nothing here will harm the pile.".to_owned(),
            Event::PileUnguarded => {
                let remedy = match self.weakest_potion() {
                    Some(potion) => format!("`{}` would guard it.", self.command_for(Suggestion::Drop(potion))),
                    None => "Guard it with a potion, or `take gold` until only one piece is left.".to_owned(),
                };
                format!("{} Once you leave, any {} nearby will come and destroy it. {remedy}", Tone::Danger.mark("The pile is unguarded."), self.spoiler().one)
            }
            Event::PileGuarded => "The pile is guarded.".to_owned(),
            Event::Forced { exit, with, thrown: false } => {
                format!("You work {} into the jamb and lean. {} groans open.", self.the(*with), capital(&self.door(*exit)))
            }
            Event::Forced { exit, with, thrown: true } => capital(&format!("{} bursts {} open, and drops on the sill.", self.the(*with), self.door(*exit))),
            Event::Sealed { exit, potion, thrown } => format!(
                "{} {} slams, and a blue thread runs round its frame. No {} can pass.{}",
                if *thrown { "The flask lodges in the latch." } else { "You set the flask in the latch." },
                capital(&self.door(*exit)),
                self.ambusher().one,
                if potion.spent >= POTION_USES { " That was the potion's last seal." } else { "" }
            ),
            Event::Unsealed { exit, potion, recovery } => format!(
                "The blue thread snaps, and {} swings open. {}",
                self.door(*exit),
                match recovery {
                    Recovery::Hand => format!("You take back {}; it has one seal left in it.", self.the(potion.kind)),
                    Recovery::Floor => format!("Your hands are full, so {} rolls to the floor.", self.the(potion.kind)),
                    Recovery::Spent => "The flask is dry, and crumbles.".to_owned(),
                }
            ),
            Event::Passed(places) => {
                format!("You pass through {}.", list(&places.iter().map(|&place| self.place_name(place)).collect::<Vec<_>>(), "and"))
            }
            Event::Halted(Some((exit, hazard))) => format!("You stop. {}", self.hazard_note(*exit, *hazard)),
            Event::Halted(None) if self.has_unwelcome_company() => "You stop, for you have company. Type `again` to carry on.".to_owned(),
            Event::Halted(None) => "You stop: this is not how you left it. Type `again` to carry on.".to_owned(),
            Event::NothingToScout => self.nothing_to_scout(),
            Event::WaitedFor { turns, is_clear } => {
                let result = if *is_clear { "and the way is clear" } else { "and the way is not clear yet" };
                format!("You wait {}, {result}.", count(*turns as usize, "turn", "turns"))
            }
            Event::Picked(exit) => format!("{} {} opens without a sound.", self.vary(&["A twist of wire.", "Oil, and patience.", "You find the one loose pin."]), capital(&self.door(*exit))),
            Event::Ended(Fate::Caught) => Tone::Danger.mark(self.peril().death),
            Event::Waited => ["You keep still.", "You count your breaths.", "Somewhere, water drips."][self.state.turn as usize % 3].to_owned(),
            Event::Entered(creatures) => {
                let armed = creatures.iter().filter(|creature| creature.weapon.is_some()).count();
                let arms = match creatures.iter().find_map(|creature| creature.weapon) {
                    Some(weapon) if creatures.len() == 1 => format!(", with {}", Tone::Danger.mark(self.one(weapon))),
                    Some(_) => format!(", {}", Tone::Danger.mark(format!("{} armed", number(armed)))),
                    None => String::new(),
                };
                let who = self.several(creatures.iter().map(|creature| creature.kind));
                capital(&format!("{who} {} in{arms}.", agree(creatures.len(), "comes", "come")))
            }
            Event::Left { kinds, by } => {
                capital(&format!("{} {} by {}.", self.several(kinds.iter().copied()), agree(kinds.len(), "leaves", "leave"), self.door(*by)))
            }
            Event::PileVanished { place, pieces, by } => format!(
                "There is a chime, like a dropped tray, and then silence. {} has touched the pile{}: {}",
                capital(&self.some(*by, 1)),
                if self.state.seen.contains_key(place) { format!(" in {}", self.place_name(*place)) } else { " in some far place".to_owned() },
                Tone::Danger.mark(format!("{} pieces of gold are gone for good.", number(*pieces)))
            ),
            Event::Stranded(pieces) => self.stranding(*pieces),
            Event::NothingLeftToFetch if self.is_home() => "Nothing more can be fetched. `retire` ends the run with what you have.".to_owned(),
            Event::NothingLeftToFetch => "Nothing more can be fetched. `go home` and `retire` to end the run with what you have.".to_owned(),
            Event::Killed { victim, with } => format!(
                "Your {} turns over once and finds {}, which {}. {}{}",
self.kinds[*with].label,
self.the(victim.kind),
if victim.kind == TROLL { "falls in a slide of rubble" } else { "drops dead" },
                if victim.weapon.is_some() { "The blade shatters, and so does the one that it held." } else { "The blade shatters." },
                if victim.gold > 0 { format!(" It lets fall {}.", self.some(GOLD, victim.gold)) } else { String::new() }
            ),
            Event::Banished { kind } => format!("The flask bursts. With a wet pop, {} is somewhere else.", self.the(*kind)),
            Event::Snatched { kind, fled_by } => capital(&format!("{} snatches the piece out of the air{}", self.the(*kind), self.flight(*fled_by))),
            Event::Ambushed { by, .. } if self.state.standoff.is_some() => {
                format!("{} {} smells your gold and draws back its arm.", Tone::Danger.mark("Ambush!"), capital(&self.some(*by, 1)))
            }
            Event::Ambushed { by, place } => format!(
                "{} You step into {} with gold in your hands, and {} lets its axe fly.",
                Tone::Danger.mark("Ambush!"),
                self.place_name(*place),
                self.some(*by, 1)
            ),
            Event::Hesitated { before } => format!("You are too slow: {} throws first.", self.the(*before)),
            Event::Rescued { moved: true } => "The potion bursts in your hand, and the blade cuts only smoke. You land hard, somewhere else, with your gold.".to_owned(),
            Event::Rescued { moved: false } => "The potion bursts in your hand, and the blade falls at your feet.".to_owned(),
            Event::Robbed { by, pieces, fled_by } => format!(
                "The haft takes you over the ear. While the room spins, {} scoops up your {}{} Its axe lies at your feet. \
                 A thief drops gold as it runs.",
                self.the(*by),
                Tone::Gold.mark(if *pieces == 1 { "gold".to_owned() } else { format!("{} pieces of gold", number(*pieces)) }),
                self.flight(*fled_by)
            ),
            Event::Ended(Fate::Won) if !self.maze.outro.is_empty() => format!("{} {}", self.maze.outro, Tone::Gold.mark("All the gold is home: you have won.")),
            Event::Ended(Fate::Won) => Tone::Gold.mark("The last piece rings down. All the gold is home: you have won."),
            Event::Ended(Fate::Retired) => "You bar the door, put your feet up, and count what you have.".to_owned(),
            Event::Ended(Fate::Abandoned) => format!("You set everything down and walk away. The {} may keep it.", self.ambusher().many),
            Event::Ended(Fate::Killed { .. }) => Tone::Danger.mark("It does not miss. You are dead."),
            Event::Unlocked { exit, with } => capital(&format!("{} turns with a shriek, and {} swings open.", self.the(*with), self.door(*exit))),
            Event::Drank { kind, discovered } => self.drinking(*kind, *discovered),
            Event::WoreOff(kind) => format!("The {} wears off.", Tone::Noun.mark(&self.maze.kinds[*kind].one)),
            Event::Fell { from } => format!("You step into {}, and the floor steps out. You slide a long way.", self.place_name(*from)),
            Event::Carried { by, from } => format!(
                "You step into {}, and {} has you by the collar. It lets go some way off, and is gone.",
                self.place_name(*from),
                self.some(*by, 1)
            ),
            Event::Startled(kind) => capital(&format!("{} sees you, and drops {}.", self.the(*kind), self.some(GOLD, 1))),
            Event::Spilled(kinds) => format!("Without it you can't hold everything, and you let fall {}.", self.several(kinds.iter().copied())),
            Event::Laden if self.is_exposed() && self.gold_home() == 0 => format!("With gold in hand, and no axe or potion, you are fair game for an armed {}.", self.ambusher().one),
            Event::Arrived { .. } | Event::Landed { .. } | Event::Laden | Event::Standoff | Event::Rogue(_) => return None,
        })
    }

    pub(super) fn standoff_choice(&self) -> Block {
        let foe = self.standoff_foe().map_or(TROLL, |creature| creature.kind);
        let command = self.command_for(Suggestion::Throw(self.held_with(Trait::Kills).unwrap_or(AXE), foe));
        Block::prose(format!(
            "{} `{command}` kills it. Looking is free, but on any other act it throws first.",
            Tone::Danger.mark("Stand-off:")
        ))
    }

    pub(super) fn stranding(&self, pieces: usize) -> String {
        let (barred, tool) = self.bars_and_tools();
        let lost =
            format!("{} behind {barred} doors for good.", count(pieces, "piece of gold lies", "pieces of gold lie"));
        format!("You can reach no {tool} that would open the way: {}", Tone::Danger.mark(lost))
    }

    fn flight(&self, by: Option<Exit>) -> String {
        match by {
            Some(exit) => format!(" and bolts through {}.", self.door(exit)),
            None => ", but has nowhere to run.".to_owned(),
        }
    }

    fn called(&self, target: Target) -> String {
        match target {
            Target::Item(lying) => self.the(lying.item.kind),
            Target::Creature(creature) => {
                creature.named().map_or_else(|| self.the(creature.kind), |id| self.troll_name(id))
            }
            Target::Door(exit) => self.door(exit),
        }
    }

    fn walking(&self, to: Target, paces: usize) -> String {
        let walk = match paces {
            0 => format!("You are at {}.", self.called(to)),
            _ => format!("You walk {} to {}.", count(paces, "pace", "paces"), self.called(to)),
        };
        match to {
            Target::Door(exit) if self.state.bar(exit).is_none() => {
                format!("{walk} It stands open: `exit` goes through.")
            }
            Target::Door(exit) => format!("{walk} It is {}.", self.door_state(exit)),
            Target::Creature(_) => format!("{walk} It looks you over, and does nothing about it."),
            Target::Item(_) => walk,
        }
    }

    pub(super) fn taking(&self, kinds: &[KindId], paces: usize) -> String {
        let how = match paces {
            0 | 1 => "pick up",
            2 | 3 => "step over and pick up",
            _ if self.here().corridor => "go down the corridor and pick up",
            _ => "cross the room and pick up",
        };
        let left = match kinds {
            [kind] if self.free_hands() > 0 && !self.is_home() => self.targets(*kind).len(),
            _ => 0,
        };
        let rest = match left {
            0 if self.free_hands() == 0 => " Your hands are full.".to_owned(),
            0 => String::new(),
            _ => format!(" {} more {} here.", capital(&number(left)), agree(left, "lies", "lie")),
        };
        format!("You {how} {}.{rest}", self.several(kinds.iter().copied()))
    }

    pub(super) fn dropping(&self, kinds: &[KindId], on: Landing) -> String {
        let things = self.several(kinds.iter().copied());
        let kept = if kinds == [GOLD] && self.is_home() { self.state.held(GOLD) } else { 0 };
        let rest = if kept > 0 {
            format!(" You still hold {}: `drop all gold` does the lot.", number(kept))
        } else {
            String::new()
        };
        match (on, &tally(kinds.iter().copied())[..]) {
            (Landing::Gold, [(GOLD, _)]) => format!("You add {things} to the gold already here.{rest}"),
            (Landing::Gold, [_]) => format!("You stand {things} on the gold."),
            (Landing::Potion, [_]) => format!("You lay {things} beside the potion.{rest}"),
            _ => format!("You put down {things}.{rest}"),
        }
    }

    fn falling_short(&self, shortfall: &Shortfall) -> String {
        let names =
            tally(shortfall.lacking.iter().copied()).into_iter().map(|(kind, _)| self.kinds[kind].name.as_str());
        let lacking = Some(list(&names.collect::<Vec<_>>(), "or")).filter(|names| !names.is_empty());
        let no_room = Some(self.several(shortfall.no_room.iter().copied())).filter(|things| !things.is_empty());
        let notes = [
            no_room.map(|things| format!("That leaves {things}.")),
            lacking.map(|names| format!("There is no more {names} to hand.")),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn landing(&self, kind: KindId, at: Target, on: Landing) -> String {
        let thing = capital(&self.the(kind));
        match (on, at) {
            (Landing::Gold, _) if kind == GOLD => "The piece clinks down on the gold.".to_owned(),
            (Landing::Gold, _) => format!("{thing} rolls to a stop on the gold, and stands guard."),
            (Landing::Potion, _) => "The piece rolls up against the potion.".to_owned(),
            (Landing::Floor, Target::Item(_)) => format!("{thing} lands beside {}.", self.called(at)),
            (Landing::Floor, _) => format!("{thing} glances off {} and drops in front of it.", self.called(at)),
        }
    }
}
