//! The audit beside the referee, a second implementation of the same measures, and on other people's maps.

use std::path::Path;
use std::process::Command;

use h5rmg_audit::{Demands, audit};
use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::map::Body;
use h5rmg_output::{archive, wording};
use serde_json::Value;

use crate::support::{Run, Sandbox, shared};

const AGREEMENT: f64 = 0.02;

fn referee(map: &Path, flag: &str) -> Value {
    Run::of(Command::new("python3").arg(shared("tools/referee")).args(["--json", flag]).arg(map)).json()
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
        let theirs = referee(&sandbox.path(&file), &format!("--fairness={level}"));
        assert_eq!(theirs["ok"], true, "{order}: {theirs:#}");
        assert_agree(
            &sandbox.run(&format!("check {file} --json")).succeeds().json()[0]["verdict"],
            &theirs,
            order,
        );
    }
}

/// The verdict on the map without its placed heroes, whom the referee does not see.
fn without_heroes(path: &Path) -> Value {
    let mut map = archive::read(&std::fs::read(path).unwrap()).unwrap();
    for hero in map.objects.iter_mut().filter(|object| matches!(object.body, Body::Hero { .. })) {
        hero.body = Body::Static;
    }
    let verdict = wording::audit::verdict(&audit(&map, Catalogue::of_map(&map), &Demands::default()));
    serde_json::to_value(verdict).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn other_peoples_maps_get_an_answer_and_the_same_gaps() {
    // With the measures that differ until the placed heroes are taken away.
    let maps: [(&str, &str, &[&str]); 6] = [
        ("rmg-4p-96", "Favours yellow: ", &[]),
        ("mp-2v2-96", "Uneven, but no side is best off: ", &["walk"]),
        ("mp-8p-216-underground", "Favours green: ", &[]),
        ("mp-near-blank-72", "Favours red: ", &["walk"]),
        ("sea/mp-sea-216-underground", "Favours red: ", &[]),
        ("sea/base-SL2-176", "Favours red: ", &[]),
    ];
    let compare = |(name, answer, differing): (&str, &str, &[&str])| {
        let map = shared(&format!("corpus/{name}.h5m"));
        let theirs = referee(&map, "--foreign");
        let ours = &Sandbox::new().run(&format!("check '{}' --json", map.display())).json()[0]["verdict"];
        for (ours, is_differing) in [(ours, false), (&without_heroes(&map), true)] {
            let mut theirs = theirs.clone();
            theirs["gaps"]
                .as_object_mut()
                .unwrap()
                .retain(|measure, _| differing.contains(&measure.as_str()) == is_differing);
            assert_agree(ours, &theirs, name);
        }
        assert!(ours["balance"]["text"].as_str().unwrap().starts_with(answer), "{name}: {}", ours["balance"]);
        assert_eq!(ours["favours"].is_u64(), answer.starts_with("Favours"), "{name}");
        assert!(ours["sound"] == true && ours["outcome"] != "undecided", "{name}");
    };
    std::thread::scope(|scope| maps.into_iter().for_each(|map| _ = scope.spawn(move || compare(map))));
}
