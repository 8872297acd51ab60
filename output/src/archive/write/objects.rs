//! The items of `map.xdb`'s object list.

use std::collections::HashMap;
use std::sync::Arc;

use h5rmg_mechanics::catalogue::{Entry, Trait};
use h5rmg_mechanics::map::{Body, Follows, Monster, Object, Stack, Town};
use h5rmg_mechanics::settings::{Edition, Faction};
use h5rmg_mechanics::{Catalogue, Facing};

use super::xml::Xml;
use crate::archive::spelling::{NO_ARTIFACT, NO_PLAYER, NO_SPELL, PLAYERS, Spelled, UPGRADES};
use crate::archive::{WriteError, quotable};

/// Radians, by quarter turns.
const ROTATIONS: [&str; 4] = ["0", "1.5708", "3.14159", "4.71239"];

/// Everything but wood and ore.
const ABANDONED_MINE_YIELDS: [u8; 7] = [0, 0, 1, 1, 1, 1, 1];
const CARTOGRAPHER_PRICE: u32 = 4000;

pub struct ObjectWriter<'a> {
    catalogue: &'a Catalogue,
    /// Whether to write the fields that Tribes of the East added.
    toe: bool,
    /// Most objects are scenery, whose lines after the position repeat. Only looked up, never iterated.
    scenery_lines: HashMap<(*const u8, Facing, u8), String>,
}

impl<'a> ObjectWriter<'a> {
    pub fn new(edition: Edition, catalogue: &'a Catalogue) -> Self {
        Self { catalogue, toe: edition >= Edition::Toe, scenery_lines: HashMap::new() }
    }

    /// Writes the object at `index` of the map's list.
    pub fn write(&mut self, xml: &mut Xml, index: usize, object: &Object) -> Result<(), WriteError> {
        let kind = element_name(object).ok_or_else(|| WriteError::Unwritable(quotable(&object.href)))?;
        let (toe, catalogue) = (self.toe, self.catalogue);
        xml.inline_item(kind, index, |xml| {
            xml.vector("Pos", [object.tile.x, object.tile.y, 0]);
            if !matches!(object.body, Body::Static) || !object.lights.is_empty() {
                return after_position(xml, kind, object, toe, catalogue);
            }
            let key = (Arc::as_ptr(&object.href).cast(), object.facing, object.tile.floor);
            if let Some(lines) = self.scenery_lines.get(&key) {
                return xml.repeat(lines);
            }
            let start = xml.written().len();
            after_position(xml, kind, object, toe, catalogue);
            self.scenery_lines.insert(key, xml.written()[start..].to_owned());
        });
        Ok(())
    }
}

/// `None` for an object of which the model holds too little to write it.
fn element_name(object: &Object) -> Option<&'static str> {
    let defined_as =
        |kind: &&str| object.href.strip_suffix("Shared)").is_some_and(|href| href.ends_with(kind));
    let special = |kinds: &[&'static str]| kinds.iter().copied().find(defined_as);
    Some(match object.body {
        Body::Static => "AdvMapStatic",
        Body::Treasure { .. } => "AdvMapTreasure",
        Body::Artifact { .. } => "AdvMapArtifact",
        Body::Shrine { .. } => "AdvMapShrine",
        Body::Mine { .. } => special(&["AdvMapDwarvenWarren"]).unwrap_or("AdvMapMine"),
        Body::AbandonedMine => "AdvMapAbanMine",
        Body::Building { .. } => {
            special(&["AdvMapHillFort", "AdvMapCartographer"]).unwrap_or("AdvMapBuilding")
        }
        Body::Dwelling { .. } => "AdvMapDwelling",
        Body::Garrison { .. } => "AdvMapGarrison",
        Body::Monster(_) => "AdvMapMonster",
        Body::Town(_) => "AdvMapTown",
        Body::Shipyard { .. } => "AdvMapShipyard",
        Body::Tent => "AdvMapTent",
        Body::Prison { hero: None } => "AdvMapPrison",
        Body::Prison { hero: Some(_) } | Body::Hero { .. } | Body::Other => return None,
    })
}

