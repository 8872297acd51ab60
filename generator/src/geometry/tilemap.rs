//! What each tile is used for, with a journal so that a placement can be taken back.

use std::ops::Range;

use crate::bare::MovePoints;
use h5rmg_mechanics::Tile;

/// A tile's index: floor by floor, row by row.
pub type Spot = usize;

const ROAD_STEP: u8 = 75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Free ground, which anything may take.
    Open,
    /// Free ground that must stay so: a road, or the tile before a door.
    Kept,
    /// Walkable, but no way may depend on it: a town's apron, a pocket's floor, the tile of a pickup.
    Aside,
    /// In a guard's zone.
    Watched,
    Door,
    Built,
    /// Closed, but a building or a pocket may be set into it.
    Thicket,
    /// Closed for good.
    Wall,
}

impl Use {
    /// The free tiles of an enclosure always stay joined edge to edge.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Open | Self::Kept)
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Open | Self::Kept | Self::Aside | Self::Watched)
    }

    pub fn is_closed(self) -> bool {
        matches!(self, Self::Thicket | Self::Wall)
    }
}

/// A moment in the journal.
#[derive(Clone, Copy)]
pub struct Mark(usize);

/// No walkable tile lies within two of the edge, so its neighbours, and theirs, need no bounds check.
pub struct Tilemap {
    pub size: usize,
    uses: Vec<Use>,
    /// The index of each tile's cell.
    pub cells: Vec<u16>,
    /// What a step costs without a road.
    pub ground_steps: Vec<u8>,
    /// The tiles that roads were laid along. Their corners are paved, which may pave others too.
    laid: Vec<bool>,
    paved: Vec<bool>,
    /// Tiles of measured routes, which nothing may block.
    pub reserved: Vec<bool>,
    journal: Vec<(Spot, Use)>,
}

impl Tilemap {
    pub fn new(size: usize, uses: Vec<Use>, cells: Vec<u16>) -> Self {
        let unset = vec![false; uses.len()];
        Self {
            size,
            ground_steps: vec![0; uses.len()],
            laid: unset.clone(),
            paved: unset.clone(),
            reserved: unset,
            uses,
            cells,
            journal: Vec::new(),
        }
    }

    pub fn uses(&self) -> &[Use] {
        &self.uses
    }

    pub fn spots(&self, floor: u8) -> Range<Spot> {
        let area = self.size * self.size;
        usize::from(floor) * area..(usize::from(floor) + 1) * area
    }

    /// `None` off the map.
    pub fn find(&self, tile: Tile) -> Option<Spot> {
        let inside = 0..self.size as i32;
        (inside.contains(&tile.x) && inside.contains(&tile.y)).then(|| self.spot(tile))
    }

    /// For a tile that is known to lie on the map.
    pub fn spot(&self, tile: Tile) -> Spot {
        (usize::from(tile.floor) * self.size + tile.y as usize) * self.size + tile.x as usize
    }

    pub fn tile(&self, spot: Spot) -> Tile {
        let size = self.size as u32;
        let (row, x) = (spot as u32 / size, spot as u32 % size);
        let underground = row >= size;
        Tile::new(x as i32, (row - size * u32::from(underground)) as i32, underground.into())
    }

    /// Off the map all is wall.
    pub fn use_at(&self, tile: Tile) -> Use {
        self.find(tile).map_or(Use::Wall, |spot| self.uses[spot])
    }

    pub fn cell(&self, spot: Spot) -> usize {
        self.cells[spot].into()
    }

    pub fn sides(&self, spot: Spot) -> [Spot; 4] {
        [spot + 1, spot + self.size, spot - 1, spot - self.size]
    }

    /// The four sides, then the four corners.
    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        let [east, north, west, south] = self.sides(spot);
        [east, north, west, south, north + 1, north - 1, south - 1, south + 1]
    }

    pub fn set(&mut self, spot: Spot, to: Use) {
        self.journal.push((spot, self.uses[spot]));
        self.uses[spot] = to;
    }

    pub fn mark(&self) -> Mark {
        Mark(self.journal.len())
    }

    /// Each tile that was set after the mark, with what it was before.
    pub fn changes_since(&self, mark: Mark) -> &[(Spot, Use)] {
        &self.journal[mark.0..]
    }

    pub fn undo(&mut self, mark: Mark) {
        for (spot, before) in self.journal.drain(mark.0..).rev() {
            self.uses[spot] = before;
        }
    }

    /// The cost of a step onto the tile.
    pub fn step(&self, spot: Spot, diagonal: bool) -> MovePoints {
        let straight = MovePoints::from(if self.paved[spot] { ROAD_STEP } else { self.ground_steps[spot] });
        if diagonal { straight * 14_142 / 10_000 } else { straight }
    }

    pub fn is_laid(&self, spot: Spot) -> bool {
        self.laid[spot]
    }

    /// Whether all four corners are paved, which is what the game takes for a road.
    pub fn is_paved(&self, spot: Spot) -> bool {
        self.paved[spot]
    }

    /// Lays the road on a walkable tile, or takes it up.
    pub fn lay(&mut self, spot: Spot, laid: bool) {
        self.laid[spot] = laid;
        for near in self.around(spot).into_iter().chain([spot]) {
            let ring = self.around(near).map(|spot| self.laid[spot]);
            let corner_is_paved = |corner: usize| ring[corner] || ring[(corner + 1) % 4] || ring[4 + corner];
            self.paved[near] = self.laid[near] || (0..4).all(corner_is_paved);
        }
    }

    /// For each tile, the distance to the nearest one whose use is a `source`, in thirds of a tile.
    pub fn thirds_from(&self, source: impl Fn(Use) -> bool) -> Vec<u8> {
        let mut thirds: Vec<u8> = self.uses.iter().map(|&it| if source(it) { 0 } else { u8::MAX }).collect();
        for floor in thirds.chunks_mut(self.size * self.size) {
            for _ in 0..2 {
                sweep(floor, self.size);
                floor.reverse();
            }
        }
        thirds
    }
}

/// One pass of a chamfer distance transform, in which a side is 3 and a corner 4.
fn sweep(thirds: &mut [u8], size: usize) {
    for y in 0..size {
        let (before, rest) = thirds.split_at_mut(y * size);
        let row = &mut rest[..size];
        if let Some(below) = before.rchunks(size).next() {
            for (shift_row, shift_below, length) in [(0, 0, 3), (1, 0, 4), (0, 1, 4)] {
                for (here, there) in row[shift_row..].iter_mut().zip(&below[shift_below..]) {
                    *here = (*here).min(there.saturating_add(length));
                }
            }
        }
        let mut west = u8::MAX;
        for here in row {
            west = (*here).min(west.saturating_add(3));
            *here = west;
        }
    }
}
