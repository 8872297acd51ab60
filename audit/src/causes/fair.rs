//! Why a map is not fair as a whole, and what the game rolls.

use super::{ObjectAt, ObjectNear, Seats};
use h5rmg_mechanics::Tile;

#[derive(Clone, Debug, PartialEq)]
pub enum Unfair {
    /// `odd` lies farthest from the other sides. A gap that is a count has no `excess`.
    Gap {
        about: About,
        odd: Standing,
        other: Standing,
        excess: Option<Excess>,
    },
    /// The zone at the tile, as `side` sees it, has no twin in the view of `first`.
    Shape {
        side: Seats,
        first: Seats,
        tile: Tile,
    },
    LeftToDice(ObjectNear),
    CreatureWeeks,
    OpenBonus(Seats),
    /// A mirror needs two or four equal sides.
    CannotTurn,
    UnmirroredGround {
        tile: Tile,
        turned: Tile,
    },
    NoCopy {
        object: ObjectNear,
        turned: Tile,
    },
}

/// One side's figure by a measure.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub side: Seats,
    /// `None` where the side cannot get there.
    pub figure: Option<u64>,
    /// What the figure is the cost of reaching.
    pub goal: Option<ObjectAt>,
    pub start: Tile,
}

/// Both are fractions of the mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Excess {
    pub gap: f64,
    pub limit: f64,
}

/// What a measure's figures are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    OwnTowns,
    OwnArea,
    OwnWorth,
    WalkToEnemy,
    PowerToEnemy,
    /// Of the guards that stand where own ground ends.
    BorderPower,
    /// The cost of each side's cheapest goal (rank 1), its second cheapest, and so on.
    Route {
        unit: Unit,
        rank: usize,
        goal: Goal,
    },
    UnmatchedStock,
    WalkToShipyard,
    CrossingToEnemy,
    Nothing,
    /// Every side gets everywhere with as many fights.
    NoOwnGround,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    MovePoints,
    Power,
    Threat,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Town,
    Mine,
    SharedRelic,
    SharedBank,
    /// Shared too, and only a boat gets there.
    RelicOverseas,
    BankOverseas,
}

/// Something that the game decides by its dice. Ids and names are the catalogue's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Roll {
    /// A lottery or a placeholder, by name.
    Object(String),
    /// What an object rolls that is small, or rolled anew for each visitor.
    Small {
        id: String,
        name: String,
    },
    ScrollSpells,
    Amounts,
    ShrineSpells,
    MonsterNumbers,
    Banks,
    GuildsAndTaverns,
    Factions,
    Joining,
    CreatureWeeks,
    Bonuses,
    GoldBonuses,
}
