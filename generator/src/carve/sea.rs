//! Lets the sea in: round the lands, and between the pieces of land that no passage joins.

use h5rmg_mechanics::Tile;
use h5rmg_templates::plan::STRAIT;

use crate::blueprint::Blueprint;
use crate::geometry::{Plane, Point, noise, thirds_from};

/// However far a cape reaches, a boat can pass it.
const NARROWEST_OFFING: f64 = 4.0;
/// Against the offing: the size of the bays, and their depth.
const BAY_RADIUS: f64 = 2.3;
const BAY_DEPTH: f64 = 0.42;
const COVE_RADIUS: f64 = 6.5;
const COVE_DEPTH: f64 = 1.0;
/// A square's corners are rounded by this part of its half width.
const CORNER: f64 = 0.45;
/// No point of land is sharper than this, in thirds of a tile.
const BLUNTNESS: u8 = 10;
/// Where a disc leaves the corners to the sea, the noise above this level is an islet that nobody can land on.
const ISLET_RADIUS: f64 = 9.0;
const ISLET_LEVEL: f32 = 0.45;

pub fn flood(blueprint: &Blueprint, plane: &Plane, labels: &mut [u16]) {
    let size = blueprint.size();
    let mut dice = blueprint.seeds.dice("sea", 0);
    let bays = noise::hills(plane, size, BAY_RADIUS * plane.offing, &mut dice);
    let coves = noise::hills(&blueprint.land_plane(0), size, COVE_RADIUS, &mut dice);
    let islets = plane.disc.map(|_| noise::hills(&plane.unshared(), size, ISLET_RADIUS, &mut dice));
    let from_strait = from_other_land(blueprint, labels);
    let place = |at: usize| plane.point(Tile::new((at % size) as i32, (at / size) as i32, 0));
    let is_in_a_corner = |point: Point| plane.disc.is_some() && point.length() > plane.half_width() + 2.0;
    let is_water = |at: usize| {
        let point = place(at);
        let from_rim = plane.half_width() - point.x.abs().max(point.y.abs());
        if let Some(islets) = islets.as_ref().filter(|_| is_in_a_corner(point)) {
            return from_rim < NARROWEST_OFFING || islets[at] < ISLET_LEVEL;
        }
        let (bay, cove) = (f64::from(bays[at]), COVE_DEPTH * f64::from(coves[at]));
        let offing = (plane.offing * (1.0 + BAY_DEPTH * bay) + cove).max(NARROWEST_OFFING);
        let strait = STRAIT - 0.5 + (bay + cove + 0.3).max(0.0);
        inland(plane, point) < offing || f64::from(from_strait[at]) / 3.0 < strait
    };
    let from_water = thirds_from(size, (0..labels.len()).map(is_water));
    let from_heartland = thirds_from(size, from_water.iter().map(|&thirds| thirds > BLUNTNESS));
    for (at, label) in labels.iter_mut().enumerate() {
        if from_water[at] == 0 || from_heartland[at] > BLUNTNESS {
            *label = blueprint.sea_beside(usize::from(*label)).map_or(*label, |sea| sea as u16);
        } else if is_in_a_corner(place(at)) {
            // An islet must not outdo the isle in whose cell it lies, since only a cell's largest piece is kept.
            *label = blueprint.index(blueprint.plan.starts[0]) as u16;
        }
    }
}

/// How far a point lies inside the disc or the rounded square that touches the rim.
fn inland(plane: &Plane, point: Point) -> f64 {
    let corner = plane.half_width() * if plane.disc.is_some() { 1.0 } else { CORNER };
    let [x, y] = [point.x, point.y].map(|it| it.abs() - (plane.half_width() - corner));
    corner - Point::new(x.max(0.0), y.max(0.0)).length() - x.max(y).min(0.0)
}

/// For each tile, the distance to a border between two pieces of land, in thirds of a tile.
fn from_other_land(blueprint: &Blueprint, labels: &[u16]) -> Vec<u8> {
    let size = blueprint.size();
    let mut is_border = vec![false; labels.len()];
    for at in 0..labels.len() {
        for next in [at + 1, at + size]
            .into_iter()
            .filter(|&next| next < labels.len() && (next != at + 1 || next % size > 0))
        {
            let land = |at: usize| blueprint.landmass(labels[at].into());
            if labels[at] != labels[next] && land(at) != land(next) {
                (is_border[at], is_border[next]) = (true, true);
            }
        }
    }
    thirds_from(size, is_border.into_iter())
}
