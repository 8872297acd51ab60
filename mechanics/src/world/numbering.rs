//! Gives each tile a number, so that what is known of the tiles fits in plain lists.

use std::ops::Range;

use crate::Tile;

/// A tile's number: floor by floor, row by row.
pub type Spot = usize;

/// Turns tiles into spots and back.
///
/// A tile on the map's edge has no neighbours to ask for. Nobody walks there, so searches need no bounds test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    /// The tiles along one edge.
    pub size: usize,
    /// One or two.
    pub floors: usize,
}

impl Numbering {
    /// The tiles of all floors.
    #[inline]
    pub fn count(self) -> usize {
        self.size * self.size * self.floors
    }

    pub fn spots(self, floor: u8) -> Range<Spot> {
        let area = self.size * self.size;
        usize::from(floor) * area..(usize::from(floor) + 1) * area
    }

    /// For a tile that is known to lie on the map.
    #[inline]
    pub fn spot(self, tile: Tile) -> Spot {
        (usize::from(tile.floor) * self.size + tile.y as usize) * self.size + tile.x as usize
    }

    /// `None` off the map.
    #[inline]
    pub fn find(self, tile: Tile) -> Option<Spot> {
        self.find_inside(tile, 0)
    }

    /// `None` unless the tile is at least `margin` tiles inside the map.
    #[inline]
    pub fn find_inside(self, tile: Tile, margin: usize) -> Option<Spot> {
        let inside = |n: i32| usize::try_from(n).is_ok_and(|n| n >= margin && n + margin < self.size);
        (inside(tile.x) && inside(tile.y) && usize::from(tile.floor) < self.floors).then(|| self.spot(tile))
    }

    #[inline]
    pub fn tile(self, spot: Spot) -> Tile {
        let size = self.size as u32;
        let (row, x) = (spot as u32 / size, spot as u32 % size);
        let underground = row >= size;
        Tile::new(x as i32, (row - size * u32::from(underground)) as i32, underground.into())
    }

    /// East, north, west and south.
    #[inline]
    pub fn sides(self, spot: Spot) -> [Spot; 4] {
        [spot + 1, spot + self.size, spot - 1, spot - self.size]
    }

    /// Anticlockwise from the north-east.
    #[inline]
    pub fn corners(self, spot: Spot) -> [Spot; 4] {
        let (north, south) = (spot + self.size, spot - self.size);
        [north + 1, north - 1, south - 1, south + 1]
    }

    /// The four sides, then the four corners.
    #[inline]
    pub fn around(self, spot: Spot) -> [Spot; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (self.sides(spot), self.corners(spot));
        [a, b, c, d, e, f, g, h]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Offset;

    const SMALL: Numbering = Numbering { size: 5, floors: 2 };

    #[test]
    fn every_spot_is_the_number_of_its_tile() {
        assert!((0..SMALL.count()).all(|spot| SMALL.find(SMALL.tile(spot)) == Some(spot)));
        assert!(SMALL.spots(1).all(|spot| SMALL.tile(spot).floor == 1));
    }

    #[test]
    fn tiles_off_the_map_or_in_its_margin_have_no_spot() {
        for tile in [Tile::new(-1, 0, 0), Tile::new(0, 5, 0), Tile::new(0, 0, 2)] {
            assert_eq!(SMALL.find(tile), None);
        }
        assert_eq!(SMALL.find_inside(Tile::new(4, 2, 0), 1), None);
    }

    #[test]
    fn neighbours_come_in_the_order_of_the_offsets() {
        let tile = Tile::new(2, 2, 1);
        let found = SMALL.around(SMALL.spot(tile)).map(|spot| SMALL.tile(spot));
        assert!(found.into_iter().eq(Offset::around().map(|step| tile + step)));
    }
}
