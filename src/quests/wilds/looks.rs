//! The free questions: where you are, what you hold, what to do, and how it ended.

use super::Game;
use super::country::Ground;
use super::lairs::Lair;
use super::maps::{Map, REACH, SIGHT};
use super::sights::weight;
use super::square::Square;
use super::state::{DAY, Fate, Item, TREASURES_TO_WIN};
use super::words::Look;
use crate::engine::ending::{Ending, Outcome, Tally};
use crate::engine::english::{a, capital, count, figure, list, number};
use crate::engine::prose::Tone;
use crate::engine::reply::{Block, Reply};
use crate::quests::wager::{Bout, Stake, Wager};

pub(super) const GOAL: &str = "Find the spot that a map shows, dig there, and bring five treasures home to Moonhaven. \
    Beasts have more maps. Every day costs score.";
const WINNING_BONUS: i64 = 1000;

impl Game {
    pub(super) fn tell_look(&self, look: Look) -> Reply {
        Reply::of(match look {
            Look::View => self.tell_view(),
            Look::Map(map, manner) => self.tell_map(map, manner),
            Look::Compare(map, manner) => self.tell_comparison(map, manner),
            Look::Scan => self.tell_scan(),
            Look::Survey => self.tell_survey(),
            Look::Legend => self.tell_legend(),
            Look::Beasts => self.tell_beasts(),
            Look::Inventory => self.tell_pack(),
            Look::Beast(kind) => vec![Block::prose(self.tell_beast(kind))],
            Look::Treasure(kind) => vec![Block::prose(self.tell_treasure(kind))],
            Look::Ground(ground) => vec![Block::prose(self.tell_ground(ground))],
            Look::Spade => vec![Block::prose(
                "Your uncle's spade, worn to half its length. It goes where you go, and weighs nothing worth counting. `dig` uses it.",
            )],
            Look::Town => {
                let way = (Square::HOME - self.state.at).told();
                let whereabouts =
                    if self.is_home() { String::new() } else { format!(" It is {way} of you: `go home`.") };
                vec![Block::prose(format!("Moonhaven. {}{whereabouts}", self.wilds.terrain(Ground::Town).description))]
            }
            Look::Odds(lair) => return self.tell_odds(lair),
            Look::Terms(lair, wager) => return self.bout(lair).terms(wager, &self.prize(lair, wager)),
            Look::Hint => {
                let (why, command) = self.advice();
                return Reply::say(format!("{why} Try `{command}`.")).offering(command);
            }
        })
    }

    pub(super) fn tell_opening(&self) -> Reply {
        let mut blocks: Vec<Block> = self.wilds.intro.iter().map(|text| Block::prose(text.as_str())).collect();
        blocks.extend([Block::gap(), Block::prose(GOAL), Block::gap()]);
        blocks.extend(self.tell_view().into_iter().take(1));
        blocks.push(Block::aside(
            "Type `read map`, then `seek` to set out. `legend` explains the pictures; all of it can be played in words.",
        ));
        Reply::of(blocks)
    }

    pub(super) fn tell_view(&self) -> Vec<Block> {
        let terrain = self.wilds.terrain(self.country.at(self.state.at));
        let (place, scenery) = (Tone::Place.mark(self.place_name()), Tone::Scenery.mark(&terrain.description));
        let position = if self.is_home() { String::new() } else { format!(", {}", self.position()) };
        let lines = [
            Some(format!("{place}{position}. {scenery}")),
            self.tell_landmarks("Nearest to you", self.state.at, SIGHT),
            self.tell_lairs(),
            self.tell_lying(),
        ];
        lines.into_iter().flatten().map(Block::prose).collect()
    }

    pub(super) fn tell_lairs(&self) -> Option<String> {
        let told = |lair: &Lair| {
            let (beast, way) = (&self.wilds.beasts[lair.kind], lair.at - self.state.at);
            let place = if way.length() <= 1 { "right here".to_owned() } else { way.told() };
            format!("{} ({} hp) lairs {place}.", capital(&Tone::Danger.mark(a(&beast.name))), beast.hp)
        };
        Some(self.lairs_in_sight().iter().map(told).collect::<Vec<_>>().join(" ")).filter(|told| !told.is_empty())
    }

    pub(super) fn tell_lying(&self) -> Option<String> {
        let here = self.lying_here();
        (!here.is_empty()).then(|| format!("You left {} here.", self.each(&here)))
    }

    fn tell_ground(&self, ground: Ground) -> String {
        let terrain = self.wilds.terrain(ground);
        let nearest = match self.nearest_ground(ground).map(|at| at - self.state.at) {
            Some(Square::HOME) => " You are standing there.".to_owned(),
            Some(way) => format!(" The nearest is {} of you.", way.told()),
            None => String::new(),
        };
        format!("{}, drawn as {}. {}{nearest}", capital(&terrain.name), terrain.paint.symbol, terrain.description)
    }

