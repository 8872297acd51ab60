//! The calculators. Expected figures are worked out by hand from the rules.

use serde_json::{Value, json};

use crate::support::run;

fn ask(question: &str) -> Value {
    run(&format!("rules {question} --json")).succeeds().json()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn join_gives_exact_odds_the_price_and_the_army_needed() {
    // A ratio of 5 reaches 11 of the 61 free thresholds and 30 more of the paid ones. The chance is
    // 5 for the mood and 5 each for alignment, faction and holding the creature.
    let answer = ask("join --army '100 peasants' --monster '20 Peasant'");
    assert_near(&answer["join_free"], 11.0 / 61.0 * 0.2);
    assert_near(&answer["join_paid"], 30.0 / 61.0 * 0.2);
    assert_near(&answer["flee"], 11.0 / 61.0 * 0.8);
    assert_near(&answer["fight"], (20.0 + 30.0 * 0.8) / 61.0);
    assert_eq!(answer["price"], 900);
    assert_eq!(
        answer["power_needed"],
        json!({"join": 820, "join_free": 3280, "flee": 3280, "no_fight": 8200})
    );
}

#[test]
fn join_follows_the_hero_and_the_purse() {
    let join = |flags: &str| ask(&format!("join --army '100 peasants' --monster '20 peasants' {flags}"));
    assert_eq!(join("--faction inferno")["join_chance"], 0.1);
    assert_eq!(join("--specialty conscripts")["join_chance"], 0.4);
    assert_eq!(join("--diplomacy")["price"], 600);
    assert_eq!(join("--diplomacy --crown")["price"], 300);
    assert_eq!(join("--courtier 10")["fight"], 0.0);
    assert_eq!(join("--gold 899")["join_paid"], 0.0);
    assert_near(&join("--gold 0 --diplomacy-week")["join_free"], 41.0 / 61.0 * 0.2);
    assert_eq!(join("--courage ALWAYS_FIGHT")["fight"], 1.0);
    run("rules join --army '20 archer, 5 griffin' --monster '30 imp' --mood hostile").prints("never");
}

#[test]
fn stack_applies_the_difficulty_and_then_growth() {
    let answer = ask("stack --count 7 --difficulty heroic --weeks 10");
    assert_eq!(answer, json!({"count": 25, "word": "lots", "starting_count": 9}));
    assert_eq!(ask("stack --count 100 --weeks 1 --factor 2 --growth 1.5")["count"], 300);
    run("rules stack --count 1000000 --difficulty heroic --weeks 6").succeeds().tells("2,500,000");
}

#[test]
fn fight_gives_damage_ranges_and_the_winner() {
    let answer = ask("fight --army '20 archers, 5 griffins' --monster '30 imps'");
    assert_eq!(answer["winner"], "army");
    assert_eq!(answer["army"][0]["damage"], json!([{"target": "Imp", "min": 46, "max": 92}]));
    assert_eq!(answer["monster"][0]["losses"], 30.0);

    let mirror = |hero: &str| ask(&format!("fight --army '50 footmen' --monster '80 footmen' {hero}"));
    assert_eq!(mirror("")["winner"], "monster");
    assert_eq!(mirror("--attack 10 --defence 10")["winner"], "army");
}

#[test]
fn heroes3_gives_the_outcome_the_strength_needed_and_the_odds() {
    let answer = ask("heroes3 --hostility 7 --skill 3 --similar 0 --ratio 3");
    assert_eq!((&answer["outcome"], &answer["ratio_needed"]), (&json!("join_paid"), &json!(3.0)));
    assert_eq!(ask("heroes3 --hostility -4 --ratio 0.01")["outcome"], "join_free");
    assert_eq!(ask("heroes3 --hostility 3 --heads 37 82 --ratio 2.5")["outcome"], "flee");
    let odds = json!({"join_free": 0.4, "join_paid": 0.3, "flee": 0.3, "fight": 0.0});
    assert_eq!(ask("heroes3 --disposition aggressive --skill expert")["odds"], odds);
}

#[test]
fn heroes1_gives_one_roll_or_the_distribution() {
    let wolves =
        |flags: &str| ask(&format!("heroes1 --count 10 --damage 3-5 --attack 6 --defence 2 {flags}"));
    for (flag, damage) in [("", 54), ("--luck", 108), ("--blocked", 27), ("--wall", 37)] {
        assert_eq!(wolves(&format!("--roll 37 {flag}"))["damage"], damage);
    }
    let all = wolves("");
    assert_eq!((&all["min"], &all["max"]), (&json!(44), &json!(73)));
    assert_near(&all["distribution"][0]["probability"], 3_f64.powi(-10));

    // 54 damage kills 5 of 8. The other 3 deal 12, which kills one wolf.
    let target = "--target-count 8 --target-damage 4 --target-attack 2 --target-health 10 --own-defence 2";
    let exchange = wolves(&format!("--roll 37 --double --health 12 {target}"));
    assert_eq!(exchange["retaliation"]["max"], 12);
    assert_eq!(exchange["second_blow"]["min"], 39);
}

#[test]
fn armour_compares_purchases() {
    let answer = ask("armour --hp 1000 --armour 10 --buy '+250 HP' --buy '70 agility'");
    assert_near(&answer["effective_hp"], 1600.0);
    assert_near(&answer["reduction"], 0.375);
    assert_near(&answer["purchases"][1]["effective_hp"], 2200.0);
    assert_eq!(answer["better"], "70 agility");
    assert_eq!(ask("armour --hp 1000 --armour 0 --buy 60hp --buy '1 armor'")["better"], Value::Null);
    assert_near(&ask("armour --hp 1060 --armour -1")["effective_hp"], 1000.0);
}

#[test]
fn match3_rounds_after_the_meal() {
    let answer = ask("match3 --power 285 --meal 1.6 --attack 25 --stones 4");
    assert_eq!((&answer["multiplier"], &answer["mana"]), (&json!(23), &json!(92)));
    assert_eq!(answer["damage"]["adjacent"], json!({"front": 75.0, "middle": 50.0, "back": 25.0}));
    run("rules match3 --power 285").succeeds().prints("6. own normal attack");
}

#[test]
fn odd_input_is_refused_with_the_cause() {
    for (question, cause) in [
        ("join --army '5 grifin' --monster '1 imp'", "did you mean `Griffin`?"),
        ("join --army '5 imps' --monster '1 imp' --mood hostil", "did you mean `hostile`?"),
        ("fight --army '' --monster '1 imp'", "from 1 to 7 stacks"),
        ("stack --count 0", "0 is not in 1..="),
        ("stack --count -3", "-3 is not in 1..="),
        ("stack --count 1 --weeks 65535", "fewer --weeks"),
        ("heroes3 --hostility 11", "not in -4..=10"),
        ("heroes3 --ratio NaN", "expected a number"),
        ("heroes1 --count 10 --damage 5-3 --attack 1 --defence 1", "such as 3-5"),
        ("heroes1 --count 10 --damage 3-5 --attack 1 --defence 1 --roll 51", "roll from 30 to 50"),
        ("heroes1 --count 4000000000 --damage 3-5 --attack 1 --defence 1", "give a --roll"),
        ("armour --hp inf --armour 1", "expected a number"),
        ("armour --hp 1 --armour 1 --buy '3 luck'", "unknown stat"),
        ("match3 --power -1", "expected a number"),
    ] {
        run(&format!("rules {question}")).is_refused(cause);
    }
}

#[test]
fn the_largest_armies_get_an_answer() {
    let sides = "--army '2147483647 phoenixes' --monster '2147483647 phoenixes, 1 peasant'";
    assert_eq!(ask(&format!("fight {sides} --attack 65535 --defence 65535"))["winner"], "army");
    run(&format!("rules join {sides}")).succeeds().tells("passes 32 bits");
}
