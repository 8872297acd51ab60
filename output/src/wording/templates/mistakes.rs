//! The mistakes in a template, each with its fix.

use h5rmg_mechanics::names::UnknownName;
use h5rmg_mechanics::settings::MIN_PLAYERS;
use h5rmg_templates::findings::{Expected, LinkMistake, Mistake, OwnKey, ZoneMistake};
use h5rmg_templates::limits;

use super::{Advice, damage, names, refusals};

const LINK_OR_REMOVE: &str = "link the zone to another, or take it out";
const CORRECT_OR_REMOVE: &str = "correct the zone's number, or take the link out";

pub(super) fn advice(mistake: &Mistake) -> Advice {
    match mistake {
        Mistake::Damaged(damage) => damage::advice(damage),
        Mistake::UnknownName(name) => unknown(name, "see docs/templates.md"),
        Mistake::UnknownZone(name) => unknown(name, &format!("add `[zone.{}]`", name.given)),
        Mistake::UnknownObject(name) => unknown(name, "name it as the game does"),
        Mistake::RepeatedKey { key, spelt } => Advice::new(
            format!("`{key}` is given twice, once as `{spelt}`"),
            "spell it the same way throughout",
        ),
        Mistake::WrongType { key, expected } => wrong_type(key, *expected),
        Mistake::OutOfRange { key, given, range } => Advice::new(
            format!("`{key}` cannot be {given}"),
            format!("use a number from {} to {}", range.start(), range.end()),
        ),
        Mistake::TooManyEntries { key, entries, most } => {
            Advice::new(format!("`{key}` has {entries} entries, and the limit is {most}"), "take some out")
        }
        Mistake::Players { given, most } => Advice::new(
            format!("`players` cannot be `{given}`"),
            format!("give counts from {MIN_PLAYERS} to {most}, like `players = \"{MIN_PLAYERS}-{most}\"`"),
        ),
        Mistake::NoFootprint { id } => {
            Advice::new(format!("`{id}` cannot be placed, because its footprint is not known"), "take it out")
        }
        Mistake::OnePerMap { id } => {
            Advice::new(format!("`{id}` cannot be placed, because a map has only one"), "take it out")
        }
        Mistake::WrongList { id, key, own_key } => Advice::new(
            format!("`{id}` cannot be listed under `{key}`"),
            match own_key {
                OwnKey::Towns => "use `towns`",
                OwnKey::Mines => "use `mines`",
                OwnKey::LinkKind => "use a link with `kind = \"portal\"`",
                OwnKey::Guard => "use a link's `guard`",
            },
        ),
        Mistake::ForeignValue { name, given, expected } => Advice::new(
            format!("`{name}` cannot be `{given}`"),
            match expected {
                Expected::Table => "write an element",
                Expected::Text => "write text",
                Expected::Flag => "write true or false",
                Expected::Number => "write a plain number, like 12000 or 0.5",
                Expected::WholeNumber => "write a whole number",
            },
        ),
        Mistake::Zone { name, mistake } => in_zone(name, mistake),
        Mistake::Link { ends, mistake } => in_link(ends, *mistake),
        Mistake::MissingEnd { key } => {
            Advice::new(format!("the link has no `{key}`"), format!("add `{key} = \"ZONE\"`"))
        }
        Mistake::RepeatedZoneNumber { zone } => {
            Advice::new(format!("two zones have the number {zone}"), "give each zone its own")
        }
        Mistake::LinkToNowhere { ends: [from, to], missing } => Advice::new(
            format!("the link from {from} to {to} names zone {missing}, which does not exist"),
            CORRECT_OR_REMOVE,
        ),
        Mistake::LinkToItself { zone } => {
            Advice::new(format!("a link leads from zone {zone} to itself"), CORRECT_OR_REMOVE)
        }
        Mistake::NoZones => Advice::new("the template has no zones", "add `[zone.start]`"),
        Mistake::TooManyZones { zones } => Advice::new(
            format!("there are {zones} zones, and the limit is {}", limits::ZONES),
            "take some out",
        ),
        Mistake::TooFewStarts { starts } => Advice::new(
            format!("a whole map needs at least {MIN_PLAYERS} start zones, and this has {starts}"),
            "mark a zone as a start for each player",
        ),
        Mistake::CutOff { start, zone } => Advice::new(
            format!("the graph is disconnected: no links lead from `{start}` to zone `{zone}`"),
            LINK_OR_REMOVE,
        ),
        Mistake::ReachedByNoStart { zone } => Advice::new(
            format!("the graph is disconnected: no start has a way to zone {zone}"),
            LINK_OR_REMOVE,
        ),
        Mistake::SharesApart { start, players } => Advice::new(
            format!("the graph is disconnected: with {players} players, some cannot reach the others"),
            format!("add a link with `to = \"next {start}\"`, or one to a zone with `per = \"map\"`"),
        ),
        Mistake::EnemiesUnguarded { ends } => Advice::new(
            format!("enemies are joined without a guard, by way of the link between {}", names(ends)),
            "give that link a guard above 0",
        ),
        Mistake::NoWayBack { ends: [from, to] } => Advice::new(
            format!("the one-way link from `{from}` to `{to}` leaves a hero with no way back"),
            format!("add a link that leads from `{to}` back towards `{from}`, or use `kind = \"portal\"`"),
        ),
        Mistake::Unplannable(error) => refusals::advice(error),
        Mistake::NoMap { players, size, cause } => Advice::new(
            format!("no map could be made for {players} players at size {size}: {cause}"),
            "give the busiest zones fewer links, towns or mines, try a larger --size, or leave that count out of `players`",
        ),
    }
}

