//! Heroes I's luck, morale and forecasts. The worked cases follow from the generator's description, not from the game.

use serde_json::{Value, json};

use crate::support::run;

const SHOOTERS: &str = "--count 10 --damage 2-3 --attack 4 --defence 2";

fn ask(flags: &str) -> Value {
    run(&format!("rules heroes1 {flags} --json")).succeeds().json()
}

#[test]
fn a_state_gives_the_worked_turns() {
    for (state, luck, morale, damage, acts_again, after) in [
        (101, 2, 3, 63, false, 1891),
        (105, 2, 3, 35, true, 2947),
        (105, 0, 3, 28, false, 1674),
        (123, 2, 3, 58, true, 435),
        (101, -2, 0, 31, false, 2516),
        (116, -2, 0, 15, false, 591),
    ] {
        let turn = ask(&format!("{SHOOTERS} --state {state} --luck-points {luck} --morale-points {morale}"));
        assert_eq!(
            json!([turn["damage"], turn["acts_again"], turn["state_after"]]),
            json!([damage, acts_again, after])
        );
    }
}

#[test]
fn bad_morale_spares_the_computer_and_the_first_stack() {
    for (flag, lost, after) in [("", 1.0, 2930), ("--computer", 0.0, 1109), ("--first", 0.0, 100)] {
        let turn = ask(&format!("--morale-points -2 --state 100 {flag}"));
        assert_eq!(json!([turn["odds"]["bad_morale"], turn["state_after"]]), json!([lost, after]));
    }
    assert_eq!(ask(&format!("{SHOOTERS} --morale-points -2 --state 100"))["damage"], 0);
}

#[test]
fn points_give_their_odds_and_weigh_the_damage() {
    for (flags, key, chance) in [
        ("--luck-points 3", "good_luck", 3.0 / 12.0),
        ("--luck-points -1", "bad_luck", 0.0),
        ("--luck-points -3", "bad_luck", 2.0 / 12.0),
        ("--morale-points 3", "good_morale", 3.0 / 24.0),
        ("--morale-points -3", "bad_morale", 3.0 / 12.0),
        ("--morale-points -3 --computer", "bad_morale", 3.0 / 16.0),
    ] {
        assert_eq!(ask(flags)["odds"][key], chance, "{flags}");
    }
    assert_eq!(
        ask(&format!("{SHOOTERS} --roll 26 --luck-points 3"))["distribution"],
        json!([{"damage": 31, "probability": 0.75}, {"damage": 63, "probability": 0.25}])
    );
}

#[test]
fn the_retaliation_and_the_second_blow_draw_in_turn() {
    let target = "--target-count 9 --target-damage 1-4 --target-attack 2 --target-health 10 --own-defence 2";
    let whole = ask(&format!("{SHOOTERS} {target} --target-luck-points 1 --double --health 5 --state 105"));
    // 28 damage leaves seven of the nine.
    let first = ask(&format!("{SHOOTERS} --state 105"));
    assert_eq!(first["damage"], 28);
    let back = "--count 7 --damage 1-4 --attack 2 --defence 2 --luck-points 1";
    let back = ask(&format!("{back} --state {}", first["state_after"]));
    let left = 10 - back["damage"].as_u64().unwrap() / 5;
    let second =
        ask(&format!("--count {left} --damage 2-3 --attack 4 --defence 2 --state {}", back["state_after"]));
    assert_eq!(
        json!([whole["retaliation"]["max"], whole["second_blow"]["max"], whole["state_after"]]),
        json!([back["damage"], second["damage"], second["state_after"]])
    );
}

#[test]
fn the_damage_seen_narrows_the_states_to_the_true_one() {
    let ours = format!("{SHOOTERS} --luck-points 2 --morale-points 3");
    let theirs = "--count 30 --damage 1-5 --attack 3 --defence 3 --luck-points -2";
    // Good morale gives the second of these turns.
    let turns = [ours.clone(), format!("{ours} --extra"), theirs.to_owned(), ours.clone(), theirs.to_owned()];
    let (mut state, mut seen, mut counts) = (json!(105), String::new(), Vec::new());
    for turn in &turns {
        let truth = ask(&format!("{turn} --state {state}"));
        state = truth["state_after"].clone();
        seen += &format!(" --seen '{} {}'", truth["damage"], if turn == theirs { theirs } else { "" });
        let states = ask(&format!("{ours} {seen}"))["states"].as_array().unwrap().clone();
        assert!(states.contains(&state), "{seen}");
        counts.push(states.len());
    }
    assert!(counts[0] > 1 && counts[4] == 1, "{counts:?}");
    assert_eq!(ask(&format!("{ours} {seen}")), ask(&format!("{ours} --state {state}")));
}

#[test]
fn what_cannot_be_forecast_is_refused() {
    for (flags, cause) in [
        ("--seen 30,99", "gives 99 in turn 2"),
        ("--seen many", "must begin with the damage"),
        ("--seen '30 --count 4'", "--damage"),
        ("--state 4096", "4096"),
        ("--luck-points 4", "not in -3..=3"),
        ("--luck --luck-points 1", "cannot be used with"),
        ("--roll 25 --state 1", "cannot be used with"),
        ("--morale-points 0 --extra --seen '0 --morale-points 0'", "an --extra action"),
    ] {
        run(&format!("rules heroes1 {SHOOTERS} {flags}")).is_refused(cause);
    }
}
