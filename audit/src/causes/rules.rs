//! The rules that a map can be held to, and how it can break them.

use std::ops::RangeInclusive;

use super::{ObjectAt, ObjectNear, ScriptDifference, Seats, ZoneAt};
use crate::limits::Strongest;
use h5rmg_mechanics::bans::{BanError, HouseRule};
use h5rmg_mechanics::script::ModSwitch;
use h5rmg_mechanics::settings::{Edition, Faction, Handicap, Monsters};
use h5rmg_mechanics::{Power, Tile};

/// Something that a map was held to, beyond what every map is.
#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Edition(Edition),
    Monsters(Monsters),
    /// The template states the guard on the starts' way out, which may be above this Power.
    StrongExit(Power),
    Mirror,
    /// The teams are of unequal size.
    StartsOnly,
    /// The map claims to be of this earlier revision, which promised less.
    Revision(u32),
    Handicap {
        handicap: Handicap,
        seats: Seats,
    },
    House(HouseRule),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    TooManyBans {
        most: usize,
    },
    ImpossibleBan(BanError),
    Banned {
        content: Content,
        tile: Option<Tile>,
    },
    NotInEdition {
        content: Content,
        tile: Option<Tile>,
        edition: Edition,
    },
    FileShape {
        found: Edition,
        edition: Edition,
    },
    /// A player starts with a hero, and all of the faction's are banned.
    NoHero {
        player: Seats,
        faction: Faction,
        tile: Tile,
    },
    /// The chance is a diplomat's best, in percent.
    Joiner {
        monster: ObjectNear,
        chance: u32,
    },
    UnknownJoiner(Tile),
    /// Creature weeks are on, and their stacks could join.
    JoiningWeeks,
    /// A range that ends at `u64::MAX` has no end.
    Median {
        median: f64,
        monsters: Monsters,
        wanted: RangeInclusive<u64>,
    },
    Strongest {
        monster: ObjectNear,
        monsters: Monsters,
        wanted: Strongest,
    },
    DearMine {
        player: Seats,
        price: Power,
        mine: ObjectAt,
        most: Power,
    },
    /// `mine` is its name in the catalogue.
    NoMine {
        player: Seats,
        mine: String,
        start: Tile,
    },
    HardWayOut {
        player: Seats,
        tile: Tile,
        power: Power,
        most: Power,
    },
    /// `None` is never.
    LateTown {
        player: Seats,
        town: ObjectAt,
        week: Option<u64>,
        last: u32,
    },
    SmallSea {
        percent: usize,
        least: usize,
    },
    NoHarbour,
    /// The days to the nearest enemy, with Navigation and without a boat.
    SeaShortCut {
        player: Seats,
        by_sea: u32,
        on_foot: u32,
    },
    StackCeiling(ObjectNear),
    PriceOverflow(ObjectNear),
    Bribe(ObjectNear),
    ObjectBudget {
        objects: usize,
        budget: usize,
    },
}

/// What a ban or an edition can keep out. Names and ids are the catalogue's.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// An object, a creature or an artifact.
    Named(String),
    Scenery(String),
    Ground(String),
    Spell(String),
    RandomShrineSpell,
    MixedArmy,
    RandomTownFaction(Faction),
    Hero,
    /// An artifact that the script does not keep MMH5.5 from handing out.
    ScriptedPrize(String),
    /// A feature of MMH5.5 that the script does not turn off.
    ModFeature(ModSwitch),
    Listed {
        name: String,
        list: List,
    },
    /// An empty list allows everything.
    AllowedByEmptyList {
        name: String,
        list: List,
    },
}

/// A map's list of what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Spells,
    Artifacts,
    Heroes,
}

/// What the manifest says and the map does not bear out.
#[derive(Clone, Debug, PartialEq)]
pub enum FalseClaim {
    Map {
        fact: MapFact,
        claimed: usize,
        real: usize,
    },
    Seat {
        fact: SeatFact,
        player: Seats,
        start: Tile,
    },
    /// The town or the mine at the tile is not as the player's handicap has it.
    Handicap {
        player: Seats,
        handicap: Handicap,
        tile: Tile,
    },
    Script(ScriptDifference),
    /// The map's list leaves out what no declared ban does. The name is the catalogue's.
    UndeclaredBan {
        name: String,
        list: List,
    },
    TooManyZones(usize),
    OrbitSize {
        orbit: usize,
        tile: Tile,
        claims: usize,
        players: usize,
    },
    NoZone(Tile),
    Unclaimed(ZoneAt),
    /// Several claimed zones are one, open at `hole`.
    Merged {
        zone: ZoneAt,
        hole: Tile,
        twin: Tile,
    },
    WrongOrbit {
        side: Seats,
        tile: Tile,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapFact {
    Size,
    Players,
    Floors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatFact {
    Team,
    Faction,
    Controller,
    Bonus,
}
