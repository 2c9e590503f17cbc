//! Any country's terrain, drawn and named as a world file says.

use crate::engine::text::{Block, MARK, Picture, list};
use crate::quests::compass::COMPASS;
use crate::quests::wilds::land::{Country, GROUNDS, Ground, Square, Survey, TOWN};
use crate::quests::wilds::tables::Wilds;

impl Wilds {
    pub(crate) fn called(&self, ground: Ground) -> &str {
        &self.terrain(ground).name
    }

    /// For "what is pp".
    pub(crate) fn drawn_as(&self, symbol: &str) -> impl Iterator<Item = Ground> {
        let grounds = GROUNDS.iter().map(|&(_, ground)| ground);
        grounds.filter(move |&ground| self.terrain(ground).paint.symbol.eq_ignore_ascii_case(symbol))
    }

    pub(crate) fn picture(&self, country: &Country, middles: &[Square], radius: i32, words: Vec<Block>) -> Block {
        let mut shown = [false; GROUNDS.len()];
        let mut panel = |middle: Square| {
            let mut symbol = |square: Square| {
                shown[country.at(square) as usize] = true;
                if square == middle { MARK } else { &self.terrain(country.at(square)).paint.symbol }
            };
            let squares: Vec<&str> = middle.around(radius).map(&mut symbol).collect();
            squares.chunks(2 * radius as usize + 1).map(<[&str]>::concat).collect()
        };
        let panels = middles.iter().map(|&middle| panel(middle)).collect();
        let grounds = GROUNDS.iter().map(|&(_, ground)| ground).filter(|&ground| shown[ground as usize]);
        let paints = grounds.map(|ground| self.terrain(ground).paint.clone()).collect();
        Block::Picture(Box::new(Picture { panels, paints, words }))
    }

    fn change(&self, bearing: Option<(Ground, i32)>) -> String {
        bearing.map_or("no change".to_owned(), |(ground, far)| format!("{} at {far}", self.called(ground)))
    }

    pub(crate) fn survey(&self, country: &Country, square: Square) -> Vec<(String, String)> {
        let Survey { underfoot, bearings } = Survey::of(country, square);
        let bearings = COMPASS.iter().zip(bearings).map(|(&(way, ..), met)| (way.to_owned(), self.change(met)));
        [("underfoot".to_owned(), self.called(underfoot).to_owned())].into_iter().chain(bearings).collect()
    }

    /// `time` is how long a square of some ground takes to cross, if it can be crossed.
    pub(crate) fn legend(&self, time: impl Fn(Ground) -> Option<String>) -> Block {
        let row = |&(_, ground): &(&str, Ground)| {
            let (terrain, time) = (self.terrain(ground), time(ground).unwrap_or("no way across".to_owned()));
            (terrain.paint.symbol.clone(), format!("{}, {time}", terrain.name))
        };
        let cross = (MARK.to_owned(), "the spot, or you".to_owned());
        Block::list(GROUNDS.iter().map(row).chain([cross]))
    }

    /// "forest, hills, and river": what a walk crossed most of, in the order met.
    pub(crate) fn crossed(&self, country: &Country, path: &[Square]) -> String {
        let mut runs: Vec<(Ground, usize)> = Vec::new();
        let outside = path.iter().filter(|square| square.length() > TOWN);
        let squares: Vec<&Square> =
            if outside.clone().next().is_some() { outside.collect() } else { path.iter().collect() };
        for ground in squares.into_iter().map(|&square| country.at(square)) {
            match runs.iter_mut().find(|(met, _)| *met == ground) {
                Some((_, squares)) => *squares += 1,
                None => runs.push((ground, 1)),
            }
        }
        while runs.len() > 3 {
            let least = (0..runs.len()).min_by_key(|&nth| runs[nth].1).unwrap_or(0);
            runs.remove(least);
        }
        list(&runs.iter().map(|&(ground, _)| self.called(ground)).collect::<Vec<_>>(), "and")
    }
}
