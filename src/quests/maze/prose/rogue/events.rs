//! What happened on a `rogue` level, where that is told otherwise than on the rest.

use crate::engine::text::{Tone, agree, capital, count, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Event, Fate, GOLD, PlaceId, RogueEvent, TrollId};

impl MazeGame {
    /// Nothing, if the usual sentence will do. An empty one leaves the event untold.
    pub(crate) fn rogue_sentence(&self, event: &Event) -> Option<String> {
        let closing = || if self.turns_to_spare() == 0 { format!("{} ", self.peril().closing) } else { String::new() };
        Some(match event {
            Event::Rogue(event) => self.tell_rogue_event(*event),
            Event::Took { kinds, paces, from_hoard: 1.. } => {
                format!("{} {}", self.taking(kinds, *paces), self.progress())
            }
            Event::Took { kinds, paces, .. } if kinds.contains(&GOLD) => {
                let held = self.state.hands.iter().filter(|item| item.kind == GOLD).map(|piece| self.worth(piece.tier));
                format!(
                    "{} Your load is worth {}.",
                    self.taking(kinds, *paces),
                    Tone::Gold.mark(held.sum::<i64>().to_string())
                )
            }
            Event::Dropped { kinds, on } if kinds.contains(&GOLD) && !self.is_home() => {
                format!("{} Any troll that passes will help itself.", self.dropping(kinds, *on))
            }
            Event::Waited => self
                .vary(&["You keep still.", "You count your breaths.", "You listen to the clock run down."])
                .to_owned(),
            Event::Banked => self.progress(),
            Event::Halted(None) => "You stop to look. `again` carries on.".to_owned(),
            Event::Halted(Some((exit, hazard))) => self.hazard_note(*exit, *hazard),
            Event::Ended(Fate::Won) if self.leg.is_some() => {
                format!("{}You shoulder the sack. {}", closing(), Tone::Gold.mark("The quota is met."))
            }
            Event::Ended(Fate::Won) => {
                let outro = if self.maze.outro.is_empty() { "You rule off the page." } else { &self.maze.outro };
                format!("{}{outro} {}", closing(), Tone::Gold.mark("The quota is met: you have won."))
            }
            Event::Ended(Fate::Retired) => format!("{}You count it twice, and it is short both times.", closing()),
            Event::Ended(Fate::Killed { .. }) if let Some(id) = self.standoff_troll() => {
                format!(
                    "You turn to run, and {} throws. {}",
                    self.troll_name(id),
                    Tone::Danger.mark("It does not miss. You are dead.")
                )
            }
            _ => return None,
        })
    }

    fn progress(&self) -> String {
        let home = Tone::Gold.mark(format!("{} of {}", self.gold_home(), self.quota()));
        match self.surplus() {
            0 if self.gold_home() == self.quota() => format!("That makes {home}: the quota."),
            0 => format!("That makes {home}."),
            surplus => format!(
                "That makes {}, which is {} over the quota.",
                Tone::Gold.mark(self.gold_home().to_string()),
                number(surplus)
            ),
        }
    }

