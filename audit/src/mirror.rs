//! Whether the map is the same, tile for tile, when turned from one side to the next.

use super::FaultKind;
use super::findings::{Findings, Note};
use super::likeness::Likeness;
use super::planes::{CLOSED, Spot};
use super::regions::make_set;
use super::scene::Scene;
use super::thing::ThingId;
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::settings::Fairness::Expert;

/// The tiles that differ lie side by side, so a few say it all.
const MOST_TILES_NAMED: usize = 20;
/// Rock stands on a lattice of this pitch, so the underground turns within the largest square that fits it.
const ROCK_LATTICE: usize = 3;

pub(crate) fn check(scene: &Scene, likeness: &Likeness, found: &mut Findings) {
    let sides = scene.sides.len();
    if !scene.are_teams_even || !matches!(sides, 2 | 4) {
        let note = || Note::new("only a map of two or four equal sides can be turned tile for tile");
        return found.unfair(FaultKind::Mirror, Expert, note);
    }
    let (frame, steps) = (scene.board.frame, &scene.board.planes.step);
    let turn = |tile: Tile| {
        let side = if tile.floor == 0 { frame.size } else { frame.size - frame.size % ROCK_LATTICE };
        (0..4 / sides).fold(tile, |tile, _| Tile::new(side as i32 - 1 - tile.y, tile.x, tile.floor))
    };
    let turned = |spot| frame.spot(turn(frame.tile(spot)), 0);

    let differs = |&spot: &Spot| steps[spot] != turned(spot).map_or(CLOSED, |copy| steps[copy]);
    for spot in (0..frame.len()).filter(differs).take(MOST_TILES_NAMED) {
        let tile = frame.tile(spot);
        let note = || Note::new(format!("the ground at {tile} is not like that at {}", turn(tile))).at(tile);
        found.unfair_on_ground(FaultKind::Mirror, Expert, note);
    }

    // Towns may be of the players' factions; all else is the very same object.
    let identity = |id: ThingId| {
        let thing = scene.thing(id);
        let spell =
            if let Body::Artifact { spell, .. } = &thing.object.body { spell.as_deref() } else { None };
        (likeness.exact[id], (thing.category != Category::Town).then(|| thing.entry.name()), spell)
    };
    let doors = || {
        scene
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
        let note = || Note::on(scene, id, format!("has no copy at {}", turn(frame.tile(door))));
        found.unfair(FaultKind::Mirror, Expert, note);
    }
}
