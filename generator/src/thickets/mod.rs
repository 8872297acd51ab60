//! Forests, hills and rock inside the zones. They grow from the likeliest tile down, never cut off open
//! ground, and stop when twin cells have the same number of open tiles left.

mod grower;

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;

use self::grower::Grower;
use crate::blueprint::Blueprint;
use crate::geometry::{LATTICE, Plane, Spot, Tilemap, Use, noise, sift};
use crate::placement::Peers;
use crate::worksite::Worksite;

/// Tiles in no block of rock are overgrown after all that are in one.
const OFF_THE_LATTICE: f32 = 20.0;
/// So many closed tiles in a block give it the walls' whole pull.
const BESIDE_A_WALL: usize = 12;
/// Growth is compared in steps this fine.
const GROWTH_STEPS: f32 = 4096.0;
/// The share of a cell that stays open however small it is, or however much larger its twins are.
const MOST_OPEN: f64 = 0.9;
pub const CLUMP_RADIUS: f64 = 8.0;
const CLUMP_EDGE_RADIUS: f64 = 4.0;
const CLUMP_ROUGHNESS: f32 = 0.22;
const WALL_PULL: f32 = 0.85;
/// In thirds of a tile.
const WALL_PULL_REACH: f32 = 13.0;
/// In thirds of a tile from anything that is not free ground.
const MIDDLE_OF_A_PLAIN: f64 = 18.0;
const ROCK_WALL_PULL: f32 = 2.0;

/// How readily each tile is overgrown: in clumps, and along the walls.
pub fn growth(blueprint: &Blueprint, clearance: &[u8]) -> Vec<f32> {
    let mut growth = Vec::with_capacity(clearance.len());
    for plane in &blueprint.planes {
        let mut dice = blueprint.seeds.dice("thickets", plane.floor.into());
        let [clumps, edges] = [CLUMP_RADIUS, CLUMP_EDGE_RADIUS].map(|radius| {
            noise::hills(
                &blueprint.land_plane(plane.floor),
                blueprint.size(),
                radius * blueprint.sparseness,
                &mut dice,
            )
        });
        let roughness = CLUMP_ROUGHNESS / blueprint.sparseness as f32;
        let near_wall = clearance[growth.len()..]
            .iter()
            .map(|&thirds| (1.0 - f32::from(thirds) / WALL_PULL_REACH).max(0.0));
        growth.extend(
            clumps
                .iter()
                .zip(edges)
                .zip(near_wall)
                .map(|((clump, edge), near)| clump + roughness * edge + WALL_PULL * near),
        );
    }
    growth
}

/// Overgrows each cell down to its open share, then plants a copse in the middle of each plain that is left.
pub fn grow(blueprint: &Blueprint, work: &mut Worksite, mut growth: Vec<f32>) {
    let tilemap = &work.tilemap;
    let mut may_close: Vec<bool> = tilemap.uses().iter().map(|&it| it == Use::Open).collect();
    for spot in (0..may_close.len()).filter(|&spot| tilemap.uses()[spot] == Use::Kept) {
        tilemap.around(spot).into_iter().for_each(|verge| may_close[verge] = false);
    }
    if let Some(caves) = blueprint.planes.get(1) {
        snap_to_lattice(caves, tilemap, &may_close, &mut growth);
    }
    for tiles in &mut work.interiors {
        tiles.sort_by_cached_key(|&spot| (growth[spot] * -GROWTH_STEPS) as i32);
    }
    let copies = blueprint.copies_tiles();
    overgrow(blueprint, work, copies, may_close.clone(), |counts, floor| {
        let mean = counts.iter().sum::<isize>() as f64 / counts.len() as f64;
        let least = counts.iter().copied().min().unwrap_or(0) as f64;
        let kept = (mean * open_share(mean, floor)).min(least * MOST_OPEN);
        (kept + blueprint.clearing * (least - kept)) as isize
    });
    let clearance = work.tilemap.thirds_from(|it| !it.is_free());
    let middle = (MIDDLE_OF_A_PLAIN / (1.0 - blueprint.clearing)) as u8;
    may_close.iter_mut().zip(clearance).for_each(|(may, thirds)| *may &= thirds >= middle);
    overgrow(blueprint, work, copies, may_close, |_, _| 0);
}

