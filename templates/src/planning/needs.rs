//! The tiles that the generator needs in each cell of a plan.

use std::f64::consts::PI;

use crate::plan::{LinkKind, LinkOrbit, Plan, ZoneOrbit};

const EMPTY_CELL: usize = 260;
const CELL_WITH_TOWN: usize = 620;
const FURTHER_TOWN: usize = 450;
const BUILDING: usize = 45;
const ARTIFACT: usize = 20;
const CHEST: usize = 8;
const BEACH: usize = 70;
const SHORES_OF_AN_ISLE: usize = 300;
/// A cell borders no more ways than this; each further one needs a portal.
const MOST_BORDERS: usize = 6;
/// A portal that nobody planned for, with its guard and its road.
const FORCED_PORTAL: usize = 200;
/// In tiles, with its wall. A narrower ring has no room for a road and a building side by side.
const RING_WIDTH: f64 = 15.0;

pub(super) struct Needs {
    /// For each orbit, by what it holds.
    contents: Vec<f64>,
    nests: Vec<Vec<usize>>,
}

impl Needs {
    pub fn of(plan: &Plan) -> Self {
        let ends = |is_counted: fn(&LinkOrbit) -> bool| {
            plan.links
                .iter()
                .filter(move |link| is_counted(link))
                .flat_map(|link| [[link.from, link.to], [link.to, link.from]])
        };
        let borders = || ends(|link| link.kind.needs_border());
        let excess =
            |orbit: usize| borders().filter(|&[from, _]| from == orbit).count().saturating_sub(MOST_BORDERS);
        let excesses: Vec<usize> = (0..plan.zones.len()).map(excess).collect();
        let overseas = plan.overseas();
        let tiles = |(orbit, zone): (usize, &ZoneOrbit)| {
            let doors = ends(|link| link.kind.has_buildings()).filter(|&[from, _]| from == orbit).count();
            // Any of a crowded cell's links may be the one that becomes a portal.
            let far_ends = borders().filter(|&[from, to]| from == orbit && excesses[to] > 0).count();
            let beaches = ends(|link| link.kind == LinkKind::Sea).filter(|&[from, _]| from == orbit).count();
            (holding(zone)
                + BEACH * beaches
                + if overseas[orbit] { SHORES_OF_AN_ISLE } else { 0 }
                + BUILDING * (doors + far_ends)
                + FORCED_PORTAL * excesses[orbit]) as f64
        };
        Self { contents: plan.zones.iter().enumerate().map(tiles).collect(), nests: plan.nests() }
    }

    pub fn times(mut self, margin: f64) -> Self {
        self.contents.iter_mut().for_each(|tiles| *tiles *= margin);
        self
    }

    /// The tiles of each orbit's cell: `scale` for each unit of its size, or what it needs if that is more.
    pub fn tiles(&self, plan: &Plan, scale: f64) -> Vec<f64> {
        let mut tiles: Vec<f64> = plan
            .zones
            .iter()
            .zip(&self.contents)
            .map(|(zone, &needed)| needed.max(zone.size * scale))
            .collect();
        let shares = plan.symmetry.order() as f64;
        for nest in &self.nests {
            let mut within = 0.0;
            for &orbit in nest.iter().rev() {
                if within > 0.0 {
                    let ring = PI * RING_WIDTH * (2.0 * libm::sqrt(within / PI) + RING_WIDTH);
                    tiles[orbit] = tiles[orbit].max(ring / shares);
                }
                within += tiles[orbit] * shares;
            }
        }
        tiles
    }
}

fn holding(zone: &ZoneOrbit) -> usize {
    let ground =
        zone.towns.checked_sub(1).map_or(EMPTY_CELL, |further| CELL_WITH_TOWN + further * FURTHER_TOWN);
    let mines = zone.mines.len() + zone.dealt_mines.len();
    let buildings = mines + zone.dwellings.len() + zone.required.len() + zone.banks.unwrap_or(0);
    ground
        + BUILDING * buildings
        + ARTIFACT * zone.artifacts.as_ref().map_or(0, Vec::len)
        + CHEST * zone.chests.unwrap_or(0)
}
