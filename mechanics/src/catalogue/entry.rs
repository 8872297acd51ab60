//! A row of any table whose things can stand on a map.

use super::{Artifact, Category, Creature, Grade, ObjectKind, Scenery};
use crate::Offset;

/// What a placed object's href names.
#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    Object(&'a ObjectKind),
    Scenery(&'a Scenery),
    Creature(&'a Creature),
    Artifact(&'a Artifact),
}

impl<'a> Entry<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Object(row) => &row.name,
            Self::Scenery(row) => &row.id,
            Self::Creature(row) => &row.name,
            Self::Artifact(row) => &row.name,
        }
    }

    pub fn href(self) -> &'a str {
        match self {
            Self::Object(row) => &row.href,
            Self::Scenery(row) => &row.href,
            Self::Creature(row) => &row.href,
            Self::Artifact(row) => &row.href,
        }
    }

    pub fn object(self) -> Option<&'a ObjectKind> {
        if let Self::Object(row) = self { Some(row) } else { None }
    }

    /// Scenery has none.
    pub fn category(self) -> Option<Category> {
        match self {
            Self::Object(row) => Some(row.category),
            Self::Scenery(_) => None,
            Self::Creature(_) => Some(Category::Monster),
            Self::Artifact(_) => Some(Category::Artifact),
        }
    }

    pub fn edition(self) -> crate::settings::Edition {
        match self {
            Self::Object(row) => row.edition,
            Self::Scenery(row) => row.edition,
            Self::Creature(row) => row.edition,
            Self::Artifact(row) => row.edition,
        }
    }

    pub fn has_footprint(self) -> bool {
        !matches!(self, Self::Object(ObjectKind { grade: Grade::Unknown, .. }))
    }

    /// Whether its tiles may well be others.
    pub fn is_rough(self) -> bool {
        matches!(
            self,
            Self::Object(ObjectKind { grade: Grade::Rough, .. })
                | Self::Scenery(Scenery { grade: Grade::Rough, .. })
        )
    }

    /// A bridge's tiles.
    pub fn passable(self) -> &'a [Offset] {
        if let Self::Scenery(row) = self { &row.passable } else { &[] }
    }

    pub fn blocked(self) -> &'a [Offset] {
        match self {
            Self::Object(row) => &row.blocked,
            Self::Scenery(row) => &row.blocked,
            Self::Creature(_) | Self::Artifact(_) => &[],
        }
    }

    /// The entrances; for a monster or a pickup, the tile that it stands on.
    pub fn active(self) -> &'a [Offset] {
        match self {
            Self::Object(row) => &row.active,
            Self::Scenery(_) => &[],
            Self::Creature(_) | Self::Artifact(_) => const { &[Offset::new(0, 0)] },
        }
    }
}
