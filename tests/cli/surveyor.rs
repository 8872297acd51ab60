//! What default maps are like to play, by a yardstick that was written apart from the generator.

use std::process::Command;

use serde_json::Value;

use crate::support::{Run, Sandbox, shared};

/// Gives each figure's median over the first seeds.
fn survey(seeds: usize, settings: &str) -> impl Fn(&str) -> f64 + use<> {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("batch --seeds 1..{seeds} --keep maps {settings}")).succeeds();
    let maps = sandbox.list("maps").into_iter().map(|name| sandbox.path("maps").join(name));
    let run =
        Run::of(Command::new("python3").arg(shared("tools/surveyor")).arg("--json").args(maps)).succeeds();
    let rows: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(rows.len(), seeds);
    move |figure| {
        let mut all: Vec<f64> = rows.iter().map(|row| row[figure].as_f64().unwrap()).collect();
        all.sort_by(f64::total_cmp);
        all[seeds / 2]
    }
}

#[test]
#[ignore = "needs ../shared"]
fn default_maps_meet_every_target() {
    for players in 2..=8 {
        let median = survey(3, &format!("--players {players}"));
        let open_share = if [2, 4, 8].contains(&players) { 0.45 } else { 0.40 };
        for (figure, target) in [
            ("early_mines", 6.0..=f64::MAX),
            ("early_chests", 7.0..=f64::MAX),
            ("early_banks", 2.0..=f64::MAX),
            ("early_artifacts", 2.0..=f64::MAX),
            ("rare_mines_power", 0.0..=9000.0),
            ("mixed_share", 0.35..=1.0),
            ("open_share", open_share..=1.0),
            ("commonest_ground", 0.0..=0.55),
            ("road_pieces", 1.0..=1.0),
            ("copied_share", 0.0..=0.5),
        ] {
            assert!(target.contains(&median(figure)), "{players} players: {figure} is {}", median(figure));
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn basic_maps_are_no_copies() {
    for players in 2..=8 {
        let copied = survey(1, &format!("--players {players} --fairness basic"))("copied_share");
        assert!(copied <= 0.25, "{players} players: {copied}");
    }
}
