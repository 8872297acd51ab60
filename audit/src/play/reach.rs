//! The search over sites: where a hero can get, through the guards and gates that he may pass.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use h5rmg_mechanics::world::ThingId;

use super::arena::Arena;

const UNSEEN: u32 = u32::MAX;

/// It is reused from search to search.
#[derive(Default)]
pub(super) struct Reach {
    points: Vec<u32>,
    previous: Vec<ThingId>,
    /// The start first.
    pub found: Vec<ThingId>,
    queue: BinaryHeap<Reverse<(u32, ThingId)>>,
}

impl Reach {
    /// `admits` says whether a site at some distance counts at all, and `passes` whether to go on beyond it.
    pub fn spread(
        &mut self,
        arena: &Arena,
        (from, has_boat): (ThingId, bool),
        admits: impl Fn(ThingId, u32) -> bool,
        passes: impl Fn(ThingId, u32) -> bool,
    ) {
        self.found.drain(..).for_each(|id| self.points[id] = UNSEEN);
        self.points.resize(arena.sites.len(), UNSEEN);
        self.previous.resize(arena.sites.len(), 0);
        (self.points[from], self.previous[from]) = (0, from);
        self.found.push(from);
        self.queue.push(Reverse((0, from)));
        while let Some(Reverse((points, at))) = self.queue.pop() {
            if points > self.points[at] {
                continue;
            }
            for leg in arena.paths.legs(&arena.world.board, at, has_boat) {
                let (to, total) = (leg.to as ThingId, points.saturating_add(leg.points));
                if total < self.points[to] && admits(to, total) {
                    if self.points[to] == UNSEEN {
                        self.found.push(to);
                    }
                    (self.points[to], self.previous[to]) = (total, at);
                    if arena.sites[to].is_bar() && passes(to, total) {
                        self.queue.push(Reverse((total, to)));
                    }
                }
            }
        }
    }

    #[inline]
    pub fn points(&self, id: ThingId) -> Option<u32> {
        Some(self.points[id]).filter(|&points| points != UNSEEN)
    }

    /// The sites from the start to one that was found.
    pub fn route(&self, to: ThingId) -> Vec<ThingId> {
        let back = |&id: &ThingId| Some(self.previous[id]).filter(|&before| before != id);
        let mut route: Vec<ThingId> = std::iter::successors(Some(to), back).collect();
        route.reverse();
        route
    }
}
