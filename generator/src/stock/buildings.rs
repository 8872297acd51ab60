//! Buildings. Below expert each twin draws its own, of the lead's category and about its worth.

use h5rmg_mechanics::catalogue::{Category, ObjectKind, Resource, Trait};

use super::{Find, Inventory, Stocker};
use crate::placement::{Piece, can_be_guarded};
use crate::worksite::{Guarded, Prize, Worksite};

/// The share by which one building of a twin may differ in worth from the lead's.
const LIKE_BUILDING: f64 = 0.5;
/// The share by which all of a twin's buildings may.
const MOST_DRIFT: f64 = 0.04;
const WORTH_A_GUARD: u32 = 2000;
const ALWAYS_GUARDED: u32 = 5000;
const GUARD_CHANCE: f64 = 0.65;
const APPEAL_OF_A_REPEAT: f64 = 0.02;
const REPEAT_CHANCE: f64 = 0.3;
/// The factor on a building that the zone's character favours.
const APPEAL_OF_A_FAVOURITE: f64 = 5.0;

/// Keeps the worth of twins' buildings together.
pub struct Account {
    /// Of the lead's buildings.
    worth: f64,
    /// How much more each twin's are worth.
    drifts: Vec<f64>,
}

impl Account {
    pub fn new(twins: usize) -> Self {
        Self { worth: 0.0, drifts: vec![0.0; twins] }
    }
}

/// Seldom one that the zone has already.
pub fn draw<'a>(
    stocker: &mut Stocker<'a>,
    work: &Worksite,
    inventory: &mut Inventory<'a>,
    category: Category,
) -> Option<Find> {
    let lead = draw_lead(stocker, inventory, category)?;
    let is_welcome = novelty(stocker, inventory, 0, lead) == 1.0 || stocker.dice.chance(REPEAT_CHANCE);
    is_welcome.then(|| with_twins(stocker, work, inventory, lead))
}

pub fn draw_surely<'a>(
    stocker: &mut Stocker<'a>,
    work: &Worksite,
    inventory: &mut Inventory<'a>,
    category: Category,
) -> Option<Find> {
    draw_lead(stocker, inventory, category).map(|lead| with_twins(stocker, work, inventory, lead))
}

/// The first building that the zone's character favours, that it can afford and that the map lacks.
pub fn of_its_character<'a>(
    stocker: &mut Stocker<'a>,
    work: &Worksite,
    inventory: &mut Inventory<'a>,
) -> Option<Find> {
    let favoured = stocker.character.objects.iter().filter_map(|id| stocker.blueprint.catalogue.object(id));
    let mut buildings =
        favoured.filter(|kind| !kind.category.is_pickup() && !stocker.is_counted(kind.category));
    let is_offered =
        |kind: &ObjectKind| offered(stocker, inventory, kind.category).iter().any(|it| it.id == kind.id);
    let lead = buildings.find(|kind| is_offered(kind) && !inventory.uses.contains_key(kind.id.as_str()))?;
    Some(with_twins(stocker, work, inventory, lead))
}

fn offered<'a>(stocker: &Stocker, inventory: &Inventory<'a>, category: Category) -> Vec<&'a ObjectKind> {
    let is_fitting = |kind: &&ObjectKind| match kind.least_guard {
        Some(power) if category == Category::Bank => power.as_f64() <= stocker.wealth.strongest_bank(),
        _ => f64::from(kind.value) <= stocker.wealth.dearest_building(),
    };
    inventory.objects(category, stocker.zone).filter(is_fitting).collect()
}

fn draw_lead<'a>(
    stocker: &mut Stocker,
    inventory: &Inventory<'a>,
    category: Category,
) -> Option<&'a ObjectKind> {
    let appeal = |kind: &ObjectKind| {
        let uses = inventory.uses.get(kind.id.as_str()).unwrap_or(&0);
        let liking = if stocker.character.favours(kind) { APPEAL_OF_A_FAVOURITE } else { 1.0 };
        liking * novelty(stocker, inventory, 0, kind) / f64::from((1 + uses).pow(2))
    };
    let weights: Vec<_> =
        offered(stocker, inventory, category).into_iter().map(|kind| (kind, appeal(kind))).collect();
    stocker.dice.weighted(weights)
}

