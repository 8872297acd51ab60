//! What the generator left out, why it gave up, and the texts that the game shows.

use h5rmg_audit::limits::LAST_FORCING_WEEK;
use h5rmg_generator::{Error, Joined, Note, Omission, Promise, Rejection, Setback};
use h5rmg_mechanics::Settings;
use h5rmg_mechanics::bans::HouseRule;
use h5rmg_mechanics::settings::{Handicap, Language};
use h5rmg_templates::findings::Change;

use super::settings::handicap_rule;
use super::{Voice, Worded, colour};
use crate::say;

/// It is part of the map's bytes, so it follows the settings and not the reader.
pub fn description(settings: &Settings, template: &str, seed: u64, rules: &[HouseRule]) -> String {
    let &Settings { fairness, monsters, resources, mirror, handicap, .. } = settings;
    let seat = |seat: usize| {
        say!(
            "lobby-seat",
            number = seat + 1,
            colour = colour(seat),
            team = (!settings.teams.is_empty()).then(|| settings.team_of(seat) + 1),
            faction = settings.faction_of(seat),
            is_computer = settings.computer.contains(&seat)
        )
    };
    Voice::new(settings.map_language).during(|| {
        let mut lines = vec![
            say!("lobby-origin", template, seed = (!settings.secret).then_some(seed)),
            say!("lobby-levels", mirror, fairness, monsters, resources),
        ];
        lines.extend(rules.iter().map(Worded::worded));
        lines.extend(
            (handicap != Handicap::None).then(|| handicap_rule(handicap, &settings.computer).worded()),
        );
        lines.extend((0..settings.players).map(seat));
        lines.join("\n")
    })
}

/// The victory condition, as the game shows it.
pub(crate) fn goal(language: Language) -> String {
    Voice::new(language).during(|| say!("lobby-goal"))
}

/// The notes for somebody who has yet to play the map: no zone, link or guard is named.
pub fn without_places(notes: &[Note]) -> Vec<String> {
    let mut told = Vec::new();
    for note in notes {
        let text = match note {
            Note::Planned(
                Change::BestWithTeams
                | Change::TeamZonesWithoutTeams
                | Change::IslesLeftOut
                | Change::CavesAdded { .. }
                | Change::LotteryMinesReplaced
                | Change::CountsDropped,
            )
            | Note::AlliesApart
            | Note::StapleWithoutRoom(_)
            | Note::TreasureWithoutRoom { .. } => note.worded(),
            Note::Planned(_) => say!("veiled-template-changed"),
            Note::Monoliths(_) => say!("veiled-monoliths"),
            Note::LeftOut { .. } | Note::TooFew { .. } => say!("veiled-left-out"),
            Note::TownsNear => say!("veiled-cramped"),
            Note::GuardLowered { .. } => say!("veiled-guard-lowered"),
        };
        if !told.contains(&text) {
            told.push(text);
        }
    }
    told
}

impl Worded for Note {
    fn worded(&self) -> String {
        match self {
            Self::Planned(change) => change.worded(),
            Self::Monoliths(zones) => {
                format!("monoliths join {}, which could not be made to touch", zones.worded())
            }
            Self::LeftOut { id, zone, why } => format!("`{id}` is left out of `{zone}`: {}", why.worded()),
            Self::AlliesApart => {
                "the allies' towns are not much nearer to each other than to an enemy's".to_owned()
            }
            Self::TownsNear => {
                "a start's second town is within a day's walk of the first; a larger size has room for more"
                    .to_owned()
            }
            Self::GuardLowered { zones: [from, to], stated, lowered, why } => {
                let why = match why {
                    Promise::OpenRoute => {
                        format!("so that every town can be taken by week {LAST_FORCING_WEEK}")
                    }
                    Promise::StrongestGuard => "to stay below the monster level's strongest guard".to_owned(),
                };
                format!(
                    "the guard between `{from}` and `{to}` is lowered from {stated} to {lowered} Power, {why}"
                )
            }
            Self::TooFew { category, zone } => format!(
                "`{zone}` has fewer of the kind `{category}` than the template counts: the room, the bans or the edition allow no more"
            ),
            Self::StapleWithoutRoom(category) => {
                format!(
                    "the players have fewer finds of the kind `{}` than usual; a larger size has room for more",
                    category.name()
                )
            }
            Self::TreasureWithoutRoom { percent } => {
                format!("{percent}% of the treasure that was drawn found no room and is left out")
            }
        }
    }
}

impl Worded for Joined {
    fn worded(&self) -> String {
        match self {
            Self::PartsOf(zone) => format!("the parts of `{zone}`"),
            Self::Allies(zone) => format!("allies' `{zone}` zones"),
            Self::Neighbours(zone) => format!("neighbours' `{zone}` zones"),
            Self::Zones(from, to) => format!("`{from}` and `{to}`"),
        }
    }
}

impl Worded for Omission {
    fn worded(&self) -> String {
        let reason = match self {
            Self::NotInCatalogue => "the catalogue lacks it",
            Self::UnknownFootprint => "its footprint is not known",
            Self::NotForZones => "zones cannot ask for it",
            Self::RuledOut => "the bans or the edition rule it out",
            Self::LeftToDice => "what it gives is left to the game's dice",
            Self::SpellsBanned => "all its spells are banned",
            Self::NoRoom => "there is no room",
        };
        reason.to_owned()
    }
}

/// A short tag that scripts may rely on, such as `walk` or `no room for a town`.
impl Worded for Rejection {
    fn worded(&self) -> String {
        match self {
            Self::Unbuilt(setback) => setback.worded(),
            Self::Judged(failure, _) => failure.worded(),
            Self::Mediocre(_) => "could be better".to_owned(),
        }
    }
}

impl Worded for Setback {
    fn worded(&self) -> String {
        let tag = match self {
            Self::NoRoomForZone => "no room for a zone",
            Self::NoRoomForPassage => "no room for a passage",
            Self::NoRoomForBeach => "no room for a beach",
            Self::NoRoomForTown => "no room for a town",
            Self::NoRoomForPortal => "no room for a portal",
            Self::NoRoomForRoad => "no room for a road",
            Self::NoRoomForBuilding => "no room for a mine or building",
            Self::NoCreatureForGuard => "no creature for a guard",
            Self::MissingObject => "an object is missing from the catalogue",
            Self::TooManyObjects => "too many objects",
            Self::AlliesApart => "allies too far apart",
            Self::UnevenWalks => "uneven walks",
            Self::NeedsMonoliths => "needs monoliths",
            Self::TownsTooNear => "towns too near",
            Self::BannedPortal => "needs a banned portal",
        };
        tag.to_owned()
    }
}

impl Worded for Error {
    fn worded(&self) -> String {
        match self {
            Self::Plan(error) => error.worded(),
            Self::Ban(error) => error.worded(),
            Self::BannedPortal { id, zones: [from, to] } => format!(
                "`{id}` is banned, but nothing else can join `{from}` and `{to}`; lift the ban or choose another template"
            ),
            Self::Exhausted { rejections } => {
                format!("no map passed the audit in {} attempts", rejections.len())
            }
        }
    }
}
