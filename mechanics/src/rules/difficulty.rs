//! The difficulty that the host picks in the lobby.

use crate::{Catalogue, choices};

choices! {
    /// The game's difficulty, which scales neutral stacks and their growth.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Difficulty as "difficulty" {
        Easy = "easy",
        #[default]
        Normal = "normal",
        Hard = "hard",
        Heroic = "heroic",
    }
}

impl Difficulty {
    /// What a neutral stack's written count is multiplied by when the game starts.
    pub fn count_factor(self) -> f32 {
        match self {
            Self::Easy => 0.5,
            Self::Normal => 1.0,
            Self::Hard => 1.12,
            Self::Heroic => 1.4,
        }
    }

    /// The same for any stack: campaigns are harder, and a map can fix a stack's count.
    pub fn count_factor_for(self, in_campaign: bool, is_fixed: bool) -> f32 {
        match self {
            _ if is_fixed => 1.0,
            Self::Hard if in_campaign => 1.3,
            Self::Heroic if in_campaign => 1.5,
            Self::Easy | Self::Normal | Self::Hard | Self::Heroic => self.count_factor(),
        }
    }

    /// What a neutral stack is multiplied by each week.
    pub fn growth_factor(self) -> f32 {
        match self {
            Self::Easy => 1.05,
            Self::Normal => 1.09,
            Self::Hard => 1.10,
            Self::Heroic => 1.11,
        }
    }
}

/// What a difficulty multiplies a neutral stack by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scaling {
    pub at_start: f32,
    pub each_week: f32,
}

impl Catalogue {
    pub fn scaling(&self, difficulty: Difficulty) -> Scaling {
        let (at_start, each_week) = if self.is_modded() {
            difficulty.pick([(1.0, 1.11), (1.1, 1.12), (1.2, 1.13), (1.3, 1.14)])
        } else {
            (difficulty.count_factor(), difficulty.growth_factor())
        };
        Scaling { at_start, each_week }
    }
}
