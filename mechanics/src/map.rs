//! A map as its archive holds it, and nothing of how it was made.

use std::sync::Arc;

use crate::script::Script;
use crate::settings::{Bonus, Edition, Faction};
use crate::terrain::Floor;
use crate::unmodelled::{Term, Unjudged};
use crate::{Facing, Manifest, Offset, Tile, choices};

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub name: String,
    /// Lines are parted by `\n`.
    pub description: String,
    pub garbled_texts: Vec<GarbledText>,
    /// Decides the shape of the files.
    pub edition: Edition,
    /// Tiles a side.
    pub size: usize,
    /// The width of the closed frame round the map.
    pub border: usize,
    /// The surface, then the underground if there is one.
    pub floors: Vec<Floor>,
    /// The ambient light's href, for each floor.
    pub lights: Vec<String>,
    /// The active players, in the order of their slots.
    pub players: Vec<Player>,
    /// Whether the players' `team` counts.
    pub custom_teams: bool,
    pub objects: Vec<Object>,
    /// Spell ids. This and the next two are allow-lists, and an empty one allows everything.
    pub allowed_spells: Vec<String>,
    /// Artifact ids.
    pub allowed_artifacts: Vec<String>,
    /// Hero hrefs.
    pub allowed_heroes: Vec<String>,
    pub block_creature_weeks: bool,
    /// Whether the archive has lobby thumbnails.
    pub minimap: bool,
    pub script: Script,
    pub manifest: Option<Manifest>,
    pub unjudged: Vec<Unjudged>,
}

/// The file of a text whose letters could not all be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GarbledText(pub String);

impl Map {
    /// An unpainted surface with nobody and nothing on it.
    pub fn blank(size: usize) -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            garbled_texts: Vec::new(),
            edition: Edition::default(),
            size,
            border: 1,
            floors: vec![Floor::blank(size)],
            lights: Vec::new(),
            players: Vec::new(),
            custom_teams: false,
            objects: Vec::new(),
            allowed_spells: Vec::new(),
            allowed_artifacts: Vec::new(),
            allowed_heroes: Vec::new(),
            block_creature_weeks: false,
            minimap: false,
            script: Script::None,
            manifest: None,
            unjudged: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// The slot, from 0.
    pub seat: usize,
    pub team: usize,
    /// An index into [`Map::objects`].
    pub main_town: Option<usize>,
    pub hero_in_town: bool,
    pub human: bool,
    pub computer: bool,
    pub bonus: Bonus,
    /// Factions whose heroes this player's taverns do not offer.
    pub tavern_bans: Vec<Faction>,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// The game's definition, which says what the object is and gives its footprint.
    pub href: Arc<str>,
    pub tile: Tile,
    pub facing: Facing,
    pub lights: Vec<PointLight>,
    pub body: Body,
    pub terms: Vec<Term>,
}

impl Object {
    pub fn new(href: &Arc<str>, tile: Tile, facing: Facing, body: Body) -> Self {
        Self { href: Arc::clone(href), tile, facing, lights: Vec::new(), body, terms: Vec::new() }
    }

    /// The tiles that a footprint covers where this object stands. They may lie off the map.
    pub fn tiles<'a>(&'a self, footprint: &'a [Offset]) -> impl Iterator<Item = Tile> + 'a {
        footprint.iter().map(|offset| self.tile + offset.turned(self.facing))
    }
}

/// A lamp above an object.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointLight {
    pub height: f32,
    pub colour: [f32; 3],
    pub radius: f32,
}

