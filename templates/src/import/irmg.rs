//! The `.irt` files of Idan's generator, IRMG. Its misspellings are the format's.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use h5rmg_mechanics::settings::Terrain;

use super::draft::{Draft, DraftZone};
use super::xml::{Element, Value};
use crate::limits;
use crate::template::Zone;
use crate::words::rounded;

/// `Player_Related` gives what the owner's faction needs, which is one of the rare kinds.
const MINES: [(&str, Option<&str>); 9] = [
    ("Sawmill", Some("sawmill")),
    ("Ore_Pit", Some("ore_pit")),
    ("Gold_Mine", Some("gold_mine")),
    ("Sulfur_Dune", Some("sulfur_dune")),
    ("Crystal_Cavern", Some("crystal_cavern")),
    ("Gem_Pond", Some("gem_pond")),
    ("Alchemist_Lab", Some("alchemist_lab")),
    ("Abandoned_Mine", Some("abandoned_mine")),
    ("Player_Related", None),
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
const NEVER_CARRIED: [&str; 5] = [
    "the object tables (their expected value sets a zone's richness)",
    "chances (a zone gets its average number of mines and dwellings)",
    "MonsterStrength and the guards of mines (use --monsters)",
    "the factions and buildings of towns",
    "Thickness",
];

/// IRMG counts a guard's Power; one unit of the game's own strength is this much on Medium.
const POWER_PER_STRENGTH: f64 = 1800.0;
const WEAKEST_GUARD: f64 = 2500.0;
/// For a guard that is not given as a Power.
const USUAL_GUARD: f64 = 8.0;
const USUAL_PERCENT: f64 = 6.0;
/// IRMG names no tiers, so a zone's dwellings rise a tier with each of these that its worth passes.
const WORTH_BY_TIER: [f64; 4] = [100_000.0, 250_000.0, 600_000.0, 1_200_000.0];

pub(super) fn read(root: &Element, draft: &mut Draft) {
    (draft.source, draft.has_parallel_links) = ("IRMG", true);
    draft.notes.push(format!("guards are given as the file's Value over {POWER_PER_STRENGTH}"));
    draft.dropped.extend(NEVER_CARRIED.map(str::to_owned));
    draft.drop_unknown(root, &["Zones", "Connections"]);
    for (position, element) in root.members("Zones", "Zone").enumerate().take(limits::ZONES + 1) {
        let number = element.name[element.stem().len()..].parse::<u32>().unwrap_or(position as u32 + 1);
        let zone = read_zone(element, number, draft);
        draft.zones.push(zone);
    }
    for element in root.members("Connections", "Connection").take(limits::LINKS + 1) {
        let guard = element.child("Guards").map_or(0.0, |guards| read_guard(guards, draft));
        draft.add_link(element, ["Zone", "Connects_To"], guard);
    }
}

fn says(value: Option<Value>, word: &str) -> bool {
    value.is_some_and(|value| value.text.eq_ignore_ascii_case(word))
}

fn read_guard(guards: &Element, draft: &mut Draft) -> f64 {
    if guards.get("Type").is_some() && !says(guards.get("Type"), "NormalValueMode") {
        draft
            .dropped
            .insert(format!("guards that are not given as a Value (they get strength {USUAL_GUARD})"));
        return USUAL_GUARD;
    }
    let power = draft.number(guards.get("Value")).filter(|&power| power > 0.0);
    power.map_or(0.0, |power| power.max(WEAKEST_GUARD) / POWER_PER_STRENGTH)
}

fn read_zone(element: &Element, number: u32, draft: &mut Draft) -> DraftZone {
    let towns = || {
        element
            .members("Towns", "Town")
            .filter(|town| town.get("Type").is_some() && !says(town.get("Type"), "None"))
    };
    let mut zone = Zone::new(number.to_string(), draft.flag(element.get("IsStartingZone")));
    let stock = &mut zone.stock;
    stock.size = draft.number(element.get("SizePrecentage")).unwrap_or(USUAL_PERCENT);
    stock.towns = towns().count().min(limits::TOWNS);

    let terrain = element.get("TerrainType").filter(|_| !says(element.get("TerrainType"), "Native"));
    stock.terrain =
        TERRAINS.iter().find(|(name, _)| says(terrain, name) && !zone.start).map(|&(_, terrain)| terrain);
    if terrain.is_some() && stock.terrain.is_none() {
        draft.dropped.insert(
            if zone.start { "the starts' terrain (use --terrains)" } else { "the Conquest terrain" }.into(),
        );
    }

    stock.mines.clear();
    for (name, id) in MINES {
        let chance =
            draft.number(element.child("MinesData").and_then(|data| data.get(&format!("{name}Chance"))));
        let count =
            draft.count(element.child("Mines").and_then(|mines| mines.get(name)), chance.unwrap_or(1.0));
        stock.mines.extend(repeat_n(id.map(str::to_owned), count));
    }
    draft.drop_unknown(element, ZONE_ELEMENTS);

    let Expected { dwellings, worth, objects: figures } = expected_stock(element, draft);
    let tier = 1 + WORTH_BY_TIER.iter().filter(|&&step| worth > step).count() as u8;
    let tiers = (tier..=limits::TIERS as u8).cycle();
    stock.dwellings = tiers.take((libm::round(dwellings) as usize).min(limits::TIERS)).collect();
    DraftZone { zone, line: element.line, worth, figures }
}

/// What a zone gets on average, over the sets that it may roll.
#[derive(Default)]
struct Expected {
    dwellings: f64,
    /// The sum of the objects' guard values.
    worth: f64,
    /// How many there are of each.
    objects: BTreeMap<String, f64>,
}

fn expected_stock(zone: &Element, draft: &mut Draft) -> Expected {
    let mut expected = Expected::default();
    for set in zone.numbered("ObjectsSet") {
        let appears = draft.number(set.get("Appear_Chance")).unwrap_or(0.0).min(1.0);
        expected.dwellings += appears * mean_of_range(set.get("Dwelling_Number"), draft);
        let groups = set.child("objects").into_iter().flat_map(|objects| &objects.children);
        let is_real =
            |object: &&Element| !["Towns", "Mines"].iter().any(|entry| says(object.get("Name"), entry));
        for object in groups.flat_map(|group| group.numbered("Object")).filter(is_real) {
            let [chance, tries, value] =
                ["Chance", "MaxNumber", "Value"].map(|name| draft.number(object.get(name)).unwrap_or(0.0));
            let copies = appears * chance.min(1.0) * tries;
            expected.worth += copies * value;
            if let Some(name) = object.get("Name").filter(|_| copies > 0.0) {
                let sum = expected.objects.entry(format!("the average number of {}", name.text)).or_default();
                *sum = rounded(*sum + copies);
            }
        }
    }
    expected
}

/// The middle of `min-max`.
fn mean_of_range(range: Option<Value>, draft: &mut Draft) -> f64 {
    let Some(range) = range else { return 0.0 };
    let (least, most) = range.text.split_once('-').unwrap_or((range.text, range.text));
    [least, most]
        .iter()
        .filter_map(|end| draft.number(Some(Value { text: end.trim(), ..range })))
        .sum::<f64>()
        / 2.0
}
