//! The numbers that decide how maps look and play. What maps are held to is in the audit's `limits`.
//! Lengths are in tiles, worth in gold, and noise in standard deviations.

use std::ops::RangeInclusive;

use crate::bare::MovePoints;
use h5rmg_audit::Measure;
use h5rmg_audit::limits::gap_limit;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category};
use h5rmg_mechanics::map::Mood;
use h5rmg_mechanics::settings::{Fairness, Monsters, Resources, Size, Terrain};

use crate::frame::Frame;

// Attempts

pub const MOST_ATTEMPTS: u32 = 80;
/// Where a template has several symmetries, the next is preferred after so many failures.
pub const ATTEMPTS_FOR_A_PLAN: u32 = 4;
/// Until then, an attempt that cannot place all that the plan asks for is given up.
pub const ATTEMPTS_WITHOUT_OMISSIONS: u32 = 6;
/// What a map has at the finest grain, scenery included: where it is played on, and beyond that.
pub const OBJECTS_PER_TILE: f64 = 0.165;
pub const OBJECTS_PER_IDLE_TILE: f64 = 0.04;
/// The share of the former that comes with finds, and so grows with the resource level.
pub const OBJECTS_OF_FINDS: f64 = 0.3;
pub const THINNING_AFTER_OVERRUN: f64 = 0.2;

// Layout

pub const SKETCHES: usize = 3;

pub const BORDER_FOR_A_LINK: f64 = 9.0;
pub const BORDER_FOR_A_FURTHER_PASSAGE: f64 = 8.0;
/// The least distance from a cell's middle to its walls.
pub const CELL_RADIUS: f64 = 5.0;
pub const TOWN_CELL_RADIUS: f64 = 9.5;
pub const LEAST_INTERIOR: usize = 50;
pub const LEAST_CAVE_TILES: f64 = 900.0;

/// More for a small floor, whose sketches cost little.
pub fn sketches_while_a_link_is_missing(orbits: usize, twins: usize) -> usize {
    (10_000 / (orbits * orbits * twins).max(1)).clamp(40, 300)
}

// Borders

/// As a share of a cell's width.
pub const BEND_RADIUS: f64 = 0.62;
pub const FRAY_RADIUS: f64 = 6.5;
pub const FRAY: f32 = 0.85;
/// As a share of the disc's radius.
pub const BAY_RADIUS: f64 = 0.3;
pub const PASSAGES_APART: f64 = 5.0;
pub const PASSAGES_WELL_APART: f64 = 22.0;
pub const PASSAGE_TWIN_REACH: f64 = 3.6;

/// How far borders bend. Less in narrow cells, and when attempts keep failing.
pub fn border_bend(cell_width: f64, attempt: u32) -> f64 {
    0.125 * (cell_width - 12.0).max(4.0) / (1.0 + 0.1 * f64::from(attempt))
}

/// How deep the bays reach that hide the disc, as far as the players have room to spare.
pub fn bay_depth(frame: &Frame) -> f64 {
    let share_width = (frame.area() / frame.symmetry.order() as f64).sqrt();
    (0.33 * (share_width - 33.0)).clamp(2.0, 0.15 * frame.half_width())
}

// Terrain

pub const REPEATED_TERRAIN_APPEAL: f64 = 0.15;

pub fn terrain_appeal(terrain: Terrain) -> f64 {
    match terrain {
        Terrain::Subterranean => 0.25,
        Terrain::Lava => 0.7,
        _ => 1.0,
    }
}

// Towns, portals and roads

pub const TOWN_WELL_BACK: f64 = 16.0;
pub const TOWNS_WELL_APART: f64 = 40.0;
pub const PORTAL_WELL_APART: f64 = 22.0;
/// How far a twin's walks may differ from its lead's, in each round of looking for a place.
pub const LANDMARK_TOLERANCES: [f64; 5] = [1.0, 1.6, 2.4, 4.0, f64::INFINITY];
/// A longer walk than this may differ by proportionally more.
pub const LANDMARK_USUAL_WALK: f64 = 16.0;
/// Roads follow the valleys of a noise of this size.
pub const MEANDER_RADIUS: f64 = 10.0;
/// Two landmarks get a road of their own if the others make a longer detour than this.
pub const LONGEST_DETOUR: f64 = 1.35;

// Thickets

pub const CLUMP_RADIUS: f64 = 8.0;
pub const CLUMP_EDGE_RADIUS: f64 = 4.0;
pub const CLUMP_ROUGHNESS: f32 = 0.22;
pub const WALL_PULL: f32 = 0.85;
/// In thirds of a tile.
pub const WALL_PULL_REACH: f32 = 13.0;
/// In thirds of a tile from anything that is not free ground.
pub const MIDDLE_OF_A_PLAIN: u8 = 18;
pub const ROCK_WALL_PULL: f32 = 2.0;

