//! Covers the closed tiles with scenery: big pieces first, then every tile that a hero can walk up to,
//! then the gaps and the decoration while the object budget lasts.

use std::collections::BTreeMap;

use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::settings::{Size, Terrain};
use h5rmg_mechanics::{Facing, Offset, Tile};

use super::bits::Bits;
use super::palette::{Palette, Shape, Shapes, Urn};
use super::{Countryside, Cover};
use crate::geometry::Use;
use crate::thickets::CLUMP_RADIUS;

/// Depths, in thirds of a tile.
const SHORE: u8 = 4;
const DEEP: u8 = 6;
const TRIES_FOR_A_LARGE_PIECE: usize = 10;
const TRIES_ON_THE_SHORE: usize = 12;
const TRIES_IN_A_GAP: usize = 6;
/// The share of a large piece that must be new ground.
const FRESH_SHARE: f64 = 0.45;
/// The size of the stretches that are mountains or forest.
const RANGE_RADIUS: f64 = 17.0;
/// From this deep in a closed mass, in thirds of a tile, there are clearings where the noise is below the level.
const GLADE_DEPTH: u8 = 13;
const GLADE_LEVEL: f32 = -0.6;
const GAP_FILLING: f64 = 0.35;
const DECORATION_PER_TILE: f64 = 0.025;
const DECORATION_ON_BARE_GROUND: f64 = 0.15;

pub fn plant(landscape: &mut Countryside, objects: &mut Vec<Object>) {
    let (blueprint, size) = (landscape.blueprint, landscape.size);
    let mut palettes = BTreeMap::new();
    for terrain in
        blueprint.terrains.iter().copied().chain(blueprint.looks.iter().filter_map(|look| look.outskirts))
    {
        palettes
            .entry(terrain)
            .or_insert_with(|| [false, true].map(|is_rocky| Palette::new(blueprint, terrain, is_rocky)));
    }
    let mut rockiness = landscape.noise(RANGE_RADIUS * blueprint.sparseness);
    for (rockiness, &cell) in
        rockiness.iter_mut().zip(&landscape.tilemap.cells[landscape.tilemap.spots(landscape.plane.floor)])
    {
        *rockiness += blueprint.character(cell.into()).rockiness;
    }
    let glades = landscape.noise(CLUMP_RADIUS * blueprint.sparseness);
    let is_bare = |at: usize| landscape.uses[at].is_closed() && landscape.covers[at] == Cover::Bare;
    // Land that nobody reaches has clearings too, so that it looks like the rest.
    let is_wanted =
        |at: usize| is_bare(at) && (landscape.depths[at] < GLADE_DEPTH || glades[at] > GLADE_LEVEL);
    let mut wanted: Vec<usize> = (0..size * size).filter(|&at| is_wanted(at)).collect();
    let mut planter = Planter {
        shapes: &Shapes::new(blueprint),
        room: Bits::new(size, is_bare),
        bare: Bits::new(size, is_wanted),
        bare_shore: Bits::new(size, |at| is_bare(at) && landscape.depths[at] <= SHORE),
        landscape,
        objects,
    };
    planter.landscape.dice.shuffle(&mut wanted);
    let palette = |landscape: &Countryside, at: usize| {
        &palettes[&landscape.terrains[at]][usize::from(rockiness[at] > 0.0)]
    };

    for depths in [12..=u8::MAX, 9..=11, DEEP..=8] {
        for &at in &wanted {
            if planter.landscape.covers[at] == Cover::Bare && depths.contains(&planter.landscape.depths[at]) {
                let is_fresh =
                    |shape: &Shape, fresh: u32, _| f64::from(fresh) >= FRESH_SHARE * shape.tiles.len() as f64;
                planter.plant_best(
                    at,
                    &palette(planter.landscape, at).large,
                    TRIES_FOR_A_LARGE_PIECE,
                    is_fresh,
                );
            }
        }
    }
    for &at in &wanted {
        if planter.landscape.covers[at] == Cover::Bare && planter.landscape.depths[at] <= SHORE {
            let palette = palette(planter.landscape, at);
            if !planter
                .plant_best(at, &palette.modest, TRIES_ON_THE_SHORE, |_, fresh, shore| shore + fresh >= 4)
            {
                planter.plant_any(at, &palette.single);
            }
        }
    }
    let budget = scenery_budget(blueprint.settings.size, planter.landscape.plane.floor);
    for &at in &wanted {
        if planter.landscape.covers[at] == Cover::Bare && planter.objects.len() < budget {
            let palette = palette(planter.landscape, at);
            let planted = planter.plant_best(at, &palette.modest, TRIES_IN_A_GAP, |_, fresh, _| fresh >= 3);
            if !planted && planter.landscape.dice.chance(GAP_FILLING) {
                planter.plant_any(at, &palette.single);
            }
        }
    }
    let draws = (size * size) as f64 * DECORATION_PER_TILE / planter.copies() as f64;
    for _ in 0..draws as usize {
        let at = planter.landscape.dice.below(size * size);
        let is_bare_ground = matches!(planter.landscape.terrains[at], Terrain::Sand | Terrain::Snow);
        if planter.objects.len() < budget
            && (!is_bare_ground || planter.landscape.dice.chance(DECORATION_ON_BARE_GROUND))
        {
            planter.plant_any(at, &palette(planter.landscape, at).decoration);
        }
    }
}

