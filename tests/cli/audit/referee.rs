//! The audit beside the referee, a second implementation of the same measures, and on other people's maps.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, Sandbox, shared};

const AGREEMENT: f64 = 0.02;

fn referee(map: &Path, level: &str) -> Value {
    Run::of(
        Command::new("python3").arg(shared("tools/referee")).args(["--json", "--fairness", level]).arg(map),
    )
    .json()
}

#[track_caller]
fn assert_agree(ours: &Value, theirs: &Value, about: &str) {
    for (measure, theirs) in theirs["gaps"].as_object().unwrap() {
        let ours = ours["gaps"].as_array().unwrap().iter().find(|gap| gap["measure"] == **measure).unwrap();
        let (ours, theirs) = (ours["gap"].as_f64().unwrap(), theirs.as_f64().unwrap());
        assert!(
            (ours - theirs).abs() <= AGREEMENT,
            "{about}: {measure} is {ours}, and {theirs} by the referee"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_gaps_of_generated_maps_agree() {
    let orders = [
        ("none", "--players 2"),
        ("none", "--players 5 --size 136"),
        ("none", "--teams 2v2 --size 96"),
        ("none", "--teams 1v2 --size 96"),
        ("basic", "--players 3 --underground --size 96"),
        ("basic", "--teams 3v3 --size 136"),
        ("advanced", "--players 4 --template islands --terrains sand,snow,grass,lava"),
        ("advanced", "--teams 2v4 --size 136"),
        ("expert", "--players 7 --size 136"),
        ("expert", "--teams 2v2v2 --size 136"),
    ];
    let sandbox = Sandbox::new();
    for (seed, (level, order)) in (1..).zip(orders) {
        let file = format!("{seed}.h5m");
        sandbox.generate(&file, &format!("{order} --fairness {level} --seed {seed}"));
        let theirs = referee(&sandbox.path(&file), level);
        assert_eq!(theirs["ok"], true, "{order}: {theirs:#}");
        assert_agree(
            &sandbox.run(&format!("check {file} --json")).succeeds().json()[0]["verdict"],
            &theirs,
            order,
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_games_own_generator_gets_the_same_gaps_and_open_verdicts() {
    let map = shared("corpus/rmg-4p-96.h5m");
    let ours = &Sandbox::new().run(&format!("check '{}' --fairness basic --json", map.display())).json()[0]["verdict"];
    assert_agree(ours, &referee(&map, "none"), "the game's generator");
    assert!(ours["sound"].is_null() && ours["level"].is_null());
    assert!(!ours["unknown"].as_array().unwrap().is_empty() && !ours["open"].as_array().unwrap().is_empty());
    assert!(ours["doubts"].as_array().unwrap().iter().any(|doubt| doubt["kind"] == "walk"));
}
