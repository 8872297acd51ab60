//! The embed pass: puts one site of each zone orbit in the plane, so that linked zones touch.

mod diagram;
mod relax;
mod shores;
mod sketch;
mod teams;
mod ties;

use h5rmg_mechanics::Settings;
use h5rmg_templates::plan::{LinkKind, Plan};

use self::relax::Arrangement;
use self::shores::Shores;
pub use self::teams::{ally_ratio, family_size};
use self::ties::Tie;
use crate::dice::Seeds;
use crate::geometry::{Plane, Point};
use crate::outcome::{Joined, Note};

const SKETCHES: usize = 3;
const LEAST_CAVE_TILES: f64 = 900.0;
/// Starts whose distance to an ally, over that to an enemy, is above this count as a flaw of this weight.
const ALLIES_WELL_TOGETHER: f64 = 0.68;
const ALLIES_APART: f64 = 40.0;

/// A cell is the ground for which its site has the least squared distance less weight.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub at: Point,
    pub weight: f64,
}

impl Site {
    /// The site's own measure at the floor's centre. Borders lie where two sites' measures are equal.
    fn height(&self) -> f64 {
        self.at.dot(self.at) - self.weight
    }
}

pub struct Layout {
    /// Its links now name the twins that touch, and the cells of a shared zone are linked too.
    pub plan: Plan,
    pub planes: Vec<Plane>,
    /// The first twin's, for each zone orbit.
    pub sites: Vec<Site>,
    /// So many orbits in a row are one family.
    pub family_size: usize,
    /// For each link, a number that it shares with the others of its family.
    pub link_families: Vec<usize>,
    /// The families of each nest, from the outermost ring, which alone has sites, to the core.
    pub nests: Vec<Vec<usize>>,
    /// For each zone, its piece of land.
    pub landmasses: Vec<usize>,
    /// An orbit of the zone that everybody shares.
    pub common_ground: Option<usize>,
    /// The cells that were drawn and cut, as a measure of the time taken.
    pub effort: usize,
    pub notes: Vec<Note>,
}

/// Lays out the first plan that needs no unplanned portals, or else the one that needs the fewest.
pub fn embed(plans: &[Plan], settings: &Settings, seeds: Seeds) -> Option<Layout> {
    let mut best: Option<(f64, Layout)> = None;
    for plan in plans {
        let (flaws, layout) = lay_out(plan.clone(), settings, seeds);
        if best.as_ref().is_none_or(|(least, _)| flaws < *least) {
            best = Some((flaws, layout));
        }
        if flaws < relax::ONE_MISSING_LINK {
            break;
        }
    }
    best.map(|(_, layout)| layout)
}

fn lay_out(mut plan: Plan, settings: &Settings, seeds: Seeds) -> (f64, Layout) {
    let (nests, family_size) = (plan.nests(), teams::family_size(&plan, settings));
    let common_ground = plan.common_ground().map(|orbit| orbit * family_size);
    let first_seam = plan.links.len();
    plan.links.extend(ties::seams(&plan));
    let by_player = (family_size > 1).then(|| plan.clone());
    let (mut plan, link_families) = teams::regrouped(plan, family_size);
    let planned_links = link_families.partition_point(|&origin| origin < first_seam);
    let (planes, landmasses) = (planes(&plan, settings), plan.landmasses());
    let merged = with_nests_merged(&plan, &nests, family_size);
    let is_nested = |orbit: usize| nests.iter().any(|nest| nest[1..].contains(&(orbit / family_size)));
    let (mut sites, mut flaws) = (vec![Site::default(); plan.zones.len()], 0.0);
    let (mut notes, mut effort) = (Vec::new(), 0);
    for plane in &planes {
        let orbits: Vec<usize> = (0..plan.zones.len())
            .filter(|&n| plan.zones[n].floor == plane.floor && !is_nested(n) && !plan.zones[n].is_sea)
            .collect();
        let ties = ties::on_floor(&plan, planned_links, &orbits);
        let rings_in = |orbit: &usize| {
            nests.iter().find(|nest| nest[0] == orbit / family_size).map_or(0, |nest| nest.len() - 1)
        };
        let inner_rings: Vec<usize> = orbits.iter().map(rings_in).collect();
        let floor = FloorTask {
            plan: &merged,
            by_player: by_player.as_ref(),
            settings,
            plane,
            orbits: &orbits,
            ties: &ties,
            inner_rings: &inner_rings,
            shores: &Shores::of(&plan, plane, &orbits, &landmasses),
        };
        let Some(best) = floor.arrange(seeds, &mut effort) else { continue };
        flaws += best.flaws;
        for (&orbit, site) in orbits.iter().zip(best.sites) {
            sites[orbit] = site;
        }
        for (tie, step) in ties.iter().zip(best.steps) {
            match step {
                Some(step) => plan.links[tie.link].step = step,
                None => {
                    let note = make_portal(&mut plan, tie.link, tie.link >= planned_links);
                    notes.extend(Some(note).filter(|note| !notes.contains(note)));
                }
            }
        }
    }
    for link in &mut plan.links {
        if plan.zones[link.from].floor != plan.zones[link.to].floor {
            link.kind = link.kind.between_floors().unwrap_or(LinkKind::Portal);
        }
    }
    (
        flaws,
        Layout {
            plan,
            planes,
            sites,
            family_size,
            link_families,
            nests,
            landmasses,
            common_ground,
            effort,
            notes,
        },
    )
}

