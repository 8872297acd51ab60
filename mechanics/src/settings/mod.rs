//! Everything that a host decides about a map, with no default left open.

mod choices;
mod size;

use serde::{Deserialize, Serialize};

pub use self::choices::{Bonus, Edition, Faction, Fairness, Monsters, Resources, Terrain};
pub use self::size::Size;

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 8;

/// The colour that the game gives each seat.
pub const SEAT_COLOURS: [&str; MAX_PLAYERS] =
    ["red", "blue", "green", "yellow", "orange", "teal", "purple", "brown"];

/// With a template and a seed, these determine a map. Seats count from 0 here, and from 1 for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    pub players: usize,
    pub size: Size,
    /// The template's name. The template itself is passed beside the settings.
    pub template: String,
    pub fairness: Fairness,
    pub monsters: Monsters,
    pub resources: Resources,
    /// The size of each team, which take their seats in this order. Empty when everybody is alone.
    pub teams: Vec<usize>,
    /// One a seat, or empty. `None` is picked in the lobby.
    pub factions: Vec<Option<Faction>>,
    /// One a seat, or empty for grass.
    pub terrains: Vec<Terrain>,
    /// Seats that only the computer may take.
    pub computer: Vec<usize>,
    pub bonus: Bonus,
    /// Spells, artifacts, heroes and objects, by name.
    pub ban: Vec<String>,
    pub edition: Edition,
    pub underground: bool,
    pub mirror: bool,
    pub no_instant_travel: bool,
    pub no_necromancy: bool,
    pub no_puppet_master: bool,
    pub no_joiners: bool,
    pub no_minimap: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: MIN_PLAYERS,
            size: Size::usual_for(MIN_PLAYERS),
            template: "random".to_owned(),
            fairness: Fairness::default(),
            monsters: Monsters::default(),
            resources: Resources::default(),
            teams: Vec::new(),
            factions: Vec::new(),
            terrains: Vec::new(),
            computer: Vec::new(),
            bonus: Bonus::default(),
            ban: Vec::new(),
            edition: Edition::default(),
            underground: false,
            mirror: false,
            no_instant_travel: false,
            no_necromancy: false,
            no_puppet_master: false,
            no_joiners: false,
            no_minimap: false,
        }
    }
}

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
