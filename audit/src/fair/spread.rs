//! How far some figures lie apart.

use h5rmg_mechanics::world::NEVER;

/// The gap where one side cannot get there at all.
const BOUNDLESS: f64 = 9.99;
/// Gaps are given in steps of one over this.
const PRECISION: f64 = 10_000.0;

/// The largest figure less the smallest, over their mean or over `least_mean` if that is more.
pub(crate) fn spread(figures: impl Iterator<Item = u64> + Clone, least_mean: u64) -> f64 {
    let (least, most) = (figures.clone().min().unwrap_or(0), figures.clone().max().unwrap_or(0));
    if least == most {
        return 0.0;
    } else if most == NEVER {
        return BOUNDLESS;
    }
    let mean = figures.clone().map(|figure| figure as f64).sum::<f64>() / figures.count() as f64;
    let steps = libm::round((most - least) as f64 / mean.max(least_mean as f64) * PRECISION);
    // Figures that differ must not pass for equal.
    steps.max(1.0) / PRECISION
}
