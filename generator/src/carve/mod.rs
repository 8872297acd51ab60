//! The carve pass: gives every tile a cell, raises the walls and opens the passages.

mod cells;
mod passages;
mod walls;

use h5rmg_mechanics::settings::Terrain;

use crate::blueprint::Blueprint;
use crate::geometry::Tilemap;
use crate::outcome::Setback;
use crate::worksite::Worksite;

pub fn carve(blueprint: &Blueprint) -> Result<Worksite, Setback> {
    let cells: Vec<u16> = blueprint.planes.iter().flat_map(|plane| cells::label(blueprint, plane)).collect();
    let mut tilemap = Tilemap::new(blueprint.size(), walls::raise(blueprint, &cells), cells);
    let interiors = walls::close_strays(blueprint, &mut tilemap)?;
    let mut work = Worksite::new(tilemap, interiors);
    passages::open(blueprint, &mut work)?;
    price_steps(blueprint, &mut work.tilemap);
    Ok(work)
}

/// Any ground that a player starts on is measured as if it slowed nobody.
fn price_steps(blueprint: &Blueprint, tilemap: &mut Tilemap) {
    let is_home = |terrain| {
        blueprint.plan.starts.iter().any(|&start| blueprint.terrains[blueprint.index(start)] == terrain)
    };
    let step =
        |&terrain: &Terrain| if is_home(terrain) { Terrain::Grass } else { terrain }.step_cost().0 as u8;
    let by_cell: Vec<u8> = blueprint.terrains.iter().map(step).collect();
    tilemap.ground_steps = tilemap.cells.iter().map(|&cell| by_cell[usize::from(cell)]).collect();
}
