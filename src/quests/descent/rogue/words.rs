//! From a parsed command to what the player means by it. Nothing here changes the game.

use super::Delve;
use super::board::{Loot, Monster, POTIONS, Potion, WAYS};
use super::moves::{Move, Obstacle};
use super::rules::Action;
use super::verbs::Verb;
use crate::engine::play::{Command, KitId, KitRefusal};
use crate::engine::prompt::is_function_word;
use crate::quests::descent::state::{Square, Way};
use crate::quests::descent::words as shared;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    Monster(usize),
    AnyMonster,
    Potion(Potion),
    AnyPotion,
    Gold,
    Stairs,
    /// By its place in the file.
    Stair(usize),
    Amulet,
    Spikes,
    Wall,
    Torch,
    Drop,
    Way(Way),
    Kit(KitId),
}

pub(super) type Intent = crate::engine::play::Intent<Look, Action>;

#[derive(Clone, Copy)]
pub(super) enum Look {
    View,
    Moves,
    Monster(Monster),
    Thing(Noun),
    Inventory,
    Hint,
    Terms,
    Kit(KitId),
}

pub(super) enum Refusal {
    Kit(KitRefusal),
    Obstacle(Obstacle),
    Fatal {
        intended: Move,
        instead: Move,
    },
    WhichStair,
    /// For this verb.
    WhichWay(&'static str),
    WhichPotion,
    NotHere(Noun),
    /// The monster on this square is not next to the player.
    TooFar(Square),
    Underfoot,
    NoRest,
    NoThrowing,
    Idle,
}

fn fixed_noun(phrase: &str) -> Option<Noun> {
    let potion = phrase.strip_prefix("potion of ").or(phrase.strip_suffix(" potion")).unwrap_or(phrase);
    Some(match (phrase, shared::fixed_noun(phrase)) {
        ("spikes" | "spike", _) => Noun::Spikes,
        ("wall", _) => Noun::Wall,
        ("torch" | "dark", _) => Noun::Torch,
        ("drop" | "edge", _) => Noun::Drop,
        ("sign" | "signs", _) | (_, Some(shared::Noun::Stairs)) => Noun::Stairs,
        ("f" | "right" | "fwd", _) => Noun::Way(Way::Forward),
        ("b" | "left", _) => Noun::Way(Way::Back),
        (_, Some(shared::Noun::Way(way))) => Noun::Way(way),
        (_, Some(shared::Noun::AnyMonster)) => Noun::AnyMonster,
        (_, Some(shared::Noun::AnyPotion)) => Noun::AnyPotion,
        (_, Some(shared::Noun::Gold)) => Noun::Gold,
        (_, Some(shared::Noun::Amulet)) => Noun::Amulet,
        _ => Noun::Potion(POTIONS.into_iter().find(|it| it.word() == potion)?),
    })
}

pub(super) fn is_reserved(phrase: &str) -> bool {
    fixed_noun(phrase).is_some()
}

impl Delve {
    pub(super) fn nouns_for(&self, phrase: &str) -> Vec<Noun> {
        let (tables, board) = (self.tables(), &self.state.board);
        let bare = phrase.strip_suffix(" stairs").or(phrase.strip_suffix(" stair")).unwrap_or(phrase);
        let stair = || tables.stairs.iter().position(|stair| stair.key == bare).map(Noun::Stair);
        let kit = || self.draw.kit_named(phrase, self.state.kit).map(Noun::Kit);
        let guardian = || board.guardian().filter(|_| phrase == "guardian").map(|(_, it)| Noun::Monster(it.kind));
        let monster = || tables.cast.iter().position(|it| it.key == phrase).map(Noun::Monster);
        if let Some(noun) = fixed_noun(phrase).or_else(monster).or_else(kit).or_else(stair).or_else(guardian) {
            return vec![noun];
        }
        // One word of a name. Those that are here come first.
        let has_word =
            |&kind: &usize| tables.cast[kind].words.iter().any(|word| word == phrase) && !is_function_word(phrase);
        let (mut kinds, elsewhere): (Vec<usize>, Vec<usize>) =
            (0..tables.cast.len()).filter(has_word).partition(|&kind| board.standing().any(|(_, it)| it.kind == kind));
        kinds.extend(elsewhere.first().filter(|_| kinds.is_empty()));
        kinds.into_iter().map(Noun::Monster).collect()
    }

    pub(super) fn meaning(&self, command: &Command<Self>) -> Result<Intent, Refusal> {
        let (look, board) = (|look| Ok(Intent::Look(look)), &self.state.board);
        let nouns = &command.nouns;
        let noun = nouns.subject().noun.or(nouns.tool);
        match (command.verb, noun) {
            (Verb::View | Verb::Examine, Some(Noun::Kit(kit))) => look(Look::Kit(kit)),
            (_, Some(Noun::Kit(kit))) => Ok(Intent::Do(Action::TakeKit(kit))),
            (Verb::Kit, _) => match self.draw.kit_asked_for(&command.words, self.state.kit).map_err(Refusal::Kit)? {
                Some(kit) => Ok(Intent::Do(Action::TakeKit(kit))),
                None => look(Look::Terms),
            },
            (Verb::View | Verb::Examine, None | Some(Noun::Way(_))) => look(Look::View),
            (Verb::Inventory, _) | (Verb::View | Verb::Examine, Some(Noun::AnyPotion)) => look(Look::Inventory),
            (Verb::View | Verb::Examine, Some(noun)) => {
                let monster = self.square_of(noun).ok().and_then(|square| board.monsters[square]);
                let is_a_monster = matches!(noun, Noun::Monster(_) | Noun::AnyMonster);
                look(monster.filter(|_| is_a_monster).map_or(Look::Thing(noun), Look::Monster))
            }
            (Verb::Hint, _) => look(Look::Hint),
            _ if self.state.kit.is_none() => Err(Refusal::Kit(KitRefusal::NotYet)),
            (Verb::Moves, _) => look(Look::Moves),
            (Verb::Back, None) if nouns.is_only_it() => {
                self.checked(self.move_meant(Verb::Back, Some(Noun::AnyMonster))?, None)
            }
            (verb, noun) => self.checked(self.move_meant(verb, noun)?, noun),
        }
    }

