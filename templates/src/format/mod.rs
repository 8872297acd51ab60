//! The project's own template format, which is TOML.

mod fields;
mod objects;
mod read;
mod write;

use h5rmg_mechanics::choices;

pub(crate) use self::read::read;
use crate::plan::LinkKind;

/// The format that this release writes, and the newest that it reads.
const VERSION: usize = 1;

/// The word before a zone's name that means the next player's copy of it.
const NEXT: &str = "next";

choices! {
    enum Floor as "floor" {
        Surface = "surface",
        Underground = "underground",
    }
}

choices! {
    enum Kind as "kind of link" {
        Passage = "passage",
        Open = "open",
        Portal = "portal",
    }
}

impl From<Kind> for LinkKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Passage => Self::Passage,
            Kind::Open => Self::Open,
            Kind::Portal => Self::Portal,
        }
    }
}
