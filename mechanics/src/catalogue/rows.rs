//! One type for each table in `data/`.

use std::str::FromStr;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::roles::{Resource, Role, Trait};
use crate::settings::{Edition, Faction, Terrain};
use crate::{MovePoints, Offset, Power, choices};

/// Something that a hero can visit, take or fight.
#[derive(Clone, Debug, Deserialize)]
pub struct ObjectKind {
    pub id: String,
    pub name: String,
    pub category: Category,
    pub edition: Edition,
    pub faction: Option<Faction>,
    pub tier: Option<u8>,
    /// What a mine yields, or a pile holds.
    pub resource: Option<Resource>,
    /// The class that a placeholder for an artifact is drawn from.
    pub class: Option<ArtifactClass>,
    pub role: Option<Role>,
    #[serde(deserialize_with = "list")]
    pub traits: Vec<Trait>,
    /// Its worth in gold.
    pub value: u32,
    pub grade: Grade,
    pub href: Arc<str>,
    #[serde(deserialize_with = "offsets")]
    pub blocked: Vec<Offset>,
    /// The entrances.
    #[serde(deserialize_with = "offsets")]
    pub active: Vec<Offset>,
    /// Two corners of the box in which the model brings its own ground, or nothing.
    #[serde(deserialize_with = "offsets")]
    pub hole: Vec<Offset>,
}

choices! {
    pub enum Category as "category" {
        Town = "town",
        Mine = "mine",
        Monster = "monster",
        Artifact = "artifact",
        Resource = "resource",
        Chest = "chest",
        Dwelling = "dwelling",
        StatBooster = "stat_booster",
        Skill = "skill",
        Shrine = "shrine",
        MoraleLuck = "morale_luck",
        Movement = "movement",
        ResourceGenerator = "resource_generator",
        Bank = "bank",
        Shop = "shop",
        Scouting = "scouting",
        Portal = "portal",
        Garrison = "garrison",
        Other = "other",
    }
}

impl Category {
    /// Whether it vanishes when taken.
    pub fn is_pickup(self) -> bool {
        matches!(self, Self::Artifact | Self::Resource | Self::Chest)
    }
}

choices! {
    /// How far a footprint can be trusted, from best to worst.
    pub enum Grade as "footprint grade" {
        /// From the game's own definition.
        Read = "read",
        /// From a mod's copy of the definition.
        Copy = "copy",
        /// From a sibling's definition.
        Twin = "twin",
        /// From what stands round it in real maps. Never part of a wall.
        Measured = "measured",
        /// Room enough and a known door. Never part of a wall.
        Envelope = "envelope",
        /// The tiles are not known. Never placed.
        Unknown = "unknown",
    }
}

/// A tree, a rock or the like.
#[derive(Clone, Debug, Deserialize)]
pub struct Scenery {
    pub id: String,
    pub kind: SceneryKind,
    pub edition: Edition,
    #[serde(deserialize_with = "list")]
    pub terrains: Vec<Terrain>,
    /// How often the game's designers placed it on each of `terrains`.
    #[serde(deserialize_with = "list")]
    pub uses: Vec<u32>,
    #[serde(deserialize_with = "flag")]
    pub animated: bool,
    pub href: Arc<str>,
    #[serde(deserialize_with = "offsets")]
    pub blocked: Vec<Offset>,
    /// Walkable tiles that the model reaches over.
    #[serde(deserialize_with = "offsets")]
    pub skirt: Vec<Offset>,
}

choices! {
    pub enum SceneryKind as "kind of scenery" {
        Tree = "tree",
        Bush = "bush",
        Rock = "rock",
        Mountain = "mountain",
        Crater = "crater",
        Lake = "lake",
        /// Blocks nothing.
        Decoration = "decoration",
    }
}

/// What a layer of the ground is painted with.
#[derive(Clone, Debug, Deserialize)]
pub struct Texture {
    pub id: String,
    #[serde(deserialize_with = "list")]
    pub terrains: Vec<Terrain>,
    pub role: TextureRole,
    /// The game's name for the type, such as `TT_GRASS`.
    pub ground_type: String,
    pub edition: Edition,
    /// Layers are written in rising priority.
    pub priority: u8,
    /// Red, green and blue on the minimap.
    #[serde(deserialize_with = "colour")]
    pub colour: [u8; 3],
    pub move_cost: Option<MovePoints>,
    pub href: Arc<str>,
}

impl Texture {
    /// Lava closes every tile that it touches.
    pub fn blocks(&self) -> bool {
        self.ground_type == "TT_BIG_WATER"
    }
}

