//! Whether the map is the same, tile for tile, when turned from one side to the next.

use crate::FaultKind;
use crate::causes::Unfair;
use crate::fair::likeness::Likeness;
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Fairness::Expert;
use h5rmg_mechanics::world::{Spot, ThingId, World, make_set};

/// The tiles that differ lie side by side, so a few say it all.
const MOST_TILES_NAMED: usize = 20;
/// Rock stands on a lattice of this pitch, so the underground turns within the largest square that fits it.
const ROCK_LATTICE: usize = 3;

pub(crate) fn check(world: &World, likeness: &Likeness, log: &mut FaultLog) {
    let sides = world.sides.len();
    if !world.are_teams_even || !matches!(sides, 2 | 4) {
        let evidence = || Evidence::new(Unfair::CannotTurn);
        return log.unfair(FaultKind::Mirror, Expert, evidence);
    }
    let (numbering, footing) = (world.board.numbering, &world.board.footing);
    let turn = |tile: Tile| {
        let side =
            if tile.floor == 0 { numbering.size } else { numbering.size - numbering.size % ROCK_LATTICE };
        (0..4 / sides).fold(tile, |tile, _| Tile::new(side as i32 - 1 - tile.y, tile.x, tile.floor))
    };
    let turned = |spot| numbering.find(turn(numbering.tile(spot)));

    let differs = |&spot: &Spot| footing.step(spot) != turned(spot).and_then(|copy| footing.step(copy));
    for spot in (0..numbering.count()).filter(differs).take(MOST_TILES_NAMED) {
        let tile = numbering.tile(spot);
        let evidence = || Evidence::new(Unfair::UnmirroredGround { tile, turned: turn(tile) }).at(tile);
        log.unfair_on_ground(FaultKind::Mirror, Expert, evidence);
    }

    // Towns may be of the players' factions; all else is the very same object.
    let identity = |id: ThingId| {
        let thing = world.thing(id);
        let spell =
            if let Body::Artifact { spell, .. } = &thing.object.body { spell.as_deref() } else { None };
        (likeness.exact[id], (thing.category != Category::Town).then(|| thing.entry.name()), spell)
    };
    let doors = || {
        world
            .board
            .things
            .iter()
            .enumerate()
            .flat_map(|(id, it)| it.doors.iter().map(move |&door| (door, id)))
    };
    let mut standing: Vec<_> = doors().map(|(door, id)| (Some(door), identity(id))).collect();
    make_set(&mut standing);
    for (door, id) in
        doors().filter(|&(door, id)| standing.binary_search(&(turned(door), identity(id))).is_err())
    {
        let cause = |object| Unfair::NoCopy { object, turned: turn(numbering.tile(door)) };
        let evidence = || Evidence::on(world, id, cause);
        log.unfair(FaultKind::Mirror, Expert, evidence);
    }
}
