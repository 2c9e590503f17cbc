//! Finishes a half-typed line with the verbs, and the nouns that make sense here.

use super::builtins::Builtin;
use super::grammar::Act;
use super::parse::Parser;
use super::quest::Quest;
use super::words::Words;

/// The whole lines that `line` could become, best first.
pub(crate) fn complete(quest: &dyn Quest, line: &str) -> Vec<String> {
    // Lower-casing only ASCII keeps every byte where it was.
    let lower = line.to_ascii_lowercase();
    let words = Words::new(line);
    let parser = Parser::new(quest, &words, None);
    // A last word may be only the start of a longer one.
    let is_whole = |&at: &usize| words.end_of(at) < line.len() || line.ends_with(';');
    let joint = (0..words.len()).filter(is_whole).rfind(|&at| parser.breaks_at(at));
    let clause = joint.map_or(0, |at| words.end_of(at));
    let start = line.len() - line[clause..].trim_start().len();
    let typed = &lower[start..];
    let grammar = quest.grammar();
    let mut lines = Vec::new();
    let mut offer = |from: usize, ending: &str| {
        let whole = format!("{}{ending}", &line[..from]);
        if ending.to_lowercase().starts_with(&line[from..].to_lowercase()) && !lines.contains(&whole) {
            lines.push(whole);
        }
    };
    // The longest verb first: "go to " before "go ".
    for (at, _) in typed.rmatch_indices(' ') {
        let endings = match grammar.named(&typed[..at]) {
            Some((Act::Quest(verb), _)) => quest.completions(verb),
            Some((Act::Builtin(Builtin::Help), _)) => grammar.listed().map(|(_, verb)| verb.name.to_owned()).collect(),
            _ => continue,
        };
        let rest = &typed[at + 1..];
        let article = if rest.starts_with("the ") { "the ".len() } else { 0 };
        for ending in &endings {
            offer(start + at + 1 + article, ending);
        }
    }
    for (_, verb) in grammar.listed() {
        offer(start, verb.name);
    }
    // Synonyms are offered only as far as they are single words, and only once one is begun.
    if typed.len() > 1 && !typed.contains(' ') {
        for synonym in grammar.listed().flat_map(|(_, verb)| verb.synonyms().take(2)) {
            offer(start, synonym);
        }
    }
    lines
}