    fn tell_beast(&self, kind: usize) -> String {
        let beast = &self.wilds.beasts[kind];
        let haunts: Vec<&str> = beast.lairs.iter().map(|&ground| self.called(ground)).collect();
        let range =
            if beast.beyond == 0 { String::new() } else { format!(", {} or more from Moonhaven", beast.beyond) };
        format!(
            "{}, {} hp. {} Its lairs: {}{range}. Its maps have a difficulty of about {}.",
            Tone::Danger.mark(capital(&beast.name)),
            beast.hp,
            beast.description,
            list(&haunts, "or"),
            beast.difficulty
        )
    }

    fn tell_beasts(&self) -> Vec<Block> {
        let row = |beast: &super::tables::Beast| {
            (Tone::Danger.mark(&beast.name), format!("{} hp; map difficulty near {}", beast.hp, beast.difficulty))
        };
        let lead = format!(
            "You have {} hp, and twice a beast's is a sure win. You can `hunt` one by its name.",
            self.state.hp
        );
        vec![Block::prose(lead), Block::list(self.wilds.beasts.iter().map(row))]
    }

    fn tell_treasure(&self, kind: usize) -> String {
        let treasure = &self.wilds.treasures[kind];
        let mut found = self.state.items().filter_map(Item::find).chain(self.state.home.iter().copied());
        match found.find(|find| find.kind == kind) {
            Some(find) => format!(
                "{} Weight {}; worth {} in Moonhaven.",
                treasure.description,
                weight(treasure.weight),
                figure(self.worth(find) as usize, "point")
            ),
            None => format!("So far you have only heard rumours of the {}.", treasure.name),
        }
    }

    fn tell_pack(&self) -> Vec<Block> {
        let row = |&item: &Item| match item {
            Item::Map(map) => {
                (self.marked(item), format!("difficulty {}, about {}", map.rating, map.sector.middle.told()))
            }
            Item::Treasure(find) => {
                (self.marked(item), format!("{} points, weight {}", self.worth(find), weight(item.weight(&self.wilds))))
            }
        };
        let lead = format!(
            "You have {} hp. Your pack holds {} of {}{}",
            self.state.hp,
            weight(self.load()),
            weight(self.level.pack),
            if self.state.pack.is_empty() { "." } else { ":" }
        );
        let mut blocks = vec![Block::prose(lead), Block::list(self.state.pack.iter().map(row))];
        let left = |&(at, item): &(Square, Item)| {
            Block::prose(format!("You left {} {}.", self.each(&[item]), whereabouts(at)))
        };
        blocks.extend(self.state.lying.iter().map(left));
        let home: Vec<Item> = self.state.home.iter().copied().map(Item::Treasure).collect();
        blocks.extend((!home.is_empty()).then(|| Block::prose(format!("Safe at home: {}.", self.each(&home)))));
        blocks
    }

    pub(super) fn bout(&self, lair: Lair) -> Bout {
        let beast = &self.wilds.beasts[lair.kind];
        Bout {
            foe: format!("the {}", Tone::Danger.mark(&beast.name)),
            on: String::new(),
            monster: beast.hp,
            hp: self.state.hp,
        }
    }

    pub(super) fn prize(&self, lair: Lair, wager: Wager) -> String {
        match self.map_chance(lair.kind, wager) {
            100 => Tone::Gold.mark("a map"),
            chance => Tone::Gold.mark(format!("map at {chance}%")),
        }
    }

    /// Short enough for one row of the log.
    pub(super) fn terms(&self, lair: Lair, wager: Wager) -> String {
        let prize = self.prize(lair, wager);
        match wager.growth() {
            0 => format!("sure win; {prize}"),
            growth if growth < 0 => format!("sure win, but {growth} hp; {prize}"),
            growth => format!("{}: {growth:+} hp, {prize}, or {}", wager.percent(), wager.risk()),
        }
    }

    pub(super) fn tell_odds(&self, lair: Lair) -> Reply {
        self.bout(lair).odds(|wager| self.terms(lair, wager))
    }

