//! Turns some broad thickets into lakes, bogs or lava. They stay closed in the passability plane.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::terrain::Floor;

use super::textures::water_of;
use super::{Countryside, Cover};
use crate::geometry::Use;

/// A lake is made of squares that reach this far from a corner, so there are no puddles.
const REACH: usize = 2;
/// In thirds of a tile. Nearer to the sea, the land is too low to hold a lake.
const CLEAR_OF_THE_SEA: u8 = 24;
const LAKE_RADIUS: f64 = 15.0;
const LAKE_LEVEL: f32 = 0.6;
const SHORE_RADIUS: f64 = 6.0;
const SHORE_ROUGHNESS: f32 = 0.45;

pub fn fill(landscape: &mut Countryside, floor: &mut Floor) {
    let size = landscape.size;
    let wetness = landscape.noise(LAKE_RADIUS * landscape.blueprint.sparseness);
    let shores = landscape.noise(SHORE_RADIUS);
    let waters: Vec<Option<&str>> = (Terrain::ALL.iter())
        .map(|&terrain| water_of(landscape.blueprint, terrain).map(|texture| texture.id.as_str()))
        .collect();
    let water_at = |at: usize| {
        // Far inside a wall, water no longer weakens the look of it.
        let may_flood = landscape.uses[at] == Use::Thicket
            || (landscape.uses[at] == Use::Wall && landscape.depths[at] > 6);
        let may_flood = may_flood && landscape.inland[at] > CLEAR_OF_THE_SEA;
        waters[landscape.terrains[at] as usize]
            .filter(|_| may_flood && wetness[at] + SHORE_ROUGHNESS * shores[at] > LAKE_LEVEL)
    };
    for (x, y) in (0..=size).flat_map(|y| (0..=size).map(move |x| (x, y))) {
        let Some(water) = water_at(landscape.tiles_at_corner(x, y)[0]) else { continue };
        if landscape.block(x, y, REACH).all(|at| water_at(at) == Some(water)) {
            landscape.block(x, y, REACH).for_each(|at| landscape.covers[at] = Cover::Lake);
        }
    }

    let is_lava = |at: usize| landscape.terrains[at] == Terrain::Lava;
    let mut rivers = Grid::filled(2 * size + 1, 0_u8);
    for at in (0..size * size).filter(|&at| landscape.covers[at] == Cover::Lake && !is_lava(at)) {
        // A point is as deep as the share of the tiles round it that are lake.
        for (dx, dy) in (0..3).flat_map(|dy| (0..3).map(move |dx| (dx, dy))) {
            let share = u8::MAX >> (u8::from(dx != 1) + u8::from(dy != 1));
            rivers[(at % size * 2 + dx, at / size * 2 + dy)] += share;
        }
    }
    floor.rivers = rivers;
}