    fn tell_rogue_event(&self, event: RogueEvent) -> String {
        let name = |id: TrollId| self.troll_name(id);
        match event {
            RogueEvent::TookKit | RogueEvent::LootIsGuarded => String::new(),
            RogueEvent::Flooded { place, pieces } => self.losing(place, pieces),
            RogueEvent::Rising(turns) => {
                let felt = self.peril().felt.get(turns.saturating_sub(1) as usize).map_or("", |lines| self.vary(lines));
                let when = if turns == 1 {
                    "next turn. Leave now, or die".to_owned()
                } else {
                    format!("in {} turns", number(turns as usize))
                };
                format!("{felt} {}", Tone::Danger.mark(format!("This place {} {when}.", self.peril().verb)))
            }
            RogueEvent::Burst => self.peril().burst.to_owned(),
            RogueEvent::QuotaLost => format!(
                "{} What you bring home still scores: `retire` there when you have had enough.",
                Tone::Danger.mark("Too little gold is left for the quota.")
            ),
            RogueEvent::Learnt(id) if self.body_of(id).is_none() => String::new(),
            RogueEvent::Learnt(id) => self.introduction(id),
            RogueEvent::Spotted { place, pieces } => {
                format!("You note {} in {}, for later.", self.some(GOLD, pieces), self.place_name(place))
            }
            RogueEvent::Scooped { place, pieces } => {
                format!("You scoop up {} in {}.", self.some(GOLD, pieces), self.place_name(place))
            }
            RogueEvent::Woke(id) => {
                format!("Far off, a snore stops short. {} is awake, and will follow the smell of your gold.", name(id))
            }
            RogueEvent::Came(id) => format!("{} comes in.", name(id)),
            RogueEvent::Went(id, to) => format!("{} goes off to {}.", name(id), self.place_name(to)),
            RogueEvent::Stolen { by, from, pieces } => self.stealing(by, from, pieces),
            RogueEvent::WalkedInOn(id, place) => {
                format!(
                    "You walk in on {}, in {}. \"{}\"",
                    name(id),
                    self.place_name(place),
                    self.vary(&self.character(id).threats)
                )
            }
            RogueEvent::Challenged(id) => {
                let threat = self.vary(&self.character(id).threats);
                let act = self.vary(&["raises an axe", "smells your gold", "steps into your way"]);
                format!("{} {} {act}. \"{threat}\"", Tone::Danger.mark("Stand-off."), name(id))
            }
            RogueEvent::Paid { to, pieces } => {
                let deal = if pieces == 0 {
                    "You talk your way out of it.".to_owned()
                } else {
                    format!("{} takes {}.", name(to), self.some(GOLD, pieces))
                };
                format!("{deal} \"{}\"", self.vary(&self.character(to).thanks))
            }
            RogueEvent::Killed { troll, pieces, is_axe_whole, .. } => format!(
                "Your axe turns over once. {} {}{}",
                self.character(troll).death,
                if is_axe_whole { "You work the blade free, as good as ever." } else { "The blade is in splinters." },
                if pieces > 0 {
                    format!(" Out {} {}.", agree(pieces, "rolls", "roll"), self.some(GOLD, pieces))
                } else {
                    String::new()
                }
            ),
            RogueEvent::Banished(id, _) => {
                format!("The flask bursts. With a wet pop, {} is somewhere else, and out cold.", name(id))
            }
            RogueEvent::Slipped(id) => {
                let result = self.vary(&[
                    "is still taking aim when the door shuts",
                    "winds up, and thinks better of it",
                    "swears, and keeps hold of the axe",
                ]);
                format!("You run. {} {result}.", name(id))
            }
            RogueEvent::Shielded(id) => format!(
                "You run, and {} throws. The potion bursts in your hand, and the blade cuts only smoke.",
                name(id)
            ),
            RogueEvent::Robbed { by, pieces } => format!(
                "You turn to run, and the haft takes you over the ear. When the room stops, {} has your gold, {} in all, and you have a headache.",
                name(by),
                count(pieces, "piece", "pieces")
            ),
        }
    }

    fn losing(&self, place: PlaceId, pieces: usize) -> String {
        let lines = self.peril().losses;
        // By the order of the rooms, so that no two in a row are told alike.
        let earlier = self
            .state
            .rogue
            .floods
            .iter()
            .filter(|&(&other, &turn)| turn < self.floods_on(place) && !self.maze.places[other].corridor);
        let line = lines[(earlier.count() + (self.seed % 100) as usize) % lines.len()].replacen(
            "{}",
            &self.place_name(place),
            1,
        );
        match pieces {
            0 => line,
            _ => format!(
                "{line} {}",
                Tone::Danger
                    .mark(capital(&format!("{} with it.", count(pieces, "piece of gold goes", "pieces of gold go"))))
            ),
        }
    }

    fn stealing(&self, by: TrollId, from: PlaceId, pieces: usize) -> String {
        let (name, gold) = (self.troll_name(by), self.some(GOLD, pieces));
        if from != self.maze.home {
            return format!("{name} pockets {gold} that you left in {}.", self.place_name(from));
        }
        let sign = self.vary(&[
            "The bell over your door tinkles.",
            "Far off, a stool goes over.",
            "You hear your own door, very gently shut.",
        ]);
        format!("{sign} {name} has taken {gold} from home, for the den in {}.", self.place_name(self.troll(by).lair))
    }
}
