//! What is changed when attempts keep failing in one way. Each notable change to a plan leaves a note.

use h5rmg_audit::causes::{Breach, Cause};
use h5rmg_audit::{FaultKind, Finding};
use h5rmg_mechanics::bans::Bans;
use h5rmg_mechanics::catalogue::Role;
use h5rmg_templates::plan::{Change, LinkKind, Plan};

use crate::Order;
use crate::embed::family_size;
use crate::outcome::{Rejection, Setback};

const ATTEMPTS_WITHOUT_SHORT_CUTS: usize = 3;
const ATTEMPTS_WITH_ISLES: usize = 6;
const ATTEMPTS_WITH_CRAMPED_ZONES: usize = 6;
const ATTEMPTS_WITH_ALLIES_TOGETHER: usize = 12;

/// How the earlier attempts failed, as far as a blueprint can allow for it.
#[derive(Clone, Copy)]
pub struct Lessons {
    /// So many had too many objects.
    pub overruns: usize,
    /// So many had a median stack too small for the monster level.
    pub low_medians: usize,
    /// A whole series gave no map.
    pub is_last_resort: bool,
}

impl Lessons {
    pub fn of(resort: Resort, rejections: &[Rejection]) -> Self {
        let is_overrun = |it: &&Rejection| matches!(it, Rejection::Unbuilt(Setback::TooManyObjects));
        let is_low_median = |fault: &&Finding| {
            let Cause::Breach(Breach::Median { median, wanted, .. }) = &fault.cause else { return false };
            *median < *wanted.start() as f64
        };
        let faults = rejections.iter().filter_map(Rejection::judgement).flat_map(|it| &it.faults);
        Self {
            overruns: rejections.iter().filter(is_overrun).count(),
            low_medians: faults.filter(is_low_median).count(),
            is_last_resort: resort > Resort::AsPlanned,
        }
    }
}

/// How a series of attempts begins. Each after the first starts afresh, and is tried only if all before gave no map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resort {
    AsPlanned,
    /// The isles' room goes to the cramped zones, and towns and portals may stand anywhere in their cells.
    Roomy,
    /// Also, teams sit in wedges, and a short cut between neighbours is a passage: monoliths bring a neighbour's mines
    /// so near that the walks to them must match too.
    Plain,
}

impl Resort {
    pub const ALL: [Self; 3] = [Self::AsPlanned, Self::Roomy, Self::Plain];

    /// They take turns.
    pub fn of_series(number: usize) -> Self {
        Self::ALL[number % Self::ALL.len()]
    }
}

pub fn apply(order: &Order, bans: &Bans, plans: &mut [Plan], resort: Resort, rejections: &[Rejection]) {
    let is_quicker_by_sea = |it: &&Rejection| {
        it.judgement().is_some_and(|it| it.faults.iter().any(|fault| fault.kind == FaultKind::Sea))
    };
    let has_no_coast = |it: &&Rejection| matches!(it, Rejection::Unbuilt(Setback::NoRoomForBeach));
    let needs_short_cuts = rejections.iter().filter(is_quicker_by_sea).count() >= ATTEMPTS_WITHOUT_SHORT_CUTS;
    let needs_more_coast = rejections.iter().filter(has_no_coast).count() >= ATTEMPTS_WITH_ISLES;
    let is_cramped = |it: &&Rejection| {
        use Setback::{NoRoomForBuilding, NoRoomForPortal, NoRoomForTown};
        matches!(it, Rejection::Unbuilt(NoRoomForTown | NoRoomForPortal | NoRoomForBuilding))
    };
    let needs_room = rejections.iter().filter(is_cramped).count() >= ATTEMPTS_WITH_CRAMPED_ZONES;
    let is_misshapen = |it: &&Rejection| matches!(it, Rejection::Unbuilt(setback) if setback.is_early());
    let needs_wedges = rejections.iter().filter(is_misshapen).count() >= ATTEMPTS_WITH_ALLIES_TOGETHER;
    let is_resorting = |least: Resort| rejections.is_empty() && resort >= least;
    for plan in plans {
        if (needs_wedges || is_resorting(Resort::Plain)) && family_size(plan, order.settings) > 1 {
            plan.seat_teams_in_wedges();
        }
        if needs_short_cuts && !plan.notes.contains(&Change::ShortCuts) {
            let monolith = order.catalogue.with_role(Role::TwoWayMonolith);
            let monolith = monolith.filter(|it| bans.allows_object(it) && resort != Resort::Plain);
            plan.add_short_cuts(order.settings, monolith.map_or(LinkKind::Passage, |_| LinkKind::Portal));
        }
        if (needs_more_coast || is_resorting(Resort::Roomy)) && !order.template.has_sea() {
            plan.remove_isles();
        }
        if needs_room || is_resorting(Resort::Roomy) {
            plan.ease_cramped_zones(order.settings.size);
        }
    }
}
