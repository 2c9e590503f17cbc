//! Memory without a map: the journal, where things were, and the hint.

use std::collections::BTreeMap;

use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::sort::SortOn;
use crate::engine::text::{Block, a, agree, capital, figure};
use crate::quests::maze::MazeGame;
use crate::quests::maze::advice::{Advice, Suggestion, Why};
use crate::quests::maze::model::{Bar, Exit, GOLD, KindId, PlaceId, Trait};

/// The most places that one reply lists.
const PLACES_TOLD: usize = 30;

impl MazeGame {
    /// Every place seen, nearest first, with the turns that it is away if the way is known.
    fn recollections(&self) -> Vec<(PlaceId, Option<usize>)> {
        let mut turns = BTreeMap::new();
        for (place, by) in self.known_places() {
            let before = by.and_then(|exit| turns.get(&self.maze.side(exit).spot.place));
            turns.insert(place, before.map_or(0, |turns| turns + 1));
        }
        let mut places: Vec<_> = self.state.seen.keys().map(|&place| (place, turns.get(&place).copied())).collect();
        places.sort_on(|&(_, turns)| turns.unwrap_or(usize::MAX));
        places
    }

    pub(super) fn left_in(&self, place: PlaceId) -> &[(KindId, usize)] {
        self.state.seen.get(&place).map_or(&[], |seen| &seen.items)
    }

