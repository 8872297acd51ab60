//! Reads a floor's terrain file.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::terrain::{Floor, GROUND_LEVEL, Layer, ROCK_LEVEL};

use crate::archive::limits::Limit;
use crate::archive::{Damage, ReadError, chunk};

/// No chunk of a real file holds nearly so many others.
const MOST_CHILDREN: usize = 4096;

/// A payload, and the name of its file for messages.
#[derive(Clone, Copy)]
struct Chunk<'a> {
    file: &'a str,
    payload: &'a [u8],
}

impl<'a> Chunk<'a> {
    fn damaged(self, cause: Damage) -> ReadError {
        ReadError::damaged(self.file, cause)
    }

    fn all(self, wanted: u8) -> Result<Vec<Self>, ReadError> {
        let (mut rest, mut found) = (self.payload, Vec::new());
        for _ in 0..MOST_CHILDREN {
            let Some((&id, framed)) = rest.split_first() else { return Ok(found) };
            let (payload, after) = unframe(framed).ok_or_else(|| self.damaged(Damage::ChunkCutShort(id)))?;
            if id == wanted {
                found.push(Self { payload, ..self });
            }
            rest = after;
        }
        Err(self.damaged(Damage::TooManyChunks { most: MOST_CHILDREN }))
    }

    fn one(self, id: u8) -> Result<Self, ReadError> {
        self.all(id)?.first().copied().ok_or_else(|| self.damaged(Damage::ChunkMissing(id)))
    }

    fn number(self, id: u8) -> Result<usize, ReadError> {
        let bytes =
            self.one(id)?.payload.try_into().map_err(|_| self.damaged(Damage::ChunkNotANumber(id)))?;
        Ok(u32::from_le_bytes(bytes) as usize)
    }

    /// A grid whose values take `N` bytes each. One that is missing or empty is `blank` everywhere.
    fn grid<T: Clone, const N: usize>(
        self,
        id: u8,
        side: usize,
        blank: T,
        decode: impl Fn([u8; N]) -> T,
    ) -> Result<Grid<T>, ReadError> {
        let Some(&grid) = self.all(id)?.first() else { return Ok(Grid::filled(side, blank)) };
        let (width, height) = (grid.number(chunk::WIDTH)?, grid.number(chunk::HEIGHT)?);
        if width == 0 || height == 0 {
            return Ok(Grid::filled(side, blank));
        }
        let bytes = grid.one(chunk::VALUES)?.payload;
        let fits = (width, height, bytes.len()) == (side, side, side * side * N);
        let values = fits.then(|| bytes.as_chunks().0.iter().map(|&value| decode(value)).collect());
        let wrong_size = || self.damaged(Damage::PlaneSize { plane: id, side });
        values.and_then(|values| Grid::from_values(side, values)).ok_or_else(wrong_size)
    }

    fn plane(self, id: u8, side: usize, blank: u8) -> Result<Grid<u8>, ReadError> {
        self.grid(id, side, blank, u8::from_le_bytes)
    }

    fn layer(self, side: usize) -> Result<Layer, ReadError> {
        let href = self.one(chunk::HREF)?.all(chunk::HREF)?.first().map_or(&[][..], |href| href.payload);
        Limit::ValueBytes.admit(href.len())?;
        Ok(Layer {
            href: String::from_utf8_lossy(href).into(),
            weights: self.plane(chunk::WEIGHTS, side, 0)?,
        })
    }
}

/// A payload and what follows it. The length is doubled, and its low bit says that it takes four bytes.
fn unframe(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (doubled, rest) = match bytes.split_first()? {
        (&short, rest) if short & 1 == 0 => (u32::from(short), rest),
        _ => bytes.split_first_chunk().map(|(&long, rest)| (u32::from_le_bytes(long), rest))?,
    };
    rest.split_at_checked(doubled as usize / 2)
}

pub fn floor(file: &str, bytes: &[u8], size: usize, underground: bool) -> Result<Floor, ReadError> {
    let body = Chunk { file, payload: bytes }.one(chunk::RECORD)?.one(chunk::RECORD)?;
    let (wide, high) = (body.number(chunk::TILES_WIDE)?, body.number(chunk::TILES_HIGH)?);
    if (wide, high) != (size, size) {
        return Err(body.damaged(Damage::TerrainSize { wide, high, map: size }));
    }
    let layers = body.one(chunk::LAYERS)?.all(chunk::LAYER)?;
    Limit::Layers.admit(layers.len())?;
    let side = size + 1;
    let heights = body.grid(chunk::HEIGHTS, side, 0.0, f32::from_le_bytes)?;
    if !heights.values().iter().all(|height| height.is_finite()) {
        return Err(body.damaged(Damage::HeightNotANumber));
    }
    Ok(Floor {
        layers: layers.into_iter().map(|layer| layer.layer(side)).collect::<Result<_, _>>()?,
        heights,
        levels: body.plane(chunk::LEVELS, side, if underground { ROCK_LEVEL } else { GROUND_LEVEL })?,
        ramps: body.plane(chunk::RAMPS, side, 0)?,
        rivers: body.plane(chunk::RIVERS, 2 * size + 1, 0)?,
        passable: body.plane(chunk::PASSABLE, side, 1)?,
    })
}
