//! The free questions: where you are, what you hold, and the odds of a fight.

use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{Ground, Lair, SIGHT, Square};
use crate::quests::wilds::prose::pictures::weight;
use crate::quests::wilds::state::Item;
use crate::quests::wilds::words::Look;

use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, a, capital, figure, list};
use crate::quests::wager::{Bout, Wager};

pub(crate) const GOAL: &str = "Find the spot that a map shows, dig there, and bring five treasures home to Moonhaven. \
    Beasts have more maps. Every day costs score.";

impl WildsGame {
    pub(crate) fn tell_look(&self, look: Look) -> Reply {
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
                let advice = self.advice();
                return Reply::say(self.tell_advice(advice)).offering(self.command_for(advice));
            }
        })
    }

    pub(crate) fn tell_opening(&self) -> Reply {
        let mut blocks: Vec<Block> = self.wilds.intro.iter().map(|text| Block::prose(text.as_str())).collect();
        blocks.extend([Block::gap(), Block::prose(GOAL), Block::gap()]);
        blocks.extend(self.tell_view().into_iter().take(1));
        blocks.push(Block::aside(
            "Type `read map`, then `seek` to set out. `legend` explains the pictures; all of it can be played in words.",
        ));
        Reply::of(blocks)
    }

    pub(crate) fn tell_view(&self) -> Vec<Block> {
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

    pub(crate) fn tell_lairs(&self) -> Option<String> {
        let told = |lair: &Lair| {
            let (beast, way) = (&self.wilds.beasts[lair.kind], lair.at - self.state.at);
            let place = if way.length() <= 1 { "right here".to_owned() } else { way.told() };
            format!("{} ({} hp) lairs {place}.", capital(&Tone::Danger.mark(a(&beast.name))), beast.hp)
        };
        Some(self.lairs_in_sight().iter().map(told).collect::<Vec<_>>().join(" ")).filter(|told| !told.is_empty())
    }

    pub(crate) fn tell_lying(&self) -> Option<String> {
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
        let row = |beast: &crate::quests::wilds::tables::Beast| {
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
                (self.marked(item), format!("difficulty {}, about {}", map.rating, map.district.middle.told()))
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

    pub(crate) fn bout(&self, lair: Lair) -> Bout {
        let beast = &self.wilds.beasts[lair.kind];
        Bout {
            foe: format!("the {}", Tone::Danger.mark(&beast.name)),
            on: String::new(),
            monster: beast.hp,
            hp: self.state.hp,
        }
    }

    pub(crate) fn prize(&self, lair: Lair, wager: Wager) -> String {
        match self.map_chance(lair.kind, wager) {
            100 => Tone::Gold.mark("a map"),
            chance => Tone::Gold.mark(format!("a map {chance} times in 100")),
        }
    }

    /// Short enough for one row of the log.
    pub(crate) fn terms(&self, lair: Lair, wager: Wager) -> String {
        let prize = match self.map_chance(lair.kind, wager) {
            100 => self.prize(lair, wager),
            chance => Tone::Gold.mark(format!("map at {chance}%")),
        };
        match wager.growth() {
            0 => format!("sure win; {prize}"),
            growth if growth < 0 => format!("sure win, but {growth} hp; {prize}"),
            growth => format!("{}: {growth:+} hp, {prize}, or {}", wager.percent(), wager.risk()),
        }
    }

    pub(crate) fn tell_odds(&self, lair: Lair) -> Reply {
        let mut reply = self.bout(lair).odds(|wager| self.terms(lair, wager));
        reply.blocks.push(Block::aside("\"Map at\" is the chance that a win gets its map."));
        reply
    }
}

pub(crate) fn whereabouts(square: Square) -> String {
    if square == Square::HOME { "in Moonhaven".to_owned() } else { format!("{} of Moonhaven", square.told()) }
}
