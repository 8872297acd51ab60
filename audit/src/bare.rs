//! Units as bare numbers.

pub type Power = u64;
pub type MovePoints = u32;
pub const DAY: MovePoints = h5rmg_mechanics::DAY.0;
