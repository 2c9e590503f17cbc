//! A wager as it is typed, and as it is told.

use super::{Stake, Wager};
use crate::engine::prompt::{Idiom, Question, Reply, key};
use crate::engine::text::{Block, Tone, quote, value_of};

/// Ways of making a bet without the verb.
pub(crate) const IDIOMS: &[Idiom] = &[
    ("put|place|lay|put_down {figure} on|against {thing} fight?", "wager {1} on {2}"),
    (
        "put|put_down|put_up|do|try|make_it|go_with|go_for|choose {figure} one|option|win|bet|stake|wager|chance|odds|shot?",
        "wager {1}",
    ),
    ("take|use|pick|play|make {figure} one|option|win|bet|stake|wager|chance|odds|shot|thing", "wager {1}"),
    (
        "take|go_with|go_for {figure} one|option|win|bet|stake|wager|chance|odds|shot on|against {thing}",
        "wager {1} on {2}",
    ),
    (
        "fight|attack|kill|hit|take_on|challenge|beat|slay {who} with|for|using|at|staking|betting|wagering|risking stake_of|bet_of|wager_of? {figure} win|bet|stake|wager|chance|odds?",
        "wager {2} on {1}",
    ),
    ("fight|attack with|for|using {figure}", "wager {1}"),
    ("make|place|try|do|go_with|go_for bet|wager|stake of|for {figure}", "wager {1}"),
    ("play it? safe with|at {figure}", "wager {1}"),
    ("lock_in|put_me_down_for {figure}", "wager {1}"),
    ("wager|bet|stake|risk enough? for {figure} win|chance|odds", "wager {1}"),
    ("wager|bet|stake|risk {figure} for map|win|kill", "wager {1}"),
    ("{figure} on|against {who}", "wager {1} on {2}"),
];

/// What follows `wager` or `odds`, as in "75% on the dragon!". No word is guessed at or passed over.
pub(crate) struct Bet {
    stakes: Vec<Stake>,
    /// The other words, which ought to name the foe.
    pub(crate) name: String,
    pub(crate) typed: String,
    /// Whether it has the mark that a stake which could kill needs.
    pub(crate) meant: bool,
}

/// What a bet comes to, against a foe.
pub(crate) enum Call {
    Odds,
    Terms(Wager),
    Fight(Wager),
}

/// Why a bet was not taken.
pub(crate) enum Declined {
    CouldKill(Wager),
    /// As it was typed. Empty, if there was none.
    BadStake(String),
    /// A stake that is more than the player has, as it was typed, and in hit points.
    TooDear(String, i64),
}

impl Bet {
    /// After "all in", the stake goes without saying.
    pub(crate) fn of(words: &str, is_all_in: bool) -> Self {
        Self::read(&[if is_all_in { "all " } else { "" }, words].concat())
    }

    pub(super) fn read(words: &str) -> Self {
        const PADDING: [&str; 20] = [
            "on", "against", "vs", "for", "at", "the", "of", "my", "it", "hp", "hit", "points", "please", "in", "this",
            "that", "a", "life", "health", "him",
        ];
        let text = words.replace('!', " ").replace(" %", "%").replace(" percent", "%");
        let (mut stakes, mut name) = (Vec::new(), Vec::new());
        let mut rest = text.split_whitespace().peekable();
        while let Some(word) = rest.next() {
            let sure = matches!(key(word).as_str(), "guaranteed" | "certain" | "safest").then_some(Stake::SURE);
            // "sixty two"
            let compound = rest.peek().and_then(|next| value_of(&key(&format!("{word} {next}"))));
            rest.next_if(|_| compound.is_some());
            let spelled = compound.or(value_of(&key(word)));
            let spelled = spelled.filter(|_| word.starts_with(char::is_alphabetic)).map(|n| Stake::Points(n as i64));
            match (Stake::read(word.trim_end_matches("hp")).or(spelled).or(sure), key(word)) {
                (Some(stake), _) => stakes.push(stake),
                // A stray "-" may be part of the stake, so it is not passed over either.
                (None, plain) if plain.is_empty() => name.push(word.to_owned()),
                (None, plain) => name.push(plain),
            }
        }
        // Only from its ends, for the sake of the will of the wisp.
        let is_name = |word: &String| !PADDING.contains(&word.as_str());
        let ends = name.iter().position(is_name).zip(name.iter().rposition(is_name));
        let name = ends.map(|(first, last)| name[first..=last].join(" ")).unwrap_or_default();
        Self { stakes, name, typed: text.trim().to_owned(), meant: words.contains('!') }
    }

