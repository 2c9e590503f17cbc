//! What to say to a line that is not a plain order. Nothing here costs the player anything.
//!
//! The lists below choose only the wording, and whether a command is offered. What is an order is `order`'s affair.

use super::Prompt;
use super::builtins::Builtin;
use super::function_words::{is_function_word, is_question_word};
use super::grammar::{Act, Grammar, Takes};
use super::order::vocabulary::{Phrases, phrases};
use super::order::{Stray, StrayKind};
use super::quest::{Cost, Sort};
use super::reply::Reply;
use super::words::Words;
use crate::engine::text::{clip, quote};

phrases! {
    DENIALS = "not, dont, never, cant, cannot, wont, didnt, doesnt, isnt, wasnt, shouldnt, couldnt, wouldnt, mustnt, \
        havent, aint, refuse, no way, no need";
    RETRACTIONS = "no, nope, nah, cancel, stop, never mind, nevermind, nvm, jk, kidding, joking, oops, undo, forget it, \
        forget that, scratch that, or not, on second thought, on second thoughts";
    MUSINGS = "maybe, perhaps, probably, possibly, should, might, could, if, unless, or, wonder, think, guess, suppose, \
        must, have to, gotta, better";
    /// These ask for information, which is a better answer than an offer.
    ENQUIRIES = "what, whats, how, which, who, where, wheres, is, are, does";
}

#[derive(Clone, Copy, PartialEq)]
enum Remark {
    Question,
    Musing,
    Quoted,
    /// With the word that denies.
    Denial(usize),
    /// With where the words start that follow it.
    Retraction(usize),
    /// With the word that is one too many.
    LeftOver(usize),
    /// As `LeftOver`, where the rest alone would mean something else.
    Changed(usize),
    /// With where the name is of whoever is spoken to.
    Address(usize),
}

/// The line without the quotes that go round all of it, and whether they were single.
fn unquoted(line: &str) -> Option<(&str, bool)> {
    let line = line.trim().trim_end_matches('.');
    let single = line.strip_prefix(['\'', '‘']).and_then(|line| line.strip_suffix(['\'', '’']));
    let double = line.strip_prefix(['"', '“']).map(|line| line.strip_suffix(['"', '”']).unwrap_or(line));
    single.map(|line| (line, true)).or(double.map(|line| (line, false)))
}

/// `help` or `hint`, if some phrase of the line asks for it: "sorry, I don't understand".
pub(super) fn help_asked_for(grammar: &Grammar, words: &Words) -> Option<&'static str> {
    let phrases = (0..words.len()).filter_map(|at| grammar.verb_at(words, at)).filter(|&(_, length)| length > 1);
    phrases.map(|((_, verb), _)| verb.name).find(|name| matches!(*name, "help" | "hint"))
}

