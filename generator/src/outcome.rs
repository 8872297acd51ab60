//! What becomes of an order: a map with its notes, or the reasons why there is none.

use h5rmg_audit::{Failure, Judgement};
use h5rmg_mechanics::Map;
use h5rmg_mechanics::bans::{BanError, HouseRule};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_templates::PlanError;
use h5rmg_templates::plan::Change;

/// A map that has passed the audit. Its description is left to the caller, who has the words.
#[derive(Clone, Debug)]
pub struct Generated {
    pub map: Map,
    pub judgement: Judgement,
    pub house_rules: Vec<HouseRule>,
    /// The attempts before this one.
    pub rejections: Vec<Rejection>,
    pub notes: Vec<Note>,
}

/// What was changed or left out, for the host. Zones go by their names.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Planned(Change),
    /// The seed's own random template gave no map.
    TemplateRedrawn,
    /// Zones that were to touch could not be made to.
    Monoliths(Joined),
    LeftOut {
        id: String,
        zone: String,
        why: Omission,
    },
    AlliesApart,
    TownsNear,
    /// Finds and thickets gave way to the object budget.
    Thinned,
    /// A guard that the template states would break a promise. Both figures are Power.
    GuardLowered {
        zones: [String; 2],
        stated: u64,
        lowered: u64,
        why: Promise,
    },
    /// A zone holds fewer of these than its template counts.
    TooFew {
        category: Category,
        zone: String,
    },
    /// Something that every start or share is meant to have.
    StapleWithoutRoom(Category),
    TreasureWithoutRoom {
        percent: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Joined {
    PartsOf(String),
    Allies(String),
    Neighbours(String),
    Zones(String, String),
}

/// What every map keeps to, whatever its template says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// A route to every town can be forced.
    OpenRoute,
    /// The monster level says what the strongest guard is.
    StrongestGuard,
}

/// Why a zone does not get an object that its template names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    NotInCatalogue,
    UnknownFootprint,
    NotForZones,
    RuledOut,
    LeftToDice,
    SpellsBanned,
    NoRoom,
}

/// An attempt that was given up.
#[derive(Clone, Debug)]
pub enum Rejection {
    Unbuilt(Setback),
    Judged(Failure, Box<Judgement>),
    /// The audit passed it, but another attempt was likely to do better.
    Mediocre(Box<Judgement>),
}

impl Rejection {
    /// None if the attempt did not get as far as the audit.
    pub fn judgement(&self) -> Option<&Judgement> {
        match self {
            Self::Unbuilt(_) => None,
            Self::Judged(_, judgement) | Self::Mediocre(judgement) => Some(judgement),
        }
    }
}

/// Why an attempt cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    NoRoomForZone,
    NoRoomForPassage,
    NoRoomForBeach,
    NoRoomForTown,
    NoRoomForPortal,
    NoRoomForRoad,
    NoRoomForBuilding,
    NoCreatureForGuard,
    MissingObject,
    TooManyObjects,
    AlliesApart,
    TownsTooNear,
    UnevenWalks,
    BannedPortal,
    NeedsMonoliths,
}

impl Setback {
    pub(crate) fn is_early(self) -> bool {
        matches!(self, Self::NoRoomForZone | Self::NoRoomForPassage | Self::NoRoomForBeach)
    }

    /// Whether a less picky attempt would have gone on.
    pub(crate) fn is_a_near_miss(self) -> bool {
        matches!(self, Self::AlliesApart | Self::TownsTooNear | Self::UnevenWalks | Self::NeedsMonoliths)
    }
}

#[derive(Debug)]
pub enum Error {
    Plan(PlanError),
    Ban(BanError),
    /// Only a banned portal or gate, of this id, can join two zones.
    BannedPortal {
        id: String,
        zones: [String; 2],
    },
    Exhausted {
        rejections: Vec<Rejection>,
    },
}
