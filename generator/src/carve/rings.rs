//! Cuts the ground of a nest into rings, each with the area that its size asks for.

use h5rmg_mechanics::Tile;

use crate::blueprint::Blueprint;
use crate::geometry::{Plane, thirds_from};

/// A thinner ring would be nothing but its walls and a road. In thirds of a tile.
pub const THINNEST_RING: u8 = 25;

/// Relabels the tiles of the nest's outermost family by their depth in it.
pub fn cut(blueprint: &Blueprint, plane: &Plane, nest: &[usize], labels: &mut [u16]) {
    let (size, per_family) = (blueprint.size(), blueprint.cells_in_a_family());
    let is_inside = |at: usize| {
        let point = plane.point(Tile::new((at % size) as i32, (at / size) as i32, plane.floor));
        let is_on_the_floor = point.x.abs().max(point.y.abs()) < plane.half_width()
            && plane.coast.is_none_or(|coast| point.length() < coast);
        is_on_the_floor && usize::from(labels[at]) / per_family == nest[0]
    };
    let depths = thirds_from(size, (0..labels.len()).map(|at| !is_inside(at)));
    let mut sorted: Vec<u8> = depths.iter().copied().filter(|&depth| depth > 0).collect();
    sorted.sort_unstable();
    let sizes: Vec<f64> = nest.iter().map(|&family| blueprint.zone_of(family).size).collect();
    let mut limit: u8 = 0;
    for ring in 1..nest.len() {
        let outside = sizes[..ring].iter().sum::<f64>() / sizes.iter().sum::<f64>();
        let Some(&by_area) = sorted.get((outside * sorted.len() as f64) as usize) else { return };
        limit = by_area.max(limit.saturating_add(THINNEST_RING));
        for (label, _) in labels.iter_mut().zip(&depths).filter(|&(_, &depth)| depth > limit) {
            *label = (nest[ring] * per_family + usize::from(*label) % per_family) as u16;
        }
    }
}
