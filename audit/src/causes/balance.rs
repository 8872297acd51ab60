//! Whom a map favours, and in what.

use super::{Goal, Seats, Stake};
use crate::Measure;
use h5rmg_mechanics::settings::Fairness;

#[derive(Clone, Debug, PartialEq)]
pub enum Balance {
    /// There are no two sides to compare.
    NoSides,
    Compared {
        tilt: Tilt,
        /// What the comparison leaves out.
        blind_spots: Vec<BlindSpot>,
        /// The contrary guess gives another answer, or an object is not known at all.
        is_unsure: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tilt {
    /// No gap is over this level's limit, and the sides start with the same.
    Even(Fairness),
    /// The sides differ by these measures, or else in how they start, to nobody's clear gain.
    Uneven(Vec<Measure>),
    Favours {
        best: Seats,
        /// Sides that are just as well off.
        equals: Vec<Seats>,
        worst: Seats,
        /// The greatest first.
        leads: Vec<Lead>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlindSpot {
    /// No guard parts the sides, so ground and worth are nobody's.
    NoOwnGround,
    /// Only the players' starts are compared.
    UnequalTeams,
    /// What sets a seat apart at any level, such as a declared handicap.
    Caveats,
    /// Scripts and the like.
    Unjudged,
}

/// The best-off side's figure, and the worst-off side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub asset: Asset,
    pub ours: u64,
    pub theirs: u64,
}

/// Something that one side can be better off in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    /// This and the next four are what it owns on the first day.
    StartTowns,
    StartHeroes,
    /// Mines, dwellings and garrisons.
    StartHoldings,
    /// The levels of its towns' buildings.
    StartBuildings,
    StartPower,
    OwnTowns,
    OwnArea,
    OwnWorth,
    /// How many of its share it can get to.
    Reach(Goal),
    /// This and the next are sums over its share, in which the nth counts for one nth.
    Walk(Goal),
    Toll(Goal),
    BorderPower,
    /// What no side has to itself.
    Commons(Stake),
}

impl Asset {
    /// Whether a side is worse off with the larger figure.
    pub(crate) fn is_cost(self) -> bool {
        matches!(self, Self::Walk(_) | Self::Toll(_) | Self::BorderPower | Self::Commons(Stake::Worth))
    }
}

impl Balance {
    /// The first seat of the side that is best off.
    pub fn favours(&self) -> Option<usize> {
        let Self::Compared { tilt: Tilt::Favours { best, .. }, .. } = self else { return None };
        best.0.first().copied()
    }

    pub fn is_unsure(&self) -> bool {
        matches!(self, Self::Compared { is_unsure: true, .. })
    }
}
