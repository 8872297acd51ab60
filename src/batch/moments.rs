//! A mean, and how far it can be trusted.

use distrs::StudentsT;

/// The chance of finding anything, among all the tests for one question, where there is nothing.
pub(super) const FALSE_ALARM: f64 = 0.05;
/// With fewer maps their figures are too far from normal for an interval to mean much.
pub(super) const FEWEST_MAPS: u64 = 5;

/// A running mean and sum of squared differences from it (Welford's method).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moments {
    pub count: u64,
    pub mean: f64,
    squares: f64,
}

impl Moments {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        let before = value - self.mean;
        self.mean += before / self.count as f64;
        self.squares += before * (value - self.mean);
    }

    pub fn standard_error(self) -> f64 {
        (self.squares / (self.count - 1) as f64 / self.count as f64).sqrt()
    }
}

/// The value that Student's t exceeds in size with the chance `tail`.
pub(super) fn student_t(tail: f64, freedom: u64) -> f64 {
    StudentsT::ppf(1.0 - tail / 2.0, freedom as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn t_agrees_with_the_printed_tables() {
        for (tail, freedom, expected) in [(0.05, 4, 2.776), (0.01, 10, 3.169), (0.001, 1 << 30, 3.291)] {
            assert!((student_t(tail, freedom) - expected).abs() < 0.01, "{tail} {freedom}");
        }
    }
}
