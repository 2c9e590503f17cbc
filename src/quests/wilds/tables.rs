//! The Wilds as their file gives them: terrain, beasts, treasures and levels.

use std::collections::HashSet;

use super::country::{GROUNDS, Ground, RADIUS};
use crate::engine::diagnostic::Diagnostics;
use crate::engine::picture::{Ink, MARK, Paint};

use crate::engine::rows::{MOST_POINTS, Rows};
use crate::engine::sheet::{At, Sheet};
use crate::engine::text::quote;

const ROWS: Rows = Rows { most: 40, is_reserved: super::nouns::is_reserved };
const INKS: [(&str, Ink); 7] = [
    ("plain", Ink::Plain),
    ("red", Ink::Red),
    ("green", Ink::Green),
    ("yellow", Ink::Yellow),
    ("blue", Ink::Blue),
    ("magenta", Ink::Magenta),
    ("cyan", Ink::Cyan),
];
/// Weights are kept in hundredths.
pub(super) const MAP_WEIGHT: i64 = 10;

#[derive(Debug)]
pub(super) struct Terrain {
    pub(super) name: String,
    pub(super) paint: Paint,
    /// To enter a square of it. The sea has none.
    pub(super) hours: Option<u32>,
    pub(super) description: String,
}

#[derive(Debug)]
pub(super) struct Beast {
    pub(super) name: String,
    pub(super) hp: i64,
    pub(super) lairs: Vec<Ground>,
    /// It lairs no nearer to Moonhaven than this.
    pub(super) beyond: i32,
    /// In how many sure wins of a hundred it leaves a map.
    pub(super) maps: i64,
    /// About how hard its maps are.
    pub(super) difficulty: i64,
    pub(super) description: String,
    pub(super) fate: String,
}

#[derive(Debug)]
pub(super) struct Treasure {
    pub(super) name: String,
    /// It lies under maps of about this difficulty.
    pub(super) difficulty: i64,
    pub(super) weight: i64,
    pub(super) points: i64,
    pub(super) description: String,
}

#[derive(Clone, Debug)]
pub(super) struct Level {
    pub(super) name: String,
    pub(super) hp: i64,
    /// How far a spot may be from where its map's words put it.
    pub(super) slack: i32,
    pub(super) pack: i64,
    /// The points that a day costs.
    pub(super) day: i64,
}

#[derive(Debug)]
pub(super) struct Wilds {
    pub(super) name: String,
    pub(super) summary: String,
    pub(super) intro: Vec<String>,
    /// In the order of [`GROUNDS`].
    terrain: Vec<Terrain>,
    pub(super) beasts: Vec<Beast>,
    pub(super) treasures: Vec<Treasure>,
    pub(super) levels: Vec<Level>,
}

impl Wilds {
    pub(super) fn terrain(&self, ground: Ground) -> &Terrain {
        &self.terrain[ground as usize]
    }
}

pub(super) fn read(mut file: Sheet, faults: &mut Diagnostics) -> Option<Wilds> {
    let name = file.need("name", "\"My Wilds\"").and_then(|field| field.name(faults));
    let [summary, intro] = ["summary", "intro"].map(|key| file.text(key, faults));
    let mut names = HashSet::new();
    let terrain = terrain(&mut file, &mut names, faults);

    let mut levels = Vec::new();
    for (name, mut sheet) in file.levels(faults) {
        levels.push(level(name.value, Some(&mut sheet), faults));
        sheet.finish(faults);
    }
    if levels.is_empty() {
        levels.push(level("normal".to_owned(), None, faults));
    }

    let beasts = ROWS.read(&mut file, "beast", &mut names, faults, beast);
    // Any treasure must fit in any level's pack, beside its map.
    let heaviest = levels.iter().map(|level| level.pack / 100 - 1).min().unwrap_or(1);
    let treasures = ROWS.read(&mut file, "treasure", &mut names, faults, |sheet, name, faults| {
        let weight = sheet.need("weight", "3").and_then(|field| field.integer(1..=heaviest, faults));
        let points = sheet.need("points", "300").and_then(|field| field.integer(0..=MOST_POINTS, faults));
        let difficulty = sheet.number_or("difficulty", 0..=100, 50, faults);
        let description = sheet.text("description", faults).join(" ");
        Some(Treasure { name, difficulty, weight: 100 * weight?.value, points: points?.value, description })
    });
    file.finish(faults);
    let summary = if summary.is_empty() { "Read the maps, find the spots, dig.".to_owned() } else { summary.join(" ") };
    let wilds = Wilds { name: name?.value, summary, intro, terrain, beasts, treasures, levels };
    (faults.errors() == 0).then_some(wilds)
}

