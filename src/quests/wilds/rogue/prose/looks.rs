//! The free questions: where you are, what you hold, who has more maps, and the odds of a fight.

use super::{duration, goal};
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, agree, capital, count, count_or_none, figure, list, the_list};
use crate::quests::wager::{Bout, Wager};
use crate::quests::wilds::land::{Ground, REACH, Square};
use crate::quests::wilds::rogue::Expedition;
use crate::quests::wilds::rogue::part::whereabouts;
use crate::quests::wilds::rogue::rules::fight_hours;
use crate::quests::wilds::rogue::state::Stage;
use crate::quests::wilds::rogue::travel::{DAY, Goal};
use crate::quests::wilds::rogue::words::Look;

/// So many hamlets are listed.
const HAMLETS_TOLD: usize = 4;

impl Expedition {
    pub(in crate::quests::wilds::rogue) fn tell_look(&self, look: Look) -> Reply {
        let country = &self.deal.country;
        Reply::of(match look {
            Look::View => self.tell_view(),
            Look::Maps => self.tell_pack(),
            Look::Map(map, manner) => self.tell_map(map, manner),
            Look::Compare(map, manner) => self.tell_comparison(map, manner),
            Look::Search(map) => self.tell_search(map),
            Look::Scan => vec![
                Block::prose(format!("You are the cross, {}. North is up.", self.position())),
                self.wilds.picture(country, &[self.state.at], (self.dials.sight as i32).max(REACH), Vec::new()),
            ],
            Look::Survey => vec![
                Block::prose(format!("You take your bearings, {}.", self.position())),
                Block::list(self.wilds.survey(country, self.state.at)),
            ],
            Look::Legend => self.tell_legend(),
            Look::Beasts => self.tell_beasts(),
            Look::Beast { kind } => vec![Block::prose(self.tell_beast(kind))],
            Look::Treasure { kind } => vec![Block::prose(self.tell_treasure(kind))],
            Look::Ground(ground) => {
                let terrain = self.wilds.terrain(ground);
                vec![Block::prose(format!(
                    "{}, drawn as {}. {}",
                    capital(&terrain.name),
                    terrain.paint.symbol,
                    terrain.description
                ))]
            }
            Look::Place(place) => {
                let reply = Reply::say(self.tell_place(place));
                let is_elsewhere = self.place_here() != Some(place);
                return if is_elsewhere {
                    reply.offering_warily(format!("go to {}", self.deal.places[place].name))
                } else {
                    reply
                };
            }
            Look::Hamlets(map) => self.tell_hamlets(map),
            Look::Town => {
                let description = &self.wilds.terrain(Ground::Town).description;
                vec![Block::prose(format!("Moonhaven. {description} {}", self.tell_time()))]
            }
            Look::Odds(keeper) => return self.tell_odds(keeper),
            Look::Stake(keeper, wager) => return self.bout(keeper).terms(wager, &self.winnings(wager)),
            Look::Hint => return self.tell_hint(),
            Look::Terms => self.draw.tell_all(self.state.kit),
            Look::Kit(kit) => return self.draw.show_kit(kit),
        })
    }

    pub(in crate::quests::wilds::rogue) fn tell_opening(&self) -> Reply {
        if let Some(leg) = self.leg {
            return leg.tell_opening(self);
        }
        let mut blocks = vec![Block::prose(goal(self.quota()))];
        blocks.extend(self.draw.tell_deal(self.state.kit));
        match self.state.kit {
            Some(_) => blocks.extend([Block::gap()].into_iter().chain(self.tell_briefing())),
            None => blocks.push(Block::aside("(`maps` and `beasts` show what lies ahead.)")),
        }
        Reply::of(blocks)
    }

    /// The season, the maps, and how to begin.
    pub(super) fn tell_briefing(&self) -> Vec<Block> {
        let first = self.mark(0);
        let beasts = match self.keepers().count() {
            0 => String::new(),
            more => format!(" `beasts` have {}.", count(more, "more map", "more maps")),
        };
        vec![
            Block::prose(self.tell_season()),
            self.list_maps(),
            Block::aside(&format!(
                "`read {first}` shows a map, and `seek {first}` sets you off.{beasts} Hamlets sell `rumours`."
            )),
        ]
    }

