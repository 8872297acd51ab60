//! An installed game's own data, to hold a map and the catalogue against.

use std::io::{Read, Seek};

use h5rmg_mechanics::settings::Edition;
use h5rmg_mechanics::{Catalogue, Map};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{pak}: {cause}")]
pub struct GameError {
    pub pak: String,
    pub cause: String,
}

pub struct Installation<R> {
    paks: Vec<R>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Findings {
    pub assets: usize,
    pub missing: Vec<String>,
    pub footprints: usize,
    pub learned: usize,
    pub differing: Vec<Difference>,
    pub unreadable: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    pub name: String,
    pub href: String,
    pub pak: String,
    pub text: String,
}

impl<R: Read + Seek> Installation<R> {
    pub fn open(paks: impl IntoIterator<Item = (String, R)>) -> Result<Self, GameError> {
        Ok(Self { paks: paks.into_iter().map(|(_, reader)| reader).collect() })
    }

    pub fn edition(&self, _catalogue: &Catalogue) -> Option<Edition> {
        self.paks.first().map(|_| Edition::Toe)
    }

    pub fn verify(
        &mut self,
        _archive: &[u8],
        _map: &Map,
        catalogue: &Catalogue,
    ) -> Result<(Findings, Catalogue), crate::archive::ReadError> {
        Ok((Findings::default(), catalogue.clone()))
    }
}
