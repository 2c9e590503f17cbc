//! The Council's ranks, which the Contest and the Grand Tour both give.

use crate::engine::text::{Block, Tone, figure};
use crate::engine::worldfile::Ladder;

/// What the Council makes of a score.
pub(crate) fn verdict(ranks: &Ladder, name: &str, score: i64, is_over: bool) -> String {
    let rank = ranks.earned(score).map_or("no rank at all".to_owned(), |rank| Tone::Gold.mark(&rank.name));
    let next = ranks.0.iter().find(|rank| rank.points > score).map(|next| {
        let short = figure(usize::try_from(next.points - score).unwrap_or(usize::MAX), "point");
        format!(" You {} {short} short of {}.", if is_over { "were" } else { "are" }, next.name)
    });
    format!(
        "The Council's verdict on {name}{}: {rank}.{}",
        if is_over { "" } else { " so far" },
        next.unwrap_or_default()
    )
}

/// From the highest down, each with the score that it needs.
pub(crate) fn tell_ranks(ranks: &Ladder) -> Block {
    Block::list(ranks.0.iter().rev().map(|rank| (rank.points.to_string(), rank.name.clone())))
}
