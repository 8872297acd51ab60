//! The `.irt` files of Idan's generator, IRMG. Its misspellings are the format's.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Resource, Role};
use h5rmg_mechanics::settings::Terrain;

use super::foreign::{ForeignTemplate, ForeignZone};
use super::xml::{Element, Text};
use crate::findings::{Change, Figure, Omission};
use crate::limits;
use crate::numbers::rounded;
use crate::template::{Mine, Zone};

const MINES: [(&str, Resource); 7] = [
    ("Sawmill", Resource::Wood),
    ("Ore_Pit", Resource::Ore),
    ("Gold_Mine", Resource::Gold),
    ("Sulfur_Dune", Resource::Sulfur),
    ("Crystal_Cavern", Resource::Crystal),
    ("Gem_Pond", Resource::Gems),
    ("Alchemist_Lab", Resource::Mercury),
];
const TERRAINS: [(&str, Terrain); 7] = [
    ("Grass", Terrain::Grass),
    ("Dirt", Terrain::Dirt),
    ("Sand", Terrain::Sand),
    ("Lava", Terrain::Lava),
    ("Snow", Terrain::Snow),
    ("Subterrain", Terrain::Subterranean),
    ("Orcish", Terrain::Taiga),
];
const ZONE_ELEMENTS: &[&str] = &[
    "Mines",
    "MinesData",
    "Towns",
    "MonsterStrength",
    "TerrainType",
    "IsStartingZone",
    "SizePrecentage",
    "ObjectsSet",
    "Thickness",
];
const NEVER_CARRIED: [Omission; 5] = [
    Omission::ObjectTables,
    Omission::Chances,
    Omission::MonsterStrength,
    Omission::TownFactionsAndBuildings,
    Omission::Thickness,
];

/// IRMG counts a guard's Power; one unit of the game's own strength is this much on Medium.
const POWER_PER_STRENGTH: f64 = 1800.0;
const WEAKEST_GUARD: f64 = 2500.0;
/// For a guard that is not given as a Power.
const USUAL_GUARD: u8 = 8;
const USUAL_PERCENT: f64 = 6.0;
/// IRMG names no tiers, so a zone's dwellings rise a tier with each of these that its worth passes.
const WORTH_BY_TIER: [f64; 4] = [100_000.0, 250_000.0, 600_000.0, 1_200_000.0];

pub(super) fn read(root: Element, file: &mut ForeignTemplate, catalogue: &Catalogue) {
    (file.source, file.has_parallel_links) = ("IRMG", true);
    file.notes.push(Change::GuardsConverted { power_per_strength: POWER_PER_STRENGTH });
    file.omissions.extend(NEVER_CARRIED);
    file.drop_unknown(root, &["Zones", "Connections"]);
    for (position, element) in root.members("Zones", "Zone").enumerate().take(limits::ZONES + 1) {
        let number = element.name()[element.stem().len()..].parse::<u32>().unwrap_or(position as u32 + 1);
        file.add_zone(|file| read_zone(element, number, file, catalogue));
    }
    for element in root.members("Connections", "Connection").take(limits::LINKS + 1) {
        file.add_link(element, ["Zone", "Connects_To"], |file| {
            element.child("Guards").map_or(0.0, |guards| read_guard(guards, file))
        });
    }
}

fn says(value: Option<Text>, word: &str) -> bool {
    value.is_some_and(|value| value.text.eq_ignore_ascii_case(word))
}

fn read_guard(guards: Element, file: &mut ForeignTemplate) -> f64 {
    if guards.get("Type").is_some() && !says(guards.get("Type"), "NormalValueMode") {
        file.omissions.insert(Omission::GuardsWithoutValue { strength: USUAL_GUARD });
        return USUAL_GUARD.into();
    }
    let power = file.number(guards.get("Value")).filter(|&power| power > 0.0);
    power.map_or(0.0, |power| power.max(WEAKEST_GUARD) / POWER_PER_STRENGTH)
}

