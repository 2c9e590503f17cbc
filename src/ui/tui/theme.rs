//! Colours and frame characters. Body text keeps the terminal's own colours, and nothing uses
//! black, white or grey, which vanish on some themes.

use std::env;

use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding};

use crate::engine::text::{Ink, Paint, Tone};
use crate::store::Colours;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Theme {
    colours: Colours,
    /// Whether `NO_COLOR` is set. A player's own choice of colours overrides it.
    is_colour_unwanted: bool,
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
    pub(super) fn new(colours: Colours) -> Self {
        let set = |key: &str| env::var_os(key).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let unicode = cfg!(windows) || locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8");
        Self { colours, is_colour_unwanted: set("NO_COLOR").is_some(), unicode }
    }

    pub(super) fn with(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    pub(super) fn has_colour(&self) -> bool {
        self.colours != Colours::None && !(self.colours == Colours::Usual && self.is_colour_unwanted)
    }

    /// The numbers are of the 256-colour palette. The colour-blind set has vermilion for red and blue for green.
    fn colour(&self, ink: Ink) -> Color {
        let (usual, light, colour_blind) = match ink {
            Ink::Plain => return Color::Reset,
            Ink::Red => (Color::Red, 124, 166),
            Ink::Green => (Color::Green, 28, 32),
            Ink::Yellow => (Color::Yellow, 130, 178),
            Ink::Blue => (Color::Blue, 19, 27),
            Ink::Magenta => (Color::Magenta, 90, 175),
            Ink::Cyan => (Color::Cyan, 24, 37),
        };
        match self.colours {
            Colours::Light => Color::Indexed(light),
            Colours::ColourBlind => Color::Indexed(colour_blind),
            Colours::Usual | Colours::None => usual,
        }
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        let (style, ink) = match tone {
            Tone::Gold => (Style::new(), Some(Ink::Yellow)),
            Tone::Danger if self.colours == Colours::ColourBlind => {
                (BOLD.add_modifier(Modifier::UNDERLINED), Some(Ink::Red))
            }
            Tone::Danger => (BOLD, Some(Ink::Red)),
            Tone::Noun => (Style::new(), Some(Ink::Cyan)),
            Tone::Place => (BOLD, None),
            Tone::Aside | Tone::Scenery => (Style::new().add_modifier(Modifier::ITALIC), None),
            Tone::Command => (BOLD, Some(Ink::Green)),
        };
        ink.filter(|_| self.has_colour()).map_or(style, |ink| style.fg(self.colour(ink)))
    }

    pub(super) fn paint(&self, paint: &Paint) -> Style {
        match (self.has_colour(), paint.solid) {
            (false, _) => Style::new(),
            (true, solid) => if solid { SELECTED } else { Style::new() }.fg(self.colour(paint.ink)),
        }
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
