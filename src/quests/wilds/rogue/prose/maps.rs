//! A map, a place, and the two side by side. Nothing here says whether they match.

use super::duration;
use crate::engine::text::{Block, Tone, a, agree, capital, figure, list, number};
use crate::quests::wilds::land::{Ground, REACH, Square};
use crate::quests::wilds::rogue::Expedition;
use crate::quests::wilds::rogue::clues::{Edge, Sign, Way, line};
use crate::quests::wilds::rogue::knowledge::Side;
use crate::quests::wilds::rogue::part::whereabouts;
use crate::quests::wilds::rogue::rules::CLIMB_SIGHT;
use crate::quests::wilds::rogue::travel::Goal;
use crate::quests::wilds::words::Manner;

/// So many sides of unseen ground are named.
const SIDES_TOLD: usize = 3;
/// Above a comparison, there is room to name so many other places.
const OTHERS_TOLD: usize = 2;

/// What one such landmark is called, and several.
pub(super) fn kind_of(landmark: Ground) -> [&'static str; 2] {
    match landmark {
        Ground::Bridge => ["bridge", "bridges"],
        Ground::Stones => ["ring of stones", "rings of stones"],
        Ground::Hamlet => ["hamlet", "hamlets"],
        _ => ["ruin", "ruins"],
    }
}

impl Expedition {
    pub(super) fn marked_map(&self, map: usize) -> String {
        Tone::Noun.mark(self.map_name(map))
    }

    pub(super) fn marked_place(&self, place: usize) -> String {
        let place = &self.deal.places[place];
        if place.ground == Ground::Hamlet { Tone::Place } else { Tone::Noun }.mark(&place.name)
    }

    /// "one of four bridges"
    pub(super) fn one_of(&self, map: usize) -> String {
        let [one, many] = kind_of(self.deal.landmark(map).ground);
        match self.deal.maps[map].places.len() {
            1 => format!("the only {one}"),
            places => format!("one of {} {many}", number(places)),
        }
    }

    fn ground_name(&self, ground: Ground) -> &str {
        if ground.is_sea() { "the sea" } else { self.wilds.called(ground) }
    }

    /// What to look for in a map's part.
    fn tell_part(&self, map: usize) -> String {
        let grounds: Vec<&str> =
            self.deal.landmark(map).signs.iter().map(|sign| self.ground_name(sign.ground)).collect();
        let (name, near) = (self.marked_map(map), list(&grounds, "and"));
        format!("The {name} shows {}, near {near}.{}", self.one_of(map), self.tell_neighbour(map))
    }

    /// Empty, or a sentence with a space before it.
    fn tell_neighbour(&self, map: usize) -> String {
        let [landmark, _] = kind_of(self.deal.landmark(map).ground);
        let note = |way: Way| format!(" Its nearest fellow {landmark} lies {} of it.", way.name());
        self.deal.way_to_neighbour(map).map(note).unwrap_or_default()
    }

    /// Each place's name, and the way to it: "Crook Bridge" and "near hills, 14 hours east".
    pub(super) fn ways_to_places(&self, places: &[usize]) -> Vec<(String, String)> {
        let goals: Vec<Goal> = places.iter().map(|&place| Goal::At(self.deal.places[place].at)).collect();
        let told = |(&place, hours): (&usize, i64)| {
            let glimpse = self.glimpse(place).filter(|_| !self.has_visited(place));
            let near = glimpse.map(|ground| format!("near {}, ", self.ground_name(ground))).unwrap_or_default();
            let way = self.lie_of(self.deal.places[place].at).bearing;
            (
                self.marked_place(place),
                way.map_or("here".to_owned(), |way| format!("{near}{} {}", duration(hours), way.name())),
            )
        };
        places.iter().zip(self.hours_to(&goals)).map(told).collect()
    }

    /// The suspects that have not been visited, with the way to each.
    pub(super) fn ways_to_untried(&self, map: usize) -> Vec<(String, String)> {
        let mut untried = self.suspects(map);
        untried.retain(|&place| !self.has_visited(place));
        self.ways_to_places(&untried)
    }

    fn unsighted(&self, map: usize) -> usize {
        self.places_left(map).len() - self.suspects(map).len()
    }

