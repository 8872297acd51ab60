//! A floor's terrain file: nested chunks of an id, a length and a payload.

use std::borrow::Cow;
use std::io::{self, Write};

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::terrain::{Floor, Layer};

use crate::archive::chunk;

const FORMAT_VERSION: usize = 4;
/// The empty chunks that end every file.
const CLOSING: [u8; 3] = [0, 2, 5];
/// A payload of this many bytes or more has a four-byte length.
const LONG: usize = 128;

/// A chunk that borrows its planes, so that they are packed without being copied first.
struct Chunk<'a> {
    id: u8,
    bytes: Cow<'a, [u8]>,
    children: Vec<Chunk<'a>>,
}

impl<'a> Chunk<'a> {
    fn raw(id: u8, bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Self { id, bytes: bytes.into(), children: Vec::new() }
    }

    fn nest(id: u8, children: impl IntoIterator<Item = Self>) -> Self {
        Self { id, bytes: Cow::default(), children: children.into_iter().collect() }
    }

    fn number(id: u8, number: usize) -> Self {
        Self::raw(id, (number as u32).to_le_bytes().to_vec())
    }

    fn grid(id: u8, side: usize, values: impl Into<Cow<'a, [u8]>>) -> Self {
        let sides = [chunk::WIDTH, chunk::HEIGHT].map(|id| Self::number(id, side));
        Self::nest(id, sides.into_iter().chain((side > 0).then(|| Self::raw(chunk::VALUES, values))))
    }

    fn plane(id: u8, plane: &'a Grid<u8>) -> Self {
        Self::grid(id, plane.side(), plane.values())
    }

    fn layer(layer: &'a Layer) -> Self {
        let texture = Self::nest(chunk::HREF, [Self::raw(chunk::HREF, layer.href.as_bytes())]);
        Self::nest(chunk::LAYER, [Self::plane(chunk::WEIGHTS, &layer.weights), texture])
    }

    fn payload_length(&self) -> usize {
        let framed = |length| length + if length < LONG { 2 } else { 5 };
        self.bytes.len() + self.children.iter().map(Self::payload_length).map(framed).sum::<usize>()
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let length = self.payload_length();
        out.write_all(&[self.id])?;
        if length < LONG {
            out.write_all(&[2 * length as u8])?;
        } else {
            out.write_all(&(2 * length as u32 + 1).to_le_bytes())?;
        }
        out.write_all(&self.bytes)?;
        self.children.iter().try_for_each(|child| child.write(out))
    }
}

pub fn write(floor: &Floor, size: usize, edition: Edition, out: &mut impl Write) -> io::Result<()> {
    let count = Chunk::number(chunk::LAYER_COUNT, floor.layers.len());
    let heights: Vec<[u8; 4]> = floor.heights.values().iter().map(|height| height.to_le_bytes()).collect();
    let mut planes = vec![
        Chunk::number(chunk::TILES_WIDE, size),
        Chunk::number(chunk::TILES_HIGH, size),
        Chunk::nest(chunk::LAYERS, [count].into_iter().chain(floor.layers.iter().map(Chunk::layer))),
        Chunk::grid(chunk::HEIGHTS, floor.heights.side(), heights.as_flattened()),
        Chunk::plane(chunk::LEVELS, &floor.levels),
        Chunk::plane(chunk::RAMPS, &floor.ramps),
        Chunk::plane(chunk::RIVERS, &floor.rivers),
        Chunk::grid(chunk::EXTRA_HEIGHTS, 0, &[]),
        Chunk::raw(chunk::FLAG, &[0]),
        Chunk::plane(chunk::PASSABLE, &floor.passable),
    ];
    if edition >= Edition::Hof {
        planes.push(Chunk::grid(chunk::DECORATION, 0, &[]));
    }
    Chunk::number(chunk::VERSION, FORMAT_VERSION).write(out)?;
    Chunk::nest(chunk::RECORD, [Chunk::nest(chunk::RECORD, planes)]).write(out)?;
    CLOSING.into_iter().try_for_each(|id| Chunk::raw(id, &[]).write(out))
}
