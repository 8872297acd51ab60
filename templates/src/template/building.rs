//! A level of a town's building that a zone asks for.

use h5rmg_mechanics::catalogue::BuildingLevel;
use h5rmg_mechanics::map::TownBuilding;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Building {
    pub id: String,
    kind: String,
    level: u8,
}

impl Building {
    pub fn of(row: &BuildingLevel) -> Self {
        Self { id: row.id.clone(), kind: row.kind.clone(), level: row.level }
    }

    /// It alone, without what it needs first.
    pub fn bare(&self) -> TownBuilding {
        TownBuilding { kind: self.kind.clone(), level: self.level, max_level: self.level }
    }
}
