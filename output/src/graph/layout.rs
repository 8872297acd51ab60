//! Places a graph's nodes in the plane, with linked nodes about one unit apart.

use std::collections::VecDeque;

use libm::{atan2, hypot, pow, sincos, sqrt};

use super::{EdgeKind, Graph};
use crate::noise::scatter;

pub type Point = [f64; 2];

const SWEEPS: u32 = 60;
/// The search starts again from another scatter as often as this many node pairs allow, and keeps the best.
const PAIR_BUDGET: usize = 30_000;
const MOST_STARTS: usize = 24;
/// No two nodes end up closer.
const CLEARANCE: f64 = 0.72;
/// Placed floors lie side by side, this many floor widths from one's left edge to the next's.
const FLOOR_PITCH: f64 = 1.25;
/// A crossing of two links is as bad as this much stress.
const CROSSING_COST: f64 = 0.05;

/// With y downwards.
pub fn layout(graph: &Graph) -> Vec<Point> {
    let mut points = as_placed(graph).unwrap_or_else(|| by_distances(graph));
    spread(&mut points);
    points
}

fn as_placed(graph: &Graph) -> Option<Vec<Point>> {
    let places =
        graph.nodes.iter().map(|node| node.place.filter(|place| place.iter().all(|part| part.is_finite())));
    let places: Vec<Point> = places.collect::<Option<_>>()?;
    let (low, high) = bounds(&places);
    let extent = (high[0] - low[0]).max(high[1] - low[1]).max(f64::EPSILON);
    let below = graph.nodes.iter().filter(|node| node.underground).count();
    let side = 1.15 * sqrt(below.max(places.len() - below) as f64);
    let placed = graph.nodes.iter().zip(places).map(|(node, [x, y])| {
        let shift = if node.underground { FLOOR_PITCH } else { 0.0 };
        [((x - low[0]) / extent + shift) * side, (high[1] - y) / extent * side]
    });
    Some(placed.collect())
}

/// The corners of the box round the points.
pub fn bounds(points: &[Point]) -> (Point, Point) {
    let extreme = |pick: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
    };
    (extreme(f64::min), extreme(f64::max))
}

/// Makes distances in the plane match those in the graph, which brings out its symmetry.
fn by_distances(graph: &Graph) -> Vec<Point> {
    let pairs = pairs(graph);
    let starts = (PAIR_BUDGET / pairs.len().max(1)).clamp(1, MOST_STARTS) as u32;
    let settled = (0..starts).map(|start| settle(graph.nodes.len(), &pairs, start));
    let scored =
        settled.map(|points| (stress(&points, &pairs) + CROSSING_COST * crossings(graph, &points), points));
    let mut best = scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, points)| points).unwrap_or_default();
    if let Some(first) = graph.nodes.iter().position(|node| node.start == Some(0)) {
        turn_to_the_left(&mut best, first);
    }
    best
}

/// Each two nodes, and the links between them. Parts that nothing joins count as just beyond the farthest.
fn pairs(graph: &Graph) -> Vec<(usize, usize, f64)> {
    let mut neighbours = vec![Vec::new(); graph.nodes.len()];
    for &[a, b] in graph.links().map(|edge| &edge.ends) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut pairs = Vec::new();
    for from in 0..neighbours.len() {
        let mut steps = vec![None; neighbours.len()];
        let mut queue = VecDeque::from([(from, 0_u32)]);
        while let Some((node, taken)) = queue.pop_front() {
            if steps[node].is_none() {
                steps[node] = Some(taken);
                queue.extend(neighbours[node].iter().map(|&next| (next, taken + 1)));
            }
        }
        let beyond = steps.iter().flatten().max().map_or(1, |farthest| farthest + 2);
        pairs.extend((0..from).map(|to| (from, to, f64::from(steps[to].unwrap_or(beyond)))));
    }
    pairs
}

