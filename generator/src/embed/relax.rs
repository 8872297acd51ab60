//! Improves a sketch: cells grow round and to their size, and linked ones are pulled together.

use h5rmg_templates::plan::{Motion, ZoneOrbit};

use super::diagram::{Polygon, intruders};
use super::shores::Shores;
use super::ties::Tie;
use super::{FloorTask, Site};
use crate::carve::THINNEST_RING;
use crate::geometry::{Plane, Point};

/// Flaws are counted in these units.
pub const ONE_MISSING_LINK: f64 = 10.0;
pub const GOOD_ENOUGH: f64 = 0.12;
const A_TILE_TOO_NARROW: f64 = 12.0;
const A_TILE_OF_BORDER_TOO_SHORT: f64 = 0.05;
const A_TILE_OF_COAST_TOO_SHORT: f64 = 1.5;
const A_WHOLE_CELL_OFF_IN_AREA: f64 = 6.0;
/// Starts should lie at least this far out, against the outermost zone.
const STARTS_WELL_OUT: f64 = 0.75;
const STARTS_IN_THE_CENTRE: f64 = 1.5;
const AREA_TOLERANCE: f64 = 0.1;

const ROUNDS: usize = 70;
/// Before this the cells are not round yet.
const FIRST_JUDGED_ROUND: usize = 12;
/// Links that are still missing then stop pulling, so that the cells can recover their shape.
const GIVING_UP_ROUND: usize = 48;
const CENTRING: f64 = 0.55;
const RESIZING: f64 = 0.45;
/// Tiles outwards in a round, for each tile of coast that a cell lacks.
const PULL_TO_THE_COAST: f64 = 0.25;
const TENSION_STEP: f64 = 0.02;
const MOST_TENSION: f64 = 0.4;
/// How far a cell that cuts a border short is pushed, against how far the border's own cells are pulled.
const GIVING_WAY: f64 = 2.2;
/// A border is comfortable when it is this part of its smaller cell's width longer than it must be.
const SPARE_BORDER: f64 = 0.16;
const SPARE_BORDER_OF_ALLIES: f64 = 0.45;
/// The least distance from a cell's middle to its walls.
const CELL_RADIUS: f64 = 5.0;
const TOWN_CELL_RADIUS: f64 = 9.5;

pub struct Arrangement {
    pub flaws: f64,
    pub sites: Vec<Site>,
    /// For each tie, the twin that it touches.
    pub steps: Vec<Option<Motion>>,
}

struct Relaxation<'a> {
    plane: &'a Plane,
    zones: Vec<&'a ZoneOrbit>,
    inner_rings: &'a [usize],
    shores: &'a Shores,
    floor: Polygon,
    sites: Vec<Site>,
    /// The sites of all twins, orbit by orbit.
    all: Vec<Site>,
    cells: Vec<Polygon>,
    /// The zones' sizes, raised where a cell proved too narrow.
    sizes: Vec<f64>,
}

pub fn relax(floor: &FloorTask, sketch: Vec<Point>) -> Arrangement {
    let FloorTask { plan, plane, orbits, ties, inner_rings, shores, .. } = *floor;
    let zones: Vec<&ZoneOrbit> = orbits.iter().map(|&orbit| &plan.zones[orbit]).collect();
    let mut state = Relaxation {
        plane,
        inner_rings,
        shores,
        floor: Polygon::floor(plane),
        sites: sketch.into_iter().map(|at| Site { at, weight: 0.0 }).collect(),
        all: Vec::new(),
        cells: vec![Polygon::default(); zones.len()],
        sizes: zones.iter().map(|zone| zone.size).collect(),
        zones,
    };
    let mut tensions = vec![0.0; ties.len()];
    let mut best =
        Arrangement { flaws: f64::INFINITY, sites: state.sites.clone(), steps: vec![None; ties.len()] };
    for round in 0..ROUNDS {
        state.draw();
        let (sites, areas) = (state.sites.clone(), state.wanted_areas());
        let mut flaws: f64 = (0..sites.len()).map(|n| state.reshape(n, areas[n])).sum();
        let radii = || sites.iter().map(|site| site.at.length());
        let starts =
            radii().zip(orbits).filter(|(_, orbit)| plan.starts.iter().any(|start| start.orbit == **orbit));
        let innermost_start = starts.map(|(radius, _)| radius).fold(f64::INFINITY, f64::min);
        flaws +=
            STARTS_IN_THE_CENTRE * (STARTS_WELL_OUT - innermost_start / radii().fold(1.0, f64::max)).max(0.0);
        let mut steps = Vec::with_capacity(ties.len());
        for (tie, tension) in ties.iter().zip(&mut tensions) {
            let (step, border) = state.best_step(tie);
            let spare = if tie.joins_allies { SPARE_BORDER_OF_ALLIES } else { SPARE_BORDER };
            let comfortable = tie.length + spare * areas[tie.from].min(areas[tie.to]).sqrt();
            let holds = border >= tie.length;
            flaws += if holds {
                A_TILE_OF_BORDER_TOO_SHORT * (comfortable - border).max(0.0)
            } else {
                ONE_MISSING_LINK
            };
            steps.push(holds.then_some(step));
            let change = (1.15 - border / comfortable).clamp(-0.3, 1.0) * TENSION_STEP;
            *tension = if round >= GIVING_UP_ROUND && border == 0.0 { 0.0 } else { *tension + change };
            *tension = tension.clamp(0.0, MOST_TENSION);
            state.pull(tie, step, *tension);
        }
        if round >= FIRST_JUDGED_ROUND && flaws < best.flaws {
            best = Arrangement { flaws, sites, steps };
            if flaws <= GOOD_ENOUGH {
                break;
            }
        }
    }
    best
}

