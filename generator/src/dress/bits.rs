//! A set of tiles as rows of bits, so that a footprint is tested a row at a time.

use h5rmg_mechanics::Offset;

/// Wider than any scenery, so that a footprint that hangs over the edge can still be read.
const MARGIN: i32 = 16;

pub struct Bits {
    row_bytes: usize,
    bytes: Vec<u8>,
}

/// A footprint as rows of bits, from its south-west corner.
pub struct Mask {
    corner: Offset,
    rows: Vec<u32>,
}

impl Mask {
    /// `None` for a footprint that is empty or too large.
    pub fn new(tiles: &[Offset]) -> Option<Self> {
        let corner = Offset::new(tiles.iter().map(|it| it.x).min()?, tiles.iter().map(|it| it.y).min()?);
        let mut rows = Vec::new();
        for tile in tiles {
            let (x, y) = (tile.x - corner.x, tile.y - corner.y);
            (x.max(y) < MARGIN - 1).then_some(())?;
            rows.resize(rows.len().max(y as usize + 1), 0);
            rows[y as usize] |= 1 << x;
        }
        Some(Self { corner, rows })
    }
}

impl Bits {
    pub fn new(size: usize, holds: impl Fn(usize) -> bool) -> Self {
        let margin = MARGIN as usize;
        let row_bytes = (size + 2 * margin) / 8 + 4;
        let mut bytes = vec![0; row_bytes * (size + 2 * margin)];
        for y in 0..size {
            let row = &mut bytes[(y + margin) * row_bytes + margin / 8..];
            (0..size).for_each(|x| row[x / 8] |= u8::from(holds(y * size + x)) << (x % 8));
        }
        Self { row_bytes, bytes }
    }

    /// The bits under each row of a mask whose origin lies at `at`. Some tile of the mask must be on the map.
    fn rows<'a>(&'a self, mask: &'a Mask, at: Offset) -> impl Iterator<Item = (u32, u32)> + 'a {
        let (x, y) = ((at.x + mask.corner.x + MARGIN) as usize, (at.y + mask.corner.y + MARGIN) as usize);
        mask.rows.iter().enumerate().map(move |(n, &row)| {
            let word = self.bytes[(y + n) * self.row_bytes + x / 8..]
                .first_chunk()
                .map_or(0, |it| u32::from_le_bytes(*it));
            (word >> (x % 8), row)
        })
    }

    pub fn holds_all(&self, mask: &Mask, at: Offset) -> bool {
        self.rows(mask, at).all(|(bits, row)| bits & row == row)
    }

    pub fn count(&self, mask: &Mask, at: Offset) -> u32 {
        self.rows(mask, at).map(|(bits, row)| (bits & row).count_ones()).sum()
    }

    pub fn remove(&mut self, x: i32, y: i32) {
        let (x, y) = ((x + MARGIN) as usize, (y + MARGIN) as usize);
        self.bytes[y * self.row_bytes + x / 8] &= !(1 << (x % 8));
    }
}
