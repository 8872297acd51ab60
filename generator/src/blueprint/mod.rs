//! What one attempt is to build. Nothing here changes while it is built.

mod terrains;

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::settings::{Fairness, Resources, Terrain};
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_templates::plan::{Cell, LinkKind, Plan, Share};
use petgraph::unionfind::UnionFind;

use crate::Order;
use crate::cells::{cells, cells_of, index};
use crate::dice::Seeds;
use crate::embed::{Layout, Site};
use crate::geometry::Plane;

/// What a map has at the finest grain, scenery included: where it is played on, and beyond that.
const OBJECTS_PER_TILE: f64 = 0.165;
const OBJECTS_PER_IDLE_TILE: f64 = 0.04;
/// The share of the former that comes with finds, and so grows with the resource level.
const OBJECTS_OF_FINDS: f64 = 0.3;
const THINNING_AFTER_OVERRUN: f64 = 0.2;

pub struct Blueprint<'a> {
    pub settings: &'a Settings,
    pub catalogue: &'a Catalogue,
    pub bans: &'a Bans,
    pub seeds: Seeds,
    /// Its links are as they are to be built.
    pub plan: Plan,
    pub planes: Vec<Plane>,
    /// One for each zone orbit.
    pub sites: Vec<Site>,
    /// For each cell, a number that it shares with the cells that no wall parts from it.
    pub enclosures: Vec<usize>,
    /// For each cell.
    pub terrains: Vec<Terrain>,
    /// 1 on small maps. Above that the landscape is coarser and finds are fewer, to keep the object budget.
    pub sparseness: f64,
}

impl<'a> Blueprint<'a> {
    /// `overruns` counts the earlier attempts that had too many objects.
    pub fn new(order: &Order<'a>, bans: &'a Bans, seeds: Seeds, layout: Layout, overruns: usize) -> Self {
        let Layout { plan, planes, sites, .. } = layout;
        let settings = order.settings;
        let plenty = 1.0 + OBJECTS_OF_FINDS * (abundance(settings.resources).0 - 1.0);
        let idle_tiles = settings.size.tiles().pow(2) as f64 - planes[0].area();
        let expected = planes.iter().map(Plane::area).sum::<f64>() * OBJECTS_PER_TILE * plenty
            + idle_tiles * OBJECTS_PER_IDLE_TILE;
        let sparseness = (expected / settings.size.object_budget() as f64).max(1.0);
        Self {
            settings,
            catalogue: order.catalogue,
            bans,
            seeds,
            enclosures: enclosures(&plan),
            terrains: terrains::terrains(&plan, settings, seeds),
            sparseness: sparseness * (1.0 + THINNING_AFTER_OVERRUN * overruns as f64),
            plan,
            planes,
            sites,
        }
    }

    pub fn size(&self) -> usize {
        self.settings.size.tiles()
    }

    pub fn index(&self, cell: Cell) -> usize {
        index(&self.plan, cell)
    }

    pub fn enclosure(&self, cell: Cell) -> usize {
        self.enclosures[self.index(cell)]
    }

    pub fn plane(&self, orbit: usize) -> &Plane {
        &self.planes[usize::from(self.plan.zones[orbit].floor)]
    }

    /// The seat that starts in the cell.
    pub fn seat(&self, cell: Cell) -> Option<usize> {
        self.plan.starts.iter().position(|&start| start == cell)
    }

    /// Whether twins can be, and are meant to be, copies of each other's tiles.
    pub fn copies_tiles(&self) -> bool {
        self.planes[0].turns_exactly() && self.settings.fairness > Fairness::None
    }

    /// The twins for which one decision is taken: all together, or each alone without fairness.
    pub fn groups<T>(&self, twins: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        if self.settings.fairness == Fairness::None {
            return twins.into_iter().map(|share| vec![share]).collect();
        }
        let all: Vec<T> = twins.into_iter().collect();
        if all.is_empty() { Vec::new() } else { vec![all] }
    }

    pub fn cell_groups(&self, orbit: usize) -> Vec<Vec<Cell>> {
        self.groups(cells_of(&self.plan, orbit))
    }

    /// The twins of a link that exist, in groups.
    pub fn link_groups(&self, link: usize) -> Vec<Vec<Share>> {
        self.groups(self.plan.links[link].shares())
    }
}

fn enclosures(plan: &Plan) -> Vec<usize> {
    let mut joined = UnionFind::new(cells(plan).count());
    for link in plan.links.iter().filter(|link| link.kind == LinkKind::Open) {
        for share in link.shares() {
            let [from, to] = plan.ends(link, share);
            joined.union(index(plan, from), index(plan, to));
        }
    }
    joined.into_labeling()
}

/// The factors on the number of finds and on their worth.
pub fn abundance(level: Resources) -> (f64, f64) {
    level.pick([(0.6, 0.85), (1.0, 1.0), (1.35, 1.12), (1.8, 1.3)])
}
