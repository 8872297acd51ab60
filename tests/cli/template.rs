//! `h5rmg template`, and maps from templates.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Sandbox, run, shared};

const RING: &str = "[zone.start]\n\n[[link]]\nfrom = \"start\"\nto = \"next start\"\n";

/// A duel in the game's own format, from the two zones and the guard of each link.
pub fn native(links: &[(u8, u8, u8)]) -> String {
    let zones = links.iter().map(|link| link.1).max().unwrap();
    let zone = |index| {
        format!("<Item><Index>{index}</Index><CanBePlayerStart>{}</CanBePlayerStart></Item>", index <= 2)
    };
    let link = |(from, to, guard): &(u8, u8, u8)| {
        format!(
            "<Item><SourceZoneIndex>{from}</SourceZoneIndex><DestZoneIndex>{to}</DestZoneIndex>\
             <GuardStrenght>{guard}</GuardStrenght></Item>"
        )
    };
    let (zones, links): (String, String) =
        ((1..=zones).map(zone).collect(), links.iter().map(link).collect());
    format!("<RMGTemplate><Zones>{zones}</Zones><Connections>{links}</Connections></RMGTemplate>")
}

#[test]
fn the_list_gives_players_and_sizes() {
    run("template list").succeeds().prints("backyard").prints("72+ for 2; 96+ for 3, 4; 136+ for 5-8");
    let list = run("template list --json").succeeds().json();
    assert!(list.as_array().unwrap().len() > 10);
    let backyard = list.as_array().unwrap().iter().find(|it| it["name"] == "backyard").unwrap();
    assert_eq!(backyard["sizes"], serde_json::json!([{ "players": 2, "smallest": 72 }]));
}

#[test]
fn a_shown_template_is_a_sound_file_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("template show random --players 4 --seed 7 -o a.toml").succeeds();
    sandbox.run("template check a.toml --players 4").succeeds().prints("a.toml: ok");
    sandbox.run("template show Team_Ring -o a.toml").is_refused("--force");
    assert_eq!(sandbox.run("template show a.toml").succeeds().stdout, sandbox.read_text("a.toml"));
    sandbox.run("template show rng").is_refused("did you mean `ring`?");
}

#[test]
fn check_tells_mistakes_from_unusable_files() {
    let sandbox = Sandbox::new();
    sandbox.write("typo.toml", RING.replace("next start", "next strat"));
    sandbox.write("cut.toml", &RING[..20]);
    sandbox
        .run("template check typo.toml")
        .exits(1)
        .prints("typo.toml:5: unknown zone `strat`\n  fix: did you mean `start`?");
    assert_eq!(
        sandbox.run("template check typo.toml --json").exits(1).json()[0]["problems"][0],
        serde_json::json!({
            "line": 5, "message": "unknown zone `strat`", "fix": "did you mean `start`?",
            "zone": null, "link": 0, "key": "to",
        })
    );
    sandbox
        .run("template check cut.toml ring")
        .is_refused("cut.toml:3: this is not valid TOML")
        .prints("ring: ok");
    sandbox.run("template check gone.toml").is_refused("cannot read gone.toml");
    sandbox
        .run("template check web --size 72")
        .exits(1)
        .prints("too much for size 72")
        .prints("smallest size that works");
}

#[test]
fn the_graph_is_drawn_for_the_game() {
    let sandbox = Sandbox::new();
    let drawn = sandbox.run("template graph epic --players 3 --json").succeeds().json();
    assert_eq!([&drawn["zones"], &drawn["links"]], [7, 6]);
    assert!(drawn["text"].as_str().unwrap().contains("<svg"));
    sandbox.run("template graph team-cross --teams 2v2 -o graph.dot").succeeds();
    assert!(sandbox.read_text("graph.dot").contains(" -- "));
}

#[test]
fn an_import_says_what_it_changed() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.xdb", native(&[(1, 3, 7), (2, 4, 9), (1, 2, 12)]));
    sandbox
        .run("template import duel.xdb -o duel.toml")
        .succeeds()
        .tells("7 and 9 became 8")
        .tells("not carried over");
    sandbox.run("template check duel.toml").succeeds();
    sandbox.generate("duel.h5m", "--template duel.xdb --fairness expert --seed 1");
}

#[test]
fn a_lopsided_template_plays_only_without_fairness() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.xdb", native(&[(1, 3, 5), (1, 2, 12)]));
    sandbox.run("template check odd.xdb").exits(1).prints("no twin");
    sandbox.run("template graph odd.xdb").succeeds().tells("no twin").prints("<svg");
    sandbox.run("generate --template odd.xdb").is_refused("--fairness none");
    sandbox.generate("odd.h5m", "--template odd.xdb --fairness none --seed 1");
}

#[test]
fn the_manuals_first_template_gives_a_map() {
    let manual = include_str!("../../docs/templates.md");
    let sandbox = Sandbox::new();
    sandbox.write("marches.toml", manual.split("```").nth(1).unwrap().trim_start_matches("toml"));
    sandbox.generate("marches.h5m", "--template marches.toml --players 3 --seed 1");
}

#[test]
fn built_in_templates_give_expert_maps_whose_passages_are_on_land() {
    let sandbox = Sandbox::new();
    for template in h5rmg_templates::library() {
        let (name, counts) = (template.name(), template.player_counts());
        for players in BTreeSet::from([counts[0], counts[counts.len() - 1]]) {
            let arguments =
                format!("--template {name} --players {players} --fairness expert --seed 1 --force");
            let made = sandbox.run(&format!("generate {arguments} -o map.h5m")).succeeds();
            assert!(!made.stderr.contains("could not be made to touch"), "{made:?}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn other_peoples_templates_give_expert_maps() {
    let sandbox = Sandbox::new();
    let folders =
        ["native", "irmg"].map(|folder| fs::read_dir(shared("corpus-templates").join(folder)).unwrap());
    let files: Vec<_> = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 6);
    for file in files {
        sandbox.generate(
            "map.h5m",
            &format!("--template '{}' --fairness expert --seed 1 --force", file.display()),
        );
    }
}