/// The share of a cell that stays open before it is stocked. Small cells keep more.
pub fn open_share(tiles: f64, floor: u8) -> f64 {
    let roomy = if floor == 0 { 0.66 } else { 0.58 };
    (roomy + (700.0 - tiles).max(0.0) / 2500.0).min(0.9)
}

// Matching walks

pub const BALANCING_ROUNDS: usize = 6;
/// After these, only the walks to towns are evened out.
pub const BALANCING_ROUNDS_FOR_ALL_LANDMARKS: usize = 3;
/// How much of the tolerance the walks to a town, and to a passage or portal, may use.
pub const TOWN_SHARE_OF_TOLERANCE: f64 = 0.6;
pub const GATE_SHARE_OF_TOLERANCE: f64 = 0.45;
pub const LIKING_FOR_ONE_GAP: i32 = 60;
pub const ROUGH_WALK_TOLERANCE: f64 = 0.3;
pub const TWIN_REACH: i32 = 9;
pub const MEASURED_TWIN_REACH: i32 = 6;

pub fn walk_tolerance(level: Fairness) -> f64 {
    gap_limit(Measure::Walk, level).unwrap_or(f64::INFINITY)
}

/// In each round of looking for a place for a mine, bank or relic: how much of the tolerance it may use,
/// and up to what share of the greatest remoteness a player's walk to it counts.
pub fn matching_strictness(round: usize) -> (f64, f64) {
    ((0.7 + 0.05 * round as f64).min(0.98), (1.0 - 0.001 * (round * round) as f64).max(0.0))
}

// Stock

pub const OPENING_MINES: [&str; 2] = ["sawmill", "ore_pit"];
pub const RARE_MINES: [&str; 4] = ["alchemist_lab", "crystal_cavern", "sulfur_dune", "gem_pond"];
/// From the town to the front of its sawmill and ore pit.
pub const OPENING_MINE_WALK: RangeInclusive<MovePoints> = 450..=1750;
/// These unbalance a game between people, or do nothing alone.
pub const ONLY_WHEN_ASKED_FOR: [&str; 9] = [
    "astrologer_tower",
    "sanctuary",
    "memory_mentor",
    "cartographer",
    "obelisk",
    "sunken_temple",
    "hut_of_magi",
    "eye_of_magi",
    "hill_fort_filtered",
];

pub const MOST_RICHNESS: f64 = 10.0;
pub const TILES_SCOUTED: usize = 10;
pub const CROWDING_REACH: i32 = 7;
pub const DISLIKE_OF_CROWDS: f64 = 0.008;
/// Setting more of a piece than this into thickets gains nothing.
pub const WELL_NESTLED: f64 = 0.45;

pub const CHESTS_IN_THE_OPEN: f64 = 0.22;
pub const WORTH_THAT_ONLY_CHESTS_MAKE: f64 = 9000.0;
pub const MOST_CHESTS_IN_A_HOARD: f64 = 0.8;
pub const WORTH_ANOTHER_HEAP: f64 = 400.0;
/// The least and the greatest factor on a hoard's usual worth.
pub const HOARD_SPREAD: (f64, f64) = (0.6, 1.8);
/// The richness and the mean worth of the hoards that make up for finds without room.
pub const MODEST_HOARDS: (f64, f64) = (3.0, 3600.0);
/// A hoard may get an artifact if this share of its worth is left.
pub const NEARLY_AFFORDABLE: f64 = 0.75;
/// Against the mean find.
pub const DEAREST_BUILDING: f64 = 2.0;
/// The share by which one building of a twin may differ in worth from the lead's.
pub const LIKE_BUILDING: f64 = 0.5;
pub const ARTIFACT_CHANCE: f64 = 0.6;
pub const WORTH_A_GUARD: u32 = 2000;
pub const ALWAYS_GUARDED: u32 = 5000;
pub const GUARD_CHANCE: f64 = 0.65;
pub const APPEAL_OF_A_REPEAT: f64 = 0.02;
pub const REPEAT_CHANCE: f64 = 0.3;
/// The share by which a twin's buildings may be worth more or less than the lead's.
pub const MOST_DRIFT: f64 = 0.04;

