//! `map.xdb`, field by field in the order of each edition's editor.

use std::io::Write;

use h5rmg_mechanics::map::Player;
use h5rmg_mechanics::script::Script;
use h5rmg_mechanics::settings::{Bonus, Edition, MAX_PLAYERS};
use h5rmg_mechanics::{Catalogue, Map};

use super::objects::ObjectWriter;
use super::xml::Xml;
use super::{GOAL_FILE, SCRIPT_DOCUMENT, TERRAIN_FILES, file_version, minimap, objectives, text_references};
use crate::archive::spelling::Spelled;
use crate::archive::{LIGHT_FIELDS, TERRAIN_FIELDS, WriteError};

/// The text goes to the packer in pieces of about this size, which stay in the processor's cache.
/// The pieces' bounds affect the packed bytes.
const PIECE: usize = 1 << 15;

pub fn write(map: &Map, catalogue: &Catalogue, out: &mut impl Write) -> Result<(), WriteError> {
    let mut xml = Xml::new();
    xml.open("AdvMapDesc");
    heading(&mut xml, map);
    xml.open("objects");
    let mut objects = ObjectWriter::new(map.edition, catalogue);
    for (index, object) in map.objects.iter().enumerate() {
        objects.write(&mut xml, index, object)?;
        if xml.written().len() >= PIECE {
            out.write_all(xml.written().as_bytes())?;
            xml.clear();
        }
    }
    xml.close("objects");
    world(&mut xml, map);
    players(&mut xml, map);
    objectives::write(&mut xml, map);
    rules(&mut xml, map);
    ending(&mut xml, map.edition);
    xml.close("AdvMapDesc");
    Ok(out.write_all(xml.written().as_bytes())?)
}

fn heading(xml: &mut Xml, map: &Map) {
    if map.edition == Edition::Base {
        xml.value("UserMap", false);
    }
    if map.edition >= Edition::Toe {
        xml.value("CustomGameMap", true);
        xml.value("Version", file_version(map.edition));
    } else {
        xml.value("Version", file_version(map.edition));
        xml.value("CustomGameMap", true);
    }
    xml.values(&["TileX", "TileY"], map.size);
    xml.value("HasUnderground", map.floors.len() > 1);
    if map.edition >= Edition::Hof {
        xml.value("HasSurface", true);
    }
    xml.value("InitialFloor", 0);
}

fn world(xml: &mut Xml, map: &Map) {
    xml.element("Resources", |xml| xml.empty(&["PointLights", "SavesFilenames"]));
    xml.empty(&["AmbientLight", "UndergroundAmbientLight"]);
    for (floor, field) in LIGHT_FIELDS.into_iter().enumerate() {
        let light = map.lights.get(floor).map(String::as_str).filter(|href| !href.is_empty());
        xml.element(field, |xml| xml.reference("Item", light));
    }
    xml.value("ReflectiveWater", map.floors.iter().any(|floor| floor.levels.values().contains(&0)));
    let mut textures: Vec<&str> =
        map.floors.iter().flat_map(|floor| &floor.layers).map(|layer| &*layer.href).collect();
    textures.sort_unstable();
    textures.dedup();
    xml.href_list("tiles", textures);
    xml.empty(&["regions"]);
    for (floor, (field, file)) in TERRAIN_FIELDS.into_iter().zip(TERRAIN_FILES).enumerate() {
        xml.href(field, if floor < map.floors.len() { file } else { "" });
    }
    text_references(xml);
    xml.records("moons", 0..3, |xml, _| xml.values(&["State", "RotationRate"], 0));
    xml.value("RandomMoons", true);
    xml.value("HeroMaxLevel", 0);
}

fn players(xml: &mut Xml, map: &Map) {
    let unused = Player { human: true, computer: true, ..Player::default() };
    xml.value("CustomTeams", map.custom_teams);
    xml.records("players", 0..MAX_PLAYERS, |xml, seat| {
        let seated = map.players.iter().find(|player| player.seat == seat);
        slot(xml, seated.unwrap_or(&unused), seated.is_some(), map.edition);
    });
    if map.edition >= Edition::Toe {
        xml.value("CustomMapGoal", true);
        xml.href("CustomGoal", GOAL_FILE);
    }
}

