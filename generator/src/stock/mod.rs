//! The stock pass: mines, dwellings and whatever else the plan asks for, then finds by each zone's budget.

mod budget;
mod buildings;
mod find;
mod hoards;
mod inventory;
mod loot;
mod required;
mod wealth;

use std::ops::RangeInclusive;

use h5rmg_mechanics::MovePoints;
use h5rmg_templates::plan::Cell;

use self::find::Find;
use self::inventory::Inventory;
use self::wealth::Wealth;
use crate::blueprint::Blueprint;
use crate::dice::Dice;
use crate::geometry::Spot;
use crate::outcome::{Note, Omission, Setback};
use crate::placement::{Matching, Strictness, Twins, Walks, scout};
use crate::thickets;
use crate::worksite::{GuardPost, Guarded, Worksite};

/// How many times new places are scouted for a find.
const PATIENCE_FOR_AN_ORDER: usize = 36;
const PATIENCE_FOR_A_MEASURED_FIND: usize = 12;
const PATIENCE_FOR_A_FIND: usize = 6;
const LEADS_PER_SCOUTING: usize = 3;
/// Until then, an attempt that cannot place all that the plan asks for is given up.
const ATTEMPTS_WITHOUT_OMISSIONS: u32 = 6;
/// From the town to the front of its sawmill and ore pit.
const OPENING_MINE_WALK: RangeInclusive<MovePoints> = MovePoints(450)..=MovePoints(1750);
/// The richness and the mean worth of the hoards that make up for finds without room.
const MODEST_HOARDS: (f64, f64) = (3.0, 3600.0);

pub fn stock(blueprint: &Blueprint, work: &mut Worksite, walks: &Walks) -> Result<(), Setback> {
    let mut inventory = Inventory::new(blueprint);
    let mut rare_mines = required::rare_mines(blueprint);
    let (mut drawn, mut unplaced) = (0.0, 0.0);
    for orbit in 0..blueprint.plan.zones.len() {
        let mut dice = blueprint.seeds.dice("stock", orbit);
        let ordered = required::for_zone(blueprint, orbit, &mut rare_mines);
        for cells in blueprint.cell_groups(orbit) {
            let mut stocker = Stocker { blueprint, walks, cells: &cells, dice: &mut dice };
            stocker.fill_orders(work, &mut inventory, &ordered)?;
            let worth = stocker.spend_budget(work, &mut inventory, ordered.len());
            (drawn, unplaced) = (drawn + worth.0, unplaced + worth.1);
        }
    }
    thickets::even_out(blueprint, work);
    if unplaced > 0.0 {
        let percent = libm::ceil(100.0 * unplaced / drawn);
        work.note(Note::TreasureWithoutRoom { percent: percent as u32 });
    }
    Ok(())
}

/// Twin cells that are being stocked.
struct Stocker<'a, 'b> {
    blueprint: &'a Blueprint<'a>,
    walks: &'a Walks,
    cells: &'b [Cell],
    dice: &'b mut Dice,
}

impl<'a> Stocker<'a, '_> {
    fn left_out(&self, id: &str, why: Omission) -> Note {
        Note::LeftOut {
            id: id.to_owned(),
            zone: self.blueprint.plan.zones[self.cells[0].orbit].name.clone(),
            why,
        }
    }

    fn fill_orders(
        &mut self,
        work: &mut Worksite,
        inventory: &mut Inventory<'a>,
        ids: &[String],
    ) -> Result<(), Setback> {
        for (n, id) in ids.iter().enumerate() {
            let versions = match required::versions(self, work, inventory, id) {
                Ok(versions) => versions,
                Err(reason) => {
                    work.note(self.left_out(id, reason));
                    continue;
                }
            };
            let is_vital =
                versions.iter().any(|find| find.guarded == Guarded::OpeningMine) && !ids[..n].contains(id);
            if versions.iter().any(|find| self.place(work, find, PATIENCE_FOR_AN_ORDER, is_vital)) {
                continue;
            } else if is_vital || self.blueprint.seeds.attempt < ATTEMPTS_WITHOUT_OMISSIONS {
                return Err(Setback::NoRoomForBuilding);
            }
            work.note(self.left_out(id, Omission::NoRoom));
        }
        Ok(())
    }

    /// Returns the worth that was drawn, and the part of it that found no room.
    fn spend_budget(&mut self, work: &mut Worksite, inventory: &mut Inventory, ordered: usize) -> (f64, f64) {
        let mut finds = budget::draw(self, work, inventory, ordered);
        finds.sort_by_key(|find| (!find.is_measured, std::cmp::Reverse(find.pieces[0].tiles.len())));
        let unplaced = finds.iter().filter(|find| {
            let patience = if find.is_measured { PATIENCE_FOR_A_MEASURED_FIND } else { PATIENCE_FOR_A_FIND };
            !self.place(work, find, patience, false)
        });
        let mut unplaced: f64 = unplaced.map(|find| find.worth).sum();
        // Hoards too modest for a relic are small and unmeasured, so they may fit where the others did not.
        let (richness, mean_worth) = MODEST_HOARDS;
        while unplaced >= mean_worth {
            let wealth = Wealth { richness, mean_worth: mean_worth.min(unplaced / 2.0) };
            let hoard = hoards::draw(self, inventory, wealth, None);
            let Some(hoard) = hoard.filter(|it| self.place(work, it, PATIENCE_FOR_A_FIND, false)) else {
                break;
            };
            unplaced = (unplaced - hoard.worth).max(0.0);
        }
        (finds.iter().map(|find| find.worth).sum(), unplaced)
    }

    fn place(&mut self, work: &mut Worksite, find: &Find, patience: usize, near_home: bool) -> bool {
        let twins = Twins { blueprint: self.blueprint, cells: self.cells, pieces: &find.pieces };
        let interior = self.blueprint.index(self.cells[0]);
        let is_near =
            |&spot: &Spot| self.walks.remoteness(spot).is_some_and(|it| OPENING_MINE_WALK.contains(&it));
        let near: Option<Vec<Spot>> =
            near_home.then(|| work.interiors[interior].iter().copied().filter(is_near).collect());
        let strictness = match (near_home, find.is_measured) {
            (true, _) => Strictness::WithinADay,
            (_, true) => Strictness::Measured,
            _ => Strictness::Rough,
        };
        for round in 0..patience {
            let mut matching = Matching::new(&twins, self.walks, strictness, round);
            let tiles = near.as_ref().unwrap_or(&work.interiors[interior]);
            for lead in scout(work, &find.pieces[0], tiles, self.dice).take(LEADS_PER_SCOUTING) {
                let Some(placed) = twins.place(work, lead, &mut matching) else { continue };
                matching.reserve_routes(&mut work.tilemap);
                let guards: Vec<_> = placed.iter().filter_map(|twin| twin.guard).collect();

                work.posts
                    .extend((!guards.is_empty()).then_some(GuardPost { guarded: find.guarded, guards }));
                return true;
            }
        }
        false
    }
}
