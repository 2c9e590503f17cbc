//! Parses TOML, and puts what it rejects into plain words, with a fix.

use toml::de::DeTable;

use crate::engine::sort::SortOn;
use crate::engine::text::value_of;
use crate::engine::worldfile::Diagnostics;

/// Reports the first error of each line.
pub(super) fn parse<'a>(text: &'a str, faults: &mut Diagnostics) -> Option<DeTable<'a>> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut errors: Vec<_> = errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
    errors.sort_on(|(span, _)| span.start);
    let mut reported = None;
    for (span, message) in &errors {
        if reported.is_some_and(|end| span.start <= end) || !text.is_char_boundary(span.start) {
            continue;
        }
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[span.start..].find('\n').map_or(text.len(), |at| span.start + at);
        reported = Some(end);
        let (cause, fix) = explain(text[start..end].trim(), message);
        faults.error(span, cause, fix);
    }
    errors.is_empty().then(|| table.into_inner())
}

/// A line that is longer than this is not written out again in a fix.
const LONGEST_REWRITTEN: usize = 200;

/// The likely cause of the parser's `message` about a `line`, and its fix.
fn explain(line: &str, message: &str) -> (&'static str, String) {
    let (cause, fix) = match line.split_once('=') {
        _ if message.contains("recurs") => {
            ("brackets are nested too deeply here", "no value needs more than one pair of brackets")
        }
        _ if line.contains(['“', '”', '„']) || line.contains("= ‘") => (
            "curly quotes can't go round a value",
            "type straight quotes (\") instead, and turn off smart quotes in your editor",
        ),
        _ if line.starts_with("```") => {
            ("this code fence is not part of the world", "remove the line, and any text outside it")
        }
        None if line.starts_with('[') => return explain_section(line, message),
        _ if message.contains("duplicate") => {
            ("this key is given twice", "remove one, or put a section line such as [[room]] between them")
        }
        _ if message.contains("escape") => ("a backslash has a special meaning in text", "to show one, type two"),
        Some((key, value)) => return explain_pair(key.trim(), value.trim()),
        None if let Some((key, value)) = line.split_once(':').filter(|(key, _)| is_plain(key.trim())) => {
            let fix = write_instead(format!("{} = {}", key.trim(), value.trim()), "put `=` in its place");
            return ("a key is followed by `=`, not by a colon", fix);
        }
        None if line.contains('"') => (
            "this line is not inside any text",
            "text that runs over several lines needs three quotes (\"\"\") at each end",
        ),
        None => (
            "this line has no `=`",
            "write `key = value`, or a section such as [[room]]; a note to yourself starts with #",
        ),
    };
    (cause, fix.to_owned())
}

