//! Translations of what the tables and built-in templates say in English. They go by the English text, and what
//! a language lacks stays English.

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::settings::Language;

use super::{Voice, joined, messages};
use crate::phrase;

pub(super) fn find(prefix: &str, english: &str, form: Option<&str>) -> Option<String> {
    let words = english.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    messages::format(&(prefix.to_owned() + &Vec::from_iter(words).join("-").to_lowercase()), form, &[])
}

pub(crate) fn translated(prefix: &str, english: &str) -> String {
    find(prefix, english, None).unwrap_or_else(|| english.to_owned())
}

/// The name of a spell, an artifact, a hero, an object, a faction or a kind of them; or else of a creature.
pub fn name(english: &str) -> String {
    find("name-", english, None).unwrap_or_else(|| creature(english))
}

pub(super) fn list(english: &[String]) -> String {
    joined(english.iter().map(|each| name(each)), ", ")
}

/// The name of the object or artifact with this id, or else the id.
pub(super) fn of_id(id: &str) -> String {
    let catalogue = Catalogue::stock();
    let english = catalogue.object(id).map(|row| &row.name).or(catalogue.artifact(id).map(|row| &row.name));
    english.map_or_else(|| id.to_owned(), |english| name(english))
}

/// Stacks, each a count and a creature's English name.
pub fn army<'a>(stacks: impl IntoIterator<Item = (String, &'a str)>) -> String {
    joined(
        stacks.into_iter().map(|(count, english)| phrase!("stack", count, creature = creature(english))),
        ", ",
    )
}

/// A creature may share its English name with an object.
pub fn creature(english: &str) -> String {
    translated("creature-", english)
}

/// What the other languages and their players call a thing that is no creature.
pub fn abroad(english: &str) -> Vec<String> {
    let mut names = Vec::new();
    for &language in Language::ALL {
        let [name, others] =
            [None, Some("also")].map(|form| Voice::new(language).during(|| find("name-", english, form)));
        names.extend(name);
        names.extend(others.iter().flat_map(|others| others.split(", ")).map(str::to_owned));
    }
    names.dedup();
    names
}

/// A built-in template's description.
pub fn about_template(name: &str, english: &str) -> String {
    find("about-", name, None).unwrap_or_else(|| english.to_owned())
}
