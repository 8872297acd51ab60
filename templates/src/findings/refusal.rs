//! Why a template cannot give a game, and what would work instead.

use h5rmg_mechanics::settings::{Edition, Faction, Size};

/// A game that the template cannot give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlanError {
    /// The author allows other numbers of players.
    Players {
        template: String,
        players: usize,
        working: Vec<usize>,
        /// Where that alone is in the way.
        limit: Option<PlayerLimit>,
    },
    FactionNotInEdition {
        template: String,
        zone: String,
        faction: Faction,
        edition: Edition,
    },
    TooSmall {
        template: String,
        players: usize,
        size: Size,
        smallest: Option<Size>,
    },
    /// A whole map has no symmetry for so many players.
    Asymmetric {
        template: String,
        players: usize,
        reason: Box<Asymmetry>,
        working: Vec<usize>,
    },
    /// A whole map's only symmetries are reflections, and the game cannot reflect a building.
    NoTurn {
        template: String,
        players: usize,
    },
    /// Joining a team's zones opens a free way to an enemy.
    Unguarded {
        template: String,
    },
    /// Some player reaches another only by boat or past a border guard.
    NoWayOnFoot {
        template: String,
    },
    /// A link that no monoliths can stand for leads out of an island.
    NoIslands {
        template: String,
        ends: [String; 2],
    },
    /// The sea has no beach that the players can walk to.
    NoHarbour {
        template: String,
    },
    /// The zone's slow ground lies open to the players' different ones.
    UnmirroredBorder {
        zone: String,
    },
    NoGroundForTheTear {
        template: String,
    },
    Teams {
        seats: usize,
        players: usize,
    },
}

/// An imported file's `MaxPlayers`, which is fewer than its starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerLimit {
    pub most: usize,
    pub starts: usize,
}

/// Why a whole map has no symmetry for a game. Zones go by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asymmetry {
    /// There are enough twin starts, but no group of the right order carries them into each other.
    UnevenStarts {
        starts: usize,
    },
    SetsOfStarts {
        sets: Vec<Vec<String>>,
        odd: Option<OddPart>,
    },
    LoneZones {
        zones: Vec<String>,
        odd: Option<OddPart>,
    },
}

/// The one zone or link that breaks a symmetry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OddPart {
    Zone(String),
    Link([String; 2]),
}
