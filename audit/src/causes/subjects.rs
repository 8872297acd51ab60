//! Who and what a cause is about.

use h5rmg_mechanics::Tile;
use h5rmg_mechanics::catalogue::{ArtifactClass, Entry};
use h5rmg_mechanics::world::{Party, Thing, ThingId, World};

/// A player, or a team. Seats count from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Seats(pub Vec<usize>);

/// Names are the catalogue's.
#[derive(Clone, Debug, PartialEq)]
pub enum ObjectName {
    /// Each stack's count and creature.
    Guard(Vec<(u64, String)>),
    Artifact(String, ArtifactClass),
    Other(String),
}

/// An object, and where a hero meets it.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectAt {
    pub name: ObjectName,
    pub tile: Tile,
}

/// An object, and the player nearest to it.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectNear {
    pub object: ObjectAt,
    pub player: Option<Seats>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ZoneAt {
    pub tile: Tile,
    /// The nearest player; `None` if several are as near.
    pub player: Option<Seats>,
}

impl Seats {
    pub(crate) fn of(party: &Party) -> Self {
        Self(party.seats.clone())
    }
}

impl ObjectAt {
    pub(crate) fn of(thing: &Thing) -> Self {
        let name = match thing.entry {
            Entry::Creature(_) => ObjectName::Guard(
                thing.army.iter().map(|&(creature, count)| (count, creature.name.clone())).collect(),
            ),
            Entry::Artifact(artifact) => ObjectName::Artifact(artifact.name.clone(), artifact.class),
            Entry::Object(_) | Entry::Scenery(_) => ObjectName::Other(thing.entry.name().to_owned()),
        };
        Self { name, tile: thing.tile() }
    }
}

impl ObjectNear {
    pub(crate) fn of(world: &World, id: ThingId) -> Self {
        Self { object: ObjectAt::of(world.thing(id)), player: world.nearest_player(id).map(Seats::of) }
    }
}
