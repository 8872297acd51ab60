//! Compares what twin zones hold, as each fairness level promises.

use std::collections::BTreeMap;

use super::FaultKind::{TwinFactions, TwinGround, TwinObjects};
use super::findings::Findings;
use super::likeness::{Allegiance, Likeness, Temper};
use super::limits::{ARTIFACT_PRICE_GAP, STAPLE_MINES, TWIN_WORTH_GAP};
use super::matching::{Group, Tolerance, mismatches};
use super::measures::spread;
use super::orbits::Orbits;
use super::promise::{Promise, SAME_ARMY, SAME_FIGHT};
use super::scene::Scene;
use super::thing::{Thing, ThingId};
use super::zones::{ZoneId, Zones};
use h5rmg_mechanics::catalogue::{Category, Entry};
use h5rmg_mechanics::settings::Fairness::{Basic, Expert};

/// Twin zones have other ground if a kind covers this much more of one than of another.
const OTHER_GROUND_SHARE: f64 = 0.6;

const SAME_LANDMARKS: Promise = Promise::new(TwinObjects, Basic, "category");
const SAME_ALLEGIANCE: Promise = Promise::new(TwinFactions, Basic, "source of faction");
const SAME_OBJECTS: Promise = Promise::new(TwinObjects, Expert, "kind, contents and guard")
    .within("price in gold", Tolerance::of(ARTIFACT_PRICE_GAP));

/// Zones that are twins, or one zone whose cells are.
struct Family<'a> {
    scene: &'a Scene<'a>,
    zones: &'a Zones,
    likeness: &'a Likeness,
    members: Vec<(ZoneId, usize)>,
}

pub(crate) fn check(
    scene: &Scene,
    zones: &Zones,
    likeness: &Likeness,
    orbits: Option<&Orbits>,
    found: &mut Findings,
) {
    let homes: Vec<ZoneId> =
        scene.players.iter().filter_map(|it| zones.of_town(scene, it.homes[0])).collect();
    // Starts are twins whatever the graph says, so teammates' are compared too.
    let mut families: BTreeMap<Option<u32>, Vec<(ZoneId, usize)>> = BTreeMap::new();
    for zone in 0..zones.lands.len() {
        let starts = homes.iter().filter(|&&home| home == zone).count();
        match orbits.filter(|_| scene.are_teams_even) {
            _ if starts > 0 => families.entry(None).or_default().push((zone, starts)),
            Some(orbits) => {
                families.entry(Some(orbits.numbers[zone])).or_default().push((zone, orbits.cells[zone]))
            }
            None => {}
        }
    }
    // The guards of the starts' sawmills and ore pits.
    let mut is_key = vec![false; scene.board.things.len()];
    for player in &scene.players {
        for mine in STAPLE_MINES.into_iter().filter_map(|staple| scene.nearest(player, staple)) {
            is_key[zones.keepers[mine].unwrap_or(mine)] = true;
        }
    }
    let grounds = ground_shares(scene, zones);
    for (orbit, members) in families {
        let family = Family { scene, zones, likeness, members };
        family.basic(found);
        family.categories(found);
        family.worth(found);
        family.ground(&grounds, found);
        family.advanced(|id| orbit.is_none() && is_key[id], found);
        family.expert(found);
    }
}

