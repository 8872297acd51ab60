//! Where a fault lies, whom it concerns, and why it is one.

use crate::causes::{Cause, ObjectNear, ZoneAt};
use h5rmg_mechanics::Tile;
use h5rmg_mechanics::world::{Party, ThingId, World};

/// What a check has to say of one fault.
pub(crate) struct Evidence {
    pub tile: Option<Tile>,
    pub seat: Option<usize>,
    pub cause: Cause,
}

impl Evidence {
    pub fn new(cause: impl Into<Cause>) -> Self {
        Self { tile: None, seat: None, cause: cause.into() }
    }

    /// For a cause that names the thing and the player nearest to it.
    pub fn on<C: Into<Cause>>(world: &World, thing: ThingId, cause: impl FnOnce(ObjectNear) -> C) -> Self {
        Self::near(world, thing, cause(ObjectNear::of(world, thing)))
    }

    /// Put at the thing's tile, and to the player nearest to it.
    pub fn near(world: &World, thing: ThingId, cause: impl Into<Cause>) -> Self {
        let seat = world.nearest_player(thing).map(Party::seat);
        Self { seat, ..Self::new(cause).at(world.thing(thing).tile()) }
    }

    pub fn at(self, tile: Tile) -> Self {
        Self { tile: Some(tile), ..self }
    }

    pub fn of(self, party: &Party) -> Self {
        Self { seat: Some(party.seat()), ..self }
    }

    /// Put to a seat, and at its start if it has one.
    pub fn in_slot(self, world: &World, seat: usize) -> Self {
        let start = world.players.iter().find(|player| player.seat() == seat).map(|it| world.start(it));
        Self { seat: Some(seat), tile: start, ..self }
    }

    /// Put at a zone's middle, and to the player nearest to it.
    pub fn in_zone(self, zone: &ZoneAt) -> Self {
        let seat = zone.player.as_ref().and_then(|player| player.0.first().copied());
        Self { seat, ..self.at(zone.tile) }
    }
}
