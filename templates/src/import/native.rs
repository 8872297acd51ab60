//! The game's own `RMGTemplate`, stock or from Might & Magic: Heroes 5.5. Its misspellings are the format's.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::Faction;

use super::draft::{Draft, DraftZone};
use super::xml::Element;
use crate::limits;
use crate::template::Zone;

const MINES: [&str; 7] =
    ["sawmill", "ore_pit", "alchemist_lab", "crystal_cavern", "sulfur_dune", "gem_pond", "gold_mine"];
const COUNTED_OBJECTS: [(&str, &str); 2] = [("Prisons", "prison"), ("LandCartographer", "cartographer")];
const RACES: [(&str, Faction); 8] = [
    ("RACE_HEAVEN", Faction::Haven),
    ("RACE_PRESERVE", Faction::Sylvan),
    ("RACE_ACADEMY", Faction::Academy),
    ("RACE_DUNGEON", Faction::Dungeon),
    ("RACE_NECROMANCY", Faction::Necropolis),
    ("RACE_INFERNO", Faction::Inferno),
    ("RACE_DWARF", Faction::Fortress),
    ("RACE_STRONGHOLD", Faction::Stronghold),
];

const USUAL_SIZE: f64 = 10.0;

/// What one unit of each figure adds to a zone's worth. The piles are the best single measure, so the
/// rest weigh little; a density counts for a zone of the usual size.
const WORTH: [(&str, f64); 9] = [
    ("TreasureBlocksTotalValue", 1.0),
    ("TreasureBuildingPoints", 100.0),
    ("ShrinePoints", 50.0),
    ("ShopPoints", 50.0),
    ("UpgBuildingsDensity", 30.0),
    ("TreasureChestDensity", 60.0),
    ("TreasureDensity", 40.0),
    ("ResourceBuildingsDensity", 15.0),
    ("LuckMoralBuildingsDensity", 10.0),
];

// Elements that are read here, or that the game itself ignores.
const ROOT_ELEMENTS: &[&str] = &[
    "Name",
    "NameFileRef",
    "DescriptionFileRef",
    "Editor",
    "Zones",
    "Connections",
    "GraalOnMap",
    "MinPlayers",
    "MaxPlayers",
    "MinMapSize",
    "MaxMapSize",
    "Underground",
    "TestTemplate",
];
const ZONE_ELEMENTS: &[&str] = &[
    "Index",
    "Setting",
    "CanBeWater",
    "Size",
    "CanBePlayerStart",
    "Town",
    "TownGuardStrenght",
    "Mines",
    "AbandonedMines",
    "Dwellings",
    "Prisons",
    "LandCartographer",
    "DenOfThieves",
    "RedwoodObservatoryDensity",
    "BuffPoints",
];
const LINK_ELEMENTS: &[&str] =
    &["SourceZoneIndex", "DestZoneIndex", "TwoWay", "GuardStrenght", "GuardStrength", "Guarded", "Wide"];

pub(super) fn read(root: &Element, draft: &mut Draft) {
    draft.source = "the game's own format";
    draft.name = root.get("Name").map_or("", |name| name.text).to_owned();
    draft.most_players = draft.number(root.get("MaxPlayers")).map(|players| players as usize);
    draft.drop_unknown(root, ROOT_ELEMENTS);
    draft
        .dropped
        .insert("the mix of treasure and buildings (the points and densities set a zone's richness)".into());
    if ["MinMapSize", "MaxMapSize", "MinPlayers"].iter().any(|name| root.get(name).is_some()) {
        draft.dropped.insert("MinMapSize, MaxMapSize and MinPlayers (whatever fits is allowed)".into());
    }
    for (position, element) in root.members("Zones", "Item").enumerate().take(limits::ZONES + 1) {
        let zone = read_zone(element, position, draft);
        draft.zones.push(zone);
    }
    for element in root.members("Connections", "Item").take(limits::LINKS + 1) {
        let guard = draft.number(element.get("GuardStrenght").or(element.get("GuardStrength")));
        draft.add_link(element, ["SourceZoneIndex", "DestZoneIndex"], guard.unwrap_or(0.0));
        draft.drop_unknown(element, LINK_ELEMENTS);
    }
}

fn read_zone(element: &Element, position: usize, draft: &mut Draft) -> DraftZone {
    let index = draft.zone_number(element.get("Index")).unwrap_or(position as u64 + 1);
    let mut zone = Zone::new(index.to_string(), draft.flag(element.get("CanBePlayerStart")));
    let stock = &mut zone.stock;
    stock.size = draft.number(element.get("Size")).unwrap_or(USUAL_SIZE);
    stock.towns = usize::from(draft.flag(element.get("Town")));

    let mine_counts = element.members("Mines", "Item").map(Element::text).zip(MINES);
    stock.mines.clear();
    for (count, id) in mine_counts.chain([(element.get("AbandonedMines"), "abandoned_mine")]) {
        stock.mines.extend(repeat_n(Some(id.to_owned()), draft.count(count, 1.0)));
    }
    for (count, tier) in element.members("Dwellings", "Item").zip(1..=limits::TIERS as u8) {
        stock.dwellings.extend(repeat_n(tier, draft.count(count.text(), 1.0)));
    }
    for (name, id) in COUNTED_OBJECTS {
        stock.required.extend(repeat_n(id.to_owned(), draft.count(element.get(name), 1.0)));
    }

    let race = element
        .get("Setting")
        .and_then(|setting| RACES.iter().find(|(race, _)| fold(race) == fold(setting.text)));
    match race {
        Some(_) if zone.start || stock.towns > 0 => {
            draft.dropped.insert("the fixed factions of towns (use --factions)".into());
        }
        race => stock.terrain = race.map(|(_, faction)| faction.native_terrain()),
    }
    if stock.towns > 0 && !zone.start && element.get("TownGuardStrenght").is_some() {
        draft.dropped.insert("TownGuardStrenght (--monsters sets the garrisons)".into());
    }
    draft.drop_unknown(element, &[ZONE_ELEMENTS, &WORTH.map(|(name, _)| name)].concat());

    let (mut worth, mut figures) = (0.0, BTreeMap::new());
    for (name, weight) in WORTH {
        let figure = draft.number(element.get(name)).unwrap_or(0.0);
        worth += figure * weight * if name.ends_with("Density") { stock.size / USUAL_SIZE } else { 1.0 };
        figures.insert(name.to_owned(), figure);
    }
    DraftZone { zone, line: element.line, worth, figures }
}
