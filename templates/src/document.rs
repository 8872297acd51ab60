//! A template as a plain value to edit, which may have mistakes in it.

use h5rmg_mechanics::Catalogue;
use serde::{Deserialize, Serialize};

use crate::findings::LoadError;
use crate::format::{self, NEXT, VERSION};
use crate::template::{Floor, Link, LinkKind, Scope, Template, Value, Zone, ZoneEntry, ZoneKey};

const FIRST_VERSION: usize = 1;
const SECOND_VERSION: usize = 2;

/// The keys of a template's file, as values. Its zones are a list, because their order counts and JSON
/// keeps none among an object's keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Document {
    pub version: usize,
    pub name: String,
    pub description: String,
    /// The counts allowed; every count if none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<usize>>,
    pub whole_map: bool,
    pub zones: Vec<ZoneEntry>,
    pub links: Vec<LinkEntry>,
}

/// A link of a [`Document`]. A key that is `None` has its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LinkEntry {
    pub from: String,
    /// A zone's name, after `next ` for the next player's copy.
    pub to: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<LinkKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guard: Option<f64>,
    /// The guard may be lowered without a note, as one that is not given may.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gentle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
}

impl Default for Document {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            description: String::new(),
            players: None,
            whole_map: false,
            zones: Vec::new(),
            links: Vec::new(),
        }
    }
}

impl Document {
    /// Reads the document's [file](Self::to_toml), so both get the same checks. A problem's line is that file's.
    pub fn check(&self, catalogue: &Catalogue) -> Result<Template, LoadError> {
        format::read(&self.to_toml(), catalogue)
    }

    /// The text of its file.
    pub fn to_toml(&self) -> String {
        format::write(self)
    }
}

impl ZoneEntry {
    /// Whether the format's first version cannot hold it.
    fn is_newer(&self) -> bool {
        ZoneKey::ALL.iter().any(|&key| key.since() > FIRST_VERSION && self.value(key) != Value::Any)
    }
}

impl LinkEntry {
    fn is_newer(&self) -> bool {
        self.gentle || self.kind.is_some_and(|kind| kind > LinkKind::Portal)
    }
}

impl Template {
    /// A document that checks into this template again. Its version is the oldest that can hold it.
    pub fn document(&self) -> Document {
        let zones: Vec<ZoneEntry> = self.graph.node_weights().map(zone_entry).collect();
        let links: Vec<LinkEntry> =
            self.links().map(|(from, to, link)| self.link_entry([from, to], link)).collect();
        let is_newer = self.forbids_a_mine
            || zones.iter().any(ZoneEntry::is_newer)
            || links.iter().any(LinkEntry::is_newer);
        Document {
            version: if is_newer { SECOND_VERSION } else { FIRST_VERSION },
            name: self.name.clone(),
            description: self.description.clone(),
            players: Some(self.players.clone()),
            whole_map: self.whole_map,
            zones,
            links,
        }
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

    fn link_entry(&self, ends: [usize; 2], link: Link) -> LinkEntry {
        let Link { next, kind, guard, is_stated, is_backwards, count } = link;
        let [from, to] = self.end_names(ends);
        let to = if next { format!("{NEXT} {to}") } else { to };
        let (from, to) = if is_backwards { (to, from) } else { (from, to) };
        let is_usual = guard == Link::usual_guard(kind, next, ends.map(|zone| self.zone(zone)));
        LinkEntry {
            from,
            to,
            kind: (kind != Link::USUAL_KIND).then_some(kind),
            guard: (kind.may_be_guarded() && (is_stated || !is_usual)).then_some(guard),
            gentle: !is_stated && !is_usual,
            count: (count > 1).then_some(count),
        }
    }
}

fn zone_entry(zone: &Zone) -> ZoneEntry {
    let Zone { name, per, start, floor, contents } = zone;
    ZoneEntry {
        name: name.clone(),
        start: *start,
        per: (*per != Scope::Player).then_some(*per),
        floor: (*floor > 0).then_some(Floor::Underground),
        ..contents.entry()
    }
}
