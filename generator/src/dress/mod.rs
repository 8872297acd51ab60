//! The dress pass: lakes, rock, scenery, textures and relief. It changes no distance.

mod bits;
mod caves;
mod coast;
mod lakes;
mod palette;
mod relief;
mod scenery;
mod textures;

use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::terrain::Floor;
use h5rmg_mechanics::{Grid, Tile};

use crate::blueprint::Blueprint;
use crate::dice::Dice;
use crate::geometry::{Plane, Point, Tilemap, Use, noise};
use crate::worksite::Worksite;

const SWIRL_RADIUS: f64 = 22.0;
/// From this deep in a closed mass, in thirds of a tile, terrain is carried this many tiles for each further third.
const SWIRL_DEPTH: u8 = 6;
const SWIRL: f32 = 0.6;

/// What hides a closed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Bare,
    Lake,
    Sea,
    /// The tiles round the sea, which their levels close.
    Cliff,
    /// Solid rock underground, or the slope up to it.
    Rock,
    Mountain,
    Trees,
    /// Any smaller scenery.
    Scrub,
}

/// One floor while it is dressed. Its tables are by tile, row by row.
struct Countryside<'a> {
    blueprint: &'a Blueprint<'a>,
    plane: &'a Plane,
    tilemap: &'a Tilemap,
    size: usize,
    uses: &'a [Use],
    terrains: Vec<Terrain>,
    /// For a closed tile, the distance to the nearest that is not, in thirds of a tile.
    depths: &'a [u8],
    covers: Vec<Cover>,
    /// The distance to the sea, in thirds of a tile.
    inland: Vec<u8>,
    dice: Dice,
}

impl Countryside<'_> {
    fn noise(&mut self, radius: f64) -> Vec<f32> {
        noise::hills(&self.looks(), self.size, radius, &mut self.dice)
    }

    /// Looks change no distance, so they have the map's symmetry only on a mirrored map.
    fn looks(&self) -> Plane {
        if self.blueprint.settings.mirror { self.plane.clone() } else { self.plane.unshared() }
    }

    /// Swirls the terrains together where nobody walks, so that no rim of a disc shows in the corners.
    fn blur_the_corners(&mut self) {
        let [east, north] = noise::currents(&self.looks(), self.size, SWIRL_RADIUS, &mut self.dice);
        let swirled = |at: usize| {
            let reach = f32::from(self.depths[at].saturating_sub(SWIRL_DEPTH).min(60)) * SWIRL;
            let point = self.plane.point(self.tile(at));
            let inwards = point * (-f64::from(reach) / point.length().max(1.0));
            let source = self
                .plane
                .tile(point + inwards + Point::new((east[at] * reach).into(), (north[at] * reach).into()));
            self.terrains[self.find(source).unwrap_or(at)]
        };
        self.terrains = (0..self.terrains.len()).map(swirled).collect();
    }

    fn tile(&self, at: usize) -> Tile {
        Tile { floor: self.plane.floor, ..self.tilemap.tile(at) }
    }

    /// `None` off the map.
    fn find(&self, tile: Tile) -> Option<usize> {
        self.tilemap.find(Tile { floor: 0, ..tile })
    }

    fn is_paved(&self, at: usize) -> bool {
        !self.uses[at].is_closed() && self.tilemap.is_paved(self.tilemap.spots(self.plane.floor).start + at)
    }

    /// The tiles round a corner. At the map's edge, the nearest stand in for those that are missing.
    fn tiles_at_corner(&self, x: usize, y: usize) -> [usize; 4] {
        let both = |at: usize| (at.saturating_sub(1), at.min(self.size - 1));
        let ((west, east), (south, north)) = (both(x), both(y));
        [
            south * self.size + west,
            south * self.size + east,
            north * self.size + west,
            north * self.size + east,
        ]
    }

    /// The tiles within `reach` of a corner, as far as they lie on the map.
    fn block(&self, x: usize, y: usize, reach: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        let span = move |at: usize| at.saturating_sub(reach)..(at + reach).min(size);
        span(y).flat_map(move |y| span(x).map(move |x| y * size + x))
    }
}

/// Adds the scenery to the worksite's objects, and returns the ground.
pub fn dress(blueprint: &Blueprint, work: &mut Worksite) -> Vec<Floor> {
    let (tilemap, size) = (&work.tilemap, blueprint.size());
    let depths = tilemap.thirds_from(|it| !it.is_closed());
    let mut floors = Vec::new();
    // Caves come first, so that the surface may spend all that they leave of the object budget.
    for plane in blueprint.planes.iter().rev() {
        let spots = tilemap.spots(plane.floor);
        let mut landscape = Countryside {
            blueprint,
            plane,
            tilemap,
            size,
            uses: &tilemap.uses()[spots.clone()],
            terrains: tilemap.terrains[spots.clone()].to_vec(),
            depths: &depths[spots],
            covers: vec![Cover::Bare; size * size],
            inland: vec![u8::MAX; size * size],
            dice: blueprint.seeds.dice("dress", plane.floor.into()),
        };
        let mut floor = Floor::blank(size);
        if plane.floor == 0 {
            if plane.coast.is_some() {
                landscape.blur_the_corners();
            }
            if plane.offing > 0.0 {
                coast::mark(&mut landscape);
            }
            lakes::fill(&mut landscape, &mut floor);
        } else {
            caves::raise_rock(&mut landscape, &mut floor);
        }
        let first_scenery = work.objects.len();
        scenery::plant(&mut landscape, &mut work.objects);
        if plane.floor == 0 {
            floor.heights = relief::heights(&mut landscape, &work.objects[..first_scenery]);
            if plane.offing > 0.0 {
                coast::dig(&landscape, &work.beaches, &mut floor);
            }
        } else {
            caves::light(&landscape, &mut work.objects[first_scenery..]);
        }
        floor.layers = textures::paint(&mut landscape);
        floor.passable = Grid::from_fn(size + 1, |x, y| {
            let is_open = |at: usize| {
                !landscape.uses[at].is_closed() || matches!(landscape.covers[at], Cover::Sea | Cover::Cliff)
            };
            (x == size || y == size || is_open(y * size + x)).into()
        });
        floors.insert(0, floor);
    }
    floors
}