fn level(name: String, mut sheet: Option<&mut Sheet>, faults: &mut Diagnostics) -> Level {
    let mut number =
        |key, range, usual| sheet.as_mut().map_or(usual, |sheet| sheet.number_or(key, range, usual, faults));
    Level {
        name,
        hp: number("hp", 1..=MOST_POINTS, 100),
        slack: number("slack", 5..=25, 12) as i32,
        pack: 100 * number("pack", 2..=1000, 10),
        day: number("day", 0..=1000, 10),
    }
}

fn beast(sheet: &mut Sheet, name: String, faults: &mut Diagnostics) -> Option<Beast> {
    let hp = sheet.need("hp", "30").and_then(|field| field.integer(1..=MOST_POINTS, faults));
    let wild: Vec<(&str, Ground)> = GROUNDS.into_iter().filter(|(_, ground)| ground.is_wild()).collect();
    let lairs = match sheet.get("lairs") {
        Some(field) if field.items().is_empty() => {
            faults.error(&field.span(), "this beast lairs nowhere", "name some terrain, or leave `lairs` out");
            Vec::new()
        }
        Some(field) => field.items().iter().filter_map(|item| Some(item.keyword(&wild, faults)?.value)).collect(),
        None => wild.iter().map(|&(_, ground)| ground).collect(),
    };
    let beyond = sheet.number_or("beyond", 0..=i64::from(RADIUS) / 2 + 10, 0, faults) as i32;
    let maps = sheet.number_or("maps", 1..=100, 50, faults);
    let difficulty = sheet.number_or("difficulty", 0..=100, 50, faults);
    let description = sheet.text("description", faults).join(" ");
    let fate = sheet.get("fate").and_then(|field| field.name(faults)).map_or("killed".to_owned(), |fate| fate.value);
    Some(Beast { name, hp: hp?.value, lairs, beyond, maps, difficulty, description, fate })
}

/// A section for each ground. No two may look or sound alike, or a map could not be read.
fn terrain(file: &mut Sheet, names: &mut HashSet<String>, faults: &mut Diagnostics) -> Vec<Terrain> {
    let all = file.need("terrain", "{ ocean = { symbol = \"oo\" } }");
    let Some(mut all) = all.and_then(|field| field.sheet("the terrain", "[terrain.ocean]", faults)) else {
        return Vec::new();
    };
    let mut symbols = HashSet::from([MARK.to_owned()]);
    let row = |(role, ground): (&'static str, Ground)| {
        let field = all.need(role, "{ symbol = \"ab\", hours = 2 }")?;
        let mut sheet = field.sheet("this terrain", "[terrain.forest]", faults)?;
        let usual = At { value: role.replace('_', " ").replace("town", "streets"), span: sheet.span.clone() };
        let name = sheet.get("name").and_then(|field| field.name(faults)).unwrap_or(usual);
        ROWS.claim(&name, names, faults);
        let symbol = sheet.need("symbol", "\"ff\"").and_then(|field| field.name(faults));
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
            sheet.get("colour").and_then(|field| field.keyword(&INKS, faults)).map_or(Ink::Plain, |ink| ink.value);
        let solid = sheet.get("solid").and_then(|field| field.flag(faults)).unwrap_or(false);
        let hours = (!ground.is_sea()).then(|| sheet.number_or("hours", 1..=24, 2, faults) as u32);
        let description = sheet.text("description", faults).join(" ");
        sheet.finish(faults);
        Some(Terrain { name: name.value, paint: Paint { symbol: symbol?.value, ink, solid }, hours, description })
    };
    let terrain = GROUNDS.into_iter().filter_map(row).collect();
    all.finish(faults);
    terrain
}