impl Family<'_> {
    fn keep<K: Ord>(
        &self,
        promise: Promise,
        found: &mut Findings,
        describe: impl Fn(ThingId, &Thing) -> Option<(K, u64)>,
    ) {
        let group = |&(zone, cells): &(ZoneId, usize)| Group { things: &self.zones.contents[zone], cells };
        let groups: Vec<Group> = self.members.iter().map(group).collect();
        let unmatched = mismatches(&groups, promise.tolerance, |_, id| describe(id, self.scene.thing(id)));
        promise.report(self.scene, unmatched, found, |group| {
            let zone = self.members[group].0;
            (self.zones.name(self.scene, zone), self.zones.note(self.scene, zone, String::new()))
        });
    }

    fn basic(&self, found: &mut Findings) {
        self.keep(SAME_LANDMARKS, found, |_, thing| {
            let is_landmark = matches!(thing.category, Category::Town | Category::Mine) || thing.is_relic();
            is_landmark.then_some((thing.category, 0))
        });
        self.keep(SAME_FIGHT, found, |_, thing| {
            let key = thing.guards().then(|| (thing.fight(), Temper::of(thing)));
            (thing.guards() || thing.category == Category::Town).then_some((key, thing.power))
        });
        self.keep(SAME_ALLEGIANCE, found, |id, thing| {
            let has_faction = matches!(thing.category, Category::Town | Category::Dwelling);
            has_faction.then(|| ((thing.category, Allegiance::of(self.scene, id)), 0))
        });
    }

    fn advanced(&self, is_key: impl Fn(ThingId) -> bool, found: &mut Findings) {
        self.keep(SAME_ARMY, found, |id, thing| {
            let matters = thing.power > 0 && (thing.category == Category::Town || is_key(id));
            matters.then_some((self.likeness.stock[id], 0))
        });
    }

    fn expert(&self, found: &mut Findings) {
        self.keep(SAME_OBJECTS, found, |id, thing| {
            let price = if let Entry::Artifact(artifact) = thing.entry { artifact.cost } else { 0 };
            Some(((self.likeness.exact[id], self.keeper(id)), price.into()))
        });
    }

    fn keeper(&self, id: ThingId) -> Option<u32> {
        self.zones.keepers[id].map(|guard| self.likeness.exact[guard])
    }

    /// Where one finds objects of a category, the others find at least one.
    fn categories(&self, found: &mut Findings) {
        let mut examples = BTreeMap::new();
        for &id in self.members.iter().flat_map(|&(zone, _)| &self.zones.contents[zone]) {
            examples.entry(self.scene.thing(id).category).or_insert(id);
        }
        for (&(zone, _), (category, &example)) in
            self.members.iter().flat_map(|it| examples.iter().map(move |e| (it, e)))
        {
            if !self.zones.contents[zone].iter().any(|&id| self.scene.thing(id).category == *category) {
                found.unfair_on_ground(TwinObjects, Basic, || {
                    let (name, twin) = (self.zones.name(self.scene, zone), self.scene.name(example));
                    self.zones.note(
                        self.scene,
                        zone,
                        format!("{name} has no {category}; its twin has {twin}"),
                    )
                });
            }
        }
    }

    fn worth(&self, found: &mut Findings) {
        let worth =
            |&(zone, cells): &(ZoneId, usize)| (self.zones.value(self.scene, zone) / cells as u64, zone);
        let worths = self.members.iter().map(worth);
        let (Some((least, poor)), Some((most, rich))) = (worths.clone().min(), worths.clone().max()) else {
            return;
        };
        if spread(worths.map(|(worth, _)| worth), 1) > TWIN_WORTH_GAP {
            found.unfair_on_ground(TwinObjects, Basic, || {
                let [poor_name, rich_name] = [poor, rich].map(|zone| self.zones.name(self.scene, zone));
                self.zones.note(
                    self.scene,
                    poor,
                    format!("{poor_name} is worth {least}, and its twin, {rich_name}, {most}"),
                )
            });
        }
    }

    fn ground(&self, shares: &[Vec<f64>], found: &mut Findings) {
        let grounds = self.scene.board.planes.ground_types.iter().enumerate();
        for (ground, name) in grounds.filter(|&(it, _)| !self.scene.native_grounds.contains(&(it as u8))) {
            let members = || self.members.iter().map(|&(zone, _)| zone);
            let by_share = |a: &ZoneId, b: &ZoneId| shares[*a][ground].total_cmp(&shares[*b][ground]);
            let (Some(bare), Some(covered)) = (members().min_by(by_share), members().max_by(by_share)) else {
                return;
            };
            if shares[covered][ground] - shares[bare][ground] > OTHER_GROUND_SHARE {
                found.unfair_on_ground(TwinGround, Basic, || {
                    let [covered_name, bare_name] =
                        [covered, bare].map(|zone| self.zones.name(self.scene, zone));
                    let name = name.trim_start_matches("TT_").to_lowercase();
                    self.zones.note(
                        self.scene,
                        covered,
                        format!("{covered_name} is {name}, and its twin, {bare_name}, is not"),
                    )
                });
            }
        }
    }
}

/// For each zone, the share of it that each kind of ground covers.
fn ground_shares(scene: &Scene, zones: &Zones) -> Vec<Vec<f64>> {
    let planes = &scene.board.planes;
    let mut tiles = vec![vec![0_u32; planes.ground_types.len()]; zones.lands.len()];
    zones.each_tile(scene, |zone, spot, _| tiles[zone][usize::from(planes.ground[spot])] += 1);
    let shares = |counts: Vec<u32>| {
        let all = f64::from(counts.iter().sum::<u32>().max(1));
        counts.into_iter().map(|count| f64::from(count) / all).collect()
    };
    tiles.into_iter().map(shares).collect()
}
