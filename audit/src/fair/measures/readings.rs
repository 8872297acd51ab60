//! Reads each side's figure by each measure.

use crate::Measure;
use crate::causes::{About, Goal, Unit};
use crate::census::Estate;
use crate::fair::likeness::Likeness;
use crate::fair::spread::spread;
use h5rmg_mechanics::catalogue::{Category, Resource};
use h5rmg_mechanics::world::{Cost, NEVER, Parties, Party, ThingId, Voyage, World};
use h5rmg_mechanics::{DAY, MovePoints, Power};

pub(super) const TOWNS_AND_MINES: [Goal; 2] = [Goal::Town, Goal::Mine];
pub(super) const PRIZES: [Goal; 2] = [Goal::SharedRelic, Goal::SharedBank];
pub(super) const PRIZES_OVERSEAS: [Goal; 2] = [Goal::RelicOverseas, Goal::BankOverseas];

/// One comparison of the sides: each one's figure, and the thing that it is about.
pub(super) struct Reading {
    pub gap: f64,
    pub about: About,
    pub figures: Vec<(u64, Option<ThingId>)>,
}

impl Reading {
    fn new(about: About, figures: Vec<(u64, Option<ThingId>)>, least_mean: u64) -> Self {
        Self { gap: spread(figures.iter().map(|&(figure, _)| figure), least_mean), about, figures }
    }

    pub fn is_measured(&self) -> bool {
        !matches!(self.about, About::Nothing | About::NoOwnGround)
            && self.figures.iter().any(|&(figure, _)| figure != NEVER)
    }

    fn totals(about: About, figures: impl Iterator<Item = u64>) -> Self {
        Self::new(about, figures.map(|figure| (figure, None)).collect(), 1)
    }
}

/// Of a measure with several parts, the worst.
pub(super) fn read(measure: Measure, world: &World, likeness: &Likeness, estates: &[Estate]) -> Reading {
    let walk = |side: &Party, thing: ThingId| side.walks[thing].figure();
    let routes = |goals: [Goal; 2], unit: Unit, cost: &dyn Fn(&Party, ThingId) -> u64, least_mean: u64| {
        goals.map(|goal| worst_rank(&ranked(world, goal, cost), least_mean, unit, goal))
    };
    let parts = match measure {
        Measure::Towns | Measure::Area | Measure::Value
            if estates.iter().all(|it| it.area + it.towns + it.value == 0) =>
        {
            vec![Some(Reading::totals(About::NoOwnGround, estates.iter().map(|_| 0)))]
        }
        Measure::Towns => {
            let towns = estates.iter().map(|estate| estate.towns);
            let gap = towns.clone().max().unwrap_or(0) - towns.clone().min().unwrap_or(0);
            vec![Some(Reading { gap: gap as f64, ..Reading::totals(About::OwnTowns, towns) })]
        }
        Measure::Walk => {
            let [towns, mines] = routes(TOWNS_AND_MINES, Unit::MovePoints, &walk, DAY.figure());
            vec![to_enemy(world, About::WalkToEnemy, walk, DAY.figure()), towns, mines]
        }
        Measure::Area => vec![Some(Reading::totals(About::OwnArea, estates.iter().map(|it| it.area)))],
        Measure::Value => {
            vec![Some(Reading::totals(About::OwnWorth, estates.iter().map(|it| it.value)))]
        }
        Measure::Gate => {
            let toll = |side: &Party, home: ThingId| world.toll(side, home).figure();
            vec![to_enemy(world, About::PowerToEnemy, toll, 1), border(world)]
        }
        Measure::Toll => {
            routes(TOWNS_AND_MINES, Unit::Power, &|side, thing| world.price(side, thing).figure(), 1).into()
        }
        Measure::Stock => vec![Some(stock(world, likeness))],
        Measure::Voyage => {
            let [relics, banks] = routes(PRIZES_OVERSEAS, Unit::MovePoints, &walk, DAY.figure());
            let crossing = |it: &Voyage| it.crossings.iter().map(|it| (it.points(), it.town)).min();
            let to_shipyard = by_sea(world, About::WalkToShipyard, |it| Some((it.to_shipyard, it.shipyard)));
            vec![to_shipyard, by_sea(world, About::CrossingToEnemy, crossing), relics, banks]
        }
        Measure::Prize => routes(PRIZES, Unit::MovePoints, &walk, DAY.figure()).into(),
    };
    let weight = |part: &Reading| (part.gap, part.is_measured());
    let worst = parts
        .into_iter()
        .flatten()
        .reduce(|worst, part| if weight(&part) > weight(&worst) { part } else { worst });
    worst.unwrap_or_else(|| Reading::totals(About::Nothing, world.sides.iter().map(|_| 0)))
}

/// A side's figure is the least of its players'.
fn by_sea(
    world: &World,
    about: About,
    cost: impl Fn(&Voyage) -> Option<(MovePoints, ThingId)>,
) -> Option<Reading> {
    let of_side = |side: &Party| {
        let own = world.players.iter().zip(&world.voyages).filter(|(it, _)| side.seats.contains(&it.seat()));
        own.filter_map(|(_, voyage)| cost(voyage)).min().map(|(points, goal)| (points.figure(), Some(goal)))
    };
    let figures = world.sides.iter().map(of_side).collect::<Option<_>>()?;
    world.are_teams_even.then(|| Reading::new(about, figures, DAY.figure()))
}

