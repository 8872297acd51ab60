//! Forests, hills and rock inside the zones. They grow from the likeliest tile down, never cut off open
//! ground, and stop when twin cells have the same number of open tiles left.

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::settings::Fairness;
use petgraph::unionfind::UnionFind;

use crate::brief::Brief;
use crate::draft::Draft;
use crate::frame::{Frame, LATTICE};
use crate::land::{Land, Spot, Use};
use crate::{noise, tuning};

/// The map's first tile, which stands for all walls among the masses.
const WALLS: u32 = 0;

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

/// Overgrows each cell down to its open share.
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
        tiles.sort_by_cached_key(|&spot| (growth[spot] * -4096.0) as i32);
    }
    overgrow(brief, draft, may_close, |counts, floor| {
        let mean = counts.iter().sum::<isize>() as f64 / counts.len() as f64;
        (mean * tuning::open_share(mean, floor)) as isize
    });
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
            if grower.may_close[spot] {
                grower.spread(&mut draft.land, spot);
            }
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
        growth.iter().map(|growth| growth - 2.0 * tuning::ROCK_WALL_PULL - 20.0).collect();
    let corners = (0..=frame.side).step_by(LATTICE);
    for (x, y) in corners.clone().flat_map(|y| corners.clone().map(move |x| (x, y))) {
        let block = square(x, y, LATTICE);
        if block.clone().all(|spot| may_close[spot] || land.uses()[spot].is_closed()) {
            let walls = block.clone().filter(|&spot| land.uses()[spot].is_closed()).count();
            let own = square(x, y, 1).map(|spot| growth[spot]).fold(f32::MIN, f32::max);
            let likelihood = own + tuning::ROCK_WALL_PULL * (walls.min(12) as f32 / 12.0);
            block.for_each(|spot| snapped[spot] = snapped[spot].max(likelihood));
        }
    }
    let floor = land.spots(frame.floor);
    growth[floor.clone()].copy_from_slice(&snapped[floor]);
}

struct Grower<'a> {
    brief: &'a Brief<'a>,
    may_close: Vec<bool>,
    /// Tiles that would have cut the ground in two, and are tried again when a neighbour closes.
    deferred: Vec<bool>,
    /// Where tiles are copied, the one among each tile's twins that stands for them all.
    first_twins: Vec<u32>,
    /// The masses of tiles that are not free. Closing a tile that touches one mass twice would close a loop.
    masses: UnionFind<u32>,
    /// For each cell, how many more tiles are to close.
    quotas: Vec<isize>,
}

impl<'a> Grower<'a> {
    fn new(brief: &'a Brief<'a>, draft: &Draft, may_close: Vec<bool>, quotas: Vec<isize>) -> Self {
        let (land, spots) = (&draft.land, may_close.len());
        let mut first_twins: Vec<u32> = (0..spots as u32).collect();
        if brief.copies_tiles() {
            for spot in draft.interiors.iter().step_by(brief.plan.symmetry.order()).flatten() {
                twins(brief, land, *spot).for_each(|twin| first_twins[twin] = *spot as u32);
            }
        }
        let mut masses = UnionFind::new(spots);
        for spot in (land.size + 1..spots).filter(|&spot| !land.uses()[spot].is_free()) {
            if land.uses()[spot] == Use::Wall {
                masses.union(WALLS, first_twins[spot]);
                continue;
            }
            for near in land.around(spot).into_iter().filter(|&near| !land.uses()[near].is_free()) {
                masses.union(first_twins[spot], first_twins[near]);
            }
        }
        Self { brief, may_close, deferred: vec![false; spots], first_twins, masses, quotas }
    }

    fn spread(&mut self, land: &mut Land, spot: Spot) {
        let mut next = vec![];
        let mut current = Some(spot);
        while let Some(spot) = current {
            if self.quotas[land.cell(spot)] > 0 {
                self.deferred[spot] = !self.close(land, spot);
                if !self.deferred[spot] {
                    let waiting = land.sides(spot).map(|side| self.first_twins[side] as Spot);
                    next.extend(waiting.into_iter().filter(|&side| std::mem::take(&mut self.deferred[side])));
                }
            }
            current = next.pop();
        }
    }

    fn close(&mut self, land: &mut Land, spot: Spot) -> bool {
        let mut all = [spot; 4];
        let count = twins(self.brief, land, spot).zip(&mut all).map(|(twin, slot)| *slot = twin).count();
        if !all[..count].iter().all(|&twin| self.may_close[twin] && self.closes_no_loop(land, twin)) {
            return false;
        }
        for &twin in &all[..count] {
            land.set(twin, Use::Thicket);
            self.quotas[land.cell(twin)] -= 1;
            // A mass in the middle of a shared zone could join the wall on one side only, which would be unfair.
            if land.sides(twin).iter().any(|&side| land.cell(side) != land.cell(twin)) {
                self.masses.union(WALLS, self.first_twins[twin]);
            }
            for near in land.around(twin).into_iter().filter(|&near| !land.uses()[near].is_free()) {
                self.masses.union(self.first_twins[twin], self.first_twins[near]);
            }
        }
        true
    }

    fn closes_no_loop(&mut self, land: &Land, spot: Spot) -> bool {
        let near = land.around(spot);
        let is_free = near.map(|spot| land.uses()[spot].is_free());
        let (mut masses, mut count) = ([0; 4], 0);
        // Going anticlockwise, a mass begins after each free side whose next corner or side is not free.
        for side in (0..4).filter(|&side| is_free[side]) {
            if let Some(begins) = [4 + side, (side + 1) % 4].into_iter().find(|&next| !is_free[next]) {
                let mass = self.masses.find_mut(self.first_twins[near[begins]]);
                if masses[..count].contains(&mass) {
                    return false;
                }
                (masses[count], count) = (mass, count + 1);
            }
        }
        true
    }
}

/// The tile itself, and its copies where tiles are copied.
fn twins<'a>(brief: &'a Brief, land: &'a Land, spot: Spot) -> impl Iterator<Item = Spot> + 'a {
    let tile = land.tile(spot);
    let frame = &brief.frames[usize::from(tile.floor)];
    let copies = frame.symmetry.twins().skip(1).filter(|_| brief.copies_tiles());
    std::iter::once(spot).chain(copies.map(move |twin| land.spot(frame.carry_tile(tile, twin))))
}
