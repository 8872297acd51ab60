//! Gives each tile its ground, and the price of a step on it.

use h5rmg_mechanics::settings::Terrain;

use crate::blueprint::Blueprint;
use crate::geometry::{Spot, distance, noise};
use crate::worksite::Worksite;

/// Above this share of the surface in one family of zones, their outskirts get another ground, down to the second.
const MOST_OF_ONE_GROUND: f64 = 0.55;
const WITH_OUTSKIRTS: f64 = 0.48;
/// The size of the bends in the outskirts' edge, and their depth, in tiles.
const EDGE_RADIUS: f64 = 11.0;
const EDGE_DEPTH: f32 = 3.0;

pub fn spread(blueprint: &Blueprint, work: &mut Worksite) {
    work.tilemap.terrains =
        work.tilemap.cells.iter().map(|&cell| blueprint.terrains[usize::from(cell)]).collect();
    for (family, look) in blueprint.looks.iter().enumerate() {
        look.outskirts.into_iter().for_each(|terrain| paint_outskirts(blueprint, work, family, terrain));
    }
    // Any ground that a player starts on is measured as if it slowed nobody.
    let is_home = |terrain| {
        blueprint.plan.starts.iter().any(|&start| blueprint.terrains[blueprint.index(start)] == terrain)
    };
    let step =
        |&terrain: &Terrain| if is_home(terrain) { Terrain::Grass } else { terrain }.step_cost().0 as u8;
    let steps: Vec<u8> = Terrain::ALL.iter().map(step).collect();
    work.tilemap.ground_steps =
        work.tilemap.terrains.iter().map(|&terrain| steps[terrain as usize]).collect();
}

/// Where a family is most of the map, paints the tiles of each cell that lie farthest from its town, or else patches.
fn paint_outskirts(blueprint: &Blueprint, work: &mut Worksite, family: usize, terrain: Terrain) {
    let (tilemap, count) = (&mut work.tilemap, blueprint.cells_in_a_family());
    let cells = family * count..(family + 1) * count;
    let tiles_of =
        |cell: usize| work.interiors[cell].iter().filter(|&&spot| spot < blueprint.size().pow(2)).count();
    let all: usize = (0..work.interiors.len()).filter(|&cell| !blueprint.is_sea(cell)).map(tiles_of).sum();
    let share = cells.clone().map(tiles_of).sum::<usize>() as f64 / all as f64;
    if share <= MOST_OF_ONE_GROUND {
        return;
    }
    let bends = noise::hills(
        &blueprint.land_plane(0),
        blueprint.size(),
        EDGE_RADIUS,
        &mut blueprint.seeds.dice("outskirts", 0),
    );
    for cell in cells {
        let town = work.towns[cell].first().map(|town| town.middle);
        let farness = |spot: Spot| {
            town.map_or(0.0, |town| distance(town, tilemap.tile(spot))) as f32 + EDGE_DEPTH * bends[spot]
        };
        let is_own = |&spot: &Spot| tilemap.cell(spot) == cell;
        let tiles: Vec<(Spot, f32)> =
            tilemap.spots(0).filter(is_own).map(|spot| (spot, farness(spot))).collect();
        let mut sorted: Vec<f32> =
            tiles.iter().filter(|it| !tilemap.uses()[it.0].is_closed()).map(|it| it.1).collect();
        sorted.sort_by(f32::total_cmp);
        let Some(&limit) = sorted.get((sorted.len() as f64 * WITH_OUTSKIRTS / share) as usize) else {
            continue;
        };
        tiles
            .into_iter()
            .filter(|&(_, farness)| farness > limit)
            .for_each(|(spot, _)| tilemap.terrains[spot] = terrain);
    }
}
