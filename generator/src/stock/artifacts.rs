//! Draws an artifact for each twin.

use h5rmg_audit::limits::ARTIFACT_PRICE_GAP;
use h5rmg_mechanics::catalogue::{Artifact, ArtifactClass, ArtifactUse, Grant, Spell};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Fairness;

use super::loot::Loot;
use super::{Inventory, Stocker};
use crate::placement::Item;

/// A scroll or a wand counts as a major artifact, so it holds a spell of at least this level if it can.
const LEAST_SCROLL_LEVEL: u8 = 3;

impl Stocker<'_> {
    /// Artifacts of a class that each twin's zone lacks so far. At expert they are of like use and price.
    pub fn artifacts(&mut self, inventory: &mut Inventory, class: ArtifactClass) -> Option<Loot> {
        self.draw_artifacts(inventory, class, false)
    }

    /// The same for a template's sake, with one artifact several times in a zone if need be.
    pub fn artifacts_surely(&mut self, inventory: &mut Inventory, class: ArtifactClass) -> Option<Loot> {
        self.draw_artifacts(inventory, class, true)
    }

    fn draw_artifacts<'s>(
        &mut self,
        inventory: &mut Inventory<'s>,
        class: ArtifactClass,
        is_asked_for: bool,
    ) -> Option<Loot> {
        let forbidden = &self.zone.forbidden;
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
        let leads = || offered.iter().copied().filter(|lead| is_new(turns[0], lead));
        let chosen = leads().find_map(|lead| {
            let mut chosen = vec![lead; turns.len()];
            let prices = f64::from(lead.cost)..=f64::from(lead.cost) * (1.0 + ARTIFACT_PRICE_GAP);
            // A daily income is as good as a mine, and twins have the same mines.
            let pays = |it: &Artifact| {
                it.used_for == ArtifactUse::Economy && self.blueprint.settings.fairness > Fairness::None
            };
            let peers = offered.iter().copied().filter(|it| it.id == lead.id || !(pays(it) || pays(lead)));
            let peers = peers.filter(|it| {
                !self.is_expert() || (prices.contains(&it.cost.into()) && it.used_for == lead.used_for)
            });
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
        });
        // A zone that many share may need more of like use than the game has.
        let chosen = chosen.or_else(|| Some(vec![leads().next().filter(|_| is_asked_for)?; turns.len()]))?;
        for (artifact, &cell) in chosen.iter().zip(self.cells) {
            inventory.in_enclosure[self.blueprint.enclosure(cell)].insert(&artifact.id);
            *inventory.uses.entry(&artifact.id).or_default() += 1;
        }
        Some(self.artifact_loot(inventory, &chosen))
    }

    pub fn artifact_loot(&mut self, inventory: &Inventory, artifacts: &[&Artifact]) -> Loot {
        let worthy: Vec<&Spell> =
            inventory.spells.iter().copied().filter(|it| it.level >= LEAST_SCROLL_LEVEL).collect();
        let spell = self
            .dice
            .pick(if worthy.is_empty() { &inventory.spells } else { &worthy })
            .map(|spell| spell.id.clone());
        let item = |artifact: &&Artifact| {
            let spell = spell.clone().filter(|_| artifact.grants == Some(Grant::RandomSpell));
            Item { href: artifact.href.clone(), body: Body::Artifact { spell, army: Vec::new() } }
        };
        let class = artifacts[0].class;
        let worth = self.blueprint.catalogue.class_value(class).into();
        Loot { items: artifacts.iter().map(item).collect(), worth, is_relic: class == ArtifactClass::Relic }
    }
}
