//! Makes a walk longer by planting a copse across it and leading the road round.

use h5rmg_mechanics::rules::movement::ROAD;
use h5rmg_mechanics::{Offset, Tile};

use crate::geometry::search::Route;
use crate::geometry::{Spot, Use, distance, paces};
use crate::placement::keep_joined;
use crate::worksite::Worksite;

/// A copse's radius, and about the points that each tile of it adds to a straight walk through its middle.
pub const RADII: [f64; 5] = [0.5, 1.3, 2.3, 3.2, 4.3];
pub const POINTS_PER_RADIUS: f64 = 70.0;
/// The road is laid anew this far round the copse.
const VERGE: f64 = 2.6;
/// What the road builder pays for a step that touches the copse, and for one on a road, against 100.
const BRUSHING: u32 = 108;
const ON_A_ROAD: u32 = 80;

/// How far from its middle a bend changes anything.
pub fn reach(radius: f64) -> f64 {
    radius + VERGE
}

/// Plants a copse, and keeps it if `judge` gives a result for the land with it. Otherwise it changes nothing.
pub fn bend<T>(
    work: &mut Worksite,
    middle: Tile,
    radius: f64,
    judge: impl FnOnce(&mut Worksite) -> Option<T>,
) -> Option<T> {
    let tilemap = &work.tilemap;
    let span = -(reach(radius) as i32)..=reach(radius) as i32;
    let square = span.clone().flat_map(|y| span.clone().map(move |x| middle + Offset::new(x, y)));
    let within = square.filter(|&tile| distance(tile, middle) <= reach(radius));
    let round: Vec<Spot> = within.filter_map(|tile| tilemap.find(tile)).collect();
    // The tiles before a door or a passage stay as they are.
    let is_movable = |&spot: &Spot| match tilemap.uses()[spot] {
        Use::Open => true,
        Use::Kept => {
            tilemap.is_laid(spot) && work.landmarks.iter().flatten().flatten().all(|it| it.mouth != spot)
        }
        Use::Aside | Use::Watched | Use::Door | Use::Built | Use::Thicket | Use::Wall => false,
    };
    let is_copse =
        |&spot: &Spot| tilemap.uses()[spot].is_free() && distance(tilemap.tile(spot), middle) <= radius;
    let copse: Vec<Spot> = round.iter().copied().filter(is_copse).collect();
    (!copse.is_empty() && copse.iter().all(is_movable)).then_some(())?;
    let cuts_a_road = copse.iter().any(|&spot| tilemap.is_laid(spot));
    let lifted: Vec<Spot> = round
        .iter()
        .copied()
        .filter(|spot| cuts_a_road && tilemap.is_laid(*spot) && is_movable(spot))
        .collect();
    let beside = lifted.iter().flat_map(|&spot| tilemap.around(spot));
    let mut stubs: Vec<Spot> = beside
        .filter(|spot| tilemap.is_laid(*spot) && tilemap.uses()[*spot].is_free() && !lifted.contains(spot))
        .collect();
    stubs.sort_unstable();
    stubs.dedup();
    (!cuts_a_road || stubs.len() > 1).then_some(())?;

    let mark = work.tilemap.mark();
    for &spot in &lifted {
        work.tilemap.lay(spot, false);
        work.tilemap.set(spot, Use::Open);
    }
    // The road may cut through thickets, but only where it is laid anew.
    for &spot in round.iter().filter(|_| cuts_a_road) {
        if work.tilemap.uses()[spot] == Use::Thicket && distance(work.tilemap.tile(spot), middle) > radius {
            work.tilemap.set(spot, Use::Open);
        }
    }
    copse.iter().for_each(|&spot| work.tilemap.set(spot, Use::Thicket));
    let mut laid = Vec::new();
    let is_whole =
        stubs.iter().skip(1).all(|&stub| relay(work, [stubs[0], stub], middle, radius, &mut laid).is_some());
    let front = laid.iter().chain(&round).copied().find(|&spot| work.tilemap.uses()[spot].is_free());
    let is_joined = is_whole && front.is_some_and(|front| keep_joined(&mut work.tilemap, mark, front));
    let result = is_joined.then(|| judge(work)).flatten();
    if result.is_none() {
        laid.into_iter().for_each(|spot| work.tilemap.lay(spot, false));
        lifted.into_iter().for_each(|spot| work.tilemap.lay(spot, true));
        work.tilemap.undo(mark);
    }
    result
}

