//! Smooth noise that has the floor's symmetry.
//!
//! It is a sum of round humps, each stamped once for every twin, so it has no seams between shares. The
//! sums are exact, which makes twin tiles equal to the last bit where the grid turns exactly.

use std::f64::consts::{PI, TAU};

use crate::dice::Dice;
use crate::geometry::{Plane, Point};

/// How many humps lie over a tile, on average.
const OVERLAP: f64 = 4.5;
/// The height that gives the sum a standard deviation of about 1.
const HEIGHT: f64 = 1.05;
/// Places and heights are multiples of these, so that their sums are exact in any order.
const PLACE_STEP: f32 = 0.25;
const HEIGHT_STEP: f32 = 1.0 / 256.0;

/// A value for each tile of a floor, row by row, with a standard deviation of about 1.
pub fn hills(plane: &Plane, size: usize, radius: f64, dice: &mut Dice) -> Vec<f32> {
    let mut sums = vec![0.0; size * size];
    for place in places(plane, radius, dice) {
        let height = dice.between(0.6, 1.35) * if dice.chance(0.5) { HEIGHT } else { -HEIGHT };
        for motion in plane.symmetry.motions() {
            add_hump(&mut sums, size, plane, (plane.carry(place, motion), radius), height);
        }
    }
    sums
}

/// The x and y of a push for each tile. Twin tiles get the same push, turned.
pub fn currents(plane: &Plane, size: usize, radius: f64, dice: &mut Dice) -> [Vec<f32>; 2] {
    let (mut east, mut north) = (vec![0.0; size * size], vec![0.0; size * size]);
    for place in places(plane, radius, dice) {
        let push = Point::polar(1.4 * HEIGHT, dice.between(0.0, TAU));
        for motion in plane.symmetry.motions() {
            let (hump, push) = ((plane.carry(place, motion), radius), plane.carry(push, motion));
            add_hump(&mut east, size, plane, hump, push.x);
            add_hump(&mut north, size, plane, hump, push.y);
        }
    }
    [east, north]
}

fn places(plane: &Plane, radius: f64, dice: &mut Dice) -> Vec<Point> {
    let half = plane.side as f64 / 2.0 + radius;
    // Only a square that turns onto itself is covered evenly by the twins of places drawn within it.
    let round = !4_usize.is_multiple_of(plane.symmetry.turns);
    let half = if round { half * 1.42 } else { half };
    let count = OVERLAP * 4.0 * half * half / (PI * radius * radius) / plane.symmetry.order() as f64;
    (0..count as usize)
        .map(|_| Point::new(dice.between(-half, half), dice.between(-half, half)))
        .filter(|place| !round || place.length() <= half)
        .collect()
}

fn add_hump(sums: &mut [f32], size: usize, plane: &Plane, (centre, radius): (Point, f64), height: f64) {
    let origin = (plane.side as f32 - 1.0) / 2.0;
    let [centre_x, centre_y] = [centre.x, centre.y].map(|at| to_step(at as f32, PLACE_STEP) + origin);
    let (radius, height) = (to_step(radius as f32, PLACE_STEP), height as f32);
    let steepness = height / (radius * radius * radius * radius);
    let span =
        |centre: f32| ((centre - radius) as usize).min(size)..((centre + radius + 1.0) as usize).min(size);
    let columns = span(centre_x);
    let runs: Vec<f32> = columns.clone().map(|x| (x as f32 - centre_x) * (x as f32 - centre_x)).collect();
    for y in span(centre_y) {
        let room = radius * radius - (y as f32 - centre_y) * (y as f32 - centre_y);
        for (sum, run) in sums[y * size..][columns.clone()].iter_mut().zip(&runs) {
            let nearness = if room > *run { room - run } else { 0.0 };
            *sum += to_step(nearness * nearness * steepness, HEIGHT_STEP);
        }
    }
}

/// Rounds to a multiple of `step`, a power of two, by adding a number so large that finer bits are lost.
fn to_step(value: f32, step: f32) -> f32 {
    let large = step * 1.5 / f32::EPSILON;
    value + large - large
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::Tile;
    use h5rmg_templates::plan::{Motion, Symmetry};

    use super::*;
    use crate::dice::Seeds;

    #[test]
    fn a_quarter_turn_changes_nothing() {
        let plane = Plane::new(Symmetry { turns: 4, reflects: false }, 72, 0);
        let noise = hills(&plane, 72, 7.0, &mut Seeds { seed: 1, attempt: 0 }.dice("test", 0));
        assert!(noise.iter().any(|value| value.abs() > 1.0));
        for (at, value) in noise.iter().enumerate() {
            let copy = plane.carry_tile(Tile::new(at as i32 % 72, at as i32 / 72, 0), Motion(1));
            assert_eq!(*value, noise[(copy.y * 72 + copy.x) as usize]);
        }
    }
}
