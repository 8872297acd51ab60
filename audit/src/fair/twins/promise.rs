//! A promise about twins, and the blame where it is not kept: which thing is the odd one, and whose it is.

use super::matching::{Holding, Mismatch, Tolerance};
use crate::FaultKind;
use crate::FaultKind::{TwinFactions, TwinGuards};
use crate::causes::{Allegiance, Like, ObjectAt, Partner, Place, Respect, Seats, Temper, Unit, Unlike};
use crate::limits::{TWIN_GUARD_GAP, TWIN_THREAT_GAP};
use crate::log::{Evidence, FaultLog};
use h5rmg_mechanics::settings::Fairness::{self, Advanced, Basic};
use h5rmg_mechanics::world::{Cost, Party, StockKind, ThingId, World};

/// Among more like things than this, the odd one is not looked for.
const MOST_COMPARED: usize = 200;

pub(crate) const SAME_FIGHT: Promise =
    Promise::new(TwinGuards, Basic, Respect::Fight).within(Unit::Power, Tolerance::of(TWIN_GUARD_GAP));
pub(crate) const SAME_THREAT: Promise = SAME_FIGHT.within(Unit::Threat, Tolerance::of(TWIN_THREAT_GAP));
pub(crate) const SAME_ARMY: Promise = Promise::new(TwinGuards, Advanced, Respect::Army);

#[derive(Clone, Copy)]
pub(crate) struct Promise {
    pub kind: FaultKind,
    pub level: Fairness,
    pub respect: Respect,
    /// What the figures are, and how far they may differ.
    pub unit: Unit,
    pub tolerance: Tolerance,
}

impl Promise {
    /// For things that are only counted, and have no figure.
    pub const fn new(kind: FaultKind, level: Fairness, respect: Respect) -> Self {
        Self { kind, level, respect, unit: Unit::Power, tolerance: Tolerance::of(0.0) }
    }

    pub const fn within(self, unit: Unit, tolerance: Tolerance) -> Self {
        Self { unit, tolerance, ..self }
    }

    /// Reports the mismatches among groups. `place` says where a group is.
    pub fn report(
        self,
        world: &World,
        mismatches: Vec<Mismatch>,
        log: &mut FaultLog,
        place: impl Fn(usize) -> Place,
    ) {
        for mismatch in mismatches {
            log.unfair_on_ground(self.kind, self.level, || match mismatch {
                Mismatch::Uneven(holding) => self.uneven(world, &holding, place(holding.group)),
                Mismatch::Count([odd, other]) => {
                    let (has, wanted) = (odd.things.len(), other.things.len());
                    let (more, fewer) = if has > wanted { (&odd, &other) } else { (&other, &odd) };
                    let thing = stray(world, &more.things, &fewer.things);
                    let (like, twin) = (self.like(world, thing), place(other.group));
                    let cause = Unlike::Miscount { place: place(odd.group), has, like, twin, wanted };
                    match place(odd.group) {
                        Place::Zone(_) | Place::View(_) if has > wanted => {
                            Evidence::near(world, thing, cause)
                        }
                        Place::Zone(zone) => Evidence::new(cause).in_zone(&zone),
                        Place::View(_) => {
                            // A view's group is its side's place in the list.
                            let side = &world.sides[odd.group];
                            Evidence::new(cause).at(world.start(side)).of(side)
                        }
                    }
                }
                Mismatch::Apart(pair) => {
                    let [odd, other] = pair.map(|item| Partner {
                        figure: item.figure,
                        object: ObjectAt::of(world.thing(item.thing)),
                        place: place(item.group),
                    });
                    let cause = Unlike::Apart { unit: self.unit, odd, other, limit: self.tolerance.gap };
                    Evidence::near(world, pair[0].thing, cause)
                }
            });
        }
    }

    /// Shares a zone's things out by who has the shortest way to each.
    fn uneven(self, world: &World, holding: &Holding, place: Place) -> Evidence {
        let fights = |player: &Party| world.graph.cost_of(holding.things[0], &player.fights);
        let fewest = world.players.iter().map(fights).min();
        let shares = world.players.iter().filter(|player| Some(fights(player)) == fewest).map(|player| {
            let is_nearest = |&id: &ThingId| world.nearest_player(id).map(Party::seat) == Some(player.seat());
            (player, holding.things.iter().copied().filter(is_nearest).collect::<Vec<_>>())
        });
        let mut shares: Vec<_> = shares.collect();
        shares.sort_by_key(|(_, things)| things.len());
        let (count, mut thing, mut extremes) = (holding.things.len(), holding.things[0], None);
        if let [(poor, fewer), .., (rich, more)] = &shares[..]
            && more.len() > fewer.len()
        {
            thing = stray(world, more, fewer);
            extremes = Some([(Seats::of(rich), more.len()), (Seats::of(poor), fewer.len())]);
        }
        let like = self.like(world, thing);
        Evidence::near(world, thing, Unlike::Uneven { place, count, like, shares: extremes })
    }

    fn like(self, world: &World, id: ThingId) -> Like {
        let thing = world.thing(id);
        let allegiance = (self.kind == TwinFactions).then(|| Allegiance::of(world, id));
        Like { respect: self.respect, example: ObjectAt::of(thing), temper: Temper::of(thing), allegiance }
    }
}

/// The one of `more` that is least like any of `fewer`: by its kind, and then by its walk from a start.
fn stray(world: &World, more: &[ThingId], fewer: &[ThingId]) -> ThingId {
    let sketch = |things: &[ThingId]| -> Vec<(StockKind, u64, ThingId)> {
        let walk =
            |id: ThingId| world.players.iter().map(|player| player.walks[id].figure()).min().unwrap_or(0);
        things.iter().take(MOST_COMPARED).map(|&id| (world.thing(id).kind(), walk(id), id)).collect()
    };
    let (more, fewer) = (sketch(more), sketch(fewer));
    let oddness = |&&(kind, walk, _): &&(StockKind, u64, ThingId)| {
        let peers = fewer.iter().filter(|other| other.0 == kind);
        let is_surplus = more.iter().filter(|other| other.0 == kind).count() > peers.clone().count();
        (is_surplus, peers.map(|other| other.1.abs_diff(walk)).min().unwrap_or(u64::MAX))
    };
    more.iter().max_by_key(oddness).map_or(0, |&(_, _, id)| id)
}
