//! Why not, and what would work instead.

use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::{a, capital, figure, list, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::advice::Suggestion;
use crate::quests::maze::model::{AXE, Bar, Exit, GOLD, Hazard, KindId, POTION, Target, Trait};
use crate::quests::maze::words::{Noun, Refusal, RogueRefusal};

impl MazeGame {
    pub(crate) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        let name = |kind: KindId| &self.kinds[kind].name;
        let anyway = |why: String| Reply::refuse(format!("{why} {}", self.try_this()));
        let instead = |why: String, command: String| match self.state.standoff {
            // Any other act would let the troll throw.
            Some(_) => anyway(why),
            None => Reply::refuse(format!("{why} Try `{command}`.")).offering(command),
        };
        let doors = || self.doors(&self.here().exits, "and");
        match refusal {
            Refusal::Which { choices, .. } if choices.is_empty() => self.tell_refusal(Refusal::NoTarget),
            Refusal::Which { pattern, choices } => self.question(pattern, &choices),
            Refusal::NothingToTake => anyway("There is nothing here to take.".to_owned()),
            Refusal::OnlyTheHoard => instead(
                "Only your hoard lies here. Name it, if you do want it back.".to_owned(),
                "take gold".to_owned(),
            ),
            Refusal::EmptyHanded if self.state.hands.is_empty() => anyway("You hold nothing.".to_owned()),
            Refusal::EmptyHanded => anyway("That comes to nothing, so you keep what you hold.".to_owned()),
            Refusal::NotHere(kind) if self.state.held(kind) > 0 => {
                anyway(format!("The only {} here is in your hands.", name(kind)))
            }
            Refusal::NotHere(kind) => anyway(format!("There is no {} here.", name(kind))),
            Refusal::HeldBy(holder) => {
                let the = capital(&self.the(holder));
                let has_anything = self.company().any(|it| it.kind == holder && (it.gold > 0 || it.weapon.is_some()));
                anyway(if has_anything {
                    format!("{the} has a tight grip, and gives up nothing while it lives.")
                } else {
                    format!("{the} has nothing for you to take.")
                })
            }
            Refusal::NotHeld(kind) => self.wanting(kind, format!("You hold no {}.", name(kind))),
            Refusal::TooFar(kind, paces) => instead(
                format!(
                    "{} is {} away, and `pickUp` reaches only what is next to you.",
                    capital(&self.the(kind)),
                    figure(paces, "pace")
                ),
                format!("take {}", name(kind)),
            ),
            Refusal::HandsFull(kind) => {
                let why = format!("Your hands are full: {} things is all you can hold.", number(self.capacity()));
                match self.kinds_held().into_iter().find(|&held| held != kind) {
                    Some(held) if kind != GOLD || self.is_rogue() => instead(why, format!("drop {}", name(held))),
                    _ => anyway(why),
                }
            }
            Refusal::NotPortable(Noun::Kind(kind)) if self.is_creature(kind) => {
                anyway(format!("{} would have something to say about that.", capital(&self.the(kind))))
            }
            Refusal::NotPortable(Noun::Place(place)) if place == self.maze.home => {
                Reply::refuse("That takes two commands: `take` what you want, and then `haul` or `go home`.")
            }
            Refusal::NotPortable(noun) => anyway(format!("{} stays where it is.", capital(&self.name_of(noun)))),
            Refusal::Blocked(foe) => Reply::refuse(format!(
                "{} fills the corridor, and you can't get past. {}",
                capital(&self.the(foe)),
                self.ways_past(foe)
            )),
            Refusal::Compass if self.here().exits.is_empty() => anyway("There is no compass down here.".to_owned()),
            Refusal::Compass => {
                Reply::refuse(format!("There is no compass down here, only {}. {}", doors(), self.way_out()))
            }
            Refusal::NoSuchDoor(label) if self.here().exits.is_empty() => {
                anyway(format!("There is no door {label} here."))
            }
            Refusal::NoSuchDoor(label) => {
                Reply::refuse(format!("There is no door {label} here, only {}. {}", doors(), self.way_out()))
            }
            Refusal::NotADoor(noun) => {
                instead("Only doors open and close.".to_owned(), format!("examine {}", self.name_of(noun)))
            }
            Refusal::NotAtDoor => {
                Reply::refuse(format!("You are not at a door. {} To leave the game, `quit`.", self.way_out()))
            }
            Refusal::Shut(exit) | Refusal::NeedsTool(exit) if self.state.bar(exit) == Some(Bar::Flooded) => {
                self.tell_rogue_refusal(RogueRefusal::TooLate(self.maze.beyond(exit).place))
            }
            Refusal::Shut(exit) if !self.can_open(exit) => self.tell_refusal(Refusal::NeedsTool(exit)),
            Refusal::Shut(exit) => instead(
                capital(&format!("{} is {}.", self.door(exit), self.door_state(exit))),
                self.command_for(Suggestion::Open(exit)),
            ),
            Refusal::AlreadyOpen(exit) => anyway(capital(&format!("{} is open already.", self.door(exit)))),
            Refusal::NeedsTool(exit) if self.state.bar(exit) == Some(Bar::Locked) => self.wanting(
                self.tool_for(Trait::Unlocks),
                capital(&format!("{} is locked. It would take a key.", self.door(exit))),
            ),
            Refusal::TooDark => self.wanting(
                self.tool_for(Trait::Lights),
                "It is too dark to find anything. It would take a light.".to_owned(),
            ),
            Refusal::NeedsTool(exit) => self.wanting(
                self.tool_for(Trait::Chops),
                capital(&format!("{} is stuck fast. It would take an axe.", self.door(exit))),
            ),
            Refusal::NeedsPotion(exit) => self
                .wanting(POTION, format!("Only a magic potion will keep {} shut, and you hold none.", self.door(exit))),
            Refusal::DeadEnd => anyway("No open door leads on from here.".to_owned()),
            Refusal::NoWayBack => anyway("You came here by no door, so there is no way back.".to_owned()),
            Refusal::AlreadyThere => {
                anyway(format!("You are in {} already.", self.place_name(self.state.player.place)))
            }
            Refusal::NoKnownWay(place) => anyway(format!("You know no way from here to {}.", self.place_name(place))),
            Refusal::Hazard(exit, hazard) => Reply::refuse(self.hazard_note(exit, hazard)),
            Refusal::NothingToScout => anyway(self.nothing_to_scout()),
            Refusal::NothingToHaul => anyway("You are home, and hold no gold.".to_owned()),
            Refusal::AlreadyClear => anyway("You hear nothing to wait for.".to_owned()),
            Refusal::NoKits => anyway("Only a rogue level has kits, twists and grades.".to_owned()),
            Refusal::NoBribes => anyway("Nobody takes a bribe on this level.".to_owned()),
            Refusal::Rogue(refusal) => self.tell_rogue_refusal(refusal),
            Refusal::Elsewhere(place) => {
                anyway(format!("You would have to be in {} for that.", self.place_name(place)))
            }
            Refusal::NoTarget => anyway("There is nothing like that here.".to_owned()),
            Refusal::NoFoe if self.company().next().is_some() => anyway("That is not your enemy.".to_owned()),
            Refusal::NoFoe => anyway("There is nothing here to fight.".to_owned()),
            Refusal::Unarmed(foe) => {
                let potion = self.weakest_potion().map(|potion| self.command_for(Suggestion::Throw(potion, foe)));
                let why = format!("Only a thrown axe will kill {}, and you hold none.", self.some(foe, 1));
                match potion {
                    Some(command) => instead(format!("{why} It would cost your potion to send it far away."), command),
                    None => self.wanting(AXE, why),
                }
            }
            Refusal::NoUse(kind) => anyway(self.rule(kind)),
            Refusal::NotDrinkable => anyway(format!("That is not for swallowing. {}", self.rule(POTION))),
        }
    }

    /// What a creature does on being spoken to.
    pub(crate) fn tell_answer(&self, kind: KindId) -> String {
        const ANSWERS: [&str; 4] = [
            "hears you out, and does not move.",
            "takes orders from nobody, and least of all from you.",
            "looks behind it, to see who you mean.",
            "gives that the attention it deserves.",
        ];
        let the = capital(&self.the(kind));
        match self.standoff_foe() {
            Some(foe) if foe.kind == kind => format!("{the} answers by raising its arm a little higher."),
            _ if self.targets(kind).is_empty() => format!("There is no {} here to hear you.", self.kinds[kind].name),
            _ => format!("{the} {}", ANSWERS[self.state.turn as usize % ANSWERS.len()]),
        }
    }

    fn question(&self, pattern: String, choices: &[Noun]) -> Reply {
        let names: Vec<String> = choices.iter().map(|&noun| self.name_of(noun)).collect();
        let exits: Vec<Exit> =
            choices.iter().filter_map(|&noun| if let Noun::Door(exit) = noun { Some(exit) } else { None }).collect();
        let ask = if exits.len() == choices.len() {
            format!("Which: {}?", self.doors(&exits, "or"))
        } else {
            format!("{}: {}?", capital(&pattern.replacen("{}", "what", 1)), list(&names, "or"))
        };
        Reply::ask(&ask, pattern, names)
    }

    /// A kind that has `quality`, for preference one that the player has seen.
    pub(super) fn tool_for(&self, quality: Trait) -> KindId {
        let seen = self.state.seen.values().flat_map(|seen| &seen.items).map(|&(kind, _)| kind);
        seen.chain(self.kinds.ids()).find(|&kind| self.kinds[kind].has(quality)).unwrap_or(AXE)
    }

    /// Points to a `kind` that the player lacks: here if there is one, else in the journal.
    pub(super) fn wanting(&self, kind: KindId, why: String) -> Reply {
        let name = &self.kinds[kind].name;
        let at_hand = self.targets(kind).into_iter().any(|target| self.blocker(target).is_none());
        let recalled = self.state.seen.values().any(|seen| seen.items.iter().any(|&(left, _)| left == kind));
        let command = match () {
            () if self.state.standoff.is_some() || !recalled => {
                return Reply::refuse(format!("{why} {}", self.try_this()));
            }
            () if at_hand && self.free_hands() > 0 => format!("take {name}"),
            () => format!("where is the {name}"),
        };
        Reply::refuse(format!("{why} Try `{command}`.")).offering(command)
    }

    fn ways_past(&self, foe: KindId) -> String {
        let missile = self.held_with(Trait::Kills).or(self.weakest_potion());

        let steps = [
            Some(Suggestion::Wait),
            self.here().exits.iter().copied().find(|&exit| self.is_clear(exit)).map(Suggestion::Go),
            missile.map(|kind| Suggestion::Throw(kind, foe)),
        ];
        let commands: Vec<String> =
            steps.into_iter().flatten().map(|step| format!("`{}`", self.command_for(step))).collect();
        format!("You can {}.", list(&commands, "or"))
    }

    /// Why travel stops before a door, and how to go on.
    pub(super) fn hazard_note(&self, exit: Exit, hazard: Hazard) -> String {
        let (door, label) = (self.door(exit), self.maze.label(exit));
        match hazard {
            Hazard::Heard if self.is_rogue() => self.troll_in_the_way(exit),
            Hazard::Shut
                if let Some(id) = self.known_sleeper().filter(|_| self.state.bar(exit) == Some(Bar::Stuck)) =>
            {
                format!(
                    "The way lies through {door}, which is stuck. `open {label}` forces it, and will wake {}.",
                    self.troll_name(id)
                )
            }
            Hazard::Heard => format!(
                "The way lies through {door}, and {} waits there. You can `wait`, or `go {label}` and risk it.",
                a(&self.ambusher().one)
            ),
            Hazard::UnguardedPile => format!("You would be leaving an unguarded pile. If you mean to, `go {label}`."),
            Hazard::Shut => {
                format!("The way lies through {door}, which is {}. Try `open {label}`.", self.door_state(exit))
            }
            Hazard::Blocked => {
                let ways = self.blocker(Target::Door(exit)).map(|foe| self.ways_past(foe)).unwrap_or_default();
                format!("The way lies through {door}. {ways}")
            }
        }
    }
}
