//! The ways that must be earned: the sea by a boat, and a border guard by its key.

use std::collections::{BTreeMap, BTreeSet};

use super::{Board, Spot, ThingId, mark};
use crate::MovePoints;
use crate::catalogue::{KeyColour, Role};
use crate::rules::movement::{SEA, SHORE_DELAY, diagonal};

/// What bars a move until one of the player's heroes has been to some door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lock {
    /// Any tent of the colour opens it.
    Gate(KeyColour),
    /// The tile where a shipyard's boat appears.
    Berth(Spot),
}

/// A step to one of the eight neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub to: Spot,
    /// With the time lost in boarding or landing.
    pub points: MovePoints,
    pub lock: Option<Lock>,
    /// It is diagonal, and not the one between a border guard's doors.
    pub cuts_corner: bool,
}

#[derive(Default)]
pub(super) struct Locks {
    gates: BTreeMap<Spot, KeyColour>,
    /// The only tiles where a hero can board. One with a boat on it has no lock.
    berths: BTreeMap<Spot, Option<Lock>>,
    /// Each door, with a lock that it opens.
    doors: BTreeSet<(Spot, Lock)>,
}

impl Board<'_> {
    /// Whether there is a boat to be had, or a border guard. If not, every step is a plain one.
    pub fn has_ways_to_earn(&self) -> bool {
        !self.locks.berths.is_empty() || !self.locks.gates.is_empty()
    }

    /// The locks that a visit to this tile opens.
    pub fn opened_at(&self, door: Spot) -> impl Iterator<Item = Lock> {
        let first = (door, Lock::Gate(KeyColour::ALL[0]));
        self.locks.doors.range(first..).take_while(move |&&(spot, _)| spot == door).map(|&(_, lock)| lock)
    }

    /// Every step that a hero on an open tile can take, guards aside. At sea he is in a boat.
    pub fn moves(&self, from: Spot) -> impl Iterator<Item = Move> {
        let [east, north, west, south] = self.numbering.sides(from);
        let flanks = [[north, east], [north, west], [south, west], [south, east]].map(Some);
        let flanks = [None; 4].into_iter().chain(flanks);
        self.numbering
            .around(from)
            .into_iter()
            .zip(flanks)
            .filter_map(move |(to, flanks)| self.go(from, to, flanks))
    }

    /// `flanks` are the two tiles that a diagonal step passes between.
    fn go(&self, from: Spot, to: Spot, flanks: Option<[Spot; 2]>) -> Option<Move> {
        let straight = self.footing.step(to)?;
        let step = if flanks.is_some() { diagonal(straight) } else { straight };
        let gate = self.locks.gates.get(&to).copied().map(Lock::Gate);
        let (points, lock) = match (self.has(from, mark::SEA), self.has(to, mark::SEA)) {
            (false, false) => (step, gate),
            (true, true) if flanks.iter().flatten().all(|&flank| self.has(flank, mark::WATER)) => {
                (step, gate)
            }
            (false, true) if !self.has(from, mark::BRIDGE) => {
                (step + SHORE_DELAY, *self.locks.berths.get(&to)?)
            }
            (true, false) if !self.has(to, mark::BRIDGE | mark::GATE | mark::DEAD_END) => {
                (step + SHORE_DELAY, None)
            }
            (true, _) | (_, true) => return None,
        };
        let cuts_corner = flanks.is_some() && !(self.has(from, mark::GATE) && self.has(to, mark::GATE));
        Some(Move { to, points, lock, cuts_corner })
    }

    /// The open water that a shipyard or a town launches onto.
    pub fn berth(&self, yard: ThingId) -> Option<Spot> {
        let spot = self.numbering.find(self.things[yard].launch()?)?;
        (self.has(spot, mark::WATER) && !self.has(spot, mark::SCENERY | mark::BUILDING)).then_some(spot)
    }

    pub(super) fn find_ways(&mut self) {
        let mut locks = Locks::default();
        for (id, thing) in self.things.iter().enumerate() {
            let berth = self.berth(id);
            if let Some(spot) = berth {
                locks.berths.entry(spot).or_insert(Some(Lock::Berth(spot)));
            }
            let key = thing.colour().filter(|_| thing.is(Role::Keymaster));
            let opens = berth.map(Lock::Berth).or(key.map(Lock::Gate));
            locks.doors.extend(thing.doors.iter().filter_map(|&door| Some((door, opens?))));
            // A hero who starts on water has a boat under him.
            if thing.is(Role::Boat) || thing.roams() {
                let afloat = thing.doors.iter().filter(|&&door| self.has(door, mark::WATER));
                locks.berths.extend(afloat.map(|&door| (door, None)));
            }
            if let Some(colour) = thing.colour().filter(|_| thing.is(Role::BorderGuard)) {
                let posts = thing.object.tiles(thing.entry.blocked());
                let posts = posts.filter_map(|tile| self.numbering.find_inside(tile, 1));
                locks.gates.extend(posts.chain(thing.doors.iter().copied()).map(|spot| (spot, colour)));
            }
        }
        locks.doors.iter().for_each(|&(door, _)| self.marks[door] |= mark::UNLOCKS);
        for &spot in locks.gates.keys() {
            self.marks[spot] |= mark::GATE;
            self.mark_threshold(spot);
        }
        self.open_sea(locks.berths.keys().copied().collect());
        self.locks = locks;
    }

    /// Floods the water from the berths, and through whirlpools.
    fn open_sea(&mut self, mut stack: Vec<Spot>) {
        let (mut sea, mut jumped) = (Vec::new(), BTreeSet::new());
        while let Some(spot) = stack.pop() {
            if !self.has(spot, mark::WATER) || self.has(spot, mark::SEA) {
                continue;
            }
            self.marks[spot] |= mark::SEA;
            sea.push(spot);
            stack.extend(self.numbering.sides(spot));
            if let Some(&list) = self.portal_doors.get(&spot).filter(|&&list| jumped.insert(list)) {
                stack.extend(self.exit_doors(list));
            }
        }
        for spot in sea {
            match (self.has(spot, mark::BUILDING), self.has(spot, mark::SCENERY)) {
                (true, _) => {}
                (false, true) => self.marks[spot] |= mark::SOFT,
                (false, false) => self.footing.step[spot] = SEA.0 as u8,
            }
            for next in self.numbering.around(spot) {
                if !self.has(next, mark::SEA) {
                    [spot, next].into_iter().for_each(|coast| self.marks[coast] |= mark::THRESHOLD);
                }
            }
        }
    }

    fn mark_threshold(&mut self, spot: Spot) {
        for near in self.numbering.around(spot).into_iter().chain([spot]) {
            self.marks[near] |= mark::THRESHOLD;
        }
    }
}
