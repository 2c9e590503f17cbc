//! `brief` and `verbose`: taking a description out of a reply, or putting one in.

use crate::engine::play::Game;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone};
use crate::store::Descriptions;

/// Where the player is before a command, if that will matter after it.
pub(super) fn place_to_watch(descriptions: Descriptions, game: &dyn Game) -> Option<String> {
    (descriptions == Descriptions::Verbose).then(|| game.place().into_owned())
}

/// A reply to looking has not acted, and is left whole.
pub(super) fn adjust(reply: &mut Reply, descriptions: Descriptions, game: &dyn Game, place_before: Option<String>) {
    match descriptions {
        _ if !reply.acted => {}
        Descriptions::Usual => {}
        Descriptions::Brief => reply.blocks.retain_mut(|block| match block {
            // A description that names a command is teaching it.
            Block::Prose(prose) if prose.has(Tone::Scenery) && !prose.has(Tone::Command) => {
                *prose = prose.without(Tone::Scenery);
                !prose.text().is_empty()
            }
            _ => true,
        }),
        Descriptions::Verbose => {
            let (place, description) = (game.place(), game.description());
            if place_before.is_some_and(|before| before != place)
                && !description.iter().any(|it| reply.blocks.contains(it))
            {
                let names_it = |block: &Block| matches!(block, Block::Prose(prose) if prose.text().contains(&*place));
                let at = reply.blocks.iter().rposition(names_it).map_or(reply.blocks.len(), |at| at + 1);
                reply.blocks.splice(at..at, description);
            }
        }
    }
}
