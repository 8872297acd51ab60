//! Every field of the schema is changed for one seat, and the verdict must follow the field's class.

use std::collections::{BTreeMap, BTreeSet};

use super::map::*;
use crate::audit::unpacked::{Node, Unpacked};
use crate::support::shared;
use h5rmg::{FaultKind, Request, Verdict};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::map::{Body, Stack, TownBuilding};
use h5rmg_output::archive::read;
use h5rmg_output::archive::schema::{self, Class, Field, OBJECT_BASE, Record};
use serde_json::Value;

const CLEARING: Tile = at(14, 29);
const BOW: Tile = at(8, 4);

/// Two values of each of the schema's kinds of word.
const WORDS: [(&str, [&str; 2]); 20] = [
    ("bool", ["true", "false"]),
    ("PlayerID", ["PLAYER_2", "PLAYER_1"]),
    ("RandomSource", ["RND_PLAYER", "RND_NONE"]),
    ("TownType", ["TOWN_INFERNO", "TOWN_HEAVEN"]),
    ("SpellID", ["SPELL_IMPLOSION", "SPELL_BLESS"]),
    ("ArtifactEffect", ["RING_OF_MAGI", "SWORD_OF_RUINS"]),
    ("CreatureType", ["CREATURE_ANGEL", "CREATURE_IMP"]),
    ("SkillID", ["HERO_SKILL_LOGISTICS", "HERO_SKILL_LUCK"]),
    ("Mastery", ["MASTERY_EXPERT", "MASTERY_BASIC"]),
    ("MonsterMood", ["MONSTER_MOOD_FRIENDLY", "MONSTER_MOOD_WILD"]),
    ("MonsterCourage", ["MONSTER_COURAGE_ALWAYS_JOIN", "MONSTER_COURAGE_ALWAYS_FIGHT"]),
    ("MonsterTypeAttack", ["ATTACK_MELEE", "ATTACK_ANY"]),
    ("MonsterTypeMove", ["MOVE_WALK", "MOVE_ANY"]),
    ("PlayerBehaviour", ["PB_VICTIM", "PB_RANDOM"]),
    ("PlayerBonus", ["PLAYER_BONUS_ARTIFACT", "PLAYER_BONUS_GOLD"]),
    ("PlayerColour", ["PCOLOR_TEAL", "PCOLOR_RED"]),
    ("ObjectiveKind", ["OBJECTIVE_KIND_COLLECT_RESOURCES", "OBJECTIVE_KIND_MANUAL"]),
    ("AwardType", ["AWARD_RESOURCE", "AWARD_NONE"]),
    ("TownBuildingType", ["TB_DWELLING_7", "TB_FORT"]),
    ("TownBuildingUpgrade", ["BLD_UPG_4", "BLD_UPG_2"]),
];

/// The fields that count only with another at some value. A path with a slash first starts at the root.
const CONDITIONS: [(&str, &str, &str); 5] = [
    ("RndSource", "LinkToPlayer", "PLAYER_2"),
    ("LinkToPlayer", "RndSource", "RND_PLAYER"),
    ("LinkToTown", "RndSource", "RND_TOWN"),
    ("Team", "/CustomTeams", "true"),
    ("UndergroundTerrainFileName", "/HasUnderground", "true"),
];

/// Gives an element of this type of the schema's another value.
fn change(node: &mut Node, kind: &str) {
    if let Some(item) = kind.strip_prefix('[').and_then(|kind| kind.strip_suffix(']')) {
        node.children.push(Node::new("Item", ""));
        change(node.children.last_mut().unwrap(), item);
    } else if kind == "&AdvMapTown" {
        node.link("", &format!("#xpointer(id(item_{})/AdvMapTown)", Duel::new().index(twin(GATE))));
    } else if let Some(target) = kind.strip_prefix('&') {
        node.link("", &format!("Other.xdb#xpointer(/{target})"));
    } else if kind == "file" {
        node.link("", "other.txt");
    } else if let Some((_, words)) = WORDS.iter().find(|(known, _)| *known == kind) {
        node.text = words[usize::from(node.text == words[0])].to_owned();
    } else if matches!(kind, "int" | "float") {
        let step = if kind == "int" { 1000.0 } else { 2.0 };
        node.text = (node.text.parse().unwrap_or(0.0) + step).to_string();
    } else if let Some(part) = node.children.first_mut() {
        change(part, "text");
    } else {
        node.text += "1";
    }
}