struct Planter<'a, 'b> {
    landscape: &'a mut Countryside<'b>,
    objects: &'a mut Vec<Object>,
    shapes: &'a Shapes<'b>,
    /// Where scenery may stand, where it is still wanted, and where it is still needed.
    room: Bits,
    bare: Bits,
    bare_shore: Bits,
}

impl Planter<'_, '_> {
    fn copies(&self) -> usize {
        if self.landscape.blueprint.settings.mirror { self.landscape.plane.symmetry.order() } else { 1 }
    }

    /// Draws pieces and ways to lay them over the tile, and plants the one that covers most.
    fn plant_best(
        &mut self,
        at: usize,
        urn: &Urn,
        tries: usize,
        will_do: impl Fn(&Shape, u32, u32) -> bool,
    ) -> bool {
        let tile = self.landscape.tile(at);
        let mut best: Option<(u32, usize, Offset)> = None;
        for _ in 0..tries {
            let Some(index) = urn.draw(&mut self.landscape.dice) else { break };
            let shape = &self.shapes[index];
            let (Some(over), Some(blocked)) = (self.landscape.dice.pick(&shape.tiles), &shape.blocked) else {
                continue;
            };
            let origin = Offset::new(tile.x - over.x, tile.y - over.y);
            if self.fits(shape, Tile::new(origin.x, origin.y, tile.floor)) {
                let (fresh, shore) =
                    (self.bare.count(blocked, origin), self.bare_shore.count(blocked, origin));
                if will_do(shape, fresh, shore) && best.is_none_or(|(most, ..)| fresh + 2 * shore > most) {
                    best = Some((fresh + 2 * shore, index, origin));
                }
            }
        }
        best.inspect(|&(_, index, origin)| self.plant(index, Tile::new(origin.x, origin.y, tile.floor)))
            .is_some()
    }

    fn plant_any(&mut self, at: usize, urn: &Urn) {
        if let Some(index) = urn.draw(&mut self.landscape.dice) {
            let over = self.shapes[index].tiles.first().copied().unwrap_or_default();
            self.plant(index, self.landscape.tile(at) + Offset::new(-over.x, -over.y));
        }
    }

    fn fits(&self, shape: &Shape, origin: Tile) -> bool {
        let Some(at) = self.landscape.find(origin) else { return false };
        match &shape.room {
            Some(room) => self.room.holds_all(room, Offset::new(origin.x, origin.y)),
            None => {
                shape.tiles.is_empty()
                    && self.landscape.uses[at] == Use::Open
                    && self.landscape.covers[at] != Cover::Sea
                    && !self.landscape.is_paved(at)
            }
        }
    }

    /// On a mirrored map, also each turned copy that fits and has the same ground.
    fn plant(&mut self, index: usize, origin: Tile) {
        let (plane, copies) = (self.landscape.plane, self.copies());
        let terrain_at =
            |landscape: &Countryside, tile: Tile| landscape.find(tile).map(|at| landscape.terrains[at]);
        let terrain = terrain_at(self.landscape, origin);
        for motion in plane.symmetry.motions().take(copies) {
            let facing = self.shapes[index].facing + Facing::new((4 * motion.0 / copies) as i32);
            let (shape, origin) = (
                &self.shapes[index / 4 * 4 + usize::from(facing.quarter_turns())],
                plane.carry_tile(origin, motion),
            );
            if !self.fits(shape, origin) || terrain_at(self.landscape, origin) != terrain {
                continue;
            }
            self.objects.push(Object::new(&shape.scenery.href, origin, facing, Body::Static));
            for tile in shape.tiles.iter().map(|&offset| origin + offset) {
                self.bare.remove(tile.x, tile.y);
                self.bare_shore.remove(tile.x, tile.y);
                if let Some(at) =
                    self.landscape.find(tile).filter(|&at| self.landscape.covers[at] != Cover::Mountain)
                {
                    self.landscape.covers[at] = shape.cover();
                }
            }
        }
    }
}

/// How many objects a map may have before a floor stops adding those that it can do without.
fn scenery_budget(size: Size, floor: u8) -> usize {
    if floor == 0 { size.object_budget() - 8 } else { size.object_budget() / 3 }
}
