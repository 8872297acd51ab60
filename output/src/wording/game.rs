//! What an installed game says about a map.

use h5rmg_mechanics::Offset;

use super::{Worded, worded_errors};
use crate::archive::ReadError;
use crate::game::{FootprintChange, GameError, Source, Unreadable};

const MOST_TILES_LISTED: usize = 12;

worded_errors!(GameError);

impl Worded for GameError {
    fn worded(&self) -> String {
        format!("{} is not a ZIP archive, or it is cut short ({})", self.pak, self.cause)
    }
}

impl Worded for Source {
    fn worded(&self) -> String {
        match self {
            Self::Map => "the map".to_owned(),
            Self::Pak(name) => name.clone(),
        }
    }
}

impl Worded for Unreadable {
    fn worded(&self) -> String {
        let Self { file, source, error } = self;
        let cause =
            if let ReadError::Damaged { cause, .. } = error { cause.worded() } else { error.worded() };
        format!("{file} in {}: {cause}", source.worded())
    }
}

impl Worded for FootprintChange {
    fn worded(&self) -> String {
        let parts = [
            ("also blocks", &self.blocked_added),
            ("does not block", &self.blocked_lost),
            ("has an entrance at", &self.entrances_added),
            ("has no entrance at", &self.entrances_lost),
        ];
        let parts = parts.into_iter().filter(|(_, tiles)| !tiles.is_empty());
        Vec::from_iter(parts.map(|(what, tiles)| format!("{what} {}", listed(tiles)))).join("; ")
    }
}

fn listed(tiles: &[Offset]) -> String {
    let first = tiles.iter().take(MOST_TILES_LISTED).map(|tile| format!("({}, {})", tile.x, tile.y));
    let more =
        (tiles.len() > MOST_TILES_LISTED).then(|| format!("and {} more", tiles.len() - MOST_TILES_LISTED));
    Vec::from_iter(first.chain(more)).join(" ")
}
