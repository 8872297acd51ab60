//! What a batch report shows, as plain figures.

/// A batch run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// The command that ran it.
    pub command: String,
    /// Whole sentences.
    pub conclusions: Vec<String>,
    pub combinations: Vec<Combination>,
    /// The label of each combination that cannot give a map, and why.
    pub skipped: Vec<(String, String)>,
    /// The maps to show as pictures, worst first.
    pub worst: Vec<WorstMap>,
}

/// The maps of one combination of settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Combination {
    /// What tells it from the others, such as `4 players, expert`.
    pub label: String,
    pub made: u64,
    pub failed: u64,
    pub mean_attempts: f64,
    /// Why attempts were rejected, and how often.
    pub rejections: Vec<(String, u64)>,
    pub gaps: Vec<GapSeries>,
    pub seats: Vec<SeatBias>,
    pub games: Option<Games>,
}

/// What playing a combination's maps came to. The days, the level and the army are medians.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    pub gaps: Distribution,
    pub stuck: u64,
    pub leads: Vec<Lead>,
    pub leaves_home: Option<u32>,
    pub meeting_day: Option<u32>,
    pub level: f64,
    pub army: u64,
}

/// The share of the maps on which a side ends strongest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lead {
    pub seats: Vec<usize>,
    pub share: f64,
    pub interval: [f64; 2],
}

/// One measure's gaps. Gaps and limits are fractions, or counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GapSeries {
    pub measure: String,
    pub meaning: String,
    pub is_count: bool,
    pub limit: Option<f64>,
    pub finished: Distribution,
    /// Of first attempts, whose tail no retry has cut off.
    pub first_attempts: Distribution,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Distribution {
    /// A gap and how many maps had about that gap, at any resolution. The plot bins them again.
    pub counts: Vec<(f64, u64)>,
    pub median: f64,
    pub percentile_95: f64,
    pub worst: f64,
}

/// How far one seat's figure lies above the mean of all seats, on average, as a fraction of that mean.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatBias {
    pub measure: String,
    /// From 0.
    pub seat: usize,
    pub mean: f64,
    /// Half the width of the confidence interval.
    pub margin: f64,
    /// Whether the bias is beyond chance, and large enough to matter.
    pub significant: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorstMap {
    /// Such as `4 players, expert: walk gap 4.8%`.
    pub caption: String,
    /// The command that makes it again.
    pub command: String,
    /// From [`crate::picture::thumbnail`].
    pub png: Vec<u8>,
}
