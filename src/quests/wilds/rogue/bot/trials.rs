//! Sets bots to find one map at a time, from Moonhaven, with a whole season for each.

use super::ExpeditionBot;
use super::thumb::Rule;
use crate::engine::play::{Bot, Observation, Probe, View};
use crate::engine::prompt::Memory;
use crate::quests::wilds::rogue::Expedition;
use crate::quests::wilds::rogue::properties::with_kit;
use crate::quests::wilds::rogue::state::Stage;

#[derive(Default)]
struct Results {
    maps: u32,
    found: u32,
    at_first_dig: u32,
    /// Over those that were found.
    commands: u32,
    hours: i64,
}

impl Results {
    fn search(&mut self, deal: &Expedition, map: usize, mut bot: ExpeditionBot) {
        let (mut game, mut memory) = (Probe::new(deal.clone()), Memory::default());
        game.state.maps.fill(Stage::Kept);
        game.state.maps[map] = Stage::Held;
        let (mut typed, mut ok, mut commands) = (String::new(), true, 0);
        while game.state.maps[map] == Stage::Held && game.state.fate.is_none() && commands < 200 {
            let View { inventory, mut here, status } = game.seen();
            here.retain(|thing| thing.hp.is_none());
            let (blocks, place) = (Vec::new(), String::new());
            let seen = Observation { typed, blocks, ok, offer: None, turn: 0, place, inventory, here, status };
            bot.observe(&seen);
            typed = bot.choose(&seen);
            ok = !game.send(&typed, &mut memory).refused;
            commands += 1;
        }
        self.maps += 1;
        if game.state.maps[map] != Stage::Held {
            self.found += 1;
            self.at_first_dig += u32::from(game.state.wrong_digs == 0);
            (self.commands, self.hours) = (self.commands + commands, self.hours + game.state.hours);
        }
    }

    fn row(&self, name: &str) -> String {
        let (share, each) = (|part: u32| 100.0 * f64::from(part) / f64::from(self.maps), f64::from(self.found));
        let (commands, days) = (f64::from(self.commands) / each, self.hours as f64 / 24.0 / each);
        format!(
            "| {name} | {} | {:.1} | {:.1} | {commands:.1} | {days:.1} |",
            self.maps,
            share(self.found),
            share(self.at_first_dig)
        )
    }
}

/// Every map of these deals but the first, which has no look-alikes at grade 1.
fn measure(seeds: std::ops::Range<u64>) {
    let (mut words, mut lineup) = (Results::default(), Results::default());
    for game in seeds.map(|seed| with_kit(seed, 1)) {
        for map in 1..game.deal.maps.len() {
            words.search(&game, map, ExpeditionBot::Thumb(Rule::Nearest));
            lineup.search(&game, map, ExpeditionBot::new("lineup"));
        }
    }
    println!("{}\n{}", words.row("Words"), lineup.row("`lineup`"));
    assert!(10 * words.found >= 9 * words.maps && words.at_first_dig == words.found);
    assert!(3 * lineup.at_first_dig <= lineup.maps);
}

#[test]
fn words_find_nine_maps_in_ten_and_lining_up_one_in_three_at_most() {
    measure(0..16);
}

#[test]
#[ignore = "it prints the manual's table, and is slow"]
fn the_manuals_table() {
    measure(1_900_000..1_900_200);
}
