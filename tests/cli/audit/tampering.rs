//! A fair archive is made unfair, and `check` fails it at the levels that forbid the change.

use std::sync::LazyLock;

use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Entry};
use h5rmg_mechanics::map::{Body, Follows, Mood};

use super::specimen::{Specimen, distance, says};
use super::surgery::href;

/// Its sides are not exact copies, since the grid does not turn by thirds.
static FAIR: LazyLock<Specimen> =
    LazyLock::new(|| Specimen::new("--players 3 --size 176 --template frontier --fairness expert --seed 1"));

/// The player whose lot is changed.
const SEAT: usize = 1;

const FAIR_LEVELS: [&str; 3] = ["--fairness basic", "--fairness advanced", "--fairness expert"];

fn artifacts(specimen: &Specimen, class: ArtifactClass) -> Vec<usize> {
    let is_of_class =
        |&index: &usize| matches!(specimen.entry(index), Entry::Artifact(row) if row.class == class);
    specimen.all(Category::Artifact).into_iter().filter(is_of_class).collect()
}

#[test]
fn a_doubled_border_guard() {
    let mut fair = FAIR.clone();
    let guard = fair.border_guard(SEAT);
    let monster = fair.monster(guard);
    monster.count = monster.count.map(|count| 2 * count);
    monster.others.iter_mut().for_each(|stack| stack.count *= 2);
    for level in FAIR_LEVELS {
        // It stands between two players, and either may be the nearer.
        let names_the_player = |fault: &_| says(fault, &format!("player {}", SEAT + 1));
        fair.check(level).finds_at("twin-guards", fair.door(guard)).finds("twin-guards", names_the_player);
    }
}

#[test]
fn one_more_creature_in_a_border_guard() {
    let mut fair = FAIR.clone();
    let guard = fair.border_guard(SEAT);
    *fair.monster(guard).count.as_mut().unwrap() += 1;
    fair.check("--fairness basic").passes();
    fair.check("--fairness advanced").finds_at("twin-guards", fair.door(guard)).finds("gate", |_| true);
}

#[test]
fn another_mood_or_growth() {
    let (mut moody, mut frozen) = (FAIR.clone(), FAIR.clone());
    let guard = FAIR.border_guard(SEAT);
    let monster = moody.monster(guard);
    monster.mood = if monster.mood == Mood::Wild { Mood::Hostile } else { Mood::Wild };
    frozen.monster(guard).frozen ^= true;
    for changed in [moody, frozen] {
        changed.check("--fairness basic").finds_at("twin-guards", FAIR.door(guard));
    }
}

#[test]
fn a_removed_mine() {
    let mut fair = FAIR.clone();
    fair.remove(fair.nearest(SEAT, "Sawmill"));
    for level in FAIR_LEVELS {
        fair.check(level).blames("twin-objects", SEAT).blames("walk", SEAT);
    }
    fair.check("--fairness expert").blames("value", SEAT);
}

#[test]
fn a_relic_swapped_for_a_minor_artifact() {
    let mut fair = FAIR.clone();
    let relic = artifacts(&fair, ArtifactClass::Relic)[0];
    fair.map.objects[relic].href = href("SWORD_OF_RUINS");
    fair.check("--fairness none").passes();
    for level in FAIR_LEVELS {
        fair.check(level).finds("twin-objects", |fault| says(fault, "relic") && says(fault, "player"));
    }
    fair.check("--fairness expert").finds_at("twin-objects", fair.door(relic));
}

/// No count changes, and no guard Power on the way to anything.
#[test]
fn two_objects_swapped_inside_the_zone_that_all_share() {
    let mut fair = Specimen::new("--template cross --size 176 --fairness expert --seed 1");
    let centre = fair.verdict.graph.zones.iter().position(|zone| zone.nearest.is_none()).unwrap();
    let in_centre = |category| -> Vec<usize> {
        let is_free = |&index: &usize| {
            fair.overlay.zone[(fair.door(index).x as usize, fair.door(index).y as usize)]
                == Some(centre as u32)
        };
        fair.all(category).into_iter().filter(is_free).collect()
    };
    let from = |seat: usize, index: usize| distance(fair.door(index), fair.door(fair.border_guard(seat)));
    let chest = in_centre(Category::Chest).into_iter().min_by_key(|&index| from(0, index)).unwrap();
    let heap = in_centre(Category::Resource).into_iter().min_by_key(|&index| from(1, index)).unwrap();
    let (chest_tile, heap_tile) = (fair.door(chest), fair.door(heap));
    (fair.map.objects[chest].tile, fair.map.objects[heap].tile) = (heap_tile, chest_tile);
    fair.check("--fairness advanced").passes();
    let names_a_walk = |fault: &_| says(fault, "movement points") || says(fault, "shortest way");
    fair.check("").finds("twin-objects", names_a_walk);
}

