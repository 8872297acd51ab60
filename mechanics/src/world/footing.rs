//! What the terrain planes say of each tile, before any object stands on it.

use super::{Numbering, Spot};
use crate::catalogue::{Texture, TextureRole};
use crate::rules::movement::{EASY_GROUND, ROAD};
use crate::terrain::{FULL_COVER, Floor, GROUND_LEVEL, ROCK_LEVEL, WATER_DEPTH};
use crate::{Catalogue, Grid, Map, MovePoints};

/// Steps are kept as bytes, so that a map's fit in the cache.
const ROAD_STEP: u8 = ROAD.0 as u8;
pub(super) const NATIVE_STEP: u8 = EASY_GROUND.0 as u8;
pub(super) const CLOSED: u8 = 0;

/// A ramp rises by less than this.
const CLIFF: u8 = 16;
const LARGEST_SIZE: usize = 1024;

/// The ground of each tile, and what a step onto it costs. The outermost tiles are always closed.
pub struct Footing<'a> {
    pub(super) numbering: Numbering,
    /// A straight step onto each tile, or [`CLOSED`].
    pub(super) step: Vec<u8>,
    /// An index into `ground_types` for each tile, roads aside.
    pub ground: Vec<u8>,
    /// The game's name for each type of ground. The first is `None`, for tiles that no known layer paints.
    pub ground_types: Vec<Option<&'a str>>,
    /// Level, dry tiles that only the passability plane closes.
    pub fenced: Vec<Spot>,
    /// The tiles that a boat could sail on, if one got there.
    pub(super) water: Vec<Spot>,
}

impl<'a> Footing<'a> {
    /// `None` if the planes do not fit the map's size.
    pub(super) fn of(map: &Map, catalogue: &'a Catalogue) -> Option<Self> {
        let fits = (3..=LARGEST_SIZE).contains(&map.size)
            && (1..=2).contains(&map.floors.len())
            && map.floors.iter().all(|floor| has_size(floor, map.size));
        if !fits {
            return None;
        }
        let numbering = Numbering { size: map.size, floors: map.floors.len() };
        let mut footing = Self {
            numbering,
            step: vec![CLOSED; numbering.count()],
            ground: vec![0; numbering.count()],
            ground_types: vec![None],
            fenced: Vec::new(),
            water: Vec::new(),
        };
        for (number, floor) in map.floors.iter().enumerate() {
            let paint = footing.paint(floor, catalogue);
            footing.open(floor, number, map.border.max(1), &paint);
        }
        Some(footing)
    }

    /// The cost of a straight step onto a tile; `None` if it is closed.
    pub fn step(&self, spot: Spot) -> Option<MovePoints> {
        priced(self.step[spot])
    }

    /// [`Self::step`] for every spot.
    pub fn steps(&self) -> impl Iterator<Item = Option<MovePoints>> {
        self.step.iter().copied().map(priced)
    }

    /// Ground that somebody starts on slows nobody.
    pub(super) fn make_native(&mut self, grounds: &[u8]) {
        for &native in grounds {
            for (step, &ground) in self.step.iter_mut().zip(&self.ground) {
                *step = if ground == native { NATIVE_STEP.min(*step) } else { *step };
            }
        }
    }

    fn paint(&mut self, floor: &Floor, catalogue: &'a Catalogue) -> Paint {
        let tiles = self.numbering.size * self.numbering.size;
        let mut paint = Paint {
            ground: vec![0; tiles],
            steps: [NATIVE_STEP; 256],
            road: vec![0; tiles],
            lava: vec![0; tiles],
        };
        for (order, layer) in floor.layers.iter().enumerate() {
            let Some(texture) = catalogue.texture(&layer.href) else { continue };
            let weights = &layer.weights;
            match texture.role {
                _ if texture.blocks() => {
                    stamp(&mut paint.lava, weights, 1, |[a, b, c, d]| a | b | c | d != 0)
                }
                TextureRole::River => {}
                TextureRole::Road => {
                    stamp(&mut paint.road, weights, 1, |[a, b, c, d]| a.min(b).min(c).min(d) >= FULL_COVER)
                }
                TextureRole::Ground | TextureRole::Variation | TextureRole::Rock | TextureRole::Bed => {
                    let ground = self.ground_number(texture);
                    let step = texture.move_cost.and_then(|cost| u8::try_from(cost.0).ok());
                    paint.steps[usize::from(ground)] = step.unwrap_or(NATIVE_STEP);
                    if order == 0 {
                        paint.ground.fill(ground);
                    } else {
                        stamp(&mut paint.ground, weights, ground, covers_half);
                    }
                }
            }
        }
        paint
    }

