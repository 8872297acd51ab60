//! The tables as each edition has them.

use std::sync::LazyLock;

use csv::StringRecord;
use serde::de::DeserializeOwned;

use super::{Catalogue, Nickname, table};
use crate::Map;
use crate::settings::Edition;

/// Up to this generator revision, the maps of every edition were made with the stock tables.
const LAST_REVISION_WITH_ONE_CATALOGUE: u32 = 1;

/// How an edition's tables differ from the stock ones, each as [`amended`] reads it.
#[derive(Clone, Copy, Default)]
pub(super) struct Amendments {
    pub objects: &'static str,
    pub sea_and_gates: &'static str,
    pub creatures: &'static str,
    pub artifacts: &'static str,
    pub spells: &'static str,
    pub heroes: &'static str,
}

impl Catalogue {
    pub fn of(edition: Edition) -> &'static Self {
        static BEFORE_TOE: LazyLock<Catalogue> = LazyLock::new(|| {
            let spells = include_str!("../../data/before_toe/spells.csv");
            Catalogue::load(Amendments { spells, ..Amendments::default() })
        });
        static MMH55: LazyLock<Catalogue> = LazyLock::new(Catalogue::load_mod);
        match edition {
            Edition::Base | Edition::Hof => &BEFORE_TOE,
            Edition::Toe => Self::stock(),
            Edition::Mmh55 => &MMH55,
        }
    }

    /// The tables that a map was made for, and so is judged by.
    pub fn of_map(map: &Map) -> &'static Self {
        match &map.manifest {
            Some(manifest) if manifest.revision <= LAST_REVISION_WITH_ONE_CATALOGUE => Self::stock(),
            Some(manifest) => Self::of(manifest.settings.edition),
            None => Self::of(map.edition),
        }
    }

    /// Whether these are the tables of MMH5.5.
    pub fn is_modded(&self) -> bool {
        self.is_modded
    }

    fn load_mod() -> Self {
        let mut all = Self::load(Amendments {
            objects: include_str!("../../data/mmh55/objects.csv"),
            sea_and_gates: include_str!("../../data/mmh55/sea_and_gates.csv"),
            creatures: include_str!("../../data/mmh55/creatures.csv"),
            artifacts: include_str!("../../data/mmh55/artifacts.csv"),
            spells: include_str!("../../data/mmh55/spells.csv"),
            heroes: include_str!("../../data/mmh55/heroes.csv"),
        });
        all.is_modded = true;
        all.nicknames.extend(table(include_str!("../../data/mmh55/nicknames.csv")));
        // A preset may know an artifact by its stock name.
        let renamed =
            Self::stock().artifacts.iter().zip(&all.artifacts).filter(|(old, new)| old.name != new.name);
        all.nicknames
            .extend(renamed.map(|(old, _)| Nickname { nickname: old.name.clone(), id: old.id.clone() }));
        all
    }
}

/// A table with some columns of another laid over it. The first column names a row, a new name adds one, and an
/// empty cell changes nothing.
pub(super) fn amended<T: DeserializeOwned>(stock: &str, amendments: &str) -> Vec<T> {
    if amendments.is_empty() {
        return table(stock);
    }
    laid_over(stock, amendments).expect("the compiled-in tables are well formed")
}

fn laid_over<T: DeserializeOwned>(stock: &str, amendments: &str) -> csv::Result<Vec<T>> {
    let [mut stock, mut amendments] = [stock, amendments].map(|it| csv::Reader::from_reader(it.as_bytes()));
    let mut columns = stock.headers()?.clone();
    let mut places = Vec::new();
    for name in amendments.headers()? {
        let place = columns.iter().position(|column| column == name).unwrap_or(columns.len());
        if place == columns.len() {
            columns.push_field(name);
        }
        places.push(place);
    }
    let [stock, amendments]: [csv::Result<Vec<StringRecord>>; 2] =
        [stock, amendments].map(|table| table.into_records().collect());
    let (stock, amendments) = (stock?, amendments?);
    let mut rows: Vec<Vec<&str>> = stock.iter().map(Vec::from_iter).collect();
    rows.iter_mut().for_each(|row| row.resize(columns.len(), ""));
    for amendment in &amendments {
        let n = rows.iter().position(|row| row[0] == &amendment[0]).unwrap_or(rows.len());
        rows.resize_with(rows.len().max(n + 1), || vec![""; columns.len()]);
        for (&place, cell) in places.iter().zip(amendment).filter(|(_, cell)| !cell.is_empty()) {
            rows[n][place] = cell;
        }
    }
    rows.into_iter().map(|row| StringRecord::from(row).deserialize(Some(&columns))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{Entry, School};
    use crate::{Manifest, Settings};

    #[test]
    fn firewall_has_each_editions_school_and_level() {
        let firewall =
            |&edition| Catalogue::of(edition).spell("SPELL_FIREWALL").map(|it| (it.school, it.level));
        let (early, toe) = (Some((School::Summoning, 4)), Some((School::Destructive, 3)));
        assert_eq!(Vec::from_iter(Edition::ALL.iter().map(firewall)), [early, early, toe, early]);
    }

    #[test]
    fn the_mod_changes_and_adds_what_its_data_does() {
        let (stock, modded) = (Catalogue::stock(), Catalogue::of(Edition::Mmh55));
        let artifacts = stock.artifacts().iter().zip(modded.artifacts());
        assert_eq!(artifacts.filter(|(old, new)| old.class != new.class).count(), 23);
        let added = modded.artifacts().iter().filter(|row| row.edition == Edition::Mmh55);
        assert_eq!((added.clone().count(), added.filter(|row| row.is_loot()).count()), (99, 60));
        let creatures = stock.creatures().iter().zip(modded.creatures());
        assert_eq!(creatures.filter(|(old, new)| old.power != new.power).count(), 61);
        let spells = stock.spells().iter().zip(modded.spells());
        assert_eq!(
            spells.filter(|(old, new)| (old.school, old.level) != (new.school, new.level)).count(),
            37
        );
        assert_eq!(modded.heroes().iter().filter(|row| row.is_in(Edition::Mmh55)).count(), 148);
    }

    #[test]
    fn a_path_that_the_mod_reuses_names_its_own_artifact() {
        let href = &Catalogue::stock().artifact("RING_OF_HASTE").unwrap().href;
        assert_eq!(Catalogue::of(Edition::Mmh55).entry(href).map(Entry::name), Some("Ring of the Saint"));
    }

    #[test]
    fn a_map_of_the_first_revision_keeps_the_stock_tables() {
        let settings = Settings { edition: Edition::Mmh55, ..Settings::default() };
        let manifest = |revision| Some(Manifest::new(revision, 0, settings.clone(), Vec::new()));
        let map = |manifest| Map { edition: Edition::Mmh55, manifest, ..Map::blank(72) };
        let is_modded = [manifest(1), manifest(2), None].map(|it| Catalogue::of_map(&map(it)).is_modded());
        assert_eq!(is_modded, [false, true, true]);
    }
}
