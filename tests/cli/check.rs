//! `check`: its demands, its output and its exit status. The audit's own tests break maps in every way.

use serde_json::json;

use crate::audit::unpacked::Unpacked;
use crate::support::Sandbox;

#[test]
fn a_map_is_held_to_its_manifest_or_to_the_flags() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --fairness basic");
    sandbox.run("check map.h5m").succeeds().prints("PASS at fairness basic").prints("1 red").prints("15.0%");
    for (flags, fault) in [
        ("--fairness expert", "OVER"),
        ("--mirror", "mirror: "),
        ("--no-joiners", "joiner: "),
        ("--no-puppet-master", "ban: "),
        ("--no-instant-travel", "ban: "),
        ("--no-necromancy", "ban: "),
        ("--ban 'town portal'", "Town Portal"),
        ("--edition base", "edition: "),
        ("--monsters hairy", "monster-level: "),
    ] {
        sandbox.run(&format!("check map.h5m {flags}")).exits(1).prints(fault).prints("FAIL");
    }
    sandbox.run("check map.h5m --ban 'town portl'").is_refused("did you mean");
}

#[test]
fn the_file_gets_the_verdict_that_generate_gave() {
    let sandbox = Sandbox::new();
    let made = sandbox.generate("map.h5m", "--seed 2 --players 3 --no-joiners");
    let checked = sandbox.run("check map.h5m --json --difficulty heroic").succeeds().json();
    assert_eq!(checked[0]["verdict"], made["verdict"]);
    assert_eq!((&checked[0]["seed"], &checked[0]["difficulty"]), (&2.into(), &"heroic".into()));
    assert_eq!(checked[0]["survey"]["players"].as_array().unwrap().len(), 3);
}

#[test]
fn an_unusable_file_is_named_and_the_others_are_still_judged() {
    let sandbox = Sandbox::new();
    sandbox.generate("good.h5m", "--seed 1 --size 72");
    sandbox.write("cut.h5m", &sandbox.read("good.h5m")[..5_000]);
    let run = sandbox.run("check cut.h5m absent.h5m good.h5m --json");
    let entries = run.is_refused("cannot open cut.h5m: ").tells("cannot read absent.h5m: ").json();
    assert_eq!([0, 1, 2].map(|n| entries[n]["ok"].as_bool()), [false, false, true].map(Some));
    sandbox.run("check *.h5m").is_refused("cut.h5m").prints("good.h5m: ");
    sandbox.run("render cut.h5m").is_refused("cannot open cut.h5m: ");
}

#[test]
fn the_verdict_leads_with_whom_the_map_favours() {
    let sandbox = Sandbox::new();
    sandbox.generate("even.h5m", "--seed 1 --size 72");
    sandbox.generate("tilted.h5m", "--seed 2 --size 72 --fairness none");
    for (file, answer) in [("even", "Even: "), ("tilted", "Favours ")] {
        let verdict = &sandbox.run(&format!("check {file}.h5m --json")).succeeds().json()[0]["verdict"];
        let sentence = verdict["balance"]["text"].as_str().unwrap();
        assert!(sentence.starts_with(answer), "{sentence}");
        assert_eq!(verdict["favours"].is_null(), file == "even");
        let run = sandbox.run(&format!("check {file}.h5m --report {file}.html")).succeeds();
        assert_eq!(run.stdout.lines().nth(3), Some(sentence));
        assert!(
            sandbox
                .read_text(&format!("{file}.html"))
                .contains(sentence.split_inclusive('.').next().unwrap())
        );
    }
}

#[test]
fn a_figure_that_was_not_measured_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("generate --teams 1v2 --size 96 --seed 1 -o map.h5m").succeeds().prints("gate not measured");
    sandbox
        .run("check map.h5m --report map.html")
        .succeeds()
        .prints("not measured")
        .prints("teams differ in size");
    assert!(sandbox.read_text("map.html").contains("not measured"));
    let gate = &sandbox.run("check map.h5m --json").json()[0]["verdict"]["gaps"][4];
    assert_eq!(
        [&gate["measure"], &gate["measured"], &gate["gap"]],
        [&json!("gate"), &json!(false), &json!(0.0)]
    );
}

