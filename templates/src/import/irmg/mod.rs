//! The `.irt` files of Idan's generator, IRMG. Its misspellings are the format's.

mod mines;
mod tables;
mod towns;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::Terrain;

use self::tables::Averages;
use super::foreign::{ForeignTemplate, ForeignZone, POWER_PER_POINT};
use super::xml::{Element, Text};
use crate::findings::{Change, Omission};
use crate::limits;
use crate::template::{Contents, Zone};

const TERRAINS: [(&str, Terrain); 7] = [
    ("Grass", Terrain::Grass),
    ("Dirt", Terrain::Dirt),
    ("Sand", Terrain::Sand),
    ("Lava", Terrain::Lava),
    ("Snow", Terrain::Snow),
    ("Subterrain", Terrain::Subterranean),
    ("Orcish", Terrain::Taiga),
];
/// IRMG shifts a zone's guards by -1 to +3 tiers, which makes a harder fight of the same Power.
const MONSTER_STRENGTHS: [(&str, f64); 6] = [
    ("Weak", 0.75),
    ("Avarage", 1.0),
    ("Average", 1.0),
    ("Strong", 1.25),
    ("Scary", 1.5),
    ("Impossible", 2.0),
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
const NEVER_CARRIED: [Omission; 4] =
    [Omission::ObjectTables, Omission::Chances, Omission::GuardsOfMines, Omission::Thickness];

const WEAKEST_GUARD: f64 = 2500.0;
/// For a guard that is not given as a Power.
const USUAL_GUARD: u8 = 8;
const USUAL_PERCENT: f64 = 6.0;
/// IRMG names no tiers, so a zone's dwellings rise a tier with each of these that its worth passes.
const WORTH_BY_TIER: [f64; 4] = [100_000.0, 250_000.0, 600_000.0, 1_200_000.0];

pub(super) fn read(root: Element, file: &mut ForeignTemplate, catalogue: &Catalogue) {
    (file.source, file.has_parallel_links) = ("IRMG", true);
    file.notes.push(Change::GuardsConverted { power_per_strength: POWER_PER_POINT });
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
    power.map_or(0.0, |power| power.max(WEAKEST_GUARD) / POWER_PER_POINT)
}

fn read_monsters(zone: Element, file: &mut ForeignTemplate) -> Option<f64> {
    let given = zone.get("MonsterStrength")?;
    let factor =
        MONSTER_STRENGTHS.iter().find(|(name, _)| says(Some(given), name)).map(|&(_, factor)| factor);
    file.omissions.extend(match factor {
        None => Some(Omission::Element(given.name.to_owned())),
        Some(factor) => (factor != 1.0).then_some(Omission::TierShift),
    });
    factor
}

fn read_zone(
    element: Element,
    number: u32,
    file: &mut ForeignTemplate,
    catalogue: &Catalogue,
) -> ForeignZone {
    let is_placed = |town: &Element| town.get("Type").is_some() && !says(town.get("Type"), "None");
    let towns: Vec<Element> =
        element.members("Towns", "Town").filter(is_placed).take(limits::TOWNS).collect();
    let mut zone = Zone::new(number.to_string(), file.flag(element.get("IsStartingZone")));
    let contents = &mut zone.contents;
    contents.size = file.number(element.get("SizePrecentage")).unwrap_or(USUAL_PERCENT);
    contents.towns = towns.len();

    let terrain = element.get("TerrainType").filter(|_| !says(element.get("TerrainType"), "Native"));
    contents.terrain =
        TERRAINS.iter().find(|(name, _)| says(terrain, name) && !zone.start).map(|&(_, terrain)| terrain);
    if terrain.is_some() && contents.terrain.is_none() {
        file.omissions.insert(if zone.start { Omission::StartTerrain } else { Omission::ConquestTerrain });
    }

    let expected_mines = mines::expected(element, file, catalogue);
    file.drop_unknown(element, ZONE_ELEMENTS);

    let averages = Averages::of(element, file);
    let (dwellings, worth) = (averages.dwellings, averages.worth);
    let tier = 1 + WORTH_BY_TIER.iter().filter(|&&step| worth > step).count() as u8;
    let tiers = (tier..=limits::TIERS as u8).cycle();
    contents.dwellings = tiers.take((libm::round(dwellings) as usize).min(limits::TIERS)).collect();

    let first_release = Contents { mines: mines::each_rounded(&expected_mines), ..contents.clone() };
    contents.mines = mines::averaged(&expected_mines);
    if expected_mines.iter().any(|(_, count)| count.fract() > 0.0) {
        mines::note_averaged(&zone.name, file);
    }
    contents.monsters = read_monsters(element, file).unwrap_or(contents.monsters);
    averages.count_into(contents, file, catalogue);
    towns::describe(&towns, &mut zone, file, catalogue);
    ForeignZone { zone, first_release, line: element.line(), worth, figures: averages.figures() }
}
