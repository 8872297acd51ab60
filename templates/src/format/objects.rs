//! The names of mines and other objects in a template.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Grade, ObjectKind};
use h5rmg_mechanics::names::{UnknownName, fold};

use super::fields::Field;
use crate::template::RARE_MINE;

/// Players name a mine by what it gives.
const MINES_BY_RESOURCE: [(&str, &str); 7] = [
    ("wood", "sawmill"),
    ("ore", "ore_pit"),
    ("mercury", "alchemist_lab"),
    ("crystal", "crystal_cavern"),
    ("sulfur", "sulfur_dune"),
    ("gems", "gem_pond"),
    ("gold", "gold_mine"),
];

fn is_named(object: &ObjectKind, folded: &str) -> bool {
    fold(&object.id) == folded || fold(&object.name) == folded
}

/// A mine's id, or `Some(None)` for a rare one.
pub(super) fn mine(field: Field, catalogue: &Catalogue) -> Option<Option<String>> {
    let given = field.text()?;
    let folded = fold(given);
    if folded == RARE_MINE {
        return Some(None);
    }
    let mines = || catalogue.objects().iter().filter(|object| object.category == Category::Mine);
    let by_resource = MINES_BY_RESOURCE.iter().find(|(resource, _)| *resource == folded).map(|&(_, id)| id);
    match by_resource.or_else(|| mines().find(|mine| is_named(mine, &folded)).map(|mine| &*mine.id)) {
        Some(id) => Some(Some(id.to_owned())),
        None => {
            let names = mines().map(|mine| &*mine.id).chain([RARE_MINE]);
            field.refuse_name(&UnknownName::new("mine", given, names), "")
        }
    }
}

/// The id of an object or artifact that a zone must hold.
pub(super) fn required(field: Field, catalogue: &Catalogue) -> Option<String> {
    let id = object(field, catalogue)?;
    let has_no_footprint = catalogue.object(&id).is_some_and(|object| object.grade == Grade::Unknown);
    let is_grail = catalogue.artifact(&id).is_some_and(|artifact| artifact.class == ArtifactClass::Grail);
    if has_no_footprint {
        field.refuse(format!("`{id}` cannot be placed, because its footprint is not known"), "take it out")
    } else if is_grail {
        field.refuse(format!("`{id}` cannot be placed, because a map has only one"), "take it out")
    } else {
        Some(id)
    }
}

/// The id of an object or artifact that is a zone's stock, rather than part of its frame.
pub(super) fn object(field: Field, catalogue: &Catalogue) -> Option<String> {
    let given = field.text()?;
    let folded = fold(given);
    if let Some(object) = catalogue.objects().iter().find(|object| is_named(object, &folded)) {
        let fix = match object.category {
            Category::Town => "use `towns`",
            Category::Mine => "use `mines`",
            Category::Portal => "use a link with `kind = \"portal\"`",
            Category::Monster | Category::Garrison => "use a link's `guard`",
            _ => return Some(object.id.clone()),
        };
        return field.refuse(format!("`{}` cannot be listed under `{}`", object.id, field.key), fix);
    }
    let artifacts = catalogue.artifacts();
    match artifacts.iter().find(|artifact| fold(&artifact.id) == folded || fold(&artifact.name) == folded) {
        Some(artifact) => Some(artifact.id.clone()),
        None => {
            let ids = catalogue.objects().iter().map(|object| &*object.id);
            let names = ids.chain(artifacts.iter().map(|artifact| &*artifact.name));
            field.refuse_name(&UnknownName::new("object", given, names), "name it as the game does")
        }
    }
}
