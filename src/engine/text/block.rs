//! The parts that a reply is made of: paragraphs, lists and pictures.

use serde::{Deserialize, Serialize};

use super::picture::{GUTTER, Picture};
use super::prose::{Prose, Tone};

/// What stands before a typed line, on every face.
pub(crate) const PLAYER: &str = "Player> ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Block {
    Prose(Prose),
    /// Terms and what they mean. Each face lines them up in its own way.
    List(Vec<(Prose, Prose)>),
    Picture(Box<Picture>),
}

impl Block {
    pub(crate) fn prose(marked: impl Into<Prose>) -> Self {
        Self::Prose(marked.into())
    }

    /// An empty line.
    pub(crate) fn gap() -> Self {
        Self::Prose(Prose::default())
    }

    pub(crate) fn aside(text: &str) -> Self {
        Self::prose(Tone::Aside.mark(text))
    }

    pub(crate) fn list(rows: impl IntoIterator<Item = (String, String)>) -> Self {
        Self::List(rows.into_iter().map(|(term, meaning)| (term.into(), meaning.into())).collect())
    }

    pub(crate) fn disinfect(&mut self) {
        match self {
            Self::Prose(prose) => prose.disinfect(),
            Self::List(rows) => rows.iter_mut().flat_map(|(term, meaning)| [term, meaning]).for_each(Prose::disinfect),
            Self::Picture(picture) => picture.disinfect(),
        }
    }
}

/// Blocks as line mode words them: unwrapped, one to a line.
pub(crate) fn plain_text(blocks: &[Block]) -> String {
    let mut text = String::with_capacity(128 * blocks.len());
    for block in blocks {
        match block {
            Block::Prose(prose) => text.extend([prose.text(), "\n"]),
            Block::List(rows) => {
                for (term, meaning) in rows {
                    text.extend(["  ", term.text(), ": ", meaning.text(), "\n"]);
                }
            }
            Block::Picture(picture) if picture.words.is_empty() => {
                text.extend(picture.cropped(usize::MAX, usize::MAX).iter().map(|parts| parts.join(GUTTER) + "\n"));
            }
            Block::Picture(picture) => text.extend([plain_text(&picture.words).as_str(), "\n"]),
        }
    }
    text.pop();
    text
}
