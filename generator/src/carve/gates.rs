//! The buildings that stand in a gap: garrisons and border guards.

use h5rmg_mechanics::catalogue::{Category, Grade, ObjectKind, Trait};
use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::{Catalogue, Offset};
use h5rmg_templates::plan::{Cell, LinkKind, Plan, key_colour};

use crate::blueprint::Blueprint;
use crate::geometry::{Tilemap, Use};
use crate::outcome::Setback;
use crate::placement::Pose;
use crate::worksite::Worksite;

/// A border guard is two tiles wide and two deep, from the gap's own tile. These close its flanks, and
/// these are opened beside the gap's lane.
const FLANKS: [(i32, i32); 8] = [(-1, -1), (-1, 0), (-1, 1), (-1, 2), (2, -1), (2, 0), (2, 1), (1, 2)];
const WIDENING: [(i32, i32); 3] = [(1, -1), (1, 0), (1, 1)];

/// The kinds that suit a fair map.
pub fn garrisons(catalogue: &Catalogue) -> impl Iterator<Item = &ObjectKind> {
    let is_plain = |kind: &&ObjectKind| kind.grade <= Grade::Copy && !kind.has(Trait::OnRequest);
    catalogue.objects().iter().filter(|kind| kind.category == Category::Garrison).filter(is_plain)
}

/// The tent and the border guard of a link. `families` has a number for each link that twins share.
pub fn border_guard<'a>(
    plan: &Plan,
    families: &[usize],
    link: usize,
    catalogue: &'a Catalogue,
) -> Option<[&'a ObjectKind; 2]> {
    let mut earlier: Vec<usize> =
        (0..=link).filter(|&n| plan.links[n].kind == LinkKind::Key).map(|n| families[n]).collect();
    earlier.dedup();
    catalogue.key_and_lock(key_colour(earlier.len().checked_sub(1)?))
}

/// Whether a gap has the wall that a border guard needs.
pub fn holds_a_border_guard(blueprint: &Blueprint, tilemap: &Tilemap, gap: Pose, cells: [Cell; 2]) -> bool {
    let suits = |x: i32, y: i32| {
        let Some(spot) = tilemap.find(gap.at(Offset::new(x, y))) else { return false };
        let (cell, is_inside) = (tilemap.cell(spot), (-1..=2).contains(&x) && (0..=1).contains(&y));
        let is_own = blueprint.enclosures[cell] == blueprint.enclosure(cells[usize::from(y > 0)]);
        let is_free = tilemap.uses()[spot] == Use::Open && (is_own || is_inside);
        !blueprint.is_sea(cell) && (is_free || tilemap.uses()[spot] == Use::Wall)
    };
    (-2..=3).all(|y| (-1..=2).all(|x| suits(x, y)))
}

/// Widens the near or the far half of a gap that has just been cut, and walls its flanks.
pub fn widen_for_a_border_guard(tilemap: &mut Tilemap, gap: Pose, direction: i32) {
    for (tiles, to) in [(&FLANKS[..], Use::Wall), (&WIDENING[..], Use::Watched)] {
        for &(x, y) in tiles.iter().filter(|(_, y)| (*y > 0) == (direction > 0)) {
            tilemap.set(tilemap.spot(gap.at(Offset::new(x, y))), to);
        }
    }
}

/// Puts the link's building, if it has one, in each of its gaps.
pub fn build(blueprint: &Blueprint, work: &mut Worksite, link: usize, gaps: &[Pose]) -> Result<(), Setback> {
    let (plan, catalogue) = (&blueprint.plan, blueprint.catalogue);
    let (kind, body) = match plan.links[link].kind {
        LinkKind::Garrison => (garrison(blueprint, link), Body::Garrison { owner: None, army: Vec::new() }),
        LinkKind::Key => {
            (border_guard(plan, &blueprint.link_families, link, catalogue).map(|[_, it]| it), Body::Tent)
        }
        LinkKind::Passage | LinkKind::Open | LinkKind::Portal | LinkKind::OneWay | LinkKind::Sea => {
            return Ok(());
        }
    };
    let kind = kind.ok_or(Setback::MissingObject)?;
    for gap in gaps {
        let gate = Object::new(&kind.href, gap.tile, gap.facing, body.clone());
        // A border guard vanishes before its key, so walks pass over its tiles.
        for tile in gate.tiles(&kind.blocked).filter(|_| kind.category == Category::Garrison) {
            work.tilemap.set(work.tilemap.spot(tile), Use::Built);
        }
        work.objects.push(gate);
    }
    Ok(())
}

fn garrison<'a>(blueprint: &Blueprint<'a>, link: usize) -> Option<&'a ObjectKind> {
    let kinds: Vec<&ObjectKind> =
        garrisons(blueprint.catalogue).filter(|kind| blueprint.bans.allows_object(kind)).collect();
    blueprint.seeds.dice("garrisons", blueprint.link_families[link]).pick(&kinds).copied()
}