/// The lead, and for each other twin a building that keeps the twins' worth together. Banks stay the same,
/// since two of one worth can be very different fights.
fn with_twins<'a>(
    stocker: &mut Stocker<'a>,
    work: &Worksite,
    inventory: &mut Inventory<'a>,
    lead: &'a ObjectKind,
) -> Find {
    let wants_a_guard = lead.value >= ALWAYS_GUARDED || stocker.dice.chance(GUARD_CHANCE);
    let may_differ = !stocker.is_expert() && !matches!(lead.category, Category::Bank | Category::Dwelling);
    let offered = if may_differ { offered(stocker, inventory, lead.category) } else { Vec::new() };
    let account = usize::from(wants_a_guard && can_have_a_guard(lead));
    stocker.accounts[account].worth += f64::from(lead.value);
    let more = |kind: &ObjectKind| f64::from(kind.value) - f64::from(lead.value);
    let mut kinds = vec![lead];
    for twin in 1..stocker.cells.len() {
        let Account { worth, drifts } = &stocker.accounts[account];
        let is_peer = |kind: &&ObjectKind| {
            more(kind).abs() <= LIKE_BUILDING * f64::from(lead.value)
                && (drifts[twin] + more(kind)).abs() <= MOST_DRIFT * worth
                && can_be_guarded(kind) == can_be_guarded(lead)
        };
        let peers: Vec<_> = offered
            .iter()
            .copied()
            .filter(is_peer)
            .map(|kind| (kind, novelty(stocker, inventory, twin, kind)))
            .collect();
        kinds.push(stocker.dice.weighted(peers).unwrap_or(lead));
        stocker.accounts[account].drifts[twin] += more(kinds[twin]);
    }
    *inventory.uses.entry(&lead.id).or_default() += 1;
    of_kinds(stocker, work, inventory, &kinds, wants_a_guard)
}

fn novelty(stocker: &Stocker, inventory: &Inventory, twin: usize, kind: &ObjectKind) -> f64 {
    let is_there = inventory.in_cell[stocker.blueprint.index(stocker.cells[twin])].contains(kind.id.as_str());
    if is_there { APPEAL_OF_A_REPEAT } else { 1.0 }
}

/// Whether a building is worth a guard and brings none of its own.
fn can_have_a_guard(kind: &ObjectKind) -> bool {
    !kind.has(Trait::OwnGuards) && kind.value >= WORTH_A_GUARD && can_be_guarded(kind)
}

/// One building for each twin.
pub fn of_kinds<'a>(
    stocker: &mut Stocker,
    work: &Worksite,
    inventory: &mut Inventory<'a>,
    kinds: &[&'a ObjectKind],
    wants_a_guard: bool,
) -> Find {
    for (kind, &cell) in kinds.iter().zip(stocker.cells) {
        inventory.in_cell[stocker.blueprint.index(cell)].insert(&kind.id);
    }
    let lead = kinds[0];
    let is_guarded = wants_a_guard && can_have_a_guard(lead);
    let piece = |(kind, body)| {
        if is_guarded { Piece::guarded(kind, body, Vec::new()) } else { Piece::building(kind, body) }
    };
    let pieces = kinds.iter().copied().zip(stocker.bodies(work, inventory, kinds)).map(piece).collect();
    let guarded = if stocker.is_home() && lead.is_opening_mine() {
        Guarded::OpeningMine
    } else {
        Guarded::Prize(Prize {
            worth: lead.value.into(),
            is_key: stocker.is_home() && lead.category == Category::Mine,
            is_rare_mine: lead.yields().is_some_and(|resource| Resource::RARE.contains(&resource)),
        })
    };
    let is_measured = matches!(lead.category, Category::Mine | Category::Bank);
    Find { pieces, worth: lead.value.into(), is_measured, guarded }
}
