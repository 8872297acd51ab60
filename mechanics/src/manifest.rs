//! What an archive claims about itself. The audit holds the claim against the tiles.

use serde::{Deserialize, Serialize};

use crate::{Settings, Tile};

/// The manifest format that this release writes.
pub const MANIFEST_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub version: u32,
    /// The generator revision: the same settings and seed give the same map only within one.
    pub revision: u32,
    pub seed: u64,
    pub settings: Settings,
    /// One claim for each twin of each zone. A zone that several players share has one from each.
    pub zones: Vec<ZoneClaim>,
}

/// An open, unguarded tile, and the orbit of the zone that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZoneClaim {
    pub tile: Tile,
    pub orbit: usize,
}
