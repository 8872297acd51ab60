//! What belongs to a faction's town.

use serde::Deserialize;

use crate::settings::{Edition, Faction};

/// A hero whom taverns offer.
#[derive(Clone, Debug, Deserialize)]
pub struct Hero {
    /// The game's internal name.
    pub name: String,
    /// The name that players see, which can be another hero's internal one.
    pub shown_name: String,
    pub faction: Faction,
    pub edition: Edition,
    /// Later editions keep the hero for their scenarios.
    pub last_edition: Option<Edition>,
    pub href: String,
}

impl Hero {
    pub fn is_in(&self, edition: Edition) -> bool {
        self.edition <= edition && self.last_edition.is_none_or(|last| edition <= last)
    }
}

/// A town's name and speciality.
#[derive(Clone, Debug, Deserialize)]
pub struct Specialization {
    pub faction: Faction,
    pub edition: Edition,
    pub href: String,
}
