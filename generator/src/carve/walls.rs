//! The walls between enclosures and round the floor.

use h5rmg_mechanics::Tile;

use crate::blueprint::Blueprint;
use crate::geometry::{Spot, Tilemap, Use, bay_depth, noise, take_piece};
use crate::outcome::Setback;

const LEAST_INTERIOR: usize = 50;
/// As a share of the disc's radius.
const BAY_RADIUS: f64 = 0.3;

/// Closes the rim, and every tile with another enclosure among its eight neighbours.
pub fn raise(blueprint: &Blueprint, cells: &[u16]) -> Vec<Use> {
    let size = blueprint.size();
    let mut uses = vec![Use::Wall; cells.len()];
    let enclosures: Vec<u16> =
        cells.iter().map(|&cell| blueprint.enclosures[usize::from(cell)] as u16).collect();
    for plane in &blueprint.planes {
        let base = usize::from(plane.floor) * size * size;
        let coast = plane.coast.map(|radius| {
            let mut dice = blueprint.seeds.dice("coast", plane.floor.into());
            (radius, noise::hills(plane, size, BAY_RADIUS * radius, &mut dice))
        });
        let (inside, bay_depth) = (plane.rim..plane.side - plane.rim, bay_depth(plane));
        for (x, y) in inside.clone().flat_map(|y| inside.clone().map(move |x| (x, y))) {
            let at = base + y * size + x;
            let alone = [at - size, at, at + size]
                .iter()
                .all(|&row| enclosures[row - 1..=row + 1] == [enclosures[at]; 3]);
            let ashore = coast.as_ref().is_none_or(|(radius, bays)| {
                let bay = (0.5 + 0.42 * f64::from(bays[at - base])).clamp(0.0, 1.3);
                plane.point(Tile::new(x as i32, y as i32, plane.floor)).length() < radius - bay_depth * bay
            });
            // The centre of an odd square is its own twin, and so can belong to nobody.
            let is_centre = plane.side % 2 == 1 && (x, y) == (plane.side / 2, plane.side / 2);
            if alone && ashore && !is_centre {
                uses[at] = Use::Open;
            }
        }
    }
    uses
}

/// Keeps the largest piece of each enclosure, and returns each cell's open tiles.
pub fn close_strays(blueprint: &Blueprint, tilemap: &mut Tilemap) -> Result<Vec<Vec<Spot>>, Setback> {
    let mut largest: Vec<Vec<Spot>> = vec![Vec::new(); blueprint.enclosures.len()];
    let mut unseen: Vec<bool> = tilemap.uses().iter().map(|&it| it == Use::Open).collect();
    for start in 0..unseen.len() {
        if !unseen[start] {
            continue;
        }
        let mut piece = take_piece(tilemap, start, &mut unseen);
        let kept = &mut largest[blueprint.enclosures[tilemap.cell(start)]];
        if piece.len() > kept.len() {
            std::mem::swap(kept, &mut piece);
        }
        piece.into_iter().for_each(|spot| tilemap.set(spot, Use::Wall));
    }

    let mut interiors = vec![Vec::new(); blueprint.enclosures.len()];
    for spot in (0..tilemap.uses().len()).filter(|&spot| tilemap.uses()[spot] == Use::Open) {
        interiors[tilemap.cell(spot)].push(spot);
    }
    let has_room = interiors.iter().all(|tiles| tiles.len() >= LEAST_INTERIOR);
    has_room.then_some(interiors).ok_or(Setback::NoRoomForZone)
}
