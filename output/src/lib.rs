//! Everything that h5rmg encodes or draws: map archives, pictures, zone graphs and reports.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! ```
//! use h5rmg_mechanics::{Catalogue, Map};
//! use h5rmg_output::archive;
//!
//! let map = Map { name: "Empty".to_owned(), ..Map::blank(72) };
//! let bytes = archive::write(&map, Catalogue::stock())?;
//! assert_eq!(archive::read(&bytes)?, map);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod archive;
mod colour;
pub mod game;
pub mod graph;
mod noise;
pub mod picture;
pub mod report;
pub mod wording;

use h5rmg_mechanics::Map;
use h5rmg_mechanics::terrain::Floor;

use crate::archive::limits::Limit;

/// Whether the map's size is one that can be handled, and its planes can be indexed by it.
fn has_sound_planes(map: &Map) -> bool {
    let fits = |floor: &Floor| {
        let weights = floor.layers.iter().map(|layer| &layer.weights);
        weights
            .chain([&floor.levels, &floor.ramps, &floor.passable])
            .all(|plane| plane.side() == map.size + 1)
            && floor.heights.side() == map.size + 1
            && floor.rivers.side() == 2 * map.size + 1
    };
    (1..=Limit::Size.most()).contains(&map.size)
        && (1..=2).contains(&map.floors.len())
        && map.floors.iter().all(fits)
}