#[test]
fn a_mine_moved_far_off() {
    let mut fair = FAIR.clone();
    let sawmill = fair.nearest(SEAT, "Sawmill");
    let clearings = fair.clearings(fair.home(SEAT), 2);
    let far = clearings
        .into_iter()
        .max_by_key(|tile| fair.overlay.walk[(tile.x as usize, tile.y as usize)])
        .unwrap();
    fair.remove(sawmill);
    fair.put("sawmill", far, Body::Mine { owner: None, army: Vec::new() });
    for level in FAIR_LEVELS {
        fair.check(level).blames("opening", SEAT);
    }
    fair.check("--fairness expert").blames("walk", SEAT);
}

#[test]
fn an_opened_wall() {
    let mut fair = FAIR.clone();
    let (wall, _) = fair.wall_of_start(SEAT);
    fair.dig(&wall);
    fair.check("--fairness none").finds_near("manifest", &wall).blames("manifest", SEAT);
    fair.check("--fairness basic").finds("shape", |_| true);
}

#[test]
fn a_town_that_follows_another_player() {
    let mut fair = Specimen::new("--template epic --players 3 --size 176 --seed 1");
    let mut towns = fair.map.objects.iter_mut().filter_map(|object| match &mut object.body {
        Body::Town(town) if town.follows == Follows::Player(SEAT) => Some(town),
        _ => None,
    });
    towns.next().unwrap().follows = Follows::Player(0);
    fair.check("--fairness none").passes();
    fair.check("--fairness basic").blames("twin-factions", SEAT);
}

#[test]
fn a_teammate_with_a_poorer_start() {
    let mut teams = Specimen::new("--teams 2v2 --fairness expert --seed 1");
    // One player of each team loses the same thing, so the teams stay equal.
    for seat in [0, 2] {
        teams.remove(teams.nearest(seat, "Sawmill"));
    }
    teams
        .check("--fairness basic")
        .finds("twin-objects", |fault| says(fault, "Sawmill") && (fault["seat"] == 0 || fault["seat"] == 2));
}

#[test]
fn a_forged_manifest() {
    let mut swapped = FAIR.clone();
    let claims = &mut swapped.map.manifest.as_mut().unwrap().zones;
    let ours = claims.iter().position(|claim| FAIR.zone_of(claim.tile) == FAIR.home(SEAT)).unwrap();
    let other = claims.iter().position(|claim| claim.orbit != claims[ours].orbit).unwrap();
    (claims[ours].tile, claims[other].tile) = (claims[other].tile, claims[ours].tile);
    swapped
        .check("--fairness none")
        .finds("manifest", |fault| says(fault, "player") && !fault["tile"].is_null());

    let mut boastful = Specimen::new("--fairness basic --seed 1");
    boastful.map.manifest.as_mut().unwrap().settings.fairness = "expert".parse().unwrap();
    boastful.check("").finds("stock", |fault| says(fault, "player"));
}

#[test]
fn each_level_fails_the_next_with_or_without_its_manifest() {
    let levels =
        [("none", "basic", "walk"), ("basic", "advanced", "twin-guards"), ("advanced", "expert", "stock")];
    for (players, (level, next, kind)) in
        [2, 3, 4].into_iter().flat_map(|players| levels.map(|it| (players, it)))
    {
        let mut specimen = Specimen::new(&format!("--players {players} --fairness {level} --seed 2"));
        specimen.check(&format!("--fairness {next}")).finds(kind, |_| true);
        specimen.map.manifest = None;
        assert_eq!(specimen.check("").verdict["level"], level, "{players} players");
    }
    let mut fair = FAIR.clone();
    fair.map.manifest = None;
    assert_eq!(fair.check("").verdict["level"], "expert");
}

#[test]
fn a_mirror_has_no_gap_and_no_artifact_of_its_own() {
    for order in ["--players 2", "--players 4", "--teams 2v2", "--players 4 --underground"] {
        let mut mirror = Specimen::new(&format!("{order} --mirror --seed 1"));
        assert!(mirror.verdict.gaps.iter().all(|gap| gap.gap == 0.0));
        let minor = artifacts(&mirror, ArtifactClass::Minor)[0];
        let is_sword = mirror.map.objects[minor].href == href("SWORD_OF_RUINS");
        mirror.map.objects[minor].href = href(if is_sword { "TITANS_TRIDENT" } else { "SWORD_OF_RUINS" });
        mirror.check("").finds_at("mirror", mirror.door(minor));
    }
}
