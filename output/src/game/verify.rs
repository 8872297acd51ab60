//! Holds one map against an installed game.

use std::collections::BTreeMap;
use std::io::{Read, Seek};
use std::sync::Arc;

use h5rmg_mechanics::map::Body;
use h5rmg_mechanics::{Catalogue, Map};

use super::definition::{Definition, Identity};
use super::overlay::{SCENERY_ELEMENT, learn};
use super::{Difference, FootprintChange, Installation, Source, Unreadable, Verification};
use crate::archive::read::members::{Members, file_name};
use crate::archive::{ReadError, quotable};
use crate::wording::Worded;

impl<R: Read + Seek> Installation<R> {
    /// Looks up every asset that the map names. `map` is what `archive` holds.
    /// Also gives a copy of the catalogue with the real footprints of the map's objects.
    pub fn verify(
        &mut self,
        archive: &[u8],
        map: &Map,
        catalogue: &Catalogue,
    ) -> Result<(Verification, Catalogue), ReadError> {
        let mut members = Members::open(archive)?;
        let assets = assets(&mut members, map)?;
        let absent = |href: &&String| !members.has(href) && !self.files.contains_key(&members.path(href));
        let missing = assets.values().filter(absent).map(|href| quotable(file_name(href))).collect();
        let mut findings = Verification { assets: assets.len(), missing, ..Verification::default() };
        let mut real = catalogue.clone();
        let mut stock_identities = None;
        for href in placed(&members, map) {
            let Some((source, definition)) = self.definition(&mut members, href) else { continue };
            let definition = match definition {
                Ok(definition) => definition,
                Err(error) => {
                    let file = quotable(file_name(href));
                    findings.unreadable.push(Unreadable { file, source, error }.worded());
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
            if !entry.has_footprint() || entry.is_rough() {
                findings.learned += 1;
            } else if let Some(change) = FootprintChange::between(entry, &definition) {
                let (name, href) = (entry.name().to_owned(), quotable(file_name(href)));
                findings.differing.push(Difference {
                    name,
                    href,
                    pak: source.worded(),
                    text: change.worded(),
                });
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
    ) -> Option<(Source, Result<Definition, ReadError>)> {
        let (source, document) = if members.has(href) {
            (Source::Map, members.document(href))
        } else {
            self.document(&members.path(href))?
        };
        Some((source, document.and_then(|document| Definition::read(&document))))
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
    let telling = wanted.types.iter().any(|value| !value.is_empty());
    let mut matches = known.iter().filter(|(identity, _)| telling && identity == wanted);
    matches.next().filter(|_| matches.next().is_none()).map(|(_, href)| &**href)
}
