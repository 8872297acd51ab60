//! Zone templates, their symmetry and their importers.
//!
//! Internal to h5rmg; the supported API is the `h5rmg` crate's.
//!
//! A [`Template`] comes from a file, a [`Document`], the library or [`random`]. For one game it gives a [`Plan`], in which
//! every zone and link has a twin for each player.
//!
//! ```
//! use h5rmg_mechanics::{Catalogue, Settings};
//!
//! # fn run() -> Option<()> {
//! let file = r#"
//!     [zone.start]
//!
//!     [[link]]
//!     from = "start"
//!     to = "next start"
//! "#;
//! let template = h5rmg_templates::load(file.as_bytes(), Catalogue::stock()).ok()?;
//! let plans = template.plans(&Settings::default(), Catalogue::stock()).ok()?;
//! assert_eq!(plans[0].starts.len(), 2);
//! # Some(())
//! # }
//! # run().unwrap();
//! ```

mod document;
pub mod findings;
mod format;
mod import;
mod library;
pub mod limits;
mod numbers;
pub mod plan;
mod planning;
mod random;
mod symmetry;
mod template;
mod text;

use h5rmg_mechanics::Catalogue;

pub use self::document::{Document, LinkEntry};
use self::findings::Damage;
pub use self::findings::{LoadError, PlanError, Problem};
pub use self::format::VERSION;
pub use self::library::{built_in, built_in_text, library};
pub use self::numbers::counts;
pub use self::plan::Plan;
pub use self::random::{RANDOM, random};
pub use self::template::{Floor, Scope, Template, Value, ZoneEntry, ZoneKey};
pub use self::text::{MAX_BYTES, decode};

/// Reads a template in TOML, the game's `.xdb` or IRMG's `.irt`, gzipped or not. The content decides which.
pub fn load(bytes: &[u8], catalogue: &Catalogue) -> Result<Template, LoadError> {
    let bytes = text::unpacked(bytes)?;
    let text = decode(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    match text.trim_start().chars().next() {
        None => Err(LoadError::unreadable(1, Damage::Empty)),
        Some('<') => import::import(text, catalogue),
        Some(_) => format::read(text, catalogue),
    }
}
