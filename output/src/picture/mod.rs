//! The preview: a picture of a map that a person can read.
//!
//! A floor is drawn in three coats: the `ground` pixel by pixel from the fields of `landscape`, the `scenery`
//! on it, and the `overlay` of `marks`. The `sheet` puts the floors on a page.

mod canvas;
mod field;
mod ground;
mod icons;
mod landscape;
mod looks;
pub(crate) mod marks;
mod overlay;
mod scenery;
pub(crate) mod sheet;
pub(crate) mod symbols;
mod text;

use h5rmg_mechanics::{Catalogue, Map};

use self::canvas::Canvas;
use self::icons::Stamps;
use self::landscape::Landscape;
use self::marks::Mark;
use crate::colour::{Rgb, rgb};
use crate::say;

pub(crate) fn floor_names() -> [String; 2] {
    [say!("floor-surface"), say!("floor-underground")]
}
const PAPER: Rgb = rgb(0x23272f);

/// A floor is about this many pixels wide, as far as the least and the most pixels a tile allow.
const FLOOR_PIXELS: usize = 1600;
const TILE_PIXELS: [usize; 2] = [6, 14];
const THUMBNAIL_PIXELS: usize = 480;

/// Why a map cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawError {
    UnsoundPlanes,
    Size {
        width: u32,
        height: u32,
    },
    /// With the PNG library's message.
    Encoding(String),
}

/// Every floor with a title and a legend, as a PNG file.
pub fn png(map: &Map, catalogue: &Catalogue) -> Result<Vec<u8>, DrawError> {
    sheet::draw(&mut Painter::new(map, catalogue)?)?.png()
}

/// The floors alone and small, as a PNG file.
pub fn thumbnail(map: &Map, catalogue: &Catalogue) -> Result<Vec<u8>, DrawError> {
    let mut painter = Painter::new(map, catalogue)?;
    painter.view =
        View { size: map.size, scale: THUMBNAIL_PIXELS.div_ceil(map.size) as f32, lettered: false };
    let side = painter.view.side();
    let mut canvas = Canvas::new(side * map.floors.len() as u32, side)?;
    for floor in 0..map.floors.len() {
        canvas.paste(&painter.floor(floor)?.into_pixmap(), [floor as i32 * side as i32, 0]);
    }
    canvas.png()
}

/// How a floor's tiles become pixels.
#[derive(Clone, Copy)]
struct View {
    /// Tiles a side.
    size: usize,
    /// Pixels a tile.
    scale: f32,
    lettered: bool,
}

impl View {
    fn side(self) -> u32 {
        (self.size as f32 * self.scale) as u32
    }

    /// The pixel at a tile's centre. North is up.
    fn pixel(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [(x + 0.5) * self.scale, (self.size as f32 - y - 0.5) * self.scale]
    }
}

/// Draws a map that is fit to be drawn.
pub(crate) struct Painter<'a> {
    map: &'a Map,
    catalogue: &'a Catalogue,
    view: View,
    pub marks: Vec<Mark<'a>>,
    stamps: Stamps,
}

impl<'a> Painter<'a> {
    pub fn new(map: &'a Map, catalogue: &'a Catalogue) -> Result<Self, DrawError> {
        if !crate::has_sound_planes(map) {
            return Err(DrawError::UnsoundPlanes);
        }
        let [least, most] = TILE_PIXELS;
        let view = View {
            size: map.size,
            scale: (FLOOR_PIXELS / map.size).clamp(least, most) as f32,
            lettered: true,
        };
        Ok(Self { map, catalogue, view, marks: marks::marks(map, catalogue), stamps: Stamps::default() })
    }

    /// One floor from edge to edge, as a PNG file.
    pub fn floor_png(&mut self, floor: usize) -> Result<Vec<u8>, DrawError> {
        self.floor(floor)?.png()
    }

    /// The legend alone, as a PNG file.
    pub fn legend_png(&self) -> Result<Vec<u8>, DrawError> {
        const WIDTH: f32 = 940.0;
        const UNIT: f32 = 22.0;
        let legend = sheet::Legend::new(&self.marks, UNIT, WIDTH - 2.0 * UNIT);
        let mut canvas = Canvas::new(WIDTH as u32, (legend.height + UNIT) as u32)?;
        canvas.clear(PAPER);
        legend.draw(&mut canvas, [UNIT, UNIT / 2.0]);
        canvas.png()
    }

    fn floor(&mut self, floor: usize) -> Result<Canvas, DrawError> {
        let looks = scenery::looks(self.map, floor, self.catalogue);
        let objects = self.map.objects.iter().filter(|object| usize::from(object.tile.floor) == floor);
        let mut canvas = Canvas::new(self.view.side(), self.view.side())?;
        ground::paint(
            &mut canvas,
            &Landscape::new(&self.map.floors[floor], floor > 0, &looks, objects),
            self.view,
        );
        scenery::draw(&mut canvas, &looks, self.view, &mut self.stamps);
        let marks: Vec<&Mark> =
            self.marks.iter().filter(|mark| usize::from(mark.object.tile.floor) == floor).collect();
        overlay::draw(&mut canvas, &marks, self.view, &mut self.stamps);
        Ok(canvas)
    }
}
