//! The country, and what is hidden in it. All of it is made from the seed.

mod country;
pub(super) mod generate;
mod lairs;
mod lines;
mod maps;
pub(super) mod rating;
mod square;

pub(super) use self::{country::*, lairs::*, lines::*, maps::*, square::*};
