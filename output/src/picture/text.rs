//! Lettering, in the Ubuntu typeface, which has Latin, Greek and Cyrillic.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::canvas::Canvas;
use crate::colour::{INK, Rgb};

static FACE: LazyLock<Option<Face>> =
    LazyLock::new(|| Face::parse(epaint_default_fonts::UBUNTU_LIGHT, 0).ok());

/// The typeface is light, so its letters are stroked as well as filled. These are shares of the size.
const WEIGHT: f32 = 0.05;
const TRACKING: f32 = 0.03;
const HALO: f32 = 0.3;
/// From the middle of a line down to its baseline.
const DROP: f32 = 0.33;

/// One line of text at a size in pixels.
pub struct Text {
    /// From the left end of the baseline. Blank text has none.
    outline: Option<Path>,
    pub width: f32,
    pub size: f32,
}

struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

impl Text {
    pub fn new(text: &str, size: f32) -> Self {
        Self::within(text, size, f32::INFINITY)
    }

    /// Ends in an ellipsis where it would be wider than `room`.
    pub fn within(text: &str, size: f32, room: f32) -> Self {
        let Some(face) = FACE.as_ref() else { return Self { outline: None, width: 0.0, size } };
        let em = f32::from(face.units_per_em());
        let scale = size / em;
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for letter in text.chars() {
            let full = pen.left * scale + 2.0 * size > room;
            let shown = if letter.is_whitespace() { ' ' } else { letter };
            let glyph = face.glyph_index(if full { '…' } else { shown }).unwrap_or(GlyphId(0));
            face.outline_glyph(glyph, &mut pen);
            pen.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) + TRACKING * em;
            if full {
                break;
            }
        }
        let outline = pen.path.finish().and_then(|path| path.transform(Transform::from_scale(scale, -scale)));
        Self { outline, width: pen.left * scale, size }
    }

    /// `start` is the left end of the line's middle.
    pub fn draw(&self, canvas: &mut Canvas, start: [f32; 2], colour: Rgb) {
        if let Some(path) = self.placed(start) {
            canvas.fill(&path, colour, 1.0);
            canvas.stroke(&path, colour, 1.0, WEIGHT * self.size);
        }
    }

    /// With a dark rim, to be read on any ground.
    pub fn draw_centred(&self, canvas: &mut Canvas, [x, y]: [f32; 2], colour: Rgb) {
        let start = [x - self.width / 2.0, y];
        if let Some(path) = self.placed(start) {
            canvas.stroke(&path, INK, 0.85, HALO * self.size);
        }
        self.draw(canvas, start, colour);
    }

    fn placed(&self, [x, y]: [f32; 2]) -> Option<Path> {
        self.outline.clone()?.transform(Transform::from_translate(x, libm::roundf(y + DROP * self.size)))
    }
}
