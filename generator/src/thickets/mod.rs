//! Forests, hills and rock inside the zones. They grow from the likeliest tile down, never cut off open
//! ground, and stop when twin cells have the same number of open tiles left.

mod grower;

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;

use self::grower::Grower;
use crate::brief::Brief;
use crate::draft::Draft;
use crate::frame::{Frame, LATTICE};
use crate::land::{Land, Spot, Use};
use crate::{noise, tuning};

/// Tiles in no block of rock are overgrown after all that are in one.
const OFF_THE_LATTICE: f32 = 20.0;
/// So many closed tiles in a block give it the walls' whole pull.
const BESIDE_A_WALL: usize = 12;
/// Growth is compared in steps this fine.
const GROWTH_STEPS: f32 = 4096.0;

/// How readily each tile is overgrown: in clumps, and along the walls.
pub fn growth(brief: &Brief, clearance: &[u8]) -> Vec<f32> {
    let mut growth = Vec::with_capacity(clearance.len());
    for frame in &brief.frames {
        let mut dice = brief.seeds.dice("thickets", frame.floor.into());
        let [clumps, edges] = [tuning::CLUMP_RADIUS, tuning::CLUMP_EDGE_RADIUS]
            .map(|radius| noise::hills(frame, brief.size(), radius * brief.sparseness, &mut dice));
        let roughness = tuning::CLUMP_ROUGHNESS / brief.sparseness as f32;
        let near_wall = clearance[growth.len()..]
            .iter()
            .map(|&thirds| (1.0 - f32::from(thirds) / tuning::WALL_PULL_REACH).max(0.0));
        growth.extend(
            clumps
                .iter()
                .zip(edges)
                .zip(near_wall)
                .map(|((clump, edge), near)| clump + roughness * edge + tuning::WALL_PULL * near),
        );
    }
    growth
}

/// Overgrows each cell down to its open share, then plants a copse in the middle of each plain that is left.
pub fn grow(brief: &Brief, draft: &mut Draft, mut growth: Vec<f32>) {
    let land = &draft.land;
    let mut may_close: Vec<bool> = land.uses().iter().map(|&it| it == Use::Open).collect();
    for spot in (0..may_close.len()).filter(|&spot| land.uses()[spot] == Use::Kept) {
        land.around(spot).into_iter().for_each(|verge| may_close[verge] = false);
    }
    if let Some(caves) = brief.frames.get(1) {
        snap_to_lattice(caves, land, &may_close, &mut growth);
    }
    for tiles in &mut draft.interiors {
        tiles.sort_by_cached_key(|&spot| (growth[spot] * -GROWTH_STEPS) as i32);
    }
    overgrow(brief, draft, may_close.clone(), |counts, floor| {
        let mean = counts.iter().sum::<isize>() as f64 / counts.len() as f64;
        (mean * tuning::open_share(mean, floor)) as isize
    });
    let clearance = draft.land.thirds_from(|it| !it.is_free());
    may_close.iter_mut().zip(clearance).for_each(|(may, thirds)| *may &= thirds >= tuning::MIDDLE_OF_A_PLAIN);
    overgrow(brief, draft, may_close, |_, _| 0);
}

/// Twins that are no exact copies lose different ground to their objects. This overgrows the difference.
pub fn even_out(brief: &Brief, draft: &mut Draft) {
    if !brief.copies_tiles() && brief.settings.fairness > Fairness::None {
        let land = &draft.land;
        let may_close = land
            .uses()
            .iter()
            .zip(&land.reserved)
            .map(|(&it, &reserved)| it == Use::Open && !reserved)
            .collect();
        overgrow(brief, draft, may_close, |counts, _| counts.iter().copied().min().unwrap_or(0));
    }
}

/// `kept` is given the open tiles of an orbit's cells and its floor, and says how many each keeps.
fn overgrow(brief: &Brief, draft: &mut Draft, may_close: Vec<bool>, kept: impl Fn(&[isize], u8) -> isize) {
    let mut quotas = vec![0; draft.interiors.len()];
    for (&cell, &it) in draft.land.cells.iter().zip(draft.land.uses()) {
        quotas[usize::from(cell)] +=
            isize::from(matches!(it, Use::Open | Use::Kept | Use::Aside | Use::Door));
    }
    for (counts, zone) in quotas.chunks_mut(brief.plan.symmetry.order()).zip(&brief.plan.zones) {
        let kept = kept(counts, zone.floor);
        counts.iter_mut().for_each(|count| *count -= kept);
    }
    let mut grower = Grower::new(brief, draft, may_close, quotas);
    // The cells take turns, so that those of one zone grow at one pace.
    let leads: Vec<&Vec<Spot>> = draft
        .interiors
        .iter()
        .step_by(if brief.copies_tiles() { brief.plan.symmetry.order() } else { 1 })
        .collect();
    for turn in 0..leads.iter().map(|tiles| tiles.len()).max().unwrap_or(0) {
        for &spot in leads.iter().filter_map(|tiles| tiles.get(turn)) {
            grower.spread(&mut draft.land, spot);
        }
    }
    let land = &draft.land;
    draft.interiors.iter_mut().for_each(|tiles| tiles.retain(|&spot| land.uses()[spot].is_free()));
}

/// Underground a wall is rock if it covers the 6 x 6 tiles round a corner of the lattice, so each tile
/// takes the growth of the likeliest such block that it lies in.
fn snap_to_lattice(frame: &Frame, land: &Land, may_close: &[bool], growth: &mut [f32]) {
    let square = |x: usize, y: usize, reach: usize| {
        let span = move |at: usize| at.saturating_sub(reach)..(at + reach).min(frame.side);
        span(y).flat_map(move |y| span(x).map(move |x| land.spot(Tile::new(x as i32, y as i32, frame.floor))))
    };
    let mut snapped: Vec<f32> =
        growth.iter().map(|growth| growth - 2.0 * tuning::ROCK_WALL_PULL - OFF_THE_LATTICE).collect();
    let corners = (0..=frame.side).step_by(LATTICE);
    for (x, y) in corners.clone().flat_map(|y| corners.clone().map(move |x| (x, y))) {
        let block = square(x, y, LATTICE);
        if block.clone().all(|spot| may_close[spot] || land.uses()[spot].is_closed()) {
            let walls = block.clone().filter(|&spot| land.uses()[spot].is_closed()).count();
            let own = square(x, y, 1).map(|spot| growth[spot]).fold(f32::MIN, f32::max);
            let likelihood =
                own + tuning::ROCK_WALL_PULL * (walls.min(BESIDE_A_WALL) as f32 / BESIDE_A_WALL as f32);
            block.for_each(|spot| snapped[spot] = snapped[spot].max(likelihood));
        }
    }
    let floor = land.spots(frame.floor);
    growth[floor.clone()].copy_from_slice(&snapped[floor]);
}
