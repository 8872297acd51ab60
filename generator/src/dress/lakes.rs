//! Turns some broad thickets into lakes, bogs or lava. They stay closed in the passability plane.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::terrain::Floor;

use super::textures::water_of;
use super::{Cover, Scene};
use crate::land::Use;
use crate::tuning;

/// A lake is made of squares that reach this far from a corner, so there are no puddles.
const REACH: usize = 2;

pub fn fill(scene: &mut Scene, floor: &mut Floor) {
    let size = scene.size;
    let wetness = scene.noise(tuning::LAKE_RADIUS * scene.brief.sparseness);
    let shores = scene.noise(tuning::SHORE_RADIUS);
    let waters: Vec<Option<&str>> = (Terrain::ALL.iter())
        .map(|&terrain| water_of(scene.brief, terrain).map(|texture| texture.id.as_str()))
        .collect();
    let water_at = |at: usize| {
        // Far inside a wall, water no longer weakens the look of it.
        let may_flood =
            scene.uses[at] == Use::Thicket || (scene.uses[at] == Use::Wall && scene.depths[at] > 6);
        waters[scene.terrains[at] as usize]
            .filter(|_| may_flood && wetness[at] + tuning::SHORE_ROUGHNESS * shores[at] > tuning::LAKE_LEVEL)
    };
    for (x, y) in (0..=size).flat_map(|y| (0..=size).map(move |x| (x, y))) {
        let Some(water) = water_at(scene.tiles_at_corner(x, y)[0]) else { continue };
        if scene.block(x, y, REACH).all(|at| water_at(at) == Some(water)) {
            scene.block(x, y, REACH).for_each(|at| scene.covers[at] = Cover::Lake);
        }
    }

    let is_lava = |at: usize| scene.terrains[at] == Terrain::Lava;
    let mut rivers = Grid::filled(2 * size + 1, 0_u8);
    for at in (0..size * size).filter(|&at| scene.covers[at] == Cover::Lake && !is_lava(at)) {
        // A point is as deep as the share of the tiles round it that are lake.
        for (dx, dy) in (0..3).flat_map(|dy| (0..3).map(move |dx| (dx, dy))) {
            let share = u8::MAX >> (u8::from(dx != 1) + u8::from(dy != 1));
            rivers[(at % size * 2 + dx, at / size * 2 + dy)] += share;
        }
    }
    floor.rivers = rivers;
}