    fn move_meant(&self, verb: Verb, noun: Option<Noun>) -> Result<Move, Refusal> {
        let board = &self.state.board;
        Ok(match (verb, noun) {
            (Verb::Rest, _) => return Err(Refusal::NoRest),
            (Verb::Throw, _) => return Err(Refusal::NoThrowing),
            (Verb::Descend, _) | (Verb::Approach | Verb::Drink, Some(Noun::Stair(_))) => Move::Leave,
            (Verb::Drink, Some(Noun::Potion(potion))) => Move::Drink(potion),
            (Verb::Drink, None | Some(Noun::AnyPotion)) => return Err(Refusal::WhichPotion),
            (Verb::Approach | Verb::Drink, Some(Noun::Stairs))
                if board.obstacle(Move::Leave, &self.dials).is_none() =>
            {
                Move::Leave
            }
            _ if board.is_clear() => return Err(Refusal::Obstacle(Obstacle::Clear)),
            (Verb::Wait, _) => Move::Wait,
            (Verb::Forward, _) => Move::Go(Way::Forward),
            (Verb::Back, Some(foe @ (Noun::Monster(_) | Noun::AnyMonster))) => {
                Move::Go(board.way_to(self.square_of(foe)?).turned())
            }
            (Verb::Back, _) => Move::Go(Way::Back),
            (Verb::Shove, _) => Move::Shove(self.way_to_neighbour("shove", noun)?),
            (Verb::Swap, _) => Move::Swap(self.way_to_neighbour("swap", noun)?),
            (Verb::Fight | Verb::Approach, Some(Noun::Way(way))) => Move::Go(way),
            (Verb::Fight, None | Some(Noun::AnyMonster)) if WAYS.iter().any(|&way| board.beside(way).is_some()) => {
                Move::Go(self.way_to_neighbour("fight", None)?)
            }
            (Verb::Fight, None) => board.brawl(),
            (Verb::Approach, None) => return Err(Refusal::WhichWay("go")),
            (Verb::Fight | Verb::Approach, Some(noun)) => match self.square_of(noun)? {
                square if square == board.hero.square => return Err(Refusal::Underfoot),
                square => Move::Go(board.way_to(square)),
            },
            _ => return Err(Refusal::Idle),
        })
    }

    /// `noun` may name a stair.
    fn checked(&self, intended: Move, noun: Option<Noun>) -> Result<Intent, Refusal> {
        let board = &self.state.board;
        if let Some(obstacle) = board.obstacle(intended, &self.dials) {
            return Err(Refusal::Obstacle(obstacle));
        }
        if let Some(instead) = board.better_than_dying(intended, &self.dials) {
            return Err(Refusal::Fatal { intended, instead });
        }
        let stair = match (self.state.fork, noun) {
            _ if intended != Move::Leave => None,
            (Some(fork), Some(Noun::Stair(nth))) if fork.contains(&nth) => Some(nth),
            (Some(_), _) => return Err(Refusal::WhichStair),
            (None, Some(stair @ Noun::Stair(_))) => return Err(Refusal::NotHere(stair)),
            (None, _) => None,
        };
        Ok(Intent::Do(Action::Play(intended, stair)))
    }

    /// Where the nearest of them is.
    fn square_of(&self, noun: Noun) -> Result<Square, Refusal> {
        let board = &self.state.board;
        let is_there = |&square: &Square| match (noun, board.loot[square]) {
            (Noun::Monster(kind), _) => board.monsters[square].is_some_and(|it| it.kind == kind),
            (Noun::AnyMonster, _) => board.monsters[square].is_some(),
            (Noun::Potion(potion), Some(loot)) => loot == Loot::Potion(potion),
            (Noun::AnyPotion, Some(Loot::Potion(_))) | (Noun::Gold, Some(Loot::Gold(_))) => true,
            (Noun::Stairs, _) => board.stairs == Some(square),
            (Noun::Spikes, _) => board.spikes[square],
            (Noun::Wall | Noun::Drop, _) => WAYS
                .iter()
                .any(|&way| square == board.last_square(way) && board.has_a_drop(way) == (noun == Noun::Drop)),
            _ => false,
        };
        (0..board.length).filter(is_there).min_by_key(|&square| board.distance(square)).ok_or(Refusal::NotHere(noun))
    }

    /// The way to the monster that `verb` is for.
    fn way_to_neighbour(&self, verb: &'static str, noun: Option<Noun>) -> Result<Way, Refusal> {
        let board = &self.state.board;
        let noun = match noun {
            Some(Noun::Way(way)) => return Ok(way),
            Some(noun @ Noun::Monster(_)) => noun,
            None | Some(Noun::AnyMonster) => Noun::AnyMonster,
            Some(_) => return Err(Refusal::Idle),
        };
        let fits =
            |&way: &Way| board.beside(way).is_some_and(|it| [Noun::AnyMonster, Noun::Monster(it.kind)].contains(&noun));
        match WAYS.into_iter().filter(fits).collect::<Vec<_>>()[..] {
            [way] => Ok(way),
            [] => Err(Refusal::TooFar(self.square_of(noun)?)),
            _ => Err(Refusal::WhichWay(verb)),
        }
    }
}
