//! The factions of a zone's towns, and what is built in them.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::Faction;

use super::says;
use crate::findings::Omission;
use crate::import::foreign::ForeignTemplate;
use crate::import::xml::Element;
use crate::limits;
use crate::template::{Building, Zone};

const FACTIONS: [(&str, Faction); 8] = [
    ("Haven", Faction::Haven),
    ("Sylvan", Faction::Sylvan),
    ("Dungeon", Faction::Dungeon),
    ("Inferno", Faction::Inferno),
    ("Fortress", Faction::Fortress),
    ("Orcs", Faction::Stronghold),
    ("Academy", Faction::Academy),
    ("Necropolis", Faction::Necropolis),
];
/// An attribute, its value, and the building that this means.
const BUILDINGS: [(&str, &str, &str); 11] = [
    ("IncomeLevel", "VillageHall", "village_hall"),
    ("IncomeLevel", "TownHall", "town_hall"),
    ("IncomeLevel", "CityHall", "city_hall"),
    ("IncomeLevel", "Capitol", "capitol"),
    ("TownWalls", "Fort", "fort"),
    ("TownWalls", "Citadel", "citadel"),
    ("TownWalls", "Castle", "castle"),
    ("ResourceLevel", "MarketPlace", "market"),
    ("ResourceLevel", "ResourceSile", "resource_silo"),
    ("Tavern", "True", "tavern"),
    ("BlackSmith", "True", "blacksmith"),
];
const GUILD_LEVELS: usize = 5;

/// A zone has one faction and one list of buildings, so its first town speaks for the others.
pub(super) fn describe(
    towns: &[Element],
    zone: &mut Zone,
    file: &mut ForeignTemplate,
    catalogue: &Catalogue,
) {
    let own = towns.iter().position(|town| says(town.get("IsStartingTown"), "True")).unwrap_or(0);
    let mut towns = towns.to_vec();
    towns.rotate_left(own);
    let mut factions: Vec<Option<Faction>> = towns.iter().map(|&town| faction(town)).collect();
    if zone.start && !factions.is_empty() && factions.remove(0).is_some() {
        file.omissions.insert(Omission::StartFactions);
    }
    let mut lists: Vec<Vec<String>> = towns.iter().map(|&town| buildings(town, file)).collect();
    factions.dedup();
    lists.dedup();
    if factions.len() > 1 || lists.len() > 1 {
        file.omissions.insert(Omission::UnlikeTowns);
    }
    zone.contents.faction = factions.first().copied().flatten();
    let rows = lists.iter().take(1).flatten().filter_map(|id| catalogue.town_building(id));
    zone.contents.buildings = rows.map(Building::of).collect();
}

fn faction(town: Element) -> Option<Faction> {
    FACTIONS.iter().find(|(name, _)| says(town.get("Type"), name)).map(|&(_, faction)| faction)
}

fn buildings(town: Element, file: &mut ForeignTemplate) -> Vec<String> {
    if says(town.get("TownSpecialStracture"), "True") {
        file.omissions.insert(Omission::SpecialBuildings);
    }
    let mut level =
        |name, most: usize| (file.number_if_any(town.get(name)).unwrap_or(0.0) as usize).min(most);
    let (guild, tiers) = (level("MageGuildLevel", GUILD_LEVELS), level("DwellingLevel", limits::TIERS));
    let upgrade = if says(town.get("DwellingsUpgrades"), "True") { "_upgrade" } else { "" };
    let named = BUILDINGS
        .iter()
        .filter(|(name, value, _)| says(town.get(name), value))
        .map(|&(.., id)| id.to_owned());
    named
        .chain((guild > 0).then(|| format!("guild_{guild}")))
        .chain((1..=tiers).map(|tier| format!("dwelling_{tier}{upgrade}")))
        .collect()
}
