//! Which zones are twins: what the manifest claims if the tiles bear it out, or else what the tiles show.

use super::shape::{Colours, Symmetry, symmetry};
use crate::FaultKind;
use crate::causes::{FalseClaim, Seats, Uncertainty, Unfair};
use crate::fair::likeness::Likeness;
use crate::log::{Evidence, FaultLog};
use crate::numbered::{numbered, sorted};
use crate::zones::{Orbits, Zoning};
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::settings::Fairness;
use h5rmg_mechanics::world::{World, make_set};

/// `None` if no twins can be found.
pub(super) fn find(
    world: &World,
    zones: &Zoning,
    likeness: &Likeness,
    claimed: Option<Orbits>,
    log: &mut FaultLog,
) -> Option<Orbits> {
    if !world.are_teams_even {
        return claimed;
    }
    let by_claims = claimed.as_ref().map(|orbits| {
        symmetry(world, zones, &Colours { zones: orbits.numbers.clone(), ..Colours::plain(zones) })
    });
    if let Some(Symmetry::Found(_)) = by_claims {
        return claimed;
    }
    match (symmetry(world, zones, &Colours::plain(zones)), by_claims) {
        (Symmetry::Broken { side, zone }, _) => {
            log.unfair_on_ground(FaultKind::Shape, Fairness::Basic, || {
                let (first, side, tile) = (&world.sides[0], &world.sides[side], zones.middles[zone]);
                Evidence::new(Unfair::Shape { side: Seats::of(side), first: Seats::of(first), tile })
                    .at(tile)
                    .of(side)
            });
            claimed
        }
        (Symmetry::TooLarge, _) | (_, Some(Symmetry::TooLarge)) => {
            log.leave_fairness_open(Uncertainty::Twins);
            claimed
        }
        (Symmetry::Found(plain), by_claims) => {
            if let Some(Symmetry::Broken { side, zone }) = by_claims {
                log.fault_on_ground(FaultKind::Manifest, || {
                    let (side, tile) = (&world.sides[side], zones.middles[zone]);
                    Evidence::new(FalseClaim::WrongOrbit { side: Seats::of(side), tile }).at(tile).of(side)
                });
            }
            Some(of_tiles(world, zones, likeness, plain))
        }
    }
}

/// A graph may map onto itself in several ways, so the way that keeps the most of the contents counts.
fn of_tiles(world: &World, zones: &Zoning, likeness: &Likeness, plain: Vec<u32>) -> Orbits {
    let [exact, fights] = [true, false].map(|is_exact| {
        let guard = |&id: &usize| (is_exact.then(|| likeness.exact[id]), likeness.fight[id]);
        numbered(zones.passages.iter().map(|passage| sorted(passage.guards.iter().map(guard))))
    });
    let stock = numbered(zones.contents.iter().map(|ids| sorted(ids.iter().map(|&id| likeness.exact[id]))));
    let outline = numbered(zones.contents.iter().map(|ids| {
        let mut categories = ids.iter().map(|&id| world.thing(id).category).collect();
        make_set(&mut categories);
        let counted = ids.iter().filter_map(|&id| {
            let thing = world.thing(id);
            let counts = thing.guards() || matches!(thing.category, Category::Town | Category::Mine);
            counts.then(|| (thing.category, thing.guards().then_some(likeness.fight[id])))
        });
        (categories, sorted(counted))
    }));
    let ways = [(&stock, &exact), (&outline, &exact), (&outline, &fights)];
    let best = ways.into_iter().find_map(|(of_zones, of_passages)| {
        let colours = Colours { zones: of_zones.clone(), passages: of_passages.clone() };
        if let Symmetry::Found(numbers) = symmetry(world, zones, &colours) { Some(numbers) } else { None }
    });
    Orbits { numbers: best.unwrap_or(plain), cells: vec![1; zones.lands.len()] }
}