fn after_position(xml: &mut Xml, kind: &str, object: &Object, toe: bool, catalogue: &Catalogue) {
    xml.value("Rot", ROTATIONS[usize::from(object.facing.quarter_turns())]);
    xml.value("Floor", object.tile.floor);
    xml.empty(&["Name", "CombatScript"]);
    xml.records("pointLights", &object.lights, |xml, light| {
        xml.vector("Pos", [0.0, 0.0, light.height]);
        xml.vector("Color", light.colour);
        xml.value("Radius", light.radius);
    });
    xml.href("Shared", &object.href);
    body(xml, kind, object, toe, catalogue);
}

fn body(xml: &mut Xml, kind: &str, object: &Object, toe: bool, catalogue: &Catalogue) {
    match &object.body {
        Body::Static => {
            xml.value("IsRemovable", false);
            if toe {
                xml.value("TerrainAligned", false);
                xml.value("ScalePercent", 100);
            }
        }
        Body::Treasure { amount } => {
            xml.value("IsCustom", amount.is_some());
            xml.value("Amount", amount.unwrap_or(0));
            xml.href("MessageFileRef", "");
        }
        Body::Artifact { spell, army: stacks } => {
            army(xml, stacks);
            xml.href("MessageFileRef", "");
            xml.value("spellID", spell.as_deref().unwrap_or(NO_SPELL));
            xml.value("RandomShiftRadius", 0);
            xml.value("untransferable", false);
        }
        Body::Shrine { spell } => xml.value("SpellID", spell.as_deref().unwrap_or(NO_SPELL)),
        Body::Mine { owner, army: stacks } => {
            ownership(xml, *owner);
            army(xml, stacks);
            if toe {
                xml.value("CreatureSwapBlockedForAI", false);
            }
        }
        Body::AbandonedMine => {
            xml.value_list("AvailableResources", ABANDONED_MINE_YIELDS);
            xml.trigger("CaptureTrigger");
        }
        Body::Building { group } => building(xml, kind, *group),
        Body::Dwelling { owner, follows } => {
            ownership(xml, *owner);
            recruits(xml, catalogue.entry(&object.href));
            faction_link(xml, *follows);
        }
        Body::Garrison { owner, army: stacks } => {
            ownership(xml, *owner);
            army(xml, stacks);
            xml.value("CollectableArmy", false);
            xml.value("AllowQuickCombat", true);
            if toe {
                xml.value("TownType", Faction::Haven.word());
            }
        }
        Body::Monster(fields) => monster(xml, fields, toe),
        Body::Town(fields) => town(xml, fields, toe),
        Body::Prison { .. } => {
            xml.empty(&["PrisonedHero"]);
            xml.value("RandomHero", true);
        }
        Body::Shipyard { launch } => xml.vector("ShipTile", [launch.x, launch.y]),
        Body::Tent | Body::Hero { .. } | Body::Other => {}
    }
}

fn building(xml: &mut Xml, kind: &str, group: i32) {
    match kind {
        "AdvMapHillFort" => no_upgrade_filter(xml),
        "AdvMapCartographer" => {
            xml.trigger("CaptureTrigger");
            xml.value("Cost", CARTOGRAPHER_PRICE);
        }
        _ => {
            ownership(xml, None);
            xml.value("GroupID", group);
            xml.empty(&["showCameras"]);
        }
    }
}

/// A dwelling of several creatures must say which of them it offers.
fn recruits(xml: &mut Xml, dwelling: Option<Entry>) {
    let has = |wanted| dwelling.and_then(Entry::object).is_some_and(|kind| kind.has(wanted));
    xml.value("RandomCreatures", has(Trait::RandomCreatures));
    let tiers_offered = if has(Trait::HighTiers) { 4 } else { 0 };
    xml.value_list("creaturesEnabled", std::iter::repeat_n(1, tiers_offered));
}