    /// "north and slightly west of Moonhaven"
    pub(super) fn position(&self) -> String {
        whereabouts(if self.is_home() { Square::HOME } else { self.state.at })
    }

    pub(in crate::quests::wilds::rogue) fn place_name(&self) -> String {
        match self.place_here() {
            _ if self.is_home() => "Moonhaven".to_owned(),
            Some(place) => self.deal.places[place].name.clone(),
            None => capital(self.wilds.called(self.deal.country.at(self.state.at))),
        }
    }

    fn tell_season(&self) -> String {
        format!("It is day {}. {}", self.day(), self.tell_snow())
    }

    pub(in crate::quests::wilds::rogue) fn tell_snow(&self) -> String {
        let (first, last) = (self.state.season.max(self.day()), self.state.season + self.dials.frost - 1);
        let snow = match first < last {
            true => format!("on one of the nights from day {first} to day {last}"),
            false => format!("on the night of day {first}"),
        };
        format!("The snow will come {snow}.")
    }

    fn tell_time(&self) -> String {
        if self.is_home() { self.tell_season() } else { self.tell_margin() }
    }

    /// The way home, and the time or the chance that is left for it.
    pub(super) fn tell_margin(&self) -> String {
        let (hours, risk) = (self.hours_home(self.state.at), self.risk(0, self.state.at));
        let way = self.lie_of(Square::HOME).bearing.map_or("", |way| way.name());
        let outlook = match (risk, self.state.season * DAY - self.state.hours - hours) {
            (100, _) => Tone::Danger.mark("The snow will be there first."),
            (1.., _) => Tone::Danger.mark(format!("Start now, and the chance that the snow catches you is {risk}%.")),
            (_, ..=0) => "You have no time to spare.".to_owned(),
            (_, spare) => format!("You have {} to spare.", duration(spare)),
        };
        format!("It is day {}, and home is {} {way}. {outlook}", self.day(), duration(hours))
    }

    pub(in crate::quests::wilds::rogue) fn tell_view(&self) -> Vec<Block> {
        let terrain = self.wilds.terrain(self.deal.country.at(self.state.at));
        let position = if self.is_home() { String::new() } else { format!(", {}", self.position()) };
        let (place, scenery) = (Tone::Place.mark(self.place_name()), Tone::Scenery.mark(&terrain.description));
        let mut blocks = vec![Block::prose(format!("{place}{position}. {scenery}"))];
        blocks.extend(self.hamlet_here().map(|hamlet| Block::prose(self.tell_wares(hamlet))));
        blocks.extend(self.foe().map(|keeper| {
            Block::prose(format!("{} is here, with its map. `odds` is free.", capital(&self.the_beast(keeper))))
        }));
        match self.local_map().filter(|_| !self.is_home()) {
            Some(map) => blocks.extend(self.tell_search(map)),
            None => blocks.extend(self.held().next().map(|_| self.list_maps())),
        }
        blocks.push(Block::prose(self.tell_time()));
        blocks
    }

    /// "480 points, weight 3"
    fn tell_prize(&self, map: usize) -> String {
        format!("{}, weight {}", Tone::Gold.mark(figure(self.worth(map) as usize, "point")), self.weight(map))
    }

    pub(in crate::quests::wilds::rogue) fn list_maps(&self) -> Block {
        let goals: Vec<Goal> = self.held().map(|map| Goal::In(self.deal.maps[map].part)).collect();
        let row = |(map, hours): (usize, i64)| {
            let part = self.deal.maps[map].part;
            let is_here = part.contains(self.state.at) && !self.is_home();
            let far = if is_here { "where you are now".to_owned() } else { format!("{} off", duration(hours)) };
            (Tone::Noun.mark(self.mark(map)), format!("{}, {far}; {}", part.told(), self.tell_prize(map)))
        };
        Block::list(self.held().zip(self.hours_to(&goals)).map(row))
    }

    pub(super) fn the_treasures(&self, maps: impl Iterator<Item = usize>) -> String {
        the_list(&maps.map(|map| Tone::Gold.mark(self.treasure_name(map))).collect::<Vec<_>>(), "and")
    }

