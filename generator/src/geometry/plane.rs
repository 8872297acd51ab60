//! A floor's plane, and the motions that carry one share of it onto the others.

use std::f64::consts::TAU;

use h5rmg_mechanics::Tile;
use h5rmg_templates::plan::{Motion, OFFING, Symmetry};

use super::Point;

/// Rock underground is chosen at every third corner.
pub const LATTICE: usize = 3;
/// Against the square's half width.
const SURFACE_DISC: f64 = 1.04;
const SURFACE_COAST: f64 = 1.27;

#[derive(Clone, Debug)]
pub struct Plane {
    pub symmetry: Symmetry,
    pub floor: u8,
    /// Tiles a side of the square that turns. Underground it is a multiple of the lattice.
    pub side: usize,
    /// The closed tiles along each edge of that square.
    pub rim: usize,
    /// The radius of the disc in which zones are laid out, where the square does not turn onto itself.
    pub disc: Option<f64>,
    /// How far from the centre the outer zones reach, bays aside; `None` where they fill the square.
    pub coast: Option<f64>,
    /// The mean width of the sea round the lands; 0 without one.
    pub offing: f64,
    /// Each twin's reflection, as a factor for y, and then its turn as a unit vector.
    motions: Vec<(f64, Point)>,
}

impl Plane {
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
        let mut plane = Self { symmetry, floor, side, rim, disc: None, coast: None, offing: 0.0, motions };
        if !4_usize.is_multiple_of(symmetry.turns) {
            let (disc, coast) = if floor == 0 { (SURFACE_DISC, SURFACE_COAST) } else { (1.0, 1.0) };
            plane.disc = Some(disc * plane.half_width());
            // Each corner falls to two of eight players, evenly.
            plane.coast = (floor > 0 || symmetry.turns != 8).then(|| coast * plane.half_width());
        }
        plane
    }

    /// The same with a sea round its zones.
    pub fn with_sea(self) -> Self {
        let offing = OFFING.1.max(OFFING.0 * self.side as f64);
        Self { offing, disc: self.disc.map(|_| self.half_width() - offing), coast: None, ..self }
    }

    /// From the centre to the edge of the square in which zones are laid out.
    pub fn half_width_ashore(&self) -> f64 {
        self.half_width() - self.offing
    }

    /// From the centre to the rim of the square.
    pub fn half_width(&self) -> f64 {
        self.side as f64 / 2.0 - self.rim as f64
    }

    /// The same square without any symmetry, for what twins are to have of their own.
    pub fn unshared(&self) -> Self {
        let symmetry = Symmetry { turns: 1, reflects: false };
        Self { symmetry, motions: self.motions[..1].to_vec(), ..*self }
    }

    /// About the tiles that are played on.
    pub fn played_area(&self) -> f64 {
        if self.offing > 0.0 {
            return self.area();
        }
        let square = 4.0 * self.half_width() * self.half_width();
        self.coast.map_or(square, |radius| (TAU / 2.0 * radius * radius).min(0.93 * square))
    }

    /// The tiles in which zones are laid out.
    pub fn area(&self) -> f64 {
        self.disc.map_or(4.0 * self.half_width_ashore() * self.half_width_ashore(), |radius| {
            TAU / 2.0 * radius * radius
        })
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

/// How deep the bays reach that hide the disc, as far as the players have room to spare.
pub fn bay_depth(plane: &Plane) -> f64 {
    let share_width = (plane.area() / plane.symmetry.order() as f64).sqrt();
    (0.33 * (share_width - 33.0)).clamp(2.0, 0.15 * plane.half_width())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motions_compose_as_the_symmetry_says() {
        for symmetry in [Symmetry { turns: 5, reflects: false }, Symmetry { turns: 3, reflects: true }] {
            let (plane, point) = (Plane::new(symmetry, 96, 0), Point::new(20.0, 7.0));
            for (outer, inner) in symmetry.motions().flat_map(|a| symmetry.motions().map(move |b| (a, b))) {
                let in_two = plane.carry(plane.carry(point, inner), outer);
                assert!((in_two - plane.carry(point, symmetry.compose(outer, inner))).length() < 1e-9);
            }
        }
    }

    #[test]
    fn a_cave_floor_turns_within_the_lattice() {
        let plane = Plane::new(Symmetry { turns: 4, reflects: false }, 136, 1);
        assert_eq!(plane.carry_tile(Tile::new(3, 6, 1), Motion(1)), Tile::new(128, 3, 1));
    }
}
