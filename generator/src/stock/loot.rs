//! Turns a decision into one object for each twin: the same at expert, and else drawn again.

use h5rmg_audit::limits::ARTIFACT_PRICE_GAP;
use h5rmg_mechanics::catalogue::{Artifact, ArtifactClass, Category, Grant, ObjectKind};
use h5rmg_mechanics::map::{Body, Follows};
use h5rmg_mechanics::settings::Fairness;
use h5rmg_templates::plan::Cell;

use super::Zone;
use super::shelves::Shelves;
use crate::draft::Draft;
use crate::site::Item;
use crate::tuning;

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

impl Zone<'_, '_> {
    pub fn is_expert(&self) -> bool {
        self.brief.settings.fairness == Fairness::Expert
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
        let items = self.per_twin(|zone| {
            let kind = zone.dice.pick(kinds)?;
            let amounts = tuning::heap_amounts(&kind.id).filter(|_| zone.is_expert());
            let amount =
                amounts.map(|(least, most)| least + zone.dice.below((most - least + 1) as usize) as u32);
            Some(Item { href: kind.href.clone(), body: Body::Treasure { amount } })
        })?;
        Some(Loot { items, worth: kinds.first()?.value.into(), is_relic: false })
    }

    /// Artifacts of a class that each twin's zone lacks so far. At expert their prices are close.
    pub fn artifacts<'s>(&mut self, shelves: &mut Shelves<'s>, class: ArtifactClass) -> Option<Loot> {
        let forbidden = &self.brief.plan.zones[self.cells[0].orbit].forbidden;
        let class_is_forbidden = forbidden.contains(&format!("artifact_{class}"));
        let is_offered =
            |it: &&Artifact| it.class == class && !class_is_forbidden && !forbidden.contains(&it.id);
        let mut offered: Vec<&'s Artifact> = shelves.artifacts.iter().copied().filter(is_offered).collect();
        self.dice.shuffle(&mut offered);
        offered.sort_by_key(|artifact| shelves.uses.get(artifact.id.as_str()));
        // The twins choose in a drawn order, since the first gets the cheapest of its peers.
        let mut turns: Vec<usize> = (0..self.cells.len()).collect();
        self.dice.shuffle(&mut turns);
        let regions: Vec<usize> = self.cells.iter().map(|&cell| self.brief.region(cell)).collect();
        let is_new = |twin: usize, it: &Artifact| !shelves.in_region[regions[twin]].contains(it.id.as_str());
        let chosen = offered.iter().filter(|lead| is_new(turns[0], lead)).find_map(|&lead| {
            let mut chosen = vec![lead; turns.len()];
            let prices = f64::from(lead.cost)..=f64::from(lead.cost) * (1.0 + ARTIFACT_PRICE_GAP);
            let peers =
                offered.iter().copied().filter(|it| !self.is_expert() || prices.contains(&it.cost.into()));
            for (done, &twin) in turns.iter().enumerate().skip(1).filter(|_| !self.brief.settings.mirror) {
                let holders = |it: &'s Artifact| {
                    turns[..done]
                        .iter()
                        .filter(|&&other| chosen[other].id == it.id)
                        .copied()
                        .collect::<Vec<_>>()
                };
                let free = peers.clone().filter(|it| is_new(twin, it)).map(|it| (it, holders(it)));
                let free =
                    free.filter(|(_, holders)| holders.iter().all(|&other| regions[other] != regions[twin]));
                chosen[twin] = free.min_by_key(|(_, holders)| holders.len())?.0;
            }
            Some(chosen)
        })?;
        for (artifact, &cell) in chosen.iter().zip(self.cells) {
            shelves.in_region[self.brief.region(cell)].insert(&artifact.id);
            *shelves.uses.entry(&artifact.id).or_default() += 1;
        }
        Some(self.artifact_loot(shelves, &chosen))
    }

    pub fn artifact_loot(&mut self, shelves: &Shelves, artifacts: &[&Artifact]) -> Loot {
        let spell = self.dice.pick(&shelves.spells).map(|spell| spell.id.clone());
        let item = |artifact: &&Artifact| {
            let spell = spell.clone().filter(|_| artifact.grants == Some(Grant::RandomSpell));
            Item { href: artifact.href.clone(), body: Body::Artifact { spell, army: Vec::new() } }
        };
        let class = artifacts[0].class;
        let worth = self.brief.catalogue.class_value(class).into();
        Loot { items: artifacts.iter().map(item).collect(), worth, is_relic: class == ArtifactClass::Relic }
    }

    /// What the map says about each twin's building.
    pub fn bodies(&mut self, draft: &Draft, shelves: &Shelves, kinds: &[&ObjectKind]) -> Vec<Body> {
        let mut bodies: Vec<Body> = Vec::new();
        for (kind, &cell) in kinds.iter().zip(self.cells) {
            bodies.push(match (kind.category, kind.id.as_str()) {
                (Category::Shrine, _) if self.is_expert() && !bodies.is_empty() => bodies[0].clone(),
                (Category::Shrine, _) => {
                    Body::Shrine { spell: self.dice.pick(&shelves.spells_of(kind)).map(|it| it.id.clone()) }
                }
                (_, "abandoned_mine") => Body::AbandonedMine,
                (Category::Mine, _) => Body::Mine { owner: None, army: Vec::new() },
                (_, "prison") => Body::Prison { hero: None },
                (Category::Dwelling, id) if id.starts_with("dwelling_random") => {
                    Body::Dwelling { owner: None, follows: self.patron(draft, cell) }
                }
                (Category::Dwelling, _) => Body::Dwelling { owner: None, follows: Follows::Nobody },
                _ => Body::Building { group: 0 },
            });
        }
        bodies
    }

    /// A dwelling follows its cell's town, or else the player in whose share it stands.
    fn patron(&self, draft: &Draft, cell: Cell) -> Follows {
        let plan = &self.brief.plan;
        let in_share = || {
            plan.starts
                .iter()
                .position(|start| start.share == cell.share)
                .filter(|_| plan.symmetry.order() > 1)
        };
        let player = plan.zones[cell.orbit].owners[cell.share.0].or_else(in_share).map(Follows::Player);
        draft.towns[self.brief.index(cell)]
            .first()
            .map(|town| Follows::Town(town.object))
            .or(player)
            .unwrap_or_default()
    }
}
