//! What users have stored with a release still opens.

use std::path::{Path, PathBuf};

use h5rmg::REVISION;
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
fn a_share_code_of_the_first_format_makes_its_map_or_says_why_not() {
    let sandbox = sandbox_with("map.h5m");
    let code = std::fs::read_to_string(fixture("code.txt")).unwrap();
    let run = sandbox.run(&format!("generate --code {} -o new.h5m", code.trim()));
    if REVISION == 1 {
        run.succeeds();
        assert!(sandbox.read("new.h5m") == sandbox.read("map.h5m"));
    } else {
        run.is_refused("generates differently");
    }
}
