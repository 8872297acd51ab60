//! Quantities that would be easy to mix up as bare numbers. Their arithmetic saturates.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

macro_rules! unit {
    ($(#[$meta:meta])* $unit:ident($number:ty)) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $unit(pub $number);

        impl $unit {
            pub const ZERO: Self = Self(0);
            pub const MAX: Self = Self(<$number>::MAX);

            pub fn as_f64(self) -> f64 {
                self.0 as f64
            }
        }

        impl Add for $unit {
            type Output = Self;

            #[inline]
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $unit {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $unit {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Mul<$number> for $unit {
            type Output = Self;

            fn mul(self, times: $number) -> Self {
                Self(self.0.saturating_mul(times))
            }
        }

        impl Sum for $unit {
            fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
                all.fold(Self::ZERO, Add::add)
            }
        }

        impl std::fmt::Display for $unit {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

unit! {
    /// The game's measure of an army's strength: each creature's Power times its count.
    Power(u64)
}

unit! {
    /// The cost of walking. A straight step on grass is 100.
    MovePoints(u32)
}

/// What a hero without Logistics walks in a day.
pub const DAY: MovePoints = MovePoints(2500);
