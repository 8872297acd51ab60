//! Why a ban cannot be kept.

use super::BanSwitch;
use crate::names::UnknownName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BanError {
    Unknown(UnknownName),
    /// The game has no list of allowed creatures. Holds the name.
    Creature(String),
    HasSwitch(BanSwitch),
    /// Only MMH5.5 has a thing of this name.
    OnlyInMod(String),
    Needed {
        name: String,
        need: Need,
    },
    /// The game reads an empty list as allowing everything.
    Everything(AllowList),
}

/// What a map cannot do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    OpeningMine,
    /// The town whose faction is picked in the lobby.
    LobbyTown,
    WayUnderground,
    StartingFaction,
    Boats,
    TearOfAsha,
}

/// A map bans by listing what stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AllowList {
    Spells,
    Artifacts,
    Heroes,
}
