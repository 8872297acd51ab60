//! A map as heroes meet it.

mod flood;
mod numbering;

pub use self::flood::{Flood, NO_WAY};
pub use self::numbering::{Numbering, Spot};
