//! Walking and sailing over the tiles with every guard beaten.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::mem;

use super::footing::CLOSED;
use super::{Board, Cost, Flood, Lock, Move, Spot, mark};
use crate::MovePoints;

/// A way this much dearer than the last settled tile still fits the flood's buckets.
pub const LOOKAHEAD: MovePoints = MovePoints(256);

/// What a walk may use beyond open land and portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// No boat and no key.
    OnFoot,
    /// The boat that it starts in, which never lands.
    Afloat,
    /// The boats and keys that it finds.
    Earned,
    /// Every key from the start, and the boats that it finds.
    AllKeys,
}

/// Movement points from the nearest start to each tile, or [`NO_WAY`](super::NO_WAY).
///
/// Keys and boats are the player's, so one hero may fetch them while another waits. A lock delays the walk
/// until its tent or shipyard can have been reached, and no longer.
pub fn walk(board: &Board, starts: impl IntoIterator<Item = Spot>) -> Vec<MovePoints> {
    walk_by(board, starts, Means::Earned)
}

/// [`walk`] with other means.
pub fn walk_by(board: &Board, starts: impl IntoIterator<Item = Spot>, means: Means) -> Vec<MovePoints> {
    let steps = &board.footing.step;
    let open = || steps.iter().map(|&step| step != CLOSED);
    let mut flood = Flood::new(board.numbering, open());
    starts.into_iter().for_each(|start| flood.offer(start, MovePoints::ZERO));
    let mut jumps = vec![MovePoints::NEVER; board.exit_lists.len()];
    let mut delays = Delays::default();
    while let Some((spot, points)) = delays.settle(&mut flood) {
        if board.has(spot, mark::UNLOCKS | mark::DEAD_END | mark::PORTAL | mark::THRESHOLD) {
            if board.has(spot, mark::UNLOCKS) && means != Means::OnFoot {
                board.opened_at(spot).for_each(|lock| delays.open(lock, points));
            }
            if board.has(spot, mark::DEAD_END) && points > MovePoints::ZERO {
                continue;
            }
            if let Some(&list) = board.portal_doors.get(&spot)
                && points < jumps[list]
            {
                jumps[list] = points;
                board.exit_doors(list).for_each(|door| flood.offer(door, points));
            }
            if board.has(spot, mark::THRESHOLD) {
                let moves = board.moves(spot).filter_map(|step| means.allows(board, step));
                moves.for_each(|step| delays.take(&mut flood, step, points));
                continue;
            }
        }
        flood.step_from(spot, points, |next| steps[next]);
    }
    flood.finish(open())
}

impl Means {
    fn allows(self, board: &Board, step: Move) -> Option<Move> {
        match self {
            Self::OnFoot if board.has(step.to, mark::SEA) => None,
            Self::Afloat if !board.has(step.to, mark::SEA) => None,
            Self::AllKeys if matches!(step.lock, Some(Lock::Gate(_))) => Some(Move { lock: None, ..step }),
            Self::OnFoot | Self::Afloat | Self::Earned | Self::AllKeys => Some(step),
        }
    }
}

/// Holds back the moves that end too late for the flood's buckets, or wait for a lock.
#[derive(Default)]
struct Delays {
    now: MovePoints,
    arrivals: BinaryHeap<Reverse<(MovePoints, Spot)>>,
    opened: BTreeMap<Lock, MovePoints>,
    /// Each move, with the walk to where it begins. It stays, since a lock may prove to open sooner.
    waiting: BTreeMap<Lock, Vec<(Move, MovePoints)>>,
}

impl Delays {
    #[inline]
    fn settle(&mut self, flood: &mut Flood) -> Option<(Spot, MovePoints)> {
        loop {
            while let Some(&Reverse((points, spot))) = self.arrivals.peek()
                && points <= self.now + LOOKAHEAD
            {
                flood.offer(spot, points);
                self.arrivals.pop();
            }
            if let Some((spot, points)) = flood.settle() {
                self.now = points;
                return Some((spot, points));
            }
            Reverse((self.now, _)) = *self.arrivals.peek()?;
        }
    }

    fn take(&mut self, flood: &mut Flood, step: Move, mut start: MovePoints) {
        if step.lock.is_none() && step.points <= LOOKAHEAD {
            return flood.offer(step.to, start + step.points);
        }
        if let Some(lock) = step.lock {
            self.waiting.entry(lock).or_default().push((step, start));
            let Some(&opened) = self.opened.get(&lock) else { return };
            start = start.max(opened);
        }
        self.arrivals.push(Reverse((start + step.points, step.to)));
    }

    fn open(&mut self, lock: Lock, points: MovePoints) {
        if self.opened.get(&lock).is_none_or(|&opened| points < opened) {
            self.opened.insert(lock, points);
            let waiting = self.waiting.get(&lock).into_iter().flatten();
            self.arrivals
                .extend(waiting.map(|&(step, start)| Reverse((start.max(points) + step.points, step.to))));
        }
    }
}

/// The tiles that can be reached from the starts without a diagonal step, by the boats and keys that are found.
pub fn reach_squarely(board: &Board, starts: impl IntoIterator<Item = Spot>) -> Vec<bool> {
    let starts = BTreeSet::from_iter(starts);
    let mut reached = vec![false; board.numbering.count()];
    let mut jumped = vec![false; board.exit_lists.len()];
    let (mut opened, mut waiting) = (BTreeSet::new(), BTreeMap::<Lock, Vec<Spot>>::new());
    let mut stack: Vec<Spot> = starts.iter().copied().filter(|&start| board.is_open(start)).collect();
    stack.iter().for_each(|&start| reached[start] = true);
    while let Some(spot) = stack.pop() {
        let mut enter = |next: Spot| {
            if board.is_open(next) && !mem::replace(&mut reached[next], true) {
                stack.push(next);
            }
        };
        if board.has(spot, mark::UNLOCKS) {
            for lock in board.opened_at(spot) {
                opened.insert(lock);
                waiting.remove(&lock).into_iter().flatten().for_each(&mut enter);
            }
        }
        if board.has(spot, mark::DEAD_END) && !starts.contains(&spot) {
            continue;
        }
        if board.has(spot, mark::THRESHOLD) {
            for step in board.moves(spot).filter(|step| !step.cuts_corner) {
                match step.lock.filter(|lock| !opened.contains(lock)) {
                    Some(lock) => waiting.entry(lock).or_default().push(step.to),
                    None => enter(step.to),
                }
            }
        } else {
            board.numbering.sides(spot).into_iter().for_each(&mut enter);
        }
        if board.has(spot, mark::PORTAL)
            && let Some(&list) = board.portal_doors.get(&spot)
            && !mem::replace(&mut jumped[list], true)
        {
            board.exit_doors(list).for_each(enter);
        }
    }
    reached
}
