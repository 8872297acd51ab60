//! The underground's rock and its lights.

use h5rmg_mechanics::Grid;
use h5rmg_mechanics::map::{Object, PointLight};
use h5rmg_mechanics::terrain::{Floor, GROUND_LEVEL, ROCK_LEVEL};

use super::{Cover, Scene};
use crate::frame::{LATTICE, distance};
use crate::tuning;

const HEIGHT_PER_LEVEL: f32 = 1.125;

/// Makes rock of each corner of the lattice that has only closed tiles round it.
pub fn raise_rock(scene: &mut Scene, floor: &mut Floor) {
    let lattice = Grid::from_fn(scene.size / LATTICE + 2, |x, y| {
        let block = scene.block(x * LATTICE, y * LATTICE, LATTICE);
        let is_rock = block.clone().all(|at| scene.uses[at].is_closed());
        block.filter(|_| is_rock).for_each(|at| scene.covers[at] = Cover::Rock);
        usize::from(if is_rock { ROCK_LEVEL } else { GROUND_LEVEL })
    });
    floor.levels = Grid::from_fn(scene.size + 1, |x, y| {
        let weights = |at: usize| [(at / LATTICE, LATTICE - at % LATTICE), (at / LATTICE + 1, at % LATTICE)];
        let blend = weights(y)
            .map(|(y, up)| weights(x).map(|(x, across)| lattice[(x, y)] * up * across).iter().sum());
        (blend.iter().sum::<usize>() / (LATTICE * LATTICE)) as u8
    });
    floor.heights = Grid::from_fn(scene.size + 1, |x, y| HEIGHT_PER_LEVEL * f32::from(floor.levels[(x, y)]));
}

/// Hangs lamps over scenery, well apart, in a colour for each zone.
pub fn light(scene: &Scene, scenery: &mut [Object]) {
    let order = scene.frame.symmetry.order();
    let spacing = tuning::LAMP_SPACING * scene.brief.sparseness;
    let mut lit = Vec::new();
    for object in scenery {
        if lit.len() < tuning::MOST_LAMPS && lit.iter().all(|&lamp| distance(lamp, object.tile) >= spacing) {
            let orbit = scene.land.cell(scene.land.spot(object.tile)) / order;
            let colour = tuning::LAMP_COLOURS[orbit % tuning::LAMP_COLOURS.len()];
            object.lights.push(PointLight {
                height: tuning::LAMP_HEIGHT,
                colour,
                radius: tuning::LAMP_RADIUS,
            });
            lit.push(object.tile);
        }
    }
}
