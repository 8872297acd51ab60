//! The carve pass: gives every tile a cell, raises the walls and opens the passages.

mod cells;
mod passages;
mod walls;

use h5rmg_mechanics::settings::Terrain;

use crate::brief::Brief;
use crate::draft::Draft;
use crate::land::Land;
use crate::outcome::Setback;

pub fn carve(brief: &Brief) -> Result<Draft, Setback> {
    let cells: Vec<u16> = brief.frames.iter().flat_map(|frame| cells::label(brief, frame)).collect();
    let mut land = Land::new(brief.size(), walls::raise(brief, &cells), cells);
    let interiors = walls::close_strays(brief, &mut land)?;
    let mut draft = Draft::new(land, interiors);
    passages::open(brief, &mut draft)?;
    price_steps(brief, &mut draft.land);
    Ok(draft)
}

/// Any ground that a player starts on is measured as if it slowed nobody.
fn price_steps(brief: &Brief, land: &mut Land) {
    let is_home =
        |terrain| brief.plan.starts.iter().any(|&start| brief.terrains[brief.index(start)] == terrain);
    let step =
        |&terrain: &Terrain| if is_home(terrain) { Terrain::Grass } else { terrain }.step_cost().0 as u8;
    let by_cell: Vec<u8> = brief.terrains.iter().map(step).collect();
    land.ground_steps = land.cells.iter().map(|&cell| by_cell[usize::from(cell)]).collect();
}
