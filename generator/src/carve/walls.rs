//! The walls between regions and round the floor.

use h5rmg_mechanics::Tile;

use crate::brief::Brief;
use crate::land::{Land, Spot, Use};
use crate::outcome::Setback;
use crate::{noise, tuning};

/// Closes the rim, and every tile with another region among its eight neighbours.
pub fn raise(brief: &Brief, cells: &[u16]) -> Vec<Use> {
    let size = brief.size();
    let mut uses = vec![Use::Wall; cells.len()];
    let regions: Vec<u16> = cells.iter().map(|&cell| brief.regions[usize::from(cell)] as u16).collect();
    for frame in &brief.frames {
        let base = usize::from(frame.floor) * size * size;
        let coast = frame.disc.map(|radius| {
            let mut dice = brief.seeds.dice("coast", frame.floor.into());
            (radius, noise::hills(frame, size, tuning::BAY_RADIUS * radius, &mut dice))
        });
        let (inside, bay_depth) = (frame.rim..frame.side - frame.rim, tuning::bay_depth(frame));
        for (x, y) in inside.clone().flat_map(|y| inside.clone().map(move |x| (x, y))) {
            let at = base + y * size + x;
            let alone =
                [at - size, at, at + size].iter().all(|&row| regions[row - 1..=row + 1] == [regions[at]; 3]);
            let ashore = coast.as_ref().is_none_or(|(radius, bays)| {
                let bay = (0.5 + 0.42 * f64::from(bays[at - base])).clamp(0.0, 1.3);
                frame.point(Tile::new(x as i32, y as i32, frame.floor)).length() < radius - bay_depth * bay
            });
            // The centre of an odd square is its own twin, and so can belong to nobody.
            let is_centre = frame.side % 2 == 1 && (x, y) == (frame.side / 2, frame.side / 2);
            if alone && ashore && !is_centre {
                uses[at] = Use::Open;
            }
        }
    }
    uses
}

/// Keeps the largest piece of each region, and returns each cell's open tiles.
pub fn close_strays(brief: &Brief, land: &mut Land) -> Result<Vec<Vec<Spot>>, Setback> {
    let mut largest: Vec<Vec<Spot>> = vec![Vec::new(); brief.regions.len()];
    let mut unseen: Vec<bool> = land.uses().iter().map(|&it| it == Use::Open).collect();
    for start in 0..unseen.len() {
        if !std::mem::take(&mut unseen[start]) {
            continue;
        }
        let (mut piece, mut next) = (vec![start], 0);
        while let Some(&spot) = piece.get(next) {
            piece.extend(land.sides(spot).into_iter().filter(|&side| std::mem::take(&mut unseen[side])));
            next += 1;
        }
        let kept = &mut largest[brief.regions[land.cell(start)]];
        if piece.len() > kept.len() {
            std::mem::swap(kept, &mut piece);
        }
        piece.into_iter().for_each(|spot| land.set(spot, Use::Wall));
    }

    let mut interiors = vec![Vec::new(); brief.regions.len()];
    for spot in (0..land.uses().len()).filter(|&spot| land.uses()[spot] == Use::Open) {
        interiors[land.cell(spot)].push(spot);
    }
    let has_room = interiors.iter().all(|tiles| tiles.len() >= tuning::LEAST_INTERIOR);
    has_room.then_some(interiors).ok_or(Setback::NoRoomForZone)
}
