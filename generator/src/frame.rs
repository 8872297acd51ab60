//! A floor's plane, and the motions that carry one share of it onto the others.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

use h5rmg_mechanics::{Offset, Tile};
use h5rmg_templates::plan::{Motion, Symmetry};

/// Rock underground is chosen at every third corner.
pub const LATTICE: usize = 3;

/// A place or a direction, in tiles from the floor's centre.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn polar(length: f64, angle: f64) -> Self {
        Self::new(libm::cos(angle), libm::sin(angle)) * length
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn mean(points: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) =
            points.into_iter().fold((Self::default(), 0), |(sum, n), point| (sum + point, n + 1));
        (count > 0).then(|| sum * (1.0 / f64::from(count)))
    }
}

impl From<Offset> for Point {
    fn from(offset: Offset) -> Self {
        Self::new(offset.x.into(), offset.y.into())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The straight distance between two tiles, whatever their floors.
pub fn distance(a: Tile, b: Tile) -> f64 {
    Point::from(Offset::new(a.x - b.x, a.y - b.y)).length()
}

/// The length of the shortest walk over empty ground, in tiles.
pub fn paces(a: Tile, b: Tile) -> f64 {
    let (across, along) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
    f64::from(across.max(along)) + 0.41 * f64::from(across.min(along))
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub symmetry: Symmetry,
    pub floor: u8,
    /// Tiles a side of the square that turns. Underground it is a multiple of the lattice.
    pub side: usize,
    /// The closed tiles along each edge of that square.
    pub rim: usize,
    /// The radius of the disc that is played on; `None` where the whole square is.
    pub disc: Option<f64>,
    /// Each twin's reflection, as a factor for y, and then its turn as a unit vector.
    motions: Vec<(f64, Point)>,
}

impl Frame {
    pub fn new(symmetry: Symmetry, size: usize, floor: u8) -> Self {
        let (side, rim) = if floor == 0 { (size, 2) } else { (size - size % LATTICE, LATTICE) };
        let of_motion = |motion| {
            let (reflects, steps) = (symmetry.is_reflection(motion), symmetry.turn_of(motion));
            let mut turn = Point::polar(1.0, TAU * steps as f64 / symmetry.turns as f64);
            if (4 * steps).is_multiple_of(symmetry.turns) {
                turn = Point::new(libm::round(turn.x), libm::round(turn.y));
            }
            (if reflects { -1.0 } else { 1.0 }, turn)
        };
        let motions = symmetry.motions().map(of_motion).collect();
        let mut frame = Self { symmetry, floor, side, rim, disc: None, motions };
        frame.disc = (!4_usize.is_multiple_of(symmetry.turns)).then(|| frame.half_width());
        frame
    }

    /// From the centre to the rim of the square.
    pub fn half_width(&self) -> f64 {
        self.side as f64 / 2.0 - self.rim as f64
    }

    /// The tiles that are played on.
    pub fn area(&self) -> f64 {
        self.disc.map_or(4.0 * self.half_width() * self.half_width(), |radius| TAU / 2.0 * radius * radius)
    }

    /// Whether every motion carries tiles onto tiles and footprints onto footprints.
    pub fn turns_exactly(&self) -> bool {
        4_usize.is_multiple_of(self.symmetry.turns) && !self.symmetry.reflects
    }

    pub fn carry(&self, point: Point, motion: Motion) -> Point {
        let (flip, turn) = self.motions[motion.0];
        let y = point.y * flip;
        Point::new(point.x * turn.x - y * turn.y, point.x * turn.y + y * turn.x)
    }

    pub fn point(&self, tile: Tile) -> Point {
        let shift = 0.5 - self.side as f64 / 2.0;
        Point::new(f64::from(tile.x) + shift, f64::from(tile.y) + shift)
    }

    /// The tile under a point. It may lie off the map.
    pub fn tile(&self, point: Point) -> Tile {
        // Shifted so that truncation rounds down.
        let down = |coordinate: f64| (coordinate + self.side as f64 * 1.5) as i32 - self.side as i32;
        Tile::new(down(point.x), down(point.y), self.floor)
    }

    pub fn carry_tile(&self, tile: Tile, motion: Motion) -> Tile {
        self.tile(self.carry(self.point(tile), motion))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motions_compose_as_the_symmetry_says() {
        for symmetry in [Symmetry { turns: 5, reflects: false }, Symmetry { turns: 3, reflects: true }] {
            let (frame, point) = (Frame::new(symmetry, 96, 0), Point::new(20.0, 7.0));
            for (outer, inner) in symmetry.motions().flat_map(|a| symmetry.motions().map(move |b| (a, b))) {
                let in_two = frame.carry(frame.carry(point, inner), outer);
                assert!((in_two - frame.carry(point, symmetry.compose(outer, inner))).length() < 1e-9);
            }
        }
    }

    #[test]
    fn a_cave_floor_turns_within_the_lattice() {
        let frame = Frame::new(Symmetry { turns: 4, reflects: false }, 136, 1);
        assert_eq!(frame.carry_tile(Tile::new(3, 6, 1), Motion(1)), Tile::new(128, 3, 1));
    }
}
