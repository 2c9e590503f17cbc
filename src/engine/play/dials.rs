//! The numbers that a quest's `rogue` level reads, and that its kits, twists and grades turn.

use std::ops::RangeInclusive;

/// For [`dials`]: a dial that any row may turn, and one that shapes the deal, which is over before a kit is chosen.
pub(crate) const ANY: bool = true;
pub(crate) const DEAL_ONLY: bool = false;

/// One number that a quest's rules read. A trait of the same name adds to it.
pub(crate) struct Dial {
    pub(crate) name: &'static str,
    pub(crate) usual: i64,
    /// The sum is held within this.
    pub(crate) range: RangeInclusive<i64>,
    pub(crate) suits_a_kit: bool,
}

impl Dial {
    pub(crate) const fn new(name: &'static str, usual: i64, range: RangeInclusive<i64>) -> Self {
        Self { name, usual, range, suits_a_kit: ANY }
    }
}

/// Declares a quest's `Dials` and `DIALS`. Each row is a name, its usual value, its range, and whether a kit may have it.
macro_rules! dials {
    ($($(#[$doc:meta])* $name:ident = $usual:literal, $range:expr, $suits_a_kit:expr;)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
        pub(crate) struct Dials {
            $($(#[$doc])* pub(crate) $name: i64),+
        }

        pub(crate) const DIALS: &[$crate::engine::play::Dial] = &[$($crate::engine::play::Dial {
            name: stringify!($name),
            usual: $usual,
            range: $range,
            suits_a_kit: $suits_a_kit,
        }),+];

        impl Dials {
            /// What a deal's grade and twists come to, with a kit or before one.
            pub(crate) fn of(draw: &$crate::engine::play::Draw, kit: Option<$crate::engine::play::KitId>) -> Self {
                let mut values = draw.values(DIALS, kit).into_iter();
                Self { $($name: values.next().unwrap_or_default()),+ }
            }
        }
    };
}

pub(crate) use dials;
