//! A template as a plain value to edit, which may have mistakes in it.

mod canonical;
mod keys;
mod review;
mod vocabulary;

use std::collections::BTreeMap;

pub use self::keys::{Group, Input, Key};
pub use self::review::{Part, Review};
pub use self::vocabulary::{Vocabulary, Word};
use crate::format::{self, VERSION};
use crate::template::{LinkKind, ToValue, Value, ZoneKey};

const FIRST_VERSION: usize = 1;
const SECOND_VERSION: usize = 2;

/// What a template's file says. Any key can hold any value, so that the reader alone judges it.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub version: usize,
    pub heading: Entry,
    pub zones: Vec<ZoneEntry>,
    pub links: Vec<LinkEntry>,
}

/// The heading, a zone or a link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// By the names of its [`Key`]s. One that is not here has its default.
    pub keys: BTreeMap<String, Value>,
    pub comment: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ZoneEntry {
    pub entry: Entry,
    /// Where the visual editor draws it. The file has it in a comment, and no map depends on it.
    pub drawn_at: Option<[f64; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkEntry {
    pub entry: Entry,
    /// `from` and `to`.
    pub ends: [End; 2],
}

/// A link's zone by its position, so that a zone keeps its links while it is renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct End {
    pub zone: usize,
    /// The next player's copy.
    pub next: bool,
}

impl Default for Document {
    fn default() -> Self {
        Self { version: VERSION, heading: Entry::default(), zones: Vec::new(), links: Vec::new() }
    }
}

impl Document {
    /// The text of its file.
    pub fn to_toml(&self) -> String {
        format::write(self)
    }

    /// The oldest version of the format that can hold it. The first took no mine under `forbidden`.
    fn oldest_version(&self, forbids_a_mine: bool) -> usize {
        let is_newer_zone = |ZoneEntry { entry, .. }: &ZoneEntry| {
            ZoneKey::ALL.iter().any(|key| key.since() > FIRST_VERSION && entry.keys.contains_key(key.name()))
        };
        let is_newer_link = |LinkEntry { entry, .. }: &LinkEntry| {
            entry.keys.contains_key("gentle")
                || entry.text("kind").parse().is_ok_and(|kind: LinkKind| kind > LinkKind::Portal)
        };
        let is_newer =
            forbids_a_mine || self.zones.iter().any(is_newer_zone) || self.links.iter().any(is_newer_link);
        if is_newer { SECOND_VERSION } else { FIRST_VERSION }
    }
}

impl Entry {
    /// Leaves out the keys that are [`Value::Any`].
    pub(crate) fn of(keys: impl IntoIterator<Item = (&'static str, Value)>) -> Self {
        let mut entry = Self::default();
        for (key, value) in keys.into_iter().filter(|(_, value)| *value != Value::Any) {
            entry.keys.insert(key.to_owned(), value);
        }
        entry
    }

    pub fn get(&self, key: &str) -> Value {
        self.keys.get(key).cloned().to_value()
    }

    /// Empty unless the key holds text.
    pub fn text(&self, key: &str) -> &str {
        if let Some(Value::Text(text)) = self.keys.get(key) { text } else { "" }
    }
}
