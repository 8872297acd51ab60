//! Reads a floor's terrain file.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::terrain::{Floor, GROUND_LEVEL, Layer, ROCK_LEVEL};
use h5rmg_mechanics::unmodelled::{Holder, Reason, UnjudgedList};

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

    fn children(self) -> Result<Vec<(u8, Self)>, ReadError> {
        let (mut rest, mut found) = (self.payload, Vec::new());
        for _ in 0..MOST_CHILDREN {
            let Some((&id, framed)) = rest.split_first() else { return Ok(found) };
            let (payload, after) = unframe(framed).ok_or_else(|| self.damaged(Damage::ChunkCutShort(id)))?;
            found.push((id, Self { payload, ..self }));
            rest = after;
        }
        Err(self.damaged(Damage::TooManyChunks { most: MOST_CHILDREN }))
    }

    fn all(self, wanted: u8) -> Result<Vec<Self>, ReadError> {
        Ok(self.children()?.into_iter().filter(|&(id, _)| id == wanted).map(|(_, chunk)| chunk).collect())
    }

    /// Whether it holds no chunk but these, and none twice.
    fn has_only(self, known: &[u8]) -> bool {
        let Ok(children) = self.children() else { return false };
        let is_first = |n: usize| children[..n].iter().all(|earlier| earlier.0 != children[n].0);
        (0..children.len()).all(|n| known.contains(&children[n].0) && is_first(n))
    }

    /// Whether it holds this grid, with values, and in one way.
    fn has_plain_grid(self, id: u8) -> bool {
        self.one(id).is_ok_and(|grid| {
            grid.has_only(&[chunk::WIDTH, chunk::HEIGHT, chunk::VALUES])
                && [chunk::WIDTH, chunk::HEIGHT].iter().all(|&side| grid.number(side).is_ok_and(|it| it > 0))
        })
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

pub fn floor(
    file: &str,
    bytes: &[u8],
    size: usize,
    underground: bool,
    found: &mut UnjudgedList,
) -> Result<Floor, ReadError> {
    let whole = Chunk { file, payload: bytes };
    let body = whole.one(chunk::RECORD)?.one(chunk::RECORD)?;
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
    let floor = Floor {
        layers: layers.into_iter().map(|layer| layer.layer(side)).collect::<Result<_, _>>()?,
        heights,
        levels: body.plane(chunk::LEVELS, side, if underground { ROCK_LEVEL } else { GROUND_LEVEL })?,
        ramps: body.plane(chunk::RAMPS, side, 0)?,
        rivers: body.plane(chunk::RIVERS, 2 * size + 1, 0)?,
        passable: body.plane(chunk::PASSABLE, side, 1)?,
    };
    if !is_plain(whole, body)? || floor.passable.values().iter().any(|&open| open > 1) {
        found.add(Reason::OddTerrainFile, Holder::Map, file, "");
    }
    Ok(floor)
}

/// Whether the game can only read from the file what h5rmg does.
fn is_plain(whole: Chunk, body: Chunk) -> Result<bool, ReadError> {
    use chunk::*;
    let list = body.one(LAYERS)?;
    let layers = list.all(LAYER)?;
    let is_plain_layer = |layer: &Chunk| {
        layer.has_only(&[WEIGHTS, HREF])
            && layer.has_plain_grid(WEIGHTS)
            && layer.one(HREF).is_ok_and(|href| href.has_only(&[HREF]))
    };
    let planes = [HEIGHTS, LEVELS, RAMPS, RIVERS, EXTRA_HEIGHTS, FLAG, PASSABLE, DECORATION];
    Ok(whole.all(RECORD)?.len() == 1
        && whole.one(RECORD)?.has_only(&[RECORD])
        && body.has_only(&[&[TILES_WIDE, TILES_HIGH, LAYERS][..], &planes].concat())
        && [LEVELS, RIVERS, PASSABLE].iter().all(|&id| body.has_plain_grid(id))
        && list.children()?.len() == layers.len() + 1
        && list.number(LAYER_COUNT) == Ok(layers.len())
        && layers.iter().all(is_plain_layer))
}
