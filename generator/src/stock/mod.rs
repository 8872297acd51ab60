//! The stock pass: mines, dwellings and whatever else the plan asks for, then finds by each zone's budget.

mod buildings;
mod finds;
mod hoards;
mod loot;
mod matching;
mod orders;
mod shelves;

use h5rmg_templates::plan::Cell;

use self::finds::Means;
use self::matching::{Matching, Strictness};
use self::shelves::Shelves;
use crate::brief::Brief;
use crate::dice::Dice;
use crate::draft::{Draft, Duty, Post};
use crate::land::Spot;
use crate::outcome::{Note, Omission, Setback};
use crate::site::{Piece, Twins, scout};
use crate::walks::Walks;
use crate::{thickets, tuning};

/// How many times new places are scouted for a find.
const PATIENCE_FOR_AN_ORDER: usize = 36;
const PATIENCE_FOR_A_MEASURED_FIND: usize = 12;
const PATIENCE_FOR_A_FIND: usize = 6;
const LEADS_PER_SCOUTING: usize = 3;

/// Something to place in each of some twin cells.
struct Find {
    pieces: Vec<Piece>,
    /// In gold, for one twin.
    worth: f64,
    /// The audit measures the walk to it.
    is_measured: bool,
    /// That of its guard, if it has one.
    duty: Duty,
}

impl Find {
    fn new(pieces: Vec<Piece>, worth: f64, is_measured: bool) -> Self {
        Self { pieces, worth, is_measured, duty: Duty::Prize { worth, is_key: false } }
    }
}

pub fn stock(brief: &Brief, draft: &mut Draft, walks: &Walks) -> Result<(), Setback> {
    let mut shelves = Shelves::new(brief);
    let mut rare_mines = orders::rare_mines(brief);
    let (mut drawn, mut unplaced) = (0.0, 0.0);
    for orbit in 0..brief.plan.zones.len() {
        let mut dice = brief.seeds.dice("stock", orbit);
        let ordered = orders::for_zone(brief, orbit, &mut rare_mines);
        for cells in brief.cell_groups(orbit) {
            let mut zone = Zone { brief, walks, cells: &cells, dice: &mut dice };
            zone.fill_orders(draft, &mut shelves, &ordered)?;
            let worth = zone.spend_budget(draft, &mut shelves, ordered.len());
            (drawn, unplaced) = (drawn + worth.0, unplaced + worth.1);
        }
    }
    thickets::even_out(brief, draft);
    if unplaced > 0.0 {
        let percent = libm::ceil(100.0 * unplaced / drawn);
        draft.note(Note::TreasureWithoutRoom { percent: percent as u32 });
    }
    Ok(())
}

/// Twin cells that are being stocked.
struct Zone<'a, 'b> {
    brief: &'a Brief<'a>,
    walks: &'a Walks,
    cells: &'b [Cell],
    dice: &'b mut Dice,
}

impl<'a> Zone<'a, '_> {
    fn left_out(&self, id: &str, why: Omission) -> Note {
        Note::LeftOut {
            id: id.to_owned(),
            zone: self.brief.plan.zones[self.cells[0].orbit].name.clone(),
            why,
        }
    }

    fn fill_orders(
        &mut self,
        draft: &mut Draft,
        shelves: &mut Shelves<'a>,
        ids: &[String],
    ) -> Result<(), Setback> {
        for (n, id) in ids.iter().enumerate() {
            let versions = match orders::versions(self, draft, shelves, id) {
                Ok(versions) => versions,
                Err(reason) => {
                    draft.note(self.left_out(id, reason));
                    continue;
                }
            };
            let is_vital =
                versions.iter().any(|find| find.duty == Duty::OpeningMine) && !ids[..n].contains(id);
            if versions.iter().any(|find| self.place(draft, find, PATIENCE_FOR_AN_ORDER, is_vital)) {
                continue;
            } else if is_vital || self.brief.seeds.attempt < tuning::ATTEMPTS_WITHOUT_OMISSIONS {
                return Err(Setback::NoRoomForBuilding);
            }
            draft.note(self.left_out(id, Omission::NoRoom));
        }
        Ok(())
    }

    /// Returns the worth that was drawn, and the part of it that found no room.
    fn spend_budget(&mut self, draft: &mut Draft, shelves: &mut Shelves, ordered: usize) -> (f64, f64) {
        let mut finds = finds::draw(self, draft, shelves, ordered);
        finds.sort_by_key(|find| (!find.is_measured, std::cmp::Reverse(find.pieces[0].tiles.len())));
        let unplaced = finds.iter().filter(|find| {
            let patience = if find.is_measured { PATIENCE_FOR_A_MEASURED_FIND } else { PATIENCE_FOR_A_FIND };
            !self.place(draft, find, patience, false)
        });
        let mut unplaced: f64 = unplaced.map(|find| find.worth).sum();
        // Hoards too modest for a relic are small and unmeasured, so they may fit where the others did not.
        let (richness, mean_worth) = tuning::MODEST_HOARDS;
        while unplaced >= mean_worth {
            let means = Means { richness, mean_worth: mean_worth.min(unplaced / 2.0) };
            let hoard = hoards::draw(self, shelves, means, None);
            let Some(hoard) = hoard.filter(|it| self.place(draft, it, PATIENCE_FOR_A_FIND, false)) else {
                break;
            };
            unplaced = (unplaced - hoard.worth).max(0.0);
        }
        (finds.iter().map(|find| find.worth).sum(), unplaced)
    }

    fn place(&mut self, draft: &mut Draft, find: &Find, patience: usize, near_home: bool) -> bool {
        let twins = Twins { brief: self.brief, cells: self.cells, pieces: &find.pieces };
        let interior = self.brief.index(self.cells[0]);
        let is_near = |&spot: &Spot| {
            self.walks.remoteness(spot).is_some_and(|it| tuning::OPENING_MINE_WALK.contains(&it))
        };
        let near: Option<Vec<Spot>> =
            near_home.then(|| draft.interiors[interior].iter().copied().filter(is_near).collect());
        let strictness = match (near_home, find.is_measured) {
            (true, _) => Strictness::WithinADay,
            (_, true) => Strictness::Measured,
            _ => Strictness::Rough,
        };
        for round in 0..patience {
            let mut matching = Matching::new(&twins, self.walks, strictness, round);
            let tiles = near.as_ref().unwrap_or(&draft.interiors[interior]);
            for lead in scout(draft, &find.pieces[0], tiles, self.dice).take(LEADS_PER_SCOUTING) {
                let Some(placed) = twins.place(draft, lead, &mut matching) else { continue };
                matching.reserve_routes(&mut draft.land);
                let sentries: Vec<_> = placed.iter().filter_map(|twin| twin.sentry).collect();

                draft.posts.extend((!sentries.is_empty()).then_some(Post { duty: find.duty, sentries }));
                return true;
            }
        }
        false
    }
}