    fn ground_number(&mut self, texture: &'a Texture) -> u8 {
        let known = self.ground_types.iter().position(|&name| name == Some(&*texture.ground_type));
        known.unwrap_or_else(|| {
            self.ground_types.push(Some(&texture.ground_type));
            self.ground_types.len() - 1
        }) as u8
    }

    fn open(&mut self, floor: &Floor, number: usize, border: usize, paint: &Paint) {
        let size = self.numbering.size;
        let first = number * size * size;
        self.ground[first..first + size * size].copy_from_slice(&paint.ground);
        let inside = border..size.saturating_sub(border);
        for y in inside.clone() {
            let (south, north) = (row(&floor.levels, y), row(&floor.levels, y + 1));
            let (passable, rivers) = (row(&floor.passable, y), row(&floor.rivers, 2 * y + 1));
            for x in inside.clone() {
                let at = y * size + x;
                let (levels, depth) = ([south[x], south[x + 1], north[x], north[x + 1]], rivers[2 * x + 1]);
                if paint.lava[at] != 0 {
                    continue;
                }
                if passable[x] == 0 {
                    if levels == [GROUND_LEVEL; 4] && depth == 0 {
                        self.fenced.push(first + at);
                    }
                } else if depth <= WATER_DEPTH && is_walkable(levels, number > 0) {
                    let ground_step = paint.steps[usize::from(paint.ground[at])];
                    self.step[first + at] = if paint.road[at] != 0 { ROAD_STEP } else { ground_step };
                } else if (depth > WATER_DEPTH || levels == [0; 4]) && (number == 0 || levels[0] < ROCK_LEVEL)
                {
                    self.water.push(first + at);
                }
            }
        }
    }
}

/// What one floor's layers come to on each tile.
struct Paint {
    ground: Vec<u8>,
    /// By ground number.
    steps: [u8; 256],
    road: Vec<u8>,
    lava: Vec<u8>,
}

#[inline]
fn priced(step: u8) -> Option<MovePoints> {
    (step != CLOSED).then_some(MovePoints(step.into()))
}

fn has_size(floor: &Floor, size: usize) -> bool {
    let mut corner_planes =
        floor.layers.iter().map(|layer| &layer.weights).chain([&floor.levels, &floor.passable]);
    floor.rivers.side() == 2 * size + 1 && corner_planes.all(|plane| plane.side() == size + 1)
}

fn row(plane: &Grid<u8>, y: usize) -> &[u8] {
    &plane.values()[y * plane.side()..][..plane.side()]
}

fn covers_half(corners: [u8; 4]) -> bool {
    let [a, b, c, d] = corners.map(u16::from);
    a + b + c + d >= 2 * u16::from(FULL_COVER)
}

/// Writes `mark` on each tile whose four corners' weights pass the test. It has no branch, so it vectorises.
fn stamp(tiles: &mut [u8], weights: &Grid<u8>, mark: u8, test: impl Fn([u8; 4]) -> bool) {
    let size = weights.side() - 1;
    for (y, tiles) in tiles.chunks_exact_mut(size).enumerate() {
        let (south, north) = (row(weights, y), row(weights, y + 1));
        let corners = south.iter().zip(&south[1..]).zip(north.iter().zip(&north[1..]));
        for (tile, ((&a, &b), (&c, &d))) in tiles.iter_mut().zip(corners) {
            *tile = if test([a, b, c, d]) { mark } else { *tile };
        }
    }
}

fn is_walkable([south_west, south_east, north_west, north_east]: [u8; 4], underground: bool) -> bool {
    let level_west_to_east = south_west == south_east && north_west == north_east;
    let level_south_to_north = south_west == north_west && south_east == north_east;
    if level_west_to_east && level_south_to_north {
        south_west != 0 && !(underground && south_west >= ROCK_LEVEL)
    } else {
        !underground
            && (level_west_to_east || level_south_to_north)
            && south_west.abs_diff(north_east) < CLIFF
    }
}
