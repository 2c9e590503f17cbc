//! The words that an order may have besides its verb and nouns.
//!
//! These lists say what is allowed. A word that is missing here makes a line free, never costly.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::engine::prompt::function_words::{FunctionWord, function_word};
use crate::engine::prompt::words::Words;

/// Some phrases, each with its number of words, found by their first word.
pub(in crate::engine::prompt) struct Phrases(HashMap<&'static str, Vec<(&'static str, usize)>>);

impl Phrases {
    /// Each list is parted by commas.
    pub(in crate::engine::prompt) fn new(lists: &[&'static str]) -> Self {
        let mut by_head = HashMap::<_, Vec<_>>::default();
        for phrase in lists.iter().flat_map(|list| list.split(", ")) {
            let head = phrase.split(' ').next().unwrap_or(phrase);
            by_head.entry(head).or_default().push((phrase, phrase.split(' ').count()));
        }
        Self(by_head)
    }

    /// The length of each phrase that starts at word `at`.
    pub(super) fn lengths_at(&self, words: &Words, at: usize) -> impl Iterator<Item = usize> {
        let phrases = words.word(at).and_then(|head| self.0.get(head)).map_or(&[][..], Vec::as_slice);
        phrases.iter().filter_map(move |&(phrase, length)| (words.phrase(at..at + length) == phrase).then_some(length))
    }

    pub(in crate::engine::prompt) fn longest_at(&self, words: &Words, at: usize) -> Option<usize> {
        self.lengths_at(words, at).max()
    }

    pub(in crate::engine::prompt) fn has(&self, word: &str) -> bool {
        self.0.get(word).is_some_and(|phrases| phrases.iter().any(|&(phrase, _)| phrase == word))
    }
}

macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident = $($list:expr),+;)+) => {
        $($(#[$doc])* pub(in crate::engine::prompt) static $name: std::sync::LazyLock<$crate::engine::prompt::order::vocabulary::Phrases> =
            std::sync::LazyLock::new(|| $crate::engine::prompt::order::vocabulary::Phrases::new(&[$($list),+]));)+
    };
}
pub(in crate::engine::prompt) use phrases;

const MANNERS: &str = "carefully, cautiously, warily, gingerly, quietly, silently, softly, stealthily, sneakily, \
    gently, slowly, quickly, swiftly, rapidly, hastily, hurriedly, briskly, promptly, immediately, instantly, \
    directly, boldly, bravely, confidently, fearlessly, calmly, casually, firmly, forcefully, fiercely, violently, \
    viciously, closely, thoroughly, completely, fully, neatly, safely, loudly, politely, kindly, nicely, simply, \
    briefly, patiently, blindly, angrily, grudgingly, reluctantly, quickly now, on tiptoe, nervously, happily, eagerly, greedily, finally, straight, quick, fast, real quick, with care";
const COURTESIES: &str = "please, pls, plz, now, first, next, also, just, anyway, ok, okay";

