//! A head start for the computer's seats.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::catalogue::Resource;
use h5rmg_mechanics::world::World;
use h5rmg_output::archive;

use crate::support::Sandbox;

/// For each seat, the levels built in its town, and the mines that it owns.
fn holdings(bytes: &[u8]) -> Vec<(u8, Vec<Resource>)> {
    let map = archive::read(bytes).unwrap();
    let world = World::of(&map, Catalogue::stock()).unwrap();
    let holdings = world.players.iter().map(|player| {
        let owned = world.board.things.iter().filter(|thing| thing.owner() == Some(player.seat()));
        let mut mines: Vec<Resource> = owned.filter_map(|thing| thing.yields()).collect();
        mines.sort_unstable();
        (world.thing(player.homes[0]).buildings().iter().map(|it| it.level).sum(), mines)
    });
    holdings.collect()
}

#[test]
fn only_the_computers_seats_are_given_more() {
    let sandbox = Sandbox::new();
    let with = |handicap: &str| {
        let file = format!("{handicap}.h5m");
        sandbox
            .generate(&file, &format!("--teams 2v1 --size 96 --computer 3 --seed 1 --handicap {handicap}"));
        holdings(&sandbox.read(&file))
    };
    let [none, mild, strong] = ["none", "mild", "strong"].map(with);
    assert_eq!(none, vec![(3, Vec::new()); 3]);
    assert_eq!((&mild[..2], &strong[..2]), (&none[..2], &none[..2]));
    assert_eq!(mild[2], (9, Resource::OPENING.to_vec()));
    let (levels, mines) = &strong[2];
    assert!(*levels == 13 && mines.starts_with(&Resource::OPENING) && mines.len() > 2, "{strong:?}");
}

#[test]
fn it_is_declared_and_passes_the_check_at_every_level() {
    const RULE: &str = "Handicap: strong. The computer in seat 1 starts with";
    for level in
        ["--fairness none", "--fairness basic", "--fairness advanced", "--fairness expert", "--mirror"]
    {
        let sandbox = Sandbox::new();
        let settings = "--size 72 --factions stronghold,haven --computer red --handicap strong --seed 1";
        let made = sandbox.generate("map.h5m", &format!("{settings} {level}"));
        assert_eq!(made["settings"]["handicap"], "strong");
        assert!(archive::read(&sandbox.read("map.h5m")).unwrap().description.contains(RULE));
        sandbox.run("check map.h5m").succeeds().prints(RULE);
    }
}

#[test]
fn it_travels_in_codes_presets_and_sheets() {
    let sandbox = Sandbox::new();
    let made =
        sandbox.generate("a.h5m", "--size 72 --computer 2 --handicap mild --seed 1 --save-preset rules.toml");
    let from_code = sandbox.generate("b.h5m", &format!("--code {}", made["code"].as_str().unwrap()));
    assert_eq!(from_code["checksum"], made["checksum"]);
    assert_eq!(sandbox.generate("c.h5m", "--preset rules.toml --seed 1")["checksum"], made["checksum"]);
    sandbox.run("batch --preset rules.toml --seeds 1..1 --csv rows.csv").succeeds();
    assert_eq!(sandbox.read_csv("rows.csv")[0]["handicap"], "mild");
}
