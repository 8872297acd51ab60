//! The project's own template format, which is TOML.

mod comments;
mod fields;
mod links;
pub(crate) mod objects;
mod open;
mod read;
mod write;
mod zones;

pub(crate) use self::fields::{Field, Fields};
pub(crate) use self::open::open;
pub(crate) use self::read::{examine, read};
pub(crate) use self::write::write;

/// The newest format that this release reads and writes.
pub const VERSION: usize = 2;

/// The word before a zone's name that means the next player's copy of it.
pub(crate) const NEXT: &str = "next";
