//! Ways to tilt a map that leave every measure as it was, or that the game may read otherwise than h5rmg.

use super::map::*;
use crate::audit::unpacked::{Node, Unpacked};
use h5rmg::{Fairness, FaultKind, Outcome, Request, Verdict};
use h5rmg_mechanics::map::{Body, Courage, Follows, Town, TownBuilding};
use h5rmg_mechanics::settings::Faction;
use h5rmg_mechanics::{Catalogue, Tile};

fn at_basic(archive: &[u8]) -> Verdict {
    let mut demands = Request::default();
    demands.fairness = Some(Fairness::Basic);
    h5rmg::check(archive, &demands).unwrap().verdict().clone()
}

#[track_caller]
fn assert_says(verdict: &Verdict, kind: FaultKind, words: &str) {
    let is_it = |fault: &h5rmg::Fault| fault.kind == kind && fault.text.contains(words);
    assert!(verdict.faults.iter().any(is_it), "no {kind} with `{words}` among {:#?}", verdict.faults);
}

fn town(duel: &mut Duel, gate: Tile) -> &mut Town {
    let Body::Town(town) = &mut duel.object(gate).body else { panic!("no town at {gate}") };
    town
}

#[test]
fn a_field_that_can_be_read_in_two_ways() {
    type Edit = fn(&mut Node);
    let edits: [(Edit, &str); 17] = [
        (|guard| guard.add("", "<Amount>1</Amount>"), "has Amount twice"),
        (|guard| guard.add("", "<amount>1</amount>"), "has `amount`"),
        (|guard| guard.add("Resources", "<Gold>200000</Gold>"), "has Gold twice"),
        (|guard| guard.children.retain(|it| it.name != "Courage"), "lacks the field Courage"),
        (|guard| guard.set("Courage", "monster_courage_always_join"), "has Courage set to"),
        (|guard| guard.set("Courage", ""), "has Courage set to"),
        (|guard| guard.set("Amount", "020"), "`020`"),
        (|guard| guard.set("Amount", "2e1"), "`2e1`"),
        (|guard| guard.set("Amount", "&#50;0"), "has Amount set to"),
        (|guard| guard.set("Amount2", "-1"), "`-1`"),
        (|guard| guard.set("Custom", "TRUE"), "`TRUE`"),
        (|guard| guard.set("Resources/Gold", "0<!-- -->200000"), "<!-- -->"),
        (|guard| guard.set("Resources/Gold", "0<b/>200000"), "has Gold set to"),
        (|guard| guard.at("Pos/x").text += ".4", "`5.4`"),
        (|guard| guard.set("Rot", "0.785398"), "has Rot set to"),
        (|guard| guard.at("Shared").attributes += " href=\"/Other.xdb\"", "has XML that"),
        (
            |guard| (0..7).for_each(|_| guard.add("AdditionalStacks", "<Item/>")),
            "7 items in AdditionalStacks",
        ),
    ];
    let (duel, plain) = (Duel::new(), Duel::new().unpacked());
    assert_passes(&at_basic(&plain.packed()));
    for (edit, words) in edits {
        let mut archive = plain.clone();
        edit(archive.object(duel.index(YARD_GUARD)));
        assert_says(&at_basic(&archive.packed()), FaultKind::Unjudged, words);
    }
}

#[test]
fn an_object_that_is_not_what_it_seems() {
    let (duel, plain) = (Duel::new(), Duel::new().unpacked());
    let heap = duel.index(HEAP);
    type Edit = fn(&mut Unpacked, usize);
    let edits: [(Edit, &str); 6] = [
        (
            |it, heap| {
                it.map.add("objects", &format!("<Item href=\"#xpointer(id(item_{heap})/AdvMapTreasure)\"/>"))
            },
            "XML",
        ),
        (
            |it, heap| {
                it.map.at(&format!("objects/{heap}")).attributes = "href=\"Gold.xdb\" id=\"a\"".to_owned()
            },
            "Gold.xdb",
        ),
        (|it, heap| it.map.add(&format!("objects/{heap}"), "<AdvMapTreasure/>"), "XML"),
        (
            |it, _| it.map.at("Music").attributes = "href=\"#n:inline(Music)\" id=\"item_0\"".to_owned(),
            "item_0",
        ),
        (|it, _| it.tag.link("AdvMapDesc", "map.xdb#xpointer(id(hidden)/AdvMapDesc)"), "id(hidden)"),
        (
            |it, heap| {
                let shared = it.object(heap).at("Shared");
                shared.attributes =
                    shared.attributes.replace("AdvMapTreasureShared)\"", "AdvMapStaticShared)\"");
            },
            "another kind of object",
        ),
    ];
    for (edit, words) in edits {
        let mut archive = plain.clone();
        edit(&mut archive, heap);
        assert_says(&at_basic(&archive.packed()), FaultKind::Unjudged, words);
    }
    let mut disguised = Duel::new();
    let mine = disguised.object(SAWMILL);
    (mine.href, mine.body) =
        (mine.href.replace("/AdvMapMineShared", "/AdvMapStaticShared").into(), Body::Static);
    assert_says(&at_basic(&disguised.unpacked().packed()), FaultKind::Unjudged, "another kind of object");
}

