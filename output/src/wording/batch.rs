//! The conclusions that a batch draws.

use h5rmg_audit::Measure;
use h5rmg_mechanics::settings::Faction;

use super::Worded;
use super::play::players;
use crate::report::figures::{grouped, percent};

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

impl Figure {
    fn name(self) -> String {
        match self {
            Self::OutcomeGap => "outcome gap".to_owned(),
            Self::Strength => "final strength".to_owned(),
            Self::MeetingDay => "meeting day".to_owned(),
            Self::Joined => "Power of joiners".to_owned(),
            Self::Gap(measure) => format!("{measure} gap"),
            Self::Attempts => "number of attempts".to_owned(),
        }
    }

    fn shown(self, value: f64) -> String {
        match self {
            Self::Gap(measure) if measure.is_count() => format!("{value:.1}"),
            Self::OutcomeGap | Self::Gap(_) => percent(value),
            Self::Strength | Self::Joined => grouped(value as u64),
            Self::MeetingDay => format!("{value:.1}"),
            Self::Attempts => format!("{value:.2}"),
        }
    }
}

impl Difference {
    fn mean(&self, place: usize) -> String {
        let (value, mean) = &self.means[place];
        format!("{} at {value}", self.figure.shown(*mean))
    }

    fn in_full(&self) -> String {
        let means = Vec::from_iter((0..self.means.len()).map(|place| self.mean(place)));
        let pair = |&place: &usize| format!("{} to {}", self.means[place].0, self.means[place + 1].0);
        let unclear = match self.unclear.iter().map(pair).collect::<Vec<_>>().as_slice() {
            [] => String::new(),
            pairs => format!(" Chance could explain the step from {}.", pairs.join(", and from ")),
        };
        format!("The mean {} is {}.{unclear}", self.figure.name(), means.join(", "))
    }

    fn in_brief(&self) -> String {
        format!("the {} ({}, {})", self.figure.name(), self.mean(0), self.mean(self.means.len() - 1))
    }
}

impl Worded for Conclusion {
    fn worded(&self) -> String {
        match self {
            Self::TooFewMaps => {
                "The maps are too few to tell a difference or a favoured seat from chance.".to_owned()
            }
            Self::Differs { setting, differences, is_played } => {
                let is_even = *is_played && differences.iter().all(|it| it.figure != Figure::OutcomeGap);
                let outcome = if is_even { " Chance could explain its outcome gaps." } else { "" };
                let (first, rest) = differences.split_at(differences.len().min(1));
                let first: String = first.iter().map(Difference::in_full).collect();
                let rest = Vec::from_iter(rest.iter().map(Difference::in_brief)).join(", ");
                let rest = if rest.is_empty() { rest } else { format!(" It also changes {rest}.") };
                format!("--{setting} matters beyond chance. {first}{rest}{outcome}")
            }
            Self::NoDifference { setting } => format!("--{setting} changes nothing measured beyond chance."),
            Self::NotComparable { setting } => format!(
                "--{setting} cannot be judged: its values did not all give enough maps under the same other settings."
            ),
            Self::Outcome { median, p95 } => format!(
                "Played out, half of the maps have an outcome gap of at most {}, and 95% of at most {}.",
                percent(*median),
                percent(*p95)
            ),
            Self::Leads { label, seats, faction, share, even_share } => format!(
                "With {label}, the games {} {}{}: strongest on {} of the maps, where {} would be even.",
                if share > even_share { "favour" } else { "go against" },
                players(seats),
                faction.map(|faction| format!(" ({faction})")).unwrap_or_default(),
                percent(*share),
                percent(*even_share)
            ),
            Self::Biased { label, seats, measure, mean } => format!(
                "With {label}, the seats differ beyond chance: the {measure} of {} is {} {} the mean.",
                players(seats),
                percent(mean.abs()),
                if *mean > 0.0 { "above" } else { "below" }
            ),
            Self::MoreFavoured(count) => format!("The seats differ in {count} more of the combinations."),
            Self::NoSeatFavoured { is_played } => {
                format!(
                    "No seat is favoured beyond chance, by any measure{}.",
                    if *is_played { " or in play" } else { "" }
                )
            }
            Self::Stuck { maps, command } => {
                format!(
                    "The bot is stuck on {maps} of the maps, which count for no gap and no lead. One is: {command}"
                )
            }
            Self::Failed { seeds, command } => format!("{seeds} of the tries gave no map. One is: {command}"),
            Self::LookAt { seed, figure, gap, command } => {
                let why = if *figure == Figure::OutcomeGap {
                    "is the largest"
                } else {
                    "weighs most against its limit"
                };
                format!(
                    "Look at seed {seed}, whose {} of {} {why}: {command}",
                    figure.name(),
                    figure.shown(*gap)
                )
            }
            Self::NothingStandsOut => "No seed stands out.".to_owned(),
        }
    }
}