choices! {
    pub enum TextureRole as "texture role" {
        Ground = "ground",
        Variation = "variation",
        Rock = "rock",
        Road = "road",
        River = "river",
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Creature {
    pub id: Arc<str>,
    pub name: String,
    /// Neutrals have none.
    pub faction: Option<Faction>,
    pub tier: u8,
    /// 0 for the base form, 1 for the upgrade, 2 for the alternative upgrade.
    pub upgrade: u8,
    pub base_id: String,
    pub edition: Edition,
    pub attack: i32,
    pub defence: i32,
    pub min_damage: u32,
    pub max_damage: u32,
    pub health: u32,
    pub speed: u32,
    pub initiative: u32,
    pub shots: u32,
    pub flying: bool,
    pub caster: bool,
    pub large: bool,
    pub weekly_growth: u32,
    pub gold_cost: u32,
    pub power: Power,
    pub experience: u32,
    /// The monster object that stands for it on a map.
    pub href: Arc<str>,
}

impl Creature {
    pub fn mean_damage(&self) -> f64 {
        f64::from(self.min_damage + self.max_damage) / 2.0
    }

    pub fn fight(&self) -> Fight {
        match self {
            Self { caster: true, .. } => Fight::Casters,
            Self { shots: 1.., .. } => Fight::Shooters,
            _ => Fight::Walkers,
        }
    }
}

choices! {
    /// Equal Power is an equal fight only within one of these.
    pub enum Fight as "kind of fight" {
        Walkers = "walkers",
        Shooters = "shooters",
        Casters = "casters",
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Artifact {
    pub id: String,
    pub name: String,
    pub class: ArtifactClass,
    pub slot: String,
    pub cost: u32,
    pub edition: Edition,
    pub grants: Option<Grant>,
    /// Whether the game's random draws can give it.
    pub sold_at_random: bool,
    pub href: Arc<str>,
}

choices! {
    pub enum ArtifactClass as "artifact class" {
        Minor = "minor",
        Major = "major",
        Relic = "relic",
        Grail = "grail",
    }
}

choices! {
    /// What an artifact gives that a ban may care about.
    pub enum Grant as "artifact effect" {
        RandomSpell = "random_spell",
        Flight = "flight",
        WaterWalk = "water_walk",
        Necromancy = "necromancy",
        PuppetMaster = "puppet_master",
        InstantTravel = "instant_travel",
        Diplomacy = "diplomacy",
    }
}

/// A spell, rune or warcry that a hero can learn.
#[derive(Clone, Debug, Deserialize)]
pub struct Spell {
    pub id: String,
    pub name: String,
    pub school: String,
    pub level: u8,
    pub edition: Edition,
    /// `spell`, `rune` or `warcry`.
    pub kind: String,
}

/// A hero whom taverns offer.
#[derive(Clone, Debug, Deserialize)]
pub struct Hero {
    /// The game's internal name.
    pub name: String,
    /// The name that players see, which can be another hero's internal one.
    pub shown_name: String,
    pub faction: Faction,
    pub edition: Edition,
    pub href: String,
}

/// A town's name and speciality.
#[derive(Clone, Debug, Deserialize)]
pub struct Specialization {
    pub faction: Faction,
    pub edition: Edition,
    pub href: String,
}

fn list<'de, D: Deserializer<'de>, T: FromStr>(cell: D) -> Result<Vec<T>, D::Error> {
    let items = <&str>::deserialize(cell)?.split_terminator(';');
    items.map(|item| item.parse().map_err(|_| Error::custom(format!("bad item {item}")))).collect()
}

fn offsets<'de, D: Deserializer<'de>>(cell: D) -> Result<Vec<Offset>, D::Error> {
    let offset = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Offset::new(x.parse().ok()?, y.parse().ok()?))
    };
    let pairs = <&str>::deserialize(cell)?.split_terminator(';');
    pairs.map(|pair| offset(pair).ok_or_else(|| Error::custom(format!("bad offset {pair}")))).collect()
}

fn flag<'de, D: Deserializer<'de>>(cell: D) -> Result<bool, D::Error> {
    Ok(u8::deserialize(cell)? != 0)
}

fn colour<'de, D: Deserializer<'de>>(cell: D) -> Result<[u8; 3], D::Error> {
    let digits = <&str>::deserialize(cell)?.trim_start_matches('#');
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).map_err(Error::custom)?.to_be_bytes();
    Ok([red, green, blue])
}
