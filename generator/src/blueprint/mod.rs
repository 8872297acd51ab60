//! What one attempt is to build. Nothing here changes while it is built.

mod character;
mod terrains;

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::settings::{Fairness, Resources, Terrain};
use h5rmg_mechanics::{Catalogue, Settings};
use h5rmg_templates::plan::{Cell, Plan, Share, ZoneOrbit};
use petgraph::unionfind::UnionFind;

pub use self::character::Character;
use self::terrains::Look;
use crate::Order;
use crate::cells::{cells, cells_of, index};
use crate::dice::Seeds;
use crate::embed::{Layout, Site};
use crate::geometry::Plane;
use crate::remedies::Lessons;

/// What a map has at the finest grain, scenery included: where it is played on, and beyond that.
const OBJECTS_PER_TILE: f64 = 0.165;
const OBJECTS_PER_IDLE_TILE: f64 = 0.04;
/// The share of the former that comes with finds, and so grows with the resource level.
const OBJECTS_OF_FINDS: f64 = 0.3;
const THINNING_AFTER_OVERRUN: f64 = 0.2;
/// Beyond so many, the thickets' edges take the budget, and a coarser landscape alone does not shorten them.
const OVERRUNS_WITHOUT_CLEARING: usize = 2;
const CLEARING_AFTER_OVERRUN: f64 = 0.3;
const MOST_CLEARING: f64 = 0.9;
const STIFFENING_AFTER_LOW_MEDIAN: f64 = 0.15;

pub struct Blueprint<'a> {
    pub settings: &'a Settings,
    pub catalogue: &'a Catalogue,
    pub bans: &'a Bans,
    pub seeds: Seeds,
    /// Whether the attempt is given up for what is merely poor.
    pub is_picky: bool,
    /// Whether a town or a portal may stand anywhere in its cell, if it has no room by its turned place.
    pub frees_landmarks: bool,
    /// Its links are as they are to be built.
    pub plan: Plan,
    pub planes: Vec<Plane>,
    /// One for each zone orbit.
    pub sites: Vec<Site>,
    /// So many orbits in a row are a family, which is stocked alike. It is above 1 only with teams.
    family_size: usize,
    /// For each link, a number that it shares with the others of its family.
    pub link_families: Vec<usize>,
    /// The families of each nest of shared zones, from the outermost ring to the core.
    pub nests: Vec<Vec<usize>>,
    /// For each zone, its piece of land as it was laid out. Monoliths that the layout forced part none.
    landmasses: Vec<usize>,
    /// For each orbit, whether only a boat gets there.
    overseas: Vec<bool>,
    /// An orbit of the zone that everybody shares.
    pub common_ground: Option<usize>,
    /// For each family.
    pub looks: Vec<Look>,
    /// The twin that chooses first has a small edge, so it is drawn: this many twins are passed over.
    lead: usize,
    /// For each cell, a number that it shares with the cells that no wall parts from it.
    pub enclosures: Vec<usize>,
    /// For each cell.
    pub terrains: Vec<Terrain>,
    /// 1 on small maps. Above that the landscape is coarser and finds are fewer, to keep the object budget.
    pub sparseness: f64,
    /// The share of the thickets that is left out, where sparseness has not kept the budget.
    pub clearing: f64,
    /// How much further a start's weakest guards rise with the monster level, where they have kept the median too low.
    pub stiffening: f64,
}

