//! How much Power each post gets.
//!
//! A link's guard is what the template says, a start's guards form a ladder for the first fortnight, and any
//! other rises with what it guards and with remoteness, from the monster level's floor to its top.

use h5rmg_audit::limits::{WAY_OUT_POWER, monster_level};
use h5rmg_mechanics::settings::Monsters;
use h5rmg_templates::plan::Cell;

use super::routes::Routes;
use crate::blueprint::Blueprint;
use crate::cells::cells;
use crate::dice::Dice;
use crate::outcome::Promise;
use crate::placement::{Peers, Walks};
use crate::worksite::{GuardPost, Guarded, Prize};

/// What a point of a template's `guard` gives at normal monsters, as in the game.
const POWER_PER_POINT: f64 = 1800.0;
/// Twins that differ may be a little stronger than their lead, so limits are aimed at from below.
const UNDER_A_LIMIT: f64 = 0.94;
pub const GENTLE_EXIT: f64 = UNDER_A_LIMIT * WAY_OUT_POWER.0 as f64;
/// Only one post gets the level's top.
const BELOW_THE_TOP: f64 = 0.85;
/// From this share of the top, a guard counts as mighty.
const MIGHTY: f64 = 0.45;
const BELOW_AN_ALLIED_GUARD: f64 = 0.85;
const LEAST_GUARDED_WORTH: f64 = 2200.0;
const WORTH_OF_A_TOWN: f64 = 9000.0;
const WEIGHT_OF_REMOTENESS: f64 = 1.3;
/// On a map without a great prize, ranks are not stretched further than this.
const LEAST_TOP_RANK: f64 = 2.6;
/// Any frozen army of this Power can be forced in time.
const MOST_POWER_TO_FORCE: f64 = 170_000.0;
/// A start's ladder at normal monsters: its lowest rung, the Power for each gold of a prize, and its rare mines.
const LOWEST_RUNG: f64 = 1200.0;
const HOME_POWER_PER_GOLD: f64 = 0.7;
const RARE_MINE_POWER: (f64, f64) = (4500.0, 8000.0);
/// However strong the monsters, a rung rises by the level's factor to at least this power, and by no more
/// than the greatest factor.
const LEAST_RISE: f64 = 0.3;
const GREATEST_HOME_FACTOR: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// Of one guard.
    pub power: f64,
    /// What the template states for one guard, and the promise that may lower it.
    pub stated: Option<(f64, Promise)>,
    /// It stands on the route that must stay open.
    pub must_be_forced: bool,
    pub is_strongest: bool,
    pub is_mighty: bool,
    /// It is the easiest way out of a start.
    pub is_first_way_out: bool,
}

/// A monster level's numbers.
struct Level {
    /// On links and at home, against normal monsters.
    factor: f64,
    /// The Power of the weakest and the strongest guard of a prize. The steeper, the longer it stays low.
    floor: f64,
    top: f64,
    steepness: f64,
}

impl Level {
    fn of(monsters: Monsters) -> Self {
        let (factor, floor, top, steepness) = monsters.pick([
            (0.5, 900.0, 36e3, 1.0),
            (1.0, 1800.0, 80e3, 1.0),
            (2.0, 3600.0, 160e3, 1.0),
            (4.0, 7000.0, 340e3, 1.0),
            (8.0, 12e3, 1.3e6, 1.3),
            (14.0, 15e3, 6e6, 1.6),
            (25.0, 18e3, 7e9, 3.2),
        ]);
        Self { factor, floor, top, steepness }
    }

    /// `height` runs from 0 to 1.
    fn of_prize(&self, height: f64) -> f64 {
        self.floor * libm::pow(self.top / self.floor, libm::pow(height.clamp(0.0, 1.0), self.steepness))
    }

    /// The low rungs rise least with the level, so there is always something to fight in the first week.
    fn of_rung(&self, at_normal: f64, stiffening: f64) -> f64 {
        let height = libm::log(at_normal / LOWEST_RUNG) / libm::log(RARE_MINE_POWER.1 / LOWEST_RUNG);
        let rise = if self.factor < 1.0 { 1.0 } else { height.max(LEAST_RISE + stiffening).min(1.0) };
        at_normal * libm::pow(self.factor.min(GREATEST_HOME_FACTOR), rise)
    }
}

