//! Closes tiles one by one without ever cutting the free ground in two.

use petgraph::unionfind::UnionFind;

use crate::blueprint::Blueprint;
use crate::geometry::{Spot, Tilemap, Use};
use crate::worksite::Worksite;

/// The map's first tile, which stands for all walls among the masses.
const WALLS: u32 = 0;

pub struct Grower<'a> {
    blueprint: &'a Blueprint<'a>,
    /// Whether each tile closes together with its turned copies.
    copies: bool,
    may_close: Vec<bool>,
    /// Tiles that would have cut the ground in two, and are tried again when a neighbour closes.
    deferred: Vec<bool>,
    /// Where tiles are copied, the one among each tile's twins that stands for them all. For a wall, [`WALLS`].
    first_twins: Vec<u32>,
    /// The masses of tiles that are not free. Closing a tile that touches one mass twice would close a loop.
    masses: UnionFind<u32>,
    /// For each cell, how many more tiles are to close.
    quotas: Vec<isize>,
}

impl<'a> Grower<'a> {
    pub fn new(
        blueprint: &'a Blueprint<'a>,
        work: &Worksite,
        copies: bool,
        may_close: Vec<bool>,
        quotas: Vec<isize>,
    ) -> Self {
        let (tilemap, spots) = (&work.tilemap, may_close.len());
        let mut first_twins: Vec<u32> = (0..spots as u32).collect();
        if copies {
            for spot in work.interiors.iter().step_by(blueprint.plan.symmetry.order()).flatten() {
                twins(blueprint, tilemap, *spot).for_each(|twin| first_twins[twin] = *spot as u32);
            }
        }
        let mut masses = UnionFind::new(spots);
        for (first, &it) in first_twins.iter_mut().zip(tilemap.uses()) {
            *first = if it == Use::Wall { WALLS } else { *first };
        }
        for (spot, _) in
            tilemap.uses().iter().enumerate().filter(|&(_, &it)| !it.is_free() && it != Use::Wall)
        {
            // A later neighbour joins this tile in its own turn.
            let joins =
                |&near: &Spot| !tilemap.uses()[near].is_free() && (near < spot || first_twins[near] == WALLS);
            for near in tilemap.around(spot).into_iter().filter(joins) {
                masses.union(first_twins[spot], first_twins[near]);
            }
        }
        Self { blueprint, copies, may_close, deferred: vec![false; spots], first_twins, masses, quotas }
    }

    /// Closes the tile if it may, and then the deferred tiles that this has freed.
    pub fn spread(&mut self, tilemap: &mut Tilemap, spot: Spot) {
        let mut next = vec![];
        let mut current = self.may_close[spot].then_some(spot);
        while let Some(spot) = current {
            if self.quotas[tilemap.cell(spot)] > 0 {
                self.deferred[spot] = !self.close(tilemap, spot);
                if !self.deferred[spot] {
                    let waiting = tilemap.sides(spot).map(|side| self.first_twins[side] as Spot);
                    next.extend(waiting.into_iter().filter(|&side| std::mem::take(&mut self.deferred[side])));
                }
            }
            current = next.pop();
        }
    }

    fn close(&mut self, tilemap: &mut Tilemap, spot: Spot) -> bool {
        let mut all = [spot; 4];
        let wanted = if self.copies { all.len() } else { 1 };
        let count = twins(self.blueprint, tilemap, spot)
            .take(wanted)
            .zip(&mut all)
            .map(|(twin, slot)| *slot = twin)
            .count();
        if !all[..count].iter().all(|&twin| self.may_close[twin] && self.closes_no_loop(tilemap, twin)) {
            return false;
        }
        for &twin in &all[..count] {
            tilemap.set(twin, Use::Thicket);
            self.quotas[tilemap.cell(twin)] -= 1;
            // A mass in the middle of a shared zone could join the wall on one side only, which would be unfair.
            if tilemap.sides(twin).iter().any(|&side| tilemap.cell(side) != tilemap.cell(twin)) {
                self.masses.union(WALLS, self.first_twins[twin]);
            }
            for near in tilemap.around(twin).into_iter().filter(|&near| !tilemap.uses()[near].is_free()) {
                self.masses.union(self.first_twins[twin], self.first_twins[near]);
            }
        }
        true
    }

    fn closes_no_loop(&mut self, tilemap: &Tilemap, spot: Spot) -> bool {
        let near = tilemap.around(spot);
        let is_free = near.map(|spot| tilemap.uses()[spot].is_free());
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

/// The tile itself, and then its turned copies.
fn twins<'a>(blueprint: &'a Blueprint, tilemap: &'a Tilemap, spot: Spot) -> impl Iterator<Item = Spot> + 'a {
    let tile = tilemap.tile(spot);
    let plane = &blueprint.planes[usize::from(tile.floor)];
    let copies = plane.symmetry.motions().skip(1);
    std::iter::once(spot).chain(copies.map(move |motion| tilemap.spot(plane.carry_tile(tile, motion))))
}
