//! A graph as an SVG picture.

use std::collections::BTreeMap;

use askama::Template;
use libm::{hypot, sqrt};

use super::layout::{Point, bounds, layout};
use super::{Edge, EdgeKind, Graph, Node, printable};
use crate::colour::{Rgb, of_orbit, of_seat};
use crate::say;
use crate::wording::Worded;

/// Lengths are in pixels. A link is about this long.
const UNIT: f64 = 110.0;
const MARGIN: f64 = 60.0;
const NARROWEST: f64 = 620.0;
const TITLE_HEIGHT: f64 = 30.0;
const KEY_HEIGHT: f64 = 30.0;
/// Of the smallest and the largest zone.
const RADII: [f64; 2] = [20.0, 34.0];
/// How far apart parallel links bow.
const BOW: f64 = 22.0;
/// How far along a one-way link its arrowhead begins and ends, between the label and the zone.
const ARROW: [f64; 2] = [0.65, 0.66];
const BARB: f64 = 7.0;
const FONT_SIZES: [f64; 2] = [8.0, 13.0];
/// A letter's width, as a fraction of the font's size.
const LETTER_WIDTH: f64 = 0.58;
const LONGEST_LABEL: usize = 18;

#[derive(Template)]
#[template(path = "graph.svg", escape = "html")]
struct Picture {
    title: String,
    width: f64,
    height: f64,
    links: Vec<Curve>,
    zones: Vec<Disc>,
    /// The left end, the class and the name of each kind of line and shape that the graph has.
    key: Vec<(f64, &'static str, String)>,
}

struct Curve {
    path: String,
    class: &'static str,
    label: String,
    middle: Point,
}

struct Disc {
    centre: Point,
    radius: f64,
    /// Zones underground are squares.
    rounding: f64,
    fill: Rgb,
    ring: Option<Rgb>,
    label: String,
    font_size: f64,
    detail: String,
}

pub fn draw(graph: &Graph) -> String {
    let mut points = layout(graph);
    let (low, high) = bounds(&points);
    let [wide, high] = [0, 1].map(|axis| (high[axis] - low[axis]) * UNIT);
    let width = libm::ceil(wide + 2.0 * MARGIN).max(NARROWEST);
    let top = MARGIN + if graph.title.is_empty() { 0.0 } else { TITLE_HEIGHT };
    for point in &mut points {
        *point = [(point[0] - low[0]) * UNIT + (width - wide) / 2.0, (point[1] - low[1]) * UNIT + top]
            .map(libm::round);
    }
    let largest = graph.nodes.iter().map(|node| node.size).fold(f64::EPSILON, f64::max);
    let picture = Picture {
        title: printable(&graph.title),
        width,
        height: libm::ceil(top + high + MARGIN + KEY_HEIGHT),
        links: links(graph, &points),
        zones: graph.nodes.iter().zip(&points).map(|(node, &centre)| zone(node, centre, largest)).collect(),
        key: key(graph),
    };
    picture.to_string()
}

fn zone(node: &Node, centre: Point, largest: f64) -> Disc {
    let radius = libm::round((RADII[1] * sqrt(node.size.max(0.0) / largest)).max(RADII[0]));
    let mut label = printable(&node.label);
    if let Some((cut, _)) = label.char_indices().nth(LONGEST_LABEL) {
        label.replace_range(cut.., "…");
    }
    let fitting = 1.9 * radius / (LETTER_WIDTH * label.chars().count().max(1) as f64);
    Disc {
        centre,
        radius,
        rounding: if node.underground { 6.0 } else { radius },
        fill: of_orbit(node.orbit),
        ring: node.start.map(|seat| of_seat(Some(seat))),
        label,
        font_size: libm::round(fitting.clamp(FONT_SIZES[0], FONT_SIZES[1])),
        detail: printable(if node.detail.is_empty() { &node.label } else { &node.detail }),
    }
}

fn links(graph: &Graph, points: &[Point]) -> Vec<Curve> {
    let mut bundles: BTreeMap<[usize; 2], Vec<&Edge>> = BTreeMap::new();
    for edge in graph.links() {
        let [a, b] = edge.ends;
        bundles.entry([a.min(b), a.max(b)]).or_default().push(edge);
    }
    let mut links = Vec::new();
    for (ends, bundle) in bundles {
        let [from, to] = ends.map(|end| points[end]);
        let detour = detour(from, to, points);
        for (n, edge) in bundle.iter().enumerate() {
            let bow = detour + BOW * (n as f64 - (bundle.len() - 1) as f64 / 2.0);
            let (mut path, middle) =
                if ends[0] == ends[1] { round_trip(from, n) } else { bowed(from, to, bow) };
            if edge.kind == EdgeKind::OneWay {
                let fractions = if edge.ends == ends { ARROW } else { ARROW.map(|fraction| 1.0 - fraction) };
                path += &arrowhead(fractions.map(|fraction| along(from, to, bow, fraction)));
            }
            links.push(Curve { path, class: edge.kind.name(), label: printable(&edge.label), middle });
        }
    }
    links
}

/// The least bow with which a link passes through no other zone, so that it does not seem to end there.
fn detour(from: Point, to: Point, points: &[Point]) -> f64 {
    const SAMPLES: u32 = 24;
    let others = || points.iter().filter(|&&point| point != from && point != to);
    let hits = |bow: f64| {
        let curve = (1..SAMPLES).map(|n| along(from, to, bow, f64::from(n) / f64::from(SAMPLES)));
        curve
            .map(|[x, y]| others().filter(|other| hypot(other[0] - x, other[1] - y) < RADII[1]).count())
            .sum::<usize>()
    };
    [0.0, 1.0, -1.0, 2.0, -2.0, 2.6, -2.6]
        .into_iter()
        .map(|bows| bows * BOW)
        .min_by_key(|&bow| hits(bow))
        .unwrap_or(0.0)
}

/// The point a `fraction` of the way along a link whose middle lies `bow` to its left.
fn along(from: Point, to: Point, bow: f64, fraction: f64) -> Point {
    let (east, south) = (to[0] - from[0], to[1] - from[1]);
    let aside = 4.0 * fraction * (1.0 - fraction) * bow / hypot(east, south).max(1.0);
    [from[0] + east * fraction + south * aside, from[1] + south * fraction - east * aside]
}

/// The path and its middle.
fn bowed(from: Point, to: Point, bow: f64) -> (String, Point) {
    let [x, y] = along(from, to, 2.0 * bow, 0.5);
    (
        format!("M{} {}Q{x:.0} {y:.0} {} {}", from[0], from[1], to[0], to[1]),
        along(from, to, bow, 0.5).map(libm::round),
    )
}

/// Two barbs at `tip`, as more of a path.
fn arrowhead([behind, tip]: [Point; 2]) -> String {
    let (east, south) = (tip[0] - behind[0], tip[1] - behind[1]);
    let [east, south] = [east, south].map(|part| BARB * part / hypot(east, south).max(f64::EPSILON));
    let barb = |side: f64| {
        format!("M{:.0} {:.0}l{:.0} {:.0}", tip[0], tip[1], side * south - east, -side * east - south)
    };
    barb(0.6) + &barb(-0.6)
}

/// The `n`th link from a zone to itself.
fn round_trip([x, y]: Point, n: usize) -> (String, Point) {
    let reach = 72.0 + 16.0 * n as f64;
    (format!("M{x} {y}c-50 -{reach} 50 -{reach} 0 0"), [x, y - 0.75 * reach])
}

fn key(graph: &Graph) -> Vec<(f64, &'static str, String)> {
    let is_drawn = |kind| graph.links().any(|edge| edge.kind == kind);
    let lines = EdgeKind::ALL.iter().map(|&kind| (is_drawn(kind), kind.name(), kind.worded()));
    let shapes = [
        (graph.nodes.iter().any(|node| node.start.is_some()), "start", say!("graph-start")),
        (graph.nodes.iter().any(|node| node.underground), "underground", say!("graph-underground")),
    ];
    let mut left = 16.0;
    let entry = |(_, class, name): (bool, _, String)| {
        let here = left;
        left += 46.0 + 7.0 * name.chars().count() as f64;
        (here, class, name)
    };
    lines.chain(shapes).filter(|&(present, ..)| present).map(entry).collect()
}
