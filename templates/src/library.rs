//! The built-in templates, compiled in from `library/`.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::names::{UnknownName, fold};

use crate::random::RANDOM;
use crate::template::Template;

macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../library/", $name, ".toml")))),+]
    };
}

const FILES: &[(&str, &str)] = files![
    "archipelago",
    "backyard",
    "belt",
    "cross",
    "diamond",
    "epic",
    "frontier",
    "harbours",
    "homestead",
    "islands",
    "jebus",
    "lethos",
    "marsh",
    "mt-diamond",
    "mt-jebus",
    "nostalgia",
    "prize-ring",
    "ring",
    "spider",
    "spider-duel",
    "star",
    "team-cross",
    "team-ring",
    "ultima",
    "underworld",
    "web",
    "2sm4d",
    "6lm10a",
];

/// A built-in template's file as it was written, comments and all. [`RANDOM`] has none.
pub fn built_in_text(name: &str) -> Result<&'static str, UnknownName> {
    let file = FILES.iter().find(|(known, _)| fold(known) == fold(name));
    let names = || std::iter::once(RANDOM).chain(FILES.iter().map(|&(name, _)| name));
    file.map(|&(_, text)| text).ok_or_else(|| UnknownName::new("template", name, names()))
}

/// A built-in template other than [`RANDOM`], which [`crate::random`] makes.
pub fn built_in(name: &str) -> Result<Template, UnknownName> {
    built_in_text(name).map(parsed)
}

/// Every built-in template other than [`RANDOM`], by name.
pub fn library() -> Vec<Template> {
    FILES.iter().map(|&(_, text)| parsed(text)).collect()
}

fn parsed(text: &str) -> Template {
    crate::format::read(text, Catalogue::stock()).expect("the built-in templates are sound")
}
