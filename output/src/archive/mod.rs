//! A [`Map`](h5rmg_mechanics::Map) to and from the bytes of an `.h5m` archive.

mod error;
pub mod limits;
pub(crate) mod read;
pub mod schema;
mod script;
mod spelling;
mod text;
mod write;

pub(crate) use self::error::quotable;
pub use self::error::{Damage, Flaw, ReadError, WriteError};
pub use self::read::read;
pub use self::write::write;

/// The manifest's name in the map's folder.
pub const MANIFEST_FILE: &str = "h5rmg-manifest.json";

const TAG_FILE: &str = "map-tag.xdb";
const MAP_FILE: &str = "map.xdb";

/// The fields of `map.xdb` that name each floor's terrain file and its lights.
const TERRAIN_FIELDS: [&str; 2] = ["GroundTerrainFileName", "UndergroundTerrainFileName"];
const LIGHT_FIELDS: [&str; 2] = ["GroundAmbientLights", "UndergroundAmbientLights"];

/// The ids of a terrain file's chunks. An id means something only within its parent.
mod chunk {
    pub const VERSION: u8 = 4;
    /// The file's body, and the one record in that.
    pub const RECORD: u8 = 1;

    pub const TILES_WIDE: u8 = 2;
    pub const TILES_HIGH: u8 = 3;
    pub const LAYERS: u8 = 4;
    pub const HEIGHTS: u8 = 5;
    pub const LEVELS: u8 = 7;
    pub const RAMPS: u8 = 8;
    pub const RIVERS: u8 = 10;
    pub const EXTRA_HEIGHTS: u8 = 13;
    pub const FLAG: u8 = 14;
    pub const PASSABLE: u8 = 15;
    pub const DECORATION: u8 = 16;

    pub const LAYER: u8 = 1;
    pub const LAYER_COUNT: u8 = 2;
    pub const WEIGHTS: u8 = 2;
    /// A layer's texture, and the href in that.
    pub const HREF: u8 = 3;

    pub const WIDTH: u8 = 1;
    pub const HEIGHT: u8 = 2;
    pub const VALUES: u8 = 3;
}
