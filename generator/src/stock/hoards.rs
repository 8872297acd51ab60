//! Pickups: a few in the open, or a hoard in a guarded pocket.

use h5rmg_mechanics::Offset;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind};

use super::inventory::Inventory;
use super::loot::{Loot, dealt};
use super::wealth::Wealth;
use super::{Find, Stocker};
use crate::placement::Piece;

const MOST_IN_A_HOARD: usize = 7;
const MOST_ARTIFACTS_IN_A_HOARD: usize = 2;
/// A pocket with more pickups than this has a free tile at its mouth.
const MOST_WITHOUT_A_PORCH: usize = 3;
/// Twins draw among the heaps whose worth is this close.
const LIKE_WORTH: f64 = 0.1;
const CHESTS_IN_THE_OPEN: f64 = 0.22;
const WORTH_THAT_ONLY_CHESTS_MAKE: f64 = 9000.0;
const MOST_CHESTS_IN_A_HOARD: f64 = 0.8;
const WORTH_ANOTHER_HEAP: f64 = 400.0;
/// The least and the greatest factor on a hoard's usual worth.
const HOARD_SPREAD: (f64, f64) = (0.6, 1.8);
/// A hoard may get an artifact if this share of its worth is left.
const NEARLY_AFFORDABLE: f64 = 0.75;
const ARTIFACT_CHANCE: f64 = 0.6;

pub fn draw_heaps(stocker: &mut Stocker, inventory: &Inventory) -> Option<Find> {
    // The lesser of two draws makes single heaps the commonest.
    let count = 1 + stocker.dice.below(3).min(stocker.dice.below(4));
    let loots: Vec<Loot> =
        (0..count).filter_map(|_| small_change(stocker, inventory, CHESTS_IN_THE_OPEN)).collect();
    (!loots.is_empty()).then(|| in_the_open(stocker, &loots))
}

/// `sure` is a class of artifact that the hoard gets even if that is over its worth.
pub fn draw(
    stocker: &mut Stocker,
    inventory: &mut Inventory,
    wealth: Wealth,
    sure: Option<ArtifactClass>,
) -> Option<Find> {
    let (least, most) = HOARD_SPREAD;
    let mut left = wealth.mean_worth * hoard_factor(wealth.richness) * stocker.dice.between(least, most);
    let mut loots = Vec::new();
    for class in [ArtifactClass::Relic, ArtifactClass::Major, ArtifactClass::Minor] {
        let is_affordable =
            left >= NEARLY_AFFORDABLE * f64::from(stocker.blueprint.catalogue.class_value(class));
        let may_be_drawn = is_affordable && loots.len() < MOST_ARTIFACTS_IN_A_HOARD;
        if sure == Some(class) || (may_be_drawn && stocker.dice.chance(ARTIFACT_CHANCE)) {
            loots.extend(stocker.artifacts(inventory, class).inspect(|loot| left -= loot.worth));
        }
    }
    for _ in loots.len()..MOST_IN_A_HOARD {
        let chest_chance = (left / WORTH_THAT_ONLY_CHESTS_MAKE).min(MOST_CHESTS_IN_A_HOARD);
        if left > WORTH_ANOTHER_HEAP {
            loots.extend(small_change(stocker, inventory, chest_chance).inspect(|loot| left -= loot.worth));
        }
    }
    (!loots.is_empty()).then(|| in_a_pocket(stocker, &loots))
}

/// A chest, a campfire or a heap.
fn small_change(stocker: &mut Stocker, inventory: &Inventory, chest_chance: f64) -> Option<Loot> {
    let category = if stocker.dice.chance(chest_chance) { Category::Chest } else { Category::Resource };
    let mut kinds: Vec<&ObjectKind> = inventory.objects(category, stocker.cells[0].orbit).collect();
    let lead = f64::from(stocker.dice.pick(&kinds)?.value);
    kinds.retain(|kind| (f64::from(kind.value) / lead - 1.0).abs() < LIKE_WORTH);
    stocker.treasure(&kinds)
}

pub fn in_the_open(stocker: &Stocker, loots: &[Loot]) -> Find {
    let pieces = (0..stocker.cells.len()).map(|twin| Piece::heaps(dealt(loots, twin))).collect();
    Find::new(pieces, loots.iter().map(|loot| loot.worth).sum(), false)
}

/// The pocket's floor grows from its mouth, tile by tile, and stays compact.
pub fn in_a_pocket(stocker: &mut Stocker, loots: &[Loot]) -> Find {
    let mut floor = vec![Offset::new(0, 0)];
    let compactness = |tile: Offset| 1.0 / f64::from((1 + tile.x * tile.x + (tile.y - 1).pow(2)).pow(3));
    while floor.len() < loots.len() + usize::from(loots.len() > MOST_WITHOUT_A_PORCH) {
        let beside = floor.iter().flat_map(|&tile| Offset::SIDES.map(|side| tile + side));
        let fresh = beside.filter(|tile| tile.y >= 0 && !floor.contains(tile));
        floor.extend(stocker.dice.weighted(fresh.map(|tile| (tile, compactness(tile)))));
    }
    let shape = Piece::hoard(&floor);
    let pieces = (0..stocker.cells.len()).map(|twin| shape.holding(dealt(loots, twin))).collect();
    Find::new(pieces, loots.iter().map(|loot| loot.worth).sum(), loots.iter().any(|loot| loot.is_relic))
}

/// What a hoard is worth, against the mean find.
fn hoard_factor(richness: f64) -> f64 {
    1.2 + 0.25 * richness
}
