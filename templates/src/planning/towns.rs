//! The factions and buildings of a plan's towns.

use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::map::TownBuilding;
use h5rmg_mechanics::settings::{Faction, Fairness};
use h5rmg_mechanics::{Catalogue, Settings};

use crate::findings::{Change, PlanError};
use crate::plan::Plan;
use crate::template::Template;

/// Adds to each zone's buildings all that they need first.
pub(super) fn build_up(plan: &mut Plan, catalogue: &Catalogue) {
    let row_of = |it: &TownBuilding| {
        catalogue.town_buildings().iter().find(|row| row.kind == it.kind && row.level == it.level)
    };
    for (number, orbit) in plan.zones.iter_mut().enumerate() {
        // In a start, the faction is not that of the player's own town.
        let faction = orbit.faction.filter(|_| plan.starts.iter().all(|start| start.orbit != number));
        orbit.buildings = catalogue.built_up(orbit.buildings.iter().filter_map(row_of), faction);
    }
}

/// Gives way to the host where a town's faction is banned or unfair. A faction that the edition lacks is refused,
/// unless the file is another generator's, whose author could not know the edition.
pub(super) fn settle_factions(
    template: &Template,
    plan: &mut Plan,
    settings: &Settings,
    catalogue: &Catalogue,
) -> Result<(), PlanError> {
    for orbit in &mut plan.zones {
        let Some(faction) = orbit.faction else { continue };
        let (zone, edition) = (orbit.name.clone(), settings.edition);
        let is_lacking = faction.edition() > edition;
        if is_lacking && template.import.is_none() {
            return Err(PlanError::FactionNotInEdition {
                template: template.name.clone(),
                zone,
                faction,
                edition,
            });
        }
        if is_lacking
            || Bans::new(settings, catalogue).is_ok_and(|bans| bans.banned_factions().contains(&faction))
        {
            orbit.faction = None;
            plan.notes.push(Change::FactionRuledOut { zone, faction });
        } else if favours_some(faction, settings) {
            orbit.faction = None;
            plan.notes.push(Change::FactionFavoursSome { zone, faction });
        }
    }
    Ok(())
}

/// A town of a player's own faction is worth far more to that player than to the others.
fn favours_some(faction: Faction, settings: &Settings) -> bool {
    let kin = (0..settings.players).filter(|&seat| settings.faction_of(seat) == Some(faction)).count();
    settings.fairness > Fairness::None && (1..settings.players).contains(&kin)
}