/// One for each post.
pub fn assign(blueprint: &Blueprint, posts: &[GuardPost], walks: &Walks) -> Vec<Strength> {
    let (level, promised) =
        (Level::of(blueprint.settings.monsters), monster_level(blueprint.settings.monsters));
    let link = |n: usize| {
        if let Guarded::Link(link) = posts[n].guarded { Some(&blueprint.plan.links[link]) } else { None }
    };
    let is_allied = |n: usize| link(n).is_some_and(|link| link.allied);
    let points: Vec<f64> = (0..posts.len()).map(|n| link(n).map_or(0.0, |link| link.guard)).collect();
    let routes = Routes::new(blueprint, posts, &points);
    let first_ways_out = routes.first_ways_out(&points, is_allied);
    let ranks: Vec<f64> = posts.iter().map(|post| rank(post, walks)).collect();
    let prizes = (0..posts.len()).filter(|&n| matches!(posts[n].guarded, Guarded::Prize(_)));
    // Where the level does not say what the strongest guard is, it stands in no zone that is meant to be gentle.
    let may_be_strongest = |&n: &usize| {
        let cell = posts[n].guards[0].parts[0];
        promised.strongest.is_some()
            || !(is_home(blueprint, cell)
                || is_rare_mine(&posts[n])
                || blueprint.plan.zones[cell.orbit].monsters != 1.0)
    };
    let strongest = prizes.filter(may_be_strongest).max_by(|&a, &b| ranks[a].total_cmp(&ranks[b]));
    let top_rank = strongest.map_or(0.0, |n| ranks[n]).max(LEAST_TOP_RANK);
    let ceiling = if promised.strongest.is_some() { BELOW_THE_TOP * level.top } else { f64::INFINITY };

    let strength = |(n, post): (usize, &GuardPost)| {
        let mut dice = blueprint.seeds.dice("power", n);
        let must_be_forced = routes.is_needed(n) || matches!(post.guarded, Guarded::Garrison { .. });
        let by_rank = level.of_prize(ranks[n] / top_rank).min(BELOW_THE_TOP * level.top);
        let zone = &blueprint.plan.zones[post.guards[0].parts[0].orbit];
        let by_points = points[n] * POWER_PER_POINT * level.factor;
        let garrison = zone.garrison.filter(|_| matches!(post.guarded, Guarded::Garrison { .. }));
        let stated = link(n)
            .filter(|link| link.is_stated && !link.allied)
            .map(|_| by_points)
            .or(garrison.map(|it| it * POWER_PER_POINT * level.factor));
        let power = match post.guarded {
            _ if Some(n) == strongest => level.top,
            Guarded::OpeningMine => {
                zone.monsters.min(1.0)
                    * UNDER_A_LIMIT
                    * dice.between(0.7, 1.0)
                    * promised.opening_mine_power.as_f64().min(level.floor)
            }
            Guarded::Prize(prize) => {
                zone.monsters
                    * early_power(blueprint, post, prize, &mut dice)
                        .map_or(by_rank, |it| level.of_rung(it, blueprint.stiffening))
            }
            Guarded::Garrison { .. } => stated.unwrap_or((zone.monsters * by_rank).min(MOST_POWER_TO_FORCE)),
            Guarded::Link(_) if stated.is_some() => by_points,
            Guarded::Link(_) if first_ways_out.contains(&n) => by_points.min(GENTLE_EXIT),
            Guarded::Link(_) if must_be_forced => by_points.min(MOST_POWER_TO_FORCE),
            Guarded::Link(_) => by_points,
        };
        let is_strongest = Some(n) == strongest;
        let stated = stated.map(|it| {
            (it, if it > ceiling && !must_be_forced { Promise::StrongestGuard } else { Promise::OpenRoute })
        });
        let power = if is_strongest { power } else { power.min(ceiling) };
        Strength {
            power,
            stated,
            must_be_forced,
            is_strongest,
            is_first_way_out: first_ways_out.contains(&n),
            is_mighty: power >= MIGHTY * level.top,
        }
    };
    let mut strengths: Vec<Strength> = posts.iter().enumerate().map(strength).collect();

    // The whole way to the farthest ally must cost less than any other link.
    let others = (0..posts.len()).filter(|&n| link(n).is_some() && !is_allied(n)).map(|n| strengths[n].power);
    let largest_team = blueprint.settings.teams.iter().copied().max().unwrap_or(1);
    let allied_power = others.fold(2.0 * level.floor, f64::min) / (largest_team + 1) as f64;
    // Unequal teams are compared by their two cheapest mines, and an ally's free one must not be the second.
    let limits_opening_mines = !Peers::of(blueprint).are_even && has_a_free_mine(blueprint, &routes);
    for (n, strength) in strengths.iter_mut().enumerate() {
        strength.power = if is_allied(n) { allied_power } else { strength.power };
        if limits_opening_mines && posts[n].guarded == Guarded::OpeningMine {
            strength.power = strength.power.min(BELOW_AN_ALLIED_GUARD * allied_power);
        }
        if link(n).is_some_and(|link| link.kind.has_buildings() && !link.kind.is_one_way()) {
            // It has a guard at each end.
            strength.power /= 2.0;
            strength.stated = strength.stated.map(|(power, promise)| (power / 2.0, promise));
        }
    }
    strengths
}

