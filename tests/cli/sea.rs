//! Maps with water, garrisons, border guards and the Tear of Asha.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use h5rmg_mechanics::catalogue::{Category, Role, Trait};
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::terrain::Floor;
use h5rmg_mechanics::world::{Means, NO_WAY, World, mark};
use h5rmg_mechanics::{Catalogue, Map, Offset};
use h5rmg_output::archive;

use crate::support::{Sandbox, shared};

fn made(settings: &str) -> Map {
    let sandbox = Sandbox::new();
    sandbox.generate("map.h5m", &format!("{settings} --seed 1"));
    archive::read(&sandbox.read("map.h5m")).unwrap()
}

static COAST: LazyLock<Map> = LazyLock::new(|| made("--water coast --tear-of-asha --no-instant-travel"));
static ISLANDS: LazyLock<Map> = LazyLock::new(|| made("--water islands --teams 2v2 --size 136"));

fn world(map: &Map) -> World<'_> {
    World::of(map, Catalogue::stock()).unwrap()
}

fn count(world: &World, role: Role) -> usize {
    world.board.select(|thing| thing.is(role)).count()
}

#[test]
fn a_coast_has_a_harbour_for_each_player_and_a_sea_worth_sailing() {
    let world = world(&COAST);
    assert_eq!([Role::Shipyard, Role::Lighthouse].map(|role| count(&world, role)), [2, 2]);
    for category in [Category::Resource, Category::Chest, Category::Bank] {
        let afloat = world.board.select(|it| it.category == category && it.row().unwrap().has(Trait::Afloat));
        assert!(afloat.count() >= 4, "{category}");
    }
    for (player, voyage) in world.players.iter().zip(&world.voyages) {
        let (isle, _) = world.board.select(|thing| thing.is(Role::Lighthouse)).next().unwrap();
        assert!(!voyage.is_at_hand[isle] && player.walks[isle] < NO_WAY);
        assert_eq!(voyage.crossings.len(), 1);
        assert!(voyage.crossings[0].fewest_days() >= voyage.on_foot.0.div_ceil(2500));
    }
}

#[test]
fn teams_have_islands_that_only_monoliths_and_boats_join() {
    let (mut map, before) = (ISLANDS.clone(), world(&ISLANDS));
    let reached = |world: &World| {
        let walks = world.players[0].walks_by(&world.board, Means::OnFoot);
        Vec::from_iter(world.players.iter().map(|other| walks[other.homes[0]] < NO_WAY))
    };
    assert_eq!(reached(&before), [true; 4]);
    for (_, portal) in before.board.select(|thing| thing.category == Category::Portal) {
        map.objects[portal.index].body = Body::Building { group: 100 + portal.index as i32 };
    }
    assert_eq!(reached(&world(&map)), [true, true, false, false]);
}

#[test]
fn no_two_shores_are_within_instant_travel() {
    let world = world(&ISLANDS);
    let (board, size) = (&world.board, ISLANDS.size);
    let is_land = |spot: usize| board.is_open(spot) && !board.has(spot, mark::WATER);
    let mut lands = petgraph::unionfind::UnionFind::new(size * size);
    let is_dry = |spot: usize| ISLANDS.floors[0].levels[(spot % size, spot / size)] > 0 || is_land(spot);
    for spot in (size..size * size - size).filter(|&spot| is_dry(spot)) {
        [spot + 1, spot + size]
            .into_iter()
            .filter(|&next| is_dry(next))
            .for_each(|next| _ = lands.union(spot, next));
    }
    let jumps = (-8..=8)
        .flat_map(|x| (0..=8).map(move |y| Offset::new(x, y)))
        .filter(|it| it.x * it.x + it.y * it.y <= 64);
    let mut seen = BTreeSet::new();
    for spot in (0..size * size).filter(|&spot| is_land(spot)) {
        seen.insert(lands.find(spot));
        let from = board.numbering.tile(spot);
        for to in jumps.clone().filter_map(|jump| board.numbering.find(from + jump)).filter(|&to| is_land(to))
        {
            assert!(lands.equiv(spot, to), "{from} and {}", board.numbering.tile(to));
        }
    }
    assert!(seen.len() >= 2);
}

#[test]
fn a_ban_on_instant_travel_keeps_boats_from_being_summoned() {
    assert!(
        !COAST.allowed_spells.is_empty() && COAST.allowed_spells.iter().all(|id| id != "SPELL_SUMMON_BOAT")
    );
}

#[test]
fn the_tear_lies_in_shared_ground_and_every_player_has_three_obelisks() {
    let world = world(&COAST);
    let tears = Vec::from_iter(COAST.objects.iter().filter(|it| it.href.contains("Graal")));
    let land = world.graph.land_at(world.board.numbering.spot(tears[0].tile)).unwrap();
    assert_eq!((tears.len(), world.players[0].fights[land]), (1, world.players[1].fights[land]));
    for seat in 0..2 {
        let obelisks = world.board.select(|thing| thing.is(Role::Obelisk));
        assert_eq!(
            obelisks.filter(|&(id, _)| world.owners(&world.players, id).only() == Some(seat)).count(),
            3
        );
    }
}

