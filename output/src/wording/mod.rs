//! The words for every finding, note and error. The other crates hand over values, and only this module
//! makes sentences of them.

pub mod archive;
pub mod audit;
pub mod bans;
pub mod batch;
pub mod game;
pub mod generator;
pub mod play;
pub mod rules;
pub mod settings;
pub mod templates;

/// A value that can be put into words.
pub trait Worded {
    fn worded(&self) -> String;
}

/// Makes errors of this crate's own types, which show their wording.
macro_rules! worded_errors {
    ($($error:ty),+) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&self.worded())
            }
        }

        impl std::error::Error for $error {}
    )+};
}
use worded_errors;

impl Worded for String {
    fn worded(&self) -> String {
        self.clone()
    }
}
