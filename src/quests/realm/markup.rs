//! The little HTML that replies are written in: making text safe for it, and reading it as text.

use super::protocol::ItemId;
use crate::engine::text::{Block, Tone, clip, is_control, plain_text};

/// No honest reply is longer, and a lying one should not bury the log.
const MOST_LINES: usize = 400;
const MOST_CHARACTERS: usize = 20_000;
/// Tags that are understood or dropped. Anything else in angle brackets is taken to be text.
const TAGS: &str = "a b big blockquote body br button center code dd del details div dl dt em font form h1 h2 h3 h4 h5 \
    h6 head hr html i iframe img input ins kbd li mark ol p pre q s samp script small span strong style sub summary \
    sup table tbody td th title tr tt u ul var";
const BREAKS: &str = "blockquote dd div dl dt h1 h2 h3 h4 h5 h6 hr li ol p pre table title tr ul";

pub(crate) fn escape(text: &str) -> String {
    html_escape::encode_text(&text.replace(|c| c != '\n' && is_control(c), "")).into_owned()
}

/// Our own text, or an author's, in which backticks mark a command.
pub(crate) fn written(text: &str) -> String {
    let safe = escape(text);
    if safe.matches('`').count() % 2 == 1 {
        return safe;
    }
    safe.split('`')
        .enumerate()
        .map(|(nth, part)| if nth % 2 == 1 { format!("<code>{part}</code>") } else { part.to_owned() })
        .collect()
}

/// Some words that a player typed, short enough to say back.
pub(crate) fn quoted(words: &str) -> String {
    format!("<q>{}</q>", escape(&clip(words, 40)))
}

/// An item as every domain lists one.
pub(crate) fn tagged(name: &str, id: ItemId) -> String {
    format!("{} <sub>{id}</sub>", escape(name))
}

/// The name of the tag that `text` starts with, whether it closes, and its length. A tag may be cut off.
fn tag(text: &str) -> Option<(String, bool, usize)> {
    let inner = text.strip_prefix('<')?;
    let body = inner.strip_prefix('/').unwrap_or(inner);
    let (name, rest) = body.split_at(body.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(body.len()));
    let name = name.to_ascii_lowercase();
    if !TAGS.split(' ').any(|known| known == name) {
        return None;
    }
    let end = match rest.find(['<', '>']) {
        None if rest.is_empty() => 0,
        // "<a thing>" is text; `<a href="x">` is a tag.
        Some(end)
            if rest[end..].starts_with('>')
                && (rest[..end].trim_matches([' ', '/']).is_empty() || rest[..end].contains('=')) =>
        {
            end + 1
        }
        _ => return None,
    };
    Some((name, body.len() < inner.len(), text.len() - rest.len() + end))
}

/// What the entity that `text` starts with stands for, and its length.
fn entity(text: &str) -> Option<(char, usize)> {
    const LONGEST: usize = 12;
    let length = 1 + text.bytes().take(LONGEST).position(|byte| byte == b';').filter(|_| text.starts_with('&'))?;
    let decoded = html_escape::decode_html_entities(&text[..length]);
    Some((decoded.chars().next().filter(|_| decoded.chars().count() == 1)?, length))
}

#[derive(Default)]
struct Page {
    lines: Vec<String>,
    line: String,
    /// The text since the tone last changed.
    run: String,
    tone: Option<Tone>,
    /// Whether `run` is an item's id.
    id: bool,
}

impl Page {
    fn turn_to(&mut self, tone: Option<Tone>) {
        let mut run = std::mem::take(&mut self.run);
        if std::mem::take(&mut self.id) && !run.starts_with('(') {
            run = format!("({run})");
        }
        match self.tone {
            _ if run.is_empty() => {}
            Some(Tone::Command) => self.line += &format!("`{run}`"),
            Some(tone) => self.line += &tone.mark(run),
            None => self.line += &run,
        }
        self.tone = tone;
    }

