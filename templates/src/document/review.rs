//! What the reader makes of a document, mistakes and all.

use h5rmg_mechanics::Catalogue;

use super::{Document, Entry};
use crate::findings::{Place, Problem};
use crate::format;
use crate::template::{Floor, Link, Template, ToValue, Zone, ZoneKey};

/// A part of a document. Zones and links go by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Heading,
    Zone(usize),
    Link(usize),
}

/// The entries hold what each key comes to, defaults included. They lack a key that is left to the generator.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The document's file, in the oldest version that holds it. The problems' lines are this text's.
    pub text: String,
    pub problems: Vec<(Part, Problem)>,
    pub heading: Entry,
    pub zones: Vec<Entry>,
    pub links: Vec<Entry>,
}

impl Document {
    /// Reads the document's file, so both get the same checks.
    pub fn review(&self, catalogue: &Catalogue) -> Review {
        let text = self.to_toml();
        let (reader, problems) = match format::examine(&text, catalogue) {
            Ok(examined) => examined,
            Err(error) => {
                let problems = error.problems().iter().map(|it| (Part::Heading, it.clone())).collect();
                return Review { text, problems, ..Review::default() };
            }
        };
        let template = &reader.template;
        let located = |problem: Problem| (part_at(&problem.place, &reader.places.zones), problem);
        Review {
            text: Self { version: self.oldest_version(template.forbids_a_mine), ..self.clone() }.to_toml(),
            problems: problems.into_iter().map(located).collect(),
            heading: heading_in_effect(template),
            zones: template.graph.node_weights().map(zone_in_effect).collect(),
            links: reader.links.iter().map(|link| link.map(link_in_effect).unwrap_or_default()).collect(),
        }
    }
}

/// A zone is found by its line, since two may have one name.
fn part_at(place: &Place, zones: &[Place]) -> Part {
    let zone = zones.iter().rposition(|zone| zone.line <= place.line).filter(|_| place.zone.is_some());
    place.link.map(Part::Link).or(zone.map(Part::Zone)).unwrap_or(Part::Heading)
}

fn heading_in_effect(template: &Template) -> Entry {
    Entry::of([
        ("name", template.name.to_value()),
        ("description", template.description.to_value()),
        ("players", template.players.to_value()),
        ("whole_map", template.whole_map.to_value()),
    ])
}

fn zone_in_effect(zone: &Zone) -> Entry {
    let Zone { name, per, start, floor, contents } = zone;
    let floor = if *floor > 0 { Floor::Underground } else { Floor::Surface };
    let standing = [
        ("name", name.to_value()),
        ("start", start.to_value()),
        ("per", per.name().to_value()),
        ("floor", floor.name().to_value()),
    ];
    Entry::of(standing.into_iter().chain(ZoneKey::ALL.iter().map(|&key| (key.name(), contents.value(key)))))
}

fn link_in_effect(link: Link) -> Entry {
    Entry::of([
        ("kind", link.kind.name().to_value()),
        ("guard", link.guard.to_value()),
        ("count", link.count.to_value()),
    ])
}
