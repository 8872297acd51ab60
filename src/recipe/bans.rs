//! From the bans as they were typed, in any language, to the names that settings hold.

use std::collections::BTreeSet;

use h5rmg_mechanics::Catalogue;
use h5rmg_mechanics::bans::{self, BanError, BanSwitch};
use h5rmg_mechanics::names::{UnknownName, fold, nearest};
use h5rmg_output::wording::names;

use crate::{Edition, Error, Language, Setting, Voice};

/// One spelling and one order, whatever was typed.
pub(crate) fn canonical_bans(given: &[String], catalogue: &Catalogue) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for name in given {
        let meant = meant(name, catalogue).map_err(|error| {
            let in_the_mod = meant(name, Catalogue::of(Edition::Mmh55));
            in_the_mod.map_or(error, |names| BanError::OnlyInMod(names.join(", ")))
        });
        names.extend(meant.map_err(|error| Error::setting(Setting::Ban, &error))?);
    }
    names.sort();
    names.dedup();
    Ok(names)
}

/// The name of everything that a ban can name in some edition.
pub fn bannable() -> Vec<String> {
    let all = [Edition::Toe, Edition::Mmh55].map(|edition| bans::names(Catalogue::of(edition))).concat();
    let mut seen = BTreeSet::new();
    all.into_iter().filter(|name| seen.insert(name.clone())).collect()
}

fn meant(given: &str, catalogue: &Catalogue) -> Result<Vec<String>, BanError> {
    match bans::canonical(given, catalogue) {
        Err(BanError::Unknown(unknown)) => in_another_language(unknown, catalogue),
        found => found,
    }
}

/// Russians write ё or е as they like, and put names in quotation marks.
fn folded(name: &str) -> String {
    fold(name).replace('ё', "е").replace(|letter: char| !letter.is_alphanumeric(), "")
}

fn in_another_language(mut unknown: UnknownName, catalogue: &Catalogue) -> Result<Vec<String>, BanError> {
    let given = folded(&unknown.given);
    let is_given = |name: &str| folded(name) == given;
    let listing = bans::listing(catalogue);
    let known =
        listing.iter().flat_map(|it| names::abroad(it.name).into_iter().map(|name| (name, it.canonical)));
    let known: Vec<(String, &str)> = known.collect();
    // As in English, a name without its brackets stands for every variant, unless it is a whole name too.
    let tests: [&dyn Fn(&str) -> bool; 2] = [&is_given, &|name| name.split('(').next().is_some_and(is_given)];
    for test in tests {
        let found = known.iter().filter(|(name, _)| test(name)).map(|&(_, canonical)| canonical.to_owned());
        let found: Vec<String> = found.collect();
        if !found.is_empty() {
            return Ok(found);
        }
    }
    let is_called = |english: &str| {
        Language::ALL
            .iter()
            .any(|&language| is_given(&Voice::new(language).during(|| names::creature(english))))
    };
    if let Some(creature) = catalogue.creatures().iter().find(|row| is_called(&row.name)) {
        return Err(BanError::Creature(creature.name.clone()));
    }
    let is_meant = |switch: &&BanSwitch| names::abroad(switch.name()).iter().any(|name| is_given(name));
    if let Some(&switch) = BanSwitch::ALL.iter().find(is_meant) {
        return Err(BanError::HasSwitch(switch));
    }
    let names = known.iter().map(|(name, _)| name.as_str()).chain(unknown.nearest.as_deref());
    unknown.nearest = nearest(&unknown.given, names).map(str::to_owned);
    Err(BanError::Unknown(unknown))
}