    fn end_line(&mut self, even_if_empty: bool) {
        self.turn_to(self.tone);
        let line = std::mem::take(&mut self.line);
        if even_if_empty || !line.trim().is_empty() {
            self.lines.push(line.trim_end().to_owned());
        }
    }

    fn obey(&mut self, name: &str, closes: bool) {
        if name == "br" || BREAKS.split(' ').any(|tag| tag == name) {
            self.end_line(name == "br");
        }
        let tone = match name {
            "li" | "dd" if !closes => return self.line += if name == "li" { "- " } else { "  " },
            "q" => return self.run.push('"'),
            "td" | "th" => return self.run.push(' '),
            "strong" | "b" | "h1" | "h2" | "h3" | "dt" => Tone::Place,
            "em" | "i" => Tone::Aside,
            "code" | "kbd" => Tone::Command,
            "mark" => Tone::Gold,
            "sub" => Tone::Noun,
            _ => return,
        };
        self.turn_to((!closes).then_some(tone));
        self.id = name == "sub" && !closes;
    }
}

/// Markup from anywhere, however broken, as blocks that are safe to show.
pub(crate) fn read(markup: &str) -> Vec<Block> {
    let cut = markup.floor_char_boundary(MOST_CHARACTERS);
    let (mut page, mut rest, mut after_break) = (Page::default(), &markup[..cut], false);
    while let Some(first) = rest.chars().next().filter(|_| page.lines.len() < MOST_LINES) {
        if let Some((name, closes, length)) = tag(rest) {
            page.obey(&name, closes);
            (rest, after_break) = (
                &rest[length..],
                page.line.is_empty() && page.run.is_empty() && BREAKS.split(' ').any(|tag| tag == name),
            );
            continue;
        }
        let (c, length) = entity(rest).unwrap_or((first, first.len_utf8()));
        match c {
            '\n' => page.end_line(!after_break),
            '\t' => page.run.push(' '),
            _ if is_control(c) => {}
            _ => page.run.push(c),
        }
        (rest, after_break) = (&rest[length..], false);
    }
    page.end_line(false);
    let blank = |line: &&String| line.is_empty();
    let lines = &page.lines[page.lines.iter().take_while(blank).count()..];
    let lines = &lines[..lines.len() - lines.iter().rev().take_while(blank).count()];
    let mut blocks: Vec<Block> = lines.iter().map(|line| Block::prose(line.as_str())).collect();
    blocks.extend((!rest.is_empty() || cut < markup.len()).then(|| Block::aside("(The rest is too long to show.)")));
    blocks
}

/// Markup as one line of plain text.
pub(crate) fn plain(markup: &str) -> String {
    plain_text(&read(markup)).replace('\n', " ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::engine::text::plain_text;

    #[test]
    fn the_usual_tags_become_text_however_they_are_left() {
        for (markup, text) in [
            (
                "You hold:<ul><li>key <sub>12</sub></li>\n<li>old map <sub>(ID: 3)</sub>",
                "You hold:\n- key (12)\n- old map (ID: 3)",
            ),
            ("<q>Hm</q>, try <code>go up</code><br><em>now</em", "\"Hm\", try `go up`\nnow"),
            ("1 < 2 > 0, <a thing>, <wombat> & <3", "1 < 2 > 0, <a thing>, <wombat> & <3"),
            ("&lt;b&gt;&amp;&#65;&#x1b;[2J\x1b]0;\x10x\u{9b}", "<b>&A&#x1b;[2J]0;x"),
            ("<script>alert(1)</script><img src=x onerror=y>\n\nend\n", "alert(1)\n\nend"),
        ] {
            assert_eq!(plain_text(&read(markup)), text);
        }
    }

    proptest! {
        #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_markup_lets_a_control_through_and_escaped_text_comes_back(markup in "(<|>|/|sub|li|br|&|#|x1b|27|;|é|\x1b|\x11| |=|a){0,30}") {
            prop_assert!(!plain_text(&read(&markup)).contains(|c| c != '\n' && is_control(c)));
            prop_assert_eq!(plain(&escape(&markup)), markup.replace(is_control, "").trim_end().to_owned());
        }
    }
}
