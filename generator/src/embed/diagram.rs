//! The power diagram of a floor's sites, as polygons.

use std::f64::consts::TAU;

use super::Site;
use crate::geometry::{Plane, Point, bay_depth};

const DISC_CORNERS: usize = 24;

/// A convex cell. Each corner, anticlockwise, comes with what lies beyond the edge that starts at it:
/// an index into the sites, or `None` for the rim.
#[derive(Clone, Default)]
pub struct Polygon(Vec<(Point, Option<usize>)>);

pub struct Edge {
    pub ends: [Point; 2],
    pub beyond: Option<usize>,
}

impl Edge {
    pub fn length(&self) -> f64 {
        (self.ends[1] - self.ends[0]).length()
    }

    /// From a point inside the cell.
    pub fn distance(&self, point: Point) -> f64 {
        let along = self.ends[1] - self.ends[0];
        let part = ((point - self.ends[0]).dot(along) / along.dot(along).max(1e-9)).clamp(0.0, 1.0);
        (self.ends[0] + along * part - point).length()
    }
}

impl Polygon {
    /// The ground that is played on.
    pub fn floor(plane: &Plane) -> Self {
        let corners: Vec<Point> = match plane.disc {
            Some(radius) => {
                let radius = if plane.floor == 0 { radius } else { radius - bay_depth(plane) / 2.0 };
                (0..DISC_CORNERS)
                    .map(|n| Point::polar(radius, TAU * n as f64 / DISC_CORNERS as f64))
                    .collect()
            }
            None => h5rmg_mechanics::Offset::CORNERS
                .map(|it| Point::from(it) * plane.half_width_ashore())
                .to_vec(),
        };
        Self(corners.into_iter().map(|corner| (corner, None)).collect())
    }

    /// Becomes the part of `floor` that belongs to `sites[own]`.
    pub fn cut_out(&mut self, floor: &Self, sites: &[Site], own: usize, spare: &mut Self) {
        self.0.clone_from(&floor.0);
        for (n, other) in sites.iter().enumerate().filter(|&(n, _)| n != own) {
            let (normal, limit) = ((other.at - sites[own].at) * 2.0, other.height() - sites[own].height());
            let excess = |point: Point| point.dot(normal) - limit;
            if self.0.iter().all(|&(corner, _)| excess(corner) <= 0.0) {
                continue;
            }
            spare.0.clear();
            for Edge { ends: [from, to], beyond } in self.edges() {
                let (here, there) = (excess(from), excess(to));
                if here <= 0.0 {
                    spare.0.push((from, beyond));
                }
                if (here <= 0.0) != (there <= 0.0) {
                    let crossing = from + (to - from) * (here / (here - there));
                    spare.0.push((crossing, if here <= 0.0 { Some(n) } else { beyond }));
                }
            }
            std::mem::swap(self, spare);
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        let next = self.0.iter().skip(1).chain(self.0.first());
        self.0.iter().zip(next).map(|(&(from, beyond), &(to, _))| Edge { ends: [from, to], beyond })
    }

    /// The area and the centroid; `None` if nothing is left of the cell.
    pub fn measure(&self) -> Option<(f64, Point)> {
        let (mut twice_area, mut moment) = (0.0, Point::default());
        for Edge { ends: [from, to], .. } in self.edges() {
            let cross = from.x * to.y - to.x * from.y;
            twice_area += cross;
            moment = moment + (from + to) * cross;
        }
        (twice_area > 1e-6).then(|| (twice_area / 2.0, moment * (1.0 / (3.0 * twice_area))))
    }

    pub fn border_with(&self, site: usize) -> f64 {
        self.edges().filter(|edge| edge.beyond == Some(site)).map(|edge| edge.length()).sum()
    }
}

/// The sites whose cells end the border between two others, or would if there were one, each with the
/// direction along that border in which it should give way.
pub fn intruders(sites: &[Site], [a, b]: [usize; 2]) -> [Option<(usize, Point)>; 2] {
    let across = sites[b].at - sites[a].at;
    let span = across.length().max(1e-6);
    let along = Point::new(-across.y, across.x) * (1.0 / span);
    let origin = across * ((sites[b].height() - sites[a].height()) / (2.0 * span * span));
    let mut ends = [(f64::INFINITY, None), (f64::INFINITY, None)];
    for (n, other) in sites.iter().enumerate().filter(|&(n, _)| n != a && n != b) {
        let normal = (other.at - sites[a].at) * 2.0;
        let slope = normal.dot(along);
        let reach = (other.height() - sites[a].height() - origin.dot(normal)) / slope.abs().max(1e-6);
        let end = &mut ends[usize::from(slope > 0.0)];
        if reach < end.0 {
            *end = (reach, Some((n, along * slope.signum())));
        }
    }
    ends.map(|(_, intruder)| intruder)
}
