//! Judges a [`Map`] alone: is it sound, how fair is it, and does it keep its rules?
//!
//! Each layer is recovered from the one before: the terrain's `planes`, the `board` with its objects, the
//! `regions` that guards part, the `scene` with the players' costs, the `zones`, and their `orbits`. The other
//! modules are checks on those layers, which report to `findings`.
//!
//! ```
//! use h5rmg_audit::{Demands, FaultKind, audit};
//! use h5rmg_mechanics::{Catalogue, Map};
//!
//! let verdict = audit(&Map::blank(72), Catalogue::stock(), &Demands::default());
//! assert_eq!(verdict.faults[0].kind, FaultKind::Unplayable);
//! ```

mod banned;
mod bare;
mod board;
mod breach;
mod census;
mod claims;
mod demands;
mod dice;
mod fault;
mod findings;
mod likeness;
pub mod limits;
mod matching;
mod measures;
mod mirror;
mod orbits;
mod planes;
mod promise;
mod regions;
mod scene;
mod shape;
mod sound;
mod stacks;
mod strength;
mod survey;
#[cfg(test)]
mod tests;
mod thing;
mod twins;
mod verdict;
mod views;
mod walk;
mod zones;

pub use self::demands::Demands;
pub use self::fault::{Fault, FaultKind, Topic};
use self::findings::{Findings, Note};
use self::likeness::Likeness;
use self::orbits::Orbits;
use self::scene::Scene;
pub use self::survey::{Forcing, Overlay, Prospects, Recruit, Survey, survey};
pub use self::verdict::{
    Census, Failure, Gap, Guard, Judgement, Link, Measure, Outcome, PlayerRow, Tally, Verdict, Zone,
    ZoneGraph,
};
use self::zones::Zones;
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::{Catalogue, Map};

/// Holds a map to the demands.
pub fn audit(map: &Map, catalogue: &Catalogue, demands: &Demands) -> Verdict {
    let mut found = Findings::new(demands.level());
    let Some(scene) = Scene::of(map, catalogue) else {
        found.fault(FaultKind::Unplayable, || Note::new("the terrain does not fit the map's size"));
        return found.into_verdict();
    };
    sound::check_footprints(&scene, &mut found);
    let zones = Zones::of(&scene);
    let rolled = dice::check(&scene, &mut found);
    let census = census::census(&scene);

    let (mut gaps, mut orbits) = (Vec::new(), None);
    if scene.has_enemies() {
        sound::check(&scene, &mut found);
        (gaps, orbits) = fairness(&scene, &zones, demands, &mut found);
    } else {
        sound::check_sides(&scene, &mut found);
    }
    let rules = rules(&scene, &zones, &census, demands, &mut found);

    Verdict {
        unknown: census::unknown(&scene),
        sides: scene.sides.iter().map(|side| side.seats.clone()).collect(),
        gaps,
        players: census::players(&scene),
        rolled,
        rules,
        graph: zones.graph(&scene, orbits.as_ref().map(|orbits| &orbits.numbers[..])),
        census,
        ..found.into_verdict()
    }
}

fn fairness(
    scene: &Scene,
    zones: &Zones,
    demands: &Demands,
    found: &mut Findings,
) -> (Vec<Gap>, Option<Orbits>) {
    let likeness = Likeness::of(scene);
    let gaps = measures::check(scene, &likeness, demands, found);
    let orbits = Orbits::find(scene, zones, &likeness, found);
    twins::check(scene, zones, &likeness, orbits.as_ref(), found);
    if let Some(orbits) = orbits.as_ref().filter(|_| scene.are_teams_even) {
        views::check(scene, zones, &likeness, orbits, found);
    }
    if demands.mirror {
        mirror::check(scene, &likeness, found);
    }
    (gaps, orbits)
}

/// Returns a sentence for each rule that the map was held to.
fn rules(
    scene: &Scene,
    zones: &Zones,
    census: &Census,
    demands: &Demands,
    found: &mut Findings,
) -> Vec<String> {
    let mut rules: Vec<String> =
        demands.edition.iter().map(|edition| format!("Edition: {edition}.")).collect();
    if let Some(monsters) = demands.monsters {
        strength::check(scene, zones, census, monsters, found);
        rules.push(format!("Monsters: {monsters}."));
    }
    stacks::check(scene, zones, found);
    if demands.no_joiners {
        stacks::check_no_joiners(scene, found);
    }
    if demands.mirror {
        rules.push("The map is the same for every side, tile for tile.".to_owned());
    }
    rules.extend(banned::check(scene, demands, found).iter().flat_map(Bans::describe));
    rules
}
