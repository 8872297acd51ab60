//! What an object really gives, in gold.

use crate::Catalogue;
use crate::catalogue::{Category, Entry, ObjectKind, Resource, Trait};
use crate::map::Body;

/// A heap's amount of gold counts in these.
const GOLD_PER_AMOUNT: u64 = 100;
/// A chest gives this for each unit of its amount, and once more.
const CHEST_STEP: u64 = 500;

/// The catalogue's figure, unless the map names an amount or a reward.
pub(super) fn worth(entry: Entry, body: &Body, catalogue: &Catalogue) -> u64 {
    let usual = match entry {
        Entry::Object(kind) => kind.value,
        Entry::Artifact(artifact) => catalogue.class_value(artifact.class),
        Entry::Scenery(_) | Entry::Creature(_) => 0,
    };
    if let Body::Monster(monster) = body {
        let reward = monster.reward.as_ref().and_then(|id| catalogue.artifact(id));
        let spoils = Resource::ALL.iter().zip(monster.spoils);
        let spoils: u64 = spoils.map(|(&resource, amount)| price(resource) * u64::from(amount)).sum();
        return spoils + u64::from(reward.map_or(0, |artifact| catalogue.class_value(artifact.class)));
    }
    if let (Entry::Object(kind), &Body::Treasure { amount: Some(amount) }) = (entry, body) {
        return treasure(kind, amount.into()).unwrap_or(usual.into());
    }
    usual.into()
}

/// `None` for a treasure that ignores its amount.
fn treasure(kind: &ObjectKind, amount: u64) -> Option<u64> {
    if kind.has(Trait::Afloat) {
        return kind.payouts.get(amount.checked_sub(1)? as usize).map(|&worth| worth.into());
    }
    match kind.resource {
        Some(Resource::Gold) => Some(amount * GOLD_PER_AMOUNT),
        Some(resource) => Some(amount * price(resource)),
        None if kind.category == Category::Chest => Some((amount + 1) * CHEST_STEP),
        None => kind.has(Trait::Placeholder).then(|| amount * price(Resource::Gems)),
    }
}

/// The rates at which the catalogue prices yields.
fn price(resource: Resource) -> u64 {
    resource.pick([125, 125, 250, 250, 250, 250, 1])
}
