//! A paragraph with tagged spans, and the marks that let a quest write one with `format!`.
//!
//! A mark is a control character. No world file or typed line can carry one, so outside text
//! can never pass for a tag.

use serde::{Deserialize, Serialize};

use super::strings::{is_control, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Gold,
    Danger,
    /// Something that a command can name.
    Noun,
    Place,
    /// The game speaking about the game.
    Aside,
    /// Something to type. Written between backticks, so that plain text shows it too.
    Command,
    /// Description, as against facts that bear on the next move.
    Scenery,
}

const TONES: [Tone; 7] = [Tone::Gold, Tone::Danger, Tone::Noun, Tone::Place, Tone::Aside, Tone::Command, Tone::Scenery];
const FIRST_MARK: u8 = 0x10;
const END_MARK: char = '\x1f';

impl Tone {
    /// `text`, marked so that [`Prose::from`] tags it. Marks do not nest.
    pub(crate) fn mark(self, text: impl AsRef<str>) -> String {
        let mut marked = String::with_capacity(text.as_ref().len() + 2);
        marked.push(char::from(FIRST_MARK + self as u8));
        marked.push_str(text.as_ref());
        marked.push(END_MARK);
        marked
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Prose {
    text: String,
    /// Byte ranges of `text`, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spans: Vec<(usize, usize, Tone)>,
}

impl From<String> for Prose {
    fn from(marked: String) -> Self {
        let mut next = first_mark(&marked);
        if next.is_none() {
            return Self { text: marked, spans: Vec::new() };
        }
        let mut prose = Self { text: String::with_capacity(marked.len()), spans: Vec::with_capacity(8) };
        let (mut open, mut rest) = (None, marked.as_str());
        while let Some(at) = next {
            prose.text += &rest[..at];
            if let Some((start, tone)) = open {
                prose.spans.push((start, prose.text.len(), tone));
            }
            let tone = TONES.get(usize::from(rest.as_bytes()[at].wrapping_sub(FIRST_MARK)));
            open = tone.map(|&tone| (prose.text.len(), tone));
            rest = &rest[at + 1..];
            next = first_mark(rest);
        }
        prose.text += rest;
        prose
    }
}

/// Every byte that the game shows passes through here, so it looks at eight at a time.
fn first_mark(text: &str) -> Option<usize> {
    let is_mark = |&byte: &u8| byte < b' ';
    let is_clean = |chunk: &&[u8; 8]| !chunk.iter().fold(false, |any, byte| any | is_mark(byte));
    let clean = 8 * text.as_bytes().as_chunks().0.iter().take_while(is_clean).count();
    Some(clean + text.as_bytes()[clean..].iter().position(is_mark)?)
}

impl From<&str> for Prose {
    fn from(marked: &str) -> Self {
        marked.to_owned().into()
    }
}

impl Prose {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn has(&self, tone: Tone) -> bool {
        self.pieces().iter().any(|&(_, own)| own == Some(tone))
    }

    pub(crate) fn without(&self, tone: Tone) -> Self {
        let kept = self.pieces().into_iter().filter(|&(_, own)| own != Some(tone));
        let marked = |(text, own): (&str, Option<Tone>)| own.map_or(text.to_owned(), |own| own.mark(text));
        kept.map(marked).collect::<String>().trim().into()
    }

    /// Makes prose that was read from disk safe to show.
    pub(crate) fn disinfect(&mut self) {
        if self.text.contains(is_control) {
            *self = printable(&self.text).as_ref().into();
        }
    }

    /// The whole text, cut where its tone changes. A command keeps its backticks.
    pub(crate) fn pieces(&self) -> Vec<(&str, Option<Tone>)> {
        let (mut pieces, mut at) = (Vec::new(), 0);
        for &(start, end, tone) in &self.spans {
            if let (Some(before), Some(span)) = (self.text.get(at..start), self.text.get(start..end)) {
                split_commands(before, None, &mut pieces);
                split_commands(span, Some(tone), &mut pieces);
                at = end;
            }
        }
        split_commands(&self.text[at..], None, &mut pieces);
        pieces.retain(|(text, _)| !text.is_empty());
        pieces
    }
}

fn split_commands<'a>(mut text: &'a str, tone: Option<Tone>, into: &mut Vec<(&'a str, Option<Tone>)>) {
    while let Some(start) = text.find('`')
        && let Some(length) = text[start + 1..].find('`')
    {
        let end = start + length + 2;
        into.extend([(&text[..start], tone), (&text[start..end], Some(Tone::Command))]);
        text = &text[end..];
    }
    into.push((text, tone));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_become_spans_and_leave_the_text_clean() {
        let prose = Prose::from(format!("See {}. Try `take gold`.", Tone::Gold.mark("gold")));
        assert_eq!(prose.text(), "See gold. Try `take gold`.");
        let tones = [
            ("See ", None),
            ("gold", Some(Tone::Gold)),
            (". Try ", None),
            ("`take gold`", Some(Tone::Command)),
            (".", None),
        ];
        assert_eq!(prose.pieces(), tones);
    }

    #[test]
    fn damaged_spans_lose_only_their_colour() {
        let prose: Prose = serde_json::from_str(r#"{"text":"é!","spans":[[1,9,"gold"]]}"#).unwrap();
        assert_eq!(prose.pieces(), [("é!", None)]);
    }
}
