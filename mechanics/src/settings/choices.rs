//! The settings that are one of a few named values.
//!
//! Share codes hold a value by its place, so a new value goes last.

use crate::{MovePoints, choices};

choices! {
    /// Which decisions twin zones share. Each level includes the one before.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Fairness as "fairness level" {
        None = "none",
        Basic = "basic",
        #[default]
        Advanced = "advanced",
        Expert = "expert",
    }
}

choices! {
    /// How strong the guards are.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Monsters as "monster level" {
        Weak = "weak",
        #[default]
        Normal = "normal",
        Strong = "strong",
        VeryStrong = "very-strong",
        Hairy = "hairy",
        ExtraHairy = "extra-hairy",
        Omfg = "omfg",
    }
}

choices! {
    /// How much there is to find.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Resources as "resource level" {
        Poor = "poor",
        #[default]
        Normal = "normal",
        Rich = "rich",
        FilthyRich = "filthy-rich",
    }
}

choices! {
    /// The players' starting bonus.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Bonus as "starting bonus" {
        Gold = "gold",
        Resource = "resource",
        Artifact = "artifact",
        /// Each player picks in the lobby.
        #[default]
        Lobby = "lobby",
    }
}

choices! {
    /// A release of the game. Each has everything that the ones before it have.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Edition as "edition" {
        Base = "base",
        Hof = "hof" | "hammers-of-fate",
        #[default]
        Toe = "toe" | "tribes-of-the-east",
        Mmh55 = "mmh55" | "mmh5.5",
    }
}

choices! {
    /// A kind of town, with its creatures and heroes.
    #[non_exhaustive]
    pub enum Faction as "faction" {
        Haven = "haven",
        Sylvan = "sylvan",
        Academy = "academy",
        Dungeon = "dungeon",
        Necropolis = "necropolis",
        Inferno = "inferno",
        Fortress = "fortress",
        Stronghold = "stronghold",
    }
}

impl Faction {
    /// The first edition that has the faction.
    pub fn edition(self) -> Edition {
        match self {
            Self::Fortress => Edition::Hof,
            Self::Stronghold => Edition::Toe,
            Self::Haven | Self::Sylvan | Self::Academy | Self::Dungeon | Self::Necropolis | Self::Inferno => {
                Edition::Base
            }
        }
    }

    /// The ground that does not slow the faction's heroes.
    pub fn native_terrain(self) -> Terrain {
        match self {
            Self::Haven | Self::Sylvan => Terrain::Grass,
            Self::Academy => Terrain::Sand,
            Self::Dungeon => Terrain::Subterranean,
            Self::Necropolis => Terrain::Dirt,
            Self::Inferno => Terrain::Lava,
            Self::Fortress => Terrain::Snow,
            Self::Stronghold => Terrain::Taiga,
        }
    }
}

choices! {
    /// A kind of ground.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Terrain as "terrain" {
        #[default]
        Grass = "grass",
        Dirt = "dirt",
        Sand = "sand",
        Snow = "snow",
        Lava = "lava",
        Subterranean = "subterranean",
        Taiga = "taiga",
    }
}

impl Terrain {
    /// The first edition that has the terrain's textures, road and scenery.
    pub fn edition(self) -> Edition {
        match self {
            Self::Snow => Edition::Hof,
            Self::Taiga => Edition::Toe,
            Self::Grass | Self::Dirt | Self::Sand | Self::Lava | Self::Subterranean => Edition::Base,
        }
    }

    /// The cost of a straight step for a hero who is not at home on it.
    pub fn step_cost(self) -> MovePoints {
        match self {
            Self::Grass => MovePoints(100),
            Self::Dirt | Self::Lava | Self::Subterranean | Self::Taiga => MovePoints(125),
            Self::Sand | Self::Snow => MovePoints(150),
        }
    }
}

choices! {
    /// How much sea a map has.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Water as "kind of water" {
        #[default]
        None = "none",
        Coast = "coast",
        Islands = "islands",
    }
}
