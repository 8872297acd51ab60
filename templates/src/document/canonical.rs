//! The one document that stands for a template, however its file was written.

use super::{Document, End, Entry, LinkEntry, ZoneEntry};
use crate::template::{Floor, Link, Scope, Template, ToValue, Zone, ZoneKey};

impl Template {
    /// A document that reads as this template again. Its version is the oldest that can hold it.
    pub fn document(&self) -> Document {
        let heading = Entry::of([
            ("name", self.name.to_value()),
            ("description", (!self.description.is_empty()).then_some(&*self.description).to_value()),
            ("players", self.players.to_value()),
            ("whole_map", self.whole_map.then_some(true).to_value()),
        ]);
        let document = Document {
            heading,
            zones: self.graph.node_weights().map(zone_entry).collect(),
            links: self.links().map(|(from, to, link)| self.link_entry([from, to], link)).collect(),
            ..Document::default()
        };
        Document { version: document.oldest_version(self.forbids_a_mine), ..document }
    }

    /// The text of a file that loads as this template again. Templates that give different maps give
    /// different texts, and equal ones the same in every release, because share codes carry its fingerprint.
    pub fn to_toml(&self) -> String {
        self.document().to_toml()
    }

    /// The text whose fingerprint the share codes of generator revision 1 carry. That release wrote every
    /// guard out, and carried less of an imported file over.
    pub fn first_release_text(&self) -> String {
        if let Some(import) = &self.import {
            return import.first_release_text.clone();
        }
        let mut stated = self.clone();
        stated.graph.edge_weights_mut().for_each(|link| link.is_stated = true);
        stated.to_toml()
    }

    fn link_entry(&self, zones: [usize; 2], link: Link) -> LinkEntry {
        let Link { next, kind, guard, is_stated, is_backwards, count } = link;
        let [from, to] = [End { zone: zones[0], next: false }, End { zone: zones[1], next }];
        let is_usual = guard == Link::usual_guard(kind, next, zones.map(|zone| self.zone(zone)));
        let entry = Entry::of([
            ("kind", (kind != Link::USUAL_KIND).then_some(kind.name()).to_value()),
            ("guard", (kind.may_be_guarded() && (is_stated || !is_usual)).then_some(guard).to_value()),
            ("gentle", (!is_stated && !is_usual).then_some(true).to_value()),
            ("count", (count > 1).then_some(count).to_value()),
        ]);
        LinkEntry { entry, ends: if is_backwards { [to, from] } else { [from, to] } }
    }
}

fn zone_entry(zone: &Zone) -> ZoneEntry {
    let Zone { name, per, start, floor, contents } = zone;
    let standing = [
        ("name", name.to_value()),
        ("start", start.then_some(true).to_value()),
        ("per", (*per != Scope::Player).then_some(per.name()).to_value()),
        ("floor", (*floor > 0).then_some(Floor::Underground.name()).to_value()),
    ];
    let held = ZoneKey::ALL.iter().map(|&key| (key.name(), contents.written(key)));
    ZoneEntry { entry: Entry::of(standing.into_iter().chain(held)), drawn_at: None }
}
