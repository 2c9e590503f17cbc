//! What a command means on a `rogue` level: its own nouns and verbs, and what a kit or a stand-off must come before.

use super::{Intent, Look, Meaning, Noun, Refusal, RogueRefusal, Verb};
use crate::engine::play::{Command, KitRefusal};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Action, Errand, GOLD, PlaceId, TROLL, Target, Trait, TrollId};

impl MazeGame {
    pub(crate) fn rogue_meaning(&self, command: &Command<Self>) -> Meaning {
        let nouns = &command.nouns;
        let named = || nouns.objects.iter().chain(&nouns.target).filter_map(|phrase| phrase.noun);
        let own = named().find(|noun| matches!(noun, Noun::Troll(_) | Noun::Kit(_) | Noun::Ledger | Noun::Flood));
        let only_asks = matches!(command.verb, Verb::View | Verb::Examine | Verb::Where | Verb::Journal | Verb::Listen);
        let elsewhere = |noun: Noun| match noun {
            Noun::Place(place) if place != self.maze.home && place != self.state.player.place => Some(place),
            _ => None,
        };
        let is_not_money = |noun| matches!(noun, Noun::Kind(kind) if kind != GOLD && self.kinds[kind].is_portable());
        let (mut aimed_at, mut looted) = (None, None);
        match (command.verb, own) {
            (_, Some(Noun::Kit(kit))) if !only_asks => return Ok(Intent::Do(Action::TakeKit(kit))),
            (Verb::Kit, _) => return self.kit_intent(&command.words),
            (Verb::Pay, _) if named().chain(nouns.tool).any(is_not_money) => {
                return Err(RogueRefusal::OnlyGoldBribes.into());
            }
            (Verb::Pay, _) => return self.pay_intent(),
            (Verb::Throw | Verb::Kill, _) if let Some(meaning) = self.attack_ahead(command) => return meaning,
            (Verb::WaitUntilClear | Verb::Wait, _) => {}
            (Verb::Loot | Verb::Take, None) if let Some(place) = named().find_map(elsewhere) => looted = Some(place),
            (_, Some(Noun::Troll(id))) if !only_asks => aimed_at = Some(self.troll_here(id)?),
            (_, Some(noun)) => return Ok(Intent::Look(self.look_at(noun))),
            (_, None) if only_asks && named().next() == Some(Noun::Kind(TROLL)) => {
                return Ok(Intent::Look(Look::Trolls));
            }
            (_, None) => {}
        }
        let unnamed = |noun: Noun| if matches!(noun, Noun::Troll(_)) { Noun::Kind(TROLL) } else { noun };
        let meaning = match (looted, own) {
            (Some(place), _) => self.errand_intent(Errand::Loot(place)),
            (None, Some(_)) => self.meaning(&command.convert(command.verb, unnamed)),
            (None, None) => self.meaning(command),
        };
        match meaning {
            Ok(Intent::Look(look)) => Ok(Intent::Look(look)),
            _ if self.needs_a_kit() => Err(RogueRefusal::Kit(KitRefusal::NotYet).into()),
            Ok(Intent::Do(Action::Throw(kind, at @ Target::Creature(_)))) => {
                self.allowed(Action::Throw(kind, aimed_at.unwrap_or(at)))
            }
            Ok(Intent::Do(action)) => self.allowed(action),
            Err(Refusal::Hazard(..)) if self.standoff_troll().is_some() => Err(RogueRefusal::InStandoff.into()),
            Err(refusal) => Err(refusal),
        }
    }

    fn troll_here(&self, id: TrollId) -> Result<Target, Refusal> {
        let body = self.company().find(|creature| creature.named() == Some(id));
        Ok(Target::Creature(*body.ok_or(RogueRefusal::TrollElsewhere(id))?))
    }