fn unknown(name: &UnknownName, otherwise: &str) -> Advice {
    let fix = match &name.nearest {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None if name.choices.is_empty() => otherwise.to_owned(),
        None => format!("use one of {}", name.choices.join(", ")),
    };
    Advice::new(format!("unknown {} `{}`", name.what, name.given), fix)
}

fn wrong_type(key: &str, expected: Expected) -> Advice {
    let like = |example: &str| format!("write it like `{key} = {example}`");
    let (wanted, fix) = match expected {
        Expected::Table => {
            ("a table", "begin each zone with `[zone.NAME]`, and each link with `[[link]]`".to_owned())
        }
        Expected::Text => ("text in quotes", like("\"...\"")),
        Expected::Flag => ("true or false, without quotes", like("true")),
        Expected::Number => ("a number", like("2")),
        Expected::WholeNumber => ("a whole number", like("2")),
    };
    Advice::new(format!("`{key}` must be {wanted}"), fix)
}

fn in_zone(name: &str, mistake: &ZoneMistake) -> Advice {
    let (message, fix) = match mistake {
        ZoneMistake::RequiresAndForbids { id } => {
            (&*format!("both requires and forbids `{id}`"), "take it out of one list")
        }
        ZoneMistake::Unnamed => ("has no name", "name it, as in `[zone.yard]`"),
        ZoneMistake::RepeatedName => {
            ("has the name of an earlier zone", "rename one; case, spaces, `-` and `_` make no difference")
        }
        ZoneMistake::PerInWholeMap => {
            ("has `per`, but a whole map has each zone once", "take out `per`, or `whole_map`")
        }
        ZoneMistake::SecondStart => {
            ("is a second start", "write one player's share, or set `whole_map = true`")
        }
        ZoneMistake::SharedStart => (
            "is the start, which cannot be shared",
            "take out its `per`, or give another zone `start = true`",
        ),
        ZoneMistake::UndergroundStart => ("is a start, which cannot be underground", "take out its `floor`"),
        ZoneMistake::StartWithTerrain => {
            ("is a start, whose terrain the host chooses", "take out its `terrain`, and use --terrains")
        }
        ZoneMistake::SecondSea => ("is a second sea, but all water is one", "link its shores to the first"),
        ZoneMistake::NotAtSea { key } => (
            &*format!("is the sea, which cannot have `{key}`"),
            "take it out; the sea takes only `richness` and `forbidden`",
        ),
        ZoneMistake::NoRareKind => {
            ("has a `rare` mine, but forbids every rare kind", "allow one, or set its `mines`")
        }
        ZoneMistake::NoTownFor { key, is_start: true } => (
            &*format!("has `{}`, but no neutral town", key.name()),
            "take it out, or set `towns = 2`; --factions chooses the players' own towns",
        ),
        ZoneMistake::NoTownFor { key, is_start: false } => {
            (&*format!("has `{}`, but no town", key.name()), "take it out, or set `towns = 1`")
        }
        ZoneMistake::ForeignBuilding { id, faction } => (
            &*format!("asks for `{id}`, which a {faction} town cannot have"),
            "take it out of `buildings`, or change `faction`",
        ),
    };
    Advice::new(format!("zone `{name}` {message}"), fix)
}

fn in_link([from, to]: &[String; 2], mistake: LinkMistake) -> Advice {
    let (message, fix) = match mistake {
        LinkMistake::ToItself => {
            ("leads from a zone to itself", "write `next` before the second name, to reach the next player's")
        }
        LinkMistake::NextInWholeMap => {
            ("uses `next`, but a whole map has no shares", "name the zone that it leads to")
        }
        LinkMistake::NextBetweenUnlikeZones => {
            ("uses `next`, which joins two players' zones or two teams' zones", "take out `next`")
        }
        LinkMistake::BetweenFloors(kind) => (
            &*format!("is {kind}, but its zones are on different floors"),
            "use `kind = \"portal\"` and `guard = 0`",
        ),
        LinkMistake::NoSea => {
            ("is a beach, but neither zone is the sea", "link each to a zone with `sea = true`")
        }
        LinkMistake::IntoTheSea(kind) => {
            (&*format!("is {kind}, but only a beach leads to the sea"), "take out `kind`")
        }
        LinkMistake::GuardedKey => {
            ("has a border guard, which leaves no place for an army", "take out `guard`, or `kind`")
        }
        LinkMistake::EmptyGarrison => {
            ("is a garrison without an army", "give it a `guard` above 0, or take out `kind`")
        }
        LinkMistake::NoWall(kind) => (
            &*format!("is {kind}, so it has no wall to hold a guard or a second gap"),
            "take out `guard` and `count`, or `kind`",
        ),
    };
    Advice::new(format!("the link from `{from}` to `{to}` {message}"), fix)
}
