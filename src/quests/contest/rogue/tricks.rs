//! Tricks and powers in words: a phrase for the row, and a sentence for `examine`.

use super::Gauntlet;
use super::file::Power;
use super::ring::{Fight, Foe};
use crate::engine::text::Tone;
use crate::quests::wager::percent;

/// "3x", "1.5x"
pub(super) fn multiple(hundredths: i64) -> String {
    format!("{}x", hundredths as f64 / 100.0)
}

/// "60", or "42-78".
pub(super) fn strength(foe: &Foe) -> String {
    if foe.veil == 0 { foe.hp.to_string() } else { format!("{}-{}", foe.low(), foe.high()) }
}

impl Power {
    /// For the inventory pane.
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Halve => "halves",
            Self::Swell => "swells",
            Self::Tame => "tames",
            Self::Treble => "3x hp",
            Self::Glory => "3x pts",
            Self::Insure => "insures",
            Self::Luck => "reroll",
        }
    }

    pub(super) fn effect(self) -> &'static str {
        match self {
            Self::Halve => "halves a monster",
            Self::Swell => "doubles a monster, and so what it pays",
            Self::Tame => "strips a monster's bad tricks, and makes it spare a loser who had an even chance",
            Self::Treble => "trebles the hp that your next wager wins",
            Self::Glory => "trebles the points that your next wager wins",
            Self::Insure => "makes your next wager harmless to lose",
            Self::Luck => "rolls your next wager twice, and takes the better",
        }
    }
}

pub(super) struct Trick {
    pub(super) phrase: String,
    pub(super) sentence: String,
}

impl Gauntlet {
    /// All that sets one monster apart from the others. What the twists and the kit do to every monster is left out.
    pub(super) fn tricks_of(&self, nth: usize) -> Vec<Trick> {
        let row = self.row();
        let (foe, fight) = (row[nth], Fight::new(&row, nth, &self.dials, &[]));
        let (own, echo) = (foe.tricks, |share: i64| share * self.dials.echo / 100);
        let mut tricks = Vec::new();
        let mut add = |applies: bool, is_welcome: bool, phrase: &dyn Fn() -> [String; 2]| {
            if applies {
                let [phrase, sentence] = phrase();
                tricks.push(Trick { phrase: if is_welcome { Tone::Gold.mark(phrase) } else { phrase }, sentence });
            }
        };
        add(own.pays == 0, false, &|| ["pays no hp".to_owned(), "A win gives no hit points.".to_owned()]);
        add(own.pays != 100 && own.pays > 0, own.pays > 100, &|| {
            let times = multiple(own.pays);
            [format!("pays {times} hp"), format!("A win gives {times} the usual hit points.")]
        });
        add(own.fame != 100, own.fame > 100, &|| {
            let times = multiple(own.fame);
            [format!("scores {times}"), format!("A win scores {times} the usual points.")]
        });
        add(own.bite != 100, own.bite < 100, &|| {
            let times = multiple(own.bite);
            [format!("a loss costs {times}"), format!("A loss costs {times} the stake.")]
        });
        add(own.line != 150, own.line < 150, &|| {
            let chance = percent(5 * fight.line);
            [format!("spares losers from {chance}"), format!("It kills a loser only for a stake of under {chance}.")]
        });
        add(fight.cap.is_some(), false, &|| {
            let chance = percent(5 * fight.cap.unwrap_or_default());
            [format!("no stake over {chance}"), format!("It takes no stake of over {chance}, so no win is sure.")]
        });
        add(own.toss > self.dials.toss, true, &|| {
            let chance = own.toss_under(&self.dials);
            ["offers double or nothing".to_owned(), format!("As it falls, it offers double or nothing, at {chance}%.")]
        });
        add(echo(own.feeds) != 0, false, &|| {
            let share = echo(own.feeds);
            [format!("{share:+}% if a neighbour dies"), format!("Each neighbour's death changes it by {share:+}%.")]
        });
        add(echo(own.legacy) != 0, false, &|| {
            let share = echo(own.legacy);
            [format!("its death: neighbours {share:+}%"), format!("Its death changes its neighbours by {share:+}%.")]
        });
        add(own.cheers != 0, own.cheers > 0, &|| {
            let share = own.cheers;
            [format!("neighbours score {share:+}%"), format!("While it stands, wins beside it score {share:+}%.")]
        });
        tricks
    }
}