fn monster(xml: &mut Xml, monster: &Monster, toe: bool) {
    xml.value("Custom", monster.count.is_some());
    xml.value("Amount", monster.count.unwrap_or(0));
    xml.value("Amount2", monster.count_up_to);
    xml.value("AttackType", "ATTACK_ANY");
    xml.value("MoveType", "MOVE_ANY");
    xml.value("DoesNotGrow", monster.frozen);
    xml.href("MessageFileRef", "");
    xml.empty(&["Script"]);
    xml.resources(monster.spoils);
    xml.value("ArtifactID", monster.reward.as_deref().unwrap_or(NO_ARTIFACT));
    xml.value("Mood", monster.mood.word());
    xml.value("Courage", monster.courage.word());
    xml.value("AllowQuickCombat", true);
    if toe {
        xml.value("DoesNotDependOnDifficulty", monster.ignores_difficulty);
        xml.records("AdditionalStacks", &monster.others, |xml, stack| {
            xml.value("Creature", &*stack.creature);
            xml.value("CustomAmount", true);
            xml.value("Amount", stack.count);
            xml.value("Amount2", 0);
        });
        xml.href("SingleMonsterNameFileRef", "");
        xml.href("MultipleMonstersNameFileRef", "");
        xml.value("RacesRandomGroupID", 0);
        xml.empty(&["relationsOverrides"]);
    }
}

fn town(xml: &mut Xml, town: &Town, toe: bool) {
    let upgrade = |level: u8| UPGRADES[usize::from(level).min(UPGRADES.len() - 1)];
    ownership(xml, town.owner);
    xml.trigger("HeroDeployTrigger");
    xml.vector("ShipTile", town.launch.map_or([0, 0], |launch| [launch.x, launch.y]));
    xml.reference("Specialization", town.specialization.as_deref());
    xml.records("buildings", &town.buildings, |xml, building| {
        xml.value("Type", building.kind.as_str());
        xml.value("InitialUpgrade", upgrade(building.level));
        xml.value("MaxUpgrade", upgrade(building.max_level));
    });
    xml.element("Editable", |xml| {
        xml.href("NameFileRef", "");
        xml.href("BiographyFileRef", "");
    });
    army(xml, &town.garrison);
    xml.empty(&["spellIDs"]);
    xml.href("CaptionFileRef", "");
    xml.empty(&["GarrisonHero", "Script"]);
    faction_link(xml, town.follows);
    xml.value("CanCaptureOnlyNotVisit", false);
    xml.value("AllowQuickCombat", true);
    if toe {
        no_upgrade_filter(xml);
        xml.value("GarrisonBlockedForAI", false);
        xml.value_list("BannedRaces", town.banned_factions.iter().map(|faction| faction.word()));
    }
}

fn player(seat: Option<usize>) -> &'static str {
    seat.and_then(|seat| PLAYERS.get(seat)).map_or(NO_PLAYER, |word| word)
}

fn ownership(xml: &mut Xml, owner: Option<usize>) {
    xml.value("PlayerID", player(owner));
    xml.trigger("CaptureTrigger");
}

fn army(xml: &mut Xml, stacks: &[Stack]) {
    xml.records("armySlots", stacks, |xml, stack| {
        xml.value("Creature", &*stack.creature);
        xml.value("Count", stack.count);
    });
}

fn faction_link(xml: &mut Xml, follows: Follows) {
    let (source, seat, town) = match follows {
        Follows::Nobody => ("RND_NONE", None, None),
        Follows::Player(seat) => ("RND_PLAYER", Some(seat), None),
        Follows::Town(index) => ("RND_TOWN", None, Some(index)),
    };
    xml.value("RndSource", source);
    xml.value("LinkToPlayer", player(seat));
    xml.link("LinkToTown", town);
}

fn no_upgrade_filter(xml: &mut Xml) {
    let lists =
        ["ForbiddenBasicUpgradeTiers", "ForbiddenAlterUpgradeTiers", "NotUpgradeable", "ForbiddenUpgrades"];
    xml.element("CreaturesUpgradesFilter", |xml| xml.empty(&lists));
}
