//! The game's own `RMGTemplate`, stock or from Might & Magic: Heroes 5.5. Its misspellings are the format's.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Resource, Role};
use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::Faction;

use super::foreign::{ForeignTemplate, ForeignZone};
use super::xml::Element;
use crate::findings::{Figure, Omission};
use crate::limits;
use crate::template::{Mine, Zone};

const COUNTED_OBJECTS: [(&str, Role); 2] =
    [("Prisons", Role::Prison), ("LandCartographer", Role::Cartographer)];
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

pub(super) fn read(root: Element, file: &mut ForeignTemplate, catalogue: &Catalogue) {
    file.source = "the game's own format";
    file.name = root.get("Name").map_or("", |name| name.text).to_owned();
    file.most_players = file.number(root.get("MaxPlayers")).map(|players| players as usize);
    file.drop_unknown(root, ROOT_ELEMENTS);
    file.omissions.insert(Omission::TreasureMix);
    if ["MinMapSize", "MaxMapSize", "MinPlayers"].iter().any(|name| root.get(name).is_some()) {
        file.omissions.insert(Omission::SizeAndPlayerLimits);
    }
    for (position, element) in root.members("Zones", "Item").enumerate().take(limits::ZONES + 1) {
        file.add_zone(|file| read_zone(element, position, file, catalogue));
    }
    for element in root.members("Connections", "Item").take(limits::LINKS + 1) {
        let guard = element.get("GuardStrenght").or(element.get("GuardStrength"));
        file.add_link(element, ["SourceZoneIndex", "DestZoneIndex"], |file| {
            file.number(guard).unwrap_or(0.0)
        });
        file.drop_unknown(element, LINK_ELEMENTS);
    }
}

fn read_zone(
    element: Element,
    position: usize,
    file: &mut ForeignTemplate,
    catalogue: &Catalogue,
) -> ForeignZone {
    let index = file.zone_number(element.get("Index")).unwrap_or(position as u64 + 1);
    let mut zone = Zone::new(index.to_string(), file.flag(element.get("CanBePlayerStart")));
    let contents = &mut zone.contents;
    contents.size = file.number(element.get("Size")).unwrap_or(USUAL_SIZE);
    contents.towns = usize::from(file.flag(element.get("Town")));

    let by_resource = Resource::ALL.iter().map(|&resource| catalogue.mine(resource));
    let mine_counts = element.members("Mines", "Item").map(Element::text).zip(by_resource);
    let abandoned = (element.get("AbandonedMines"), catalogue.with_role(Role::AbandonedMine));
    for (count, mine) in mine_counts.chain([abandoned]) {
        contents.mines.extend(repeat_n(Mine::of(mine), file.count(count, 1.0)));
    }
    for (count, tier) in element.members("Dwellings", "Item").zip(1..=limits::TIERS as u8) {
        contents.dwellings.extend(repeat_n(tier, file.count(count.text(), 1.0)));
    }
    for (name, role) in COUNTED_OBJECTS {
        let copies = repeat_n(catalogue.with_role(role), file.count(element.get(name), 1.0));
        contents.required.extend(copies.flatten().map(|object| object.id.clone()));
    }

    let race = element
        .get("Setting")
        .and_then(|setting| RACES.iter().find(|(race, _)| fold(race) == fold(setting.text)));
    match race {
        Some(_) if zone.start || contents.towns > 0 => {
            file.omissions.insert(Omission::TownFactions);
        }
        race => contents.terrain = race.map(|(_, faction)| faction.native_terrain()),
    }
    if contents.towns > 0 && !zone.start && element.get("TownGuardStrenght").is_some() {
        file.omissions.insert(Omission::Garrisons);
    }
    file.drop_unknown(element, &[ZONE_ELEMENTS, &WORTH.map(|(name, _)| name)].concat());

    let (mut worth, mut figures) = (0.0, BTreeMap::new());
    for (name, weight) in WORTH {
        let figure = file.number(element.get(name)).unwrap_or(0.0);
        worth += figure * weight * if name.ends_with("Density") { contents.size / USUAL_SIZE } else { 1.0 };
        figures.insert(Figure::Element(name), figure);
    }
    ForeignZone { zone, line: element.line(), worth, figures }
}