#[test]
fn a_map_that_is_odd_for_everybody() {
    type Edit = fn(&mut Unpacked);
    let edits: [(Edit, &str); 5] = [
        (
            |it| {
                let bodies = it.map.at("objects").children.iter_mut().flat_map(|item| &mut item.children);
                bodies.for_each(|body| body.children.retain(|field| field.name != "Courage"));
            },
            "lacks the field Courage",
        ),
        (|it| it.map.set("BorderSize", "0"), "BorderSize set to `0`"),
        (|it| it.map.add("AvailableHeroes", "<Item/>"), "has AvailableHeroes set to"),
        (|it| it.map.add("AvailableHeroes", "<Item href=\"Own.xdb\"/>"), "Own.xdb in AvailableHeroes"),
        (
            |it| {
                for gate in [GATE, twin(GATE)] {
                    it.object(Duel::new().index(gate)).link("Specialization", "Own.xdb");
                }
            },
            "Own.xdb in Specialization",
        ),
    ];
    for (edit, words) in edits {
        let mut archive = Duel::new().unpacked();
        edit(&mut archive);
        assert_says(&at_basic(&archive.packed()), FaultKind::Unjudged, words);
    }
}

#[test]
fn a_member_that_changes_the_game() {
    let plain = Duel::new().unpacked();
    let with = |path: &str| {
        let mut archive = plain.clone();
        archive.others.push((path.replace("./", &plain.folder), b"<Script/>".to_vec()));
        archive
    };
    assert_passes(&at_basic(&with("./notes.txt").packed()));
    let sawmill = href("sawmill");
    for path in [&sawmill[1..sawmill.find('#').unwrap()], "scripts/advmap-startup.lua", "./..\\..\\..\\a.xdb"]
    {
        assert_says(&at_basic(&with(path).packed()), FaultKind::Unjudged, "replace the game's own data");
    }
    assert_says(&at_basic(&with("./NAME.TXT").packed()), FaultKind::Unjudged, "a member twice");
    assert_says(
        &at_basic(&[b"ahead", &plain.packed()[..]].concat()),
        FaultKind::Unjudged,
        "before its first",
    );

    let mut moved = plain.clone();
    moved.others.iter_mut().for_each(|(path, _)| *path = path.replace(&plain.folder, "MapObjects/"));
    "MapObjects/".clone_into(&mut moved.folder);
    assert_says(&at_basic(&moved.packed()), FaultKind::Unjudged, "replace the game's own data");

    let mut scripted = with("./Rig.xdb");
    scripted.map.link("MapScript", "Rig.xdb#xpointer(/Script)");
    assert_says(&at_basic(&scripted.packed()), FaultKind::Unjudged, "the script Rig.xdb");
}

#[test]
fn without_a_manifest_it_withholds_the_level_and_keeps_the_gaps() {
    let mut duel = Duel::new();
    duel.0.manifest = None;
    let mut archive = duel.unpacked();
    assert_eq!(at_basic(&archive.packed()).level, Some(Fairness::Expert));
    archive.map.set("players/1/AddHeroTrigger/Action/FunctionName", "Gift");
    let verdict = at_basic(&archive.packed());
    assert_eq!((verdict.outcome, verdict.level, verdict.sound), (Outcome::Undecided, None, Some(true)));
    assert!(
        verdict.unjudged[0].text.starts_with("the slot of player 2 (blue) has AddHeroTrigger set to `Gift`")
    );
    assert_eq!(verdict.gaps, duel.audit_at(Fairness::Basic).gaps);
}

#[test]
fn ground_that_the_game_may_price_otherwise() {
    type Change = fn(&mut Duel);
    fn last(duel: &mut Duel) -> &mut h5rmg_mechanics::terrain::Layer {
        duel.0.floors[0].layers.last_mut().unwrap()
    }
    let changes: [(Change, &str); 4] = [
        (|duel| last(duel).href = "/MapObjects/_(AdvMapTile)/Other.xdb".into(), "whose cost is not known"),
        (|duel| last(duel).weights.values_mut().iter_mut().for_each(|it| *it /= 2), "may count as a road"),
        (|duel| duel.paint("grass_flowers", 3..=9, 3..=9), "out of order"),
        (|duel| duel.set_plane(at(14, 29), 2), "out of range"),
    ];
    for (change, words) in changes {
        let mut duel = Duel::new();
        duel.paint("dirtroad", 2..=4, 22..=24);
        assert_passes(&at_basic(&duel.unpacked().packed()));
        change(&mut duel);
        assert_says(&at_basic(&duel.unpacked().packed()), FaultKind::Unjudged, words);
    }
    let mut twice = Duel::new().unpacked();
    twice.member("GroundTerrain.bin").extend_from_within(..);
    assert_says(&at_basic(&twice.packed()), FaultKind::Unjudged, "GroundTerrain.bin has chunks");
}