    /// Gold thrown to a troll is a bribe. In a stand-off, the player can only answer it, or pick up an answer.
    fn allowed(&self, action: Action) -> Meaning {
        let is_an_answer = match action {
            Action::Throw(GOLD, Target::Creature(it)) if it.named().is_some() => return self.pay_intent(),
            Action::Throw(kind, Target::Creature(_)) => self.is_potion(kind) || self.kinds[kind].has(Trait::Kills),
            Action::Take { ref things, .. } => things.iter().all(|lying| lying.item.kind != GOLD),
            Action::Go(_) | Action::Drink(_) => true,
            _ => false,
        };
        if is_an_answer || self.standoff_troll().is_none() {
            Ok(Intent::Do(action))
        } else {
            Err(RogueRefusal::InStandoff.into())
        }
    }

    fn pay_intent(&self) -> Meaning {
        let ahead = || Some(Action::Confront(self.door_held_up_at()?, None));
        Ok(Intent::Do(
            self.standoff_troll()
                .or(self.guard_of_the_loot())
                .map(Action::Pay)
                .or_else(ahead)
                .ok_or(RogueRefusal::NobodyToPay)?,
        ))
    }

    /// A throw at the troll that holds up an errand, if the command is aimed at nothing that is here.
    fn attack_ahead(&self, command: &Command<Self>) -> Option<Meaning> {
        let exit = self.door_held_up_at()?;
        let nouns = &command.nouns;
        if command.verb == Verb::Kill && self.is_an_attack_on_a_thing(nouns) {
            return None;
        }
        let mut missile = if command.verb == Verb::Kill { self.held_with(Trait::Kills) } else { None };
        for noun in nouns.objects.iter().chain(&nouns.target).filter_map(|phrase| phrase.noun).chain(nouns.tool) {
            match noun {
                Noun::Kind(kind) if self.state.held(kind) > 0 => missile = Some(kind),
                Noun::Kind(TROLL) if self.targets(TROLL).is_empty() => {}
                Noun::Troll(id) if self.trolls_met(Some(exit)).contains(&id) => {
                    if let Some(&first) = self.threats(Some(exit)).first().filter(|&&first| first != id) {
                        return Some(Err(RogueRefusal::ComesFirst(first).into()));
                    }
                }
                _ => return None,
            }
        }
        let missile =
            missile.filter(|&kind| kind == GOLD || self.is_potion(kind) || self.kinds[kind].has(Trait::Kills))?;
        Some(Ok(Intent::Do(Action::Confront(exit, Some(missile).filter(|&kind| kind != GOLD)))))
    }

    /// A hazard at the first door is no refusal: the errand stands, and the player is asked how to get past.
    pub(super) fn errand_intent(&self, errand: Errand) -> Meaning {
        if let Some(goal) = self.goal_of(errand) {
            self.route_to(goal).ok_or_else(|| self.why_no_way(goal))?;
        }
        self.first_door_of(errand).ok_or(Refusal::AlreadyThere)?;
        Ok(Intent::Do(Action::Errand(errand)))
    }

    fn kit_intent(&self, words: &str) -> Meaning {
        let kit = self.draw.kit_asked_for(words, self.state.rogue.kit).map_err(RogueRefusal::Kit)?;
        Ok(kit.map_or(Intent::Look(Look::Terms), |kit| Intent::Do(Action::TakeKit(kit))))
    }

    /// Why there is no route to a place.
    fn why_no_way(&self, place: PlaceId) -> Refusal {
        let route = self.route_among(&self.ways_with_any_tool(), place).unwrap_or_default();
        let shut = route.into_iter().find(|&exit| !self.can_open(exit));
        shut.map_or(RogueRefusal::TooLate(place), |exit| RogueRefusal::ShutOff(place, exit)).into()
    }

    /// The kits on offer, the trolls that are known, the ledger and the flood.
    pub(super) fn rogue_nouns(&self, phrase: &str) -> Vec<Noun> {
        if !self.is_rogue() {
            return Vec::new();
        }
        let troll = || {
            let character = self.lexicon().character(phrase)?;
            self.state.rogue.trolls.iter().position(|troll| troll.character == character && troll.is_known)
        };
        Vec::from_iter(match phrase {
            "ledger" => Some(Noun::Ledger),
            _ if phrase == "flood" || self.peril().names.contains(&phrase) => Some(Noun::Flood),
            _ => self.draw.kit_named(phrase, self.state.rogue.kit).map(Noun::Kit).or_else(|| troll().map(Noun::Troll)),
        })
    }
}