fn is_plain(key: &str) -> bool {
    key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

fn write_instead(line: String, otherwise: &str) -> String {
    if line.len() > LONGEST_REWRITTEN { otherwise.to_owned() } else { format!("write: {line}") }
}

fn explain_section(line: &str, message: &str) -> (&'static str, String) {
    let line = line.split('#').next().unwrap_or_default().trim();
    let name = line.trim_matches(['[', ']']).trim();
    let (cause, fix) = match name.split_once(['.', ' ']) {
        None if name.eq_ignore_ascii_case("kind") => {
            ("`kind` is taken: it says what sort of world this is", "a kind of your own starts with [[kinds]]")
        }
        _ if line.matches('[').count() != line.matches(']').count() => {
            ("this section's brackets don't match", "close as many as you open, as in [[room]] or [level.easy]")
        }
        Some((section, _)) if message.contains("duplicate") && section.eq_ignore_ascii_case("level") => {
            ("two levels have this name", "give this one a name of its own")
        }
        _ if message.contains("duplicate") && !line.starts_with("[[") => {
            let fix = write_instead(format!("[[{name}]]"), "double its brackets");
            return ("a section that repeats needs double brackets", fix + ", here and wherever else it is");
        }
        _ if message.contains("duplicate") => (
            "this name has been used above in another way",
            "give each such section double brackets, and no key its name",
        ),
        Some((section, own)) if section.eq_ignore_ascii_case("level") && !own.contains('"') => {
            let fix = write_instead(format!("[level.\"{}\"]", own.trim()), "put straight quotes (\") round it");
            return ("a level's name needs quotes, unless it is one plain word", fix);
        }
        _ => ("this is not a section's name", "a section line has nothing else on it: [[room]], or [level.easy]"),
    };
    (cause, fix.to_owned())
}

fn explain_pair(key: &str, value: &str) -> (&'static str, String) {
    let bare = value.split('#').next().unwrap_or_default().trim();
    let with = |value: &str| write_instead(format!("{key} = {value}"), "put straight quotes (\") round the text");
    let numbers: Vec<&str> = bare.split(|c: char| " ,x×[]()".contains(c)).filter(|it| !it.is_empty()).collect();
    match (bare.to_lowercase().as_str(), value.matches('"').count()) {
        _ if !key.is_empty() && !is_plain(key) && !key.contains('"') => {
            let (table, own) = key.split_once('.').map_or((String::new(), key), |(it, own)| (format!("{it}."), own));
            let fix = write_instead(format!("{table}\"{own}\" = {value}"), "put straight quotes (\") round it");
            ("a key needs quotes, unless it is one plain word", fix)
        }
        ("", _) => ("this key has no value", "put one after the `=`, on the same line, or remove the line".to_owned()),
        ("yes" | "y" | "on" | "true", _) => ("a yes or no is written as true or false", with("true")),
        ("no" | "n" | "off" | "false", _) => ("a yes or no is written as true or false", with("false")),
        (_, 0) if numbers.len() == 2 && numbers.iter().all(|it| it.parse::<i64>().is_ok()) => {
            ("two numbers go in square brackets, with a comma between", with(&format!("[{}]", numbers.join(", "))))
        }
        (words, 0) if let Some(number) = count_in(words) => {
            ("a number is written in figures, by itself", with(&number.to_string()))
        }
        _ if value.split_once('=').is_some_and(|(inner, _)| is_plain(inner.trim())) => {
            ("a key with its own keys needs curly brackets", with(&format!("{{ {value} }}")))
        }
        _ if value.starts_with('{')
            && let Some(name) = unquoted_name(value) =>
        {
            (
                "a name needs quotes, unless it is one plain word",
                write_instead(format!("\"{name}\""), "put quotes round it") + ", in its place",
            )
        }
        (_, 0) if bare.starts_with('[') && bare.ends_with(']') => {
            let items = bare.trim_matches(['[', ']']).split(',').map(|item| format!("\"{}\"", item.trim()));
            ("each name in a list needs double quotes", with(&format!("[{}]", items.collect::<Vec<_>>().join(", "))))
        }
        (_, 0) if !bare.starts_with(['[', '{']) => ("text needs double quotes", with(&format!("\"{bare}\""))),
        (_, quotes) if quotes % 2 == 1 => (
            "this text has a quote at only one end",
            "put a straight quote (\") at each end; for several lines, use three at each end".to_owned(),
        ),
        _ if value.starts_with(['[', '{']) => (
            "a comma, a quote or a bracket is missing here",
            "a list looks like [\"Hall\", \"Vault\"], and a table like { north = \"Hall\" }".to_owned(),
        ),
        _ if value.split('"').skip(2).step_by(2).all(|between| ["", ","].contains(&between.trim())) => {
            ("several values need square brackets", with(&format!("[{value}]")))
        }
        (_, 4..) if value.starts_with('"') && !value.starts_with("\"\"\"") => (
            "a quote inside the text ends it too soon",
            "use three quotes (\"\"\") at each end of this text, or single quotes (') inside it".to_owned(),
        ),
        _ => (
            "there is something outside the quotes",
            "remove it, or move it inside them if it is part of the text".to_owned(),
        ),
    }
}

/// "two", or "4 paces".
fn count_in(words: &str) -> Option<usize> {
    let with_unit = || words.split_once(' ').filter(|(_, unit)| !unit.contains(' '))?.0.parse().ok();
    value_of(words).or_else(with_unit)
}

/// In `{ well = "Deep.", shed door = "Green." }`, it is `shed door`.
fn unquoted_name(table: &str) -> Option<&str> {
    let outside_quotes = table.split('"').step_by(2);
    let names = outside_quotes.filter_map(|part| Some(part.split_once('=')?.0.trim_matches(['{', ',', ' '])));
    names.into_iter().find(|name| !is_plain(name))
}
