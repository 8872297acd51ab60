//! Statistics over many maps.
//!
//! ```
//! use h5rmg::Request;
//! use h5rmg::batch::{Extras, Tally, Trial};
//!
//! let recipe = Request::default().resolve()?;
//! let mut tally = Tally::default();
//! for seed in 1..=3 {
//!     tally.add(&Trial::run(&recipe, seed, Extras::default())?);
//! }
//! assert_eq!(tally.summary().made, 3);
//! # Ok::<(), h5rmg::Error>(())
//! ```

mod bias;
mod conclusions;
mod distribution;
mod games;
mod moments;
mod tally;

use h5rmg_audit as audit;
use h5rmg_generator::Rejection;
use h5rmg_output::wording::{self, Worded};

pub use self::bias::SideBias;
pub(crate) use self::conclusions::favoured;
#[doc(hidden)]
pub use self::conclusions::{Run, conclusions};
pub use self::distribution::Spread;
pub use self::games::{Lead, Pacing, PlaySummary};
pub use self::tally::{GapSummary, Reason, Summary, Tally, WorstSeed};
use crate::play::{Options, Played};
use crate::{Difficulty, Error, Gap, Made, Recipe, Survey, Verdict};

/// What a trial does beyond making and judging a map. Each takes time.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Extras {
    /// Encode the archive.
    pub archive: bool,
    /// Survey the players' prospects at this difficulty.
    pub survey: Option<Difficulty>,
    /// Play the map. A seat has the faction that the recipe gives it, unless these options name another.
    pub play: Option<Options>,
}

/// How one seed fared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    pub seed: u64,
    pub attempts: usize,
    /// Why each rejected attempt was.
    pub rejections: Vec<String>,
    /// The first attempt's gaps, if it got as far as being measured.
    pub first_gaps: Vec<Gap>,
    /// `None` if the seed gave no map.
    pub verdict: Option<Verdict>,
    /// What had to be changed or left out.
    pub notes: Vec<String>,
    pub survey: Option<Survey>,
    pub played: Option<Played>,
    pub made: Option<Made>,
}

impl Trial {
    /// Tries one seed. A seed that gives no map is a result, not an error.
    pub fn run(recipe: &Recipe, seed: u64, extras: Extras) -> Result<Self, Error> {
        let generated = match recipe.generate(seed, &recipe.default_name(seed)) {
            Ok(generated) => generated,
            Err(h5rmg_generator::Error::Exhausted { rejections }) => {
                return Ok(Self::after(seed, &rejections));
            }
            Err(error) => return Ok(Self::failed(seed, error.worded())),
        };
        let mut trial = Self::after(seed, &generated.rejections);
        trial.attempts += 1;
        let verdict = wording::audit::verdict(&generated.judgement);
        if generated.rejections.is_empty() {
            trial.first_gaps.clone_from(&verdict.gaps);
        }
        trial.verdict = Some(verdict);
        trial.notes = generated.notes.iter().map(Worded::worded).collect();
        trial.survey =
            extras.survey.map(|difficulty| audit::survey(&generated.map, recipe.catalogue(), difficulty));
        if let Some(mut options) = extras.play {
            for (seat, faction) in options.factions.iter_mut().enumerate() {
                *faction = faction.or(recipe.settings().faction_of(seat));
            }
            trial.played =
                Some(audit::play::play(&generated.map, recipe.catalogue(), &options).map_err(Error::play)?);
        }
        trial.made = extras.archive.then(|| Made::new(recipe, seed, generated)).transpose()?;
        Ok(trial)
    }

    /// A seed whose one attempt ended for this reason.
    pub fn failed(seed: u64, reason: String) -> Self {
        Self { attempts: 1, rejections: vec![reason], ..Self::after(seed, &[]) }
    }

    fn after(seed: u64, rejections: &[Rejection]) -> Self {
        let first = rejections.first().and_then(Rejection::judgement).map(wording::audit::verdict);
        Self {
            seed,
            attempts: rejections.len(),
            rejections: rejections.iter().map(|it| wording::rejections::tag(it).to_owned()).collect(),
            first_gaps: first.map(|verdict| verdict.gaps).unwrap_or_default(),
            verdict: None,
            notes: Vec::new(),
            survey: None,
            played: None,
            made: None,
        }
    }
}
