//! What happened.

use super::duration;
use super::maps::kind_of;
use crate::engine::play::Dice;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, a, capital, count, figure, list, number};
use crate::quests::compass::COMPASS;
use crate::quests::wager::Wager;
use crate::quests::wilds::dice;
use crate::quests::wilds::land::{Ground, Square};
use crate::quests::wilds::prose::events::EMPTY_HOLES;
use crate::quests::wilds::rogue::Expedition;
use crate::quests::wilds::rogue::deal::MAPS_IN_HAND;
use crate::quests::wilds::rogue::ending::extras;
use crate::quests::wilds::rogue::part::Part;
use crate::quests::wilds::rogue::rules::{Errand, Event, fight_hours};
use crate::quests::wilds::rogue::state::{Fate, Rumour, Stage};
use crate::quests::wilds::rogue::travel::DAY;
use crate::quests::wilds::words::Manner;

/// With no more than this to spare, every reply says how far it is to home.
const TIGHT: i64 = 4 * DAY;

const FIRST_ADVICE: &str =
    "If the land matches, work out the steps to the cross, walk them, as in `go ne 4`, and `dig`.";
const GOSSIPS: [&str; 8] = [
    "The carrier turns your map the right way up.",
    "A girl with a goose under her arm has one look.",
    "The oldest man in the place is woken specially.",
    "The mole-catcher has been under most of the county.",
    "Two sisters disagree about everything but this.",
    "The midwife has walked there in the dark.",
    "A poacher knows it, and would rather not say how.",
    "The smith's boy has been told never to play there.",
];
const CLIMBS: [&str; 5] = [
    "You find the tallest tree for miles, and go up it.",
    "You scramble up a crag, and share it with a crow.",
    "You find a knoll, and then a higher one behind it.",
    "You go up a dead pine, a branch at a time.",
    "You toil up the nearest rise, and wait for the haze to lift.",
];

impl Expedition {
    pub(in crate::quests::wilds::rogue) fn tell_events(&self, events: &[Event]) -> Reply {
        let (to_compare, is_at_a_place) = (self.map_to_compare(events), self.place_here().is_some());
        // A comparison names the places that are left, and so any that have just been sighted.
        let is_at_a_suspect = is_at_a_place && to_compare.is_some();
        let told = events.iter().filter(|event| !(is_at_a_suspect && matches!(event, Event::Sighted(_))));
        let sentences: Vec<String> = told.filter_map(|event| self.sentence(event)).collect();
        let mut reply = Reply { acted: true, ..Reply::say(sentences.join(" ")) };
        // The rest of a chain was planned from somewhere that the player did not get to, or for more hit points.
        let upsets = |event: &Event| {
            matches!(event, Event::Fought { won: false, .. } | Event::Walked { errand: Errand::Stride(Some(_)), .. })
        };
        reply.surprise = events.iter().any(upsets);
        if self.state.fate.is_some() {
            return reply;
        }
        let spare = self.state.season * DAY - self.state.hours - self.hours_home(self.state.at);
        let wants_margin = !self.is_home() && (spare <= TIGHT || matches!(events, [Event::DugUp(_)]));
        let margin = wants_margin.then(|| Block::prose(self.tell_margin()));
        if let Some(map) = to_compare {
            let mut lead = sentences;
            let is_the_first = self.state.visited.len() == 1
                && self.state.count(Stage::Held) == MAPS_IN_HAND.min(self.deal.maps.len());
            let advice = || is_the_first.then(|| Tone::Aside.mark(FIRST_ADVICE));
            lead.extend(is_at_a_place.then(|| self.tell_others(map).or_else(advice)).flatten());
            reply.blocks = [Block::prose(lead.join(" "))].into_iter().chain(margin).collect();
            reply.blocks.extend(self.tell_comparison(map, Manner::Either));
            return reply;
        }
        reply.blocks.extend(self.what_next(events));
        reply.blocks.extend(margin);
        if let Some(keeper) = self.foe().filter(|_| !matches!(events[0], Event::Climbed | Event::DugNothing)) {
            reply.append(self.tell_odds(keeper));
        }
        reply
    }

    /// A walk ends with a comparison at a suspect, and after a few steps from one.
    fn map_to_compare(&self, events: &[Event]) -> Option<usize> {
        let Event::Walked { errand, .. } = events.first()? else { return None };
        let (map, place) = self.suspect_at_hand()?;
        (self.place_here() == Some(place) || matches!(errand, Errand::Stride(_))).then_some(map)
    }

