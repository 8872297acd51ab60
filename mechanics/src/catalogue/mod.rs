//! The game's tables, compiled in from `data/`.

mod artifacts;
mod buildings;
mod cells;
mod creatures;
mod editions;
mod entry;
mod landscape;
mod objects;
mod overlay;
mod roles;
mod spells;
mod towns;
mod unplaced;

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use self::artifacts::{Artifact, ArtifactClass, ArtifactUse, Grant};
pub use self::buildings::{BuildingLevel, Prerequisite};
pub use self::cells::list;
pub use self::creatures::{CombatStyle, Creature, Fight, YardstickStack};
use self::editions::{Amendments, amended};
pub use self::entry::Entry;
pub use self::landscape::{Scenery, SceneryKind, Texture, TextureRole};
pub use self::objects::{Category, Grade, ObjectKind};
pub use self::roles::{KeyColour, Resource, Role, Trait};
pub use self::spells::{School, Spell, SpellKind, SpellRole};
pub use self::towns::{Hero, Specialization};
use self::unplaced::Unplaced;

/// Passed as a value, so that an installed game's footprints can overlay a copy.
#[derive(Clone, Debug)]
pub struct Catalogue {
    objects: Vec<ObjectKind>,
    scenery: Vec<Scenery>,
    textures: Vec<Texture>,
    creatures: Vec<Creature>,
    artifacts: Vec<Artifact>,
    spells: Vec<Spell>,
    heroes: Vec<Hero>,
    specializations: Vec<Specialization>,
    town_buildings: Vec<BuildingLevel>,
    nicknames: Vec<Nickname>,
    yardstick: Vec<YardstickStack>,
    is_modded: bool,
    unplaced: Unplaced,
    /// By href as the tables spell it, and by [`href_key`].
    by_href: HashMap<String, Row>,
    by_id: HashMap<String, Row>,
}

#[derive(Clone, Copy, Debug)]
enum Row {
    Object(usize),
    Scenery(usize),
    Texture(usize),
    Creature(usize),
    Artifact(usize),
    UnplacedObject(usize),
    UnplacedScenery(usize),
}

/// What players call the row of this id.
#[derive(Clone, Debug, Deserialize)]
struct Nickname {
    nickname: String,
    id: String,
}

/// The form in which the game compares hrefs: the path alone, in lower case.
pub fn href_key(href: &str) -> String {
    href.split_once('#').map_or(href, |(path, _)| path).to_ascii_lowercase()
}

pub(crate) fn table<T: DeserializeOwned>(text: &str) -> Vec<T> {
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize().collect::<Result<_, _>>();
    rows.expect("the compiled-in tables are well formed")
}