fn slot(xml: &mut Xml, player: &Player, active: bool, edition: Edition) {
    xml.link("MainTown", player.main_town);
    xml.empty(&["MainHero"]);
    xml.value("ActivePlayer", active);
    xml.value("Team", player.team);
    xml.value("CanBeHumanPlayer", player.human);
    xml.value("CanBeComputerPlayer", player.computer);
    xml.value("Behaviour", "PB_RANDOM");
    xml.value("CaptureAbility", 0);
    xml.empty(&["StartHero"]);
    xml.value("HeroInTown", player.hero_in_town);
    xml.empty(&["ReserveHeroes"]);
    xml.trigger("AddHeroTrigger");
    xml.trigger("RemoveHeroTrigger");
    xml.href("VictoryMessageRef", "");
    xml.href("DefeatMessageRef", "");
    xml.value("Race", "TOWN_NO_TYPE");
    // Neutral means the slot's own colour.
    xml.value("Colour", "PCOLOR_NEUTRAL");
    if edition >= Edition::Hof {
        xml.value("CanBeDisabled", true);
        xml.empty(&["Attractors"]);
    }
    if edition >= Edition::Toe {
        xml.value("DefaultBonus", player.bonus.word());
        xml.value("CanChangeBonus", player.bonus == Bonus::Lobby);
        xml.element("TavernFilter", |xml| {
            xml.value_list("BannedHeroesRaces", player.tavern_bans.iter().map(|faction| faction.word()));
            xml.empty(&["BannedHeroes", "AllowedHeroes"]);
        });
        xml.empty(&["DenyFogOfWarForAllies"]);
    }
}

fn rules(xml: &mut Xml, map: &Map) {
    xml.empty(&["Birds"]);
    xml.value("BirdsAmount", 10);
    xml.empty(&["Weather", "Wind", "PreLight"]);
    let script =
        matches!(map.script, Script::Settings(_)).then(|| format!("{SCRIPT_DOCUMENT}#xpointer(/Script)"));
    xml.reference("MapScript", script.as_deref());
    xml.trigger("NewDayTrigger");
    xml.trigger("WarFogEnterTrigger");
    xml.empty(&["PWLTutorialHintTrigger"]);
    xml.value("BorderSize", map.border);
    xml.value_list("spellIDs", map.allowed_spells.iter().map(String::as_str));
    xml.value_list("artifactIDs", map.allowed_artifacts.iter().map(String::as_str));
    xml.empty(&["isUntransferable"]);
    xml.href_list("AvailableHeroes", &map.allowed_heroes);
    xml.empty(&["MapRumours", "Music"]);
    xml.element("MoonCalendarModifications", |xml| xml.value("BlockMonstersWeeks", map.block_creature_weeks));
    minimap::list(xml, map);
}

fn ending(xml: &mut Xml, edition: Edition) {
    xml.empty(&["PWLPicture"]);
    if edition < Edition::Toe {
        xml.empty(&["weekIDs"]);
    }
    xml.value("BanTransparency", false);
    xml.empty(&["MoonCalendar"]);
    if edition == Edition::Base {
        return xml.empty(&["RelatedTexts", "StartScene"]);
    }
    xml.empty(&["StartScene"]);
    xml.element("sRMGProps", |xml| not_from_the_games_generator(xml, edition >= Edition::Toe));
    xml.empty(&["dialogs"]);
    if edition >= Edition::Toe {
        xml.empty(&["disabledArtifactSets", "RacesRandomGroups"]);
        xml.element("ImportantArtifacts", |xml| xml.empty(&["PreservingArtifacts"]));
        xml.empty(&["LoadingScreenSound", "AdditionallyRollableHeroes"]);
    }
}

/// The editor's inert defaults. With `RMGmap` set, each joining player would build another map from them.
fn not_from_the_games_generator(xml: &mut Xml, toe: bool) {
    xml.value("RMGmap", false);
    xml.value("RMGversion", u8::from(toe));
    xml.value("RMGstartseed", 0);
    if toe {
        xml.empty(&["RMGguid"]);
    }
    xml.element("InitialParams", |xml| {
        xml.value("MapSize", if toe { "MAP_SIZE_TINY" } else { "MAP_SIZE_SMALL" });
        xml.value("Players", 0);
        xml.empty(&["Template"]);
        xml.value("WaterAmount", "WATER_NONE");
        xml.value("MonsterLevel", "MONSTER_LEVEL_WEAK");
        xml.value("HasUnderground", false);
        xml.records("PlayersInfo", 0..2, |xml, _| {
            xml.value("Race", "TOWN_SPECIAL");
            xml.empty(&["StartHero"]);
        });
        xml.empty(&["MapName"]);
        if toe {
            xml.values(&["RandomTowns", "Minimap"], false);
            xml.value("ResourceMultiplier", "RESOURCE_MISERABLE");
            xml.value("ExpMultiplier", "EXP_MISERABLE");
            xml.value("Grail", false);
        }
    });
}
