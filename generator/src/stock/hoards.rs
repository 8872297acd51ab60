//! Pickups: a few in the open, or a hoard in a guarded pocket.

use h5rmg_mechanics::Offset;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind};

use super::finds::Means;
use super::loot::{Loot, dealt};
use super::shelves::Shelves;
use super::{Find, Zone};
use crate::site::Piece;
use crate::tuning;

const MOST_IN_A_HOARD: usize = 7;
const MOST_ARTIFACTS_IN_A_HOARD: usize = 2;
/// A pocket with more pickups than this has a free tile at its mouth.
const MOST_WITHOUT_A_PORCH: usize = 3;
/// Twins draw among the heaps whose worth is this close.
const LIKE_WORTH: f64 = 0.1;

pub fn draw_heaps(zone: &mut Zone, shelves: &Shelves) -> Option<Find> {
    // The lesser of two draws makes single heaps the commonest.
    let count = 1 + zone.dice.below(3).min(zone.dice.below(4));
    let loots: Vec<Loot> =
        (0..count).filter_map(|_| small_change(zone, shelves, tuning::CHESTS_IN_THE_OPEN)).collect();
    (!loots.is_empty()).then(|| in_the_open(zone, &loots))
}

/// `sure` is a class of artifact that the hoard gets even if that is over its worth.
pub fn draw(
    zone: &mut Zone,
    shelves: &mut Shelves,
    means: Means,
    sure: Option<ArtifactClass>,
) -> Option<Find> {
    let (least, most) = tuning::HOARD_SPREAD;
    let mut left = means.mean_worth * tuning::hoard_factor(means.richness) * zone.dice.between(least, most);
    let mut loots = Vec::new();
    for class in [ArtifactClass::Relic, ArtifactClass::Major, ArtifactClass::Minor] {
        let is_affordable =
            left >= tuning::NEARLY_AFFORDABLE * f64::from(zone.brief.catalogue.class_value(class));
        let may_be_drawn = is_affordable && loots.len() < MOST_ARTIFACTS_IN_A_HOARD;
        if sure == Some(class) || (may_be_drawn && zone.dice.chance(tuning::ARTIFACT_CHANCE)) {
            loots.extend(zone.artifacts(shelves, class).inspect(|loot| left -= loot.worth));
        }
    }
    for _ in loots.len()..MOST_IN_A_HOARD {
        let chest_chance = (left / tuning::WORTH_THAT_ONLY_CHESTS_MAKE).min(tuning::MOST_CHESTS_IN_A_HOARD);
        if left > tuning::WORTH_ANOTHER_HEAP {
            loots.extend(small_change(zone, shelves, chest_chance).inspect(|loot| left -= loot.worth));
        }
    }
    (!loots.is_empty()).then(|| in_a_pocket(zone, &loots))
}

/// A chest, a campfire or a heap.
fn small_change(zone: &mut Zone, shelves: &Shelves, chest_chance: f64) -> Option<Loot> {
    let category = if zone.dice.chance(chest_chance) { Category::Chest } else { Category::Resource };
    let mut kinds: Vec<&ObjectKind> = shelves.objects(category, zone.cells[0].orbit).collect();
    let lead = f64::from(zone.dice.pick(&kinds)?.value);
    kinds.retain(|kind| (f64::from(kind.value) / lead - 1.0).abs() < LIKE_WORTH);
    zone.treasure(&kinds)
}

pub fn in_the_open(zone: &Zone, loots: &[Loot]) -> Find {
    let pieces = (0..zone.cells.len()).map(|twin| Piece::heaps(dealt(loots, twin))).collect();
    Find::new(pieces, loots.iter().map(|loot| loot.worth).sum(), false)
}

/// The pocket's floor grows from its mouth, tile by tile, and stays compact.
pub fn in_a_pocket(zone: &mut Zone, loots: &[Loot]) -> Find {
    let mut floor = vec![Offset::new(0, 0)];
    let compactness = |tile: Offset| 1.0 / f64::from((1 + tile.x * tile.x + (tile.y - 1).pow(2)).pow(3));
    while floor.len() < loots.len() + usize::from(loots.len() > MOST_WITHOUT_A_PORCH) {
        let beside = floor.iter().flat_map(|&tile| Offset::SIDES.map(|side| tile + side));
        let fresh = beside.filter(|tile| tile.y >= 0 && !floor.contains(tile));
        floor.extend(zone.dice.weighted(fresh.map(|tile| (tile, compactness(tile)))));
    }
    let shape = Piece::hoard(&floor);
    let pieces = (0..zone.cells.len()).map(|twin| shape.holding(dealt(loots, twin))).collect();
    Find::new(pieces, loots.iter().map(|loot| loot.worth).sum(), loots.iter().any(|loot| loot.is_relic))
}
