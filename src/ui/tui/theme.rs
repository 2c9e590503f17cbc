//! Colours and frame characters. Body text keeps the terminal's own colours, and nothing uses
//! black, white or grey, which vanish on some themes.

use std::env;

use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding};

use crate::engine::text::{Ink, Paint, Tone};

pub(super) struct Theme {
    pub(super) colour: bool,
    pub(super) unicode: bool,
}

const ASCII: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub(super) const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub(super) const DIM: Style = Style::new().add_modifier(Modifier::DIM);
pub(super) const SELECTED: Style = Style::new().add_modifier(Modifier::REVERSED);

impl Theme {
    pub(super) fn from_environment() -> Self {
        let set = |key: &str| env::var_os(key).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let unicode = cfg!(windows) || locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8");
        Self { colour: set("NO_COLOR").is_none(), unicode }
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        let (style, colour) = match tone {
            Tone::Gold => (Style::new(), Some(Color::Yellow)),
            Tone::Danger => (BOLD, Some(Color::Red)),
            Tone::Noun => (Style::new(), Some(Color::Cyan)),
            Tone::Place => (BOLD, None),
            Tone::Aside | Tone::Scenery => (Style::new().add_modifier(Modifier::ITALIC), None),
            Tone::Command => (BOLD, Some(Color::Green)),
        };
        colour.filter(|_| self.colour).map_or(style, |colour| style.fg(colour))
    }

    pub(super) fn paint(&self, paint: &Paint) -> Style {
        let colour = match paint.ink {
            _ if !self.colour => return Style::new(),
            Ink::Plain => Color::Reset,
            Ink::Red => Color::Red,
            Ink::Green => Color::Green,
            Ink::Yellow => Color::Yellow,
            Ink::Blue => Color::Blue,
            Ink::Magenta => Color::Magenta,
            Ink::Cyan => Color::Cyan,
        };
        if paint.solid { SELECTED } else { Style::new() }.fg(colour)
    }

    /// The middle of a picture.
    pub(super) fn mark(&self) -> Style {
        self.tone(Tone::Danger).patch(SELECTED)
    }

    pub(super) fn symbol(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.unicode { unicode } else { ascii }
    }

    pub(super) fn separator(&self) -> &'static str {
        self.symbol(" · ", " | ")
    }

    pub(super) fn pane(&self, title: &str) -> Block<'static> {
        let pane = Block::bordered()
            .border_set(if self.unicode { border::ROUNDED } else { ASCII })
            .padding(Padding::horizontal(1));
        if title.is_empty() { pane } else { pane.title(Line::styled(format!(" {title} "), BOLD)) }
    }
}
