//! Digs the sea as the game's editor does: level 0 inside a ring of cliffs, with a ramp at each beach.

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::terrain::{Floor, GROUND_LEVEL};

use super::{Countryside, Cover};
use crate::carve::ramp;
use crate::geometry::thirds_from;
use crate::placement::Pose;

/// Of the land at a cliff's top. The sea's bed is at 0.
pub const CLIFF_HEIGHT: f32 = 2.0;
/// In thirds of a tile: a cliff touches the water, at least by a corner.
const CLIFF: u8 = 4;

pub fn mark(landscape: &mut Countryside) {
    let cells = &landscape.tilemap.cells[landscape.tilemap.spots(0)];
    landscape.inland =
        thirds_from(landscape.size, cells.iter().map(|&cell| landscape.blueprint.is_sea(cell.into())));
    for (cover, &inland) in landscape.covers.iter_mut().zip(&landscape.inland).filter(|(_, it)| **it <= CLIFF)
    {
        *cover = if inland == 0 { Cover::Sea } else { Cover::Cliff };
    }
}

pub fn dig(landscape: &Countryside, beaches: &[Pose], floor: &mut Floor) {
    for (x, y) in (0..=landscape.size).flat_map(|y| (0..=landscape.size).map(move |x| (x, y))) {
        if landscape.tiles_at_corner(x, y).iter().any(|&at| landscape.covers[at] == Cover::Sea) {
            (floor.levels[(x, y)], floor.heights[(x, y)]) = (0, 0.0);
        } else {
            floor.heights[(x, y)] = floor.heights[(x, y)].max(CLIFF_HEIGHT);
        }
    }
    let corners = |tile: Tile| {
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (tile.x as usize + x, tile.y as usize + y))
    };
    for &beach in beaches {
        let [upper, lower] = ramp(beach).map(|row| row.map(corners).concat());
        for corner in upper.iter().chain(&lower) {
            let halves = u8::from(upper.contains(corner)) + u8::from(!lower.contains(corner));
            floor.levels[*corner] = halves * GROUND_LEVEL / 2;
            floor.heights[*corner] = f32::from(halves) * CLIFF_HEIGHT / 2.0;
            floor.ramps[*corner] = 1;
        }
    }
}
