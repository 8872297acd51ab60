//! `play`, and `batch --play`.

mod fields;
mod plant;

use h5rmg::play::{Options, Played};
use h5rmg_mechanics::catalogue::{ArtifactUse, Entry};
use h5rmg_mechanics::world::World;
use h5rmg_mechanics::{Catalogue, Map};
use h5rmg_output::archive;

use self::plant::{Advantage, plant};
use crate::support::{Sandbox, run, shared};

fn map(flags: &str) -> Map {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", flags);
    archive::read(&sandbox.read("map.h5m")).unwrap()
}

fn options(games: u32, weeks: u32) -> Options {
    let mut options = Options::default();
    (options.games, options.weeks) = (games, weeks);
    options
}

fn play(map: &Map, options: &Options) -> Played {
    h5rmg_audit::play::play(map, Catalogue::of_map(map), options).unwrap()
}

#[test]
fn mirror_maps_tie_and_a_planted_advantage_breaks_the_tie() {
    for (seed, seat) in [(1, 0), (2, 1)] {
        let mirror = map(&format!("--mirror --seed {seed}"));
        assert!(play(&mirror, &options(3, 8)).gap.unwrap() <= 0.02);
        for advantage in [Advantage::GoldMine, Advantage::Relic, Advantage::Gold(20_000)] {
            let seats = play(&plant(&mirror, seat, advantage).unwrap(), &options(6, 4)).seats;
            assert!(seats[seat].strength > seats[1 - seat].strength, "{advantage:?} on seed {seed}");
        }
    }
    assert!(play(&map("--mirror --players 4 --size 96 --seed 1"), &options(1, 4)).gap.unwrap() <= 0.02);
}

#[test]
fn a_halved_exit_guard_lets_its_seat_out_sooner_where_the_guard_holds_the_bot_back() {
    let walled = plant(&map("--mirror --template mt-jebus --seed 1"), 1, Advantage::HalvedExit).unwrap();
    let seats = play(&walled, &options(3, 8)).seats;
    assert!(seats[1].leaves_home.unwrap() < seats[0].leaves_home.unwrap_or(u32::MAX), "{seats:?}");
    assert!(seats[1].strength > seats[0].strength, "{seats:?}");
}

#[test]
fn a_default_duel_has_a_sane_pace_and_feels_difficulty_skill_and_joiners() {
    let (duel, usual) = (map("--seed 3"), options(8, 6));
    let seat = |map: &Map, options: &Options| play(map, options).seats.remove(0);
    let played = seat(&duel, &usual);
    let week = played.weeks[5];
    assert!((8..=28).contains(&played.leaves_home.unwrap()), "{played:?}");
    assert!((15.0..=24.0).contains(&week.level) && (120_000..=280_000).contains(&week.army), "{week:?}");

    let (mut heroic, mut novice) = (usual, usual);
    (heroic.difficulty, novice.skill) = (h5rmg::Difficulty::Heroic, h5rmg::play::Skill::Novice);
    assert!(
        seat(&duel, &heroic).strength < played.strength && seat(&duel, &novice).strength < played.strength
    );
    assert!(played.joined > 0 && seat(&map("--seed 3 --no-joiners"), &usual).joined == 0);
}

