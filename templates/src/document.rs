//! A template as a plain value to edit, which may have mistakes in it.

use h5rmg_mechanics::Catalogue;
use serde::{Deserialize, Serialize};

use crate::findings::LoadError;
use crate::format::{self, NEXT, VERSION};
use crate::template::{Floor, Link, LinkKind, Scope, Template, Zone, ZoneEntry};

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

impl Template {
    /// A document that checks into this template again.
    pub fn document(&self) -> Document {
        let link_entry = |(from, to, link): (usize, usize, Link)| {
            let (Link { next, kind, guard, count }, [from, to]) = (link, self.end_names([from, to]));
            LinkEntry {
                from,
                to: if next { format!("{NEXT} {to}") } else { to },
                kind: (kind != Link::USUAL_KIND).then_some(kind),
                guard: kind.may_be_guarded().then_some(guard),
                count: (count > 1).then_some(count),
            }
        };
        Document {
            version: VERSION,
            name: self.name.clone(),
            description: self.description.clone(),
            players: Some(self.players.clone()),
            whole_map: self.whole_map,
            zones: self.graph.node_weights().map(zone_entry).collect(),
            links: self.links().map(link_entry).collect(),
        }
    }

    /// The text of a file that loads as this template again. Equal templates give equal text, in every
    /// release, because share codes carry its fingerprint.
    pub fn to_toml(&self) -> String {
        self.document().to_toml()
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
