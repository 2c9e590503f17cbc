//! Every sentence that the game can say in play is in some transcript, or is listed in `tests/untold.txt` with why not.

use std::collections::BTreeSet;

use crate::support::home::files;
use crate::support::project;

/// Files whose text is for authors or for the manual, and is tested there; and files with no messages.
const ELSEWHERE: [&str; 8] =
    ["file/", "bot", "generate", "tables.rs", "properties.rs", "verbs.rs", "proof.rs", "monsters.rs"];
/// A shorter piece of a sentence could be in a transcript by chance.
const SHORTEST: usize = 12;

/// The string literals of a source file, but for those in its tests.
fn literals(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests").next().unwrap().replace("'\"'", "");
    let code: Vec<&str> = code.lines().map(str::trim_start).filter(|line| !line.starts_with("//")).collect();
    let code = code.join("\n").replace("\\\n", "").replace("\\\\", "").replace("\\\"", "\u{1}");
    code.split('"').skip(1).step_by(2).map(|text| text.replace('\u{1}', "\"")).collect()
}

/// The longest fixed piece of a literal that ends as a sentence does.
fn gist(literal: &str) -> Option<String> {
    let text = literal.replace("\\n", "{}").replace('<', "{").replace('>', "}");
    let pieces = text.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, fixed)| fixed));
    let is_sentence = text.trim_end_matches([' ', ')']).ends_with(['.', '!', '?']);
    pieces
        .map(str::trim)
        .max_by_key(|piece| piece.len())
        .filter(|piece| is_sentence && piece.len() >= SHORTEST)
        .map(str::to_lowercase)
}

#[test]
fn every_message_is_in_a_transcript_or_accounted_for() {
    let told = String::from_utf8(files(&project("tests/transcripts")).into_values().flatten().collect())
        .unwrap()
        .to_lowercase();
    let sources = ["src/quests", "src/engine/prompt"].into_iter().flat_map(|folder| files(&project(folder)));
    let sources =
        sources.filter(|(path, _)| path.ends_with(".rs") && !ELSEWHERE.iter().any(|part| path.contains(part)));
    let messages: BTreeSet<String> = sources
        .flat_map(|(_, source)| literals(&String::from_utf8(source).unwrap()))
        .filter_map(|text| gist(&text))
        .collect();
    let untold: BTreeSet<&str> =
        messages.iter().map(String::as_str).filter(|message| !told.contains(message)).collect();
    println!("{} messages, of which {} are in no transcript", messages.len(), untold.len());
    let listed = std::fs::read_to_string(project("tests/untold.txt")).unwrap();
    let listed: BTreeSet<&str> = listed.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let (unlisted, stale): (Vec<_>, Vec<_>) =
        (untold.difference(&listed).collect(), listed.difference(&untold).collect());
    assert!(
        messages.len() > 400 && unlisted.is_empty() && stale.is_empty(),
        "in no transcript: {unlisted:#?}\nlisted, but told or gone: {stale:#?}"
    );
}
