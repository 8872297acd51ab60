//! Collects what the checks find, and sorts it into faults, shortfalls, doubts and a designer's choices.

use std::collections::{BTreeMap, BTreeSet};

use crate::causes::{Balance, Cause, Uncertainty};
pub(crate) use crate::evidence::Evidence;
use crate::unsure::Guesses;
use crate::{Census, FaultKind, Finding, Judgement, Outcome, Topic, ZoneGraph};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;

/// How many of one kind are listed.
const MOST_FAULTS: usize = 5_000;
const MOST_SHORTFALLS: usize = 3;

/// Evidence is passed as a closure, so that what lies beyond a list's length costs nothing.
pub(crate) struct FaultLog {
    demanded: Fairness,
    /// Whether the map has no manifest, and so never promised to keep h5rmg's own standards.
    pub is_foreign: bool,
    pub guesses: Guesses,
    /// Whether every guard's strength and every twin is known.
    is_fairness_certain: bool,
    faults: Vec<Finding>,
    shortfalls: Vec<Finding>,
    doubts: Vec<Finding>,
    unjudged: Vec<Finding>,
    choices: Vec<Finding>,
    open: Vec<Uncertainty>,
    /// The lowest level that something unfair was found at.
    lowest_missed: Option<Fairness>,
    lowest_surely_missed: Option<Fairness>,
    counts: BTreeMap<(FaultKind, Option<Fairness>), usize>,
    /// Kind, tile, and whether it was demanded: a shortfall must not stand in for a fault.
    said: BTreeSet<(FaultKind, Tile, bool)>,
}

impl FaultLog {
    /// `contrary` is the judgement by the other guess, if the map leaves anything to guess.
    pub fn new(demanded: Fairness, is_foreign: bool, contrary: Option<Judgement>) -> Self {
        Self {
            demanded,
            is_foreign,
            guesses: Guesses::against(contrary),
            is_fairness_certain: true,
            open: Vec::new(),
            faults: Vec::new(),
            shortfalls: Vec::new(),
            doubts: Vec::new(),
            unjudged: Vec::new(),
            choices: Vec::new(),
            lowest_missed: None,
            lowest_surely_missed: None,
            counts: BTreeMap::new(),
            said: BTreeSet::new(),
        }
    }

    /// Names a guess that the contrary one may yet bear out.
    pub fn mention(&mut self, why: Uncertainty) {
        self.open.push(why);
    }

