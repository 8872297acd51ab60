//! What the audit makes of a map, as values.

use std::collections::BTreeMap;

use crate::causes::{About, Balance, Cause, Caveat, ModHazard, Roll, Rule, Uncertainty};
use crate::{Census, Counted, FaultKind, Measure, PlayerRow, ZoneGraph};
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{Tile, choices};

/// The fields mean what those of a [`Verdict`](crate::Verdict) do, which is this in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub outcome: Outcome,
    pub demanded: Fairness,
    pub sound: Option<bool>,
    pub level: Option<Fairness>,
    pub balance: Balance,
    pub faults: Vec<Finding>,
    pub shortfalls: Vec<Finding>,
    pub doubts: Vec<Finding>,
    pub choices: Vec<Finding>,
    pub unknown: Vec<Counted>,
    pub open: Vec<Uncertainty>,
    pub sides: Vec<Vec<usize>>,
    pub gaps: Vec<Comparison>,
    pub players: Vec<PlayerRow>,
    pub unjudged: Vec<Finding>,
    pub caveats: Vec<Caveat>,
    pub rolled: BTreeMap<Roll, usize>,
    pub rules: Vec<Rule>,
    pub mod_hazards: Vec<ModHazard>,
    pub graph: ZoneGraph,
    pub census: Census,
}

choices! {
    /// Whether a map meets what was demanded of it.
    #[non_exhaustive]
    pub enum Outcome as "outcome" {
        Pass = "pass",
        Fail = "fail",
        /// No fault is certain, but some verdicts are open.
        Undecided = "undecided",
    }
}

/// A [`Fault`](crate::Fault) before it is worded.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FaultKind,
    pub level: Option<Fairness>,
    pub tile: Option<Tile>,
    pub seat: Option<usize>,
    pub cause: Cause,
    pub is_unsure: bool,
}

/// A [`Gap`](crate::Gap) before it is worded.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub measure: Measure,
    pub gap: f64,
    pub limit: Option<f64>,
    pub about: About,
    pub figures: Vec<Option<u64>>,
    pub is_measured: bool,
    pub is_unsure: bool,
}

/// Why a map does not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The first of its faults.
    Fault(FaultKind),
    Undecided,
}

impl Judgement {
    /// `None` if the map is shown to meet every demand.
    pub fn failure(&self) -> Option<Failure> {
        let first = self.faults.first().map_or(Failure::Undecided, |it| Failure::Fault(it.kind));
        (self.outcome != Outcome::Pass).then_some(first)
    }
}
