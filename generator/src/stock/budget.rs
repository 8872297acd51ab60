//! Draws what a zone's budget buys: heaps in the open, guarded hoards and buildings.

use h5rmg_mechanics::catalogue::{ArtifactClass, Category};

use super::buildings::Builder;
use super::inventory::Inventory;
use super::wealth::Wealth;
use super::{Find, Stocker, hoards};
use crate::blueprint::{Blueprint, abundance};
use crate::worksite::Worksite;

/// A zone of cheap draws still stops at this many times its usual number of finds.
const MOST_FINDS: f64 = 1.25;
/// And one whose draws are all banned stops at this many times as many draws.
const MOST_DRAWS: f64 = 3.0;
const MOST_RICHNESS: f64 = 10.0;
const RICHER_THAN_A_START: f64 = 1.75;
/// Of a zone's finds.
const MOST_SHARE_OF_STAPLES: f64 = 0.5;
/// Of a zone's budget.
const MOST_SHARE_OF_A_TROVE: f64 = 0.75;

/// `ordered` counts what the zone holds already.
pub fn draw(stocker: &mut Stocker, work: &Worksite, inventory: &mut Inventory, ordered: usize) -> Vec<Find> {
    let (blueprint, cells) = (stocker.blueprint, stocker.cells);
    let tiles = cells.iter().map(|&cell| work.interiors[blueprint.index(cell)].len()).min().unwrap_or(0);
    let (plenty, bounty) = abundance(blueprint.settings.resources);
    let richness = blueprint.plan.zones[cells[0].orbit].richness.min(MOST_RICHNESS);
    let usual = tiles as f64 / open_tiles_per_find(richness) / blueprint.sparseness;
    let slots = (usual - ordered as f64).max(usual / 2.0) * plenty;
    let wealth = Wealth { richness, mean_worth: mean_find_worth(richness) * bounty };
    let mut builder = Builder::new(wealth, cells.len());

    let budget = slots * wealth.mean_worth;
    let is_affordable = |sort: &FindKind| match *sort {
        FindKind::Trove(class) => {
            f64::from(blueprint.catalogue.class_value(class)) <= MOST_SHARE_OF_A_TROVE * budget
        }
        _ => true,
    };
    let most_staples = (MOST_SHARE_OF_STAPLES * slots) as usize;
    let mut staples = staples(blueprint, cells[0].orbit).filter(is_affordable).take(most_staples);

    let (mut finds, mut spent) = (Vec::new(), 0.0);
    for _ in 0..(MOST_DRAWS * slots) as usize {
        if spent >= budget || finds.len() as f64 >= MOST_FINDS * slots {
            break;
        }
        let find = match staples.next().or_else(|| stocker.dice.weighted(find_weights(richness))) {
            Some(FindKind::Heaps) => hoards::draw_heaps(stocker, inventory),
            Some(FindKind::Hoard) => hoards::draw(stocker, inventory, wealth, None),
            Some(FindKind::Trove(class)) => hoards::draw(stocker, inventory, wealth, Some(class)),
            Some(FindKind::Building(category)) => builder.draw(stocker, work, inventory, category),
            None => None,
        };
        spent += find.as_ref().map_or(0.0, |find| find.worth);
        finds.extend(find);
    }
    finds
}

/// The staples that fall to a zone orbit. Every orbit repeats the same draws, so each staple falls to one.
fn staples(blueprint: &Blueprint, orbit: usize) -> impl Iterator<Item = FindKind> + use<> {
    let (zones, mut dice) = (&blueprint.plan.zones, blueprint.seeds.dice("staples", 0));
    let richest = zones.iter().map(|zone| zone.richness).fold(0.0, f64::max);
    let homes = all_staples(richest).map(|(sort, least)| {
        let rich_enough = zones.iter().enumerate().filter(|(_, zone)| zone.richness >= least);
        (sort, dice.weighted(rich_enough.map(|(n, zone)| (n, zone.size))))
    });
    homes.into_iter().filter_map(move |(sort, home)| (home == Some(orbit)).then_some(sort))
}

/// Richer finds take more room.
fn open_tiles_per_find(richness: f64) -> f64 {
    27.0 + 3.2 * richness
}

fn mean_find_worth(richness: f64) -> f64 {
    1400.0 + 750.0 * richness
}

#[derive(Clone, Copy)]
enum FindKind {
    Heaps,
    Hoard,
    /// A hoard that is sure to hold an artifact of the class.
    Trove(ArtifactClass),
    Building(Category),
}

/// What no share should lack by bad luck, each with the least richness of a zone that may get it.
fn all_staples(richest: f64) -> [(FindKind, f64); 9] {
    [
        (FindKind::Trove(ArtifactClass::Relic), richest.max(RICHER_THAN_A_START)),
        (FindKind::Trove(ArtifactClass::Major), RICHER_THAN_A_START),
        (FindKind::Building(Category::StatBooster), 0.0),
        (FindKind::Building(Category::Bank), 0.0),
        (FindKind::Building(Category::Shop), 0.0),
        (FindKind::Building(Category::Shrine), 0.0),
        (FindKind::Building(Category::MoraleLuck), 0.0),
        (FindKind::Building(Category::Movement), 0.0),
        (FindKind::Trove(ArtifactClass::Minor), 0.0),
    ]
}

/// How often each sort of find is drawn, between a start's richness and a prize's.
fn find_weights(richness: f64) -> impl Iterator<Item = (FindKind, f64)> {
    let weights = [
        (FindKind::Heaps, 30.0, 14.0),
        (FindKind::Hoard, 16.0, 32.0),
        (FindKind::Building(Category::StatBooster), 11.0, 14.0),
        (FindKind::Building(Category::Skill), 2.5, 1.0),
        (FindKind::Building(Category::Shrine), 5.0, 4.0),
        (FindKind::Building(Category::MoraleLuck), 8.0, 6.0),
        (FindKind::Building(Category::Movement), 2.5, 2.5),
        (FindKind::Building(Category::ResourceGenerator), 6.0, 2.0),
        (FindKind::Building(Category::Bank), 4.0, 9.0),
        (FindKind::Building(Category::Shop), 2.5, 4.0),
        (FindKind::Building(Category::Scouting), 2.5, 1.5),
        (FindKind::Building(Category::Other), 3.0, 1.5),
        (FindKind::Building(Category::Dwelling), 1.0, 2.0),
        (FindKind::Building(Category::Mine), 0.0, 2.0),
    ];
    let rich = ((richness - 1.0) / 4.0).clamp(0.0, 1.0);
    weights
        .into_iter()
        .map(move |(sort, at_a_start, at_a_prize)| (sort, at_a_start + rich * (at_a_prize - at_a_start)))
}