    /// The causes of the faults, doubts and shortfalls so far.
    pub fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.faults.iter().chain(&self.doubts).chain(&self.shortfalls).map(|finding| &finding.cause)
    }

    pub fn has_found(&self, kind: FaultKind) -> bool {
        self.counts.keys().any(|&(found, _)| found == kind)
    }

    pub fn leave_fairness_open(&mut self, why: Uncertainty) {
        self.is_fairness_certain = false;
        self.open.push(why);
    }

    /// A judgement with the findings, and no figures yet.
    pub fn into_judgement(mut self) -> Judgement {
        for list in [&mut self.faults, &mut self.shortfalls, &mut self.doubts, &mut self.choices] {
            list.sort_by_key(|fault| (fault.kind.topic() != Topic::Soundness, fault.kind));
        }
        self.shortfalls.sort_by_key(|fault| fault.level);
        let is_unsound = |list: &[Finding]| list.iter().any(|it| it.kind.topic() == Topic::Soundness);
        let sound =
            if is_unsound(&self.faults) { Some(false) } else { (!is_unsound(&self.doubts)).then_some(true) };
        let met = Fairness::ALL.iter().copied().take_while(|&level| Some(level) != self.lowest_missed).last();
        self.is_fairness_certain &=
            self.guesses.contrary.as_ref().is_none_or(|contrary| contrary.level == met);
        let is_surely_unfair = self.lowest_surely_missed == Some(Fairness::Basic);
        let is_decided =
            self.doubts.is_empty() && (self.is_fairness_certain || self.demanded == Fairness::None);
        Judgement {
            outcome: match (self.faults.is_empty(), is_decided) {
                (false, _) => Outcome::Fail,
                (true, true) => Outcome::Pass,
                (true, false) => Outcome::Undecided,
            },
            demanded: self.demanded,
            sound,
            level: met.filter(|_| sound == Some(true) && (self.is_fairness_certain || is_surely_unfair)),
            balance: Balance::NoSides,
            choices: self.choices,
            faults: self.faults,
            shortfalls: self.shortfalls,
            doubts: self.doubts,
            unjudged: self.unjudged,
            caveats: Vec::new(),
            open: self.open,
            unknown: Vec::new(),
            sides: Vec::new(),
            gaps: Vec::new(),
            players: Vec::new(),
            rolled: BTreeMap::new(),
            rules: Vec::new(),
            mod_hazards: Vec::new(),
            graph: ZoneGraph::default(),
            census: Census::default(),
        }
    }

    /// A fault that no unknown footprint can undo.
    pub fn fault(&mut self, kind: FaultKind, evidence: impl FnOnce() -> Evidence) {
        let fault = self.admit(kind, None, MOST_FAULTS, evidence);
        self.faults.extend(fault);
    }

    /// Something that cannot be judged. It is a fault in a map that should hold no such thing.
    pub fn unjudged(&mut self, is_fault: bool, evidence: impl FnOnce() -> Evidence) {
        let finding = self.admit(FaultKind::Unjudged, None, MOST_FAULTS, evidence);
        if is_fault { &mut self.faults } else { &mut self.unjudged }.extend(finding);
    }

    /// A fault that rests on where heroes can walk. If it is unsure, it is only a doubt.
    pub fn fault_on_ground(&mut self, kind: FaultKind, evidence: impl FnOnce() -> Evidence) {
        let Some(fault) = self.admit(kind, None, MOST_FAULTS, evidence).map(|it| self.weighed(it)) else {
            return;
        };
        if fault.is_unsure { &mut self.doubts } else { &mut self.faults }.push(fault);
    }

    /// What falls short of h5rmg's standards and breaks no game. On a foreign map it is the designer's choice.
    pub fn fault_or_choice(&mut self, kind: FaultKind, evidence: impl FnOnce() -> Evidence) {
        if !self.is_foreign {
            return self.fault_on_ground(kind, evidence);
        }
        let Some(mut choice) = self.admit(kind, None, MOST_FAULTS, evidence).map(|it| self.weighed(it))
        else {
            return;
        };
        choice.is_unsure |= choice.tile.is_some_and(|tile| self.guesses.may_cover(tile));
        self.choices.push(choice);
    }

    /// Something that `level` and those above it forbid, and that no unknown footprint can undo.
    pub fn unfair(&mut self, kind: FaultKind, level: Fairness, evidence: impl FnOnce() -> Evidence) {
        let finding = self.admit_unfair(kind, level, evidence);
        self.file_unfair(level, finding);
    }

    /// The same, where it rests on where heroes can walk.
    pub fn unfair_on_ground(
        &mut self,
        kind: FaultKind,
        level: Fairness,
        evidence: impl FnOnce() -> Evidence,
    ) {
        let finding = self.admit_unfair(kind, level, evidence).map(|it| self.weighed(it));
        self.file_unfair(level, finding);
    }

    fn weighed(&self, finding: Finding) -> Finding {
        Finding { is_unsure: !self.guesses.bear_out(&finding), ..finding }
    }

    fn file_unfair(&mut self, level: Fairness, finding: Option<Finding>) {
        let lower = |lowest: &mut Option<Fairness>| *lowest = Some(lowest.map_or(level, |it| it.min(level)));
        lower(&mut self.lowest_missed);
        let Some(finding) = finding else { return };
        if !finding.is_unsure {
            lower(&mut self.lowest_surely_missed);
        }
        match (level <= self.demanded, finding.is_unsure) {
            (true, false) => self.faults.push(finding),
            (true, true) => self.doubts.push(finding),
            (false, _) => self.shortfalls.push(finding),
        }
    }

    fn admit_unfair(
        &mut self,
        kind: FaultKind,
        level: Fairness,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Finding> {
        self.admit(
            kind,
            Some(level),
            if level <= self.demanded { MOST_FAULTS } else { MOST_SHORTFALLS },
            evidence,
        )
    }

    fn admit(
        &mut self,
        kind: FaultKind,
        level: Option<Fairness>,
        most: usize,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Finding> {
        let count = self.counts.entry((kind, level)).or_default();
        *count += 1;
        let Evidence { tile, seat, cause } = (*count <= most).then(evidence)?;
        // Twins are compared from each side and at each level; one word on a tile is enough.
        let is_repeat = kind.compares_twins()
            && tile.is_some_and(|tile| !self.said.insert((kind, tile, level <= Some(self.demanded))));
        (!is_repeat).then_some(Finding { kind, level, tile, seat, cause, is_unsure: false })
    }
}
