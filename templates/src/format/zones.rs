//! Reads a file's zones.

use h5rmg_mechanics::catalogue::{Category, Resource};
use h5rmg_mechanics::names::fold;

use super::fields::{Field, Fields};
use super::read::Reader;
use crate::findings::{Mistake, ZoneMistake};
use crate::limits;
use crate::template::{Contents, Floor, Mine, Scope, Zone, ZoneKey};
use crate::text::one_line;

/// Every key, in the order in which the answer to an unknown one lists them.
pub(super) fn keys() -> Vec<&'static str> {
    const FIRST: [&str; 9] =
        ["start", "per", "size", "richness", "towns", "mines", "dwellings", "terrain", "floor"];
    let others = ZoneKey::ALL.iter().map(|key| key.name()).filter(|name| !FIRST.contains(name));
    FIRST.into_iter().chain(others).collect()
}

impl Reader<'_> {
    /// Reads none if there are too many.
    pub fn read_zones(&mut self, table: Field) -> Option<()> {
        let (entries, keys) = (Vec::from_iter(table.entries().into_iter().map(Field::as_zone)), keys());
        if let Some(excess) = entries.get(limits::ZONES) {
            return excess.refuse(Mistake::TooManyZones { zones: entries.len() });
        }
        let zones: Vec<(Field, Fields)> =
            entries.into_iter().map(|entry| (entry, entry.fields(&keys))).collect();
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
            if zone.contents.sea {
                zone.contents.mines.retain(|_| fields.get(ZoneKey::Mines.name()).is_some());
                if !self.template.whole_map && fields.get("per").is_none() {
                    zone.per = Scope::Shared;
                }
            }
            zone.complete(self.catalogue);
            if let Some((key, mistake)) = self.zone_mistake(&zone, fields) {
                entry.at_key(Some(key)).refuse::<()>(Mistake::Zone { name: zone.name.clone(), mistake });
            }
            let is_mine =
                |id: &String| self.catalogue.object(id).is_some_and(|it| it.category == Category::Mine);
            self.template.forbids_a_mine |= zone.contents.forbidden.iter().any(is_mine);
            self.template.graph.add_node(zone);
            self.places.zones.push(entry.place());
        }
        Some(())
    }

    /// A mistake between a zone's keys, or between it and the zones before it, with the key to change.
    fn zone_mistake(&self, zone: &Zone, fields: &Fields) -> Option<(&'static str, ZoneMistake)> {
        let (whole_map, contents) = (self.template.whole_map, &zone.contents);
        let mut asked =
            contents.required.iter().chain(contents.mines.iter().filter_map(|mine| mine.id.as_ref()));
        let is_forbidden = |&resource| {
            self.catalogue.mine(resource).is_none_or(|mine| contents.forbidden.contains(&mine.id))
        };
        Some(if let Some(id) = asked.find(|id| contents.forbidden.contains(id)) {
            (ZoneKey::Forbidden.name(), ZoneMistake::RequiresAndForbids { id: id.clone() })
        } else if contents.mines.contains(&Mine::RARE) && Resource::RARE.iter().all(is_forbidden) {
            (ZoneKey::Forbidden.name(), ZoneMistake::NoRareKind)
        } else if fold(&zone.name).is_empty() {
            ("name", ZoneMistake::Unnamed)
        } else if self.find_zone(&zone.name).is_some() {
            ("name", ZoneMistake::RepeatedName)
        } else if whole_map && fields.get("per").is_some() {
            ("per", ZoneMistake::PerInWholeMap)
        } else if contents.sea {
            return self.sea_mistake(zone);
        } else if zone.start && !whole_map && !self.template.starts().is_empty() {
            ("start", ZoneMistake::SecondStart)
        } else if zone.start && zone.per != Scope::Player {
            ("per", ZoneMistake::SharedStart)
        } else if zone.start && zone.floor > 0 {
            ("floor", ZoneMistake::UndergroundStart)
        } else if zone.start && contents.terrain.is_some() {
            (ZoneKey::Terrain.name(), ZoneMistake::StartWithTerrain)
        } else {
            return self.town_mistake(zone);
        })
    }

    fn sea_mistake(&self, zone: &Zone) -> Option<(&'static str, ZoneMistake)> {
        if self.template.has_sea() {
            return Some((ZoneKey::Sea.name(), ZoneMistake::SecondSea));
        }
        let bare = Zone::new("", false).contents;
        let may_be_set = [ZoneKey::Richness, ZoneKey::Forbidden, ZoneKey::Sea];
        let contents = ZoneKey::ALL.iter().filter(|key| !may_be_set.contains(key));
        let standing = [
            ("start", zone.start),
            ("floor", zone.floor > 0),
            ("per", !self.template.whole_map && zone.per != Scope::Shared),
        ];
        let mut keys = standing
            .into_iter()
            .chain(contents.map(|&key| (key.name(), zone.contents.value(key) != bare.value(key))));
        keys.find(|&(_, is_set)| is_set).map(|(key, _)| (key, ZoneMistake::NotAtSea { key }))
    }

    fn town_mistake(&self, zone: &Zone) -> Option<(&'static str, ZoneMistake)> {
        let contents = &zone.contents;
        // A whole map's start is neutral when nobody sits there.
        let garrisoned = if self.template.whole_map { contents.towns } else { zone.neutral_towns() };
        let keys = [
            (ZoneKey::Faction, contents.faction.is_some(), zone.neutral_towns()),
            (ZoneKey::Garrison, contents.garrison.is_some(), garrisoned),
            (ZoneKey::Buildings, !contents.buildings.is_empty(), contents.towns),
        ];
        if let Some((key, ..)) = keys.into_iter().find(|&(_, is_given, towns)| is_given && towns == 0) {
            return Some((key.name(), ZoneMistake::NoTownFor { key, is_start: zone.start }));
        }
        let (position, faction) = zone.foreign_building(self.catalogue)?;
        let id = contents.buildings[position].id.clone();
        Some((ZoneKey::Buildings.name(), ZoneMistake::ForeignBuilding { id, faction }))
    }
}
