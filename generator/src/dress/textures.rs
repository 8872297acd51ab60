//! Paints the ground: each terrain with its variations, rock under mountains, water and roads.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::catalogue::{Texture, TextureRole};
use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::terrain::Layer;

use super::{Countryside, Cover};
use crate::blueprint::Blueprint;

const FULL: u32 = 255;
/// Weights are written in steps of this, which compress well.
const STEP: u32 = 17;
/// A corner blends the terrains of the tiles within this reach.
const BLEND_REACH: usize = 2;
const PATCH_RADIUS: f64 = 13.0;
const SMALL_PATCH_RADIUS: f64 = 5.0;
const VARIATION_STEEPNESS: f32 = 0.8;
const STRONGEST_VARIATION: f32 = 0.85;

fn textures_of<'a>(
    blueprint: &Blueprint<'a>,
    terrain: Terrain,
    role: TextureRole,
) -> impl Iterator<Item = &'a Texture> + use<'a> {
    let edition = blueprint.settings.edition;
    let all = blueprint.catalogue.textures().iter();
    all.filter(move |it| it.role == role && it.edition <= edition && it.terrains.contains(&terrain))
}

pub fn water_of<'a>(blueprint: &Blueprint<'a>, terrain: Terrain) -> Option<&'a Texture> {
    textures_of(blueprint, terrain, TextureRole::River).next()
}

/// A terrain's textures, as places in the order of drawing.
#[derive(Default)]
struct Paints {
    ground: usize,
    /// Patches that noise decides. The first also darkens the ground under trees.
    variations: Vec<usize>,
    rock: Option<usize>,
    road: Option<usize>,
    water: Option<usize>,
}

pub fn paint(landscape: &mut Countryside) -> Vec<Layer> {
    let (blueprint, side) = (landscape.blueprint, landscape.size + 1);
    let mut order: Vec<&Texture> = blueprint.catalogue.textures().iter().collect();
    order.sort_by_key(|texture| texture.priority);
    let paints: Vec<Paints> =
        Terrain::ALL.iter().map(|&terrain| paints(blueprint, &order, terrain)).collect();
    let bed = order.iter().position(|texture| texture.role == TextureRole::Bed);
    let patches = [landscape.noise(PATCH_RADIUS), landscape.noise(SMALL_PATCH_RADIUS)];
    let blends = blending_corners(landscape);
    let is_paved: Vec<bool> = (0..landscape.uses.len()).map(|at| landscape.is_paved(at)).collect();

    let mut planes: Vec<Option<Grid<u8>>> = vec![None; order.len()];
    let (mut shares, mut overlays) = (Vec::new(), Vec::new());
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let tiles = landscape.tiles_at_corner(x, y);
        let patch = [0, 1].map(|n| tiles.iter().map(|&at| patches[n][at]).sum::<f32>() / 4.0);
        let covers = tiles.map(|at| landscape.covers[at]);
        let covered = |cover: Cover| covers.iter().filter(|&&it| it == cover).count() as u32;
        let shade = [covered(Cover::Mountain), covered(Cover::Trees)];
        let paints_at = |&at: &usize| &paints[landscape.terrains[at] as usize];
        shares.clear();
        if let Some(bed) = bed.filter(|_| covered(Cover::Sea) > 0) {
            shares.push((bed, FULL));
        } else if blends[(x, y)] {
            for (paints, count) in
                paints.iter().zip(terrains_at(landscape, x, y)).filter(|&(_, count)| count > 0)
            {
                mix(paints, count, patch, shade, &mut shares);
            }
        } else {
            mix(paints_at(&tiles[0]), 1, patch, shade, &mut shares);
        }
        overlays.clear();
        overlays.extend(tiles.iter().filter(|&&at| is_paved[at]).filter_map(|at| paints_at(at).road));
        overlays.extend(paints_at(&tiles[0]).water.filter(|_| covered(Cover::Lake) == 4));

        // Each layer covers those before it, so it gets its share of what lies at or below it.
        shares.sort_unstable();
        let (mut below, topmost) = (0, overlays.iter().copied().min().unwrap_or(usize::MAX));
        let mut put = |layer: usize, weight: u32| {
            planes[layer].get_or_insert_with(|| Grid::filled(side, 0))[(x, y)] = weight as u8;
        };
        for &(layer, share) in shares.iter().filter(|&&(layer, _)| layer < topmost) {
            below += share;
            put(layer, (FULL * share / below + STEP / 2) / STEP * STEP);
        }
        overlays.iter().for_each(|&layer| put(layer, FULL));
    }

    // The game takes the first layer as full everywhere, so it is the plain ground that ranks lowest.
    if let Some(first) = order.iter().position(|texture| texture.role == TextureRole::Ground) {
        planes[first] = Some(Grid::filled(side, FULL as u8));
    }
    let layer = |(texture, plane): (&Texture, Option<Grid<u8>>)| {
        Some(Layer { href: texture.href.clone(), weights: plane? })
    };
    order.into_iter().zip(planes).filter_map(layer).collect()
}

