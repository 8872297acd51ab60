//! Whether each seat has the handicap that the manifest declares, no more and no less.

use crate::FaultKind;
use crate::causes::{FalseClaim, Rule, Seats};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::map::TownBuilding;
use h5rmg_mechanics::settings::Handicap;
use h5rmg_mechanics::world::{Party, ThingId, World, make_set};

/// What was declared and given, and so is left out when the seats are compared.
#[derive(Default)]
pub(crate) struct Gifts<'a> {
    mines: Vec<ThingId>,
    towns: Vec<ThingId>,
    /// The buildings of a starting town without a handicap.
    plain: &'a [TownBuilding],
}

impl<'a> Gifts<'a> {
    /// A thing's owner, were there no handicap.
    pub fn owner(&self, world: &World, id: ThingId) -> Option<usize> {
        world.thing(id).owner().filter(|_| !self.mines.contains(&id))
    }

    /// A town's buildings, were there no handicap.
    pub fn buildings(&self, world: &World<'a>, id: ThingId) -> Vec<&'a TownBuilding> {
        as_set(if self.towns.contains(&id) { self.plain } else { world.thing(id).buildings() })
    }
}

pub(crate) fn check<'a>(world: &World<'a>, log: &mut FaultLog) -> Gifts<'a> {
    let unaided = world.players.iter().find(|player| world.handicap_of(player) == Handicap::None);
    let plain = unaided.map(|player| world.thing(player.homes[0]).buildings()).unwrap_or_default();
    let mut gifts = Gifts { plain, ..Gifts::default() };
    for player in world.players.iter().filter(|_| world.map.manifest.is_some()) {
        let (handicap, town) = (world.handicap_of(player), world.thing(player.homes[0]));
        let due = world.handicap_mines(player);
        let is_owned = |id: ThingId| world.thing(id).owner() == Some(player.seat());
        let mut mines = world.board.select(|thing| thing.yields().is_some());
        let mut misplaced = mines.find(|&(id, _)| is_owned(id) != due.contains(&id)).map(|(id, _)| id);
        if handicap != Handicap::None {
            let built_up = world.catalogue.with_handicap(plain, handicap, town.faction());
            if as_set(&built_up) == as_set(town.buildings()) {
                gifts.towns.push(player.homes[0]);
            } else {
                misplaced = Some(player.homes[0]);
            }
        }
        gifts.mines.extend(due.into_iter().filter(|&id| is_owned(id)));
        if let Some(tile) = misplaced.map(|id| world.thing(id).tile()) {
            let cause = FalseClaim::Handicap { player: Seats::of(player), handicap, tile };
            log.fault(FaultKind::Manifest, || Evidence::new(cause).at(tile).of(player));
        }
    }
    gifts
}

/// `None` if no seat has a handicap.
pub(super) fn rule(world: &World) -> Option<Rule> {
    let aided = || world.players.iter().filter(|player| world.handicap_of(player) != Handicap::None);
    let handicap = world.handicap_of(aided().next()?);
    Some(Rule::Handicap { handicap, seats: Seats(aided().map(Party::seat).collect()) })
}

fn as_set(buildings: &[TownBuilding]) -> Vec<&TownBuilding> {
    let mut set = Vec::from_iter(buildings.iter().filter(|it| !it.is_default()));
    make_set(&mut set);
    set
}
