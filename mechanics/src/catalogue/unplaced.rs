//! What the audit can read on a map, and the generator never places.

use std::sync::Arc;

use serde::Deserialize;

use super::cells::offsets;
use super::{Catalogue, Category, Entry, Grade, ObjectKind, Row, Scenery, SceneryKind, href_key, table};
use crate::Offset;
use crate::settings::Edition;

/// Rows that are found by their href, and are in neither [`Catalogue::objects`] nor [`Catalogue::scenery`].
#[derive(Clone, Debug, Default)]
pub(super) struct Unplaced {
    pub objects: Vec<ObjectKind>,
    pub scenery: Vec<Scenery>,
}

/// Scenery, unless it is `like` an object or has a category.
#[derive(Deserialize)]
struct Footprint {
    href: Arc<str>,
    /// The id of the object that does the same, such as the sawmill for the snowy one.
    like: Option<String>,
    category: Option<Category>,
    grade: Grade,
    #[serde(deserialize_with = "offsets")]
    blocked: Vec<Offset>,
    #[serde(deserialize_with = "offsets")]
    active: Vec<Offset>,
    #[serde(deserialize_with = "offsets")]
    passable: Vec<Offset>,
}

impl Catalogue {
    pub(super) fn load_unplaced(&mut self, read_only: Vec<ObjectKind>) {
        for object in read_only {
            self.by_id.insert(object.id.clone(), Row::UnplacedObject(self.unplaced.objects.len()));
            self.add_unplaced(object);
        }
        for row in table(include_str!("../../data/footprints.csv")) {
            let Footprint { href, like, category, grade, blocked, active, passable } = row;
            if self.entry(&href).is_some_and(Entry::has_footprint) {
                continue;
            }
            let kin = like.and_then(|id| self.object(&id).cloned());
            match kin.or_else(|| Some(ObjectKind::bare(&href, name_in(&href), category?))) {
                Some(kin) => self.add_unplaced(ObjectKind { href, grade, blocked, active, ..kin }),
                None => {
                    self.by_href.insert(href_key(&href), Row::UnplacedScenery(self.unplaced.scenery.len()));
                    let scenery = Scenery::bare(&href, name_in(&href), blocked);
                    self.unplaced.scenery.push(Scenery { grade, passable, ..scenery });
                }
            }
        }
    }

    fn add_unplaced(&mut self, object: ObjectKind) {
        let row = Row::UnplacedObject(self.unplaced.objects.len());
        // It takes the place of a listed object whose tiles are unknown, under that one's spelling too.
        let spelling = self.object(&object.id).map(|kin| kin.href.to_string());
        let spelling = spelling.filter(|href| href_key(href) == href_key(&object.href));
        for href in spelling.into_iter().chain([href_key(&object.href)]).filter(|href| !href.is_empty()) {
            self.by_href.insert(href, row);
        }
        self.unplaced.objects.push(object);
    }
}

impl ObjectKind {
    /// An object of which only the category is known. It has no worth, and no tiles yet.
    pub fn bare(href: &Arc<str>, name: String, category: Category) -> Self {
        Self {
            id: name.clone(),
            name,
            category,
            edition: Edition::Base,
            faction: None,
            tier: None,
            resource: None,
            class: None,
            role: None,
            colour: None,
            traits: Vec::new(),
            value: 0,
            payouts: Vec::new(),
            least_guard: None,
            greatest_guard: None,
            grade: Grade::Read,
            href: Arc::clone(href),
            blocked: Vec::new(),
            active: Vec::new(),
            hole: Vec::new(),
        }
    }
}

impl Scenery {
    /// Scenery of which only the tiles are known. It suits no terrain.
    pub fn bare(href: &Arc<str>, id: String, blocked: Vec<Offset>) -> Self {
        Self {
            id,
            kind: if blocked.is_empty() { SceneryKind::Decoration } else { SceneryKind::Rock },
            edition: Edition::Base,
            terrains: Vec::new(),
            uses: Vec::new(),
            animated: false,
            grade: Grade::Read,
            href: Arc::clone(href),
            blocked,
            passable: Vec::new(),
            skirt: Vec::new(),
        }
    }
}

/// The file's name without its folders and endings.
fn name_in(href: &str) -> String {
    let file = href.rsplit('/').next().unwrap_or(href);
    file.split('.').next().unwrap_or(file).replace('_', " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{Resource, Role};

    #[test]
    fn a_snowy_sawmill_is_a_sawmill_that_is_not_offered_for_placing() {
        let all = Catalogue::stock();
        let snowy = all.entry("/MapObjects/Sawmill_Snow.(AdvMapMineShared).xdb#xpointer(/AdvMapMineShared)");
        let snowy = snowy.and_then(Entry::object).unwrap();
        assert_eq!(
            (snowy.yields(), snowy.value),
            (Some(Resource::Wood), all.object("sawmill").unwrap().value)
        );
        assert!(all.objects().iter().all(|row| row.href != snowy.href && !row.is(Role::Boat)));
    }

    #[test]
    fn what_has_an_entrance_is_an_object_with_it_open() {
        let rows: Vec<Footprint> = table(include_str!("../../data/footprints.csv"));
        for row in rows {
            let entry = Catalogue::stock().entry(&row.href).unwrap();
            assert_eq!((entry.active(), entry.blocked()), (&*row.active, &*row.blocked), "{}", row.href);
            assert!(row.active.iter().all(|door| !row.blocked.contains(door)), "{}", row.href);
        }
    }

    #[test]
    fn an_object_of_unknown_tiles_is_read_by_its_footprint_and_still_not_placed() {
        let listed = Catalogue::stock().object("magic_spring").unwrap();
        assert_eq!(listed.grade, Grade::Unknown);
        assert!(Catalogue::stock().entry(&listed.href).unwrap().is_rough());
    }

    #[test]
    fn tents_and_border_guards_and_nothing_else_have_a_colour() {
        for row in Catalogue::stock().objects() {
            assert_eq!(
                row.colour.is_some(),
                row.is(Role::Keymaster) || row.is(Role::BorderGuard),
                "{}",
                row.id
            );
        }
    }
}
