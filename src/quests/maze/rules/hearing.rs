//! Fair warning: what the player would meet beyond each door, after the trolls' move.

use std::collections::BTreeSet;

use super::Position;
use super::movement::Moment;
use crate::quests::maze::model::{Creature, Exit, GOLD, Hearing, PlaceId, Sound, Trait};

impl Position {
    /// One sound for each open door here; none at all for a player who cannot hear.
    pub(crate) fn sounds(&self) -> Vec<(Exit, Sound)> {
        if self.level.hearing == Hearing::None {
            return Vec::new();
        }
        let open = self.here().exits.iter().copied().filter(|&exit| self.state.bar(exit).is_none());
        if self.is_rogue() {
            return open.map(|exit| (exit, self.sound_of(&self.trolls_met(Some(exit)), Some(exit)))).collect();
        }
        let lures = self.lures();
        let mut trolls: Vec<&Creature> =
            self.state.creatures.iter().filter(|it| self.maze.kinds[it.kind].has(Trait::Wields)).collect();
        trolls.sort_unstable_by_key(|troll| troll.spot.place);
        open.map(|exit| (exit, self.through_ears(exit, self.waiting_beyond(exit, &trolls, &lures)))).collect()
    }

    /// What is heard unasked, by a player who has gold to lose.
    pub(crate) fn warnings(&self) -> Vec<(Exit, Sound)> {
        let mut sounds = if self.state.held(GOLD) > 0 { self.sounds() } else { Vec::new() };
        sounds.retain(|&(_, sound)| sound != Sound::Nothing);
        sounds
    }

    /// Whether a creature that carries gold is in the place beyond an open door, or at the end of the corridor there.
    pub(crate) fn chinks(&self, exit: Exit) -> bool {
        let near = [Some(exit), self.maze.onward(exit)]
            .into_iter()
            .map_while(|it| it.filter(|&it| self.state.bar(it).is_none()));
        self.level.hearing != Hearing::None
            && near.flat_map(|exit| self.state.creatures_in(self.maze.beyond(exit).place)).any(|it| it.gold > 0)
    }

    /// Whether a sound could mean an ambush, as far as the player can tell.
    pub(crate) fn is_ominous(&self, exit: Exit, sound: Sound) -> bool {
        let known_corridor = self.known_beyond(exit).is_some_and(|place| self.maze.places[place].corridor);
        (self.is_rogue() || !known_corridor)
            && (sound == Sound::ArmedTroll || (sound == Sound::Troll && self.level.hearing == Hearing::Dull))
    }

    /// `trolls` are in the order of their places.
    fn waiting_beyond(&self, exit: Exit, trolls: &[&Creature], lures: &BTreeSet<PlaceId>) -> Sound {
        let player = self.maze.beyond(exit);
        let moment = Moment { player, used: Some(exit.door()), din: self.is_din(player.place), ..self.moment(lures) };
        let place = moment.player.place;
        let trolls_in = |near: PlaceId| {
            let first = trolls.partition_point(|troll| troll.spot.place < near);
            trolls[first..].iter().take_while(move |troll| troll.spot.place == near)
        };
        let mut sound = Sound::Nothing;
        for troll in self.maze.adjacent(place).chain([place]).flat_map(trolls_in) {
            if moment.plan_step(troll).to.place != place {
                continue;
            }
            let enters_room = troll.spot.place != place && !self.maze.places[place].corridor;
            if troll.weapon.is_some() || (enters_room && self.weapon_for(troll, place).is_some()) {
                return Sound::ArmedTroll;
            }
            sound = Sound::Troll;
        }
        sound
    }

    fn through_ears(&self, exit: Exit, sound: Sound) -> Sound {
        match self.level.hearing {
            Hearing::Dull if sound == Sound::Nothing || self.luck.ears(self.state.turn, exit.door()).one_in(4) => {
                Sound::Nothing
            }
            Hearing::Dull => Sound::Troll,
            _ => sound,
        }
    }
}
