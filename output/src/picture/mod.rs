//! The preview: a picture of a map that a person can read.

use h5rmg_mechanics::{Catalogue, Map};

/// Why a map cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the map cannot be drawn: {0}")]
pub struct DrawError(String);

/// Every floor with a title and a legend, as a PNG file.
pub fn png(_map: &Map, _catalogue: &Catalogue) -> Result<Vec<u8>, DrawError> {
    Err(DrawError("not built yet".to_owned()))
}

/// The floors alone and small, as a PNG file.
pub fn thumbnail(map: &Map, catalogue: &Catalogue) -> Result<Vec<u8>, DrawError> {
    png(map, catalogue)
}
