//! One-way monoliths: a guarded entrance, and an exit that anybody can walk up to.

use super::map::*;
use h5rmg_audit::{FaultKind, FoundLink, Verdict, survey};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::settings::Fairness::{Advanced, Basic, Expert, None as Unfair};
use h5rmg_mechanics::{Catalogue, Facing, Offset, Tile};

/// Places for a monolith's door.
const IN_YARD: Tile = at(20, 13);
const IN_CENTRE: Tile = at(32, 25);
const IN_START: Tile = at(4, 46);
const BESIDE: Offset = Offset::new(1, 0);

/// Each is the door of an entrance and of its exit, as the west has them. A guard stands at each entrance.
fn with_monoliths(ways: [[Tile; 2]; 2], footmen: [u32; 2]) -> Duel {
    let mut duel = Duel::new();
    for (seat, [from, to]) in ways.into_iter().enumerate() {
        let portal = || Body::Building { group: seat as i32 + 1 };
        let first = duel.0.objects.len();
        duel.put("monolith_entrance", from, portal());
        duel.put("monolith_exit", to, portal());
        duel.put("CREATURE_FOOTMAN", from + BESIDE, monster(footmen[seat]));
        // The tree closes the one tile beside the door that neither the monolith nor the guard covers.
        let corner = from + Offset::new(-1, -1);
        duel.put("grass_birch03", corner, Body::Static);
        duel.set_plane(if seat == 0 { corner } else { twin(corner) }, 0);
        for object in duel.0.objects[first..].iter_mut().filter(|_| seat == 1) {
            (object.tile, object.facing) = (twin(object.tile), Facing::new(2));
        }
    }
    duel
}

fn portals(verdict: &Verdict) -> Vec<&FoundLink> {
    verdict.graph.links.iter().filter(|link| link.portal).collect()
}

#[test]
fn it_is_one_passage_from_the_entrance_to_the_exit() {
    for [from, to] in [[IN_YARD, IN_CENTRE], [IN_CENTRE, IN_YARD]] {
        let duel = with_monoliths([[from, to]; 2], [30; 2]);
        let verdict = duel.audit();
        assert_passes(&verdict);
        let overlay = &survey(&duel.0, Catalogue::stock(), Difficulty::Normal).overlays[0];
        let zone = |door: Tile| overlay.zone[(door.x as usize, door.y as usize - 3)].unwrap() as usize;
        let links = portals(&verdict);
        let ours = links.iter().find(|link| link.tile == from + BESIDE).unwrap();
        assert_eq!((ours.zones, ours.power, ours.one_way), ([from, to].map(zone), 30 * 201, true));
        assert_eq!((verdict.graph.zones.len(), links.len()), (5, 2));
        assert!(verdict.graph.links.iter().all(|link| link.one_way == link.portal));
    }
}

#[test]
fn twins_lead_the_same_way_past_the_same_guard() {
    let opposed = with_monoliths([[IN_YARD, IN_CENTRE], [IN_CENTRE, IN_YARD]], [30; 2]);
    assert_passes(&opposed.audit_at(Unfair));
    fault(&opposed.audit_at(Basic), FaultKind::Shape);

    let uneven = with_monoliths([[IN_YARD, IN_CENTRE]; 2], [50, 51]);
    assert_passes(&uneven.audit_at(Basic));
    fault(&uneven.audit_at(Advanced), FaultKind::TwinGuards);
}

#[test]
fn twins_are_found_without_a_manifest() {
    let mut duel = with_monoliths([[IN_YARD, IN_CENTRE]; 2], [30; 2]);
    duel.0.manifest = None;
    assert_eq!(duel.audit().level, Some(Expert));
}

#[test]
fn a_way_in_is_no_way_out() {
    let walled_in = |way: [Tile; 2]| {
        let mut duel = with_monoliths([way; 2], [30; 2]);
        duel.guard(BORDER_GUARD).count = Some(100);
        duel.guard(YARD_GUARD).count = Some(108);
        duel.audit_at(Unfair)
    };
    assert_passes(&walled_in([IN_START, IN_CENTRE]));
    assert_fault_at(&walled_in([IN_CENTRE, IN_START]), FaultKind::Opening, YARD_GUARD);
}
