//! Turns a decision into one object for each twin: the same at expert, and else drawn again.

use h5rmg_audit::limits::ARTIFACT_PRICE_GAP;
use h5rmg_mechanics::catalogue::{Artifact, ArtifactClass, Category, Grant, ObjectKind, Resource, Role};
use h5rmg_mechanics::map::{Body, Follows};
use h5rmg_mechanics::settings::Fairness;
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

impl Stocker<'_, '_> {
    pub fn is_expert(&self) -> bool {
        self.blueprint.settings.fairness == Fairness::Expert
    }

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

    /// Artifacts of a class that each twin's zone lacks so far. At expert their prices are close.
    pub fn artifacts<'s>(&mut self, inventory: &mut Inventory<'s>, class: ArtifactClass) -> Option<Loot> {
        let forbidden = &self.blueprint.plan.zones[self.cells[0].orbit].forbidden;
        let class_is_forbidden =
            self.blueprint.catalogue.random_artifact(class).is_some_and(|it| forbidden.contains(&it.id));
        let is_offered =
            |it: &&Artifact| it.class == class && !class_is_forbidden && !forbidden.contains(&it.id);
        let mut offered: Vec<&'s Artifact> = inventory.artifacts.iter().copied().filter(is_offered).collect();
        self.dice.shuffle(&mut offered);
        offered.sort_by_key(|artifact| inventory.uses.get(artifact.id.as_str()));
        // The twins choose in a drawn order, since the first gets the cheapest of its peers.
        let mut turns: Vec<usize> = (0..self.cells.len()).collect();
        self.dice.shuffle(&mut turns);
        let enclosures: Vec<usize> = self.cells.iter().map(|&cell| self.blueprint.enclosure(cell)).collect();
        let is_new =
            |twin: usize, it: &Artifact| !inventory.in_enclosure[enclosures[twin]].contains(it.id.as_str());
        let chosen = offered.iter().filter(|lead| is_new(turns[0], lead)).find_map(|&lead| {
            let mut chosen = vec![lead; turns.len()];
            let prices = f64::from(lead.cost)..=f64::from(lead.cost) * (1.0 + ARTIFACT_PRICE_GAP);
            let peers =
                offered.iter().copied().filter(|it| !self.is_expert() || prices.contains(&it.cost.into()));
            for (done, &twin) in turns.iter().enumerate().skip(1).filter(|_| !self.blueprint.settings.mirror)
            {
                let holders = |it: &'s Artifact| {
                    turns[..done]
                        .iter()
                        .filter(|&&other| chosen[other].id == it.id)
                        .copied()
                        .collect::<Vec<_>>()
                };
                let free = peers.clone().filter(|it| is_new(twin, it)).map(|it| (it, holders(it)));
                let free = free.filter(|(_, holders)| {
                    holders.iter().all(|&other| enclosures[other] != enclosures[twin])
                });
                chosen[twin] = free.min_by_key(|(_, holders)| holders.len())?.0;
            }
            Some(chosen)
        })?;
        for (artifact, &cell) in chosen.iter().zip(self.cells) {
            inventory.in_enclosure[self.blueprint.enclosure(cell)].insert(&artifact.id);
            *inventory.uses.entry(&artifact.id).or_default() += 1;
        }
        Some(self.artifact_loot(inventory, &chosen))
    }

    pub fn artifact_loot(&mut self, inventory: &Inventory, artifacts: &[&Artifact]) -> Loot {
        let spell = self.dice.pick(&inventory.spells).map(|spell| spell.id.clone());
        let item = |artifact: &&Artifact| {
            let spell = spell.clone().filter(|_| artifact.grants == Some(Grant::RandomSpell));
            Item { href: artifact.href.clone(), body: Body::Artifact { spell, army: Vec::new() } }
        };
        let class = artifacts[0].class;
        let worth = self.blueprint.catalogue.class_value(class).into();
        Loot { items: artifacts.iter().map(item).collect(), worth, is_relic: class == ArtifactClass::Relic }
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
        let in_share = || {
            plan.starts
                .iter()
                .position(|start| start.share == cell.share)
                .filter(|_| plan.symmetry.order() > 1)
        };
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
        None if kind.category == Category::Chest => Some((1, 3)),
        Some(Resource::Gold) => Some((5, 10)),
        Some(Resource::Wood | Resource::Ore) => Some((4, 7)),
        None | Some(Resource::Mercury | Resource::Crystal | Resource::Sulfur | Resource::Gems) => {
            Some((2, 4))
        }
    }
}