/// The factors on the number of finds and on their worth.
pub fn abundance(level: Resources) -> (f64, f64) {
    match level {
        Resources::Poor => (0.6, 0.85),
        Resources::Rich => (1.35, 1.12),
        Resources::FilthyRich => (1.8, 1.3),
        _ => (1.0, 1.0),
    }
}

/// Richer finds take more room.
pub fn open_tiles_per_find(richness: f64) -> f64 {
    27.0 + 3.2 * richness
}

pub fn mean_find_worth(richness: f64) -> f64 {
    1400.0 + 750.0 * richness
}

/// What a hoard is worth, against the mean find.
pub fn hoard_factor(richness: f64) -> f64 {
    1.2 + 0.25 * richness
}

pub fn dearest_bank(richness: f64) -> f64 {
    if richness >= 4.5 { f64::INFINITY } else { 700.0 + 600.0 * richness }
}

#[derive(Clone, Copy)]
pub enum Sort {
    Heaps,
    Hoard,
    /// A hoard that is sure to hold an artifact of the class.
    Trove(ArtifactClass),
    Building(Category),
}

const RICHER_THAN_A_START: f64 = 1.75;

/// What no share should lack by bad luck, each with the least richness of a zone that may get it.
pub fn staples(richest: f64) -> [(Sort, f64); 9] {
    [
        (Sort::Trove(ArtifactClass::Relic), richest.max(RICHER_THAN_A_START)),
        (Sort::Trove(ArtifactClass::Major), RICHER_THAN_A_START),
        (Sort::Building(Category::StatBooster), 0.0),
        (Sort::Building(Category::Bank), 0.0),
        (Sort::Building(Category::Shop), 0.0),
        (Sort::Building(Category::Shrine), 0.0),
        (Sort::Building(Category::MoraleLuck), 0.0),
        (Sort::Building(Category::Movement), 0.0),
        (Sort::Trove(ArtifactClass::Minor), 0.0),
    ]
}

/// Of a zone's finds.
pub const MOST_SHARE_OF_STAPLES: f64 = 0.5;
/// Of a zone's budget.
pub const MOST_SHARE_OF_A_TROVE: f64 = 0.75;

/// How often each sort of find is drawn, between a start's richness and a prize's.
pub fn find_weights(richness: f64) -> impl Iterator<Item = (Sort, f64)> {
    let weights = [
        (Sort::Heaps, 30.0, 14.0),
        (Sort::Hoard, 16.0, 32.0),
        (Sort::Building(Category::StatBooster), 11.0, 14.0),
        (Sort::Building(Category::Skill), 2.5, 1.0),
        (Sort::Building(Category::Shrine), 5.0, 4.0),
        (Sort::Building(Category::MoraleLuck), 8.0, 6.0),
        (Sort::Building(Category::Movement), 2.5, 2.5),
        (Sort::Building(Category::ResourceGenerator), 6.0, 2.0),
        (Sort::Building(Category::Bank), 4.0, 9.0),
        (Sort::Building(Category::Shop), 2.5, 4.0),
        (Sort::Building(Category::Scouting), 2.5, 1.5),
        (Sort::Building(Category::Other), 3.0, 1.5),
        (Sort::Building(Category::Dwelling), 1.0, 2.0),
        (Sort::Building(Category::Mine), 0.0, 2.0),
    ];
    let rich = ((richness - 1.0) / 4.0).clamp(0.0, 1.0);
    weights
        .into_iter()
        .map(move |(sort, at_a_start, at_a_prize)| (sort, at_a_start + rich * (at_a_prize - at_a_start)))
}

/// The heap of what a mine yields.
pub fn pile_of(mine: &str) -> Option<&'static str> {
    let piles =
        ["wood_pile", "ore_pile", "mercury_pile", "crystal_pile", "sulfur_pile", "gems_pile", "gold_pile"];
    let mines = OPENING_MINES.iter().chain(&RARE_MINES).chain(&["gold_mine"]);
    mines.zip(piles).find(|&(&id, _)| id == mine).map(|(_, pile)| pile)
}

/// The least and the most that a heap holds where the map names it, round the catalogue's worth.
pub fn heap_amounts(id: &str) -> Option<(u32, u32)> {
    match id {
        "campfire" => None,
        "chest" => Some((1, 3)),
        "gold_pile" => Some((5, 10)),
        "wood_pile" | "ore_pile" => Some((4, 7)),
        _ => Some((2, 4)),
    }
}

// Guards