#[test]
fn a_template_gets_its_garrisons_and_a_tent_before_each_border_guard() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "gates.toml",
        r#"zone = { start = {}, march = {}, vault = { size = 0.6 }, keep = { per = "map" } }
        link = [
            { from = "start", to = "march" },
            { from = "start", to = "vault", kind = "key" },
            { from = "march", to = "keep", kind = "garrison", guard = 20 },
        ]"#,
    );
    for (players, level) in [(2, "expert"), (3, "basic")] {
        let settings =
            format!("--template gates.toml --players {players} --fairness {level} --seed 1 --force");
        sandbox.generate("map.h5m", &settings);
        let map = archive::read(&sandbox.read("map.h5m")).unwrap();
        let world = world(&map);
        assert_eq!([Role::Keymaster, Role::BorderGuard].map(|role| count(&world, role)), [players; 2]);
        let garrisons = Vec::from_iter(
            world.board.select(|it| it.category == Category::Garrison).map(|(_, it)| it.power.0),
        );
        assert!(
            garrisons.len() == players && garrisons.iter().all(|it| (32_000..40_000).contains(it)),
            "{garrisons:?}"
        );
        for player in &world.players {
            let walks = player.walks_by(&world.board, Means::OnFoot);
            assert!(world.board.select(|it| it.is(Role::Keymaster)).all(|(id, _)| walks[id] < NO_WAY));
            assert!(
                walks.iter().filter(|&&walk| walk == NO_WAY).count() > 5 * players,
                "the vaults are open"
            );
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let sea = "zone = { start = {}, bay = { sea = true } }\n";
    sandbox.write("boats.toml", format!("{sea}link = [{{ from = 'start', to = 'bay' }}]"));
    sandbox.write("gap.toml", format!("{sea}link = [{{ from = 'start', to = 'bay', kind = 'portal' }}]"));
    sandbox.write(
        "town.toml",
        "zone = { start = {}, bay = { sea = true, towns = 1 } }\nlink = [{ from = 'start', to = 'bay' }]",
    );
    for (settings, cause) in [
        ("--water coast --players 4 --size 96", "the smallest size that works is 136"),
        ("--water coast --ban shipyard", "every player gets one"),
        ("--water islands --ban monolith", "is banned"),
        ("--water none --template harbours", "has a sea of its own"),
        ("--tear-of-asha --template backyard", "no ground that all players share"),
        ("--template boats.toml", "only by sea or past a border guard"),
        ("--template gap.toml", "only a beach leads to the sea"),
        ("--template town.toml", "cannot have `towns`"),
    ] {
        sandbox.run(&format!("generate {settings} --seed 1 -o map.h5m")).is_refused(cause);
    }
}

#[test]
fn a_sea_that_is_not_as_promised_fails_the_check() {
    let sandbox = Sandbox::new();
    let mut dry = made("--size 96");
    dry.manifest.as_mut().unwrap().settings.water = h5rmg::Water::Coast;
    sandbox.write("dry.h5m", archive::write(&dry, Catalogue::stock()).unwrap());
    sandbox
        .run("check dry.h5m")
        .exits(1)
        .prints("0% of the surface can be sailed")
        .prints("cannot walk to a shipyard");
}

/// Each corner near water as its level, whether it is marked as a ramp, its height in halves, and its river depth.
fn coast_corners(floor: &Floor) -> BTreeSet<(u8, u8, i32, u8)> {
    let side = floor.levels.side();
    let low = (0..side).flat_map(|y| (0..side).map(move |x| (x, y))).filter(|&at| floor.levels[at] < 16);
    let describe = |(x, y)| {
        (
            floor.levels[(x, y)],
            floor.ramps[(x, y)],
            (2.0 * floor.heights[(x, y)]) as i32,
            floor.rivers[(2 * x, 2 * y)],
        )
    };
    low.map(describe).collect()
}

/// The levels and ramp marks of the nine corners round each corner that is halfway down a beach.
fn ramp_patterns(floor: &Floor) -> BTreeSet<Vec<(u8, u8)>> {
    let inner = 1..floor.levels.side() - 1;
    let corners = inner.clone().flat_map(|y| inner.clone().map(move |x| (x, y)));
    let round = |(x, y): (usize, usize)| {
        let block = (y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (x, y)));
        block.map(|at| (floor.levels[at], floor.ramps[at])).collect()
    };
    corners.filter(|&at| floor.levels[at] == 8).map(round).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_plane_of_our_coast_is_as_on_real_maps() {
    let real = ["base-SL2-176", "mp-sea-216-underground"].map(|name| {
        archive::read(&std::fs::read(shared(&format!("corpus/sea/{name}.h5m"))).unwrap()).unwrap()
    });
    let real_corners: BTreeSet<_> = real.iter().flat_map(|map| coast_corners(&map.floors[0])).collect();
    let real_ramps: BTreeSet<_> = real.iter().flat_map(|map| ramp_patterns(&map.floors[0])).collect();
    for ours in [&COAST.floors[0], &ISLANDS.floors[0]] {
        let (corners, ramps) = (coast_corners(ours), ramp_patterns(ours));
        assert!(corners.len() == 3 && corners.is_subset(&real_corners), "{corners:?}");
        assert!(!ramps.is_empty() && ramps.is_subset(&real_ramps), "{:?}", ramps.difference(&real_ramps));
        let bed = ours.layers.iter().find(|layer| layer.href.contains("River-bed")).unwrap();
        assert!(real.iter().flat_map(|map| &map.floors[0].layers).any(|layer| layer.href == bed.href));
        let mut corners = ours.levels.values().iter().zip(bed.weights.values()).zip(ours.passable.values());
        assert!(corners.all(|((&level, &weight), &open)| level > 0 || (weight, open) == (255, 1)));
    }
}
