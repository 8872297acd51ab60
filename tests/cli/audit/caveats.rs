//! What a verdict must own up to although the map passes.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::terrain::Layer;
use serde_json::{Value, json};

use super::specimen::Specimen;
use crate::support::Sandbox;

fn caveats(settings: &str) -> Value {
    Sandbox::new().generate("map.h5m", &format!("{settings} --size 72 --seed 1"))["verdict"]["caveats"].take()
}

#[test]
fn a_start_without_a_hero_qualifies_every_form_of_the_verdict() {
    const EXCEPTION: &str = ", except that player 1 (red) starts without a hero";
    let sandbox = Sandbox::new();
    let settings = "--factions necropolis,haven --no-necromancy --fairness expert --size 72 --seed 1";
    sandbox.run(&format!("generate {settings} -o map.h5m")).succeeds().prints(&format!("expert{EXCEPTION}"));
    sandbox.run("check map.h5m --report map.html").succeeds().prints(&format!("fairness expert{EXCEPTION}"));
    assert!(sandbox.read_text("map.html").contains(&format!("meets expert fairness{EXCEPTION}")));
    let verdict = &sandbox.run("check map.h5m --json").json()[0]["verdict"];
    assert_eq!(verdict["caveats"][0], "player 1 (red) starts without a hero");
}

#[test]
fn slow_ground_is_a_caveat_only_where_it_slows_one_more_than_another() {
    let slowed = caveats("--factions haven,haven --terrains snow,grass --fairness expert");
    let text = slowed[0].as_str().unwrap();
    assert!(text.starts_with("player 1 (red) loses 33% of their movement off the roads on snow"), "{text}");
    assert_eq!(slowed.as_array().unwrap().len(), 1);
    assert!(caveats("--terrains grass,sand")[0].as_str().unwrap().ends_with("unless they play academy"));
    for even in
        ["", "--factions haven,haven --terrains snow,snow", "--factions fortress,haven --terrains snow,grass"]
    {
        assert_eq!(caveats(even), json!([]), "{even}");
    }
}

#[test]
fn a_handicap_is_a_caveat() {
    let expected = json!(["the computer as player 2 (blue) is given a mild head start"]);
    assert_eq!(caveats("--computer 2 --handicap mild"), expected);
}

/// Snow under red's gate makes the measures count all snow as easy.
#[test]
fn ground_that_is_painted_in_afterwards_is_found_from_the_tiles() {
    let mut fair = Specimen::new("--seed 1");
    let snow = Catalogue::stock().textures().iter().find(|it| it.id == "snow").unwrap();
    let (gate, home) = (fair.start(0), Some(Some(fair.home(1) as u32)));
    let weights = h5rmg_mechanics::Grid::from_fn(fair.map.size + 1, |x, y| {
        let (x, y) = (x as i32, y as i32);
        let is_at_gate = (0..=1).contains(&(x - gate.x)) && (0..=1).contains(&(y - gate.y));
        if is_at_gate || fair.overlay.zone.get(x, y).copied() == home { 255 } else { 0 }
    });
    let layers = &mut fair.map.floors[0].layers;
    let is_below = |layer: &Layer| Catalogue::stock().texture(&layer.href).unwrap().priority <= snow.priority;
    layers.retain(|layer| layer.href != snow.href);
    layers.insert(layers.partition_point(is_below), Layer { href: snow.href.clone(), weights });
    let caveat = fair.check("").verdict["caveats"][0].take();
    assert!(caveat.as_str().unwrap().starts_with("player 2 (blue) loses 33%"), "{caveat}");
}

#[test]
fn the_gold_bonus_is_among_what_the_game_rolls() {
    let made = Sandbox::new().generate("map.h5m", "--fairness expert --size 72 --seed 1");
    let bonus = json!({ "what": "gold bonuses, of 500 to 1,000 a player", "count": 2 });
    assert!(made["verdict"]["rolled"].as_array().unwrap().contains(&bonus));
}

#[test]
fn teams_of_unequal_size_are_told_their_guarded_mines_too() {
    let teams = Specimen::new("--teams 3v1 --seed 1");
    let mines = teams.all(h5rmg_mechanics::catalogue::Category::Mine);
    for player in &teams.verdict.players {
        let at_home =
            mines.iter().filter(|&&mine| teams.zone_of(teams.door(mine)) == teams.home(player.seat));
        assert!(player.mines >= (at_home.count() as u64).max(2), "{player:?}");
    }
}