    fn tell_pack(&self) -> Vec<Block> {
        let state = &self.state;
        let mut blocks = match self.held().count() {
            0 => vec![Block::prose("You have no maps.")],
            _ => vec![Block::prose("Your maps, each by its way from Moonhaven:"), self.list_maps()],
        };
        let (carried, home) = (state.maps_that_are(Stage::Carried), state.maps_that_are(Stage::Home));
        let slowness = self.dials.burden * self.load();
        let burden = if slowness == 0 { String::new() } else { format!(", and walks take {slowness}% longer") };
        let extras = self.leg.is_none().then(|| {
            format!(" A fourth treasure adds {}, a fifth {}, and so on.", self.dials.extra, 2 * self.dials.extra)
        });
        let lines = [
            (state.count(Stage::Carried) > 0).then(|| format!("You carry {}{burden}.", self.the_treasures(carried))),
            (state.count(Stage::Home) > 0).then(|| format!("Safe at home: {}.", self.the_treasures(home))),
            Some(format!(
                "You have {}{}. {}",
                if self.leg.is_some() { String::new() } else { format!("{} hp and ", state.hp) },
                count_or_none(self.coins() as usize, "coin", "coins"),
                if self.is_home() { self.tell_season() } else { self.tell_snow() }
            )),
            (!self.is_home()).then(|| self.tell_margin()),
            self.score_for_stopping().map(|score| format!("Going home to retire would score {score}.")),
            Some(Tone::Aside.mark(format!(
                "A win scores {}, and {} for each day to spare.{}",
                self.dials.prize,
                self.dials.early,
                extras.unwrap_or_default()
            ))),
        ];
        blocks.extend(lines.into_iter().flatten().map(Block::prose));
        blocks
    }

    fn tell_legend(&self) -> Vec<Block> {
        let time = |ground| {
            let tenths = (self.costs.minutes(ground)? + 3) / 6;
            Some(if tenths % 10 == 0 {
                figure(tenths as usize / 10, "hour")
            } else {
                format!("{}.{} hours", tenths / 10, tenths % 10)
            })
        };
        vec![self.wilds.legend(time), Block::aside("A diagonal step takes two fifths longer.")]
    }

    fn tell_beasts(&self) -> Vec<Block> {
        let goals: Vec<Goal> = self.keepers().map(|keeper| Goal::At(self.deal.keepers[keeper].at)).collect();
        if goals.is_empty() {
            return vec![Block::prose("No beast in the country has a map left.")];
        }
        let row = |(nth, hours): (usize, i64)| {
            let keeper = &self.deal.keepers[nth];
            let way = self.lie_of(keeper.at).bearing.filter(|_| self.foe() != Some(nth));
            let way = way.map_or("here".to_owned(), |way| format!("{} {}", duration(hours), way.name()));
            let (points, part) = (Tone::Gold.mark(self.worth(keeper.map).to_string()), self.deal.maps[keeper.map].part);
            (Tone::Danger.mark(self.beast_name(nth)), format!("{} hp, {way}; {points}, {}", keeper.hp, part.told()))
        };
        vec![
            Block::prose(
                "Each beast's strength and the way to it; then its treasure's points, and where that lies from Moonhaven:",
            ),
            Block::list(self.keepers().zip(self.hours_to(&goals)).map(row)),
            Block::aside(&format!("You have {} hp. `hunt` one by its name, or ask its `odds` first.", self.state.hp)),
        ]
    }

    fn tell_beast(&self, kind: usize) -> String {
        let beast = &self.wilds.beasts[kind];
        let name = Tone::Danger.mark(capital(&beast.name));
        let Some(keeper) = self.keepers().map(|nth| &self.deal.keepers[nth]).find(|keeper| keeper.kind == kind) else {
            return format!("{name}. {} None has a map now.", beast.description);
        };
        format!(
            "{name}, {} hp. {} It lairs {}. Its map leads {}, to {}: {}.",
            keeper.hp,
            beast.description,
            whereabouts(keeper.at),
            self.deal.maps[keeper.map].part.told(),
            self.the_treasures([keeper.map].into_iter()),
            self.tell_prize(keeper.map)
        )
    }

