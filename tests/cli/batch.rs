//! `batch`.

use crate::support::{Sandbox, run};

#[test]
fn rows_come_in_one_order_so_that_ranges_can_be_joined() {
    let sandbox = Sandbox::new();
    for (file, part) in [("whole.csv", "1..4 --jobs 3"), ("first.csv", "1..3 --jobs 1"), ("last.csv", "4..4")]
    {
        sandbox.run(&format!("batch --size 72 --fairness none,basic --csv {file} --seeds {part}")).succeeds();
    }
    let whole = sandbox.read_text("whole.csv");
    assert!(whole.starts_with("seed,players,size,fairness,ok,attempts,walk,area,value,gate,toll,"));
    assert_eq!(whole.lines().count(), 1 + 4 * 2);
    assert_eq!(
        whole,
        sandbox.read_text("first.csv") + sandbox.read_text("last.csv").split_once('\n').unwrap().1
    );
}

#[test]
fn the_summary_the_rows_and_the_kept_maps_agree() {
    let sandbox = Sandbox::new();
    let command = "batch --seeds 1..7 --fairness none --csv rows.csv --keep maps --report page.html --difficulty heroic";
    let summary = sandbox.run(&format!("{command} --json")).succeeds().json()["combinations"][0].take();
    let rows = sandbox.read_csv("rows.csv");
    let mut walks: Vec<f64> = rows.iter().map(|row| row["walk"].parse().unwrap()).collect();
    walks.sort_by(f64::total_cmp);
    let walk = summary["gaps"].as_array().unwrap().iter().find(|gap| gap["measure"] == "walk").unwrap();
    assert_eq!(
        (&walk["finished"]["median"], &walk["finished"]["worst"]),
        (&walks[3].into(), &walks[6].into())
    );
    assert!(rows.iter().all(|row| row["ok"] == "true" && row["first_passage_week"].parse::<u32>().is_ok()));
    assert!(summary["bias"][0]["margin"].as_f64().unwrap() > 0.0);

    let worst =
        rows.iter().find(|row| row["seed"].parse().ok() == summary["worst"][0]["seed"].as_u64()).unwrap();
    let again = summary["worst_commands"][0].as_str().unwrap();
    sandbox.generate("again.h5m", again.strip_prefix("h5rmg generate ").unwrap());
    assert!(sandbox.read("again.h5m") == sandbox.read(&worst["file"]));
    assert!(sandbox.read_text("page.html").contains(again));
}

#[test]
fn a_list_is_varied_by_repeating_its_flag_and_a_switch_by_its_values() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "monsters = 'weak'\nsize = 72");
    let flags = "--terrains grass,dirt --terrains grass --no-joiners=false,true --preset rules.toml";
    sandbox
        .run(&format!("batch --seeds 1 {flags} --csv rows.csv"))
        .succeeds()
        .prints("4 maps made, 0 failed");
    let rows = sandbox.read_csv("rows.csv");
    let told: Vec<_> = rows
        .iter()
        .map(|row| format!("{} {} {}", row["terrains"], row["no_joiners"], row["monsters"]))
        .collect();
    assert_eq!(
        told,
        ["grass,dirt false weak", "grass,dirt true weak", "grass false weak", "grass true weak"]
    );
}

#[test]
fn an_impossible_combination_is_skipped_aloud() {
    run("batch --seeds 1 --players 2,8 --size 72")
        .succeeds()
        .tells("skipping players 8: size 72 is too small");
    run("batch --seeds 1 --players 7,8 --size 72").is_refused("no combination can give a map");
    run("batch --seeds 1 --template ring,rnig").is_refused("did you mean `ring`?");
}

#[test]
fn a_range_must_make_sense() {
    run("batch --seeds 9..1").is_refused("did you mean 1..9?");
    run("batch --seeds 1..").is_refused("such as 1..100");
    run("batch --seeds 0..18446744073709551615").is_refused("at most 10000000 seeds");
    run("batch --seeds 18446744073709551615 --size 72").succeeds().prints("1 map made");
}
