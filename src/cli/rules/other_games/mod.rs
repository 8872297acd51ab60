//! The calculators for games other than Heroes V.

pub mod armour;
pub mod heroes1;
pub mod heroes3;
pub mod match3;