    fn tell_treasure(&self, kind: usize) -> String {
        let treasure = &self.wilds.treasures[kind];
        let Some(map) = self.deal.maps.iter().position(|map| map.treasure == kind) else {
            return format!("No map in the country leads to the {}.", treasure.name);
        };
        let whose = self.keepers().find(|&keeper| self.deal.keepers[keeper].map == map);
        let news = match (self.state.maps[map], whose) {
            (_, Some(keeper)) => format!("{} has its map.", capital(&self.the_beast(keeper))),
            (Stage::Held, _) => format!("The {} leads to it.", self.marked_map(map)),
            _ => treasure.description.clone(),
        };
        format!("{}: {}. {news}", capital(&treasure.name), self.tell_prize(map))
    }

    fn tell_price(&self) -> String {
        let price = if self.dials.price == 0 {
            "nothing".to_owned()
        } else {
            count(self.dials.price as usize, "coin", "coins")
        };
        format!("A rumour costs {price}, and you have {}.", count_or_none(self.coins() as usize, "coin", "coins"))
    }

    pub(super) fn tell_wares(&self, hamlet: usize) -> String {
        let maps = self.held().filter(|&map| self.has_rumour(hamlet, map));
        let commands: Vec<String> = maps.map(|map| format!("`ask {}`", self.mark(map))).collect();
        if commands.is_empty() {
            return "Nobody at its pump has news of your maps.".to_owned();
        }
        format!("At its pump you can {}. {}", list(&commands, "or"), self.tell_price())
    }

    pub(super) fn tell_hamlets(&self, map: Option<usize>) -> Vec<Block> {
        let mut hamlets = self.useful_hamlets();
        hamlets.retain(|&hamlet| map.is_none_or(|map| self.has_rumour(hamlet, map)));
        hamlets.truncate(HAMLETS_TOLD);
        if hamlets.is_empty() {
            let maps = map.map_or("your maps".to_owned(), |map| format!("the {}", self.marked_map(map)));
            return vec![Block::prose(format!("No hamlet has anything to add about {maps}."))];
        }
        let row = |(&hamlet, (name, way)): (&usize, (String, String))| {
            let maps: Vec<&str> =
                self.held().filter(|&map| self.has_rumour(hamlet, map)).map(|map| self.mark(map)).collect();
            (name, format!("{way}; knows the {} {}", list(&maps, "and"), agree(maps.len(), "map", "maps")))
        };
        let left = count(self.dials.gossip as usize, "place", "places");
        let terms = format!(
            "{} The first about a map narrows it to {left}. A winner's coins score {} each.",
            self.tell_price(),
            self.dials.coin
        );
        let rows = Block::list(hamlets.iter().zip(self.ways_to_places(&hamlets)).map(row));
        vec![Block::prose("For a rumour, `go to` a hamlet and `ask` there:"), rows, Block::aside(&terms)]
    }

    pub(super) fn the_beast(&self, keeper: usize) -> String {
        format!("the {}", Tone::Danger.mark(self.beast_name(keeper)))
    }

    pub(in crate::quests::wilds::rogue) fn bout(&self, keeper: usize) -> Bout {
        Bout {
            foe: self.the_beast(keeper),
            on: String::new(),
            monster: self.deal.keepers[keeper].hp,
            hp: self.state.hp,
        }
    }

    pub(super) fn winnings(&self, wager: Wager) -> String {
        format!("{}, and takes {}", Tone::Gold.mark("its map"), duration(fight_hours(wager, &self.dials)))
    }

    /// Short enough for one row of the log.
    pub(in crate::quests::wilds::rogue) fn terms(&self, wager: Wager) -> String {
        let time = duration(fight_hours(wager, &self.dials));
        match wager.growth() {
            0 => format!("sure win, {time}"),
            growth if growth < 0 => format!("sure win, {time}, but {growth} hp"),
            growth => format!("{}, {time}: {growth:+} hp, or {}", wager.percent(), wager.risk()),
        }
    }

    pub(super) fn tell_odds(&self, keeper: usize) -> Reply {
        let mut reply = self.bout(keeper).odds(|wager| self.terms(wager));
        let stalk = if self.dials.stalk > 0 { " Surer stakes take longer." } else { "" };
        reply.blocks.push(Block::aside(&format!("Any win gets its map.{stalk}")));
        // A bare stake answers the odds only of a beast that is at hand.
        reply.question = reply.question.filter(|_| self.foe() == Some(keeper));
        reply
    }
}
