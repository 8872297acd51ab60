//! The names of mines and other objects in a template.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Grade, ObjectKind, Resource};
use h5rmg_mechanics::names::{UnknownName, fold};

use super::fields::Field;
use crate::findings::{Mistake, OwnKey};
use crate::template::{Building, Mine};

fn is_named(object: &ObjectKind, folded: &str) -> bool {
    fold(&object.id) == folded || fold(&object.name) == folded
}

fn mines(catalogue: &Catalogue) -> impl Iterator<Item = &ObjectKind> {
    catalogue.objects().iter().filter(|object| object.category == Category::Mine)
}

/// Players name a mine by what it gives, as well as by its name.
pub(crate) fn mine(field: Field, catalogue: &Catalogue) -> Option<Mine> {
    let given = field.text()?;
    let folded = fold(given);
    if folded == Mine::RARE_NAME {
        return Some(Mine::RARE);
    }
    let resource = Resource::ALL.iter().find(|resource| resource.name() == folded);
    let by_resource = resource.and_then(|&resource| catalogue.mine(resource));
    match by_resource.or_else(|| mines(catalogue).find(|mine| is_named(mine, &folded))) {
        Some(mine) => Some(Mine::of(Some(mine))),
        None => {
            let names = mines(catalogue).map(|mine| &*mine.id).chain([Mine::RARE_NAME]);
            field.refuse(Mistake::UnknownName(UnknownName::new("mine", given, names)))
        }
    }
}

/// The id of an object or artifact that a zone must hold.
pub(crate) fn required(field: Field, catalogue: &Catalogue) -> Option<String> {
    let id = object(field, catalogue)?;
    match unplaceable(&id, catalogue) {
        Some(mistake) => field.refuse(mistake),
        None => Some(id),
    }
}

/// Why an object or artifact cannot be required.
pub(crate) fn unplaceable(id: &str, catalogue: &Catalogue) -> Option<Mistake> {
    if catalogue.object(id).is_some_and(|object| object.grade == Grade::Unknown) {
        return Some(Mistake::NoFootprint { id: id.to_owned() });
    }
    let is_grail = catalogue.artifact(id).is_some_and(|artifact| artifact.class == ArtifactClass::Grail);
    is_grail.then(|| Mistake::OnePerMap { id: id.to_owned() })
}

/// The id of a mine, or of any other object or artifact that has no key of its own.
pub(crate) fn forbidden(field: Field, catalogue: &Catalogue) -> Option<String> {
    let folded = fold(field.text()?);
    let mine = mines(catalogue).find(|mine| is_named(mine, &folded));
    mine.map(|mine| mine.id.clone()).or_else(|| object(field, catalogue))
}

pub(crate) fn artifact_class(field: Field) -> Option<ArtifactClass> {
    match field.choice()? {
        ArtifactClass::Grail => {
            field.refuse(Mistake::OnePerMap { id: ArtifactClass::Grail.name().to_owned() })
        }
        class @ (ArtifactClass::Minor | ArtifactClass::Major | ArtifactClass::Relic) => Some(class),
    }
}

pub(crate) fn town_building(field: Field, catalogue: &Catalogue) -> Option<Building> {
    let (given, rows) = (field.text()?, catalogue.town_buildings());
    let folded = fold(given);
    rows.iter().find(|row| fold(&row.id) == folded).map(Building::of).or_else(|| {
        field.refuse(Mistake::UnknownName(UnknownName::new(
            "building",
            given,
            rows.iter().map(|row| &*row.id),
        )))
    })
}

/// The id of an object or artifact that has no key of its own.
fn object(field: Field, catalogue: &Catalogue) -> Option<String> {
    let given = field.text()?;
    let folded = fold(given);
    if let Some(object) = catalogue.objects().iter().find(|object| is_named(object, &folded)) {
        let Some(own_key) = own_key(object.category) else { return Some(object.id.clone()) };
        return field.refuse(Mistake::WrongList {
            id: object.id.clone(),
            key: field.key.to_owned(),
            own_key,
        });
    }
    let artifacts = catalogue.artifacts();
    match artifacts.iter().find(|artifact| fold(&artifact.id) == folded || fold(&artifact.name) == folded) {
        Some(artifact) => Some(artifact.id.clone()),
        None => {
            let ids = catalogue.objects().iter().map(|object| &*object.id);
            let names = ids.chain(artifacts.iter().map(|artifact| &*artifact.name));
            field.refuse(Mistake::UnknownObject(UnknownName::new("object", given, names)))
        }
    }
}

pub(crate) fn own_key(category: Category) -> Option<OwnKey> {
    use Category::*;
    match category {
        Town => Some(OwnKey::Towns),
        Mine => Some(OwnKey::Mines),
        Portal => Some(OwnKey::LinkKind),
        Monster | Garrison => Some(OwnKey::Guard),
        Artifact | Resource | Chest | Dwelling | StatBooster | Skill | Shrine | MoraleLuck | Movement
        | ResourceGenerator | Bank | Shop | Scouting | Other => None,
    }
}
