//! The calculators for Heroes V.

pub mod fight;
pub mod join;
mod sides;
pub mod stack;
