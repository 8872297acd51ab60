//! The difficulty that the host picks in the lobby.

use crate::choices;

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
