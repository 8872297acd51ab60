//! Reads a file's zones.

use h5rmg_mechanics::names::fold;

use super::fields::{Field, Fields};
use super::read::Reader;
use crate::findings::{Mistake, ZoneMistake};
use crate::limits;
use crate::template::{Contents, Floor, Scope, Zone, ZoneKey};
use crate::text::one_line;

/// Every key, in the order in which the answer to an unknown one lists them.
fn keys() -> Vec<&'static str> {
    const FIRST: [&str; 9] =
        ["start", "per", "size", "richness", "towns", "mines", "dwellings", "terrain", "floor"];
    let others = ZoneKey::ALL.iter().map(|key| key.name()).filter(|name| !FIRST.contains(name));
    FIRST.into_iter().chain(others).collect()
}

impl Reader<'_> {
    pub fn read_zones(&mut self, table: Field) {
        let (entries, keys) = (Vec::from_iter(table.entries().into_iter().map(Field::as_zone)), keys());
        if let Some(excess) = entries.get(limits::ZONES) {
            excess.refuse::<()>(Mistake::TooManyZones { zones: entries.len() });
        }
        let zones: Vec<(Field, Fields)> =
            entries.into_iter().take(limits::ZONES).map(|entry| (entry, entry.fields(&keys))).collect();
        let mut starts: Vec<bool> =
            zones.iter().map(|(_, fields)| fields.get("start").and_then(Field::flag) == Some(true)).collect();
        if !self.template.whole_map && !starts.contains(&true) && !zones.is_empty() {
            starts[zones.iter().position(|(entry, _)| fold(entry.key) == "start").unwrap_or(0)] = true;
        }
        for ((entry, fields), start) in zones.iter().zip(starts) {
            let mut zone = Zone {
                name: one_line(entry.key, limits::NAME_CHARACTERS),
                start,
                per: fields.get("per").and_then(Field::choice).unwrap_or(Scope::Player),
                floor: u8::from(fields.get("floor").and_then(Field::choice) == Some(Floor::Underground)),
                contents: Contents::read(fields, start, self.catalogue),
            };
            zone.complete(self.catalogue);
            if let Some((key, mistake)) = self.zone_mistake(&zone, fields) {
                entry.at_key(Some(key)).refuse::<()>(Mistake::Zone { name: zone.name.clone(), mistake });
            }
            self.template.graph.add_node(zone);
            self.places.zones.push(entry.place());
        }
    }

    /// A mistake between a zone's keys, or between it and the zones before it, with the key to change.
    fn zone_mistake(&self, zone: &Zone, fields: &Fields) -> Option<(&'static str, ZoneMistake)> {
        let (whole_map, contents) = (self.template.whole_map, &zone.contents);
        Some(if let Some(id) = contents.required.iter().find(|id| contents.forbidden.contains(id)) {
            (ZoneKey::Forbidden.name(), ZoneMistake::RequiresAndForbids { id: id.clone() })
        } else if fold(&zone.name).is_empty() {
            ("name", ZoneMistake::Unnamed)
        } else if self.find_zone(&zone.name).is_some() {
            ("name", ZoneMistake::RepeatedName)
        } else if whole_map && fields.get("per").is_some() {
            ("per", ZoneMistake::PerInWholeMap)
        } else if zone.start && !whole_map && !self.template.starts().is_empty() {
            ("start", ZoneMistake::SecondStart)
        } else if zone.start && zone.per != Scope::Player {
            ("per", ZoneMistake::SharedStart)
        } else if zone.start && zone.floor > 0 {
            ("floor", ZoneMistake::UndergroundStart)
        } else if zone.start && contents.terrain.is_some() {
            (ZoneKey::Terrain.name(), ZoneMistake::StartWithTerrain)
        } else {
            return None;
        })
    }
}
