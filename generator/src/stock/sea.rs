//! What floats on the sea. No monster may stand on water, so only the wrecks are guarded.

use h5rmg_mechanics::catalogue::{Category, ObjectKind, Trait};

use super::stocker::Importance;
use super::{Inventory, Stocker, buildings, hoards};
use crate::worksite::Worksite;

/// How many of each category the sea has for every hundred finds that as much land would have.
const SHARES: [(Category, f64); 5] = [
    (Category::Bank, 5.0),
    (Category::Chest, 13.0),
    (Category::MoraleLuck, 4.0),
    (Category::Scouting, 0.8),
    (Category::Resource, 20.0),
];
const USUAL_RICHNESS: f64 = 2.5;
/// A survivor may give a relic, so few are drawn.
const APPEAL_OF_A_LOTTERY: f64 = 0.2;

pub fn stock(stocker: &mut Stocker, work: &mut Worksite) {
    let (mut inventory, wealth) = (Inventory::new(stocker.blueprint, true), stocker.wealth);
    let finds = wealth.usual_finds * wealth.plenty * (wealth.richness / USUAL_RICHNESS).min(2.0);
    // What finds no place is made up for by one more of the next category.
    let mut owed = 0;
    for (category, share) in SHARES {
        let kinds: Vec<&ObjectKind> = inventory.objects(category, stocker.zone).collect();
        let appeal = |kind: &ObjectKind| if kind.has(Trait::Lottery) { APPEAL_OF_A_LOTTERY } else { 1.0 };
        for _ in 0..libm::round(finds * share / 100.0) as usize + std::mem::take(&mut owed) {
            let Some(kind) = stocker.dice.weighted(kinds.iter().map(|&kind| (kind, appeal(kind)))) else {
                break;
            };
            let find = if category.is_pickup() {
                stocker.treasure(&[kind]).map(|loot| hoards::in_the_open(stocker, &[loot]))
            } else {
                let kinds = vec![kind; stocker.cells.len()];
                Some(buildings::of_kinds(stocker, work, &mut inventory, &kinds, false))
            };
            owed += usize::from(!find.is_some_and(|find| stocker.place(work, &find, Importance::Drawn)));
        }
    }
}
