//! Requests for which no retry helps unless the generator allows for them.

use h5rmg_audit::FaultKind;
use h5rmg_generator::{Note, Rejection, Setback};
use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::{Fairness, Monsters, Resources, Size, Terrain, Water};
use h5rmg_templates::PlanError;
use h5rmg_templates::plan::Change;

use crate::support::{make, make_from, settings, teams, template};

#[test]
fn a_one_way_portal_into_a_start_is_not_taken_for_its_way_out() {
    let template = template(
        r#"name = "trap"
        zone = { start = {}, march = { per = "map" } }
        link = [{ from = "start", to = "march", guard = 12 }, { from = "march", to = "start", kind = "one-way" }]"#,
    );
    assert_eq!(make_from(&template, &settings(2, Size::Small), 1).judgement.faults, []);
}

#[test]
fn an_abandoned_mine_within_free_reach_leaves_unequal_teams_the_same_tolls() {
    let mut settings = teams(&[1, 3]);
    settings.monsters = Monsters::Weak;
    for (with_the_mine, other) in [("start", "yard"), ("yard", "start")] {
        let template = template(&format!(
            r#"name = "shafts"
            zone = {{ {with_the_mine} = {{ mines = ["abandoned mine"] }}, {other} = {{}}, march = {{ per = "map" }} }}
            link = [{{ from = "start", to = "yard", kind = "open" }}, {{ from = "yard", to = "march" }}]"#
        ));
        let made = make_from(&template, &settings, 1);
        let mut faults = made.rejections.iter().filter_map(Rejection::judgement).flat_map(|it| &it.faults);
        assert!(faults.all(|fault| fault.kind != FaultKind::Toll), "{with_the_mine}");
    }
}

#[test]
fn a_mirror_of_different_terrains_needs_easy_ground_at_open_borders() {
    let with_yard = |keys: &str| {
        template(&format!(
            r#"name = "yards"
            zone = {{ start = {{}}, yard = {{ {keys} }}, march = {{ per = "map" }} }}
            link = [{{ from = "start", to = "yard", kind = "open" }}, {{ from = "start", to = "march" }}]"#
        ))
    };
    let mut settings = settings(2, Size::Medium);
    (settings.mirror, settings.fairness) = (true, Fairness::Expert);
    settings.terrains = vec![Terrain::Snow, Terrain::Dirt];
    for seed in 1..=3 {
        let made = make_from(&with_yard(""), &settings, seed);
        assert_eq!(made.rejections.iter().filter_map(Rejection::judgement).count(), 0, "seed {seed}");
    }
    let refusal = with_yard(r#"terrain = "lava""#).plans(&settings, Catalogue::stock()).unwrap_err();
    assert!(matches!(refusal, PlanError::UnmirroredBorder { zone } if zone == "yard"));
}

#[test]
fn a_map_that_is_nearly_all_home_has_the_monster_levels_median() {
    let template = template(
        r#"name = "homes"
        zone = { start = { size = 4 }, gate = { size = 0.3 } }
        link = [{ from = "start", to = "gate" }, { from = "gate", to = "next gate", guard = 2 }]"#,
    );
    let mut settings = settings(2, Size::Large);
    (settings.monsters, settings.resources) = (Monsters::Hairy, Resources::Poor);
    let made = make_from(&template, &settings, 2);
    let medians = made.rejections.iter().filter_map(Rejection::judgement).map(|it| it.census.median_stack);
    assert!(medians.filter(|&median| median < 150.0).count() > 1, "the case no longer needs stiffer guards");
    assert!(made.judgement.census.median_stack >= 150.0);
}

#[test]
#[ignore = "slow"]
fn two_full_floors_of_the_largest_size_come_within_the_object_budget() {
    let mut settings = teams(&[2, 2, 3]);
    (settings.size, settings.underground) = (Size::Impossible, true);
    (settings.fairness, settings.resources) = (Fairness::Expert, Resources::FilthyRich);
    let made = make(&settings, 16_814);
    let is_overrun = |it: &&Rejection| matches!(it, Rejection::Unbuilt(Setback::TooManyObjects));
    assert!(made.rejections.iter().filter(is_overrun).count() > 2, "the case no longer needs a clearing");
    assert!(made.map.objects.len() <= settings.size.object_budget());
    assert!(made.notes.contains(&Note::Thinned));
}

#[test]
fn portals_that_find_no_room_by_their_turned_places_stand_elsewhere() {
    let template = template(
        r#"name = "booths"
        zone.start = { mines = ["wood", "ore", "gems"], banks = 0 }
        zone.yard = { dwellings = [5, 7], banks = 1 }
        zone.booth = { size = 0.3, terrain = "lava" }
        zone.march = { dwellings = [7, 1], artifacts = ["minor"], size = 2.5, chests = 4 }
        zone.prize = { mines = ["ore"], required = ["prison"], size = 0.6, per = "map" }
        link = [
            { from = "start", to = "yard", kind = "open" },
            { from = "start", to = "booth", kind = "portal", guard = 8 },
            { from = "yard", to = "march", kind = "garrison" },
            { from = "march", to = "prize", kind = "portal", guard = 2 },
            { from = "booth", to = "march", kind = "one-way", guard = 4 },
        ]"#,
    );
    let mut settings = settings(8, Size::Large);
    (settings.fairness, settings.underground) = (Fairness::Basic, true);
    settings.resources = Resources::FilthyRich;
    let made = make_from(&template, &settings, 31);
    let lacks_room = |it: &&Rejection| matches!(it, Rejection::Unbuilt(Setback::NoRoomForPortal));
    assert!(made.rejections.len() >= 32, "the case no longer needs a second series");
    assert_eq!(made.rejections[32..].iter().filter(lacks_room).count(), 0);
}

#[test]
#[ignore = "slow"]
fn the_isles_give_way_where_seven_starts_are_too_cramped_to_be_evened_out() {
    let template = template(
        r#"name = "boroughs"
        zone.start = { mines = ["rare"], required = ["Sword of Might"], chests = 4 }
        zone.borough = { size = 0.6, towns = 2 }
        zone.moor = { mines = ["rare", "wood"], richness = 0.5 }
        zone.march = { dwellings = [3], monsters = 4 }
        link = [
            { from = "start", to = "borough", kind = "garrison" },
            { from = "start", to = "moor", guard = 4 },
            { from = "borough", to = "march", kind = "garrison", guard = 4 },
            { from = "march", to = "next march" },
            { from = "moor", to = "march", guard = 8 },
        ]"#,
    );
    let mut settings = settings(7, Size::Huge);
    (settings.fairness, settings.water) = (Fairness::Expert, Water::Coast);
    let made = make_from(&template, &settings, 1);
    assert!(made.notes.contains(&Note::Planned(Change::IslesLeftOut)), "{:?}", made.notes);
    assert_eq!(made.judgement.faults, []);
}
