//! Scenery, and the textures of the ground.

use std::sync::Arc;

use serde::Deserialize;

use super::Grade;
use super::cells::{colour, flag, list, offsets};
use crate::settings::{Edition, Terrain};
use crate::{MovePoints, Offset, choices};

/// A tree, a rock or the like.
#[derive(Clone, Debug, Deserialize)]
pub struct Scenery {
    pub id: String,
    pub kind: SceneryKind,
    pub edition: Edition,
    #[serde(deserialize_with = "list")]
    pub terrains: Vec<Terrain>,
    /// How often the game's designers placed it on each of `terrains`.
    #[serde(deserialize_with = "list")]
    pub uses: Vec<u32>,
    #[serde(deserialize_with = "flag")]
    pub animated: bool,
    #[serde(default)]
    pub grade: Grade,
    pub href: Arc<str>,
    #[serde(deserialize_with = "offsets")]
    pub blocked: Vec<Offset>,
    /// A bridge's tiles, which are open whatever the terrain says.
    #[serde(default, deserialize_with = "offsets")]
    pub passable: Vec<Offset>,
    /// Walkable tiles that the model reaches over.
    #[serde(deserialize_with = "offsets")]
    pub skirt: Vec<Offset>,
}

choices! {
    pub enum SceneryKind as "kind of scenery" {
        Tree = "tree",
        Bush = "bush",
        Rock = "rock",
        Mountain = "mountain",
        Crater = "crater",
        Lake = "lake",
        /// Blocks nothing.
        Decoration = "decoration",
    }
}

/// What a layer of the ground is painted with.
#[derive(Clone, Debug, Deserialize)]
pub struct Texture {
    pub id: String,
    #[serde(deserialize_with = "list")]
    pub terrains: Vec<Terrain>,
    pub role: TextureRole,
    /// The game's name for the type, such as `TT_GRASS`.
    pub ground_type: String,
    pub edition: Edition,
    /// Layers are written in rising priority.
    pub priority: u8,
    /// Red, green and blue on the minimap.
    #[serde(deserialize_with = "colour")]
    pub colour: [u8; 3],
    pub move_cost: Option<MovePoints>,
    pub href: Arc<str>,
}

impl Texture {
    /// Lava closes every tile that it touches.
    pub fn blocks(&self) -> bool {
        self.ground_type == "TT_BIG_WATER"
    }
}

choices! {
    pub enum TextureRole as "texture role" {
        Ground = "ground",
        Variation = "variation",
        Rock = "rock",
        Road = "road",
        River = "river",
        /// Under dug sea. Its colour is that of the water.
        Bed = "bed",
    }
}
