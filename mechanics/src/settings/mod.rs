//! Everything that a host decides about a map, with no default left open.

mod choices;
mod handicap;
mod language;
mod problem;
mod size;
mod table;
mod warning;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

pub use self::choices::*;
pub use self::handicap::Handicap;
pub(crate) use self::handicap::mined;
pub use self::language::Language;
pub use self::problem::SettingProblem;
pub use self::size::Size;
pub use self::warning::SettingWarning;

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 8;

/// The colour that the game gives each seat.
pub const SEAT_COLOURS: [&str; MAX_PLAYERS] =
    ["red", "blue", "green", "yellow", "orange", "teal", "purple", "brown"];

macro_rules! declare_settings {
    ($($(#[$doc:meta])* $variant:ident = $($name:literal)|+ {
        $field:ident: $type:ty = $default:expr, $(asked: $asked:ty,)? kind: $kind:ident, tag: $tag:literal,
        about: $about:literal, $($help:tt)*
    })+) => {
        /// With a template and a seed, these determine a map. Seats count from 0 here, and from 1 for people.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Settings {
            $(#[doc = concat!($about, ".")] $(#[$doc])* pub $field: $type,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl Serialize for WithoutDefaults<'_> {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let (defaults, mut entries) = (Settings::default(), to.serialize_map(None)?);
                $(if self.0.$field != defaults.$field {
                    entries.serialize_entry(stringify!($field), &self.0.$field)?;
                })+
                entries.end()
            }
        }
    };
}

crate::settings_table!(declare_settings);

/// Serialises only the settings that differ from their defaults.
pub(crate) struct WithoutDefaults<'a>(pub &'a Settings);

impl Settings {
    /// The seat's team, from 0. Without teams it is the seat itself.
    pub fn team_of(&self, seat: usize) -> usize {
        let mut seated = 0_usize;
        let team = self.teams.iter().position(|&size| {
            seated = seated.saturating_add(size);
            seat < seated
        });
        team.unwrap_or(seat)
    }

    /// The seat's faction, unless it is picked in the lobby.
    pub fn faction_of(&self, seat: usize) -> Option<Faction> {
        self.factions.get(seat).copied().flatten()
    }

    pub fn terrain_of(&self, seat: usize) -> Terrain {
        self.terrains.get(seat).copied().unwrap_or_default()
    }
}
