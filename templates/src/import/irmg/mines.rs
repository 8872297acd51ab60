//! A zone's mines, each of which IRMG places with a chance.

use std::iter::repeat_n;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Resource, Role};

use super::tables::apportioned;
use crate::findings::Change;
use crate::import::foreign::ForeignTemplate;
use crate::import::xml::Element;
use crate::template::Mine;

const MINES: [(&str, Resource); 7] = [
    ("Sawmill", Resource::Wood),
    ("Ore_Pit", Resource::Ore),
    ("Gold_Mine", Resource::Gold),
    ("Sulfur_Dune", Resource::Sulfur),
    ("Crystal_Cavern", Resource::Crystal),
    ("Gem_Pond", Resource::Gems),
    ("Alchemist_Lab", Resource::Mercury),
];

/// How many there are of each kind, on average.
pub(super) fn expected(zone: Element, file: &mut ForeignTemplate, catalogue: &Catalogue) -> Vec<(Mine, f64)> {
    // `Player_Related` gives what the owner's faction needs, which is one of the rare kinds.
    let others = [
        ("Abandoned_Mine", Mine::of(catalogue.with_role(Role::AbandonedMine))),
        ("Player_Related", Mine::RARE),
    ];
    let kinds =
        MINES.map(|(name, resource)| (name, Mine::yielding(resource, catalogue))).into_iter().chain(others);
    let count = |(name, mine): (&str, Mine)| {
        let chance = file.number(zone.child("MinesData").and_then(|data| data.get(&format!("{name}Chance"))));
        let tries = file.number(zone.child("Mines").and_then(|mines| mines.get(name))).unwrap_or(0.0);
        (mine, file.of_a_kind(tries * chance.unwrap_or(1.0).min(1.0)))
    };
    kinds.map(count).collect()
}

/// As many mines as the zone has on average. The chances of several rare kinds add up to `rare` mines.
pub(super) fn averaged(expected: &[(Mine, f64)]) -> Vec<Mine> {
    let is_chancy = |(mine, count): &&(Mine, f64)| mine.is_rare() && count.fract() > 0.0;
    let mut counts = expected.to_vec();
    if expected.iter().filter(is_chancy).count() > 1 {
        counts.iter_mut().filter(|(mine, _)| mine.is_rare()).for_each(|(_, count)| *count = count.trunc());
        counts.push((Mine::RARE, expected.iter().filter(is_chancy).map(|(_, count)| count.fract()).sum()));
    }
    apportioned(&counts)
}

/// As the first release counted them.
pub(super) fn each_rounded(expected: &[(Mine, f64)]) -> Vec<Mine> {
    expected.iter().flat_map(|(mine, count)| repeat_n(mine.clone(), libm::round(*count) as usize)).collect()
}

/// One note names every such zone.
pub(super) fn note_averaged(zone: &str, file: &mut ForeignTemplate) {
    if let Some(Change::MineChancesAveraged { zones }) = file.notes.last_mut() {
        zones.push(zone.to_owned());
    } else {
        file.notes.push(Change::MineChancesAveraged { zones: vec![zone.to_owned()] });
    }
}
