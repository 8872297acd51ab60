//! What sets a zone apart: its ground and scenery, and the loot and guards that suit them.

use std::sync::LazyLock;

use h5rmg_mechanics::catalogue::{Category, ObjectKind, list};
use h5rmg_mechanics::settings::{Faction, Terrain};
use serde::Deserialize;

/// A row of `data/characters.csv`. A start has the default one, which favours nothing.
#[derive(Debug, Default, Deserialize)]
pub struct Character {
    pub floor: u8,
    #[serde(deserialize_with = "list")]
    pub terrains: Vec<Terrain>,
    /// From -1, where it is all forest, to 1, where it is all rock.
    pub rockiness: f32,
    pub least_richness: f64,
    /// Whose creatures guard it.
    #[serde(deserialize_with = "list")]
    pub factions: Vec<Faction>,
    /// What it has more of.
    #[serde(deserialize_with = "list")]
    pub categories: Vec<Category>,
    /// Ids. It gets the first building of these that it can afford, and the others more often.
    #[serde(deserialize_with = "list")]
    pub objects: Vec<String>,
}

pub static HOMELAND: LazyLock<Character> = LazyLock::new(Character::default);

pub static CHARACTERS: LazyLock<Vec<Character>> = LazyLock::new(|| {
    let rows =
        csv::Reader::from_reader(include_str!("../../data/characters.csv").as_bytes()).into_deserialize();
    rows.collect::<Result<_, _>>().expect("the compiled-in table is well formed")
});

impl Character {
    pub fn favours(&self, kind: &ObjectKind) -> bool {
        self.objects.contains(&kind.id)
    }
}

#[cfg(test)]
mod tests {
    use h5rmg_mechanics::Catalogue;

    use super::*;

    #[test]
    fn characters_name_only_objects_of_the_catalogue_and_caves_have_no_grass() {
        for character in CHARACTERS.iter() {
            for id in &character.objects {
                assert!(Catalogue::stock().object(id).is_some(), "{id}");
            }
            assert!(character.floor == 0 || !character.terrains.contains(&Terrain::Grass));
        }
    }
}
