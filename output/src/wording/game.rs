//! What an installed game says about a map.

use h5rmg_mechanics::Offset;

use super::{Phrase, Worded, joined, worded_errors};
use crate::archive::{ReadError, quotable};
use crate::game::{FootprintChange, GameError, Source, Unreadable};
use crate::{phrase, say, worded};

const MOST_TILES_LISTED: usize = 12;

worded_errors!(GameError);

impl Worded for GameError {
    fn phrase(&self) -> Phrase {
        phrase!("game-not-zip", pak = self.pak, cause = self.cause)
    }
}

worded! {
    Source {
        Map => "site-map",
    } else {
        Self::Pak(name) => name.phrase(),
    }
}

impl Worded for Unreadable {
    fn phrase(&self) -> Phrase {
        let Self { file, source, error } = self;
        let cause = if let ReadError::Damaged { cause, .. } = error {
            quotable(&cause.worded())
        } else {
            error.worded()
        };
        phrase!("game-unreadable", file, source, cause)
    }
}

impl Worded for FootprintChange {
    fn phrase(&self) -> Phrase {
        let parts = [
            ("game-also-blocks", &self.blocked_added),
            ("game-does-not-block", &self.blocked_lost),
            ("game-has-entrance", &self.entrances_added),
            ("game-has-no-entrance", &self.entrances_lost),
        ];
        let parts = parts.into_iter().filter(|(_, tiles)| !tiles.is_empty());
        joined(parts.map(|(id, tiles)| phrase!(id, tiles = first_few(tiles))), "; ").phrase()
    }
}

fn first_few(tiles: &[Offset]) -> String {
    let first = tiles.iter().take(MOST_TILES_LISTED).map(|tile| format!("({}, {})", tile.x, tile.y));
    let more = tiles.len().saturating_sub(MOST_TILES_LISTED);
    joined(first.chain((more > 0).then(|| say!("game-more-tiles", more))), " ")
}
