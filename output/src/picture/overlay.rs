//! Draws the marks over the land, and finds room for their captions.

use std::collections::HashMap;

use h5rmg_mechanics::Grid;
use tiny_skia::Pixmap;

use super::View;
use super::canvas::Canvas;
use super::icons::{Icon, Stamps};
use super::marks::Mark;
use super::symbols::{Group, Symbol};
use super::text::Text;
use crate::colour::{Rgb, WHITE, rgb};

/// An emblem's side, as a share of its icon's.
const EMBLEM: f32 = 0.58;
/// Icons stay at least as large as they are at this many pixels a tile, so that they can be told apart.
const LEGIBLE_SCALE: f32 = 8.0;
const CAPTION: Rgb = rgb(0xfff4dc);
/// Room for captions is kept track of in squares of this many pixels.
const CELL: f32 = 4.0;

pub fn draw_symbol(canvas: &mut Canvas, stamps: &mut Stamps, symbol: &Symbol, centre: [f32; 2], side: f32) {
    stamps.stamp(canvas, symbol.icon, centre, side);
    if let Some(drawing) = symbol.emblem {
        // An even difference in size keeps the emblem in the middle.
        let inset = 2.0 * libm::roundf(side * (1.0 - EMBLEM) / 2.0);
        stamps.stamp(canvas, Icon { drawing, ..symbol.icon }, centre, side - inset);
    }
}

pub fn draw(canvas: &mut Canvas, marks: &[&Mark], view: View, stamps: &mut Stamps) {
    let side = |mark: &Mark| {
        let enlarged = view.lettered && mark.symbol.group != Group::Towns;
        mark.symbol.side * if enlarged { view.scale.max(LEGIBLE_SCALE) } else { view.scale }
    };
    for mark in marks {
        draw_symbol(canvas, stamps, &mark.symbol, view.pixel(mark.centre), side(mark));
    }
    if !view.lettered {
        return;
    }
    let (mut room, mut words) = (Room::new(view.side()), Words::default());
    for mark in marks {
        let ([x, y], side) = (view.pixel(mark.centre), side(mark));
        room.take([x, y], [side * 0.7; 2], 1);
        match (&mark.letter, mark.symbol.group) {
            (Some(seat), Group::Towns) => words.write(canvas, seat, side * 0.24, WHITE, [x, y + side * 0.3]),
            (Some(letter), _) => words.write(canvas, letter, side * 0.46, WHITE, [x, y]),
            (None, _) => {}
        }
    }
    let size = (view.scale * 1.05).clamp(10.0, 13.0);
    for (mark, caption) in marks.iter().filter_map(|mark| Some((mark, mark.caption.as_ref()?))) {
        let extent = [words.width(caption, size, CAPTION), size];
        let centre = room.beside(view.pixel(mark.centre), side(mark), extent);
        room.take(centre, extent, 4);
        words.write(canvas, caption, size, CAPTION, centre);
    }
}

/// Keeps each word once it is lettered.
#[derive(Default)]
struct Words(HashMap<(String, u32), Option<Pixmap>>);

impl Words {
    const MARGIN: f32 = 3.0;

    fn lettered(&mut self, word: &str, size: f32, colour: Rgb) -> Option<&Pixmap> {
        let letter = || {
            let text = Text::new(word, size);
            let [width, height] = [text.width, 1.2 * size].map(|length| (length + 2.0 * Self::MARGIN) as u32);
            let mut canvas = Canvas::new(width, height).ok()?;
            text.draw_centred(&mut canvas, [width as f32 / 2.0, height as f32 / 2.0], colour);
            Some(canvas.into_pixmap())
        };
        self.0.entry((word.to_owned(), size.to_bits())).or_insert_with(letter).as_ref()
    }

    fn width(&mut self, word: &str, size: f32, colour: Rgb) -> f32 {
        self.lettered(word, size, colour).map_or(0.0, |word| word.width() as f32 - Self::MARGIN)
    }

    fn write(&mut self, canvas: &mut Canvas, word: &str, size: f32, colour: Rgb, [x, y]: [f32; 2]) {
        if let Some(word) = self.lettered(word, size, colour) {
            let corner = [x - word.width() as f32 / 2.0, y - word.height() as f32 / 2.0];
            canvas.paste(word, corner.map(|pixel| libm::roundf(pixel) as i32));
        }
    }
}

/// How bad it would be to cover each part of the picture.
struct Room(Grid<u8>);

impl Room {
    fn new(pixels: u32) -> Self {
        Self(Grid::filled((pixels as f32 / CELL) as usize, 0))
    }

    fn cells([x, y]: [f32; 2], [width, height]: [f32; 2]) -> impl Iterator<Item = (i32, i32)> {
        let span = |middle: f32, length: f32| {
            libm::floorf((middle - length / 2.0) / CELL) as i32..=((middle + length / 2.0) / CELL) as i32
        };
        span(y, height).flat_map(move |row| span(x, width).map(move |column| (column, row)))
    }

    fn take(&mut self, centre: [f32; 2], extent: [f32; 2], worth: u8) {
        for (column, row) in Self::cells(centre, extent) {
            if let Some(&before) = self.0.get(column, row) {
                self.0[(column as usize, row as usize)] = before.max(worth);
            }
        }
    }

    /// The centre of the freest place round an icon: below it if that is as good as any.
    fn beside(&self, [x, y]: [f32; 2], side: f32, extent: [f32; 2]) -> [f32; 2] {
        let [across, down] = extent.map(|length| (side + length) / 2.0);
        let places = [[x, y + down], [x, y - down], [x + across, y], [x - across, y]];
        let cost = |(column, row)| u32::from(self.0.get(column, row).copied().unwrap_or(u8::MAX));
        places
            .into_iter()
            .min_by_key(|&place| Self::cells(place, extent).map(cost).sum::<u32>())
            .unwrap_or([x, y])
    }
}
