//! Teaches the catalogue an object that its tables lack.

use std::sync::Arc;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Category, Entry, Grade, ObjectKind, Scenery, SceneryKind};
use h5rmg_mechanics::settings::Edition;

use super::definition::Definition;
use crate::archive::quotable;
use crate::archive::read::members::file_name;

pub const SCENERY_ELEMENT: &str = "AdvMapStaticShared";

/// `kin` is the stock entry that does the same thing. Without one, the object is given no worth.
pub fn learn(catalogue: &mut Catalogue, href: &Arc<str>, definition: Definition, kin: Option<Entry>) {
    let Definition { identity, blocked, active } = definition;
    let (href, name) = (Arc::clone(href), name_in(href));
    let (grade, edition) = (Grade::Read, Edition::Base);
    match kin {
        Some(Entry::Creature(creature)) => catalogue.add_alias(&href, &creature.href),
        Some(Entry::Artifact(artifact)) => catalogue.add_alias(&href, &artifact.href),
        Some(Entry::Object(kind)) => {
            catalogue.add_object(ObjectKind { href, grade, blocked, active, ..kind.clone() })
        }
        // What has no entrance can only be in the way.
        Some(Entry::Scenery(_)) | None if identity.element == SCENERY_ELEMENT || active.is_empty() => {
            catalogue.add_scenery(Scenery {
                id: name,
                kind: if blocked.is_empty() { SceneryKind::Decoration } else { SceneryKind::Rock },
                edition,
                terrains: Vec::new(),
                uses: Vec::new(),
                animated: false,
                href,
                blocked,
                skirt: Vec::new(),
            })
        }
        Some(Entry::Scenery(_)) | None => catalogue.add_object(ObjectKind {
            id: quotable(file_name(&href)),
            name,
            category: category(&identity.element),
            edition,
            faction: None,
            tier: None,
            resource: None,
            class: None,
            role: None,
            traits: Vec::new(),
            value: 0,
            least_guard: None,
            greatest_guard: None,
            grade,
            href,
            blocked,
            active,
            hole: Vec::new(),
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