/// An abandoned mine's guard waits inside, and costs no toll.
fn has_a_free_mine(blueprint: &Blueprint, routes: &Routes) -> bool {
    let at_hand = cells(&blueprint.plan).filter(|&cell| routes.is_free(cell));
    at_hand
        .flat_map(|cell| &blueprint.plan.zones[cell.orbit].mines)
        .flatten()
        .filter_map(|id| blueprint.catalogue.object(id))
        .any(|mine| mine.yields().is_none())
}

fn is_rare_mine(post: &GuardPost) -> bool {
    matches!(post.guarded, Guarded::Prize(Prize { is_rare_mine: true, .. }))
}

fn is_home(blueprint: &Blueprint, cell: Cell) -> bool {
    blueprint.seat(cell).is_some()
}

/// The Power at normal monsters of a guard on a start's ladder: any in the start, and a rare mine's next door.
fn early_power(blueprint: &Blueprint, post: &GuardPost, prize: Prize, dice: &mut Dice) -> Option<f64> {
    let (plan, cell) = (&blueprint.plan, post.guards[0].parts[0]);
    let ways = plan.links.iter().flat_map(|link| link.shares().map(|share| plan.ends(link, share)));
    let is_next_door =
        || ways.flat_map(|[a, b]| [[a, b], [b, a]]).any(|[from, to]| from == cell && is_home(blueprint, to));
    if prize.is_rare_mine && (is_home(blueprint, cell) || is_next_door()) {
        return Some(dice.between(RARE_MINE_POWER.0, RARE_MINE_POWER.1));
    }
    is_home(blueprint, cell)
        .then(|| (prize.worth * HOME_POWER_PER_GOLD * dice.between(0.8, 1.2)).max(LOWEST_RUNG))
}

/// The logarithm of a post's worth, plus its remoteness. The least that is guarded ranks about 0.
fn rank(post: &GuardPost, walks: &Walks) -> f64 {
    let worth = match post.guarded {
        Guarded::Prize(prize) => prize.worth,
        Guarded::Garrison { .. } => WORTH_OF_A_TOWN,
        Guarded::Link(_) | Guarded::OpeningMine => return 0.0,
    };
    let total: f64 =
        post.guards.iter().map(|guard| walks.remoteness(guard.approach).unwrap_or_default().as_f64()).sum();
    let remoteness = total / post.guards.len() as f64 / walks.greatest_remoteness().as_f64().max(1.0);
    libm::log(worth.max(1.0) / LEAST_GUARDED_WORTH) + WEIGHT_OF_REMOTENESS * remoteness
}
