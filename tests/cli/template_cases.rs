//! What a template says is in the finished map.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::map::{Body, Map};
use h5rmg_output::archive;

use crate::support::Sandbox;
use crate::template::native;

/// The map of a template's file, and the notes on it.
fn made(file: &str, arguments: &str) -> (Map, String) {
    let sandbox = Sandbox::new();
    sandbox.write("case.txt", file);
    let run = sandbox.run(&format!("generate --template case.txt {arguments} -o map.h5m")).succeeds();
    (archive::read(&sandbox.read("map.h5m")).unwrap(), run.stderr)
}

/// The ids of the map's objects of a category, sorted.
fn ids(map: &Map, category: Category) -> Vec<&'static str> {
    let kinds = map.objects.iter().filter_map(|object| {
        if let Entry::Object(kind) = Catalogue::stock().entry(&object.href)? { Some(kind) } else { None }
    });
    let mut ids: Vec<&str> = kinds.filter(|kind| kind.category == category).map(|kind| &*kind.id).collect();
    ids.sort_unstable();
    ids
}

/// The Power of the cheapest way between the players of a duel, by `check`.
fn toll_to_the_enemy(guard: &str, arguments: &str) -> (f64, String) {
    let sandbox = Sandbox::new();
    sandbox.write("wall.toml", format!("[zone.start]\n[[link]]\nfrom = 'start'\nto = 'next start'\n{guard}"));
    let run = sandbox
        .run(&format!("generate --template wall.toml --size 72 {arguments} -o map.h5m --json"))
        .succeeds();
    let edges = run.json()["verdict"]["graph"]["links"].clone();
    (edges[0]["power"].as_f64().unwrap_or_else(|| panic!("{edges}")), run.stderr)
}

#[test]
fn a_stated_exit_has_1800_power_a_point_and_scales_with_the_level() {
    for (guard, level, power) in [(9, "normal", 16_200.0), (50, "normal", 90_000.0), (20, "strong", 72_000.0)]
    {
        for seed in 1..=3 {
            let (toll, notes) =
                toll_to_the_enemy(&format!("guard = {guard}"), &format!("--monsters {level} --seed {seed}"));
            assert!(
                (toll / power - 1.0).abs() <= 0.05 && !notes.contains("lowered"),
                "{guard}: {toll} {notes}"
            );
        }
    }
}

#[test]
fn only_an_exit_that_is_not_stated_is_lowered_without_a_note() {
    for guard in ["", "guard = 100\ngentle = true"] {
        let (toll, notes) = toll_to_the_enemy(guard, "--monsters very-strong --seed 1");
        assert!(toll <= 15_000.0 && !notes.contains("lowered"), "{toll} {notes}");
    }
    let (toll, notes) = toll_to_the_enemy("guard = 100", "--monsters very-strong --seed 1");
    assert!(notes.contains(&format!("lowered from 720000 to {toll} Power")), "{toll} {notes}");
}

#[test]
fn a_zone_between_players_keeps_every_kind_of_mine() {
    let file = "whole_map = true
        link = [{ from = 'a', to = 'moor' }, { from = 'b', to = 'moor' }]
        zone = { a = { start = true }, b = { start = true }, moor = { mines = ['gems', 'sulfur', 'mercury', 'crystal'] } }";
    let rare = |map: &Map| {
        Vec::from_iter(ids(map, Category::Mine).into_iter().filter(|id| !["sawmill", "ore_pit"].contains(id)))
    };
    let kinds = ["alchemist_lab", "crystal_cavern", "gem_pond", "sulfur_dune"];
    let (map, notes) = made(file, "--seed 2");
    assert_eq!(rare(&map), kinds, "{notes}");

    let (map, notes) = made(file, "--seed 2 --fairness expert");
    assert_eq!(rare(&map), kinds.map(|id| [id; 2]).concat());
    assert!(notes.contains("became [2 x alchemist_lab, 2 x crystal_cavern"), "{notes}");
}

#[test]
fn the_chances_of_irmgs_mines_are_averaged() {
    let zone = |number| {
        format!(
            r#"<Zone{number}><IsStartingZone>True</IsStartingZone>
                <Mines Sawmill="1" Ore_Pit="1" Gem_Pond="2" Sulfur_Dune="1" Crystal_Cavern="1" Alchemist_Lab="1" />
                <MinesData Gem_PondChance="0.6" Sulfur_DuneChance="0.6" Crystal_CavernChance="0.6" Alchemist_LabChance="0.6" />
            </Zone{number}>"#
        )
    };
    let link = r#"<Connection1 Zone="1" Connects_To="2"><Guards Value="20000" /></Connection1>"#;
    let file = format!("<IRMG><Zones>{}{}</Zones><Connections>{link}</Connections></IRMG>", zone(1), zone(2));
    let (map, notes) = made(&file, "--seed 1");
    assert_eq!(ids(&map, Category::Mine).len(), 2 * (2 + 3), "five tries at 0.6 are three mines");
    assert!(notes.contains("the chances of mines in `1` and `2`"), "{notes}");
}

