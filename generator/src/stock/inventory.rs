//! What may be placed on this map, and what has been.

use std::collections::{BTreeMap, BTreeSet};

use h5rmg_mechanics::catalogue::{Artifact, Category, Grade, ObjectKind, Role, Spell, Trait};
use h5rmg_mechanics::settings::Fairness;

use h5rmg_templates::plan::ZoneOrbit;

use crate::blueprint::Blueprint;
use crate::outcome::Omission;

pub struct Inventory<'a> {
    blueprint: &'a Blueprint<'a>,
    /// It is the sea's, not the land's.
    is_afloat: bool,
    /// What finds are drawn from.
    objects: BTreeMap<Category, Vec<&'a ObjectKind>>,
    pub artifacts: Vec<&'a Artifact>,
    pub spells: Vec<&'a Spell>,
    /// How often each kind has been drawn for a first twin.
    pub uses: BTreeMap<&'a str, u32>,
    /// The buildings in each cell, and the artifacts in each enclosure.
    pub in_cell: Vec<BTreeSet<&'a str>>,
    pub in_enclosure: Vec<BTreeSet<&'a str>>,
}

impl<'a> Inventory<'a> {
    pub fn new(blueprint: &'a Blueprint<'a>, is_afloat: bool) -> Self {
        let (catalogue, bans) = (blueprint.catalogue, blueprint.bans);
        let is_found = |it: &&Artifact| it.is_loot();
        let mut inventory = Self {
            blueprint,
            is_afloat,
            objects: BTreeMap::new(),
            artifacts: catalogue
                .artifacts()
                .iter()
                .filter(is_found)
                .filter(|it| bans.allows_artifact(it))
                .collect(),
            spells: catalogue
                .spells()
                .iter()
                .filter(|it| it.is_for_combat())
                .filter(|it| bans.allows_spell(it))
                .collect(),
            uses: BTreeMap::new(),
            in_cell: vec![BTreeSet::new(); blueprint.enclosures.len()],
            in_enclosure: vec![BTreeSet::new(); blueprint.enclosures.len()],
        };
        for kind in catalogue.objects() {
            // Templates count these, so none is added by chance.
            let is_counted =
                kind.category == Category::Mine || kind.is_random_dwelling() || kind.is(Role::Prison);
            let is_wanted = kind.faction.is_none() && !kind.has(Trait::OnRequest) && !is_counted;
            if is_wanted && inventory.objection(kind).is_none() {
                inventory.objects.entry(kind.category).or_default().push(kind);
            }
        }
        inventory
    }

    /// Why the object cannot stand in a zone of this map, if it cannot.
    pub fn objection(&self, kind: &ObjectKind) -> Option<Omission> {
        if kind.grade == Grade::Unknown {
            Some(Omission::UnknownFootprint)
        } else if kind.has(Trait::Afloat) != self.is_afloat
            || kind.is(Role::Shipyard)
            || kind.is(Role::BorderGuard)
            || matches!(
                kind.category,
                Category::Town | Category::Monster | Category::Portal | Category::Garrison
            )
        {
            Some(Omission::NotForZones)
        } else if !self.blueprint.bans.allows_object(kind) {
            Some(Omission::RuledOut)
        } else if self.blueprint.settings.fairness == Fairness::Expert && kind.is_left_to_dice() {
            Some(Omission::LeftToDice)
        } else if kind.category == Category::Shrine && self.spells_of(kind).is_empty() {
            Some(Omission::SpellsBanned)
        } else {
            None
        }
    }

    /// The kinds of a category that a zone orbit may hold.
    pub fn objects(&self, category: Category, zone: &ZoneOrbit) -> impl Iterator<Item = &'a ObjectKind> {
        let forbidden = &zone.forbidden;
        self.objects
            .get(&category)
            .into_iter()
            .flatten()
            .copied()
            .filter(move |kind| !forbidden.contains(&kind.id))
    }

    pub fn spells_of(&self, shrine: &ObjectKind) -> Vec<&'a Spell> {
        self.spells.iter().copied().filter(|spell| Some(spell.level) == shrine.tier).collect()
    }
}
