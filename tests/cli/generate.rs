//! `generate` and `render`.

use serde_json::json;

use crate::support::Sandbox;

/// What follows a label in `generate`'s text.
fn fact<'a>(text: &'a str, label: &str) -> &'a str {
    text.lines().find_map(|line| line.strip_prefix(label)).unwrap().trim()
}

#[test]
fn with_no_arguments_the_newest_map_sorts_first() {
    let sandbox = Sandbox::new();
    let [older, newer] = [(); 2].map(|()| sandbox.run("generate").succeeds().stdout);
    assert_eq!(sandbox.list("."), [fact(&newer, "file"), fact(&older, "file")]);
    assert!(fact(&newer, "name") < fact(&older, "name"));
}

#[test]
fn the_printed_command_makes_the_same_map() {
    for arguments in [
        "",
        "--teams 1v2 --computer 3 --factions haven,random,inferno --terrains native --ban 'town portal' --no-joiners",
        "--fairness expert --bonus lobby --edition hof --no-minimap --name='-Ann'\\''s \"$1\" <&> map'",
    ] {
        let sandbox = Sandbox::new();
        let first = sandbox.run(&format!("generate {arguments} -o first.h5m")).succeeds().stdout;
        let again = fact(&first, "again").strip_prefix("h5rmg ").unwrap();
        sandbox.run(&format!("{again} -o second.h5m")).succeeds();
        assert!(sandbox.read("first.h5m") == sandbox.read("second.h5m"), "{again}");
    }
}

#[test]
fn the_seats_are_listed() {
    let made = Sandbox::new()
        .generate("map.h5m", "--seed 1 --teams 1v2 --computer 1 --factions haven,random,sylvan");
    assert_eq!(
        made["seats"],
        json!([
            {"seat": 1, "colour": "red", "team": 1, "faction": "haven", "terrain": "grass", "computer": true},
            {"seat": 2, "colour": "blue", "team": 2, "faction": null, "terrain": "grass", "computer": false},
            {"seat": 3, "colour": "green", "team": 2, "faction": "sylvan", "terrain": "grass", "computer": false},
        ])
    );
}

#[test]
fn the_output_is_a_folder_or_any_of_the_games_archives() {
    let sandbox = Sandbox::new();
    sandbox.run("generate --seed 1 --name 'Friday night' -o 'мои карты/'").succeeds();
    let [name] = &sandbox.list("мои карты")[..] else { panic!("not one file") };
    assert!(name.starts_with("Friday-night-") && name.ends_with(".h5m"), "{name}");
    for file in ["мои карты/Пятница 13.h5m", "b.PAK", "c.zip"] {
        sandbox.generate(file, "--seed 1 --name 'Friday night'");
        assert!(sandbox.read(file) == sandbox.read(&format!("мои карты/{name}")), "{file}");
    }
}

#[test]
fn the_preview_is_what_render_draws_from_the_file() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --size 72 --preview preview.png --report report.html");
    sandbox.run("render map.h5m").succeeds().prints("map.png");
    assert!(sandbox.read("map.png").starts_with(b"\x89PNG"));
    assert!(sandbox.read("map.png") == sandbox.read("preview.png"));
    assert!(sandbox.read_text("report.html").contains("RMG seed 1 2p"));
}

#[test]
#[ignore = "slow"]
fn a_random_template_that_gives_no_map_is_drawn_again() {
    let sandbox = Sandbox::new();
    let settings = "--teams 1v1v2 --fairness none --ban monolith_two_way --size 320";
    let made = sandbox.generate("map.h5m", &format!("{settings} --seed 50580"));
    assert_eq!(made["notes"][0], "the random template of this seed gave no map, so another was drawn");
    let again = sandbox.generate("again.h5m", &format!("--code {}", made["code"].as_str().unwrap()));
    assert_eq!(again["checksum"], made["checksum"]);
}
