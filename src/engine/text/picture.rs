//! A picture in ASCII, two characters to a square. It is cropped to fit, and never wrapped.

use serde::{Deserialize, Serialize};

use super::block::Block;

/// The square that every panel is centred on.
pub(crate) const MARK: &str = "xx";
/// What parts one panel from the next.
pub(crate) const GUTTER: &str = "    ";

/// Colours that show on light and dark themes alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ink {
    Plain,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

/// How the squares with one symbol are drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Paint {
    pub(crate) symbol: String,
    pub(crate) ink: Ink,
    /// Light on dark where the rest is dark on light, or the other way round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) solid: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Picture {
    /// Side by side, and all of one size. Each is a list of rows.
    pub(crate) panels: Vec<Vec<String>>,
    pub(crate) paints: Vec<Paint>,
    /// What line mode says instead. If there is nothing, line mode draws too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) words: Vec<Block>,
}

impl Picture {
    /// For each row, each panel's part of it. Squares are lost from all sides alike, so the mark stays central.
    pub(crate) fn cropped(&self, columns: usize, rows: usize) -> Vec<Vec<&str>> {
        let trim = |size: usize, room: usize| size.saturating_sub(room.max(1)).div_ceil(2);
        let panels = self.panels.len().max(1);
        let squares = columns.saturating_sub((panels - 1) * GUTTER.len()) / panels / 2;
        let height = self.panels.first().map_or(0, Vec::len);
        let parts = |nth: usize| {
            let rows = self.panels.iter().filter_map(|panel| panel.get(nth));
            let cut = |row: &String| 2 * trim(row.len() / 2, squares);
            rows.map(|row| row.get(cut(row)..row.len() - cut(row)).unwrap_or_default()).collect()
        };
        (trim(height, rows)..height - trim(height, rows)).map(parts).collect()
    }

    pub(crate) fn disinfect(&mut self) {
        for row in self.panels.iter_mut().flatten() {
            row.retain(|c| c.is_ascii_graphic() || c == ' ');
        }
        self.words.iter_mut().for_each(Block::disinfect);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cropping_keeps_the_mark_in_the_middle_of_each_panel() {
        let panel = ["aabbccddee", "ffggxxhhii", "jjkkllmmnn"].map(str::to_owned).to_vec();
        let picture = Picture { panels: vec![panel.clone(), panel], paints: Vec::new(), words: Vec::new() };
        assert_eq!(picture.cropped(24, 3)[1], ["ffggxxhhii"; 2]);
        assert_eq!(picture.cropped(23, 2), [["ggxxhh"; 2]]);
        assert_eq!(picture.cropped(0, 0), [["xx"; 2]]);
    }
}
