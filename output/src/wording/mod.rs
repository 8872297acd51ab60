//! The words for every finding, note and error. The other crates hand over values; this module picks a message
//! for each, and `locales/` has the messages of every language, in Fluent.

pub mod archive;
pub mod audit;
pub mod bans;
pub mod batch;
mod choices;
pub mod game;
pub mod generator;
mod messages;
pub mod names;
mod phrase;
pub mod play;
pub mod rejections;
pub mod rules;
pub mod settings;
pub mod templates;
mod voice;

pub use self::choices::colour;
pub use self::phrase::{Phrase, Worded, decimal, joined, listed};
pub use self::voice::Voice;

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
