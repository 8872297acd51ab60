//! Placing things. An object, its guard and its pocket's walls go down as one piece, and the twins of
//! an orbit go down together or not at all.

mod matching;
mod piece;
mod scout;
mod search;
mod stamp;
mod twins;
mod walks;

use h5rmg_mechanics::{Facing, Offset, Tile};
use h5rmg_templates::plan::Motion;

pub use self::matching::{Matching, Strictness};
pub use self::piece::{Item, Piece, can_be_guarded};
pub use self::scout::{DISLIKE_OF_CROWDS, scout};
pub use self::stamp::{fit, keep_joined};
pub use self::twins::{Freedom, KINDS_APART, Placed, TwinTest, Twins};
pub use self::walks::{Peers, Walks, walk_tolerance};
use crate::geometry::{Plane, Point};

/// How many tiles off its place a twin may as well stand as be turned by a quarter.
const TILES_PER_QUARTER_TURN: f64 = 2.0;

/// Where a piece lies: the free tile before it, and how it is turned. Unturned, it reaches north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub tile: Tile,
    pub facing: Facing,
}

impl Pose {
    pub fn at(self, offset: Offset) -> Tile {
        let turned = offset.turned(self.facing);
        Tile::new(self.tile.x + turned.x, self.tile.y + turned.y, self.tile.floor)
    }

    pub fn ahead(self, steps: i32) -> Tile {
        self.at(Offset::new(0, steps))
    }

    pub fn direction(self) -> Point {
        Offset::new(0, 1).turned(self.facing).into()
    }
}

/// Where a twin would stand if the grid could turn by any angle.
#[derive(Clone, Copy, Debug)]
pub struct Ideal {
    point: Point,
    direction: Point,
}

impl Ideal {
    pub fn of(plane: &Plane, lead: Pose, motion: Motion) -> Self {
        Self {
            point: plane.carry(plane.point(lead.tile), motion),
            direction: plane.carry(lead.direction(), motion),
        }
    }

    /// How far a pose is from it, in tiles.
    pub fn miss(self, plane: &Plane, pose: Pose) -> f64 {
        let turned = 1.0 - pose.direction().dot(self.direction);
        (plane.point(pose.tile) - self.point).length() + TILES_PER_QUARTER_TURN * turned
    }

    /// The tile nearest to it, with the four facings from the nearest to the opposite.
    fn poses(self, plane: &Plane) -> [Pose; 4] {
        let mut poses = Facing::ALL.map(|facing| Pose { tile: plane.tile(self.point), facing });
        poses.sort_by(|a, b| b.direction().dot(self.direction).total_cmp(&a.direction().dot(self.direction)));
        poses
    }
}