phrases! {
    /// What may come before anything else, each with or without a comma: "ok, now go".
    INTERJECTIONS = MANNERS, COURTESIES,
        "well, so, then, and, um, hm, hmm, hmmm, hey, hi, yo, oh, ooh, ah, aha, uh, er, erm, right, alright, all right, \
         aight, k, fine, good, great, cool, nice, actually, come on, cmon, hurry, hurry up, after that, from there, \
         this time, for now, lastly, screw it, whatever, damn, ugh, argh, yikes, yolo, player, command, type, \
         right then, ok then, okay then, alright then, well then, now then, first off, first of all, first things first, \
         to start, to begin with, for starters, to be safe, in that case, sod it, what the hell, here goes, oh well, dude, \
         chat, ok chat, guys, folks, aww, wow, phew, ha, haha, sigh, bottoms up, for a start, as a start, once again";
    /// The same, but only with a comma: "yes, go north".
    ANSWERS = "yes, yeah, yep, yup, sure, yes please, no, nope, nah";
    SUBJECTS = "i, we, i want";
    /// These may have a subject before them.
    WISHES = "want to, wanna, need to, wish to, would like to, choose to, decide to, will now, going to, gonna";
    INTENTIONS = "ill, i will, i shall, we will, we shall, id like to, wed like to, id love to, i should like to, please to, lets, let us, let me, \
        lemme, imma, im going to, i am going to, were going to, we are going to, im gonna, i am gonna, were gonna, \
        time to, its time to, think ill, i think ill, i think i will, guess ill, i guess ill, i want you to, \
        i need you to, id like you to, might as well, i might as well, we might as well, may as well, i may as well, \
        ive decided to, i have decided to, im ready to, i am ready to, im off to, im about to, id better, i had better";
    /// A question in form only.
    REQUESTS = "can you, could you, would you, will you, can u, could u, would u, will u, would you be so kind as to";
    /// These go before a verb in -ing.
    UNDER_WAY = "im, i am, were, we are, start, begin, keep, lets start, lets keep, lets try, try, ill try, would you mind";
    /// These go only before a verb that gives information.
    SHOWINGS = "show, show me, tell me, give me, gimme, display, list, want, need, have, i want, i need, id like, \
        would like, i would like";
    /// What may come last before the verb: "let's just try to open it".
    SOFTENERS = MANNERS, COURTESIES,
        "then, go ahead, try to, try and, attempt to, go and, go ahead and, go on and, go over and, walk over and, hurry up and";

    /// What may be added to any order.
    ASIDES = MANNERS, COURTESIES,
        "thanks, thank you, thx, ty, cheers, right now, for now, for me, for us, too, as well, again, instead, already, \
         here, right here, there, right there, over here, over there, from here, at once, right away, straight away, \
         asap, this time, once, once more, hard, if you please, if you would, will you, would you, for a bit, \
         for a while, for a moment, for a turn, for one turn, some more, where i stand, where i am, on the spot, \
         for a change, for a sec, for a second, for a minute, for later, for good measure, for luck, to be safe, \
         just to be safe, after that, after all, one more time, then please, as hard as i can, as hard as you can, \
         as fast as i can, as fast as you can, with all my might, with all my strength, if you dont mind, if you can, \
         if you could, thanks a lot, thanks very much, thank you very much, while im at it, while youre at it, \
         i guess, i suppose, if i may, a step, a pace, a bit, a little, a little bit, for sure, all the same, regardless, in one go, in a hurry";
    /// What may end a line of orders: "go north and see what happens".
    HOPES = "hope for the best, see, find out, wish me luck, fingers crossed, here goes, here goes nothing, \
        be done with it, get it over with, be quick, be careful, do it, lets go, ill risk it";
    /// What may start the last clause of a line of orders, whatever follows.
    CURIOSITY = "see what, see whats, see where, see how, see if, see whether, see who, find out what, find out where, \
        find out if, hope it, hope he, hope that, lets see what, lets see where, lets see if, well see what, well see whats";
    /// What may be added once something has been named: "drop it on the floor".
    ASIDES_TO_A_THING = "on the floor, on the ground, onto the floor, onto the ground, to the floor, to the ground, \
        from the floor, from the ground, off the floor, off the ground, in the room, in this room, in here, at my feet, \
        with me, with you, lying here, lying there, that is here, thats here, in sight, i have, i hold, ive got, \
        i am holding, im holding, i am carrying, im carrying, i can, i can carry, i can see, i can reach, you can, \
        you can carry, you can see, you can reach, the way, one by one, useful, in the face, in the head, in the chest, \
        between the eyes, in my hand, with my hand, with my hands, with both hands, off the wall, from the wall, in my pack, \
        from my pack, from my inventory, from my bag, ive found, i found, i picked up, ive seen, i have seen, i saw";
    /// What may follow one of `SPENDING_TIME`: "wait a moment", "leave the room".
    SPANS = "a while, awhile, a moment, a turn, one turn, my turn, the turn, this turn, \
        the room, this room, room, the place, this place, the area, this area, area, the floor, this floor, the level, \
        this level, more";
    SPENDING_TIME = "wait, hold, stand, stay, rest, sleep, skip, pass, end, hide, camp, heal, explore, wander, roam, scout, leave, \
        exit, flee, escape, sweep, mop, loot, ransack, search, look, examine, view, listen, survey, scan";
    /// What follows one of these is the player's own reason, to the end of the sentence.
    REASONS = "because, cos, cuz, so i can, so we can, so that, so i have, so ive, so its, so it is, so theres, so there is, \
        since, in case, just in case, in order to, so he, so she, so i, so we, before he, before it, \
        before she, before they, before i, before we";
    /// After a number, these add nothing: "three paces".
    UNITS = "pace, paces, step, steps, square, squares, space, spaces, tile, tiles, time, times";

    /// With "I" before it, one of these tells how things are: "I have the axe".
    STATES = "have, hold, carry, get, see, hear, feel, think, count, is";
    /// Verbs that a particle turns into other verbs, as "away" does "put".
    LIGHT_VERBS = "put, give, get, take, throw, toss, chuck, hold, drop, go, leave, run, move, pass, pick, use, show, \
        carry, have, stand, set, lay, call, back, kick, shut, wait, catch, want, need, walk, step, head, sit, play";
    /// Where the particle leaves the sense alone.
    PHRASAL_VERBS = "take up, drop down, drop off, go through, go in, go inside, go over, go on, walk through, walk in, \
        walk inside, walk over, walk on, step through, step in, step inside, step over, step out, head through, head in, \
        head inside, head over, head out, head on, move through, move in, move over, run through, run in, run over, \
        run up, run down, run out, run back, pass through, kick down, kick in, look around, look round, look over, explore around, wander around, \
        scout around, wait around, rest up, heal up, drink up, sweep up, dig down, dig in, fight on, descend down, \
        retreat back, return back, journey back, travel back, journey over, journey on, put in, put on, give back";

    DETERMINERS = "the, a, an, my, our, its";
    /// Each of these may have a noun after it, or stand for one.
    PRONOUNS = "it, them, him, her, this, that, these, those, some, any, another, more, something, anything";
    /// Words that the parser passes over, which may all the same be part of a name.
    ADJECTIVES = "little, function_word, big, old, shiny, wooden, heavy, magic, magical, labelled, labeled, marked, called, \
        named, remaining, current, first, second, next, thing, item, room, floor, ground, way, place, area";
    /// What the player thinks of a thing, which does not say which thing it is.
    EPITHETS = "damn, damned, darn, darned, bloody, blasted, wretched, cursed, stupid, dumb, silly, useless, ugly, nasty, \
        horrible, horrid, smelly, stinky, stinking, filthy, evil, pesky, annoying, freaking, frickin, fucking, goddamn, \
        trusty, lovely, nice, good, fine, precious, sweet, poor, weird, strange, mysterious, suspicious, whole, entire";
    /// These change a verb whether or not a noun follows.
    PARTICLES = "up, down, out, off, over, around, round, back, away, aside";
    /// These are particles only when no noun follows.
    PREPOSITIONS_OR_PARTICLES = "in, on, through, inside, across, along";
    /// The rest of the words that can never be a noun.
    GRAMMAR_WORDS = "you, your, yours, yourself, u, ur, he, she, they, his, their, us, was, were, been, had, did, \
        would, could, will, might, may, must, shall, or, nor, as, than, though, although, when, whenever, until, till, \
        before, after, where, how, later, soon, sometime, sometimes, someday, tomorrow, yesterday, earlier, yet, ever, \
        always, often, twice, perhaps, nothing, none, neither, nobody, nowhere, isnt, didnt, doesnt, shouldnt, cannot, \
        lol, haha, jk, nah, nope, yes, yeah, only, like, past";
}