    /// Nothing, if no stake was given.
    pub(crate) fn stake(&self) -> Result<Option<Stake>, Declined> {
        match self.stakes[..] {
            [] => Ok(None),
            [stake] => Ok(Some(stake)),
            _ => Err(Declined::BadStake(self.typed.clone())),
        }
    }

    /// `asking` is true for `odds`, which never fights.
    pub(crate) fn against(self, bout: &Bout, asking: bool) -> Result<Call, Declined> {
        let wager = match self.stakes[..] {
            [] if asking => return Ok(Call::Odds),
            [] => return Err(Declined::BadStake(String::new())),
            [stake @ Stake::Share(_)] if stake.against(bout.monster, bout.hp) > bout.hp => {
                return Err(Declined::TooDear(self.typed, stake.against(bout.monster, bout.hp)));
            }
            [stake] => bout.wager(stake),
            _ => None,
        };
        match wager {
            None => Err(Declined::BadStake(self.typed)),
            Some(wager) if asking => Ok(Call::Terms(wager)),
            Some(wager) if wager.could_kill() && !self.meant => Err(Declined::CouldKill(wager)),
            Some(wager) => Ok(Call::Fight(wager)),
        }
    }
}

/// A chance in thousandths: "75%", "87.5%".
pub(crate) fn percent(chance: i64) -> String {
    match (chance / 10, chance % 10) {
        (whole, 0) => format!("{whole}%"),
        (whole, tenths) => format!("{whole}.{tenths}%"),
    }
}

impl Wager {
    pub(crate) fn percent(self) -> String {
        percent(self.chance())
    }

    /// The stake as it has to be typed.
    pub(crate) fn typed(self) -> String {
        format!("{}{}", self.stake, if self.could_kill() { "!" } else { "" })
    }

    /// "death" or "-40 hp"
    pub(crate) fn risk(self) -> String {
        if self.could_kill() { Tone::Danger.mark("death") } else { format!("{} hp", -self.stake) }
    }

    /// Why a death by this wager was one.
    pub(crate) fn post_mortem(self) -> String {
        let Self { stake, monster, hp } = self;
        let why = if stake == hp {
            "You staked all that you had".to_owned()
        } else {
            format!(
                "A lost stake kills if it is under one and a half times the monster. You staked {stake} against {monster}"
            )
        };
        format!("{why}. The chance was {}.", self.percent())
    }
}

/// The two sides of a fight that has not been staked yet.
pub(crate) struct Bout {
    /// "the dragon"
    pub(crate) foe: String,
    /// What a command has to add to mean this foe: nothing, or " on dragon".
    pub(crate) on: String,
    pub(crate) monster: i64,
    pub(crate) hp: i64,
}

impl Bout {
    pub(crate) fn wager(&self, stake: Stake) -> Option<Wager> {
        Wager::new(stake, self.monster, self.hp)
    }

    /// The safest first: everything, if no win is sure; then sure, nine in ten, the least that can be survived, and evens.
    pub(crate) fn sensible(&self) -> Vec<Wager> {
        let stakes = [Stake::SURE, Stake::Share(1800), Stake::SURVIVABLE, Stake::Share(1000)];
        let all_in = self.wager(Stake::Everything).filter(|wager| !wager.is_sure());
        let mut wagers: Vec<Wager> =
            all_in.into_iter().chain(stakes.into_iter().filter_map(|stake| self.wager(stake))).collect();
        wagers.dedup();
        wagers
    }

