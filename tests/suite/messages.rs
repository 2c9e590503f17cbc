//! Every message in the source is in a transcript or a snapshot, or is listed in `tests/untold.txt` with why not.

use std::collections::BTreeMap;

use crate::support::home::files;
use crate::support::project;

/// Files that say nothing to a person, or whose text a test compares with the manual.
const ELSEWHERE: [&str; 5] = ["bot", "generate", "properties.rs", "fuzz.rs", "verbs.rs"];
/// A shorter piece of a message could be in a transcript by chance.
const SHORTEST: usize = 12;
const NOT_ENGLISH: [&str; 6] = ["SELECT ", "DELETE ", "INSERT ", "UPDATE ", "PRAGMA ", "default-src"];

/// Without what depends on the face: letter case, backticks, wrapping and frames.
fn plain(text: &str) -> String {
    text.to_lowercase().replace(['`', '│'], "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The string literals of a source file, but for its tests', each with whether it is in a constant.
fn literals(source: &str) -> Vec<(String, bool)> {
    let is_code = |line: &&str| !line.starts_with("//") && !line.contains("reason = \"");
    let is_test = |pair: &[&str]| pair[0].contains("test") && pair[0].starts_with("#[cfg(") && !pair[1].ends_with(';');
    let lines: Vec<&str> = source.lines().collect();
    let lines = lines[..lines.windows(2).position(is_test).unwrap_or(lines.len())].iter().map(|line| line.trim_start());
    let code = lines.filter(is_code).collect::<Vec<_>>().join("\n");
    // A raw string is a picture, and may end in a backslash.
    let code: String = code
        .split("= r\"")
        .enumerate()
        .map(|(nth, part)| if nth > 0 { part.split_once('"').unwrap().1 } else { part })
        .collect();
    let code = code.replace("'\"'", "").replace("\\\n", "").replace("\\\\", "").replace("\\\"", "\u{1}");
    let (mut found, mut in_constant) = (Vec::new(), false);
    for (nth, piece) in code.split('"').enumerate() {
        if nth % 2 == 1 {
            found.push((piece.replace('\u{1}', "\""), in_constant));
        } else {
            in_constant = (in_constant || piece.contains("const ")) && piece.rfind(";\n") <= piece.rfind("const ");
        }
    }
    found
}

/// The longest fixed piece of a message. Sentences are messages; so is any phrase of four words, unless it is
/// in a constant, as lists of words are.
fn gist((literal, in_constant): &(String, bool)) -> Option<String> {
    let text = literal.replace("\\n", "{}").replace('<', "{").replace('>', "}");
    let pieces = text.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, fixed)| fixed));
    let longest = plain(pieces.max_by_key(|piece| piece.trim().len())?);
    let is_sentence = text.trim_end_matches([' ', ')']).ends_with(['.', '!', '?']);
    let is_phrase = !in_constant && longest.split(' ').filter(|word| word.len() > 1).count() > 3;
    let is_english = !NOT_ENGLISH.iter().any(|start| literal.starts_with(start));
    ((is_sentence || is_phrase) && is_english && longest.len() >= SHORTEST).then_some(longest)
}

#[test]
fn every_message_is_in_a_transcript_or_accounted_for() {
    let records = files(&project("tests")).into_iter();
    let records = records.filter(|(path, _)| path.starts_with("transcripts/") || path.ends_with(".snap"));
    let records: String = records.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect();
    // What was typed to bring a message about is not the message.
    let is_shown = |line: &&str| !["$ ", "# ", "expression: "].iter().any(|start| line.starts_with(start));
    let told = plain(&records.lines().filter(is_shown).collect::<Vec<_>>().join("\n"));

    let mut messages = BTreeMap::new();
    for (path, source) in files(&project("src")) {
        if path.ends_with(".rs") && !ELSEWHERE.iter().any(|part| path.contains(part)) {
            let literals = literals(&String::from_utf8(source).unwrap());
            messages.extend(literals.iter().filter_map(gist).map(|message| (message, path.clone())));
        }
    }
    let count = messages.len();
    messages.retain(|message, _| !told.contains(message));
    println!("{count} messages, of which {} are in no transcript", messages.len());

    let listed = std::fs::read_to_string(project("tests/untold.txt")).unwrap();
    let listed = listed.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let stale: Vec<&str> = listed.filter(|&line| messages.remove(line).is_none()).collect();
    let mut untold: Vec<String> = messages.iter().map(|(message, path)| format!("{path}: {message}")).collect();
    untold.sort();
    assert!(
        count > 900 && untold.is_empty() && stale.is_empty(),
        "in no transcript:\n{}\nlisted, but told or gone: {stale:#?}",
        untold.join("\n")
    );
}
