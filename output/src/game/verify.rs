//! Holds one map against an installed game.

use std::collections::BTreeMap;
use std::io::{Read, Seek};
use std::sync::Arc;

use h5rmg_mechanics::catalogue::Entry;
use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::{Catalogue, Map, Offset};
use serde::Serialize;

use super::Installation;
use super::definition::{Definition, Identity};
use super::overlay::{SCENERY_ELEMENT, learn};
use crate::archive::read::members::{Members, file_name};
use crate::archive::{ReadError, quotable};

/// What an installed game says about a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// The number of different assets that the map names.
    pub assets: usize,
    /// Those that neither the game nor the map's archive has.
    pub missing: Vec<String>,
    /// The number of footprints that were read from definitions.
    pub footprints: usize,
    /// The number of those that the tables lack.
    pub learned: usize,
    pub differing: Vec<Difference>,
    /// A sentence for each definition that is there but could not be read. The tables' footprint stands.
    pub unreadable: Vec<String>,
}

/// A footprint that is not what the tables say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    pub name: String,
    pub href: String,
    /// The archive that the definition is in.
    pub pak: String,
    /// The tiles that differ.
    pub text: String,
}

impl<R: Read + Seek> Installation<R> {
    /// Looks up every asset that the map names. `map` is what `archive` holds.
    /// Also gives a copy of the catalogue with the real footprints of the map's objects.
    pub fn verify(
        &mut self,
        archive: &[u8],
        map: &Map,
        catalogue: &Catalogue,
    ) -> Result<(Findings, Catalogue), ReadError> {
        let mut members = Members::open(archive)?;
        let assets = assets(&mut members, map)?;
        let absent = |href: &&String| !members.has(href) && !self.files.contains_key(&members.path(href));
        let missing = assets.values().filter(absent).map(|href| quotable(file_name(href))).collect();
        let mut findings = Findings { assets: assets.len(), missing, ..Findings::default() };
        let mut real = catalogue.clone();
        let mut stock_identities = None;
        for href in placed(&members, map) {
            let Some((pak, definition)) = self.definition(&mut members, href) else { continue };
            let definition = match definition {
                Ok(definition) => definition,
                Err(error) => {
                    findings.unreadable.push(format!(
                        "{} in {pak}: {}",
                        quotable(file_name(href)),
                        cause(error)
                    ));
                    continue;
                }
            };
            findings.footprints += 1;
            let Some(entry) = catalogue.entry(href) else {
                let mut kin = None;
                if definition.identity.element != SCENERY_ELEMENT {
                    let known = stock_identities.get_or_insert_with(|| self.identities(catalogue));
                    kin = only_match(known, &definition.identity).and_then(|href| catalogue.entry(href));
                }
                findings.learned += 1;
                learn(&mut real, href, definition, kin);
                continue;
            };
            if !entry.has_footprint() {
                findings.learned += 1;
            } else if let Some(text) = difference(entry, &definition) {
                let (name, href) = (entry.name().to_owned(), quotable(file_name(href)));
                findings.differing.push(Difference { name, href, pak, text });
            }
            real.set_footprint(href, definition.blocked, definition.active);
        }
        Ok((findings, real))
    }

    /// Where the definition is, and what it says. A map may bring definitions of its own.
    fn definition(
        &mut self,
        members: &mut Members,
        href: &str,
    ) -> Option<(String, Result<Definition, ReadError>)> {
        let (pak, document) = if members.has(href) {
            ("the map".to_owned(), members.document(href))
        } else {
            self.document(&members.path(href))?
        };
        Some((pak, document.and_then(|document| Definition::read(&document))))
    }

    /// What each stock object, creature and artifact is, by this game's definitions.
    fn identities(&mut self, catalogue: &Catalogue) -> Vec<(Identity, Arc<str>)> {
        let hrefs = (catalogue.objects().iter().map(|row| &row.href))
            .chain(catalogue.creatures().iter().map(|row| &row.href))
            .chain(catalogue.artifacts().iter().map(|row| &row.href));
        let identify = |href: &Arc<str>| {
            Some((Definition::read(&self.document(href)?.1.ok()?).ok()?.identity, Arc::clone(href)))
        };
        hrefs.filter_map(identify).collect()
    }
}

fn cause(error: ReadError) -> String {
    match error {
        ReadError::Damaged { cause, .. } => cause,
        other => other.to_string(),
    }
}

/// One href for each file of the game that the map names, by path.
fn assets(members: &mut Members, map: &Map) -> Result<BTreeMap<String, String>, ReadError> {
    let description = members.description()?;
    let named = description
        .elements()
        .filter_map(|element| element.attribute("href"))
        .filter(|href| href.starts_with('/'));
    let textures = map.floors.iter().flat_map(|floor| &floor.layers).map(|layer| &*layer.href);
    let modelled =
        textures.chain(map.objects.iter().map(|object| &*object.href)).filter(|href| !href.is_empty());
    Ok(named.chain(modelled.map(Into::into)).map(|href| (members.path(&href), href.into_owned())).collect())
}

/// One href for each kind of object on the map. A hero is no obstacle, and has no footprint to learn.
fn placed<'a>(members: &Members, map: &'a Map) -> impl Iterator<Item = &'a Arc<str>> + use<'a> {
    let standing = map.objects.iter().filter(|object| !matches!(object.body, Body::Hero { .. }));
    standing
        .map(|object| (members.path(&object.href), &object.href))
        .collect::<BTreeMap<_, _>>()
        .into_values()
}

fn only_match<'a>(known: &'a [(Identity, Arc<str>)], wanted: &Identity) -> Option<&'a str> {
    let telling = wanted.traits.iter().any(|value| !value.is_empty());
    let mut matches = known.iter().filter(|(identity, _)| telling && identity == wanted);
    matches.next().filter(|_| matches.next().is_none()).map(|(_, href)| &**href)
}

fn difference(entry: Entry, real: &Definition) -> Option<String> {
    const MOST_LISTED: usize = 12;
    let beyond = |what: &str, these: &[Offset], those: &[Offset]| {
        let extra: Vec<String> = these
            .iter()
            .filter(|tile| !those.contains(tile))
            .map(|tile| format!("({}, {})", tile.x, tile.y))
            .collect();
        let listed = extra[..extra.len().min(MOST_LISTED)].join(" ");
        let more = if extra.len() > MOST_LISTED {
            format!(" and {} more", extra.len() - MOST_LISTED)
        } else {
            String::new()
        };
        (!extra.is_empty()).then(|| format!("{what} {listed}{more}"))
    };
    // Nobody enters scenery, whatever its definition lists.
    let real_active = if matches!(entry, Entry::Scenery(_)) { &[] } else { real.active.as_slice() };
    let parts = [
        beyond("also blocks", &real.blocked, entry.blocked()),
        beyond("does not block", entry.blocked(), &real.blocked),
        beyond("has an entrance at", real_active, entry.active()),
        beyond("has no entrance at", entry.active(), real_active),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join("; ")).filter(|text| !text.is_empty())
}
