//! The buildings of a town that a template may name.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;

use super::Catalogue;
use super::cells::list;
use crate::map::TownBuilding;
use crate::names::UnknownName;
use crate::settings::Faction;

/// One level of a building. It includes the levels below it.
#[derive(Clone, Debug, Deserialize)]
pub struct BuildingLevel {
    pub id: String,
    /// As in [`TownBuilding::kind`].
    pub kind: String,
    pub level: u8,
    /// The game leaves it out of these factions' towns.
    #[serde(deserialize_with = "list")]
    pub lacking_in: Vec<Faction>,
    /// What must be built first, besides the level below. A faction's special building is not in this table,
    /// so what that needs in turn stands for it.
    #[serde(deserialize_with = "list")]
    pub needs: Vec<Prerequisite>,
}

#[derive(Clone, Debug)]
pub struct Prerequisite {
    pub faction: Faction,
    /// The id of a [`BuildingLevel`].
    pub building: String,
}

impl FromStr for Prerequisite {
    type Err = UnknownName;

    fn from_str(cell: &str) -> Result<Self, UnknownName> {
        let (faction, building) = cell.split_once(':').unwrap_or_default();
        Ok(Self { faction: faction.parse()?, building: building.to_owned() })
    }
}

impl Catalogue {
    pub fn town_buildings(&self) -> &[BuildingLevel] {
        &self.town_buildings
    }

    pub fn town_building(&self, id: &str) -> Option<&BuildingLevel> {
        self.town_buildings.iter().find(|row| row.id == id)
    }

    /// A town's list with these buildings and all that they need. A town of no fixed faction gets only the
    /// levels below, which is all that every faction needs.
    pub fn built_up<'a>(
        &'a self,
        wanted: impl IntoIterator<Item = &'a BuildingLevel>,
        faction: Option<Faction>,
    ) -> Vec<TownBuilding> {
        let mut levels: BTreeMap<&str, u8> = BTreeMap::new();
        let mut pending = Vec::from_iter(wanted);
        while let Some(next) = pending.pop() {
            let built = levels.entry(&next.kind).or_default();
            let added =
                self.levels_of(&next.kind).filter(|row| (*built + 1..=next.level).contains(&row.level));
            let needs = added.flat_map(|row| &row.needs).filter(|need| Some(need.faction) == faction);
            pending.extend(needs.filter_map(|need| self.town_building(&need.building)));
            *built = next.level.max(*built);
        }
        let building = |(kind, level): (&str, u8)| TownBuilding {
            kind: kind.to_owned(),
            level,
            max_level: self.levels_of(kind).map(|row| row.level).fold(level, u8::max),
        };
        levels.into_iter().map(building).collect()
    }

    fn levels_of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a BuildingLevel> {
        self.town_buildings.iter().filter(move |row| row.kind == kind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built(id: &str, faction: Option<Faction>) -> Vec<String> {
        let all = Catalogue::stock();
        let list = all.built_up(all.town_building(id), faction);
        list.iter().map(|it| format!("{} {}/{}", it.kind, it.level, it.max_level)).collect()
    }

    #[test]
    fn every_need_is_a_building() {
        let all = Catalogue::stock();
        let mut needs = all.town_buildings().iter().flat_map(|row| &row.needs);
        assert!(needs.all(|need| all.town_building(&need.building).is_some()));
    }

    #[test]
    fn a_building_brings_what_its_faction_needs_first() {
        assert_eq!(built("dwelling_7_upgrade", None), ["TB_DWELLING_7 2/2"]);
        assert_eq!(
            built("dwelling_7_upgrade", Some(Faction::Haven)),
            ["TB_DWELLING_5 1/2", "TB_DWELLING_7 2/2", "TB_MAGIC_GUILD 1/5"]
        );
        // Its third dwelling needs the fort, and its citadel that dwelling.
        assert_eq!(built("castle", Some(Faction::Necropolis)), ["TB_DWELLING_3 1/2", "TB_FORT 3/3"]);
    }
}
