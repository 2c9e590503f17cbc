//! The verbs that every quest has, and what they do.

use super::grammar::{Act, InHelp, Takes, Verb};
use super::quest::Cost;
use super::remark::help_asked_for;
use super::reply::{Reply, Request};
use super::words::{Words, key};
use super::{Prompt, help};
use crate::engine::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Builtin {
    Help,
    Score,
    Scores,
    Again,
    Save,
    Quit,
    Abandon,
    Yes,
    No,
    Notes,
    /// With a word after it, "oops" puts that in place of one that was not understood.
    Undo,
    Greet,
    Talk,
    Swap,
    /// A way that is no verb in this quest: "up", "out".
    Way,
    /// Only a remark: the verb's `detail` is the whole reply.
    Remark,
    /// As `Remark`, for something that this game will not do.
    Decline,
    /// As `Decline`, but done to scenery it gives the scenery's own text.
    Handle,
}

impl Builtin {
    pub(super) fn only_tells(self) -> bool {
        matches!(self, Self::Help | Self::Score | Self::Scores | Self::Notes)
    }

    /// Whether it gives only a stock reply, so that a world with a use for the word should have it.
    pub(super) fn is_stock(self) -> bool {
        use Builtin::{Decline, Greet, Handle, Remark, Save, Swap, Talk, Way};
        matches!(self, Save | Greet | Talk | Swap | Way | Remark | Decline | Handle)
    }

    /// Whether a way of asking for help is also something to do to a thing.
    pub(super) fn is_also_a_deed(said: &str) -> bool {
        matches!(said, "play" | "start" | "begin" | "man")
    }

    /// `tail` is a key.
    pub(super) fn confirms_abandoning(tail: &str) -> bool {
        matches!(tail, "run" | "the run" | "this run")
    }
}

#[rustfmt::skip]
pub(super) const VERBS: &[(Builtin, Verb)] = &[
    (Builtin::Again, Verb::new(InHelp::Mention, Takes::Nothing, [
        "again", "g, repeat, redo, do it again, do that again, once more, same again", "again", "",
        "Does the last command once more. To do several things, chain up to ten on one line with \"then\" or a full stop. A chain stops at a refusal or a surprise.",
    ])),
    (Builtin::Score, Verb::new(InHelp::Mention, Takes::Thing, [
        "score", "points, my score, what is my score, whats my score, check score, check my score, how am i doing, can i still win, can i win, have i won, progress, status, stats, turns, time, what turn is it, how many turns, how many points, how many points do i have", "score", "",
        "Says all that the status bar shows, and how your score adds up.",
    ])),
    (Builtin::Scores, Verb::new(InHelp::Mention, Takes::Thing, [
        "scores", "high scores, high score, highscores, highscore, hiscores, leaderboard, best scores, top scores, view scores, view high scores, see high scores", "scores", "",
        "Lists the best finished runs of this world and level.",
    ])),
    (Builtin::Help, Verb::new(InHelp::Mention, Takes::Words, [
        "help", "h, f1, commands, verbs, instructions, manual, man, rules, controls, options, menu, info, about, tutorial, how, how to play, what can i do, what can i type, what can i say, what do i type, what commands, what are the commands, what are the rules, what are my options, my options, what is this game, goal, objective, quest, mission, what is the goal, whats the goal, what is my goal, whats my goal, what is the objective, whats the objective, what is the point, whats the point, get help, dont understand, do not understand, dont get it, dont know, confused, never played, im new, i am new, new here, start, begin, play, start game, to type, huh, idk", "help [VERB]", "",
        "Lists the commands. With a verb, as in `help again`, it explains that one.",
    ])),
    (Builtin::Quit, Verb::new(InHelp::Mention, Takes::Nothing, [
        "quit", "q, quit game, quit the game, exit game, exit the game, leave game, leave the game, close game, close the game, stop playing, close this program, close the program, close this game, exit program, get out of this game, get out of the game, save and quit, save and exit, bye, goodbye, logout", "quit", "",
        "Leaves the game. The run is saved after every command, and waits for you.",
    ])),
    (Builtin::Abandon, Verb::new(InHelp::Mention, Takes::Words, [
        "abandon", "give up, surrender, forfeit, resign, suicide, die, kill myself, kill self, end game, end the game", "abandon run", "",
        "`abandon run` ends this run for good and halves its score. To stop for now and keep it, `quit`.",
    ])),
];

