//! Writes a template as a file to edit, leaving out what is usual.

use std::fmt::Display;

use super::{Floor, Kind, NEXT, VERSION};
use crate::plan::LinkKind;
use crate::template::{Link, Scope, Stock, Template, Zone};
use crate::words::counts;

/// The lines of one table.
struct Table(Vec<String>);

impl Table {
    fn set_if(&mut self, wanted: bool, key: &str, value: impl Display) {
        if wanted {
            self.set(key, value);
        }
    }

    fn set(&mut self, key: &str, value: impl Display) {
        self.0.push(format!("{key} = {value}"));
    }
}

fn string(text: &str) -> toml::Value {
    text.into()
}

fn strings(items: &[impl AsRef<str>]) -> toml::Value {
    toml::Value::Array(items.iter().map(|item| string(item.as_ref())).collect())
}

impl Template {
    /// The text of a file that loads as this template again. Equal templates give equal text.
    pub fn to_toml(&self) -> String {
        let mut heading = Table(Vec::new());
        heading.set("version", VERSION);
        heading.set("name", string(&self.name));
        heading.set_if(!self.description.is_empty(), "description", string(&self.description));
        heading.set("players", string(&counts(&self.players)));
        heading.set_if(self.whole_map, "whole_map", true);
        let zones = self.graph.node_weights().map(zone_table);
        let links = self.links().map(|(from, to, link)| link_table(self.zone(from), self.zone(to), link));
        let tables = std::iter::once(heading).chain(zones).chain(links);
        tables.map(|table| table.0.join("\n") + "\n").collect::<Vec<_>>().join("\n")
    }
}

fn zone_table(zone: &Zone) -> Table {
    let is_bare = zone.name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let key = if is_bare {
        zone.name.clone()
    } else {
        format!("\"{}\"", zone.name.replace('\\', "\\\\").replace('"', "\\\""))
    };
    let (mut table, stock) = (Table(vec![format!("[zone.{key}]")]), &zone.stock);
    table.set_if(zone.start, "start", true);
    table.set_if(zone.per != Scope::Player, "per", string(zone.per.name()));
    table.set_if(zone.floor > 0, "floor", string(Floor::Underground.name()));
    table.set("size", stock.size);
    table.set("richness", stock.richness);
    if let Some(terrain) = stock.terrain {
        table.set("terrain", string(terrain.name()));
    }
    table.set_if(stock.towns > 0, "towns", stock.towns);
    table.set("mines", strings(&Stock::mine_names(&stock.mines)));
    table.set_if(!stock.dwellings.is_empty(), "dwellings", format_args!("{:?}", stock.dwellings));
    table.set_if(!stock.required.is_empty(), "required", strings(&stock.required));
    table.set_if(!stock.forbidden.is_empty(), "forbidden", strings(&stock.forbidden));
    table
}

fn link_table(from: &Zone, to: &Zone, link: Link) -> Table {
    let mut table = Table(vec!["[[link]]".to_owned()]);
    table.set("from", string(&from.name));
    table.set("to", string(&if link.next { format!("{NEXT} {}", to.name) } else { to.name.clone() }));
    table.set_if(link.kind == LinkKind::Open, "kind", string(Kind::Open.name()));
    table.set_if(link.kind == LinkKind::Portal, "kind", string(Kind::Portal.name()));
    table.set_if(link.kind != LinkKind::Open, "guard", link.guard);
    table.set_if(link.count > 1, "count", link.count);
    table
}
