//! The words for a maze's own kinds: what each trait does, and what happens when it does it.

use crate::engine::text::{Block, Tone, a, capital, count, figure};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{GOLD, KindId, Trait};

/// The most places that the potion of sight lists.
const GLINTS_TOLD: usize = 8;

impl MazeGame {
    pub(super) fn trait_rule(&self, kind: KindId, quality: Trait) -> String {
        let strength = self.kinds[kind].strength;
        let turns = count(strength, "turn", "turns");
        let fixed = match quality {
            Trait::Dark => "Without a light, you can't find anything that lies there.",
            Trait::Sanctuary => "No creature will enter, so you and any gold are safe there.",
            Trait::Trapdoor => "The first time you walk in, it drops you somewhere else.",
            Trait::Echoing => "Every step there draws the creatures nearby.",
            Trait::Sight => return format!("For {turns} after drinking it, you see where the gold lies."),
            Trait::Invisibility => {
                return format!("For {turns} after drinking it, nothing can ambush, follow or seize you.");
            }
            Trait::Recall => "Drinking it takes you straight home, with all that you hold.",
            Trait::Hallucination => {
                return format!(
                    "For {turns} after drinking it, things go by the wrong names. The right ones still work."
                );
            }
            Trait::Spoils => {
                return format!(
                    "{} destroys any unguarded pile that it reaches.",
                    capital(&a(&self.kinds[kind].label))
                );
            }
            Trait::Wields => "It attacks only if it has an axe, and you walk into its room holding gold.",
            Trait::Blocks => "You can't pass it in a corridor.",
            Trait::Pilfers => {
                "It moves lone pieces of gold about, but never takes from home, and drops its loot when it meets you."
            }
            Trait::Carries => "Walk in on it, and it carries you off to another room.",
            Trait::Follows => "Once it is near, it follows you. A sealed door shakes it off.",
            Trait::Noisy => "While it is with you, its noise draws the creatures nearby.",
            Trait::Chops => "Hold it to force any number of stuck doors.",
            Trait::Kills => {
                let foe = &self.ambusher().one;
                return format!(
                    "Throw it to kill one {foe}, and it is gone. Left lying in a room, it arms the next {foe} to come by."
                );
            }
            Trait::Lights => "It lights a dark room, from your hand or from the floor.",
            Trait::Unlocks => "Hold it to open any number of locked doors.",
            Trait::Holds => {
                return format!(
                    "It takes one hand, and makes room for {}.",
                    count(strength, "more thing", "more things")
                );
            }
        };
        fixed.to_owned()
    }

    /// What is odd about this room, and where the nearest gold glints.
    pub(super) fn room_notes(&self) -> Vec<String> {
        let place = self.state.player.place;
        let mut notes = Vec::new();
        if let Some(kind) = self.room_kind(place) {
            notes.push(format!("This is {}.", Tone::Noun.mark(self.one(kind))));
            notes.extend(self.kinds[kind].traits.iter().filter_map(|quality| match quality {
                Trait::Dark if self.is_unlit() => Some(Tone::Danger.mark("It is too dark to see what lies here.")),
                Trait::Dark => Some("The light just reaches the walls.".to_owned()),
                Trait::Sanctuary => Some("No creature will follow you in.".to_owned()),
                Trait::Trapdoor => Some("You edge round the hole.".to_owned()),
                Trait::Echoing => Some(Tone::Danger.mark("Your steps ring out, and draw whatever is near.")),
                _ => None,
            }));
        }
        notes.extend(self.glints().first().map(|glint| {
            format!(
                "{} through {}, {} off.",
                Tone::Gold.mark("Gold glints"),
                self.door(glint.by),
                count(glint.doors, "door", "doors")
            )
        }));
        notes
    }

    pub(super) fn drinking(&self, kind: KindId, discovered: bool) -> String {
        let truly = &self.maze.kinds[kind];
        let mut words = vec![match self.colour(kind).filter(|_| discovered) {
            Some(colour) => format!("You drain the {colour} flask. It is {}.", Tone::Noun.mark(a(&truly.one))),
            None => format!("You drain the {}.", Tone::Noun.mark(&truly.one)),
        }];
        let turns = count(truly.strength, "turn", "turns");
        words.extend(truly.traits.iter().filter_map(|effect| match effect {
            Trait::Sight if self.glints().is_empty() => {
                Some("The walls go thin as tea, but no gold lies beyond them.".to_owned())
            }
            Trait::Sight => Some("The walls go thin as tea, and you see the gold.".to_owned()),
            Trait::Invisibility => {
                Some(format!("You lose sight of your own hands. Nothing will notice you for {turns}."))
            }
            Trait::Recall => Some("There is a smell of your own fireside.".to_owned()),
            Trait::Hallucination => Some("Everything looks perfectly normal, and rather funny.".to_owned()),
            _ => None,
        }));
        if truly.traits.is_empty() {
            words.push("It tastes of pond, and does nothing.".to_owned());
        }
        words.join(" ")
    }

    pub(super) fn glint_list(&self) -> Option<Block> {
        let glints = self.glints();
        let rows = glints.iter().take(GLINTS_TOLD).map(|glint| {
            (
                self.place_name(glint.place),
                format!(
                    "{}; {} off, by {}",
                    self.some(GOLD, glint.pieces),
                    figure(glint.doors, "door"),
                    self.door(glint.by)
                ),
            )
        });
        (!glints.is_empty()).then(|| Block::list(rows))
    }
}
