//! A finished map's XML is edited to favour one player, and `check` names the player and the cause.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Category;
use h5rmg_output::archive;

use super::specimen::{Report, Specimen, distance, says};
use super::unpacked::Unpacked;
use crate::support::Sandbox;

/// Returns the report on the archive after the edit, which passed before it.
fn rigged(level: &str, rig: impl FnOnce(&Specimen, &mut Unpacked)) -> Report {
    let fair = Specimen::new(&format!("--fairness {level} --seed 1"));
    let mut archive = Unpacked::of(&archive::write(&fair.map, Catalogue::stock()).unwrap());
    let sandbox = Sandbox::new();
    sandbox.write("map.h5m", archive.packed());
    sandbox.run("check map.h5m").succeeds();
    rig(&fair, &mut archive);
    sandbox.write("map.h5m", archive.packed());
    let run = sandbox.run("check map.h5m --json");
    Report { verdict: run.json()[0]["verdict"].take(), run }
}

fn nearest_to_red(fair: &Specimen, category: Category) -> usize {
    fair.all(category).into_iter().min_by_key(|&index| distance(fair.door(index), fair.start(0))).unwrap()
}

#[track_caller]
fn assert_blames_red(report: &Report, cause: &str) {
    report.finds("head-start", |fault| {
        fault["seat"] == 0 && says(fault, "player 1 (red)") && says(fault, cause)
    });
}

#[test]
fn every_mine_is_reds() {
    let report = rigged("expert", |fair, archive| {
        fair.all(Category::Mine)
            .into_iter()
            .for_each(|mine| archive.object(mine).set("PlayerID", "PLAYER_1"));
    });
    assert_blames_red(&report, "starts with the Sawmill");
}

#[test]
fn a_guard_gives_a_fortune() {
    for level in ["basic", "expert"] {
        let report = rigged(level, |fair, archive| {
            archive.object(nearest_to_red(fair, Category::Monster)).set("Resources/Gold", "200000");
        });
        assert_blames_red(&report, "gives a reward worth 200000 gold");
    }
}

#[test]
fn a_heap_holds_a_fortune() {
    let report = rigged("advanced", |fair, archive| {
        let heap = archive.object(nearest_to_red(fair, Category::Resource));
        heap.link("Shared", &Catalogue::stock().object("gold_pile").unwrap().href);
        heap.set("IsCustom", "true");
        heap.set("Amount", "1000");
    });
    assert_blames_red(&report, "has an amount worth 100000 gold");
    report.finds("value", |_| true);
}

#[test]
fn red_starts_with_a_capitol() {
    let report = rigged("advanced", |fair, archive| {
        archive.object(fair.map.players[0].main_town.unwrap()).set("buildings/0/InitialUpgrade", "BLD_UPG_4");
    });
    assert_blames_red(&report, "starts with the capitol");
}
