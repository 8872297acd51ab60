//! Why settings cannot give a map.

use super::{Edition, Faction, Fairness, Handicap, Size, Terrain, Water};
use crate::names::UnknownName;

/// A value that cannot be read, or that is impossible with the others. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingProblem {
    Unknown(UnknownName),
    NoPlayerCount {
        given: String,
    },
    NoSize {
        given: String,
        nearest: Size,
    },
    NoSwitch {
        given: String,
    },
    NoLineUp {
        given: String,
    },
    NoSeat {
        given: String,
    },
    PlayersOutOfRange {
        players: usize,
    },
    /// There is one team, or a team is empty.
    NoOpponents {
        teams: Vec<usize>,
    },
    TeamsTooLarge {
        teams: Vec<usize>,
        seated: usize,
    },
    TeamsAgainstPlayers {
        teams: Vec<usize>,
        seated: usize,
        players: usize,
    },
    SizeTooSmall {
        size: Size,
        players: usize,
        smallest: Size,
    },
    MirrorPlayers {
        players: usize,
    },
    MirrorTeams {
        teams: Vec<usize>,
    },
    MirrorFairness {
        level: Fairness,
    },
    FactionNotInEdition {
        faction: Faction,
        edition: Edition,
    },
    TerrainNotInEdition {
        terrain: Terrain,
        edition: Edition,
    },
    FactionCount {
        listed: usize,
        players: usize,
    },
    TerrainCount {
        listed: usize,
        players: usize,
    },
    ComputerBeyondSeats {
        seat: usize,
        players: usize,
    },
    OnlyComputers,
    SizeTooSmallForWater {
        size: Size,
        players: usize,
        water: Water,
        smallest: Size,
    },
    TemplateHasSea {
        template: String,
    },
    HandicapWithoutComputer {
        handicap: Handicap,
    },
}

impl From<UnknownName> for SettingProblem {
    fn from(unknown: UnknownName) -> Self {
        Self::Unknown(unknown)
    }
}
