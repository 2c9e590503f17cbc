//! Why not, on a `rogue` level.

use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::a;
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::Bar;
use crate::quests::maze::words::RogueRefusal;

impl MazeGame {
    pub(crate) fn tell_rogue_refusal(&self, refusal: RogueRefusal) -> Reply {
        let anyway = |why: String| Reply::refuse(format!("{why} {}", self.try_this()));
        let before = |why: String, blocks| {
            let mut reply = Reply::refuse(why);
            reply.append(Reply::of(blocks));
            reply
        };
        match refusal {
            RogueRefusal::Kit(why) => self.draw.refuse_kit(why, &self.try_this()),
            RogueRefusal::InStandoff => {
                let name = self.standoff_troll().map(|id| self.troll_name(id)).unwrap_or_default();
                before(format!("{name} wants an answer first."), self.tell_answers())
            }
            RogueRefusal::NobodyToPay => anyway("Nobody has stopped you, so there is nobody to pay.".to_owned()),
            RogueRefusal::OnlyGoldBribes => Reply::refuse("A troll takes a bribe only in gold: `pay`."),
            RogueRefusal::ComesFirst(id) => {
                let name = self.troll_name(id);
                Reply::refuse(format!(
                    "{name} would stop you first, so nothing was done. Answer {name}, and then the next."
                ))
            }
            RogueRefusal::TrollElsewhere(id) => {
                anyway(format!("{} is not here, and {}.", self.troll_name(id), self.habit(id)))
            }
            RogueRefusal::TooLate(place) if self.turns_until_flood(place) == 0 => {
                anyway(format!("{} is {}.", self.place_name(place), self.peril().state))
            }
            RogueRefusal::TooLate(place) => anyway(format!(
                "The {} would be in the way before you got to {}.",
                self.peril().noun,
                self.place_name(place)
            )),
            RogueRefusal::ShutOff(place, exit) => {
                let Some(tool) = self.state.bar(exit).and_then(Bar::tool).map(|tool| self.tool_for(tool)) else {
                    return self.tell_rogue_refusal(RogueRefusal::TooLate(place));
                };
                let (name, state) = (self.place_name(place), self.door_state(exit));
                self.wanting(
                    tool,
                    format!(
                        "The way to {name} is through a {state} door, and would take {}.",
                        a(&self.kinds[tool].one)
                    ),
                )
            }
            RogueRefusal::WaitingIsNoUse => {
                let why = if self.would_be_challenged(None) {
                    "A troll would be on you first."
                } else {
                    "The way will not clear in time."
                };
                match self.door_held_up_at() {
                    Some(exit) => before(why.to_owned(), self.tell_ways_past(exit)),
                    None => anyway(why.to_owned()),
                }
            }
        }
    }
}
