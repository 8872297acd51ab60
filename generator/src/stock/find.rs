//! Something that has been drawn and has no place yet.

use crate::placement::Piece;
use crate::worksite::{Guarded, Prize};

/// Something to place in each of some twin cells.
pub struct Find {
    pub pieces: Vec<Piece>,
    /// In gold, for one twin.
    pub worth: f64,
    /// The audit measures the walk to it.
    pub is_measured: bool,
    /// That of its guard, if it has one.
    pub guarded: Guarded,
}

impl Find {
    pub fn new(pieces: Vec<Piece>, worth: f64, is_measured: bool) -> Self {
        Self {
            pieces,
            worth,
            is_measured,
            guarded: Guarded::Prize(Prize { worth, is_key: false, is_rare_mine: false }),
        }
    }
}
