//! Twin cells that are being stocked, and how a find gets its place in them.

use h5rmg_mechanics::settings::Fairness;
use h5rmg_templates::plan::{Cell, ZoneOrbit};

use super::Find;
use super::buildings::Account;
use super::wealth::Wealth;
use crate::blueprint::{Blueprint, Character};
use crate::dice::Dice;
use crate::placement::{Freedom, KINDS_APART, Matching, Strictness, Twins, Walks, scout};
use crate::worksite::{GuardPost, Guarded, Worksite};

/// For so many rounds, a rare mine looks only for a place near a town.
const EARLY_ROUNDS: usize = 8;
const LEADS_PER_SCOUTING: usize = 3;
/// From this round on, which only what must be placed reaches, buildings of a kind may stand side by side.
const CROWDED_ROUND: usize = 28;

/// How much it matters that a find is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importance {
    Drawn,
    Staple,
    Required,
    /// Required, and within a day's walk of the town.
    Vital,
}

pub struct Stocker<'a> {
    pub blueprint: &'a Blueprint<'a>,
    walks: &'a Walks,
    pub cells: &'a [Cell],
    pub zone: &'a ZoneOrbit,
    pub character: &'static Character,
    pub dice: Dice,
    pub wealth: Wealth,
    /// For the buildings in the open, which are compared by themselves where teams are unequal, and for
    /// the guarded ones.
    pub accounts: [Account; 2],
    /// The finds so far, and their worth for one twin.
    pub placed: usize,
    pub placed_worth: f64,
}

impl<'a> Stocker<'a> {
    pub fn new(blueprint: &'a Blueprint<'a>, work: &Worksite, walks: &'a Walks, cells: &'a [Cell]) -> Self {
        let (lead, zone) = (blueprint.index(cells[0]), &blueprint.plan.zones[cells[0].orbit]);
        let tiles = cells.iter().map(|&cell| work.interiors[blueprint.index(cell)].len()).min().unwrap_or(0);
        Self {
            blueprint,
            walks,
            cells,
            zone,
            character: blueprint.character(lead),
            dice: blueprint.seeds.dice("stock", lead),
            wealth: Wealth::of(blueprint, zone, tiles),
            accounts: [(); 2].map(|()| Account::new(cells.len())),
            placed: 0,
            placed_worth: 0.0,
        }
    }

    pub fn is_expert(&self) -> bool {
        self.blueprint.settings.fairness == Fairness::Expert
    }

    pub fn is_home(&self) -> bool {
        self.cells.iter().any(|&cell| self.blueprint.seat(cell).is_some())
    }

    pub fn place(&mut self, work: &mut Worksite, find: &Find, importance: Importance) -> bool {
        let (rounds, strictness) = match importance {
            Importance::Vital => (36, Strictness::WithinADay),
            Importance::Required if find.is_measured => (36, Strictness::Measured),
            Importance::Required => (36, Strictness::Rough),
            Importance::Staple | Importance::Drawn if find.is_measured => (12, Strictness::Measured),
            Importance::Staple => (12, Strictness::Rough),
            Importance::Drawn => (5, Strictness::Rough),
        };
        let (blueprint, freedom) = (self.blueprint, self.freedom(find));
        for round in 0..rounds {
            let spacing = if round < CROWDED_ROUND { KINDS_APART } else { 0.0 };
            let twins = Twins { blueprint, cells: self.cells, pieces: &find.pieces, freedom, spacing };
            let is_early =
                round < EARLY_ROUNDS && matches!(find.guarded, Guarded::Prize(it) if it.is_rare_mine);
            let strictness = if is_early { Strictness::Early } else { strictness };
            let mut matching = Matching::new(&twins, self.walks, strictness, round);
            let tiles = matching.tiles_for_a_lead(&work.interiors[blueprint.index(self.cells[0])]);
            for lead in scout(work, &find.pieces[0], &tiles, &mut self.dice).take(LEADS_PER_SCOUTING) {
                let Some(placed) = twins.place(work, lead, &mut matching, &mut self.dice) else { continue };
                matching.reserve_routes(&mut work.tilemap);
                let guards: Vec<_> = placed.iter().filter_map(|twin| twin.guard).collect();
                work.posts
                    .extend((!guards.is_empty()).then_some(GuardPost { guarded: find.guarded, guards }));
                self.placed += 1;
                self.placed_worth += find.worth;
                return true;
            }
        }
        false
    }

    /// Everybody's walks to the twins in a shared zone must agree at expert, and those to wrecks always. Only a
    /// turn ensures that.
    fn freedom(&self, find: &Find) -> Freedom {
        let enclosure = |cell: &Cell| self.blueprint.enclosure(*cell);
        if self.blueprint.has_own_places() && !(self.zone.is_sea && find.is_measured) {
            Freedom::Elsewhere
        } else if self.cells[1..].iter().any(|cell| enclosure(cell) == enclosure(&self.cells[0])) {
            Freedom::NearTheTurnedPlace
        } else {
            Freedom::Anywhere
        }
    }
}
