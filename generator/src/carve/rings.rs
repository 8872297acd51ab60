//! Cuts the ground of a nest into rings, each with the area that its size asks for.

use h5rmg_mechanics::Tile;

use crate::blueprint::Blueprint;
use crate::geometry::{Plane, Point, thirds_from};

/// Relabels the tiles of the nest's outermost family. `pushes` ripple the rings as they do other borders.
pub fn cut(blueprint: &Blueprint, plane: &Plane, nest: &[usize], labels: &mut [u16], pushes: [&[f32]; 2]) {
    let (size, per_family) = (blueprint.size(), blueprint.cells_in_a_family());
    let is_inside = |label: u16| usize::from(label) / per_family == nest[0];
    let tiles: Vec<usize> = (0..labels.len()).filter(|&at| is_inside(labels[at])).collect();
    let place = |at: usize| plane.point(Tile::new((at % size) as i32, (at / size) as i32, plane.floor));
    let Some(centre) = Point::mean(tiles.iter().map(|&at| place(at))) else { return };
    let is_edge =
        |at: usize| [at % size, at / size].iter().any(|&it| it < plane.rim || it + plane.rim >= plane.side);
    let depths = thirds_from(size, (0..labels.len()).map(|at| is_edge(at) || !is_inside(labels[at])));
    // 0 at the centre and 1 at the nest's border, whatever its shape.
    let outness = |&at: &usize| {
        let push = Point::new(pushes[0][at].into(), pushes[1][at].into()) * 0.3;
        let radius = (place(at) + push - centre).length();
        radius / (radius + f64::from(depths[at]) / 3.0)
    };
    let outnesses: Vec<f64> = tiles.iter().map(outness).collect();
    let mut sorted = outnesses.clone();
    sorted.sort_by(f64::total_cmp);
    let sizes: Vec<f64> = nest.iter().map(|&family| blueprint.zone_of(family).size).collect();
    for ring in 1..nest.len() {
        let within = sizes[ring..].iter().sum::<f64>() / sizes.iter().sum::<f64>();
        let limit = sorted[(within * (sorted.len() - 1) as f64) as usize];
        for (&at, _) in tiles.iter().zip(&outnesses).filter(|&(_, &outness)| outness < limit) {
            labels[at] = (nest[ring] * per_family + usize::from(labels[at]) % per_family) as u16;
        }
    }
}
