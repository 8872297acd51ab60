//! Judges a [`Map`] alone: is it sound, how fair is it, and does it keep its rules?
//!
//! The checks are in a folder a question: `sound`, `fair` and `rules`. They ask the map's
//! [`World`] and its `zones`, and write to a `log`. What they find are [`causes`], which others put into words.
//!
//! ```
//! use h5rmg_audit::{Demands, FaultKind, audit};
//! use h5rmg_mechanics::{Catalogue, Map};
//!
//! let judgement = audit(&Map::blank(72), Catalogue::stock(), &Demands::default());
//! assert_eq!(judgement.faults[0].kind, FaultKind::Unplayable);
//! ```

pub mod causes;
mod census;
mod demands;
mod evidence;
mod fair;
mod fault_kind;
mod figures;
mod judgement;
pub mod limits;
mod log;
mod measure;
mod narrows;
mod numbered;
pub mod play;
mod rules;
mod sound;
mod survey;
mod unsure;
mod verdict;
mod zones;

use self::causes::{Balance, Unsound};
pub use self::demands::Demands;
pub use self::fault_kind::{FaultKind, Topic};
pub use self::figures::{Census, Counted, FoundLink, FoundZone, Guard, PlayerRow, ZoneGraph};
pub use self::judgement::{Comparison, Failure, Finding, Judgement, Outcome};
use self::log::{Evidence, FaultLog};
pub use self::measure::Measure;
pub use self::survey::{Forcing, Overlay, Prospects, Recruit, Survey, survey};
pub use self::verdict::{Fault, Gap, Summary, Verdict, Words};
use self::zones::Zoning;
use h5rmg_mechanics::world::{Guess, World};
use h5rmg_mechanics::{Catalogue, Map};

/// Holds a map to the demands.
pub fn audit(map: &Map, catalogue: &Catalogue, demands: &Demands) -> Judgement {
    let log = |contrary| FaultLog::new(demands.level(), map.manifest.is_none(), contrary);
    let Some(world) = World::of(map, catalogue) else {
        let mut log = log(None);
        log.fault(FaultKind::Unplayable, || Evidence::new(Unsound::WrongPlanes));
        return log.into_judgement();
    };
    let contrary = world.has_guesses().then(|| World::guessed(map, catalogue, Guess::Contrary)).flatten();
    let contrary = contrary.map(|world| judge(&world, demands, log(None)));
    judge(&world, demands, log(contrary))
}

fn judge(world: &World, demands: &Demands, mut log: FaultLog) -> Judgement {
    sound::check(world, demands, &mut log);
    fair::unjudged::check(world, &mut log);
    let caveats = fair::caveats::find(world);
    let zones = Zoning::of(world);
    let census = census::census(world);
    let rolled = fair::dice::check(world, &mut log);
    let (mut gaps, mut orbits) = (Vec::new(), None);
    let mut balance = Balance::NoSides;
    if world.has_enemies() {
        let claimed = rules::manifest::check(world, &zones, &mut log);
        let gifts = rules::handicap::check(world, &mut log);
        (gaps, orbits) = fair::check(world, &zones, claimed, &gifts, demands, &mut log);
        balance = fair::measures::balance::of(world, &gifts, &gaps, &caveats, demands.level(), &log);
    }
    let (rules, mod_hazards) = rules::check(world, &zones, &census, demands, &mut log);

    Judgement {
        balance,
        unknown: census::unknown(world),
        sides: world.sides.iter().map(|side| side.seats.clone()).collect(),
        gaps,
        players: census::players(world),
        caveats,
        rolled,
        rules,
        mod_hazards,
        graph: zones.graph(world, orbits.as_ref()),
        census,
        ..log.into_judgement()
    }
}
