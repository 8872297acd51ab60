//! The walks from each thing to those that no guard or gate parts from it. They are found when first asked for.

use std::cell::{OnceCell, RefCell};

use h5rmg_mechanics::MovePoints;
use h5rmg_mechanics::catalogue::{Category, Role};
use h5rmg_mechanics::rules::movement::{ROAD, SHORE_DELAY, diagonal};
use h5rmg_mechanics::world::{Board, Lock, Spot, ThingId, mark};

const UNSEEN: u32 = u32::MAX;
/// No step is cheaper than a bucket is wide, and the buckets together hold a step with a change of element.
const BUCKET_WIDTH: u32 = 64;
const BUCKETS: usize = 32;
const _: () = assert!(BUCKET_WIDTH <= ROAD.0 && SHORE_DELAY.0 + 400 < BUCKET_WIDTH * (BUCKETS as u32 - 1));

/// A walk that passes no guard or gate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Leg {
    pub to: u32,
    pub points: u32,
}

/// What a walker meets on a tile.
#[derive(Default)]
struct Stop {
    /// The guards and gates that hold it.
    bars: Vec<ThingId>,
    /// The other things whose door it is.
    doors: Vec<ThingId>,
}

pub(super) struct Paths {
    /// For each tile, an index into `stops`. The first is for plain tiles.
    stop_at: Vec<u32>,
    stops: Vec<Stop>,
    /// For each thing: on foot, and with a boat.
    legs: Vec<[OnceCell<Vec<Leg>>; 2]>,
    search: RefCell<Search>,
}

/// Dijkstra's search over the tiles. Unlike the world's flood, it is reused, and remembers its way.
struct Search {
    /// A straight and a diagonal step onto each tile.
    steps: Vec<[u16; 2]>,
    /// Closed tiles hold 0, which no offer beats.
    best: Vec<u32>,
    previous: Vec<u32>,
    settled: Vec<u32>,
    buckets: [Vec<(u32, u32)>; BUCKETS],
    current: usize,
}

impl Paths {
    pub fn new(board: &Board) -> Self {
        let (mut stop_at, mut stops) = (vec![0; board.numbering.count()], vec![Stop::default()]);
        let mut add = |spot: Spot, id: ThingId, is_bar: bool| {
            if stop_at[spot] == 0 {
                stop_at[spot] = stops.len() as u32;
                stops.push(Stop::default());
            }
            let stop = &mut stops[stop_at[spot] as usize];
            if is_bar { stop.bars.push(id) } else { stop.doors.push(id) }
        };
        for (id, thing) in board.things.iter().enumerate() {
            let is_gate = thing.is(Role::BorderGuard);
            for &door in &thing.doors {
                add(door, id, is_gate || thing.guards());
                if thing.category == Category::Monster {
                    board.numbering.around(door).into_iter().for_each(|spot| add(spot, id, true));
                }
            }
            let posts = thing.object.tiles(if is_gate { thing.entry.blocked() } else { &[] });
            posts.filter_map(|tile| board.numbering.find(tile)).for_each(|spot| add(spot, id, true));
        }
        let steps = || board.footing.steps();
        let both = |step: MovePoints| [step.0 as u16, diagonal(step).0 as u16];
        let search = Search {
            steps: steps().map(|step| both(step.unwrap_or_default())).collect(),
            best: steps().map(|step| step.map_or(0, |_| UNSEEN)).collect(),
            previous: vec![0; board.numbering.count()],
            settled: Vec::new(),
            buckets: Default::default(),
            current: 0,
        };
        Self { stop_at, stops, legs: vec![Default::default(); board.things.len()], search: search.into() }
    }

    #[inline]
    pub fn legs(&self, board: &Board, from: ThingId, has_boat: bool) -> &[Leg] {
        self.legs[from][usize::from(has_boat)].get_or_init(|| {
            let mut legs = Vec::new();
            self.flood(board, from, has_boat, |to, points, _| legs.push(Leg { to: to as u32, points }));
            legs.sort_unstable();
            legs.dedup_by_key(|leg| leg.to);
            legs
        })
    }

    /// The tiles of a leg, both ends included.
    pub fn tiles(&self, board: &Board, [from, to]: [ThingId; 2], has_boat: bool) -> Vec<Spot> {
        let mut ends = Vec::new();
        self.flood(board, from, has_boat, |id, points, spot| {
            ends.extend((id == to).then_some((points, spot)))
        });
        let previous = &self.search.borrow().previous;
        let back = |&spot: &Spot| Some(previous[spot] as Spot).filter(|&before| before != spot);
        let mut tiles: Vec<Spot> =
            std::iter::successors(ends.into_iter().min().map(|(_, spot)| spot), back).collect();
        tiles.reverse();
        tiles.extend(board.things[to].doors.first().filter(|&door| tiles.last() != Some(door)));
        tiles
    }

