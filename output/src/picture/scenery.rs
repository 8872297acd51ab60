//! Finds what scenery stands on each tile, and draws the trees and rocks.

use std::collections::HashMap;

use h5rmg_mechanics::catalogue::Entry;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::{Catalogue, Grid, Map, Offset};

use super::View;
use super::canvas::Canvas;
use super::icons::{Icon, Stamps};
use super::looks::{Look, look};
use crate::noise::scatter;

/// A sprite's side in tiles, at its smallest and its largest.
const SPRITE_SIDES: [f32; 2] = [1.5, 2.1];
const TUFT_SIDE: f32 = 1.0;
/// How far a sprite may stand from its tile's centre, in tiles.
const JITTER: f32 = 0.22;
/// As a share of a sprite's side.
const FOOT_TO_CENTRE: f32 = 0.18;
/// This share of the squares of four like tiles get one sprite, larger by this factor.
const LARGE_SHARE: f32 = 0.7;
const LARGE_GROWTH: f32 = 1.6;
/// Sprites come in these shades, which keep walls darker than the ground and the icons.
const SHADES: [f32; 3] = [0.74, 0.84, 0.94];

/// What is to be seen on each tile of a floor.
pub fn looks(map: &Map, floor: usize, catalogue: &Catalogue) -> Grid<Look> {
    let mut tiles = Grid::filled(map.size, Look::Hidden);
    let mut known: HashMap<&str, (Look, Vec<Offset>)> = HashMap::new();
    let here = map.objects.iter().filter(|object| usize::from(object.tile.floor) == floor);
    for object in here.filter(|object| object.body == Body::Static) {
        let (look, shape) = known.entry(&object.href).or_insert_with(|| {
            let blocked =
                catalogue.entry(&object.href).map(Entry::blocked).filter(|blocked| !blocked.is_empty());
            (
                look(&object.href, catalogue),
                blocked.map_or_else(|| sketched_shape(&object.href), <[_]>::to_vec),
            )
        });
        for tile in object.tiles(shape) {
            if tiles.get(tile.x, tile.y).is_some_and(|&present| prominence(present) < prominence(*look)) {
                tiles[(tile.x as usize, tile.y as usize)] = *look;
            }
        }
    }
    tiles
}

/// Where pieces overlap, the more prominent one shows.
fn prominence(look: Look) -> u8 {
    match look {
        Look::Hidden => 0,
        Look::Tuft(_) => 1,
        Look::Sprite(..) => 2,
        Look::Lake | Look::LavaCrack => 3,
        Look::Mountain(_) => 4,
    }
}

/// Without a footprint: an oval of the size that a name such as `Oak5x4` suggests, or one tile.
/// That is good enough for a picture, and nothing is measured by it.
fn sketched_shape(href: &str) -> Vec<Offset> {
    const WIDEST: i32 = 16;
    let size = |part: &str| {
        let (wide, high) = part.split_once('x')?;
        Some([wide.parse::<i32>().ok()?.clamp(1, WIDEST), high.parse::<i32>().ok()?.clamp(1, WIDEST)])
    };
    let parts = href.split(|letter: char| letter != 'x' && !letter.is_ascii_digit());
    let [wide, high] = parts.filter_map(size).next().unwrap_or([1, 1]);
    let square = (0..wide * high).map(|n| Offset::new(n % wide - wide / 2, n / wide - high / 2));
    let reach = |offset: i32, across: i32| (2 * offset + 1 - across % 2) as f32 / across as f32;
    square.filter(|tile| libm::hypotf(reach(tile.x, wide), reach(tile.y, high)) <= 1.0).collect()
}

/// From north to south, so that nearer trees cover farther ones.
pub fn draw(canvas: &mut Canvas, looks: &Grid<Look>, view: View, stamps: &mut Stamps) {
    let mut undrawn = looks.clone();
    let mut sprites = Vec::new();
    for (x, y) in (0..looks.side()).flat_map(|y| (0..looks.side()).map(move |x| (x, y))) {
        let chance = |salt| scatter(x as i32, y as i32, salt);
        let [smallest, largest] = SPRITE_SIDES;
        let (drawing, colour, mut side) = match undrawn[(x, y)] {
            Look::Sprite(drawing, colour) => (drawing, colour, smallest + (largest - smallest) * chance(1)),
            Look::Tuft(colour) => ("tuft", colour, TUFT_SIDE),
            Look::Mountain(_) | Look::Lake | Look::LavaCrack | Look::Hidden => continue,
        };
        let mut foot =
            [x as f32 + JITTER * (2.0 * chance(3) - 1.0), y as f32 + JITTER * (2.0 * chance(4) - 1.0)];
        if chance(5) < LARGE_SHARE && take_square(&mut undrawn, x, y) {
            (foot, side) = ([foot[0] + 0.5, foot[1] + 0.25], side * LARGE_GROWTH);
        }
        let tint = colour.lit(SHADES[(chance(2) * SHADES.len() as f32) as usize % SHADES.len()]);
        sprites.push((foot, side, Icon { drawing, tint, outlined: false }));
    }
    sprites.sort_by(|(a, ..), (b, ..)| b[1].total_cmp(&a[1]));
    for ([x, y], side, icon) in sprites {
        stamps.stamp(canvas, icon, view.pixel([x, y + FOOT_TO_CENTRE * side]), side * view.scale);
    }
}

/// Clears the square of four tiles north-east of a corner, if they all have the same sprite.
fn take_square(undrawn: &mut Grid<Look>, x: usize, y: usize) -> bool {
    let (look, square) = (undrawn[(x, y)], [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]);
    let fits = x.max(y) + 1 < undrawn.side() && matches!(look, Look::Sprite(..));
    let alike = fits && square.iter().all(|&tile| undrawn[tile] == look);
    if alike {
        square.into_iter().for_each(|tile| undrawn[tile] = Look::Hidden);
    }
    alike
}
