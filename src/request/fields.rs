//! [`Request`] and [`Setting`], as they follow from the table of settings.

use h5rmg_mechanics::settings::*;
use h5rmg_mechanics::{choices, settings_table};

use super::Terrains;
use super::kinds::{self, Kind, Named, Parsed};
use super::setting::Declared;

/// How a request's value stands to the one in the settings. For most settings they are the same.
trait Asks<Settled> {
    fn for_exactly(settled: Settled) -> Self;

    /// `None` if the value hangs on other settings.
    fn settled(self) -> Option<Settled>;
}

impl<T> Asks<T> for T {
    fn for_exactly(settled: T) -> T {
        settled
    }

    fn settled(self) -> Option<T> {
        Some(self)
    }
}

impl Asks<Vec<Terrain>> for Terrains {
    fn for_exactly(settled: Vec<Terrain>) -> Self {
        Self::Each(settled)
    }

    fn settled(self) -> Option<Vec<Terrain>> {
        match self {
            Self::Native => None,
            Self::Each(terrains) => Some(terrains),
        }
    }
}

macro_rules! asked_type {
    ($settled:ty) => {
        $settled
    };
    ($settled:ty, $asked:ty) => {
        $asked
    };
}

macro_rules! named_if_choice {
    (Choice, $type:ty) => {
        impl Named for $type {
            const ALL: &'static [Self] = <$type>::ALL;

            fn name(self) -> &'static str {
                <$type>::name(self)
            }
        }
    };
    ($kind:ident, $type:ty) => {};
}

macro_rules! optional {
    () => {
        None
    };
    ($given:literal) => {
        Some($given)
    };
}

macro_rules! declare_request {
    ($($(#[$doc:meta])* $variant:ident = $($name:literal)|+ {
        $field:ident: $type:ty = $default:expr, $(asked: $asked:ty,)? kind: $kind:ident, tag: $tag:literal,
        about: $about:literal, $(placeholder: $placeholder:literal,)? $(if_left_out: $if_left_out:literal,)?
    })+) => {
        choices! {
            /// One of the things that a host decides about a map, named as its flag is.
            #[non_exhaustive]
            pub enum Setting as "setting" { $(#[doc = concat!($about, ".")] $variant = $($name)|+),+ }
        }

        /// Settings, any of which may be left to its default.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Request {
            $(#[doc = concat!($about, ".")] $(#[$doc])* pub $field: Option<asked_type!($type $(, $asked)?)>,)+
        }

        $(named_if_choice!($kind, $type);)+

        impl Setting {
            pub(crate) fn declared(self) -> Declared {
                match self {
                    $(Self::$variant => Declared {
                        shape: <kinds::$kind as Kind<asked_type!($type $(, $asked)?)>>::SHAPE,
                        choices: <kinds::$kind as Kind<asked_type!($type $(, $asked)?)>>::choices,
                        key: stringify!($field),
                        tag: $tag,
                        about: $about,
                        placeholder: optional!($($placeholder)?),
                        if_left_out: optional!($($if_left_out)?),
                    },)+
                }
            }
        }

        impl Request {
            pub(super) fn parse(&mut self, setting: Setting, text: &str) -> Parsed<()> {
                match setting {
                    $(Setting::$variant => self.$field = Some(kinds::$kind::parse(text)?),)+
                }
                Ok(())
            }

            /// One setting as the text that [`Request::set`] takes, unless it is left to its default.
            pub fn get(&self, setting: Setting) -> Option<String> {
                match setting {
                    $(Setting::$variant => self.$field.as_ref().map(kinds::$kind::text),)+
                }
            }

            /// Takes from `other` what this request leaves open.
            pub(super) fn or(self, other: Self) -> Self {
                Self { $($field: self.$field.or(other.$field),)+ }
            }

            /// Leaves open what `other` asks for too.
            pub(crate) fn without(self, other: &Self) -> Self {
                Self { $($field: self.$field.filter(|value| Some(value) != other.$field.as_ref()),)+ }
            }

            /// Each setting as it was asked for or at its default, with nothing checked or implied.
            pub(crate) fn taken_literally(&self) -> Settings {
                let mut settings = Settings::default();
                $(if let Some(value) = self.$field.clone().and_then(Asks::settled) {
                    settings.$field = value;
                })+
                settings
            }
        }

        impl From<&Settings> for Request {
            /// The request that leaves nothing open.
            fn from(settings: &Settings) -> Self {
                let settings = settings.clone();
                Self { $($field: Some(Asks::for_exactly(settings.$field)),)+ }
            }
        }
    };
}

settings_table!(declare_request);
