//! Why a map is not sound, and why the audit may be unable to tell.

use super::{ObjectAt, ObjectNear, Seats};
use h5rmg_mechanics::catalogue::KeyColour;
use h5rmg_mechanics::{Power, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum Unsound {
    /// The terrain's planes are not of the map's size.
    WrongPlanes,
    TooFewSides,
    NoFootprint {
        tile: Tile,
        href: String,
    },
    Overlap {
        object: ObjectNear,
        tile: Tile,
    },
    SharedEntrance {
        object: ObjectNear,
        tile: Tile,
    },
    CutOff {
        player: Seats,
        object: ObjectAt,
    },
    NoExit(ObjectNear),
    /// The tile is where the wall is open.
    Leak {
        player: Seats,
        enemy: Seats,
        tile: Tile,
    },
    /// The tile is the ally's start.
    FarAlly {
        player: Seats,
        ally: Seats,
        tile: Tile,
        to_ally: Power,
        enemy: Seats,
        to_enemy: Power,
    },
    IdleGuard(ObjectNear),
    Theft {
        object: ObjectNear,
        guard: ObjectAt,
    },
    InvisibleWall(Tile),
    SoftWall(Tile),
    /// The tile is where the boat would appear.
    DryLaunch {
        yard: ObjectNear,
        tile: Tile,
    },
    NoQuay {
        yard: ObjectNear,
        tile: Tile,
    },
    Aground(ObjectNear),
    Adrift(ObjectNear),
    ShoreMonster(ObjectNear),
    /// The tile is the other's start.
    NoLandRoute {
        player: Seats,
        other: Seats,
        tile: Tile,
    },
    NoTent {
        gate: ObjectNear,
        colour: KeyColour,
    },
    LockedTent {
        player: Seats,
        tent: ObjectAt,
    },
}

/// Why a question is left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncertainty {
    /// So many pieces of scenery have no known footprint.
    Scenery(usize),
    /// So many objects are not known at all, and may be ways, guards or prizes.
    Objects(usize),
    /// So many objects have a rough footprint.
    Rough(usize),
    /// Enemies meet without a fight, so ground and objects cannot be told to be anybody's own.
    SharedGround,
    /// So many armies are rolled by the game, or hold unknown creatures.
    Armies(usize),
    /// So many kinds of field or file cannot be judged.
    Unjudged(usize),
    /// The zones are too many to search for twins.
    Twins,
}