impl Prompt<'_> {
    /// `said` is the verb as it was said, and `tail` the words after it as they were typed.
    pub(super) fn builtin(&mut self, builtin: Builtin, verb: &Verb, said: &str, tail: &str) -> Reply {
        match builtin {
            Builtin::Help => self.help(said, &key(tail)),
            Builtin::Score => self.quest.tell_score(),
            Builtin::Scores => Reply::after(Request::Scores, Vec::new()),
            Builtin::Save => Reply::after(Request::Save, Vec::new()),
            Builtin::Quit => Reply::after(Request::Quit, Vec::new()),
            Builtin::Abandon if Builtin::confirms_abandoning(&key(tail)) => {
                Reply { plain: vec!["abandon run".to_owned()], ..self.quest.abandon() }
            }
            Builtin::Again => match self.memory.last.clone() {
                Some(last) => self.instead(&last, Self::command),
                None => Reply::refuse(format!("There is nothing to repeat yet. {}", self.quest.try_this())),
            },
            Builtin::Yes => Reply::refuse(format!("Nothing was asked. {}", self.quest.try_this())),
            Builtin::No => Reply::say("Very well. `hint` will suggest a next step."),
            Builtin::Notes if self.memory.notes.is_empty() => {
                Reply::say("You have made no notes. A line that starts with a star is one: `* the door was stuck`.")
            }
            Builtin::Notes => Reply::of(self.memory.tell_notes()),
            Builtin::Undo if said == "oops" && !tail.is_empty() => match self.slip.take() {
                Some(line) => self.instead(line.replacen("{}", tail, 1).trim(), Self::line),
                None => Reply::refuse(format!("The last line had no word to put right. {}", verb.detail)),
            },
            Builtin::Greet | Builtin::Talk if let Some(answer) = self.answer_from(tail) => answer,
            Builtin::Talk if let Some(topic) = help_asked_for(self.quest.grammar(), &Words::new(tail)) => self
                .tentatively(Cost::Nothing, |prompt| prompt.run(topic))
                .unwrap_or_else(|_| Reply::refuse(verb.detail)),
            Builtin::Handle if let Some((_, text)) = self.speller().scenery_in(tail, false) => {
                Reply::say(format!("{text} {}", Tone::Aside.mark("(It is only scenery.)")))
            }
            Builtin::Swap if let Some(steps) = self.steps_of_a_swap(tail) => {
                Reply::refuse(format!("A swap is two steps: `{steps}`. Say `yes` to take them.")).offering(steps)
            }
            Builtin::Way => self.go(said),
            Builtin::Abandon if let Some(milder) = self.quest.milder_way_out() => {
                Reply::say(format!("{milder} {}", verb.detail))
            }
            Builtin::Abandon | Builtin::Greet | Builtin::Remark => Reply::say(verb.detail),
            Builtin::Undo | Builtin::Talk | Builtin::Swap | Builtin::Decline | Builtin::Handle => {
                Reply::refuse(verb.detail)
            }
        }
    }

    fn help(&mut self, said: &str, topic: &str) -> Reply {
        let names_a_verb = help::names_a_verb(self.quest.grammar(), topic);
        let is_about_the_game =
            topic.split(' ').all(|word| word.is_empty() || word == "game" || super::is_function_word(word));
        if Builtin::is_also_a_deed(said) && !names_a_verb && !is_about_the_game {
            return Reply::refuse(format!("You can't {said} that. {}", self.quest.try_this()));
        }
        match self.speller().noun_in(topic).filter(|_| !names_a_verb) {
            Some(noun) => self.run(&self.speller().examining(noun)),
            None => help::help(self.quest, topic),
        }
    }

    /// "swap key for gold" is `drop key. take gold`, where both could be done.
    fn steps_of_a_swap(&self, tail: &str) -> Option<String> {
        let words = Words::new(tail);
        let joint = (0..words.len()).find(|&at| matches!(words.word(at), Some("for" | "with")))?;
        let step = |verb: &str, phrase: &str| {
            let (Act::Quest(id), _) = self.quest.grammar().named(verb)? else { return None };
            let bare: Vec<&str> = phrase.split(' ').filter(|word| !super::is_function_word(word)).collect();
            let name = self.speller().noun_in(phrase).map_or(bare.join(" "), |noun| self.quest.name(noun));
            self.quest.completions(id).contains(&name).then(|| format!("{verb} {name}"))
        };
        Some([step("drop", words.phrase(0..joint))?, step("take", words.phrase(joint + 1..words.len()))?].join(". "))
    }

    /// A bare "up" or "out" is only a guess at `go up` or `go out`.
    fn go(&mut self, way: &str) -> Reply {
        self.tentatively(Cost::Nothing, |prompt| prompt.run(&format!("go {way}")))
            .unwrap_or_else(|meant| Reply::refuse(format!("If you mean `{meant}`, say `yes`.")).offering(meant))
    }
}
