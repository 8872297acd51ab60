//! Draws what a zone's budget buys: heaps in the open, guarded hoards and buildings.

use h5rmg_mechanics::Offset;
use h5rmg_mechanics::catalogue::{ArtifactClass, Category, ObjectKind};
use h5rmg_mechanics::settings::Resources;

use super::loot::{Loot, dealt};
use super::shelves::Shelves;
use super::{Find, Zone};
use crate::draft::{Draft, Duty};
use crate::site::{Piece, can_be_guarded};
use crate::tuning::{self, Sort};

const MOST_IN_A_HOARD: usize = 7;
const MOST_ARTIFACTS_IN_A_HOARD: usize = 2;
/// A zone of cheap draws still stops at this many times its usual number of finds.
const MOST_FINDS: f64 = 1.25;

/// `ordered` counts what the zone holds already.
pub fn draw<'s>(zone: &mut Zone, draft: &Draft, shelves: &mut Shelves<'s>, ordered: usize) -> Vec<Find> {
    let (brief, cells) = (zone.brief, zone.cells);
    let tiles = cells.iter().map(|&cell| draft.interiors[brief.index(cell)].len()).min().unwrap_or(0);
    let (plenty, bounty) = tuning::abundance(brief.settings.resources);
    let richness = brief.plan.zones[cells[0].orbit].richness.min(tuning::MOST_RICHNESS);
    let usual = tiles as f64 / tuning::open_tiles_per_find(richness) / brief.sparseness;
    let slots = (usual - ordered as f64).max(usual / 2.0) * plenty;
    let mean_worth = tuning::mean_find_worth(richness) * bounty;
    let account = Account { worth: 0.0, drifts: vec![0.0; cells.len()] };
    let mut buyer = Buyer { richness, mean_worth, accounts: [account.clone(), account] };

    let (mut finds, mut spent) = (Vec::new(), 0.0);
    for _ in 0..(3.0 * slots) as usize {
        if spent >= slots * mean_worth || finds.len() as f64 >= MOST_FINDS * slots {
            break;
        }
        let find = match zone.dice.weighted(tuning::find_weights(richness)) {
            Some(Sort::Heaps) => heaps(zone, shelves),
            Some(Sort::Hoard) => buyer.hoard(zone, shelves),
            Some(Sort::Building(category)) => buyer.building(zone, draft, shelves, category),
            None => None,
        };
        spent += find.as_ref().map_or(0.0, |find| find.worth);
        finds.extend(find);
    }
    finds
}

fn heaps(zone: &mut Zone, shelves: &Shelves) -> Option<Find> {
    let count = 1 + zone.dice.below(3).min(zone.dice.below(4));
    let loots: Vec<Loot> =
        (0..count).filter_map(|_| small_change(zone, shelves, tuning::CHESTS_IN_THE_OPEN)).collect();
    (!loots.is_empty()).then(|| zone.heaps_of(&loots))
}

/// A chest, a campfire or a heap.
fn small_change(zone: &mut Zone, shelves: &Shelves, chest_chance: f64) -> Option<Loot> {
    let category = if zone.dice.chance(chest_chance) { Category::Chest } else { Category::Resource };
    let kinds: Vec<&ObjectKind> = shelves.objects(category, zone.cells[0].orbit).collect();
    let lead = f64::from(zone.dice.pick(&kinds)?.value);
    let peers: Vec<&ObjectKind> =
        kinds.into_iter().filter(|kind| (f64::from(kind.value) / lead - 1.0).abs() < 0.1).collect();
    zone.treasure(&peers)
}

struct Buyer {
    richness: f64,
    mean_worth: f64,
    /// For the buildings in the open, and the guarded ones.
    accounts: [Account; 2],
}

#[derive(Clone)]
struct Account {
    /// Of the lead's buildings.
    worth: f64,
    /// How much more each twin's are worth.
    drifts: Vec<f64>,
}

/// Whether a building is worth a guard and brings none of its own.
fn can_have_a_guard(kind: &ObjectKind) -> bool {
    let guards_itself = kind.category == Category::Bank || kind.id == "abandoned_mine";
    !guards_itself && kind.value >= tuning::WORTH_A_GUARD && can_be_guarded(kind)
}

impl Buyer {
    fn hoard(&self, zone: &mut Zone, shelves: &mut Shelves) -> Option<Find> {
        let mut left = self.mean_worth * tuning::hoard_factor(self.richness) * zone.dice.between(0.6, 1.8);
        let mut loots = Vec::new();
        for class in [ArtifactClass::Relic, ArtifactClass::Major, ArtifactClass::Minor] {
            let is_affordable = left >= 0.75 * f64::from(zone.brief.catalogue.class_value(class));
            if is_affordable
                && loots.len() < MOST_ARTIFACTS_IN_A_HOARD
                && zone.dice.chance(tuning::ARTIFACT_CHANCE)
            {
                loots.extend(zone.artifacts(shelves, class).inspect(|loot| left -= loot.worth));
            }
        }
        for _ in loots.len()..MOST_IN_A_HOARD {
            let chest_chance = (left / tuning::WORTH_THAT_ONLY_CHESTS_MAKE).min(0.8);
            if left > 400.0 {
                loots.extend(small_change(zone, shelves, chest_chance).inspect(|loot| left -= loot.worth));
            }
        }
        (!loots.is_empty()).then(|| zone.hoard_of(&loots))
    }

