//! Looks for good places for the first twin of a piece.

use h5rmg_mechanics::Facing;

use super::{Piece, Pose, fit};
use crate::dice::{Dice, by_score};
use crate::geometry::Spot;
use crate::worksite::Worksite;

const TILES_SCOUTED: usize = 10;
pub const DISLIKE_OF_CROWDS: f64 = 0.008;
/// Setting more of a piece than this into thickets gains nothing.
const WELL_NESTLED: f64 = 0.45;

/// The poses that fit among a sample of `tiles`, best first: away from other objects, and with the
/// back to a wall or a thicket, which also turns the front to the approach.
pub fn scout(
    work: &Worksite,
    piece: &Piece,
    tiles: &[Spot],
    dice: &mut Dice,
) -> impl Iterator<Item = Pose> + use<> {
    let tilemap = &work.tilemap;
    let mut poses = Vec::new();
    let sample = (0..4 * TILES_SCOUTED).filter_map(|_| dice.pick(tiles).copied());
    for spot in sample.filter(|&spot| tilemap.uses()[spot].is_free()).take(TILES_SCOUTED) {
        for pose in Facing::ALL.map(|facing| Pose { tile: tilemap.tile(spot), facing }) {
            poses.extend(appeal(work, piece, pose).map(|appeal| (appeal, pose)));
        }
    }
    by_score(poses)
}

/// `None` if the piece does not fit there.
pub fn appeal(work: &Worksite, piece: &Piece, pose: Pose) -> Option<f64> {
    let nestled = fit(&work.tilemap, piece, pose)?;
    let crowding = f64::from(work.crowding[work.tilemap.spot(pose.at(piece.goal))]);
    Some(nestled.min(WELL_NESTLED) - crowding * DISLIKE_OF_CROWDS)
}
