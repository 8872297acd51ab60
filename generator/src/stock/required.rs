//! What the plan asks a zone to hold: mines, dwellings and named objects.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind, Resource};
use h5rmg_mechanics::settings::Resources;

use super::inventory::Inventory;
use super::loot::dealt;
use super::{Find, Stocker, buildings, hoards};
use crate::blueprint::Blueprint;
use crate::outcome::Omission;
use crate::placement::Piece;
use crate::worksite::{Guarded, Worksite};

/// The rare kinds in a drawn order, over and over, so that a share gets them all before any twice.
pub fn rare_mines<'a>(blueprint: &Blueprint<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let mines = Resource::RARE.into_iter().filter_map(|resource| blueprint.catalogue.mine(resource));
    let mut kinds: Vec<&str> =
        mines.filter(|kind| blueprint.bans.allows_object(kind)).map(|kind| &*kind.id).collect();
    blueprint.seeds.dice("rare mines", 0).shuffle(&mut kinds);
    let named = |id: &&str| {
        blueprint.plan.zones.iter().flat_map(|zone| zone.mines.iter().flatten()).filter(|it| it == id).count()
    };
    kinds.sort_by_key(named);
    kinds.into_iter().cycle()
}

/// The ids, with a start's sawmill and ore pit first.
pub fn for_zone<'a>(
    blueprint: &Blueprint,
    orbit: usize,
    rare_mines: &mut impl Iterator<Item = &'a str>,
) -> Vec<String> {
    let zone = &blueprint.plan.zones[orbit];
    let mut rare =
        || rare_mines.take(Resource::RARE.len()).map(str::to_owned).find(|id| !zone.forbidden.contains(id));
    let mut ids: Vec<String> = zone.mines.iter().filter_map(|id| id.clone().or_else(&mut rare)).collect();
    ids.sort_by_key(|id| !blueprint.catalogue.object(id).is_some_and(ObjectKind::is_opening_mine));
    ids.extend(
        zone.dwellings.iter().filter_map(|&tier| Some(blueprint.catalogue.random_dwelling(tier)?.id.clone())),
    );
    ids.extend(zone.required.iter().cloned());
    ids
}

/// Ways to fill one order, the roomiest first, or the reason why it cannot be filled.
pub fn versions<'a>(
    stocker: &mut Stocker<'a, '_>,
    work: &Worksite,
    inventory: &mut Inventory<'a>,
    id: &str,
) -> Result<Vec<Find>, Omission> {
    let (catalogue, bans) = (stocker.blueprint.catalogue, stocker.blueprint.bans);
    if let Some(artifact) = catalogue.artifact(id) {
        let twins = bans
            .allows_artifact(artifact)
            .then(|| vec![artifact; stocker.cells.len()])
            .ok_or(Omission::RuledOut)?;
        stocker.cells.iter().for_each(|&cell| {
            _ = inventory.in_enclosure[stocker.blueprint.enclosure(cell)].insert(&artifact.id)
        });
        let loot = stocker.artifact_loot(inventory, &twins);
        return Ok(vec![hoards::in_a_pocket(stocker, &[loot])]);
    }
    let kind = catalogue.object(id).ok_or(Omission::NotInCatalogue)?;
    if kind.category == Category::Artifact {
        let class = kind.class.unwrap_or(ArtifactClass::Major);
        let loot = stocker.artifacts(inventory, class).ok_or(Omission::RuledOut)?;
        return Ok(vec![hoards::in_a_pocket(stocker, &[loot])]);
    }
    if let Some(objection) = inventory.objection(kind) {
        return Err(objection);
    }
    if kind.category.is_pickup() {
        let loot = stocker.treasure(&[kind]).ok_or(Omission::RuledOut)?;
        return Ok(vec![hoards::in_the_open(stocker, &[loot])]);
    }
    let kinds = vec![kind; stocker.cells.len()];
    stocker
        .cells
        .iter()
        .for_each(|&cell| _ = inventory.in_cell[stocker.blueprint.index(cell)].insert(&kind.id));
    let plain = buildings::of_kinds(stocker, work, inventory, &kinds, true);
    Ok(with_heaps(stocker, work, inventory, kind, plain.guarded).into_iter().chain([plain]).collect())
}

/// A mine with heaps of what it yields in its yard.
fn with_heaps(
    stocker: &mut Stocker,
    work: &Worksite,
    inventory: &Inventory,
    mine: &ObjectKind,
    guarded: Guarded,
) -> Option<Find> {
    let pile = mine.yields()?;
    let pile = inventory
        .objects(Category::Resource, stocker.cells[0].orbit)
        .find(|kind| kind.resource == Some(pile))?;
    let count = stocker.dice.below(3) + usize::from(stocker.blueprint.settings.resources > Resources::Poor);
    let heaps = (0..count.min(2))
        .map(|_| stocker.treasure(&[pile]))
        .collect::<Option<Vec<_>>>()
        .filter(|it| !it.is_empty())?;
    let bodies = stocker.bodies(work, inventory, &vec![mine; stocker.cells.len()]).into_iter().enumerate();
    let pieces = bodies.map(|(twin, body)| Piece::guarded(mine, body, dealt(&heaps, twin), false)).collect();
    let worth = f64::from(mine.value) + heaps.iter().map(|heap| heap.worth).sum::<f64>();
    Some(Find { guarded, ..Find::new(pieces, worth, true) })
}