impl Relaxation<'_> {
    fn order(&self) -> usize {
        self.plane.symmetry.order()
    }

    fn draw(&mut self) {
        let plane = self.plane;
        for (site, zone) in self.sites.iter_mut().zip(&self.zones) {
            // A seam joins the first wedge to its neighbours, so a zone of all twins must have its site there.
            if plane.symmetry.reflects && zone.zones.iter().all(|&id| id == zone.zones[0]) {
                let twins = plane.symmetry.motions().map(|motion| plane.carry(site.at, motion));
                site.at =
                    twins.filter(|at| at.y >= 0.0).max_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or(site.at);
            }
        }
        self.all.clear();
        for &site in &self.sites {
            self.all.extend(
                plane.symmetry.motions().map(|motion| Site { at: plane.carry(site.at, motion), ..site }),
            );
        }
        let (order, mut spare) = (self.order(), Polygon::default());
        for (n, cell) in self.cells.iter_mut().enumerate() {
            cell.cut_out(&self.floor, &self.all, n * order, &mut spare);
        }
    }

    fn wanted_areas(&self) -> Vec<f64> {
        let share = self.floor.measure().map_or(0.0, |(area, _)| area) / self.order() as f64;
        let total: f64 = self.sizes.iter().sum();
        self.sizes.iter().map(|size| share * size / total).collect()
    }

    /// Moves a site to its cell's middle and mends its area. Returns the flaws that the cell had.
    fn reshape(&mut self, n: usize, wanted: f64) -> f64 {
        let (order, zone, cell) = (self.order(), self.zones[n], &self.cells[n]);
        let rings = self.inner_rings[n] as f64 * f64::from(THINNEST_RING) / 3.0;
        let needed = rings + if zone.towns > 0 { TOWN_CELL_RADIUS } else { CELL_RADIUS };
        let site = &mut self.sites[n];
        let Some((area, middle)) = cell.measure() else {
            *site = Site { at: site.at * 0.95, weight: site.weight + wanted / 4.0 };
            return A_TILE_TOO_NARROW * needed * 2.0;
        };
        let (mut growth_per_weight, mut radius) = (0.0, f64::INFINITY);
        for edge in cell.edges() {
            let own_twin = edge.beyond.filter(|other| other / order == n);
            if let (Some(other), None) = (edge.beyond, own_twin) {
                growth_per_weight += edge.length() / (2.0 * (self.all[other].at - site.at).length().max(1.0));
            }
            if own_twin.is_none_or(|other| zone.zones[other % order] != zone.zones[0]) {
                radius = radius.min(
                    edge.distance(if rings > 0.0 { Point::default() } else { middle })
                        - self.shores.strait(n * order, edge.beyond),
                );
            }
        }
        site.weight += RESIZING * (wanted - area).clamp(-wanted, wanted) / growth_per_weight.max(1.0);
        site.at = site.at + (middle - site.at) * CENTRING;
        let missing_coast = self.shores.missing_coast(n, order, cell);
        site.at = site.at * (1.0 + missing_coast * PULL_TO_THE_COAST / site.at.length().max(1.0));
        if radius < needed {
            self.sizes[n] = (self.sizes[n] * 1.02).min(zone.size * 1.5);
        }
        let off = ((area / wanted - 1.0).abs() - AREA_TOLERANCE).max(0.0);
        A_TILE_TOO_NARROW * (needed - radius).max(0.0)
            + A_WHOLE_CELL_OFF_IN_AREA * off
            + A_TILE_OF_COAST_TOO_SHORT * missing_coast
    }

    /// The twin with the longest border, or else the nearest, and that border.
    fn best_step(&self, tie: &Tie) -> (Motion, f64) {
        let (order, mut best) = (self.order(), (f64::NEG_INFINITY, tie.steps[0], 0.0));
        for &step in &tie.steps {
            let other = tie.to * order + step.0;
            let border = self.cells[tie.from].border_with(other);
            let merit = if border > 0.0 {
                border
            } else {
                -(self.all[other].at - self.all[tie.from * order].at).length()
            };
            if merit > best.0 {
                best = (merit, step, border);
            }
        }
        (best.1, best.2)
    }

    fn pull(&mut self, tie: &Tie, step: Motion, tension: f64) {
        let order = self.order();
        let towards =
            (self.all[tie.to * order + step.0].at - self.all[tie.from * order].at) * (tension / 2.0);
        self.sites[tie.from].at = self.sites[tie.from].at + towards;
        self.shift(tie.to * order + step.0, towards * -1.0);
        if tension > 0.0 {
            let ends = [tie.from * order, tie.to * order + step.0];
            for (intruder, away) in intruders(&self.all, ends).into_iter().flatten() {
                self.shift(intruder, away * (GIVING_WAY * towards.length()));
            }
        }
    }

    /// Moves one twin's site, and so all its orbit's.
    fn shift(&mut self, site: usize, by: Point) {
        let (orbit, motion) = (site / self.order(), Motion(site % self.order()));
        self.sites[orbit].at =
            self.sites[orbit].at + self.plane.carry(by, self.plane.symmetry.inverse(motion));
    }
}
