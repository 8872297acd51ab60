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