fn to_enemy(
    world: &World,
    about: About,
    cost: impl Fn(&Party, ThingId) -> u64,
    least_mean: u64,
) -> Option<Reading> {
    let nearest = |side: &Party| world.enemy_homes(side).map(|home| (cost(side, home), Some(home))).min();
    let figures = world.sides.iter().map(nearest).collect::<Option<_>>()?;
    world.are_teams_even.then(|| Reading::new(about, figures, least_mean))
}

/// For each side, its share of the goals with their costs, the cheapest first.
pub(super) fn ranked(
    world: &World,
    goal: Goal,
    cost: &dyn Fn(&Party, ThingId) -> u64,
) -> Vec<Vec<(u64, ThingId)>> {
    let is_shared = |id| world.owners(&world.sides, id).only().is_none();
    let is_overseas = |id: ThingId| world.voyages.first().is_some_and(|voyage| !voyage.is_at_hand[id]);
    let is_contested = |id| is_shared(id) && is_overseas(id) == PRIZES_OVERSEAS.contains(&goal);
    let is_goal = |&id: &ThingId| match goal {
        Goal::Town => world.thing(id).category == Category::Town,
        Goal::Mine => world.thing(id).category == Category::Mine,
        Goal::SharedRelic | Goal::RelicOverseas => world.thing(id).is_relic() && is_contested(id),
        Goal::SharedBank | Goal::BankOverseas => {
            world.thing(id).category == Category::Bank && is_contested(id)
        }
    };
    let goals: Vec<ThingId> = (0..world.board.things.len()).filter(is_goal).collect();
    let few = if goal == Goal::Mine { Resource::OPENING.len() } else { 0 };
    let share = if world.are_teams_even { goals.len().div_ceil(world.sides.len()) } else { few };
    let rank = |side: &Party| {
        let mut costs: Vec<_> = goals.iter().map(|&goal| (cost(side, goal), goal)).collect();
        costs.sort_unstable();
        costs.truncate(share);
        costs
    };
    world.sides.iter().map(rank).collect()
}

/// Compares each side's cheapest goal, then its second cheapest, and so on.
fn worst_rank(lists: &[Vec<(u64, ThingId)>], least_mean: u64, unit: Unit, goal: Goal) -> Option<Reading> {
    let gaps =
        (0..lists.first()?.len()).map(|rank| (spread(lists.iter().map(|it| it[rank].0), least_mean), rank));
    let (gap, rank) = gaps.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let about = About::Route { unit, rank: rank + 1, goal };
    Some(Reading {
        gap,
        about,
        figures: lists.iter().map(|list| (list[rank].0, Some(list[rank].1))).collect(),
    })
}

/// The Power of the guards that stand where the ground changes hands.
pub(super) fn border(world: &World) -> Option<Reading> {
    let nodes = &world.graph.nodes;
    let mut powers = vec![Power::ZERO; world.sides.len()];
    for (guard, ends) in nodes.iter().filter_map(|node| Some((node.guard?, &node.next))) {
        let lands = ends.iter().filter(|&&end| nodes[end].area > 0);
        let holders: Vec<Parties> = lands.map(|&land| world.holders(&world.sides, land)).collect();
        if holders.iter().any(|&some| some != holders[0]) {
            for side in holders.iter().flat_map(|some| some.places()).collect::<Parties>().places() {
                powers[side] += world.thing(guard).power;
            }
        }
    }
    world.are_teams_even.then(|| Reading::totals(About::BorderPower, powers.into_iter().map(Power::figure)))
}

/// For each side, the most things that it meets and some other side does not.
fn stock(world: &World, likeness: &Likeness) -> Reading {
    let list = |(place, side): (usize, &Party)| {
        let mut list: Vec<((u64, u32), ThingId)> = (0..world.board.things.len())
            .filter(|&id| {
                world.are_teams_even || world.owners(&world.sides, id).places().any(|it| it == place)
            })
            .map(|id| {
                (
                    (
                        if world.are_teams_even { world.price(side, id).figure() } else { 0 },
                        likeness.stock[id],
                    ),
                    id,
                )
            })
            .collect();
        list.sort_unstable();
        list
    };
    let lists: Vec<_> = world.sides.iter().enumerate().map(list).collect();
    let unmatched = |ours: &[((u64, u32), ThingId)], theirs: &[((u64, u32), ThingId)]| {
        let mut theirs = theirs.iter().map(|(key, _)| key).peekable();
        let mut left = ours.iter().filter(|(key, _)| {
            while theirs.next_if(|&other| other < key).is_some() {}
            theirs.next_if_eq(&key).is_none()
        });
        left.next().map_or((0, None), |&(_, first)| (1 + left.count() as u64, Some(first)))
    };
    let most = |ours: &Vec<_>| lists.iter().map(|theirs| unmatched(ours, theirs)).max().unwrap_or_default();
    let figures: Vec<_> = lists.iter().map(most).collect();
    let gap = figures.iter().map(|&(count, _)| count).max().unwrap_or(0) as f64;
    Reading { gap, about: About::UnmatchedStock, figures }
}
