//! The languages that h5rmg speaks.

use crate::choices;

/// Hands the languages to the macro `$expand`. A row's first name is its tag, and its messages are in
/// `output/locales/TAG.ftl`. Share codes hold a language by its place, so a new one goes last.
#[macro_export]
macro_rules! languages_table {
    ($expand:ident) => {
        $expand! {
            English = "en" | "english",
            Russian = "ru" | "russian" | "русский",
        }
    };
}

macro_rules! declare_language {
    ($($rows:tt)+) => {
        choices! {
            /// A language of messages, reports and maps' descriptions.
            #[derive(Default)]
            #[non_exhaustive]
            pub enum Language as "language" { #[default] $($rows)+ }
        }
    };
}

crate::languages_table!(declare_language);
