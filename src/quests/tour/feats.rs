//! The Grand Tour's feats, roughly from the easiest.

use crate::engine::play::Count::{JobsDone, JobsUndone, Leads, Purchases, Relics, Rests, Seals};
use crate::engine::play::Feat;

#[rustfmt::skip]
pub(crate) const FEATS: &[Feat] = &[
    Feat::new("Odd Jobs", "Do three jobs in one tour.", |run| run.has(3, JobsDone)),
    Feat::new("One Thing After Another", "Take two jobs that others led to.", |run| run.has(2, Leads)),
    Feat::new("There and Back", "Pass the Council's trial.", |run| run.won()),
    Feat::new("Stamp Collector", "Earn all five seals in one tour.", |run| run.has(5, Seals)),
    Feat::new("Clean Sheet", "Win the tour with every job done.", |run| run.won() && run.has_no(JobsUndone)),
    Feat::new("Magpie", "Gain six relics in one tour.", |run| run.has(6, Relics)),
    Feat::new("No Fixed Abode", "Win the tour with no rest and no goods.", |run| run.won() && run.has_no(Rests) && run.has_no(Purchases)),
    Feat::new("Well Travelled", "Win the tour at grade 5.", |run| run.won() && run.grade >= 5),
    Feat::new("The Grandest Tour", "Win the tour at grade 10.", |run| run.won() && run.grade >= 10),
];