fn read_zone(
    element: Element,
    number: u32,
    file: &mut ForeignTemplate,
    catalogue: &Catalogue,
) -> ForeignZone {
    let towns = || {
        element
            .members("Towns", "Town")
            .filter(|town| town.get("Type").is_some() && !says(town.get("Type"), "None"))
    };
    let mut zone = Zone::new(number.to_string(), file.flag(element.get("IsStartingZone")));
    let contents = &mut zone.contents;
    contents.size = file.number(element.get("SizePrecentage")).unwrap_or(USUAL_PERCENT);
    contents.towns = towns().count().min(limits::TOWNS);

    let terrain = element.get("TerrainType").filter(|_| !says(element.get("TerrainType"), "Native"));
    contents.terrain =
        TERRAINS.iter().find(|(name, _)| says(terrain, name) && !zone.start).map(|&(_, terrain)| terrain);
    if terrain.is_some() && contents.terrain.is_none() {
        file.omissions.insert(if zone.start { Omission::StartTerrain } else { Omission::ConquestTerrain });
    }

    // `Player_Related` gives what the owner's faction needs, which is one of the rare kinds.
    let others = [
        ("Abandoned_Mine", Mine::of(catalogue.with_role(Role::AbandonedMine))),
        ("Player_Related", Mine::RARE),
    ];
    for (name, mine) in
        MINES.map(|(name, resource)| (name, Mine::yielding(resource, catalogue))).into_iter().chain(others)
    {
        let chance =
            file.number(element.child("MinesData").and_then(|data| data.get(&format!("{name}Chance"))));
        let count =
            file.count(element.child("Mines").and_then(|mines| mines.get(name)), chance.unwrap_or(1.0));
        contents.mines.extend(repeat_n(mine, count));
    }
    file.drop_unknown(element, ZONE_ELEMENTS);

    let Averages { dwellings, worth, objects: figures } = average_contents(element, file);
    let tier = 1 + WORTH_BY_TIER.iter().filter(|&&step| worth > step).count() as u8;
    let tiers = (tier..=limits::TIERS as u8).cycle();
    contents.dwellings = tiers.take((libm::round(dwellings) as usize).min(limits::TIERS)).collect();
    ForeignZone { zone, line: element.line(), worth, figures }
}

/// What a zone gets on average, over the sets that it may roll.
#[derive(Default)]
struct Averages {
    dwellings: f64,
    /// The sum of the objects' guard values.
    worth: f64,
    /// How many there are of each.
    objects: BTreeMap<Figure, f64>,
}

fn average_contents(zone: Element, file: &mut ForeignTemplate) -> Averages {
    let mut averages = Averages::default();
    for set in zone.numbered("ObjectsSet") {
        let appears = file.number(set.get("Appear_Chance")).unwrap_or(0.0).min(1.0);
        averages.dwellings += appears * mean_of_range(set.get("Dwelling_Number"), file);
        let groups = set.child("objects").into_iter().flat_map(Element::children);
        let is_real =
            |object: &Element| !["Towns", "Mines"].iter().any(|entry| says(object.get("Name"), entry));
        for object in groups.flat_map(|group| group.numbered("Object")).filter(is_real) {
            let [chance, tries, value] =
                ["Chance", "MaxNumber", "Value"].map(|name| file.number(object.get(name)).unwrap_or(0.0));
            let copies = appears * chance.min(1.0) * tries;
            averages.worth += copies * value;
            if let Some(name) = object.get("Name").filter(|_| copies > 0.0) {
                let sum = averages
                    .objects
                    .entry(Figure::AverageCount { object: name.text.to_owned() })
                    .or_default();
                *sum = rounded(*sum + copies);
            }
        }
    }
    averages
}

/// The middle of `min-max`.
fn mean_of_range(range: Option<Text>, file: &mut ForeignTemplate) -> f64 {
    let Some(range) = range else { return 0.0 };
    let (least, most) = range.text.split_once('-').unwrap_or((range.text, range.text));
    [least, most].iter().filter_map(|end| file.number(Some(Text { text: end.trim(), ..range }))).sum::<f64>()
        / 2.0
}
