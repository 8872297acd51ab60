//! Why attempts were rejected.

use std::collections::BTreeSet;

use h5rmg_audit::{Failure, FaultKind, Outcome};
use h5rmg_generator::{Rejection, Setback};

use super::{Worded, joined, names};

/// A short tag that scripts may rely on, such as `walk` or `no room for a town`. It is English in every voice.
pub fn tag(rejection: &Rejection) -> &'static str {
    match rejection {
        Rejection::Judged(Failure::Fault(kind), _) => kind.name(),
        Rejection::Judged(Failure::Undecided, _) => Outcome::Undecided.name(),
        Rejection::Mediocre(_) => "could be better",
        Rejection::Unbuilt(setback) => match setback {
            Setback::NoRoomForZone => "no room for a zone",
            Setback::NoRoomForPassage => "no room for a passage",
            Setback::NoRoomForBeach => "no room for a beach",
            Setback::NoRoomForTown => "no room for a town",
            Setback::NoRoomForPortal => "no room for a portal",
            Setback::NoRoomForRoad => "no room for a road",
            Setback::NoRoomForBuilding => "no room for a mine or building",
            Setback::NoCreatureForGuard => "no creature for a guard",
            Setback::MissingObject => "an object is missing from the catalogue",
            Setback::TooManyObjects => "too many objects",
            Setback::AlliesApart => "allies too far apart",
            Setback::UnevenWalks => "uneven walks",
            Setback::NeedsMonoliths => "needs monoliths",
            Setback::TownsTooNear => "towns too near",
            Setback::BannedPortal => "needs a banned portal",
        },
    }
}

/// A tag for people.
pub fn reason(tag: &str) -> String {
    tag.parse::<FaultKind>().map_or_else(|_| names::translated("rejected-", tag), |kind| kind.worded())
}

/// Each reason once.
pub fn reasons(rejections: &[Rejection]) -> String {
    joined(BTreeSet::from_iter(rejections.iter().map(tag)).into_iter().map(reason), ", ")
}