/// Twins that are no exact copies lose different ground to their objects. This overgrows the difference.
pub fn even_out(blueprint: &Blueprint, work: &mut Worksite) {
    let are_copies = blueprint.copies_tiles() && !blueprint.has_own_places();
    if (!are_copies || !Peers::of(blueprint).are_even) && blueprint.settings.fairness > Fairness::None {
        let tilemap = &work.tilemap;
        let may_close = tilemap
            .uses()
            .iter()
            .zip(&tilemap.reserved)
            .map(|(&it, &reserved)| it == Use::Open && !reserved)
            .collect();
        overgrow(blueprint, work, false, may_close, |counts, _| counts.iter().copied().min().unwrap_or(0));
    }
}

/// `kept` is given the open tiles of a family's cells and its floor, and says how many each keeps.
fn overgrow(
    blueprint: &Blueprint,
    work: &mut Worksite,
    copies: bool,
    may_close: Vec<bool>,
    kept: impl Fn(&[isize], u8) -> isize,
) {
    let mut quotas = vec![0; work.interiors.len()];
    for (&cell, &it) in work.tilemap.cells.iter().zip(work.tilemap.uses()) {
        quotas[usize::from(cell)] +=
            isize::from(matches!(it, Use::Open | Use::Kept | Use::Aside | Use::Door));
    }
    for (family, counts) in quotas.chunks_mut(blueprint.cells_in_a_family()).enumerate() {
        let zone = blueprint.zone_of(family);
        let kept = kept(counts, zone.floor);
        counts.iter_mut().for_each(|count| *count = if zone.is_sea { 0 } else { *count - kept });
    }
    let mut grower = Grower::new(blueprint, work, copies, may_close, quotas);
    // The cells take turns, so that those of one zone grow at one pace.
    let leads: Vec<&Vec<Spot>> =
        work.interiors.iter().step_by(if copies { blueprint.plan.symmetry.order() } else { 1 }).collect();
    for turn in 0..leads.iter().map(|tiles| tiles.len()).max().unwrap_or(0) {
        for &spot in leads.iter().filter_map(|tiles| tiles.get(turn)) {
            grower.spread(&mut work.tilemap, spot);
        }
    }
    let tilemap = &work.tilemap;
    work.interiors.iter_mut().for_each(|tiles| sift(tiles, |spot| tilemap.uses()[spot].is_free()));
}

/// Underground a wall is rock if it covers the 6 x 6 tiles round a corner of the lattice, so each tile
/// takes the growth of the likeliest such block that it lies in.
fn snap_to_lattice(plane: &Plane, tilemap: &Tilemap, may_close: &[bool], growth: &mut [f32]) {
    let square = |x: usize, y: usize, reach: usize| {
        let span = move |at: usize| at.saturating_sub(reach)..(at + reach).min(plane.side);
        span(y)
            .flat_map(move |y| span(x).map(move |x| tilemap.spot(Tile::new(x as i32, y as i32, plane.floor))))
    };
    let mut snapped: Vec<f32> =
        growth.iter().map(|growth| growth - 2.0 * ROCK_WALL_PULL - OFF_THE_LATTICE).collect();
    let corners = (0..=plane.side).step_by(LATTICE);
    for (x, y) in corners.clone().flat_map(|y| corners.clone().map(move |x| (x, y))) {
        let block = square(x, y, LATTICE);
        if block.clone().all(|spot| may_close[spot] || tilemap.uses()[spot].is_closed()) {
            let walls = block.clone().filter(|&spot| tilemap.uses()[spot].is_closed()).count();
            let own = square(x, y, 1).map(|spot| growth[spot]).fold(f32::MIN, f32::max);
            let likelihood = own + ROCK_WALL_PULL * (walls.min(BESIDE_A_WALL) as f32 / BESIDE_A_WALL as f32);
            block.for_each(|spot| snapped[spot] = snapped[spot].max(likelihood));
        }
    }
    let floor = tilemap.spots(plane.floor);
    growth[floor.clone()].copy_from_slice(&snapped[floor]);
}

/// The share of a cell that stays open before it is stocked. Small cells keep more.
fn open_share(tiles: f64, floor: u8) -> f64 {
    let roomy = if floor == 0 { 0.72 } else { 0.58 };
    (roomy + (700.0 - tiles).max(0.0) / 2500.0).min(MOST_OPEN)
}
