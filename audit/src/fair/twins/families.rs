//! Compares what twin zones hold, as each fairness level promises.

use std::collections::BTreeMap;

use super::matching::{Group, Tolerance, mismatches};
use super::promise::{Promise, SAME_ARMY, SAME_FIGHT, SAME_THREAT};
use crate::FaultKind::{TwinFactions, TwinGround, TwinObjects};
use crate::causes::{Allegiance, ObjectNear, Place, Respect, Temper, Unit, Unlike, ZoneAt};
use crate::fair::likeness::Likeness;
use crate::fair::spread::spread;
use crate::limits::{ARTIFACT_PRICE_GAP, TWIN_WORTH_GAP};
use crate::log::{Evidence, FaultLog};
use crate::numbered::sorted;
use crate::zones::{Orbits, ZoneIndex, Zoning};
use h5rmg_mechanics::Power;
use h5rmg_mechanics::catalogue::{Category, Entry, Resource};
use h5rmg_mechanics::settings::Fairness::{Advanced, Basic, Expert};
use h5rmg_mechanics::world::{Thing, ThingId, World};

/// Twin zones have other ground if a kind covers this much more of one than of another.
const OTHER_GROUND_SHARE: f64 = 0.6;

const SAME_LANDMARKS: Promise = Promise::new(TwinObjects, Basic, Respect::Category);
const SAME_ALLEGIANCE: Promise = Promise::new(TwinFactions, Basic, Respect::Allegiance);
const SAME_BUILDINGS: Promise = Promise::new(TwinObjects, Basic, Respect::Buildings);
const SAME_MINES: Promise = Promise::new(TwinObjects, Advanced, Respect::Yield);
const SAME_OBJECTS: Promise = Promise::new(TwinObjects, Expert, Respect::Contents)
    .within(Unit::Gold, Tolerance::of(ARTIFACT_PRICE_GAP));

/// Zones that are twins, or one zone whose cells are.
struct Family<'a> {
    world: &'a World<'a>,
    zones: &'a Zoning,
    likeness: &'a Likeness,
    members: Vec<(ZoneIndex, usize)>,
}

pub(crate) fn check(
    world: &World,
    zones: &Zoning,
    likeness: &Likeness,
    orbits: Option<&Orbits>,
    log: &mut FaultLog,
) {
    let homes: Vec<ZoneIndex> =
        world.players.iter().filter_map(|it| zones.of_town(world, it.homes[0])).collect();
    // Starts are twins whatever the graph says, so teammates' are compared too.
    let mut families: BTreeMap<Option<u32>, Vec<(ZoneIndex, usize)>> = BTreeMap::new();
    for zone in 0..zones.lands.len() {
        let starts = homes.iter().filter(|&&home| home == zone).count();
        match orbits.filter(|_| world.are_teams_even) {
            _ if starts > 0 => families.entry(None).or_default().push((zone, starts)),
            Some(orbits) => {
                families.entry(Some(orbits.numbers[zone])).or_default().push((zone, orbits.cells[zone]))
            }
            None => {}
        }
    }
    // The guards of the starts' sawmills and ore pits.
    let mut is_key = vec![false; world.board.things.len()];
    for player in &world.players {
        for mine in Resource::OPENING.into_iter().filter_map(|it| world.nearest_mine(player, it)) {
            is_key[zones.keepers[mine].unwrap_or(mine)] = true;
        }
    }
    let grounds = ground_shares(world, zones);
    for (orbit, members) in families {
        let family = Family { world, zones, likeness, members };
        family.basic(log);
        family.categories(log);
        family.worth(log);
        family.ground(&grounds, log);
        family.advanced(|id| orbit.is_none() && is_key[id], log);
        family.expert(log);
    }
}

