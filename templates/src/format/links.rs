//! Reads a file's links.

use h5rmg_mechanics::names::UnknownName;
use petgraph::graph::NodeIndex;

use super::NEXT;
use super::fields::{Field, Fields};
use super::read::Reader;
use crate::document::Key;
use crate::findings::{LinkMistake, Mistake};
use crate::limits;
use crate::template::{Link, LinkKind, Scope};

pub(super) const ENDS: [&str; 2] = ["from", "to"];

pub(super) fn keys() -> Vec<&'static str> {
    ENDS.into_iter().chain(Key::of_link().into_iter().map(|key| key.name)).collect()
}

impl Reader<'_> {
    /// Adds it to the template unless it has a mistake.
    pub fn read_link(&mut self, entry: Field) -> Option<Link> {
        let fields = entry.fields(&keys());
        let kind = fields.get("kind").and_then(Field::choice);
        let guard = fields.get("guard").and_then(|field| field.number(limits::GUARD));
        let is_gentle = fields.get("gentle").and_then(Field::flag).unwrap_or(false);
        let count = fields.get("count").and_then(|field| field.whole(1..=limits::WAYS)).unwrap_or(1);
        let [first, second] = ENDS.map(|key| self.read_end(entry, &fields, key));
        let ((first, from_next), (second, to_next)) = (first?, second?);
        let next = from_next != to_next;
        let (from, to, next_key) = if from_next { (second, first, "from") } else { (first, second, "to") };

        let ends = [from, to].map(|zone| &self.template.graph[zone]);
        let is_to_the_sea = ends.iter().any(|zone| zone.contents.sea);
        let kind = kind.unwrap_or(if is_to_the_sea { LinkKind::Sea } else { Link::USUAL_KIND });
        let built_as = if ends[0].floor == ends[1].floor { Some(kind) } else { kind.between_floors() };
        let kind = built_as.unwrap_or(kind);
        let link = Link {
            next,
            kind,
            guard: guard.unwrap_or_else(|| Link::usual_guard(kind, next, ends)),
            is_stated: guard.is_some() && !is_gentle && kind.may_be_guarded(),
            is_backwards: from_next && kind.is_one_way(),
            count,
        };

        let (key, mistake) = if from == to && !next {
            ("to", LinkMistake::ToItself)
        } else if next && self.template.whole_map {
            (next_key, LinkMistake::NextInWholeMap)
        } else if next && (ends[0].per != ends[1].per || ends[0].per == Scope::Shared) {
            (next_key, LinkMistake::NextBetweenUnlikeZones)
        } else if is_to_the_sea != (kind == LinkKind::Sea) {
            ("kind", if is_to_the_sea { LinkMistake::IntoTheSea(kind) } else { LinkMistake::NoSea })
        } else if kind == LinkKind::Key && link.is_guarded() {
            ("guard", LinkMistake::GuardedKey)
        } else if kind == LinkKind::Garrison && !link.is_guarded() {
            ("guard", LinkMistake::EmptyGarrison)
        } else if built_as.is_none() {
            ("kind", LinkMistake::BetweenFloors(kind))
        } else if link.is_guarded() && !kind.may_be_guarded() {
            ("guard", LinkMistake::NoWall(kind))
        } else if count > 1 && !kind.has_wall() {
            ("count", LinkMistake::NoWall(kind))
        } else {
            self.template.graph.add_edge(from, to, link);
            self.places.links.push(entry.place());
            return Some(link);
        };
        let ends = ends.map(|zone| zone.name.clone());
        entry.at_key(Some(key)).refuse(Mistake::Link { ends, mistake }).or(Some(link))
    }

    /// The zone at one end of a link, and whether it is the next player's.
    pub fn read_end(&self, link: Field, fields: &Fields, key: &'static str) -> Option<(NodeIndex, bool)> {
        let Some(field) = fields.get(key) else {
            return link.at_key(Some(key)).refuse(Mistake::MissingEnd { key });
        };
        let name = field.text()?;
        if let Some(zone) = self.find_zone(name) {
            return Some((zone, false));
        }
        let of_next =
            name.split_once([' ', '.', '-', '_']).filter(|(word, _)| word.eq_ignore_ascii_case(NEXT));
        let name = of_next.map_or(name, |(_, rest)| rest.trim());
        self.find_zone(name).map(|zone| (zone, true)).or_else(|| {
            let names = self.template.graph.node_weights().map(|zone| &*zone.name);
            field.refuse(Mistake::UnknownZone(UnknownName::new("zone", name, names)))
        })
    }
}
