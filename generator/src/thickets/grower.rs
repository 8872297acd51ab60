//! Closes tiles one by one without ever cutting the free ground in two.

use petgraph::unionfind::UnionFind;

use crate::brief::Brief;
use crate::draft::Draft;
use crate::land::{Land, Spot, Use};

/// The map's first tile, which stands for all walls among the masses.
const WALLS: u32 = 0;

pub struct Grower<'a> {
    brief: &'a Brief<'a>,
    may_close: Vec<bool>,
    /// Tiles that would have cut the ground in two, and are tried again when a neighbour closes.
    deferred: Vec<bool>,
    /// Where tiles are copied, the one among each tile's twins that stands for them all.
    first_twins: Vec<u32>,
    /// The masses of tiles that are not free. Closing a tile that touches one mass twice would close a loop.
    masses: UnionFind<u32>,
    /// For each cell, how many more tiles are to close.
    quotas: Vec<isize>,
}

impl<'a> Grower<'a> {
    pub fn new(brief: &'a Brief<'a>, draft: &Draft, may_close: Vec<bool>, quotas: Vec<isize>) -> Self {
        let (land, spots) = (&draft.land, may_close.len());
        let mut first_twins: Vec<u32> = (0..spots as u32).collect();
        if brief.copies_tiles() {
            for spot in draft.interiors.iter().step_by(brief.plan.symmetry.order()).flatten() {
                twins(brief, land, *spot).for_each(|twin| first_twins[twin] = *spot as u32);
            }
        }
        let mut masses = UnionFind::new(spots);
        for spot in (land.size + 1..spots).filter(|&spot| !land.uses()[spot].is_free()) {
            if land.uses()[spot] == Use::Wall {
                masses.union(WALLS, first_twins[spot]);
                continue;
            }
            for near in land.around(spot).into_iter().filter(|&near| !land.uses()[near].is_free()) {
                masses.union(first_twins[spot], first_twins[near]);
            }
        }
        Self { brief, may_close, deferred: vec![false; spots], first_twins, masses, quotas }
    }

    /// Closes the tile if it may, and then the deferred tiles that this has freed.
    pub fn spread(&mut self, land: &mut Land, spot: Spot) {
        let mut next = vec![];
        let mut current = self.may_close[spot].then_some(spot);
        while let Some(spot) = current {
            if self.quotas[land.cell(spot)] > 0 {
                self.deferred[spot] = !self.close(land, spot);
                if !self.deferred[spot] {
                    let waiting = land.sides(spot).map(|side| self.first_twins[side] as Spot);
                    next.extend(waiting.into_iter().filter(|&side| std::mem::take(&mut self.deferred[side])));
                }
            }
            current = next.pop();
        }
    }

    fn close(&mut self, land: &mut Land, spot: Spot) -> bool {
        let mut all = [spot; 4];
        let count = twins(self.brief, land, spot).zip(&mut all).map(|(twin, slot)| *slot = twin).count();
        if !all[..count].iter().all(|&twin| self.may_close[twin] && self.closes_no_loop(land, twin)) {
            return false;
        }
        for &twin in &all[..count] {
            land.set(twin, Use::Thicket);
            self.quotas[land.cell(twin)] -= 1;
            // A mass in the middle of a shared zone could join the wall on one side only, which would be unfair.
            if land.sides(twin).iter().any(|&side| land.cell(side) != land.cell(twin)) {
                self.masses.union(WALLS, self.first_twins[twin]);
            }
            for near in land.around(twin).into_iter().filter(|&near| !land.uses()[near].is_free()) {
                self.masses.union(self.first_twins[twin], self.first_twins[near]);
            }
        }
        true
    }

    fn closes_no_loop(&mut self, land: &Land, spot: Spot) -> bool {
        let near = land.around(spot);
        let is_free = near.map(|spot| land.uses()[spot].is_free());
        let (mut masses, mut count) = ([0; 4], 0);
        // Going anticlockwise, a mass begins after each free side whose next corner or side is not free.
        for side in (0..4).filter(|&side| is_free[side]) {
            if let Some(begins) = [4 + side, (side + 1) % 4].into_iter().find(|&next| !is_free[next]) {
                let mass = self.masses.find_mut(self.first_twins[near[begins]]);
                if masses[..count].contains(&mass) {
                    return false;
                }
                (masses[count], count) = (mass, count + 1);
            }
        }
        true
    }
}

/// The tile itself, and its copies where tiles are copied.
fn twins<'a>(brief: &'a Brief, land: &'a Land, spot: Spot) -> impl Iterator<Item = Spot> + 'a {
    let tile = land.tile(spot);
    let frame = &brief.frames[usize::from(tile.floor)];
    let copies = frame.symmetry.motions().skip(1).filter(|_| brief.copies_tiles());
    std::iter::once(spot).chain(copies.map(move |motion| land.spot(frame.carry_tile(tile, motion))))
}
