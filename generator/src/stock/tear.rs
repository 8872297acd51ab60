//! Where the Tear of Asha is buried.

use h5rmg_mechanics::Facing;
use h5rmg_mechanics::map::{Body, Object};

use crate::blueprint::Blueprint;
use crate::geometry::{Spot, Use};
use crate::outcome::Setback;
use crate::placement::Walks;
use crate::worksite::Worksite;

/// Walks that differ by less than this count as alike, so that the place cannot be guessed from the map's shape.
const LIKE_WALKS: u32 = 600;

/// On a free tile of the common ground, to which all players have about the same walk.
pub fn bury(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) -> Result<(), Setback> {
    let (plan, count) = (&blueprint.plan, blueprint.cells_in_a_family());
    let tear = blueprint.catalogue.tear_of_asha().ok_or(Setback::MissingObject)?;
    let family = blueprint.family(blueprint.common_ground.ok_or(Setback::NoRoomForBuilding)?);
    let spread = |spot: Spot| {
        let all: Vec<u32> =
            (0..plan.starts.len()).map(|seat| Some(walks.estimate(seat, spot)?.0)).collect::<Option<_>>()?;
        Some((all.iter().max()? - all.iter().min()?).max(LIKE_WALKS))
    };
    let mut tiles = work.interiors[family * count..(family + 1) * count].concat();
    tiles.retain(|&spot| work.tilemap.uses()[spot] == Use::Open);
    blueprint.seeds.dice("tear", 0).shuffle(&mut tiles);
    let spreads = tiles.into_iter().filter_map(|spot| Some((spread(spot)?, spot)));
    let (_, spot) = spreads.min_by_key(|&(spread, _)| spread).ok_or(Setback::NoRoomForBuilding)?;

    // A mirrored map marks each turned place, and the game draws one of them.
    let (plane, first) = (&blueprint.planes[0], work.tilemap.tile(spot));
    for motion in plane.symmetry.motions().take(if blueprint.settings.mirror { usize::MAX } else { 1 }) {
        let tile = plane.carry_tile(first, motion);
        let spot = work.tilemap.spot(tile);
        work.tilemap.set(spot, Use::Kept);
        let facing = Facing::new((4 * motion.0 / plane.symmetry.order()) as i32);
        work.objects.push(Object::new(
            &tear.href,
            tile,
            facing,
            Body::Artifact { spell: None, army: Vec::new() },
        ));
    }
    Ok(())
}
