//! Shares copied for a game: the library, teams, caves and room.

use h5rmg_mechanics::settings::Size;
use h5rmg_output::wording::Worded;
use h5rmg_templates::plan::{LinkKind, ZoneId};
use h5rmg_templates::{PlanError, built_in, library, random};

use crate::support::{game, load, plan, refusal, team_game, ways};

/// Every way to part so many players into teams, in seat order.
fn splits(players: usize) -> Vec<Vec<usize>> {
    let with_last = |last| splits(players - last).into_iter().map(move |rest| [rest, vec![last]].concat());
    if players == 0 { vec![Vec::new()] } else { (1..=players).flat_map(with_last).collect() }
}

#[test]
fn every_built_in_template_works_for_its_players_from_its_smallest_size() {
    assert!(library().len() >= 10);
    for template in library() {
        assert!(!template.description().is_empty());
        assert_eq!(built_in(&template.name().to_uppercase()).unwrap().to_toml(), template.to_toml());
        for players in template.player_counts() {
            let smallest = template.smallest_size(&game(players, Size::Tiny)).unwrap();
            plan(&template, &game(players, smallest));
        }
    }
}

#[test]
fn allies_are_nearer_than_enemies_in_every_split() {
    let mut templates =
        ["ring", "star", "team-cross", "team-ring"].map(|name| built_in(name).unwrap()).to_vec();
    for players in 3..=8 {
        templates.push(random(&game(players, Size::Medium), players as u64));
        for teams in splits(players).into_iter().filter(|teams| (2..players).contains(&teams.len())) {
            for template in templates.iter().filter(|template| template.player_counts().contains(&players)) {
                let plan = plan(template, &team_game(&teams, Size::Impossible));
                assert!(plan.links.iter().any(|link| link.allied));
            }
        }
    }
}

#[test]
fn a_pair_of_allies_shares_its_team_zone() {
    let plan = plan(&built_in("team-cross").unwrap(), &team_game(&[2, 2], Size::Medium));
    let camp = plan.zones.iter().find(|orbit| orbit.name == "camp").unwrap();
    assert!(plan.symmetry.reflects);
    assert_eq!(camp.zones, [4, 4, 5, 5].map(ZoneId));
    assert_eq!(camp.owners, [None; 4]);
}

#[test]
fn a_borderland_follows_nobody_and_a_yard_its_player() {
    let owners = |name| plan(&built_in(name).unwrap(), &game(2, Size::Small)).zones.remove(1).owners;
    assert_eq!(owners("ring"), [None, None]);
    assert_eq!(owners("backyard"), [Some(0), Some(1)]);
}

#[test]
fn the_underground_is_added_only_where_there_is_none() {
    let mut settings = game(3, Size::Large);
    settings.underground = true;
    let caves = |name| {
        let plan = plan(&built_in(name).unwrap(), &settings);
        assert!(plan.links.iter().any(|link| link.kind == LinkKind::Portal));
        plan.zones.into_iter().filter(|orbit| orbit.floor == 1).map(|orbit| orbit.name).collect::<Vec<_>>()
    };
    assert_eq!(caves("ring"), ["abyss", "cave", "gallery", "grotto"]);
    assert_eq!(caves("underworld"), ["cave", "deep"]);
}

#[test]
fn a_guard_that_could_be_walked_round_is_left_out() {
    let template = load(
        r#"link = [
            { from = "start", to = "yard", kind = "open" },
            { from = "start", to = "yard", guard = 5 },
            { from = "yard", to = "next yard", guard = 9 },
        ]
        zone = { start = {}, yard = {} }"#,
    );
    let plan = plan(&template.unwrap(), &game(3, Size::Medium));
    assert!(ways(&plan).iter().all(|&(_, guard)| guard != 5.0));
    assert!(plan.notes[0].worded().contains("walk round"));
}

#[test]
fn a_cramped_zone_grows_to_hold_its_towns() {
    let template = load(
        r#"link = [{ from = "start", to = "city" }, { from = "start", to = "next start" }]
        zone = { start = {}, city = { size = 0.1, towns = 2, mines = [] } }"#,
    );
    let plan = plan(&template.unwrap(), &game(2, Size::Small));
    let city_tiles = 94.0 * 94.0 / 2.0 * plan.zones[1].size / (plan.zones[0].size + plan.zones[1].size);
    assert!(city_tiles > 1000.0, "{city_tiles}");
    assert!(plan.notes[0].worded().contains("enlarged zone `city`"));
}

#[test]
fn an_eased_zone_gets_twice_what_it_needs_and_one_note() {
    let template = load(
        r#"link = [{ from = "start", to = "city" }, { from = "start", to = "next start" }]
        zone = { start = {}, city = { size = 0.1, towns = 2, mines = [] } }"#,
    );
    let mut plan = plan(&template.unwrap(), &game(2, Size::Small));
    // Every later attempt eases it again.
    for _ in 0..3 {
        plan.ease_cramped_zones(Size::Small);
        let tiles = 94.0 * 94.0 / 2.0 * plan.zones[1].size / (plan.zones[0].size + plan.zones[1].size);
        assert_eq!((tiles.round(), plan.notes.len()), (2.0 * (620.0 + 450.0), 1));
    }
}

#[test]
fn refusals_name_what_works() {
    let too_small = refusal(&built_in("web").unwrap(), &game(2, Size::Tiny));
    assert!(matches!(too_small, PlanError::TooSmall { smallest: Some(Size::Small), .. }), "{too_small:?}");
    let crowd = refusal(&built_in("team-ring").unwrap(), &game(3, Size::Large));
    assert_eq!(crowd.worded(), "template `team-ring` is not for 3 players; it works for 4, 6 or 8 players");
    let settings = game(5, Size::Small);
    assert!(
        refusal(&random(&settings, 1), &settings).worded().ends_with("the smallest size that works is 136")
    );
}