impl Family<'_> {
    /// Returns whether the promise is kept.
    fn keep<K: Ord>(
        &self,
        promise: Promise,
        log: &mut FaultLog,
        describe: impl Fn(ThingId, &Thing) -> Option<(K, u64)>,
    ) -> bool {
        let group = |&(zone, cells): &(ZoneIndex, usize)| Group { things: &self.zones.contents[zone], cells };
        let groups: Vec<Group> = self.members.iter().map(group).collect();
        let unmatched = mismatches(&groups, promise.tolerance, |_, id| describe(id, self.world.thing(id)));
        let is_kept = unmatched.is_empty();
        promise.report(self.world, unmatched, log, |group| Place::Zone(self.locate(self.members[group].0)));
        is_kept
    }

    fn locate(&self, zone: ZoneIndex) -> ZoneAt {
        self.zones.locate(self.world, zone)
    }

    fn basic(&self, log: &mut FaultLog) {
        self.keep(SAME_LANDMARKS, log, |_, thing| {
            let is_landmark = matches!(thing.category, Category::Town | Category::Mine) || thing.is_relic();
            is_landmark.then_some((thing.category, 0))
        });
        let fight = |id: ThingId, thing: &Thing| {
            let key = thing.guards().then(|| (self.likeness.fight[id], Temper::of(thing)));
            (thing.guards() || thing.category == Category::Town).then_some(key)
        };
        if self.keep(SAME_FIGHT, log, |id, thing| Some((fight(id, thing)?, thing.power.0))) {
            self.keep(SAME_THREAT, log, |id, thing| Some((fight(id, thing)?, self.likeness.threat[id])));
        }
        self.keep(SAME_BUILDINGS, log, |_, thing| {
            let is_neutral_town = thing.category == Category::Town && thing.owner().is_none();
            is_neutral_town
                .then(|| (sorted(thing.buildings().iter().filter(|it| !it.is_default()).cloned()), 0))
        });
        self.keep(SAME_ALLEGIANCE, log, |id, thing| {
            let has_faction = matches!(thing.category, Category::Town | Category::Dwelling);
            has_faction.then(|| ((thing.category, Allegiance::of(self.world, id)), 0))
        });
    }

    fn advanced(&self, is_key: impl Fn(ThingId) -> bool, log: &mut FaultLog) {
        // A zone that players share may hold one mine of each kind, which is there for them all.
        let is_shared = self.members.iter().any(|&(_, cells)| cells > 1);
        self.keep(SAME_MINES, log, |_, thing| Some((thing.yields().filter(|_| !is_shared)?, 0)));
        self.keep(SAME_ARMY, log, |id, thing| {
            let matters = thing.power > Power::ZERO && (thing.category == Category::Town || is_key(id));
            matters.then_some((self.likeness.stock[id], 0))
        });
    }

    fn expert(&self, log: &mut FaultLog) {
        self.keep(SAME_OBJECTS, log, |id, thing| {
            let price = if let Entry::Artifact(artifact) = thing.entry { artifact.cost } else { 0 };
            Some(((self.likeness.exact[id], self.keeper(id)), price.into()))
        });
    }

    fn keeper(&self, id: ThingId) -> Option<u32> {
        self.zones.keepers[id].map(|guard| self.likeness.exact[guard])
    }

    /// Where one finds objects of a category, the others find at least one.
    fn categories(&self, log: &mut FaultLog) {
        let mut examples = BTreeMap::new();
        for &id in self.members.iter().flat_map(|&(zone, _)| &self.zones.contents[zone]) {
            examples.entry(self.world.thing(id).category).or_insert(id);
        }
        for (&(zone, _), (category, &example)) in
            self.members.iter().flat_map(|it| examples.iter().map(move |e| (it, e)))
        {
            if !self.zones.contents[zone].iter().any(|&id| self.world.thing(id).category == *category) {
                log.unfair_on_ground(TwinObjects, Basic, || {
                    let twin = ObjectNear::of(self.world, example);
                    let cause = Unlike::NoCategory { zone: self.locate(zone), category: *category, twin };
                    Evidence::new(cause).in_zone(&self.locate(zone))
                });
            }
        }
    }

    fn worth(&self, log: &mut FaultLog) {
        let worth =
            |&(zone, cells): &(ZoneIndex, usize)| (self.zones.value(self.world, zone) / cells as u64, zone);
        let worths = self.members.iter().map(worth);
        let (Some((least, poor)), Some((most, rich))) = (worths.clone().min(), worths.clone().max()) else {
            return;
        };
        if spread(worths.map(|(worth, _)| worth), 1) > TWIN_WORTH_GAP {
            log.unfair_on_ground(TwinObjects, Basic, || {
                let cause = Unlike::Worth { poor: self.locate(poor), least, rich: self.locate(rich), most };
                Evidence::new(cause).in_zone(&self.locate(poor))
            });
        }
    }

    fn ground(&self, shares: &[Vec<f64>], log: &mut FaultLog) {
        let grounds = self.world.board.footing.ground_types.iter().enumerate();
        for (ground, name) in grounds.filter(|&(it, _)| !self.world.native_grounds.contains(&(it as u8))) {
            let members = || self.members.iter().map(|&(zone, _)| zone);
            let by_share = |a: &ZoneIndex, b: &ZoneIndex| shares[*a][ground].total_cmp(&shares[*b][ground]);
            let (Some(bare), Some(covered)) = (members().min_by(by_share), members().max_by(by_share)) else {
                return;
            };
            if shares[covered][ground] - shares[bare][ground] > OTHER_GROUND_SHARE {
                log.unfair_on_ground(TwinGround, Basic, || {
                    let ground = name.map(str::to_owned);
                    let cause =
                        Unlike::Ground { covered: self.locate(covered), ground, bare: self.locate(bare) };
                    Evidence::new(cause).in_zone(&self.locate(covered))
                });
            }
        }
    }
}

/// For each zone, the share of it that each kind of ground covers.
fn ground_shares(world: &World, zones: &Zoning) -> Vec<Vec<f64>> {
    let footing = &world.board.footing;
    let mut tiles = vec![vec![0_u32; footing.ground_types.len()]; zones.lands.len()];
    zones.each_tile(world, |zone, spot, _| tiles[zone][usize::from(footing.ground[spot])] += 1);
    let shares = |counts: Vec<u32>| {
        let all = f64::from(counts.iter().sum::<u32>().max(1));
        counts.into_iter().map(|count| f64::from(count) / all).collect()
    };
    tiles.into_iter().map(shares).collect()
}
