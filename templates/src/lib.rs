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

pub use self::document::{
    Document, End, Entry, Group, Input, Key, LinkEntry, Part, Review, Vocabulary, Word, ZoneEntry,
};
use self::findings::{Change, Damage};
pub use self::findings::{LoadError, PlanError, Problem};
pub use self::format::VERSION;
pub use self::library::{built_in, built_in_text, library};
pub use self::numbers::counts;
pub use self::plan::Plan;
pub use self::random::{RANDOM, random};
pub use self::template::{Floor, Scope, Template, Value, ZoneKey};
pub use self::text::{MAX_BYTES, decode};

/// Reads a template in TOML, the game's `.xdb` or IRMG's `.irt`, gzipped or not. The content decides which.
pub fn load(bytes: &[u8], catalogue: &Catalogue) -> Result<Template, LoadError> {
    by_format(bytes, |xml| import::import(xml, catalogue), |toml| format::read(toml, catalogue))
}

/// A file as a document to edit.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub document: Document,
    /// If it was imported: what that changed or could not carry over.
    pub import_notes: Option<Vec<Change>>,
}

/// Reads the same files as [`load`]. TOML keeps its defaults, its comments and the mistakes in its values and graph.
pub fn open(bytes: &[u8], catalogue: &Catalogue) -> Result<Opened, LoadError> {
    let imported =
        |template: Template| Opened { document: template.document(), import_notes: Some(template.notes) };
    by_format(
        bytes,
        |xml| import::import(xml, catalogue).map(imported),
        |toml| format::open(toml, catalogue).map(|document| Opened { document, import_notes: None }),
    )
}

fn by_format<T>(
    bytes: &[u8],
    from_xml: impl Fn(&str) -> Result<T, LoadError>,
    from_toml: impl Fn(&str) -> Result<T, LoadError>,
) -> Result<T, LoadError> {
    let bytes = text::unpacked(bytes)?;
    let text = decode(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    match text.trim_start().chars().next() {
        None => Err(LoadError::unreadable(1, Damage::Empty)),
        Some('<') => from_xml(text),
        Some(_) => from_toml(text),
    }
}
