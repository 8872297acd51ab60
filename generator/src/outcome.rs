//! What becomes of an order: a map with its notes, or the reasons why there is none.

use h5rmg_audit::{Failure, Judgement};
use h5rmg_mechanics::Map;
use h5rmg_mechanics::bans::{BanError, HouseRule};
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
    /// Zones that were to touch could not be made to.
    Monoliths(Joined),
    LeftOut {
        id: String,
        zone: String,
        why: Omission,
    },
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
}

impl Rejection {
    /// None if the attempt did not get as far as the audit.
    pub fn judgement(&self) -> Option<&Judgement> {
        match self {
            Self::Unbuilt(_) => None,
            Self::Judged(_, judgement) => Some(judgement),
        }
    }
}

/// Why an attempt cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    NoRoomForZone,
    NoRoomForPassage,
    NoRoomForTown,
    NoRoomForPortal,
    NoRoomForRoad,
    NoRoomForBuilding,
    NoCreatureForGuard,
    MissingObject,
    TooManyObjects,
}

#[derive(Debug)]
pub enum Error {
    Plan(PlanError),
    Ban(BanError),
    /// Only a banned portal, of this id, can join two zones.
    BannedPortal {
        id: String,
        zones: [String; 2],
    },
    Exhausted {
        rejections: Vec<Rejection>,
    },
}
