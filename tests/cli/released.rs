//! What users have stored with a release still opens.

use std::path::{Path, PathBuf};

use h5rmg::ShareCode;
use h5rmg_output::archive;

use crate::support::Sandbox;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

fn sandbox_with(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, std::fs::read(fixture(name)).unwrap());
    sandbox
}

#[test]
fn an_archive_of_the_first_format_opens_whole() {
    let sandbox = sandbox_with("map.h5m");
    sandbox.run("check map.h5m").succeeds().prints("PASS at fairness expert");
    let map = archive::read(&sandbox.read("map.h5m")).unwrap();
    let manifest = map.manifest.unwrap();
    assert_eq!((&*map.name, manifest.seed, manifest.revision), ("Kept & <safe>", 1, 1));
    assert_eq!(
        (manifest.settings.computer, manifest.settings.ban),
        (vec![1], vec!["Town Portal".to_owned()])
    );
}

/// It has sunken temples on dry land, and a script without settings.
#[test]
fn an_archive_for_the_mod_passes_by_its_own_promises() {
    let run = sandbox_with("mmh55.h5m").run("check mmh55.h5m").succeeds();
    run.prints("rerolls every guard").prints("list of heroes shuts out 87");
}

#[test]
fn a_preset_of_the_first_format_gives_the_archives_settings() {
    let made = sandbox_with("preset.toml");
    made.generate("new.h5m", "--preset preset.toml --seed 1");
    let settings = |bytes: Vec<u8>| archive::read(&bytes).unwrap().manifest.unwrap().settings;
    assert_eq!(settings(made.read("new.h5m")), settings(std::fs::read(fixture("map.h5m")).unwrap()));
}

#[test]
fn a_template_of_the_first_format_gives_its_zones() {
    let made =
        sandbox_with("template.toml").generate("map.h5m", "--template template.toml --players 3 --seed 1");
    assert_eq!(made["settings"]["template"], "kept");
    assert_eq!(made["verdict"]["graph"]["zones"].as_array().unwrap().len(), 7);
}

#[test]
fn a_share_code_of_the_first_format_makes_todays_map_and_warns_that_it_is_another() {
    let sandbox = sandbox_with("preset.toml");
    let code = std::fs::read_to_string(fixture("code.txt")).unwrap().trim().to_owned();
    assert_eq!(code.parse::<ShareCode>().unwrap().to_string(), code);
    let run = sandbox.run(&format!("generate --code {code} -o new.h5m --json")).succeeds();
    let todays = sandbox.generate("todays.h5m", "--preset preset.toml --seed 1 --name 'Kept & <safe>'");
    assert!(sandbox.read("new.h5m") == sandbox.read("todays.h5m"));
    assert_eq!(run.json()["code"], todays["code"]);

    const WARNING: &str = "this is not the sender's file";
    let warnings = run.json()["warnings"].to_string();
    let new_code = todays["code"].as_str().unwrap();
    assert!(new_code != code && warnings.contains(WARNING) && warnings.contains(new_code), "{warnings}");
    run.tells(WARNING).tells(new_code);
}

#[test]
fn a_share_code_of_the_first_format_knows_its_template_file() {
    const CODE: &str = "H5-040S-2T81-05NY-MG04-KQBK-RAN1-2V20";
    let made =
        sandbox_with("template.toml").generate("map.h5m", &format!("--code {CODE} --template template.toml"));
    assert_eq!((&made["settings"]["template"], &made["settings"]["players"]), (&"kept".into(), &3.into()));
}

#[test]
fn a_share_code_of_the_first_format_knows_a_file_of_which_more_is_imported_now() {
    let files = [
        ("H5-040R-GT81-047T-EG04-HEZ3-59RW-FEHG", include_str!("../fixtures/imports/star.xdb")),
        ("H5-040R-GT81-046Y-CG04-TJ9Q-005G-GGSG", include_str!("../fixtures/imports/duel.irt")),
    ];
    for (code, file) in files {
        let sandbox = Sandbox::new();
        sandbox.write("sent.xml", file);
        sandbox.generate("map.h5m", &format!("--code {code} --template sent.xml"));
    }
}

#[test]
fn the_first_releases_columns_keep_their_places() {
    const COLUMNS: &str = "seed,players,size,fairness,ok,attempts,walk,area,value,gate,toll,towns,stock,prize,\
        template,monsters,resources,teams,factions,terrains,computer,bonus,ban,edition,underground,mirror,\
        no_instant_travel,no_necromancy,no_puppet_master,no_joiners,no_minimap,first_walk,first_area,\
        first_value,first_gate,first_toll,first_towns,first_stock,first_prize,rejections,level,zones,portals,\
        objects,kinds,total_value,open_share,road_tiles,median_stack,largest_stack,strongest_power,may_join,\
        recruitable_power,first_passage_week,last_passage_week,notes,revision,file";
    let sandbox = Sandbox::new();
    sandbox.run("batch --seeds 1..1 --size 72 --csv rows.csv").succeeds();
    assert!(sandbox.read_text("rows.csv").starts_with(COLUMNS));
}

fn second(name: &str) -> Vec<u8> {
    std::fs::read(fixture("../v2").join(name)).unwrap()
}

#[test]
fn an_archive_a_preset_and_a_code_of_the_second_formats_agree_on_their_settings() {
    let sandbox = Sandbox::new();
    sandbox.write("map.h5m", second("map.h5m"));
    sandbox.run("check map.h5m").succeeds().prints("PASS at fairness expert").prints("Handicap: mild");
    let manifest = archive::read(&second("map.h5m")).unwrap().manifest.unwrap();
    assert_eq!(
        (manifest.revision, manifest.settings.water, manifest.settings.tear_of_asha),
        (2, h5rmg::Water::Coast, true)
    );

    let preset = h5rmg::Request::from_preset(&second("preset.toml")).unwrap().resolve().unwrap();
    let code: ShareCode = String::from_utf8(second("code.txt")).unwrap().trim().parse().unwrap();
    assert_eq!([preset.settings(), code.recipe(None).unwrap().settings()], [&manifest.settings; 2]);
}

#[test]
fn a_template_of_the_second_format_gives_its_zones() {
    let sandbox = Sandbox::new();
    sandbox.write("template.toml", second("template.toml"));
    let made = sandbox.generate("map.h5m", "--template template.toml --seed 1");
    assert_eq!(
        (&made["settings"]["template"], &made["settings"]["water"]),
        (&"kept-2".into(), &"coast".into())
    );
    let links = made["verdict"]["graph"]["links"].as_array().unwrap();
    assert_eq!(
        ["beach", "garrison", "one_way"].map(|kind| links.iter().filter(|it| it[kind] == true).count()),
        [2; 3]
    );
}
