//! Matching the names that people type, and answering a wrong one with the nearest right one.

/// A name that matches nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{given}`{}", hint(.nearest, .choices))]
#[non_exhaustive]
pub struct UnknownName {
    pub what: &'static str,
    pub given: String,
    pub nearest: Option<String>,
    /// Every right name, where they are few enough to list.
    pub choices: Vec<String>,
}

const MOST_LISTED: usize = 16;
const LEAST_LIKENESS: f64 = 0.7;
/// Nobody mistypes a name by this many letters, and comparing long texts is slow.
const LONGEST_COMPARED: usize = 80;

fn hint(nearest: &Option<String>, choices: &[String]) -> String {
    let guess = nearest.as_ref().map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
    if choices.is_empty() { guess } else { format!("{guess} (choices: {})", choices.join(", ")) }
}

impl UnknownName {
    pub fn new<'a>(what: &'static str, given: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let names: Vec<&str> = names.into_iter().collect();
        let listed = if names.len() <= MOST_LISTED { names.as_slice() } else { &[] };
        Self {
            what,
            given: given.to_owned(),
            nearest: nearest(given, names.iter().copied()).map(str::to_owned),
            choices: listed.iter().map(|&name| name.to_owned()).collect(),
        }
    }
}

/// The form in which names are compared: lower case, without spaces, `-`, `_` and apostrophes.
pub fn fold(name: &str) -> String {
    let counts = |c: &char| !c.is_whitespace() && !matches!(c, '-' | '_' | '\'' | '’');
    name.chars().filter(counts).flat_map(char::to_lowercase).collect()
}

/// The name most like `given`, unless none is like it at all.
pub fn nearest<'a>(given: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given: String = fold(given).chars().take(LONGEST_COMPARED).collect();
    names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&given, &fold(name)), name))
        .filter(|&(likeness, _)| likeness >= LEAST_LIKENESS)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
}

/// Declares an enum of named choices, with `ALL`, `name`, `Display`, a forgiving `FromStr`, and serde
/// through the same names. Names after a `|` are accepted too.
#[macro_export]
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $enum:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal $(| $alias:literal)*),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $enum { $($(#[$variant_meta])* $variant),+ }

        impl $enum {
            /// Every choice, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that people type.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            /// This choice's row of a table in the order of `ALL`. Other crates use it in place of a `match`,
            /// which `non_exhaustive` would force to have a `_` arm: a new choice then fails to compile.
            pub fn pick<T: Copy>(self, table: [T; Self::ALL.len()]) -> T {
                table[self as usize]
            }
        }

        impl ::std::fmt::Display for $enum {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $enum {
            type Err = $crate::names::UnknownName;

            fn from_str(text: &str) -> ::std::result::Result<Self, Self::Err> {
                let names = [$(($name, Self::$variant), $(($alias, Self::$variant),)*)+];
                let exact = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
                exact
                    .or_else(|| {
                        let folded = $crate::names::fold(text);
                        names.iter().find(|(name, _)| $crate::names::fold(name) == folded)
                    })
                    .map(|&(_, choice)| choice)
                    .ok_or_else(|| $crate::names::UnknownName::new($what, text, [$($name),+]))
            }
        }

        impl ::serde::Serialize for $enum {
            fn serialize<S: ::serde::Serializer>(&self, to: S) -> ::std::result::Result<S::Ok, S::Error> {
                to.serialize_str(self.name())
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $enum {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                let text = <String as ::serde::Deserialize>::deserialize(from)?;
                text.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use crate::settings::Monsters;

    #[test]
    fn case_and_separators_do_not_matter() {
        assert_eq!(" Very_Strong".parse(), Ok(Monsters::VeryStrong));
    }

    #[test]
    fn a_wrong_name_gets_the_nearest() {
        let error = "hairry".parse::<Monsters>().unwrap_err();
        assert_eq!(error.nearest.as_deref(), Some("hairy"));
    }
}
