//! The Realm's feats, roughly from the easiest.

use crate::engine::play::Count::Secrets;
use crate::engine::play::Feat;

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Three Keys", "Finish the Realm.", |run| run.won()),
    Feat::new("Nosy", "Find three secrets in the Realm.", |run| run.has(3, Secrets)),
    Feat::new("All My Own Work", "Finish the Realm with no hint.", |run| run.won() && run.hints == Some(0)),
];
