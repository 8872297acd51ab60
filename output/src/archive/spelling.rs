//! The game's names for the model's values, for the reader and the writer alike.

use h5rmg_mechanics::map::{Courage, Mood};
use h5rmg_mechanics::settings::{Bonus, Faction, MAX_PLAYERS};

/// A value that the game spells as one of a few words.
pub trait Spelled: Copy + PartialEq + 'static {
    const WORDS: &'static [(Self, &'static str)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|&&(value, _)| value == self).map_or("", |&(_, word)| word)
    }

    fn from_word(given: &str) -> Option<Self> {
        Self::WORDS.iter().find(|&&(_, word)| word == given).map(|&(value, _)| value)
    }
}

impl Spelled for Faction {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Haven, "TOWN_HEAVEN"),
        (Self::Sylvan, "TOWN_PRESERVE"),
        (Self::Academy, "TOWN_ACADEMY"),
        (Self::Dungeon, "TOWN_DUNGEON"),
        (Self::Necropolis, "TOWN_NECROMANCY"),
        (Self::Inferno, "TOWN_INFERNO"),
        (Self::Fortress, "TOWN_FORTRESS"),
        (Self::Stronghold, "TOWN_STRONGHOLD"),
    ];
}

impl Spelled for Mood {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Friendly, "MONSTER_MOOD_FRIENDLY"),
        (Self::Aggressive, "MONSTER_MOOD_AGGRESSIVE"),
        (Self::Hostile, "MONSTER_MOOD_HOSTILE"),
        (Self::Wild, "MONSTER_MOOD_WILD"),
    ];
}

impl Spelled for Courage {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::AlwaysJoin, "MONSTER_COURAGE_ALWAYS_JOIN"),
        (Self::AlwaysFight, "MONSTER_COURAGE_ALWAYS_FIGHT"),
        (Self::CanFleeJoin, "MONSTER_COURAGE_CAN_FLEE_JOIN"),
    ];
}

impl Spelled for Bonus {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::Lobby, "PLAYER_BONUS_RANDOM"),
        (Self::Gold, "PLAYER_BONUS_GOLD"),
        (Self::Resource, "PLAYER_BONUS_RESOURCE"),
        (Self::Artifact, "PLAYER_BONUS_ARTIFACT"),
    ];
}

pub const NO_PLAYER: &str = "PLAYER_NONE";
pub const NO_SPELL: &str = "SPELL_NONE";
pub const NO_ARTIFACT: &str = "ARTIFACT_NONE";
pub const NO_CREATURE: &str = "CREATURE_UNKNOWN";

/// In the order of the model's resources.
pub const RESOURCES: [&str; 7] = ["Wood", "Ore", "Mercury", "Crystal", "Sulfur", "Gem", "Gold"];

/// Where a random town or dwelling takes its faction from: nowhere, a player or a town.
pub const SOURCES: [&str; 3] = ["RND_NONE", "RND_PLAYER", "RND_TOWN"];

/// By seat.
pub const PLAYERS: [&str; MAX_PLAYERS] =
    ["PLAYER_1", "PLAYER_2", "PLAYER_3", "PLAYER_4", "PLAYER_5", "PLAYER_6", "PLAYER_7", "PLAYER_8"];

/// By a town building's level.
pub const UPGRADES: [&str; 6] =
    ["BLD_UPG_NONE", "BLD_UPG_1", "BLD_UPG_2", "BLD_UPG_3", "BLD_UPG_4", "BLD_UPG_5"];

#[cfg(test)]
mod tests {
    use super::*;

    fn all_spelled<T: Spelled>(all: &[T]) -> bool {
        all.iter().all(|&value| T::from_word(value.word()) == Some(value))
    }

    #[test]
    fn every_value_has_a_word_of_its_own() {
        assert!(all_spelled(Faction::ALL) && all_spelled(Bonus::ALL));
        assert!(all_spelled(Mood::ALL) && all_spelled(Courage::ALL));
    }
}
