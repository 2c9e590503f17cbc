//! For a quest's own tests: a game that takes typed lines, and whose insides can still be read and set.

use std::ops::{Deref, DerefMut};

use super::adapter::Adapter;
use super::game::Game;
use super::rules::Rules;
use crate::engine::prompt::{self, Memory, Reply};
use crate::engine::text::Prose;

pub(crate) struct Probe<R: Rules>(Adapter<R>);

impl<R: Rules> Probe<R> {
    pub(crate) fn new(rules: R) -> Self {
        Self(Adapter::new(rules, "normal"))
    }

    pub(crate) fn send(&mut self, line: &str, memory: &mut Memory) -> Reply {
        prompt::send(&mut self.0, line, memory)
    }

    pub(crate) fn preview(&self, line: &str, memory: &Memory) -> Option<Prose> {
        prompt::preview(&self.0, line, memory)
    }

    /// The game, as the rest of the program sees it.
    pub(crate) fn erased(&self) -> &dyn Game {
        &self.0
    }

    pub(crate) fn complete(&self, line: &str) -> Vec<String> {
        prompt::complete(&self.0, line)
    }
}

impl<R: Rules> Deref for Probe<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.0.rules
    }
}

impl<R: Rules> DerefMut for Probe<R> {
    fn deref_mut(&mut self) -> &mut R {
        &mut self.0.rules
    }
}
