//! Writes a document as a file to edit.

use std::collections::{BTreeMap, BTreeSet};

use super::{NEXT, comments};
use crate::document::{Document, End, Entry, Input, Key, LinkEntry, ZoneEntry};
use crate::numbers::counts;
use crate::template::{ToValue, Value};

pub(crate) fn write(document: &Document) -> String {
    let Document { version, heading, zones, links } = document;
    let mut text = comments::above(heading) + &line("version", &version.to_value());
    text += &lines(heading, &Key::of_heading());
    let (zone_keys, link_keys, mut namesakes) = (Key::of_zone(), Key::of_link(), BTreeMap::new());
    for ZoneEntry { entry, drawn_at } in zones {
        // TOML refuses a repeated key. The reader trims these spaces, and then points at the zone.
        let name = entry.text("name").trim();
        let earlier = *namesakes.entry(name).and_modify(|count| *count += 1).or_insert(0);
        let title = table_key(&format!("{name}{}", " ".repeat(earlier)));
        text += &format!("\n{}[zone.{title}]{}\n", comments::above(entry), comments::beside(*drawn_at));
        text += &lines(entry, &zone_keys[1..]);
    }
    let end = |End { zone, next }| {
        let name = zones.get(zone).map(|zone| zone.entry.text("name"));
        name.map(|name| if next { format!("{NEXT} {name}") } else { name.to_owned() }).to_value()
    };
    for LinkEntry { entry, ends: [from, to] } in links {
        text += &format!("\n{}[[link]]\n", comments::above(entry));
        text += &(line("from", &end(*from)) + &line("to", &end(*to)) + &lines(entry, &link_keys));
    }
    text
}

fn lines(entry: &Entry, keys: &[Key]) -> String {
    let value = |key: &Key| {
        let value = entry.get(key.name);
        if key.input == Input::Players { in_short(&value).unwrap_or(value) } else { value }
    };
    keys.iter().map(|key| line(key.name, &value(key))).collect()
}

/// A list of counts as `2-6`.
fn in_short(value: &Value) -> Option<Value> {
    let Value::List(items) = value else { return None };
    let count = |item: &Value| literal(item)?.parse().ok();
    let rising: BTreeSet<usize> = items.iter().map(count).collect::<Option<_>>()?;
    Some(Value::Text(counts(&Vec::from_iter(rising))))
}

fn line(key: &str, value: &Value) -> String {
    literal(value).map(|literal| format!("{key} = {literal}\n")).unwrap_or_default()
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