/// Moves each pair towards its distance, boldly at first and then ever more gently.
fn settle(nodes: usize, pairs: &[(usize, usize, f64)], start: u32) -> Vec<Point> {
    let mut points: Vec<Point> =
        (0..nodes as i32).map(|node| [0, 1].map(|axis| f64::from(scatter(node, axis, start)))).collect();
    let boldest = pairs.iter().map(|&(.., wanted)| wanted * wanted).fold(1.0, f64::max);
    let mut order = pairs.to_vec();
    for sweep in 0..SWEEPS {
        let boldness = boldest * pow(0.005 / boldest, f64::from(sweep) / f64::from(SWEEPS - 1));
        for last in 1..order.len() {
            order.swap(last, (scatter(last as i32, sweep as i32, start) * last as f32) as usize);
        }
        for &(a, b, wanted) in &order {
            nudge(&mut points, a, b, wanted, (boldness / (wanted * wanted)).min(1.0));
        }
    }
    points
}

fn distance(a: Point, b: Point) -> f64 {
    hypot(a[0] - b[0], a[1] - b[1])
}

/// Takes two points a `share` of the way to being `wanted` apart.
fn nudge(points: &mut [Point], a: usize, b: usize, wanted: f64, share: f64) {
    let apart = distance(points[a], points[b]);
    let direction = if apart > 1e-9 {
        [0, 1].map(|axis| (points[a][axis] - points[b][axis]) / apart)
    } else {
        [0.6, 0.8]
    };
    for (axis, part) in direction.into_iter().enumerate() {
        let step = part * share * (wanted - apart) / 2.0;
        points[a][axis] += step;
        points[b][axis] -= step;
    }
}

fn stress(points: &[Point], pairs: &[(usize, usize, f64)]) -> f64 {
    pairs
        .iter()
        .map(|&(a, b, wanted)| distance(points[a], points[b]) / wanted - 1.0)
        .map(|error| error * error)
        .sum()
}

/// Among land links; portals may cross anything.
fn crossings(graph: &Graph, points: &[Point]) -> f64 {
    let links: Vec<[Point; 2]> = graph
        .links()
        .filter(|edge| edge.kind != EdgeKind::Portal)
        .map(|edge| edge.ends.map(|end| points[end]))
        .collect();
    let side = |[a, b]: [Point; 2], c: Point| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let parts = |line: [Point; 2], other: [Point; 2]| side(line, other[0]) * side(line, other[1]) < -1e-9;
    let crossed = |(n, &line): (usize, &[Point; 2])| {
        links[..n].iter().filter(|&&other| parts(line, other) && parts(other, line)).count()
    };
    links.iter().enumerate().map(crossed).sum::<usize>() as f64
}

fn turn_to_the_left(points: &mut [Point], chosen: usize) {
    let centre = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64);
    let (sin, cos) = sincos(-atan2(centre[1] - points[chosen][1], centre[0] - points[chosen][0]));
    for point in points {
        let [x, y] = *point;
        *point = [x * cos - y * sin, x * sin + y * cos];
    }
}

fn spread(points: &mut [Point]) {
    for _ in 0..SWEEPS {
        let mut crowded = false;
        for (a, b) in (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if distance(points[a], points[b]) < CLEARANCE * 0.99 {
                nudge(points, a, b, CLEARANCE, 1.0);
                crowded = true;
            }
        }
        if !crowded {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Edge, Node};
    use super::*;

    #[test]
    fn a_ring_comes_out_round() {
        let edges = (0..12).map(|n| Edge { ends: [n, (n + 1) % 12], ..Edge::default() }).collect();
        let points = layout(&Graph { nodes: vec![Node::default(); 12], edges, ..Graph::default() });
        let across: Vec<f64> = (0..6).map(|n| distance(points[n], points[n + 6])).collect();
        assert!(across.iter().all(|width| (width / across[0] - 1.0).abs() < 0.03), "{across:?}");
    }

    #[test]
    fn nodes_in_one_place_are_parted() {
        let node = Node { place: Some([5.0, 5.0]), ..Node::default() };
        let points = layout(&Graph { nodes: vec![node; 3], ..Graph::default() });
        assert!((0..3).all(|n| distance(points[n], points[(n + 1) % 3]) > 0.9 * CLEARANCE), "{points:?}");
    }
}