impl Prompt<'_> {
    pub(super) fn remark(&mut self, line: &str, words: &Words, stray: Stray) -> Reply {
        // People copy commands from the manual, quotes and all.
        if let Some((inner, is_single)) = unquoted(line) {
            let allowed = if is_single { Cost::Slight } else { Cost::Nothing };
            return self.or_hold(Remark::Quoted, words, allowed, |prompt| prompt.deeper(inner, Self::line));
        }
        let remark = self.classify(line, words, stray);
        if let Remark::Address(at) = remark {
            return self.address(words, at);
        }
        let from = if let Remark::Retraction(end) = remark { end } else { 0 };
        let mentions_an_order = self.meant(words, 0).is_some();
        if self.reads_as_free(words, remark, mentions_an_order) {
            return self.or_hold(remark, words, Cost::Nothing, |prompt| prompt.loosely(line));
        }
        if matches!(remark, Remark::LeftOver(_) | Remark::Musing) && self.is_noun_then_verb(words) {
            return self.or_hold(remark, words, Cost::Slight, |prompt| prompt.loosely(line));
        }
        if let Remark::LeftOver(at) = remark
            && let Some(mended) = self.mended(words, at)
        {
            return self.guess(words.typed(at..at + 1), &mended, Cost::Slight);
        }
        if let Some(topic) =
            help_asked_for(self.quest.grammar(), words).filter(|_| !mentions_an_order && remark != Remark::Quoted)
        {
            return self.or_hold(remark, words, Cost::Nothing, |prompt| prompt.run(topic));
        }
        let is_only_a_word_too_many = matches!(remark, Remark::LeftOver(at) | Remark::Changed(at) if at > 0);
        let starts_with_a_verb = self.quest.grammar().verb_at(words, 0).is_some();
        if self.quest.is_remote()
            && (!mentions_an_order || is_only_a_word_too_many && starts_with_a_verb)
            && let Some(verb) = self.quest.adopts(line)
        {
            return self.hand_over(verb, line.trim());
        }
        let first = self.checker(words).after_interjections();
        let enquires = ENQUIRIES.longest_at(words, first).is_some();
        match (remark, self.meant(words, from)) {
            (Remark::Changed(_), _) => self.hold(remark, words, None),
            (Remark::Denial(_) | Remark::Retraction(_), meant) if !enquires => self.hold(remark, words, meant),
            (_, Some(meant)) if !enquires => self.hold(remark, words, Some(meant)),
            (Remark::Musing, None) if self.is_an_idle_thought(words) => self.hold(remark, words, None),
            _ => self.or_hold(remark, words, Cost::Nothing, |prompt| prompt.loosely(line)),
        }
    }

    /// For an order in a form that may not cost what it would: "taking the axe", "what now".
    pub(super) fn hold_as_musing(&self, words: &Words, meant: String) -> Reply {
        let asks = words.gap_before(words.len()).contains('?') || words.word(0).is_some_and(is_question_word);
        self.hold(if asks { Remark::Question } else { Remark::Musing }, words, Some(meant))
    }

    fn classify(&self, line: &str, words: &Words, stray: Stray) -> Remark {
        let unquoted = || (0..words.len()).filter(|&at| !words.is_quoted(at));
        let last =
            |phrases: &Phrases| unquoted().filter_map(|at| Some((at, phrases.longest_at(words, at)?))).next_back();
        let first = self.checker(words).after_interjections();
        let asks = line.contains('?') || words.word(first).is_some_and(|word| is_question_word(word) || word == "may");
        let is_at_a_verb = self.quest.grammar().verb_at(words, stray.at).is_some()
            && !is_function_word(words.phrase(stray.at..stray.at + 1));
        match (stray.kind, last(&RETRACTIONS), last(&DENIALS)) {
            (StrayKind::Address, ..) => Remark::Address(stray.at),
            (_, Some((at, length)), denial) if denial.is_none_or(|(denied, _)| denied < at) => {
                Remark::Retraction(at + length)
            }
            (.., Some((at, _))) => Remark::Denial(at),
            _ if words.is_quoted(stray.at) || (0..words.len()).any(|at| words.is_quoted(at)) => Remark::Quoted,
            _ if asks || unquoted().any(|at| matches!(words.word(at), Some("what" | "why"))) => Remark::Question,
            (StrayKind::ChangesTheSense, ..) => Remark::Changed(stray.at),
            _ if last(&MUSINGS).is_some() || is_at_a_verb => Remark::Musing,
            _ => Remark::LeftOver(stray.at),
        }
    }

    /// Whether the line, read as loosely as may be, is one command that costs nothing.
    fn reads_as_free(&self, words: &Words, remark: Remark, mentions_an_order: bool) -> bool {
        let Ok(clause) = self.parser(words).clause(0) else { return false };
        let (act, verb) = self.verb_of(&clause, words.typed(0..words.len()));
        // Such a verb swallows the order, which is right for "help go back" but not for "I think I should go back".
        let swallows = verb.takes.is_raw() && (clause.head > 0 || !matches!(act, Act::Builtin(Builtin::Help)));
        let only_tells = match act {
            Act::Quest(verb) => self.quest.only_tells(verb) || clause.tail.is_empty(),
            Act::Builtin(builtin) => builtin.only_tells() || (builtin == Builtin::No && !mentions_an_order),
        };
        let is_taken_back = matches!(remark, Remark::Denial(_) | Remark::Retraction(_) | Remark::Quoted);
        clause.tail.end == words.len()
            && !(swallows && mentions_an_order)
            && !self.is_an_idle_thought(words)
            && (only_tells || !is_taken_back)
            && self.cost(act, clause, words) == Cost::Nothing
    }

    /// `think` alone asks for a hint. "I think the cat is hungry" does not.
    fn is_an_idle_thought(&self, words: &Words) -> bool {
        let clause = self.parser(words).clause(0);
        clause.is_ok_and(|clause| words.phrase(clause.head..clause.tail.start) == "think" && !clause.tail.is_empty())
    }

    /// The costly commands that the words from `from` are about, as one line.
    fn meant(&self, words: &Words, from: usize) -> Option<String> {
        let orders = self.checker(words).orders_within(from);
        let first = Words::new(orders.first()?);
        let cost = match self.exact_parser(&first).clause(0) {
            Ok(clause) if let Some((act, _)) = clause.verb => self.cost(act, clause, &first),
            _ => self
                .quest
                .adopts(orders.first()?)
                .map_or(Cost::Nothing, |verb| self.cost_of_words(verb, first.typed(0..first.len()))),
        };
        (cost > Cost::Nothing).then(|| orders.join(". "))
    }

    /// "gold take"
    fn is_noun_then_verb(&self, words: &Words) -> bool {
        let name = self.checker(words).name_at(None, 0).filter(|&(sort, _)| sort != Sort::Character);
        name.is_some_and(|(_, at)| {
            self.quest.grammar().verb_at(words, at).is_some_and(|(_, length)| at + length == words.len())
        })
    }

    /// The line with the slips put right in the clause that has word `at`, if it is then an order.
    fn mended(&self, words: &Words, at: usize) -> Option<String> {
        let parser = self.parser(words);
        let start = (0..at)
            .rfind(|&joint| parser.breaks_at(joint) || words.word(joint) == Some(","))
            .map_or(0, |joint| joint + 1);
        let typed = words.typed(start..words.len());
        let clause = self.speller().respell(typed).filter(|mended| mended != typed)?;
        let mended = format!("{} {clause}", words.typed(0..start)).trim().to_owned();
        self.checker(&Words::new(&mended)).line().is_ok().then_some(mended)
    }

    /// Runs `reading` as far as it costs no more than is `allowed`.
    fn or_hold(
        &mut self,
        remark: Remark,
        words: &Words,
        allowed: Cost,
        reading: impl FnOnce(&mut Self) -> Reply,
    ) -> Reply {
        self.tentatively(allowed, reading).unwrap_or_else(|meant| {
            let is_offered = !matches!(remark, Remark::Retraction(_) | Remark::Changed(_));
            self.hold(remark, words, is_offered.then_some(meant))
        })
    }

    fn hold(&self, remark: Remark, words: &Words, meant: Option<String>) -> Reply {
        let word = |at: usize| quote(words.typed(at.min(words.len().saturating_sub(1))..at + 1));
        let why = match remark {
            Remark::Question => "That sounds like a question".to_owned(),
            Remark::Musing | Remark::Address(_) => "That sounds like thinking aloud".to_owned(),
            Remark::Quoted => "Words in quotes are only words".to_owned(),
            Remark::Denial(at) => format!("You said {}", word(at)),
            Remark::Retraction(_) => "That sounds like second thoughts".to_owned(),
            Remark::LeftOver(at) | Remark::Changed(at) => format!("I don't know what {} means there", word(at)),
        };
        let is_a_call_for_time = matches!(remark, Remark::Retraction(_)) && meant.as_deref() == Some("wait");
        match meant.filter(|_| !matches!(remark, Remark::Denial(_)) && !is_a_call_for_time) {
            Some(meant) => {
                Reply::refuse(format!("{why}, so nothing was done. If you meant `{}`, say `yes`.", clip(&meant, 120)))
                    .offering_warily(meant)
            }
            None => Reply::refuse(format!("{why}, so nothing was done. {}", self.quest.try_this())),
        }
    }

    /// "troll, go back": whoever is named at word `at` answers, and the player does none of it.
    fn address(&mut self, words: &Words, at: usize) -> Reply {
        let length = self.checker(words).name_at(None, at).map_or(1, |(_, length)| length);
        let name = words.typed(at..at + length);
        if self
            .quest
            .grammar()
            .named("tell")
            .is_some_and(|(act, verb)| matches!(act, Act::Quest(_)) && verb.takes == Takes::Speech)
        {
            let rest = [words.typed(0..at), words.typed(at + length..words.len())].join(" ");
            let speech = format!("tell {name} {}", rest.trim_matches([',', ' ']));
            return self.or_hold(Remark::Address(at), words, Cost::Nothing, |prompt| prompt.run(&speech));
        }
        self.answer_from(name).unwrap_or_else(|| self.hold(Remark::Address(at), words, None))
    }

    /// What the first character that `text` names has to say.
    pub(super) fn answer_from(&self, text: &str) -> Option<Reply> {
        let words = Words::new(text);
        let character = |phrase: &str| {
            self.quest.nouns(None, phrase).into_iter().find(|&noun| self.quest.sort(noun) == Sort::Character)
        };
        let (noun, _) = (0..words.len()).find_map(|at| words.longest(at, self.quest.longest_noun(), character))?;
        Some(Reply::refuse(format!("{} {}", self.quest.answer(noun)?, self.quest.try_this())))
    }
}
