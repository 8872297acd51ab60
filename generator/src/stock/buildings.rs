//! Buildings. Below expert each twin draws its own, of the lead's category and about its worth.

use h5rmg_mechanics::catalogue::{Category, ObjectKind, Trait};
use h5rmg_mechanics::settings::Resources;

use super::inventory::Inventory;
use super::wealth::Wealth;
use super::{Find, Stocker};
use crate::placement::{Piece, can_be_guarded};
use crate::worksite::{Guarded, Worksite};

/// Against the mean find.
const DEAREST_BUILDING: f64 = 2.0;
/// The share by which one building of a twin may differ in worth from the lead's.
const LIKE_BUILDING: f64 = 0.5;
const WORTH_A_GUARD: u32 = 2000;
const ALWAYS_GUARDED: u32 = 5000;
const GUARD_CHANCE: f64 = 0.65;
const APPEAL_OF_A_REPEAT: f64 = 0.02;
const REPEAT_CHANCE: f64 = 0.3;
/// The share by which a twin's buildings may be worth more or less than the lead's.
const MOST_DRIFT: f64 = 0.04;

/// Draws one zone's buildings.
pub struct Builder {
    wealth: Wealth,
    /// For the buildings in the open, which are compared by themselves where teams are unequal, and for
    /// the guarded ones.
    accounts: [Account; 2],
}

#[derive(Clone)]
struct Account {
    /// Of the lead's buildings.
    worth: f64,
    /// How much more each twin's are worth.
    drifts: Vec<f64>,
}

impl Builder {
    pub fn new(wealth: Wealth, twins: usize) -> Self {
        let account = Account { worth: 0.0, drifts: vec![0.0; twins] };
        Self { wealth, accounts: [account.clone(), account] }
    }

    pub fn draw(
        &mut self,
        stocker: &mut Stocker,
        work: &Worksite,
        inventory: &mut Inventory,
        category: Category,
    ) -> Option<Find> {
        let offered: Vec<&ObjectKind> = inventory
            .objects(category, stocker.cells[0].orbit)
            .filter(|kind| self.suits(stocker, kind))
            .collect();
        let rarity = |kind: &ObjectKind| {
            1.0 / f64::from((1 + inventory.uses.get(kind.id.as_str()).unwrap_or(&0)).pow(2))
        };
        let weights: Vec<_> =
            offered.iter().map(|&kind| (kind, novelty(stocker, inventory, 0, kind) * rarity(kind))).collect();
        let lead = stocker.dice.weighted(weights)?;
        if novelty(stocker, inventory, 0, lead) < 1.0 && !stocker.dice.chance(REPEAT_CHANCE) {
            return None;
        }
        let wants_a_guard =
            category == Category::Mine || lead.value >= ALWAYS_GUARDED || stocker.dice.chance(GUARD_CHANCE);
        let may_differ = !stocker.is_expert() && !matches!(category, Category::Mine | Category::Dwelling);
        let account = &mut self.accounts[usize::from(wants_a_guard && can_have_a_guard(lead))];
        let kinds = account.twins_of(stocker, inventory, lead, if may_differ { &offered } else { &[] });
        for (kind, &cell) in kinds.iter().zip(stocker.cells) {
            inventory.in_cell[stocker.blueprint.index(cell)].insert(&kind.id);
        }
        *inventory.uses.entry(&lead.id).or_default() += 1;
        Some(of_kinds(stocker, work, inventory, &kinds, wants_a_guard))
    }

    /// The plan counts out the usual mines and dwellings, and only a rich map has more of them.
    fn suits(&self, stocker: &Stocker, kind: &ObjectKind) -> bool {
        let dearest = match kind.category {
            Category::Bank => dearest_bank(self.wealth.richness),
            _ => DEAREST_BUILDING * self.wealth.mean_worth,
        };
        let is_counted_out = kind.yields().is_some() || kind.is_random_dwelling();
        let is_spare = stocker.blueprint.settings.resources >= Resources::Rich && !kind.is_opening_mine();
        f64::from(kind.value) <= dearest && (is_spare || !is_counted_out)
    }
}

impl Account {
    /// The lead, and for each other twin one of `offered` that keeps the twins' worth together.
    fn twins_of<'a>(
        &mut self,
        stocker: &mut Stocker,
        inventory: &Inventory,
        lead: &'a ObjectKind,
        offered: &[&'a ObjectKind],
    ) -> Vec<&'a ObjectKind> {
        self.worth += f64::from(lead.value);
        let more = |kind: &ObjectKind| f64::from(kind.value) - f64::from(lead.value);
        let mut kinds = vec![lead];
        for (twin, drift) in self.drifts.iter_mut().enumerate().skip(1) {
            let is_peer = |kind: &&ObjectKind| {
                more(kind).abs() <= LIKE_BUILDING * f64::from(lead.value)
                    && (*drift + more(kind)).abs() <= MOST_DRIFT * self.worth
                    && can_be_guarded(kind) == can_be_guarded(lead)
            };
            let peers: Vec<_> = offered
                .iter()
                .copied()
                .filter(is_peer)
                .map(|kind| (kind, novelty(stocker, inventory, twin, kind)))
                .collect();
            let kind = stocker.dice.weighted(peers).unwrap_or(lead);
            *drift += more(kind);
            kinds.push(kind);
        }
        kinds
    }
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
pub fn of_kinds(
    stocker: &mut Stocker,
    work: &Worksite,
    inventory: &Inventory,
    kinds: &[&ObjectKind],
    wants_a_guard: bool,
) -> Find {
    let lead = kinds[0];
    let is_guarded = wants_a_guard && can_have_a_guard(lead);
    let piece = |(kind, body)| {
        if is_guarded { Piece::guarded(kind, body, Vec::new(), false) } else { Piece::building(kind, body) }
    };
    let pieces = kinds.iter().copied().zip(stocker.bodies(work, inventory, kinds)).map(piece).collect();
    let is_start = stocker.cells.iter().any(|&cell| stocker.blueprint.seat(cell).is_some());
    let guarded = if is_start && lead.is_opening_mine() {
        Guarded::OpeningMine
    } else {
        Guarded::Prize { worth: lead.value.into(), is_key: is_start && lead.category == Category::Mine }
    };
    let is_measured = matches!(lead.category, Category::Mine | Category::Bank);
    Find { pieces, worth: lead.value.into(), is_measured, guarded }
}

fn dearest_bank(richness: f64) -> f64 {
    if richness >= 4.5 { f64::INFINITY } else { 700.0 + 600.0 * richness }
}