#[test]
fn a_head_start_that_no_sum_shows() {
    type Change = fn(&mut Duel);
    let changes: [(Change, &str); 11] = [
        (|duel| duel.0.players[1].hero_in_town = false, "player 2 (blue) has no hero in town"),
        (|duel| duel.0.players[1].main_town = None, "player 2 (blue) has no town named"),
        (|duel| duel.0.players[1].tavern_bans = vec![Faction::Haven], "player 2 (blue) has haven banned"),
        (
            |duel| town(duel, GATE).banned_factions = vec![Faction::Haven],
            "of player 1 (red) has haven banned",
        ),
        (|duel| town(duel, GATE).follows = Follows::Player(1), "takes its faction from another"),
        (
            |duel| {
                town(duel, GATE).specialization = Some(Catalogue::stock().specializations()[0].href.clone())
            },
            "has the speciality",
        ),
        (
            |duel| {
                town(duel, GATE).buildings =
                    vec![TownBuilding { kind: "TB_FORT".into(), level: 0, max_level: 0 }]
            },
            "TB_FORT at level 0 of at most 0",
        ),
        (|duel| duel.guard(at(28, 52)).reward = Some("RING_OF_MAGI".into()), "gives a reward worth 17500"),
        (|duel| duel.guard(at(28, 52)).courage = Courage::AlwaysJoin, "always joins"),
        (|duel| duel.put("gold_pile", at(27, 35), Body::Treasure { amount: Some(90) }), "worth 9000 gold"),
        (
            |duel| duel.put("shrine_1", at(28, 38), Body::Shrine { spell: Some("SPELL_IMPLOSION".into()) }),
            "IMPLOSION",
        ),
    ];
    for (change, words) in changes {
        let mut duel = Duel::new();
        change(&mut duel);
        assert_says(&duel.audit_at(Fairness::Basic), FaultKind::HeadStart, words);
    }
}

#[test]
fn an_unusual_prize_is_fair_where_every_side_has_one_as_near() {
    let prize = || Body::Treasure { amount: Some(90) };
    let mut even = Duel::new();
    even.put_twins("gold_pile", at(27, 35), prize());
    assert_passes(&even.audit());
    let mut tilted = Duel::new();
    [34, 36].into_iter().for_each(|y| tilted.put("gold_pile", at(27, y), prize()));
    assert_eq!(fault(&tilted.audit_at(Fairness::Basic), FaultKind::HeadStart).seat, Some(0));
}

#[test]
fn a_ban_that_the_manifest_does_not_declare() {
    let mut duel = Duel::new();
    let heroes = Catalogue::stock().heroes().iter().filter(|hero| hero.faction != Faction::Inferno);
    duel.0.allowed_heroes = heroes.map(|hero| hero.href.clone()).collect();
    assert_says(&duel.audit_at(Fairness::None), FaultKind::Manifest, "the map's list of heroes leaves out");
}

#[test]
fn shared_ground_that_leans_to_one_side() {
    let mut heaped = Duel::new();
    (22..=48).step_by(2).for_each(|y| heaped.put("SWORD_OF_RUINS", at(27, y), artifact()));
    let verdict = heaped.audit_at(Fairness::Basic);
    assert_says(&verdict, FaultKind::HeadStart, "shared ground favours player 1 (red)");

    let mut led = Duel::new();
    led.put_twins(
        "dwelling_random_2",
        at(31, 25),
        Body::Dwelling { owner: None, follows: Follows::Player(0) },
    );
    assert_says(
        &led.audit_at(Fairness::Basic),
        FaultKind::HeadStart,
        "follow the faction: 2, and 0 for player 2",
    );
    led.object(twin(at(31, 25))).body = Body::Dwelling { owner: None, follows: Follows::Player(1) };
    assert_passes(&led.audit());
}

#[test]
fn twin_mines_of_other_resources() {
    let mut duel = Duel::new();
    duel.put("crystal_cavern", at(14, 29), Body::Mine { owner: None, army: Vec::new() });
    duel.put("gem_pond", twin(at(14, 29)), Body::Mine { owner: None, army: Vec::new() });
    assert_says(&duel.audit_at(Fairness::Advanced), FaultKind::TwinObjects, "the same resource");
}
