//! What the generator left out, why it gave up, and the texts that the game shows.

use h5rmg_audit::limits::LAST_FORCING_WEEK;

use h5rmg_generator::{Error, Joined, Note, Omission, Promise};
use h5rmg_mechanics::Settings;
use h5rmg_mechanics::bans::HouseRule;
use h5rmg_mechanics::settings::{Handicap, Language};
use h5rmg_templates::findings::Change;

use super::settings::handicap_rule;
use super::{Voice, Worded, colour, names};
use crate::{phrase, say, worded};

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
            | Note::TemplateRedrawn
            | Note::AlliesApart
            | Note::Thinned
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

worded! {
    Note {
        Monoliths(zones) => "note-monoliths",
        TemplateRedrawn => "note-template-redrawn",
        AlliesApart => "note-allies-apart",
        Thinned => "note-thinned",
        TownsNear => "note-towns-near",
        TooFew { category, zone } => "note-too-few",
        StapleWithoutRoom(category) => "note-staple-without-room",
        TreasureWithoutRoom { percent } => "note-treasure-without-room",
    } else {
        Self::Planned(change) => change.phrase(),
        Self::LeftOut { id, zone, why } => phrase!("note-left-out", id, name = names::of_id(id), zone, why),
        Self::GuardLowered { zones: [from, to], stated, lowered, why } => {
            phrase!("note-guard-lowered", from, to, stated, lowered, why)
        }
    }
}

worded! {
    Promise {
        StrongestGuard => "promise-strongest-guard",
    } else {
        Self::OpenRoute => phrase!("promise-open-route", week = LAST_FORCING_WEEK),
    }
}

worded! {
    Joined {
        PartsOf(zone) => "joined-parts",
        Allies(zone) => "joined-allies",
        Neighbours(zone) => "joined-neighbours",
        Zones(from, to) => "joined-zones",
    }
}

worded! {
    Omission {
        NotInCatalogue => "omitted-not-in-catalogue",
        UnknownFootprint => "omitted-unknown-footprint",
        NotForZones => "omitted-not-for-zones",
        RuledOut => "omitted-ruled-out",
        LeftToDice => "omitted-left-to-dice",
        SpellsBanned => "omitted-spells-banned",
        NoRoom => "omitted-no-room",
    }
}

worded! {
    Error {} else {
        Self::Plan(error) => error.phrase(),
        Self::Ban(error) => error.phrase(),
        Self::BannedPortal { id, zones: [from, to] } => phrase!("ban-portal-needed", id, name = names::of_id(id), from, to),
        Self::Exhausted { rejections } => phrase!("no-map-passed", attempts = rejections.len()),
    }
}
