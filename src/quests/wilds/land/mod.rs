//! The country, and what is hidden in it. All of it is made from the seed.

pub(super) mod country;
pub(super) mod generate;
pub(super) mod lairs;
pub(super) mod maps;
pub(super) mod rating;
pub(super) mod square;