impl<'a> Blueprint<'a> {
    pub fn new(
        order: &Order<'a>,
        bans: &'a Bans,
        seeds: Seeds,
        layout: Layout,
        Lessons { overruns, low_medians, is_last_resort }: Lessons,
        is_picky: bool,
    ) -> Self {
        let Layout {
            plan, planes, sites, family_size, link_families, nests, landmasses, common_ground, ..
        } = layout;
        let settings = order.settings;
        let plenty = 1.0 + OBJECTS_OF_FINDS * (abundance(settings.resources).0 - 1.0);
        let idle_tiles = if plan.sea().is_some() {
            0.0
        } else {
            settings.size.tiles().pow(2) as f64 - planes[0].played_area()
        };
        let expected = planes.iter().map(Plane::played_area).sum::<f64>() * OBJECTS_PER_TILE * plenty
            + idle_tiles * OBJECTS_PER_IDLE_TILE;
        let sparseness = (expected / settings.size.object_budget() as f64).max(1.0);
        let looks = terrains::looks(&plan, family_size, settings, seeds);
        Self {
            settings,
            catalogue: order.catalogue,
            bans,
            seeds,
            is_picky,
            frees_landmarks: is_last_resort,
            enclosures: enclosures(&plan),
            terrains: terrains::terrains(&plan, settings, |orbit| looks[orbit / family_size]),
            lead: seeds.dice("lead", 0).below(plan.symmetry.order()),
            family_size,
            link_families,
            nests,
            landmasses,
            common_ground,
            overseas: plan.overseas(),
            looks,
            sparseness: sparseness * (1.0 + THINNING_AFTER_OVERRUN * overruns as f64),
            clearing: (CLEARING_AFTER_OVERRUN * overruns.saturating_sub(OVERRUNS_WITHOUT_CLEARING) as f64)
                .min(MOST_CLEARING),
            stiffening: STIFFENING_AFTER_LOW_MEDIAN * low_medians.saturating_sub(1) as f64,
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

    /// The seat whose share of the map the cell is part of, unless the plan has no symmetry.
    pub fn seat_of_share(&self, cell: Cell) -> Option<usize> {
        let place = |cell: Cell| self.index(cell) % self.cells_in_a_family();
        self.plan
            .starts
            .iter()
            .position(|&start| place(start) == place(cell))
            .filter(|_| self.cells_in_a_family() > 1)
    }

    pub fn family(&self, orbit: usize) -> usize {
        orbit / self.family_size
    }

    /// What each zone of a family is to be.
    pub fn zone_of(&self, family: usize) -> &ZoneOrbit {
        &self.plan.zones[family * self.family_size]
    }

    /// They are numbered in a row.
    pub fn cells_in_a_family(&self) -> usize {
        self.family_size * self.plan.symmetry.order()
    }

    /// Whether the orbit is cut out of a ring round it, and so has no site.
    pub fn is_nested(&self, orbit: usize) -> bool {
        self.nests.iter().any(|nest| nest[1..].contains(&self.family(orbit)))
    }

    /// Whether the cell with this index is water.
    pub fn is_sea(&self, cell: usize) -> bool {
        self.plan.zones[cell / self.plan.symmetry.order()].is_sea
    }

    /// Whether only a boat gets to the cell with this index.
    pub fn is_overseas(&self, cell: usize) -> bool {
        self.overseas[cell / self.plan.symmetry.order()]
    }

    /// Of the cell with this index.
    pub fn landmass(&self, cell: usize) -> usize {
        let order = self.plan.symmetry.order();
        self.landmasses[self.plan.zones[cell / order].zones[cell % order].0]
    }

    /// The index of the sea's cell in the same player's share as the cell with this index.
    pub fn sea_beside(&self, cell: usize) -> Option<usize> {
        Some(self.plan.sea()? * self.plan.symmetry.order() + cell % self.cells_in_a_family())
    }

    /// Of the cell with this index.
    pub fn character(&self, cell: usize) -> &'static Character {
        self.looks[cell / self.cells_in_a_family()].character
    }

    /// Whether each twin has borders, thickets and roads of its own.
    pub fn has_own_land(&self) -> bool {
        self.settings.fairness <= Fairness::Basic
    }

    /// Whether each twin's loot and buildings stand in places of their own.
    pub fn has_own_places(&self) -> bool {
        self.settings.fairness < Fairness::Expert
    }

    /// Whether twins' land can be, and is meant to be, the same tile for tile.
    pub fn copies_tiles(&self) -> bool {
        self.planes[0].turns_exactly() && !self.has_own_land()
    }

    /// A floor's plane, with the symmetry that its land is to have.
    pub fn land_plane(&self, floor: u8) -> Plane {
        let plane = &self.planes[usize::from(floor)];
        if self.has_own_land() { plane.unshared() } else { plane.clone() }
    }

    /// The twins for which one decision is taken: all together, or each alone without fairness.
    pub fn groups<T>(&self, twins: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        if self.settings.fairness == Fairness::None {
            return twins.into_iter().map(|twin| vec![twin]).collect();
        }
        let mut all: Vec<T> = twins.into_iter().collect();
        let lead = self.lead.checked_rem(all.len()).unwrap_or(0);
        all.rotate_left(lead);
        if all.is_empty() { Vec::new() } else { vec![all] }
    }

    pub fn cell_groups(&self, orbit: usize) -> Vec<Vec<Cell>> {
        self.groups(cells_of(&self.plan, orbit))
    }

    pub fn family_groups(&self, family: usize) -> Vec<Vec<Cell>> {
        let orbits = family * self.family_size..(family + 1) * self.family_size;
        self.groups(orbits.flat_map(|orbit| cells_of(&self.plan, orbit)))
    }

    /// The twins of a link that exist, in groups.
    pub fn link_groups(&self, link: usize) -> Vec<Vec<Share>> {
        self.groups(self.plan.links[link].shares())
    }
}

fn enclosures(plan: &Plan) -> Vec<usize> {
    let mut joined = UnionFind::new(cells(plan).count());
    for link in plan.links.iter().filter(|link| !link.kind.has_wall()) {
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
