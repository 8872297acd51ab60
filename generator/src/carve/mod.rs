//! The carve pass: gives every tile a cell, raises the walls and opens the passages.

mod cells;
mod passages;
mod rings;
mod walls;

pub use self::rings::THINNEST_RING;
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
    Ok(work)
}
