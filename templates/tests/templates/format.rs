//! The TOML format and its diagnostics.

use h5rmg_mechanics::settings::{Size, Terrain};
use h5rmg_output::wording::templates::{Advice, load_error};
use h5rmg_templates::plan::LinkKind;
use h5rmg_templates::{LoadError, library};

use crate::support::{game, load, plan};

const SAMPLE: &str = r#"name = "Дуэль"

[zone.start]

[zone.yard]
richness = 3
mines = ["gold", "Gem Pond", "rare"]
required = ["Dragon Utopia", "Sword of Might"]
forbidden = "witch_hut"
terrain = "lava"

[[link]]
from = "start"
to = "yard"
count = 2

[[link]]
from = "yard"
to = "next yard"
kind = "portal"
guard = 9
"#;

#[test]
fn a_file_means_what_it_says() {
    let plan = plan(&load(SAMPLE).unwrap(), &game(3, Size::Medium));
    let yard = &plan.zones[1];
    assert_eq!(yard.mines, [None, Some("gem_pond".into()), Some("gold_mine".into())]);
    assert_eq!(yard.required, ["SWORD_OF_RUINS", "dragon_utopia"]);
    assert_eq!(yard.forbidden, ["witch_hut"]);
    assert_eq!((yard.richness, yard.terrain), (3.0, Some(Terrain::Lava)));
    let links: Vec<_> = plan.links.iter().map(|link| (link.kind, link.guard, link.step.0)).collect();
    assert_eq!(links, [(LinkKind::Passage, 4.0, 0), (LinkKind::Passage, 4.0, 0), (LinkKind::Portal, 9.0, 1)]);
}

#[test]
fn what_is_written_loads_again() {
    let odd_names = SAMPLE.replace("zone.yard", r#"zone.'a "b" \ я'"#).replace("\"yard\"", r#"'a "b" \ я'"#);
    let odd_names = odd_names.replace("\"next yard\"", "\"next start\"");
    for template in library().into_iter().chain([load(SAMPLE).unwrap(), load(odd_names).unwrap()]) {
        let (again, settings) =
            (load(template.to_toml()).unwrap(), game(template.usual_players(), Size::Huge));
        assert_eq!(plan(&again, &settings), plan(&template, &settings));
        assert_eq!(again.to_toml(), template.to_toml());
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{SAMPLE}");
    let shouted = SAMPLE.replace("richness", "  Richness ").replace("[[link]]", "[[LINKS]]");
    let saved = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(SAMPLE, u16::to_le_bytes),
        encoding_rs::WINDOWS_1251.encode(SAMPLE).0.into_owned(),
        SAMPLE.replace('\n', " \r\n").into_bytes(),
        shouted.replace("\"next yard\"", "\" Next  YARD \"").replace("lava", "LAVA").into_bytes(),
    ];
    for bytes in saved {
        assert_eq!(load(bytes).unwrap().to_toml(), load(SAMPLE).unwrap().to_toml());
    }
    let french = SAMPLE.replace("Дуэль", "Mêlée à deux");
    assert_eq!(load(encoding_rs::WINDOWS_1252.encode(&french).0).unwrap().name(), "Mêlée à deux");
}

#[test]
fn each_mistake_has_its_line_and_a_fix() {
    let mistakes = [
        ("richness", "rihcness", 6, "unknown key `rihcness`", "did you mean `richness`?"),
        ("= 3", "= 300", 6, "`richness` cannot be 300", "from 0.1 to 20"),
        ("= 3", "= nan", 6, "`richness` cannot be nan", "from 0.1 to 20"),
        ("= 3", "= \"much\"", 6, "must be a number", "richness = 2"),
        ("Gem Pond", "gem pound", 7, "unknown mine", "`gem_pond`"),
        ("Dragon Utopia", "dragon utopa", 8, "unknown object `dragon utopa`", "`dragon_utopia`"),
        ("Dragon Utopia", "sawmill", 8, "cannot be listed", "use `mines`"),
        ("Dragon Utopia", "arcane library", 8, "footprint is not known", "take it out"),
        ("witch_hut", "dragon_utopia", 5, "both requires and forbids", "take it out"),
        ("to = \"yard\"", "to = \"yrad\"", 14, "unknown zone `yrad`", "did you mean `yard`?"),
        ("to = \"yard\"\n", "", 12, "no `to`", "add `to"),
        ("to = \"yard\"", "to = \"next start\"", 5, "disconnected", "link the zone"),
        ("next yard", "start", 3, "disconnected: with 2 players", "next start"),
        ("next yard", "yard", 17, "to itself", "next"),
        ("\"portal\"", "\"open\"", 17, "no wall", "take out `guard`"),
        ("[zone.start]\n", "[zone.start]\nfloor = \"underground\"", 3, "cannot be underground", "floor"),
        ("name =", "players = \"2-9\"\nname =", 1, "`players` cannot be `2-9`", "2 to 8"),
    ];
    for (right, wrong, line, message, fix) in &mistakes {
        let Err(LoadError::Faulty(problems)) = load(SAMPLE.replace(right, wrong)) else { panic!("{wrong}") };
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        assert!(
            problem.place.line == *line
                && Advice::on(problem).message.contains(message)
                && Advice::on(problem).fix.contains(fix),
            "{problem:?}"
        );
    }
}

#[test]
fn enemies_need_a_guard_between_them() {
    let one_guard = SAMPLE.replace("guard = 9", "guard = 0");
    assert!(load(&one_guard).is_ok());
    let error = load(one_guard.replace("count = 2", "guard = 0")).unwrap_err();
    assert!(
        load_error(&error, "a.toml").starts_with("a.toml:17: enemies are joined without a guard"),
        "{error:?}"
    );
}

#[test]
fn all_mistakes_are_reported_at_once() {
    let error = load(SAMPLE.replace("lava", "larva").replace("count", "cuont")).unwrap_err();
    assert_eq!(error.problems().iter().map(|problem| problem.place.line).collect::<Vec<_>>(), [10, 15]);
}

#[test]
fn too_many_zones_is_the_only_mistake_of_a_template_past_the_limit() {
    let yard = |n| format!("[zone.y{n}]\n[[link]]\nfrom = 'start'\nto = 'y{n}'\n");
    let error = load(format!("{SAMPLE}{}", String::from_iter((0..70).map(yard)))).unwrap_err();
    let [problem] = error.problems() else { panic!("{error:?}") };
    assert_eq!(Advice::on(problem).message, "there are 72 zones, and the limit is 64");
}

#[test]
fn what_is_no_template_is_unreadable() {
    let deep = format!("a = {}", "[".repeat(50_000));
    let long = format!("{SAMPLE}#{}", " ".repeat(300_000));
    let files = [
        ("", "empty"),
        (&SAMPLE[..65], "TOML"),
        ("version = 3", "version 3"),
        (&deep, "TOML"),
        (&long, "limit"),
    ];
    for (text, cause) in files {
        let Err(LoadError::Unreadable(problem)) = load(text) else { panic!("{cause}") };
        assert!(Advice::on(&problem).message.contains(cause), "{problem:?}");
    }
}
