//! Spends a zone's budget on heaps in the open, guarded hoards and buildings.

use std::cmp::Reverse;

use h5rmg_mechanics::catalogue::Category;

use super::staples::FindKind;
use super::stocker::Importance;
use super::{Find, Inventory, Stocker, hoards};
use crate::worksite::Worksite;

/// A zone of cheap draws still stops at this many times its usual number of finds.
const MOST_FINDS: f64 = 1.25;
/// And one whose draws are all banned stops at this many times as many draws.
const MOST_DRAWS: f64 = 3.0;
/// However much a zone holds already, it draws this share of its usual finds.
const LEAST_DRAWN: f64 = 0.3;
/// The factor on a category that the zone's character favours.
const APPEAL_OF_A_FAVOURITE: f64 = 2.2;
/// The most that one hoard makes up for. It holds no relic, whose walk would have to match.
const MOST_MADE_UP_AT_ONCE: f64 = 11_000.0;
const LEAST_MADE_UP: f64 = 1_500.0;

/// How often each kind of find is drawn in a start, and in a prize zone.
const WEIGHTS: [(FindKind, f64, f64); 13] = [
    (FindKind::Heaps, 32.0, 16.0),
    (FindKind::Hoard, 12.0, 30.0),
    (FindKind::Building(Category::StatBooster), 12.0, 14.0),
    (FindKind::Building(Category::Skill), 2.5, 1.5),
    (FindKind::Building(Category::Shrine), 5.0, 4.0),
    (FindKind::Building(Category::MoraleLuck), 8.0, 6.0),
    (FindKind::Building(Category::Movement), 2.5, 2.5),
    (FindKind::Building(Category::ResourceGenerator), 6.0, 2.0),
    (FindKind::Building(Category::Bank), 2.0, 9.0),
    (FindKind::Building(Category::Shop), 2.5, 4.0),
    (FindKind::Building(Category::Scouting), 2.5, 1.5),
    (FindKind::Building(Category::Other), 3.0, 1.5),
    (FindKind::Building(Category::Dwelling), 0.4, 1.0),
];

/// Returns the worth that was drawn and found no room.
pub fn spend<'a>(stocker: &mut Stocker<'a>, work: &mut Worksite, inventory: &mut Inventory<'a>) -> f64 {
    let mut finds = draw(stocker, work, inventory);
    finds.sort_by_key(|find| (!find.is_measured, Reverse(find.pieces[0].tiles.len())));
    let unplaced = finds.iter().filter(|find| !stocker.place(work, find, Importance::Drawn));
    let unplaced = unplaced.map(|find| find.worth).sum();
    make_up(stocker, work, inventory, unplaced)
}

/// Places small hoards and heaps for finds that found no room, and returns the worth that is still owed.
pub fn make_up<'a>(
    stocker: &mut Stocker<'a>,
    work: &mut Worksite,
    inventory: &mut Inventory<'a>,
    mut owed: f64,
) -> f64 {
    let mut most = MOST_MADE_UP_AT_ONCE.min(2.0 * stocker.wealth.hoard_worth());
    while owed > 0.0 && most >= LEAST_MADE_UP / 2.0 {
        let find = if owed.min(most) < LEAST_MADE_UP {
            hoards::draw_heaps(stocker, inventory)
        } else {
            hoards::worth(stocker, inventory, owed.min(most), None)
        };
        match find.filter(|find| stocker.place(work, find, Importance::Drawn)) {
            Some(find) => owed -= find.worth,
            None => most /= 2.0,
        }
    }
    owed.max(0.0)
}

fn draw<'a>(stocker: &mut Stocker<'a>, work: &Worksite, inventory: &mut Inventory<'a>) -> Vec<Find> {
    let wealth = stocker.wealth;
    let slots =
        (wealth.usual_finds - stocker.placed as f64).max(wealth.usual_finds * LEAST_DRAWN) * wealth.plenty;
    let rich = ((wealth.richness - 1.0) / 4.0).clamp(0.0, 1.0);
    let weights = WEIGHTS.map(|(kind, in_a_start, in_a_prize)| {
        let is_favoured = stocker.character.categories.contains(&kind.category());
        (
            kind,
            (in_a_start + rich * (in_a_prize - in_a_start))
                * if is_favoured { APPEAL_OF_A_FAVOURITE } else { 1.0 },
        )
    });
    let (mut finds, mut spent) = (Vec::new(), 0.0);
    for _ in 0..(MOST_DRAWS * slots) as usize {
        if spent >= slots * wealth.mean_worth || finds.len() as f64 >= MOST_FINDS * slots {
            break;
        }
        let find = stocker.dice.weighted(weights).and_then(|kind| kind.draw(stocker, work, inventory));
        spent += find.as_ref().map_or(0.0, |find| find.worth);
        finds.extend(find);
    }
    finds
}
