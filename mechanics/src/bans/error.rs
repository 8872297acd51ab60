//! Why a ban cannot be kept.

use crate::names::UnknownName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BanError {
    Unknown(UnknownName),
    /// The game has no list of allowed creatures. Holds the name.
    Creature(String),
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
}

/// A map bans by listing what stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AllowList {
    Spells,
    Artifacts,
    Heroes,
}

// SHIM: callers use `Worded::worded`.
impl std::fmt::Display for BanError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Unknown(name) => name.fmt(f),
            Self::Creature(name) => write!(
                f,
                "cannot ban the creature {name}: the game can ban only spells, artifacts, heroes and objects"
            ),
            Self::Needed { name, need } => {
                let why = [
                    "every start has one",
                    "every town whose faction is picked in the lobby is one",
                    "the underground is reached through it",
                    "a player is to start with that faction",
                ];
                write!(f, "cannot ban {name}: {}", why[*need as usize])
            }
            Self::Everything(list) => {
                let what = ["spell", "artifact", "hero"][*list as usize];
                write!(
                    f,
                    "cannot ban every {what}: the game reads an empty list as allowing them all, so leave one"
                )
            }
        }
    }
}

// SHIM: goes with the `Display` above.
impl std::error::Error for BanError {}
