//! Looks for good places for the first twin of a piece.

use h5rmg_mechanics::Facing;

use super::{Piece, Stand, fit};
use crate::dice::{Dice, by_score};
use crate::draft::Draft;
use crate::land::Spot;
use crate::tuning;

/// The stands that fit among a sample of `tiles`, best first: away from other objects, and with the
/// back to a wall or a thicket, which also turns the front to the approach.
pub fn scout(
    draft: &Draft,
    piece: &Piece,
    tiles: &[Spot],
    dice: &mut Dice,
) -> impl Iterator<Item = Stand> + use<> {
    let land = &draft.land;
    let mut stands = Vec::new();
    let sample = (0..4 * tuning::TILES_SCOUTED).filter_map(|_| dice.pick(tiles).copied());
    for spot in sample.filter(|&spot| land.uses()[spot].is_free()).take(tuning::TILES_SCOUTED) {
        for stand in Facing::ALL.map(|facing| Stand { tile: land.tile(spot), facing }) {
            if let Some(nestled) = fit(land, piece, stand) {
                let crowding = f64::from(draft.crowding[land.spot(stand.at(piece.goal))]);
                stands
                    .push((nestled.min(tuning::WELL_NESTLED) - crowding * tuning::DISLIKE_OF_CROWDS, stand));
            }
        }
    }
    by_score(stands)
}
