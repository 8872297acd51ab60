//! Covers the closed tiles with scenery: big pieces first, then every tile that a hero can walk up to,
//! then the gaps and the decoration while the object budget lasts.

use std::collections::BTreeMap;

use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::{Facing, Offset, Tile};

use super::bits::Bits;
use super::palette::{Palette, Shape, Urn, shapes};
use super::{Cover, Scene};
use crate::land::Use;
use crate::tuning;

/// Depths, in thirds of a tile.
const SHORE: u8 = 4;
const DEEP: u8 = 6;
const TRIES_FOR_A_LARGE_PIECE: usize = 10;
const TRIES_ON_THE_SHORE: usize = 12;
const TRIES_IN_A_GAP: usize = 6;
/// The share of a large piece that must be new ground.
const FRESH_SHARE: f64 = 0.45;

pub fn plant(scene: &mut Scene, objects: &mut Vec<Object>) {
    let (brief, size) = (scene.brief, scene.size);
    let mut palettes = BTreeMap::new();
    for &terrain in &brief.terrains {
        palettes
            .entry(terrain)
            .or_insert_with(|| [false, true].map(|is_rocky| Palette::new(brief, terrain, is_rocky)));
    }
    let rockiness = scene.noise(tuning::RANGE_RADIUS * brief.sparseness);
    let glades = scene.noise(tuning::CLUMP_RADIUS * brief.sparseness);
    let is_bare = |at: usize| scene.uses[at].is_closed() && scene.covers[at] == Cover::Bare;
    // Land that nobody reaches has clearings too, so that it looks like the rest.
    let is_wanted = |at: usize| {
        is_bare(at) && (scene.depths[at] < tuning::GLADE_DEPTH || glades[at] > tuning::GLADE_LEVEL)
    };
    let mut wanted: Vec<usize> = (0..size * size).filter(|&at| is_wanted(at)).collect();
    let mut planter = Planter {
        shapes: &shapes(brief),
        room: Bits::new(size, is_bare),
        bare: Bits::new(size, is_wanted),
        bare_shore: Bits::new(size, |at| is_bare(at) && scene.depths[at] <= SHORE),
        scene,
        objects,
    };
    planter.scene.dice.shuffle(&mut wanted);
    let palette = |scene: &Scene, at: usize| &palettes[&scene.terrains[at]][usize::from(rockiness[at] > 0.0)];

    for depths in [12..=u8::MAX, 9..=11, DEEP..=8] {
        for &at in &wanted {
            if planter.scene.covers[at] == Cover::Bare && depths.contains(&planter.scene.depths[at]) {
                let is_fresh =
                    |shape: &Shape, fresh: u32, _| f64::from(fresh) >= FRESH_SHARE * shape.tiles.len() as f64;
                planter.plant_best(at, &palette(planter.scene, at).large, TRIES_FOR_A_LARGE_PIECE, is_fresh);
            }
        }
    }
    for &at in &wanted {
        if planter.scene.covers[at] == Cover::Bare && planter.scene.depths[at] <= SHORE {
            let palette = palette(planter.scene, at);
            if !planter
                .plant_best(at, &palette.modest, TRIES_ON_THE_SHORE, |_, fresh, shore| shore + fresh >= 4)
            {
                planter.plant_any(at, &palette.single);
            }
        }
    }
    let budget = tuning::scenery_budget(brief.settings.size, planter.scene.frame.floor);
    for &at in &wanted {
        if planter.scene.covers[at] == Cover::Bare && planter.objects.len() < budget {
            let palette = palette(planter.scene, at);
            let planted = planter.plant_best(at, &palette.modest, TRIES_IN_A_GAP, |_, fresh, _| fresh >= 3);
            if !planted && planter.scene.dice.chance(tuning::GAP_FILLING) {
                planter.plant_any(at, &palette.single);
            }
        }
    }
    let draws = (size * size) as f64 * tuning::DECORATION_PER_TILE / planter.copies() as f64;
    for _ in 0..draws as usize {
        let at = planter.scene.dice.below(size * size);
        let is_bare_ground = matches!(planter.scene.terrains[at], Terrain::Sand | Terrain::Snow);
        if planter.objects.len() < budget
            && (!is_bare_ground || planter.scene.dice.chance(tuning::DECORATION_ON_BARE_GROUND))
        {
            planter.plant_any(at, &palette(planter.scene, at).decoration);
        }
    }
}

struct Planter<'a, 'b> {
    scene: &'a mut Scene<'b>,
    objects: &'a mut Vec<Object>,
    shapes: &'a [Shape<'a>],
    /// Where scenery may stand, where it is still wanted, and where it is still needed.
    room: Bits,
    bare: Bits,
    bare_shore: Bits,
}

impl Planter<'_, '_> {
    fn copies(&self) -> usize {
        if self.scene.brief.settings.mirror { self.scene.frame.symmetry.order() } else { 1 }
    }

    /// Draws pieces and ways to lay them over the tile, and plants the one that covers most.
    fn plant_best(
        &mut self,
        at: usize,
        urn: &Urn,
        tries: usize,
        will_do: impl Fn(&Shape, u32, u32) -> bool,
    ) -> bool {
        let tile = self.scene.tile(at);
        let mut best: Option<(u32, usize, Offset)> = None;
        for _ in 0..tries {
            let Some(index) = urn.draw(&mut self.scene.dice) else { break };
            let shape = &self.shapes[index];
            let (Some(over), Some(blocked)) = (self.scene.dice.pick(&shape.tiles), &shape.blocked) else {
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
        if let Some(index) = urn.draw(&mut self.scene.dice) {
            let over = self.shapes[index].tiles.first().copied().unwrap_or_default();
            self.plant(index, self.scene.tile(at) + Offset::new(-over.x, -over.y));
        }
    }

    fn fits(&self, shape: &Shape, origin: Tile) -> bool {
        let Some(at) = self.scene.find(origin) else { return false };
        match &shape.room {
            Some(room) => self.room.holds_all(room, Offset::new(origin.x, origin.y)),
            None => shape.tiles.is_empty() && self.scene.uses[at] == Use::Open && !self.scene.is_paved(at),
        }
    }

    /// On a mirrored map, also each turned copy that fits and has the same ground.
    fn plant(&mut self, index: usize, origin: Tile) {
        let (frame, copies) = (self.scene.frame, self.copies());
        let terrain_at = |scene: &Scene, tile: Tile| scene.find(tile).map(|at| scene.terrains[at]);
        let terrain = terrain_at(self.scene, origin);
        for motion in frame.symmetry.motions().take(copies) {
            let facing = self.shapes[index].facing + Facing::new((4 * motion.0 / copies) as i32);
            let (shape, origin) = (
                &self.shapes[index / 4 * 4 + usize::from(facing.quarter_turns())],
                frame.carry_tile(origin, motion),
            );
            if !self.fits(shape, origin) || terrain_at(self.scene, origin) != terrain {
                continue;
            }
            self.objects.push(Object::new(&shape.scenery.href, origin, facing, Body::Static));
            for tile in shape.tiles.iter().map(|&offset| origin + offset) {
                self.bare.remove(tile.x, tile.y);
                self.bare_shore.remove(tile.x, tile.y);
                if let Some(at) = self.scene.find(tile).filter(|&at| self.scene.covers[at] != Cover::Mountain)
                {
                    self.scene.covers[at] = shape.cover();
                }
            }
        }
    }
}
