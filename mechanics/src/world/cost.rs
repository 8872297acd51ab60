//! What a way can cost.

use super::NO_WAY;
use crate::{MovePoints, Power};

/// A bare figure, such as a number of fights, where there is no way.
pub const NEVER: u64 = u64::MAX;

/// Something that grows along a way. No way at all costs more than any, so costs compare as they are.
pub trait Cost: Copy + Ord {
    const FREE: Self;
    /// The most that a way can cost.
    const DEAREST: Self;
    const NEVER: Self;

    /// The bare number, or [`NEVER`].
    fn figure(self) -> u64;

    /// `None` where there is no way.
    fn possible(self) -> Option<Self> {
        (self != Self::NEVER).then_some(self)
    }
}

impl Cost for u64 {
    const FREE: Self = 0;
    const DEAREST: Self = NEVER - 1;
    const NEVER: Self = NEVER;

    fn figure(self) -> u64 {
        self
    }
}

impl Cost for Power {
    const FREE: Self = Self::ZERO;
    const DEAREST: Self = Self(NEVER - 1);
    const NEVER: Self = Self::MAX;

    fn figure(self) -> u64 {
        self.0
    }
}

impl Cost for MovePoints {
    const FREE: Self = Self::ZERO;
    const DEAREST: Self = Self(NO_WAY.0 - 1);
    const NEVER: Self = NO_WAY;

    fn figure(self) -> u64 {
        self.possible().map_or(NEVER, |points| points.0.into())
    }
}