    /// What is left to take or to try in a place.
    fn loose_ends(&self, place: PlaceId) -> Vec<String> {
        let needing = |tool: Option<Trait>| -> Vec<Exit> {
            self.untried(place).filter(|&exit| self.state.bar(exit).and_then(Bar::tool) == tool).collect()
        };
        let unlit = self.state.seen.get(&place).filter(|seen| seen.unlit).map(|_| "too dark to search".to_owned());
        let doors =
            |exits: &[Exit], state: &str| (!exits.is_empty()).then(|| format!("{} {state}", self.doors(exits, "and")));
        let things = Some(self.counted(self.left_in(place))).filter(|things| !things.is_empty());
        [
            things,
            unlit,
            doors(&needing(None), "untried"),
            doors(&needing(Some(Trait::Chops)), "stuck"),
            doors(&needing(Some(Trait::Unlocks)), "locked"),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn tell_journal(&self) -> Reply {
        let places = self.recollections();
        let noted = |&(place, _): &(PlaceId, _)| place == self.maze.home || !self.loose_ends(place).is_empty();
        let (open, done): (Vec<_>, Vec<_>) = places.iter().copied().partition(noted);
        let row = |&(place, turns): &(PlaceId, Option<usize>)| {
            let home = (place == self.maze.home).then(|| "home".to_owned());
            let notes: Vec<String> = home.into_iter().chain([how_far(turns)]).chain(self.loose_ends(place)).collect();
            (self.place_name(place), notes.join("; "))
        };
        let mut blocks = vec![
            Block::prose(format!("You have seen {}. To return to one, type `go NAME`.", figure(places.len(), "place"))),
            Block::list(open.iter().take(PLACES_TOLD).map(row)),
        ];
        if !done.is_empty() {
            let names: Vec<String> = done.iter().take(PLACES_TOLD).map(|&(place, _)| self.place_name(place)).collect();
            blocks.push(Block::prose(format!("Picked clean: {}.", names.join(", "))));
        }
        let untold = open.len().saturating_sub(PLACES_TOLD) + done.len().saturating_sub(PLACES_TOLD);
        blocks.extend(
            (untold > 0)
                .then(|| Block::aside(&format!("({untold} more, farther off. `where is gold` searches them all.)"))),
        );
        Reply::of(blocks)
    }

    /// The other places that have something left to take or to try, nearest first.
    pub(crate) fn journal_pane(&self) -> (String, Vec<(String, String)>) {
        let row = |(place, _): (PlaceId, _)| {
            let things = self.left_in(place).iter().map(|&(kind, n)| match n {
                1 => self.kinds[kind].label.clone(),
                _ => format!("{} x{n}", self.kinds[kind].label),
            });
            let doors = Some(self.untried(place).count()).filter(|&doors| doors > 0).map(|doors| figure(doors, "door"));
            let notes: Vec<String> = things.chain(doors).collect();
            (!notes.is_empty()).then(|| (self.maze.places[place].name.clone(), notes.join(", ")))
        };
        let others = self.recollections().into_iter().filter(|&(place, _)| place != self.state.player.place);
        ("Journal".to_owned(), others.filter_map(row).collect())
    }

    pub(super) fn nothing_to_scout(&self) -> String {
        let what = if self.is_rogue() {
            "unlisted room that you can get to in time"
        } else {
            "open door that you know a way to"
        };
        format!("You have tried every {what}.")
    }

    pub(super) fn tell_place(&self, place: PlaceId) -> Reply {
        let name = self.place_name(place);
        let way = match self.route_to(place).as_deref() {
            Some(route @ [first, ..]) => format!(
                "{name} is {} away, by {}. `{}` takes you there.",
                figure(route.len(), "turn"),
                self.door(*first),
                self.command_for(Suggestion::Travel(place))
            ),
            _ => format!("You know no way from here to {name}. {}", self.try_this()),
        };
        let ends = self.loose_ends(place);
        Reply::say(if ends.is_empty() { way } else { format!("{way} When you left: {}.", ends.join("; ")) })
    }

    pub(super) fn tell_whereabouts(&self, kind: KindId) -> Reply {
        if let Some(list) = self.glint_list().filter(|_| kind == GOLD) {
            return Reply::of(vec![Block::prose("You can see it through the walls:"), list]);
        }
        if !self.kinds[kind].is_portable() && !self.is_creature(kind) {
            return self.tell_kind(kind);
        }
        if self.is_creature(kind) {
            return match self.state.met.get(&kind) {
                _ if !self.targets(kind).is_empty() => self.tell_kind(kind),
                Some(&(place, turn)) => {
                    let when = match self.state.turn - turn {
                        0 => "just now".to_owned(),
                        turns => format!("{} ago", figure(turns as usize, "turn")),
                    };
                    Reply::say(format!(
                        "You last met {} in {}, {when}. They don't stay put.",
                        self.some(kind, 1),
                        self.place_name(place)
                    ))
                }
                None => Reply::say(format!("You have met no {} yet. {}", self.kinds[kind].name, self.try_this())),
            };
        }
        let count_in = |place: PlaceId| self.left_in(place).iter().find(|&&(left, _)| left == kind).map(|&(_, n)| n);
        let row = |(place, turns)| {
            Some((self.place_name(place), format!("{}; {}", self.some(kind, count_in(place)?), how_far(turns))))
        };
        let mut rows: Vec<(String, String)> =
            self.recollections().into_iter().filter_map(row).take(PLACES_TOLD).collect();
        if self.state.held(kind) > 0 {
            rows.insert(0, ("In your hands".to_owned(), self.some(kind, self.state.held(kind))));
        }
        if rows.is_empty() && kind == GOLD {
            let left = self.some(GOLD, self.state.gold.saturating_sub(self.state.lost()));
            return Reply::say(format!(
                "You hold none, and know of no gold yet. Gold counts once it is home, and you have {left} to find. {}",
                self.way_out()
            ));
        }
        if rows.is_empty() {
            return Reply::say(format!("You know of no {} yet. {}", self.kinds[kind].name, self.way_out()));
        }
        Reply::of(vec![Block::prose(capital(&format!("{}, as you last saw it:", self.the(kind)))), Block::list(rows)])
    }

    pub(super) fn tell_hint(&self) -> Reply {
        let Advice { step, why } = self.advice();
        let foe = a(&self.ambusher().one);
        let reason = match why {
            Why::Standoff => "Throw first, or it will.".to_owned(),
            Why::GuardPile => format!("{} come for a pile, unless a potion lies on it.", capital(&self.spoiler().many)),
            Why::BreakPile => "With no potion to guard it, a pile is safer in your hands.".to_owned(),
            Why::Bank => "Gold counts once it lies at home.".to_owned(),
            Why::Want(GOLD) => "That gold is what you came for.".to_owned(),
            Why::Want(kind) if self.is_potion(kind) => "A potion will guard your pile at home, or save your life on the way.".to_owned(),
            Why::Want(kind) if self.kinds[kind].has(Trait::Chops) => "An axe opens stuck doors, and answers an ambush.".to_owned(),
            Why::Want(kind) => self.rule(kind),
            Why::MakeRoom => "You have found no potion to guard it, but your hands are needed.".to_owned(),
            Why::Homeward if self.state.held(GOLD) == 0 => "There is nothing left to fetch.".to_owned(),
            Why::Homeward => format!("Get {} home.", agree(self.state.held(GOLD), "that piece", "that gold")),
            Why::Remembered(kind, place) => format!("You saw {} in {}.", self.some(kind, 1), self.place_name(place)),
            Why::Explore(place) if place == self.state.player.place => "There is a door here that you have not tried.".to_owned(),
            Why::Explore(place) => format!("There is an untried door in {}.", self.place_name(place)),
            Why::Unlit(place) => format!("You have a light now, and {} was too dark to search.", self.place_name(place)),
            Why::Spare => "You need the hand for something else.".to_owned(),
            Why::Danger(exit) => format!("{} waits beyond {}, and you hold gold. Let it move on.", capital(&foe), self.door(exit)),
            Why::Blocked => format!("You can't pass {foe} in a corridor, but it will move on if it has a way out."),
            Why::Search => "You have tried every door. A thief drops gold as it runs, so look again where you have not been lately.".to_owned(),
            Why::NoAxe => {
                let (barred, tool) = self.bars_and_tools();
                let carrier = if tool == "axe" { format!(" {} may be carrying one, and would throw it at someone holding gold.", capital(&foe)) } else { String::new() };
                format!("Only {barred} doors are left, and you know of no {tool} that opens them.{carrier} The safe course is to stop at home.")
            }
            Why::NoKit => "First you need a kit, and any of them can win.".to_owned(),
            Why::SafeAnswer => "This answer can't get you killed.".to_owned(),
            Why::QuotaMet => "That is the quota, and the safe course is to stop. More gold would score more.".to_owned(),
            Why::Listed(place) => format!("The nearest gold in the ledger is in {}.", self.place_name(place)),
            Why::Unlisted => "There is gold that the ledger does not place.".to_owned(),
            Why::Finished if self.is_rogue() => "You know of nothing more that can be fetched in time.".to_owned(),
            Why::Finished => "There is nothing left to fetch.".to_owned(),
        };
        let command = self.command_for(step);
        Reply::say(format!("{reason} Try `{command}`.")).offering(command)
    }
}

fn how_far(turns: Option<usize>) -> String {
    match turns {
        Some(0) => "here".to_owned(),
        Some(turns) => format!("{} away", figure(turns, "turn")),
        None => "no known way".to_owned(),
    }
}
