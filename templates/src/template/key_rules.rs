//! What a row of the table of zone keys must say, and all that follows from the table.

use h5rmg_mechanics::Catalogue;

use crate::document::{Group, Input};
use crate::format::Field;

/// How a key behaves. It is a `T` in a template and an `Entry` in a file.
pub(super) struct Rules<T, Entry> {
    /// Where the visual editor shows it, and what it offers.
    pub shown: (Group, Input),
    /// Its default, given whether the zone is a start.
    pub usual: fn(bool) -> T,
    /// None once the field has been refused.
    pub read: fn(Field, &Catalogue) -> Option<T>,
    /// None leaves it out of the file. Share codes carry a fingerprint of the file, so a new key must be
    /// left out at its default.
    pub write: fn(&T) -> Option<Entry>,
    /// Puts it in an order in which equal meanings compare equal.
    pub sort: fn(&mut T),
    /// What twins that differ all get.
    pub even: fn(&[T]) -> T,
    pub split: Split<T>,
}

/// What each of so many players gets of a whole map's zone that lies between them.
pub(super) enum Split<T> {
    Same,
    Exactly(fn(&T, usize) -> T),
    /// The host is told where the `total` of the parts is not what the author wrote.
    RoundedUp {
        part: fn(&T, usize) -> T,
        total: fn(&T, usize) -> T,
    },
}

impl<T: Clone> Split<T> {
    pub fn part(&self, whole: &T, players: usize) -> T {
        match self {
            Self::Same => whole.clone(),
            Self::Exactly(part) | Self::RoundedUp { part, .. } => part(whole, players),
        }
    }

    pub fn total(&self, whole: &T, players: usize) -> T {
        match self {
            Self::Same | Self::Exactly(_) => whole.clone(),
            Self::RoundedUp { part, total } => total(&part(whole, players), players),
        }
    }
}

/// Makes `ZoneKey` and `Contents` of rows `Variant, key: Type as EntryType = Rules { .. };`.
macro_rules! zone_keys {
    ($($(#[$doc:meta])* $variant:ident, $key:ident: $type:ty as $entry:ty = $rules:expr;)+) => {
        /// A key of what a zone holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ZoneKey { $($variant),+ }

        impl ZoneKey {
            /// In the order in which a file is written.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($key)),+ }
            }

            pub(crate) fn described(self) -> $crate::Key {
                let (group, input) = match self { $(Self::$variant => TABLE.$key.shown),+ };
                $crate::Key { name: self.name(), group, input }
            }
        }

        /// All that twin zones must agree in.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Contents { $($(#[$doc])* pub $key: $type),+ }

        struct Table { $($key: Rules<$type, $entry>),+ }

        const TABLE: Table = Table { $($key: $rules),+ };

        impl Contents {
            pub fn usual(start: bool) -> Self {
                Self { $($key: (TABLE.$key.usual)(start)),+ }
            }

            pub fn read(fields: &$crate::format::Fields, start: bool, catalogue: &h5rmg_mechanics::Catalogue) -> Self {
                Self { $($key: fields
                    .get(stringify!($key))
                    .and_then(|field| (TABLE.$key.read)(field, catalogue))
                    .unwrap_or_else(|| (TABLE.$key.usual)(start))),+ }
            }

            /// The value as a file has it.
            pub fn written(&self, key: ZoneKey) -> $crate::Value {
                match key {
                    $(ZoneKey::$variant => $crate::template::ToValue::to_value(&(TABLE.$key.write)(&self.$key))),+
                }
            }

            pub fn value(&self, key: ZoneKey) -> $crate::Value {
                match key { $(ZoneKey::$variant => $crate::template::ToValue::to_value(&self.$key)),+ }
            }

            pub fn sort(&mut self) {
                $((TABLE.$key.sort)(&mut self.$key);)+
            }

            pub fn evened(twins: &[&Self]) -> Self {
                Self { $($key: (TABLE.$key.even)(&Vec::from_iter(twins.iter().map(|twin| twin.$key.to_owned())))),+ }
            }

            /// Each player's part, and what the parts come to.
            pub fn split(&self, players: usize) -> [Self; 2] {
                let mut split = [
                    Self { $($key: TABLE.$key.split.part(&self.$key, players)),+ },
                    Self { $($key: TABLE.$key.split.total(&self.$key, players)),+ },
                ];
                split.iter_mut().for_each(Self::sort);
                split
            }
        }
    };
}

pub(super) use zone_keys;