    /// A reason and a command. It draws only on what the player has been shown.
    pub(super) fn advice(&self) -> (String, String) {
        let say = |why: &str, command: &str| (why.to_owned(), command.to_owned());
        let (carried, map) = (self.state.carried().count(), self.state.map_in_hand());
        let left =
            self.state.lying.iter().find(|&&(_, item)| item.find().is_some() || self.state.maps().next().is_none());
        match (map, left, self.foe()) {
            _ if carried + self.state.home.len() >= TREASURES_TO_WIN => {
                say("That is all the treasure you need.", "go home")
            }
            (_, Some(&(_, item)), _) if !self.has_room_for(item) => {
                let need = format!(
                    "You need room for {} more. `drop` something, or unload.",
                    weight(item.weight(&self.wilds))
                );
                (need, "go home".to_owned())
            }
            (_, Some(&(at, item)), _) => {
                let verb = if at == self.state.at { "take" } else { "moveTo" };
                (format!("You left {} lying.", self.each(&[item])), format!("{verb} {}", item.name(&self.wilds)))
            }
            (Some(map), ..) if self.state.reading != Some(map.mark) => say("A map is no use folded.", "read map"),
            (Some(map), ..) if !map.sector.contains(self.state.at) => {
                say("You are outside the district that your map names.", "seek")
            }
            (Some(map), ..) => (self.pointer(map), "read map".to_owned()),
            _ if let Some(map) = self.state.maps().min_by_key(|map| self.state.at.span(map.sector.middle)) => {
                (format!("Of your maps, the {} points nearest.", map.name()), format!("read {}", map.name()))
            }
            (.., Some(foe)) if let Some(wager) = self.bout(foe).wager(Stake::SURE) => (
                format!("You are sure to beat {}, and it may have a map.", self.bout(foe).foe),
                format!("wager {}", wager.stake),
            ),
            _ if self.quarry(None).is_none() => say("Every lair is empty for now.", "rest"),
            _ if self.state.hp < self.level.hp && self.quarry(None).is_some_and(|lair| !self.is_sure_of(lair.kind)) => {
                say("You are too weak to be sure of any beast.", "rest")
            }
            _ if self.foe().is_some() && self.foe() == self.quarry(None) => {
                say("No win is sure, but this beast is the weakest.", "odds")
            }
            _ => say("You need a map, and beasts have them.", "hunt"),
        }
    }

    /// How to use the best landmark on a map.
    fn pointer(&self, map: Map) -> String {
        match self.landmarks(map.spot, REACH).into_iter().find(|&(_, way)| way != Square::HOME) {
            Some((ground, way)) => format!(
                "Your map has {} {} of the spot. Find the same square in the land, stand on it, and `go {}`. If map and land then \
                 agree all over, dig; if they nearly do, try a square or two along.",
                Tone::Noun.mark(self.called(ground)),
                way.told(),
                (Square::HOME - way).typed()
            ),
            None => "This map has no landmark. Pick an edge on it, where one terrain meets another, and look for that shape \
                     (`scan` or `survey`). When map and land agree all over, dig."
                .to_owned(),
        }
    }

    pub(super) fn days(&self) -> usize {
        (self.state.hours / DAY) as usize
    }

    pub(super) fn tell_score(&self) -> Tally {
        let treasure = |&find| (capital(&Item::Treasure(find).name(&self.wilds)), self.worth(find));
        let mut tally = Tally(self.state.home.iter().map(treasure).collect());
        tally.0.extend((self.state.fate == Some(Fate::Won)).then(|| ("All five home".to_owned(), WINNING_BONUS)));
        let cost = (self.days() as i64 * self.level.day).min(tally.total());
        tally.0.push((format!("{} on the road", figure(self.days(), "day")), -cost));
        tally.halved_if(self.state.fate == Some(Fate::Abandoned))
    }

    pub(super) fn cause(&self, fate: Fate) -> String {
        let (treasures, days) = (count(self.state.home.len(), "treasure", "treasures"), figure(self.days(), "day"));
        match fate {
            Fate::Won => format!("brought {treasures} home in {days}"),
            Fate::Retired if self.state.home.is_empty() => "retired with nothing".to_owned(),
            Fate::Retired => format!("retired with {treasures}"),
            Fate::Abandoned => format!("gave up on day {}", self.days() + 1),
            Fate::Killed { by, .. } => {
                format!(
                    "{} by {} on day {}",
                    self.wilds.beasts[by].fate,
                    a(&self.wilds.beasts[by].name),
                    self.days() + 1
                )
            }
        }
    }

    pub(super) fn tell_ending(&self, fate: Fate) -> Ending {
        let (outcome, lesson) = match fate {
            Fate::Won if self.state.wrong_digs == 0 => (
                Outcome::Won,
                "Not one empty hole. Stronger beasts have harder maps, and harder maps pay more.".to_owned(),
            ),
            Fate::Won => {
                let holes = count(self.state.wrong_digs as usize, "empty hole", "empty holes");
                (Outcome::Won, format!("You dug {holes}, at half a day each. Looking is free."))
            }
            Fate::Retired => {
                (Outcome::Retired, format!("{} treasures would have won.", capital(&number(TREASURES_TO_WIN))))
            }
            Fate::Abandoned => {
                (Outcome::Abandoned, "Giving up halves the score. Retiring in Moonhaven does not.".to_owned())
            }
            Fate::Killed { by, stake, hp } => {
                (Outcome::Died, Wager { stake, monster: self.wilds.beasts[by].hp, hp }.post_mortem())
            }
        };
        let secret = |map: Map| format!("The {}'s spot was {}.", map.name(), whereabouts(map.spot));
        Ending {
            outcome,
            cause: self.cause(fate),
            killer: if let Fate::Killed { by, .. } = fate { Some(self.wilds.beasts[by].name.clone()) } else { None },
            lesson,
            tally: self.tell_score(),
            secrets: self.state.items().filter_map(Item::map).map(secret).collect(),
            art: "",
        }
    }
}

pub(super) fn whereabouts(square: Square) -> String {
    if square == Square::HOME { "in Moonhaven".to_owned() } else { format!("{} of Moonhaven", square.told()) }
}
