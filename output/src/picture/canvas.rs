//! A picture being drawn, and its PNG file.

use std::io::Write;

use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, Pixmap, Stroke, Transform};

use super::DrawError;
use crate::colour::Rgb;

pub struct Canvas(Pixmap);

fn paint(colour: Rgb, opacity: f32) -> Paint<'static> {
    let [red, green, blue] = colour.bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: u32, height: u32) -> Result<Self, DrawError> {
        Pixmap::new(width, height).map(Self).ok_or(DrawError::Size { width, height })
    }

    pub fn into_pixmap(self) -> Pixmap {
        self.0
    }

    pub fn clear(&mut self, colour: Rgb) {
        let [red, green, blue] = colour.bytes();
        self.0.fill(Color::from_rgba8(red, green, blue, 255));
    }

    /// The rows from the top, as red, green, blue and alpha.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [[u8; 4]]> {
        let width = self.0.width() as usize;
        self.0.data_mut().as_chunks_mut().0.chunks_exact_mut(width)
    }

    pub fn fill(&mut self, path: &Path, colour: Rgb, opacity: f32) {
        self.0.fill_path(path, &paint(colour, opacity), FillRule::Winding, Transform::identity(), None);
    }

    pub fn stroke(&mut self, path: &Path, colour: Rgb, opacity: f32, width: f32) {
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(path, &paint(colour, opacity), &stroke, Transform::identity(), None);
    }

    /// Lays a picture over this one, without the set-up that the library's general way needs for each stamp.
    pub fn paste(&mut self, picture: &Pixmap, [left, top]: [i32; 2]) {
        let cut = |offset: i32| (offset.max(0) as usize, offset.min(0).unsigned_abs() as usize);
        let ((to_x, from_x), (to_y, from_y)) = (cut(left), cut(top));
        let rows = picture.data().as_chunks::<4>().0.chunks_exact(picture.width() as usize);
        for (below, above) in self.rows_mut().skip(to_y).zip(rows.skip(from_y)) {
            for (below, above) in below.iter_mut().skip(to_x).zip(above.iter().skip(from_x)) {
                let through = u16::from(255 - above[3]);
                for (below, &above) in below.iter_mut().zip(above) {
                    *below = above.saturating_add((u16::from(*below) * through / 255) as u8);
                }
            }
        }
    }

    /// The canvas must be opaque by now.
    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        self.encode().map_err(|error| DrawError::Encoding(error.to_string()))
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::Sub);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let mut line = Vec::new();
        for row in self.0.data().as_chunks::<4>().0.chunks_exact(self.0.width() as usize) {
            line.clear();
            // Six bits a channel look the same, and make a smaller file.
            line.extend(row.iter().map(|&[red, green, blue, _]| [red | 3, green | 3, blue | 3]));
            stream.write_all(line.as_flattened())?;
        }
        stream.finish()?;
        writer.finish()?;
        Ok(file)
    }
}
