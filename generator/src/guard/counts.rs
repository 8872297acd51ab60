//! Which guards are a few great creatures and which a throng of small ones, so that the median stack stays
//! within the monster level's range.

use std::ops::RangeInclusive;

use h5rmg_audit::limits::monster_level;
use h5rmg_mechanics::settings::Monsters;

use crate::dice::Dice;

/// At most this share of the guards lies below the range, and as many above it.
const MOST_ON_ONE_SIDE: f64 = 0.42;
const CHANCE_OF_A_FEW: f64 = 0.2;
const CHANCE_OF_A_THRONG: f64 = 0.14;
/// Under this Power for each creature of the usual count, only the very weakest creatures would do.
const POWER_OF_RABBLE: f64 = 75.0;
/// Above it, only the very strongest.
const POWER_OF_GIANTS: f64 = 2500.0;
const FEWEST: f64 = 5.0;

/// For each post, given by its Power and number of guards, the counts that its stacks should sum to.
pub fn ranges(posts: &[(f64, usize)], monsters: Monsters, dice: &mut Dice) -> Vec<RangeInclusive<f64>> {
    let median = monster_level(monsters).median;
    let (least, most) =
        (*median.start() as f64 + 2.0, (*median.end() as f64 - 1.0).min(3.0 * *median.start() as f64));
    let all: usize = posts.iter().map(|&(_, guards)| guards).sum();
    let mut room = [MOST_ON_ONE_SIDE * all as f64; 2];
    let mut ranges = vec![least..=most; posts.len()];
    let mut by_power: Vec<usize> = (0..posts.len()).collect();
    by_power.sort_by(|&a, &b| posts[a].0.total_cmp(&posts[b].0));
    // The weakest have the first claim to be few, and the strongest to be a throng.
    for (side, order) in [by_power.clone(), by_power.into_iter().rev().collect()].into_iter().enumerate() {
        for n in order {
            let (power, guards) = (posts[n].0, posts[n].1 as f64);
            let (is_wanted, range) = if side == 0 {
                let fewest = (least / 3.0).min(power / (2.5 * POWER_OF_RABBLE)).max(FEWEST.min(least / 2.0));
                (power / least < POWER_OF_RABBLE || dice.chance(CHANCE_OF_A_FEW), fewest..=most)
            } else {
                (
                    power / most > POWER_OF_GIANTS || dice.chance(CHANCE_OF_A_THRONG),
                    *ranges[n].start()..=most * 3.0,
                )
            };
            if is_wanted && room[side] >= guards {
                room[side] -= guards;
                ranges[n] = range;
            }
        }
    }
    ranges
}