    /// For a comparison, which has no room for a list.
    pub(super) fn tell_others(&self, map: usize) -> Option<String> {
        let mut others: Vec<String> =
            self.ways_to_untried(map).into_iter().map(|(name, way)| format!("{name}, {way}")).collect();
        if others.len() > OTHERS_TOLD {
            let more = others.split_off(OTHERS_TOLD - 1).len();
            others.push(format!("`view` lists {} more", number(more)));
        }
        let (unsighted, [one, many]) = (self.unsighted(map), kind_of(self.deal.landmark(map).ground));
        let sentences = [
            (!others.is_empty()).then(|| format!("Untried: {}.", others.join("; "))),
            (unsighted > 0).then(|| {
                let are = agree(unsighted, "is", "are");
                format!("{} more {} {are} out of sight.", capital(&number(unsighted)), agree(unsighted, one, many))
            }),
        ];
        Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|told| !told.is_empty())
    }

    /// Each way to look for a map's other suspects, with its time and what it would show.
    fn ways_to_look(&self, map: usize) -> Vec<(String, String)> {
        let mut sides = if self.local_map() == Some(map) { self.unseen_sides(map) } else { Vec::new() };
        sides.truncate(SIDES_TOLD);
        let paths = self.ways_to(&sides.iter().map(|side| Goal::At(side.middle)).collect::<Vec<_>>());
        let walk = |(side, path): (&Side, &Vec<Square>)| {
            let (time, share) = (duration(self.hours_for(path)), self.share_shown(map, path, self.dials.sight));
            (format!("`seek {}`", side.way.name()), format!("{share}%, in up to {time}"))
        };
        let climb = match self.share_shown(map, &[self.state.at], CLIMB_SIGHT * self.dials.sight) {
            share if share == 0 || sides.is_empty() => None,
            share => Some(("`climb`".to_owned(), format!("{share}%, in {}", duration(self.dials.climb)))),
        };
        sides.iter().zip(&paths).map(walk).chain(climb).collect()
    }

    /// The suspects that are not known yet, and the ways to look for them.
    fn tell_unseen(&self, map: usize) -> Vec<Block> {
        let missing = match self.unsighted(map) {
            0 => return Vec::new(),
            _ if self.places_left(map).len() == 1 => "It is not in sight yet.".to_owned(),
            _ if self.suspects(map).is_empty() => "None is in sight yet.".to_owned(),
            more => format!("{} more {} still to be sighted.", capital(&number(more)), agree(more, "is", "are")),
        };
        let ways = Some(self.ways_to_look(map)).filter(|ways| !ways.is_empty());
        let lead = if ways.is_some() { " Of the ground that is unseen, each of these would show:" } else { "" };
        [Block::prose(missing + lead)].into_iter().chain(ways.map(Block::list)).collect()
    }

    /// What to look for in a map's part, and all that is left to do there.
    pub(super) fn tell_search(&self, map: usize) -> Vec<Block> {
        let suspects = self.suspects(map).into_iter();
        let tried: Vec<String> =
            suspects.filter(|&place| self.has_visited(place)).map(|it| self.marked_place(it)).collect();
        let tried =
            if tried.is_empty() { String::new() } else { format!(" You have been to {}.", list(&tried, "and")) };
        let untried = Some(self.ways_to_untried(map)).filter(|rows| !rows.is_empty()).map(Block::list);
        [Block::prose(self.tell_part(map) + &tried)].into_iter().chain(untried).chain(self.tell_unseen(map)).collect()
    }

    fn tell_signs(&self, signs: &[Sign]) -> String {
        let name = |sign: &Sign| self.ground_name(sign.ground);
        let aside = |sign: &Sign| Some(format!("{} to the {}", name(sign), sign.way?.name()));
        let close: Vec<&str> = signs.iter().filter(|sign| sign.way.is_none()).map(name).collect();
        let close = (!close.is_empty()).then(|| format!("{} close by", list(&close, "and")));
        close.into_iter().chain(signs.iter().filter_map(aside)).collect::<Vec<_>>().join("; ")
    }

    fn tell_map_signs(&self, map: usize) -> String {
        let landmark = self.deal.landmark(map);
        format!("The map has {}, with {}.", a(kind_of(landmark.ground)[0]), self.tell_signs(&landmark.signs))
    }

    fn tell_cross(&self, map: usize) -> String {
        let (cross, [landmark, _]) = (self.deal.maps[map].cross, kind_of(self.deal.landmark(map).ground));
        let side = if cross.edge == Edge::Before { "before" } else { "after" };
        let [ground, other] = [cross.ground, cross.other].map(|ground| self.wilds.called(ground));
        format!(
            "The cross is due {} of the {landmark}, on the nearest square of {ground} that comes just {side} {other}.",
            cross.way.name()
        )
    }

    /// "Due northeast of it: forest at 1 to 3; river at 4; grass at 5 and 6."
    fn tell_line(&self, place: usize, way: Way) -> String {
        let squares: Vec<(usize, Ground)> =
            (1..).zip(line(&self.deal.country, self.deal.places[place].at, way)).collect();
        let run = |run: &[(usize, Ground)]| {
            let ((first, ground), last) = (run[0], run[0].0 + run.len() - 1);
            let steps = match run.len() {
                1 => first.to_string(),
                2 => format!("{first} and {last}"),
                _ => format!("{first} to {last}"),
            };
            format!("{} at {steps}", self.wilds.called(ground))
        };
        let runs: Vec<String> = squares.chunk_by(|one, next| one.1 == next.1).map(run).collect();
        format!("Due {} of it: {}.", way.name(), runs.join("; "))
    }

    /// What a visitor saw, with the line of each map that the place might be on.
    fn tell_surroundings(&self, place: usize) -> String {
        let maps = self.held().filter(|&map| self.deal.maps[map].places.contains(&place));
        let lines = maps.map(|map| format!(" {}", self.tell_line(place, self.deal.maps[map].cross.way)));
        format!(
            "{} has {}.{}",
            self.marked_place(place),
            self.tell_signs(&self.deal.places[place].signs),
            lines.collect::<String>()
        )
    }

    pub(super) fn tell_place(&self, place: usize) -> String {
        let way: String =
            self.ways_to_places(&[place]).into_iter().map(|(name, way)| format!("{name}: {way}")).collect();
        let more = match self.deal.places[place].ground {
            Ground::Hamlet => self.tell_wares(place),
            _ if self.has_visited(place) => self.tell_surroundings(place),
            _ => "You have not been there.".to_owned(),
        };
        format!("{way}. It is {}. {more}", whereabouts(self.deal.places[place].at))
    }

    /// `words` are given in place of the picture, in line mode or if they were asked for.
    fn drawn_or_told(&self, lead: String, map: usize, beside: bool, words: Vec<String>, manner: Manner) -> Vec<Block> {
        let middles = [self.deal.maps[map].spot, self.state.at];
        let picture = |words| self.wilds.picture(&self.deal.country, &middles[..1 + usize::from(beside)], REACH, words);
        let words: Vec<Block> = words.into_iter().map(Block::prose).collect();
        let shown = match manner {
            Manner::Aloud => words,
            Manner::Either => vec![picture(words)],
            Manner::Drawn => vec![picture(Vec::new())],
        };
        [vec![Block::prose(lead)], shown].concat()
    }

    pub(super) fn tell_map(&self, map: usize, manner: Manner) -> Vec<Block> {
        let symbol = &self.wilds.terrain(self.deal.landmark(map).ground).paint.symbol;
        let symbol = if manner == Manner::Aloud { String::new() } else { format!(" ({symbol})") };
        let lead = format!(
            "The {} shows {}{symbol} somewhere {} of Moonhaven.{} You are {}.",
            self.marked_map(map),
            self.one_of(map),
            self.deal.maps[map].part.told(),
            self.tell_neighbour(map),
            self.closeness(map),
        );
        self.drawn_or_told(lead, map, false, vec![self.tell_map_signs(map), self.tell_cross(map)], manner)
    }

    /// Where the player stands from the nearest suspect, and what is underfoot.
    fn tell_footing(&self, map: usize, place: usize) -> String {
        let (lie, way) = (self.lie_of(self.deal.places[place].at), self.deal.maps[map].cross.way);
        let from = lie.bearing.map_or("", |bearing| bearing.opposite().name());
        let ground = |steps: i32| self.wilds.called(self.deal.country.at(self.state.at + way.step() * steps));
        let position = match lie.due {
            true => format!("{} due {from} of", figure(lie.distance as usize, "square")),
            false => format!("roughly {from} of"),
        };
        format!(
            "You are {position} {}, on {}, with {} one step {} and {} one step {}.",
            self.marked_place(place),
            ground(0),
            ground(1),
            way.name(),
            ground(-1),
            way.opposite().name()
        )
    }

    pub(super) fn tell_comparison(&self, map: usize, manner: Manner) -> Vec<Block> {
        let [landmark, _] = kind_of(self.deal.landmark(map).ground);
        let nearest =
            self.suspects(map).first().map(|&place| (place, self.lie_of(self.deal.places[place].at).distance));
        let words = match nearest {
            Some((place, 0)) => {
                vec![format!("{} {}", self.tell_map_signs(map), self.tell_cross(map)), self.tell_surroundings(place)]
            }
            Some((place, ..=REACH)) => vec![self.tell_cross(map), self.tell_footing(map, place)],
            _ => vec![self.tell_map_signs(map), format!("You are at no {landmark} that it could be.")],
        };
        let lead = format!("The {}, and the land here:", self.marked_map(map));
        self.drawn_or_told(lead, map, true, words, manner)
    }
}
