//! An object that a hero can visit, take or fight.

use super::worth::worth;
use super::{Guess, Spot};
use crate::catalogue::{ArtifactClass, Category, Creature, Entry, KeyColour, ObjectKind, Resource, Role};
use crate::map::{Body, Follows, Monster, Object, TownBuilding};
use crate::settings::Faction;
use crate::{Catalogue, Power, Tile};

const TOWN_SHIPYARD: &str = "TB_SHIPYARD";

/// An index into the board's things.
pub type ThingId = usize;

/// What a thing counts as when stock is compared: towns are all alike, artifacts go by class, and
/// keys have no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StockKind<'a> {
    Town,
    Artifact(ArtifactClass),
    Keyed(Role),
    /// By its id in the catalogue.
    Other(&'a str),
}

/// Any object but scenery.
pub struct Thing<'a> {
    /// An index into the map's objects.
    pub index: usize,
    pub object: &'a Object,
    pub entry: Entry<'a>,
    pub category: Category,
    /// Its entrances; for a monster or a pickup, the tile that it stands on.
    pub doors: Vec<Spot>,
    /// Its worth in gold, with the amount or the reward that the map names.
    pub value: u64,
    /// A monster's stacks or a garrison's, as written.
    pub army: Vec<(&'a Creature, u64)>,
    pub power: Power,
    /// Whether the game decides part of the army, so that `army` is only a likely one.
    pub is_estimated: bool,
    /// For a portal, the board's list of its exits.
    pub exits: Option<usize>,
}

impl<'a> Thing<'a> {
    /// `None` for scenery.
    pub(super) fn new(
        index: usize,
        object: &'a Object,
        entry: Entry<'a>,
        catalogue: &'a Catalogue,
        guess: Guess,
    ) -> Option<Self> {
        // The game buries the Tear of Asha and removes its marker.
        if matches!(entry, Entry::Artifact(it) if it.class == ArtifactClass::Grail) {
            return None;
        }
        let category = entry.category()?;
        let mut thing = Self {
            index,
            object,
            entry,
            category,
            doors: Vec::new(),
            value: worth(entry, &object.body, catalogue),
            army: Vec::new(),
            power: Power::ZERO,
            is_estimated: false,
            exits: None,
        };
        thing.muster(catalogue, guess);
        Some(thing)
    }

