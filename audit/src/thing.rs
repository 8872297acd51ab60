//! An object that a hero can visit, take or fight.

use std::fmt;

use super::Guard;
use super::planes::Spot;
use crate::bare::Power;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, Creature, Entry, Fight};
use h5rmg_mechanics::map::{Body, Monster, Object, Stack};
use h5rmg_mechanics::{Catalogue, Tile};

/// An index into the board's things.
pub(crate) type ThingId = usize;

/// The tier that stands in for a random monster of any tier.
const MIDDLE_TIER: u8 = 4;
/// The game rolls a count of about this many weeks' growth times the root of the tier.
const ROLLED_WEEKS: f64 = 2.5;

pub(crate) struct Thing<'a> {
    /// An index into the map's objects.
    pub index: usize,
    pub object: &'a Object,
    pub entry: Entry<'a>,
    pub category: Category,
    pub doors: Vec<Spot>,
    /// Its worth in gold.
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
    pub fn new(index: usize, object: &'a Object, entry: Entry<'a>, catalogue: &'a Catalogue) -> Option<Self> {
        let category = entry.category()?;
        let value = match entry {
            Entry::Object(kind) => kind.value,
            Entry::Artifact(artifact) => catalogue.class_value(artifact.class),
            Entry::Scenery(_) | Entry::Creature(_) => 0,
        };
        let mut thing = Self {
            index,
            object,
            entry,
            category,
            doors: Vec::new(),
            value: value.into(),
            army: Vec::new(),
            power: 0,
            is_estimated: false,
            exits: None,
        };
        thing.muster(catalogue);
        Some(thing)
    }

    fn muster(&mut self, catalogue: &'a Catalogue) {
        if self.category == Category::Monster {
            let written = self.monster().and_then(|monster| monster.count);
            let up_to = self.monster().map_or(0, |monster| monster.count_up_to);
            let leader = match self.entry {
                Entry::Object(kind) => typical_creature(kind.tier.unwrap_or(MIDDLE_TIER), catalogue),
                Entry::Creature(creature) => Some(creature),
                Entry::Scenery(_) | Entry::Artifact(_) => None,
            };
            self.army.extend(leader.map(|creature| {
                (creature, written.map_or_else(|| likely_count(creature), |count| count.max(1).into()))
            }));
            self.is_estimated =
                matches!(self.entry, Entry::Object(_)) || written.is_none_or(|count| up_to > count);
        }
        for stack in stacks(&self.object.body) {
            match catalogue.creature(&stack.creature) {
                Some(creature) => self.army.push((creature, stack.count.into())),
                None => self.is_estimated |= stack.count > 0,
            }
        }
        let powers = self.army.iter().map(|&(creature, count)| creature.power.0.saturating_mul(count));
        self.power = powers.fold(0, Power::saturating_add);
    }

    /// Its row in the table of objects, unless it is a named creature or artifact.
    pub fn id(&self) -> &'a str {
        if let Entry::Object(kind) = self.entry { &kind.id } else { "" }
    }

    /// What it counts as when stock is compared: towns are all alike, and artifacts go by class.
    pub fn kind(&self) -> &'a str {
        match self.entry {
            _ if self.category == Category::Town => "town",
            Entry::Artifact(artifact) => match artifact.class {
                ArtifactClass::Minor => "artifact_minor",
                ArtifactClass::Major => "artifact_major",
                ArtifactClass::Relic => "artifact_relic",
                ArtifactClass::Grail => "artifact_grail",
            },
            Entry::Creature(creature) => &creature.id,
            Entry::Object(_) | Entry::Scenery(_) => self.id(),
        }
    }

    pub fn is_relic(&self) -> bool {
        self.category == Category::Artifact && self.kind() == "artifact_relic"
    }

    pub fn monster(&self) -> Option<&'a Monster> {
        if let Body::Monster(monster) = &self.object.body { Some(monster) } else { None }
    }

    /// Whether it bars the way until it is beaten.
    pub fn guards(&self) -> bool {
        self.category == Category::Monster || (self.category == Category::Garrison && self.power > 0)
    }

    /// Whether a hero can walk on from its door, once it is taken or beaten.
    pub fn can_be_passed(&self) -> bool {
        self.category.is_pickup()
            || matches!(self.category, Category::Monster | Category::Portal | Category::Garrison)
    }

    pub fn grows(&self) -> bool {
        self.monster().is_some_and(|monster| !monster.frozen)
    }

    pub fn count(&self) -> u64 {
        self.army.iter().map(|&(_, count)| count).sum()
    }

    /// That of the stack with the most Power.
    pub fn fight(&self) -> Option<Fight> {
        let strongest = self.army.iter().rev().max_by_key(|&&(creature, count)| creature.power * count);
        strongest.map(|(creature, _)| creature.fight())
    }

    pub fn amount(&self) -> Option<u32> {
        if let Body::Treasure { amount } = self.object.body { amount } else { None }
    }

    pub fn owner(&self) -> Option<usize> {
        match &self.object.body {
            Body::Town(town) => town.owner,
            Body::Mine { owner, .. } | Body::Dwelling { owner, .. } | Body::Garrison { owner, .. } => *owner,
            _ => None,
        }
    }

    /// Where a hero meets it: its first entrance.
    pub fn tile(&self) -> Tile {
        self.object.tiles(self.entry.active()).next().unwrap_or(self.object.tile)
    }

    pub fn army_text(&self) -> String {
        let stacks = self.army.iter().map(|(creature, count)| format!("{count} {}", creature.name));
        stacks.collect::<Vec<_>>().join(", ")
    }

    pub fn as_guard(&self) -> Guard {
        Guard { tile: self.tile(), army: self.army_text(), count: self.count(), power: self.power }
    }
}

impl fmt::Display for Thing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.entry {
            Entry::Creature(_) => write!(f, "the guard of {}", self.army_text()),
            Entry::Artifact(artifact) => write!(f, "the {} ({})", artifact.name, artifact.class),
            entry => write!(f, "the {}", entry.name()),
        }?;
        write!(f, " at {}", self.tile())
    }
}

/// The stacks that an object lists, a monster's first one aside.
pub(crate) fn stacks(body: &Body) -> &[Stack] {
    match body {
        Body::Monster(monster) => &monster.others,
        Body::Town(town) => &town.garrison,
        Body::Artifact { army, .. } | Body::Mine { army, .. } | Body::Garrison { army, .. } => army,
        _ => &[],
    }
}

/// The creature nearest to its tier's mean Power.
fn typical_creature(tier: u8, catalogue: &Catalogue) -> Option<&Creature> {
    let peers = catalogue.creatures().iter().filter(move |creature| creature.tier == tier);
    let total: Power = peers.clone().map(|creature| creature.power.0).sum();
    let mean = total.checked_div(peers.clone().count() as Power)?;
    peers.min_by_key(|creature| creature.power.0.abs_diff(mean))
}

fn likely_count(creature: &Creature) -> u64 {
    let weeks = libm::sqrt(creature.tier.into()) * ROLLED_WEEKS;
    ((weeks * f64::from(creature.weekly_growth)) as u64).max(1)
}
