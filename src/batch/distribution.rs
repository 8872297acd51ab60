//! The spread of one figure over many maps, in memory that does not grow with their number.

use std::collections::BTreeMap;

use h5rmg_output::report;
use serde::Serialize;

/// Figures are kept to a hundredth of a percent.
const STEPS: f64 = 10_000.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Distribution {
    /// How many figures there are of each number of steps.
    counts: BTreeMap<u64, u64>,
}

/// The middle and the bad end of a gap's distribution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spread {
    /// How many maps were measured.
    pub count: u64,
    pub median: f64,
    pub p95: f64,
    pub worst: f64,
}

impl Distribution {
    pub fn add(&mut self, figure: f64) {
        *self.counts.entry((figure * STEPS).round() as u64).or_default() += 1;
    }

    /// Each figure, smallest first, and how often it came.
    pub fn counts(&self) -> impl Iterator<Item = (f64, u64)> {
        self.counts.iter().map(|(&steps, &count)| (steps as f64 / STEPS, count))
    }

    pub fn plot(&self) -> report::Distribution {
        let Spread { median, p95, worst, .. } = self.spread().unwrap_or_default();
        report::Distribution { counts: self.counts().collect(), median, percentile_95: p95, worst }
    }

    pub fn spread(&self) -> Option<Spread> {
        let count: u64 = self.counts.values().sum();
        // The nearest rank: always a figure that some map had.
        let percentile = |percent: u64| {
            let mut seen = 0;
            self.counts().find_map(|(figure, times)| {
                seen += times;
                (seen * 100 >= count * percent).then_some(figure)
            })
        };
        Some(Spread { count, median: percentile(50)?, p95: percentile(95)?, worst: percentile(100)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let mut gaps = Distribution::default();
        assert_eq!(gaps.spread(), None);
        (1..=200).rev().for_each(|n| gaps.add(f64::from(n) / 1000.0));
        assert_eq!(gaps.spread(), Some(Spread { count: 200, median: 0.1, p95: 0.19, worst: 0.2 }));
    }
}
