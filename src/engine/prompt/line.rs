//! A whole line: what kind of line it is, and the chain of its commands.

use super::command::Command;
use super::notes::note_in;
use super::order::Order;
use super::parse::n_is_a_way;
use super::quest::Cost;
use super::reply::{Question, Reply};
use super::words::Words;
use super::{Prompt, help};
use crate::engine::text::{Block, number, quote};

const LONGEST_CHAIN: usize = 10;

impl Prompt<'_> {
    /// Nothing runs until the whole line has been looked over.
    pub(super) fn line(&mut self, line: &str) -> Reply {
        if let Some(note) = note_in(line) {
            return self.memory.keep_note(note, self.quest.turn());
        }
        let words = Words::new(line);
        if let Some(reply) = self.with_shared_words(&words) {
            return reply;
        }
        if self.checker(&words).next_clause(0).is_none() {
            return self.only_marks(line.trim());
        }
        if matches!(self.question, Some(Question::Offer(_)))
            && words.phrase(0..words.len()).trim_end_matches([' ', '.']) == "n"
        {
            let way = if n_is_a_way(&*self.quest) { " (That was a no. To go that way, say `n` again.)" } else { "" };
            return Reply::say(format!("Very well.{way}"));
        }
        match self.checker(&words).line() {
            Ok(orders) => self.obey(&words, orders),
            Err(stray) => self.remark(line, &words, stray),
        }
    }

    fn only_marks(&mut self, marks: &str) -> Reply {
        match marks {
            "" => self.quest.act(&Command::bare(self.quest.grammar().view)),
            _ if marks.chars().all(|c| c == '?') => help::help(self.quest, ""),
            _ if let Some(verb) = self.quest.grammar().named_by_mark(marks) => self.run(verb.name),
            _ => self.unknown_word(marks),
        }
    }

    /// Each clause after the first is read again when its turn comes, with the nouns that are then in sight.
    fn obey(&mut self, words: &Words, orders: Vec<Order>) -> Reply {
        let (mut first, mut previous) = (orders.into_iter().next(), None);
        self.chain(words, |prompt, start| {
            let order = match first.take().map_or_else(|| prompt.checker(words).clause(start, previous.as_ref()), Ok) {
                Ok(order) => order,
                Err(stray) => {
                    let rest = quote(words.typed(start..words.len()));
                    let word = quote(words.typed(stray.at..stray.at + 1));
                    return (
                        Reply::refuse(format!("I don't know what {word} means here. Not done: {rest}.")),
                        words.len(),
                    );
                }
            };
            let reply = match order.allowed {
                Cost::Real => prompt.command(&order.text),
                allowed => (prompt.tentatively(allowed, |prompt| prompt.command(&order.text)))
                    .unwrap_or_else(|meant| prompt.hold_as_musing(words, meant)),
            };
            (reply, previous.insert(order).end)
        })
    }

    /// Finds what commands it can in a line, passing over padding. That is right for a line that
    /// the prompt wrote itself, and for one that is not allowed to cost anything.
    pub(super) fn loosely(&mut self, line: &str) -> Reply {
        let words = Words::new(line);
        self.chain(&words, |prompt, start| {
            // "fine, bury it": the word at fault is not the first.
            let start = Some(prompt.checker(&words).after_interjections())
                .filter(|&at| start == 0 && at < words.len() && words.word(at.wrapping_sub(1)) == Some(","))
                .unwrap_or(start);
            let parser = prompt.parser(&words);
            let parsed = parser.clause(start);
            let end = parsed.as_ref().map_or_else(|_| parser.end_of_clause(start), |clause| clause.tail.end);
            (prompt.clause(parsed, &words, start..end), end)
        })
    }

    /// `step` runs the clause at a word, and says where it ended.
    pub(super) fn chain(&mut self, words: &Words, mut step: impl FnMut(&mut Self, usize) -> (Reply, usize)) -> Reply {
        let (mut reply, mut at) = (Reply::default(), self.checker(words).next_clause(0).unwrap_or(0));
        for done in 1.. {
            let (next_reply, end) = step(self, at);
            self.question = next_reply.question.clone().filter(|question| matches!(question, Question::Offer(_)));
            reply.append(next_reply);
            let Some(next) = self.checker(words).next_clause(end.max(at + 1)) else { break };
            let stop = match () {
                () if self.quest.is_over() || reply.quits() => break,
                () if reply.refused => "Not done".to_owned(),
                () if reply.surprise => "You stop to think. Not done".to_owned(),
                () if done == LONGEST_CHAIN => format!("A chain stops after {} commands. Not done", number(done)),
                () => {
                    at = next;
                    continue;
                }
            };
            reply.blocks.push(Block::aside(&format!("({stop}: {}.)", quote(words.typed(next..words.len())))));
            break;
        }
        reply
    }
}
