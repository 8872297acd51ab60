//! A judgement in words, as the library and the JSON give it. Seats count from 0.

use std::fmt;

use serde::Serialize;

use crate::causes::{About, Balance, Cause, Caveat, ModHazard, Roll, Rule, Uncertainty};
use crate::{
    Census, Comparison, Counted, FaultKind, Finding, Judgement, Measure, Outcome, PlayerRow, ZoneGraph,
};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;

/// The audit's verdict on one map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub outcome: Outcome,
    /// The fairness level that the map was held to.
    pub demanded: Fairness,
    /// `None` where the audit cannot tell; `open` says why.
    pub sound: Option<bool>,
    /// The highest fairness level that the map meets. `None` if it is unsound or the audit cannot tell.
    pub level: Option<Fairness>,
    /// The seat that is best off; of a team, its first. `None` where the map is even, or nobody is best off.
    pub favours: Option<usize>,
    pub balance: Summary,
    /// What fails the map, soundness first.
    pub faults: Vec<Fault>,
    /// Examples of what keeps the map from the levels above the demanded one. They do not fail it.
    pub shortfalls: Vec<Fault>,
    /// What would be faults, were they not unsure.
    pub doubts: Vec<Fault>,
    /// On a map without a manifest, what falls short of h5rmg's standards and breaks no game. They do not fail it.
    pub choices: Vec<Fault>,
    /// The objects without a footprint.
    pub unknown: Vec<Counted>,
    /// A sentence for each thing that had to be guessed, or that leaves a verdict open.
    pub open: Vec<String>,
    /// The seats of each side that the gaps compare.
    pub sides: Vec<Vec<usize>>,
    /// One for each [`Measure`], in its order; none if the map lacks two sides.
    pub gaps: Vec<Gap>,
    pub players: Vec<PlayerRow>,
    /// The scripts, fields and files that keep a map without a manifest from every level. In a map with one,
    /// they are faults.
    pub unjudged: Vec<Fault>,
    /// A phrase for each thing that sets a seat apart whatever the level, such as a start without a hero.
    /// They qualify the verdict, and do not fail the map.
    pub caveats: Vec<String>,
    /// What the game still rolls.
    pub rolled: Vec<Counted>,
    /// A phrase for each rule that the map was held to.
    pub rules: Vec<String>,
    /// A sentence for each thing that MMH5.5 does to the map and that the verdict does not cover.
    pub mod_warnings: Vec<String>,
    pub graph: ZoneGraph,
    pub census: Census,
}

impl Verdict {
    /// Whether the map is shown to meet every demand.
    pub fn passes(&self) -> bool {
        self.outcome == Outcome::Pass
    }

    /// A short stable tag for why the map does not pass, such as `walk`.
    pub fn first_failure(&self) -> Option<String> {
        let tag = self.faults.first().map_or(self.outcome.name(), |fault| fault.kind.name());
        (!self.passes()).then(|| tag.to_owned())
    }

    pub fn gap(&self, measure: Measure) -> Option<&Gap> {
        self.gaps.iter().find(|gap| gap.measure == measure)
    }
}

/// Whom the map favours, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// A sentence that also says in what, and by how much.
    pub text: String,
    /// A sentence that tells nothing of what the map holds.
    pub brief: String,
    /// The answer hangs on a guess.
    pub unsure: bool,
}

/// How far the sides lie apart by one measure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    pub measure: Measure,
    /// The largest figure less the smallest, over their mean; but see [`Measure::is_count`].
    pub gap: f64,
    /// `None` where the demanded level leaves the measure free.
    pub limit: Option<f64>,
    /// What the figures are. Of a measure with several parts, they are the worst part's.
    pub about: String,
    /// One for each of [`Verdict::sides`]; `None` where the side cannot get there.
    pub figures: Vec<Option<u64>>,
    /// If not, `gap` is 0 and means nothing, and `about` says why.
    pub measured: bool,
    /// It hangs on a rough footprint, an unknown object or a rolled guard.
    pub unsure: bool,
}

impl Gap {
    pub fn is_within_limit(&self) -> bool {
        self.limit.is_none_or(|limit| self.gap <= limit)
    }
}

/// One thing that is wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fault {
    pub kind: FaultKind,
    /// For an unfairness, the lowest level that forbids it.
    pub level: Option<Fairness>,
    pub tile: Option<Tile>,
    /// The seat most concerned, from 0.
    pub seat: Option<usize>,
    /// A sentence that names the cause, the place and the player.
    pub text: String,
    /// It hangs on a rough footprint, an unknown object or a rolled guard.
    pub unsure: bool,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}: {}", self.kind, if self.unsure { " (unsure)" } else { "" }, self.text)
    }
}

/// A language for a verdict.
pub trait Words {
    fn cause(&self, cause: &Cause) -> String;
    fn uncertainty(&self, uncertainty: Uncertainty) -> String;
    fn about(&self, about: About) -> String;
    fn caveat(&self, caveat: &Caveat) -> String;
    fn balance(&self, balance: &Balance) -> String;
    fn brief_balance(&self, balance: &Balance) -> String;
    fn roll(&self, roll: &Roll) -> String;
    fn rule(&self, rule: &Rule) -> String;
    fn mod_hazard(&self, hazard: &ModHazard) -> String;
}

impl Judgement {
    pub fn verdict(&self, words: &impl Words) -> Verdict {
        let fault = |&Finding { kind, level, tile, seat, ref cause, is_unsure }: &Finding| Fault {
            kind,
            level,
            tile,
            seat,
            text: words.cause(cause),
            unsure: is_unsure,
        };
        let gap =
            |&Comparison { measure, gap, limit, about, ref figures, is_measured, is_unsure }: &Comparison| {
                Gap {
                    measure,
                    gap,
                    limit,
                    about: words.about(about),
                    figures: figures.clone(),
                    measured: is_measured,
                    unsure: is_unsure,
                }
            };
        let mut rolled: Vec<Counted> =
            self.rolled.iter().map(|(roll, &count)| Counted { what: words.roll(roll), count }).collect();
        rolled.sort_by(|a, b| a.what.cmp(&b.what));
        Verdict {
            outcome: self.outcome,
            demanded: self.demanded,
            sound: self.sound,
            level: self.level,
            favours: self.balance.favours(),
            balance: Summary {
                text: words.balance(&self.balance),
                brief: words.brief_balance(&self.balance),
                unsure: self.balance.is_unsure(),
            },
            faults: self.faults.iter().map(fault).collect(),
            shortfalls: self.shortfalls.iter().map(fault).collect(),
            doubts: self.doubts.iter().map(fault).collect(),
            choices: self.choices.iter().map(fault).collect(),
            unknown: self.unknown.clone(),
            open: self.open.iter().map(|&why| words.uncertainty(why)).collect(),
            sides: self.sides.clone(),
            gaps: self.gaps.iter().map(gap).collect(),
            players: self.players.clone(),
            unjudged: self.unjudged.iter().map(fault).collect(),
            caveats: self.caveats.iter().map(|caveat| words.caveat(caveat)).collect(),
            rolled,
            rules: self.rules.iter().map(|rule| words.rule(rule)).collect(),
            mod_warnings: self.mod_hazards.iter().map(|hazard| words.mod_hazard(hazard)).collect(),
            graph: self.graph.clone(),
            census: self.census.clone(),
        }
    }
}
