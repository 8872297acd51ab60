//! The measures that the sides are compared by.
//!
//! A new measure does not compile until it has its terms here, its reading in `fair/measures`, and its
//! meaning in the output's wording. Reports list [`Measure::ALL`].

use crate::FaultKind;
use h5rmg_mechanics::choices;
use h5rmg_mechanics::settings::Fairness;

choices! {
    /// What the sides are compared by.
    #[non_exhaustive]
    pub enum Measure as "measure" {
        Towns = "towns",
        Walk = "walk",
        Area = "area",
        Value = "value",
        Gate = "gate",
        Toll = "toll",
        Stock = "stock",
        /// The walk to the relics and banks that no side has to itself.
        Prize = "prize",
        /// The walk to a shipyard, and the way by sea to the nearest enemy and to the prizes that need a boat.
        Voyage = "voyage",
    }
}

/// How a measure is judged.
pub(crate) struct Terms {
    pub fault: FaultKind,
    /// The largest gap at basic, advanced and expert; `None` where the level leaves the measure free.
    limits: [Option<f64>; 3],
    is_count: bool,
    /// Whether a side is worse off with the larger figure.
    pub is_cost: bool,
}

impl Measure {
    pub(crate) fn terms(self) -> Terms {
        let count = |fault, limits, is_cost| Terms { fault, limits, is_count: true, is_cost };
        let fraction = |fault, limits: [f64; 3], is_cost| Terms {
            fault,
            limits: limits.map(Some),
            is_count: false,
            is_cost,
        };
        let (cost, gain) = (true, false);
        match self {
            Self::Towns => count(FaultKind::Towns, [Some(0.0); 3], gain),
            Self::Walk => fraction(FaultKind::Walk, [0.15, 0.10, 0.05], cost),
            Self::Area => fraction(FaultKind::Area, [0.15, 0.15, 0.10], gain),
            Self::Value => fraction(FaultKind::Value, [0.10, 0.10, 0.0], gain),
            Self::Gate => fraction(FaultKind::Gate, [0.15, 0.0, 0.0], cost),
            Self::Toll => fraction(FaultKind::Toll, [0.15, 0.15, 0.0], cost),
            Self::Stock => count(FaultKind::Stock, [None, None, Some(0.0)], cost),
            Self::Voyage => fraction(FaultKind::Voyage, [0.15, 0.15, 0.10], cost),
            Self::Prize => fraction(FaultKind::Prize, [0.15, 0.10, 0.05], cost),
        }
    }

    /// Whether its gap is a number of objects and not a fraction of the mean.
    pub fn is_count(self) -> bool {
        self.terms().is_count
    }
}

/// The largest gap that a level allows; `None` where it leaves the measure free.
pub fn gap_limit(measure: Measure, level: Fairness) -> Option<f64> {
    let [basic, advanced, expert] = measure.terms().limits;
    level.pick([None, basic, advanced, expert])
}
