//! Boils a floor's layers and planes down to the few smooth fields that its picture is painted from.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::map::Object;
use h5rmg_mechanics::terrain::{Floor, ROCK_LEVEL, WATER_DEPTH};

use super::field::{at_corners, between, blurred, depth_inside, near};
use super::looks::{Look, Paint, paint};
use crate::colour::{Rgb, rgb};
use crate::noise::{ease, smooth};

/// A layer of this weight hides what lies under it.
const OPAQUE_WEIGHT: f32 = 230.0;
/// How much a slope of one height unit a tile brightens or darkens the ground.
const RELIEF: f32 = 0.6;
/// How much darker the ground is where no hero can go.
const CLOSED_SHADE: f32 = 0.4;
const MOUNTAIN_SHADE: f32 = 0.25;
const CLOUD_SHADE: f32 = 0.035;
/// Mountains and solid rock rise no further this many tiles from their foot.
const MOUNTAIN_DEPTH: f32 = 5.0;
const CAVE_ROCK: Rgb = rgb(0x3d3746);
/// A lamp tints the ground this many tiles away for each unit of its radius, up to the reach.
const LAMP_TILES: f32 = 0.25;
const LAMP_REACH: f32 = 8.0;
const LAMP_STRENGTH: f32 = 0.22;

/// The land at one place.
pub struct Sample {
    pub ground: Rgb,
    /// 1 on level, open ground.
    pub light: f32,
    pub road_colour: Rgb,
    /// This and the next two are shares from 0 to 1.
    pub road: f32,
    pub water: f32,
    pub lava: f32,
    /// In tiles from the shore.
    pub offshore: f32,
}

pub struct Landscape {
    /// A [`Sample`] at each corner.
    corners: Grid<[f32; 11]>,
    /// At each tile's centre, the stone's colour and how far inside a mountain it lies.
    mountains: Grid<[f32; 4]>,
    pub underground: bool,
}

impl Landscape {
    pub fn new<'a>(
        floor: &Floor,
        underground: bool,
        looks: &Grid<Look>,
        objects: impl Iterator<Item = &'a Object>,
    ) -> Self {
        let size = looks.side();
        let mut paints = Paints::of(floor, size);
        if underground {
            objects.for_each(|object| light_up(&mut paints.ground, object));
        }
        let is_water = |x: usize, y: usize| {
            let is_sea =
                [[0, 0], [1, 0], [0, 1], [1, 1]].iter().all(|&step| near(&floor.levels, x, y, step) == 0);
            is_sea || floor.rivers[(2 * x + 1, 2 * y + 1)] > WATER_DEPTH || looks[(x, y)] == Look::Lake
        };
        let deep_water = at_corners(size, is_water);
        let water = blurred(&Grid::from_fn(size + 1, |x, y| paints.water[(x, y)].max(deep_water[(x, y)])));
        let offshore = blurred(&depth_inside(size + 1, 6.0, |x, y| deep_water[(x, y)] > 0.6));
        let cracks = at_corners(size, |x, y| looks[(x, y)] == Look::LavaCrack);
        let lava = blurred(&Grid::from_fn(size + 1, |x, y| paints.lava[(x, y)].max(cracks[(x, y)] * 0.8)));
        let (road, light) = (blurred(&paints.road), light(floor, underground, looks));
        let corners = Grid::from_fn(size + 1, |x, y| {
            let at = (x, y);
            let ([r, g, b], [road_r, road_g, road_b]) =
                (paints.ground[at].0, paints.road_colour_near(x, y).0);
            [r, g, b, light[at], road_r, road_g, road_b, road[at], water[at], lava[at], offshore[at]]
        });
        Self { corners, mountains: mountains(floor, underground, looks), underground }
    }

    /// Places are in tiles from the south-west corner.
    #[inline]
    pub fn sample(&self, x: f32, y: f32) -> Sample {
        let [r, g, b, light, road_r, road_g, road_b, road, water, lava, offshore] =
            between(&self.corners, x, y);
        Sample {
            ground: Rgb([r, g, b]),
            light,
            road_colour: Rgb([road_r, road_g, road_b]),
            road,
            water,
            lava,
            offshore,
        }
    }

    /// The stone's colour, and the tiles from the mountain's foot, which is at about a half.
    #[inline]
    pub fn mountain(&self, x: f32, y: f32) -> (Rgb, f32) {
        let [r, g, b, depth] = between(&self.mountains, x - 0.5, y - 0.5);
        (Rgb([r, g, b]), depth)
    }
}

/// A floor's layers, laid over each other.
struct Paints {
    ground: Grid<Rgb>,
    road_colour: Grid<Rgb>,
    road: Grid<f32>,
    water: Grid<f32>,
    lava: Grid<f32>,
}

