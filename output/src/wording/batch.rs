//! The conclusions that a batch draws.

use h5rmg_audit::Measure;
use h5rmg_mechanics::settings::Faction;

use super::play::players;
use super::{decimal, joined};
use crate::report::figures::{grouped, percent};
use crate::{phrase, say, worded};

/// Something that each map has a figure for, and that settings are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    OutcomeGap,
    Strength,
    MeetingDay,
    Joined,
    Gap(Measure),
    Attempts,
}

/// One figure's mean under each value of a setting, lowest first. The lowest and the highest differ beyond chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub figure: Figure,
    pub means: Vec<(String, f64)>,
    /// The places of the values that cannot be told from the next.
    pub unclear: Vec<usize>,
}

/// A `label` names a combination of settings, and a `command` makes a map again.
#[derive(Clone, Debug, PartialEq)]
pub enum Conclusion {
    TooFewMaps,
    Differs { setting: &'static str, differences: Vec<Difference>, is_played: bool },
    NoDifference { setting: &'static str },
    NotComparable { setting: &'static str },
    Outcome { median: f64, p95: f64 },
    Leads { label: String, seats: Vec<usize>, faction: Option<Faction>, share: f64, even_share: f64 },
    Biased { label: String, seats: Vec<usize>, measure: Measure, mean: f64 },
    MoreFavoured(usize),
    NoSeatFavoured { is_played: bool },
    Stuck { maps: u64, command: String },
    Failed { seeds: u64, command: String },
    LookAt { seed: u64, figure: Figure, gap: f64, command: String },
    NothingStandsOut,
}

worded! {
    Figure {
        OutcomeGap => "compared-outcome-gap",
        Strength => "compared-strength",
        MeetingDay => "compared-meeting-day",
        Joined => "compared-joined",
        Gap(measure) => "compared-gap",
        Attempts => "compared-attempts",
    }
}

impl Figure {
    fn shown(self, value: f64) -> String {
        match self {
            Self::Gap(measure) if measure.is_count() => decimal(format!("{value:.1}")),
            Self::OutcomeGap | Self::Gap(_) => percent(value),
            Self::Strength | Self::Joined => grouped(value as u64),
            Self::MeetingDay => decimal(format!("{value:.1}")),
            Self::Attempts => decimal(format!("{value:.2}")),
        }
    }
}

impl Difference {
    fn mean(&self, place: usize) -> String {
        let (value, mean) = &self.means[place];
        say!("conclusion-mean", mean = self.figure.shown(*mean), value)
    }

    fn in_full(&self) -> Vec<String> {
        let means = joined((0..self.means.len()).map(|place| self.mean(place)), ", ");
        let step = |&place: &usize| {
            say!("conclusion-step", from = self.means[place].0, to = self.means[place + 1].0)
        };
        let steps = joined(self.unclear.iter().map(step), &say!("conclusion-between-steps"));
        let unclear = (!steps.is_empty()).then(|| say!("conclusion-unclear", steps));
        [say!("conclusion-means", figure = self.figure, means)].into_iter().chain(unclear).collect()
    }

    fn in_brief(&self) -> String {
        let (lowest, highest) = (self.mean(0), self.mean(self.means.len() - 1));
        say!("conclusion-range", figure = self.figure, lowest, highest)
    }
}

fn effect(setting: &str, differences: &[Difference], is_played: bool) -> String {
    let mut sentences = vec![say!("conclusion-matters", setting)];
    sentences.extend(differences.iter().take(1).flat_map(Difference::in_full));
    let others = joined(differences.iter().skip(1).map(Difference::in_brief), ", ");
    sentences.extend((!others.is_empty()).then(|| say!("conclusion-also", others)));
    let is_even = is_played && differences.iter().all(|it| it.figure != Figure::OutcomeGap);
    sentences.extend(is_even.then(|| say!("conclusion-outcome-by-chance")));
    sentences.join(" ")
}

worded! {
    Conclusion {
        TooFewMaps => "conclusion-too-few-maps",
        NoDifference { setting } => "conclusion-no-difference",
        NotComparable { setting } => "conclusion-not-comparable",
        MoreFavoured(count) => "conclusion-more-favoured",
        NoSeatFavoured { is_played } => "conclusion-no-seat-favoured",
        Stuck { maps, command } => "conclusion-stuck",
        Failed { seeds, command } => "conclusion-failed",
        NothingStandsOut => "conclusion-nothing-stands-out",
    } else {
        Self::Differs { setting, differences, is_played } => effect(setting, differences, *is_played).phrase(),
        Self::Outcome { median, p95 } => phrase!("conclusion-outcome", median = percent(*median), p95 = percent(*p95)),
        Self::Leads { label, seats, faction, share, even_share } => {
            let (is_favoured, share, even) = (share > even_share, percent(*share), percent(*even_share));
            phrase!("conclusion-leads", label, is_favoured, players = players(seats), faction, share, even)
        }
        Self::Biased { label, seats, measure, mean } => {
            let (is_above, bias) = (*mean > 0.0, percent(mean.abs()));
            phrase!("conclusion-biased", label, measure, players = players(seats), bias, is_above)
        }
        Self::LookAt { seed, figure, gap, command } => {
            let is_outcome = *figure == Figure::OutcomeGap;
            phrase!("conclusion-look-at", seed, figure, gap = figure.shown(*gap), is_outcome, command)
        }
    }
}
