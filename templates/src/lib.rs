//! Zone templates, their symmetry and their importers.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! A [`Template`] comes from a file, the library or [`random`]. For one game it gives a [`Plan`], in which
//! every zone and link has a twin for each player.
//!
//! ```
//! use h5rmg_mechanics::{Catalogue, Settings};
//!
//! let file = r#"
//!     [zone.start]
//!
//!     [[link]]
//!     from = "start"
//!     to = "next start"
//! "#;
//! let template = h5rmg_templates::load(file.as_bytes(), Catalogue::stock())?;
//! let plans = template.plans(&Settings::default(), Catalogue::stock())?;
//! assert_eq!(plans[0].starts.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod import;
mod library;
mod limits;
pub mod plan;
mod planning;
mod problem;
mod random;
mod soundness;
mod symmetry;
mod template;
mod text;
mod words;

use h5rmg_mechanics::Catalogue;

pub use self::library::{built_in, built_in_text, library};
pub use self::plan::Plan;
pub use self::planning::PlanError;
pub use self::problem::{LoadError, Problem};
pub use self::random::{RANDOM, random};
pub use self::template::Template;
pub use self::text::{MAX_BYTES, decode};
pub use self::words::counts;

/// Reads a template in TOML, the game's `.xdb` or IRMG's `.irt`, gzipped or not. The content decides which.
pub fn load(bytes: &[u8], catalogue: &Catalogue) -> Result<Template, LoadError> {
    let bytes = text::unpacked(bytes)?;
    let text = decode(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    match text.trim_start().chars().next() {
        None => Err(LoadError::unreadable(1, "the file is empty", "start from `h5rmg template show ring`")),
        Some('<') => import::import(text),
        Some(_) => format::read(text, catalogue),
    }
}
