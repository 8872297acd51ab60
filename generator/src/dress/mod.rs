//! The dress pass: lakes, rock, scenery, textures and relief. It changes no distance.

mod bits;
mod caves;
mod lakes;
mod palette;
mod relief;
mod scenery;
mod textures;

use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::terrain::Floor;
use h5rmg_mechanics::{Grid, Tile};
use h5rmg_templates::plan::Symmetry;

use crate::brief::Brief;
use crate::dice::Dice;
use crate::draft::Draft;
use crate::frame::{Frame, Point};
use crate::land::{Land, Use};
use crate::{noise, tuning};

/// What hides a closed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Bare,
    Lake,
    /// Solid rock underground, or the slope up to it.
    Rock,
    Mountain,
    Trees,
    /// Any smaller scenery.
    Scrub,
}

/// One floor while it is dressed. Its tables are by tile, row by row.
struct Scene<'a> {
    brief: &'a Brief<'a>,
    frame: &'a Frame,
    land: &'a Land,
    size: usize,
    uses: &'a [Use],
    terrains: Vec<Terrain>,
    /// For a closed tile, the distance to the nearest that is not, in thirds of a tile.
    depths: &'a [u8],
    covers: Vec<Cover>,
    dice: Dice,
}

impl Scene<'_> {
    fn noise(&mut self, radius: f64) -> Vec<f32> {
        noise::hills(&self.looks(), self.size, radius, &mut self.dice)
    }

    /// Looks change no distance, so they have the map's symmetry only on a mirrored map.
    fn looks(&self) -> Frame {
        let none = Symmetry { turns: 1, reflects: false };
        if self.brief.settings.mirror {
            self.frame.clone()
        } else {
            Frame::new(none, self.size, self.frame.floor)
        }
    }

    /// Swirls the terrains together where nobody walks, so that no rim of a disc shows in the corners.
    fn blur_the_corners(&mut self) {
        let [east, north] = noise::currents(&self.looks(), self.size, tuning::SWIRL_RADIUS, &mut self.dice);
        let swirled = |at: usize| {
            let reach =
                f32::from(self.depths[at].saturating_sub(tuning::SWIRL_DEPTH).min(60)) * tuning::SWIRL;
            let point = self.frame.point(self.tile(at));
            let inwards = point * (-f64::from(reach) / point.length().max(1.0));
            let source = self
                .frame
                .tile(point + inwards + Point::new((east[at] * reach).into(), (north[at] * reach).into()));
            self.terrains[self.find(source).unwrap_or(at)]
        };
        self.terrains = (0..self.terrains.len()).map(swirled).collect();
    }

    fn tile(&self, at: usize) -> Tile {
        Tile { floor: self.frame.floor, ..self.land.tile(at) }
    }

    /// `None` off the map.
    fn find(&self, tile: Tile) -> Option<usize> {
        self.land.find(Tile { floor: 0, ..tile })
    }

    fn is_paved(&self, at: usize) -> bool {
        !self.uses[at].is_closed() && self.land.is_paved(self.land.spots(self.frame.floor).start + at)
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

/// Adds the scenery to the draft's objects, and returns the ground.
pub fn dress(brief: &Brief, draft: &mut Draft) -> Vec<Floor> {
    let (land, size) = (&draft.land, brief.size());
    let depths = land.thirds_from(|it| !it.is_closed());
    let mut floors = Vec::new();
    // Caves come first, so that the surface may spend all that they leave of the object budget.
    for frame in brief.frames.iter().rev() {
        let spots = land.spots(frame.floor);
        let mut scene = Scene {
            brief,
            frame,
            land,
            size,
            uses: &land.uses()[spots.clone()],
            terrains: land.cells[spots.clone()]
                .iter()
                .map(|&cell| brief.terrains[usize::from(cell)])
                .collect(),
            depths: &depths[spots],
            covers: vec![Cover::Bare; size * size],
            dice: brief.seeds.dice("dress", frame.floor.into()),
        };
        let mut floor = Floor::blank(size);
        if frame.floor == 0 {
            if frame.disc.is_some() {
                scene.blur_the_corners();
            }
            lakes::fill(&mut scene, &mut floor);
        } else {
            caves::raise_rock(&mut scene, &mut floor);
        }
        let first_scenery = draft.objects.len();
        scenery::plant(&mut scene, &mut draft.objects);
        if frame.floor == 0 {
            floor.heights = relief::heights(&mut scene, &draft.objects[..first_scenery]);
        } else {
            caves::light(&scene, &mut draft.objects[first_scenery..]);
        }
        floor.layers = textures::paint(&mut scene);
        floor.passable = Grid::from_fn(size + 1, |x, y| {
            (x == size || y == size || !scene.uses[y * size + x].is_closed()).into()
        });
        floors.insert(0, floor);
    }
    floors
}
