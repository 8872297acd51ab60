//! Share codes, presets and pools.

use sha2::{Digest, Sha256};

use crate::support::Sandbox;

const TEMPLATE: &str = "[zone.start]\n\n[[link]]\nfrom = \"start\"\nto = \"next start\"\n";

fn code(made: &serde_json::Value) -> &str {
    made["code"].as_str().unwrap()
}

fn checksum(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn a_code_makes_the_same_bytes_elsewhere() {
    let busy = "--teams 1v2 --computer 1 --factions haven,random,inferno --terrains native --template ring \
                --ban 'town portal,utopia' --no-joiners --monsters strong --name 'Пятница <13>'";
    for (arguments, longest) in [("", 40), (busy, 130)] {
        let (host, guest) = (Sandbox::new(), Sandbox::new());
        let made = host.generate("map.h5m", arguments);
        assert!(code(&made).len() <= longest, "{}", code(&made));
        guest.generate("map.h5m", &format!("--code ' {} '", code(&made).to_lowercase()));
        assert!(guest.read("map.h5m") == host.read("map.h5m"));
        assert_eq!(made["checksum"], checksum(&guest.read("map.h5m")));
    }
}

#[test]
fn a_mistyped_or_overruled_code_makes_no_map() {
    let (made, guest) = (Sandbox::new().generate("map.h5m", "--seed 1 --size 72"), Sandbox::new());
    let code = code(&made);
    let slip = format!("{}{}{}", &code[..10], if &code[10..11] == "7" { 8 } else { 7 }, &code[11..]);
    guest.run(&format!("generate --code {slip}")).is_refused("mistyped");
    guest.run(&format!("generate --code {}", &code[..12])).is_refused("incomplete");
    guest.run("generate --code hello").is_refused("no share code");
    guest.run(&format!("generate --code {code} --players 4")).is_refused("--players cannot go with --code");
    guest.run(&format!("generate --code {code} --seed 4")).is_refused("--seed");
    assert_eq!(guest.list("."), [""; 0]);
}

#[test]
fn a_code_for_a_template_file_needs_that_template() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", TEMPLATE);
    sandbox.write("renamed.toml", format!("\u{feff}# From the host\n{TEMPLATE}").replace('\n', "\r\n"));
    sandbox.write("edited.toml", format!("{TEMPLATE}guard = 9\n"));
    let with_code =
        format!("--code {}", code(&sandbox.generate("host.h5m", "--template mine.toml --seed 1")));
    sandbox.run(&format!("generate {with_code}")).is_refused("needs a template file");
    sandbox.run(&format!("generate {with_code} --template edited.toml")).is_refused("another template file");
    sandbox.generate("guest.h5m", &format!("{with_code} --template renamed.toml"));
    assert!(sandbox.read("guest.h5m") == sandbox.read("host.h5m"));
}

#[test]
fn a_saved_preset_gives_the_same_map_and_flags_override_it() {
    let sandbox = Sandbox::new();
    let rules = "--players 2 --fairness basic --monsters strong --no-joiners --ban 'town portal'";
    let first = sandbox.generate("first.h5m", &format!("{rules} --seed 1 --save-preset rules.toml"));
    assert_eq!(sandbox.generate("second.h5m", "--preset rules.toml --seed 1")["checksum"], first["checksum"]);

    let flags = "--preset rules.toml --seed 1 --teams 2v2 --mirror --no-joiners=false --ban none";
    let plain = "--seed 1 --teams 2v2 --mirror --monsters strong";
    assert_eq!(
        sandbox.generate("third.h5m", flags)["checksum"],
        sandbox.generate("fourth.h5m", plain)["checksum"]
    );
}

#[test]
fn a_preset_travels_with_its_template() {
    let sandbox = Sandbox::new();
    sandbox.write("league/mine.toml", TEMPLATE);
    let first =
        sandbox.generate("first.h5m", "--template league/mine.toml --seed 1 --save-preset league/rules.toml");
    std::fs::rename(sandbox.path("league"), sandbox.path("moved")).unwrap();
    assert_eq!(
        sandbox.generate("second.h5m", "--preset moved/rules.toml --seed 1")["checksum"],
        first["checksum"]
    );
}

#[test]
fn a_faulty_preset_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "players = 4\nmonster = 'weak'\n");
    sandbox.run("generate --preset rules.toml").is_refused("rules.toml: line 2: unknown setting `monster`");
}

#[test]
fn a_pool_is_numbered_and_its_index_makes_each_map_again() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate --count 3 --size 72 --name '=Spring, \"A\"' -o pool")
        .succeeds()
        .prints("index.csv");
    let index = sandbox.read_csv("pool/index.csv");
    assert_eq!((index.len(), sandbox.list("pool").len()), (3, 4));
    for (number, row) in (1..).zip(&index) {
        assert_eq!(row["name"], format!("'=Spring, \"A\" 0{number}"));
        assert_eq!(row["checksum"], checksum(&sandbox.read(&format!("pool/{}", row["file"]))));
        assert_eq!(
            Sandbox::new().generate("map.h5m", &format!("--code {}", row["code"]))["checksum"],
            row["checksum"]
        );
    }
    assert_ne!(index[0]["seed"], index[1]["seed"]);
    sandbox.run("generate --count 2 -o pool").is_refused("index.csv already exists");
}
