//! The underground's rock and its lights.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::map::{Object, PointLight};
use h5rmg_mechanics::terrain::{Floor, GROUND_LEVEL, ROCK_LEVEL};

use super::{Countryside, Cover};
use crate::geometry::{LATTICE, distance};

const HEIGHT_PER_LEVEL: f32 = 1.125;
const LAMP_SPACING: f64 = 6.0;
const MOST_LAMPS: usize = 540;
const LAMP_HEIGHT: f32 = 6.0;
const LAMP_RADIUS: f32 = 18.0;
const LAMP_COLOURS: [[f32; 3]; 4] =
    [[0.22, 0.61, 0.91], [0.85, 0.55, 0.25], [0.3, 0.8, 0.5], [0.62, 0.38, 0.88]];

/// Makes rock of each corner of the lattice that has only closed tiles round it.
pub fn raise_rock(landscape: &mut Countryside, floor: &mut Floor) {
    let lattice = Grid::from_fn(landscape.size / LATTICE + 2, |x, y| {
        let block = landscape.block(x * LATTICE, y * LATTICE, LATTICE);
        let is_rock = block.clone().all(|at| landscape.uses[at].is_closed());
        block.filter(|_| is_rock).for_each(|at| landscape.covers[at] = Cover::Rock);
        usize::from(if is_rock { ROCK_LEVEL } else { GROUND_LEVEL })
    });
    floor.levels = Grid::from_fn(landscape.size + 1, |x, y| {
        let weights = |at: usize| [(at / LATTICE, LATTICE - at % LATTICE), (at / LATTICE + 1, at % LATTICE)];
        let blend = weights(y)
            .map(|(y, up)| weights(x).map(|(x, across)| lattice[(x, y)] * up * across).iter().sum());
        (blend.iter().sum::<usize>() / (LATTICE * LATTICE)) as u8
    });
    floor.heights =
        Grid::from_fn(landscape.size + 1, |x, y| HEIGHT_PER_LEVEL * f32::from(floor.levels[(x, y)]));
}

/// Hangs lamps over scenery, well apart, in a colour for each zone.
pub fn light(landscape: &Countryside, scenery: &mut [Object]) {
    let order = landscape.plane.symmetry.order();
    let spacing = LAMP_SPACING * landscape.blueprint.sparseness;
    let mut lit = Vec::new();
    for object in scenery {
        if lit.len() < MOST_LAMPS && lit.iter().all(|&lamp| distance(lamp, object.tile) >= spacing) {
            let orbit = landscape.tilemap.cell(landscape.tilemap.spot(object.tile)) / order;
            let colour = LAMP_COLOURS[orbit % LAMP_COLOURS.len()];
            object.lights.push(PointLight { height: LAMP_HEIGHT, colour, radius: LAMP_RADIUS });
            lit.push(object.tile);
        }
    }
}