/// The part that a word can play after a verb, if it names nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Determiner,
    Pronoun,
    /// "all", "three", "nearest".
    Quantity,
    Preposition,
    Particle,
    /// Perhaps a noun or an adjective that only the quest knows.
    Content,
    /// No order has this word.
    Alien,
}

static PARTS: LazyLock<HashMap<&str, Part>> = LazyLock::new(|| {
    let lists = [
        (&*DETERMINERS, Part::Determiner),
        (&*PRONOUNS, Part::Pronoun),
        (&*ADJECTIVES, Part::Content),
        (&*PARTICLES, Part::Particle),
        (&*PREPOSITIONS_OR_PARTICLES, Part::Preposition),
        (&*GRAMMAR_WORDS, Part::Alien),
    ];
    lists.into_iter().flat_map(|(words, part)| words.0.keys().map(move |&word| (word, part))).collect()
});

pub(super) fn part(word: &str) -> Part {
    if let Some(&part) = PARTS.get(word) {
        return part;
    }
    match function_word(word) {
        Some(FunctionWord::All | FunctionWord::Count(_) | FunctionWord::Pick(_)) => Part::Quantity,
        Some(FunctionWord::At | FunctionWord::In | FunctionWord::With | FunctionWord::Except) => Part::Preposition,
        Some(_) => Part::Alien,
        None if crate::engine::prompt::function_words::is_adverb(word) => Part::Alien,
        None => Part::Content,
    }
}

/// Whether a word could be an adjective.
pub(in crate::engine::prompt) fn could_describe(word: &str) -> bool {
    part(word) == Part::Content
}

/// Whether an order says the same without this word, for a quest that is sent words one by one.
pub(crate) fn is_padding(word: &str) -> bool {
    let changes_nothing = match part(word) {
        Part::Determiner | Part::Pronoun | Part::Quantity | Part::Preposition => true,
        Part::Particle => !matches!(word, "away" | "aside"),
        Part::Content => ADJECTIVES.has(word),
        Part::Alien => matches!(function_word(word), Some(FunctionWord::And | FunctionWord::Then)),
    };
    changes_nothing || ASIDES.has(word) || EPITHETS.has(word)
}