    fn stop(&self, spot: Spot) -> &Stop {
        &self.stops[self.stop_at[spot] as usize]
    }

    /// Tells `arrive` of each way to a thing: its points, and the last tile before any fight.
    fn flood(
        &self,
        board: &Board,
        from: ThingId,
        has_boat: bool,
        mut arrive: impl FnMut(ThingId, u32, Spot),
    ) {
        let search = &mut *self.search.borrow_mut();
        let is_held = |spot: Spot| {
            let bars = &self.stop(spot).bars;
            !bars.is_empty() && !bars.contains(&from)
        };
        board.things[from].doors.iter().for_each(|&door| search.offer(door, 0, door));
        while let Some((spot, points)) = search.settle() {
            if self.stop_at[spot] == 0 && !board.has(spot, mark::THRESHOLD) {
                search.step_from(board, spot, points, |_| true);
                continue;
            }
            let Stop { bars, doors } = self.stop(spot);
            doors.iter().filter(|&&id| id != from).for_each(|&id| arrive(id, points, spot));
            for &bar in bars.iter().filter(|&&bar| bar != from) {
                arrive(bar, points + search.last_step(board, spot, bar), spot);
            }
            let is_portal = doors.iter().any(|&id| board.things[id].category == Category::Portal);
            if points > 0 && !is_portal && (is_held(spot) || board.has(spot, mark::DEAD_END)) {
                continue;
            }
            if is_portal && let Some(&list) = board.portal_doors.get(&spot) {
                board.exit_doors(list).for_each(|door| search.offer(door, points, spot));
            }
            // A hero may use a thing at the edge of a guard's zone, but not go on into the zone.
            let may_enter = |next: Spot| !(is_held(spot) && is_held(next));
            if board.has(spot, mark::THRESHOLD) {
                let moves = moves(board, spot, has_boat).filter(|&(next, _)| may_enter(next));
                moves.for_each(|(next, step)| search.offer(next, points + step.0, spot));
            } else {
                search.step_from(board, spot, points, may_enter);
            }
        }
        search.settled.drain(..).for_each(|spot| search.best[spot as Spot] = UNSEEN);
    }
}

/// The steps by a shore or a gate. Who has a boat finds it at any beach, as if he summoned it.
fn moves(board: &Board, from: Spot, has_boat: bool) -> impl Iterator<Item = (Spot, MovePoints)> {
    let is_possible =
        move |lock| has_boat || !(matches!(lock, Some(Lock::Berth(_))) || board.has(from, mark::SEA));
    let given =
        board.moves(from).filter(move |step| is_possible(step.lock)).map(|step| (step.to, step.points));
    let can_board = has_boat && !board.has(from, mark::SEA | mark::BRIDGE | mark::GATE);
    let water =
        board.numbering.around(from).into_iter().filter(move |&to| can_board && board.has(to, mark::SEA));
    given.chain(water.filter_map(|to| Some((to, board.footing.step(to)? + SHORE_DELAY))))
}

impl Search {
    #[inline]
    fn offer(&mut self, spot: Spot, points: u32, from: Spot) {
        if points < self.best[spot] {
            (self.best[spot], self.previous[spot]) = (points, from as u32);
            self.buckets[(points / BUCKET_WIDTH) as usize % BUCKETS].push((spot as u32, points));
        }
    }

    /// Having gone round the buckets in vain, it starts again at the first.
    #[inline]
    fn settle(&mut self) -> Option<(Spot, u32)> {
        for _ in 0..BUCKETS {
            while let Some((spot, points)) = self.buckets[self.current].pop() {
                if points == self.best[spot as Spot] {
                    self.settled.push(spot);
                    return Some((spot as Spot, points));
                }
            }
            self.current = (self.current + 1) % BUCKETS;
        }
        self.current = 0;
        None
    }

    #[inline]
    fn step_from(&mut self, board: &Board, spot: Spot, points: u32, may_enter: impl Fn(Spot) -> bool) {
        for (n, next) in board.numbering.around(spot).into_iter().enumerate() {
            if may_enter(next) {
                self.offer(next, points + u32::from(self.steps[next][n / 4]), spot);
            }
        }
    }

    /// From a tile that a guard or a gate holds onto its door.
    fn last_step(&self, board: &Board, from: Spot, bar: ThingId) -> u32 {
        let step = |&door: &Spot| match door == from {
            true => 0,
            false => self.steps[door][usize::from(!board.numbering.sides(from).contains(&door))],
        };
        board.things[bar].doors.iter().map(step).min().unwrap_or(0).into()
    }
}