/// Joins two stubs of road within the bend, and adds the new tiles to `laid`.
fn relay(
    work: &mut Worksite,
    stubs: [Spot; 2],
    middle: Tile,
    radius: f64,
    laid: &mut Vec<Spot>,
) -> Option<()> {
    let tilemap = &work.tilemap;
    let price = |from: Spot, to: Spot, diagonal: bool| {
        let away = distance(tilemap.tile(to), middle);
        let is_free = |spot: Spot| tilemap.uses()[spot].is_free();
        // A road never squeezes between two closed tiles.
        let has_room =
            !diagonal || tilemap.sides(from).iter().any(|&it| is_free(it) && tilemap.sides(to).contains(&it));
        let straight = if tilemap.is_laid(to) {
            ON_A_ROAD
        } else if away < radius + 1.2 {
            BRUSHING
        } else {
            100
        };
        (is_free(to) && has_room && away < reach(radius) + 1.5).then_some(if diagonal {
            straight * 141 / 100
        } else {
            straight
        })
    };
    let Route { spots, .. } =
        work.router.route(tilemap, &stubs[..1], |spot| spot == stubs[1], price, |_| 0)?;
    for spot in spots {
        if !work.tilemap.is_laid(spot) {
            work.tilemap.set(spot, Use::Kept);
            work.tilemap.lay(spot, true);
            laid.push(spot);
        }
    }
    Some(())
}

/// The cheapest walk between two doors of one zone.
pub fn walk(work: &mut Worksite, [from, to]: [Spot; 2]) -> Option<Route> {
    let (tilemap, goal) = (&work.tilemap, work.tilemap.tile(to));
    let price = |_, onto: Spot, diagonal| {
        (tilemap.uses()[onto].is_walkable() || onto == to).then(|| tilemap.step(onto, diagonal).0)
    };
    let guess = |spot: Spot| (paces(tilemap.tile(spot), goal) * ROAD.as_f64()) as u32;
    work.router.route(tilemap, &[from], |spot| spot == to, price, guess)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Tilemap;

    fn straight_road() -> (Worksite, [Spot; 2]) {
        let mut tilemap = Tilemap::meadow(30);
        let road: Vec<Spot> = (3..27).map(|x| tilemap.spot(Tile::new(x, 15, 0))).collect();
        for &spot in &road {
            tilemap.set(spot, Use::Kept);
            tilemap.lay(spot, true);
        }
        (Worksite::new(tilemap, Vec::new()), [road[0], road[road.len() - 1]])
    }

    #[test]
    fn a_bent_road_is_longer_and_still_whole() {
        for radius in RADII {
            let (mut work, ends) = straight_road();
            let added = bend(&mut work, Tile::new(15, 15, 0), radius, |work| walk(work, ends)).unwrap().cost
                as i32
                - 23 * 75;
            assert!(
                (0.8..1.8).contains(&(f64::from(added) / radius / POINTS_PER_RADIUS)),
                "{radius}: {added}"
            );
            let tilemap = &work.tilemap;
            let on_the_road = |_, to: Spot, _| tilemap.is_laid(to).then_some(1);
            assert!(
                work.router.route(tilemap, &ends[..1], |spot| spot == ends[1], on_the_road, |_| 0).is_some()
            );
        }
    }

    #[test]
    fn a_bend_that_is_turned_down_changes_nothing() {
        let (mut work, ends) = straight_road();
        assert_eq!(bend(&mut work, Tile::new(15, 15, 0), 3.2, |_| None::<()>), None);
        assert_eq!(work.tilemap.uses(), straight_road().0.tilemap.uses());
        assert_eq!(walk(&mut work, ends).unwrap().cost, 23 * 75);
    }
}
