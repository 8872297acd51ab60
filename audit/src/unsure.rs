//! What hangs on a guess. A map with rough footprints or rolled guards is judged a second time by the
//! contrary [`Guess`](h5rmg_mechanics::world::Guess), and only what both judgements say is sure.

use std::collections::{BTreeMap, BTreeSet};

use crate::causes::{Cause, Unfair};
use crate::{Comparison, FaultKind, Finding, Judgement};
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::{Offset, Tile};

/// How far an object may reach beyond the tiles that we know of.
const OVERHANG: i32 = 2;
/// A gap that moves by no more than this is taken to stand.
const GAP_TOLERANCE: f64 = 0.02;

type Key = (FaultKind, Option<Fairness>, Option<Tile>);

/// What the map may hold that neither guess covers, from least to most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unknown {
    #[default]
    Nothing,
    /// A script, which may open any way later on.
    Ways,
    /// Buildings or pickups, of any worth. One may be a boat.
    Prizes,
    /// Towns, mines, guards or portals.
    Anything,
}

impl Unknown {
    fn may_undo(self, kind: FaultKind) -> bool {
        use FaultKind::*;
        match self {
            Self::Nothing => false,
            Self::Ways => matches!(kind, Unreachable | NoKey | NoLandRoute),
            Self::Prizes => {
                Self::Ways.may_undo(kind) || matches!(kind, Value | Stock | TwinObjects | IdleGuard)
            }
            Self::Anything => true,
        }
    }
}

#[derive(Default)]
pub(crate) struct Guesses {
    pub unknown: Unknown,
    pub contrary: Option<Judgement>,
    causes: BTreeMap<Key, Vec<Cause>>,
    /// Tiles of objects that may block more than the tables say.
    pub ill_known: BTreeSet<Tile>,
}

impl Guesses {
    pub fn against(contrary: Option<Judgement>) -> Self {
        let mut causes: BTreeMap<Key, Vec<Cause>> = BTreeMap::new();
        let lists = contrary.iter().flat_map(|it| [&it.faults, &it.shortfalls, &it.doubts, &it.choices]);
        lists
            .flatten()
            .for_each(|finding| causes.entry(key(finding)).or_default().push(finding.cause.clone()));
        Self { contrary, causes, ..Self::default() }
    }

    pub fn bear_out(&self, finding: &Finding) -> bool {
        let is_same = |causes: &Vec<Cause>| !finding.kind.weighs_guards() || causes.contains(&finding.cause);
        !self.unknown.may_undo(finding.kind)
            && (self.contrary.is_none() || self.causes.get(&key(finding)).is_some_and(is_same))
    }

    pub fn bear_out_gap(&self, ours: &Comparison) -> bool {
        let mut theirs = self.contrary.iter().flat_map(|it| &it.gaps).filter(|it| it.measure == ours.measure);
        let kind = ours.measure.terms().fault;
        !self.unknown.may_undo(kind)
            && theirs.all(|theirs| {
                (theirs.gap - ours.gap).abs() <= GAP_TOLERANCE
                    && (!kind.weighs_guards() || theirs.figures == ours.figures)
            })
    }

    /// Whether a tile that we take for open may lie under an object.
    pub fn may_cover(&self, tile: Tile) -> bool {
        let span = || -OVERHANG..=OVERHANG;
        let mut near = span().flat_map(|x| span().map(move |y| tile + Offset::new(x, y)));
        !self.ill_known.is_empty() && near.any(|tile| self.ill_known.contains(&tile))
    }
}

/// A gap is the same finding wherever its worst part lies.
fn key(finding: &Finding) -> Key {
    let is_gap = matches!(finding.cause, Cause::Unfair(Unfair::Gap { .. }));
    (finding.kind, finding.level, finding.tile.filter(|_| !is_gap))
}
