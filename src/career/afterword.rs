//! What follows an ending, once it has been saved and shown.

use super::par::tell_par;
use super::{Career, Pars, Progress, share_of_par};
use crate::engine::text::{Block, Tone, agree, figure, list};
use crate::store::{Home, Row, Scores};

pub(crate) struct Afterword {
    /// Par, how a friend's challenge went, and any new feats.
    pub(crate) news: Vec<Block>,
    /// To paste into a chat. It has no seed, twist, place or killer.
    pub(crate) chat: String,
}

impl Afterword {
    pub(crate) fn for_a_chat(&self) -> String {
        format!("For a chat: {}", self.chat)
    }

    /// Nothing, if the run has no score row.
    pub(crate) fn of(home: &Home, run: &str, progress: &Progress) -> Option<Self> {
        let scores = home.detailed_scores();
        let row = scores.rows.iter().rfind(|row| row.run == run)?;
        let par = Pars::cached(home).find(home, run, progress);
        let news = [
            par.map(|par| format!("Par for this deal is {}", tell_par(row.score, par))),
            tell_challenge(&scores, row),
            tell_feats(&scores, row),
        ];
        Some(Self { news: news.into_iter().flatten().map(Block::prose).collect(), chat: chat(row, par) })
    }
}

fn tell_challenge(scores: &Scores, row: &Row) -> Option<String> {
    let friends = scores.rows.iter().filter(|other| other.shared && other.challenge == row.challenge);
    let Row { name, score, .. } = friends.min_by_key(|friend| friend.standing())?;
    Some(match row.score.abs_diff(*score) {
        0 => format!("You tied with {name}."),
        lead if row.score > *score => format!("You beat {name}'s {score} by {lead}."),
        lead => format!("{name}'s {score} stands, by {lead}."),
    })
}

fn tell_feats(scores: &Scores, row: &Row) -> Option<String> {
    let feats = Career::of(scores, &row.name).feats();
    let new: Vec<_> = feats.list.iter().filter(|feat| feat.run == Some(&row.run)).collect();
    let heading = Tone::Gold.mark(agree(new.len(), "A new feat:", "New feats:"));
    let (rank, former) = (super::feats::rank(feats.earned()), super::feats::rank(feats.earned() - new.len()));
    let promotion = if rank == former { String::new() } else { format!(" Your career rank is now {rank}.") };
    match &new[..] {
        [] => None,
        [only] => Some(format!("{heading} {}. {}{promotion}", only.name, only.condition)),
        _ => Some(format!("{heading} {}.{promotion}", list(&Vec::from_iter(new.iter().map(|it| it.name)), "and"))),
    }
}

fn chat(row: &Row, par: Option<i64>) -> String {
    let game = match (&row.daily, row.grade) {
        _ if row.practice => row.board().title(),
        (Some(date), _) => format!("daily {date}, {}, {}", row.world, row.level),
        (None, Some(grade)) => format!("{}, grade {grade}", row.board().title()),
        (None, None) => row.board().title(),
    };
    let outcome = row.outcome.as_done();
    let share = par.and_then(|par| share_of_par(row.score, par)).map(|share| format!(", {share} % of par"));
    let hints = row.hints.filter(|&hints| hints > 0).map(|hints| format!(", {}", figure(hints as usize, "hint")));
    let [share, hints] = [share, hints].map(Option::unwrap_or_default);
    format!(
        "Mini Adventure ({game}): {outcome} with {} in {}{share}{hints}.",
        row.score,
        figure(row.turns as usize, "turn")
    )
}
