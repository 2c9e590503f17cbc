//! The screens that are open, and any that have been closed with something still to save.

use super::{Next, Screen};

pub(super) struct Stack {
    /// The last is on show.
    open: Vec<Box<dyn Screen>>,
    /// These go on trying to save until they do, or the program ends.
    closed: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub(super) fn new(first: Box<dyn Screen>) -> Self {
        Self { open: vec![first], closed: Vec::new() }
    }

    pub(super) fn top(&mut self) -> Option<&mut dyn Screen> {
        Some(self.open.last_mut()?.as_mut())
    }

    /// On the way out the screens are left standing, so that each can say its farewell.
    pub(super) fn apply(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Exit => {}
            Next::Open(next) => self.open.push(next),
            Next::Switch(next) => self.closed.extend(std::mem::replace(&mut self.open, vec![next])),
            Next::Back => self.closed.extend(self.open.pop()),
        }
        self.closed.retain(|screen| screen.is_unsaved());
    }

    pub(super) fn commit(&mut self) {
        self.closed.iter_mut().chain(&mut self.open).for_each(|screen| screen.commit());
        self.closed.retain(|screen| screen.is_unsaved());
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.closed.iter().chain(&self.open).any(|screen| screen.is_unsaved())
    }

    /// The program is ending. Gives the lines to leave in the shell.
    pub(super) fn leave(&mut self) -> Vec<String> {
        self.closed.iter_mut().chain(&mut self.open).filter_map(|screen| screen.leave()).collect()
    }
}
