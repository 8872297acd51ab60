//! The words for every finding, note and error. The other crates hand over values, and only this module
//! makes sentences of them.

mod audit;
mod bans;
mod generator;
mod settings;
mod templates;

/// A value that can be put into words.
pub trait Worded {
    fn worded(&self) -> String;
}
