//! Maps and the land, shown in pictures or told in words. Neither ever gives a figure for how well they match.

use crate::engine::text::{Block, Tone, capital, figure};
use crate::quests::wilds::WildsGame;
use crate::quests::wilds::land::{GROUNDS, Ground, Map, REACH, SIGHT, Square, nearest};
use crate::quests::wilds::tables::MAP_WEIGHT;
use crate::quests::wilds::words::Manner;

pub(crate) const CLOSENESS: [&str; 3] =
    ["You are getting close.", "You are some way off.", "You are not at all close."];

/// "0.10"
pub(crate) fn weight(hundredths: i64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

impl WildsGame {
    pub(crate) fn called(&self, ground: Ground) -> &str {
        self.wilds.called(ground)
    }

    /// The nearest square of each kind of landmark, as the way to it. The rarest kinds come first.
    pub(crate) fn landmarks(&self, from: Square, radius: i32) -> Vec<(Ground, Square)> {
        let mut present = [false; GROUNDS.len()];
        from.around(radius).for_each(|square| present[self.country.at(square) as usize] = true);
        let kinds = GROUNDS.iter().rev().map(|&(_, ground)| ground);
        let way = |ground| Some((ground, nearest(from, radius, |square| self.country.at(square) == ground)? - from));
        kinds.filter(|&ground| ground.is_landmark() && present[ground as usize]).filter_map(way).collect()
    }

    /// "Nearest to you: bridge, 3 north and 2 east; road, 1 west."
    pub(crate) fn tell_landmarks(&self, lead: &str, from: Square, radius: i32) -> Option<String> {
        self.tell_ways(lead, self.landmarks(from, radius))
    }

    fn tell_ways(&self, lead: &str, landmarks: Vec<(Ground, Square)>) -> Option<String> {
        let elsewhere = landmarks.into_iter().filter(|&(_, way)| way != Square::HOME);
        let told: Vec<String> = elsewhere
            .map(|(ground, way)| format!("{}, {}", Tone::Noun.mark(self.called(ground)), way.told()))
            .collect();
        (!told.is_empty()).then(|| format!("{lead}: {}.", told.join("; ")))
    }

    pub(crate) fn tell_survey(&self) -> Vec<Block> {
        let mut blocks = vec![
            Block::prose(format!("You take your bearings, {}.", self.position())),
            Block::list(self.wilds.survey(&self.country, self.state.at)),
        ];
        blocks.extend(self.tell_landmarks("Nearest to you", self.state.at, SIGHT).map(Block::prose));
        blocks
    }

    /// "about 40 north and 15 west of Moonhaven, give or take 10 squares"
    pub(crate) fn district(map: Map) -> String {
        let middle =
            if map.district.middle == Square::HOME { "0 north".to_owned() } else { map.district.middle.told() };
        format!("about {middle} of Moonhaven, give or take {}", figure(map.district.slack as usize, "square"))
    }

    pub(crate) fn tell_map(&self, map: Map, manner: Manner) -> Vec<Block> {
        let heading = Block::prose(format!(
            "The {} shows a spot {}. Difficulty {} out of 100. {} Weight {}.",
            Tone::Noun.mark(map.name()),
            Self::district(map),
            map.rating,
            CLOSENESS[map.band(self.state.at)],
            weight(MAP_WEIGHT)
        ));
        let mut words = vec![
            Block::prose("From the spot, the first change on each bearing:"),
            Block::list(self.wilds.survey(&self.country, map.spot)),
        ];
        words.extend(self.tell_landmarks("Nearest to the spot", map.spot, REACH).map(Block::prose));
        match manner {
            Manner::Aloud => [vec![heading], words].concat(),
            Manner::Either => vec![heading, self.wilds.picture(&self.country, &[map.spot], REACH, words)],
            Manner::Drawn => vec![heading, self.wilds.picture(&self.country, &[map.spot], REACH, Vec::new())],
        }
    }

    pub(crate) fn tell_comparison(&self, map: Map, manner: Manner) -> Vec<Block> {
        let rows =
            self.wilds.survey(&self.country, map.spot).into_iter().zip(self.wilds.survey(&self.country, self.state.at));
        let mut words = vec![Block::list(rows.map(|((way, there), (_, here))| {
            (way, if there == here { format!("both, {here}") } else { format!("map, {there}; here, {here}") })
        }))];
        let (there, mut here) = (self.landmarks(map.spot, REACH), self.landmarks(self.state.at, SIGHT));
        here.retain(|(ground, _)| there.iter().any(|(shown, _)| shown == ground));
        words.extend(
            [self.tell_ways("Nearest to the spot", there), self.tell_ways("Nearest to you", here)]
                .into_iter()
                .flatten()
                .map(Block::prose),
        );
        let (name, both) = (Tone::Noun.mark(map.name()), [map.spot, self.state.at]);
        match manner {
            Manner::Aloud => {
                [vec![Block::prose(format!("The {name}, and the land {}:", self.position()))], words].concat()
            }
            Manner::Either => {
                vec![
                    Block::prose(format!("The {name}, then the land around you:")),
                    self.wilds.picture(&self.country, &both, REACH, words),
                ]
            }
            Manner::Drawn => vec![
                Block::prose(format!("Left, the {name}. Right, you, {}.", self.position())),
                self.wilds.picture(&self.country, &both, REACH, Vec::new()),
            ],
        }
    }

    pub(crate) fn tell_scan(&self) -> Vec<Block> {
        vec![
            Block::prose(format!("You are the cross, {}. North is up.", self.position())),
            self.wilds.picture(&self.country, &[self.state.at], SIGHT, Vec::new()),
        ]
    }

    pub(crate) fn tell_legend(&self) -> Vec<Block> {
        vec![self.wilds.legend(|ground| Some(figure(self.wilds.terrain(ground).hours? as usize, "hour")))]
    }

    /// "12 north and 3 east of Moonhaven"
    pub(crate) fn position(&self) -> String {
        match self.state.at {
            Square::HOME => "in the middle of Moonhaven".to_owned(),
            at => format!("{} of Moonhaven", at.told()),
        }
    }

    pub(crate) fn place_name(&self) -> String {
        if self.is_home() { "Moonhaven".to_owned() } else { capital(self.called(self.country.at(self.state.at))) }
    }
}