    /// A bare stake on the next line answers it.
    fn asking(&self, reply: Reply) -> Reply {
        Reply { question: Some(Question::Which(format!("wager {{}}{}", self.on))), ..reply }
    }

    /// The sensible stakes, each with its `terms`.
    pub(crate) fn odds(&self, terms: impl Fn(Wager) -> String) -> Reply {
        let Self { foe, on, monster, hp } = self;
        let heading = format!(
            "You have {hp} hp, and {foe} has {monster}. Lose a stake under {}, and you die. Your chances:",
            Stake::SURVIVABLE.against(*monster, *hp)
        );
        let rows = self.sensible().into_iter().map(|wager| (format!("`wager {}{on}`", wager.typed()), terms(wager)));
        self.asking(Reply::of(vec![Block::prose(heading), Block::list(rows)]))
    }

    /// For the status bar, while the stake is being typed.
    pub(crate) fn preview(&self, wager: Wager, terms: &str) -> String {
        format!("{} on {} ({} hp) is {terms}", wager.stake, self.foe, wager.monster)
    }

    /// One stake in full. `prize` is what it wins besides hit points.
    pub(crate) fn terms(&self, wager: Wager, prize: &str) -> Reply {
        let loss = match wager.after_loss() {
            _ if wager.is_sure() => String::new(),
            0 => format!(" {}", Tone::Danger.mark("If you lose, you die.")),
            left => format!(" If you lose, you are left with {left} hp."),
        };
        Reply::say(format!(
            "A stake of {} against {}'s {} wins {} of the time, for {:+} hp and {prize}.{loss}",
            wager.stake,
            self.foe,
            wager.monster,
            wager.percent(),
            wager.growth()
        ))
    }

    /// `prize` says what a win would bring.
    pub(crate) fn decline(&self, why: Declined, prize: impl Fn(Wager) -> String) -> Reply {
        match why {
            Declined::CouldKill(wager) => self.warning(wager, &prize(wager)),
            Declined::BadStake(typed) => self.bad_stake(&typed),
            Declined::TooDear(typed, price) => self.too_dear(&typed, price),
        }
    }

    /// Refuses a stake that could kill, until it is typed with its mark.
    fn warning(&self, wager: Wager, prize: &str) -> Reply {
        let mut reply = Reply { refused: true, ..self.terms(wager, prize) };
        let again = format!("That stake could kill you. Type `wager {}{}` if you mean it.", wager.typed(), self.on);
        reply.blocks.push(Block::prose(again));
        reply
    }

    fn too_dear(&self, typed: &str, price: i64) -> Reply {
        let Self { foe, hp, on, .. } = self;
        self.asking(Reply::refuse(format!(
            "Against {foe}, {} is a stake of {price} hp, and you have only {hp}. Try `odds{on}`.",
            quote(typed)
        )))
    }

    fn bad_stake(&self, typed: &str) -> Reply {
        let example = self.sensible().first().map(|wager| format!("odds {}{}", wager.stake, self.on));
        self.asking(Reply::refuse(format!(
            "{} {}, or a chance such as 75%, or a multiple such as 1.5x. Try `{}`.",
            fault_in(typed),
            stake_range(self.hp),
            example.unwrap_or("odds".to_owned())
        )))
    }
}

/// Whether some words are one stake and no more: "sure", "all!".
pub(crate) fn is_a_stake(words: &str) -> bool {
    let bet = Bet::read(words);
    bet.stakes.len() == 1 && bet.name.is_empty()
}

pub(crate) fn fault_in(stake: &str) -> String {
    if stake.is_empty() { "How much?".to_owned() } else { format!("You can't stake {}.", quote(stake)) }
}

pub(crate) fn stake_range(hp: i64) -> String {
    format!("A stake is from 1 to {hp} hp")
}