/// What the map says about an object beyond its definition. An owner is a seat.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Static,
    /// Without an amount the game rolls one. Gold counts in hundreds, a chest in 500s of experience.
    Treasure {
        amount: Option<u32>,
    },
    /// The spell is a scroll's or a wand's.
    Artifact {
        spell: Option<String>,
        army: Vec<Stack>,
    },
    /// Without a spell the game rolls one.
    Shrine {
        spell: Option<String>,
    },
    /// A dwarven warren too.
    Mine {
        owner: Option<usize>,
        army: Vec<Stack>,
    },
    AbandonedMine,
    /// Portals of one group lead to each other.
    Building {
        group: i32,
    },
    Dwelling {
        owner: Option<usize>,
        follows: Follows,
    },
    Garrison {
        owner: Option<usize>,
        army: Vec<Stack>,
    },
    Monster(Monster),
    Town(Town),
    /// Holds the named hero, or else a random one.
    Prison {
        hero: Option<String>,
    },
    /// Its boats appear at this offset from its position, which does not turn with it.
    Shipyard {
        launch: Offset,
    },
    /// A keymaster's tent or a border guard.
    Tent,
    /// A placed hero. Read from other people's maps, never written.
    Hero {
        owner: Option<usize>,
        army: Vec<Stack>,
        artifacts: Vec<String>,
        spells: Vec<String>,
    },
    /// Any other element. Read from other people's maps, never written.
    Other,
}

impl Body {
    pub fn follows(&self) -> Follows {
        match self {
            Self::Town(Town { follows, .. }) | Self::Dwelling { follows, .. } => *follows,
            Self::Static
            | Self::Treasure { .. }
            | Self::Artifact { .. }
            | Self::Shrine { .. }
            | Self::Mine { .. }
            | Self::AbandonedMine
            | Self::Building { .. }
            | Self::Garrison { .. }
            | Self::Monster(_)
            | Self::Prison { .. }
            | Self::Hero { .. }
            | Self::Shipyard { .. }
            | Self::Tent
            | Self::Other => Follows::Nobody,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stack {
    /// A creature id.
    pub creature: Arc<str>,
    pub count: u32,
}

/// A neutral army. The object's href names its first creature.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Monster {
    /// Without a count the game rolls one.
    pub count: Option<u32>,
    /// Where this is above `count`, the game rolls between the two.
    pub count_up_to: u32,
    /// The other stacks of a mixed army.
    pub others: Vec<Stack>,
    pub mood: Mood,
    pub courage: Courage,
    /// It does not grow from week to week.
    pub frozen: bool,
    pub ignores_difficulty: bool,
    /// The id of an artifact that the victor gets.
    pub reward: Option<String>,
    /// What else the victor gets, of each resource in the game's order. Gold counts singly.
    pub spoils: [u32; 7],
}

choices! {
    #[derive(Default)]
    pub enum Mood as "mood" {
        Friendly = "friendly",
        #[default]
        Aggressive = "aggressive",
        Hostile = "hostile",
        Wild = "wild",
    }
}

choices! {
    #[derive(Default)]
    pub enum Courage as "courage" {
        AlwaysJoin = "always-join",
        AlwaysFight = "always-fight",
        #[default]
        CanFleeJoin = "can-flee-join",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Town {
    pub owner: Option<usize>,
    pub garrison: Vec<Stack>,
    pub follows: Follows,
    /// The href of the town's speciality.
    pub specialization: Option<String>,
    /// The exceptions to "unbuilt and allowed".
    pub buildings: Vec<TownBuilding>,
    /// Factions that a random town presumably cannot become.
    pub banned_factions: Vec<Faction>,
    /// As a shipyard's; `None` without a harbour.
    pub launch: Option<Offset>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TownBuilding {
    /// The game's name for it, such as `TB_TAVERN`.
    pub kind: String,
    /// The level at the start, from 0 (unbuilt) to 5.
    pub level: u8,
    pub max_level: u8,
}

impl TownBuilding {
    const TOP_LEVEL: u8 = 5;

    /// Unbuilt and allowed, as if it were not listed.
    pub fn is_default(&self) -> bool {
        self.level == 0 && self.max_level >= Self::TOP_LEVEL
    }
}

/// Whose faction a random town or dwelling takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Follows {
    #[default]
    Nobody,
    /// A seat.
    Player(usize),
    /// An index into [`Map::objects`].
    Town(usize),
}
