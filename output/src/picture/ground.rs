//! Paints the land pixel by pixel: ground, roads, water, lava and mountains.

use super::View;
use super::canvas::Canvas;
use super::landscape::{Landscape, Sample};
use crate::colour::{Rgb, WHITE, rgb};
use crate::noise::{crags, ease, smooth};

/// How far edges are bent, in tiles, which hides the grid.
const WARP: f32 = 0.28;
const GRAIN: f32 = 0.035;
/// The share of road paint at which a road begins. It leaves the road a little over a tile wide.
const ROAD_EDGE: f32 = 0.6;
const SHORE: f32 = 0.48;
const MOUNTAIN_FOOT: f32 = 0.45;
/// How much a mountain's slope brightens or darkens it.
const MOUNTAIN_RELIEF: f32 = 0.55;
/// Peaks pale between these heights.
const SNOW_LINE: [f32; 2] = [3.0, 5.2];

const SHALLOWS: Rgb = rgb(0x62b2c8);
const DEEPS: Rgb = rgb(0x2a6398);
const BEACH: Rgb = rgb(0xcfc293);
const CRUST: Rgb = rgb(0x2e1c1a);
const EMBERS: Rgb = rgb(0xb5330f);
const FIRE: Rgb = rgb(0xff9a2a);

pub fn paint(canvas: &mut Canvas, landscape: &Landscape, view: View) {
    let mut heights_above = vec![0.0; view.side() as usize];
    for (row, pixels) in canvas.rows_mut().enumerate() {
        let y = view.size as f32 - (row as f32 + 0.5) / view.scale;
        let mut height_before = 0.0;
        for (column, (pixel, height_above)) in pixels.iter_mut().zip(&mut heights_above).enumerate() {
            let x = (column as f32 + 0.5) / view.scale;
            let (east, north) = (smooth(x * 0.8, y * 0.8, 1), smooth(x * 0.8, y * 0.8, 2));
            let (bent_x, bent_y) = (x + WARP * east, y + WARP * north);
            let grain = smooth(x * 2.3, y * 2.3, 3);
            let mut colour = lowland(&landscape.sample(bent_x, bent_y), grain, east);
            let (stone, depth) = landscape.mountain(bent_x, bent_y);
            let mut height = 0.0;
            if depth > MOUNTAIN_FOOT {
                height = mountain_height(bent_x + 1.0, bent_y + 1.0, depth - MOUNTAIN_FOOT);
                let at_edge = row == 0 || column == 0;
                let rise =
                    if at_edge { 0.0 } else { (2.0 * height - height_before - *height_above) * view.scale };
                let face = if landscape.underground {
                    cave_rock(stone, height, rise)
                } else {
                    peak(colour, stone, height + 0.3 * grain, rise)
                };
                colour = colour.mix(face, ease(MOUNTAIN_FOOT, MOUNTAIN_FOOT + 0.25, depth));
            }
            (height_before, *height_above) = (height, height);
            let [red, green, blue] = colour.bytes();
            *pixel = [red, green, blue, 255];
        }
    }
}

/// `grain` is fine noise and `swell` coarser.
#[inline]
fn lowland(sample: &Sample, grain: f32, swell: f32) -> Rgb {
    let mut colour = sample.ground;
    if sample.road > ROAD_EDGE - 0.2 {
        let verge = ease(ROAD_EDGE - 0.2, ROAD_EDGE - 0.04, sample.road);
        colour = colour
            .lit(1.0 - 0.16 * verge)
            .mix(sample.road_colour, ease(ROAD_EDGE - 0.04, ROAD_EDGE + 0.06, sample.road));
    }
    colour = colour.lit(sample.light * (1.0 + GRAIN * grain));
    if sample.water > 0.2 {
        let water = SHALLOWS.mix(DEEPS, ease(-0.3, 4.0, sample.offshore)).lit(1.0 + 0.025 * grain);
        let foam = 0.35 * ease(SHORE + 0.2, SHORE, sample.water);
        colour = colour.mix(BEACH, 0.5 * ease(0.2, SHORE, sample.water));
        colour = colour.mix(water.mix(WHITE, foam), ease(SHORE - 0.04, SHORE + 0.04, sample.water));
    }
    if sample.lava > 0.1 {
        // It glows in veins, where the noise passes through zero.
        let heat = ease(0.45, 0.0, (swell + 0.25 * grain).abs()) * ease(0.5, 0.9, sample.lava);
        colour = colour.mix(CRUST, ease(0.1, 0.4, sample.lava));
        colour = colour.mix(EMBERS.mix(FIRE, heat), ease(0.42, 0.58, sample.lava));
    }
    colour
}

/// In tiles, for a place so many tiles inside a mountain.
fn mountain_height(x: f32, y: f32, depth: f32) -> f32 {
    let ridges = crags(x / 4.2, y / 4.2, 4) + 0.3 * crags(x / 1.5, y / 1.5, 5);
    0.5 * depth + 2.6 * ridges * ease(0.0, 1.8, depth)
}

/// `rise` is the slope away from the sun: positive where the face is lit.
fn sunlight(rise: f32) -> f32 {
    1.0 + MOUNTAIN_RELIEF * rise / (1.0 + 0.8 * rise.abs())
}

fn peak(foot: Rgb, stone: Rgb, height: f32, rise: f32) -> Rgb {
    let [low, high] = SNOW_LINE;
    let slope =
        foot.mix(stone, 0.55 + 0.45 * ease(0.0, 1.5, height)).lit(0.72 + 0.28 * ease(0.0, 1.0, height));
    slope.mix(stone.lit(1.25).mix(WHITE, 0.28), 0.8 * ease(low, high, height)).lit(0.92 * sunlight(rise))
}

/// Solid rock fades into the dark, so that the caves stand out.
fn cave_rock(stone: Rgb, height: f32, rise: f32) -> Rgb {
    let gloom = ease(0.3, 3.2, height);
    stone.lit(sunlight(rise * (1.0 - 0.75 * gloom)) * (1.05 - 0.5 * gloom))
}