pub const LEAST_GUARDED_WORTH: f64 = 2200.0;
pub const WORTH_PER_LINK_GUARD: f64 = 1400.0;
pub const MOST_LINK_GUARD: f64 = 40.0;
pub const WORTH_OF_A_TOWN: f64 = 9000.0;
pub const WEIGHT_OF_REMOTENESS: f64 = 1.3;
/// On a map without a great prize, ranks are not stretched further than this.
pub const LEAST_TOP_RANK: f64 = 2.6;
/// Any frozen army of this Power can be forced in time.
pub const MOST_POWER_TO_FORCE: f64 = 170_000.0;
pub const GARRISON_STACKS: usize = 3;
/// Factors on the level's usual counts, with their weights. They balance, so the median stays.
pub const COUNT_FACTORS: [(f64, f64); 3] = [(0.42, 1.0), (1.0, 5.0), (2.4, 1.0)];
pub const MIXED_ARMY_CHANCE: f64 = 0.15;
pub const APPEAL_OF_NATIVES: f64 = 3.0;
pub const APPEAL_OF_KIN: f64 = 20.0;
pub const MOODS: [(Mood, f64); 4] =
    [(Mood::Friendly, 1.0), (Mood::Aggressive, 5.0), (Mood::Hostile, 3.0), (Mood::Wild, 1.0)];

/// The Power of a level's weakest and strongest guards. The steeper, the longer it stays low between them.
pub struct GuardLevel {
    pub floor: f64,
    pub top: f64,
    pub steepness: f64,
}

pub fn guard_level(level: Monsters) -> GuardLevel {
    let (floor, top, steepness) = match level {
        Monsters::Weak => (650.0, 36e3, 1.0),
        Monsters::Strong => (2600.0, 160e3, 1.0),
        Monsters::VeryStrong => (5000.0, 340e3, 1.0),
        Monsters::Hairy => (10e3, 1.3e6, 1.3),
        Monsters::ExtraHairy => (12e3, 6e6, 1.6),
        Monsters::Omfg => (14e3, 7e9, 3.2),
        _ => (1300.0, 80e3, 1.0),
    };
    GuardLevel { floor, top, steepness }
}

// Scenery

/// The size of the stretches that are mountains or forest.
pub const RANGE_RADIUS: f64 = 17.0;
/// The weight of trees among rocks, and of rocks among trees.
pub const STRAY_SCENERY: f64 = 0.06;
pub const BUSH_APPEAL: f64 = 0.45;
pub const ANIMATED_APPEAL: f64 = 0.4;
/// From this deep in a closed mass, in thirds of a tile, there are clearings where the noise is below the level.
pub const GLADE_DEPTH: u8 = 13;
pub const GLADE_LEVEL: f32 = -0.6;
pub const GAP_FILLING: f64 = 0.35;
pub const DECORATION_PER_TILE: f64 = 0.025;
pub const DECORATION_ON_BARE_GROUND: f64 = 0.15;

/// How many objects a map may have before a floor stops adding those that it can do without.
pub fn scenery_budget(size: Size, floor: u8) -> usize {
    if floor == 0 { size.object_budget() - 8 } else { size.object_budget() / 3 }
}

// Lakes, relief, textures and lamps

pub const SWIRL_RADIUS: f64 = 22.0;
/// From this deep in a closed mass, in thirds of a tile, terrain is carried this many tiles for each further third.
pub const SWIRL_DEPTH: u8 = 6;
pub const SWIRL: f32 = 0.6;
pub const LAKE_RADIUS: f64 = 15.0;
pub const LAKE_LEVEL: f32 = 0.6;
pub const SHORE_RADIUS: f64 = 6.0;
pub const SHORE_ROUGHNESS: f32 = 0.45;
pub const LAKE_DEPTH: f32 = 0.9;
pub const GROUND_HEIGHT: f32 = 5.0;
pub const HILL_RADIUS: f64 = 19.0;
pub const HILL_HEIGHT: f32 = 0.95;
/// For each tile from the foot.
pub const MOUNTAIN_RISE: f32 = 0.7;
pub const FOREST_RISE: f32 = 0.15;
pub const PATCH_RADIUS: f64 = 13.0;
pub const SMALL_PATCH_RADIUS: f64 = 5.0;
pub const VARIATION_STEEPNESS: f32 = 0.8;
pub const STRONGEST_VARIATION: f32 = 0.85;
pub const LAMP_SPACING: f64 = 6.0;
pub const MOST_LAMPS: usize = 540;
pub const LAMP_HEIGHT: f32 = 6.0;
pub const LAMP_RADIUS: f32 = 18.0;
pub const LAMP_COLOURS: [[f32; 3]; 4] =
    [[0.22, 0.61, 0.91], [0.85, 0.55, 0.25], [0.3, 0.8, 0.5], [0.62, 0.38, 0.88]];