#[test]
fn the_text_the_json_and_the_report_tell_of_the_same_games() {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", "--seed 1 --size 72 --underground --name '<b>Duel</b>'");
    let command = "play map.h5m --games 2 --weeks 5 --factions haven,inferno";
    let json = sandbox.run(&format!("{command} --json")).succeeds().json();
    let [first, second] = [0, 1].map(|seat| json["seats"][seat]["strength"].as_f64().unwrap());
    assert!((json["gap"].as_f64().unwrap() - 2.0 * (first - second).abs() / (first + second)).abs() < 1e-4);
    assert_eq!(json["seats"][1]["faction"], "inferno");
    assert_eq!(json["seats"][1]["weeks"].as_array().unwrap().len(), 5);

    let text = sandbox.run(&format!("{command} --report games.html")).succeeds();
    text.prints(&first.to_string()).prints(&format!("meet on day {},", json["meeting_day"]));
    let page = sandbox.read_text("games.html");
    assert!(page.contains(r#"max="35""#) && page.contains(r#"data-day="35""#) && !page.contains("<b>"));
    sandbox.run(&format!("{command} --report games.html")).is_refused("--force");
    sandbox.run("play map.h5m --factions haven,haven,haven").is_refused("the map has 2 players");
    sandbox.run("play map.h5m --weeks 0").is_refused("1..=52");
    sandbox.run("play map.h5m --skill godd").is_refused("did you mean `good`?");
    sandbox.run("play games.html").is_refused("cannot open games.html");
    sandbox.generate("old.h5m", "--seed 1 --size 72 --edition base");
    sandbox.run("play old.h5m --factions stronghold").is_refused("which has no stronghold");
}

#[test]
fn a_played_batch_agrees_with_play_and_draws_conclusions() {
    let sandbox = Sandbox::new();
    let games = "--games 2 --weeks 3";
    let flags = "--size 72 --players 2,8 --resources poor,filthy-rich --factions haven,sylvan";
    let command =
        format!("batch --seeds 1..8 {flags} --play {games} --csv rows.csv --keep maps --report page.html");
    let json = sandbox.run(&format!("{command} --json")).succeeds().json();
    let row = &sandbox.read_csv("rows.csv")[0];
    let alone = sandbox.run(&format!("play '{}' {games} --factions haven,sylvan --json", row["file"])).json();
    assert_eq!(
        row["strengths"],
        format!("{} {}", alone["seats"][0]["strength"], alone["seats"][1]["strength"])
    );

    let leads = json["combinations"][0]["play"]["leads"].as_array().unwrap();
    assert_eq!(leads.iter().map(|lead| lead["share"].as_f64().unwrap()).sum::<f64>(), 1.0);
    let conclusions = json["conclusions"].to_string();
    assert!(
        conclusions.contains("--resources matters beyond chance") && conclusions.contains("Look at seed")
    );
    let page = sandbox.read_text("page.html");
    for part in [
        "--resources matters",
        r#"data-measure="outcome""#,
        r#"data-measure="stock""#,
        "size 72 is too small",
    ] {
        assert!(page.contains(part), "{part}");
    }
    run("batch --seeds 1 --weeks 3").is_refused("add --play");
}

#[test]
fn a_batch_finds_no_difference_where_there_is_none() {
    run("batch --seeds 1..6 --size 72 --mirror --no-minimap=false,true")
        .succeeds()
        .prints("--no-minimap changes nothing measured beyond chance.\nNo seat is favoured");
    run("batch --seeds 1..2 --size 72").succeeds().prints("too few to tell a difference");
}

#[test]
fn twins_find_the_same_artifacts_of_income() {
    let mut found = 0;
    for seed in 1..=6 {
        let map = map(&format!("--fairness basic --resources rich --seed {seed}"));
        let world = World::of(&map, Catalogue::stock()).unwrap();
        let [first, second] = [0, 1].map(|player| {
            let own = world
                .board
                .things
                .iter()
                .enumerate()
                .filter(|&(id, _)| world.owners(&world.players, id).only() == Some(player));
            let paying = own.filter(
                |(_, it)| matches!(it.entry, Entry::Artifact(row) if row.used_for == ArtifactUse::Economy),
            );
            let mut names: Vec<&str> = paying.map(|(_, it)| it.entry.name()).collect();
            names.sort_unstable();
            names
        });
        assert_eq!(first, second, "seed {seed}");
        found += first.len();
    }
    assert!(found > 0);
}

#[test]
#[ignore = "needs ../shared"]
fn other_peoples_maps_can_be_played() {
    for name in
        ["rmg-4p-96", "base-SS2-96-underground", "hof-A1C1M4-136-underground", "sea/mp-sea-216-underground"]
    {
        let map = archive::read(&std::fs::read(shared(&format!("corpus/{name}.h5m"))).unwrap()).unwrap();
        let seats = play(&map, &options(1, 3)).seats;
        assert!(seats.iter().any(|seat| seat.weeks[2].level >= 3.0 && seat.weeks[2].mines >= 2.0), "{name}");
    }
}
