//! Everything that h5rmg encodes or draws: map archives, pictures, zone graphs and reports.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! ```
//! use h5rmg_mechanics::Map;
//! use h5rmg_output::archive;
//!
//! let map = Map { name: "Empty".to_owned(), ..Map::blank(72) };
//! let bytes = archive::write(&map)?;
//! assert_eq!(archive::read(&bytes)?, map);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod archive;
pub mod game;
pub mod graph;
pub mod picture;
pub mod report;

use h5rmg_mechanics::terrain::Floor;

/// Whether every plane of the floor is as large as a map of that size needs, so that it can be indexed freely.
fn planes_fit(floor: &Floor, size: usize) -> bool {
    let weights = floor.layers.iter().map(|layer| &layer.weights);
    let mut corner_planes = weights.chain([&floor.levels, &floor.ramps, &floor.passable]);
    corner_planes.all(|plane| plane.side() == size + 1)
        && floor.heights.side() == size + 1
        && floor.rivers.side() == 2 * size + 1
}
