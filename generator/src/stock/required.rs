//! What the plan asks a zone to hold: mines, dwellings and named objects.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind, Resource};
use h5rmg_mechanics::settings::Resources;

use super::inventory::Inventory;
use super::loot::dealt;
use super::stocker::Importance;
use super::{Find, Stocker, buildings, hoards};
use crate::blueprint::Blueprint;
use crate::outcome::{Note, Omission, Setback};
use crate::placement::Piece;
use crate::worksite::{Guarded, Worksite};

/// Until then, an attempt that cannot place all that the plan asks for is given up.
const ATTEMPTS_WITHOUT_OMISSIONS: u32 = 6;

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
    family: usize,
    rare_mines: &mut impl Iterator<Item = &'a str>,
) -> Vec<String> {
    let zone = blueprint.zone_of(family);
    // Where the bans leave no kind, a banned one is asked for, so that its loss gets a note.
    let any_kind =
        Resource::RARE.map(|resource| blueprint.catalogue.mine(resource).map(|kind| kind.id.clone()));
    let mut rare = || {
        let dealt = rare_mines.take(Resource::RARE.len()).map(str::to_owned);
        dealt.chain(any_kind.iter().flatten().cloned()).find(|id| !zone.forbidden.contains(id))
    };
    let mut ids: Vec<String> = zone.mines.iter().filter_map(|id| id.clone().or_else(&mut rare)).collect();
    ids.sort_by_key(|id| !blueprint.catalogue.object(id).is_some_and(ObjectKind::is_opening_mine));
    ids.extend(
        zone.dwellings.iter().filter_map(|&tier| Some(blueprint.catalogue.random_dwelling(tier)?.id.clone())),
    );
    ids.extend(zone.required.iter().cloned());
    ids
}

pub fn place<'a>(
    stocker: &mut Stocker<'a>,
    work: &mut Worksite,
    inventory: &mut Inventory<'a>,
    ids: &[String],
) -> Result<(), Setback> {
    for (n, id) in ids.iter().enumerate() {
        let why = match versions(stocker, work, inventory, id) {
            Ok(versions) => {
                let is_vital = versions.iter().any(|find| find.guarded == Guarded::OpeningMine)
                    && !ids[..n].contains(id);
                let importance = if is_vital { Importance::Vital } else { Importance::Required };
                if versions.iter().any(|find| stocker.place(work, find, importance)) {
                    continue;
                } else if is_vital {
                    return Err(Setback::NoRoomForBuilding);
                }
                give_up(stocker.blueprint)?
            }
            Err(why) => why,
        };
        work.note(Note::LeftOut { id: id.clone(), zone: stocker.zone.name.clone(), why });
    }
    (0..stocker.zone.dealt_mines.len()).try_for_each(|nth| place_dealt_mine(stocker, work, inventory, nth))
}

/// A mine whose kind differs from twin to twin.
fn place_dealt_mine<'a>(
    stocker: &mut Stocker<'a>,
    work: &mut Worksite,
    inventory: &mut Inventory<'a>,
    nth: usize,
) -> Result<(), Setback> {
    let blueprint = stocker.blueprint;
    let ids =
        stocker.cells.iter().map(|cell| &blueprint.plan.zones[cell.orbit].dealt_mines[nth][cell.share.0]);
    let kinds: Vec<&ObjectKind> =
        ids.map(|id| blueprint.catalogue.object(id)).collect::<Option<_>>().ok_or(Setback::MissingObject)?;
    let why = match kinds.iter().find_map(|kind| inventory.objection(kind)) {
        Some(why) => why,
        None => {
            let find = buildings::of_kinds(stocker, work, inventory, &kinds, true);
            if stocker.place(work, &find, Importance::Required) {
                return Ok(());
            }
            give_up(blueprint)?
        }
    };
    kinds.iter().for_each(|kind| {
        work.note(Note::LeftOut { id: kind.id.clone(), zone: stocker.zone.name.clone(), why })
    });
    Ok(())
}

/// An early attempt is given up for want of room, and a late one goes without.
fn give_up(blueprint: &Blueprint) -> Result<Omission, Setback> {
    if blueprint.is_picky && blueprint.seeds.attempt < ATTEMPTS_WITHOUT_OMISSIONS {
        Err(Setback::NoRoomForBuilding)
    } else {
        Ok(Omission::NoRoom)
    }
}

/// Ways to place one object, the roomiest first, or the reason why there is none.
fn versions<'a>(
    stocker: &mut Stocker<'a>,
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
        let loot = stocker.artifacts_surely(inventory, class).ok_or(Omission::RuledOut)?;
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
    let pile =
        inventory.objects(Category::Resource, stocker.zone).find(|kind| kind.resource == Some(pile))?;
    let count = stocker.dice.below(3) + usize::from(stocker.blueprint.settings.resources > Resources::Poor);
    let heaps = (0..count.min(2))
        .map(|_| stocker.treasure(&[pile]))
        .collect::<Option<Vec<_>>>()
        .filter(|it| !it.is_empty())?;
    let bodies = stocker.bodies(work, inventory, &vec![mine; stocker.cells.len()]).into_iter().enumerate();
    let pieces = bodies.map(|(twin, body)| Piece::guarded(mine, body, dealt(&heaps, twin))).collect();
    let worth = f64::from(mine.value) + heaps.iter().map(|heap| heap.worth).sum::<f64>();
    Some(Find { guarded, ..Find::new(pieces, worth, true) })
}
