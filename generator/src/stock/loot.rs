//! Turns a decision into one object for each twin: the same at expert, and else drawn again.

use h5rmg_mechanics::catalogue::{Category, ObjectKind, Resource, Role, Trait};
use h5rmg_mechanics::map::{Body, Follows};
use h5rmg_templates::plan::Cell;

use super::Stocker;
use super::inventory::Inventory;
use crate::placement::Item;
use crate::worksite::Worksite;

/// One pickup for each twin.
pub struct Loot {
    pub items: Vec<Item>,
    pub worth: f64,
    pub is_relic: bool,
}

/// The pickups of each twin, from several loots.
pub fn dealt(loots: &[Loot], twin: usize) -> Vec<Item> {
    loots.iter().map(|loot| loot.items[twin].clone()).collect()
}

impl Stocker<'_> {
    /// One draw for all twins at expert, and else one each.
    fn per_twin<T: Clone>(&mut self, mut draw: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        if self.is_expert() {
            return Some(vec![draw(self)?; self.cells.len()]);
        }
        self.cells.iter().map(|_| draw(self)).collect()
    }

    /// Heaps, campfires or chests, each drawn from `kinds`.
    pub fn treasure(&mut self, kinds: &[&ObjectKind]) -> Option<Loot> {
        let items = self.per_twin(|stocker| {
            let kind = stocker.dice.pick(kinds)?;
            let amounts = heap_amounts(kind).filter(|_| stocker.is_expert());
            let amount =
                amounts.map(|(least, most)| least + stocker.dice.below((most - least + 1) as usize) as u32);
            Some(Item { href: kind.href.clone(), body: Body::Treasure { amount } })
        })?;
        Some(Loot { items, worth: kinds.first()?.value.into(), is_relic: false })
    }

    /// What the map says about each twin's building.
    pub fn bodies(&mut self, work: &Worksite, inventory: &Inventory, kinds: &[&ObjectKind]) -> Vec<Body> {
        let mut bodies: Vec<Body> = Vec::new();
        for (kind, &cell) in kinds.iter().zip(self.cells) {
            bodies.push(match (kind.category, kind.role) {
                (Category::Shrine, _) if self.is_expert() && !bodies.is_empty() => bodies[0].clone(),
                (Category::Shrine, _) => {
                    Body::Shrine { spell: self.dice.pick(&inventory.spells_of(kind)).map(|it| it.id.clone()) }
                }
                (_, Some(Role::AbandonedMine)) => Body::AbandonedMine,
                (Category::Mine, _) => Body::Mine { owner: None, army: Vec::new() },
                (_, Some(Role::Keymaster)) => Body::Tent,
                (_, Some(Role::Prison)) => Body::Prison { hero: None },
                (Category::Dwelling, _) if kind.is_random_dwelling() => {
                    Body::Dwelling { owner: None, follows: self.patron(work, cell) }
                }
                (Category::Dwelling, _) => Body::Dwelling { owner: None, follows: Follows::Nobody },
                _ => Body::Building { group: 0 },
            });
        }
        bodies
    }

    /// A dwelling follows its cell's town, or else the player in whose share it stands.
    fn patron(&self, work: &Worksite, cell: Cell) -> Follows {
        let plan = &self.blueprint.plan;
        let in_share = || self.blueprint.seat_of_share(cell);
        let player = plan.zones[cell.orbit].owners[cell.share.0].or_else(in_share).map(Follows::Player);
        work.towns[self.blueprint.index(cell)]
            .first()
            .map(|town| Follows::Town(town.object))
            .or(player)
            .unwrap_or_default()
    }
}

/// The least and the most that a heap holds where the map names it, round the catalogue's worth.
fn heap_amounts(kind: &ObjectKind) -> Option<(u32, u32)> {
    match kind.resource {
        None if kind.is(Role::Campfire) => None,
        // The least amount of each gives nothing.
        None if kind.has(Trait::Afloat) => {
            Some(if kind.category == Category::Chest { (2, 2) } else { (2, 3) })
        }
        None if kind.category == Category::Chest => Some((1, 3)),
        Some(Resource::Gold) => Some((5, 10)),
        Some(Resource::Wood | Resource::Ore) => Some((4, 7)),
        None | Some(Resource::Mercury | Resource::Crystal | Resource::Sulfur | Resource::Gems) => {
            Some((2, 4))
        }
    }
}
