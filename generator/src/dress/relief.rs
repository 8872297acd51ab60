//! The surface's heights, which are looks only: rolling land, raised under mountains, level under
//! buildings and lakes.

use h5rmg_mechanics::catalogue::Entry;
use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::{Grid, Offset};

use super::coast::CLIFF_HEIGHT;
use super::{Countryside, Cover};

/// Heights are worked out in whole numbers of this part of a unit, so that twins get the same.
const FINENESS: f32 = 1024.0;
/// They are written in coarser steps, which compress well.
const STEPS: i32 = 16;
const SMOOTHING_PASSES: usize = 3;
const LAKE_DEPTH: f32 = 0.9;
const GROUND_HEIGHT: f32 = 5.0;
const HILL_RADIUS: f64 = 19.0;
const HILL_HEIGHT: f32 = 0.95;
/// Between these distances from the sea, in thirds of a tile, the land rises from the cliffs to its own height.
const COASTAL_PLAIN: std::ops::Range<u8> = 15..45;
/// For each tile from the foot.
const MOUNTAIN_RISE: f32 = 0.7;
const FOREST_RISE: f32 = 0.15;

pub fn heights(landscape: &mut Countryside, buildings: &[Object]) -> Grid<f32> {
    let side = landscape.size + 1;
    let rolling = landscape.noise(HILL_RADIUS);
    let tile_height = |at: usize| {
        let depth = f32::from(landscape.depths[at].min(15)) / 3.0;
        let rise = match landscape.covers[at] {
            Cover::Mountain => MOUNTAIN_RISE * depth,
            Cover::Trees | Cover::Scrub => FOREST_RISE * depth,
            Cover::Lake => -LAKE_DEPTH,
            Cover::Bare | Cover::Rock | Cover::Sea | Cover::Cliff => 0.0,
        };
        let height = GROUND_HEIGHT + HILL_HEIGHT * rolling[at].clamp(-2.5, 2.5) + rise;
        let lowering =
            f32::from(COASTAL_PLAIN.end.saturating_sub(landscape.inland[at])) / COASTAL_PLAIN.len() as f32;
        ((height + lowering.min(1.0) * (CLIFF_HEIGHT - height)) * FINENESS) as i32
    };
    let tiles: Vec<i32> = (0..rolling.len()).map(tile_height).collect();
    let mut corners = Grid::from_fn(side, |x, y| {
        landscape.tiles_at_corner(x, y).map(|at| tiles[at]).iter().sum::<i32>() / 4
    });

    let terraces = terraces(landscape, buildings);
    let levels: Vec<i32> = (terraces.iter())
        .map(|terrace| {
            terrace.iter().map(|&at| i64::from(corners.values()[at])).sum::<i64>() / terrace.len() as i64
        })
        .map(|mean| mean as i32)
        .collect();
    for pass in 0..=SMOOTHING_PASSES {
        if pass > 0 {
            corners = smoothed(&corners);
        }
        for (terrace, &level) in terraces.iter().zip(&levels) {
            terrace.iter().for_each(|&at| corners.values_mut()[at] = level);
        }
    }
    Grid::from_fn(side, |x, y| (corners[(x, y)] * STEPS / FINENESS as i32) as f32 / STEPS as f32)
}

/// The groups of corners that must each be level.
fn terraces(landscape: &Countryside, buildings: &[Object]) -> Vec<Vec<usize>> {
    let (size, side) = (landscape.size, landscape.size + 1);
    let mut is_level = vec![false; side * side];
    let mut level =
        |at: usize| [0, 1, side, side + 1].iter().for_each(|corner| is_level[at + at / size + corner] = true);
    (0..size * size).filter(|&at| landscape.covers[at] == Cover::Lake).for_each(&mut level);
    for object in buildings.iter().filter(|object| object.tile.floor == 0) {
        let Some(Entry::Object(kind)) = landscape.blueprint.catalogue.entry(&object.href) else { continue };
        let all = || kind.blocked.iter().chain(&kind.active).chain(&kind.hole);
        let span =
            |of: fn(&Offset) -> i32| all().map(of).min().unwrap_or(0)..=all().map(of).max().unwrap_or(0);
        let whole_box = span(|it| it.y).flat_map(|y| span(|it| it.x).map(move |x| Offset::new(x, y)));
        let tiles = whole_box.filter_map(|offset| landscape.find(object.tile + offset.turned(object.facing)));
        tiles.filter(|_| !kind.category.is_pickup()).for_each(&mut level);
    }

    let mut terraces = Vec::new();
    for start in 0..is_level.len() {
        if std::mem::take(&mut is_level[start]) {
            let (mut terrace, mut next) = (vec![start], 0);
            while let Some(&at) = terrace.get(next) {
                let beside = [
                    (at % side > 0).then(|| at - 1),
                    (at % side < size).then_some(at + 1),
                    at.checked_sub(side),
                    Some(at + side),
                ];
                terrace.extend(
                    beside
                        .into_iter()
                        .flatten()
                        .filter(|&near| is_level.get_mut(near).is_some_and(std::mem::take)),
                );
                next += 1;
            }
            terraces.push(terrace);
        }
    }
    terraces
}

fn smoothed(corners: &Grid<i32>) -> Grid<i32> {
    let (side, mut smooth) = (corners.side(), corners.clone());
    let rows: Vec<&[i32]> = corners.values().chunks(side).collect();
    for (out, rows) in smooth.values_mut().chunks_mut(side).skip(1).zip(rows.windows(3)) {
        let columns = rows[1].windows(3).zip(&rows[0][1..]).zip(&rows[2][1..]);
        for (out, ((row, south), north)) in out[1..].iter_mut().zip(columns) {
            *out = (row[0] + row[1] + row[2] + south + north) / 5;
        }
    }
    smooth
}
