//! One floor's ground, plane by plane, as the terrain file holds it.

use std::sync::Arc;

use crate::Grid;

/// The level of ordinary ground and of a cave's floor.
pub const GROUND_LEVEL: u8 = 16;
/// The level of solid rock underground.
pub const ROCK_LEVEL: u8 = 32;
/// For the rules, a layer of this weight is full cover.
pub const FULL_COVER: u8 = 128;
/// A tile is water where the river plane is deeper than this at its centre.
pub const WATER_DEPTH: u8 = 140;

/// For a map of `n` tiles a side, every plane has `n + 1` values a side and `rivers` has `2n + 1`.
/// Values sit on tile corners, except in `passable`, where (x, y) is the tile and the last row and
/// column are padding.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    /// In drawing order. The first counts as full everywhere.
    pub layers: Vec<Layer>,
    pub heights: Grid<f32>,
    pub levels: Grid<u8>,
    pub ramps: Grid<u8>,
    pub rivers: Grid<u8>,
    /// 1 open, 0 closed.
    pub passable: Grid<u8>,
}

/// One texture and how strongly it is painted on each corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub href: Arc<str>,
    pub weights: Grid<u8>,
}

impl Floor {
    /// Level, dry, open and unpainted.
    pub fn blank(size: usize) -> Self {
        Self {
            layers: Vec::new(),
            heights: Grid::filled(size + 1, 2.0),
            levels: Grid::filled(size + 1, GROUND_LEVEL),
            ramps: Grid::filled(size + 1, 0),
            rivers: Grid::filled(2 * size + 1, 0),
            passable: Grid::filled(size + 1, 1),
        }
    }
}
