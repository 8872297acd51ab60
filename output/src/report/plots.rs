//! The geometry of the batch page's plots. Each plot is 100 units wide and 100 high.

use libm::{ceil, round, sqrt};

use super::figures::percent;
use super::{Distribution, SeatBias};
use crate::colour::{Rgb, of_seat};
use crate::say;
use crate::wording::decimal;

const BIN_WIDTH: f64 = 2.0;
/// An axis ends at the first of these that holds every gap. No gap can pass the number of sides.
const AXIS_ENDS: [f64; 9] = [0.05, 0.1, 0.15, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const TICKS: [f64; 10] = [0.0, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Ticks that would lie closer than this are left out.
const TICK_ROOM: f64 = 8.0;
/// Even a single map's bar is this high, since the tail is what matters.
const LOWEST_BAR: f64 = 5.0;

/// An axis of gaps on a square-root scale, which shows fair and unfair settings in one plot.
#[derive(Clone, Copy)]
pub struct Axis {
    end: f64,
    is_count: bool,
}

impl Axis {
    pub fn reaching(gap: f64, is_count: bool) -> Self {
        let ends = AXIS_ENDS.map(|end| end * unit(is_count));
        Self { end: ends.into_iter().find(|&end| gap < end).unwrap_or(gap), is_count }
    }

    pub fn label(self, gap: f64) -> String {
        if self.is_count { format!("{gap:.0}") } else { percent(gap) }
    }

    pub fn place(self, gap: f64) -> f64 {
        round(1000.0 * sqrt((gap / self.end).clamp(0.0, 1.0))) / 10.0
    }

    /// Each tick's place and label.
    pub fn ticks(self) -> Vec<(f64, String)> {
        let shown = TICKS.into_iter().map(|gap| gap * unit(self.is_count)).filter(|&gap| gap <= self.end);
        let mut ticks: Vec<_> = shown.map(|gap| (self.place(gap), self.label(gap))).collect();
        ticks.dedup_by(|next, last| next.0 - last.0 < TICK_ROOM);
        ticks
    }

    /// The outline of a histogram whose tallest bar fills the plot. A bin ends at the limit, so that no gap
    /// within it seems to lie past it.
    pub fn histogram(self, distribution: &Distribution, limit: Option<f64>) -> String {
        let edge = limit.map(|limit| self.place(limit)).filter(|&edge| edge >= BIN_WIDTH).unwrap_or(100.0);
        let bins_to_edge = round(edge / BIN_WIDTH);
        let mut bins = vec![0.0; ceil(100.0 / edge * bins_to_edge) as usize];
        for &(gap, maps) in &distribution.counts {
            let bin = (ceil(self.place(gap) / edge * bins_to_edge) as usize).clamp(1, bins.len());
            bins[bin - 1] += maps as f64;
        }
        let tallest = bins.iter().copied().fold(1.0, f64::max);
        let bar = |&maps: &f64| {
            let height = if maps > 0.0 { (96.0 * maps / tallest).max(LOWEST_BAR) } else { 0.0 };
            format!("V{:.0}h{:.2}", 100.0 - height, edge / bins_to_edge)
        };
        format!("M0 100{}V100", bins.iter().map(bar).collect::<String>())
    }
}

/// A count has its ticks where a fraction has those of as many percent.
fn unit(is_count: bool) -> f64 {
    if is_count { 100.0 } else { 1.0 }
}

/// One measure's seats side by side, each with its confidence interval, about a line for no bias.
pub struct BiasPlot {
    /// The bias at the top and the bottom.
    pub reach: String,
    pub seats: Vec<SeatMark>,
}

pub struct SeatMark {
    pub x: f64,
    /// Of the interval's top, the mean and the interval's bottom.
    pub y: [f64; 3],
    pub colour: Rgb,
    pub biased: bool,
    pub text: String,
}

impl BiasPlot {
    /// A scale finer than this would make nothing look like something.
    const LEAST_REACH: f64 = 0.002;

    pub fn of(seats: &[&SeatBias]) -> Self {
        let extents =
            seats.iter().map(|seat| seat.mean.abs() + seat.margin).filter(|extent| extent.is_finite());
        let reach = extents.fold(Self::LEAST_REACH, f64::max);
        let mark = |(n, seat): (usize, &&SeatBias)| SeatMark {
            x: round(100.0 * (n as f64 + 0.5) / seats.len() as f64),
            y: [seat.margin, 0.0, -seat.margin]
                .map(|off| round(50.0 - 42.0 * ((seat.mean + off) / reach).clamp(-1.0, 1.0))),
            colour: of_seat(Some(seat.seat)),
            biased: seat.significant,
            text: format!(
                "{}: {}",
                say!("report-numbered-player", number = seat.seat + 1),
                decimal(format!("{:+.2}% ± {:.2}%", 100.0 * seat.mean, 100.0 * seat.margin))
            ),
        };
        Self { reach: percent(reach), seats: seats.iter().enumerate().map(mark).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_gap_at_the_limit_shows_in_the_last_bin_within_it() {
        let distribution = Distribution { counts: vec![(0.0, 10_000), (0.25, 1)], ..Distribution::default() };
        let outline = Axis { end: 1.0, is_count: false }.histogram(&distribution, Some(0.25));
        let bars: Vec<&str> = outline.split('V').skip(1).collect();
        assert_eq!((bars[0], bars[24], bars[25]), ("4h2.00", "95h2.00", "100h2.00"));
    }
}
