//! Four small models of other games, for the calculators. Nothing about Heroes V uses them.

pub mod heroes1;
pub mod heroes3;
pub mod match3;
pub mod warcraft3;
