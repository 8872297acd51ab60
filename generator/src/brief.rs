//! What one attempt is to build. Nothing here changes while it is built.

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::ObjectKind;
use h5rmg_mechanics::settings::{Fairness, Terrain};
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_templates::plan::{Cell, LinkKind, Plan, Share};
use petgraph::unionfind::UnionFind;

use crate::Order;
use crate::dice::Seeds;
use crate::embed::{Layout, Site};
use crate::frame::Frame;
use crate::outcome::Setback;
use crate::{ground, tuning};

pub struct Brief<'a> {
    pub settings: &'a Settings,
    pub catalogue: &'a Catalogue,
    pub bans: &'a Bans,
    pub seeds: Seeds,
    /// Its links are as they are to be built.
    pub plan: Plan,
    pub frames: Vec<Frame>,
    /// One for each zone orbit.
    pub sites: Vec<Site>,
    /// For each cell, a number that it shares with the cells that no wall parts from it.
    pub regions: Vec<usize>,
    /// For each cell.
    pub terrains: Vec<Terrain>,
    /// 1 on small maps. Above that the landscape is coarser and finds are fewer, to keep the object budget.
    pub sparseness: f64,
}

impl<'a> Brief<'a> {
    /// `overruns` counts the earlier attempts that had too many objects.
    pub fn new(order: &Order<'a>, bans: &'a Bans, seeds: Seeds, layout: Layout, overruns: usize) -> Self {
        let Layout { plan, frames, sites, .. } = layout;
        let settings = order.settings;
        let plenty = 1.0 + tuning::OBJECTS_OF_FINDS * (tuning::abundance(settings.resources).0 - 1.0);
        let idle_tiles = settings.size.tiles().pow(2) as f64 - frames[0].area();
        let expected = frames.iter().map(Frame::area).sum::<f64>() * tuning::OBJECTS_PER_TILE * plenty
            + idle_tiles * tuning::OBJECTS_PER_IDLE_TILE;
        let sparseness = (expected / settings.size.object_budget() as f64).max(1.0);
        Self {
            settings,
            catalogue: order.catalogue,
            bans,
            seeds,
            regions: regions(&plan),
            terrains: ground::terrains(&plan, settings, seeds),
            sparseness: sparseness * (1.0 + tuning::THINNING_AFTER_OVERRUN * overruns as f64),
            plan,
            frames,
            sites,
        }
    }

    pub fn size(&self) -> usize {
        self.settings.size.tiles()
    }

    pub fn index(&self, cell: Cell) -> usize {
        index(&self.plan, cell)
    }

    pub fn region(&self, cell: Cell) -> usize {
        self.regions[self.index(cell)]
    }

    pub fn frame(&self, orbit: usize) -> &Frame {
        &self.frames[usize::from(self.plan.zones[orbit].floor)]
    }

    /// The seat that starts in the cell.
    pub fn seat(&self, cell: Cell) -> Option<usize> {
        self.plan.starts.iter().position(|&start| start == cell)
    }

    /// Whether twins can be, and are meant to be, copies of each other's tiles.
    pub fn copies_tiles(&self) -> bool {
        self.frames[0].turns_exactly() && self.settings.fairness > Fairness::None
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

    pub fn object(&self, id: &str) -> Result<&'a ObjectKind, Setback> {
        self.catalogue.object(id).ok_or(Setback::MissingObject)
    }
}

/// Cells are numbered orbit by orbit.
pub fn index(plan: &Plan, cell: Cell) -> usize {
    cell.orbit * plan.symmetry.order() + cell.share.0
}

pub fn cells_of(plan: &Plan, orbit: usize) -> impl Iterator<Item = Cell> + Clone + use<> {
    plan.symmetry.shares().map(move |share| Cell { orbit, share })
}

/// Every cell, in the order of their numbers.
pub fn cells(plan: &Plan) -> impl Iterator<Item = Cell> + Clone {
    (0..plan.zones.len()).flat_map(|orbit| cells_of(plan, orbit))
}

fn regions(plan: &Plan) -> Vec<usize> {
    let mut joined = UnionFind::new(cells(plan).count());
    for link in plan.links.iter().filter(|link| link.kind == LinkKind::Open) {
        for share in link.shares() {
            let [from, to] = plan.ends(link, share);
            joined.union(index(plan, from), index(plan, to));
        }
    }
    joined.into_labeling()
}
