//! What a maze is made of: its layout and kinds, the state of a game, and the actions and events that change it.

mod dials;
mod event;
mod kinds;
mod layout;
mod rogue;
mod state;

pub(super) use self::{dials::*, event::*, kinds::*, layout::*, rogue::*, state::*};