impl Catalogue {
    /// Tribes of the East without mods.
    pub fn stock() -> &'static Self {
        static STOCK: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load(Amendments::default()));
        &STOCK
    }

    fn load(amendments: Amendments) -> Self {
        let (read_only, sea_and_gates): (Vec<ObjectKind>, Vec<ObjectKind>) =
            amended(include_str!("../../data/sea_and_gates.csv"), amendments.sea_and_gates)
                .into_iter()
                .partition(|row: &ObjectKind| row.has(Trait::ReadOnly));
        let mut all = Self {
            objects: [amended(include_str!("../../data/objects.csv"), amendments.objects), sea_and_gates]
                .concat(),
            scenery: table(include_str!("../../data/scenery.csv")),
            textures: table(include_str!("../../data/tiles.csv")),
            creatures: amended(include_str!("../../data/creatures.csv"), amendments.creatures),
            artifacts: amended(include_str!("../../data/artifacts.csv"), amendments.artifacts),
            spells: amended(include_str!("../../data/spells.csv"), amendments.spells),
            heroes: amended(include_str!("../../data/heroes.csv"), amendments.heroes),
            specializations: table(include_str!("../../data/town_specializations.csv")),
            town_buildings: table(include_str!("../../data/town_buildings.csv")),
            nicknames: table(include_str!("../../data/nicknames.csv")),
            yardstick: table(include_str!("../../data/yardstick.csv")),
            is_modded: false,
            unplaced: Unplaced::default(),
            by_href: HashMap::new(),
            by_id: HashMap::new(),
        };
        let rows = (all.objects.iter().enumerate().map(|(n, row)| (&*row.id, &row.href, Row::Object(n))))
            .chain(all.scenery.iter().enumerate().map(|(n, row)| (&*row.id, &row.href, Row::Scenery(n))))
            .chain(all.textures.iter().enumerate().map(|(n, row)| (&*row.id, &row.href, Row::Texture(n))))
            .chain(all.creatures.iter().enumerate().map(|(n, row)| (&*row.id, &row.href, Row::Creature(n))))
            .chain(all.artifacts.iter().enumerate().map(|(n, row)| (&*row.id, &row.href, Row::Artifact(n))));
        for (id, href, row) in rows {
            all.by_href.insert(href.to_string(), row);
            all.by_href.insert(href_key(href), row);
            all.by_id.entry(id.to_owned()).or_insert(row);
        }
        all.load_unplaced(read_only);
        all
    }

    /// What the generator, templates and bans know. An href or an id finds more.
    pub fn objects(&self) -> &[ObjectKind] {
        &self.objects
    }

    pub fn scenery(&self) -> &[Scenery] {
        &self.scenery
    }

    pub fn textures(&self) -> &[Texture] {
        &self.textures
    }

    pub fn creatures(&self) -> &[Creature] {
        &self.creatures
    }

    pub fn artifacts(&self) -> &[Artifact] {
        &self.artifacts
    }

    pub fn spells(&self) -> &[Spell] {
        &self.spells
    }

    pub fn heroes(&self) -> &[Hero] {
        &self.heroes
    }

    pub fn specializations(&self) -> &[Specialization] {
        &self.specializations
    }

    pub fn yardstick(&self) -> &[YardstickStack] {
        &self.yardstick
    }

    /// What players call the row of this id.
    pub fn nicknames<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a str> {
        self.nicknames.iter().filter(move |row| row.id == id).map(|row| row.nickname.as_str())
    }

    pub fn object(&self, id: &str) -> Option<&ObjectKind> {
        self.entry_in(*self.by_id.get(id)?)?.object()
    }

    pub fn creature(&self, id: &str) -> Option<&Creature> {
        let &Row::Creature(n) = self.by_id.get(id)? else { return None };
        self.creatures.get(n)
    }

    pub fn artifact(&self, id: &str) -> Option<&Artifact> {
        let &Row::Artifact(n) = self.by_id.get(id)? else { return None };
        self.artifacts.get(n)
    }

    pub fn spell(&self, id: &str) -> Option<&Spell> {
        self.spells.iter().find(|spell| spell.id == id)
    }

    /// What an object's href names, however it is cased.
    pub fn entry(&self, href: &str) -> Option<Entry<'_>> {
        self.entry_in(self.row(href)?)
    }

    fn entry_in(&self, row: Row) -> Option<Entry<'_>> {
        match row {
            Row::Object(n) => self.objects.get(n).map(Entry::Object),
            Row::Scenery(n) => self.scenery.get(n).map(Entry::Scenery),
            Row::Creature(n) => self.creatures.get(n).map(Entry::Creature),
            Row::Artifact(n) => self.artifacts.get(n).map(Entry::Artifact),
            Row::UnplacedObject(n) => self.unplaced.objects.get(n).map(Entry::Object),
            Row::UnplacedScenery(n) => self.unplaced.scenery.get(n).map(Entry::Scenery),
            Row::Texture(_) => None,
        }
    }

    /// What a layer's href names, however it is cased.
    pub fn texture(&self, href: &str) -> Option<&Texture> {
        let Row::Texture(n) = self.row(href)? else { return None };
        self.textures.get(n)
    }

    /// An artifact's worth goes by its class, so that two relics are worth the same.
    pub fn class_value(&self, class: ArtifactClass) -> u32 {
        self.random_artifact(class).map_or(0, |placeholder| placeholder.value)
    }

    fn row(&self, href: &str) -> Option<Row> {
        self.by_href.get(href).or_else(|| self.by_href.get(&href_key(href))).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Offset;

    #[test]
    fn an_href_is_found_in_any_case() {
        let entry = Catalogue::stock().entry("/mapobjects/RANDOMTOWN.xdb").unwrap();
        assert_eq!(entry.category(), Some(Category::Town));
        assert_eq!(entry.active(), [Offset::new(1, -5)]);
    }

    #[test]
    fn the_small_tables_name_rows_that_exist() {
        let all = Catalogue::of(crate::settings::Edition::Mmh55);
        assert!(all.nicknames.iter().all(|row| all.by_id.contains_key(&row.id)));
        assert!(all.yardstick.iter().all(|row| all.creature(&row.creature).is_some()));
    }

    #[test]
    fn banks_and_nothing_else_on_land_have_a_range_of_guards() {
        for row in Catalogue::stock().objects().iter().filter(|row| !row.has(Trait::Afloat)) {
            let has_range = row.least_guard.is_some() && row.least_guard < row.greatest_guard;
            assert_eq!(has_range, row.category == Category::Bank, "{}", row.id);
        }
    }

    #[test]
    fn only_objects_of_unknown_footprint_lack_an_entrance() {
        for object in Catalogue::stock().objects() {
            assert_eq!(object.active.is_empty(), object.grade == Grade::Unknown, "{}", object.id);
        }
    }
}
