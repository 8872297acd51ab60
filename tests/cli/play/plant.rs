//! Gives one seat of a finished map an advantage. The `trust` benchmark uses it too.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Resource};
use h5rmg_mechanics::map::{Body, Object};
use h5rmg_mechanics::rules::Difficulty;
use h5rmg_mechanics::world::{World, mark, walk};
use h5rmg_mechanics::{Catalogue, Facing, Map, Offset, Tile};

#[derive(Clone, Copy, Debug)]
pub enum Advantage {
    /// Unguarded, and as near to the town as there is room.
    GoldMine,
    /// The weakest guard on a way out of the starting zone has half its creatures.
    HalvedExit,
    /// One that the game draws, by the town's gate.
    Relic,
    /// So much in a pile by the town's gate.
    Gold(u32),
}

/// `None` if the map has no room for it, or no such guard.
pub fn plant(map: &Map, seat: usize, advantage: Advantage) -> Option<Map> {
    let (all, mut planted) = (Catalogue::of_map(map), map.clone());
    let (kind, body) = match advantage {
        Advantage::GoldMine => (all.mine(Resource::Gold)?, Body::Mine { owner: None, army: Vec::new() }),
        Advantage::Relic => {
            (all.random_artifact(ArtifactClass::Relic)?, Body::Artifact { spell: None, army: Vec::new() })
        }
        Advantage::Gold(gold) => (all.pile(Resource::Gold)?, Body::Treasure { amount: Some(gold / 100) }),
        Advantage::HalvedExit => return halve_exit(map, seat),
    };
    let world = World::of(map, all)?;
    let (board, home) = (&world.board, world.players[seat].homes[0]);
    let (land, points) = (world.graph.lands_of(home).next(), walk(board, board.things[home].doors.clone()));
    let is_free = |tile: Tile| {
        board
            .numbering
            .find(tile)
            .is_some_and(|it| world.graph.land_at(it) == land && !board.has(it, mark::DOOR))
    };
    // With free ground all round, it closes no way.
    let fits = |tile: Tile| {
        kind.active.iter().all(|&door| is_free(tile + door))
            && kind.blocked.iter().all(|&it| Offset::around().all(|step| is_free(tile + it + step)))
    };
    let spots = (0..board.numbering.count()).filter(|&spot| fits(board.numbering.tile(spot)));
    let tile = board.numbering.tile(spots.min_by_key(|&spot| points[spot])?);
    planted.objects.push(Object::new(&kind.href, tile, Facing::default(), body));
    Some(planted)
}

fn halve_exit(map: &Map, seat: usize) -> Option<Map> {
    let (all, mut planted) = (Catalogue::of_map(map), map.clone());
    let survey = h5rmg_audit::survey(map, all, Difficulty::Normal);
    let exits = survey.players[seat].passages.iter().filter(|passage| passage.fights_before == 0);
    let tile = exits.min_by_key(|passage| passage.guard.power)?.guard.tile;
    let world = World::of(map, all)?;
    let (_, guard) = world.board.select(|it| it.category == Category::Monster && it.tile() == tile).next()?;
    let Body::Monster(monster) = &mut planted.objects[guard.index].body else { return None };
    let counts = monster.count.iter_mut().chain(monster.others.iter_mut().map(|stack| &mut stack.count));
    counts.for_each(|count| *count = count.div_ceil(2));
    Some(planted)
}
