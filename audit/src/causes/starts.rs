//! Head starts, hidden handicaps, and what cannot be judged.

use super::{ObjectAt, ObjectNear, Seats};
use h5rmg_mechanics::settings::{Bonus, Faction, Handicap, Terrain};
use h5rmg_mechanics::unmodelled::{Reason, Term};
use h5rmg_mechanics::{Power, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum HeadStart {
    /// `player` owns the object at the start, and `other` has none like it.
    Owns { player: Seats, object: ObjectAt, other: Seats },
    /// A building of the two players' towns differs.
    Building { player: Seats, town: ObjectAt, has: Built, other: Seats, theirs: Built },
    /// Two players' slots differ.
    Slot { player: Seats, has: Lot, other: Seats, theirs: Lot },
    /// Not every side has the like of this, or it is farther from some.
    Feature { object: ObjectNear, owner: Option<Seats>, feature: Feature },
    /// What no side has to itself leans to one. The figures are that one's, and the other's.
    Commons { stake: Stake, favoured: Seats, other: Seats, figures: [u64; 2], example: ObjectAt },
}

/// What the sides are compared by on ground that is nobody's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The mean walk to its worth.
    Worth,
    /// The mean walk to its guard Power.
    Power,
    /// The towns and dwellings that take a side's faction.
    Followers,
}

/// How far a town has one building.
#[derive(Clone, Debug, PartialEq)]
pub struct Built {
    /// The game's name for it.
    pub kind: String,
    /// The catalogue's id for the level that it starts at.
    pub id: Option<String>,
    /// The level and its limit. `None` if the town does not list it.
    pub levels: Option<(u8, u8)>,
}

/// One thing that a player's slot decides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lot {
    Town(StartingTown),
    NoHero(bool),
    Bonus(Bonus),
    TavernBans(Vec<Faction>),
    /// `None` is the usual value.
    Field(&'static str, Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StartingTown {
    Main,
    /// The slot names no town, so a random one may not follow the lobby's pick.
    Unnamed,
    None,
}

/// What sets an object apart from the usual ones of its kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Field(Term),
    /// A treasure's worth in gold, by its amount.
    Worth(u64),
    /// The worth of what a guard's victor gets.
    Reward(u64),
    AlwaysJoins,
    /// A town can launch boats.
    Harbour,
    Defenders(Power),
    /// The id of a spell that the kind does not teach.
    Spell(String),
    /// The file of a town's speciality.
    Speciality(Option<String>),
    BannedFactions(Vec<Faction>),
    /// It is owned, and takes its faction from elsewhere.
    BorrowedFaction,
    /// The seat is not in play.
    AbsentOwner(usize),
}

/// The first of `count` like cases of something that cannot be judged.
#[derive(Clone, Debug, PartialEq)]
pub struct BeyondJudging {
    pub reason: Reason,
    pub name: String,
    pub value: String,
    pub site: Site,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    Map,
    Slot(Seats),
    Object(ObjectNear),
    /// Scenery, or an object that the catalogue lacks.
    OtherObject(Tile),
}

/// What sets a seat apart although the map meets its level.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    NoHero(Seats),
    /// More seats have the faction than the map allows heroes of it.
    FewHeroes {
        player: Seats,
        faction: Faction,
        heroes: usize,
    },
    /// The ground covers `share` percent of the player's start, or else of all that no other is nearer to.
    /// `unless` is the faction that a player who picks in the lobby would not be slowed with.
    SlowGround {
        player: Seats,
        terrain: Terrain,
        percent_lost: u64,
        share: u64,
        is_start: bool,
        unless: Option<Faction>,
    },
    Handicap {
        player: Seats,
        handicap: Handicap,
    },
}
