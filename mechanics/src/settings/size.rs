//! The game's seven map sizes.

use super::Water;
use crate::choices;

choices! {
    /// A map's width and height, named by its tiles a side or as the game names it.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Size as "size" {
        Tiny = "72" | "tiny",
        #[default]
        Small = "96" | "small",
        Medium = "136" | "medium" | "normal",
        Large = "176" | "large",
        ExtraLarge = "216" | "extra-large",
        Huge = "256" | "huge",
        Impossible = "320" | "impossible",
    }
}

impl Size {
    /// Tiles a side.
    pub const fn tiles(self) -> usize {
        match self {
            Self::Tiny => 72,
            Self::Small => 96,
            Self::Medium => 136,
            Self::Large => 176,
            Self::ExtraLarge => 216,
            Self::Huge => 256,
            Self::Impossible => 320,
        }
    }

    /// The smallest size that holds so many players.
    pub const fn smallest_for(players: usize) -> Self {
        match players {
            ..=2 => Self::Tiny,
            3..=4 => Self::Small,
            _ => Self::Medium,
        }
    }

    /// The size that so many players get unless they ask for another.
    pub const fn usual_for(players: usize) -> Self {
        match players {
            ..=2 => Self::Small,
            3..=4 => Self::Medium,
            _ => Self::Large,
        }
    }

    /// As [`Self::smallest_for`], where the sea takes its part.
    pub const fn smallest_with(players: usize, water: Water) -> Self {
        match (water, players) {
            (Water::None, _) => Self::smallest_for(players),
            (Water::Islands, 7..) => Self::ExtraLarge,
            (Water::Coast | Water::Islands, _) => Self::usual_for(players),
        }
    }

    /// As [`Self::usual_for`], where the sea takes its part.
    pub const fn usual_with(players: usize, water: Water) -> Self {
        match (water, players) {
            (Water::None, _) => Self::usual_for(players),
            (Water::Coast | Water::Islands, ..=2) => Self::Medium,
            (Water::Coast | Water::Islands, 3..=4) => Self::Large,
            (Water::Islands, 7..) => Self::Huge,
            (Water::Coast | Water::Islands, _) => Self::ExtraLarge,
        }
    }

    /// The most objects that a map of this size gets, over both floors.
    pub const fn object_budget(self) -> usize {
        if self.tiles() <= Self::Large.tiles() { 7_000 } else { 15_000 }
    }
}