fn paints(blueprint: &Blueprint, order: &[&Texture], terrain: Terrain) -> Paints {
    let place = |texture: &Texture| order.iter().position(|other| other.id == texture.id);
    let places = |role| textures_of(blueprint, terrain, role).filter_map(place);
    Paints {
        ground: places(TextureRole::Ground).next().unwrap_or_default(),
        variations: places(TextureRole::Variation).collect(),
        rock: places(TextureRole::Rock).next(),
        road: places(TextureRole::Road).next(),
        water: places(TextureRole::River).next(),
    }
}

/// The corners that may have more than one terrain within [`BLEND_REACH`]. They are few.
fn blending_corners(landscape: &Countryside) -> Grid<bool> {
    let (size, terrains) = (landscape.size, &landscape.terrains);
    let mut blends = Grid::filled(size + 1, false);
    for at in 0..terrains.len() {
        let differs = |next: usize| terrains.get(next).is_some_and(|&it| it != terrains[at]);
        if differs(at + 1) || differs(at + size) {
            let span = |at: usize| (at + 1).saturating_sub(BLEND_REACH)..=(at + BLEND_REACH).min(size);
            span(at / size).for_each(|y| span(at % size).for_each(|x| blends[(x, y)] = true));
        }
    }
    blends
}

/// How many of the tiles round a corner have each terrain, the inner four counting thrice.
fn terrains_at(landscape: &Countryside, x: usize, y: usize) -> [u32; Terrain::ALL.len()] {
    let mut counts = [0; Terrain::ALL.len()];
    let inner = landscape.tiles_at_corner(x, y);
    let tiles = landscape.block(x, y, BLEND_REACH).chain(inner).chain(inner);
    tiles
        .filter(|&at| landscape.covers[at] != Cover::Sea)
        .for_each(|at| counts[landscape.terrains[at] as usize] += 1);
    counts
}

/// Adds one terrain's textures, with shares that sum to `count` times [`FULL`].
fn mix(
    paints: &Paints,
    count: u32,
    [broad, fine]: [f32; 2],
    [mountains, trees]: [u32; 2],
    shares: &mut Vec<(usize, u32)>,
) {
    let mut left = FULL;
    let mut take = |layer: usize, part: f32| {
        let share = left as f32 * part.min(STRONGEST_VARIATION);
        if share >= 1.0 {
            left -= share as u32;
            shares.push((layer, share as u32 * count));
        }
    };
    if let Some(rock) = paints.rock {
        take(rock, mountains as f32 / 4.0);
    }
    let strengths = [
        broad - 0.3 + 0.25 * fine + 0.22 * trees as f32,
        -broad - 0.4 + 0.25 * fine,
        -fine - 0.75,
        fine - 0.9,
    ];
    for (&layer, strength) in paints.variations.iter().zip(strengths) {
        take(layer, strength * VARIATION_STEEPNESS);
    }
    shares.push((paints.ground, left * count));
}
