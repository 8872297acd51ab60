//! Lays what an installed game defines over a copy of the tables.

use super::{Catalogue, Grade, ObjectKind, Row, Scenery, href_key};
use crate::Offset;

impl Catalogue {
    /// Gives a building or a piece of scenery the footprint of its own definition.
    /// Monsters and artifacts keep their one tile.
    pub fn set_footprint(&mut self, href: &str, blocked: Vec<Offset>, active: Vec<Offset>) {
        match self.row(href) {
            Some(Row::Object(n)) => {
                let row = &mut self.objects[n];
                (row.blocked, row.active, row.grade) = (blocked, active, Grade::Read);
            }
            Some(Row::Scenery(n)) => self.scenery[n].blocked = blocked,
            Some(Row::UnplacedObject(n)) => {
                let row = &mut self.unplaced.objects[n];
                (row.blocked, row.active, row.grade) = (blocked, active, Grade::Read);
            }
            Some(Row::UnplacedScenery(n)) => {
                let row = &mut self.unplaced.scenery[n];
                (row.blocked, row.grade) = (blocked, Grade::Read);
            }
            Some(Row::Texture(_) | Row::Creature(_) | Row::Artifact(_)) | None => {}
        }
    }

    /// Adds an object that is found by its href alone, so that it may share a stock object's id.
    pub fn add_object(&mut self, object: ObjectKind) {
        self.by_href.insert(href_key(&object.href), Row::Object(self.objects.len()));
        self.objects.push(object);
    }

    pub fn add_scenery(&mut self, scenery: Scenery) {
        self.by_href.insert(href_key(&scenery.href), Row::Scenery(self.scenery.len()));
        self.scenery.push(scenery);
    }

    /// Makes `href` another name for what `known` names.
    pub fn add_alias(&mut self, href: &str, known: &str) {
        if let Some(row) = self.row(known) {
            self.by_href.insert(href_key(href), row);
        }
    }
}
