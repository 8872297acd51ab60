//! A first guess at a floor's sites: distances in the plane are made to follow those in the zone graph.

use std::f64::consts::TAU;

use h5rmg_mechanics::settings::Water;
use h5rmg_templates::plan::{Cell, LinkKind, Plan, Share};
use petgraph::algo::dijkstra;
use petgraph::graph::{NodeIndex, UnGraph};

use crate::cells::{cells, cells_of, index};
use crate::dice::Dice;
use crate::geometry::{Plane, Point};

const ROUNDS: usize = 24;
/// Zones that a portal joins need not be neighbours.
const PORTAL_STRETCH: f64 = 2.0;
/// Every other sketch draws the players apart, which puts them outside where the graph allows it.
const STRETCH_BETWEEN_PLAYERS: f64 = 2.2;
const NEXT_DOOR: f64 = 1.5;
/// How far apart two zones are drawn when nothing joins them; neighbours are about 1 apart.
const UNJOINED: f64 = 4.0;
/// Most sketches move a zone with a beach so far out, since nothing later brings it past its own yards.
const BEYOND_THE_OUTERMOST: f64 = 1.15;
/// Later sketches are shaken, by up to this part of the floor's width, to get out of the same rut.
const MOST_SHAKE: f64 = 0.3;
const SHAKE_PER_SKETCH: f64 = 0.012;

pub struct Sketcher<'a> {
    plane: &'a Plane,
    /// From each orbit's first twin to every cell of the floor.
    lengths: Vec<Vec<f64>>,
    /// For each orbit, whether players start in it.
    are_starts: Vec<bool>,
    /// For each orbit, whether it has a beach on the sea round the mainland.
    need_the_rim: Vec<bool>,
}

impl<'a> Sketcher<'a> {
    pub fn new(plan: &Plan, plane: &'a Plane, orbits: &[usize]) -> Self {
        let mean_size = orbits.iter().map(|&orbit| plan.zones[orbit].size).sum::<f64>() / orbits.len() as f64;
        // The sea takes no room and joins no shares, so an isle is drawn beside its harbour.
        let is_sea = |orbit: usize| plan.zones[orbit].is_sea;
        let radius = |orbit: usize| {
            if is_sea(orbit) { 0.0 } else { (plan.zones[orbit].size / mean_size).sqrt() / 2.0 }
        };
        let mut graph = UnGraph::<(), f64>::default();
        let nodes: Vec<NodeIndex> = cells(plan).map(|_| graph.add_node(())).collect();
        let node = |cell: Cell| nodes[index(plan, cell)];
        for link in plan.links.iter().filter(|link| !(is_sea(link.from) && is_sea(link.to))) {
            let stretch = if link.kind.has_buildings() { PORTAL_STRETCH } else { 1.0 };
            for [from, to] in plan.symmetry.shares().map(|share| plan.ends(link, share)) {
                graph.add_edge(node(from), node(to), stretch * (radius(link.from) + radius(link.to)));
            }
        }
        let lengths_from = |&orbit: &usize| {
            let found =
                dijkstra(&graph, node(Cell { orbit, share: Share::FIRST }), None, |edge| *edge.weight());
            let floor = orbits.iter().flat_map(|&other| cells_of(plan, other));
            floor.map(|cell| found.get(&node(cell)).copied().unwrap_or(UNJOINED)).collect()
        };
        let are_starts =
            orbits.iter().map(|&orbit| plan.starts.iter().any(|start| start.orbit == orbit)).collect();
        let has_a_beach =
            |orbit| plan.links.iter().any(|it| it.kind == LinkKind::Sea && [it.from, it.to].contains(orbit));
        let is_one_mainland = plan.water() == Water::Coast;
        let need_the_rim = orbits.iter().map(|orbit| is_one_mainland && has_a_beach(orbit)).collect();
        Self { plane, lengths: orbits.iter().map(lengths_from).collect(), are_starts, need_the_rim }
    }

    /// Stress majorisation from random places, scaled to the floor.
    pub fn sketch(&self, number: usize, dice: &mut Dice) -> Vec<Point> {
        let order = self.plane.symmetry.order();
        let spread = ((self.lengths.len() * order) as f64).sqrt() / 2.0;
        let mut scatter = |reach: f64| Point::polar(reach * dice.between(0.2, 1.0), dice.between(0.0, TAU));
        let mut places: Vec<Point> = self.lengths.iter().map(|_| scatter(spread)).collect();
        let twins =
            |place: Point| self.plane.symmetry.motions().map(move |motion| self.plane.carry(place, motion));
        let mut all: Vec<Point> = places.iter().copied().flat_map(twins).collect();
        let mut lengths = self.lengths.clone();
        for (row, _) in lengths
            .iter_mut()
            .zip(&self.are_starts)
            .filter(|(_, is_start)| **is_start && number.is_multiple_of(2))
        {
            let to_starts = row.chunks_mut(order).zip(&self.are_starts).filter(|(_, is_start)| **is_start);
            let apart = to_starts.flat_map(|(twins, _)| twins).filter(|length| **length > NEXT_DOOR);
            apart.for_each(|length| *length *= STRETCH_BETWEEN_PLAYERS);
        }
        for _ in 0..ROUNDS {
            for (n, lengths) in lengths.iter().enumerate() {
                places[n] = (places[n] + least_stressed(places[n], &all, lengths) * 3.0) * 0.25;
                all.splice(n * order..(n + 1) * order, twins(places[n]));
            }
        }

        let middle = Point::mean(all).unwrap_or_default();
        let outermost = places.iter().map(|&at| (at - middle).length()).fold(0.0, f64::max);
        for (at, _) in
            places.iter_mut().zip(&self.need_the_rim).filter(|&(_, &needs)| needs && number % 4 != 3)
        {
            *at = middle
                + (*at - middle) * (BEYOND_THE_OUTERMOST * outermost / (*at - middle).length().max(1e-3));
        }
        let mean_square =
            places.iter().map(|&at| (at - middle).dot(at - middle)).sum::<f64>() / places.len() as f64;
        let radius = (self.plane.area() / TAU).sqrt();
        let scale = 0.9 * radius / mean_square.sqrt().max(1e-3);
        let shake = (SHAKE_PER_SKETCH * number as f64).min(MOST_SHAKE) * 2.0 * radius + 0.5;
        places.into_iter().map(|at| (at - middle) * scale + scatter(shake)).collect()
    }
}

fn least_stressed(place: Point, others: &[Point], lengths: &[f64]) -> Point {
    let (mut sum, mut total) = (Point::default(), 0.0);
    for (&other, &length) in others.iter().zip(lengths).filter(|&(_, &length)| length > 0.0) {
        let (away, weight) = (place - other, 1.0 / (length * length));
        sum = sum + (other + away * (length / away.length().max(1e-6))) * weight;
        total += weight;
    }
    if total > 0.0 { sum * (1.0 / total) } else { place }
}