impl Paints {
    fn of(floor: &Floor, size: usize) -> Self {
        let (colours, shares) = (Grid::filled(size + 1, CAVE_ROCK), Grid::filled(size + 1, 0.0));
        let mut all = Self {
            ground: colours.clone(),
            road_colour: colours,
            road: shares.clone(),
            water: shares.clone(),
            lava: shares,
        };
        for (index, layer) in floor.layers.iter().enumerate() {
            let paint = paint(&layer.href);
            for (corner, &weight) in
                layer.weights.values().iter().enumerate().filter(|&(_, &weight)| weight > 0 || index == 0)
            {
                let cover = if index == 0 { 1.0 } else { (f32::from(weight) / OPAQUE_WEIGHT).min(1.0) };
                let raise =
                    |shares: &mut Grid<f32>| shares.values_mut()[corner] = shares.values()[corner].max(cover);
                match paint {
                    Paint::Ground(colour) => {
                        all.ground.values_mut()[corner] = all.ground.values()[corner].mix(colour, cover)
                    }
                    Paint::Road(colour) => {
                        all.road_colour.values_mut()[corner] = colour;
                        raise(&mut all.road);
                    }
                    Paint::Water => raise(&mut all.water),
                    Paint::Lava => raise(&mut all.lava),
                }
            }
        }
        all
    }

    /// Corners beside a road take its colour, so that its edge does not blend with another.
    fn road_colour_near(&self, x: usize, y: usize) -> Rgb {
        let steps = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
        let paved = steps.into_iter().find(|&step| near(&self.road, x, y, step) > 0.0);
        paved.map_or(self.ground[(x, y)], |step| near(&self.road_colour, x, y, step))
    }
}

fn light_up(ground: &mut Grid<Rgb>, object: &Object) {
    let Some(lamp) = object.lights.first() else { return };
    let (reach, colour) = ((lamp.radius * LAMP_TILES).clamp(1.0, LAMP_REACH), Rgb(lamp.colour).lit(255.0));
    let span = -(reach as i32)..=reach as i32;
    for (east, north) in span.clone().flat_map(|east| span.clone().map(move |north| (east, north))) {
        let (x, y) = (object.tile.x.saturating_add(east), object.tile.y.saturating_add(north));
        if let Some(&unlit) = ground.get(x, y) {
            let strength = LAMP_STRENGTH * ease(reach, 0.0, libm::hypotf(east as f32, north as f32));
            ground[(x as usize, y as usize)] = unlit.mix(colour, strength);
        }
    }
}

fn is_rock(floor: &Floor, underground: bool, x: usize, y: usize) -> bool {
    underground && floor.levels[(x, y)].min(floor.levels[(x + 1, y + 1)]) > ROCK_LEVEL * 2 / 3
}

/// The sun stands in the north-west. Walls lie in their own shade, and mountains cast one.
fn light(floor: &Floor, underground: bool, looks: &Grid<Look>) -> Grid<f32> {
    let size = looks.side();
    let is_wall =
        |x, y| floor.passable[(x, y)] == 0 || !matches!(looks[(x, y)], Look::Hidden | Look::Tuft(_));
    let is_high = |x, y| matches!(looks[(x, y)], Look::Mountain(_)) || is_rock(floor, underground, x, y);
    let (walls, high) = (at_corners(size, is_wall), blurred(&at_corners(size, is_high)));
    let heights = blurred(&floor.heights);
    Grid::from_fn(size + 1, |x, y| {
        let rise = (near(&heights, x, y, [1, -1]) - near(&heights, x, y, [-1, 1])) / 2.0;
        let sun =
            if underground || !rise.is_finite() { 0.0 } else { RELIEF * rise / (1.0 + 2.0 * rise.abs()) };
        let clouds = CLOUD_SHADE * smooth(x as f32 / 4.0, y as f32 / 4.0, 7);
        (1.0 + sun + clouds)
            * (1.0 - CLOSED_SHADE * walls[(x, y)])
            * (1.0 - MOUNTAIN_SHADE * near(&high, x, y, [-1, 1]))
    })
}

fn mountains(floor: &Floor, underground: bool, looks: &Grid<Look>) -> Grid<[f32; 4]> {
    let stones = Grid::from_fn(looks.side(), |x, y| match looks[(x, y)] {
        _ if is_rock(floor, underground, x, y) => Some(CAVE_ROCK),
        Look::Mountain(stone) => Some(stone),
        Look::Sprite(..) | Look::Lake | Look::LavaCrack | Look::Tuft(_) | Look::Hidden => None,
    });
    let depth = depth_inside(looks.side(), MOUNTAIN_DEPTH, |x, y| stones[(x, y)].is_some());
    let rounded = blurred(&depth);
    Grid::from_fn(looks.side(), |x, y| {
        let around = (0..9).filter_map(|n| near(&stones, x, y, [n % 3 - 1, n / 3 - 1]));
        let Rgb([r, g, b]) =
            (1..).zip(around).fold(CAVE_ROCK, |mean, (n, stone)| mean.mix(stone, 1.0 / n as f32));
        [r, g, b, (depth[(x, y)] + rounded[(x, y)]) / 2.0]
    })
}
