//! Places and distances in the plane.

use std::ops::{Add, Mul, Sub};

use h5rmg_mechanics::{Offset, Tile};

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
