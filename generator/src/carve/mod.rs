//! The carve pass: gives every tile a cell, lets the sea in, raises the walls, and opens beaches and passages.

mod beaches;
mod cells;
mod gates;
mod passages;
mod rings;
mod sea;
mod walls;

pub use self::beaches::ramp;
pub use self::gates::{border_guard, garrisons};
pub use self::rings::THINNEST_RING;
use crate::blueprint::Blueprint;
use crate::geometry::Tilemap;
use crate::outcome::Setback;
use crate::worksite::Worksite;

pub fn carve(blueprint: &Blueprint) -> Result<Worksite, Setback> {
    let mut cells: Vec<u16> =
        blueprint.planes.iter().flat_map(|plane| cells::label(blueprint, plane)).collect();
    let beaches = beaches::shape(blueprint, &mut cells)?;
    let mut tilemap = Tilemap::new(blueprint.size(), walls::raise(blueprint, &cells), cells);
    let interiors = walls::close_strays(blueprint, &mut tilemap)?;
    let mut work = Worksite::new(tilemap, interiors);
    beaches::open(blueprint, &mut work, &beaches)?;
    passages::open(blueprint, &mut work)?;
    Ok(work)
}
