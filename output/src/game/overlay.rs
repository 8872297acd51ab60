//! Teaches the catalogue an object that its tables lack.

use std::sync::Arc;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Category, Entry, Grade, ObjectKind, Scenery};

use super::definition::Definition;
use crate::archive::quotable;
use crate::archive::read::members::file_name;

pub const SCENERY_ELEMENT: &str = "AdvMapStaticShared";

/// `kin` is the stock entry that does the same thing. Without one, the object is given no worth.
pub fn learn(catalogue: &mut Catalogue, href: &Arc<str>, definition: Definition, kin: Option<Entry>) {
    let Definition { identity, blocked, active } = definition;
    let (href, name) = (Arc::clone(href), name_in(href));
    let grade = Grade::Read;
    match kin {
        Some(Entry::Creature(creature)) => catalogue.add_alias(&href, &creature.href),
        Some(Entry::Artifact(artifact)) => catalogue.add_alias(&href, &artifact.href),
        Some(Entry::Object(kind)) => {
            catalogue.add_object(ObjectKind { href, grade, blocked, active, ..kind.clone() })
        }
        // What has no entrance can only be in the way.
        Some(Entry::Scenery(_)) | None if identity.element == SCENERY_ELEMENT || active.is_empty() => {
            catalogue.add_scenery(Scenery::bare(&href, name, blocked))
        }
        Some(Entry::Scenery(_)) | None => catalogue.add_object(ObjectKind {
            id: quotable(file_name(&href)),
            blocked,
            active,
            ..ObjectKind::bare(&href, name, category(&identity.element))
        }),
    }
}

/// The file's name without its folders and endings.
fn name_in(href: &str) -> String {
    let file = file_name(href).rsplit('/').next().unwrap_or(href);
    quotable(file.split('.').next().unwrap_or(file))
}

fn category(element: &str) -> Category {
    match element {
        "AdvMapTownShared" => Category::Town,
        "AdvMapMineShared" | "AdvMapAbanMineShared" | "AdvMapDwarvenWarrenShared" => Category::Mine,
        "AdvMapMonsterShared" => Category::Monster,
        "AdvMapArtifactShared" => Category::Artifact,
        "AdvMapTreasureShared" => Category::Resource,
        "AdvMapDwellingShared" => Category::Dwelling,
        "AdvMapShrineShared" => Category::Shrine,
        "AdvMapGarrisonShared" => Category::Garrison,
        _ => Category::Other,
    }
}
