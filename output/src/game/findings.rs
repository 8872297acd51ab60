//! What holding a map against an installed game finds.

use h5rmg_mechanics::Offset;
use h5rmg_mechanics::catalogue::Entry;
use serde::Serialize;

use super::definition::Definition;
use crate::archive::ReadError;

/// What an installed game says about a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// The number of different assets that the map names.
    pub assets: usize,
    /// Those that neither the game nor the map's archive has.
    pub missing: Vec<String>,
    /// The number of footprints that were read from definitions.
    pub footprints: usize,
    /// The number of those that the tables lack.
    pub learned: usize,
    pub differing: Vec<Difference>,
    /// Each [`Unreadable`] in words. The tables' footprint stands.
    pub unreadable: Vec<String>,
}

/// A footprint that is not what the tables say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    pub name: String,
    pub href: String,
    /// The archive that the definition is in.
    pub pak: String,
    /// The [`FootprintChange`] in words.
    pub text: String,
}

/// The archive that a definition is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Map,
    Pak(String),
}

/// A definition that is there but could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub file: String,
    pub source: Source,
    pub error: ReadError,
}

/// The tiles in which the game's footprint departs from the tables'.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FootprintChange {
    pub blocked_added: Vec<Offset>,
    pub blocked_lost: Vec<Offset>,
    pub entrances_added: Vec<Offset>,
    pub entrances_lost: Vec<Offset>,
}

impl FootprintChange {
    pub(super) fn between(entry: Entry, real: &Definition) -> Option<Self> {
        let beyond = |these: &[Offset], those: &[Offset]| {
            these.iter().copied().filter(|tile| !those.contains(tile)).collect()
        };
        // Nobody enters scenery, whatever its definition lists.
        let real_active = if matches!(entry, Entry::Scenery(_)) { &[] } else { real.active.as_slice() };
        let change = Self {
            blocked_added: beyond(&real.blocked, entry.blocked()),
            blocked_lost: beyond(entry.blocked(), &real.blocked),
            entrances_added: beyond(real_active, entry.active()),
            entrances_lost: beyond(entry.active(), real_active),
        };
        (change != Self::default()).then_some(change)
    }
}
