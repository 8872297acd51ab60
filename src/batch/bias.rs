//! Whether some seat does better than the others on average.

use std::collections::BTreeMap;

use h5rmg_audit::Measure;
use serde::Serialize;

use super::moments::{FALSE_ALARM, FEWEST_MAPS, Moments, student_t};

/// A mean deviation below this is rounding, however steady it is.
const NEGLIGIBLE: f64 = 1e-9;

/// How far one side's figure lies above the mean of all sides, on average, as a fraction of that mean.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SideBias {
    pub measure: Measure,
    /// The side's seats, from 0.
    pub seats: Vec<usize>,
    pub mean: f64,
    /// Half the width of the confidence interval. All of a combination's intervals hold together with 95%.
    pub margin: f64,
    /// Whether the interval leaves out zero.
    pub significant: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Deviations(BTreeMap<(Measure, Vec<usize>), Moments>);

impl Deviations {
    /// Adds one map's figures, one for each side.
    pub fn add(&mut self, measure: Measure, sides: &[Vec<usize>], figures: &[u64]) {
        let mean = figures.iter().map(|&figure| figure as f64).sum::<f64>() / figures.len() as f64;
        for (side, &figure) in sides.iter().zip(figures) {
            let deviation = if mean > 0.0 { figure as f64 / mean - 1.0 } else { 0.0 };
            self.0.entry((measure, side.clone())).or_default().add(deviation);
        }
    }

    /// The intervals of so many combinations hold together.
    pub fn biases(&self, combinations: usize) -> Vec<SideBias> {
        // So many intervals at 95% each would raise a false alarm in most runs (Bonferroni's correction).
        let tail = FALSE_ALARM / (self.0.len() * combinations) as f64;
        let measured = self.0.iter().filter(|(_, moments)| moments.count >= FEWEST_MAPS);
        let biases = measured.map(|((measure, seats), moments)| {
            let width = student_t(tail, moments.count - 1);
            let (mean, margin) = (moments.mean, width * moments.standard_error());
            let significant = mean.abs() > margin.max(NEGLIGIBLE);
            SideBias { measure: *measure, seats: seats.clone(), mean, margin, significant }
        });
        biases.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_edge_is_found_and_noise_is_not() {
        let (sides, mut deviations) = ([vec![0], vec![1]], Deviations::default());
        for map in 0..100 {
            let noise = map * 37 % 11;
            deviations.add(Measure::Area, &sides, &[98 + noise, 100]);
            deviations.add(Measure::Value, &sides, &[95 + noise, 100]);
        }
        let found: Vec<_> = deviations.biases(1).into_iter().filter(|bias| bias.significant).collect();
        let places: Vec<_> =
            found.iter().map(|bias| (bias.measure, bias.seats[0], bias.mean > 0.0)).collect();
        assert_eq!(places, [(Measure::Area, 0, true), (Measure::Area, 1, false)]);
        assert!((found[0].mean - 0.0145).abs() < 0.001, "{found:?}");
    }
}
