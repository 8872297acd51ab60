//! What a mirrored map needs where the players have chosen different grounds.

use h5rmg_mechanics::Settings;
use h5rmg_mechanics::settings::Terrain;

use crate::findings::PlanError;
use crate::plan::{Cell, Plan};

/// Each ground blends into the next in its own way. So a zone that lies open to a player's ground must slow
/// nobody, or some tiles along the border would cost more than their copies.
pub(super) fn ease_open_borders(plan: &mut Plan, settings: &Settings) -> Result<(), PlanError> {
    if !settings.mirror || settings.terrains.windows(2).all(|pair| pair[0] == pair[1]) {
        return Ok(());
    }
    let has_a_players_ground = |orbit: usize| {
        plan.symmetry.shares().any(|share| plan.seat_of_ground(Cell { orbit, share }).is_some())
    };
    let open = plan.links.iter().filter(|link| !link.kind.has_wall());
    let borders = open.flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
    let beside = borders.filter(|&[from, to]| has_a_players_ground(from) && !has_a_players_ground(to));
    for [_, orbit] in Vec::from_iter(beside) {
        let zone = &mut plan.zones[orbit];
        let terrain = *zone.terrain.get_or_insert(Terrain::Grass);
        if terrain != Terrain::Grass && !settings.terrains.contains(&terrain) {
            return Err(PlanError::UnmirroredBorder { zone: zone.name.clone() });
        }
    }
    Ok(())
}
