//! The Wilds as their file gives them: terrain, beasts, treasures and levels.

use std::collections::HashSet;
use std::sync::Arc;

use super::land::{GROUNDS, Ground, RADIUS};
use super::rogue::{self, DIALS};
use crate::engine::play::{Modifiers, is_rogue};
use crate::engine::text::{Block, Ink, MARK, Paint, Tone, quote};
use crate::engine::worldfile::{At, Diagnostics, MOST_POINTS, Rows, Table};

const ROWS: Rows = Rows { most: 40, is_reserved: super::words::nouns::is_reserved };
const INKS: [(&str, Ink); 7] = [
    ("plain", Ink::Plain),
    ("red", Ink::Red),
    ("green", Ink::Green),
    ("yellow", Ink::Yellow),
    ("blue", Ink::Blue),
    ("magenta", Ink::Magenta),
    ("cyan", Ink::Cyan),
];
/// For a treasure, in a file whose levels have no packs.
const HEAVIEST: i64 = 100;
/// Weights are kept in hundredths.
pub(crate) const MAP_WEIGHT: i64 = 10;

#[derive(Debug)]
pub(crate) struct Terrain {
    pub(crate) name: String,
    pub(crate) paint: Paint,
    /// To enter a square of it. The sea has none.
    pub(crate) hours: Option<u32>,
    pub(crate) description: String,
}

impl Terrain {
    pub(crate) fn scenery(&self) -> Block {
        Block::prose(Tone::Scenery.mark(&self.description))
    }
}

#[derive(Debug)]
pub(crate) struct Beast {
    pub(crate) name: String,
    pub(crate) hp: i64,
    pub(crate) lairs: Vec<Ground>,
    /// It lairs no nearer to Moonhaven than this.
    pub(crate) beyond: i32,
    /// In how many sure wins of a hundred it leaves a map.
    pub(crate) maps: i64,
    /// About how hard its maps are.
    pub(crate) difficulty: i64,
    pub(crate) description: String,
    pub(crate) fate: String,
}

#[derive(Debug)]
pub(crate) struct Treasure {
    pub(crate) name: String,
    /// It lies under maps of about this difficulty.
    pub(crate) difficulty: i64,
    pub(crate) weight: i64,
    pub(crate) points: i64,
    pub(crate) description: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub(crate) name: String,
    pub(crate) hp: i64,
    /// How far a spot may be from where its map's words put it.
    pub(crate) slack: i32,
    pub(crate) pack: i64,
    /// The points that a day costs.
    pub(crate) day: i64,
}

#[derive(Debug)]
pub(crate) struct Wilds {
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) intro: Vec<String>,
    /// In the order of [`GROUNDS`].
    terrain: Vec<Terrain>,
    pub(crate) beasts: Vec<Beast>,
    pub(crate) treasures: Vec<Treasure>,
    pub(crate) levels: Vec<Level>,
    pub(crate) rogue_levels: Vec<rogue::Level>,
    /// The kits, twists and grades of those levels.
    pub(crate) modifiers: Arc<Modifiers>,
}

impl Wilds {
    pub(crate) fn terrain(&self, ground: Ground) -> &Terrain {
        &self.terrain[ground as usize]
    }
}

pub(crate) fn read(mut file: Table, faults: &mut Diagnostics) -> Option<Wilds> {
    let name = file.need("name", "\"My Wilds\"").and_then(|field| field.name(faults));
    let [summary, intro] = ["summary", "intro"].map(|key| file.text(key, faults));
    let mut names = HashSet::new();
    let terrain = terrain(&mut file, &mut names, faults);

    let (mut levels, mut rogue_levels, mut rogue_span) = (Vec::new(), Vec::new(), None);
    for (name, mut table) in file.levels(faults) {
        if is_rogue(&mut table, faults) {
            rogue_levels.push(rogue::Level::read(name.value, &mut table, faults));
            rogue_span = Some(name.span);
        } else {
            levels.push(level(name.value, Some(&mut table), faults));
        }
        table.finish(faults);
    }
    let mut modifiers = Modifiers::default();
    modifiers.read(&mut file, DIALS, &ROWS, faults);
    rogue_span.inspect(|span| modifiers.expect_enough(span, "remove `rogue`", faults));
    if levels.is_empty() && rogue_levels.is_empty() {
        levels.push(level("normal".to_owned(), None, faults));
    }

    let beasts = ROWS.read(&mut file, "beast", &mut names, faults, beast);
    // Any treasure must fit in any level's pack, beside its map.
    let heaviest = levels.iter().map(|level| level.pack / 100 - 1).min().unwrap_or(HEAVIEST);
    let treasures = ROWS.read(&mut file, "treasure", &mut names, faults, |table, name, faults| {
        let weight = table.need("weight", "3").and_then(|field| field.integer(1..=heaviest, faults));
        let points = table.need("points", "300").and_then(|field| field.integer(0..=MOST_POINTS, faults));
        let difficulty = table.number_or("difficulty", 0..=100, 50, faults);
        let description = table.text("description", faults).join(" ");
        Some(Treasure { name, difficulty, weight: 100 * weight?.value, points: points?.value, description })
    });
    file.finish(faults);
    let summary = if summary.is_empty() { "Read the maps, find the spots, dig.".to_owned() } else { summary.join(" ") };
    let modifiers = Arc::new(modifiers);
    let wilds =
        Wilds { name: name?.value, summary, intro, terrain, beasts, treasures, levels, rogue_levels, modifiers };
    (faults.errors() == 0).then_some(wilds)
}

