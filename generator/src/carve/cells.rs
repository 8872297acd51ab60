//! Which cell each tile belongs to: the layout's straight borders, seen through a rippled glass.

use h5rmg_mechanics::Tile;

use crate::blueprint::Blueprint;
use crate::cells::cells;
use crate::embed::Site;
use crate::geometry::{Plane, Point, noise};

/// Tiles are labelled in squares of this side, against only the sites that could win there.
const BLOCK: usize = 8;
/// As a share of a cell's width.
const BEND_RADIUS: f64 = 0.62;
const FRAY_RADIUS: f64 = 6.5;
const FRAY: f32 = 0.85;
/// Where twins have borders of their own: the weights of the bends that they share, and of the others.
const SHARED_BEND: f32 = 0.7;
const OWN_BEND: f32 = 0.65;
const OWN_BEND_RADIUS: f64 = 0.5;
/// In radians.
const LEAN_TO_A_CORNER: f64 = 0.13;
const LEAN_TO_A_COAST: f64 = 0.09;
/// As shares of the square's half width.
const LEAN_FROM: f64 = 0.68;
const LEAN_OVER: f64 = 0.4;

/// The index of each tile's cell, for one floor.
pub fn label(blueprint: &Blueprint, plane: &Plane) -> Vec<u16> {
    let sites: Vec<(u16, Site)> = cells(&blueprint.plan)
        .filter(|cell| {
            blueprint.plan.zones[cell.orbit].floor == plane.floor
                && !blueprint.is_nested(cell.orbit)
                && !blueprint.plan.zones[cell.orbit].is_sea
        })
        .map(|cell| {
            let site = blueprint.sites[cell.orbit];
            (blueprint.index(cell) as u16, Site { at: plane.carry(site.at, cell.share.motion()), ..site })
        })
        .collect();
    let size = blueprint.size();
    let [east, north] = ripples(blueprint, plane, (plane.area() / sites.len().max(1) as f64).sqrt());
    let power = |site: &Site, point: Point| (point - site.at).dot(point - site.at) - site.weight;

    let mut labels = vec![0; size * size];
    let (mut block, mut rivals) = (Vec::new(), Vec::new());
    for (left, bottom) in (0..size).step_by(BLOCK).flat_map(|y| (0..size).step_by(BLOCK).map(move |x| (x, y)))
    {
        block.clear();
        for y in bottom..size.min(bottom + BLOCK) {
            block.extend((left..size.min(left + BLOCK)).map(|x| {
                let (at, tile) = (y * size + x, Tile::new(x as i32, y as i32, plane.floor));
                (at, plane.point(tile) + Point::new(east[at].into(), north[at].into()))
            }));
        }
        let middle = block[block.len() / 2 + BLOCK / 2 - 1].1;
        let reach =
            block.iter().map(|&(_, point)| (point - middle).dot(point - middle)).fold(0.0, f64::max).sqrt();
        let nearest = |sites: &[(u16, Site)], point: Point| {
            let powers = sites.iter().map(|entry| (power(&entry.1, point), *entry));
            powers.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
        };
        let (least, (_, favourite)) = nearest(&sites, middle);
        rivals.clear();
        rivals.extend(sites.iter().filter(|(_, site)| {
            power(site, middle) - least <= 2.0 * reach * (site.at - favourite.at).length() + 1e-6
        }));
        for &(at, point) in &block {
            labels[at] = if let [(only, _)] = rivals[..] { only } else { nearest(&rivals, point).1.0 };
        }
    }
    if plane.offing > 0.0 {
        super::sea::flood(blueprint, plane, &mut labels);
    }
    for nest in &blueprint.nests {
        super::rings::cut(blueprint, plane, nest, &mut labels);
    }
    labels
}

/// How far each tile is pushed: long bends that suit the cells' width, and small frays.
fn ripples(blueprint: &Blueprint, plane: &Plane, cell_width: f64) -> [Vec<f32>; 2] {
    let mut dice = blueprint.seeds.dice("borders", plane.floor.into());
    let bend = border_bend(cell_width, blueprint.seeds.attempt) as f32;
    let mut bends = noise::currents(plane, blueprint.size(), BEND_RADIUS * cell_width, &mut dice);
    let frays = noise::currents(plane, blueprint.size(), FRAY_RADIUS, &mut dice);
    for (bends, frays) in bends.iter_mut().zip(frays) {
        for (push, fray) in bends.iter_mut().zip(frays) {
            *push = *push * bend + fray * FRAY;
        }
    }
    if blueprint.has_own_land() {
        let own =
            noise::currents(&plane.unshared(), blueprint.size(), OWN_BEND_RADIUS * cell_width, &mut dice);
        for (bends, own) in bends.iter_mut().zip(own) {
            bends
                .iter_mut()
                .zip(own)
                .for_each(|(push, own)| *push = SHARED_BEND * *push + OWN_BEND * bend * own);
        }
    }
    if plane.floor == 0 && plane.disc.is_some() && plane.offing == 0.0 {
        share_the_corners(plane, blueprint.size(), &mut bends);
    }
    bends
}

/// Towards the rim, leans the borders to the corners, so that a zone by a straight edge gets part of one.
fn share_the_corners(plane: &Plane, size: usize, [east, north]: &mut [Vec<f32>; 2]) {
    let most = if plane.coast.is_some() { LEAN_TO_A_COAST } else { LEAN_TO_A_CORNER };
    for at in 0..size * size {
        let Point { x, y } = plane.point(Tile::new((at % size) as i32, (at / size) as i32, 0));
        let squared = x * x + y * y;
        let out = ((squared.sqrt() / plane.half_width() - LEAN_FROM) / LEAN_OVER).clamp(0.0, 1.0);
        let sine_of_four_times = 4.0 * x * y * (x * x - y * y) / (squared * squared);
        let angle = -most * sine_of_four_times * out * out * (3.0 - 2.0 * out);
        east[at] -= (angle * y) as f32;
        north[at] += (angle * x) as f32;
    }
}

/// How far borders bend. Less in narrow cells, and when attempts keep failing.
fn border_bend(cell_width: f64, attempt: u32) -> f64 {
    0.125 * (cell_width - 12.0).max(4.0) / (1.0 + 0.1 * f64::from(attempt))
}
