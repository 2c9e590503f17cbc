//! Which events are worth recording.

use super::MazeGame;
use super::model::{Event, KindId, PlaceId, RogueEvent, TrollId};
use crate::engine::play::Deed;

impl MazeGame {
    pub(super) fn deed_of(&self, event: &Event) -> Option<Deed> {
        let (name, place) =
            (|kind: KindId| self.maze.kinds[kind].one.clone(), |at: PlaceId| self.maze.places[at].name.clone());
        let here = || place(self.state.player.place);
        Some(match *event {
            Event::Banked if self.is_rogue() => Deed::BankedGold { home: self.gold_home(), total: self.quota() },
            Event::Banked => Deed::BankedGold { home: self.gold_home(), total: self.state.gold },
            Event::Forced { exit, .. } => Deed::ForcedDoor {
                door: self.maze.label(exit).to_owned(),
                place: place(self.maze.side(exit).spot.place),
            },
            Event::PileVanished { place: at, pieces, by } => {
                Deed::PileDestroyed { pieces, place: place(at), by: name(by) }
            }
            Event::Stranded(pieces) => Deed::GoldStranded { pieces },
            Event::Killed { victim, .. } => Deed::Killed { victim: name(victim.kind), place: Some(here()) },
            Event::Banished { kind } => Deed::Banished { creature: name(kind), place: here() },
            Event::Ambushed { place: at, .. } => Deed::Ambushed { place: place(at) },
            Event::Rescued { .. } => Deed::RescuedByPotion { landed: here() },
            Event::Robbed { pieces, .. } => Deed::Robbed { pieces },
            Event::Drank { kind, discovered } => Deed::Drank { potion: name(kind), is_new: discovered },
            Event::Fell { from } => Deed::Fell { from: place(from) },
            Event::Carried { by, .. } => Deed::Carried { by: name(by), to: here() },
            Event::Rogue(event) => return self.rogue_deed(event),
            _ => return None,
        })
    }

    fn rogue_deed(&self, event: RogueEvent) -> Option<Deed> {
        let (name, at) =
            (|id: TrollId| self.character(id).name.clone(), |at: PlaceId| self.maze.places[at].name.clone());
        let called = |id: TrollId| format!("troll called {}", name(id));
        Some(match event {
            RogueEvent::TookKit => Deed::TookKit { kit: self.draw.kit(self.state.rogue.kit?).name.clone() },
            RogueEvent::Flooded { place, pieces: pieces @ 1.. } => {
                let (place, peril) = (self.maze.places[place].name.clone(), self.peril().noun.to_owned());
                Deed::GoldLostToPeril { pieces, place, peril }
            }
            RogueEvent::Stolen { by, pieces, .. } => Deed::GoldStolen { pieces, by: name(by) },
            RogueEvent::Challenged(_) => Deed::Ambushed { place: at(self.state.player.place) },
            RogueEvent::Paid { to, pieces } => Deed::Bribed { pieces, to: name(to) },
            RogueEvent::Killed { troll, place, .. } => Deed::Killed { victim: called(troll), place: Some(at(place)) },
            RogueEvent::Banished(troll, place) => Deed::Banished { creature: called(troll), place: at(place) },
            RogueEvent::Robbed { pieces, .. } => Deed::Robbed { pieces },
            _ => return None,
        })
    }
}
