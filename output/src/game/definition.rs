//! What the game's definition of a map object says.

use h5rmg_mechanics::Offset;

use crate::archive::read::document::{Document, Element};
use crate::archive::{Damage, ReadError};

/// No footprint reaches farther from its origin, in tiles.
const FARTHEST: u8 = 32;

pub struct Definition {
    pub identity: Identity,
    /// This and the next are sorted, with no tile twice.
    pub blocked: Vec<Offset>,
    pub active: Vec<Offset>,
}

/// What an object does. A snowy sawmill differs from the usual one in its looks, and not in this.
#[derive(Clone, PartialEq, Eq)]
pub struct Identity {
    /// Such as `AdvMapMineShared`.
    pub element: String,
    /// Its `Type`, `Creature` and `ArtifactID`, as far as it has them.
    pub types: [String; 3],
}

impl Definition {
    pub fn read(document: &Document) -> Result<Self, ReadError> {
        let root = document.root();
        if root.child("blockedTiles").is_none() && root.child("activeTiles").is_none() {
            return Err(root.damaged(Damage::NoFootprint));
        }
        let types = ["Type", "Creature", "ArtifactID"].map(|field| root.text_of(field).into_owned());
        Ok(Self {
            identity: Identity { element: root.name().to_owned(), types },
            blocked: tiles(root, "blockedTiles")?,
            active: tiles(root, "activeTiles")?,
        })
    }
}

fn tiles(root: Element, field: &'static str) -> Result<Vec<Offset>, ReadError> {
    let tile = |item: Element| {
        let (x, y) = (item.number("x")?, item.number("y")?);
        if x.abs().max(y.abs()) > f64::from(FARTHEST) {
            return Err(root.damaged(Damage::FootprintTooFar { field, most: FARTHEST }));
        }
        Ok(Offset::new(x as i32, y as i32))
    };
    let mut tiles = root.items(field).map(tile).collect::<Result<Vec<_>, _>>()?;
    tiles.sort_unstable();
    tiles.dedup();
    Ok(tiles)
}
