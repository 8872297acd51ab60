//! A message with its variables, and how values become one.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

use h5rmg_mechanics::settings::Size;
use h5rmg_mechanics::{Power, Tile};

use super::messages;

/// What is to be said. It stays a value until it is shown, so that the sentence round it can choose its case.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Text(String),
    Number(f64),
    Message { id: Cow<'static, str>, variables: Vec<(&'static str, Phrase)> },
}

impl Phrase {
    /// One of the message's attributes, such as its `fix`; or else the message itself.
    pub fn form(&self, attribute: &str) -> String {
        self.spoken(Some(attribute))
    }

    fn spoken(&self, form: Option<&str>) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Message { id, variables } => {
                let text = messages::format(id, form, variables);
                debug_assert!(text.is_some(), "there is no message {id}");
                text.unwrap_or_else(|| id.to_string())
            }
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spoken(None))
    }
}

/// A value that can be put into words.
pub trait Worded {
    fn phrase(&self) -> Phrase;

    /// In this thread's [`Voice`](super::Voice).
    fn worded(&self) -> String {
        self.phrase().to_string()
    }
}

/// The [`Phrase`] of a message's id and its variables, each given as `name` or as `name = value`.
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $crate::wording::Worded::phrase(&$name) };
    (@value $name:ident = $value:expr) => { $crate::wording::Worded::phrase(&$value) };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::Phrase::Message {
            id: $id.into(),
            variables: vec![$((stringify!($name), $crate::phrase!(@value $name $(= $value)?))),*],
        }
    };
}

/// [`phrase!`] as text.
#[macro_export]
macro_rules! say {
    ($($message:tt)+) => { $crate::phrase!($($message)+).to_string() };
}

/// Words an enum. Each of the first arms names a message, whose variables are the variant's fields. Those after
/// `else` are the arms of a `match`, and give a [`Phrase`].
#[macro_export]
macro_rules! worded {
    ($type:ty {
        $($variant:ident $({ $($field:ident),+ })? $(( $($item:ident),+ ))? => $id:literal,)*
    } $(else { $($arms:tt)+ })?) => {
        impl $crate::wording::Worded for $type {
            fn phrase(&self) -> $crate::wording::Phrase {
                match self {
                    $(Self::$variant $({ $($field),+ })? $(( $($item),+ ))? => {
                        $crate::phrase!($id $($(, $field)+)? $($(, $item)+)?)
                    })*
                    $($($arms)+)?
                }
            }
        }
    };
}

macro_rules! worded_as {
    ($($($type:ty),+: |$value:ident| $phrase:expr;)+) => {$($(
        impl Worded for $type {
            fn phrase(&self) -> Phrase {
                let $value = self;
                $phrase
            }
        }
    )+)+};
}

/// Fluent's numbers are floats, which hold no larger whole number exactly.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

worded_as! {
    Phrase: |phrase| phrase.clone();
    str, String, Size: |text| Phrase::Text(text.to_string());
    Path, PathBuf: |path| Phrase::Text(path.display().to_string());
    bool: |is_so| (if *is_so { "yes" } else { "no" }).phrase();
    u8, u16, u32, i32: |number| Phrase::Number(f64::from(*number));
    f64: |number| Phrase::Number(*number);
    u64: |number| if *number > LARGEST_EXACT { number.to_string().phrase() } else { Phrase::Number(*number as f64) };
    usize: |number| (*number as u64).phrase();
    Power: |power| power.0.phrase();
    Tile: |tile| phrase!("tile", x = tile.x, y = tile.y, is_underground = tile.floor > 0);
}

impl<T: Worded + ?Sized> Worded for &T {
    fn phrase(&self) -> Phrase {
        T::phrase(self)
    }
}

/// A message tells `None` by the variant `[none]`.
impl<T: Worded> Worded for Option<T> {
    fn phrase(&self) -> Phrase {
        self.as_ref().map_or_else(|| "none".phrase(), T::phrase)
    }
}

/// Formatted figures with the language's decimal point.
pub fn decimal(figures: String) -> String {
    if figures.contains('.') { figures.replace('.', &say!("decimal-point")) } else { figures }
}

pub fn joined(items: impl IntoIterator<Item = impl Worded>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.worded())).join(between)
}

/// `a`, `a and b` or `a, b and c`. The message `joint` joins the last item to the others.
pub fn listed(items: impl IntoIterator<Item = impl Worded>, joint: &'static str) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.worded()));
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => say!(joint, others = others.join(", "), last),
        _ => items.concat(),
    }
}
