//! The stock pass: what the plan names, then the staples, then finds by each zone's budget.

mod artifacts;
mod budget;
mod buildings;
mod find;
mod hoards;
mod inventory;
mod loot;
mod required;
mod sea;
mod staples;
mod stocker;
mod tear;
mod wealth;

use self::find::Find;
use self::inventory::Inventory;
use self::stocker::Stocker;
use crate::blueprint::Blueprint;
use crate::outcome::{Note, Setback};
use crate::placement::Walks;
use crate::thickets;
use crate::worksite::Worksite;

pub fn stock<'a>(blueprint: &'a Blueprint<'a>, work: &mut Worksite, walks: &'a Walks) -> Result<(), Setback> {
    if blueprint.settings.tear_of_asha {
        tear::bury(blueprint, work, walks)?;
    }
    let mut inventory = Inventory::new(blueprint, false);
    let mut rare_mines = required::rare_mines(blueprint);
    let groups: Vec<_> = (0..blueprint.looks.len()).map(|family| blueprint.family_groups(family)).collect();
    // The poorer zones lie nearer home, and get the kinds that a player still lacks.
    let mut outwards: Vec<usize> = (0..groups.len()).collect();
    outwards.sort_by(|&a, &b| blueprint.zone_of(a).richness.total_cmp(&blueprint.zone_of(b).richness));
    let mut ids = vec![Vec::new(); groups.len()];
    for family in outwards {
        ids[family] = required::for_zone(blueprint, family, &mut rare_mines);
    }
    let mut families: Vec<Vec<Stocker>> = Vec::new();
    for (groups, ids) in groups.iter().zip(&ids) {
        let mut stockers: Vec<Stocker> =
            groups.iter().map(|cells| Stocker::new(blueprint, work, walks, cells)).collect();
        for mut stocker in stockers.extract_if(.., |stocker| stocker.zone.is_sea) {
            sea::stock(&mut stocker, work);
        }
        for stocker in &mut stockers {
            required::place(stocker, work, &mut inventory, ids)?;
            staples::place_counted(stocker, work, &mut inventory);
        }
        families.push(stockers);
    }
    staples::deal(blueprint, &mut families, work, &mut inventory);
    let mut unplaced = vec![0.0; families.iter().map(Vec::len).max().unwrap_or(0)];
    for (group, stocker) in families.iter_mut().flat_map(|stockers| stockers.iter_mut().enumerate()) {
        unplaced[group] += budget::spend(stocker, work, &mut inventory);
    }
    // What one zone had no room for, another of the same share may take.
    for (group, stocker) in families.iter_mut().rev().flat_map(|stockers| stockers.iter_mut().enumerate()) {
        unplaced[group] = budget::make_up(stocker, work, &mut inventory, unplaced[group]);
    }
    thickets::even_out(blueprint, work);
    let unplaced: f64 = unplaced.iter().sum();
    if unplaced > 0.0 {
        let placed: f64 = families.iter().flatten().map(|stocker| stocker.placed_worth).sum();
        work.note(Note::TreasureWithoutRoom {
            percent: libm::ceil(100.0 * unplaced / (placed + unplaced)) as u32,
        });
    }
    Ok(())
}