fn army() -> Vec<Stack> {
    vec![Stack { creature: "CREATURE_PEASANT".into(), count: 5 }]
}

/// The duel with an army wherever one fits, and the place of the west's object of this kind.
/// `None` for a kind that h5rmg does not write.
fn duel_with(kind: &str) -> Option<(Duel, usize)> {
    let mut duel = Duel::new();
    for side in [|tile| tile, twin] {
        let Body::Town(town) = &mut duel.object(side(GATE)).body else { panic!("no town") };
        town.garrison = army();
        town.buildings = vec![TownBuilding { kind: "TB_TOWN_HALL".to_owned(), level: 1, max_level: 4 }];
        duel.object(side(SAWMILL)).body = Body::Mine { owner: None, army: army() };
        duel.object(side(BOW)).body = Body::Artifact { spell: None, army: army() };
        duel.guard(side(YARD_GUARD)).others = army();
    }
    let mut added = |id, body| {
        duel.put_twins(id, CLEARING, body);
        CLEARING
    };
    let door = match kind {
        "AdvMapStatic" => at(1, 30),
        "AdvMapTown" => GATE,
        "AdvMapMine" => SAWMILL,
        "AdvMapDwelling" => DWELLING,
        "AdvMapTreasure" => HEAP,
        "AdvMapArtifact" => BOW,
        "AdvMapMonster" => YARD_GUARD,
        "AdvMapShrine" => added("shrine_1", Body::Shrine { spell: Some("SPELL_MAGIC_ARROW".to_owned()) }),
        "AdvMapDwarvenWarren" => added("dwarven_warren", Body::Mine { owner: None, army: army() }),
        "AdvMapAbanMine" => added("abandoned_mine", Body::AbandonedMine),
        "AdvMapBuilding" => added("monolith_two_way", Body::Building { group: 1 }),
        "AdvMapHillFort" => added("hill_fort_filtered", Body::Building { group: 0 }),
        "AdvMapCartographer" => added("cartographer", Body::Building { group: 0 }),
        "AdvMapGarrison" => added("garrison_outpost", Body::Garrison { owner: None, army: army() }),
        "AdvMapPrison" => added("prison", Body::Prison { hero: None }),
        _ => return None,
    };
    let index = duel.index(door);
    Some((duel, index))
}

fn judged(archive: &Unpacked) -> Result<Verdict, String> {
    let checked = h5rmg::check(&archive.packed(), &Request::default()).map_err(|error| error.to_string())?;
    Ok(checked.verdict().clone())
}

/// One document of one archive, whose fields are changed one by one.
struct Walk<'a> {
    archive: Unpacked,
    verdict: Verdict,
    document: fn(&mut Unpacked) -> &mut Node,
    /// Without a footprint an object is on no side's ground, so only the map that is read can show a change.
    is_placed: bool,
    visited: &'a mut BTreeSet<(&'static str, &'static str)>,
    misjudged: &'a mut Vec<String>,
}

impl Walk<'_> {
    fn record(&mut self, record: &'static Record, path: &str) {
        for &field in &record.fields {
            // What all objects have is tried on one whose place and turn both count.
            if field.record == OBJECT_BASE && record.name != "AdvMapMine" {
                continue;
            }
            self.visited.insert((field.record, field.name));
            if field.class == Class::Parts {
                let item = if field.item_kind().is_some() { "/0" } else { "" };
                let part = schema::record(field.item_kind().unwrap_or(field.kind)).unwrap();
                let is_empty = (self.document)(&mut self.archive).at(path).at(field.name).children.is_empty();
                // That has added the field if it was missing.
                self.verdict = judged(&self.archive).unwrap();
                if item.is_empty() || !is_empty {
                    self.record(part, &format!("{path}/{}{item}", field.name));
                }
            } else {
                self.field(field, path);
            }
        }
    }

    fn field(&mut self, field: &Field, path: &str) {
        let (mut archive, place) = (self.archive.clone(), format!("{}.{}", field.record, field.name));
        let mut before = Ok(self.verdict.clone());
        if let Some(&(_, other, value)) = CONDITIONS.iter().find(|it| it.0 == field.name) {
            archive.map.at(if other.starts_with('/') { "" } else { path }).set(other, value);
            before = judged(&archive);
        }
        let node = (self.document)(&mut archive).at(path).at(field.name);
        if field.kind == "bool" && node.text.is_empty() {
            node.set("", field.usual.unwrap_or_default());
        }
        change(node, field.kind);
        let after = judged(&archive);
        let is_named = |kind| {
            let is_new = |fault| !self.verdict.faults.contains(fault);
            let mut faults = after.iter().flat_map(|verdict| &verdict.faults).filter(|&fault| is_new(fault));
            faults.any(|fault| fault.kind == kind && fault.text.contains(field.name))
        };
        let objects = |archive: &Unpacked| read(&archive.packed()).map(|map| map.objects);
        let is_seen = match field.class {
            Class::Harmless => after == before,
            Class::Unjudged => is_named(FaultKind::Unjudged),
            Class::Same if self.is_placed => is_named(FaultKind::HeadStart),
            Class::Measured if self.is_placed => {
                after.clone().map(|it| it.faults) != before.map(|it| it.faults)
            }
            Class::Same | Class::Measured | Class::Parts => objects(&archive) != objects(&self.archive),
        };
        if !is_seen {
            self.misjudged.push(format!("{place} is {:?}: {:?}", field.class, after.map(|it| it.faults)));
        }
    }
}

