//! One clause, from its parse to its reply. Every command reaches the quest through here.

use std::ops::Range;

use super::Prompt;
use super::builtins::Builtin;
use super::command::{Command, NounId, VerbId};
use super::grammar::{Act, Entry, Takes};
use super::parse::{Clause, Fault};
use super::quest::{Cost, Sort};
use super::reply::{Question, Reply};
use super::words::{Words, key};

impl Prompt<'_> {
    /// Runs one command that has nothing round it.
    pub(super) fn command(&mut self, text: &str) -> Reply {
        let words = Words::new(text);
        let spelled = self.with_pronouns_spelled(&words);
        let words = spelled.as_deref().map_or(words, Words::new);
        let parsed = self.exact_parser(&words).clause(0);
        self.clause(parsed, &words, 0..words.len())
    }

    /// Runs a command that the prompt put together itself.
    pub(super) fn run(&mut self, command: &str) -> Reply {
        self.deeper(command, Self::command)
    }

    pub(super) fn deeper(&mut self, command: &str, run: fn(&mut Self, &str) -> Reply) -> Reply {
        const DEEPEST: usize = 6;
        if self.depth == DEEPEST {
            return self.unknown_word(command);
        }
        self.depth += 1;
        let reply = run(self, command);
        self.depth -= 1;
        reply
    }

    /// Shows a command, and then runs it.
    pub(super) fn instead(&mut self, command: &str, run: fn(&mut Self, &str) -> Reply) -> Reply {
        self.deeper(command, run).prefaced(&format!("({command})"))
    }

    /// Does `work`, unless it comes to a command that costs more than is `allowed`. The error is that command.
    pub(super) fn tentatively(
        &mut self,
        allowed: Cost,
        work: impl FnOnce(&mut Self) -> Reply,
    ) -> Result<Reply, String> {
        let before = self.allowed;
        self.allowed = allowed.min(before);
        let reply = work(self);
        self.allowed = before;
        self.withheld.take().map_or(Ok(reply), Err)
    }

    /// Stops a command that costs too much, for [`Prompt::tentatively`] to report.
    fn withhold(&mut self, command: String) -> Reply {
        self.withheld = Some(command);
        Reply { refused: true, ..Reply::default() }
    }

    pub(super) fn cost(&self, act: Act, clause: Clause, words: &Words) -> Cost {
        let ends_something = match act {
            Act::Quest(verb) => return self.quest.cost(&clause.into_command(verb, words)),
            Act::Builtin(Builtin::Yes) => matches!(self.question, Some(Question::Offer(_))),
            Act::Builtin(Builtin::Abandon) => Builtin::confirms_abandoning(words.phrase(clause.tail)),
            Act::Builtin(builtin) => matches!(builtin, Builtin::Again | Builtin::Quit),
        };
        if ends_something { Cost::Real } else { Cost::Nothing }
    }

    pub(super) fn cost_of_words(&self, verb: VerbId, words: &str) -> Cost {
        self.quest.cost(&Command { words: words.to_owned(), ..Command::bare(verb) })
    }

    pub(super) fn clause(&mut self, parsed: Result<Clause, Fault>, words: &Words, range: Range<usize>) -> Reply {
        let typed = words.typed(range.clone());
        match (self.question.take(), parsed) {
            (Some(Question::Offer(command)), Ok(Clause { verb: Some((Act::Builtin(Builtin::Yes), _)), .. })) => {
                match () {
                    () if self.allowed < Cost::Real => self.withhold(command),
                    () if self.memory.needs_a_clear_yes && matches!(words.phrase(range), "ok" | "okay") => {
                        Reply::say(format!("Nothing was done. If you do want `{command}`, say `yes`."))
                            .offering_warily(command)
                    }
                    () => self.instead(&command, Self::loosely),
                }
            }
            (Some(Question::Which(pattern)), parsed) if self.answers(&pattern, typed, &parsed) => {
                self.run(&pattern.replacen("{}", words.verbatim(range), 1))
            }
            (_, parsed) if let Some((verb, typed)) = self.adopter(&parsed, words, range.clone()) => {
                self.hand_over(verb, typed)
            }
            (_, Ok(clause)) => self.perform(clause, words, range.start),
            (_, Err(fault)) => self.fault(fault, words, range),
        }
    }

    /// Gives the quest a command in the player's own words.
    pub(super) fn hand_over(&mut self, verb: VerbId, typed: &str) -> Reply {
        if self.allowed < Cost::Real && self.cost_of_words(verb, typed) > self.allowed {
            return self.withhold(typed.to_owned());
        }
        self.memory.last = Some(typed.to_owned());
        let reply = self.quest.act(&Command { words: typed.to_owned(), ..Command::bare(verb) });
        self.note_slip(&reply, &Words::new(typed), 1);
        Reply { plain: vec![typed.to_owned()], ..reply }
    }

    /// The quest's verb for a clause that the prompt has none for, or only a stock remark or its help.
    fn adopter<'w>(
        &self,
        parsed: &Result<Clause, Fault>,
        words: &Words<'w>,
        clause: Range<usize>,
    ) -> Option<(VerbId, &'w str)> {
        let from = match parsed {
            Ok(Clause { verb: Some((Act::Builtin(builtin), verb)), head, tail, .. }) => {
                let said = words.phrase(*head..tail.start);
                let is_the_worlds = self.quest.has_verb(words.word(*head)?)
                    || self.quest.sort_of(None, words.phrase(*head..tail.end)) == Some(Sort::Way);
                // "play the harp", but not "help harp" or "how do I play".
                let is_not_help = *builtin == Builtin::Help && Builtin::is_also_a_deed(said) && !tail.is_empty();
                let is_stock = builtin.is_stock() && (is_the_worlds || verb.detail.is_empty());
                (is_not_help || is_stock).then_some(*head)?
            }
            Ok(_) => return None,
            // Past any "please" or "I want to".
            Err(Fault::Unknown { at, verb: None }) => *at,
            Err(_) => clause.start,
        };
        let starts = [clause.start, from].into_iter().map(|start| words.typed(start..clause.end));
        starts.filter_map(|typed| Some((self.quest.adopts(typed)?, typed))).next()
    }

    /// Whether `typed` fills the gap in `pattern`, rather than being a command of its own.
    fn answers(&self, pattern: &str, typed: &str, parsed: &Result<Clause, Fault>) -> bool {
        let speller = self.speller();
        let whole = pattern.replacen("{}", typed, 1);
        // A verb that takes any words would accept anything, so only a figure answers for one, or a word for a figure.
        if speller.read(&whole).is_ok_and(|clause| clause.verb.is_some_and(|(_, verb)| verb.takes.is_raw())) {
            return typed.starts_with(|c: char| c.is_ascii_digit()) || self.quest.is_a_figure(typed);
        }
        match parsed {
            Ok(clause) => clause.verb.is_none(),
            Err(Fault::Unknown { verb: None, .. }) => speller.read(&whole).is_ok() || speller.respell(&whole).is_some(),
            Err(_) => false,
        }
    }

    pub(super) fn verb_of(&self, clause: &Clause, typed: &str) -> Entry {
        clause.verb.unwrap_or_else(|| {
            // "l" may be door L or a habit of looking, so it must not cost a turn.
            let named =
                self.quest.grammar().named(&key(typed)).filter(|(act, _)| !matches!(act, Act::Builtin(Builtin::Way)));
            let agrees = |&noun: &NounId| named.is_none_or(|(act, _)| act == Act::Quest(self.quest.verb_for(noun)));
            let noun = clause.nouns.first().noun.filter(agrees);
            self.quest.grammar().entry(noun.map_or(self.quest.grammar().examine, |noun| self.quest.verb_for(noun)))
        })
    }

    fn perform(&mut self, clause: Clause, words: &Words, start: usize) -> Reply {
        let typed = words.typed(start..clause.tail.end);
        let entry @ (act, verb) = self.verb_of(&clause, typed);
        if clause.verb.is_none()
            && clause.nouns.objects.len() > 1
            && verb.takes == Takes::Thing
            && act != Act::Quest(self.quest.grammar().examine)
        {
            return Reply::refuse(format!("One thing at a time: put commas between them. {}", self.quest.try_this()));
        }
        let plain = self.plain(entry, &clause, words);
        if self.allowed < Cost::Real && self.cost(act, clause.clone(), words) > self.allowed {
            return self.withhold(plain);
        }
        let said = words.phrase(clause.head..clause.tail.start);
        let id = match act {
            Act::Builtin(builtin) => return self.builtin(builtin, verb, said, words.typed(clause.tail)),
            Act::Quest(id) => id,
        };
        let (names, turn, first_noun) = (self.names_in(&clause.nouns), self.quest.turn(), clause.tail.start);
        let command = clause.into_command(id, words);
        let mut reply = self.quest.act(&command);
        if let (Some(Question::Which(pattern)), [only]) = (&reply.question, &reply.choices[..]) {
            return self.instead(&pattern.replacen("{}", only, 1), Self::command);
        }
        self.memory.hints = self.memory.hints.saturating_add((verb.name == "hint" && !reply.refused).into());
        if verb.name == "journal" || said == "journal" {
            reply.blocks.extend(self.memory.tell_notes());
        }
        typed.clone_into(self.memory.last.get_or_insert_default());
        self.remember_nouns(&command.nouns, names, self.quest.turn() != turn);
        self.note_slip(&reply, words, first_noun);
        reply.plain = vec![plain];
        reply
    }

    /// After a refusal, notes the first word from `from` that names nothing, for `oops` to replace.
    fn note_slip(&mut self, reply: &Reply, words: &Words, from: usize) {
        let is_unknown = |&at: &usize| {
            words.word(at).is_some_and(|word| !super::is_function_word(word))
                && self.checker(words).name_at(None, at).is_none()
        };
        if reply.refused
            && let Some(at) = (from..words.len()).find(is_unknown)
        {
            self.memory.slip = Some(words.with_gap(0..words.len(), at..at + 1));
        }
    }
}
