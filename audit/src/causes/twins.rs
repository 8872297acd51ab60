//! How twins differ.

use super::{ObjectAt, ObjectNear, Seats, Unit, ZoneAt};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::{Courage, Mood};

#[derive(Clone, Debug, PartialEq)]
pub enum Unlike {
    /// A shared zone's like things do not go round. `shares` has who is nearest to the most, and to the fewest.
    Uneven {
        place: Place,
        count: usize,
        like: Like,
        shares: Option<[(Seats, usize); 2]>,
    },
    Miscount {
        place: Place,
        has: usize,
        like: Like,
        twin: Place,
        wanted: usize,
    },
    /// `limit` is a fraction of the mean.
    Apart {
        unit: Unit,
        odd: Partner,
        other: Partner,
        limit: f64,
    },
    NoCategory {
        zone: ZoneAt,
        category: Category,
        twin: ObjectNear,
    },
    Worth {
        poor: ZoneAt,
        least: u64,
        rich: ZoneAt,
        most: u64,
    },
    /// `ground` is the game's name for the type; `None` is unpainted.
    Ground {
        covered: ZoneAt,
        ground: Option<String>,
        bare: ZoneAt,
    },
}

/// Where things are counted.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Zone(ZoneAt),
    /// The passages or the shared zones, as one side meets them.
    View(Seats),
}

/// One of two things that should have about the same figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Partner {
    pub figure: u64,
    pub object: ObjectAt,
    pub place: Place,
}

/// The things that are like an example in some respect.
#[derive(Clone, Debug, PartialEq)]
pub struct Like {
    pub respect: Respect,
    pub example: ObjectAt,
    pub temper: Option<Temper>,
    pub allegiance: Option<Allegiance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Respect {
    /// The kind of fight, the mood and the growth.
    Fight,
    Army,
    Category,
    Allegiance,
    Buildings,
    Yield,
    /// The kind, the contents and the guard.
    Contents,
    /// The kind, and the number of fights before it.
    Position,
}

/// How a monster behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Temper {
    pub mood: Mood,
    pub courage: Courage,
    pub frozen: bool,
    pub ignores_difficulty: bool,
}

/// Where a town or a dwelling gets its faction from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Allegiance {
    Owned,
    /// From a player who reaches it with the fewest fights.
    NearestPlayer,
    FartherPlayer,
    /// From a town that follows no player.
    NeutralTown,
    Fixed,
    Random,
}