#[test]
fn a_rich_zone_gets_no_mine_or_prison_unasked() {
    let file = "link = [{ from = 'start', to = 'vault' }, { from = 'vault', to = 'next vault' }]
        zone = { start = {}, vault = { size = 3, richness = 15, mines = 'gems' } }";
    for seed in 1..=2 {
        let (map, _) = made(file, &format!("--size 136 --resources filthy-rich --seed {seed}"));
        assert_eq!(ids(&map, Category::Mine), ["gem_pond", "ore_pit", "sawmill"].map(|id| [id; 2]).concat());
        assert!(!map.objects.iter().any(|object| matches!(object.body, Body::Prison { .. })));
    }
}

#[test]
fn a_rare_mine_that_the_bans_leave_no_kind_for_gets_a_note() {
    let file = "link = [{ from = 'start', to = 'next start' }]
        zone.start = { mines = 'rare', forbidden = ['gem pond', 'crystal cavern', 'sulfur dune'] }";
    let (map, notes) = made(file, "--size 72 --ban alchemist_lab --seed 1");
    assert!(ids(&map, Category::Mine).len() == 4 && notes.contains("`alchemist_lab` is left out"), "{notes}");
}

#[test]
fn a_zones_counts_and_its_town_are_as_stated() {
    let file = "link = [{ from = 'start', to = 'keep' }, { from = 'keep', to = 'next keep' }]
        [zone.start]
        chests = 2
        banks = 0
        artifacts = []
        [zone.keep]
        towns = 1
        chests = 5
        banks = 3
        artifacts = ['major', 'relic']
        faction = 'inferno'
        buildings = 'castle'
        garrison = 0";
    let (map, notes) = made(file, "--seed 1");
    let artifacts =
        map.objects.iter().filter(|object| matches!(object.body, Body::Artifact { spell: None, .. }));
    let counts = [ids(&map, Category::Chest).len(), ids(&map, Category::Bank).len(), artifacts.count()];
    assert_eq!(counts, [14, 6, 4], "{notes}");
    assert_eq!(ids(&map, Category::Town).iter().filter(|id| id.contains("inferno")).count(), 2);
    for object in &map.objects {
        if let Body::Town(town) = &object.body {
            let has_castle = town.buildings.iter().any(|it| it.kind == "TB_FORT" && it.level == 3);
            assert!(has_castle == town.owner.is_none() && town.garrison.is_empty(), "{town:?}");
        }
    }
}

/// A start with so many yards of its own.
fn yards(count: usize) -> String {
    let yard = |n| format!("[zone.yard{n}]\nmines = []\n[[link]]\nfrom = 'start'\nto = 'yard{n}'\n");
    format!(
        "[zone.start]\n[[link]]\nfrom = 'start'\nto = 'next start'\n{}",
        String::from_iter((0..count).map(yard))
    )
}

#[test]
fn check_and_generate_agree_on_a_start_with_many_yards() {
    let sandbox = Sandbox::new();
    sandbox.write("yards.toml", yards(12));
    sandbox.run("template check yards.toml --players 2").succeeds();
    sandbox.generate("map.h5m", "--template yards.toml --players 2 --seed 1");
    // The yards alone would fit, but not the portals to them.
    sandbox.run("template check yards.toml --size 96").exits(1).prints("too much for size 96");
    sandbox.run("generate --template yards.toml --size 96").is_refused("too much for size 96");
}

#[test]
fn more_players_than_max_players_are_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    let four_starts = native(&[(1, 5, 9), (2, 5, 9), (3, 5, 9), (4, 5, 9)])
        .replacen(">false<", ">true<", 2)
        .replace("</RMGTemplate>", "<MaxPlayers>3</MaxPlayers></RMGTemplate>");
    sandbox.write("star.xdb", four_starts);
    const CAUSE: &str = "it has 4 starts, but its MaxPlayers is 3";
    sandbox.run("generate --template star.xdb --players 4").is_refused(CAUSE);
    sandbox.run("template check star.xdb --players 4").exits(1).prints(CAUSE);
}
