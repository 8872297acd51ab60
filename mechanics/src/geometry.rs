//! Tiles, quarter turns and square grids.

use std::fmt;
use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place on the map. `x` runs east and `y` north; floor 0 is the surface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub floor: u8,
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32, floor: u8) -> Self {
        Self { floor, x, y }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {}){}", self.x, self.y, if self.floor == 0 { "" } else { " underground" })
    }
}

/// A step from one tile to another on the same floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub const SIDES: [Self; 4] = [Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0), Self::new(0, -1)];
    pub const CORNERS: [Self; 4] = [Self::new(1, 1), Self::new(-1, 1), Self::new(-1, -1), Self::new(1, -1)];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The four sides, then the four corners.
    pub fn around() -> impl Iterator<Item = Self> + Clone {
        Self::SIDES.into_iter().chain(Self::CORNERS)
    }

    pub const fn turned(self, facing: Facing) -> Self {
        match facing.0 {
            0 => self,
            1 => Self::new(-self.y, self.x),
            2 => Self::new(-self.x, -self.y),
            _ => Self::new(self.y, -self.x),
        }
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Add<Offset> for Tile {
    type Output = Self;

    fn add(self, step: Offset) -> Self {
        Self::new(self.x.saturating_add(step.x), self.y.saturating_add(step.y), self.floor)
    }
}

/// How far an object is turned, in anticlockwise quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Facing(u8);

impl Facing {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn new(quarter_turns: i32) -> Self {
        Self(quarter_turns.rem_euclid(4) as u8)
    }

    pub const fn quarter_turns(self) -> u8 {
        self.0
    }
}

impl Add for Facing {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0) % 4)
    }
}

/// A square plane of values, row by row from the south. It always holds `side * side` of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<T> {
    side: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(side: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { side, values: vec![value; side * side] }
    }

    pub fn from_fn(side: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(side * side);
        for y in 0..side {
            values.extend((0..side).map(|x| value(x, y)));
        }
        Self { side, values }
    }

    /// `None` unless there are `side * side` values.
    pub fn from_values(side: usize, values: Vec<T>) -> Option<Self> {
        (side.checked_mul(side) == Some(values.len())).then_some(Self { side, values })
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn get(&self, x: i32, y: i32) -> Option<&T> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.side && y < self.side).then(|| &self[(x, y)])
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, (x, y): (usize, usize)) -> &T {
        &self.values[y * self.side + x]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut T {
        &mut self.values[y * self.side + x]
    }
}
