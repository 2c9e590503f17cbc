//! `help`, and the manual's table of commands, from the list of verbs.

use super::function_words::function_word;
use super::grammar::{Entry, Grammar, InHelp, Verb};
use super::quest::Quest;
use super::reply::Reply;
use super::words::Words;
use crate::engine::text::{Block, Prose, list, quote, resembling};

const SYNONYMS_SHOWN: usize = 4;

/// What the game is about, then the commands at a glance.
pub(crate) fn overview(about: impl Into<Prose>, grammar: &Grammar) -> Vec<Block> {
    let listed_as = |in_help| grammar.listed().map(|(_, verb)| verb).filter(move |verb| verb.in_help == in_help);
    let others: Vec<String> = listed_as(InHelp::Mention).map(|verb| format!("`{}`", verb.name)).collect();
    vec![
        Block::prose(about),
        Block::list(listed_as(InHelp::Line).map(|verb| (format!("`{}`", verb.usage), verb.summary.to_owned()))),
        Block::prose(format!("Also {}, `settings`. `help VERB` explains any one.", others.join(", "))),
    ]
}

fn verb_in(grammar: &Grammar, words: &Words) -> Option<Entry> {
    let meaningful = |&at: &usize| words.word(at).is_some_and(|word| function_word(word).is_none() || words.len() == 1);
    (0..words.len()).filter(meaningful).find_map(|at| grammar.verb_at(words, at)).map(|(entry, _)| entry)
}

/// Whether `topic` has a verb that `help` can explain.
pub(super) fn names_a_verb(grammar: &Grammar, topic: &str) -> bool {
    verb_in(grammar, &Words::new(topic)).is_some_and(|(_, verb)| !verb.usage.is_empty())
}

/// Help on the first verb in `topic`, else on the game.
pub(super) fn help(quest: &dyn Quest, topic: &str) -> Reply {
    let (grammar, words) = (quest.grammar(), Words::new(topic));
    let misspelt = || {
        let names = grammar.listed().map(|(_, verb)| verb.name);
        grammar.named(&resembling(words.word(0).filter(|_| words.len() == 1)?, names).first()?.to_lowercase())
    };
    let verb = verb_in(grammar, &words).or_else(misspelt).map(|(_, verb)| verb);
    match verb {
        Some(verb) if !verb.usage.is_empty() && (verb.name != "help" || topic == "help") => explain(verb),
        Some(verb) if verb.usage.is_empty() && !verb.detail.is_empty() && words.len() == 1 => Reply::say(verb.detail),
        _ => {
            let mut reply = Reply::of(overview(quest.goal(), grammar));
            let is_topic =
                words.len() == 1 && function_word(topic).is_none() && verb.is_none_or(|verb| verb.name != "help");
            // Last, because the top of a long reply may be out of sight.
            reply.blocks.extend(is_topic.then(|| Block::aside(&format!("({} has no page of its own.)", quote(topic)))));
            reply
        }
    }
}

fn explain(verb: &Verb) -> Reply {
    let usage = format!("`{}`", verb.usage);
    let heading = if verb.detail.starts_with(&usage) { String::new() } else { usage + ": " };
    let mut reply = Reply::say(heading + verb.detail);
    if verb.synonyms().next().is_some() {
        reply.blocks.push(Block::aside(&format!("You can also say {}.", list(&synonyms(verb), "or"))));
    }
    reply
}

fn synonyms(verb: &Verb) -> Vec<String> {
    verb.synonyms().take(SYNONYMS_SHOWN).map(|phrase| format!("`{phrase}`")).collect()
}

/// Checks that a manual page has the table of commands. On failure it prints the table, to be pasted in.
#[cfg(test)]
pub(crate) fn assert_in_manual(grammar: &Grammar, manual: &str) {
    let row =
        |(_, verb): (_, &Verb)| format!("| `{}` | {} | {} |\n", verb.usage, verb.detail, synonyms(verb).join(", "));
    let table = format!(
        "\n| Command | What it does | Also |\n|---|---|---|\n{}\n",
        grammar.listed().map(row).collect::<String>()
    );
    assert!(manual.contains(&table), "{table}");
}
