//! Buildings. Below expert each twin draws its own, of the lead's category and about its worth.

use h5rmg_mechanics::catalogue::{Category, ObjectKind};
use h5rmg_mechanics::settings::Resources;

use super::finds::Means;
use super::shelves::Shelves;
use super::{Find, Zone};
use crate::draft::{Draft, Duty};
use crate::site::{Piece, can_be_guarded};
use crate::tuning;

/// Draws one zone's buildings.
pub struct Builder {
    means: Means,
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
    pub fn new(means: Means, twins: usize) -> Self {
        let account = Account { worth: 0.0, drifts: vec![0.0; twins] };
        Self { means, accounts: [account.clone(), account] }
    }

    pub fn draw(
        &mut self,
        zone: &mut Zone,
        draft: &Draft,
        shelves: &mut Shelves,
        category: Category,
    ) -> Option<Find> {
        let offered: Vec<&ObjectKind> =
            shelves.objects(category, zone.cells[0].orbit).filter(|kind| self.suits(zone, kind)).collect();
        let rarity = |kind: &ObjectKind| {
            1.0 / f64::from((1 + shelves.uses.get(kind.id.as_str()).unwrap_or(&0)).pow(2))
        };
        let weights: Vec<_> =
            offered.iter().map(|&kind| (kind, novelty(zone, shelves, 0, kind) * rarity(kind))).collect();
        let lead = zone.dice.weighted(weights)?;
        if novelty(zone, shelves, 0, lead) < 1.0 && !zone.dice.chance(tuning::REPEAT_CHANCE) {
            return None;
        }
        let wants_a_guard = category == Category::Mine
            || lead.value >= tuning::ALWAYS_GUARDED
            || zone.dice.chance(tuning::GUARD_CHANCE);
        let may_differ = !zone.is_expert() && !matches!(category, Category::Mine | Category::Dwelling);
        let account = &mut self.accounts[usize::from(wants_a_guard && can_have_a_guard(lead))];
        let kinds = account.twins_of(zone, shelves, lead, if may_differ { &offered } else { &[] });
        for (kind, &cell) in kinds.iter().zip(zone.cells) {
            shelves.in_cell[zone.brief.index(cell)].insert(&kind.id);
        }
        *shelves.uses.entry(&lead.id).or_default() += 1;
        Some(of_kinds(zone, draft, shelves, &kinds, wants_a_guard))
    }

    /// The plan counts out the usual mines and dwellings, and only a rich map has more of them.
    fn suits(&self, zone: &Zone, kind: &ObjectKind) -> bool {
        let dearest = match kind.category {
            Category::Bank => tuning::dearest_bank(self.means.richness),
            _ => tuning::DEAREST_BUILDING * self.means.mean_worth,
        };
        let is_counted_out = tuning::pile_of(&kind.id).is_some() || kind.id.starts_with("dwelling_random");
        let is_spare = zone.brief.settings.resources >= Resources::Rich
            && !tuning::OPENING_MINES.contains(&kind.id.as_str());
        f64::from(kind.value) <= dearest && (is_spare || !is_counted_out)
    }
}

impl Account {
    /// The lead, and for each other twin one of `offered` that keeps the twins' worth together.
    fn twins_of<'a>(
        &mut self,
        zone: &mut Zone,
        shelves: &Shelves,
        lead: &'a ObjectKind,
        offered: &[&'a ObjectKind],
    ) -> Vec<&'a ObjectKind> {
        self.worth += f64::from(lead.value);
        let more = |kind: &ObjectKind| f64::from(kind.value) - f64::from(lead.value);
        let mut kinds = vec![lead];
        for (twin, drift) in self.drifts.iter_mut().enumerate().skip(1) {
            let is_peer = |kind: &&ObjectKind| {
                more(kind).abs() <= tuning::LIKE_BUILDING * f64::from(lead.value)
                    && (*drift + more(kind)).abs() <= tuning::MOST_DRIFT * self.worth
                    && can_be_guarded(kind) == can_be_guarded(lead)
            };
            let peers: Vec<_> = offered
                .iter()
                .copied()
                .filter(is_peer)
                .map(|kind| (kind, novelty(zone, shelves, twin, kind)))
                .collect();
            let kind = zone.dice.weighted(peers).unwrap_or(lead);
            *drift += more(kind);
            kinds.push(kind);
        }
        kinds
    }
}

fn novelty(zone: &Zone, shelves: &Shelves, twin: usize, kind: &ObjectKind) -> f64 {
    let is_there = shelves.in_cell[zone.brief.index(zone.cells[twin])].contains(kind.id.as_str());
    if is_there { tuning::APPEAL_OF_A_REPEAT } else { 1.0 }
}

/// Whether a building is worth a guard and brings none of its own.
fn can_have_a_guard(kind: &ObjectKind) -> bool {
    let guards_itself = kind.category == Category::Bank || kind.id == "abandoned_mine";
    !guards_itself && kind.value >= tuning::WORTH_A_GUARD && can_be_guarded(kind)
}

/// One building for each twin.
pub fn of_kinds(
    zone: &mut Zone,
    draft: &Draft,
    shelves: &Shelves,
    kinds: &[&ObjectKind],
    wants_a_guard: bool,
) -> Find {
    let lead = kinds[0];
    let is_guarded = wants_a_guard && can_have_a_guard(lead);
    let piece = |(kind, body)| {
        if is_guarded { Piece::guarded(kind, body, Vec::new(), false) } else { Piece::building(kind, body) }
    };
    let pieces = kinds.iter().copied().zip(zone.bodies(draft, shelves, kinds)).map(piece).collect();
    let is_start = zone.cells.iter().any(|&cell| zone.brief.seat(cell).is_some());
    let duty = if is_start && tuning::OPENING_MINES.contains(&lead.id.as_str()) {
        Duty::OpeningMine
    } else {
        Duty::Prize { worth: lead.value.into(), is_key: is_start && lead.category == Category::Mine }
    };
    let is_measured = matches!(lead.category, Category::Mine | Category::Bank);
    Find { pieces, worth: lead.value.into(), is_measured, duty }
}
