//! Judges a [`Map`] alone: is it sound, how fair is it, and does it keep its rules?
#![allow(dead_code)]

mod demands;
mod fault;
pub mod limits;
mod survey;
mod verdict;

pub use self::demands::Demands;
pub use self::fault::{Fault, FaultKind, Topic};
pub use self::survey::{Forcing, Overlay, Prospects, Recruit, Survey, survey};
pub use self::verdict::{
    Census, Gap, Guard, Link, Measure, Outcome, PlayerRow, Tally, Verdict, Zone, ZoneGraph,
};
use crate::{Catalogue, Map};

/// Holds a map to the demands.
pub fn audit(_map: &Map, _catalogue: &Catalogue, demands: &Demands) -> Verdict {
    Verdict {
        outcome: Outcome::Undecided,
        demanded: demands.level(),
        sound: None,
        level: None,
        faults: Vec::new(),
        shortfalls: Vec::new(),
        doubts: Vec::new(),
        unknown: Vec::new(),
        open: vec!["Nothing is measured yet.".to_owned()],
        sides: Vec::new(),
        gaps: Vec::new(),
        players: Vec::new(),
        rolled: Vec::new(),
        rules: Vec::new(),
        graph: ZoneGraph::default(),
        census: Census::default(),
    }
}