    /// What there is to choose from now.
    fn what_next(&self, events: &[Event]) -> Vec<Block> {
        let sighted = |map: usize| {
            let is_new = |event: &Event| matches!(event, Event::Sighted(places) if places.iter().any(|place| self.places_left(map).contains(place)));
            events.iter().any(is_new)
        };
        match events[0] {
            Event::TookKit(_) => self.tell_briefing(),
            Event::Heard(Rumour { map, .. }) => vec![Block::list(self.ways_to_places(&self.suspects(map)))],
            Event::DugUp(_) => self.tell_choices(),
            Event::Walked { .. } if self.is_home() => self.tell_choices(),
            Event::Walked { errand: Errand::Hunt(_), .. } => Vec::new(),
            Event::Walked { .. } | Event::Climbed => {
                let maps = self
                    .held()
                    .filter(|&map| sighted(map) || (self.local_map() == Some(map) && self.map_in_hand() == Some(map)));
                let wares = self.hamlet_here().map(|hamlet| Block::prose(self.tell_wares(hamlet)));
                maps.flat_map(|map| self.tell_search(map)).chain(wares).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The maps that are left, or what there is instead.
    fn tell_choices(&self) -> Vec<Block> {
        let dug = self.state.count(Stage::Home) + self.state.count(Stage::Carried);
        let (has_maps, has_beasts) = (self.held().next().is_some(), self.keepers().next().is_some());
        let score = self.score_for_stopping();
        let stop = match score {
            Some(score) if self.leg.is_some() => format!("`go home`, and the job scores {score}."),
            Some(score) if self.is_home() => format!("`retire` wins now, with {score}."),
            Some(score) => format!("`go home` and retire, and you win with {score}."),
            None => "That is enough to win, if you can `go home` before the snow.".to_owned(),
        };
        let bonus = extras(dug + 1, &self.dials) - extras(dug, &self.dials);
        let standing = match dug >= self.quota() {
            true if bonus > 0 && (has_maps || has_beasts) && self.days_left() > 0 => {
                let more = if has_beasts { " `beasts` have more maps." } else { "" };
                Some(format!("{stop} Another would score {bonus} on top of its worth.{more}"))
            }
            true => Some(stop),
            false => (dug + self.held().count() < self.quota())
                .then(|| "You will need a map from one of the `beasts`.".to_owned()),
        };
        has_maps.then(|| self.list_maps()).into_iter().chain(standing.map(Block::prose)).collect()
    }

    fn walked(&self, path: &[Square], errand: Errand, hours: i64) -> String {
        let country = &self.deal.country;
        let open: Vec<Square> = path.iter().copied().filter(|&square| country.at(square) < Ground::Bridge).collect();
        let (time, over) = (duration(hours), self.wilds.crossed(country, if open.is_empty() { path } else { &open }));
        let from = Part::of(self.state.came_from);
        let now = match self.place_here() {
            _ if self.is_home() => format!(" You are in {}.", Tone::Place.mark("Moonhaven")),
            Some(place) => format!(" You are at {}.", self.marked_place(place)),
            None if !from.contains(self.state.at) => format!(" You are {}.", self.position()),
            None => String::new(),
        };
        match errand {
            _ if self.state.fate.is_some() => format!("You walk for {time}, under a sky like a slate."),
            Errand::Stride(None) | Errand::Visit(None) => format!("You walk over {over}, for {time}.{now}"),
            Errand::Stride(Some(sea)) => format!("After {time}, the sea bars the way {}.{now}", COMPASS[sea].0),
            Errand::Along(line) => format!("You follow the {} for {time}.{now}", line.name()),
            Errand::Visit(Some(place)) => format!("After {time}, you reach {}.", self.marked_place(place)),
            Errand::Home => format!("After {time} of {over}, you are in {}.", Tone::Place.mark("Moonhaven")),
            Errand::Seek(_) => {
                format!("After {time} of {over}, you are {}.", self.position())
            }
            Errand::Search(_, way) => format!("You cast about to the {}, over {over}, for {time}.{now}", way.name()),
            Errand::Hunt(keeper) => {
                let description = &self.wilds.beasts[self.deal.keepers[keeper].kind].description;
                format!("After {time}, you find {}. {description}", self.the_beast(keeper)).trim_end().to_owned()
            }
        }
    }

    fn heard(&self, map: usize) -> String {
        let names: Vec<String> = self.suspects(map).into_iter().map(|place| self.marked_place(place)).collect();
        let verdict = match &names[..] {
            [only] => format!("It is {only}, and no other {}.", kind_of(self.deal.landmark(map).ground)[0]),
            _ => format!("It is {}.", list(&names, "or")),
        };
        let first_hamlet = self.state.rumours.first().map_or(0, |rumour| rumour.hamlet);
        format!("{} {verdict}", GOSSIPS[(first_hamlet + self.state.rumours.len()) % GOSSIPS.len()])
    }

    fn fought(&self, keeper: usize, wager: Wager, won: bool) -> String {
        let (beast, hp, map) = (self.the_beast(keeper), self.state.hp, self.deal.keepers[keeper].map);
        let time = duration(fight_hours(wager, &self.dials));
        let result = match wager.growth() {
            _ if !won && self.state.fate.is_some() => {
                return format!(
                    "You lose, and are {} by {beast}.",
                    self.wilds.beasts[self.deal.keepers[keeper].kind].fate
                );
            }
            _ if !won => {
                let mend = "A day's `rest` wins some back.";
                return format!(
                    "{} has the better of you. You lose {} hp, and have {hp} left. {mend}",
                    capital(&beast),
                    wager.stake
                );
            }
            0 => format!("You wait {time} for your moment, and {beast} never knows what happened."),
            growth if growth < 0 => format!("You flatten {beast}, and strain yourself: {growth} hp."),
            growth => format!("You beat {beast}: {growth:+} hp, which makes {hp}."),
        };
        let bounty = match self.dials.bounty * wager.monster {
            0 => String::new(),
            points => format!(" The bounty is {}.", Tone::Gold.mark(figure(points as usize, "point"))),
        };
        format!(
            "{result}{bounty} In its lair is {}. It shows {} somewhere {} of Moonhaven: `seek {}`.",
            Tone::Noun.mark(a(&self.map_name(map))),
            self.one_of(map),
            self.deal.maps[map].part.told(),
            self.mark(map)
        )
    }

    fn ended(&self, fate: Fate) -> String {
        let has_enough = self.has_enough_home();
        match fate {
            Fate::Retired if has_enough && self.leg.is_some() => "You knock the mud off the spade.".to_owned(),
            Fate::Retired if has_enough => {
                "You bank the fire, put your feet on the strongbox, and let it snow.".to_owned()
            }
            Fate::Retired => {
                "You grease the spade for the winter, and tell people that it was a walking holiday.".to_owned()
            }
            Fate::Snowed if self.is_home() => {
                "The snow comes down on Moonhaven, and the gates are shut for the year.".to_owned()
            }
            Fate::Snowed => {
                let snow = Tone::Danger.mark("The snow comes in the night, and does not stop.");
                let cache =
                    if self.state.count(Stage::Carried) > 0 { " Your treasure winters under a hedge." } else { "" };
                format!("{snow} A shepherd gets you home on a hurdle.{cache}")
            }
            Fate::Abandoned => "You light the fire with your maps, one by one.".to_owned(),
            Fate::Killed { .. } => Tone::Danger.mark("You are dead."),
        }
    }

    fn sentence(&self, event: &Event) -> Option<String> {
        Some(match event {
            Event::TookKit(kit) => format!("You take the {}'s kit.", Tone::Noun.mark(&self.draw.kit(*kit).name)),
            Event::Walked { path, .. } if path.is_empty() => return None,
            Event::Walked { path, errand, hours } => self.walked(path, *errand, *hours),
            Event::Climbed => {
                format!("{} It takes {}.", CLIMBS[self.state.turn as usize % CLIMBS.len()], duration(self.dials.climb))
            }
            Event::Sighted(places) => {
                let places = places.iter().filter(|&&place| self.place_here() != Some(place));
                let names: Vec<String> = places.map(|&place| self.marked_place(place)).collect();
                format!("You sight {}.", Some(list(&names, "and")).filter(|names| !names.is_empty())?)
            }
            Event::Banked(maps) => {
                let points: i64 = maps.iter().map(|&map| self.worth(map)).sum();
                let so_far = format!(" You have {} at home.", number(self.state.count(Stage::Home)));
                format!(
                    "{} assayer takes in {}: {}.{}",
                    if self.is_home() { "The" } else { "On your way through Moonhaven, the" },
                    self.the_treasures(maps.iter().copied()),
                    Tone::Gold.mark(figure(points as usize, "point")),
                    if self.leg.is_some() { "" } else { &so_far }
                )
            }
            Event::Mended => format!("A hot dinner in town brings you back to {} hp.", self.state.hp),
            Event::Rested(gain) => format!("You lie up for a day: {gain:+} hp, which makes {}.", self.state.hp),
            Event::DugNothing => {
                let found = Dice::new(self.luck, &[dice::HOLE, self.state.wrong_digs.into()]).pick(&EMPTY_HOLES)?;
                let holes = count(self.state.wrong_digs as usize, "empty hole", "empty holes");
                format!(
                    "You dig for {}, and find {found}. That makes {holes}. Is it the wrong square, or the wrong place?",
                    duration(self.dials.dig)
                )
            }
            Event::DugUp(map) => format!(
                "After {}, the spade rings on {}! {} That is {}, if you get it home.{}",
                duration(self.dials.dig),
                self.the_treasures([*map].into_iter()),
                self.wilds.treasures[self.deal.maps[*map].treasure].description,
                Tone::Gold.mark(figure(self.worth(*map) as usize, "point")),
                match self.dials.burden * self.load() {
                    0 => String::new(),
                    slowness => format!(" Until then, walks take {slowness}% longer."),
                }
            ),
            Event::Heard(rumour) => self.heard(rumour.map),
            Event::Fought { keeper, wager, won } => self.fought(*keeper, *wager, *won),
            Event::Ended(fate) => self.ended(*fate),
        })
    }
}