fn level(name: String, mut table: Option<&mut Table>, faults: &mut Diagnostics) -> Level {
    let mut number =
        |key, range, usual| table.as_mut().map_or(usual, |table| table.number_or(key, range, usual, faults));
    Level {
        name,
        hp: number("hp", 1..=MOST_POINTS, 100),
        slack: number("slack", 5..=25, 12) as i32,
        pack: 100 * number("pack", 2..=1000, 10),
        day: number("day", 0..=1000, 10),
    }
}

fn beast(table: &mut Table, name: String, faults: &mut Diagnostics) -> Option<Beast> {
    let hp = table.need("hp", "30").and_then(|field| field.integer(1..=MOST_POINTS, faults));
    let wild: Vec<(&str, Ground)> = GROUNDS.into_iter().filter(|(_, ground)| ground.is_wild()).collect();
    let lairs = match table.get("lairs") {
        Some(field) if field.items().is_empty() => {
            faults.error(&field.span(), "this beast lairs nowhere", "name some terrain, or leave `lairs` out");
            Vec::new()
        }
        Some(field) => field.items().iter().filter_map(|item| Some(item.keyword(&wild, faults)?.value)).collect(),
        None => wild.iter().map(|&(_, ground)| ground).collect(),
    };
    let beyond = table.number_or("beyond", 0..=i64::from(RADIUS) / 2 + 10, 0, faults) as i32;
    let maps = table.number_or("maps", 1..=100, 50, faults);
    let difficulty = table.number_or("difficulty", 0..=100, 50, faults);
    let description = table.text("description", faults).join(" ");
    let fate = table.get("fate").and_then(|field| field.name(faults)).map_or("killed".to_owned(), |fate| fate.value);
    Some(Beast { name, hp: hp?.value, lairs, beyond, maps, difficulty, description, fate })
}

/// A section for each ground. No two may look or sound alike, or a map could not be read.
fn terrain(file: &mut Table, names: &mut HashSet<String>, faults: &mut Diagnostics) -> Vec<Terrain> {
    let all = file.need("terrain", "{ ocean = { symbol = \"oo\" } }");
    let Some(mut all) = all.and_then(|field| field.table("the terrain", "[terrain.ocean]", faults)) else {
        return Vec::new();
    };
    let mut symbols = HashSet::from([MARK.to_owned()]);
    let row = |(role, ground): (&'static str, Ground)| {
        let field = all.need(role, "{ symbol = \"ab\", hours = 2 }")?;
        let mut table = field.table("this terrain", "[terrain.forest]", faults)?;
        let usual = At { value: role.replace('_', " ").replace("town", "streets"), span: table.span.clone() };
        let name = table.get("name").and_then(|field| field.name(faults)).unwrap_or(usual);
        ROWS.claim(&name, names, faults);
        let symbol = table.need("symbol", "\"ff\"").and_then(|field| field.name(faults));
        match &symbol {
            Some(At { value, span })
                if value.len() != 2 || value.contains(|c: char| !c.is_ascii_graphic() || c == '`') =>
            {
                faults.error(span, format!("{} is not two ASCII characters", quote(value)), "use two, such as \"ff\"")
            }
            Some(At { value, span }) if !symbols.insert(value.clone()) => {
                faults.error(span, format!("{} already means something in a picture", quote(value)), "choose another")
            }
            _ => {}
        }
        let ink =
            table.get("colour").and_then(|field| field.keyword(&INKS, faults)).map_or(Ink::Plain, |ink| ink.value);
        let solid = table.get("solid").and_then(|field| field.flag(faults)).unwrap_or(false);
        let hours = (!ground.is_sea()).then(|| table.number_or("hours", 1..=24, 2, faults) as u32);
        let description = table.text("description", faults).join(" ");
        table.finish(faults);
        Some(Terrain { name: name.value, paint: Paint { symbol: symbol?.value, ink, solid }, hours, description })
    };
    let terrain = GROUNDS.into_iter().filter_map(row).collect();
    all.finish(faults);
    terrain
}
