//! Sums up the trials of one combination of settings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use h5rmg_audit::limits::gap_limit;
use h5rmg_audit::{Gap, Measure, Verdict};
use h5rmg_mechanics::settings::Fairness;
use h5rmg_output::wording::batch::Figure;
use h5rmg_output::{report, wording};
use serde::Serialize;

use super::Trial;
use super::bias::{Deviations, SideBias};
use super::distribution::{Distribution, Spread};
use super::games::{Games, PlaySummary};
use super::moments::Moments;
use crate::play::{Played, PlayedSeat};

const WORST_SEEDS_KEPT: usize = 3;
const FAILED_SEEDS_KEPT: usize = 10;

/// The running statistics of one combination. Its size does not grow with the number of trials.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    trials: u64,
    pub(super) made: u64,
    attempts: u64,
    most_attempts: usize,
    rejections: BTreeMap<String, u64>,
    gaps: BTreeMap<Measure, Gaps>,
    pub(super) deviations: Deviations,
    /// What combinations are compared by.
    pub(super) figures: BTreeMap<Figure, Moments>,
    pub(super) games: Games,
    worst: Vec<WorstSeed>,
    failed_seeds: Vec<u64>,
}

#[derive(Clone, Debug, Default)]
struct Gaps {
    limit: Option<f64>,
    finished: Distribution,
    first_attempts: Distribution,
}

/// What a combination's trials came to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub made: u64,
    pub failed: u64,
    /// For each seed, failed ones included.
    pub mean_attempts: f64,
    pub most_attempts: usize,
    /// Why attempts were rejected, commonest first.
    pub rejections: Vec<Reason>,
    pub gaps: Vec<GapSummary>,
    /// Empty if the maps are too few.
    pub bias: Vec<SideBias>,
    /// The few seeds that came nearest to a limit, worst first.
    pub worst: Vec<WorstSeed>,
    /// The first few seeds that gave no map.
    pub failed_seeds: Vec<u64>,
    /// `None` unless the maps were played.
    pub play: Option<PlaySummary>,
}

/// Why some attempts were rejected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    pub reason: String,
    pub count: u64,
}

/// One measure's gaps over a combination's maps.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GapSummary {
    pub measure: Measure,
    pub limit: Option<f64>,
    pub finished: Option<Spread>,
    /// Of the first attempts that got as far as the audit. No retry has cut off their tail.
    pub first_attempts: Option<Spread>,
}

/// A map, by its gap that comes nearest to its limit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WorstSeed {
    pub seed: u64,
    pub measure: Measure,
    pub gap: f64,
    /// The gap over its limit. Where the level sets none, basic fairness gives the scale.
    pub share_of_limit: f64,
}

fn share_of_limit(gap: &Gap) -> Option<f64> {
    let limit = gap.limit.or(gap_limit(gap.measure, Fairness::Basic)).filter(|&limit| limit > 0.0)?;
    Some(gap.gap / limit)
}

impl Tally {
    pub fn add(&mut self, trial: &Trial) {
        self.trials += 1;
        self.attempts += trial.attempts as u64;
        self.most_attempts = self.most_attempts.max(trial.attempts);
        self.note(Figure::Attempts, trial.attempts as f64);
        trial.played.iter().for_each(|played| self.add_games(trial.seed, played));
        for reason in &trial.rejections {
            *self.rejections.entry(reason.clone()).or_default() += 1;
        }
        for gap in &trial.first_gaps {
            self.gaps_like(gap).first_attempts.add(gap.gap);
        }
        match &trial.verdict {
            Some(verdict) => self.add_map(trial.seed, verdict),
            None if self.failed_seeds.len() < FAILED_SEEDS_KEPT => self.failed_seeds.push(trial.seed),
            None => {}
        }
    }

    fn note(&mut self, figure: Figure, value: f64) {
        self.figures.entry(figure).or_default().add(value);
    }

    fn add_games(&mut self, seed: u64, played: &Played) {
        let mean = |of: fn(&PlayedSeat) -> u64| {
            played.seats.iter().map(|it| of(it) as f64).sum::<f64>() / played.seats.len() as f64
        };
        self.games.add(seed, played);
        played.gap.into_iter().for_each(|gap| self.note(Figure::OutcomeGap, gap));
        self.note(Figure::Strength, mean(|seat| seat.strength));
        self.note(Figure::Joined, mean(|seat| seat.joined));
        self.note(Figure::MeetingDay, played.meeting_day.unwrap_or(7 * played.options.weeks + 1).into());
    }

