//! Everything that a ban can name, for lists to pick from and for other languages' names.

use super::target::Target;
use crate::settings::Edition;
use crate::{Catalogue, Settings};

#[derive(Clone, Debug)]
pub struct Listed<'a> {
    /// The spelling that settings hold.
    pub canonical: &'a str,
    /// As the English game shows it.
    pub name: &'a str,
    pub nicknames: Vec<&'a str>,
    /// `spell`, `artifact`, `hero`, `object`, `faction` or `kind`.
    pub group: &'static str,
    /// The first edition that has it.
    pub edition: Edition,
    /// No map can do without it.
    pub is_needed: bool,
}

pub fn listing(catalogue: &Catalogue) -> Vec<Listed<'_>> {
    let usual = Settings::default();
    let listed = Target::all(catalogue).map(|target| Listed {
        canonical: target.canonical_name(),
        name: target.name(),
        nicknames: catalogue.nicknames(target.id()).collect(),
        group: match target {
            Target::Spell(_) => "spell",
            Target::Artifact(_) => "artifact",
            Target::Hero(_) => "hero",
            Target::Object(_) => "object",
            Target::Faction(_) => "faction",
            Target::Kind(_) => "kind",
        },
        edition: Edition::ALL.iter().copied().find(|&edition| target.is_in(edition)).unwrap_or_default(),
        is_needed: target.check_dispensable(&usual).is_err(),
    });
    listed.collect()
}