#[test]
fn a_change_to_any_field_for_one_seat_is_seen_unless_it_is_harmless() {
    let (mut visited, mut misjudged) = (BTreeSet::new(), Vec::new());
    let mut walk = |archive: Unpacked, document, record, path: &str, is_placed| {
        let verdict = judged(&archive).unwrap();
        Walk { archive, verdict, document, is_placed, visited: &mut visited, misjudged: &mut misjudged }
            .record(record, path);
    };
    let plain = duel_with("AdvMapTown").unwrap().0.unpacked();
    assert_passes(&judged(&plain).unwrap());
    walk(plain.clone(), |it| &mut it.tag, schema::record("AdvMapDescTag").unwrap(), "", true);
    walk(plain.clone(), |it| &mut it.map, schema::record("AdvMapDesc").unwrap(), "", true);
    for record in schema::records().iter().filter(|record| record.is_object()) {
        let kind = record.name;
        let (archive, index, is_placed) = if let Some((duel, index)) = duel_with(kind) {
            (duel.unpacked(), index, duel.audit().unknown.is_empty())
        } else {
            let mut archive = plain.clone();
            archive
                .map
                .add("objects", &format!("<Item href=\"#n:inline({kind})\" id=\"new\"><{kind}/></Item>"));
            let index = archive.map.at("objects").children.len() - 1;
            (archive, index, false)
        };
        walk(archive, |it| &mut it.map, record, &Unpacked::path(index), is_placed);
    }
    assert!(misjudged.is_empty(), "{misjudged:#?}");
    let mut all = schema::records().iter().flat_map(|record| &record.fields);
    assert_eq!(all.find(|it| !visited.contains(&(it.record, it.name))).map(|it| it.name), None);
}

/// The walk trusts the table's word that a field is harmless, so this holds the table to the types.
#[test]
fn nothing_that_can_run_or_give_something_is_harmless() {
    const POTENT: [&str; 12] = [
        "Trigger",
        "Script",
        "Money",
        "ArmySlot",
        "PlayerID",
        "SpellID",
        "ArtifactEffect",
        "CreatureType",
        "AdvMapHero",
        "Award",
        "Objective",
        "CommonObjective",
    ];
    for field in schema::records().iter().flat_map(|record| &record.fields) {
        let is_potent = POTENT.contains(&field.kind.trim_matches(['[', ']', '&']));
        assert!(!is_potent || field.class != Class::Harmless, "{field:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_field_of_the_games_schema_has_a_class() {
    let game: Value = serde_json::from_slice(&std::fs::read(shared("tools/schema.json")).unwrap()).unwrap();
    for (name, theirs) in game["records"].as_object().unwrap() {
        let theirs: BTreeMap<String, String> = serde_json::from_value(theirs["fields"].clone()).unwrap();
        // Any other record is in a field whose class covers it, since the table's parts are all in the table.
        if schema::record(name).is_some() || theirs.contains_key(schema::DEFINITION) {
            let fields = schema::record(name).iter().flat_map(|it| &it.fields).copied().collect::<Vec<_>>();
            let ours = fields.iter().map(|field| (field.name.to_owned(), field.kind.to_owned())).collect();
            assert_eq!(theirs, ours, "{name}");
        }
    }
}
