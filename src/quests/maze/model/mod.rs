//! What a maze is made of: its layout and kinds, the state of a game, and the actions and events that change it.

mod event;
mod kinds;
mod layout;
mod state;

pub(super) use self::{event::*, kinds::*, layout::*, state::*};
