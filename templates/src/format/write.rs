//! Writes a document as a file to edit, leaving out what is usual.

use std::collections::{BTreeMap, BTreeSet};

use crate::document::{Document, LinkEntry};
use crate::numbers::counts;
use crate::template::{Floor, LinkKind, Scope, ToValue, Value, ZoneEntry, ZoneKey};

pub(crate) fn write(document: &Document) -> String {
    let Document { version, name, description, players, whole_map, zones, links } = document;
    let rising = |players: &Vec<usize>| Vec::from_iter(players.iter().copied().collect::<BTreeSet<_>>());
    let mut text = lines([
        ("version", version.to_value()),
        ("name", name.to_value()),
        ("description", (!description.is_empty()).then_some(&**description).to_value()),
        ("players", players.as_ref().map(|players| counts(&rising(players))).to_value()),
        ("whole_map", whole_map.then_some(true).to_value()),
    ]);
    let mut namesakes = BTreeMap::new();
    for zone in zones {
        // TOML refuses a repeated key. The reader trims these spaces, and then points at the zone.
        let name = zone.name.trim();
        let earlier = *namesakes.entry(name).and_modify(|count| *count += 1).or_insert(0);
        text += &format!(
            "\n[zone.{}]\n{}",
            table_key(&format!("{name}{}", " ".repeat(earlier))),
            zone_lines(zone)
        );
    }
    for link in links {
        text += &format!("\n[[link]]\n{}", link_lines(link));
    }
    text
}

fn zone_lines(zone: &ZoneEntry) -> String {
    let standing = [
        ("start", zone.start.then_some(true).to_value()),
        ("per", zone.per.map(Scope::name).to_value()),
        ("floor", zone.floor.map(Floor::name).to_value()),
    ];
    lines(standing.into_iter().chain(ZoneKey::ALL.iter().map(|&key| (key.name(), zone.value(key)))))
}

fn link_lines(link: &LinkEntry) -> String {
    let LinkEntry { from, to, kind, guard, gentle, count } = link;
    lines([
        ("from", from.to_value()),
        ("to", to.to_value()),
        ("kind", kind.map(LinkKind::name).to_value()),
        ("guard", guard.to_value()),
        ("gentle", gentle.then_some(true).to_value()),
        ("count", count.to_value()),
    ])
}

fn lines(keys: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", literal(&value)?))).collect()
}

fn literal(value: &Value) -> Option<String> {
    Some(match value {
        Value::Any => return None,
        Value::Flag(flag) => flag.to_string(),
        // TOML spells it `nan`.
        Value::Number(number) => number.to_string().to_lowercase(),
        Value::Text(text) => toml::Value::from(&**text).to_string(),
        Value::List(items) => {
            format!("[{}]", items.iter().filter_map(literal).collect::<Vec<_>>().join(", "))
        }
    })
}

fn table_key(name: &str) -> String {
    if !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_')) {
        return name.to_owned();
    }
    let escaped = |c: char| match c {
        '\\' | '"' => format!("\\{c}"),
        _ if c.is_control() || c == '\u{a0}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>())
}
