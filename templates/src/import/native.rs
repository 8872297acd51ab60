//! The game's own `RMGTemplate`, stock or from Might & Magic: Heroes 5.5. Its misspellings are the format's.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Resource, Role};
use h5rmg_mechanics::names::fold;
use h5rmg_mechanics::settings::Faction;

use super::foreign::{ForeignTemplate, ForeignZone, POWER_PER_POINT};
use super::xml::Element;
use crate::findings::{Figure, Omission};
use crate::limits;
use crate::template::{Contents, Mine, Zone, ZoneKey};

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
/// The Power of one unit of `TownGuardStrenght`.
const GARRISON_POWER: f64 = 1000.0;

/// The `TreasureBuildingPoints` that buy one bank, on average.
const POINTS_PER_BANK: f64 = 8.0;
/// A density is a number of things to 10,000 tiles, and a zone of the usual size has about half as many.
const THINGS_PER_DENSITY: f64 = 0.5;
/// `TreasureDensity` draws evenly from seven resources, the campfire and the chest.
const KINDS_OF_PICKUP: f64 = 9.0;
/// The file does not say how many chests its guarded piles hold, so this is an estimate.
const PILE_VALUE_PER_CHEST: f64 = 10_000.0;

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
    "GuardMultiplier",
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
        contents.mines.extend(repeat_n(Mine::of(mine), file.count(count)));
    }
    for (count, tier) in element.members("Dwellings", "Item").zip(1..=limits::TIERS as u8) {
        contents.dwellings.extend(repeat_n(tier, file.count(count.text())));
    }
    for (name, role) in COUNTED_OBJECTS {
        let copies = repeat_n(catalogue.with_role(role), file.count(element.get(name)));
        contents.required.extend(copies.flatten().map(|object| object.id.clone()));
    }

    let race = element
        .get("Setting")
        .and_then(|setting| RACES.iter().find(|(race, _)| fold(race) == fold(setting.text)));
    let faction = race.map(|&(_, faction)| faction);
    let terrain = faction.filter(|_| !zone.start).map(Faction::native_terrain);
    let first_release = Contents { terrain: terrain.filter(|_| contents.towns == 0), ..contents.clone() };
    (contents.terrain, contents.faction) = (terrain, faction.filter(|_| !zone.start && contents.towns > 0));
    if zone.start && faction.is_some() {
        file.omissions.insert(Omission::StartFactions);
    }
    if let Some(strength) =
        file.number_if_any(element.get("TownGuardStrenght")).filter(|_| contents.towns > 0)
    {
        let points = strength * GARRISON_POWER / POWER_PER_POINT;
        contents.garrison = Some(file.limited(ZoneKey::Garrison, points, limits::GUARD));
    }
    if let Some(factor) = file.number_if_any(element.get("GuardMultiplier")) {
        contents.monsters = file.limited(ZoneKey::Monsters, factor, limits::MONSTERS);
    }
    file.drop_unknown(element, &[ZONE_ELEMENTS, &WORTH.map(|(name, _)| name)].concat());

    let (mut worth, mut figures) = (0.0, BTreeMap::new());
    for (name, weight) in WORTH {
        let figure = file.number(element.get(name)).unwrap_or(0.0);
        worth += figure * weight * if name.ends_with("Density") { contents.size / USUAL_SIZE } else { 1.0 };
        figures.insert(Figure::Element(name), figure);
    }
    let given = |name| element.get(name).and(figures.get(&Figure::Element(name)).copied());
    count_treasure(contents, given, file);
    ForeignZone { zone, first_release, line: element.line(), worth, figures }
}

/// The banks that the zone's points buy, and its chests where it has a density of them.
fn count_treasure(
    contents: &mut Contents,
    given: impl Fn(&'static str) -> Option<f64>,
    file: &mut ForeignTemplate,
) {
    let mut whole =
        |key, count: f64, most: usize| libm::round(file.limited(key, count, 0.0..=most as f64)) as usize;
    contents.banks = given("TreasureBuildingPoints")
        .map(|points| whole(ZoneKey::Banks, points / POINTS_PER_BANK, limits::BANKS));
    contents.chests = given("TreasureChestDensity").filter(|&density| density > 0.0).map(|density| {
        let [pickups, piles] =
            ["TreasureDensity", "TreasureBlocksTotalValue"].map(|name| given(name).unwrap_or(0.0));
        let loose = (density + pickups / KINDS_OF_PICKUP) * THINGS_PER_DENSITY * contents.size / USUAL_SIZE;
        whole(ZoneKey::Chests, loose + piles / PILE_VALUE_PER_CHEST, limits::CHESTS)
    });
}