#[test]
fn without_spoilers_it_gives_the_verdict_and_the_checksum_and_nothing_of_the_map() {
    let sandbox = Sandbox::new();
    let made = sandbox.generate("map.h5m", "--seed 987654 --size 72 --fairness none --name Friday");
    let checksum = made["checksum"].as_str().unwrap();
    sandbox.run("check map.h5m --no-spoilers").succeeds().prints(checksum).prints("PASS");
    for format in ["", "--json"] {
        let failing = format!("check map.h5m --fairness expert --no-joiners {format}");
        let full = sandbox.run(&failing).exits(1).prints(checksum);
        let bare =
            sandbox.run(&format!("{failing} --no-spoilers")).exits(1).prints(checksum).prints("Favours ");
        let start = made["verdict"]["players"][0]["start"].clone();
        let place =
            if format.is_empty() { format!("({}, {})", start["x"], start["y"]) } else { "\"x\"".to_owned() };
        for spoiler in [&*place, " at (", "guard", "mine", "987654"] {
            assert!(
                full.stdout.contains(spoiler) && !bare.stdout.contains(spoiler),
                "{spoiler}: {}",
                bare.stdout
            );
        }
    }
    sandbox.run("check map.h5m --no-spoilers --report map.html").is_refused("cannot be used with");
}

#[test]
fn every_measure_is_shown_by_check_the_report_the_csv_and_the_docs() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --size 72");
    let checked = sandbox.run("check map.h5m --report map.html");
    sandbox.run("batch --size 72 --seeds 1..1 --csv rows.csv").succeeds();
    let (report, rows) = (sandbox.read_text("map.html"), sandbox.read_text("rows.csv"));
    let columns: Vec<&str> = rows.lines().next().unwrap().split(',').collect();
    let mut checked = checked.succeeds();
    for measure in h5rmg::Measure::ALL {
        checked = checked.prints(&format!("{measure} "));
        assert!(report.contains(&format!("data-measure=\"{measure}\"")), "{measure}");
        assert!(
            columns.contains(&measure.name()) && columns.contains(&&*format!("first_{measure}")),
            "{measure}"
        );
        assert!(include_str!("../../docs/fairness.md").contains(&format!("| `{measure}` |")), "{measure}");
    }
}

#[test]
fn a_name_in_a_code_page_is_warned_of() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --size 72");
    let mut archive = Unpacked::of(&sandbox.read("map.h5m"));
    *archive.member("name.txt") = b"\xC4\xF3\xFD\xEB\xFC".to_vec();
    sandbox.write("theirs.h5m", archive.packed());
    for command in ["check theirs.h5m", "render theirs.h5m"] {
        sandbox.run(command).succeeds().tells("name.txt is not in UTF-16LE").tells("Windows-1251");
    }
    assert_eq!(sandbox.run("check map.h5m").succeeds().stderr, "");
}

#[test]
fn json_is_printed_as_each_map_is_judged() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --size 72");
    // Results and errors go to one file, in the order in which they are printed.
    let both = std::fs::File::create(sandbox.path("both.txt")).unwrap();
    let mut command = sandbox.command("check map.h5m absent.h5m --json");
    command.stdout(both.try_clone().unwrap()).stderr(both).status().unwrap();
    let both = sandbox.read_text("both.txt");
    assert!(both.find("\"verdict\"").unwrap() < both.find("error: cannot read absent.h5m").unwrap());
    let list = sandbox.run("check map.h5m absent.h5m --json").json();
    assert_eq!((&list[0]["ok"], &list[1]["ok"]), (&true.into(), &false.into()));
}
