//! Draws the icons of `icons.txt`.

use std::collections::HashMap;

use tiny_skia::{Path, PathBuilder, Pixmap, Rect, Transform};

use super::canvas::Canvas;
use crate::colour::{INK, Rgb, WHITE, rgb};

const DRAWINGS: &str = include_str!("icons.txt");
/// An icon's square has this side in the drawings' units.
const DRAWING_SIDE: f32 = 20.0;
const SHADOW_OPACITY: f32 = 0.3;

/// A drawing in a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon {
    pub drawing: &'static str,
    pub tint: Rgb,
    /// Things to visit have an outline, which lifts them off the scenery.
    pub outlined: bool,
}

/// Keeps each icon at each size once it is drawn, since a map repeats a few of them thousands of times.
#[derive(Default)]
pub struct Stamps(HashMap<(&'static str, [u8; 3], u32), Option<Pixmap>>);

impl Stamps {
    /// Draws the icon `side` pixels wide, about a centre.
    pub fn stamp(&mut self, canvas: &mut Canvas, icon: Icon, centre: [f32; 2], side: f32) {
        let side = (side + 0.5) as u32;
        let key = (icon.drawing, icon.tint.bytes(), side);
        if let Some(stamp) = self.0.entry(key).or_insert_with(|| draw(icon, side)) {
            let half = stamp.width() as f32 / 2.0;
            canvas.paste(stamp, centre.map(|middle| libm::roundf(middle - half) as i32));
        }
    }
}

fn draw(icon: Icon, side: u32) -> Option<Pixmap> {
    let outline = (0.9 + side as f32 / 20.0).min(3.0) + 0.4;
    let mut canvas = Canvas::new(side + 4, side + 4).ok()?;
    let (scale, middle) = (side as f32 / DRAWING_SIDE, (side + 4) as f32 / 2.0);
    let placed = Transform::from_row(scale, 0.0, 0.0, scale, middle, middle);
    let shapes = lines(icon.drawing)
        .filter_map(shape)
        .filter_map(|(colour, path)| Some((colour, path.transform(placed)?)));
    let (shadows, shapes): (Vec<_>, Vec<_>) = shapes.partition(|&(colour, _)| colour == "shadow");
    for (_, path) in &shadows {
        canvas.fill(path, rgb(0x0a1018), SHADOW_OPACITY);
    }
    for (_, path) in &shapes {
        if icon.outlined {
            canvas.stroke(path, INK, 1.0, outline);
        } else {
            canvas.stroke(path, icon.tint.lit(0.3), 0.5, outline * 0.6);
        }
    }
    for (name, path) in &shapes {
        canvas.fill(path, colour(name, icon.tint)?, 1.0);
    }
    Some(canvas.into_pixmap())
}

fn lines(drawing: &str) -> impl Iterator<Item = &'static str> {
    let heading = format!("[{drawing}]");
    DRAWINGS.lines().skip_while(move |&line| line != heading).skip(1).take_while(|line| !line.is_empty())
}

/// The name of the colour, and the outline.
fn shape(line: &str) -> Option<(&str, Path)> {
    let mut words = line.split(' ');
    let (colour, kind) = (words.next()?, words.next()?);
    let numbers: Vec<f32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let path = match (kind, numbers.as_slice()) {
        ("oval", &[x, y, rx, ry]) => {
            PathBuilder::from_oval(Rect::from_xywh(x - rx, y - ry, 2.0 * rx, 2.0 * ry)?)?
        }
        ("box", &[left, top, right, bottom]) => {
            PathBuilder::from_rect(Rect::from_ltrb(left, top, right, bottom)?)
        }
        ("poly", &[x, y, ref rest @ ..]) if rest.len() % 2 == 0 => {
            let mut path = PathBuilder::new();
            path.move_to(x, y);
            rest.as_chunks().0.iter().for_each(|&[x, y]| path.line_to(x, y));
            path.close();
            path.finish()?
        }
        _ => return None,
    };
    Some((colour, path))
}

fn colour(name: &str, tint: Rgb) -> Option<Rgb> {
    match name {
        "tint" => Some(tint),
        "light" => Some(tint.lit(1.22).mix(WHITE, 0.1)),
        "dark" => Some(tint.lit(0.68)),
        digits => u32::from_str_radix(digits, 16).ok().map(rgb),
    }
}

#[cfg(test)]
pub(super) fn exists(drawing: &str) -> bool {
    lines(drawing).next().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_every_drawing_is_understood() {
        for line in DRAWINGS.lines().filter(|line| !line.is_empty() && !line.starts_with([';', '['])) {
            let (name, _) = shape(line).unwrap_or_else(|| panic!("{line}"));
            assert!(name == "shadow" || colour(name, WHITE).is_some(), "{line}");
        }
    }
}
