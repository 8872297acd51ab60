//! The game as h5rmg knows it: its tables, its rules and the [`Map`] model.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! ```
//! use h5rmg_mechanics::Catalogue;
//!
//! let sawmill = Catalogue::stock().object("sawmill").ok_or("no sawmill")?;
//! assert_eq!(sawmill.active.len(), 1);
//! # Ok::<(), &str>(())
//! ```

pub mod bans;
pub mod catalogue;
pub mod economy;
pub mod geometry;
pub mod manifest;
pub mod map;
pub mod names;
pub mod other_games;
pub mod rules;
pub mod script;
pub mod settings;
pub mod terrain;
mod units;
pub mod unmodelled;
pub mod world;

pub use catalogue::Catalogue;
pub use geometry::{Facing, Grid, Offset, Tile};
pub use manifest::Manifest;
pub use map::Map;
pub use settings::Settings;
pub use units::{DAY, MovePoints, Power};
