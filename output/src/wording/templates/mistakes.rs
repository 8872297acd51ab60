//! The mistakes in a template. Each one's message has its remedy as the attribute `fix`.

use h5rmg_mechanics::names::UnknownName;
use h5rmg_mechanics::settings::MIN_PLAYERS;
use h5rmg_templates::findings::{Expected, LinkMistake, Mistake, OwnKey, ZoneMistake};
use h5rmg_templates::limits;

use super::{names, refusals};
use crate::wording::{Phrase, Worded, settings};
use crate::{phrase, worded};

pub(super) fn advice(mistake: &Mistake) -> Phrase {
    match mistake {
        Mistake::Damaged(damage) => damage.phrase(),
        Mistake::UnknownName(name) => unknown(name, phrase!("mend-see-manual")),
        Mistake::UnknownZone(name) => unknown(name, phrase!("mend-add-zone", zone = name.given)),
        Mistake::UnknownObject(name) => unknown(name, phrase!("mend-name-object")),
        Mistake::RepeatedKey { key, spelt } => phrase!("mistake-repeated-key", key, spelt),
        Mistake::WrongType { key, expected } => {
            let example = match expected {
                Expected::Table => None,
                Expected::Text => Some("\"...\""),
                Expected::Flag => Some("true"),
                Expected::Number | Expected::WholeNumber => Some("2"),
            };
            phrase!("mistake-wrong-type", key, expected, example)
        }
        Mistake::OutOfRange { key, given, range } => {
            phrase!("mistake-out-of-range", key, given, least = range.start(), most = range.end())
        }
        Mistake::TooManyEntries { key, entries, most } => {
            phrase!("mistake-too-many-entries", key, entries, most)
        }
        Mistake::Players { given, most } => phrase!("mistake-players", given, least = MIN_PLAYERS, most),
        Mistake::NoFootprint { id } => phrase!("mistake-no-footprint", id),
        Mistake::OnePerMap { id } => phrase!("mistake-one-per-map", id),
        Mistake::WrongList { id, key, own_key } => phrase!("mistake-wrong-list", id, key, own_key),
        Mistake::ForeignValue { name, given, expected } => {
            phrase!("mistake-foreign-value", name, given, expected)
        }
        Mistake::Zone { name, mistake } => phrase!("mistake-in-zone", name, mistake),
        Mistake::Link { ends: [from, to], mistake } => phrase!("mistake-in-link", from, to, mistake),
        Mistake::MissingEnd { key } => phrase!("mistake-missing-end", key),
        Mistake::RepeatedZoneNumber { zone } => phrase!("mistake-repeated-number", zone),
        Mistake::LinkToNowhere { ends: [from, to], missing } => {
            phrase!("mistake-link-to-nowhere", from, to, missing)
        }
        Mistake::LinkToItself { zone } => phrase!("mistake-link-to-itself", zone),
        Mistake::NoZones => phrase!("mistake-no-zones"),
        Mistake::TooManyZones { zones } => phrase!("mistake-too-many-zones", zones, most = limits::ZONES),
        Mistake::TooFewStarts { starts } => phrase!("mistake-too-few-starts", starts, least = MIN_PLAYERS),
        Mistake::CutOff { start, zone } => phrase!("mistake-cut-off", start, zone),
        Mistake::ReachedByNoStart { zone } => phrase!("mistake-unreached", zone),
        Mistake::SharesApart { start, players } => phrase!("mistake-shares-apart", start, players),
        Mistake::EnemiesUnguarded { ends } => phrase!("mistake-enemies-unguarded", ends = names(ends)),
        Mistake::NoWayBack { ends: [from, to] } => phrase!("mistake-no-way-back", from, to),
        Mistake::Unplannable(error) => refusals::advice(error),
        Mistake::NoMap { players, size, cause } => phrase!("mistake-no-map", players, size, cause),
    }
}

fn unknown(name: &UnknownName, otherwise: Phrase) -> Phrase {
    let remedy = match &name.nearest {
        Some(name) => phrase!("unknown-nearest", name),
        None if name.choices.is_empty() => otherwise,
        None => phrase!("mend-choose", choices = name.choices.join(", ")),
    };
    phrase!("mistake-unknown", unknown = settings::unknown(name), remedy)
}

worded! {
    Expected {
        Table => "expected-table",
        Text => "expected-text",
        Flag => "expected-flag",
        Number => "expected-number",
        WholeNumber => "expected-whole-number",
    }
}

worded! {
    OwnKey {
        Towns => "mend-use-towns",
        Mines => "mend-use-mines",
        LinkKind => "mend-use-portal",
        Guard => "mend-use-guard",
    }
}

worded! {
    ZoneMistake {
        RequiresAndForbids { id } => "in-zone-requires-and-forbids",
        Unnamed => "in-zone-unnamed",
        RepeatedName => "in-zone-repeated-name",
        PerInWholeMap => "in-zone-per-in-whole-map",
        SecondStart => "in-zone-second-start",
        SharedStart => "in-zone-shared-start",
        UndergroundStart => "in-zone-underground-start",
        StartWithTerrain => "in-zone-start-with-terrain",
        SecondSea => "in-zone-second-sea",
        NotAtSea { key } => "in-zone-not-at-sea",
        NoRareKind => "in-zone-no-rare-kind",
        ForeignBuilding { id, faction } => "in-zone-foreign-building",
    } else {
        Self::NoTownFor { key, is_start: true } => phrase!("in-zone-no-neutral-town", key = key.name()),
        Self::NoTownFor { key, is_start: false } => phrase!("in-zone-no-town", key = key.name()),
    }
}

worded! {
    LinkMistake {
        ToItself => "in-link-to-itself",
        NextInWholeMap => "in-link-next-in-whole-map",
        NextBetweenUnlikeZones => "in-link-next-between-unlike",
        BetweenFloors(kind) => "in-link-between-floors",
        NoSea => "in-link-no-sea",
        IntoTheSea(kind) => "in-link-into-the-sea",
        GuardedKey => "in-link-guarded-key",
        EmptyGarrison => "in-link-empty-garrison",
        NoWall(kind) => "in-link-no-wall",
    }
}
