//! What the plan asks a zone to hold: mines, dwellings and named objects.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind};
use h5rmg_mechanics::settings::Resources;

use super::loot::dealt;
use super::shelves::Shelves;
use super::{Find, Zone, buildings, hoards};
use crate::brief::Brief;
use crate::draft::{Draft, Duty};
use crate::outcome::Omission;
use crate::site::Piece;
use crate::tuning;

/// The rare kinds in a drawn order, over and over, so that a share gets them all before any twice.
pub fn rare_mines(brief: &Brief) -> impl Iterator<Item = &'static str> + use<> {
    let is_allowed =
        |id: &&str| brief.catalogue.object(id).is_some_and(|kind| brief.bans.allows_object(kind));
    let mut kinds: Vec<&str> = tuning::RARE_MINES.into_iter().filter(is_allowed).collect();
    brief.seeds.dice("rare mines", 0).shuffle(&mut kinds);
    let named = |id: &&str| {
        brief.plan.zones.iter().flat_map(|zone| zone.mines.iter().flatten()).filter(|it| it == id).count()
    };
    kinds.sort_by_key(named);
    kinds.into_iter().cycle()
}

/// The ids, with a start's sawmill and ore pit first.
pub fn for_zone(
    brief: &Brief,
    orbit: usize,
    rare_mines: &mut impl Iterator<Item = &'static str>,
) -> Vec<String> {
    let zone = &brief.plan.zones[orbit];
    let mut rare = || {
        rare_mines.take(tuning::RARE_MINES.len()).map(str::to_owned).find(|id| !zone.forbidden.contains(id))
    };
    let mut ids: Vec<String> = zone.mines.iter().filter_map(|id| id.clone().or_else(&mut rare)).collect();
    ids.sort_by_key(|id| !tuning::OPENING_MINES.contains(&id.as_str()));
    ids.extend(zone.dwellings.iter().map(|tier| format!("dwelling_random_{tier}")));
    ids.extend(zone.required.iter().cloned());
    ids
}

/// Ways to fill one order, the roomiest first, or the reason why it cannot be filled.
pub fn versions<'a>(
    zone: &mut Zone<'a, '_>,
    draft: &Draft,
    shelves: &mut Shelves<'a>,
    id: &str,
) -> Result<Vec<Find>, Omission> {
    let (catalogue, bans) = (zone.brief.catalogue, zone.brief.bans);
    if let Some(artifact) = catalogue.artifact(id) {
        let twins = bans
            .allows_artifact(artifact)
            .then(|| vec![artifact; zone.cells.len()])
            .ok_or(Omission::RuledOut)?;
        zone.cells
            .iter()
            .for_each(|&cell| _ = shelves.in_region[zone.brief.region(cell)].insert(&artifact.id));
        let loot = zone.artifact_loot(shelves, &twins);
        return Ok(vec![hoards::in_a_pocket(zone, &[loot])]);
    }
    let kind = catalogue.object(id).ok_or(Omission::NotInCatalogue)?;
    if kind.category == Category::Artifact {
        let class = id.trim_start_matches("artifact_").parse().unwrap_or(ArtifactClass::Major);
        let loot = zone.artifacts(shelves, class).ok_or(Omission::RuledOut)?;
        return Ok(vec![hoards::in_a_pocket(zone, &[loot])]);
    }
    if let Some(objection) = shelves.objection(kind) {
        return Err(objection);
    }
    if kind.category.is_pickup() {
        let loot = zone.treasure(&[kind]).ok_or(Omission::RuledOut)?;
        return Ok(vec![hoards::in_the_open(zone, &[loot])]);
    }
    let kinds = vec![kind; zone.cells.len()];
    zone.cells.iter().for_each(|&cell| _ = shelves.in_cell[zone.brief.index(cell)].insert(&kind.id));
    let plain = buildings::of_kinds(zone, draft, shelves, &kinds, true);
    Ok(with_heaps(zone, draft, shelves, kind, plain.duty).into_iter().chain([plain]).collect())
}

/// A mine with heaps of what it yields in its yard.
fn with_heaps(
    zone: &mut Zone,
    draft: &Draft,
    shelves: &Shelves,
    mine: &ObjectKind,
    duty: Duty,
) -> Option<Find> {
    let pile = tuning::pile_of(&mine.id)?;
    let pile = shelves.objects(Category::Resource, zone.cells[0].orbit).find(|kind| kind.id == pile)?;
    let count = zone.dice.below(3) + usize::from(zone.brief.settings.resources > Resources::Poor);
    let heaps = (0..count.min(2))
        .map(|_| zone.treasure(&[pile]))
        .collect::<Option<Vec<_>>>()
        .filter(|it| !it.is_empty())?;
    let bodies = zone.bodies(draft, shelves, &vec![mine; zone.cells.len()]).into_iter().enumerate();
    let pieces = bodies.map(|(twin, body)| Piece::guarded(mine, body, dealt(&heaps, twin), false)).collect();
    let worth = f64::from(mine.value) + heaps.iter().map(|heap| heap.worth).sum::<f64>();
    Some(Find { duty, ..Find::new(pieces, worth, true) })
}
