//! Collects what the checks find, and sorts it into faults, shortfalls and doubts.

use std::collections::{BTreeMap, BTreeSet};

use super::scene::{Party, Scene};
use super::thing::ThingId;
use super::{Census, Fault, FaultKind, Outcome, Topic, Verdict, ZoneGraph};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;

/// How many of one kind are listed.
const MOST_FAULTS: usize = 5_000;
const MOST_SHORTFALLS: usize = 3;

/// What a check has to say of one fault.
pub(crate) struct Note {
    tile: Option<Tile>,
    seat: Option<usize>,
    text: String,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self { tile: None, seat: None, text: text.into() }
    }

    /// Completes a sentence that begins with the thing and the player nearest to it.
    pub fn on(scene: &Scene, thing: ThingId, text: impl AsRef<str>) -> Self {
        Self::about(scene, thing, format!("{} {}", scene.name(thing), text.as_ref()))
    }

    /// A whole sentence, put at the thing's tile and to the player nearest to it.
    pub fn about(scene: &Scene, thing: ThingId, text: String) -> Self {
        Self {
            tile: Some(scene.thing(thing).tile()),
            seat: scene.nearest_player(thing).map(Party::seat),
            text,
        }
    }

    pub fn saying(self, text: String) -> Self {
        Self { text, ..self }
    }

    pub fn at(self, tile: Tile) -> Self {
        Self { tile: Some(tile), ..self }
    }

    pub fn of(self, party: &Party) -> Self {
        Self { seat: Some(party.seat()), ..self }
    }
}

impl Scene<'_> {
    /// A thing, its tile and the player nearest to it, as the subject of a sentence.
    pub fn name(&self, id: ThingId) -> String {
        match self.nearest_player(id) {
            Some(player) => format!("{} near {player}", self.thing(id)),
            None => self.thing(id).to_string(),
        }
    }
}

/// Notes are passed as closures, so that those beyond a list's length cost nothing.
pub(crate) struct Findings {
    demanded: Fairness,
    /// Whether every object's tiles are known.
    is_ground_certain: bool,
    /// Whether every guard's strength and every twin is known.
    is_fairness_certain: bool,
    faults: Vec<Fault>,
    shortfalls: Vec<Fault>,
    doubts: Vec<Fault>,
    open: Vec<String>,
    /// The lowest level that something unfair was found at.
    lowest_missed: Option<Fairness>,
    counts: BTreeMap<(FaultKind, Option<Fairness>), usize>,
    /// Kind, tile, and whether it was demanded: a shortfall must not stand in for a fault.
    said: BTreeSet<(FaultKind, Tile, bool)>,
}

impl Findings {
    pub fn new(demanded: Fairness) -> Self {
        Self {
            demanded,
            is_ground_certain: true,
            is_fairness_certain: true,
            open: Vec::new(),
            faults: Vec::new(),
            shortfalls: Vec::new(),
            doubts: Vec::new(),
            lowest_missed: None,
            counts: BTreeMap::new(),
            said: BTreeSet::new(),
        }
    }

    /// From here on, what rests on where heroes can walk is only a doubt.
    pub fn leave_ground_open(&mut self, why: impl IntoIterator<Item = String>) {
        (self.is_ground_certain, self.is_fairness_certain) = (false, false);
        self.open.extend(why);
    }

    pub fn leave_fairness_open(&mut self, why: String) {
        self.is_fairness_certain = false;
        self.open.push(why);
    }

    /// A verdict with the findings, and no figures yet.
    pub fn into_verdict(mut self) -> Verdict {
        for list in [&mut self.faults, &mut self.shortfalls, &mut self.doubts] {
            list.sort_by_key(|fault| fault.kind);
        }
        self.shortfalls.sort_by_key(|fault| fault.level);
        let is_unsound = self.faults.iter().any(|fault| fault.kind.topic() == Topic::Soundness);
        let sound = if is_unsound { Some(false) } else { self.is_ground_certain.then_some(true) };
        let met = Fairness::ALL.iter().copied().take_while(|&level| Some(level) != self.lowest_missed).last();
        let is_decided =
            self.is_ground_certain && (self.is_fairness_certain || self.demanded == Fairness::None);
        Verdict {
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
            open: self.open,
            unknown: Vec::new(),
            sides: Vec::new(),
            gaps: Vec::new(),
            players: Vec::new(),
            rolled: Vec::new(),
            rules: Vec::new(),
            graph: ZoneGraph::default(),
            census: Census::default(),
        }
    }

    /// A fault that no unknown footprint can undo.
    pub fn fault(&mut self, kind: FaultKind, note: impl FnOnce() -> Note) {
        let fault = self.admit(kind, None, MOST_FAULTS, note);
        self.faults.extend(fault);
    }

    /// A fault that rests on where heroes can walk.
    pub fn fault_on_ground(&mut self, kind: FaultKind, note: impl FnOnce() -> Note) {
        if self.is_ground_certain {
            return self.fault(kind, note);
        }
        let doubt = self.admit(kind, None, MOST_FAULTS, note);
        self.doubts.extend(doubt);
    }

    /// Something that `level` and those above it forbid, and that no unknown footprint can undo.
    pub fn unfair(&mut self, kind: FaultKind, level: Fairness, note: impl FnOnce() -> Note) {
        self.lowest_missed = Some(self.lowest_missed.map_or(level, |lowest| lowest.min(level)));
        let is_demanded = level <= self.demanded;
        let fault =
            self.admit(kind, Some(level), if is_demanded { MOST_FAULTS } else { MOST_SHORTFALLS }, note);
        if is_demanded { &mut self.faults } else { &mut self.shortfalls }.extend(fault);
    }

    /// The same, where it rests on where heroes can walk.
    pub fn unfair_on_ground(&mut self, kind: FaultKind, level: Fairness, note: impl FnOnce() -> Note) {
        if self.is_ground_certain {
            self.unfair(kind, level, note);
        } else if level <= self.demanded {
            let doubt = self.admit(kind, Some(level), MOST_FAULTS, note);
            self.doubts.extend(doubt);
        }
    }

    fn admit(
        &mut self,
        kind: FaultKind,
        level: Option<Fairness>,
        most: usize,
        note: impl FnOnce() -> Note,
    ) -> Option<Fault> {
        let count = self.counts.entry((kind, level)).or_default();
        *count += 1;
        let Note { tile, seat, text } = (*count <= most).then(note)?;
        // Twins are compared from each side and at each level; one word on a tile is enough.
        let is_repeat = kind.compares_twins()
            && tile.is_some_and(|tile| !self.said.insert((kind, tile, level <= Some(self.demanded))));
        (!is_repeat).then_some(Fault { kind, level, tile, seat, text })
    }
}
