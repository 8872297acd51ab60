//! The scenery that suits a terrain, sorted by size and ready to be drawn.

use std::cell::OnceCell;
use std::ops::Index;

use h5rmg_mechanics::catalogue::{Scenery, SceneryKind};
use h5rmg_mechanics::settings::Terrain;
use h5rmg_mechanics::{Facing, Offset};

use super::Cover;
use super::bits::Mask;
use crate::blueprint::Blueprint;
use crate::dice::Dice;

/// From this many tiles a piece is large.
const LARGE: usize = 8;
/// Each draw is one of this many tickets, dealt by weight.
const TICKETS: f64 = 96.0;
/// The weight of trees among rocks, and of rocks among trees.
const STRAY_SCENERY: f64 = 0.06;
const BUSH_APPEAL: f64 = 0.45;
const ANIMATED_APPEAL: f64 = 0.4;

/// A piece of scenery in one of its four facings.
pub struct Shape<'a> {
    pub scenery: &'a Scenery,
    pub facing: Facing,
    pub tiles: Vec<Offset>,
    pub blocked: Option<Mask>,
    /// With the skirt, which must not reach over open ground either.
    pub room: Option<Mask>,
}

impl Shape<'_> {
    pub fn cover(&self) -> Cover {
        match self.scenery.kind {
            SceneryKind::Mountain => Cover::Mountain,
            SceneryKind::Tree => Cover::Trees,
            _ => Cover::Scrub,
        }
    }
}

/// Every piece of the catalogue in its four facings, in order. A map needs few, so each is made when first drawn.
pub struct Shapes<'a> {
    scenery: &'a [Scenery],
    made: Vec<OnceCell<Shape<'a>>>,
}

impl<'a> Shapes<'a> {
    pub fn new(blueprint: &Blueprint<'a>) -> Self {
        let scenery = blueprint.catalogue.scenery();
        Self { scenery, made: std::iter::repeat_with(OnceCell::new).take(4 * scenery.len()).collect() }
    }
}

impl<'a> Index<usize> for Shapes<'a> {
    type Output = Shape<'a>;

    fn index(&self, index: usize) -> &Shape<'a> {
        self.made[index].get_or_init(|| {
            let (scenery, facing) = (&self.scenery[index / 4], Facing::ALL[index % 4]);
            let turned = |tiles: &[Offset]| tiles.iter().map(|tile| tile.turned(facing)).collect::<Vec<_>>();
            let tiles = turned(&scenery.blocked);
            let room = Mask::new(&[tiles.clone(), turned(&scenery.skirt)].concat());
            Shape { scenery, facing, blocked: Mask::new(&tiles), room, tiles }
        })
    }
}

/// Pieces of the catalogue, each as often as it should be drawn.
#[derive(Default)]
pub struct Urn(Vec<usize>);

impl Urn {
    /// An index into [`Shapes`].
    pub fn draw(&self, dice: &mut Dice) -> Option<usize> {
        let ticket = dice.below(4 * self.0.len());
        Some(4 * self.0.get(ticket / 4)? + ticket % 4)
    }
}

pub struct Palette {
    pub large: Urn,
    /// The large pieces that fit a narrow wall, and the middling ones.
    pub modest: Urn,
    pub single: Urn,
    pub decoration: Urn,
}

impl Palette {
    /// Weighted by the game's designers' use, and towards rock or towards trees.
    pub fn new(blueprint: &Blueprint, terrain: Terrain, is_rocky: bool) -> Self {
        let weight = |scenery: &Scenery| {
            let uses = scenery.uses.get(scenery.terrains.iter().position(|&it| it == terrain)?)?;
            let is_stone = !matches!(scenery.kind, SceneryKind::Tree | SceneryKind::Bush);
            let bias = if is_stone == is_rocky { 1.0 } else { STRAY_SCENERY };
            let bias = bias * if scenery.kind == SceneryKind::Bush { BUSH_APPEAL } else { 1.0 };
            let ration = if scenery.animated { ANIMATED_APPEAL } else { 1.0 };
            (scenery.edition <= blueprint.settings.edition)
                .then(|| f64::from((*uses).max(1)).sqrt() * bias * ration)
        };
        let urn = |sizes: std::ops::Range<usize>| {
            let all = blueprint
                .catalogue
                .scenery()
                .iter()
                .enumerate()
                .filter(|(_, it)| sizes.contains(&it.blocked.len()));
            let weights: Vec<(usize, f64)> =
                all.filter_map(|(n, scenery)| Some((n, weight(scenery)?))).collect();
            let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
            Urn(weights
                .into_iter()
                .flat_map(|(n, weight)| vec![n; libm::round(TICKETS * weight / total) as usize])
                .collect())
        };
        Self {
            large: urn(LARGE..usize::MAX),
            modest: urn(2..3 * LARGE + 2),
            single: urn(1..2),
            decoration: urn(0..1),
        }
    }
}