    /// Its row in the table of objects, unless it is a named creature or artifact.
    pub fn row(&self) -> Option<&'a ObjectKind> {
        if let Entry::Object(row) = self.entry { Some(row) } else { None }
    }

    pub fn role(&self) -> Option<Role> {
        self.row()?.role
    }

    pub fn is(&self, role: Role) -> bool {
        self.role() == Some(role)
    }

    /// Of a keymaster's tent or a border guard.
    pub fn colour(&self) -> Option<KeyColour> {
        self.row()?.colour
    }

    /// Where its boats appear, if it is a shipyard, or a town with a harbour that may have one.
    pub fn launch(&self) -> Option<Tile> {
        let is_forbidden = |it: &TownBuilding| it.kind == TOWN_SHIPYARD && it.level.max(it.max_level) == 0;
        let offset = if let Body::Town(town) = &self.object.body {
            town.launch.filter(|_| !town.buildings.iter().any(is_forbidden))
        } else if let Body::Shipyard { launch } = self.object.body {
            Some(launch)
        } else {
            None
        };
        Some(self.object.tile + offset?)
    }

    /// Whether it is a player's hero, who walks off and so is in nobody's way.
    pub fn roams(&self) -> bool {
        self.is(Role::PlacedHero) && self.owner().is_some()
    }

    /// What it yields each day, if it is a mine of one resource.
    pub fn yields(&self) -> Option<Resource> {
        self.row()?.yields()
    }

    /// `None` if it has none, or the game decides it.
    pub fn faction(&self) -> Option<Faction> {
        self.row()?.faction
    }

    /// The role of the portals that it lets a hero out of.
    pub fn leads_to(&self) -> Option<Role> {
        match self.role()? {
            Role::TwoWayMonolith => Some(Role::TwoWayMonolith),
            Role::MonolithEntrance => Some(Role::MonolithExit),
            Role::GateDown => Some(Role::GateUp),
            Role::GateUp => Some(Role::GateDown),
            Role::Whirlpool => Some(Role::Whirlpool),
            Role::MonolithExit
            | Role::Lighthouse
            | Role::Obelisk
            | Role::Shipyard
            | Role::Boat
            | Role::Keymaster
            | Role::BorderGuard
            | Role::PlacedHero
            | Role::RandomTown
            | Role::AbandonedMine
            | Role::Campfire
            | Role::Prison
            | Role::Cartographer
            | Role::HillFort => None,
        }
    }

    pub fn kind(&self) -> StockKind<'a> {
        match self.entry {
            Entry::Object(row) if row.category == Category::Town => StockKind::Town,
            Entry::Object(&ObjectKind { role: Some(role), colour: Some(_), .. }) => StockKind::Keyed(role),
            Entry::Object(row) => row.class.map_or(StockKind::Other(&row.id), StockKind::Artifact),
            Entry::Artifact(row) => StockKind::Artifact(row.class),
            Entry::Creature(row) => StockKind::Other(&row.id),
            Entry::Scenery(row) => StockKind::Other(&row.id),
        }
    }

    pub fn is_relic(&self) -> bool {
        self.kind() == StockKind::Artifact(ArtifactClass::Relic)
    }

    pub fn monster(&self) -> Option<&'a Monster> {
        if let Body::Monster(monster) = &self.object.body { Some(monster) } else { None }
    }

    /// Whether it bars the way until it is beaten.
    pub fn guards(&self) -> bool {
        let stands_fast =
            || self.category == Category::Garrison || (self.is(Role::PlacedHero) && !self.roams());
        self.category == Category::Monster || (self.power > Power::ZERO && stands_fast())
    }

    /// Whether a hero can walk on from its door, once it is taken or beaten.
    pub fn can_be_passed(&self) -> bool {
        self.category.is_pickup()
            || matches!(self.category, Category::Monster | Category::Portal | Category::Garrison)
            || matches!(self.role(), Some(Role::Boat | Role::BorderGuard | Role::PlacedHero))
    }

    pub fn grows(&self) -> bool {
        self.monster().is_some_and(|monster| !monster.frozen)
    }

    pub fn count(&self) -> u64 {
        self.army.iter().map(|&(_, count)| count).sum()
    }

    /// The creature of the stack with the most Power, which decides what kind of fight it is.
    pub fn leader(&self) -> Option<&'a Creature> {
        let strongest = self.army.iter().rev().max_by_key(|&&(creature, count)| creature.power * count);
        strongest.map(|&(creature, _)| creature)
    }

    /// What is built in it, if it is a town.
    pub fn buildings(&self) -> &'a [TownBuilding] {
        if let Body::Town(town) = &self.object.body { &town.buildings } else { &[] }
    }

    pub fn amount(&self) -> Option<u32> {
        if let Body::Treasure { amount } = self.object.body { amount } else { None }
    }

    pub fn owner(&self) -> Option<usize> {
        match &self.object.body {
            Body::Town(town) => town.owner,
            Body::Mine { owner, .. }
            | Body::Dwelling { owner, .. }
            | Body::Garrison { owner, .. }
            | Body::Hero { owner, .. } => *owner,
            Body::Static
            | Body::Treasure { .. }
            | Body::Artifact { .. }
            | Body::Shrine { .. }
            | Body::AbandonedMine
            | Body::Building { .. }
            | Body::Monster(_)
            | Body::Prison { .. }
            | Body::Shipyard { .. }
            | Body::Tent
            | Body::Other => None,
        }
    }

    /// Whose faction a random town or dwelling takes.
    pub fn follows(&self) -> Follows {
        self.object.body.follows()
    }

    /// Where a hero meets it: its first entrance.
    pub fn tile(&self) -> Tile {
        self.object.tiles(self.entry.active()).next().unwrap_or(self.object.tile)
    }
}