/// The plan in which each nest's outermost ring has the size and the towns of the whole nest.
fn with_nests_merged(plan: &Plan, nests: &[Vec<usize>], family_size: usize) -> Plan {
    let mut merged = plan.clone();
    for (nest, place) in nests.iter().flat_map(|nest| (0..family_size).map(move |place| (nest, place))) {
        let rings = || nest.iter().map(|family| &plan.zones[family * family_size + place]);
        let outer = &mut merged.zones[nest[0] * family_size + place];
        outer.size = rings().map(|ring| ring.size).sum();
        outer.towns = rings().map(|ring| ring.towns).sum();
    }
    merged
}

/// What one floor must hold.
struct FloorTask<'a> {
    plan: &'a Plan,
    /// With teams, the plan before it was regrouped.
    by_player: Option<&'a Plan>,
    settings: &'a Settings,
    plane: &'a Plane,
    orbits: &'a [usize],
    ties: &'a [Tie],
    /// For each orbit, how many rings are to be cut out of it round the floor's centre.
    inner_rings: &'a [usize],
    shores: &'a Shores,
}

impl FloorTask<'_> {
    /// The best of several sketches. It looks longer while a link is missing.
    fn arrange(&self, seeds: Seeds, effort: &mut usize) -> Option<Arrangement> {
        let Self { plan, by_player, settings, plane, orbits, .. } = *self;
        let mut dice = seeds.dice("embed", plane.floor.into());
        let sketcher = sketch::Sketcher::new(plan, plane, orbits);
        let mut best: Option<Arrangement> = None;
        for number in 0..sketches_while_a_link_is_missing(orbits.len(), plan.symmetry.order()) {
            let sketch = match by_player.filter(|_| number % 3 != 1) {
                Some(by_player) => teams::sketch_by_player(by_player, plan, plane, orbits, number, &mut dice),
                None => sketcher.sketch(number, &mut dice),
            };
            let mut found = relax::relax(self, sketch);
            let ratio = teams::ally_ratio_of_sites(plan, settings, plane, orbits, &found.sites);
            found.flaws += ALLIES_APART * (ratio - ALLIES_WELL_TOGETHER).clamp(0.0, 0.24);
            *effort += orbits.len() * orbits.len() * plan.symmetry.order();
            let kept = best.take().filter(|best| best.flaws <= found.flaws).unwrap_or(found);
            let flaws = best.insert(kept).flaws;
            let enough = number >= SKETCHES && flaws < relax::ONE_MISSING_LINK / 2.0;
            if flaws <= relax::GOOD_ENOUGH
                || enough
                || (number >= 4 * SKETCHES && flaws < relax::ONE_MISSING_LINK)
            {
                break;
            }
        }
        best
    }
}

fn make_portal(plan: &mut Plan, link: usize, is_seam: bool) -> Note {
    let link = &mut plan.links[link];
    link.kind = LinkKind::Portal;
    let [from, to] = [link.from, link.to].map(|orbit| plan.zones[orbit].name.clone());
    Note::Monoliths(match (is_seam, link.allied) {
        (true, _) => Joined::PartsOf(from),
        (_, true) if from == to => Joined::Allies(from),
        _ if from == to => Joined::Neighbours(from),
        _ => Joined::Zones(from, to),
    })
}

/// The surface, and the underground if a zone lies there. A few caves do not fill a whole floor.
fn planes(plan: &Plan, settings: &Settings) -> Vec<Plane> {
    let size = settings.size.tiles();
    let cells =
        |floor: u8| plan.zones.iter().filter(|zone| zone.floor == floor).count() * plan.symmetry.order();
    let surface = Plane::new(plan.symmetry, size, 0);
    let mut planes = vec![if plan.sea().is_some() { surface.with_sea() } else { surface }];
    if cells(1) > 0 {
        let mut caves = Plane::new(plan.symmetry, size, 1);
        let surface_cell = planes[0].area() / cells(0).max(1) as f64;
        let sizes = plan.zones.iter().filter(|zone| zone.floor == 1).map(|zone| zone.size);
        let towns: usize = plan.zones.iter().filter(|zone| zone.floor == 1).map(|zone| zone.towns).sum();
        let uneven =
            sizes.clone().sum::<f64>() / sizes.clone().count() as f64 / sizes.fold(f64::MAX, f64::min);
        let wanted = surface_cell.max(LEAST_CAVE_TILES) * uneven * cells(1) as f64
            + LEAST_CAVE_TILES * (towns * plan.symmetry.order()) as f64;
        let radius = (wanted / std::f64::consts::PI).sqrt();
        if radius < caves.half_width() {
            (caves.disc, caves.coast) = (Some(radius), Some(radius));
        }
        planes.push(caves);
    }
    planes
}

/// More for a small floor, whose sketches cost little.
fn sketches_while_a_link_is_missing(orbits: usize, twins: usize) -> usize {
    (10_000 / (orbits * orbits * twins).max(1)).clamp(40, 300)
}
