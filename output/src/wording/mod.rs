//! The words for every finding, note and error. The other crates hand over values, and only this module
//! makes sentences of them.

pub mod archive;
pub mod audit;
pub mod bans;
pub mod generator;
pub mod settings;
pub mod templates;

/// A value that can be put into words.
pub trait Worded {
    fn worded(&self) -> String;
}

impl Worded for String {
    fn worded(&self) -> String {
        self.clone()
    }
}
