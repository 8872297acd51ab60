//! The part of `map.xdb` that tells each player about the map and sets the goal: defeat everybody else.

use h5rmg_mechanics::Map;
use h5rmg_mechanics::settings::{Edition, MAX_PLAYERS};

use super::xml::Xml;
use super::{DESCRIPTION_FILE, GOAL_FILE, NAME_FILE};
use crate::archive::spelling::{NO_ARTIFACT, NO_CREATURE, NO_SPELL};

struct Objective {
    caption: &'static str,
    text: &'static str,
    kind: &'static str,
    check_delay: i32,
    wins: bool,
    glance_radius: u32,
    glance_duration: u32,
}

const BRIEFING: Objective = Objective {
    caption: NAME_FILE,
    text: DESCRIPTION_FILE,
    kind: "OBJECTIVE_KIND_SCENARIO_INFO",
    check_delay: -1,
    wins: false,
    glance_radius: 10,
    glance_duration: 5000,
};

const NO_BRIEFING: Objective = Objective { caption: "", text: "", ..BRIEFING };

const VICTORY: Objective = Objective {
    caption: GOAL_FILE,
    text: GOAL_FILE,
    kind: "OBJECTIVE_KIND_DEFEAT_ALL",
    check_delay: 0,
    wins: true,
    glance_radius: 0,
    glance_duration: 0,
};

pub fn write(xml: &mut Xml, map: &Map) {
    let toe = map.edition >= Edition::Toe;
    xml.records("ScenarioInformation", 0..MAX_PLAYERS, |xml, seat| {
        let seated = map.players.iter().any(|player| player.seat == seat);
        objective(xml, if seated { &BRIEFING } else { &NO_BRIEFING }, toe);
    });
    xml.element("Objectives", |xml| {
        for (rank, common) in [("Primary", Some(&VICTORY)), ("Secondary", None)] {
            xml.element(rank, |xml| {
                xml.element("Common", |xml| goals(xml, common, toe));
                xml.records("PlayerSpecific", 0..MAX_PLAYERS, |xml, _| goals(xml, None, toe));
            });
        }
    });
}

fn goals(xml: &mut Xml, goal: Option<&Objective>, toe: bool) {
    xml.records("Objectives", goal, |xml, goal| {
        objective(xml, goal, toe);
        xml.values(&["AllowMultipleActivations", "AllowMultipleCompletions"], false);
    });
    xml.value("DieInWeekWithoutTowns", true);
}

fn objective(xml: &mut Xml, objective: &Objective, toe: bool) {
    xml.empty(&["Name"]);
    xml.href("CaptionFileRef", objective.caption);
    xml.href("ObscureCaptionFileRef", "");
    xml.href("DescriptionFileRef", objective.text);
    xml.empty(&["ProgressCommentsFileRef"]);
    xml.value("Kind", objective.kind);
    xml.empty(&["Parameters"]);
    xml.values(&["Timeout", "Holdout"], -1);
    if toe {
        xml.value("CheckDelay", objective.check_delay);
    }
    xml.empty(&["Dependencies"]);
    xml.value("InstantVictory", objective.wins);
    xml.element("TargetGlance", |xml| {
        xml.element("Target", no_target);
        xml.value("Radius", objective.glance_radius);
        xml.value("Duration", objective.glance_duration);
    });
    xml.element("Award", no_award);
    xml.values(&["TakeContribution", "CanUncomplete"], false);
    xml.values(&["IsInitialyActive", "IsInitialyVisible"], true);
    xml.values(&["IsHidden", "Ignore"], false);
    xml.values(&["ShowCompleted", "NeedComplete"], true);
    xml.trigger("StateChangeTrigger");
    if toe {
        xml.empty(&["SoundActivated", "SoundComplete", "SoundFailed"]);
    }
}

fn no_target(xml: &mut Xml) {
    xml.value("Type", "ADV_TARGET_NONE");
    xml.empty(&["Name"]);
    xml.element("Coords", |xml| {
        xml.value("FloorID", 0);
        xml.vector("cell", [0, 0]);
    });
}

fn no_award(xml: &mut Xml) {
    xml.value("Type", "AWARD_NONE");
    xml.value("Experience", 0);
    xml.resources([0; 7]);
    xml.value("Attribute", "HERO_ATTRIB_DEFENCE");
    xml.value("AttributeAmount", 0);
    xml.value("ArtifactID", NO_ARTIFACT);
    xml.value("SpellID", NO_SPELL);
    xml.element("ArmySlot", |xml| {
        xml.value("Creature", NO_CREATURE);
        xml.value("Count", 0);
    });
    xml.values(&["SpellPoints", "Morale", "Luck"], 0);
    xml.element("SkillWithMastery", |xml| {
        xml.value("Mastery", "MASTERY_NONE");
        xml.value("SkillID", "HERO_SKILL_NONE");
    });
}
