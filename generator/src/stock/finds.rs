//! Draws what a zone's budget buys: heaps in the open, guarded hoards and buildings.

use super::buildings::Builder;
use super::shelves::Shelves;
use super::{Find, Zone, hoards};
use crate::brief::Brief;
use crate::draft::Draft;
use crate::tuning::{self, Sort};

/// A zone of cheap draws still stops at this many times its usual number of finds.
const MOST_FINDS: f64 = 1.25;
/// And one whose draws are all banned stops at this many times as many draws.
const MOST_DRAWS: f64 = 3.0;

/// What a zone's finds are like.
#[derive(Clone, Copy)]
pub struct Means {
    pub richness: f64,
    pub mean_worth: f64,
}

/// `ordered` counts what the zone holds already.
pub fn draw(zone: &mut Zone, draft: &Draft, shelves: &mut Shelves, ordered: usize) -> Vec<Find> {
    let (brief, cells) = (zone.brief, zone.cells);
    let tiles = cells.iter().map(|&cell| draft.interiors[brief.index(cell)].len()).min().unwrap_or(0);
    let (plenty, bounty) = tuning::abundance(brief.settings.resources);
    let richness = brief.plan.zones[cells[0].orbit].richness.min(tuning::MOST_RICHNESS);
    let usual = tiles as f64 / tuning::open_tiles_per_find(richness) / brief.sparseness;
    let slots = (usual - ordered as f64).max(usual / 2.0) * plenty;
    let means = Means { richness, mean_worth: tuning::mean_find_worth(richness) * bounty };
    let mut builder = Builder::new(means, cells.len());

    let budget = slots * means.mean_worth;
    let is_affordable = |sort: &Sort| match *sort {
        Sort::Trove(class) => {
            f64::from(brief.catalogue.class_value(class)) <= tuning::MOST_SHARE_OF_A_TROVE * budget
        }
        _ => true,
    };
    let most_staples = (tuning::MOST_SHARE_OF_STAPLES * slots) as usize;
    let mut staples = staples(brief, cells[0].orbit).filter(is_affordable).take(most_staples);

    let (mut finds, mut spent) = (Vec::new(), 0.0);
    for _ in 0..(MOST_DRAWS * slots) as usize {
        if spent >= budget || finds.len() as f64 >= MOST_FINDS * slots {
            break;
        }
        let find = match staples.next().or_else(|| zone.dice.weighted(tuning::find_weights(richness))) {
            Some(Sort::Heaps) => hoards::draw_heaps(zone, shelves),
            Some(Sort::Hoard) => hoards::draw(zone, shelves, means, None),
            Some(Sort::Trove(class)) => hoards::draw(zone, shelves, means, Some(class)),
            Some(Sort::Building(category)) => builder.draw(zone, draft, shelves, category),
            None => None,
        };
        spent += find.as_ref().map_or(0.0, |find| find.worth);
        finds.extend(find);
    }
    finds
}

/// The staples that fall to a zone orbit. Every orbit repeats the same draws, so each staple falls to one.
fn staples(brief: &Brief, orbit: usize) -> impl Iterator<Item = Sort> + use<> {
    let (zones, mut dice) = (&brief.plan.zones, brief.seeds.dice("staples", 0));
    let richest = zones.iter().map(|zone| zone.richness).fold(0.0, f64::max);
    let homes = tuning::staples(richest).map(|(sort, least)| {
        let rich_enough = zones.iter().enumerate().filter(|(_, zone)| zone.richness >= least);
        (sort, dice.weighted(rich_enough.map(|(n, zone)| (n, zone.size))))
    });
    homes.into_iter().filter_map(move |(sort, home)| (home == Some(orbit)).then_some(sort))
}
