//! How much Power each post gets. It rises with what is guarded and with remoteness, from the monster
//! level's floor to its top, whatever the map's size.

use h5rmg_audit::limits::{WAY_OUT_POWER, monster_level};
use h5rmg_mechanics::settings::Monsters;
use h5rmg_templates::plan::LinkKind;

use super::routes::Routes;
use crate::blueprint::Blueprint;
use crate::placement::Walks;
use crate::worksite::{GuardPost, Guarded};

/// Twins that differ may be a little stronger than their lead, so limits are aimed at from below.
const UNDER_A_LIMIT: f64 = 0.94;
/// Only one post gets the level's top.
const BELOW_THE_TOP: f64 = 0.85;
/// From this share of the top, a guard counts as mighty.
const MIGHTY: f64 = 0.45;
const LEAST_GUARDED_WORTH: f64 = 2200.0;
const WORTH_PER_LINK_GUARD: f64 = 1400.0;
const MOST_LINK_GUARD: f64 = 40.0;
const WORTH_OF_A_TOWN: f64 = 9000.0;
const WEIGHT_OF_REMOTENESS: f64 = 1.3;
/// On a map without a great prize, ranks are not stretched further than this.
const LEAST_TOP_RANK: f64 = 2.6;
/// Any frozen army of this Power can be forced in time.
const MOST_POWER_TO_FORCE: f64 = 170_000.0;

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// Of one guard.
    pub power: f64,
    /// It stands on the route that must stay open.
    pub must_be_forced: bool,
    pub is_strongest: bool,
    pub is_mighty: bool,
}

/// One for each post.
pub fn assign(blueprint: &Blueprint, posts: &[GuardPost], walks: &Walks) -> Vec<Strength> {
    let level = guard_level(blueprint.settings.monsters);
    let link = |n: usize| {
        if let Guarded::Link(link) = posts[n].guarded { Some(&blueprint.plan.links[link]) } else { None }
    };
    let is_portal = |n: usize| link(n).is_some_and(|link| link.kind == LinkKind::Portal);
    let is_allied = |n: usize| link(n).is_some_and(|link| link.allied);
    let ranks = ranks(blueprint, posts, walks);
    let routes = Routes::new(blueprint, posts, &ranks);
    let first_ways_out = routes.first_ways_out(&ranks, is_allied);

    let is_free_to_rise = |&n: &usize| match posts[n].guarded {
        Guarded::Prize { .. } => true,
        Guarded::Link(_) => {
            !(routes.is_needed(n) || is_portal(n) || is_allied(n) || first_ways_out.contains(&n))
        }
        Guarded::OpeningMine | Guarded::Garrison => false,
    };
    let strongest = (0..posts.len()).filter(is_free_to_rise).max_by(|&a, &b| ranks[a].total_cmp(&ranks[b]));
    let top_rank = strongest.map_or(0.0, |n| ranks[n]).max(LEAST_TOP_RANK);
    let must_be_forced = |n: usize| routes.is_needed(n) || posts[n].guarded == Guarded::Garrison;
    let power_of = |n: usize| {
        let height = libm::pow((ranks[n] / top_rank).clamp(0.0, 1.0), level.steepness);
        let power = level.floor * libm::pow(level.top / level.floor, height);
        let most = match posts[n].guarded {
            _ if Some(n) == strongest => return level.top,
            Guarded::OpeningMine => {
                UNDER_A_LIMIT * monster_level(blueprint.settings.monsters).opening_mine_power.as_f64()
            }
            _ if first_ways_out.contains(&n) => UNDER_A_LIMIT * WAY_OUT_POWER.as_f64(),
            _ if must_be_forced(n) => MOST_POWER_TO_FORCE.min(BELOW_THE_TOP * level.top),
            _ => BELOW_THE_TOP * level.top,
        };
        power.min(most)
    };
    let mut powers: Vec<f64> = (0..posts.len()).map(power_of).collect();

    // The whole way to the farthest ally must cost less than any other link.
    let cheapest_other = (0..posts.len()).filter(|&n| link(n).is_some() && !is_allied(n)).map(|n| powers[n]);
    let largest_team = blueprint.settings.teams.iter().copied().max().unwrap_or(1);
    let allied_power = cheapest_other.fold(2.0 * level.floor, f64::min) / (largest_team + 1) as f64;
    (0..posts.len()).filter(|&n| is_allied(n)).for_each(|n| powers[n] = allied_power);

    let strength = |(n, power): (usize, f64)| Strength {
        power: if is_portal(n) { power / 2.0 } else { power },
        must_be_forced: must_be_forced(n),
        is_strongest: Some(n) == strongest,
        is_mighty: power >= MIGHTY * level.top,
    };
    powers.into_iter().enumerate().map(strength).collect()
}

/// The logarithm of each post's worth, plus its remoteness. The least that is guarded ranks about 0.
fn ranks(blueprint: &Blueprint, posts: &[GuardPost], walks: &Walks) -> Vec<f64> {
    let greatest = walks.greatest_remoteness().as_f64().max(1.0);
    let rank = |post: &GuardPost| {
        let worth = match post.guarded {
            Guarded::Link(link) => {
                blueprint.plan.links[link].guard.min(MOST_LINK_GUARD) * WORTH_PER_LINK_GUARD
            }
            Guarded::Prize { worth, .. } => worth,
            Guarded::Garrison => WORTH_OF_A_TOWN,
            Guarded::OpeningMine => return 0.0,
        };
        let total: f64 = post
            .guards
            .iter()
            .map(|guard| walks.remoteness(guard.approach).unwrap_or_default().as_f64())
            .sum();
        let remoteness = total / post.guards.len() as f64 / greatest;
        libm::log(worth.max(1.0) / LEAST_GUARDED_WORTH) + WEIGHT_OF_REMOTENESS * remoteness
    };
    posts.iter().map(rank).collect()
}

/// The Power of a level's weakest and strongest guards. The steeper, the longer it stays low between them.
struct GuardLevel {
    floor: f64,
    top: f64,
    steepness: f64,
}

fn guard_level(level: Monsters) -> GuardLevel {
    let (floor, top, steepness) = level.pick([
        (650.0, 36e3, 1.0),
        (1300.0, 80e3, 1.0),
        (2600.0, 160e3, 1.0),
        (5000.0, 340e3, 1.0),
        (10e3, 1.3e6, 1.3),
        (12e3, 6e6, 1.6),
        (14e3, 7e9, 3.2),
    ]);
    GuardLevel { floor, top, steepness }
}
