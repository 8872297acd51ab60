//! Whether a plan fits a map, and the sizes that give every zone the room that it needs.

use std::f64::consts::FRAC_PI_4;

use h5rmg_mechanics::settings::{Size, Water};

use super::needs::Needs;
use crate::plan::{Change, Plan};

/// The part of the square that is played on where the grid cannot turn exactly.
const DISC: f64 = 0.86;

const ROUNDED_SQUARE: f64 = 0.96;

const FLOORS: [u8; 2] = [0, 1];

/// With so many times the tiles that it needs, a template has room for its treasure too.
pub(super) const COMFORTABLE_SLACK: f64 = 1.7;

/// A zone that grows by more than this is no longer what its author drew, and the host is told.
const NOTABLE_GROWTH: f64 = 1.5;

/// An eased zone gets up to so many times what it needs, out of this part of its floor.
const MOST_MARGIN: f64 = 2.0;
const MOST_SHARED_OUT: f64 = 0.9;

/// The sea round the lands is on average this part of the map's side wide, and at least so many tiles.
pub const OFFING: (f64, f64) = (0.056, 7.0);
/// What each shore gives up of a strait, in tiles. Together they are more than Instant Travel crosses.
pub const STRAIT: f64 = 4.5;
/// By a sea that the host adds, the lands keep so many times the tiles that they need, isles included.
pub(super) const SLACK_FOR_A_SEA: f64 = 1.45;

/// The playable tiles that each player has on one floor.
pub(crate) fn tiles_per_player(size: Size, players: usize, water: Water) -> f64 {
    let (side, is_square) = ((size.tiles() - 2) as f64, matches!(players, 2 | 4));
    if water == Water::None {
        return if is_square { 1.0 } else { DISC } * side * side / players.max(1) as f64;
    }
    let ashore = side - 2.0 - 2.0 * OFFING.1.max(OFFING.0 * side);
    let share = if is_square { ROUNDED_SQUARE } else { FRAC_PI_4 } * ashore * ashore / players.max(1) as f64;
    if water == Water::Islands { share - 2.5 * STRAIT * libm::sqrt(share) } else { share }
}

/// The tiles of one share, on one floor.
fn room(plan: &Plan, size: Size) -> f64 {
    let players = plan.starts.len();
    tiles_per_player(size, players, plan.water()) * (players / plan.symmetry.order()) as f64
}

fn on_floor(plan: &Plan, floor: u8) -> impl Iterator<Item = usize> + '_ {
    (0..plan.zones.len()).filter(move |&orbit| plan.zones[orbit].floor == floor && !plan.zones[orbit].is_sea)
}

/// Whether each floor has `slack` times the tiles that its zones need.
pub(super) fn holds(plan: &Plan, size: Size, slack: f64) -> bool {
    size >= Size::smallest_with(plan.starts.len(), plan.water())
        && FLOORS.iter().all(|&floor| slack * needed(plan, floor) <= room(plan, size))
}

fn needed(plan: &Plan, floor: u8) -> f64 {
    let least = Needs::of(plan).tiles(plan, 0.0);
    on_floor(plan, floor).map(|orbit| least[orbit]).sum()
}

/// The plan with its cramped zones enlarged at the others' cost, unless a floor cannot hold them all.
pub(super) fn fitted(mut plan: Plan, size: Size) -> Option<Plan> {
    let room = room(&plan, size);
    holds(&plan, size, 1.0).then(|| {
        FLOORS.into_iter().for_each(|floor| fit_floor(&mut plan, floor, room, 1.0));
        plan
    })
}

impl Plan {
    /// Gives the cramped zones more than they need, as far as the others can spare it.
    pub fn ease_cramped_zones(&mut self, size: Size) {
        let room = room(self, size);
        for floor in FLOORS {
            let margin = (MOST_SHARED_OUT * room / needed(self, floor)).clamp(1.0, MOST_MARGIN);
            fit_floor(self, floor, room, margin);
        }
    }
}

/// The plan with its chests, banks and artifacts left to the generator.
pub(super) fn uncounted(mut plan: Plan) -> Plan {
    for zone in &mut plan.zones {
        (zone.chests, zone.banks, zone.artifacts) = (None, None, None);
    }
    plan.notes.push(Change::CountsDropped);
    plan
}

fn fit_floor(plan: &mut Plan, floor: u8, room: f64, margin: f64) {
    const HALVINGS: usize = 40;
    let (needs, orbits) = (Needs::of(plan).times(margin), Vec::from_iter(on_floor(plan, floor)));
    let total = |tiles: Vec<f64>| orbits.iter().map(|&orbit| tiles[orbit]).sum::<f64>();
    // Tiles to a unit of size: as drawn, and then the most that leaves the cramped cells what they need.
    let drawn_scale = room / total(plan.zones.iter().map(|zone| zone.size).collect());
    let (mut scale, mut step) = (drawn_scale / 2.0, drawn_scale / 4.0);
    for _ in 0..HALVINGS {
        scale += if total(needs.tiles(plan, scale)) > room { -step } else { step };
        step /= 2.0;
    }
    let tiles = needs.tiles(plan, scale);
    for orbit in orbits {
        let zone = &mut plan.zones[orbit];
        let note = Change::ZoneEnlarged { zone: zone.name.clone() };
        if tiles[orbit] > NOTABLE_GROWTH * zone.size * drawn_scale && !plan.notes.contains(&note) {
            plan.notes.push(note);
        }
        if tiles[orbit] > zone.size * scale {
            zone.size = tiles[orbit] / scale;
        }
    }
}