    fn building<'s>(
        &mut self,
        zone: &mut Zone,
        draft: &Draft,
        shelves: &mut Shelves<'s>,
        category: Category,
    ) -> Option<Find> {
        let brief = zone.brief;
        let is_suitable = |kind: &&ObjectKind| {
            let dearest = if category == Category::Bank {
                tuning::dearest_bank(self.richness)
            } else {
                2.0 * self.mean_worth
            };
            let is_the_plans = tuning::pile_of(&kind.id).is_some() || kind.id.starts_with("dwelling_random");
            let is_spare = brief.settings.resources >= Resources::Rich
                && !tuning::OPENING_MINES.contains(&kind.id.as_str());
            f64::from(kind.value) <= dearest && (is_spare || !is_the_plans)
        };
        let offered: Vec<&'s ObjectKind> =
            shelves.objects(category, zone.cells[0].orbit).filter(is_suitable).collect();
        let novelty = |twin: usize, kind: &ObjectKind| {
            let is_there = shelves.in_cell[brief.index(zone.cells[twin])].contains(kind.id.as_str());
            if is_there { tuning::APPEAL_OF_A_REPEAT } else { 1.0 }
        };
        let rarity = |kind: &ObjectKind| {
            1.0 / f64::from((1 + shelves.uses.get(kind.id.as_str()).unwrap_or(&0)).pow(2))
        };
        let lead = zone.dice.weighted(offered.iter().map(|&kind| (kind, novelty(0, kind) * rarity(kind))))?;
        if novelty(0, lead) < 1.0 && !zone.dice.chance(tuning::REPEAT_CHANCE) {
            return None;
        }

        let may_differ = !zone.is_expert() && !matches!(category, Category::Mine | Category::Dwelling);
        let wants_a_guard = category == Category::Mine
            || lead.value >= tuning::ALWAYS_GUARDED
            || zone.dice.chance(tuning::GUARD_CHANCE);
        // What lies in the open is compared by itself where teams are unequal.
        let account = &mut self.accounts[usize::from(wants_a_guard && can_have_a_guard(lead))];
        account.worth += f64::from(lead.value);
        let most_drift = tuning::MOST_DRIFT * account.worth;
        let mut kinds = vec![lead];
        for twin in 1..zone.cells.len() {
            let more = |kind: &ObjectKind| f64::from(kind.value) - f64::from(lead.value);
            let is_peer = |kind: &&ObjectKind| {
                let is_close = more(kind).abs() <= 0.5 * f64::from(lead.value)
                    && (account.drifts[twin] + more(kind)).abs() <= most_drift;
                may_differ && is_close && can_be_guarded(kind) == can_be_guarded(lead)
            };
            let peers = offered.iter().copied().filter(is_peer).map(|kind| (kind, novelty(twin, kind)));
            let kind = zone.dice.weighted(peers).unwrap_or(lead);
            account.drifts[twin] += more(kind);
            kinds.push(kind);
        }
        for (kind, &cell) in kinds.iter().zip(zone.cells) {
            shelves.in_cell[brief.index(cell)].insert(&kind.id);
        }
        *shelves.uses.entry(&lead.id).or_default() += 1;
        Some(zone.building(draft, shelves, &kinds, wants_a_guard))
    }
}

impl Zone<'_, '_> {
    /// One building for each twin.
    pub fn building(
        &mut self,
        draft: &Draft,
        shelves: &Shelves,
        kinds: &[&ObjectKind],
        wants_a_guard: bool,
    ) -> Find {
        let lead = kinds[0];
        let is_guarded = wants_a_guard && can_have_a_guard(lead);
        let piece = |(kind, body)| {
            if is_guarded {
                Piece::guarded(kind, body, Vec::new(), false)
            } else {
                Piece::building(kind, body)
            }
        };
        let pieces = kinds.iter().copied().zip(self.bodies(draft, shelves, kinds)).map(piece).collect();
        let is_start = self.cells.iter().any(|&cell| self.brief.seat(cell).is_some());
        let duty = if is_start && tuning::OPENING_MINES.contains(&lead.id.as_str()) {
            Duty::OpeningMine
        } else {
            Duty::Prize { worth: lead.value.into(), is_key: is_start && lead.category == Category::Mine }
        };
        Find {
            duty,
            ..Find::new(pieces, lead.value.into(), matches!(lead.category, Category::Mine | Category::Bank))
        }
    }

    pub fn heaps_of(&self, loots: &[Loot]) -> Find {
        let pieces = (0..self.cells.len()).map(|twin| Piece::heaps(dealt(loots, twin))).collect();
        Find::new(pieces, loots.iter().map(|loot| loot.worth).sum(), false)
    }

    /// The pocket's floor grows from its mouth, tile by tile, and stays compact.
    pub fn hoard_of(&mut self, loots: &[Loot]) -> Find {
        let mut floor = vec![Offset::new(0, 0)];
        while floor.len() < loots.len() + usize::from(loots.len() > 3) {
            let beside = floor.iter().flat_map(|&tile| Offset::SIDES.map(|side| tile + side));
            let fresh = beside.filter(|tile| tile.y >= 0 && !floor.contains(tile));
            let weighted =
                fresh.map(|tile| (tile, 1.0 / f64::from((1 + tile.x * tile.x + (tile.y - 1).pow(2)).pow(3))));
            floor.extend(self.dice.weighted(weighted));
        }
        let shape = Piece::hoard(&floor);
        let pieces = (0..self.cells.len()).map(|twin| shape.holding(dealt(loots, twin))).collect();
        Find::new(pieces, loots.iter().map(|loot| loot.worth).sum(), loots.iter().any(|loot| loot.is_relic))
    }
}
