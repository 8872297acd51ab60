//! What each tile is used for, with a journal so that a placement can be taken back.

use std::ops::Deref;

use h5rmg_mechanics::rules::movement::{self, ROAD};
use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::world::{Numbering, Spot};
use h5rmg_mechanics::{MovePoints, Tile};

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
    pub const ALL: [Self; 8] = [
        Self::Open,
        Self::Kept,
        Self::Aside,
        Self::Watched,
        Self::Door,
        Self::Built,
        Self::Thicket,
        Self::Wall,
    ];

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
    numbering: Numbering,
    uses: Vec<Use>,
    /// The index of each tile's cell.
    pub cells: Vec<u16>,
    pub terrains: Vec<Terrain>,
    /// What a step costs without a road.
    pub ground_steps: Vec<u8>,
    /// The tiles that roads were laid along. Their corners are paved, which may pave others too.
    laid: Vec<bool>,
    paved: Vec<bool>,
    /// Tiles of measured routes, which nothing may block.
    pub reserved: Vec<bool>,
    journal: Vec<(Spot, Use)>,
}

impl Deref for Tilemap {
    type Target = Numbering;

    fn deref(&self) -> &Numbering {
        &self.numbering
    }
}

impl Tilemap {
    pub fn new(size: usize, uses: Vec<Use>, cells: Vec<u16>) -> Self {
        let unset = vec![false; uses.len()];
        Self {
            numbering: Numbering { size, floors: uses.len() / (size * size) },
            terrains: Vec::new(),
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

    /// Off the map all is wall.
    pub fn use_at(&self, tile: Tile) -> Use {
        self.find(tile).map_or(Use::Wall, |spot| self.uses[spot])
    }

    pub fn cell(&self, spot: Spot) -> usize {
        self.cells[spot].into()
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

    /// The points for a straight step onto the tile.
    pub fn straight_step(&self, spot: Spot) -> u8 {
        if self.paved[spot] { ROAD.0 as u8 } else { self.ground_steps[spot] }
    }

    pub fn step(&self, spot: Spot, diagonal: bool) -> MovePoints {
        let straight = MovePoints(self.straight_step(spot).into());
        if diagonal { movement::diagonal(straight) } else { straight }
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
        thirds_from(self.size, self.uses.iter().map(|&it| source(it)))
    }
}

/// `Vec::retain` without a branch, which for tiles would be guessed wrong half the time.
pub fn sift(tiles: &mut Vec<Spot>, is_kept: impl Fn(Spot) -> bool) {
    let (all, mut kept) = (tiles.as_mut_slice(), 0);
    for n in 0..all.len() {
        let spot = all[n];
        all[kept] = spot;
        kept += usize::from(is_kept(spot));
    }
    tiles.truncate(kept);
}

/// The tiles that are joined to `start` edge to edge among the `unseen`, from which they are struck. None of
/// those may lie on the map's edge.
pub fn take_piece(numbering: &Numbering, start: Spot, unseen: &mut [bool]) -> Vec<Spot> {
    let (mut piece, mut next) = (Vec::from_iter(std::mem::take(&mut unseen[start]).then_some(start)), 0);
    while let Some(&spot) = piece.get(next) {
        piece.extend(numbering.sides(spot).into_iter().filter(|&side| std::mem::take(&mut unseen[side])));
        next += 1;
    }
    piece
}

/// For each tile of some floors, the distance to the nearest source, in thirds of a tile.
pub fn thirds_from(size: usize, are_sources: impl Iterator<Item = bool>) -> Vec<u8> {
    let mut thirds: Vec<u8> = are_sources.map(|is_source| if is_source { 0 } else { u8::MAX }).collect();
    for floor in thirds.chunks_mut(size * size) {
        for _ in 0..2 {
            sweep(floor, size);
            floor.reverse();
        }
    }
    thirds
}

#[cfg(test)]
impl Tilemap {
    /// A square of grass from rows of `#` wall, `t` thicket, `+` kept, `D` door and `.` open. The first row is the north.
    pub fn drawn(rows: &[&str]) -> Self {
        let of = |symbol| match symbol {
            '#' => Use::Wall,
            't' => Use::Thicket,
            '+' => Use::Kept,
            'D' => Use::Door,
            _ => Use::Open,
        };
        let uses: Vec<Use> = rows.iter().rev().flat_map(|row| row.chars().map(of)).collect();
        let cells = vec![0; uses.len()];
        Self { ground_steps: vec![100; uses.len()], ..Self::new(rows.len(), uses, cells) }
    }

    /// Open grass inside a wall two tiles thick.
    pub fn meadow(size: usize) -> Self {
        let (wall, inner) = ("#".repeat(size), format!("##{}##", ".".repeat(size - 4)));
        Self::drawn(&[vec![&*wall; 2], vec![&*inner; size - 4], vec![&*wall; 2]].concat())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn undoing_restores_the_uses_at_the_mark() {
        let mut tilemap = Tilemap::meadow(8);
        let spot = tilemap.spot(Tile::new(3, 3, 0));
        tilemap.set(spot, Use::Kept);
        let mark = tilemap.mark();
        tilemap.set(spot, Use::Built);
        tilemap.set(spot, Use::Door);
        tilemap.undo(mark);
        assert_eq!(tilemap.uses()[spot], Use::Kept);
    }

    #[test]
    fn a_tile_between_two_roads_is_paved_by_their_corners() {
        let mut tilemap = Tilemap::meadow(9);
        let [west, between, east] = [3, 4, 5].map(|x| tilemap.spot(Tile::new(x, 4, 0)));
        tilemap.lay(west, true);
        assert_eq!(tilemap.step(between, false), MovePoints(100));
        tilemap.lay(east, true);
        assert_eq!([false, true].map(|diagonal| tilemap.step(between, diagonal).0), [75, 106]);
    }

    #[test]
    fn distances_count_three_a_side_and_four_a_corner() {
        let mut tilemap = Tilemap::meadow(9);
        tilemap.set(tilemap.spot(Tile::new(4, 4, 0)), Use::Built);
        let thirds = tilemap.thirds_from(|it| it == Use::Built);
        let at = |(x, y)| thirds[tilemap.spot(Tile::new(x, y, 0))];
        assert_eq!([(4, 4), (5, 4), (3, 3), (6, 3), (4, 1)].map(at), [0, 3, 4, 7, 9]);
    }
}
