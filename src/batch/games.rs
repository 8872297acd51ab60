//! Sums up the games on one combination's maps.

use std::collections::BTreeMap;

use distrs::Normal;
use h5rmg_output::report;
use serde::Serialize;

use super::distribution::{Distribution, Spread};
use super::moments::{FALSE_ALARM, FEWEST_MAPS};
use crate::Faction;
use crate::play::{Options, Played};

/// Stands for a day that does not come.
const NEVER: u32 = 1_000;
/// Armies are counted in these, so that the memory does not grow with the maps.
const ARMY_STEP: u64 = 1_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Games {
    options: Option<Options>,
    gaps: Distribution,
    /// By side. Those who tie share a lead.
    leads: BTreeMap<Vec<usize>, f64>,
    leaves_home: Distribution,
    meeting_days: Distribution,
    levels: Distribution,
    armies: Distribution,
    stuck: u64,
    stuck_seed: Option<u64>,
    worst: Option<(f64, u64)>,
}

/// What playing a combination's maps came to. Maps on which the bot is stuck count only for the pacing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlaySummary {
    #[serde(flatten)]
    pub options: Options,
    /// Of the maps' outcome gaps.
    pub gap: Option<Spread>,
    /// The seed with the largest.
    pub worst_seed: Option<u64>,
    pub leads: Vec<Lead>,
    pub pacing: Pacing,
    pub stuck: u64,
    /// The first of those.
    pub stuck_seed: Option<u64>,
}

/// The share of the maps on which a side ends strongest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Lead {
    /// From 0.
    pub seats: Vec<usize>,
    pub share: f64,
    /// Wilson's interval. Those of all sides hold together with 95%.
    pub low: f64,
    pub high: f64,
    /// Whether the interval leaves out an even share.
    pub significant: bool,
}

/// Medians over the maps and their seats. A day is `None` if it does not come on most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pacing {
    pub leaves_home: Option<u32>,
    pub meeting_day: Option<u32>,
    /// This and the army's Power are those of the last week.
    pub level: f64,
    pub army: u64,
}

impl Games {
    pub fn add(&mut self, seed: u64, played: &Played) {
        self.options = Some(played.options);
        self.meeting_days.add(played.meeting_day.unwrap_or(NEVER).into());
        for seat in &played.seats {
            self.leaves_home.add(seat.leaves_home.unwrap_or(NEVER).into());
            if let Some(week) = seat.weeks.last() {
                self.levels.add(week.level);
                self.armies.add((week.army / ARMY_STEP) as f64);
            }
        }
        let Some(gap) = played.gap else {
            self.stuck += 1;
            self.stuck_seed.get_or_insert(seed);
            return;
        };
        self.gaps.add(gap);
        if gap > self.worst.map_or(0.0, |(worst, _)| worst) {
            self.worst = Some((gap, seed));
        }
        let strengths = played.strengths();
        let is_best = |strength| Some(strength) == strengths.iter().max();
        let share = 1.0 / strengths.iter().filter(|&it| is_best(it)).count() as f64;
        for (side, strength) in played.sides.iter().zip(&strengths) {
            *self.leads.entry(side.clone()).or_default() += if is_best(strength) { share } else { 0.0 };
        }
    }

    /// `None` if no map was played. The intervals of so many combinations hold together.
    pub fn summary(&self, combinations: usize) -> Option<PlaySummary> {
        let (options, gap) = (self.options?, self.gaps.spread());
        let (maps, sides) = (gap.map_or(0, |gap| gap.count), self.leads.len());
        // Of two sides, one leads when the other does not, which is a single test.
        let tail = FALSE_ALARM / (combinations * if sides == 2 { 1 } else { sides }) as f64;
        let lead = |(seats, leads): (&Vec<usize>, &f64)| {
            let share = leads / maps as f64;
            let [low, high] = wilson(share, maps, tail);
            let significant = maps >= FEWEST_MAPS && !(low..=high).contains(&(1.0 / sides as f64));
            Lead { seats: seats.clone(), share, low, high, significant }
        };
        let median = |figures: &Distribution| figures.spread().unwrap_or_default().median;
        let day = |days: &Distribution| Some(median(days) as u32).filter(|&day| day != NEVER);
        Some(PlaySummary {
            options,
            gap,
            worst_seed: self.worst.map(|(_, seed)| seed),
            leads: self.leads.iter().map(lead).collect(),
            pacing: Pacing {
                leaves_home: day(&self.leaves_home),
                meeting_day: day(&self.meeting_days),
                level: median(&self.levels),
                army: median(&self.armies) as u64 * ARMY_STEP,
            },
            stuck: self.stuck,
            stuck_seed: self.stuck_seed,
        })
    }

    /// The faction that a side of one player always has.
    pub fn faction_of(&self, seats: &[usize]) -> Option<Faction> {
        let &[seat] = seats else { return None };
        *self.options?.factions.get(seat)?
    }

    pub fn plots(&self) -> Option<report::Games> {
        let PlaySummary { leads, pacing: Pacing { leaves_home, meeting_day, level, army }, stuck, .. } =
            self.summary(1)?;
        let lead =
            |Lead { seats, share, low, high, .. }| report::Lead { seats, share, interval: [low, high] };
        let leads = leads.into_iter().map(lead).collect();
        Some(report::Games { gaps: self.gaps.plot(), stuck, leads, leaves_home, meeting_day, level, army })
    }
}

/// The interval for a share of `count` that fails with the chance `tail`.
fn wilson(share: f64, count: u64, tail: f64) -> [f64; 2] {
    let z = Normal::ppf(1.0 - tail / 2.0, 0.0, 1.0);
    let weight = z * z / count as f64;
    let margin = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt();
    [-margin, margin].map(|off| ((share + weight / 2.0 + off) / (1.0 + weight)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilsons_interval_agrees_with_the_printed_tables() {
        let rounded = |share, count| wilson(share, count, 0.05).map(|end| (1000.0 * end).round());
        assert_eq!([rounded(0.5, 100), rounded(0.0, 10)], [[404.0, 596.0], [0.0, 278.0]]);
    }
}
