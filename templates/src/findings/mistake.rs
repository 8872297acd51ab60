//! All that can be wrong with a template. A `key` is spelt as in the file.

use std::ops::RangeInclusive;

use h5rmg_mechanics::names::UnknownName;
use h5rmg_mechanics::settings::{Faction, Size};

use super::PlanError;
use crate::plan::LinkKind;
use crate::template::ZoneKey;

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    Damaged(Damage),

    // In one value.
    /// Of a key, a mine or a choice.
    UnknownName(UnknownName),
    UnknownZone(UnknownName),
    UnknownObject(UnknownName),
    RepeatedKey {
        key: &'static str,
        spelt: String,
    },
    WrongType {
        key: String,
        expected: Expected,
    },
    OutOfRange {
        key: String,
        given: String,
        range: RangeInclusive<f64>,
    },
    TooManyEntries {
        key: String,
        entries: usize,
        most: usize,
    },
    Players {
        given: String,
        most: usize,
    },
    NoFootprint {
        id: String,
    },
    OnePerMap {
        id: String,
    },
    WrongList {
        id: String,
        key: String,
        own_key: OwnKey,
    },
    /// An imported file's element or attribute.
    ForeignValue {
        name: String,
        given: String,
        expected: Expected,
    },

    // In one zone or link.
    Zone {
        name: String,
        mistake: ZoneMistake,
    },
    Link {
        ends: [String; 2],
        mistake: LinkMistake,
    },
    MissingEnd {
        key: &'static str,
    },
    RepeatedZoneNumber {
        zone: String,
    },
    LinkToNowhere {
        ends: [String; 2],
        missing: String,
    },
    LinkToItself {
        zone: String,
    },

    // In the graph.
    NoZones,
    TooManyZones {
        zones: usize,
    },
    TooFewStarts {
        starts: usize,
    },
    CutOff {
        start: String,
        zone: String,
    },
    ReachedByNoStart {
        zone: String,
    },
    SharesApart {
        start: String,
        players: usize,
    },
    EnemiesUnguarded {
        ends: [String; 2],
    },
    /// Whoever takes this one-way link can never return.
    NoWayBack {
        ends: [String; 2],
    },
    Unplannable(PlanError),
    /// It can be planned, and yet no attempt gave a map. The `cause` is the generator's.
    NoMap {
        players: usize,
        size: Size,
        cause: String,
    },
}

/// The sort of value that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Table,
    Text,
    Flag,
    Number,
    WholeNumber,
}

/// How to ask for an object that cannot be required or forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnKey {
    Towns,
    Mines,
    LinkKind,
    Guard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ZoneMistake {
    RequiresAndForbids {
        id: String,
    },
    Unnamed,
    RepeatedName,
    PerInWholeMap,
    SecondStart,
    SharedStart,
    UndergroundStart,
    StartWithTerrain,
    SecondSea,
    NotAtSea {
        key: &'static str,
    },
    /// It has a `rare` mine, and forbids all four kinds.
    NoRareKind,
    NoTownFor {
        key: ZoneKey,
        is_start: bool,
    },
    ForeignBuilding {
        id: String,
        faction: Faction,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkMistake {
    ToItself,
    NextInWholeMap,
    NextBetweenUnlikeZones,
    BetweenFloors(LinkKind),
    NoWall(LinkKind),
    /// It is of the kind `sea`, but neither end is.
    NoSea,
    IntoTheSea(LinkKind),
    GuardedKey,
    EmptyGarrison,
}

/// Why a file cannot be read at all. A `cause` is a library's own message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Empty,
    TooLarge,
    TooLargeForToml,
    Gzip { cause: String },
    Toml { cause: String },
    NewerVersion { version: usize },
    Xml(XmlDamage),
    UnknownRoot { element: String },
    NoZones,
    TooManyZones,
    TooManyLinks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum XmlDamage {
    Syntax { cause: String },
    TooDeep,
    TooManyParts,
    TooManyAttributes,
    NoElement,
    Unclosed { element: String },
    StrayEnd { end: String },
    WrongEnd { element: String, line: usize, end: String },
}
