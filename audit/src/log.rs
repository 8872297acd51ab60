//! Collects what the checks find, and sorts it into faults, shortfalls and doubts.

use std::collections::{BTreeMap, BTreeSet};

use crate::causes::{Cause, ObjectNear, Uncertainty, ZoneAt};
use crate::{Census, FaultKind, Finding, Judgement, Outcome, Topic, ZoneGraph};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::world::{Party, ThingId, World};

/// How many of one kind are listed.
const MOST_FAULTS: usize = 5_000;
const MOST_SHORTFALLS: usize = 3;

/// What a check has to say of one fault.
pub(crate) struct Evidence {
    tile: Option<Tile>,
    seat: Option<usize>,
    cause: Cause,
}

impl Evidence {
    pub fn new(cause: impl Into<Cause>) -> Self {
        Self { tile: None, seat: None, cause: cause.into() }
    }

    /// For a cause that names the thing and the player nearest to it.
    pub fn on<C: Into<Cause>>(world: &World, thing: ThingId, cause: impl FnOnce(ObjectNear) -> C) -> Self {
        Self::near(world, thing, cause(ObjectNear::of(world, thing)))
    }

    /// Put at the thing's tile, and to the player nearest to it.
    pub fn near(world: &World, thing: ThingId, cause: impl Into<Cause>) -> Self {
        let seat = world.nearest_player(thing).map(Party::seat);
        Self { seat, ..Self::new(cause).at(world.thing(thing).tile()) }
    }

    pub fn at(self, tile: Tile) -> Self {
        Self { tile: Some(tile), ..self }
    }

    pub fn of(self, party: &Party) -> Self {
        Self { seat: Some(party.seat()), ..self }
    }

    /// Put to a seat, and at its start if it has one.
    pub fn in_slot(self, world: &World, seat: usize) -> Self {
        let start = world.players.iter().find(|player| player.seat() == seat).map(|it| world.start(it));
        Self { seat: Some(seat), tile: start, ..self }
    }

    /// Put at a zone's middle, and to the player nearest to it.
    pub fn in_zone(self, zone: &ZoneAt) -> Self {
        let seat = zone.player.as_ref().and_then(|player| player.0.first().copied());
        Self { seat, ..self.at(zone.tile) }
    }
}

/// Evidence is passed as a closure, so that what lies beyond a list's length costs nothing.
pub(crate) struct FaultLog {
    demanded: Fairness,
    /// Whether every object's tiles are known.
    is_ground_certain: bool,
    /// Whether every guard's strength and every twin is known.
    is_fairness_certain: bool,
    faults: Vec<Finding>,
    shortfalls: Vec<Finding>,
    doubts: Vec<Finding>,
    unjudged: Vec<Finding>,
    open: Vec<Uncertainty>,
    /// The lowest level that something unfair was found at.
    lowest_missed: Option<Fairness>,
    counts: BTreeMap<(FaultKind, Option<Fairness>), usize>,
    /// Kind, tile, and whether it was demanded: a shortfall must not stand in for a fault.
    said: BTreeSet<(FaultKind, Tile, bool)>,
}

impl FaultLog {
    pub fn new(demanded: Fairness) -> Self {
        Self {
            demanded,
            is_ground_certain: true,
            is_fairness_certain: true,
            open: Vec::new(),
            faults: Vec::new(),
            shortfalls: Vec::new(),
            doubts: Vec::new(),
            unjudged: Vec::new(),
            lowest_missed: None,
            counts: BTreeMap::new(),
            said: BTreeSet::new(),
        }
    }

    /// From here on, what rests on where heroes can walk is only a doubt.
    pub fn leave_ground_open(&mut self, why: impl IntoIterator<Item = Uncertainty>) {
        (self.is_ground_certain, self.is_fairness_certain) = (false, false);
        self.open.extend(why);
    }

    pub fn leave_fairness_open(&mut self, why: Uncertainty) {
        self.is_fairness_certain = false;
        self.open.push(why);
    }

    /// A judgement with the findings, and no figures yet.
    pub fn into_judgement(mut self) -> Judgement {
        for list in [&mut self.faults, &mut self.shortfalls, &mut self.doubts] {
            list.sort_by_key(|fault| fault.kind);
        }
        self.shortfalls.sort_by_key(|fault| fault.level);
        let is_unsound = self.faults.iter().any(|fault| fault.kind.topic() == Topic::Soundness);
        let sound = if is_unsound { Some(false) } else { self.is_ground_certain.then_some(true) };
        let met = Fairness::ALL.iter().copied().take_while(|&level| Some(level) != self.lowest_missed).last();
        let is_decided =
            self.is_ground_certain && (self.is_fairness_certain || self.demanded == Fairness::None);
        Judgement {
            outcome: match (self.faults.is_empty(), is_decided) {
                (false, _) => Outcome::Fail,
                (true, true) => Outcome::Pass,
                (true, false) => Outcome::Undecided,
            },
            demanded: self.demanded,
            sound,
            level: met
                .filter(|&met| sound == Some(true) && (self.is_fairness_certain || met == Fairness::None)),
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

    /// A fault that rests on where heroes can walk.
    pub fn fault_on_ground(&mut self, kind: FaultKind, evidence: impl FnOnce() -> Evidence) {
        if self.is_ground_certain {
            return self.fault(kind, evidence);
        }
        let doubt = self.admit(kind, None, MOST_FAULTS, evidence);
        self.doubts.extend(doubt);
    }

    /// Something that `level` and those above it forbid, and that no unknown footprint can undo.
    pub fn unfair(&mut self, kind: FaultKind, level: Fairness, evidence: impl FnOnce() -> Evidence) {
        self.lowest_missed = Some(self.lowest_missed.map_or(level, |lowest| lowest.min(level)));
        let is_demanded = level <= self.demanded;
        let fault =
            self.admit(kind, Some(level), if is_demanded { MOST_FAULTS } else { MOST_SHORTFALLS }, evidence);
        if is_demanded { &mut self.faults } else { &mut self.shortfalls }.extend(fault);
    }

    /// The same, where it rests on where heroes can walk.
    pub fn unfair_on_ground(
        &mut self,
        kind: FaultKind,
        level: Fairness,
        evidence: impl FnOnce() -> Evidence,
    ) {
        if self.is_ground_certain {
            self.unfair(kind, level, evidence);
        } else if level <= self.demanded {
            let doubt = self.admit(kind, Some(level), MOST_FAULTS, evidence);
            self.doubts.extend(doubt);
        }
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
        (!is_repeat).then_some(Finding { kind, level, tile, seat, cause })
    }
}
