//! Zone templates, their symmetry and their importers.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! ```
//! use h5rmg_mechanics::{Catalogue, Settings};
//!
//! let settings = Settings::default();
//! let plans = h5rmg_templates::random(&settings, 1).plans(&settings, Catalogue::stock())?;
//! assert_eq!(plans[0].starts.len(), settings.players);
//! # Ok::<(), h5rmg_templates::PlanError>(())
//! ```

pub mod plan;
mod planning;
mod random;
mod template;
mod words;

pub use plan::Plan;
pub use planning::PlanError;
pub use random::{RANDOM, random};
pub use template::Template;
pub use words::counts;