    fn gaps_like(&mut self, gap: &Gap) -> &mut Gaps {
        self.gaps.entry(gap.measure).or_insert_with(|| Gaps { limit: gap.limit, ..Gaps::default() })
    }

    fn add_map(&mut self, seed: u64, verdict: &Verdict) {
        self.made += 1;
        for gap in &verdict.gaps {
            self.gaps_like(gap).finished.add(gap.gap);
            self.note(Figure::Gap(gap.measure), gap.gap);
            let figures: Option<Vec<u64>> = gap.figures.iter().copied().collect();
            if let Some(figures) = figures.filter(|_| !gap.measure.is_count()) {
                self.deviations.add(gap.measure, &verdict.sides, &figures);
            }
        }
        let shares = verdict.gaps.iter().filter_map(|gap| Some((share_of_limit(gap)?, gap)));
        let worst = shares.filter(|&(share, _)| share > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((share_of_limit, &Gap { measure, gap, .. })) = worst {
            let place = self.worst.partition_point(|other| other.share_of_limit >= share_of_limit);
            self.worst.insert(place, WorstSeed { seed, measure, gap, share_of_limit });
            self.worst.truncate(WORST_SEEDS_KEPT);
        }
    }

    pub fn summary(&self) -> Summary {
        let mut rejections: Vec<Reason> =
            self.rejections.iter().map(|(reason, &count)| Reason { reason: reason.clone(), count }).collect();
        rejections.sort_by_key(|reason| Reverse(reason.count));
        let gaps = self.gaps.iter().map(|(&measure, gaps)| GapSummary {
            measure,
            limit: gaps.limit,
            finished: gaps.finished.spread(),
            first_attempts: gaps.first_attempts.spread(),
        });
        Summary {
            made: self.made,
            failed: self.trials - self.made,
            mean_attempts: self.attempts as f64 / self.trials.max(1) as f64,
            most_attempts: self.most_attempts,
            rejections,
            gaps: gaps.collect(),
            bias: self.deviations.biases(1),
            worst: self.worst.clone(),
            failed_seeds: self.failed_seeds.clone(),
            play: self.games.summary(1),
        }
    }

    /// The figures as the command line's HTML report plots them.
    #[doc(hidden)]
    pub fn plots(&self, label: String) -> report::Combination {
        let gaps = self.gaps.iter().map(|(measure, gaps)| report::GapSeries {
            measure: measure.to_string(),
            meaning: wording::audit::meaning(*measure),
            is_count: measure.is_count(),
            limit: gaps.limit,
            finished: gaps.finished.plot(),
            first_attempts: gaps.first_attempts.plot(),
        });
        let Summary { made, failed, mean_attempts, rejections, bias, .. } = self.summary();
        let seats = bias.iter().flat_map(|&SideBias { measure, ref seats, mean, margin, significant }| {
            seats.iter().map(move |&seat| report::SeatBias {
                measure: measure.to_string(),
                seat,
                mean,
                margin,
                significant,
            })
        });
        report::Combination {
            label,
            made,
            failed,
            mean_attempts,
            rejections: rejections.into_iter().map(|Reason { reason, count }| (reason, count)).collect(),
            gaps: gaps.collect(),
            seats: seats.collect(),
            games: self.games.plots(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Request;
    use crate::batch::Extras;

    #[test]
    fn a_failed_seed_counts_its_attempt_and_no_gaps() {
        let made = Trial::run(&Request::default().resolve().unwrap(), 1, Extras::default()).unwrap();
        let mut tally = Tally::default();
        tally.add(&made);
        (100..120).for_each(|seed| tally.add(&Trial::failed(seed, "no room".to_owned())));
        let summary = tally.summary();
        assert_eq!((summary.made, summary.failed), (1, 20));
        assert_eq!(summary.mean_attempts, (made.attempts + 20) as f64 / 21.0);
        assert_eq!(summary.failed_seeds, Vec::from_iter(100..110));
        assert_eq!(summary.rejections[0], Reason { reason: "no room".to_owned(), count: 20 });
        assert!(summary.gaps.iter().all(|gap| gap.finished.unwrap().count == 1));
    }
}
