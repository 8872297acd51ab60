//! Defaults, refusals and warnings.

use serde_json::{Value, json};

use crate::support::{Sandbox, run};

fn settings(arguments: &str) -> Value {
    Sandbox::new().generate("map.h5m", &format!("{arguments} --seed 1"))["settings"].take()
}

#[test]
fn defaults_follow_the_other_settings() {
    for (arguments, expected) in [
        (
            "",
            json!({"players": 2, "size": 96, "template": "random", "fairness": "advanced", "bonus": "lobby", "edition": "toe"}),
        ),
        ("--teams 1v2", json!({"players": 3, "size": 136})),
        ("--players 5", json!({"size": 176})),
        ("--mirror", json!({"fairness": "expert", "bonus": "gold"})),
        ("--template team-ring", json!({"players": 4})),
        ("--template underworld", json!({"underground": true})),
        ("--factions academy,inferno --terrains native", json!({"terrains": ["sand", "lava"]})),
        ("--computer blue", json!({"computer": [2]})),
    ] {
        let found = settings(arguments);
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&found[key], value, "{arguments}: {key}");
        }
    }
}

#[test]
fn requests_that_mean_the_same_give_the_same_bytes() {
    let sandbox = Sandbox::new();
    let plain =
        sandbox.generate("a.h5m", "--seed 3 --monsters very-strong --no-joiners --ban 'Town Portal,utopia'");
    let loose = "GENERATE --seed 3 --Monsters 'Very Strong' --No_Joiners --ban dragon_utopia --ban town-portal \
                 --size Small --teams 1v1 --factions random,random --terrains grass,GRASS -o b.h5m --json";
    assert_eq!(sandbox.run(loose).succeeds().json()["code"], plain["code"]);
    assert!(sandbox.read("a.h5m") == sandbox.read("b.h5m"));
}

#[test]
fn an_impossible_request_is_refused_with_its_cause_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("--players 9", "2 to 8 players"),
        ("--players 3 --size 72", "the smallest that works is 96"),
        ("--players 5 --size small", "the smallest that works is 136"),
        ("--teams 2v2 --players 6", "seat 4 players, not 6"),
        ("--teams 5v4", "at most 8"),
        ("--teams 0v2", "with a player each"),
        ("--teams two", "such as 2v2"),
        ("--mirror --players 3", "2 or 4 players"),
        ("--mirror --teams 1v3", "teams of one size"),
        ("--mirror --fairness basic", "has expert fairness"),
        ("--players 3 --factions haven,sylvan", "need 3 factions"),
        ("--edition base --terrains snow,grass", "Hammers of Fate"),
        ("--edition hof --factions stronghold,haven", "Tribes of the East"),
        ("--computer 3", "there are 2 players"),
        ("--computer 1,2", "leave one for a person"),
        ("--handicap mild", "only the computer may take, and there is none"),
        ("--ban sawmill", "every start has one"),
        ("--template backyard --players 4", "works for 2 players"),
        ("--template missing.toml", "cannot read missing.toml"),
        ("--name ' '", "it is empty"),
        ("--name 'two\nlines'", "line break"),
        ("--seed soon", "--seed"),
        ("-o map.png", ".h5m, .pak or .zip"),
    ] {
        sandbox.run(&format!("generate {arguments}")).is_refused(cause);
    }
    assert_eq!(sandbox.list("."), [""; 0]);
}

#[test]
fn a_costly_choice_gets_a_warning() {
    for (arguments, warning) in [
        (
            "--terrains sand,grass",
            "player 1 (red) loses 34% of their movement off the roads on sand, unless they play academy",
        ),
        ("--terrains lava,dirt --factions inferno,haven", "player 2 (blue) loses 20%"),
        ("--terrains native", "cannot follow a faction that is picked in the lobby"),
        ("--no-necromancy --factions necropolis,haven", "without a hero"),
        ("--monsters omfg", "176 or more"),
        ("--fairness expert --bonus lobby", "may start with different things"),
        ("--edition hof --bonus gold", "cannot fix the starting bonus"),
        ("--edition mmh55 --no-puppet-master", "the Wisdom perk can still teach"),
        ("--edition mmh55 --computer 2 --bonus gold", "ally all people against all computers"),
    ] {
        let run = run(&format!("generate --seed 1 {arguments}")).succeeds().tells(warning);
        assert_eq!(run.stderr.matches("warning: ").count(), 1, "{}", run.stderr);
    }
}
