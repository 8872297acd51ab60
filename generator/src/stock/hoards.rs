//! Pickups: a few in the open, or a hoard in a guarded pocket.

use h5rmg_mechanics::Offset;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind};

use super::loot::{Loot, dealt};
use super::{Find, Inventory, Stocker};
use crate::placement::Piece;

const MOST_IN_A_HOARD: usize = 7;
const MOST_ARTIFACTS_IN_A_HOARD: usize = 2;
/// A pocket with more pickups than this has a free tile at its mouth.
const MOST_WITHOUT_A_PORCH: usize = 3;
/// Twins draw among the heaps whose worth is this close.
const LIKE_WORTH: f64 = 0.1;
const CHESTS_IN_THE_OPEN: f64 = 0.2;
const WORTH_THAT_ONLY_CHESTS_MAKE: f64 = 9000.0;
const MOST_CHESTS_IN_A_HOARD: f64 = 0.8;
const WORTH_ANOTHER_HEAP: f64 = 400.0;
/// The least and the greatest factor on a hoard's usual worth.
const HOARD_SPREAD: (f64, f64) = (0.6, 1.8);
/// A hoard may get an artifact if this share of its worth is left.
const NEARLY_AFFORDABLE: f64 = 0.75;
const ARTIFACT_CHANCE: f64 = 0.6;
/// The factor on a heap that the zone's character favours.
const APPEAL_OF_A_FAVOURITE: f64 = 6.0;

pub fn draw_heaps(stocker: &mut Stocker, inventory: &Inventory) -> Option<Find> {
    // The lesser of two draws makes single heaps the commonest.
    let count = 1 + stocker.dice.below(3).min(stocker.dice.below(4));
    let loots: Vec<Loot> =
        (0..count).filter_map(|_| small_change(stocker, inventory, CHESTS_IN_THE_OPEN)).collect();
    (!loots.is_empty()).then(|| in_the_open(stocker, &loots))
}

/// A hoard of about the zone's usual worth.
pub fn draw<'a>(
    stocker: &mut Stocker<'a>,
    inventory: &mut Inventory<'a>,
    sure: Option<ArtifactClass>,
) -> Option<Find> {
    let drawn = stocker.wealth.hoard_worth() * stocker.dice.between(HOARD_SPREAD.0, HOARD_SPREAD.1);
    worth(stocker, inventory, drawn, sure)
}

/// `sure` is a class of artifact that the hoard gets even if that is over its worth.
pub fn worth<'a>(
    stocker: &mut Stocker<'a>,
    inventory: &mut Inventory<'a>,
    mut left: f64,
    sure: Option<ArtifactClass>,
) -> Option<Find> {
    let mut loots = Vec::new();
    for class in [ArtifactClass::Relic, ArtifactClass::Major, ArtifactClass::Minor] {
        let is_affordable =
            left >= NEARLY_AFFORDABLE * f64::from(stocker.blueprint.catalogue.class_value(class));
        let may_be_drawn = is_affordable
            && loots.len() < MOST_ARTIFACTS_IN_A_HOARD
            && !stocker.is_counted(Category::Artifact);
        if sure == Some(class) {
            loots.push(stocker.artifacts(inventory, class).inspect(|loot| left -= loot.worth)?);
        } else if may_be_drawn && stocker.dice.chance(ARTIFACT_CHANCE) {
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

/// One artifact behind a guard, now and then with a heap.
pub fn trove<'a>(
    stocker: &mut Stocker<'a>,
    inventory: &mut Inventory<'a>,
    class: ArtifactClass,
) -> Option<Find> {
    let mut loots = vec![stocker.artifacts_surely(inventory, class)?];
    loots.extend(small_change(stocker, inventory, 0.0).filter(|_| stocker.dice.chance(0.5)));
    Some(in_a_pocket(stocker, &loots))
}

/// One chest in the open, or several behind a guard.
pub fn chests(stocker: &mut Stocker, inventory: &Inventory, count: usize) -> Option<Find> {
    let kinds: Vec<&ObjectKind> = inventory.objects(Category::Chest, stocker.zone).collect();
    let loots: Vec<Loot> = (0..count).map(|_| stocker.treasure(&kinds)).collect::<Option<_>>()?;
    Some(if count == 1 { in_the_open(stocker, &loots) } else { in_a_pocket(stocker, &loots) })
}

/// A chest, a campfire or a heap.
fn small_change(stocker: &mut Stocker, inventory: &Inventory, chest_chance: f64) -> Option<Loot> {
    let may_be_a_chest = !stocker.is_counted(Category::Chest)
        && inventory.objects(Category::Chest, stocker.zone).next().is_some();
    let category = if may_be_a_chest && stocker.dice.chance(chest_chance) {
        Category::Chest
    } else {
        Category::Resource
    };
    let (mut kinds, character) =
        (Vec::from_iter(inventory.objects(category, stocker.zone)), stocker.character);
    let appeal = |kind: &ObjectKind| if character.favours(kind) { APPEAL_OF_A_FAVOURITE } else { 1.0 };
    let lead = stocker.dice.weighted(kinds.iter().map(|&kind| (kind, appeal(kind))))?;
    let is_like =
        |kind: &ObjectKind| (f64::from(kind.value) / f64::from(lead.value) - 1.0).abs() < LIKE_WORTH;
    kinds.retain(|kind| {
        if character.favours(lead) { kind.id == lead.id } else { is_like(kind) && !character.favours(kind) }
    });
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
